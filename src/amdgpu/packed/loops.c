#include "amdgpu/packed/loops.h"

#include "flow/dominators.h"

struct search {
	const struct half_survey *survey;
	const struct cfg *cfg;
	struct dominators tree;
	uint32_t *head_of; /* by block: the head from which it was last reached */
};

static const struct insn *last_of(const struct search *search, uint32_t block)
{
	return amdgpu_insn(search->survey->analysis, search->cfg->blocks.items[block].end - 1);
}

/* False if it heads no loop, or one with another inside. Inner heads come later, and are looked at first. */
static bool find_body(const struct search *search, uint32_t head, struct indices *blocks)
{
	struct arena *arena = search->survey->analysis->arena;
	bool is_loop = false;

	PUSH(arena, blocks, head);
	for (uint32_t next = 0; next < blocks->count; next++) {
		const struct block *block = &search->cfg->blocks.items[blocks->items[next]];

		for (uint32_t k = 0; k < block->preds.count; k++) {
			uint32_t pred = block->preds.items[k];
			bool goes_back = search->cfg->blocks.items[pred].rank >= block->rank;

			if (next ? goes_back : goes_back && !dominates(&search->tree, head, pred))
				return false;
			is_loop |= goes_back;
			if ((next || goes_back) && pred != head && search->head_of[pred] != head) {
				search->head_of[pred] = head;
				PUSH(arena, blocks, pred);
			}
		}
	}
	search->head_of[head] = head;
	return is_loop;
}

static bool find_entry(const struct search *search, struct half_loop *loop)
{
	uint32_t head = loop->blocks.items[0], entries = 0, from = 0;
	const struct indices *preds = &search->cfg->blocks.items[head].preds;

	for (uint32_t k = 0; k < preds->count; k++)
		if (search->head_of[preds->items[k]] != head) {
			from = preds->items[k];
			entries++;
		}
	const struct block *block = &search->cfg->blocks.items[from];
	bool jumps = last_of(search, from)->control == CONTROL_JUMP;

	loop->entry = (struct stretch){from, block->end - jumps, block->end - jumps, &search->survey->live_in[head]};
	return entries == 1 && block->succs.count == 1 &&
	       (!jumps || (amdgpu_role(last_of(search, from)) == AMDGPU_BRANCH && loop->entry.first > block->first));
}

static bool find_exits(const struct search *search, struct half_loop *loop)
{
	for (uint32_t k = 0; k < loop->blocks.count; k++) {
		const struct indices *succs = &search->cfg->blocks.items[loop->blocks.items[k]].succs;

		for (uint32_t next = 0; next < succs->count; next++) {
			uint32_t to = succs->items[next];
			const struct block *block = &search->cfg->blocks.items[to];

			if (search->head_of[to] == loop->blocks.items[0])
				continue;
			if (block->preds.count != 1)
				return false;
			loop->is_simple = !k && !loop->exits.count;
			PUSH(search->survey->analysis->arena, &loop->exits,
			     (struct stretch){to, block->first + 1, block->first + 1, &search->survey->live_in[to]});
		}
	}
	return true;
}

static bool keeps_exec(const struct search *search, const struct half_loop *loop)
{
	for (uint32_t k = 0; k < loop->blocks.count; k++) {
		const struct block *block = &search->cfg->blocks.items[loop->blocks.items[k]];

		for (uint32_t index = block->first; index < block->end; index++) {
			const struct insn *insn = amdgpu_insn(search->survey->analysis, index);

			if (insn->control == CONTROL_NEXT && survey_ends_stretch(insn))
				return false;
		}
	}
	return true;
}

struct half_loops survey_loops(const struct half_survey *survey)
{
	const struct cfg *cfg = &survey->analysis->cfg;
	struct arena *arena = survey->analysis->arena;
	struct search search = {survey, cfg, dominators_build(cfg, arena), indices_none(arena, cfg->blocks.count)};
	struct half_loops loops = {.of_block = indices_none(arena, cfg->blocks.count)};

	for (uint32_t rank = cfg->order.count; rank-- > 1;) {
		struct half_loop loop = {0};

		if (cfg->blocks.items[cfg->order.items[rank]].preds.count < 2 ||
		    !find_body(&search, cfg->order.items[rank], &loop.blocks) || !find_entry(&search, &loop) ||
		    !find_exits(&search, &loop) || !keeps_exec(&search, &loop))
			continue;
		for (uint32_t k = 0; k < loop.blocks.count; k++)
			loops.of_block[loop.blocks.items[k]] = loops.count;
		PUSH(arena, &loops, loop);
	}
	return loops;
}

bool region_may_pair(struct region *region, uint32_t block)
{
	const struct half_survey *survey = region->survey;
	const struct block *own = &survey->analysis->cfg.blocks.items[block];

	if (!region->is_wide || !survey->has_matrices)
		return true;
	bool is_among = survey->weights[block] > 1;

	for (uint32_t index = own->first; index < own->end && !is_among; index++)
		is_among = amdgpu_role(amdgpu_insn(survey->analysis, index)) == AMDGPU_MATRIX;
	if (is_among)
		region->remark = "packed f32 is slower than scalar code among MFMAs";
	return !is_among;
}
