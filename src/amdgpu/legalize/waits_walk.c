#include "amdgpu/legalize/waits_walk.h"

#include "base/bits.h"

/* The same instruction in the original, or NONE. */
static uint32_t home_of(const struct repair *repair, uint32_t index)
{
	const struct version *original = &repair->versions[BEFORE];
	uint32_t origin = insn_origin(&repair->version->fn->insns.items[index]);

	return origin != NONE && original->counted[origin].queues == repair->version->counted[index].queues ? origin : NONE;
}

/* Only an instruction that is still the same operation may keep a fault. */
static uint32_t faulty_home_of(const struct repair *repair, uint32_t index)
{
	uint32_t home = home_of(repair, index);
	const struct insn *insns = repair->versions[BEFORE].fn->insns.items;
	struct string mnemonic = amdgpu_instruction(&repair->version->fn->insns.items[index])->mnemonic;

	return home != NONE && string_equal(amdgpu_instruction(&insns[home])->mnemonic, mnemonic) ? home : NONE;
}

static void require(const struct repair *repair, struct amdgpu_wait_counts *requirements, uint32_t queue,
                    uint32_t count)
{
	uint32_t counter = repair->rules.counters.of_queue[queue], limit = repair->rules.counters.limits[counter];

	count = count < limit ? count : limit - 1;
	if (count < requirements->of[counter])
		requirements->of[counter] = (uint8_t)count;
}

static uint32_t badness(const struct version *version, const struct hold *hold, uint32_t index)
{
	const struct insn *insn = &version->fn->insns.items[index];
	const struct ref *held = version->fn->insns.items[hold->source].refs;
	uint32_t bits = 0;

	for (uint32_t refs = hold->refs; refs; refs &= refs - 1)
		EACH_REF (ref, insn)
			if (ref->unit == held[__builtin_ctz(refs)].unit)
				bits |= amdgpu_clash(&version->counted[hold->source], hold->queue, insn, &version->counted[index], ref);
	return hold->is_doubted ? bits : bits | bits << 2;
}

static void check_holds(struct repair *repair, uint32_t index, struct amdgpu_wait_counts *requirements)
{
	uint32_t lowest = NONE, highest = 0;

	EACH_REF (ref, &repair->version->fn->insns.items[index])
		if (bits_has(repair->now.busy, ref->unit)) {
			lowest = ref->unit < lowest ? ref->unit : lowest;
			highest = ref->unit > highest ? ref->unit : highest;
		}
	for (uint32_t k = 0; k < repair->now.holds.count && lowest != NONE; k++) {
		const struct hold *hold = &repair->now.holds.items[k];

		if (hold->highest < lowest || hold->lowest > highest)
			continue;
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
			require(repair, requirements, hold->queue,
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
	uint32_t early = counted->flags & (COUNTED_PADDING | COUNTED_OPENS) ? 0 : repair->now.inherited;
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
	repair->goes_again = true;
}

static bool is_inline(const struct version *version, uint32_t index)
{
	return amdgpu_instruction(&version->fn->insns.items[index])->is_inline;
}

/* The count that serves an instruction: that of a wait before it, or of a new one ahead of its nops and hints. */
static uint8_t *count_before(const struct version *version, uint32_t index, uint32_t counter)
{
	uint32_t first = version->cfg.blocks.items[version->cfg.block_of[index]].first, place = index;

	for (uint32_t at = index; at-- > first;) {
		struct amdgpu_counted *counted = &version->counted[at];

		if (!(counted->flags & COUNTED_PADDING) || is_inline(version, at))
			break;
		if (counted->settable >> counter & 1)
			return &counted->counts.of[counter];
		if (place == at + 1 && !(counted->flags & COUNTED_WAITS) &&
		    amdgpu_instruction(&version->fn->insns.items[at])->opcode.shape)
			place = at;
	}
	return &version->added[place].of[counter];
}

static void provide(struct repair *repair, uint32_t index, struct amdgpu_wait_counts requirements)
{
	const struct version *version = repair->version;

	for (uint32_t counter = 0; counter < COUNTER_COUNT; counter++) {
		uint32_t place = index;

		if (requirements.of[counter] == NO_WAIT)
			continue;
		/* Inline assembly gets its wait ahead of all of it, where the ages are not the same. */
		for (; is_inline(version, place) && is_inline(version, place - 1); place--)
			if (version->counted[place - 1].queues || version->cfg.block_of[place - 1] != version->cfg.block_of[place])
				requirements.of[counter] = 0;
		uint8_t *count = count_before(version, place, counter);

		if (*count <= requirements.of[counter]) {
			requirements.of[counter] = NO_WAIT;
			continue;
		}
		*count = requirements.of[counter];
		revisit(repair, version->cfg.block_of[place - 1]);
		revisit(repair, version->cfg.block_of[index]);
	}
	pending_wait(&repair->rules, &repair->now, &requirements);
}

static void check(struct repair *repair, uint32_t index)
{
	const struct pending *now = &repair->now;
	struct amdgpu_wait_counts requirements = NO_COUNTS;
	uint32_t undrained = check_queues(repair, index);

	/* A crowd would make the walks quadratic. A wait ends it, and the original's faults in it are cured. */
	if (now->holds.count > CROWD && !(repair->version->counted[index].flags & COUNTED_PADDING)) {
		undrained |= now->queues & BOUNDARY_QUEUES;
		if (repair->walk == WALK_ORIGINAL)
			repair->now.holds.count = 0;
	}
	check_holds(repair, index, &requirements);
	for (; undrained; undrained &= undrained - 1)
		require(repair, &requirements, (uint32_t)__builtin_ctz(undrained), 0);
	for (uint32_t k = 0; k < now->debts.count && repair->version->counted[index].flags & COUNTED_OBSERVES; k++) {
		struct debt debt = now->debts.items[k];

		if (debt.deadline == index)
			require(repair, &requirements, debt.queue,
			        amdgpu_is_in_order(&repair->rules.counters, debt.queue, now->queues) ? debt.age : 0);
	}
	/* Code that runs off the end has no last instruction before which to wait. */
	if (repair->walk == WALK_MENDING && memcmp(&requirements, &NO_COUNTS, sizeof requirements) != 0 &&
	    index + 1 < repair->version->fn->insns.count)
		provide(repair, index, requirements);
}

static void pass_wait(struct repair *repair, const struct amdgpu_wait_counts *counts, struct usefulness *useful)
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

static void find_deadlines(struct repair *repair)
{
	const struct version *original = &repair->versions[BEFORE], *edited = &repair->versions[AFTER];
	struct arena *arena = repair->rules.arena;
	uint32_t *observers = indices_none(arena, original->fn->insns.count), current = 0;
	struct deadlines none;

	for (uint32_t index = edited->fn->insns.count; --index > 0;)
		if (edited->counted[index].flags & COUNTED_OBSERVES && home_of(repair, index) != NONE)
			observers[home_of(repair, index)] = index;
	memset(&none, 0xff, sizeof none);
	PUSH(arena, &repair->deadlines, none);
	repair->deadlines_from = arena_reserve(arena, original->fn->insns.count, sizeof(uint32_t));
	for (uint32_t index = original->fn->insns.count; index-- > 0;) {
		current = index + 1 == original->cfg.blocks.items[original->cfg.block_of[index]].end ? 0 : current;
		if (observers[index] != NONE) {
			struct deadlines deadlines = repair->deadlines.items[current];

			for (enum amdgpu_access access = MEMORY_NONE; access < MEMORY_COUNT; access++)
				if (amdgpu_ordering(access, original->counted[index].access) & KEEPS_COMPLETION &&
				    observers[index] < deadlines.of[access])
					deadlines.of[access] = observers[index];
			current = repair->deadlines.count;
			PUSH(arena, &repair->deadlines, deadlines);
		}
		repair->deadlines_from[index] = current;
	}
}

/* Follows an operation through the rest of a block of the original. */
static struct debt follow_original(const struct repair *repair, struct debt debt, uint32_t first, uint32_t end)
{
	if (debt.old_age != DUE) {
		uint32_t wait = amdgpu_find_completer(&repair->order, debt.queue, first, end, &debt.old_age);

		first = wait == NONE ? end : wait + 1;
		debt.old_age = wait == NONE ? debt.old_age : DUE;
	}
	debt.deadline = first < end ? repair->deadlines.items[repair->deadlines_from[first]].of[debt.access] : NONE;
	return debt;
}

static void walk_block(struct repair *repair, uint32_t rank)
{
	const struct version *version = repair->version, *original = &repair->versions[BEFORE];
	const struct block *block = &version->cfg.blocks.items[version->cfg.order.items[rank]];
	const struct block *old = &original->cfg.blocks.items[original->cfg.order.items[rank]];

	for (uint32_t k = 0; k < repair->now.debts.count; k++)
		repair->now.debts.items[k] = follow_original(repair, repair->now.debts.items[k], old->first, old->end);
	for (uint32_t index = block->first; index < block->end; index++) {
		const struct amdgpu_counted *counted = &version->counted[index];

		if (memcmp(&version->added[index], &NO_COUNTS, sizeof NO_COUNTS) != 0)
			pass_wait(repair, &version->added[index], &version->added_useful[index]);
		if (repair->walk != WALK_EDITED && repair->now.queues)
			check(repair, index);
		if (counted->flags & COUNTED_WAITS)
			pass_wait(repair, &counted->counts, &version->useful[index]);
		if (!counted->queues)
			continue;
		uint32_t home = home_of(repair, index);

		pending_issue(&repair->rules, &repair->now, version->fn, index, counted, home != NONE);
		for (uint32_t queues = counted->queues; queues && repair->walk == WALK_MENDING && home != NONE;
		     queues &= queues - 1) {
			struct debt debt = {.queue = (uint8_t)__builtin_ctz(queues), .access = original->counted[home].access};

			pending_owe(&repair->rules, &repair->now, follow_original(repair, debt, home + 1, old->end));
		}
	}
}

static void sweep(struct repair *repair, struct pending *entries)
{
	const struct cfg *cfg = &repair->version->cfg;

	for (uint32_t rank = 0; rank < cfg->order.count; rank++) {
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

void waits_walk(struct repair *repair, enum walk kind)
{
	struct arena *arena = repair->rules.arena;
	struct version *version = &repair->versions[kind == WALK_ORIGINAL ? BEFORE : AFTER];
	uint32_t count = version->cfg.order.count;
	struct pending *entries = NEW(arena, struct pending, count);

	repair->walk = kind;
	repair->version = version;
	if (kind == WALK_MENDING)
		find_deadlines(repair);
	repair->rules.tracks_depths_alone = kind == WALK_EDITED;
	repair->is_stale = memset(NEW(arena, bool, count), true, count * sizeof(bool));
	version->useful = NEW(arena, struct usefulness, version->fn->insns.count);
	version->added_useful = NEW(arena, struct usefulness, version->fn->insns.count);
	do {
		repair->goes_again = false;
		arena_spend(arena, count);
		sweep(repair, entries);
	} while (repair->goes_again);
}
