#include "amdgpu/isa/processors.h"

#define F(name) (UINT64_C(1) << FEATURE_##name)

#define VEGA (F(XNACK) | F(SDWA) | F(STALE_VCCZ) | F(NEGATIVE_SCRATCH_BUG) | F(LDS_LOAD_HAZARDS))
#define CDNA1 (VEGA | F(AGPRS))
#define CDNA2 (CDNA1 | F(AGPR_OPERANDS) | F(ALIGNED_VGPRS) | F(PACKED_F32) | F(PACKED_IDS) | F(BARRIER_BACKS_OFF))
#define CDNA3 (CDNA2 | F(MOV_B64) | F(MARKS_VOLATILE) | F(FAST_XDL) | F(RESULT_FORWARDING_HAZARD))
#define CDNA4 (CDNA3 | F(SLOW_DGEMM))
#define RDNA                                                                                                           \
	(F(WAVE32) | F(INTERLOCKS) | F(WGP) | F(FIXED_SGPRS) | F(KEEPS_HIGH_HALF) | F(CMPX_WITHOUT_MASK) |                 \
	 F(WIDE_CONSTANT_BUS) | F(VOP3_LITERAL) | F(CLAUSES) | F(STORE_COUNTER) | F(BARRIER_BACKS_OFF))
#define RDNA2 (RDNA | F(SDWA))
#define RDNA1 (RDNA2 | F(XNACK) | F(SCALAR_WAR_HAZARDS) | F(NSA_CLAUSE_BUG))
#define FROM_RDNA3                                                                                                     \
	(RDNA | F(PACKED_IDS) | F(RELEASES_VGPRS) | F(MARKS_VOLATILE) | F(VOP3_DPP) | F(TRUE16) | F(DUAL_ISSUE) |          \
	 F(SIZED_NAMES) | F(TYPED_CLAUSES) | F(DELAY_HINTS) | F(PLAIN_WAITCNT))
#define RDNA3 (FROM_RDNA3 | F(PARTIAL_FORWARDING_HAZARD) | F(MASK_WRITE_HAZARD) | F(MAD64_CLOBBERS))
#define RDNA3_5 ((RDNA3 & ~F(MAD64_CLOBBERS)) | F(DPP_SCALAR_SOURCE))
#define RDNA4                                                                                                          \
	(FROM_RDNA3 | F(DPP_SCALAR_SOURCE) | F(DUAL_SHARES_SOURCES) | F(CARRY_NAMES) | F(FAST_WMMA) | F(LONG_PREFETCH) |   \
	 F(WIDE_MEMORY) | F(SPLIT_COUNTERS) | F(SGPR_READ_HAZARD))

#define CDNA5                                                                                                          \
	((RDNA4 & ~(F(WGP) | F(SGPR_READ_HAZARD))) | F(ALIGNED_VGPRS) | F(PACKED_F32) | F(MOV_B64) | F(XNACK) |            \
	 F(TRANSLATION_COUNTER) | F(FLAT_BASE) | F(VGPR_MSBS) | F(WIDE_DUAL) | F(PACKS_ONE_SGPR) | F(LITERAL64) |          \
	 F(COEXECUTION) | F(EXPERT_MODE) | F(DIRECT_PRELOAD))

/* The columns: design, waves, VGPR file and granule, LDS and its block, AGPRs, architected scratch,
 * features, VGPRs, SGPRs, bits of a flat offset, a peer. The blocks are LLVM's getLdsDwGranularity, but from gfx1030 on
 * Mesa's lds_alloc_granularity, which is twice the field's.
 */
static const struct amdgpu_processor processors[] = {
	{"gfx900 gfx902 gfx904 gfx906 gfx909 gfx90c gfx9-generic", GFX900, 10, 256, 4, 64, 512, AGPRS_NONE, false, VEGA,
     256, 102, 13},
	{"gfx908", GFX908, 10, 256, 4, 64, 512, AGPRS_SEPARATE, false, CDNA1, 256, 102, 13},
	{"gfx90a", GFX90A, 8, 512, 8, 64, 512, AGPRS_UNIFIED, false, CDNA2, 256, 102, 13},
	{"gfx942", GFX942, 8, 512, 8, 64, 512, AGPRS_UNIFIED, true, CDNA3, 256, 102, 13},
	{"gfx950", GFX950, 8, 512, 8, 160, 1280, AGPRS_UNIFIED, true, CDNA4, 256, 102, 13},
	{"gfx9-4-generic", GFX942 | GFX950, 8, 512, 8, 64, 512, AGPRS_UNIFIED, true, CDNA4, 256, 102, 13, "gfx950"},
	{"gfx1010 gfx1011 gfx1012 gfx1013 gfx10-1-generic", GFX101X, 20, 512, 4, 64, 512, AGPRS_NONE, false, RDNA1, 256,
     106, 12},
	{"gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx10-3-generic", GFX103X, 16, 512, 8, 64, 1024,
     AGPRS_NONE, false, RDNA2, 256, 106, 12},
	{"gfx1100 gfx1101", GFX110X, 16, 768, 12, 64, 1024, AGPRS_NONE, true, RDNA3, 256, 106, 13},
	{"gfx1151", GFX115X, 16, 768, 12, 64, 1024, AGPRS_NONE, true, RDNA3_5, 256, 106, 13},
	{"gfx1102 gfx1103", GFX110X, 16, 512, 8, 64, 1024, AGPRS_NONE, true, RDNA3, 256, 106, 13},
	{"gfx1150 gfx1152 gfx1153", GFX115X, 16, 512, 8, 64, 1024, AGPRS_NONE, true, RDNA3_5, 256, 106, 13},
	{"gfx11-generic", GFX110X | GFX115X, 16, 512, 8, 64, 1024, AGPRS_NONE, true, RDNA3, 256, 106, 13, "gfx1100"},
	{"gfx1200 gfx1201 gfx12-generic", GFX120X, 16, 768, 12, 64, 1024, AGPRS_NONE, true, RDNA4, 256, 106, 24},
	{"gfx1250", GFX125X, 16, 512, 8, 320, 2048, AGPRS_NONE, true, CDNA5 | F(LITERAL_SETS_MSBS), 1024, 106, 24},
	{"gfx1251 gfx12-5-generic", GFX125X, 16, 512, 8, 320, 2048, AGPRS_NONE, true, CDNA5 | F(SLOW_WMMA), 1024, 106, 24},
};

const struct amdgpu_processor *amdgpu_find_processor(struct string name)
{
	const char *features = name.length ? memchr(name.bytes, ':', name.length) : NULL;

	if (features)
		name.length = (uint32_t)(features - name.bytes);
	for (size_t k = 0; k < COUNT_OF(processors); k++)
		if (string_among(name, processors[k].names))
			return &processors[k];
	return NULL;
}

/* On gfx9 the three pairs lie in a fixed order after the numbered SGPRs, so a later one brings the earlier ones. */
uint32_t amdgpu_extra_sgprs(const struct amdgpu_processor *processor, bool vcc, bool flat_scratch, bool xnack)
{
	if (!amdgpu_has(processor, FEATURE_FIXED_SGPRS) && (flat_scratch || processor->has_architected_scratch))
		return 6;
	if (!amdgpu_has(processor, FEATURE_FIXED_SGPRS) && xnack)
		return 4;
	return vcc ? 2 : 0;
}

uint64_t amdgpu_total_vgprs(const struct amdgpu_processor *processor, uint64_t vgprs, uint64_t agprs)
{
	if (processor->agprs == AGPRS_UNIFIED && agprs)
		return (vgprs + 3) / 4 * 4 + agprs;
	return vgprs > agprs ? vgprs : agprs;
}
