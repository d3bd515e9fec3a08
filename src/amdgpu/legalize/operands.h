/* What the files of operand rules share. Each check returns the rule that is broken, or null. */
#ifndef AMDGPU_LEGALIZE_OPERANDS_H
#define AMDGPU_LEGALIZE_OPERANDS_H

#include "amdgpu/lift/function.h"

/* An instruction, or one half of a dual one. */
struct amdgpu_operation {
	const struct amdgpu_function *function;
	const struct amdgpu_processor *processor;
	const struct insn *insn;
	const struct amdgpu_opcode *opcode;
	const struct amdgpu_argument *operands; /* without the modifiers */
	uint32_t count;
};

static inline bool names_scalar(const struct amdgpu_argument *operand)
{
	return operand->unit < UNIT_V0;
}

static inline bool names_vgpr(const struct amdgpu_argument *operand)
{
	return amdgpu_is_vgpr(operand->unit);
}

static inline bool operands_overlap(const struct amdgpu_argument *a, const struct amdgpu_argument *b)
{
	return a->count && b->count && a->unit < b->unit + b->count && b->unit < a->unit + a->count;
}

/* Whether a constant takes a word of its own after the instruction. */
bool amdgpu_is_literal(const struct amdgpu_operation *operation, const struct amdgpu_argument *operand);
/* Whether no 32 bits can stand for it. */
bool amdgpu_needs_literal64(const struct amdgpu_operation *operation, const struct amdgpu_argument *operand);
/* Like amdgpu_is_literal, but the K of v_fmaak and its kin is a literal whatever its value. */
bool amdgpu_holds_literal(const struct amdgpu_operation *operation, uint32_t position);
/* Distinct ones. The count of literals stops at 2, and that of scalars is for both halves of a dual instruction. */
uint32_t amdgpu_count_literals(const struct amdgpu_operation *operations, uint32_t count);
uint32_t amdgpu_count_scalars(const struct amdgpu_operation *operation);

/* Whether it has a 32-bit encoding that names halves of VGPRs. */
bool amdgpu_names_halves(const struct amdgpu_operation *operation);
/* Whether no mode gives high bits to the VGPRs of an operand. */
bool amdgpu_ignores_msbs(const struct amdgpu_opcode *opcode, uint32_t position);
/* Whether an operand of a memory instruction is its address in VGPRs. */
bool amdgpu_is_vector_address(const struct amdgpu_operation *operation, uint32_t position);

const char *amdgpu_check_literals(const struct amdgpu_operation *operations, uint32_t count);
const char *amdgpu_check_memory(const struct amdgpu_operation *operation);
const char *amdgpu_check_vector(const struct amdgpu_operation *operation);
const char *amdgpu_check_dual(const struct amdgpu_operation halves[2]);

/* Returns how many operations an instruction has. */
uint32_t amdgpu_operations(const struct amdgpu_function *function, const struct insn *insn,
                           struct amdgpu_operation halves[2]);
/* Whether the VGPRs of the two first sources, or of the two second ones, are both even or both odd. */
bool amdgpu_dual_shares_parity(const struct amdgpu_operation halves[2]);
bool amdgpu_dual_shares_bank(const struct amdgpu_operation halves[2]);
bool amdgpu_dual_overwrites(const struct amdgpu_operation *writer, const struct amdgpu_operation *reader);
/* Otherwise both halves read before either writes (LLVM 178772, 191264). */
bool amdgpu_dual_issues_in_turn(const struct amdgpu_operation halves[2]);
/* Beside a 64-bit first half, the highest source of the second that ends a granule of allocation. Or NONE. */
uint32_t amdgpu_dual_granule_end(const struct amdgpu_operation halves[2]);
/* A bit for each source that is one VGPR in both halves. */
uint32_t amdgpu_dual_shared_sources(const struct amdgpu_operation halves[2]);

#endif
