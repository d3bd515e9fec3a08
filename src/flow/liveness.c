#include "flow/liveness.h"

/* The blocks whose first mention of a piece uses it, and those in which it overwrites it. */
struct first_mentions {
	struct indices uses, kills;
	uint32_t last_block; /* plus one */
};

static void note_mentions(struct first_mentions *mentions, const struct insn *insn, uint32_t block, const bool *tracked,
                          struct arena *arena)
{
	/* Uses first: an instruction reads before it writes. */
	for (int uses = 1; uses >= 0; uses--) {
		EACH_REF (ref, insn) {
			struct first_mentions *piece = &mentions[ref->piece];

			if (!tracked[ref->piece] || ref_uses(ref) != uses || piece->last_block == block + 1)
				continue;
			piece->last_block = block + 1;
			PUSH(arena, uses ? &piece->uses : &piece->kills, block);
		}
	}
}

struct indices *liveness_compute(const struct function *fn, const struct cfg *cfg, const bool *tracked,
                                 struct arena *arena)
{
	struct first_mentions *mentions = NEW(arena, struct first_mentions, fn->pieces.count);
	struct indices *live_in = NEW(arena, struct indices, cfg->blocks.count);
	uint32_t *settled_for = indices_none(arena, cfg->blocks.count);

	for (uint32_t i = 0; i < fn->insns.count; i++)
		note_mentions(mentions, &fn->insns.items[i], cfg->block_of[i], tracked, arena);
	for (uint32_t piece = 0; piece < fn->pieces.count; piece++) {
		struct indices *stack = &mentions[piece].uses;

		for (uint32_t k = 0; k < mentions[piece].kills.count; k++)
			settled_for[mentions[piece].kills.items[k]] = piece;
		while (stack->count) {
			uint32_t b = indices_pop(stack);

			if (settled_for[b] == piece)
				continue;
			settled_for[b] = piece;
			PUSH(arena, &live_in[b], piece);
			for (uint32_t k = 0; k < cfg->blocks.items[b].preds.count; k++)
				PUSH(arena, stack, cfg->blocks.items[b].preds.items[k]);
		}
	}
	return live_in;
}

uint32_t liveness_find(const struct indices *live_in, uint32_t piece)
{
	uint32_t low = 0, high = live_in->count;

	while (low < high) {
		uint32_t middle = low + (high - low) / 2;

		if (live_in->items[middle] < piece)
			low = middle + 1;
		else
			high = middle;
	}
	return low < live_in->count && live_in->items[low] == piece ? low : NONE;
}
