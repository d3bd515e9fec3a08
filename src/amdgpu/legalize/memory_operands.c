/* The rules for the operands of LDS, vector memory and export instructions. */
#include "amdgpu/legalize/operands.h"
#include "amdgpu/legalize/repair.h"

const struct amdgpu_argument *amdgpu_even_operand(const struct amdgpu_function *function, const struct insn *insn)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	uint32_t position = instruction->opcode.family == FAMILY_IMAGE;

	if (!amdgpu_has(function->module->processor, FEATURE_ALIGNED_VGPRS) ||
	    !amdgpu_is_vector(amdgpu_operand_unit(insn, position)))
		return NULL;
	return position || instruction->opcode.flags & HAS_EVEN_DATA ? &instruction->arguments[position] : NULL;
}

/* How many operands at the end are scalar. All before them are vectors. */
static uint32_t scalar_operands(const struct amdgpu_operation *operation, enum amdgpu_family family)
{
	if (family == FAMILY_IMAGE)
		return operation->count - 2;
	/* With a base, the address in VGPRs is one word. */
	if (operation->opcode->space == SPACE_FLAT && amdgpu_has(operation->processor, FEATURE_FLAT_BASE) &&
	    operation->count > 1)
		return operation->operands[amdgpu_is_vector_address(operation, 1)].count == 1 ||
		       string_among(operation->operands[operation->count - 1].text, "off");
	return family == FAMILY_BUFFER
	           ? 2
	           : operation->opcode->space == SPACE_GLOBAL || operation->opcode->space == SPACE_SCRATCH;
}

static const char *check_kinds(const struct amdgpu_operation *operation, enum amdgpu_family family)
{
	uint32_t scalars = scalar_operands(operation, family);

	for (uint32_t k = 0; k < operation->count; k++) {
		const struct amdgpu_argument *operand = &operation->operands[k];
		bool is_scalar = k + scalars >= operation->count;

		if (is_scalar ? amdgpu_is_vector(operand->unit) : names_scalar(operand) || operand->kind == ARGUMENT_NUMBER)
			return "a scalar and a vector cannot stand for each other in a memory instruction";
		if (is_scalar && operand->kind == ARGUMENT_NUMBER &&
		    (family != FAMILY_BUFFER || amdgpu_has(operation->processor, FEATURE_WIDE_MEMORY) ||
		     amdgpu_is_literal(operation, operand)))
			return "this constant does not fit a memory instruction";
	}
	return NULL;
}

bool amdgpu_is_vector_address(const struct amdgpu_operation *operation, uint32_t position)
{
	enum amdgpu_family family = operation->opcode->family;

	if (family == FAMILY_BUFFER)
		return position == operation->count - 3;
	return !(operation->opcode->flags & HAS_NO_ADDRESS) &&
	       position == (family == FAMILY_IMAGE || (operation->insn->ref_count && ref_writes(operation->insn->refs)));
}

struct amdgpu_offsets amdgpu_offsets_of(const struct amdgpu_processor *processor, enum amdgpu_space space)
{
	int32_t highest = (1 << (processor->flat_offset_bits - 1)) - 1;
	bool is_wide = amdgpu_has(processor, FEATURE_WIDE_MEMORY);

	if (space == SPACE_LDS || (space == SPACE_BUFFER && !is_wide))
		return (struct amdgpu_offsets){0, space == SPACE_LDS ? UINT16_MAX : 4095};
	return (struct amdgpu_offsets){space == SPACE_BUFFER || (space == SPACE_FLAT && !is_wide) ? 0 : -highest - 1,
	                               highest};
}

static const char *check_agprs(const struct amdgpu_operation *operation)
{
	uint32_t agprs = 0, vgprs = 0; /* positions, as bits */

	for (uint32_t k = 0; k < amdgpu_instruction(operation->insn)->argument_count; k++) {
		agprs |= (uint32_t)amdgpu_is_agpr(operation->operands[k].unit) << k;
		vgprs |= (uint32_t)names_vgpr(&operation->operands[k]) << k;
	}
	if (!agprs)
		return NULL;
	uint32_t address = amdgpu_is_vector_address(operation, 0) ? 1 : amdgpu_is_vector_address(operation, 1) ? 2 : 0;

	if (!amdgpu_has(operation->processor, FEATURE_AGPR_OPERANDS))
		return "memory instructions take no AGPR on this processor";
	if (agprs & address)
		return "an address is in VGPRs";
	return vgprs & ~address ? "the data and the result of a memory instruction are in one register file" : NULL;
}

static const char *check_offset(const struct amdgpu_operation *operation, enum amdgpu_family family)
{
	const struct amdgpu_argument *offset = amdgpu_find_argument(operation->insn, "offset");

	if (!offset || !offset->value.is_known)
		return NULL;
	struct amdgpu_offsets range = amdgpu_offsets_of(operation->processor, operation->opcode->space);

	if (offset->value.number < range.lowest || offset->value.number > range.highest)
		return "the offset is out of range";
	/* LLVM's FeatureNegativeScratchOffsetBug. It names a base in an SGPR, but llc avoids one in a VGPR too. */
	return family == FAMILY_SCRATCH && offset->value.number < 0 &&
	               amdgpu_has(operation->processor, FEATURE_NEGATIVE_SCRATCH_BUG)
	           ? "a negative scratch offset can cause a page fault on gfx9"
	           : NULL;
}

const char *amdgpu_check_memory(const struct amdgpu_operation *operation)
{
	enum amdgpu_family family = amdgpu_instruction(operation->insn)->opcode.family;
	const char *rule = family == FAMILY_EXPORT ? NULL : check_kinds(operation, family);

	return rule || (rule = check_agprs(operation)) ? rule : check_offset(operation, family);
}
