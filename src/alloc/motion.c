#include "alloc/motion.h"

struct footprint footprint_new(const struct function *fn, struct arena *arena)
{
	return (struct footprint){.read_in = NEW(arena, uint32_t, fn->pieces.count),
	                          .written_in = NEW(arena, uint32_t, fn->pieces.count),
	                          .generation = 1};
}

void footprint_clear(struct footprint *footprint)
{
	footprint->generation++;
	footprint->loads = footprint->orders_memory = false;
}

void footprint_add(struct footprint *footprint, const struct insn *insn)
{
	EACH_REF (ref, insn)
		(ref_writes(ref) ? footprint->written_in : footprint->read_in)[ref->piece] = footprint->generation;
	footprint->loads |= (insn->flags & INSN_LOADS) != 0;
	footprint->orders_memory |= (insn->flags & INSN_ORDERS_MEMORY) != 0;
}

bool footprint_conflicts(const struct footprint *footprint, const struct insn *insn)
{
	EACH_REF (ref, insn)
		if (footprint->written_in[ref->piece] == footprint->generation ||
		    (ref_writes(ref) && footprint->read_in[ref->piece] == footprint->generation))
			return true;
	return (footprint->loads && insn->flags & INSN_ORDERS_MEMORY) ||
	       (footprint->orders_memory && insn->flags & INSN_LOADS);
}
