/* All that a file claims about the needs of one function, as the checker reads it. */
#ifndef AMDGPU_COUNTS_CLAIMS_H
#define AMDGPU_COUNTS_CLAIMS_H

#include "amdgpu/counts/calls.h"
#include "check/objection.h"

enum amdgpu_claim {
	SYMBOL_VGPRS, /* the symbols are in the order of enum amdgpu_resource */
	SYMBOL_AGPRS,
	SYMBOL_SGPRS,
	SYMBOL_VCC,
	SYMBOL_SCRATCH,
	DESCRIPTOR_SCRATCH,
	METADATA_SCRATCH,
	PAL_SCRATCH,
	PAL_FRAME,
	PAL_BACKEND_FRAME,
	SCRATCH_SWITCH,
	DESCRIPTOR_VGPRS,
	DESCRIPTOR_FIRST_AGPR,
	DESCRIPTOR_SGPRS,
	DESCRIPTOR_VCC,
	METADATA_VGPRS,
	METADATA_AGPRS,
	METADATA_SGPRS,
	PAL_VGPRS, /* what the blocks in the register come to */
	PAL_SGPRS,
	CLAIM_COUNT,
};

#define FIRST_SCRATCH_CLAIM SYMBOL_SCRATCH
#define LAST_SCRATCH_CLAIM PAL_BACKEND_FRAME
#define UNCLAIMED (-1)

struct amdgpu_claims {
	int64_t values[CLAIM_COUNT];
	uint32_t offsets[CLAIM_COUNT];
	bool is_expression[CLAIM_COUNT];
};

/* Both files, with what they claim by function. */
struct amdgpu_audit {
	struct amdgpu_module *const *modules;
	struct amdgpu_claims *claims[2];
	const bool *differs;
	bool *is_touched;     /* its code or claims differ, or those of a function that it names */
	struct indices order; /* those, and what they name, callees first */
};

struct amdgpu_claims amdgpu_read_claims(struct amdgpu_module *module, uint32_t function);
/* Points at a claim, or at the function if there is none. The text follows the function's name. */
PRINTF_LIKE(4, 5)
struct objection amdgpu_object_to_claim(const struct amdgpu_audit *audit, uint32_t function, enum amdgpu_claim claim,
                                        const char *format, ...);
struct objection amdgpu_check_stacks(const struct amdgpu_audit *audit);

#endif
