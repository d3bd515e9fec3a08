#include "amdgpu/machine/waits_pending.h"

#define EACH_QUEUE(name, set)                                                                                          \
	for (uint32_t name = 0; (uint32_t)(set) >> (name); (name)++)                                                       \
		if ((set) >> (name) & 1)

static bool lower(uint8_t *value, uint32_t bound)
{
	bool lowers = bound < *value;

	*value = lowers ? (uint8_t)bound : *value;
	return lowers;
}

static bool lift(uint8_t *value, uint8_t bound)
{
	bool lifts = bound > *value;

	*value = lifts ? bound : *value;
	return lifts;
}

void pending_copy(const struct pending_rules *rules, struct pending *to, const struct pending *from)
{
	struct pending copy = *from;

	copy.holds = to->holds;
	copy.holds.count = 0;
	for (uint32_t k = 0; k < from->holds.count; k++)
		PUSH(rules->arena, &copy.holds, from->holds.items[k]);
	*to = copy;
}

static uint8_t *open_debts(struct pending *pending, uint32_t queue)
{
	if (!(pending->owing >> queue & 1))
		memset(pending->debts[queue], NO_WAIT, sizeof pending->debts[queue]);
	pending->owing |= (uint16_t)(1U << queue);
	return pending->debts[queue];
}

static bool merge_hold(const struct pending_rules *rules, struct pending *into, struct hold hold)
{
	for (uint32_t k = 0; k < into->holds.count; k++) {
		struct hold *known = &into->holds.items[k];

		if (known->source != hold.source || known->queue != hold.queue)
			continue;
		bool grows = hold.refs & ~known->refs || (known->is_doubted && !hold.is_doubted);

		known->refs |= hold.refs;
		known->is_doubted &= hold.is_doubted;
		return lower(&known->age, hold.age) || grows;
	}
	PUSH(rules->arena, &into->holds, hold);
	return true;
}

bool pending_merge(const struct pending_rules *rules, struct pending *into, const struct pending *from)
{
	bool grows = from->queues & ~into->queues || from->inherited & ~into->inherited;

	into->queues |= from->queues;
	into->inherited |= from->inherited;
	for (uint32_t k = 0; k < from->holds.count; k++)
		grows |= merge_hold(rules, into, from->holds.items[k]);
	for (uint32_t counter = 0; counter < COUNTER_COUNT; counter++) {
		grows |= lift(&into->depth[counter], from->depth[counter]);
		grows |= lift(&into->kept_depth[counter], from->kept_depth[counter]);
	}
	EACH_QUEUE (queue, from->owing) {
		uint8_t *debts = open_debts(into, queue);

		for (uint32_t age = 0; age <= DUE; age++)
			grows |= lower(&debts[age], from->debts[queue][age]);
	}
	return grows;
}

void pending_wait(const struct pending_rules *rules, struct pending *pending, const struct amdgpu_counts *counts)
{
	const struct amdgpu_counters *counters = &rules->counters;
	uint32_t left = 0;

	for (uint32_t k = 0; k < pending->holds.count; k++) {
		struct hold hold = pending->holds.items[k];
		uint8_t count = counts->of[counters->of_queue[hold.queue]];
		bool is_covered = amdgpu_covers(count, hold.queue, hold.age);

		hold.is_doubted |= is_covered;
		if (count && !(is_covered && amdgpu_is_in_order(counters, hold.queue, pending->queues)))
			pending->holds.items[left++] = hold;
	}
	pending->holds.count = left;
	for (uint32_t counter = 0; counter < COUNTER_COUNT; counter++) {
		uint8_t count = counts->of[counter];
		uint16_t stays = count ? UINT16_MAX : (uint16_t)~counters->queues[counter];

		if (count == NO_WAIT)
			continue;
		lower(&pending->depth[counter], count);
		lower(&pending->kept_depth[counter], count);
		pending->queues &= stays;
		pending->inherited &= stays;
		pending->owing &= stays;
		EACH_QUEUE (queue, pending->owing & counters->queues[counter])
			for (uint32_t age = 0; age <= DUE; age++)
				if (amdgpu_covers(count, queue, pending->debts[queue][age]))
					pending->debts[queue][age] = NO_WAIT;
	}
}

/* Whoever waits for a newer result in the same register has waited for the older one. */
static void age_holds(struct pending *pending, const struct function *fn, struct hold newer)
{
	const struct insn *insn = &fn->insns.items[newer.source];
	uint32_t left = 0;

	for (uint32_t k = 0; k < pending->holds.count; k++) {
		struct hold hold = pending->holds.items[k];
		const struct ref *refs = fn->insns.items[hold.source].refs;

		for (uint32_t held = hold.refs; held && hold.queue == newer.queue; held &= held - 1)
			for (uint32_t taken = newer.refs; taken; taken &= taken - 1)
				if (refs[__builtin_ctz(held)].piece == insn->refs[__builtin_ctz(taken)].piece)
					hold.refs &= ~(1U << __builtin_ctz(held));
		if (hold.queue == newer.queue && hold.age < OLDEST_AGE)
			hold.age++;
		if (hold.refs)
			pending->holds.items[left++] = hold;
	}
	pending->holds.count = left;
}

static void deepen(uint8_t *depth, uint8_t horizon, bool is_foreign)
{
	*depth = is_foreign || *depth >= horizon ? (uint8_t)(horizon + 1) : (uint8_t)(*depth + 1);
}

void pending_issue(const struct pending_rules *rules, struct pending *pending, const struct function *fn,
                   uint32_t index, const struct amdgpu_counted *counted, bool is_kept)
{
	bool is_foreign = counted->flags & COUNTED_FOREIGN;

	pending->queues |= counted->queues;
	pending->inherited |= index ? 0 : counted->queues & BOUNDARY_QUEUES;
	EACH_QUEUE (queue, counted->queues) {
		uint32_t counter = rules->counters.of_queue[queue];
		struct hold hold = {index, amdgpu_held_refs(counted, queue), (uint8_t)queue};

		deepen(&pending->depth[counter], rules->horizon[counter], is_foreign);
		if (is_kept || pending->kept_depth[counter])
			deepen(&pending->kept_depth[counter], rules->horizon[counter], is_foreign);
		if (is_foreign)
			continue;
		age_holds(pending, fn, hold);
		if (hold.refs)
			PUSH(rules->arena, &pending->holds, hold);
		for (uint32_t age = 0; age <= DUE && pending->owing >> queue & 1; age++)
			if (pending->debts[queue][age] < OLDEST_AGE)
				pending->debts[queue][age]++;
	}
}

void pending_follow_original(const struct pending_rules *rules, struct pending *pending,
                             const struct amdgpu_counted *counted)
{
	if (!counted->queues && !(counted->flags & COUNTED_WAITS))
		return;
	EACH_QUEUE (queue, pending->owing) {
		uint32_t counter = rules->counters.of_queue[queue], horizon = rules->horizon[counter];
		uint8_t *debts = pending->debts[queue], count = counted->counts.of[counter];

		for (uint32_t age = 0; age <= horizon && count != NO_WAIT; age++)
			if (amdgpu_covers(count, queue, age)) {
				lower(&debts[DUE], debts[age]);
				debts[age] = NO_WAIT;
			}
		if (counted->queues >> queue & 1 && !(counted->flags & COUNTED_FOREIGN) && horizon) {
			lower(&debts[horizon - 1], debts[horizon]);
			memmove(debts + 1, debts, horizon);
			debts[0] = NO_WAIT;
		}
	}
}

void pending_owe(struct pending *pending, uint32_t queues)
{
	EACH_QUEUE (queue, queues)
		open_debts(pending, queue)[0] = 0;
}
