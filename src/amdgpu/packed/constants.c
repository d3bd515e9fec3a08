/* The constants that registers hold. Glue takes its masks and selectors from there if it can have no literal. */
#include "amdgpu/packed/survey.h"

void survey_step_constants(struct constants *constants, const struct insn *insn)
{
	const struct amdgpu_simple *simple = amdgpu_form(insn)->simple;

	EACH_REF (ref, insn) {
		if (!ref_writes(ref))
			continue;
		if (ref->piece < SGPR_COUNT)
			constants->of[ref->piece] = NONE;
		else if (is_vgpr(ref->piece))
			constants->moves[ref->piece - PIECE_V0] = NULL;
		else if (ref->piece - PIECE_EXEC < 2)
			memset((void *)constants->moves, 0, sizeof constants->moves);
	}
	if (simple && simple->kind == SIMPLE_COPY && simple->words == 1 && is_vgpr(simple->destination) &&
	    simple->sources[0][0].piece == NONE)
		constants->moves[simple->destination - PIECE_V0] = insn;
	for (uint32_t k = 0; simple && simple->kind == SIMPLE_COPY && k < simple->words; k++)
		if (simple->destination + k < SGPR_COUNT && simple->sources[0][k].piece == NONE)
			constants->of[simple->destination + k] = simple->sources[0][k].constant;
}

struct constants survey_constants_at(const struct half_survey *survey, uint32_t block, uint32_t index)
{
	struct constants constants = survey->constants[block];

	for (uint32_t at = survey->analysis->cfg.blocks.items[block].first; at < index; at++)
		survey_step_constants(&constants, amdgpu_insn(survey->analysis, at));
	return constants;
}

static bool meet_constants(struct constants *known, const struct constants *brought)
{
	bool changes = false;

	for (uint32_t piece = 0; piece < SGPR_COUNT; piece++)
		if (known->of[piece] != NONE && known->of[piece] != brought->of[piece]) {
			known->of[piece] = NONE;
			changes = true;
		}
	for (uint32_t vgpr = 0; vgpr < VGPR_COUNT; vgpr++)
		if (known->moves[vgpr] && known->moves[vgpr] != brought->moves[vgpr]) {
			known->moves[vgpr] = NULL;
			changes = true;
		}
	return changes;
}

void survey_find_constants(struct half_survey *survey)
{
	const struct cfg *cfg = &survey->analysis->cfg;
	bool *is_reached = NEW(survey->analysis->arena, bool, cfg->blocks.count);

	survey->constants = arena_reserve(survey->analysis->arena, cfg->blocks.count, sizeof(struct constants));
	*survey->constants = (struct constants){0};
	memset(survey->constants->of, 0xff, sizeof survey->constants->of);
	for (bool again = true; again;) {
		again = false;
		arena_spend(survey->analysis->arena, 16 * (uint64_t)survey->analysis->function->fn.insns.count);
		for (uint32_t rank = 0; rank < cfg->order.count; rank++) {
			const struct block *block = &cfg->blocks.items[cfg->order.items[rank]];
			struct constants out = survey_constants_at(survey, cfg->order.items[rank], block->end);

			for (uint32_t k = 0; k < block->succs.count; k++) {
				uint32_t next = block->succs.items[k];

				if (!is_reached[next])
					survey->constants[next] = out;
				is_reached[next] = true;
				again |= meet_constants(&survey->constants[next], &out) && cfg->blocks.items[next].rank <= rank;
			}
		}
	}
}
