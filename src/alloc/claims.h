/* What a group of webs does with its register, filed by place, so that a small group is quickly held against a large.
 */
#ifndef ALLOC_CLAIMS_H
#define ALLOC_CLAIMS_H

#include "alloc/webs.h"
#include "base/map.h"

/* A mention, or else a stretch of instructions in which the register is occupied. */
struct claim {
	uint32_t first, end;
	const struct ref *mention;
	uint16_t chain;  /* if not 0, refs with this chain may touch the register */
	bool bars_reads; /* writes are always barred */
};

struct claims {
	ARRAY_FIELDS(struct claim);
	uint32_t owner; /* a number that no other claims have */
	uint32_t filed; /* how many are in the index */
};

struct claim_index {
	struct arena *arena;
	struct map firsts; /* from owner and page to an entry */
	ARRAY(struct claim_entry) entries;
	/* Whether an instruction may disturb the two groups at hand. */
	bool (*is_excused)(const void *context, uint32_t insn);
	const void *context;
};

/* Whether a mention of either falls where the other bars it. */
bool claims_conflict(struct claim_index *index, struct claims *a, struct claims *b);
/* Both are used up. */
struct claims claims_unite(struct arena *arena, struct claims a, struct claims b);

#endif
