/* Tells the faults that a function had before an edit from those that the edit made.
 *
 * A fault is old if the instructions in it have matches, and nothing that kept them apart has gone. Matches are found
 * by text alone, so that repair and proof agree on them. One that is missed only makes an old fault count as new.
 */
#ifndef AMDGPU_LEGALIZE_MATCHING_H
#define AMDGPU_LEGALIZE_MATCHING_H

#include "amdgpu/legalize/steps.h"

struct amdgpu_matching {
	uint32_t *matches;   /* by new instruction: the same one in the same old block, or NONE. Padding has none */
	bool *closer;        /* by new instruction: less stands between it and the previous one with a match */
	bool *closer_to_end; /* by block: the same, for its end */
	bool has_old;
};

/* The graphs must be alike. With no old code, nothing has a match. */
struct amdgpu_matching amdgpu_match_code(const struct amdgpu_code *old, const struct amdgpu_code *new);

/* The same text, in which any symbols have the same values. */
bool amdgpu_same_instruction(const struct amdgpu_instruction *a, const struct amdgpu_instruction *b);
bool amdgpu_same_code(const struct function *a, const struct function *b);
bool amdgpu_block_has_changed(const struct amdgpu_code *old, const struct amdgpu_code *new, uint32_t block);

#endif
