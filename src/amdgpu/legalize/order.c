#include "amdgpu/legalize/order.h"

#include "amdgpu/legalize/repair.h"
#include "base/numbers.h"

struct amdgpu_order amdgpu_find_events(const struct amdgpu_function *original, struct arena *arena)
{
	const struct function *fn = &original->fn;
	struct amdgpu_order order = {fn, cfg_build(fn, arena), amdgpu_counters(original->module->processor),
	                             amdgpu_count(original, 0, arena)};
	uint32_t used = 0;

	for (uint32_t index = 0; index < fn->insns.count; index++)
		used |= order.counted[index].queues;
	for (uint32_t counter = 0; counter < COUNTER_COUNT; counter++) {
		uint32_t queues = order.counters.queues[counter] & used, next = fn->insns.count;

		if (!queues)
			continue;
		order.next_event[counter] = arena_reserve(arena, fn->insns.count + 1, sizeof(uint32_t));
		order.next_event[counter][next] = next;
		for (uint32_t index = fn->insns.count; index-- > 0;) {
			uint8_t count = order.counted[index].counts.of[counter];

			order.next_event[counter][index] = next =
				order.counted[index].queues & queues || count != NO_WAIT ? index : next;
			order.horizon[counter] =
				count != NO_WAIT && count > order.horizon[counter] ? count : order.horizon[counter];
		}
	}
	return order;
}

uint32_t amdgpu_find_completer(const struct amdgpu_order *order, uint32_t queue, uint32_t first, uint32_t end,
                               uint8_t *age)
{
	uint32_t counter = order->counters.of_queue[queue];

	for (uint32_t index = first; (index = order->next_event[counter][index]) < end; index++) {
		const struct amdgpu_counted *counted = &order->counted[index];

		arena_spend(order->fn->arena, 1);
		if (amdgpu_covers(counted->counts.of[counter], queue, *age))
			return index;
		if (counted->queues >> queue & 1 && !(counted->flags & COUNTED_FOREIGN) && *age < order->horizon[counter])
			++*age;
	}
	return NONE;
}

/* The waits at the end of a block serve later ones: LLVM empties a counter before a loop, and not in each turn. */
static void sort_waits(struct amdgpu_order *order, const struct block *block)
{
	bool is_last = true;

	for (uint32_t index = block->end; index-- > block->first;) {
		const struct insn *insn = &order->fn->insns.items[index];
		const struct amdgpu_counted *counted = &order->counted[index];

		if (!(counted->flags & COUNTED_PADDING)) {
			is_last &= insn->control != CONTROL_NEXT;
			order->is_fixed[index] = amdgpu_is_vector_nop(insn) && !order->is_rebuilt[index] &&
			                         amdgpu_has(order->counters.processor, FEATURE_COEXECUTION);
		} else if (amdgpu_instruction(insn)->opcode.shape && !amdgpu_instruction(insn)->is_inline) {
			order->is_rebuilt[index] |= counted->settable && !is_last;
			order->is_fixed[index] = !order->is_rebuilt[index];
		}
	}
}

/* LLVM prints the intrinsic as a comment. */
static uint32_t *find_stages(const struct amdgpu_function *original, struct arena *arena)
{
	const struct function *fn = &original->fn;
	uint32_t *stages = NEW(arena, uint32_t, fn->insns.count);

	for (uint32_t index = 1, from = 0; index < fn->insns.count; index++) {
		uint32_t to = amdgpu_instruction(&fn->insns.items[index])->offset;

		from = GREATER(from, amdgpu_instruction(&fn->insns.items[index - 1])->offset);
		struct string between = {original->module->source->text.bytes + from, from && to > from ? to - from : 0};

		stages[index] = stages[index - 1] + string_contains(between, STRING("; sched_barrier "));
	}
	return stages;
}

struct amdgpu_order amdgpu_find_order(const struct amdgpu_function *original, struct arena *arena)
{
	struct amdgpu_order order = amdgpu_find_events(original, arena);
	uint32_t count = original->fn.insns.count;

	order.is_rebuilt = amdgpu_find_explained_padding(original, arena);
	order.is_fixed = NEW(arena, bool, count);
	order.stages = find_stages(original, arena);
	order.completers = indices_none(arena, count);
	for (uint32_t block = 0; block < order.cfg.blocks.count; block++)
		sort_waits(&order, &order.cfg.blocks.items[block]);
	for (uint32_t index = 0; index < count; index++)
		for (uint32_t queues = order.counted[index].queues; queues; queues &= queues - 1) {
			uint32_t end = order.cfg.blocks.items[order.cfg.block_of[index]].end;
			uint32_t wait =
				amdgpu_find_completer(&order, (uint32_t)__builtin_ctz(queues), index + 1, end, &(uint8_t){0});

			order.completers[index] = wait < order.completers[index] ? wait : order.completers[index];
		}
	return order;
}

static bool is_effect(const struct amdgpu_order *order, uint32_t index)
{
	const struct amdgpu_opcode *opcode = &amdgpu_instruction(&order->fn->insns.items[index])->opcode;

	return opcode->shape && opcode->semantics.kind == SEMANTICS_EFFECT;
}

bool amdgpu_is_ordered(const struct amdgpu_order *order, uint32_t index)
{
	return order->counted[index].access != MEMORY_NONE || is_effect(order, index);
}

enum amdgpu_dependence amdgpu_dependence(const struct amdgpu_order *order, uint32_t first, uint32_t second)
{
	uint32_t ordering = amdgpu_ordering(order->counted[first].access, order->counted[second].access);

	if (ordering & KEEPS_COMPLETION && order->completers[first] < second &&
	    order->counted[second].flags & COUNTED_OBSERVES)
		return DEPENDENCE_COMPLETION;
	return ordering & KEEPS_ISSUE || (is_effect(order, first) && is_effect(order, second)) ? DEPENDENCE_ISSUE
	                                                                                       : DEPENDENCE_NONE;
}
