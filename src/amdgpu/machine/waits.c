/* Repairs the waits for counters, in four forward walks that each run to a fixpoint.
 *
 * 1. The original shows which of its counts wait for something, and which rules it breaks already.
 * 2. A count that waited for something, and now would wait for none of the original's operations, is dropped.
 * 3. Each instruction gets the wait that it lacks: in a wait that stands before it, or in a new one. The original is
 *    followed alongside, so that what it has completed at a memory operation or barrier is complete there again.
 * 4. Counts that the new waits have left with nothing to wait for are dropped.
 */
#include "amdgpu/edit.h"
#include "amdgpu/machine/repair.h"
#include "amdgpu/machine/waits_pending.h"
#include "base/map.h"
#include "check/objection.h"
#include "flow/cfg.h"
#include "flow/splice.h"

enum walk {
	WALK_ORIGINAL,
	WALK_EDITED,
	WALK_MENDING,
};

/* Bits by counter: the counts of a wait that may hold the wave up, for any operation or for one of the original's. */
struct usefulness {
	uint8_t for_any, for_kept;
};

struct version {
	const struct function *fn;
	struct cfg cfg;
	struct amdgpu_counted *counted;
	struct amdgpu_counts *added;              /* by instruction: a new wait before it */
	struct usefulness *useful, *added_useful; /* by instruction */
};

struct repair {
	struct pending_rules rules;
	struct version versions[2];
	/* The original's faults. */
	struct map clashes;             /* by holder and instruction: bits of badness */
	uint16_t *undrained;            /* by instruction: bits by queue */
	uint32_t early, early_register; /* the caller's queues past which any instruction runs, or one with a register */
	/* The walk at hand. */
	enum walk walk;
	struct version *version;
	struct pending now;
	bool *is_stale; /* by rank */
	uint32_t next_rank;
};

/* The same instruction in the original, or NONE. */
static uint32_t home_of(const struct repair *repair, uint32_t index)
{
	const struct version *original = &repair->versions[BEFORE];
	const struct insn *insn = &repair->version->fn->insns.items[index];

	if (insn->placement != PLACED_AT_HOME ||
	    original->counted[insn->anchor].queues != repair->version->counted[index].queues)
		return NONE;
	return insn->anchor;
}

/* Only an instruction that is still the same operation may keep a fault. */
static uint32_t faulty_home_of(const struct repair *repair, uint32_t index)
{
	uint32_t home = home_of(repair, index);
	const struct insn *insns = repair->versions[BEFORE].fn->insns.items;
	struct string mnemonic = amdgpu_form(&repair->version->fn->insns.items[index])->mnemonic;

	return home != NONE && (!mnemonic.length || string_equal(amdgpu_form(&insns[home])->mnemonic, mnemonic)) ? home
	                                                                                                         : NONE;
}

static void need(const struct repair *repair, struct amdgpu_counts *needs, uint32_t queue, uint32_t count)
{
	uint32_t counter = repair->rules.counters.of_queue[queue], limit = repair->rules.counters.limits[counter];

	count = count < limit ? count : limit - 1;
	if (count < needs->of[counter])
		needs->of[counter] = (uint8_t)count;
}

static uint32_t badness(const struct version *version, const struct hold *hold, uint32_t index)
{
	const struct insn *insn = &version->fn->insns.items[index];
	const struct ref *held = version->fn->insns.items[hold->source].refs;
	uint32_t bits = 0;

	for (uint32_t refs = hold->refs; refs; refs &= refs - 1)
		EACH_REF (ref, insn)
			if (ref->piece == held[__builtin_ctz(refs)].piece)
				bits |= amdgpu_clash(&version->counted[hold->source], hold->queue, insn, &version->counted[index], ref);
	return hold->is_doubted ? bits : bits | bits << 2;
}

static void check_holds(struct repair *repair, uint32_t index, struct amdgpu_counts *needs)
{
	for (uint32_t k = 0; k < repair->now.holds.count; k++) {
		const struct hold *hold = &repair->now.holds.items[k];
		/* An operation is on one counter or two, and four bits are set aside for each. */
		uint32_t bits = badness(repair->version, hold, index) << 4 * repair->rules.counters.of_queue[hold->queue];

		if (!bits)
			continue;
		uint64_t key = map_key(faulty_home_of(repair, hold->source), faulty_home_of(repair, index));
		uint32_t known = map_get(&repair->clashes, key);

		known = known == NONE ? 0 : known;
		if (repair->walk == WALK_ORIGINAL)
			*map_slot(repair->rules.arena, &repair->clashes, key) = known | bits;
		else if (bits & ~known)
			need(repair, needs, hold->queue,
			     !hold->is_doubted && amdgpu_is_in_order(&repair->rules.counters, hold->queue, repair->now.queues)
			         ? hold->age
			         : 0);
	}
}

/* The queues that should be empty here and are not, unless that was so in the original. */
static uint32_t check_queues(struct repair *repair, uint32_t index)
{
	const struct amdgpu_counted *counted = &repair->version->counted[index];
	uint32_t undrained = counted->drains & repair->now.queues;
	uint32_t early = counted->flags & COUNTED_PADDING ? 0 : repair->now.inherited;
	uint32_t early_register = early ? early & amdgpu_queues_of_registers(&repair->version->fn->insns.items[index]) : 0;

	if (repair->walk == WALK_ORIGINAL) {
		repair->undrained[index] |= (uint16_t)undrained;
		repair->early |= early;
		repair->early_register |= early_register;
	}
	if (undrained && faulty_home_of(repair, index) != NONE)
		undrained &= ~(uint32_t)repair->undrained[home_of(repair, index)];
	return undrained | (early & ~repair->early) | (early_register & ~repair->early_register);
}

static void revisit(struct repair *repair, uint32_t block)
{
	uint32_t rank = repair->version->cfg.blocks.items[block].rank;

	if (rank == NONE)
		return;
	repair->is_stale[rank] = true;
	repair->next_rank = rank < repair->next_rank ? rank : repair->next_rank;
}

static bool is_inline(const struct version *version, uint32_t index)
{
	return amdgpu_form(&version->fn->insns.items[index])->is_inline;
}

/* The count that serves an instruction: that of a wait before it, or of a new one ahead of its nops and hints. */
static uint8_t *count_before(const struct version *version, uint32_t index, uint32_t counter)
{
	uint32_t first = version->cfg.blocks.items[version->cfg.block_of[index]].first, place = index;

	for (uint32_t at = index;
	     at-- > first && version->counted[at].flags & COUNTED_PADDING && !is_inline(version, at);) {
		struct amdgpu_counted *counted = &version->counted[at];

		if (counted->settable >> counter & 1)
			return &counted->counts.of[counter];
		if (place == at + 1 && !(counted->flags & COUNTED_WAITS) &&
		    amdgpu_form(&version->fn->insns.items[at])->opcode.shape)
			place = at;
	}
	return &version->added[place].of[counter];
}

static void provide(struct repair *repair, uint32_t index, struct amdgpu_counts needs)
{
	const struct version *version = repair->version;

	for (uint32_t counter = 0; counter < COUNTER_COUNT; counter++) {
		uint32_t place = index;

		if (needs.of[counter] == NO_WAIT)
			continue;
		/* Inline assembly gets its wait ahead of all of it, where the ages are not the same. */
		for (; is_inline(version, place) && is_inline(version, place - 1); place--)
			if (version->counted[place - 1].queues || version->cfg.block_of[place - 1] != version->cfg.block_of[place])
				needs.of[counter] = 0;
		uint8_t *count = count_before(version, place, counter);

		if (*count <= needs.of[counter]) {
			needs.of[counter] = NO_WAIT;
			continue;
		}
		*count = needs.of[counter];
		revisit(repair, version->cfg.block_of[place - 1]);
		revisit(repair, version->cfg.block_of[index]);
	}
	pending_wait(&repair->rules, &repair->now, &needs);
}

static void check(struct repair *repair, uint32_t index)
{
	const struct pending *now = &repair->now;
	struct amdgpu_counts needs = NO_COUNTS;
	uint32_t undrained = check_queues(repair, index);
	bool observes = repair->version->counted[index].flags & COUNTED_OBSERVES && home_of(repair, index) != NONE;
	uint32_t owing = observes ? now->owing : 0;

	check_holds(repair, index, &needs);
	for (uint32_t queue = 0; (undrained | owing) >> queue; queue++) {
		if (undrained >> queue & 1)
			need(repair, &needs, queue, 0);
		if (owing >> queue & 1 && now->debts[queue][DUE] != NO_WAIT)
			need(repair, &needs, queue,
			     amdgpu_is_in_order(&repair->rules.counters, queue, now->queues) ? now->debts[queue][DUE] : 0);
	}
	/* Code that runs off the end has no last instruction before which to wait. */
	if (repair->walk == WALK_MENDING && memcmp(&needs, &NO_COUNTS, sizeof needs) != 0 &&
	    index + 1 < repair->version->fn->insns.count)
		provide(repair, index, needs);
}

static void pass_wait(struct repair *repair, const struct amdgpu_counts *counts, struct usefulness *useful)
{
	for (uint32_t counter = 0; counter < COUNTER_COUNT; counter++) {
		uint8_t count = counts->of[counter], horizon = repair->rules.horizon[counter];

		if (count == NO_WAIT)
			continue;
		count = count < horizon ? count : horizon;
		useful->for_any |= (uint8_t)((repair->now.depth[counter] > count) << counter);
		useful->for_kept |= (uint8_t)((repair->now.kept_depth[counter] > count) << counter);
	}
	pending_wait(&repair->rules, &repair->now, counts);
}

static void walk_block(struct repair *repair, uint32_t rank)
{
	const struct version *version = repair->version, *original = &repair->versions[BEFORE];
	const struct block *block = &version->cfg.blocks.items[version->cfg.order.items[rank]];
	const struct block *old = &original->cfg.blocks.items[original->cfg.order.items[rank]];
	bool mends = repair->walk == WALK_MENDING;
	uint32_t followed = old->first;

	for (uint32_t index = block->first; index < block->end; index++) {
		const struct amdgpu_counted *counted = &version->counted[index];
		uint32_t home = home_of(repair, index);

		while (mends && home != NONE && followed < home)
			pending_follow_original(&repair->rules, &repair->now, &original->counted[followed++]);
		if (memcmp(&version->added[index], &NO_COUNTS, sizeof NO_COUNTS) != 0)
			pass_wait(repair, &version->added[index], &version->added_useful[index]);
		if (repair->walk != WALK_EDITED && repair->now.queues)
			check(repair, index);
		if (counted->flags & COUNTED_WAITS)
			pass_wait(repair, &counted->counts, &version->useful[index]);
		if (!counted->queues)
			continue;
		pending_issue(&repair->rules, &repair->now, version->fn, index, counted, home != NONE);
		if (mends && home != NONE) {
			pending_follow_original(&repair->rules, &repair->now, &original->counted[followed++]);
			pending_owe(&repair->now, counted->queues);
		}
	}
	while (mends && followed < old->end)
		pending_follow_original(&repair->rules, &repair->now, &original->counted[followed++]);
}

static void walk(struct repair *repair, enum walk kind)
{
	struct arena *arena = repair->rules.arena;
	struct version *version = &repair->versions[kind == WALK_ORIGINAL ? BEFORE : AFTER];
	const struct cfg *cfg = &version->cfg;
	struct pending *entries = NEW(arena, struct pending, cfg->order.count);

	repair->walk = kind;
	repair->version = version;
	repair->is_stale = memset(NEW(arena, bool, cfg->order.count), true, cfg->order.count * sizeof(bool));
	version->useful = NEW(arena, struct usefulness, version->fn->insns.count);
	version->added_useful = NEW(arena, struct usefulness, version->fn->insns.count);
	for (repair->next_rank = 0; repair->next_rank < cfg->order.count;) {
		uint32_t rank = repair->next_rank++;
		const struct indices *succs = &cfg->blocks.items[cfg->order.items[rank]].succs;

		if (!repair->is_stale[rank])
			continue;
		repair->is_stale[rank] = false;
		pending_copy(&repair->rules, &repair->now, &entries[rank]);
		walk_block(repair, rank);
		for (uint32_t k = 0; k < succs->count; k++)
			if (pending_merge(&repair->rules, &entries[cfg->blocks.items[succs->items[k]].rank], &repair->now))
				revisit(repair, succs->items[k]);
	}
}

/* By instruction of the original: the counts that may go, which those before a barrier or cache control may not. */
static uint8_t *find_droppable(const struct version *original, struct arena *arena)
{
	uint8_t *droppable = NEW(arena, uint8_t, original->fn->insns.count);
	bool precedes_fence = false;

	for (uint32_t index = original->fn->insns.count; index-- > 0;) {
		const struct amdgpu_counted *counted = &original->counted[index];

		if (!(counted->flags & COUNTED_PADDING))
			precedes_fence = counted->flags & COUNTED_FENCE;
		droppable[index] = precedes_fence ? 0 : original->useful[index].for_any & counted->settable;
	}
	return droppable;
}

static void drop_counts(struct amdgpu_counts *counts, uint32_t dropped)
{
	for (uint32_t counter = 0; dropped >> counter; counter++)
		if (dropped >> counter & 1)
			counts->of[counter] = NO_WAIT;
}

static void drop_useless(const struct version *edited, const uint8_t *droppable, bool counts_new_operations)
{
	for (uint32_t index = 0; index < edited->fn->insns.count; index++) {
		const struct insn *insn = &edited->fn->insns.items[index];
		struct amdgpu_counted *counted = &edited->counted[index];
		uint32_t useful = counts_new_operations ? edited->useful[index].for_any : edited->useful[index].for_kept;
		uint32_t dropped =
			insn->placement == PLACED_AT_HOME ? droppable[insn->anchor] & counted->settable & ~useful : 0;

		/* Counts that never waited for anything go with the last one that did. */
		drop_counts(&counted->counts, dropped && !useful ? counted->settable : dropped);
		if (counts_new_operations && memcmp(&edited->added[index], &NO_COUNTS, sizeof NO_COUNTS) != 0)
			drop_counts(&edited->added[index],
			            ((1U << COUNTER_COUNT) - 1) & ~(uint32_t)edited->added_useful[index].for_any);
	}
}

static void write_waits(const struct repair *repair, struct amdgpu_function *edited,
                        const struct amdgpu_counted *as_read)
{
	const struct version *version = &repair->versions[AFTER];
	struct arena *arena = repair->rules.arena;
	struct splice splice = splice_begin(&edited->fn, arena);
	const char *text;

	for (uint32_t index = 0; index < edited->fn.insns.count; index++) {
		struct amdgpu_counts *counts = &version->counted[index].counts;

		while ((text = amdgpu_write_wait(&repair->rules.counters, &version->added[index], arena)))
			splice_before(&splice, index, amdgpu_compose(edited, "%s", text));
		if (memcmp(counts, &as_read[index].counts, sizeof *counts) == 0)
			continue;
		text = amdgpu_write_wait(&repair->rules.counters, counts, arena);
		if (text)
			amdgpu_rewrite(edited, &edited->fn.insns.items[index], "%s", text);
		else
			splice_remove(&splice, index);
	}
	splice_apply(&splice);
}

static struct version read_version(struct pending_rules *rules, const struct amdgpu_function *function, uint8_t unknown)
{
	const struct function *fn = &function->fn;
	struct version version = {fn, cfg_build(fn, rules->arena), amdgpu_count(function, unknown, rules->arena),
	                          arena_reserve(rules->arena, fn->insns.count, sizeof(struct amdgpu_counts))};

	for (uint32_t index = 0; index < fn->insns.count; index++) {
		const struct amdgpu_counted *counted = &version.counted[index];

		version.added[index] = NO_COUNTS;
		for (uint32_t counter = 0; counter < COUNTER_COUNT && counted->flags & COUNTED_WAITS; counter++)
			if (counted->counts.of[counter] != NO_WAIT && counted->counts.of[counter] > rules->horizon[counter])
				rules->horizon[counter] = counted->counts.of[counter];
	}
	return version;
}

static bool is_unedited(const struct function *original, const struct function *edited)
{
	for (uint32_t index = 0; index < edited->insns.count; index++)
		if (edited->insns.count != original->insns.count ||
		    edited->insns.items[index].form != original->insns.items[index].form)
			return false;
	return true;
}

void amdgpu_repair_waits(const struct amdgpu_function *original, struct amdgpu_function *edited, struct arena *scratch)
{
	if (is_unedited(&original->fn, &edited->fn))
		return;
	struct repair repair = {{scratch, amdgpu_counters(original->module->processor)},
	                        .undrained = NEW(scratch, uint16_t, original->fn.insns.count)};
	struct version *after = &repair.versions[AFTER];

	repair.versions[BEFORE] = read_version(&repair.rules, original, 0);
	*after = read_version(&repair.rules, edited, NO_WAIT);
	const struct amdgpu_counted *as_read = arena_copy(scratch, after->counted, edited->fn.insns.count, sizeof *as_read);

	walk(&repair, WALK_ORIGINAL);
	const uint8_t *droppable = find_droppable(&repair.versions[BEFORE], scratch);

	walk(&repair, WALK_EDITED);
	drop_useless(after, droppable, false);
	walk(&repair, WALK_MENDING);
	walk(&repair, WALK_EDITED);
	drop_useless(after, droppable, true);
	write_waits(&repair, edited, as_read);
}
