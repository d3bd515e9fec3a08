/* Counts the literals and the scalars that an instruction reads. */
#include "amdgpu/isa/patterns.h"
#include "amdgpu/legalize/operands.h"

#include <stdlib.h>

enum {
	MAX_SCALARS = 16
};

/* The floating-point constants that need no literal, with their bits as f32 and f16. Most have a negative too. */
static const struct {
	const char *texts;
	uint32_t single, half;
} inline_floats[] = {
	{"0.5", 0x3f000000, 0x3800},
	{"1.0", 0x3f800000, 0x3c00},
	{"2.0", 0x40000000, 0x4000},
	{"4.0", 0x40800000, 0x4400},
	{"0.15915494 0.15915494309189532 0.0", 0x3e22f983, 0x3118},
};

static bool is_wrapped(struct string text)
{
	return string_starts_with(text, STRING("neg(")) || string_starts_with(text, STRING("abs(")) ||
	       string_starts_with(text, STRING("sext("));
}

/* What a constant is, apart from signs and bars that the instruction applies. */
static struct string bare_constant(struct string text)
{
	while (text.length && (strchr("-|(", text.bytes[0]) || is_wrapped(text))) {
		uint32_t skipped = strchr("-|(", text.bytes[0]) ? 1 : 3 + (text.bytes[0] == 's');

		text = (struct string){text.bytes + skipped, text.length - skipped};
	}
	while (text.length && strchr("|)", text.bytes[text.length - 1]))
		text.length--;
	return text;
}

static bool is_aperture(const struct amdgpu_argument *operand)
{
	return operand->kind == ARGUMENT_OTHER &&
	       amdgpu_matches("src_{shared,private,pops,flat_scratch}*", bare_constant(operand->text));
}

static bool is_inline_number(const struct amdgpu_operation *operation, int64_t number)
{
	bool may_be_half = operation->opcode->flags & NAMES_16_BITS;
	bool is_wide = operation->opcode->flags & ENDS_IN_64_BITS;

	if (amdgpu_is_inline_integer(number) || (!is_wide && number >= 0xfffffff0 && number <= UINT32_MAX))
		return true;
	for (size_t k = 0; k < COUNT_OF(inline_floats); k++)
		if ((!is_wide && (number & ~INT64_C(0x80000000)) == inline_floats[k].single) ||
		    (may_be_half && (number & ~INT64_C(0x8000)) == inline_floats[k].half))
			return true;
	return false;
}

bool amdgpu_is_literal(const struct amdgpu_operation *operation, const struct amdgpu_argument *operand)
{
	if (operand->unit != NONE || is_aperture(operand))
		return false;
	if (operand->kind == ARGUMENT_NUMBER)
		return !is_inline_number(operation, operand->value.number);
	struct string text = bare_constant(operand->text);
	char *end;
	long long number = strtoll(text.bytes, &end, 0);

	if (end == text.bytes + text.length)
		return !is_inline_number(operation, number);
	for (size_t k = 0; k < COUNT_OF(inline_floats); k++)
		if (string_among(text, inline_floats[k].texts))
			return false;
	return !string_among(text, "null off");
}

bool amdgpu_needs_literal64(const struct amdgpu_operation *operation, const struct amdgpu_argument *operand)
{
	int64_t number = operand->value.number;

	if (!amdgpu_may_be_literal64(operation->function, amdgpu_instruction(operation->insn), operand))
		return false;
	if (operand->kind != ARGUMENT_NUMBER)
		return string_starts_with(operand->text, STRING("lit64"));
	/* The literal of a double is its high word. */
	return (number < INT32_MIN || number > UINT32_MAX) &&
	       !(operation->opcode->traits & READS_MODE && !(uint32_t)number);
}

static bool is_one_literal(const struct amdgpu_operation *operation, const struct amdgpu_argument *a,
                           const struct amdgpu_argument *b)
{
	bool is_wide = amdgpu_has(operation->processor, FEATURE_LITERAL64) && operation->opcode->flags & ENDS_IN_64_BITS;

	return string_equal(bare_constant(a->text), bare_constant(b->text)) ||
	       (a->value.is_known && b->value.is_known &&
	        (is_wide ? a->value.number == b->value.number : (uint32_t)a->value.number == (uint32_t)b->value.number));
}

bool amdgpu_holds_literal(const struct amdgpu_operation *operation, uint32_t position)
{
	if (operation->operands[position].unit != NONE)
		return false;
	return amdgpu_is_literal(operation, &operation->operands[position]) ||
	       (position && position == operation->opcode->literal_at);
}

uint32_t amdgpu_count_literals(const struct amdgpu_operation *operations, uint32_t count)
{
	const struct amdgpu_argument *first = NULL;

	for (const struct amdgpu_operation *operation = operations; operation < operations + count; operation++)
		for (uint32_t k = 0; k < operation->count; k++) {
			const struct amdgpu_argument *operand = &operation->operands[k];

			if (!amdgpu_holds_literal(operation, k))
				continue;
			if (first && !is_one_literal(operation, first, operand))
				return 2;
			first = operand;
		}
	return first != NULL;
}

const char *amdgpu_check_literals(const struct amdgpu_operation *operations, uint32_t count)
{
	return amdgpu_count_literals(operations, count) > 1 ? "an instruction has room for one literal" : NULL;
}

static uint32_t count_distinct(uint32_t *seen, uint32_t count, uint32_t key)
{
	for (uint32_t k = 0; k < count; k++)
		if (seen[k] == key)
			return count;
	if (count < MAX_SCALARS)
		seen[count++] = key;
	return count;
}

uint32_t amdgpu_count_scalars(const struct amdgpu_operation *operation)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(operation->insn);
	uint32_t seen[MAX_SCALARS], count = 0;

	EACH_REF (ref, operation->insn) {
		const struct amdgpu_argument *operand =
			ref->operand == AMDGPU_IMPLICIT ? NULL : &instruction->arguments[ref->operand];

		if (ref->access != ACCESS_READ || (operand ? !names_scalar(operand) : ref->unit != UNIT_VCC))
			continue;
		/* A lane may be chosen by m0 at no cost, and lds_direct is no scalar though m0 gives its address. */
		if (ref->unit != UNIT_M0 ||
		    (instruction->opcode.role != AMDGPU_WRITE_LANE && operand && operand->kind == ARGUMENT_REGISTERS))
			count = count_distinct(seen, count,
			                       operand ? 4 * operand->unit + operand->count
			                               : 4 * UNIT_VCC + operation->function->wave_size / 32);
	}
	for (uint32_t k = 0; k < instruction->argument_count; k++)
		count += is_aperture(&instruction->arguments[k]);
	return count;
}
