/* Tells the faults that a function had before an edit from those that the edit made.
 *
 * A fault is old if the instructions in it have twins, and nothing that kept them apart has gone. Twins are found by
 * text alone, so that repair and proof agree on them. One that is missed only makes an old fault count as new.
 */
#ifndef AMDGPU_MACHINE_LIKENESS_H
#define AMDGPU_MACHINE_LIKENESS_H

#include "amdgpu/machine/steps.h"

struct amdgpu_likeness {
	uint32_t *twins;     /* by new instruction: the same one in the same old block, or NONE. Padding has none */
	bool *closer;        /* by new instruction: less stands between it and the previous one with a twin */
	bool *closer_to_end; /* by block: the same, for its end */
};

/* The graphs must be alike. With no old code, nothing has a twin. */
struct amdgpu_likeness amdgpu_liken(const struct amdgpu_code *old, const struct amdgpu_code *new);

/* The same text, in which any symbols have the same values. */
bool amdgpu_same_form(const struct amdgpu_form *a, const struct amdgpu_form *b);
bool amdgpu_same_code(const struct function *a, const struct function *b);

#endif
