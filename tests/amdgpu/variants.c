/* Renames an instruction at random within its constraints, pairs it and copies its result. Whatever is made must break
 * no rule, and must be just what lifting its text gives.
 */
#include "variants.h"

#include "amdgpu/legalize/constraints.h"
#include "amdgpu/legalize/errata.h"
#include "amdgpu/lift/edit.h"
#include "amdgpu/lift/effects.h"
#include "amdgpu/lift/msbs.h"

#include <stdio.h>

enum {
	RENAMINGS = 2,
	TRIES = 2000,
};

struct maker {
	const struct amdgpu_function *function;
	const char *separator;
	uint64_t seed;
};

static uint32_t below(struct maker *maker, uint32_t end)
{
	maker->seed = maker->seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
	return (uint32_t)(maker->seed >> 33) % end;
}

static bool same_arguments(const struct amdgpu_argument *a, const struct amdgpu_argument *b)
{
	return string_equal(a->text, b->text) && a->key_length == b->key_length && a->unit == b->unit &&
	       a->count == b->count && a->kind == b->kind && a->value.is_known == b->value.is_known &&
	       (!a->value.is_known || a->value.number == b->value.number);
}

static bool is_as_lifted(const struct amdgpu_function *function, const struct insn *insn)
{
	const struct amdgpu_instruction *a = amdgpu_instruction(insn);
	struct insn lifted = amdgpu_compose(function, "%.*s", STRING_ARGS(a->text));
	const struct amdgpu_instruction *b = amdgpu_instruction(&lifted);
	bool is_same = insn->ref_count == lifted.ref_count && a->argument_count == b->argument_count &&
	               a->operands == b->operands && a->modifiers == b->modifiers && a->opcode.kinds == b->opcode.kinds &&
	               !a->decoded == !b->decoded && string_equal(a->mnemonic, b->mnemonic);

	for (uint32_t k = 0; is_same && k < a->argument_count; k++)
		is_same = same_arguments(&a->arguments[k], &b->arguments[k]);
	for (uint32_t k = 0; is_same && k < insn->ref_count; k++) {
		const struct ref *x = &insn->refs[k], *y = &lifted.refs[k];

		is_same = x->unit == y->unit && x->access == y->access && x->operand == y->operand && x->offset == y->offset &&
		          x->length == y->length;
	}
	return is_same;
}

static void print_variant(struct maker *maker, const struct insn *old, const struct insn *insn)
{
	const char *problem =
		is_as_lifted(maker->function, insn) ? amdgpu_new_fault(maker->function, old, insn) : "not as lifted";
	struct string text = amdgpu_encoded_text(insn, maker->function->fn.arena);
	struct amdgpu_msbs msbs;

	if (!problem && !amdgpu_required_msbs(insn, &msbs))
		problem = "no mode reaches its VGPRs";
	printf("%s{\"text\": \"%.*s\", \"problem\": \"%s\"}", maker->separator, STRING_ARGS(text), problem ? problem : "");
	maker->separator = ", ";
}

/* NONE if this try has failed. */
static uint32_t pick(struct maker *maker, struct amdgpu_constraint constraint, uint32_t shared_file, bool *is_taken)
{
	uint32_t file = 0, number = 0;

	while (!(file & constraint.files))
		file = constraint.shares_file && constraint.files == IN_VECTORS ? shared_file : 1U << below(maker, 6);
	do
		number = below(maker, constraint.end - constraint.width + 1U);
	while (!(constraint.starts >> number % 8 & 1));
	uint32_t unit = file == IN_VCC ? UNIT_VCC
	                               : number + (file == IN_SGPRS   ? UNIT_S0
	                                           : file == IN_VGPRS ? UNIT_V0
	                                                              : UNIT_A0);

	if (memchr(is_taken + unit, true, constraint.width))
		return NONE;
	memset(is_taken + unit, true, constraint.width);
	return unit;
}

static bool choose_units(struct maker *maker, const struct insn *insn, uint32_t *units)
{
	bool is_taken[UNIT_COUNT] = {0}, may_lengthen = below(maker, 2);
	uint32_t shared_file = below(maker, 2) ? IN_VGPRS : IN_AGPRS;

	EACH_REF (ref, insn)
		is_taken[ref->unit] |= !amdgpu_constraint_of(maker->function, insn, ref, may_lengthen).files;
	for (uint32_t k = 0; k < insn->ref_count; k++) {
		struct amdgpu_constraint constraint = amdgpu_constraint_of(maker->function, insn, &insn->refs[k], may_lengthen);

		units[k] = !constraint.files ? insn->refs[k].unit : k && constraint.word ? units[k - 1] + 1 : NONE;
		/* One scalar stays one, for the sake of the constant bus, and so do the sources of v_div_scale. */
		for (uint32_t other = 0; units[k] == NONE && other < k; other++)
			if (insn->refs[other].unit == insn->refs[k].unit && !ref_writes(&insn->refs[other]) &&
			    !amdgpu_instruction(insn)->second && amdgpu_name_width(insn, &insn->refs[other]) == constraint.width)
				units[k] = units[other];
		if (units[k] == NONE && (units[k] = pick(maker, constraint, shared_file, is_taken)) == NONE)
			return false;
	}
	return true;
}

static void print_renaming(struct maker *maker, const struct insn *old)
{
	uint32_t units[MAX_REFS];

	for (uint32_t tries = 0; tries < TRIES; tries++) {
		struct insn insn = *old;

		if (!choose_units(maker, old, units))
			continue;
		amdgpu_rename(maker->function, &insn, units);
		if (insn.form == old->form)
			return;
		if (!amdgpu_instruction(old)->second || !amdgpu_new_fault(maker->function, old, &insn)) {
			print_variant(maker, old, &insn);
			return;
		}
	}
}

static void print_pairs(struct maker *maker, const struct insn *insn)
{
	const struct amdgpu_function *function = maker->function;
	struct insn move = amdgpu_build_copy(function, UNIT_V0 + 201, argument_number(-1), 1), halves[2];

	for (uint32_t half = 0; half < 2 && !amdgpu_new_fault(function, NULL, insn); half++) {
		if (!amdgpu_can_be_half(function, insn, half))
			continue;
		struct insn dual = amdgpu_build_dual(function, half ? &move : insn, half ? insn : &move);

		if (!amdgpu_new_fault(function, NULL, &dual))
			print_variant(maker, NULL, &dual);
	}
	for (uint32_t half = 0; half < 2 && amdgpu_halves_stand_alone(insn) && amdgpu_split_dual(function, insn, halves);
	     half++)
		print_variant(maker, NULL, &halves[half]);
}

static void print_moves(struct maker *maker)
{
	static const uint32_t places[] = {UNIT_S0 + 4, UNIT_VCC, UNIT_V0 + 200, UNIT_A0 + 6, NONE};
	const struct amdgpu_function *function = maker->function;
	const struct amdgpu_processor *processor = function->module->processor;

	for (uint32_t k = 0; k < 2 * 4 * 5; k++) {
		uint32_t words = 1 + k % 2, to = places[k / 2 % 4], from = places[k / 8];

		if (amdgpu_copy_opcode(processor, to, from, words) == OP_OTHER)
			continue;
		struct insn copy =
			amdgpu_build_copy(function, to, from == NONE ? argument_number(7) : argument_registers(from, words), words);

		print_variant(maker, NULL, &copy);
	}
	for (uint32_t words = 1; words <= 4; words++) {
		struct insn store = AMDGPU_BUILD(function, OP_SCRATCH_STORE_B32 + words - 1, argument_word("off"),
		                                 argument_registers(UNIT_V0 + 8, words), argument_registers(UNIT_S0 + 32, 1),
		                                 argument_offset(16 * ((int32_t)words - 1)));
		struct insn literal = AMDGPU_BUILD(function, OP_S_ADD_I32, argument_registers(UNIT_S0, 1),
		                                   argument_registers(UNIT_S0, 1), argument_number(-1000 * (int64_t)words));

		print_variant(maker, NULL, &store);
		print_variant(maker, NULL, &literal);
	}
}

void print_variants(const struct amdgpu_function *function)
{
	const struct insn *insn = &function->fn.insns.items[2];
	struct maker maker = {function, "", amdgpu_instruction(insn)->offset};

	if (amdgpu_op(insn) == OP_S_NOP)
		print_moves(&maker);
	if (insn->control != CONTROL_NEXT || amdgpu_role(insn) == AMDGPU_CALL_FUNCTION)
		return;
	for (uint32_t k = 0; k < RENAMINGS; k++)
		print_renaming(&maker, insn);
	print_pairs(&maker, insn);
}
