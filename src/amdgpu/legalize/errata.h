/* Hardware faults that a compiler in use may not know of. Passes, repair and checker all go by these rows. */
#ifndef AMDGPU_LEGALIZE_ERRATA_H
#define AMDGPU_LEGALIZE_ERRATA_H

#include "amdgpu/legalize/distance_rules.h"

enum amdgpu_erratum_id {
	ERRATUM_PACKED_OP_SEL,
	ERRATUM_DUAL_PARITY,
	ERRATUM_DUAL_OVERWRITE,
	ERRATUM_DUAL_LAST_VGPR,
	ERRATUM_STORE_DATA,
	ERRATUM_MIXED_MFMAS,
	ERRATUM_PARTIAL_RESULT,
	ERRATUM_DPP_TO_DUAL,
	ERRATUM_LONG_ADDRESS,
	ERRATUM_LANE_TO_IMAGE,
	ERRATUM_SHIFT_AMOUNT,
	ERRATUM_RELEASE_NOP,
	ERRATUM_REPLAYED_LOAD,
	ERRATUM_COUNT,
};

/* A fault of one instruction has `is_in`, one between two has the two sides of `rule`, and sequences.c finds the rest.
 */
struct amdgpu_erratum {
	const char *name, *source;   /* the first is that of lint's finding */
	struct amdgpu_distance rule; /* with the text and the designs of every kind */
	const char *spared;          /* processors of those designs that do not have it; may be null */
	bool (*is_in)(const struct amdgpu_function *function, const struct insn *insn);
};

extern const struct amdgpu_erratum amdgpu_errata[ERRATUM_COUNT];

bool amdgpu_has_erratum(const struct amdgpu_processor *processor, enum amdgpu_erratum_id id);
/* A bit for each erratum that the instruction has by itself. */
uint32_t amdgpu_errata_in(const struct amdgpu_function *function, const struct insn *insn);
/* The VGPR that an instruction would misread if it were the wave's last, or NONE. */
uint32_t amdgpu_last_vgpr_in_dual(const struct amdgpu_function *function, const struct insn *insn);
/* For passes: the erratum or rule of operands that an instruction breaks and `old` kept, or null. For a new instruction
 * `old` is null.
 */
const char *amdgpu_new_fault(const struct amdgpu_function *function, const struct insn *old, const struct insn *new);

#endif
