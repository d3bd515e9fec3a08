/* Each wgmma is followed by itself through the graph. A younger group retires later, so only the least age with which a
 * block is entered matters. Guarded commits, waits and fences may not run, and count for nothing.
 */
#include "ptx/analysis/flight.h"

#include "ptx/function.h"

struct entry {
	uint32_t walk; /* the wgmma for which the rest is valid */
	uint32_t age;
	bool outlived_wait;
};

struct walker {
	const struct function *fn;
	const struct cfg *cfg;
	struct arena *arena;
	uint32_t *next_event;  /* by instruction: the first from there on that is a wgmma, commit or wait */
	struct entry *entries; /* by block */
	uint32_t *fenced_for;  /* by block */
	struct indices stack, entered;
	struct flight *flight;
};

/* Follows the wgmma to the end of the stage's block, and returns whether it is still in flight there. */
static bool fly(struct walker *walker, struct stage *stage, uint32_t end, struct stages *record)
{
	arena_spend(walker->arena, 4);
	for (uint32_t i = stage->first; i < end && (i = walker->next_event[i]) < end; i++, arena_spend(walker->arena, 2)) {
		const struct insn *insn = &walker->fn->insns.items[i];
		bool waits = ptx_surely(insn, ROLE_WAIT), commits = ptx_surely(insn, ROLE_COMMIT);
		bool retires = waits && stage->age > ptx_form(insn)->pending;

		if (!waits && !commits && i != walker->flight->mma)
			continue;
		stage->end = i + 1;
		if (record)
			PUSH(walker->arena, record, *stage);
		walker->flight->is_awaited |= retires;
		/* From the wgmma itself, its next issue takes over. */
		if (retires || i == walker->flight->mma)
			return false;
		*stage = (struct stage){i + 1, end, stage->age + commits, stage->outlived_wait || waits};
	}
	stage->end = end;
	if (record && stage->first < end)
		PUSH(walker->arena, record, *stage);
	return true;
}

static void leave_block(struct walker *walker, const struct block *block, struct stage stage)
{
	for (uint32_t k = 0; k < block->succs.count; k++) {
		uint32_t succ = block->succs.items[k];
		struct entry *entry = &walker->entries[succ];

		if (entry->walk != walker->flight->mma)
			PUSH(walker->arena, &walker->entered, succ);
		else if (entry->age <= stage.age)
			continue;
		*entry = (struct entry){walker->flight->mma, stage.age, stage.outlived_wait};
		PUSH(walker->arena, &walker->stack, succ);
	}
}

static struct stage stage_on_entry(const struct walker *walker, uint32_t b)
{
	return (struct stage){walker->cfg->blocks.items[b].first, 0, walker->entries[b].age,
	                      walker->entries[b].outlived_wait};
}

static void walk_forwards(struct walker *walker)
{
	struct flight *flight = walker->flight;
	const struct block *blocks = walker->cfg->blocks.items, *home = &blocks[walker->cfg->block_of[flight->mma]];
	struct stage stage = {.first = flight->mma + 1};

	walker->entered.count = 0;
	if (fly(walker, &stage, home->end, &flight->in_flight))
		leave_block(walker, home, stage);
	while (walker->stack.count) {
		uint32_t b = indices_pop(&walker->stack);

		stage = stage_on_entry(walker, b);
		if (fly(walker, &stage, blocks[b].end, NULL))
			leave_block(walker, &blocks[b], stage);
	}
	for (uint32_t k = 0; k < walker->entered.count; k++) {
		stage = stage_on_entry(walker, walker->entered.items[k]);
		fly(walker, &stage, blocks[walker->entered.items[k]].end, &flight->in_flight);
	}
}

/* Records the instructions from the last fence up to `end`, and goes on to the predecessors if there is none. */
static void search_fence(struct walker *walker, uint32_t b, uint32_t end)
{
	const struct block *block = &walker->cfg->blocks.items[b];
	struct flight *flight = walker->flight;
	uint32_t first = end;
	bool waits = false;

	for (; first > block->first && !ptx_surely(&walker->fn->insns.items[first - 1], ROLE_FENCE); first--)
		waits |= ptx_role(&walker->fn->insns.items[first - 1]) == ROLE_WAIT;
	arena_spend(walker->arena, end - first);
	PUSH(walker->arena, &flight->fenced, (struct stage){.first = first, .end = end});
	if (first > block->first) {
		flight->fence = end == flight->mma && !waits ? first - 1 : flight->fence;
		return;
	}
	flight->lacks_fence |= b == 0;
	for (uint32_t k = 0; k < block->preds.count; k++) {
		if (walker->fenced_for[block->preds.items[k]] != flight->mma)
			PUSH(walker->arena, &walker->stack, block->preds.items[k]);
		walker->fenced_for[block->preds.items[k]] = flight->mma;
	}
}

static void walk_backwards(struct walker *walker)
{
	search_fence(walker, walker->cfg->block_of[walker->flight->mma], walker->flight->mma);
	while (walker->stack.count) {
		uint32_t b = indices_pop(&walker->stack);

		search_fence(walker, b, walker->cfg->blocks.items[b].end);
	}
}

struct flights ptx_find_flights(const struct function *fn, const struct cfg *cfg, struct arena *arena)
{
	struct walker walker = {fn,
	                        cfg,
	                        arena,
	                        NEW(arena, uint32_t, fn->insns.count),
	                        NEW(arena, struct entry, cfg->blocks.count),
	                        .fenced_for = indices_none(arena, cfg->blocks.count)};
	struct flights flights = {0};

	for (uint32_t i = fn->insns.count, next = i; i-- > 0;) {
		enum ptx_role role = ptx_role(&fn->insns.items[i]);

		next = role == ROLE_MMA || role == ROLE_COMMIT || role == ROLE_WAIT ? i : next;
		walker.next_event[i] = next;
	}
	for (uint32_t i = 0; i < fn->insns.count; i++) {
		if (ptx_role(&fn->insns.items[i]) != ROLE_MMA || !cfg_reaches(cfg, i))
			continue;
		PUSH(arena, &flights, (struct flight){.mma = i, .fence = NONE});
		walker.flight = &flights.items[flights.count - 1];
		walk_forwards(&walker);
		walk_backwards(&walker);
	}
	return flights;
}

const struct stage *ptx_stage_at(const struct flight *flight, uint32_t insn)
{
	for (uint32_t k = 0; k < flight->in_flight.count; k++)
		if (flight->in_flight.items[k].first <= insn && insn < flight->in_flight.items[k].end)
			return &flight->in_flight.items[k];
	return NULL;
}
