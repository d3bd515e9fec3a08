/* What each instruction has to do with the wait counters. These facts are all that the repair and the proof share. */
#ifndef AMDGPU_LEGALIZE_COUNTERS_H
#define AMDGPU_LEGALIZE_COUNTERS_H

#include "amdgpu/lift/function.h"

enum {
	ORDERED_QUEUES = QUEUE_BIT(LOAD) | QUEUE_BIT(SAMPLE) | QUEUE_BIT(BVH) | QUEUE_BIT(STORE) |
	                 QUEUE_BIT(SCRATCH_STORE) | QUEUE_BIT(LDS) | QUEUE_BIT(GDS) | QUEUE_BIT(MESSAGE),
	/* What a function waits for when it starts and before it returns. */
	BOUNDARY_QUEUES = (1U << QUEUE_COUNT) - 1 - QUEUE_BIT(STORE) - QUEUE_BIT(SCRATCH_STORE) - QUEUE_BIT(CACHE),
	OLDEST_AGE = 63, /* more newer operations than any count lets pass */
	NO_WAIT = UINT8_MAX,
};

/* How many operations may stay pending on each counter, or NO_WAIT. */
struct amdgpu_wait_counts {
	uint8_t of[COUNTER_COUNT];
};

#define NO_COUNTS ((struct amdgpu_wait_counts){{NO_WAIT, NO_WAIT, NO_WAIT, NO_WAIT, NO_WAIT, NO_WAIT, NO_WAIT}})

enum amdgpu_counted_flag {
	COUNTED_WAITS = 1,           /* `counts` has something; a call waits too */
	COUNTED_PADDING = 2,         /* a wait, nop, hint or label */
	COUNTED_OBSERVES = 4,        /* it may rely on earlier memory operations being complete */
	COUNTED_FENCE = 8,           /* a barrier, message or cache control */
	COUNTED_FOREIGN = 16,        /* it stands for any number of another function's operations, or for none */
	COUNTED_WRITES_IN_TURN = 32, /* its results land after those of earlier loads with this flag */
	COUNTED_OPENS = 64,          /* it sets the mode in which a function then waits for its caller */
};

/* An instruction needs its registers and `drains`, then waits for `counts`, and then joins `queues`. */
struct amdgpu_counted {
	uint32_t results, locked; /* bits by ref: what it writes late, and what it reads late */
	uint16_t queues, drains;  /* bits by queue; the latter must be empty */
	struct amdgpu_wait_counts counts;
	uint8_t settable; /* bits by counter: what one instruction in its place can wait for */
	uint8_t flags;
	uint8_t access; /* an amdgpu_access of memory_model.h */
};

struct amdgpu_counters {
	const struct amdgpu_processor *processor;
	uint8_t of_queue[QUEUE_COUNT];
	uint16_t queues[COUNTER_COUNT]; /* bits by queue */
	uint8_t limits[COUNTER_COUNT];  /* the count that waits for nothing */
	const char *names[COUNTER_COUNT];
};

struct amdgpu_counters amdgpu_counters(const struct amdgpu_processor *processor);
/* By instruction. A count that the text does not give is taken as `unknown`: 0 in an original, and else NO_WAIT. */
struct amdgpu_counted *amdgpu_count(const struct amdgpu_function *function, uint8_t unknown, struct arena *arena);

/* Fills in the counts of a wait and what it can set, and leaves any other instruction alone. */
void amdgpu_read_wait(const struct amdgpu_function *function, const struct amdgpu_counters *counters,
                      const struct insn *insn, uint8_t unknown, struct amdgpu_counted *counted);
/* An instruction that waits for some of the counts, which it takes out. Null once none is left. */
const char *amdgpu_write_wait(const struct amdgpu_counters *counters, struct amdgpu_wait_counts *counts,
                              struct arena *arena);

/* Whether a count covers an operation after which `age` more have joined its queue. */
static inline bool amdgpu_covers(uint32_t count, enum amdgpu_queue queue, uint32_t age)
{
	return count == 0 || (ORDERED_QUEUES >> queue & 1 && count != NO_WAIT && age >= count);
}

/* Whether LLVM relies on a count other than 0 for a queue, while these queues may be pending. */
static inline bool amdgpu_is_in_order(const struct amdgpu_counters *counters, enum amdgpu_queue queue, uint32_t pending)
{
	uint32_t rivals = counters->queues[counters->of_queue[queue]] | QUEUE_BIT(FLAT_MEMORY) | QUEUE_BIT(FLAT_LDS);

	return ORDERED_QUEUES >> queue & 1 && !(pending & rivals & ~(1U << queue | QUEUE_BIT(CACHE)));
}

/* The refs that an instruction keeps busy until its operation on a queue is complete. */
static inline uint32_t amdgpu_held_refs(const struct amdgpu_counted *counted, enum amdgpu_queue queue)
{
	return queue == QUEUE_EXPORT && counted->locked ? counted->locked : counted->results;
}

/* How a use or definition of a busy register clashes with the operation that holds it: ACCESS_READ, ACCESS_WRITE or 0.
 */
uint32_t amdgpu_clash(const struct amdgpu_counted *producer, enum amdgpu_queue queue, const struct insn *insn,
                      const struct amdgpu_counted *counted, const struct ref *ref);
/* The queues on which a caller may have left a register of this instruction busy. */
uint32_t amdgpu_queues_of_registers(const struct insn *insn);

#endif
