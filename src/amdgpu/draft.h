/* A function on its way through the passes. They edit a copy; what pays is repaired and kept. */
#ifndef AMDGPU_DRAFT_H
#define AMDGPU_DRAFT_H

#include "amdgpu/analysis/analysis.h"
#include "amdgpu/cost.h"
#include "amdgpu/counts/counts.h"
#include "flow/splice.h"
#include "report/report.h"

enum {
	AMDGPU_PASS_COUNT = 5
};

struct amdgpu_draft {
	const struct amdgpu_function *original;
	struct amdgpu_function work, best; /* only the second is repaired */
	struct arena *scratch;
	struct amdgpu_analysis *analysis;             /* of `work`; null if it is stale */
	struct amdgpu_cost cost;                      /* of `best`, once something has been priced */
	uint32_t frame_bytes[2];                      /* that the original and `best` can reach, or NONE */
	uint32_t edits, ran_after[AMDGPU_PASS_COUNT]; /* a pass that found nothing need not look again at the same code */
	bool is_priced;
	const char *obstacle; /* why spills stay in memory */
};

struct amdgpu_pass {
	const char *name, *done;
	uint32_t (*run)(struct amdgpu_draft *draft);
};

extern const struct amdgpu_pass amdgpu_passes[AMDGPU_PASS_COUNT];

/* Null if the function has nothing that a pass looks at. */
struct amdgpu_draft *amdgpu_draft_begin(const struct amdgpu_function *function, struct arena *scratch);
uint32_t amdgpu_draft_run(struct amdgpu_draft *draft, uint32_t pass);
struct price amdgpu_draft_keep(struct amdgpu_draft *draft);
/* The bytes to which the frame of the kept function has shrunk, or NONE. */
uint32_t amdgpu_draft_frame(const struct amdgpu_draft *draft);

/* For passes. Null if the function is too large; and the second also if it has no episode. */
const struct amdgpu_analysis *amdgpu_draft_analysis(struct amdgpu_draft *draft);
const struct amdgpu_analysis *amdgpu_draft_episodes(struct amdgpu_draft *draft);
/* Takes a splice, which may be null, and the number of things that a pass did. Returns whether anything changed. */
bool amdgpu_draft_apply(struct amdgpu_draft *draft, struct splice *splice, uint32_t count);

#endif
