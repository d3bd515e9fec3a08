/* All that `regmend check` can prove of AMDGPU code: that only comments and spacing differ. */
#ifndef AMDGPU_COMPARE_H
#define AMDGPU_COMPARE_H

#include "amdgpu/module.h"
#include "check/objection.h"

/* Compares all but the bodies of functions. If that agrees, the functions pair up in order. */
struct objection amdgpu_compare_modules(struct amdgpu_module *const modules[2]);
struct objection amdgpu_compare_routines(struct amdgpu_module *const modules[2], uint32_t index);

#endif
