/* Rename: where an operand's name is reused for another value while the wgmma is in flight, that value gets a register
 * of its own. Compilers never reuse names; people and code generators do.
 */
#include "alloc/webs.h"
#include "ptx/passes/passes.h"

static bool is_overwrite(const struct pass_input *input, const struct hazard *hazard)
{
	return (hazard->kind == HAZARD_WRITE || hazard->kind == HAZARD_A_WRITE) &&
	       !input->fn->pieces.items[hazard->piece].pinned;
}

/* A web's definitions share their uses, so a piece that is written once has no second web worth a name. */
static bool *find_reused_pieces(const struct pass_input *input)
{
	const struct analysis *analysis = input->analysis;
	uint32_t *writes = NEW(input->scratch, uint32_t, input->fn->pieces.count);
	bool *reused = NULL;

	for (uint32_t i = 0; i < input->fn->insns.count; i++)
		EACH_REF (ref, analysis_insn(analysis, i))
			writes[ref->piece] += ref_writes(ref);
	for (uint32_t h = 0; h < analysis->hazards.count; h++) {
		const struct hazard *hazard = &analysis->hazards.items[h];

		if (!is_overwrite(input, hazard) || writes[hazard->piece] < 2)
			continue;
		if (!reused)
			reused = NEW(input->scratch, bool, input->fn->pieces.count);
		reused[hazard->piece] = true;
	}
	return reused;
}

uint32_t ptx_pass_rename(const struct pass_input *input)
{
	const struct analysis *analysis = input->analysis;
	const bool *reused = find_reused_pieces(input);
	uint32_t renamed = 0;

	if (!reused)
		return 0;
	struct webs webs = webs_build(input->fn, &analysis->cfg, reused, input->scratch);

	for (const struct hazard *hazard = analysis->hazards.items;
	     hazard < analysis->hazards.items + analysis->hazards.count; hazard++) {
		if (!is_overwrite(input, hazard) || !reused[hazard->piece])
			continue;
		uint32_t own = webs.of_ref[analysis->flights.items[hazard->flight].mma][hazard->position];

		EACH_REF (ref, analysis_insn(analysis, hazard->insn)) {
			uint32_t web = web_of(&webs, input->fn, hazard->insn, ref);

			if (ref_writes(ref) && web != own &&
			    ref->piece == analysis_mma(analysis, hazard->flight)->refs[hazard->position].piece) {
				web_rename(&webs.list.items[web],
				           function_add_piece(input->fn, input->fn->pieces.items[ref->piece].bits));
				renamed++;
			}
		}
	}
	return renamed;
}
