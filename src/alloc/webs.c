/* One walk over the text cuts each piece into stretches, from a block's start or a definition to the last use in that
 * block. Stretches that meet across an edge are then united into webs.
 */
#include "alloc/webs.h"

#include "base/partition.h"
#include "flow/liveness.h"

struct stretch {
	uint32_t piece;
	struct segment segment;
};

struct builder {
	const struct function *fn;
	const struct cfg *cfg;
	const bool *tracked;
	struct arena *arena;
	const struct indices *live_in;
	ARRAY(struct stretch) stretches;
	struct indices meetings;  /* pairs of stretches */
	uint32_t *first_incoming; /* by block: the stretch of its first live piece */
	uint32_t *current;        /* by piece */
	struct webs webs;
};

static uint32_t add_stretch(struct builder *builder, uint32_t piece, uint32_t first, uint32_t end)
{
	PUSH(builder->arena, &builder->stretches, (struct stretch){piece, {first, end}});
	return builder->stretches.count - 1;
}

static void extend(struct builder *builder, uint32_t stretch, uint32_t end)
{
	struct segment *segment = &builder->stretches.items[stretch].segment;

	segment->end = end > segment->end ? end : segment->end;
}

static void visit_insn(struct builder *builder, uint32_t index)
{
	const struct insn *insn = &builder->fn->insns.items[index];
	uint32_t *stretch_of = builder->webs.of_ref[index] = indices_none(builder->arena, insn->ref_count);

	for (uint32_t k = 0; k < insn->ref_count; k++) {
		const struct ref *ref = &insn->refs[k];

		if (builder->tracked[ref->piece] && ref_uses(ref)) {
			stretch_of[k] = builder->current[ref->piece];
			extend(builder, stretch_of[k], index + ref_writes(ref));
		}
	}
	for (uint32_t k = 0; k < insn->ref_count; k++) {
		uint32_t piece = insn->refs[k].piece;

		if (builder->tracked[piece] && !ref_uses(&insn->refs[k]))
			stretch_of[k] = builder->current[piece] = add_stretch(builder, piece, index, index + 1);
	}
}

static void visit_block(struct builder *builder, uint32_t b)
{
	const struct block *block = &builder->cfg->blocks.items[b];

	for (uint32_t k = 0; k < builder->live_in[b].count; k++)
		builder->current[builder->live_in[b].items[k]] = builder->first_incoming[b] + k;
	for (uint32_t i = block->first; i < block->end; i++)
		visit_insn(builder, i);
	for (uint32_t s = 0; s < block->succs.count; s++) {
		uint32_t succ = block->succs.items[s];

		for (uint32_t k = 0; k < builder->live_in[succ].count; k++) {
			uint32_t outgoing = builder->current[builder->live_in[succ].items[k]];

			extend(builder, outgoing, block->end);
			PUSH(builder->arena, &builder->meetings, outgoing);
			PUSH(builder->arena, &builder->meetings, builder->first_incoming[succ] + k);
		}
	}
}

/* Returns the web of each stretch. */
static uint32_t *unite_stretches(struct builder *builder)
{
	uint32_t *parent = indices_none(builder->arena, builder->stretches.count);
	uint32_t *web = NEW(builder->arena, uint32_t, builder->stretches.count);

	for (uint32_t k = 0; k < builder->meetings.count; k += 2)
		partition_unite(parent, builder->meetings.items[k], builder->meetings.items[k + 1]);
	for (uint32_t s = 0; s < builder->stretches.count; s++) {
		uint32_t root = partition_root(parent, s);

		web[s] = root == s ? builder->webs.list.count : web[root];
		if (root == s)
			PUSH(builder->arena, &builder->webs.list, (struct web){.piece = builder->stretches.items[s].piece});
	}
	return web;
}

/* Segments arrive in the order of their starts. */
static void add_segment(struct arena *arena, struct web *web, struct segment segment)
{
	struct segment *last = web->segments.count ? &web->segments.items[web->segments.count - 1] : NULL;

	if (last && last->end >= segment.first)
		last->end = segment.end > last->end ? segment.end : last->end;
	else if (segment.first < segment.end)
		PUSH(arena, &web->segments, segment);
}

static void fill_webs(struct builder *builder, const uint32_t *web_of_stretch, uint32_t b)
{
	const struct block *block = &builder->cfg->blocks.items[b];
	struct web *webs = builder->webs.list.items;

	for (uint32_t s = builder->first_incoming[b]; s < builder->first_incoming[b] + builder->live_in[b].count; s++)
		add_segment(builder->arena, &webs[web_of_stretch[s]], builder->stretches.items[s].segment);
	for (uint32_t i = block->first; i < block->end; i++) {
		const struct insn *insn = &builder->fn->insns.items[i];

		for (uint32_t k = 0; k < insn->ref_count; k++) {
			uint32_t stretch = builder->webs.of_ref[i][k];

			if (stretch == NONE)
				continue;
			struct web *web = &webs[web_of_stretch[stretch]];

			builder->webs.of_ref[i][k] = web_of_stretch[stretch];
			PUSH(builder->arena, &web->mentions, (struct mention){&insn->refs[k], i});
			if (!ref_uses(&insn->refs[k]))
				add_segment(builder->arena, web, builder->stretches.items[stretch].segment);
		}
	}
}

struct webs webs_build(const struct function *fn, const struct cfg *cfg, const bool *tracked, struct arena *arena)
{
	struct builder builder = {
		.fn = fn,
		.cfg = cfg,
		.tracked = tracked,
		.arena = arena,
		.live_in = liveness_compute(fn, cfg, tracked, arena),
		.first_incoming = NEW(arena, uint32_t, cfg->blocks.count),
		.current = NEW(arena, uint32_t, fn->pieces.count),
		.webs.of_ref = NEW(arena, uint32_t *, fn->insns.count),
	};

	for (uint32_t b = 0; b < cfg->blocks.count; b++) {
		builder.first_incoming[b] = builder.stretches.count;
		for (uint32_t k = 0; k < builder.live_in[b].count; k++)
			add_stretch(&builder, builder.live_in[b].items[k], cfg->blocks.items[b].first, cfg->blocks.items[b].first);
	}
	for (uint32_t b = 0; b < cfg->blocks.count; b++)
		visit_block(&builder, b);
	const uint32_t *web_of_stretch = unite_stretches(&builder);

	for (uint32_t b = 0; b < cfg->blocks.count; b++)
		fill_webs(&builder, web_of_stretch, b);
	return builder.webs;
}

bool web_live_after(const struct web *web, uint32_t insn)
{
	uint32_t low = 0, high = web->segments.count;

	while (low < high) {
		uint32_t middle = low + (high - low) / 2;

		if (web->segments.items[middle].end <= insn)
			low = middle + 1;
		else
			high = middle;
	}
	return low < web->segments.count && web->segments.items[low].first <= insn;
}

void web_rename(const struct web *web, uint32_t piece)
{
	for (uint32_t k = 0; k < web->mentions.count; k++)
		web->mentions.items[k].ref->piece = piece;
}

void follow_copies(const struct function *fn, bool *pieces, struct arena *arena)
{
	uint32_t *parent = indices_none(arena, fn->pieces.count);

	for (uint32_t i = 0; i < fn->insns.count; i++) {
		const struct insn *insn = &fn->insns.items[i];
		uint32_t linked = NONE;

		for (uint32_t k = insn_first_operand(insn); insn->flags & INSN_COPY && k < insn->ref_count; k++) {
			if (fn->pieces.items[insn->refs[k].piece].pinned)
				continue;
			if (linked != NONE)
				partition_unite(parent, linked, insn->refs[k].piece);
			linked = insn->refs[k].piece;
		}
	}
	for (uint32_t piece = 0; piece < fn->pieces.count; piece++)
		pieces[partition_root(parent, piece)] |= pieces[piece];
	for (uint32_t piece = 0; piece < fn->pieces.count; piece++)
		pieces[piece] = pieces[partition_root(parent, piece)] && !fn->pieces.items[piece].pinned;
}
