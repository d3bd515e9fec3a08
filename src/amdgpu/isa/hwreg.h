/* The fields of hardware registers that s_getreg and s_setreg name. */
#ifndef AMDGPU_ISA_HWREG_H
#define AMDGPU_ISA_HWREG_H

#include "base/string.h"

/* As gfx12 numbers them. Earlier processors agree on the mode, the status and the base of scratch. */
enum amdgpu_hwreg_id {
	HWREG_MODE = 1,
	HWREG_STATUS = 2,
	HWREG_STATE_PRIV = 4,
	HWREG_EXCP_FLAG_PRIV = 17,
	HWREG_EXCP_FLAG_USER = 18,
	HWREG_SCRATCH_BASE_LO = 20,
	HWREG_SCRATCH_BASE_HI = 21,
	HWREG_SCHED_MODE = 26,
	HWREG_OTHER = 64,
};

enum {
	MODE_FIRST_MSB = 12, /* of the eight bits that extend the numbers of VGPRs */
	MODE_MSBS = 0xff << MODE_FIRST_MSB,
	SCHED_MODE_LEVEL = 3, /* the bits that choose it */
	SCHED_MODE_EXPERT = 2,
};

struct amdgpu_hwreg {
	enum amdgpu_hwreg_id id;
	uint32_t bits; /* all, if the text does not tell */
};

/* From hwreg(ID) or hwreg(ID, OFFSET, SIZE). */
struct amdgpu_hwreg amdgpu_parse_hwreg(struct string text);
/* From the number that stands for those three. */
struct amdgpu_hwreg amdgpu_unpack_hwreg(int64_t number);

#endif
