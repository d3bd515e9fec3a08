/* Carries a set of lanes backwards over an edge. The set may grow on the way, which only asks more of a proof. */
#include "amdgpu/proof/machine.h"

struct edge {
	struct machine *machine;
	uint32_t block, pred;
};

/* A merge of the block is what the edge brings. Of anything that arises later, nothing is known yet. */
static uint32_t substitute(void *context, uint32_t variable, uint32_t low, uint32_t high)
{
	const struct edge *edge = context;
	struct values *values = &edge->machine->values;
	uint32_t term = variable - FIRST_TERM_VARIABLE, start = 2 * edge->machine->cfg->blocks.items[edge->block].rank;

	if (variable < FIRST_TERM_VARIABLE || value_nature(values, term).home < start)
		return bdd_choose(&values->bdds, bdd_variable(&values->bdds, variable), high, low);
	struct term merge = value_at(values, term);

	if (merge.kind != TERM_MERGE || merge.left != edge->block)
		return bdd_or(&values->bdds, low, high);
	uint32_t brought = edge->machine->junctions[edge->pred].out[merge.right];

	return brought == UNDEFINED ? bdd_or(&values->bdds, low, high)
	                            : bdd_choose(&values->bdds, value_bits(values, brought), high, low);
}

static bool needs_empty_exec(const struct machine *machine, uint32_t pred, uint32_t block)
{
	const struct block *from = &machine->cfg->blocks.items[pred];
	const struct insn *branch = &machine->pairing->functions[BEFORE]->fn.insns.items[from->end - 1];

	if (from->succs.count != 2 || from->succs.items[0] == from->succs.items[1])
		return false;
	return string_among(amdgpu_form(branch)->mnemonic,
	                    from->succs.items[0] == block ? "s_cbranch_execz" : "s_cbranch_execnz");
}

uint32_t machine_lanes_before(struct machine *machine, uint32_t lanes, uint32_t block, uint32_t pred)
{
	struct values *values = &machine->values;
	struct edge edge = {machine, block, pred};

	bdd_begin_map(&values->bdds);
	lanes = bdd_map(&values->bdds, lanes, substitute, &edge);
	/* What a branch has shown holds until other paths join. */
	for (;; block = pred, pred = machine->cfg->blocks.items[block].preds.items[0]) {
		const uint32_t *out = machine->junctions[pred].out;
		uint32_t low = out[machine->cell_of[BEFORE][PIECE_EXEC]], high = out[machine->cell_of[BEFORE][PIECE_EXEC + 1]];

		if (needs_empty_exec(machine, pred, block))
			lanes = bdd_without(&values->bdds, lanes, value_mask(values, low, high));
		if (machine->cfg->blocks.items[pred].preds.count != 1)
			return lanes;
	}
}
