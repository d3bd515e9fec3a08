/* Each instruction that has a dual form is tried with the next such in its block, and those without one are counted in
 * twos as well. So every missed pair stands for one issue slot.
 */
#include "amdgpu/report/missed_pairs.h"

#include "amdgpu/legalize/errata.h"
#include "amdgpu/legalize/operands.h"
#include "amdgpu/lift/build.h"
#include "amdgpu/lift/calls/graph.h"
#include "base/bits.h"

/* Also through the instructions between them. */
static bool depends_on(const struct insn *last, const struct insn *first)
{
	uint64_t derived[UNIT_WORDS] = {0};
	bool reads = false;

	for (const struct insn *insn = first; insn <= last; insn++) {
		reads = insn == first;
		EACH_REF (ref, insn)
			reads |= ref->access & ACCESS_READ && bits_has(derived, ref->unit);
		EACH_REF (ref, insn)
			if (ref_writes(ref))
				bits_put(derived, ref->unit, reads);
	}
	return reads;
}

static enum pair_obstacle find_obstacle(const struct amdgpu_function *function, const struct insn *first,
                                        const struct insn *second)
{
	bool is_swapped = !amdgpu_can_be_half(function, first, 0) || !amdgpu_can_be_half(function, second, 1);
	struct amdgpu_operation halves[2];

	if (is_swapped && !(amdgpu_can_be_half(function, second, 0) && amdgpu_can_be_half(function, first, 1)))
		return PAIR_NO_DUAL_FORM;
	if (depends_on(second, first))
		return PAIR_DEPENDENCE;
	struct insn dual = amdgpu_build_dual(function, is_swapped ? second : first, is_swapped ? first : second);

	amdgpu_operations(function, &dual, halves);
	uint32_t literals = amdgpu_count_literals(halves, 2);

	if (literals > 1 || literals + amdgpu_count_scalars(halves) > 2)
		return PAIR_LITERAL;
	if (amdgpu_dual_shares_bank(halves))
		return PAIR_BANK;
	if ((amdgpu_check_dual(halves) && (halves[0].operands[0].unit ^ halves[1].operands[0].unit) % 2 == 0) ||
	    amdgpu_errata_in(function, &dual) >> ERRATUM_DUAL_PARITY & 1)
		return PAIR_PARITY;
	return amdgpu_check_dual(halves) ? PAIR_NO_DUAL_FORM : PAIR_ORDER;
}

void amdgpu_add_missed_pairs(const struct amdgpu_function *function, const struct block *block,
                             const struct pressure_place *places, struct hot_loop *loop)
{
	struct arena *arena = function->module->arena;
	const struct insn *waiting[2] = {0}; /* without a dual form, and with one */

	for (uint32_t index = block->first; index < block->end; index++) {
		const struct insn *insn = &function->fn.insns.items[index];
		uint64_t kinds = amdgpu_instruction(insn)->opcode.kinds;

		if (insn_writes(insn, UNIT_EXEC))
			waiting[0] = waiting[1] = NULL;
		if ((kinds & (IS(BUSY_VALU) | IS(DUAL) | IS(WMMA))) != IS(BUSY_VALU))
			continue;
		const struct insn **first = &waiting[amdgpu_can_be_half(function, insn, 1)];

		if (!*first) {
			*first = insn;
			continue;
		}
		struct missed_pair pair = {.obstacle = find_obstacle(function, *first, insn)};

		for (uint32_t half = 0; half < 2; half++) {
			const struct insn *own = half ? insn : *first;
			struct string mnemonic = amdgpu_instruction(own)->mnemonic;

			pair.places[half] = places[own->anchor];
			pair.mnemonics[half] = string_from(format_text(arena, "%.*s", STRING_ARGS(mnemonic)));
		}
		PUSH(arena, &loop->missed_pairs, pair);
		*first = NULL;
	}
}
