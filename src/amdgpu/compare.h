/* The checker's rules for a whole AMDGPU file. */
#ifndef AMDGPU_COMPARE_H
#define AMDGPU_COMPARE_H

#include "amdgpu/module.h"
#include "check/objection.h"

/* Compares all but the labels and instructions of functions, and checks the counts. If there is no objection, the
 * functions pair up in order.
 */
struct objection amdgpu_compare_modules(struct amdgpu_module *const modules[2]);
/* Objects unless the two bodies have equal tokens. */
struct objection amdgpu_compare_routines(struct amdgpu_module *const modules[2], uint32_t index);

#endif
