#include "amdgpu/asm/modes.h"

#include "amdgpu/isa/hwreg.h"

enum {
	FLOAT_MODE = 0xffffff, /* the bits above index registers, skip vector code, or are for debuggers */
	REPLAY_MODE = 1 << 25,
};

/* What a function has set so far, in the order of the text. */
struct settings {
	bool has_msbs, is_expert;
};

static struct amdgpu_hwreg read_hwreg(struct amdgpu_module *module, const struct amdgpu_operand *operand)
{
	struct amdgpu_value packed = amdgpu_evaluate(&module->symbols, operand->root);
	struct string text = amdgpu_token_text(module->syntax, operand->tokens.first);

	text.length = module->syntax->tokens.items[operand->tokens.end - 1].span.end -
	              amdgpu_token_offset(module->syntax, operand->tokens.first);
	return packed.is_known ? amdgpu_unpack_hwreg(packed.number) : amdgpu_parse_hwreg(text);
}

static bool is_known_setting(const struct amdgpu_processor *processor, struct amdgpu_hwreg field,
                             struct amdgpu_value value, bool has_literal, struct settings *settings)
{
	bool has_msbs = amdgpu_has(processor, FEATURE_VGPR_MSBS);

	/* Its other bits only steer the arbiter. */
	if (field.id == HWREG_SCHED_MODE && amdgpu_has(processor, FEATURE_EXPERT_MODE)) {
		if (!(field.bits & SCHED_MODE_LEVEL))
			return true;
		settings->is_expert = value.number & SCHED_MODE_LEVEL;
		return (field.bits & SCHED_MODE_LEVEL) == SCHED_MODE_LEVEL && value.is_known && !(value.number & 1);
	}
	if (field.id == HWREG_MODE && has_msbs)
		return !(field.bits & ~(uint32_t)((FLOAT_MODE & ~MODE_MSBS) | REPLAY_MODE)) && (value.is_known || !has_literal);
	if (field.id == HWREG_MODE)
		return !(field.bits & ~(uint32_t)FLOAT_MODE);
	return !has_msbs && (field.id == HWREG_SCRATCH_BASE_LO || field.id == HWREG_SCRATCH_BASE_HI);
}

/* No other function expects the MSBs of VGPRs to be set, or the expert mode. */
static bool sets_unknown_mode(struct amdgpu_module *module, uint32_t index, bool is_kernel, struct settings *settings)
{
	const struct amdgpu_statement *statement = &module->syntax->statements.items[index];

	if (statement->kind != AMDGPU_INSTRUCTION)
		return false;
	struct string head = amdgpu_head(module->syntax, index);

	if (!head.length || (head.bytes[0] | ' ') != 's' || statement->operands.first == statement->operands.end)
		return false;
	struct amdgpu_opcode opcode = amdgpu_module_opcode(module, head);
	const struct amdgpu_operand *first = &module->syntax->operands.items[statement->operands.first];
	const struct amdgpu_operand *last = &module->syntax->operands.items[statement->operands.end - 1];

	if (opcode.role == AMDGPU_CALL_FUNCTION || (opcode.role == AMDGPU_SET_PC && !is_kernel))
		return settings->has_msbs || settings->is_expert;
	if (opcode.kinds & IS(SET_MSBS)) {
		settings->has_msbs = (uint8_t)amdgpu_evaluate(&module->symbols, first->root).number;
		return !amdgpu_has(module->processor, FEATURE_VGPR_MSBS);
	}
	if (opcode.kinds & IS(GETREG) && amdgpu_has(module->processor, FEATURE_VGPR_MSBS)) {
		struct amdgpu_hwreg field = read_hwreg(module, last);

		return field.id == HWREG_MODE && field.bits & MODE_MSBS;
	}
	if (!(opcode.kinds & IS(SETREG)))
		return opcode.id == OP_S_ALLOC_VGPR;
	return !is_known_setting(module->processor, read_hwreg(module, first),
	                         amdgpu_evaluate(&module->symbols, last->root), opcode.literal_at, settings);
}

static bool meets_other_functions(struct amdgpu_module *module, const struct amdgpu_routine *routine)
{
	for (uint32_t index = routine->statements.first; index < routine->statements.end; index++)
		if (module->syntax->statements.items[index].kind == AMDGPU_INSTRUCTION &&
		    amdgpu_module_opcode(module, amdgpu_head(module->syntax, index)).role == AMDGPU_CALL_FUNCTION)
			return true;
	return routine->kind == ROUTINE_CALLABLE;
}

static uint32_t own_setter(struct amdgpu_module *module, const struct amdgpu_routine *routine)
{
	struct settings settings = {0};

	for (uint32_t index = routine->statements.first; index < routine->statements.end; index++)
		if (sets_unknown_mode(module, index, routine->kind == ROUTINE_KERNEL, &settings))
			return index;
	return NONE;
}

/* A mode lasts through calls and returns. */
static uint32_t shared_setter(struct amdgpu_module *module)
{
	if (module->shared_mode.is_known)
		return (uint32_t)module->shared_mode.number;
	uint32_t found = NONE;

	for (uint32_t k = 0; k < module->routines.count && found == NONE; k++)
		if (meets_other_functions(module, &module->routines.items[k]))
			found = own_setter(module, &module->routines.items[k]);
	module->shared_mode = amdgpu_known(found);
	return found;
}

uint32_t amdgpu_unknown_mode(struct amdgpu_module *module, const struct amdgpu_routine *routine)
{
	uint32_t own = own_setter(module, routine);

	return own == NONE && meets_other_functions(module, routine) ? shared_setter(module) : own;
}
