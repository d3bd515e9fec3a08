/* Moving instructions within a block, past others that they do not depend on. */
#ifndef ALLOC_MOTION_H
#define ALLOC_MOTION_H

#include "flow/function.h"

/* What a set of instructions reads and writes. Clearing it takes constant time. */
struct footprint {
	uint32_t *read_in, *written_in; /* by piece: the last generation that did */
	uint32_t generation;
	bool loads, orders_memory;
};

struct footprint footprint_new(const struct function *fn, struct arena *arena);
void footprint_clear(struct footprint *footprint);
void footprint_add(struct footprint *footprint, const struct insn *insn);
/* Whether the instruction must keep its order with some member of the set. */
bool footprint_conflicts(const struct footprint *footprint, const struct insn *insn);

#endif
