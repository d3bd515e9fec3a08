/* What an opcode computes, as far as the passes and the checker look into it. */
#ifndef AMDGPU_MEANING_H
#define AMDGPU_MEANING_H

#include "base/string.h"

enum amdgpu_meaning_kind {
	MEANS_EFFECT,   /* it must stay, and keep its place among the others of this kind */
	MEANS_FUNCTION, /* of what it reads, and nothing else */
	MEANS_HINT,     /* waits, nops and the like, which change no value */
	MEANS_LOAD,     /* unless a modifier makes it volatile, or sends the data to LDS */
	MEANS_COPY,
	MEANS_SHORT_COPY, /* of a 16-bit constant with a sign */
	MEANS_SHORT_ADD,
	MEANS_SWAP,
	MEANS_LOGIC,     /* scalar and bit by bit; SCC says whether any is set */
	MEANS_SAVE_EXEC, /* the destination gets exec, which gets logic of the source and itself */
	MEANS_COMPARE,   /* its mask is clear in inactive lanes */
};

enum amdgpu_reach {
	REACH_OWN_LANE,
	REACH_READS_ACTIVE, /* it reads other lanes, and finds nothing in inactive ones */
	REACH_READS_ALL,
	REACH_ALL, /* and it may write inactive lanes */
};

struct amdgpu_meaning {
	enum amdgpu_meaning_kind kind;
	enum amdgpu_reach reach;
	uint32_t table;      /* of logic: bit 2a + b is the result for the sources a and b */
	const char *formula; /* of 32-bit arithmetic on the sources a, b and c, in postfix order; else null */
};

/* Unsigned, and with both ends. */
struct amdgpu_bounds {
	uint32_t low, high;
};

#define ANY_NUMBER ((struct amdgpu_bounds){0, UINT32_MAX})

/* Takes a known mnemonic without the suffix of its encoding. */
struct amdgpu_meaning amdgpu_find_meaning(struct string mnemonic);
struct amdgpu_bounds amdgpu_bound(const char *formula, const struct amdgpu_bounds sources[3]);

static inline struct amdgpu_bounds amdgpu_hull(struct amdgpu_bounds a, struct amdgpu_bounds b)
{
	return (struct amdgpu_bounds){a.low < b.low ? a.low : b.low, a.high > b.high ? a.high : b.high};
}

/* All the bits that a number within the bounds can have. */
uint32_t amdgpu_possible_bits(struct amdgpu_bounds bounds);

#endif
