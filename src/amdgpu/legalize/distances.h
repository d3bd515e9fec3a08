/* The hazards between two instructions that enough of the right kind between them cures. */
#ifndef AMDGPU_LEGALIZE_DISTANCES_H
#define AMDGPU_LEGALIZE_DISTANCES_H

#include "amdgpu/legalize/matching.h"

enum {
	MAX_RULES = 32, /* of one design */
	MAX_DISTANCE = 26,
};

enum amdgpu_metric {
	METRIC_STATES,
	METRIC_VALUS,
	METRIC_TRANSCENDENTALS,
	METRIC_SGPR_WRITES,
	METRIC_COUNT,
};

/* What has to be added before an instruction. */
struct amdgpu_required_wait {
	uint8_t states;
	uint8_t drained;
	bool busy_valu;
	uint8_t nops;     /* v_nops */
	const char *cure; /* an instruction; may be null */
	const char *rule; /* one that asks for it; null if nothing is needed */
	uint32_t first;   /* the earlier instruction, if the rule is about a pair; else 0 */
};

/* Sums up the instructions between two, in any order. Rules are bits, numbered for the design. */
struct amdgpu_gap {
	uint32_t open; /* the rules that these instructions do not satisfy by themselves */
	uint8_t counts[METRIC_COUNT];
	unsigned passes : 5; /* of the longest MFMA, on gfx908 */
	unsigned has_middle : 1;
	unsigned is_new : 1;
};

struct amdgpu_visit {
	uint32_t block, earlier; /* the visit to the same block before this one */
	struct amdgpu_gap gap;
};

/* The gaps with which a search has reached blocks. It doubles as the search's queue. */
struct amdgpu_worklist {
	ARRAY(struct amdgpu_visit) visits;
	uint32_t *latest; /* by block */
};

/* The rules of one design, made ready for one function. */
struct amdgpu_recognizer {
	const struct amdgpu_code *code;
	const struct amdgpu_matching *matching;
	const struct amdgpu_distance *rules[MAX_RULES];
	uint32_t rule_count;
	uint32_t *starts, *ends; /* by instruction: the rules in which it can newly be the first, or the second */
	uint32_t open_at[METRIC_COUNT][MAX_DISTANCE + 1];
	uint8_t limits[METRIC_COUNT]; /* beyond which counts make no difference */
	uint64_t enders, middles;     /* kinds */
	struct amdgpu_worklist worklist;
};

struct amdgpu_recognizer amdgpu_recognizer_for(const struct amdgpu_code *code, const struct amdgpu_matching *matching);
/* Takes one more instruction into a gap. The caller sets is_new when it passes a place that is `closer`. */
void amdgpu_widen(const struct amdgpu_recognizer *recognizer, struct amdgpu_gap *gap, uint32_t index);
/* Adds to `required` what `second` lacks after `first`, unless it lacked that before. */
void amdgpu_measure(const struct amdgpu_recognizer *recognizer, uint32_t first, struct amdgpu_gap gap, uint32_t second,
                    struct amdgpu_required_wait *required);

void amdgpu_clear_worklist(struct amdgpu_recognizer *recognizer);
/* Does nothing if the block was reached with the same gap before. */
void amdgpu_visit(struct amdgpu_recognizer *recognizer, uint32_t block, struct amdgpu_gap gap);

#endif
