/* For guards.c: the operations that are pending on each guard, and the age of each register's last use. */
#ifndef AMDGPU_LEGALIZE_SCOREBOARD_H
#define AMDGPU_LEGALIZE_SCOREBOARD_H

#include "amdgpu/legalize/guards.h"

enum queue {
	VALU_CORE,
	VALU_TRANS,
	VALU_OTHER, /* in no order: the sources differ on which f64 instructions share a queue */
	VALU_MATRIX,
	READ_LDS,
	READ_FLAT,
	READ_BUFFER,
	REPLAY_SCALAR, /* in no order */
	REPLAY_VECTOR,
	QUEUES,
};

enum {
	SKIPPING = QUEUES, /* a VALU with no active lane may not count (StinkyTofu), so a write to exec breaks the order */
	/* A row of ages for what each queue touches, and then one for what each VALU queue writes. */
	ROWS = QUEUES + READ_LDS,
	/* No use names these units, so they stand for a queue's last operation, and its last that is no load or no atomic.
	 */
	LAST = UNIT_SCC,
	LAST_STORE = UNIT_MODE,
	LAST_PLAIN = UNIT_XNACK_MASK + 1,
	LAST_ON_COUNTER = UNIT_S0, /* and on, by counter of memory, in the rows of vm_vsrc */
	/* gfx1250 has no such mask. LLVM guards null like any other register, and so does repair. */
	NULL_REGISTER = UNIT_XNACK_MASK,
	COUNTER_ASYNC = COUNTER_COUNT,
	ORDERED_RESULT = 8, /* the VGPRs that a WMMA must write to be ordered */
};

/* Sets of bits, which paths join by union. */
struct facts {
	uint16_t queues;        /* joined since their counter was last 0 */
	uint8_t memory;         /* likewise for the counters of memory */
	uint8_t unread[QUEUES]; /* those of them on which a queue's pending operations count */
	uint8_t edited;         /* the guards whose pending operations an edit may concern */
	uint8_t is_expert;
};

struct entry {
	struct facts facts;
	uint8_t *ages; /* by row and unit, or NO_WAIT; null until the block is reached */
};

struct scoreboard {
	struct amdgpu_guard_query in;
	struct arena *arena;
	struct amdgpu_counters counters;
	const struct amdgpu_counted *counted;
	struct amdgpu_guard *found;
	struct entry *entries; /* by block */
	uint32_t width;        /* units in a row */
	/* Operations are numbered within their queue. */
	uint32_t issued[QUEUES], done[QUEUES], *numbers;
	struct facts facts;
	/* The waits since the last instruction that is no padding. */
	struct amdgpu_guard_counts given;
	uint8_t memory_waits[COUNTER_ASYNC + 1];
};

/* The operations that have joined the queue since the last that is pending on a unit, or NO_WAIT. */
uint32_t scoreboard_age(const struct scoreboard *board, uint32_t row, uint32_t unit);
uint32_t scoreboard_queues(enum amdgpu_guard_counter guard);
void scoreboard_leave_pending(struct scoreboard *board, enum queue queue, uint32_t count);
void scoreboard_wait(struct scoreboard *board, enum amdgpu_guard_counter guard, uint32_t count);
/* Returns the count of vm_vsrc that they meet for the next instruction, or NO_WAIT. */
uint32_t scoreboard_take_memory_waits(struct scoreboard *board);
void scoreboard_take_padding(struct scoreboard *board, uint32_t index);
/* For the operations of a guard that have touched some units, or with `rows` of QUEUES have written them. */
void scoreboard_need(const struct scoreboard *board, enum amdgpu_guard_counter guard, uint32_t rows, uint32_t first,
                     uint32_t end, struct amdgpu_guard *found);
/* QUEUES if it joins none. LLVM counts no asynchronous operation, and of the prefetches only the scalar ones. */
enum queue scoreboard_replay_queue(uint64_t kinds);
bool scoreboard_names_null(const struct amdgpu_instruction *instruction, bool as_result);
void scoreboard_issue(struct scoreboard *board, uint32_t index);
/* LLVM adds v_nops after it has counted, so nothing but lint counts on one. */
void scoreboard_take_vector_nop(struct scoreboard *board);
void scoreboard_enter(struct scoreboard *board, const struct entry *entry);
/* Returns whether the entry has grown. */
bool scoreboard_leave(const struct scoreboard *board, struct entry *entry);
/* A caller leaves the expert mode without a wait, and the newest LLVM has the callee wait. */
void scoreboard_start(struct scoreboard *board);

#endif
