/* The least initiation interval that the resources allow, and the least that the cycles of dependences do. */
#include "aie/pipeline/graph.h"

enum {
	MAX_NAMED = 6
};

static void count_resource(const struct aie_graph *graph, uint32_t resource, struct aie_bounds *bounds,
                           struct arena *arena)
{
	int total = 0;

	for (const struct aie_task *task = graph->tasks.items; task < graph->tasks.items + graph->tasks.count; task++) {
		int least = AIE_DEPTH;

		for (uint32_t twin = 0; twin < task->twin_count; twin++) {
			int count = (int)(task->banks >> resource & 1);

			for (int cycle = 1; cycle < AIE_DEPTH; cycle++)
				count += (int)(task->twins[twin]->uses[cycle] >> resource & 1);
			least = count < least ? count : least;
		}
		total += least;
	}
	if (total <= bounds->resources)
		return;
	bounds->resources = total;
	bounds->limit = resource >= AIE_FIRST_BANK
	                    ? format_text(arena, "%d loads that may share a memory bank", total)
	                    : format_text(arena, "%s, taken in %d cycle%s", aie_resource_name(resource, arena), total,
	                                  total > 1 ? "s" : "");
}

static void count_slots(const struct aie_graph *graph, uint32_t slots, const char *names, struct aie_bounds *bounds,
                        struct arena *arena)
{
	int total = 0, width = __builtin_popcount(slots);

	for (const struct aie_task *task = graph->tasks.items; task < graph->tasks.items + graph->tasks.count; task++) {
		uint32_t possible = 0;

		for (uint32_t twin = 0; twin < task->twin_count; twin++)
			possible |= task->twins[twin]->form->slots;
		total += !(possible & ~slots);
	}
	if ((total + width - 1) / width <= bounds->resources)
		return;
	bounds->resources = (total + width - 1) / width;
	bounds->limit = format_text(arena, "slots %s, taken %d times", names, total);
}

/* A task on a cycle that does not fit the interval, or NONE. Leaves the edge by which each task was reached. */
static uint32_t find_long_cycle(const struct aie_graph *graph, int interval, int *times, uint32_t *reached_by)
{
	uint32_t raised = NONE;

	memset(times, 0, graph->tasks.count * sizeof *times);
	for (uint32_t round = 0; round <= graph->tasks.count; round++) {
		raised = NONE;
		for (uint32_t k = 0; k < graph->edges.count; k++) {
			const struct aie_edge *edge = &graph->edges.items[k];
			int time = times[edge->from] + edge->latency - edge->distance * interval;

			if (time > times[edge->to]) {
				times[raised = edge->to] = time;
				reached_by[raised] = k;
			}
		}
		if (raised == NONE)
			return NONE;
	}
	for (uint32_t step = 0; step < graph->tasks.count; step++)
		raised = graph->edges.items[reached_by[raised]].from;
	return raised;
}

static const char *describe_cycle(const struct aie_graph *graph, uint32_t task, const uint32_t *reached_by,
                                  struct arena *arena)
{
	struct buffer text = {.arena = arena};
	struct indices tasks = {0};
	bool is_memory = false;

	do {
		PUSH(arena, &tasks, task);
		is_memory |= graph->edges.items[reached_by[task]].is_memory;
		task = graph->edges.items[reached_by[task]].from;
	} while (task != tasks.items[0]);
	buffer_printf(&text, "the dependence cycle%s", is_memory ? " through memory" : "");
	for (uint32_t k = 0; k < tasks.count && k < MAX_NAMED; k++)
		buffer_printf(&text, "%s '%s'", k ? " ->" : "",
		              aie_spell(graph->tasks.items[tasks.items[tasks.count - 1 - k]].twins[0], arena).bytes);
	if (tasks.count > MAX_NAMED)
		buffer_printf(&text, " and %u more", tasks.count - MAX_NAMED);
	return text.bytes;
}

struct aie_bounds aie_find_bounds(const struct aie_graph *graph, struct arena *arena)
{
	struct aie_bounds bounds = {.recurrence = graph->trace->interval};
	int *times = NEW(arena, int, graph->tasks.count);
	uint32_t *reached_by = NEW(arena, uint32_t, graph->tasks.count), task = NONE;

	for (uint32_t resource = 0; resource < 64; resource++)
		count_resource(graph, resource, &bounds, arena);
	count_slots(graph, SLOT_A | SLOT_B, "a and b", &bounds, arena);
	count_slots(graph, SLOT_A | SLOT_B | SLOT_S, "a, b and s", &bounds, arena);
	while (bounds.recurrence > 1 && (task = find_long_cycle(graph, bounds.recurrence - 1, times, reached_by)) == NONE)
		bounds.recurrence--;
	if (task != NONE && bounds.recurrence > bounds.resources)
		bounds.limit = describe_cycle(graph, task, reached_by, arena);
	return bounds;
}
