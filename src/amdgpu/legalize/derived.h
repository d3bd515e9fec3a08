/* What follows from the registers and the order of the other instructions alone: the waits of guards.h, the v_nops
 * of co-execution and s_set_vgpr_msb. In a block that has changed these are taken out first, and put back last.
 */
#ifndef AMDGPU_LEGALIZE_DERIVED_H
#define AMDGPU_LEGALIZE_DERIVED_H

#include "amdgpu/legalize/guards.h"
#include "amdgpu/legalize/hazard_scan.h"
#include "ir/splice.h"

/* Of an original that has guards. The arrays go by instruction. */
struct amdgpu_derived {
	const struct amdgpu_code *code;
	const struct amdgpu_guard *guards;
	const enum amdgpu_company *allowed;
	bool has_ordered_wmmas;
	bool *is_derived; /* of an s_wait_alu: its counts of va_vdst and vm_vsrc are */
};

/* The scan has no original. */
struct amdgpu_derived amdgpu_find_derived(struct amdgpu_hazard_scan *scan);
/* Clauses go too, since waits would cut them short. */
void amdgpu_drop_derived(const struct amdgpu_derived *old, const struct amdgpu_code *new, struct splice *splice);
void amdgpu_add_guards(const struct amdgpu_derived *old, const struct amdgpu_code *new, struct splice *splice);

/* Rewrites the s_set_vgpr_msbs of each block that needs it. Returns why that cannot be done, or null. */
const char *amdgpu_set_msbs(const struct amdgpu_code *old, const struct amdgpu_code *new, struct splice *splice);

#endif
