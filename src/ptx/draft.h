/* A function on its way through the passes: the version being edited, and the best one so far. */
#ifndef PTX_DRAFT_H
#define PTX_DRAFT_H

#include "ptx/cost.h"
#include "ptx/passes/passes.h"
#include "report/report.h"

struct ptx_pass {
	const char *name, *done;
	uint32_t (*run)(const struct pass_input *input);
	bool repeats; /* until it changes nothing */
	bool cures_races;
};

enum {
	PTX_PASS_COUNT = 10
};
extern const struct ptx_pass ptx_passes[PTX_PASS_COUNT];

struct ptx_draft {
	struct ptx_function *original;
	struct arena *scratch;
	struct function current, best;
	struct analysis *analysis; /* of `current`; null if stale */
	struct cost input_cost, best_cost;
	bool is_changed;  /* since `best` */
	bool is_improved; /* `best` is not the input */
	bool only_races;  /* the other faults have proved incurable */
};

struct ptx_draft *ptx_draft_begin(struct ptx_function *function, struct arena *scratch);
uint32_t ptx_draft_run(struct ptx_draft *draft, uint32_t pass);
/* Makes the current version the best if it pays. */
struct price ptx_draft_keep(struct ptx_draft *draft);
void ptx_draft_explain(struct ptx_draft *draft, struct function_report *report, struct arena *arena);

#endif
