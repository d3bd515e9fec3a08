/* List scheduling of each block, from the top, for one wave that has the SIMD to itself.
 *
 * An operation's deadline is when it must issue for nothing after it to stall, given latencies and the ports that it
 * shares. Of those that can issue at once, the one with the earliest deadline goes. So loads move up as far as they
 * need to, stalls and wait states are filled, and all else keeps its order.
 *
 * The old order is always a way to finish: an operation passes others only if the registers would still suffice with
 * all those in their old order. Waits and padding are left out, and the repair puts back the weakest that will do.
 */
#include "amdgpu/opt/lower.h"
#include "amdgpu/opt/scheduler.h"
#include "base/numbers.h"

#include <stdlib.h>

enum {
	LEAST_GAIN = 3,     /* percent */
	FILLER_RESERVE = 8, /* registers that only loads and what is nearly due may take */
	PAIR_RESERVE = 4,   /* and those that the loads of the source leave, so that halves can meet */
	NEARLY_DUE = 16,    /* nodes */
	PAIR_STALL = 3,     /* clocks that one half may wait for the other */
	MOST_SOURCES = 128,
	GONE = -8192, /* the pressure at a node that has issued */
};

struct clock {
	int32_t now, free_at[PORT_COUNT], last_arrival[PORT_COUNT];
};

struct run {
	struct scheduler *scheduler;
	struct node *nodes;
	struct clock clock;
	struct indices ready, order;
	uint32_t head, horizon; /* the first node that is waiting, and the first barrier */
	uint32_t pairs;
};

static int32_t start_of(const struct clock *clock, const struct node *node)
{
	return GREATER(GREATER(clock->now, node->earliest),
	               GREATER(clock->free_at[node->timing.port], clock->free_at[node->timing.second_port]));
}

/* The results of a port's loads arrive in their order. */
static void advance(const struct scheduler *scheduler, struct clock *clock, const struct node *node, int32_t start)
{
	struct amdgpu_timing timing = node->timing;
	int32_t delay = 0;

	clock->now = GREATER(clock->now, start + timing.issue);
	clock->free_at[timing.second_port] = start + timing.second_busy;
	clock->free_at[timing.port] = start + timing.busy;
	clock->free_at[PORT_NONE] = 0;
	if (is_memory(node->timing)) {
		delay = GREATER(clock->last_arrival[timing.port] - start - timing.latency, 0);
		clock->last_arrival[timing.port] = start + timing.latency + delay;
	}
	for (uint32_t at = node->first_edge; at != NONE; at = scheduler->edges.items[at].next) {
		const struct edge *edge = &scheduler->edges.items[at];
		int32_t *earliest = &scheduler->nodes.items[edge->to].earliest;

		*earliest = GREATER(*earliest, start + (int32_t)edge->latency + (edge->latency ? delay : 0));
	}
}

/* Counts the old pairs too. */
static int32_t time_old_order(const struct scheduler *scheduler, uint32_t *pairs)
{
	struct clock clock = {0};
	struct node *nodes = scheduler->nodes.items;
	int32_t start = 0;

	for (uint32_t index = 0; index < scheduler->nodes.count; index++)
		nodes[index].earliest = nodes[index].arrival;
	for (uint32_t index = 0; index < scheduler->nodes.count; index++) {
		bool is_second = index && nodes[index - 1].op.flags & IR_PAIRED;
		bool is_other_word = index && amdgpu_move_as_one(scheduler, &nodes[index - 1].op, &nodes[index].op);

		start = is_second || is_other_word ? GREATER(start, nodes[index].earliest) : start_of(&clock, &nodes[index]);
		advance(scheduler, &clock, &nodes[index], start);
		*pairs += is_second;
	}
	return clock.now;
}

/* Real memory is slower than its model, and at times much slower, so its loads get twice the time. */
static void set_deadlines(const struct scheduler *scheduler)
{
	struct node *nodes = scheduler->nodes.items;
	int32_t next_on_port[PORT_COUNT];

	for (uint32_t port = 0; port < PORT_COUNT; port++)
		next_on_port[port] = INT32_MAX / 2;
	for (uint32_t index = scheduler->nodes.count; index-- > 0;) {
		struct node *node = &nodes[index];
		int32_t factor = node->timing.port == PORT_MEMORY ? 2 : 1;
		bool is_pipe = node->timing.busy > node->timing.issue;

		node->deadline =
			is_pipe ? LESSER(node->planned, next_on_port[node->timing.port] - node->timing.busy) : node->planned;
		for (uint32_t at = node->first_edge; at != NONE; at = scheduler->edges.items[at].next) {
			const struct edge *edge = &scheduler->edges.items[at];

			node->deadline = LESSER(node->deadline, nodes[edge->to].deadline - GREATER(factor * (int32_t)edge->latency,
			                                                                           (int32_t)node->timing.issue));
		}
		if (is_pipe)
			next_on_port[node->timing.port] = node->deadline;
		node->earliest = node->arrival;
	}
}

/* The first node at which an instance would be gone if one of its readers issued now; NONE if that changes nothing. */
static uint32_t new_end(const struct run *run, const struct instance *instance, uint32_t index)
{
	const struct reader *readers = run->scheduler->readers.items;
	uint32_t at = instance->last_reader;

	if (instance->is_live_out || readers[at].node != index)
		return NONE;
	do
		at = readers[at].earlier;
	while (at != NONE && run->nodes[readers[at].node].has_issued);
	return at == NONE ? run->head : readers[at].node + 1;
}

/* Walks the nodes that one would pass, with what that does to the pressure at each. Returns the last at which the
 * pressure would be too high, or NONE.
 */
static uint32_t pass_nodes(struct run *run, uint32_t index, uint32_t class, int32_t limit, bool commits)
{
	struct scheduler *scheduler = run->scheduler;
	const struct node *node = &run->nodes[index];
	int16_t *pressure = scheduler->pressure[class];
	int32_t change = node->growth[class];
	uint32_t ends[MOST_SOURCES], count = 0, too_high = NONE;

	for (uint32_t k = 0; k < node->reads.count && count < MOST_SOURCES; k++) {
		const struct instance *instance = &scheduler->instances.items[node->reads.items[k]];
		uint32_t end = instance->classes >> class & 1 ? new_end(run, instance, index) : NONE, at = count;

		if (end == NONE)
			continue;
		for (count++; at && ends[at - 1] < end; at--)
			ends[at] = ends[at - 1];
		ends[at] = end;
	}
	arena_spend(scheduler->arena, (index - run->head) / 8);
	for (uint32_t at = run->head; at < index && (commits ? change || count : change > 0); at++) {
		for (; count && ends[count - 1] <= at; count--)
			change--;
		if (commits && pressure[at] > GONE)
			pressure[at] = (int16_t)(pressure[at] + change);
		else if (change > 0 && pressure[at] + change > limit)
			too_high = at;
	}
	return too_high;
}

/* One that has none is not asked again until some of the nodes in its way have gone. */
static bool has_registers(struct run *run, uint32_t index)
{
	struct node *node = &run->nodes[index];
	bool yields_to_pairs = run->scheduler->pairs && is_memory(node->timing) && node->op.kind == IR_MACHINE;
	bool is_filler = !is_memory(node->timing) && index > run->head + NEARLY_DUE;

	for (uint32_t class = 0; class < CLASS_COUNT && index != run->head; class++) {
		int32_t limit = run->scheduler->limits[class] - (is_filler         ? FILLER_RESERVE
		                                                 : yields_to_pairs ? PAIR_RESERVE
		                                                                   : 0);
		uint32_t too_high =
			run->scheduler->pressure[class] && node->growth[class] ? pass_nodes(run, index, class, limit, false) : NONE;

		if (too_high != NONE) {
			node->blocked_until = run->head + 1 + (too_high - run->head) / 4;
			return false;
		}
	}
	return true;
}

static bool is_eligible(const struct run *run, uint32_t index)
{
	return index == run->head ||
	       (index < run->horizon && index < run->head + WINDOW && run->nodes[index].blocked_until <= run->head);
}

static void take(struct run *run, uint32_t index, int32_t start)
{
	struct scheduler *scheduler = run->scheduler;
	struct node *node = &run->nodes[index];

	for (uint32_t class = 0; class < CLASS_COUNT; class++)
		if (scheduler->pressure[class]) {
			pass_nodes(run, index, class, 0, true);
			scheduler->pressure[class][index] = GONE;
		}
	node->has_issued = true;
	node->op.flags &= (uint16_t)~IR_PAIRED;
	for (uint32_t k = 0; k < node->reads.count; k++) {
		uint32_t *last = &scheduler->instances.items[node->reads.items[k]].last_reader;

		while (*last != NONE && run->nodes[scheduler->readers.items[*last].node].has_issued)
			*last = scheduler->readers.items[*last].earlier;
	}
	advance(scheduler, &run->clock, node, start);
	PUSH(scheduler->arena, &run->order, index);
	while (run->head < scheduler->nodes.count && run->nodes[run->head].has_issued)
		run->head++;
	while (run->horizon < scheduler->nodes.count && (run->horizon < run->head || !run->nodes[run->horizon].is_barrier))
		run->horizon++;
}

static void release_successors(struct run *run, const struct node *node)
{
	const struct edge *edges = run->scheduler->edges.items;

	for (uint32_t at = node->first_edge; at != NONE; at = edges[at].next)
		if (!--run->nodes[edges[at].to].waiting)
			PUSH(run->scheduler->arena, &run->ready, edges[at].to);
}

/* Takes it out of the ready ones. */
static uint32_t pick(struct run *run)
{
	for (;;) {
		uint32_t best = NONE;
		int64_t least = INT64_MAX;

		arena_spend(run->scheduler->arena, run->ready.count);
		for (uint32_t k = 0; k < run->ready.count; k++) {
			uint32_t index = run->ready.items[k];

			if (!is_eligible(run, index))
				continue;
			const struct node *node = &run->nodes[index];
			/* Halves let others go first, so that they meet their partners. */
			int64_t key = (start_of(&run->clock, node) + can_pair(node)) * (INT64_C(1) << 32) + node->deadline;

			if (key < least || (key == least && index < run->ready.items[best])) {
				least = key;
				best = k;
			}
		}
		arena_require(run->scheduler->arena, best != NONE);
		uint32_t index = run->ready.items[best];

		if (!has_registers(run, index))
			continue;
		run->ready.items[best] = run->ready.items[--run->ready.count];
		return index;
	}
}

/* Among those that can issue with a node, one that leaves the most parities open, and then the most urgent. Or NONE. */
static uint32_t pick_partner(struct run *run, const struct node *first, int32_t start)
{
	struct assignment_rules *rules = run->scheduler->allocation->rules;
	uint32_t parities = rules->parities.log.count, banks = rules->banks.count, best = NONE;
	int64_t least = INT64_MAX;

	for (uint32_t k = 0; k < run->ready.count; k++) {
		uint32_t index = run->ready.items[k];
		const struct node *node = &run->nodes[index];
		int32_t stall = GREATER(node->earliest - start - 1, 0);
		int64_t key = stall * (INT64_C(1) << 32) + node->deadline;

		if (!can_pair(node) || stall > PAIR_STALL || key >= least || !is_eligible(run, index) ||
		    !amdgpu_try_to_pair(run->scheduler, &first->half, &node->half))
			continue;
		key += (rules->parities.log.count - parities) * (INT64_C(1) << 40);
		regalloc_undo_parities(&rules->parities, parities);
		rules->banks.count = banks;
		if (key < least && has_registers(run, index)) {
			least = key;
			best = k;
		}
	}
	if (best == NONE)
		return NONE;
	uint32_t index = run->ready.items[best];

	amdgpu_try_to_pair(run->scheduler, &first->half, &run->nodes[index].half);
	run->ready.items[best] = run->ready.items[--run->ready.count];
	return index;
}

/* A copy that makes one 64-bit move with a node if it comes right after it. Or NONE. */
static uint32_t pick_other_word(struct run *run, const struct node *first, int32_t start)
{
	for (uint32_t k = 0; k < run->ready.count; k++) {
		uint32_t index = run->ready.items[k];

		if (run->nodes[index].earliest <= start + first->timing.issue && is_eligible(run, index) &&
		    amdgpu_move_as_one(run->scheduler, &first->op, &run->nodes[index].op) && has_registers(run, index)) {
			run->ready.items[k] = run->ready.items[--run->ready.count];
			return index;
		}
	}
	return NONE;
}

static void issue_next(struct run *run)
{
	uint32_t index = pick(run);
	struct node *node = &run->nodes[index];
	int32_t start = start_of(&run->clock, node);

	take(run, index, start);
	uint32_t partner = can_pair(node)              ? pick_partner(run, node, start)
	                   : amdgpu_is_move(&node->op) ? pick_other_word(run, node, start)
	                                               : NONE;

	if (partner != NONE) {
		take(run, partner, GREATER(start, run->nodes[partner].earliest));
		release_successors(run, &run->nodes[partner]);
		node->op.flags |= can_pair(node) ? IR_PAIRED : 0;
		run->pairs += can_pair(node);
	}
	release_successors(run, node);
}

/* The registers of the source suited its order. Variables that other blocks share keep them as hints. */
static void adopt_order(const struct run *run)
{
	const struct scheduler *scheduler = run->scheduler;
	struct ir_block *block = &scheduler->ir->blocks[scheduler->block];

	block->ops.count = run->order.count;
	for (uint32_t k = 0; k < run->order.count; k++)
		block->ops.items[k] = run->nodes[run->order.items[k]].op;
	EACH_OP (op, block)
		EACH_OPERAND (operand, op)
			if (ir_value_of(operand) != NONE && !(operand->flags & IR_FIXED) && operand->file != FILE_SLOT &&
			    scheduler->live.member[ir_value_of(operand)] == NONE) {
				operand->block = operand->place == IR_NO_PLACE ? 0 : (uint8_t)(operand->place / IR_BLOCK_SIZE);
				operand->place = IR_NO_PLACE;
			}
	scheduler->allocation->is_scheduled[scheduler->block] = true;
	scheduler->allocation->counts[DECISION_SCHEDULE]++;
}

static bool schedule_block(struct scheduler *scheduler, uint32_t b)
{
	struct assignment_rules *rules = scheduler->allocation->rules;
	uint32_t parities = rules->parities.log.count, banks = rules->banks.count, old_pairs = 0;

	scheduler_build_graph(scheduler, b);
	struct run run = {scheduler, scheduler->nodes.items};
	int32_t before = time_old_order(scheduler, &old_pairs);

	set_deadlines(scheduler);
	for (uint32_t index = 0; index < scheduler->nodes.count; index++)
		if (!run.nodes[index].waiting)
			PUSH(scheduler->arena, &run.ready, index);
	while (run.horizon < scheduler->nodes.count && !run.nodes[run.horizon].is_barrier)
		run.horizon++;
	while (run.head < scheduler->nodes.count)
		issue_next(&run);
	if (((int64_t)run.clock.now * 100 <= (int64_t)before * (100 - LEAST_GAIN) && before) ||
	    run.pairs > old_pairs + scheduler->nodes.count * LEAST_GAIN / 100) {
		adopt_order(&run);
		return true;
	}
	regalloc_undo_parities(&rules->parities, parities);
	rules->banks.count = banks;
	return false;
}

static int compare_heat(const void *left, const void *right, void *context)
{
	const struct ir_block *blocks = context, *a = &blocks[*(const uint32_t *)left],
						  *b = &blocks[*(const uint32_t *)right];
	uint64_t first = a->frequency * a->ops.count, second = b->frequency * b->ops.count;

	return first != second ? (first < second) - (first > second) : (a > b) - (a < b);
}

/* The hottest blocks choose their parities first. */
void amdgpu_schedule(struct amdgpu_allocation *allocation)
{
	struct ir *ir = allocation->ir;
	const struct amdgpu_function *function = allocation->lifted->function;
	const struct amdgpu_plan *plan = &allocation->plan;
	bool has_duals = function->wave_size == 32 && amdgpu_has(function->module->processor, FEATURE_DUAL_ISSUE);
	struct scheduler scheduler = {allocation, ir, function, ir->arena,
	                              .pairs = has_duals && plan_may(plan, DECISION_DUAL_ISSUE)};
	uint32_t *blocks = arena_copy(ir->arena, ir->cfg.order.items, ir->cfg.order.count, sizeof *blocks);

	if (allocation->order)
		scheduler_begin(&scheduler);
	qsort_r(blocks, ir->cfg.order.count, sizeof *blocks, compare_heat, ir->blocks);
	for (uint32_t k = 0; k < ir->cfg.order.count; k++) {
		const struct ir_block *block = &ir->blocks[blocks[k]];
		bool may_change =
			allocation->order && !plan->keeps_order[blocks[k]] && !block->is_frozen && block->ops.count > 2;

		if ((!may_change || !schedule_block(&scheduler, blocks[k])) && has_duals)
			amdgpu_keep_pairs(&scheduler, blocks[k]);
		if (allocation->order && !plan->keeps_order[blocks[k]])
			amdgpu_spread_banks(&scheduler, blocks[k]);
	}
}
