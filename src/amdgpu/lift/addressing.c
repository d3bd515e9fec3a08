#include "amdgpu/lift/addressing.h"

static const struct amdgpu_argument *unless_off(const struct amdgpu_argument *argument)
{
	return argument->unit == NONE && string_among(argument->text, "off null") ? NULL : argument;
}

static bool is_one_word(const struct amdgpu_argument *argument)
{
	return !argument || argument->kind == ARGUMENT_NUMBER ||
	       (argument->kind == ARGUMENT_REGISTERS && argument->count == 1);
}

/* False if one of them changes the address or the data in a way that is not modelled. */
static bool read_modifiers(const struct amdgpu_instruction *instruction, uint32_t first,
                           struct amdgpu_addressing *addressing)
{
	bool adds_vector = addressing->kind == ADDRESSING_SCRATCH && addressing->vector;

	for (const struct amdgpu_argument *at = instruction->arguments + first;
	     at < instruction->arguments + instruction->argument_count; at++) {
		if (string_among(amdgpu_key(at), "offset") && at->value.is_known)
			addressing->offset = (uint32_t)at->value.number;
		else if (string_among(at->text, "offen"))
			adds_vector = true;
		else if (string_among(at->text, "scale_offset") && addressing->vector)
			addressing->is_scaled = true;
		else if (string_among(at->text, "th:TH_LOAD_LU"))
			addressing->is_last_use = true;
		else if (string_among(amdgpu_key(at), "glc slc dlc sc0 sc1 nt th scope"))
			addressing->moves_words = false;
		else
			return false;
	}
	addressing->moves_words &= !addressing->is_scaled;
	return adds_vector == (addressing->vector != NULL);
}

struct amdgpu_addressing amdgpu_addressing_of(const struct amdgpu_function *function, const struct insn *insn)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	const struct amdgpu_opcode *opcode = &instruction->opcode;
	bool is_buffer = opcode->family == FAMILY_BUFFER && !function->module->processor->has_architected_scratch;

	if (opcode->space == SPACE_FLAT)
		return (struct amdgpu_addressing){ADDRESSING_POINTER};
	if (opcode->family == FAMILY_SCALAR && opcode->space == SPACE_SCRATCH)
		return (struct amdgpu_addressing){ADDRESSING_ODD};
	if ((!is_buffer && opcode->family != FAMILY_SCRATCH) || opcode->shape[0] == SHAPE_REST)
		return (struct amdgpu_addressing){ADDRESSING_NONE};
	uint32_t count = is_buffer ? 4 : 3;

	if (instruction->argument_count < count)
		return (struct amdgpu_addressing){ADDRESSING_ODD};
	bool is_store = opcode->shape[0] == SHAPE_READ;
	uint32_t data = is_store && !is_buffer;
	struct amdgpu_addressing addressing = {
		.kind = is_buffer ? ADDRESSING_BUFFER : ADDRESSING_SCRATCH,
		.data = &instruction->arguments[data],
		.vector = unless_off(&instruction->arguments[1 - data]),
		.scalar = unless_off(&instruction->arguments[count - 1]),
		.descriptor = is_buffer ? &instruction->arguments[2] : NULL,
		.is_store = is_store,
		.moves_words =
			(opcode->role == AMDGPU_LOAD_WORDS || opcode->role == AMDGPU_STORE_WORDS) && !instruction->is_inline,
	};
	bool is_usual = amdgpu_is_vector(addressing.data->unit) && is_one_word(addressing.vector) &&
	                is_one_word(addressing.scalar) && !(opcode->traits & READS_M0) &&
	                read_modifiers(instruction, count, &addressing);

	/* The stack's descriptor interleaves the lanes word by word, which a wider access may not follow. */
	if (!is_usual || (is_buffer && (addressing.descriptor->count != 4 || addressing.data->count != 1)))
		return (struct amdgpu_addressing){ADDRESSING_ODD};
	return addressing;
}
