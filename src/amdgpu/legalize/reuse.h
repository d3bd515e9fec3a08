/* matrix_a_reuse and matrix_b_reuse: hints with which a WMMA keeps a factor at hand. */
#ifndef AMDGPU_LEGALIZE_REUSE_H
#define AMDGPU_LEGALIZE_REUSE_H

#include "amdgpu/legalize/steps.h"

bool amdgpu_is_reuse_hint(const struct amdgpu_argument *argument);
/* The first WMMA of the new code with a hint that may be false, or NONE. The graphs must be alike. */
uint32_t amdgpu_false_reuse(const struct amdgpu_code *old, const struct amdgpu_code *new);
/* Takes those hints out of the function of the new code, and says whether there were any. */
bool amdgpu_drop_false_reuse(const struct amdgpu_code *old, const struct amdgpu_code *new,
                             struct amdgpu_function *edited);

#endif
