/* The form in which registers are allocated: blocks of operations on values of one register each.
 *
 * In SSA form a value has one definition. Outside it a value is a variable, which may have many. The SSA is
 * conventional: values that a phi or a tie connects are never live at once, so leaving it takes no copy.
 *
 * The graph is the wave's, and the set of active lanes is the same throughout a block. A value in a file with lanes is
 * *masked* in a block if lanes of it matter that are inactive there. A copy of it made in that block is incomplete.
 */
#ifndef IR_IR_H
#define IR_IR_H

#include "base/string.h"
#include "ir/dominators.h"

enum {
	IR_MAX_FILES = 8,
	IR_ANY_REMAINDER = 0xff,
	IR_NO_PLACE = UINT16_MAX,
	IR_BLOCK_SIZE = 256, /* registers. An instruction names those of one block of a file in each of its fields */
};

enum ir_operand_flag {
	IR_FOLLOWS = 1 << 0, /* it is in the register after that of the operand before */
	IR_FIXED = 1 << 1,   /* in its place */
	IR_LOW = 1 << 2,     /* among the file's low registers */
	IR_LATE = 1 << 3,    /* it is still read while the results are written */
	IR_ADDEND = 1 << 4,  /* late, unless its tuple is exactly that of the operation's first operand */
	IR_LINKED = 1 << 5,  /* all such operands of an operation are in one file */
	IR_WHOLE = 1 << 6,   /* inactive lanes are read or written too */
	IR_MERGES = 1 << 7,  /* `use` is not read: it is what the inactive lanes keep */
	IR_DIES = 1 << 8,    /* these two are set by ir_mark_ends */
	IR_UNUSED = 1 << 9,
	IR_FIRST_BLOCK = 1 << 10, /* of its file */
};

/* One register of an operand. With both values it ties them; with neither it names a register that does not matter. */
struct ir_operand {
	uint32_t use, def;
	uint16_t flags;
	uint16_t place; /* with `file`: the register in the source, which is a hint, and in the end the one assigned */
	uint8_t file;
	uint8_t files;      /* a bit for each that it may be in */
	uint8_t remainders; /* a bit for each that its number may leave, modulo 8 */
	uint8_t hold;       /* for so many operations, giving its register to another value is slow */
	uint16_t position;  /* the target's own */
	uint8_t block;      /* of IR_BLOCK_SIZE registers, which stays a hint where `place` is none */
};

enum ir_kind {
	IR_MACHINE,
	IR_COPY,     /* the first half of its operands get the second half, all at once */
	IR_CONSTANT, /* its operand gets `number` */
	IR_UNDEFINE,
	IR_PHI, /* the result, and then an operand for each predecessor */
};

enum ir_op_flag {
	IR_PURE = 1 << 0,        /* it can go if nothing reads its results */
	IR_REPEATABLE = 1 << 1,  /* it gives the same result wherever its sources are at hand */
	IR_WIDE_LOAD = 1 << 2,   /* so does any aligned part of it; `number` words are skipped */
	IR_UNTIL_STORE = 1 << 3, /* but only before the first operation that stores */
	IR_STORES = 1 << 4,
	IR_TERMINATOR = 1 << 5, /* it branches or changes the active lanes; only IR_UNDEFINE can follow it */
	IR_PAIRED = 1 << 6,     /* it should issue together with the next one */
	IR_MOVED = 1 << 7,      /* it is not where its source was */
};

struct ir_op {
	struct ir_operand *operands;
	const struct insn *insn; /* of a machine operation: all but its registers */
	uint32_t source;         /* the instruction that it comes from, or NONE */
	uint32_t number;
	uint32_t count;
	uint16_t flags;
	uint8_t kind;
};

struct ir_ops {
	ARRAY_FIELDS(struct ir_op);
};

struct ir_block {
	struct ir_ops ops;
	struct indices masked; /* as they are on entry, after the phis */
	uint64_t frequency;
	uint32_t loop_end;  /* of a loop's header: the rank after that of its last block */
	bool is_frozen;     /* nothing can be added to it */
	bool follows_store; /* on some path */
};

struct ir_file {
	const char *prefix;
	uint32_t size, low_size;
	const uint64_t *barred;   /* registers that only fixed operands may have; may be null */
	uint8_t remainders[2];    /* of a pair, and of a wider tuple */
	uint8_t widest_spill;     /* in registers, to or from this file */
	bool has_lanes, can_copy; /* the second: from one of its registers to another */
};

struct ir {
	struct arena *arena;
	struct cfg cfg; /* its order keeps each loop together */
	struct loops loops;
	struct ir_block *blocks;
	ARRAY(uint8_t) values; /* the file of each */
	struct ir_file files[IR_MAX_FILES];
	bool is_ssa;
};

#define EACH_BLOCK(name, ir)                                                                                           \
	for (uint32_t name##_rank = 0, (name);                                                                             \
	     name##_rank < (ir)->cfg.order.count && ((name) = (ir)->cfg.order.items[name##_rank], true); name##_rank++)
#define EACH_OP(name, block)                                                                                           \
	for (struct ir_op * (name) = (block)->ops.items; (name) != (block)->ops.items + (block)->ops.count; (name)++)
#define EACH_OPERAND(name, op)                                                                                         \
	for (struct ir_operand * (name) = (op)->operands; (name) != (op)->operands + (op)->count; (name)++)

/* Takes a graph that has only its successors. Finds the rest of it, its loops and the frequencies of its blocks. */
void ir_link_blocks(struct ir *ir);
struct ir *ir_clone(const struct ir *ir, struct arena *arena);
uint32_t ir_add_value(struct ir *ir, uint8_t file);
/* The operands are free of all rules, and name nothing. */
struct ir_op ir_new_op(struct ir *ir, enum ir_kind kind, uint32_t count);
/* The operands of a copy may be in any of `files`, besides that of their value. */
struct ir_op ir_new_copy(struct ir *ir, uint32_t to, uint32_t from, uint8_t files);
struct ir_op ir_clone_op(struct ir *ir, const struct ir_op *op);
/* The index of the first terminator, or else the number of operations. */
uint32_t ir_body_end(const struct ir_block *block);
void ir_insert(struct ir *ir, struct ir_block *block, uint32_t index, const struct ir_op *ops, uint32_t count);
/* How many registers of a file can be given out. */
uint32_t ir_capacity(const struct ir_file *file);

/* ssa.c */
void ir_enter_ssa(struct ir *ir);
void ir_leave_ssa(struct ir *ir);
/* Leaves SSA form with variables of the caller's choice, which are values too. */
void ir_rename_values(struct ir *ir, const uint32_t *variable_of);
/* In SSA form. */
void ir_remove_dead_code(struct ir *ir);

/* print.c. `describe` may be null. */
void ir_print(const struct ir *ir, struct string (*describe)(const struct ir_op *op), struct buffer *out);
/* validate.c. What is wrong with it, or null. */
const char *ir_validate(const struct ir *ir);

static inline uint32_t ir_value_of(const struct ir_operand *operand)
{
	return operand->def != NONE ? operand->def : operand->use;
}

/* The number of registers in the tuple that starts with an operand. */
static inline uint32_t ir_tuple_width(const struct ir_op *op, const struct ir_operand *first)
{
	uint32_t width = 1;

	while (first + width < op->operands + op->count && first[width].flags & IR_FOLLOWS)
		width++;
	return width;
}

static inline uint32_t ir_rank(const struct ir *ir, uint32_t block)
{
	return ir->cfg.blocks.items[block].rank;
}

#endif
