/* The processors that regmend knows, as lists of features. */
#ifndef AMDGPU_ISA_PROCESSORS_H
#define AMDGPU_ISA_PROCESSORS_H

#include "base/string.h"

enum amdgpu_agprs {
	AGPRS_NONE,
	AGPRS_SEPARATE, /* a file of their own, as large as that of the VGPRs */
	AGPRS_UNIFIED,  /* allocated after the VGPRs, from one file */
};

/* The key of the tables of hazards and errata. Each is a bit, and a generic target has those of all its members. */
enum amdgpu_design {
	GFX900 = 1 << 0,
	GFX908 = 1 << 1,
	GFX90A = 1 << 2,
	GFX942 = 1 << 3,
	GFX950 = 1 << 4,
	GFX103X = 1 << 5,
	GFX110X = 1 << 6,
	GFX115X = 1 << 7,
	GFX120X = 1 << 8,
	GFX101X = 1 << 9,
	GFX125X = 1 << 10,
};

enum amdgpu_feature {
	FEATURE_NONE, /* which every processor has */
	/* Waves and registers. */
	FEATURE_WAVE32,
	FEATURE_WGP,         /* a work-group may span two compute units */
	FEATURE_FIXED_SGPRS, /* every wave has all of them, so they cost no occupancy */
	FEATURE_PACKED_IDS,  /* the three work-item ids arrive in v0 */
	FEATURE_XNACK,       /* memory instructions may be replayed after a page fault */
	FEATURE_AGPRS,
	FEATURE_AGPR_OPERANDS, /* memory takes AGPRs, an MFMA's result may go to VGPRs, and v_accvgpr_mov exists */
	FEATURE_ALIGNED_VGPRS, /* tuples start at an even number */
	FEATURE_RELEASES_VGPRS,
	FEATURE_VGPR_MSBS,         /* a mode gives the high bits of the VGPRs that an instruction names */
	FEATURE_LITERAL_SETS_MSBS, /* that of any s_setreg_imm32_b32 of the mode */
	FEATURE_DIRECT_PRELOAD,    /* a kernel with preloaded arguments has only one entry */
	/* Instructions and encodings. */
	FEATURE_KEEPS_HIGH_HALF, /* a 16-bit result leaves the other half of its register alone */
	FEATURE_CMPX_WITHOUT_MASK,
	FEATURE_WIDE_CONSTANT_BUS, /* for two scalars or literals */
	FEATURE_VOP3_LITERAL,
	FEATURE_SDWA,
	FEATURE_VOP3_DPP,
	FEATURE_DPP_SCALAR_SOURCE, /* as the second */
	FEATURE_TRUE16,            /* a 32-bit encoding names halves, and so reaches only v127 */
	FEATURE_DUAL_ISSUE,
	FEATURE_DUAL_SHARES_SOURCES, /* both halves may read one VGPR, and two moves any banks */
	FEATURE_WIDE_DUAL,           /* VOPD3, with more opcodes, modifiers and any lane mask */
	FEATURE_PACKED_F32,
	FEATURE_PACKS_ONE_SGPR, /* packed f32 reads only the first SGPR of a pair */
	FEATURE_MOV_B64,
	FEATURE_LITERAL64, /* in a 32-bit encoding */
	FEATURE_FAST_XDL,  /* an MFMA of one block takes half the passes, and those on f32 stay off the matrix core */
	FEATURE_SLOW_DGEMM,
	FEATURE_FAST_WMMA,
	FEATURE_SLOW_WMMA,
	FEATURE_SIZED_NAMES,   /* such as scratch_load_b32 */
	FEATURE_CARRY_NAMES,   /* such as s_add_co_u32 */
	FEATURE_WIDE_MEMORY,   /* vector memory takes three words, with 24 bits of offset and no constant as soffset */
	FEATURE_FLAT_BASE,     /* a flat address may have one in SGPRs */
	FEATURE_CLAUSES,       /* s_clause */
	FEATURE_TYPED_CLAUSES, /* of up to 32 instructions, in which loads, stores and kinds of images do not mix */
	FEATURE_DELAY_HINTS,
	FEATURE_LONG_PREFETCH,  /* a descriptor can ask for 255 lines of code, not 63 */
	FEATURE_MARKS_VOLATILE, /* stores have cache bits for it; elsewhere only a wait follows */
	/* Counters. */
	FEATURE_STORE_COUNTER,
	FEATURE_PLAIN_WAITCNT,       /* each count of s_waitcnt is one field */
	FEATURE_SPLIT_COUNTERS,      /* each with an instruction of its own */
	FEATURE_BARRIER_BACKS_OFF,   /* a wave can leave a barrier to take a memory exception */
	FEATURE_TRANSLATION_COUNTER, /* xcnt; and there are none for exports, samples and rays */
	/* Hazards that the table of distances cannot state. */
	FEATURE_INTERLOCKS, /* cover those that else take wait states */
	FEATURE_STALE_VCCZ, /* after a write to half of vcc */
	FEATURE_NEGATIVE_SCRATCH_BUG,
	FEATURE_LDS_LOAD_HAZARDS, /* a load into LDS has those of a store and of a VALU */
	FEATURE_RESULT_FORWARDING_HAZARD,
	FEATURE_PARTIAL_FORWARDING_HAZARD,
	FEATURE_MAD64_CLOBBERS,
	FEATURE_MASK_WRITE_HAZARD,
	FEATURE_SGPR_READ_HAZARD,
	FEATURE_SCALAR_WAR_HAZARDS, /* which end at kinds of instruction that matter nowhere else */
	FEATURE_NSA_CLAUSE_BUG,
	FEATURE_COEXECUTION, /* a VALU runs beside a WMMA or a transcendental, with no interlock */
	FEATURE_EXPERT_MODE, /* a wave can turn off the interlocks between the VALU and memory instructions */
};

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the fields are in the order in which a row reads. */
struct amdgpu_processor {
	const char *names;
	uint32_t design;
	uint32_t max_waves;               /* per SIMD */
	uint32_t vgpr_file, vgpr_granule; /* in wave64; wave32 has twice of both */
	uint32_t lds_kibibytes;           /* per compute unit */
	uint32_t lds_block;               /* bytes that are allocated together */
	enum amdgpu_agprs agprs;
	bool has_architected_scratch; /* the hardware sets flat_scratch, and buffer instructions never reach the stack */
	uint64_t features;
	uint32_t vgprs, sgprs;     /* that a wave can name */
	uint32_t flat_offset_bits; /* with the sign */
	const char
		*peer; /* of a generic target: a member with more registers or LDS, on which no wave may be lost either */
};

/* Takes a name such as gfx90a or gfx90a:xnack-. Null if it is unknown. */
const struct amdgpu_processor *amdgpu_find_processor(struct string name);

static inline bool amdgpu_has(const struct amdgpu_processor *processor, enum amdgpu_feature feature)
{
	return (processor->features | 1) >> feature & 1;
}

/* The SIMD is 32 lanes wide and issues every clock, where GCN's takes four for a wave. */
static inline bool amdgpu_is_rdna(const struct amdgpu_processor *processor)
{
	return amdgpu_has(processor, FEATURE_WAVE32);
}

/* The SGPRs that a wave is given beyond the numbered ones. */
uint32_t amdgpu_extra_sgprs(const struct amdgpu_processor *processor, bool vcc, bool flat_scratch, bool xnack);

/* What a wave with these counts takes from the vector file. */
uint64_t amdgpu_total_vgprs(const struct amdgpu_processor *processor, uint64_t vgprs, uint64_t agprs);

#endif
