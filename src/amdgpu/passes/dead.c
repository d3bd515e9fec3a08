/* Removes reloads that nothing reads and spills that nothing reloads, with the code that only they needed.
 *
 * Other dead code alone is no reason to touch a function.
 */
#include "amdgpu/passes/passes.h"

struct sweep {
	const struct amdgpu_analysis *analysis;
	struct needs *needs;
	struct splice splice;
	uint32_t spills;
	uint32_t *spare_transfers; /* by episode */
	uint32_t restore;          /* the copy to exec that follows, if nothing that stays mentions exec before it */
	bool has_emptied;          /* something that ran under that exec is gone */
};

static bool mentions_exec(const struct insn *insn)
{
	EACH_REF (ref, insn)
		if (ref->piece - PIECE_EXEC < 2)
			return true;
	return false;
}

/* A whole-wave reload stands between two changes of exec, which go with it. */
static void follow_exec(struct sweep *sweep, uint32_t index)
{
	const struct amdgpu_analysis *analysis = sweep->analysis;
	const struct amdgpu_simple *simple = amdgpu_simple_at(analysis, index);
	bool is_whole = simple && simple->words == analysis->function->wave_size / 32;

	if (is_whole && simple->kind == SIMPLE_SAVE_EXEC && sweep->restore != NONE && sweep->has_emptied &&
	    sweep->needs->now[PIECE_SCC] == BDD_FALSE &&
	    memcmp(analysis->exec[index].before, analysis->exec[sweep->restore].after, sizeof analysis->exec->after) == 0) {
		splice_before(&sweep->splice, index,
		              amdgpu_compose_mask_copy(analysis->function, simple->destination, PIECE_EXEC));
		splice_remove(&sweep->splice, index);
		splice_remove(&sweep->splice, sweep->restore);
	}
	sweep->restore = is_whole && simple->kind == SIMPLE_COPY && simple->destination == PIECE_EXEC ? index : NONE;
	sweep->has_emptied = false;
}

/* A store of an episode needs all its lanes written, so its spills go together or not at all. */
static void spare_transfer(struct sweep *sweep, uint32_t index)
{
	uint32_t number = sweep->analysis->parts[index].episode;
	const struct episode *episode = &sweep->analysis->episodes.items[number];

	if (amdgpu_simple_at(sweep->analysis, index)->kind == SIMPLE_READ_LANE)
		splice_remove(&sweep->splice, index);
	sweep->spills += sweep->splice.removed[index];
	if (++sweep->spare_transfers[number] < episode->transfers.count)
		return;
	for (uint32_t k = 0; k < episode->transfers.count; k++) {
		sweep->spills += !sweep->splice.removed[episode->transfers.items[k]];
		splice_remove(&sweep->splice, episode->transfers.items[k]);
	}
	amdgpu_remove_scaffold(&sweep->splice, episode);
}

static void sweep_insn(struct sweep *sweep, uint32_t index)
{
	const struct amdgpu_analysis *analysis = sweep->analysis;
	const struct insn *insn = amdgpu_insn(analysis, index);

	if (amdgpu_is_scaffold(analysis, index)) {
		sweep->restore = NONE;
	} else if (!needs_can_spare(sweep->needs, index)) {
		if (mentions_exec(insn))
			follow_exec(sweep, index);
	} else if (analysis->parts[index].episode != NONE) {
		spare_transfer(sweep, index);
	} else {
		splice_remove(&sweep->splice, index);
		sweep->has_emptied |= analysis->accesses[index] != NULL;
		sweep->spills += analysis->accesses[index] || amdgpu_is_lane_move(amdgpu_form(insn)->simple);
	}
}

/* Returns the number of spills and reloads that went. */
static uint32_t remove_spare(struct amdgpu_draft *draft, uint32_t options)
{
	const struct amdgpu_analysis *analysis = amdgpu_draft_analysis(draft);
	struct needs *needs = analysis ? amdgpu_find_needs(analysis, NEEDS_SEE_EPISODES | options) : NULL;

	if (!needs)
		return 0;
	struct sweep sweep = {analysis, needs, splice_begin(&analysis->function->fn, analysis->arena),
	                      .spare_transfers = NEW(analysis->arena, uint32_t, analysis->episodes.count)};

	for (uint32_t rank = 0; rank < analysis->cfg.order.count; rank++) {
		const struct block *block = &analysis->cfg.blocks.items[analysis->cfg.order.items[rank]];

		needs_leave(needs, analysis->cfg.order.items[rank]);
		sweep.restore = NONE;
		for (uint32_t index = block->end; index-- > block->first; needs_step_back(needs, index))
			sweep_insn(&sweep, index);
	}
	if (sweep.spills || options & NEEDS_KEEP_SPILLS)
		amdgpu_draft_apply(draft, &sweep.splice, sweep.spills);
	return sweep.spills;
}

void amdgpu_remove_scaffold(struct splice *splice, const struct episode *episode)
{
	for (uint32_t k = 0; k < episode->scaffold.count; k++)
		splice_remove(splice, episode->scaffold.items[k]);
}

void amdgpu_sweep_up(struct amdgpu_draft *draft)
{
	remove_spare(draft, NEEDS_KEEP_SPILLS);
}

uint32_t amdgpu_drop_dead_spills(struct amdgpu_draft *draft)
{
	uint32_t spills = draft->has_spills ? remove_spare(draft, 0) : 0;

	if (spills)
		amdgpu_sweep_up(draft);
	return spills;
}
