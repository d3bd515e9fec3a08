/* What the files of the assigner share. assign.c says how it works. */
#ifndef REGALLOC_ASSIGNER_H
#define REGALLOC_ASSIGNER_H

#include "ir/live.h"
#include "regalloc/ranges.h"
#include "regalloc/regalloc.h"

/* A segment of one register of a set. */
struct piece {
	uint32_t start, end, held_until, offset, value;
};

/* A merge set, or the part of one from a position on. The first have the numbers of their sets. */
struct item {
	const struct merge_set *rules;
	struct piece *pieces; /* in the order of their starts */
	uint32_t piece_count, start, length, evictions, seen;
	uint32_t set;
	uint32_t from, next; /* the operations that it serves begin here, and end where those of the next part begin */
	uint32_t hint;       /* as a place, or NONE */
	uint64_t votes;      /* for the hint, beyond those against it */
	uint32_t place;      /* a file times 2^16 plus a register, or NONE */
	uint8_t block;       /* of the source's register. Neighbours that share theirs need no switch of the mode */
	bool is_copied;      /* in a loop, to or from another tuple */
	bool arrives_late;   /* so a copy of it might wait long */
	bool goes_round;     /* a loop, so it is hard to split */
};

struct row {
	uint64_t *taken, *held; /* by position; null until something is put there */
	struct indices items;   /* that are there, or have been */
};

struct assigner {
	struct ir *ir;
	const struct assignment_rules *rules;
	struct live_ranges ranges;
	ARRAY(struct item) items;
	struct indices *banks; /* by set */
	struct row *rows[IR_MAX_FILES];
	uint32_t *phases; /* by parity class: the parity of its root, or NONE */
	uint32_t words, stamp;
	enum assignment_manner manner;
	bool is_tight;
	struct indices queue;
	uint64_t **unsplittable; /* by block, of global values; null until it is needed */
};

/* split.c */
/* The last position up to `latest` at which an item can be split; with none, the first after it. Or NONE. */
uint32_t assigner_find_split(struct assigner *assigner, const struct item *item, uint32_t latest);
/* Returns the index of the later part. Both hold the position before, so that the copies can go in any order. */
uint32_t assigner_split(struct assigner *assigner, uint32_t index, uint32_t position);
/* Adds the copies between the parts, which have their places. */
void assigner_write_copies(const struct assigner *assigner);

#endif
