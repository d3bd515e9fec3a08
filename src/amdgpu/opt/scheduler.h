/* What the files of the scheduler share. schedule.c says how it works. */
#ifndef AMDGPU_OPT_SCHEDULER_H
#define AMDGPU_OPT_SCHEDULER_H

#include "amdgpu/opt/allocate.h"
#include "amdgpu/opt/model/model.h"
#include "ir/live.h"

/* Each has its own limit. A value that can be in either of the vector files counts only for the last. */
enum pressure_class {
	CLASS_SGPRS,
	CLASS_VGPRS,
	CLASS_AGPRS,
	CLASS_VECTORS,
	CLASS_COUNT,
};

enum {
	WINDOW = 384 /* how many operations one can pass */
};

struct edge {
	uint32_t to, next;
	uint32_t latency;
};

struct reader {
	uint32_t node, earlier; /* the second is a reader too */
};

/* What a variable holds from one definition to the next. */
struct instance {
	uint32_t writer;      /* a node, or NONE */
	uint32_t last_reader; /* that has not issued, or NONE */
	uint8_t classes;      /* in which its end frees a register */
	bool is_live_out;
	int32_t arrival; /* of a load from another block, which is not taken to be there before its first reader was */
};

/* The half of a dual instruction that an operation could be. */
struct dual_half {
	uint32_t result, sources[3]; /* variables in VGPRs, by the port that reads them; or NONE */
	uint32_t highs[3];           /* the second words of those of 64 bits */
	uint32_t scalars[2], scalar_count;
	uint32_t forms; /* of enum amdgpu_dual */
	struct string literal;
	bool is_move;
};

struct node {
	struct ir_op op;
	struct amdgpu_timing timing;
	uint64_t kinds;
	uint32_t first_edge, waiting;
	struct indices reads;        /* instances, each once */
	int16_t growth[CLASS_COUNT]; /* the registers that its results take */
	int32_t planned, deadline;   /* when it issues if nothing ever stalls, and when it must for that to be so */
	int32_t arrival;             /* of what it reads from other blocks */
	int32_t earliest;
	uint32_t blocked_until; /* the first waiting node, before which it has no registers */
	bool is_barrier, has_issued;
	struct dual_half half;
};

static inline bool can_pair(const struct node *node)
{
	return node->half.forms;
}

struct scheduler {
	struct amdgpu_allocation *allocation;
	struct ir *ir;
	const struct amdgpu_function *function;
	struct arena *arena;
	struct ir_live live;
	uint8_t *classes;  /* by variable */
	uint16_t *loading; /* by variable: the latency of the slowest load that writes it */
	int16_t limits[CLASS_COUNT];
	struct amdgpu_timing accesses[2][4], moves[2]; /* by direction and words; and scalar, then vector */
	uint32_t *chunk_of, *chunk_counts, *openers;   /* the last is the node that took the chunk, or NONE */
	struct indices chunk_widths;
	bool pairs;

	/* Of the block at hand. */
	uint32_t block, stage;
	ARRAY(struct node) nodes;
	ARRAY(struct edge) edges;
	ARRAY(struct instance) instances;
	ARRAY(struct reader) readers;
	struct variable_state *states;
	int16_t
		*pressure[CLASS_COUNT]; /* by node, if those that are waiting issue in their order; null if it cannot run out */
};

static inline bool is_memory(struct amdgpu_timing timing)
{
	return timing.port >= PORT_SCALAR_MEMORY;
}

/* dependences.c */
void scheduler_begin(struct scheduler *scheduler);
void scheduler_build_graph(struct scheduler *scheduler, uint32_t block);

/* pairs.c */
struct dual_half amdgpu_dual_half_of(const struct scheduler *scheduler, const struct ir_op *op);
/* Adds the rules for the registers of a new pair. False, with none added, if they cannot be one. */
bool amdgpu_try_to_pair(const struct scheduler *scheduler, const struct dual_half *a, const struct dual_half *b);
/* Whether two operations move the words of one aligned pair, which one instruction can do. */
bool amdgpu_move_as_one(const struct scheduler *scheduler, const struct ir_op *a, const struct ir_op *b);
/* Adds the rules for the pairs that a block has, and for its WMMAs. */
void amdgpu_keep_pairs(const struct scheduler *scheduler, uint32_t block);
void amdgpu_spread_banks(const struct scheduler *scheduler, uint32_t block);

#endif
