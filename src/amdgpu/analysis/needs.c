/* Carries needs back through the blocks until they settle. */
#include "amdgpu/analysis/needs.h"

enum {
	MAX_STATE = 1 << 25, /* blocks times holders */
	STEPS_AT_LEAST = 1 << 22,
	STEPS_PER_INSTRUCTION = 1 << 9,
};

/* No lane is active on one of the edges of a branch on exec. */
void needs_leave(struct needs *needs, uint32_t block)
{
	const struct block *from = &needs->analysis->cfg.blocks.items[block];
	struct string branch = amdgpu_form(amdgpu_insn(needs->analysis, from->end - 1))->mnemonic;

	if (!from->succs.count)
		memset(needs->now, 0, needs->holder_count * sizeof(uint32_t));
	for (uint32_t k = 0; k < from->succs.count; k++) {
		const uint32_t *start = needs->starts[from->succs.items[k]];
		bool is_empty = from->succs.count == 2 && string_among(branch, k ? "s_cbranch_execnz" : "s_cbranch_execz");

		if (!k)
			memcpy(needs->now, start, needs->holder_count * sizeof(uint32_t));
		for (uint32_t piece = 0; k && piece < PIECE_V0; piece++)
			needs->now[piece] |= start[piece];
		for (uint32_t at = 0; (k || is_empty) && at < needs->vectors.count; at++) {
			uint32_t holder = needs->vectors.items[at], lanes = start[holder], *now = &needs->now[holder];

			if (is_empty && lanes > BDD_TRUE)
				lanes = bdd_without(&needs->bdds, lanes, needs->exec);
			*now = !k || *now == BDD_FALSE               ? lanes
			       : lanes == *now || lanes == BDD_FALSE ? *now
			                                             : bdd_or(&needs->bdds, *now, lanes);
		}
	}
}

static void find_vectors(struct needs *needs)
{
	const struct amdgpu_analysis *analysis = needs->analysis;

	for (uint32_t k = 0; k < analysis->vectors.count; k++)
		PUSH(analysis->arena, &needs->vectors, analysis->vectors.items[k]);
	for (uint32_t holder = PIECE_COUNT; holder < needs->holder_count; holder++)
		PUSH(analysis->arena, &needs->vectors, holder);
}

/* Always takes the last stale block, so a loop settles before the code ahead of it is looked at. */
static void sweep(struct needs *needs, bool *is_stale, needs_stepper *step)
{
	const struct cfg *cfg = &needs->analysis->cfg;

	for (uint32_t rank = cfg->order.count; rank-- > 0 && needs->bdds.steps_left;) {
		uint32_t b = cfg->order.items[rank];
		const struct block *block = &cfg->blocks.items[b];

		if (!is_stale[b])
			continue;
		is_stale[b] = false;
		arena_spend(needs->bdds.arena, needs->holder_count / 4 + 8 * (uint64_t)(block->end - block->first));
		needs_leave(needs, b);
		for (uint32_t index = block->end; index-- > block->first;)
			step(needs, index);
		if (memcmp(needs->starts[b], needs->now, needs->holder_count * sizeof(uint32_t)) == 0)
			continue;
		memcpy(needs->starts[b], needs->now, needs->holder_count * sizeof(uint32_t));
		for (uint32_t k = 0; k < block->preds.count; k++) {
			uint32_t pred_rank = cfg->blocks.items[block->preds.items[k]].rank;

			is_stale[block->preds.items[k]] = true;
			rank = pred_rank != NONE && pred_rank >= rank ? pred_rank + 1 : rank;
		}
	}
}

static struct needs *solve(const struct amdgpu_analysis *analysis, uint32_t options, uint32_t sets, needs_stepper *step)
{
	struct arena *arena = analysis->arena;
	const struct cfg *cfg = &analysis->cfg;
	struct needs *needs = NEW(arena, struct needs, 1);
	bool *is_stale = NEW(arena, bool, cfg->blocks.count);
	uint64_t steps = STEPS_AT_LEAST + (uint64_t)STEPS_PER_INSTRUCTION * analysis->function->fn.insns.count;

	*needs = (struct needs){analysis, options, bdds_new(arena, steps < NONE ? (uint32_t)steps : NONE),
	                        PIECE_COUNT + analysis->slots.count + sets};
	if ((uint64_t)needs->holder_count * cfg->order.count > MAX_STATE)
		return NULL;
	needs->now = NEW(arena, uint32_t, needs->holder_count);
	needs->is_mask = NEW(arena, bool, needs->holder_count);
	needs->starts = NEW(arena, uint32_t *, cfg->blocks.count);
	for (uint32_t rank = 0; rank < cfg->order.count; rank++) {
		needs->starts[cfg->order.items[rank]] = NEW(arena, uint32_t, needs->holder_count);
		is_stale[cfg->order.items[rank]] = true;
	}
	needs_find_exec(needs);
	find_vectors(needs);
	sweep(needs, is_stale, step);
	if (!needs->bdds.steps_left)
		return NULL;
	/* Going over the blocks again repeats work that has just been done within bounds. */
	needs->bdds.steps_left = NONE;
	return needs;
}

struct needs *amdgpu_find_needs(const struct amdgpu_analysis *analysis, uint32_t options)
{
	if (options == NEEDS_SEE_EPISODES && analysis->needs)
		return analysis->needs;
	return solve(analysis, options, 0, needs_step_back);
}

struct needs *amdgpu_carry_back(const struct amdgpu_analysis *analysis, uint32_t sets, needs_stepper *step)
{
	return solve(analysis, 0, sets, step);
}
