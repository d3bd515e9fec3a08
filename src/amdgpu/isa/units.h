/* Register units. A unit is 32 bits, with the same number in every function. */
#ifndef AMDGPU_ISA_UNITS_H
#define AMDGPU_ISA_UNITS_H

#include "base/array.h"

enum {
	/* Of any processor. Arrays by unit grow with these; a limit comes from the processor. */
	VGPR_UNITS = 1024,
	AGPR_UNITS = 256,
	VGPRS_IN_BLOCK = 256,       /* that a field can name in one mode */
	HALVES_IN_SHORT_FORM = 128, /* the VGPRs whose halves a 32-bit encoding can name */
};

enum amdgpu_unit {
	UNIT_S0 = 0,
	UNIT_VCC = 106, /* a pair, as are exec, flat_scratch and xnack_mask */
	UNIT_EXEC = 108,
	UNIT_M0 = 110,
	UNIT_SCC = 111,
	UNIT_MODE = 112,
	UNIT_FLAT_SCRATCH = 113,
	UNIT_XNACK_MASK = 115,
	UNIT_TTMP0 = 117,
	UNIT_V0 = 133,
	UNIT_A0 = UNIT_V0 + VGPR_UNITS,
	UNIT_COUNT = UNIT_A0 + AGPR_UNITS,
};

enum amdgpu_file {
	IN_SGPRS = 1 << 0,
	IN_VCC = 1 << 1,
	IN_EXEC = 1 << 2,
	IN_M0 = 1 << 3,
	IN_VGPRS = 1 << 4,
	IN_AGPRS = 1 << 5,
	IN_SCALARS = IN_SGPRS | IN_VCC | IN_EXEC | IN_M0,
	IN_VECTORS = IN_VGPRS | IN_AGPRS,
};

static inline bool amdgpu_is_vector(uint32_t unit)
{
	return unit >= UNIT_V0 && unit < UNIT_COUNT;
}

static inline bool amdgpu_is_agpr(uint32_t unit)
{
	return unit >= UNIT_A0 && unit < UNIT_COUNT;
}

static inline bool amdgpu_is_vgpr(uint32_t unit)
{
	return unit >= UNIT_V0 && unit < UNIT_A0;
}

static inline bool amdgpu_share_block(uint32_t vgpr, uint32_t other)
{
	return (vgpr - UNIT_V0) / VGPRS_IN_BLOCK == (other - UNIT_V0) / VGPRS_IN_BLOCK;
}

/* 0 for SCC and the mode. */
static inline uint8_t amdgpu_file_of(uint32_t unit)
{
	if (unit >= UNIT_V0)
		return unit >= UNIT_A0 ? IN_AGPRS : IN_VGPRS;
	if (unit < UNIT_VCC || unit >= UNIT_FLAT_SCRATCH)
		return IN_SGPRS;
	return unit < UNIT_EXEC ? IN_VCC : unit < UNIT_M0 ? IN_EXEC : unit == UNIT_M0 ? IN_M0 : 0;
}

#endif
