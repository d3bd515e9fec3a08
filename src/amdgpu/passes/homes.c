/* Gives spilled words their lanes by a linear scan, over the stretch of text in which each can be needed. */
#include "amdgpu/passes/passes.h"

#include <stdlib.h>

static void extend(struct home *home, uint32_t index)
{
	home->first = index < home->first ? index : home->first;
	home->last = index > home->last ? index : home->last;
}

static void extend_over_edges(struct homes *homes, const struct needs *needs)
{
	const struct cfg *cfg = &needs->analysis->cfg;

	for (uint32_t rank = 0; rank < cfg->order.count; rank++) {
		const struct block *block = &cfg->blocks.items[cfg->order.items[rank]];

		for (struct home *home = homes->items; home < homes->items + homes->count; home++) {
			if (!needs_lane(needs, needs->starts[cfg->order.items[rank]][home->holder], home->lane))
				continue;
			extend(home, block->first);
			for (uint32_t k = 0; k < block->preds.count; k++)
				extend(home, cfg->blocks.items[block->preds.items[k]].end - 1);
		}
	}
}

struct homes amdgpu_find_homes(const struct needs *needs, const bool *is_chosen)
{
	const struct amdgpu_analysis *analysis = needs->analysis;
	struct homes homes = {.of_insn = indices_none(analysis->arena, analysis->function->fn.insns.count)};
	struct map found = {0};

	for (uint32_t index = 0; index < analysis->function->fn.insns.count; index++) {
		const struct amdgpu_simple *simple = amdgpu_simple_at(analysis, index);
		uint32_t holder =
			amdgpu_is_lane_move(simple) ? amdgpu_holder(analysis, index, needs->options & NEEDS_SEE_EPISODES) : NONE;

		if (holder == NONE || !is_chosen[holder])
			continue;
		uint32_t *home = map_slot(analysis->arena, &found, map_key(holder, simple->lane));

		if (*home == NONE) {
			*home = homes.count;
			PUSH(analysis->arena, &homes, (struct home){holder, simple->lane, index, index});
		}
		homes.of_insn[index] = *home;
		extend(&homes.items[*home], index);
	}
	extend_over_edges(&homes, needs);
	return homes;
}

static int compare_keys(const void *left, const void *right)
{
	uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;

	return (a > b) - (a < b);
}

uint32_t amdgpu_place_homes(struct homes *homes, struct arena *arena)
{
	uint64_t *by_start = NEW(arena, uint64_t, homes->count);
	struct indices busy_until = {0};

	for (uint32_t k = 0; k < homes->count; k++)
		by_start[k] = map_key(homes->items[k].first, k);
	qsort(by_start, homes->count, sizeof *by_start, compare_keys);
	for (uint32_t k = 0; k < homes->count; k++) {
		struct home *home = &homes->items[(uint32_t)by_start[k]];

		home->place = 0;
		while (home->place < busy_until.count && busy_until.items[home->place] >= home->first)
			home->place++;
		if (home->place == busy_until.count)
			PUSH(arena, &busy_until, 0);
		busy_until.items[home->place] = home->last;
	}
	return busy_until.count;
}

void amdgpu_move_lane(const struct amdgpu_function *function, struct insn *insn, uint32_t carrier, uint32_t lane)
{
	const struct amdgpu_form *form = amdgpu_form(insn);
	struct string operands[2] = {form->arguments[0].text, form->arguments[1].text};

	operands[form->simple->kind == SIMPLE_READ_LANE] = amdgpu_register_name(function->fn.arena, carrier, 1);
	amdgpu_rewrite(function, insn, "%.*s %.*s, %.*s, %u", STRING_ARGS(form->mnemonic), STRING_ARGS(operands[0]),
	               STRING_ARGS(operands[1]), lane);
}

void amdgpu_move_homes(const struct amdgpu_analysis *analysis, const struct homes *homes, const uint32_t *carriers)
{
	const struct amdgpu_function *function = analysis->function;

	for (uint32_t index = 0; index < function->fn.insns.count; index++) {
		uint32_t place = homes->of_insn[index] == NONE ? NONE : homes->items[homes->of_insn[index]].place;

		if (place != NONE)
			amdgpu_move_lane(function, amdgpu_insn(analysis, index), carriers[place / function->wave_size],
			                 place % function->wave_size);
	}
}

bool amdgpu_survives_calls(const struct amdgpu_analysis *analysis, uint32_t piece)
{
	for (uint32_t k = 0; k < analysis->calls.count; k++) {
		const struct amdgpu_callee *callee =
			amdgpu_callee_of(analysis->function, amdgpu_insn(analysis, analysis->calls.items[k]));

		if (amdgpu_call_access(analysis->function, callee, piece))
			return false;
	}
	return true;
}
