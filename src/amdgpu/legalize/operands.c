/* The rules for operands that an edit of legal code can break. The assembler has more. */
#include "amdgpu/legalize/operands.h"

#include "amdgpu/legalize/repair.h"

static const char *check_registers(const struct amdgpu_operation *operation, const struct amdgpu_argument *operand)
{
	const struct amdgpu_processor *processor = operation->processor;
	uint32_t unit = operand->unit, count = operand->count;

	if (amdgpu_is_agpr(unit) && !amdgpu_has(processor, FEATURE_AGPRS))
		return "this processor has no AGPRs";
	if (amdgpu_is_vector(unit) && (!amdgpu_has(processor, FEATURE_ALIGNED_VGPRS) || (unit - UNIT_V0) % 2 == 0))
		return NULL;
	if (amdgpu_is_vector(unit) && count > 1)
		return operand == operation->operands && operation->opcode->flags & IS_UNALIGNED
		           ? NULL
		           : "a tuple of VGPRs or AGPRs starts at an even number";
	if (amdgpu_is_vector(unit))
		return operand == amdgpu_even_operand(operation->function, operation->insn)
		           ? "the data of ds_gws and the address of an image start at an even number"
		           : NULL;
	if (unit < UNIT_VCC && unit + count > processor->sgprs)
		return "the last SGPR is s101";
	if (unit == NONE || (unit >= UNIT_VCC && unit < UNIT_TTMP0) || count == 1)
		return NULL;
	return (unit < UNIT_VCC ? unit : unit - UNIT_TTMP0) % (count == 2 ? 2 : 4)
	           ? "a pair of SGPRs starts at an even number, and a wider tuple at a multiple of 4"
	           : NULL;
}

bool amdgpu_is_scalar_load(const struct insn *insn)
{
	return (amdgpu_kinds(insn) & (IS(SMEM) | IS(LOAD) | IS(STORE))) == (IS(SMEM) | IS(LOAD));
}

static const char *check_scalar(const struct amdgpu_operation *operation)
{
	const struct amdgpu_argument *operands = operation->operands;
	const struct amdgpu_opcode *opcode = operation->opcode;
	bool reaches_memory = opcode->kinds & (IS(LOAD) | IS(STORE));

	for (uint32_t k = 0; k < operation->count; k++) {
		if (amdgpu_is_vector(operands[k].unit))
			return "a scalar instruction takes no VGPR or AGPR";
		if (reaches_memory && k == 0 && operands[k].unit >= UNIT_EXEC && operands[k].unit <= UNIT_M0)
			return "the data of scalar memory is neither exec nor m0";
		if (reaches_memory && k == 1 && !names_scalar(&operands[k]) && !string_among(operands[k].text, "null"))
			return "the address of scalar memory is in SGPRs";
	}
	bool compares = opcode->shape[0] == SHAPE_READ && opcode->traits & WRITES_SCC && !(opcode->flags & HOLDS_IMMEDIATE);

	return compares || (operation->count == 3 && opcode->kinds & IS(SALU)) ? amdgpu_check_literals(operation, 1) : NULL;
}

/* The operation whose operands start at an argument. Old code puts a comma before modifiers. */
static struct amdgpu_operation operation_at(const struct amdgpu_function *function, const struct insn *insn,
                                            uint32_t first)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	struct amdgpu_operation operation = {function, function->module->processor, insn,
	                                     first ? instruction->second : &instruction->opcode,
	                                     instruction->arguments + first};

	for (; first + operation.count < instruction->argument_count; operation.count++) {
		const struct amdgpu_argument *argument = &operation.operands[operation.count];

		if (argument->kind == ARGUMENT_MODIFIER || argument->kind == ARGUMENT_MNEMONIC ||
		    (argument->kind == ARGUMENT_OTHER && string_among(argument->text, "glc slc dlc offen idxen lds clamp")))
			break;
	}
	return operation;
}

uint32_t amdgpu_operations(const struct amdgpu_function *function, const struct insn *insn,
                           struct amdgpu_operation halves[2])
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);

	halves[0] = operation_at(function, insn, 0);
	if (halves[0].count == instruction->argument_count ||
	    instruction->arguments[halves[0].count].kind != ARGUMENT_MNEMONIC)
		return 1;
	halves[1] = operation_at(function, insn, halves[0].count + 1);
	return 2;
}

const char *amdgpu_broken_operand_rule(const struct amdgpu_function *function, const struct insn *insn)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	enum amdgpu_family family = instruction->opcode.family;

	if (!instruction->opcode.shape || !instruction->argument_count)
		return NULL;
	struct amdgpu_operation halves[2];
	uint32_t count = amdgpu_operations(function, insn, halves);
	const char *rule = NULL;

	for (uint32_t half = 0; half < count; half++)
		for (uint32_t k = 0; !rule && k < halves[half].count; k++)
			/* From gfx10 on, the address of an image may be a list of registers. */
			if (family != FAMILY_IMAGE || halves[half].operands[k].kind == ARGUMENT_REGISTERS)
				rule = check_registers(&halves[half], &halves[half].operands[k]);
	if (rule)
		return rule;
	if (instruction->second && count == 1)
		return "the first half of a dual instruction takes no modifier";
	if (family == FAMILY_VECTOR)
		return count == 2 ? amdgpu_check_dual(halves) : amdgpu_check_vector(halves);
	return family == FAMILY_SCALAR ? check_scalar(halves) : amdgpu_check_memory(halves);
}
