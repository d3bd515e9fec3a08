/* Hoist: what touches an operand between a fence and its wgmma moves above the fence, with all that it needs from
 * there.
 *
 * Stays inside the block and crosses no wait. An instruction that depends on one which cannot move stays where it is.
 */
#include "alloc/motion.h"
#include "flow/splice.h"
#include "ptx/passes/passes.h"

struct hoister {
	const struct function *fn;
	struct footprint footprint;
	bool *is_late, *moves; /* by instruction */
	struct splice splice;
};

static void hoist_window(struct hoister *hoister, uint32_t fence, uint32_t end)
{
	const struct insn *insns = hoister->fn->insns.items;

	footprint_clear(&hoister->footprint);
	for (uint32_t i = fence + 1; i < end; i++) {
		hoister->moves[i] = insns[i].flags & INSN_MOVABLE && !footprint_conflicts(&hoister->footprint, &insns[i]);
		if (!hoister->moves[i])
			footprint_add(&hoister->footprint, &insns[i]);
	}
	footprint_clear(&hoister->footprint);
	for (uint32_t i = end - 1; i > fence; i--) {
		hoister->moves[i] &= hoister->is_late[i] || footprint_conflicts(&hoister->footprint, &insns[i]);
		if (hoister->moves[i])
			footprint_add(&hoister->footprint, &insns[i]);
	}
	for (uint32_t i = fence + 1; i < end; i++)
		if (hoister->moves[i])
			splice_move_before(&hoister->splice, fence, i);
}

uint32_t ptx_pass_hoist(const struct pass_input *input)
{
	const struct analysis *analysis = input->analysis;
	uint32_t count = input->fn->insns.count, *window_end = NEW(input->scratch, uint32_t, count);
	struct hoister hoister = {input->fn, footprint_new(input->fn, input->scratch), NEW(input->scratch, bool, count),
	                          NEW(input->scratch, bool, count), splice_begin(input->fn, input->scratch)};

	for (uint32_t h = 0; h < analysis->hazards.count; h++) {
		const struct hazard *hazard = &analysis->hazards.items[h];
		const struct flight *flight = &analysis->flights.items[hazard->flight];

		if (hazard->kind == HAZARD_AFTER_FENCE && flight->fence != NONE) {
			hoister.is_late[hazard->insn] = true;
			window_end[flight->fence] = flight->mma;
		}
	}
	for (uint32_t fence = 0; fence < count; fence++)
		if (window_end[fence])
			hoist_window(&hoister, fence, window_end[fence]);
	splice_apply(&hoister.splice);
	return hoister.splice.insertions.count;
}
