/* Where the parts of an address stand in an instruction that can reach the stack. */
#ifndef AMDGPU_LIFT_ADDRESSING_H
#define AMDGPU_LIFT_ADDRESSING_H

#include "amdgpu/lift/function.h"

enum amdgpu_addressing_kind {
	ADDRESSING_NONE,    /* it cannot reach the stack */
	ADDRESSING_POINTER, /* a flat address, which can point into it */
	ADDRESSING_ODD,     /* it may reach any of it */
	ADDRESSING_SCRATCH,
	ADDRESSING_BUFFER, /* it reaches the stack if its descriptor is the stack's */
};

/* The address is vector + scalar + offset. A buffer's scalar counts the bytes of the whole wave. */
struct amdgpu_addressing {
	enum amdgpu_addressing_kind kind;
	const struct amdgpu_argument *data, *vector, *scalar, *descriptor; /* null for off */
	uint32_t offset;
	bool is_store;
	bool moves_words; /* it copies whole registers, and is not volatile */
	bool is_scaled;   /* the vector counts in accesses, each of at most as many words as the data has */
	bool is_last_use; /* the words need not keep their values */
};

struct amdgpu_addressing amdgpu_addressing_of(const struct amdgpu_function *function, const struct insn *insn);

/* Whether an access with these known parts surely reaches their sum. Before gfx12 a register's part may not be
 * negative, and gfx11 swizzles wrongly if the two low bits of the parts carry.
 */
static inline bool amdgpu_adds_plainly(const struct amdgpu_addressing *addressing, int64_t scalar, int64_t vector)
{
	return scalar >= 0 && vector >= 0 && (scalar | vector | addressing->offset) % 4 == 0;
}

/* Whether the last word of a descriptor rules out the stack, whose addresses depend on the lane. */
static inline bool amdgpu_is_plain_buffer(uint32_t last_word)
{
	return !(last_word >> 23 & 1);
}

#endif
