/* An AMDGPU function, lifted to its effects on registers.
 *
 * A write to a VGPR or AGPR is always partial, because inactive lanes keep their values. It is a read as well if the
 * old value matters in an active lane too: an accumulator, the other half of a 16-bit result, the fallback of DPP.
 * A call may read and change any register, and whatever leaves a function without ending the program reads them all.
 */
#ifndef AMDGPU_FUNCTION_H
#define AMDGPU_FUNCTION_H

#include "amdgpu/module.h"
#include "amdgpu/registers.h"
#include "flow/function.h"

/* Otherwise a ref's operand is its position in the statement, modifiers included. */
#define AMDGPU_IMPLICIT UINT8_MAX

/* What an instruction's `form` points to. */
struct amdgpu_form {
	uint32_t statement;          /* NONE for the entry and the last exit, which stand for no text */
	struct amdgpu_opcode opcode; /* of a dual instruction, the first; with no shape, this is no instruction */
};

struct amdgpu_function {
	struct function fn;
	struct amdgpu_module *module;
	const struct amdgpu_routine *routine;
	uint32_t wave_size;
};

struct amdgpu_refusal {
	uint32_t offset;
	const char *reason;
	bool is_by_design; /* regmend knows the construct and keeps out, as against text that it does not know */
};

/* Null, with the refusal filled in, if the function is not understood. The module's processor must be known. */
struct amdgpu_function *amdgpu_lift(struct amdgpu_module *module, const struct amdgpu_routine *routine,
                                    struct arena *arena, struct amdgpu_refusal *refusal);

static inline const struct amdgpu_form *amdgpu_form(const struct insn *insn)
{
	return insn->form;
}

/* Null if the instruction has no operand at that position. */
static inline const struct amdgpu_operand *amdgpu_operand(const struct amdgpu_function *function,
                                                          const struct insn *insn, uint32_t position)
{
	const struct amdgpu_syntax *syntax = function->module->syntax;

	if (!amdgpu_form(insn)->opcode.shape)
		return NULL;
	struct amdgpu_range operands = syntax->statements.items[amdgpu_form(insn)->statement].operands;

	return position < operands.end - operands.first ? &syntax->operands.items[operands.first + position] : NULL;
}

/* The first piece that an operand names, or NONE. */
static inline uint32_t amdgpu_operand_piece(const struct insn *insn, uint32_t position)
{
	EACH_REF (ref, insn)
		if (ref->operand == position)
			return ref->piece;
	return NONE;
}

#endif
