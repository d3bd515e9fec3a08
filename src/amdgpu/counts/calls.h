/* Who calls whom in a file, and what a call can do to the registers of its caller. */
#ifndef AMDGPU_COUNTS_CALLS_H
#define AMDGPU_COUNTS_CALLS_H

#include "amdgpu/function.h"

enum {
	PIECE_WORDS = (PIECE_COUNT + 63) / 64
};

/* A function of this file that no other can replace at link time, with all that it calls in its turn. */
struct amdgpu_callee {
	uint64_t mentioned[PIECE_WORDS]; /* the pieces that it can read or write; it leaves the others alone */
	bool follows_pointers;           /* it has flat accesses, or scratch accesses with a vector address */
	bool reads_stack_arguments;      /* it may read a word of its stack that it has not written */
};

/* What a call or a tail call of the module's text reaches. Null if that is unknown, or not understood in any part. */
const struct amdgpu_callee *amdgpu_callee(struct amdgpu_module *module, const struct amdgpu_routine *caller,
                                          uint32_t statement);

#endif
