/* The address of a function is made by this sequence, whose constants must be the distances in bytes:
 *
 *     s_getpc_b64 s[4:5]
 *     s_add_u32 s4, s4, f@rel32@lo+4
 *     s_addc_u32 s5, s5, f@rel32@hi+12
 *
 * With 64-bit literals, `s_add_nc_u64 s[4:5], s[4:5], f@rel64+4` stands for both additions.
 */
#include "amdgpu/asm/linkage.h"
#include "amdgpu/lift/calls/trace.h"

enum {
	LONGEST_SEQUENCE = 8
};

/* The function in `ADD unit, unit, f@RELOCATION+distance`, or NONE. */
static uint32_t added_function(const struct amdgpu_function *function, const struct insn *insn, uint32_t unit,
                               struct string relocation, uint32_t distance)
{
	const struct amdgpu_syntax *syntax = function->module->syntax;
	const struct amdgpu_operand *operand = amdgpu_operand(function, insn, 2);

	if (!operand || amdgpu_operand_unit(insn, 0) != unit || amdgpu_operand_unit(insn, 1) != unit)
		return NONE;
	struct amdgpu_range tokens = operand->tokens;

	if (tokens.end - tokens.first < 3 || tokens.end - tokens.first > 4 ||
	    amdgpu_token_kind(syntax, tokens.end - 2) != '+' ||
	    !string_ends_with(amdgpu_token_text(syntax, tokens.end - 3), relocation))
		return NONE;
	struct amdgpu_value addend = amdgpu_evaluate(function->symbols, operand->root - 1);

	return addend.is_known && addend.number == distance ? amdgpu_named_function(function->module, tokens.first) : NONE;
}

static void match_sequence(const struct amdgpu_function *function, uint32_t get_pc, uint32_t *formed)
{
	const struct function *fn = &function->fn;
	uint32_t unit = amdgpu_operand_unit(&fn->insns.items[get_pc], 0), low = NONE, named = NONE, bytes = 0;

	for (uint32_t index = get_pc + 1; index < fn->insns.count && index < get_pc + LONGEST_SEQUENCE; index++) {
		const struct insn *insn = &fn->insns.items[index];

		bytes += 4;
		if (amdgpu_op(insn) == OP_S_ADD_U64 && low == NONE) {
			formed[index] = added_function(function, insn, unit, STRING("@rel64"), bytes);
			return;
		}
		if (amdgpu_op(insn) == OP_S_ADD_U32 && low == NONE) {
			named = added_function(function, insn, unit, STRING("@rel32@lo"), bytes);
			low = index;
			bytes += 4;
		} else if (amdgpu_role(insn) == AMDGPU_ADD_CARRY && named != NONE) {
			if (added_function(function, insn, unit + 1, STRING("@rel32@hi"), bytes) == named)
				formed[low] = formed[index] = named;
			return;
		} else if (!(amdgpu_kinds(insn) & (IS(NOP) | IS(ALU_WAIT) | IS(DELAY)) ||
		             (amdgpu_op(insn) == OP_S_SEXT_I32_I16 && low == NONE && amdgpu_operand_unit(insn, 0) == unit + 1 &&
		              amdgpu_operand_unit(insn, 1) == unit + 1))) {
			return;
		}
	}
}

uint32_t *amdgpu_find_addresses(const struct amdgpu_function *function, struct arena *arena)
{
	uint32_t *formed = indices_none(arena, function->fn.insns.count);

	for (uint32_t index = 0; index < function->fn.insns.count; index++)
		if (amdgpu_role(&function->fn.insns.items[index]) == AMDGPU_GET_PC)
			match_sequence(function, index, formed);
	return formed;
}
