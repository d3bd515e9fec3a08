/* Takes the old prologue and epilogue back into the loop. */
#ifndef AIE_PIPELINE_REROLL_H
#define AIE_PIPELINE_REROLL_H

#include "aie/pipeline/trace.h"

/* The iterations for which one operation of the kernel runs, as the trace numbers them. */
struct aie_run {
	int first, end;
};

/* Marks the nodes of the chosen parts that are instances of the kernel's operations. What is left can run before and
 * after all instances, in its old timing. Returns the runs by operation, or null with the reason.
 */
const struct aie_run *aie_reroll(struct aie_trace *trace, bool takes_prologue, bool takes_epilogue, const char **reason,
                                 struct arena *arena);

/* The producer of a kernel operation's read in the steady state; NONE for the body if the value is invariant. */
struct aie_flow {
	uint32_t body, ref;
	int distance; /* in iterations */
};

struct aie_flow aie_flow_into(const struct aie_trace *trace, uint32_t body, uint32_t ref);

#endif
