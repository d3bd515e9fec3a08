/* The hazards that take more than two instructions. */
#ifndef AMDGPU_LEGALIZE_SEQUENCES_H
#define AMDGPU_LEGALIZE_SEQUENCES_H

#include "amdgpu/legalize/distances.h"

/* Adjacent memory instructions of one kind, which XNACK may replay together. A zeroed one is empty. */
struct amdgpu_run {
	uint64_t kind;
	uint64_t read[(UNIT_COUNT + 63) / 64], written[(UNIT_COUNT + 63) / 64];
	bool loads, clashes, is_new;
};

/* Takes the instructions in text order. Requires a wait state if this one may not join the run, unless that was so
 * before.
 */
void amdgpu_extend_run(const struct amdgpu_recognizer *recognizer, struct amdgpu_run *run, uint32_t index,
                       struct amdgpu_required_wait *required);

/* gfx11 in wave64: a VALU reads two results that were written on either side of a change of exec. */
void amdgpu_check_forwarding(struct amdgpu_recognizer *recognizer, uint32_t index,
                             struct amdgpu_required_wait *required);

/* Requires a wait state if the s_nop before a release of the VGPRs has gone, or is no longer next to it. */
void amdgpu_check_release(const struct amdgpu_recognizer *recognizer, uint32_t index,
                          struct amdgpu_required_wait *required);

/* The first 64-bit shift that newly takes its amount from the last VGPR of an allocation block, or NONE. */
uint32_t amdgpu_endangered_shift(const struct amdgpu_code *old, const struct amdgpu_code *new,
                                 const struct amdgpu_matching *matching);
/* The first dual instruction that may newly meet ERRATUM_DUAL_LAST_VGPR, or NONE. */
uint32_t amdgpu_endangered_dual(const struct amdgpu_code *old, const struct amdgpu_code *new,
                                const struct amdgpu_matching *matching);

/* What may follow a v_perm_pk16 is not settled (LLVM 214406). The first whose block, or a next one, has changed, or
 * NONE. */
uint32_t amdgpu_disturbed_lookup(const struct amdgpu_code *old, const struct amdgpu_code *new);

#endif
