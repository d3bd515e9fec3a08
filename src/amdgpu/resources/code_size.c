/* LLVM prints a suffix on each vector instruction that has several encodings, and literals in hexadecimal. */
#include "amdgpu/resources/summaries.h"

static bool has_literal(const struct amdgpu_instruction *instruction)
{
	for (uint32_t k = 0; k < instruction->argument_count; k++) {
		const struct amdgpu_argument *argument = &instruction->arguments[k];
		int64_t number = argument->value.number;

		if (argument->kind == ARGUMENT_NUMBER && !amdgpu_is_inline_integer(number))
			return true;
		if ((argument->kind == ARGUMENT_NUMBER || argument->kind == ARGUMENT_OTHER) && argument->unit == NONE &&
		    (string_contains(argument->text, STRING("0x")) || string_contains(argument->text, STRING("@")) ||
		     argument->text.bytes[0] == '('))
			return true;
	}
	return false;
}

static uint32_t scalar_bytes(const struct amdgpu_instruction *instruction)
{
	const struct amdgpu_opcode *opcode = &instruction->opcode;

	return opcode->kinds & IS(SMEM) || opcode->literal_at ||
	               (!(opcode->flags & HOLDS_IMMEDIATE) && has_literal(instruction))
	           ? 8
	           : 4;
}

static uint32_t vector_bytes(const struct amdgpu_instruction *instruction)
{
	const struct amdgpu_opcode *opcode = &instruction->opcode;

	if (opcode->encoding == ENCODING_E64_DPP)
		return 12;
	bool is_short =
		opcode->encoding == ENCODING_E32 || (opcode->encoding == ENCODING_UNMARKED && opcode->flags & IS_SHORT);

	return (is_short ? 4U : 8U) + (has_literal(instruction) ? 4U : 0U);
}

uint32_t amdgpu_code_bytes(const struct amdgpu_function *function)
{
	uint32_t memory = amdgpu_has(function->module->processor, FEATURE_WIDE_MEMORY) ? 12 : 8, bytes = 0;

	for (uint32_t index = 0; index < function->fn.insns.count; index++) {
		const struct amdgpu_instruction *instruction = amdgpu_instruction(&function->fn.insns.items[index]);
		enum amdgpu_family family = instruction->opcode.family;

		if (instruction->opcode.shape)
			bytes += family == FAMILY_SCALAR                           ? scalar_bytes(instruction)
			         : family == FAMILY_VECTOR                         ? vector_bytes(instruction)
			         : family == FAMILY_LDS || family == FAMILY_EXPORT ? 8
			                                                           : memory;
	}
	return bytes;
}
