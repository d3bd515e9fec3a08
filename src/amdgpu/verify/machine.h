/* Runs two functions side by side on symbolic values. Each part of the value proof works on this state. */
#ifndef AMDGPU_VERIFY_MACHINE_H
#define AMDGPU_VERIFY_MACHINE_H

#include "amdgpu/lift/addressing.h"
#include "amdgpu/lift/constant_memory.h"
#include "amdgpu/lift/convention.h"
#include "amdgpu/verify/proof.h"
#include "amdgpu/verify/values.h"

enum {
	UNIT_VCCZ = UNIT_COUNT,       /* undefined while that flag is out of date, and else 0 */
	UNIT_STORED = UNIT_COUNT + 1, /* 0 until a buffer may have changed */
	PLACE_COUNT = UNIT_COUNT + 2,
	FIRST_TERM_INPUT = PLACE_COUNT, /* from here on, the input of a step is no unit but a constant term */
};

enum {
	STACK_WORDS = 1 << 16, /* those beyond are never slots */
	MOST_ALIKE = 3,
	LOOKS = 2 * MOST_ALIKE,
};

/* Outputs that no instruction names. */
enum {
	OUTPUT_INACTIVE = 1 << 16, /* what an instruction that ignores exec leaves in inactive lanes */
	OUTPUT_DISCARDED,          /* what a slot holds after a load that is marked as its last use */
};

enum step_kind {
	STEP_DECODED,
	STEP_SWAP,
	STEP_FUNCTION,
	STEP_LOAD,
	STEP_EFFECT,
	STEP_CALL,
	STEP_EXIT,
};

enum shape_trait {
	SHAPE_COMMUTES = 1 << 0,  /* in its first two inputs */
	SHAPE_PICKS_NAN = 1 << 1, /* but only if that cannot change which NaN it gives */
	SHAPE_HAS_ADDEND = 1 << 2,
	SHAPE_IS_NO_NAN = 1 << 3,
	SHAPE_SHIFTS = 1 << 4, /* its second input to the right */
	SHAPE_MASKS = 1 << 5,
	SHAPE_EXTRACTS = 1 << 6, /* as v_bfe does */
	SHAPE_IS_SIGNED = 1 << 7,
	SHAPE_HAS_OWN_CONSTANTS = 1 << 8, /* they are not the 32 bits that a register would hold */
};

struct shape {
	const char *formula; /* may be null */
	enum amdgpu_role role;
	uint32_t traits;
	/* Of the block at hand. */
	uint32_t used_in;
	uint32_t waiting; /* the first of BEFORE's sites with this shape that has no partner yet */
	int32_t surplus;  /* how many more steps with it AFTER has */
};

/* The bits that SDWA takes from a source. With no width it takes all. */
struct selection {
	uint8_t offset, width;
	bool is_signed;
};

/* An instruction, or one half of a dual one. */
struct step {
	enum step_kind kind;
	uint32_t insn;
	const struct amdgpu_instruction *instruction;
	const struct amdgpu_decoded *decoded;
	uint32_t shape;                 /* a term; its right is the reach */
	struct indices inputs, outputs; /* units. Exec is left out where it only picks the lanes */
	bool is_masked;                 /* it runs under exec */
	bool is_first_half;             /* what it writes is not seen by the next step */
	enum amdgpu_exit exit;
	const struct amdgpu_callee *callee;
	const struct amdgpu_addressing *addressing; /* null if it cannot reach the stack */
	const struct amdgpu_halves *halves;         /* null if nothing is known of them */
	uint32_t operation;                         /* the shape of a half that it computes, whichever halves it selects */
	uint32_t narrowed[2]; /* a bit for each input of which it reads only the low half, and only the high one */
	uint32_t vcc_words;   /* that it writes, on a processor whose vccz follows only writes of both */
	bool reads_destination, skips_unlaunched, reads_first_lane;
	struct selection selections[2]; /* of the first two inputs */
	struct amdgpu_scalar_load scalar_load;
};

/* A step whose outcome is taken to be that of its partner, which is right if their inputs are equal. */
struct site {
	const struct step *step;
	uint32_t block;
	uint32_t first_input; /* in `site_inputs` */
	uint32_t exec[2];
	uint32_t name;          /* of its outcome, which partners share */
	uint32_t partner, next; /* sites of the other side and of its own, or NONE */
	bool is_alone;          /* no earlier site has its name */
	uint64_t hash;          /* of its shape and its inputs */
};

/* A register, a word of the stack or a lane of either, on one side. */
struct cell {
	uint32_t at_entry;
	uint32_t vector, lane; /* of a lane: the cell that it is part of; else NONE */
	bool is_uniform;
	enum side side; /* of a register or a word */
};

struct block_state {
	uint32_t *in, *out; /* by cell */
	uint32_t *class;    /* by cell, at the head of a loop: not 0 once a turn of the loop is known to change it */
	uint32_t failures;  /* how often the classes have been refined */
	struct amdgpu_range steps[2];
};

struct stack_use {
	int64_t offset;
	uint32_t bytes;
	uint32_t indices[2], lanes; /* terms that are added to the offset, or NONE */
	bool is_slot, is_scaled;    /* the second: the vector's index counts in accesses */
};

struct constant_load {
	uint32_t word, block;
	const struct step *step;
};

/* What one run has seen of the stack. */
struct stack_run {
	ARRAY(struct stack_use) uses;
	uint32_t base;              /* a term that all accesses must share, or 0 */
	bool is_placed_by_original; /* BEFORE uses that base */
	bool reaches_all, follows_pointers, has_escaped, calls;
};

struct fingerprints {
	/* With glue seen through, and without: one more than its place in `prints`. Earlier runs' come before `first`. */
	struct indices of_task[2];
	ARRAY(uint64_t) prints;
	uint32_t first;
	struct indices tasks;
};

struct machine {
	struct arena *arena;
	struct amdgpu_pairing *pairing;
	const struct cfg *cfg; /* BEFORE's, for the edges */
	struct values values;
	bool is_kernel, is_matrix_kernel;
	bool is_alone;             /* only BEFORE has steps */
	uint32_t argument_pointer; /* a unit, or NONE */
	struct interner shape_names, mnemonics;
	struct indices operations; /* by mnemonic: a row of shapes.c */
	struct buffer name;
	uint32_t xor_shape, extracts[2]; /* the latter are v_bfe_u32 and v_bfe_i32 */
	uint32_t *regions; /* by block: the first of those that run exactly when it does, as far as that is known */
	ARRAY(struct shape) shapes;
	ARRAY(struct step) steps[2];
	ARRAY(struct split) splits;
	struct map split_of;  /* by term */
	struct indices units; /* those that either side names */

	ARRAY(struct cell) cells;
	uint32_t cell_of[2][PLACE_COUNT];
	struct map slot_cells, lane_cells;
	struct block_state *block_states; /* by block */
	uint64_t *exposed;                /* the words of the stack that are no slots */

	/* Of the run in progress. */
	struct indices now; /* by cell */
	enum side side;
	uint32_t block, stamp;
	uint32_t exec_words[2], exec; /* the lanes, kept for as long as the words stay */
	struct indices writes;        /* pairs of a cell and a term */
	ARRAY(struct site) sites[2];
	struct indices site_inputs;
	uint32_t first_sites[2]; /* of the block at hand */
	uint32_t numbered[2];    /* BEFORE's next load from LDS there, and its next effect */
	uint32_t stores[2];      /* how many effects on vector memory have gone by */
	struct map singles[2];   /* by hash: a site of an earlier block that has no partner */
	struct map named;        /* by hash: the first site that is a function of these inputs, twice and plus its side */
	struct fingerprints fingerprints;
	uint64_t guesses;     /* a hash of the partners that were not found by equal terms */
	struct indices terms; /* the inputs of the step at hand */
	ARRAY(struct constant_load) constant_loads[2];
	struct stack_run stack;
	uint64_t work;         /* instructions that all runs have gone through */
	uint32_t run_cells;    /* how many cells there were when it began */
	struct map lanes_at;   /* answers of machine_lanes_at */
	struct search *search; /* and those of machine_bounds */
};

/* steps.c */
void machine_add_steps(struct machine *machine);

/* shapes.c */
void machine_add_shapes(struct machine *machine);
uint32_t machine_shape(struct machine *machine, struct string name, enum amdgpu_reach reach);
/* May put the step's inputs in another order. */
void machine_find_shape(struct machine *machine, struct step *step, const struct insn *insn);
/* The bits that an operand of 32 bits has, if it is a constant. */
bool machine_read_constant(const struct amdgpu_argument *argument, uint32_t *bits);
/* Whether the first two of a shape's inputs may change places. */
bool machine_may_commute(const struct machine *machine, uint32_t shape, const uint32_t inputs[3]);

/* partners.c */
uint32_t *machine_find_regions(const struct cfg *cfg, struct arena *arena);
/* Between the runs of a block's two sides, and after both. */
void machine_offer_sites(struct machine *machine);
void machine_keep_singles(struct machine *machine);
void machine_pair_site(struct machine *machine, struct site *site);

/* fingerprints.c. Equal for terms that look equal after so many turns of the loops. The looks from MOST_ALIKE on count
 * the turns anew and take glue and fields as they stand, since a merge may hide them on one side only.
 */
uint64_t machine_fingerprint(struct machine *machine, uint32_t root, uint32_t look);

/* execute.c */
void machine_run_block(struct machine *machine, uint32_t block);
/* The lanes that v_readfirstlane_b32 can read under an exec. */
uint32_t machine_first_lanes(struct machine *machine, uint32_t exec);
uint32_t machine_lane(struct machine *machine, uint32_t vector, uint32_t lane);

/* fixpoint.c. False if that is too much work. */
bool machine_run_to_fixpoint(struct machine *machine);
uint32_t machine_add_cell(struct machine *machine, struct cell cell);
uint32_t machine_lane_cell(struct machine *machine, uint32_t vector, uint32_t lane);

/* stack.c */
/* Gives cells to the words that the steps are likely to use, which saves a run. */
void machine_expect_slots(struct machine *machine);
/* Notes a step's use of the stack. Returns the cell of each word if it only copies slots, and else null. */
const uint32_t *machine_use_stack(struct machine *machine, const struct step *step, uint32_t cells[4]);
void machine_lend_stack(struct machine *machine, const struct step *step);
/* Returns whether the last run took a word for a slot that something else can reach. */
bool machine_expose(struct machine *machine, uint32_t *frame_bytes);

/* constants.c. The first gives the words that a step loads from constant memory, and returns how many they are. */
uint32_t machine_load_constants(struct machine *machine, const struct step *step, uint32_t words[16]);
struct proof_failure machine_check_constant_loads(struct machine *machine);

/* paths.c */
/* The lanes, in terms of the end of a predecessor, that can be among some lanes at or after the start of a block. */
uint32_t machine_lanes_before(struct machine *machine, uint32_t lanes, uint32_t block, uint32_t pred);
/* The same over any number of edges, until the set depends on nothing later than a home. */
uint32_t machine_lanes_at(struct machine *machine, uint32_t lanes, uint32_t home);

/* bounds.c */
struct amdgpu_bounds machine_bounds(struct machine *machine, uint32_t term, uint32_t lanes);

/* sites.c */
struct proof_failure machine_compare_sites(struct machine *machine);

static inline uint32_t machine_traits(const struct machine *machine, uint32_t shape)
{
	struct term term = value_at(&machine->values, shape);

	return term.kind == TERM_SHAPE ? machine->shapes.items[term.left].traits : 0;
}

/* What the slot held, if the term is what its last use has left. Else NONE. */
static inline uint32_t machine_discarded(const struct machine *machine, uint32_t term)
{
	struct term found = value_at(&machine->values, term);

	return found.kind == TERM_RESULT && found.right / 2 == OUTPUT_DISCARDED
	           ? value_at(&machine->values, found.left).right
	           : NONE;
}

static inline uint32_t machine_read(const struct machine *machine, uint32_t unit)
{
	return machine->now.items[machine->cell_of[machine->side][unit]];
}

static inline uint32_t machine_at_entry(const struct machine *machine, uint32_t unit)
{
	return machine->cells.items[machine->cell_of[BEFORE][unit]].at_entry;
}

static inline uint32_t machine_launched_lanes(struct machine *machine)
{
	return value_mask(&machine->values, machine_at_entry(machine, UNIT_EXEC), machine_at_entry(machine, UNIT_EXEC + 1));
}

#endif
