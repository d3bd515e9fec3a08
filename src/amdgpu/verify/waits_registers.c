/* Lists where one side touches a busy register, or passes a queue that must be empty.
 *
 * A small dataflow finds the queues that may be pending at each instruction. Then each load is followed along all paths
 * until a wait completes it, and whatever touches its registers on the way is a fault.
 */
#include "amdgpu/verify/waits.h"
#include "base/map.h"

/* A load holds a register, so code that uses its loads has only so many in flight. Other code can be quadratic. */
enum {
	STEPS_PER_INSTRUCTION = 1024,
	SPARE_STEPS = 1 << 20,
};

/* Bits by queue: those that may be pending, and those of them that may hold the caller's operations. */
struct backlog {
	uint16_t queues, inherited;
};

/* The worst that is known of a load in flight. */
struct flight {
	uint32_t search; /* in which this was found */
	uint32_t refs;
	uint8_t age;
	bool is_uncovered, is_listed;
};

struct finder {
	const struct waits_proof *proof;
	enum side side;
	const struct cfg *cfg;
	const struct amdgpu_counted *counted;
	uint16_t *pending; /* by instruction */
	struct faults faults;
	uint32_t early[2]; /* the queues for which FAULT_EARLY and the next kind are listed */
	uint64_t steps;
	/* The search at hand. */
	uint32_t search, source, queue;
	struct flight *flights; /* by block */
	struct indices stack;
	struct map listed; /* by search and instruction: bits by kind */
};

static void add_faults(struct finder *finder, uint32_t index, uint32_t queues, enum fault_kind kind)
{
	for (uint8_t queue = 0; queues >> queue; queue++)
		if (queues >> queue & 1)
			PUSH(finder->proof->arena, &finder->faults, (struct fault){0, index, NONE, queue, (uint8_t)kind});
}

static struct backlog pass_backlog(const struct finder *finder, uint32_t index, struct backlog backlog)
{
	const struct amdgpu_counted *counted = &finder->counted[index];

	for (uint32_t counter = 0; counter < COUNTER_COUNT && counted->flags & COUNTED_WAITS; counter++)
		if (counted->counts.of[counter] == 0)
			backlog.queues &= (uint16_t)~finder->proof->counters.queues[counter];
	backlog.inherited = index ? backlog.inherited & backlog.queues : counted->queues & BOUNDARY_QUEUES;
	backlog.queues |= counted->queues;
	return backlog;
}

static struct backlog *solve_backlogs(const struct finder *finder)
{
	const struct cfg *cfg = finder->cfg;
	struct backlog *entries = NEW(finder->proof->arena, struct backlog, cfg->blocks.count);
	bool *is_settled = NEW(finder->proof->arena, bool, cfg->blocks.count);

	for (uint32_t next = 0; next < cfg->order.count;) {
		uint32_t b = cfg->order.items[next++];
		const struct block *block = &cfg->blocks.items[b];
		struct backlog backlog = entries[b];

		if (is_settled[b])
			continue;
		is_settled[b] = true;
		for (uint32_t index = block->first; index < block->end; index++)
			backlog = pass_backlog(finder, index, backlog);
		for (uint32_t k = 0; k < block->succs.count; k++) {
			uint32_t succ = block->succs.items[k];

			if (!(backlog.queues & ~entries[succ].queues) && !(backlog.inherited & ~entries[succ].inherited))
				continue;
			entries[succ].queues |= backlog.queues;
			entries[succ].inherited |= backlog.inherited;
			is_settled[succ] = false;
			next = cfg->blocks.items[succ].rank < next ? cfg->blocks.items[succ].rank : next;
		}
	}
	return entries;
}

/* A function that does not wait for its caller has that fault once, however many instructions follow. */
static void find_queue_faults(struct finder *finder, uint32_t index, struct backlog backlog)
{
	finder->pending[index] = backlog.queues;
	add_faults(finder, index, backlog.queues & finder->counted[index].drains, FAULT_UNDRAINED);
	if (!backlog.inherited || finder->counted[index].flags & (COUNTED_PADDING | COUNTED_OPENS))
		return;
	uint32_t early[2] = {backlog.inherited, backlog.inherited & amdgpu_queues_of_registers(
																	waits_insn(finder->proof, finder->side, index))};

	for (uint32_t k = 0; k < 2; k++) {
		add_faults(finder, index, early[k] & ~finder->early[k], FAULT_EARLY + k);
		finder->early[k] |= early[k];
	}
}

static void add_clash(struct finder *finder, uint32_t index, uint32_t unit, enum fault_kind kind)
{
	uint32_t *unlisted = map_slot(finder->proof->arena, &finder->listed, map_key(finder->search, index));

	if (*unlisted >> kind & 1)
		PUSH(finder->proof->arena, &finder->faults,
		     (struct fault){finder->source, index, unit, (uint8_t)finder->queue, (uint8_t)kind});
	*unlisted &= ~(1U << kind);
}

/* A newer operation of the same queue takes a register over, and has a search of its own. */
static void touch(struct finder *finder, uint32_t index, struct flight *flight, uint32_t held)
{
	const struct insn *insn = waits_insn(finder->proof, finder->side, index);
	const struct amdgpu_counted *counted = &finder->counted[index];
	uint32_t unit = waits_insn(finder->proof, finder->side, finder->source)->refs[held].unit;

	for (uint32_t k = 0; k < insn->ref_count; k++) {
		if (insn->refs[k].unit != unit)
			continue;
		uint32_t clash = amdgpu_clash(&finder->counted[finder->source], finder->queue, insn, counted, &insn->refs[k]);
		enum fault_kind kind = clash == ACCESS_READ ? FAULT_READS : FAULT_OVERWRITES;

		if (clash)
			add_clash(finder, index, unit, kind);
		if (clash && flight->is_uncovered)
			add_clash(finder, index, unit, kind + FAULT_PLAINLY_READS);
		if (counted->queues >> finder->queue & 1 && k < 32 && amdgpu_held_refs(counted, finder->queue) >> k & 1)
			flight->refs &= ~(1U << held);
	}
}

static void reach(struct finder *finder, uint32_t block, struct flight flight)
{
	struct flight *known = &finder->flights[block];

	if (known->search != finder->search)
		*known = (struct flight){finder->search, .age = OLDEST_AGE};
	if (!(flight.refs & ~known->refs) && flight.age >= known->age && flight.is_uncovered <= known->is_uncovered)
		return;
	known->refs |= flight.refs;
	known->age = flight.age < known->age ? flight.age : known->age;
	known->is_uncovered |= flight.is_uncovered;
	if (!known->is_listed)
		PUSH(finder->proof->arena, &finder->stack, block);
	known->is_listed = true;
}

static void fly(struct finder *finder, const struct block *block, uint32_t first, struct flight flight)
{
	const struct amdgpu_counters *counters = &finder->proof->counters;

	for (uint32_t index = first; index < block->end && flight.refs; index++) {
		const struct amdgpu_counted *counted = &finder->counted[index];
		uint8_t count = counted->counts.of[counters->of_queue[finder->queue]];

		finder->steps++;
		for (uint32_t refs = flight.refs; refs; refs &= refs - 1)
			touch(finder, index, &flight, (uint32_t)__builtin_ctz(refs));
		if (amdgpu_covers(count, finder->queue, flight.age)) {
			if (!count || amdgpu_is_in_order(counters, finder->queue, finder->pending[index]))
				return;
			flight.is_uncovered = false;
		}
		if (counted->queues >> finder->queue & 1 && flight.age < OLDEST_AGE)
			flight.age++;
	}
	for (uint32_t k = 0; k < block->succs.count && flight.refs; k++)
		reach(finder, block->succs.items[k], flight);
}

static void follow(struct finder *finder, uint32_t source, uint32_t queue)
{
	const struct block *blocks = finder->cfg->blocks.items;

	finder->search++;
	finder->source = source;
	finder->queue = queue;
	fly(finder, &blocks[finder->cfg->block_of[source]], source + 1,
	    (struct flight){.refs = amdgpu_held_refs(&finder->counted[source], queue), .is_uncovered = true});
	while (finder->stack.count) {
		uint32_t block = indices_pop(&finder->stack);

		finder->flights[block].is_listed = false;
		fly(finder, &blocks[block], blocks[block].first, finder->flights[block]);
	}
}

struct faults amdgpu_find_wait_faults(const struct waits_proof *proof, enum side side)
{
	const struct cfg *cfg = &proof->pairing->cfgs[side];
	uint32_t count = proof->pairing->functions[side]->fn.insns.count;
	struct finder finder = {proof,
	                        side,
	                        cfg,
	                        proof->counted[side],
	                        NEW(proof->arena, uint16_t, count),
	                        .flights = NEW(proof->arena, struct flight, cfg->blocks.count)};
	const struct backlog *entries = solve_backlogs(&finder);

	for (uint32_t rank = 0; rank < cfg->order.count; rank++) {
		const struct block *block = &cfg->blocks.items[cfg->order.items[rank]];
		struct backlog backlog = entries[cfg->order.items[rank]];

		for (uint32_t index = block->first; index < block->end; index++) {
			find_queue_faults(&finder, index, backlog);
			backlog = pass_backlog(&finder, index, backlog);
		}
	}
	for (uint32_t index = 0; index < count && !finder.faults.is_partial; index++) {
		for (uint32_t queue = 0; finder.counted[index].queues >> queue && cfg_reaches(cfg, index); queue++)
			if (finder.counted[index].queues >> queue & 1)
				follow(&finder, index, queue);
		finder.faults.is_partial = finder.steps > (uint64_t)STEPS_PER_INSTRUCTION * count + SPARE_STEPS ||
		                           finder.faults.count > (uint64_t)FAULT_KINDS * count + SPARE_STEPS;
	}
	return finder.faults;
}
