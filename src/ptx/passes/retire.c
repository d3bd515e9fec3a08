/* Retire: a racing wgmma that is still in flight when its turn comes again gets a wait first.
 *
 * Such a wgmma, say the only one of a loop that ends in `wait_group 1`, leaves no moment at which its A registers may
 * be written. The wait stands as late, and is as weak, as can be: all that prepares the operands still overlaps the
 * wgmma.
 */
#include "ptx/compose.h"
#include "ptx/passes/passes.h"

uint32_t ptx_pass_retire(const struct pass_input *input)
{
	struct analysis *analysis = input->analysis;
	uint32_t *pending_before = indices_none(input->scratch, input->fn->insns.count);
	struct splice splice = splice_begin(input->fn, input->scratch);

	for (uint32_t flight = 0; flight < analysis->flights.count; flight++) {
		if (!ptx_flight_races(analysis, flight))
			continue;
		uint32_t point = ptx_refill_point(analysis, flight);
		const struct stage *stage = ptx_stage_at(&analysis->flights.items[flight], point);

		if (stage && stage->age && stage->age - 1 < pending_before[point] &&
		    !ptx_divergence(analysis)->in_block[analysis->cfg.block_of[point]])
			pending_before[point] = stage->age - 1;
	}
	for (uint32_t i = 0; i < input->fn->insns.count; i++)
		if (pending_before[i] != NONE)
			splice_before(&splice, i, ptx_make_wait(input->original, pending_before[i]));
	splice_apply(&splice);
	return splice.changes;
}
