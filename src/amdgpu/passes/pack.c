/* Packs a kernel's spill lanes into fewer VGPRs, and keeps the lowest of them.
 *
 * A VGPR takes part only if nothing but lane moves names it. That leaves out those of callable functions, which are
 * saved and restored whole.
 */
#include "amdgpu/passes/passes.h"

static struct indices find_carriers(const struct amdgpu_analysis *analysis, bool *is_carrier)
{
	const struct function *fn = &analysis->function->fn;
	struct indices carriers = {0};
	bool has_other_use[PIECE_COUNT] = {0};

	for (uint32_t index = 0; index < fn->insns.count; index++) {
		const struct insn *insn = &fn->insns.items[index];

		if (amdgpu_exit_of(analysis->function, insn) >= EXIT_RETURN && cfg_reaches(&analysis->cfg, index))
			return carriers;
		EACH_REF (ref, insn)
			if (ref->operand != AMDGPU_IMPLICIT)
				(amdgpu_is_lane_move(amdgpu_form(insn)->simple) ? is_carrier : has_other_use)[ref->piece] = true;
	}
	for (uint32_t piece = 0; piece < PIECE_COUNT; piece++) {
		is_carrier[piece] = is_carrier[piece] && piece >= PIECE_FIRST_FREE_VGPR && !has_other_use[piece] &&
		                    amdgpu_survives_calls(analysis, piece);
		if (is_carrier[piece])
			PUSH(analysis->arena, &carriers, piece);
	}
	return carriers;
}

uint32_t amdgpu_pack_lanes(struct amdgpu_draft *draft)
{
	const struct amdgpu_analysis *analysis = amdgpu_draft_analysis(draft);

	if (!analysis || analysis->function->routine->kind != ROUTINE_KERNEL)
		return 0;
	bool *is_carrier = NEW(analysis->arena, bool, PIECE_COUNT + analysis->slots.count);
	struct indices carriers = find_carriers(analysis, is_carrier);
	const struct needs *needs = carriers.count > 1 ? amdgpu_find_needs(analysis, NEEDS_KEEP_SPILLS) : NULL;

	if (!needs)
		return 0;
	struct homes homes = amdgpu_find_homes(needs, is_carrier);
	uint32_t wave_size = analysis->function->wave_size;
	uint32_t freed = carriers.count - (amdgpu_place_homes(&homes, analysis->arena) + wave_size - 1) / wave_size;

	if (freed)
		amdgpu_move_homes(analysis, &homes, carriers.items);
	amdgpu_draft_apply(draft, NULL, freed);
	return freed;
}
