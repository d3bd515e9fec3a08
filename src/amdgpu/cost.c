#include "amdgpu/cost.h"

#include "flow/dominators.h"

#include <stdlib.h>

/* docs/amdgpu.md has this table. */
enum {
	HINT_CYCLES = 1, /* and s_nop N takes N more */
	SCALAR_CYCLES = 2,
	VECTOR_CYCLES = 4,
	SCALAR_LOAD_CYCLES = 16,
	MEMORY_CYCLES = 32,
	TURNS_LOG2 = 3, /* a loop is taken to run eight times */
	DEEPEST = 8,
};

const uint64_t *amdgpu_block_weights(const struct cfg *cfg, struct arena *arena)
{
	struct dominators tree = dominators_build(cfg, arena);
	struct loops loops = loops_find(cfg, &tree, arena);
	uint64_t *weights = NEW(arena, uint64_t, cfg->blocks.count);

	for (uint32_t rank = 0; rank < cfg->order.count; rank++) {
		uint32_t depth = loops.depth[cfg->order.items[rank]];

		weights[cfg->order.items[rank]] = UINT64_C(1) << TURNS_LOG2 * (depth < DEEPEST ? depth : DEEPEST);
	}
	return weights;
}

/* s_clause and s_delay_alu only ever save time. */
static uint64_t cycles_of(const struct amdgpu_form *form)
{
	if (!form->opcode.shape ||
	    (form->opcode.meaning.kind == MEANS_HINT && string_among(form->mnemonic, "s_clause s_delay_alu")))
		return 0;
	if (form->opcode.meaning.kind == MEANS_HINT && form->argument_count && string_among(form->mnemonic, "s_nop"))
		return HINT_CYCLES + ((uint64_t)form->arguments[0].value.number & 15);
	if (form->opcode.meaning.kind == MEANS_HINT)
		return HINT_CYCLES;
	if (form->opcode.family == FAMILY_SCALAR)
		return form->opcode.meaning.kind == MEANS_LOAD ? SCALAR_LOAD_CYCLES : SCALAR_CYCLES;
	return form->opcode.family == FAMILY_VECTOR ? VECTOR_CYCLES : MEMORY_CYCLES;
}

struct amdgpu_cost amdgpu_cost_of(const struct amdgpu_function *function, struct arena *arena)
{
	struct cfg cfg = cfg_build(&function->fn, arena);
	const uint64_t *weights = amdgpu_block_weights(&cfg, arena);
	struct amdgpu_cost cost = {0};
	bool is_named[PIECE_COUNT] = {0};

	for (uint32_t index = 0; index < function->fn.insns.count; index++) {
		const struct insn *insn = &function->fn.insns.items[index];

		cost.cycles += weights[cfg.block_of[index]] * cycles_of(amdgpu_form(insn));
		EACH_REF (ref, insn)
			is_named[ref->piece] |= ref->operand != AMDGPU_IMPLICIT;
	}
	for (uint32_t piece = PIECE_V0; piece < PIECE_COUNT; piece++)
		cost.vgprs += is_named[piece];
	return cost;
}

static int compare_ranked(const void *left, const void *right)
{
	const struct ranked *a = left, *b = right;

	if (a->weight != b->weight)
		return a->weight > b->weight ? -1 : 1;
	return (a->index > b->index) - (a->index < b->index);
}

void amdgpu_rank(struct ranked *items, uint32_t count)
{
	if (count)
		qsort(items, count, sizeof *items, compare_ranked);
}
