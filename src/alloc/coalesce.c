/* There is no interference graph. Two groups of webs conflict if one is written where the other is live or held, other
 * than by a copy within the two, and that is asked only of groups that a copy links. A refusal can lapse when a third
 * web joins one of them, so the copies are tried again until nothing merges.
 */
#include "alloc/coalesce.h"

#include "alloc/claims.h"
#include "base/partition.h"
#include "flow/splice.h"

struct coalescer {
	struct function *fn;
	const struct coalescing *request;
	const struct web *webs;
	struct claims *claims; /* by group */
	struct claim_index index;
	uint32_t at_hand[2]; /* the groups that may be merged */
	uint32_t *parent;    /* the groups */
	uint32_t *next;      /* each group's webs, as a ring */
};

static uint32_t group_at(const struct coalescer *coalescer, uint32_t copy, uint32_t operand)
{
	uint32_t web =
		coalescer->request->webs->of_ref[copy][insn_first_operand(&coalescer->fn->insns.items[copy]) + operand];

	return web == NONE ? NONE : partition_root(coalescer->parent, web);
}

static bool is_copy_within(const void *context, uint32_t insn)
{
	const struct coalescer *coalescer = context;

	if (!insn_is_simple_copy(&coalescer->fn->insns.items[insn]))
		return false;
	uint32_t to = group_at(coalescer, insn, 0), from = group_at(coalescer, insn, 1);
	uint32_t a = coalescer->at_hand[0], b = coalescer->at_hand[1];

	return (to == a || to == b) && (from == a || from == b);
}

static void list_claims(struct coalescer *coalescer, struct arena *scratch)
{
	const struct coalescing *request = coalescer->request;

	for (uint32_t id = 0; id < request->webs->list.count; id++) {
		const struct web *web = &coalescer->webs[id];
		struct claims *claims = &coalescer->claims[id];

		claims->owner = id;
		for (uint32_t k = 0; k < web->mentions.count; k++) {
			struct mention mention = web->mentions.items[k];

			PUSH(scratch, claims, (struct claim){mention.insn, mention.insn + 1, mention.ref});
		}
		for (uint32_t k = 0; k < web->segments.count; k++)
			PUSH(scratch, claims, (struct claim){web->segments.items[k].first, web->segments.items[k].end});
	}
	for (uint32_t k = 0; k < request->holds->count; k++) {
		struct hold hold = request->holds->items[k];

		PUSH(scratch, &coalescer->claims[hold.web],
		     (struct claim){hold.first, hold.end, NULL, hold.chain, hold.bars_reads});
	}
}

static bool try_merge(struct coalescer *coalescer, uint32_t copy)
{
	uint32_t a = coalescer->at_hand[0] = group_at(coalescer, copy, 0);
	uint32_t b = coalescer->at_hand[1] = group_at(coalescer, copy, 1);
	struct claims *claims = coalescer->claims;

	if (a == b || claims_conflict(&coalescer->index, &claims[a], &claims[b]))
		return false;
	uint32_t after_a = coalescer->next[a];

	coalescer->next[a] = coalescer->next[b];
	coalescer->next[b] = after_a;
	partition_unite(coalescer->parent, a, b);
	claims[partition_root(coalescer->parent, a)] = claims_unite(coalescer->index.arena, claims[a], claims[b]);
	return true;
}

/* A piece can name a group only if no other group uses it. Among equals, the one with most mentions edits least. */
static uint32_t choose_name(const struct coalescer *coalescer, uint32_t group, const bool *shared)
{
	const struct coalescing *request = coalescer->request;
	uint32_t best = NONE, web = group;
	uint64_t best_score = 0;

	do {
		uint32_t piece = coalescer->webs[web].piece;
		uint64_t score = shared[piece] ? 0 : (uint64_t)request->name_merit(request->context, piece) << 32;

		if (score && score + coalescer->webs[web].mentions.count > best_score) {
			best = piece;
			best_score = score + coalescer->webs[web].mentions.count;
		}
		web = coalescer->next[web];
	} while (web != group);
	return best;
}

static void rename_groups(const struct coalescer *coalescer, struct arena *scratch)
{
	struct function *fn = coalescer->fn;
	uint32_t web_count = coalescer->request->webs->list.count;
	uint32_t *user = indices_none(scratch, fn->pieces.count), *name = indices_none(scratch, web_count);
	bool *shared = NEW(scratch, bool, fn->pieces.count);

	for (uint32_t web = 0; web < web_count; web++) {
		uint32_t piece = coalescer->webs[web].piece, group = partition_root(coalescer->parent, web);

		shared[piece] |= user[piece] != NONE && user[piece] != group;
		user[piece] = group;
	}
	for (uint32_t web = 0; web < web_count; web++) {
		uint32_t group = partition_root(coalescer->parent, web);

		if (coalescer->next[web] == web)
			continue;
		if (name[group] == NONE)
			name[group] = choose_name(coalescer, group, shared);
		if (name[group] == NONE)
			name[group] = function_add_piece(fn, fn->pieces.items[coalescer->webs[web].piece].bits);
		web_rename(&coalescer->webs[web], name[group]);
	}
}

uint32_t coalesce_copies(struct function *fn, const struct coalescing *request, struct arena *scratch)
{
	uint32_t web_count = request->webs->list.count;
	struct coalescer coalescer = {
		.fn = fn,
		.request = request,
		.webs = request->webs->list.items,
		.claims = NEW(scratch, struct claims, web_count),
		.index = {scratch, .is_excused = is_copy_within, .context = &coalescer},
		.parent = indices_none(scratch, web_count),
		.next = NEW(scratch, uint32_t, web_count),
	};
	struct splice splice = splice_begin(fn, scratch);

	for (uint32_t web = 0; web < web_count; web++)
		coalescer.next[web] = web;
	list_claims(&coalescer, scratch);
	for (bool merged = true; merged;) {
		merged = false;
		arena_spend(scratch, request->copies.count);
		for (uint32_t k = 0; k < request->copies.count; k++)
			merged |= try_merge(&coalescer, request->copies.items[k]);
	}
	rename_groups(&coalescer, scratch);
	for (uint32_t k = 0; k < request->copies.count; k++) {
		uint32_t copy = request->copies.items[k];

		if (group_at(&coalescer, copy, 0) == group_at(&coalescer, copy, 1))
			splice_remove(&splice, copy);
	}
	splice_apply(&splice);
	return splice.changes;
}

/* Marks from the real uses backwards, so that a dead cycle of copies round a loop goes too. */
uint32_t remove_dead_copies(struct function *fn, const struct webs *webs, struct arena *scratch)
{
	bool *needed = NEW(scratch, bool, webs->list.count), *removable = NEW(scratch, bool, fn->insns.count);
	struct splice splice = splice_begin(fn, scratch);
	struct indices stack = {0};

	for (uint32_t i = 0; i < fn->insns.count; i++) {
		const struct insn *insn = &fn->insns.items[i];

		removable[i] = insn_is_simple_copy(insn) && webs->of_ref[i][insn_first_operand(insn)] != NONE;
		for (uint32_t k = 0; !removable[i] && k < insn->ref_count; k++)
			if (webs->of_ref[i][k] != NONE && ref_uses(&insn->refs[k]))
				PUSH(scratch, &stack, webs->of_ref[i][k]);
	}
	while (stack.count) {
		uint32_t web = indices_pop(&stack);

		if (web == NONE || needed[web])
			continue;
		needed[web] = true;
		for (uint32_t k = 0; k < webs->list.items[web].mentions.count; k++) {
			struct mention mention = webs->list.items[web].mentions.items[k];

			if (removable[mention.insn] && ref_writes(mention.ref))
				PUSH(scratch, &stack, web_of(webs, fn, mention.insn, mention.ref + 1));
		}
	}
	for (uint32_t i = 0; i < fn->insns.count; i++)
		if (removable[i] && !needed[webs->of_ref[i][insn_first_operand(&fn->insns.items[i])]])
			splice_remove(&splice, i);
	splice_apply(&splice);
	return splice.changes;
}
