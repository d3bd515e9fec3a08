/* What regmend can read in code for gfx1250, but cannot vouch for. */
#ifndef AMDGPU_LEGALIZE_UNMODELLED_H
#define AMDGPU_LEGALIZE_UNMODELLED_H

#include "amdgpu/lift/function.h"

struct amdgpu_unmodelled {
	const char *what; /* null if there is nothing */
	uint32_t index;
};

/* The first. */
struct amdgpu_unmodelled amdgpu_find_unmodelled(const struct amdgpu_function *function);

#endif
