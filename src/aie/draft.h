/* The plans for all loops of one function, and the report on them. */
#ifndef AIE_DRAFT_H
#define AIE_DRAFT_H

#include "aie/pipeline/pipeline.h"
#include "report/loops.h"

struct aie_draft {
	struct aie_analyses analyses;
	struct aie_plan *plans;  /* by loop; null until the pass has run */
	uint32_t *grown, *rooms; /* by loop: the bytes that the function had gained before it, and those that were left */
};

/* Returns how many loops it rewrote. It does its work once. */
uint32_t aie_draft_run(struct aie_draft *draft);
void aie_draft_print(const struct aie_draft *draft, struct edits *edits);
void aie_draft_explain(struct aie_draft *draft, struct function_report *report, struct arena *arena);
void aie_report_figures(const struct aie_function *function, struct function_report *report, struct arena *arena);

#endif
