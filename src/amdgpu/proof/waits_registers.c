/* Lists the faults of each side, and requires those of AFTER to be among those of BEFORE.
 *
 * A small dataflow finds the queues that may be pending at each instruction. Then each load is followed along all paths
 * until a wait completes it, and whatever touches its registers on the way is a fault.
 */
#include "amdgpu/edit.h"
#include "amdgpu/proof/waits.h"
#include "base/intern.h"
#include "base/map.h"

enum fault_kind {
	FAULT_READS,
	FAULT_OVERWRITES,
	/* The same where no count covers the load, not even one on which LLVM would not rely. */
	FAULT_PLAINLY_READS,
	FAULT_PLAINLY_OVERWRITES,
	FAULT_UNDRAINED,
	FAULT_EARLY, /* before a function has waited for its caller's operations */
	FAULT_EARLY_REGISTER,
	FAULT_KINDS,
};

struct fault {
	uint32_t source, index; /* the load, or 0, and the instruction that does not wait for it */
	uint32_t piece;
	uint8_t queue, kind;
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
	ARRAY(struct fault) faults;
	uint32_t early[2]; /* the queues for which FAULT_EARLY and the next kind are listed */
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
	if (!backlog.inherited || finder->counted[index].flags & COUNTED_PADDING)
		return;
	uint32_t early[2] = {backlog.inherited, backlog.inherited & amdgpu_queues_of_registers(
																	waits_insn(finder->proof, finder->side, index))};

	for (uint32_t k = 0; k < 2; k++) {
		add_faults(finder, index, early[k] & ~finder->early[k], FAULT_EARLY + k);
		finder->early[k] |= early[k];
	}
}

static void add_clash(struct finder *finder, uint32_t index, uint32_t piece, enum fault_kind kind)
{
	uint32_t *unlisted = map_slot(finder->proof->arena, &finder->listed, map_key(finder->search, index));

	if (*unlisted >> kind & 1)
		PUSH(finder->proof->arena, &finder->faults,
		     (struct fault){finder->source, index, piece, (uint8_t)finder->queue, (uint8_t)kind});
	*unlisted &= ~(1U << kind);
}

/* A newer operation of the same queue takes a register over, and has a search of its own. */
static void touch(struct finder *finder, uint32_t index, struct flight *flight, uint32_t held)
{
	const struct insn *insn = waits_insn(finder->proof, finder->side, index);
	const struct amdgpu_counted *counted = &finder->counted[index];
	uint32_t piece = waits_insn(finder->proof, finder->side, finder->source)->refs[held].piece;

	for (uint32_t k = 0; k < insn->ref_count; k++) {
		if (insn->refs[k].piece != piece)
			continue;
		uint32_t clash = amdgpu_clash(&finder->counted[finder->source], finder->queue, insn, counted, &insn->refs[k]);
		enum fault_kind kind = clash == ACCESS_READ ? FAULT_READS : FAULT_OVERWRITES;

		if (clash)
			add_clash(finder, index, piece, kind);
		if (clash && flight->is_uncovered)
			add_clash(finder, index, piece, kind + FAULT_PLAINLY_READS);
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

static struct finder find_faults(const struct waits_proof *proof, enum side side)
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
	for (uint32_t index = 0; index < count; index++)
		for (uint32_t queue = 0; finder.counted[index].queues >> queue && cfg_reaches(cfg, index); queue++)
			if (finder.counted[index].queues >> queue & 1)
				follow(&finder, index, queue);
	return finder;
}

/* Gives each distinct key a small number. */
struct ledger {
	const struct waits_proof *proof;
	struct interner mnemonics;
	struct map numbers;
};

static uint32_t number_of(struct ledger *ledger, uint32_t level, uint32_t high, uint32_t low)
{
	uint32_t *number = map_slot(ledger->proof->arena, &ledger->numbers, map_key(high, low << 2 | level));

	if (*number == NONE)
		*number = ledger->numbers.count;
	return *number;
}

/* An instruction is known on both sides by its partner or, if it need have none, by its block and mnemonic. */
static uint32_t identify(struct ledger *ledger, enum side side, uint32_t index)
{
	const struct waits_proof *proof = ledger->proof;
	uint32_t partner = waits_partner(proof, side, index);

	if (partner != NONE)
		return number_of(ledger, 0, side == BEFORE ? index : partner, 0);
	return number_of(ledger, 1, proof->pairing->cfgs[side].block_of[index],
	                 intern(proof->arena, &ledger->mnemonics, amdgpu_form(waits_insn(proof, side, index))->mnemonic));
}

static uint64_t key_of(struct ledger *ledger, enum side side, const struct fault *fault)
{
	uint32_t place = identify(ledger, side, fault->kind >= FAULT_EARLY ? 0 : fault->index);

	return map_key(number_of(ledger, 2, identify(ledger, side, fault->source), place),
	               (uint32_t)fault->queue * FAULT_KINDS + fault->kind);
}

static struct objection object(const struct waits_proof *proof, const struct fault *fault)
{
	const struct amdgpu_form *form = amdgpu_form(waits_insn(proof, AFTER, fault->index));
	struct string name = form->mnemonic.length ? form->mnemonic : STRING("the end");
	const char *counter = proof->counters.names[proof->counters.of_queue[fault->queue]];
	uint32_t old = proof->pairing->partners[AFTER][fault->index];

	if (old == NONE)
		old = proof->pairing->cfgs[BEFORE].blocks.items[proof->pairing->cfgs[AFTER].block_of[fault->index]].first;
	struct objection objection = {.offset = {amdgpu_form(waits_insn(proof, BEFORE, old))->offset, form->offset}};

	if (fault->kind >= FAULT_UNDRAINED) {
		objection.text = format_text(proof->arena, "%.*s lacks a wait for %s to reach 0%s", STRING_ARGS(name), counter,
		                             fault->kind == FAULT_UNDRAINED ? "" : ": the caller's operations may be pending");
		return objection;
	}
	bool reads = fault->kind == FAULT_READS || fault->kind == FAULT_PLAINLY_READS;
	struct string busy = amdgpu_register_name(proof->arena, fault->piece, 1);

	objection.text = format_text(proof->arena, "%.*s %s %.*s without a sufficient wait for %s: '%.*s' may be pending",
	                             STRING_ARGS(name), reads ? "reads" : "overwrites", STRING_ARGS(busy), counter,
	                             STRING_ARGS(amdgpu_form(waits_insn(proof, AFTER, fault->source))->text));
	return objection;
}

struct objection amdgpu_prove_busy_registers(const struct waits_proof *proof)
{
	struct finder after = find_faults(proof, AFTER);

	if (!after.faults.count)
		return (struct objection){0};
	struct finder before = find_faults(proof, BEFORE);
	struct ledger ledger = {proof};
	struct map spare = {0}; /* by key: one less than the number of BEFORE's faults that have excused none */
	const struct fault *first = NULL;

	for (uint32_t k = 0; k < before.faults.count; k++)
		++*map_slot(proof->arena, &spare, key_of(&ledger, BEFORE, &before.faults.items[k]));
	for (const struct fault *fault = after.faults.items; fault < after.faults.items + after.faults.count; fault++) {
		uint32_t *left = map_slot(proof->arena, &spare, key_of(&ledger, AFTER, fault));

		if (*left != NONE)
			--*left;
		else if (!first || fault->index < first->index || (fault->index == first->index && first->piece == NONE))
			first = fault;
	}
	return first ? object(proof, first) : (struct objection){0};
}
