/* A rough estimate of a function's cycles, which decides whether a rewrite pays. */
#ifndef AMDGPU_COST_H
#define AMDGPU_COST_H

#include "amdgpu/function.h"
#include "flow/cfg.h"

struct amdgpu_cost {
	uint64_t cycles;
	uint32_t vgprs; /* that it names */
};

struct ranked {
	uint64_t weight;
	uint32_t index;
};

/* By block: how often it is taken to run. */
const uint64_t *amdgpu_block_weights(const struct cfg *cfg, struct arena *arena);
struct amdgpu_cost amdgpu_cost_of(const struct amdgpu_function *function, struct arena *arena);
/* Sorts the heaviest to the front, and equals by their index. */
void amdgpu_rank(struct ranked *items, uint32_t count);

#endif
