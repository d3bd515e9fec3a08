/* What a file declares about a function, gathered from its descriptor, its .set symbols and its metadata. */
#ifndef AMDGPU_DECLARED_H
#define AMDGPU_DECLARED_H

#include "amdgpu/module.h"

struct amdgpu_declared {
	/* What the function and its callees use. The SGPRs include vcc and the other reserved ones. */
	struct amdgpu_value vgprs, agprs, sgprs, scratch_bytes, has_dynamic_stack;
	/* What a launch takes. A kernel can ask for more registers than it uses. */
	struct amdgpu_value allocated_vgprs, allocated_sgprs, lds_bytes;
	uint32_t wave_size;
	uint32_t least_group_size, most_group_size; /* in work-items */
	bool spans_two_units;                       /* RDNA's work-group processor mode */
};

/* The module's processor must be known. */
struct amdgpu_declared amdgpu_read_declared(struct amdgpu_module *module, const struct amdgpu_routine *routine);
uint32_t amdgpu_wave_size(struct amdgpu_module *module, const struct amdgpu_routine *routine);

#endif
