/* Register names, and the pieces that they stand for. A piece is 32 bits, with the same number in every function. */
#ifndef AMDGPU_REGISTERS_H
#define AMDGPU_REGISTERS_H

#include "amdgpu/symbols.h"

enum amdgpu_piece {
	PIECE_S0 = 0,
	PIECE_VCC = 106, /* a pair, as are exec, flat_scratch and xnack_mask */
	PIECE_EXEC = 108,
	PIECE_M0 = 110,
	PIECE_SCC = 111,
	PIECE_MODE = 112,
	PIECE_FLAT_SCRATCH = 113,
	PIECE_XNACK_MASK = 115,
	PIECE_TTMP0 = 117,
	PIECE_V0 = 133,
	PIECE_A0 = 389,
	PIECE_COUNT = 645,
};

enum amdgpu_naming {
	NAMES_NO_REGISTER,
	NAMES_REGISTERS,
	NAMES_BAD_REGISTER, /* out of range, or with a number that is not known */
};

struct amdgpu_registers {
	enum amdgpu_naming naming;
	uint32_t first, count; /* null and the read-only constants have no pieces */
	bool is_half;          /* v1.l or v1.h */
};

struct amdgpu_registers amdgpu_registers_at(struct amdgpu_symbols *symbols, uint32_t node);

static inline bool amdgpu_is_vector(uint32_t piece)
{
	return piece >= PIECE_V0 && piece < PIECE_COUNT;
}

static inline bool amdgpu_is_agpr(uint32_t piece)
{
	return piece >= PIECE_A0 && piece < PIECE_COUNT;
}

#endif
