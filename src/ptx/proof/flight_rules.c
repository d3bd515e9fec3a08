/* The in-flight rules of wgmma. Most inputs break some, so AFTER must only break none that BEFORE keeps.
 *
 * One forward flow carries the least age of every wgmma and the operands that were touched since the last fence.
 */
#include "base/bits.h"
#include "ptx/proof/proof.h"

enum {
	RETIRED = UINT8_MAX,
	OLDEST = RETIRED - 1
};
enum rule {
	RULE_NO_READ,
	RULE_NO_WRITE,
	RULE_FENCE,
	RULE_NO_SOURCE_WRITE,
	RULE_COUNT
};

struct use {
	uint32_t mma;      /* a number among the wgmmas */
	uint32_t position; /* its ref */
};

struct uses {
	ARRAY_FIELDS(struct use);
};

struct flight_state {
	uint8_t *ages;     /* by wgmma; null until the block is reached */
	uint64_t *touched; /* by piece */
};

struct watcher {
	const struct subject *subject;
	struct arena *arena;
	struct indices mmas;
	uint32_t *number;     /* by instruction: which wgmma it is */
	struct uses *uses;    /* by piece */
	struct uses *fills;   /* by instruction: the A registers that it fills once ptxas has removed the moves between */
	uint32_t **broken_at; /* by wgmma, position and rule: an instruction that breaks it, or NONE */
	uint32_t words;
	uint32_t race; /* an instruction that writes an A register in flight, or NONE */
};

static bool is_operand(const struct insn *mma, const struct ref *ref)
{
	return ptx_is_accumulator(ref) || ptx_is_a_register(mma, ref);
}

static void note(struct watcher *watcher, struct use use, enum rule rule, uint32_t insn)
{
	uint32_t *at = &watcher->broken_at[use.mma][use.position * RULE_COUNT + rule];

	*at = *at == NONE ? insn : *at;
}

static void judge_access(struct watcher *watcher, const struct flight_state *state, uint32_t index,
                         const struct ref *ref)
{
	const struct uses *uses = &watcher->uses[ref->piece];

	for (const struct use *use = uses->items; use && use < uses->items + uses->count; use++) {
		/* A wgmma that accumulates into its own A registers writes them in flight too. */
		if (state->ages[use->mma] == RETIRED && (watcher->mmas.items[use->mma] != index || !ref_writes(ref)))
			continue;
		const struct ref *operand = &subject_insn(watcher->subject, watcher->mmas.items[use->mma])->refs[use->position];

		if (ref->chain && ref->chain == operand->chain)
			continue;
		if (ref_writes(ref))
			note(watcher, *use, RULE_NO_WRITE, index);
		else if (ptx_is_accumulator(operand))
			note(watcher, *use, RULE_NO_READ, index);
		if (ref_writes(ref) && !ptx_is_accumulator(operand) && watcher->race == NONE)
			watcher->race = index;
	}
}

/* Two bits a piece: written, and touched in any way. */
static void judge(struct watcher *watcher, const struct flight_state *state, uint32_t index)
{
	const struct insn *insn = subject_insn(watcher->subject, index);

	for (uint32_t k = 0; k < watcher->fills[index].count; k++) {
		if (state->ages[watcher->fills[index].items[k].mma] != RETIRED) {
			note(watcher, watcher->fills[index].items[k], RULE_NO_SOURCE_WRITE, index);
			watcher->race = watcher->race == NONE ? index : watcher->race;
		}
	}
	for (uint32_t k = 0; k < insn->ref_count; k++) {
		const struct ref *ref = &insn->refs[k];

		judge_access(watcher, state, index, ref);
		if (ptx_role(insn) == ROLE_MMA && is_operand(insn, ref) &&
		    bits_has(state->touched, 2 * ref->piece + ptx_is_accumulator(ref)))
			note(watcher, (struct use){watcher->number[index], k}, RULE_FENCE, index);
	}
}

static void advance(const struct watcher *watcher, struct flight_state *state, uint32_t index)
{
	const struct insn *insn = subject_insn(watcher->subject, index);

	if (ptx_role(insn) == ROLE_MMA) {
		state->ages[watcher->number[index]] = 0;
	} else if (ptx_surely(insn, ROLE_FENCE)) {
		memset(state->touched, 0, watcher->words * sizeof(uint64_t));
	} else if (ptx_surely(insn, ROLE_COMMIT)) {
		for (uint32_t mma = 0; mma < watcher->mmas.count; mma++)
			state->ages[mma] = (uint8_t)(state->ages[mma] + (state->ages[mma] < OLDEST));
	} else if (ptx_surely(insn, ROLE_WAIT)) {
		for (uint32_t mma = 0; mma < watcher->mmas.count; mma++)
			state->ages[mma] = state->ages[mma] > ptx_form(insn)->pending ? RETIRED : state->ages[mma];
	} else {
		EACH_REF (ref, insn) {
			if (watcher->uses[ref->piece].count && ref_writes(ref))
				bits_put(state->touched, 2 * ref->piece, true);
			if (watcher->uses[ref->piece].count)
				bits_put(state->touched, 2 * ref->piece + 1, true);
		}
	}
}

static struct flight_state new_state(const struct watcher *watcher)
{
	return (struct flight_state){
		memset(NEW(watcher->arena, uint8_t, watcher->mmas.count), RETIRED, watcher->mmas.count),
		NEW(watcher->arena, uint64_t, watcher->words)};
}

static bool merge_state(const struct watcher *watcher, struct flight_state *into, const struct flight_state *from)
{
	bool changed = !into->ages;

	if (!into->ages)
		*into = new_state(watcher);
	for (uint32_t mma = 0; mma < watcher->mmas.count; mma++) {
		changed |= from->ages[mma] < into->ages[mma];
		into->ages[mma] = from->ages[mma] < into->ages[mma] ? from->ages[mma] : into->ages[mma];
	}
	return bits_merge(into->touched, from->touched, watcher->words) || changed;
}

/* States only get worse, so what is noted on the way to the fixpoint holds at the fixpoint. */
static void flow(struct watcher *watcher)
{
	const struct cfg *cfg = &watcher->subject->cfg;
	struct flight_state *entry = NEW(watcher->arena, struct flight_state, cfg->blocks.count),
						state = new_state(watcher);
	bool *stale = NEW(watcher->arena, bool, cfg->blocks.count);

	entry[0] = new_state(watcher);
	memset(entry[0].touched, 0xff, watcher->words * sizeof(uint64_t));
	stale[0] = true;
	for (bool changed = true; changed;) {
		changed = false;
		for (uint32_t rank = 0; rank < cfg->order.count; rank++) {
			uint32_t b = cfg->order.items[rank];
			const struct block *block = &cfg->blocks.items[b];

			if (!stale[b])
				continue;
			stale[b] = false;
			changed = true;
			memcpy(state.ages, entry[b].ages, watcher->mmas.count);
			memcpy(state.touched, entry[b].touched, watcher->words * sizeof(uint64_t));
			for (uint32_t i = block->first; i < block->end; i++) {
				judge(watcher, &state, i);
				advance(watcher, &state, i);
			}
			for (uint32_t k = 0; k < block->succs.count; k++)
				stale[block->succs.items[k]] |= merge_state(watcher, &entry[block->succs.items[k]], &state);
		}
	}
}

/* Goes up the wgmma's block from one A register, through whatever ptxas may remove. */
static void find_fills(struct watcher *watcher, struct use use, uint32_t *wanted_by, uint32_t search)
{
	const struct subject *subject = watcher->subject;
	uint32_t mma = watcher->mmas.items[use.mma], first = subject->cfg.blocks.items[subject->cfg.block_of[mma]].first;
	uint32_t open = 1;
	bool is_behind_move = false;

	wanted_by[subject_insn(subject, mma)->refs[use.position].piece] = search;
	for (uint32_t i = mma; open && i-- > first;) {
		const struct insn *insn = subject_insn(subject, i);
		uint32_t was_open = open;

		EACH_REF (ref, insn) {
			if (ref_writes(ref) && wanted_by[ref->piece] == search) {
				wanted_by[ref->piece] = 0;
				open--;
			}
		}
		if (open == was_open)
			continue;
		if (is_behind_move)
			PUSH(watcher->arena, &watcher->fills[i], use);
		is_behind_move = true;
		for (uint32_t k = insn_first_operand(insn); ptx_has(insn, OP_MAY_VANISH) && k < insn->ref_count; k++) {
			if (!ref_writes(&insn->refs[k]) && wanted_by[insn->refs[k].piece] != search) {
				wanted_by[insn->refs[k].piece] = search;
				open++;
			}
		}
	}
}

static struct watcher watch(const struct subject *subject, struct arena *arena)
{
	const struct function *fn = &subject->function->fn;
	struct watcher watcher = {subject,
	                          arena,
	                          .number = NEW(arena, uint32_t, fn->insns.count),
	                          .uses = NEW(arena, struct uses, fn->pieces.count),
	                          .words = bits_words(2 * fn->pieces.count),
	                          .race = NONE};

	for (uint32_t i = 0; i < fn->insns.count; i++) {
		watcher.number[i] = watcher.mmas.count;
		if (ptx_role(&fn->insns.items[i]) == ROLE_MMA && cfg_reaches(&subject->cfg, i))
			PUSH(arena, &watcher.mmas, i);
	}
	uint32_t *wanted_by = NEW(arena, uint32_t, fn->pieces.count), searches = 0;

	watcher.fills = NEW(arena, struct uses, fn->insns.count);
	watcher.broken_at = NEW(arena, uint32_t *, watcher.mmas.count);
	for (uint32_t mma = 0; mma < watcher.mmas.count; mma++) {
		const struct insn *insn = &fn->insns.items[watcher.mmas.items[mma]];

		watcher.broken_at[mma] = indices_none(arena, (size_t)insn->ref_count * RULE_COUNT);
		for (uint32_t k = 0; k < insn->ref_count; k++) {
			if (is_operand(insn, &insn->refs[k]))
				PUSH(arena, &watcher.uses[insn->refs[k].piece], (struct use){mma, k});
			if (ptx_is_a_register(insn, &insn->refs[k]))
				find_fills(&watcher, (struct use){mma, k}, wanted_by, ++searches);
		}
	}
	flow(&watcher);
	return watcher;
}

/* The next instruction that bears on how ptxas sees the pipeline. */
static uint32_t next_in_pipeline(const struct watcher *watcher, uint32_t index)
{
	for (; index < watcher->subject->function->fn.insns.count; index++) {
		const struct insn *insn = subject_insn(watcher->subject, index);

		if (insn->control == CONTROL_JUMP || (ptx_role(insn) >= ROLE_MMA && ptx_role(insn) <= ROLE_WAIT))
			return index;
		EACH_REF (ref, insn)
			if (watcher->uses[ref->piece].count)
				return index;
	}
	return NONE;
}

static bool same_pipeline(const struct watcher watchers[2])
{
	uint32_t old = next_in_pipeline(&watchers[BEFORE], 0), now = next_in_pipeline(&watchers[AFTER], 0);

	while (old != NONE && now != NONE &&
	       watchers[BEFORE].subject->program.steps[old].shape == watchers[AFTER].subject->program.steps[now].shape) {
		old = next_in_pipeline(&watchers[BEFORE], old + 1);
		now = next_in_pipeline(&watchers[AFTER], now + 1);
	}
	return old == NONE && now == NONE;
}

static struct objection object(const struct watcher watchers[2], struct use use, enum rule rule, uint32_t old_mma)
{
	static const char *const formats[] = {
		"is read while its wgmma is in flight", "is written while its wgmma is in flight",
		"is touched between the last fence and this wgmma",
		"is a copy that ptxas removes, of what this writes while its wgmma is in flight"};
	const struct subject *after = watchers[AFTER].subject;
	uint32_t piece = subject_insn(after, watchers[AFTER].mmas.items[use.mma])->refs[use.position].piece;

	return (struct objection){
		format_text(watchers[AFTER].arena, "'%.*s' %s", STRING_ARGS(after->function->registers.items[piece].name),
	                formats[rule]),
		"that does not happen to this wgmma",
		{subject_offset(watchers[BEFORE].subject, old_mma),
	     subject_offset(after, watchers[AFTER].broken_at[use.mma][use.position * RULE_COUNT + rule])},
	};
}

struct objection ptx_check_flight_rules(const struct subject subjects[2], const uint32_t *counterpart,
                                        struct arena *arena)
{
	struct watcher watchers[2] = {watch(&subjects[BEFORE], arena), watch(&subjects[AFTER], arena)};

	for (uint32_t mma = 0; mma < watchers[AFTER].mmas.count; mma++) {
		uint32_t index = watchers[AFTER].mmas.items[mma], old = counterpart[index];
		const uint32_t *before = watchers[BEFORE].broken_at[watchers[BEFORE].number[old]],
					   *after = watchers[AFTER].broken_at[mma];

		for (uint32_t k = 0; k < subject_insn(&subjects[AFTER], index)->ref_count * RULE_COUNT; k++)
			if (after[k] != NONE && before[k] == NONE)
				return object(watchers, (struct use){mma, k / RULE_COUNT}, k % RULE_COUNT, old);
	}
	/* A serialized pipeline hides a race, and any change to it may be the one that ends the serialization. */
	if (watchers[AFTER].race != NONE && !same_pipeline(watchers))
		return (struct objection){
			"this still writes an A register in flight, and the edits to the pipeline may expose that race",
			.offset[AFTER] = subject_offset(&subjects[AFTER], watchers[AFTER].race)};
	return (struct objection){0};
}
