/* The checker's rules for counts. They share the readers and the call graph with counts.h, and none of its sums. */
#ifndef AMDGPU_COUNTS_CHECK_H
#define AMDGPU_COUNTS_CHECK_H

#include "amdgpu/module.h"
#include "check/objection.h"

/* Takes the token of a block of metadata in each file. Only counts, comments and spacing may differ. */
struct objection amdgpu_compare_metadata(struct amdgpu_module *const modules[2], const uint32_t tokens[2]);
/* `differs` tells of each function whether the tokens of its body do. */
struct objection amdgpu_check_counts(struct amdgpu_module *const modules[2], const bool *differs);

#endif
