/* A merge set is the values whose registers lie at fixed distances from each other, because tuples, ties and phis
 * connect them. All fixed values of a file are in one set, whose offsets are their registers.
 */
#ifndef REGALLOC_MERGE_SETS_H
#define REGALLOC_MERGE_SETS_H

#include "ir/ir.h"

enum {
	EVEN_REMAINDERS = 0x55
};

struct merge_set {
	uint32_t width;
	uint32_t low_width;         /* so many of its first registers are among the low ones */
	uint32_t first_block_width; /* and so many in the first block */
	uint8_t file, files;        /* where it is, and where it may be */
	uint8_t remainders;         /* of its first register */
	bool is_fixed, is_whole;    /* the second if an operand is */
};

struct merge_sets {
	ARRAY_FIELDS(struct merge_set);
	uint32_t *set_of, *offset; /* by value; the set is NONE if no operand names it */
	bool is_consistent;
};

struct merge_sets regalloc_find_merge_sets(const struct ir *ir);

/* Numbers the aligned runs of so many registers in each set; those of fixed sets are single. Returns the run of each
 * value, and in `widths` how wide each run is.
 */
uint32_t *regalloc_find_chunks(const struct ir *ir, const struct merge_sets *sets, uint32_t size,
                               struct indices *widths);

/* What the first register of a set may leave, if the one at an offset may leave these. */
static inline uint8_t regalloc_shift_remainders(uint8_t remainders, uint32_t offset)
{
	return (uint8_t)((remainders | (uint32_t)remainders << 8) >> offset % 8);
}

/* Whether the registers that must be low ones are, if the set starts at this one. */
static inline bool regalloc_is_low_enough(const struct ir_file *file, const struct merge_set *set, uint32_t first)
{
	return (!set->low_width || first + set->low_width <= file->low_size) &&
	       (!set->first_block_width || first + set->first_block_width <= IR_BLOCK_SIZE);
}

/* Which sets must start on registers of the same parity, and which must not. A union-find that can be undone. */
struct parities {
	const struct merge_sets *sets;
	struct arena *arena;
	uint32_t *parent, *size; /* by set; one more stands for an even register */
	bool *is_flipped;
	struct indices log;
};

struct parities regalloc_new_parities(const struct merge_sets *sets, struct arena *arena);
/* The set that stands for the class, and in `is_flipped` whether this one differs from it. */
uint32_t regalloc_parity_class(const struct parities *parities, uint32_t set, bool *is_flipped);
/* Asks that one value be in an even register and the other in an odd one. False if that cannot be. */
bool regalloc_oppose(struct parities *parities, uint32_t a, uint32_t b);
/* Takes back what was asked since the log had this length. */
void regalloc_undo_parities(struct parities *parities, uint32_t length);

#endif
