/* The figures are those that LLVM 22 pads for. Tests measure them there. */
#include "amdgpu/legalize/distance_rules.h"

#define CDNA3 (GFX942 | GFX950)
#define CDNA2_UP (GFX90A | CDNA3)
#define GFX9 (GFX900 | GFX908 | CDNA2_UP)
#define GFX11_UP (GFX110X | GFX115X | GFX120X)

#define MEMORY (IS(VMEM) | IS(LDS) | IS(EXPORT))
#define WORK (IS(SALU) | IS(SMEM) | IS(VALU) | MEMORY)
#define STORES_DONE "s_waitcnt_vscnt null, 0x0"
#define USE_ANY (USE_READ | USE_WRITE)

static uint32_t unless_same_registers(const struct amdgpu_hazard_pair *met, uint32_t states)
{
	return met->same_registers ? 0 : states;
}

static uint32_t gfx908_factor(const struct amdgpu_hazard_pair *met)
{
	return unless_same_registers(met, 4);
}

static uint32_t gfx908_addend(const struct amdgpu_hazard_pair *met)
{
	return unless_same_registers(met, 2);
}

static uint32_t gfx908_result(const struct amdgpu_hazard_pair *met)
{
	return met->second->kinds & IS(AGPR_READ) ? met->longest_passes + 2 : met->longest_passes - 1;
}

static uint32_t gfx908_addend_overwritten(const struct amdgpu_hazard_pair *met)
{
	return met->longest_passes > 2 ? met->longest_passes - 3 : 0;
}

/* gfx950 takes a cycle longer, in all but its shortest instructions. */
static uint32_t xdl_passes(const struct amdgpu_hazard_pair *met)
{
	return met->first->passes + (met->design & GFX950 && met->first->passes > 2 ? 1U : 0);
}

static uint32_t result_read(const struct amdgpu_hazard_pair *met)
{
	uint32_t passes = met->first->passes;

	if (!(met->first->kinds & IS(DGEMM)))
		return met->first->kinds & IS(XDL) ? xdl_passes(met) + 3 : passes + 2;
	if (met->second->kinds & MEMORY)
		return passes == 4 ? 9 : 18;
	return passes == 4 ? 6 : passes + 3;
}

static uint32_t result_overwritten(const struct amdgpu_hazard_pair *met)
{
	return !(met->first->kinds & IS(DGEMM)) ? result_read(met) : met->first->passes == 4 ? 6 : 11;
}

static uint32_t addend_overwritten(const struct amdgpu_hazard_pair *met)
{
	return met->first->passes - 1U;
}

uint32_t amdgpu_overlapped_addend(const struct amdgpu_hazard_pair *met)
{
	uint64_t first = met->first->kinds, second = met->second->kinds;
	uint32_t passes = met->first->passes;

	if (!(first & IS(XDL)) && second & IS(XDL))
		return 0;
	if (first & IS(DGEMM))
		return passes == 4 ? 4 : passes + 1;
	if (met->design == GFX90A)
		return passes + (second & IS(DGEMM) ? 1 : 0);
	if (!(first & IS(XDL)))
		return passes;
	return second & IS(XDL) ? passes + 1 + (met->design & GFX950 ? 1 : 0) : xdl_passes(met) + 1;
}

static uint32_t result_as_addend(const struct amdgpu_hazard_pair *met)
{
	uint32_t passes = met->first->passes;

	if (!met->same_registers)
		return amdgpu_overlapped_addend(met);
	if (met->first->kinds & met->second->kinds & IS(DGEMM) && passes == 4 && met->second->passes == 4)
		return 4;
	return met->design & CDNA3 && passes == 2 ? 2 : 0;
}

static uint32_t unless_same_dot(const struct amdgpu_hazard_pair *met)
{
	return met->same_opcode ? 0 : 3;
}

static uint32_t beside_wmma(const struct amdgpu_hazard_pair *met)
{
	return met->first->passes;
}

static uint32_t between_wmmas(const struct amdgpu_hazard_pair *met)
{
	return met->second->passes ? met->first->passes + 1U : 1;
}

/* LLVM leaves out a second transcendental, and AMD's StinkyTofu all others. */
static uint32_t after_transcendental(const struct amdgpu_hazard_pair *met)
{
	return !(met->is_lenient && met->second->kinds & IS(TRANS));
}

/* LLVM does not see the results of a dual instruction here. */
static uint32_t under_transcendental(const struct amdgpu_hazard_pair *met)
{
	return !(met->is_lenient && met->second->kinds & (IS(TRANS) | IS(DUAL)));
}

static uint32_t unless_lenient(const struct amdgpu_hazard_pair *met)
{
	return !met->is_lenient;
}

static uint32_t after_slow_valu(const struct amdgpu_hazard_pair *met)
{
	return !met->is_lenient && met->second->kinds & IS(XDL);
}

static uint32_t two_nops(const struct amdgpu_hazard_pair *met)
{
	(void)met;
	return 2;
}

/* clang-format off */
const struct amdgpu_distance amdgpu_distances[] = {
	{"vector memory reads a scalar register that a VALU wrote", GFX9,
	 {IS(VALU), USE_WRITE}, {IS(VMEM), USE_READ | USE_HIDDEN}, IN_SCALARS, {5}},
	{"a lane is chosen by a scalar register that a VALU wrote", GFX9,
	 {IS(VALU), USE_WRITE}, {IS(LANE), USE_LANE_SELECT}, IN_SCALARS, {4}},
	{"v_div_fmas reads vcc, which a VALU wrote", GFX9,
	 {IS(VALU), USE_WRITE}, {IS(DIV_FMAS), USE_LANE_MASK}, IN_VCC, {4}},
	{"DPP reads a VGPR that was just written", GFX9,
	 {IS(VALU) | MEMORY, USE_WRITE}, {IS(DPP), USE_READ}, IN_VGPRS, {2}},
	{"DPP follows a VALU that wrote exec", GFX9,
	 {IS(VALU), USE_WRITE}, {IS(DPP)}, IN_EXEC, {5}},
	{"m0 is used just after an SALU wrote it", GFX9,
	 {IS(SALU), USE_WRITE}, {IS(SALU) | IS(VALU) | MEMORY, USE_HIDDEN}, IN_M0, {1}},
	{"a hardware register is used just after s_setreg", GFX9,
	 {IS(SETREG)}, {IS(SETREG) | IS(GETREG)}, 0, {2}},
	{"a VALU overwrites the data of a wide store", GFX9 & ~CDNA3,
	 {IS(STORE), USE_WIDE_DATA}, {IS(VALU), USE_WRITE}, IN_VECTORS, {1}},
	{"a VALU overwrites the data of a wide store", CDNA3,
	 {IS(STORE), USE_WIDE_DATA}, {IS(VALU), USE_WRITE}, IN_VECTORS, {2}},

	{"a VALU reads the result of a transcendental", CDNA3,
	 {IS(TRANS), USE_WRITE}, {IS(VALU), USE_READ, IS(TRANS)}, IN_VGPRS, {1}},
	{"a VALU uses a packed result, or one that fills part of a register", CDNA3,
	 {IS(SHIFTED_RESULT), USE_WRITE}, {IS(VALU), USE_ANY}, IN_VGPRS, {1}},
	{"a VALU reads a scalar register that a VALU wrote", CDNA3,
	 {IS(VALU), USE_WRITE}, {IS(VALU), USE_READ}, IN_SCALARS, {2}},
	{"a lane is read from a VGPR that was just written", CDNA3,
	 {IS(VALU), USE_WRITE}, {IS(LANE), USE_LANE_SOURCE}, IN_VGPRS, {1}},
	{"a lane is read or written after a VALU wrote exec", CDNA3,
	 {IS(VALU), USE_WRITE}, {IS(LANE) | IS(PERMLANE)}, IN_EXEC, {4}},
	{"v_permlane reads a VGPR that was just written", GFX950,
	 {IS(VALU), USE_WRITE}, {IS(PERMLANE), USE_READ}, IN_VGPRS, {2}},

	{"the matrix unit follows a VALU that wrote exec", GFX908,
	 {IS(VALU), USE_WRITE}, {IS(MFMA) | IS(AGPR_WRITE)}, IN_EXEC, {4}},
	{"the matrix unit reads a VGPR that a VALU wrote", GFX908,
	 {IS(VALU), USE_WRITE}, {IS(MFMA) | IS(AGPR_WRITE), USE_READ}, IN_VGPRS, {2}},
	{"an MFMA takes part of another's result as a factor", GFX908,
	 {IS(MFMA), USE_WRITE}, {IS(MFMA), USE_FACTOR}, IN_AGPRS, {4}, gfx908_factor},
	{"an MFMA adds to part of another's result", GFX908,
	 {IS(MFMA), USE_WRITE}, {IS(MFMA), USE_ADDEND}, IN_AGPRS, {2}, gfx908_addend},
	{"the result of an MFMA is read or overwritten", GFX908,
	 {IS(MFMA), USE_WRITE}, {IS(AGPR_READ) | IS(AGPR_WRITE), USE_ANY}, IN_AGPRS, {18}, gfx908_result},
	{"the addend of an MFMA is overwritten", GFX908,
	 {IS(MFMA), USE_ADDEND}, {IS(AGPR_WRITE), USE_WRITE}, IN_AGPRS, {13}, gfx908_addend_overwritten},
	{"an MFMA adds to an AGPR that was just written", GFX908,
	 {IS(AGPR_WRITE), USE_WRITE}, {IS(MFMA), USE_ADDEND}, IN_AGPRS, {1}},
	{"an MFMA takes an AGPR that was just written as a factor", GFX908,
	 {IS(AGPR_WRITE), USE_WRITE}, {IS(MFMA), USE_FACTOR}, IN_AGPRS, {3}},
	{"an AGPR that was just written is read or overwritten", GFX908,
	 {IS(AGPR_WRITE), USE_WRITE}, {IS(AGPR_READ) | IS(AGPR_WRITE), USE_ANY}, IN_AGPRS, {3}},
	{"memory reads a VGPR that v_accvgpr_read wrote", GFX908,
	 {IS(AGPR_READ), USE_WRITE}, {MEMORY, USE_READ}, IN_VGPRS, {2}},
	{"only an AGPR move stands between a VALU and the memory instruction that reads its result", GFX908,
	 {IS(VALU), USE_WRITE}, {MEMORY, USE_READ}, IN_VGPRS, {2}, .middle = IS(AGPR_READ) | IS(AGPR_WRITE)},

	{"an MFMA follows a VALU that wrote exec", CDNA2_UP,
	 {IS(VALU), USE_WRITE}, {IS(MFMA)}, IN_EXEC, {4}},
	{"an MFMA reads a register that a VALU wrote", CDNA2_UP,
	 {IS(VALU), USE_WRITE, IS(MFMA) | IS(DOT)}, {IS(MFMA), USE_READ}, IN_VECTORS, {2}},
	{"an MFMA adds to the result of another", CDNA2_UP,
	 {IS(MFMA), USE_WRITE}, {IS(MFMA), USE_ADDEND}, IN_VECTORS, {18}, result_as_addend},
	{"an MFMA takes the result of another as a factor", CDNA2_UP,
	 {IS(MFMA), USE_WRITE}, {IS(MFMA), USE_FACTOR}, IN_VECTORS, {20}, result_read},
	{"the result of an MFMA is read", CDNA2_UP,
	 {IS(MFMA), USE_WRITE}, {IS(VALU) | MEMORY, USE_READ, IS(MFMA)}, IN_VECTORS, {20}, result_read},
	{"the result of an MFMA is overwritten", CDNA2_UP,
	 {IS(MFMA), USE_WRITE}, {IS(VALU) | MEMORY, USE_WRITE, IS(MFMA)}, IN_VECTORS, {20}, result_overwritten},
	{"the addend of an MFMA is overwritten", CDNA2_UP,
	 {IS(XDL), USE_ADDEND}, {IS(VALU) | MEMORY, USE_WRITE, IS(MFMA)}, IN_VECTORS, {15}, addend_overwritten},
	{"a 64-bit FMA follows a 64-bit MFMA", CDNA2_UP,
	 {IS(DGEMM)}, {IS(FMA64)}, 0, {2}},
	{"another kind of instruction uses the result of a dot product", CDNA2_UP,
	 {IS(DOT), USE_WRITE}, {IS(VALU) | MEMORY, USE_ANY, IS(MFMA)}, IN_VECTORS, {3}, unless_same_dot},
	{"a dot product takes the result of another as a factor", CDNA2_UP,
	 {IS(DOT), USE_WRITE}, {IS(DOT), USE_FACTOR}, IN_VECTORS, {3}},
	{"only a 64-bit MFMA stands between a VALU and the memory instruction that reads its result", GFX90A,
	 {IS(VALU), USE_WRITE}, {MEMORY, USE_READ}, IN_VECTORS, {2}, .middle = IS(DGEMM)},

	{"a scalar instruction overwrites a register that vector memory or LDS reads", GFX101X,
	 {IS(VMEM) | IS(LDS), USE_READ | USE_HIDDEN}, {IS(SALU) | IS(SMEM), USE_WRITE}, IN_SCALARS, .enders = IS(VALU),
	 .drained = ALU_VM_VSRC},
	{"a VALU overwrites a register that scalar memory reads", GFX101X,
	 {IS(SMEM), USE_READ}, {IS(VALU), USE_WRITE}, IN_SCALARS, .enders = IS(SCALAR_OP) | IS(SCALAR_WAIT),
	 .cure = "s_mov_b32 null, 0"},
	{"a VALU overwrites exec, which another kind of instruction reads", GFX101X,
	 {IS(SALU) | IS(SMEM) | MEMORY, USE_READ | USE_HIDDEN}, {IS(VALU), USE_WRITE}, IN_EXEC, .enders = IS(SCALAR_RESULT),
	 .drained = ALU_SA_SDST},
	{"vector memory follows an access to LDS and a branch", GFX101X,
	 {IS(LDS)}, {IS(VMEM)}, .enders = IS(LDS) | IS(SEGMENT) | IS(STORE_WAIT), .middle = IS(BRANCH), .cure = STORES_DONE},
	{"an access to LDS follows vector memory and a branch", GFX101X,
	 {IS(VMEM)}, {IS(LDS)}, .enders = IS(LDS) | IS(SEGMENT) | IS(STORE_WAIT), .middle = IS(BRANCH), .cure = STORES_DONE},
	{"vector memory follows an image instruction with a list of over five addresses", GFX101X,
	 {IS(LONG_ADDRESS)}, {IS(VMEM)}, 0, {1}},

	{"s_denorm_mode follows a floating-point atomic", GFX101X | GFX103X,
	 {IS(FLOAT_ATOMIC)}, {IS(DENORM_MODE)}, 0, {3}, .enders = IS(VALU) | IS(COUNTER_WAIT)},
	{"a VALU reads the result of a transcendental", GFX110X,
	 {IS(TRANS), USE_WRITE}, {IS(VALU), USE_READ}, IN_VGPRS, {0, 6, 2}, .enders = MEMORY, .drained = ALU_VA_VDST},
	{"v_permlane follows v_cmpx", GFX101X | GFX11_UP | GFX125X,
	 {IS(VALU), USE_WRITE}, {IS(PERMLANE)}, IN_EXEC, .enders = IS(BUSY_VALU)},
	{"a WMMA takes the result of the previous one as a factor", GFX11_UP,
	 {IS(WMMA), USE_WRITE}, {IS(WMMA), USE_FACTOR}, IN_VGPRS, .enders = IS(VALU), .cure = "v_nop"},
	{"a direct load from LDS overwrites a VGPR that a VALU uses", GFX11_UP,
	 {IS(VALU), USE_ANY}, {IS(LDS_DIRECT), USE_WRITE}, IN_VGPRS, {0, 15}, .enders = MEMORY, .drained = ALU_VA_VDST},
	{"a direct load from LDS overwrites a VGPR that memory uses", GFX11_UP,
	 {IS(VMEM) | IS(LDS), USE_ANY}, {IS(LDS_DIRECT), USE_WRITE}, IN_VGPRS, .enders = IS(VALU) | IS(EXPORT),
	 .drained = ALU_VM_VSRC},

	/* Only VALUs fill these gaps. A transcendental after a WMMA is from LLVM's pull request 186269. */
	{"a WMMA takes the result of another as a factor", GFX125X,
	 {IS(WMMA), USE_WRITE}, {IS(WMMA), USE_FACTOR}, IN_VGPRS, {0, 17}, between_wmmas},
	{"a VALU uses the result of a WMMA that runs beside it", GFX125X,
	 {IS(WMMA), USE_WRITE}, {IS(VALU), USE_ANY, IS(WMMA)}, IN_VGPRS, {0, 16}, beside_wmma},
	{"a VALU overwrites a factor of a WMMA that runs beside it", GFX125X,
	 {IS(WMMA), USE_FACTOR}, {IS(VALU), USE_WRITE, IS(WMMA)}, IN_VGPRS, {0, 16}, beside_wmma},
	{"a VALU overwrites the addend of a WMMA that runs beside it (LLVM issue 222932)", GFX125X,
	 {IS(WMMA), USE_ADDEND}, {IS(VALU), USE_WRITE, IS(WMMA)}, IN_VGPRS, {0, 16}, beside_wmma},
	{"a VALU reads the result of a transcendental that runs beside it", GFX125X,
	 {IS(TRANS), USE_WRITE}, {IS(VALU) | IS(TRANSFER), USE_READ}, IN_VGPRS, {0, 1}, after_transcendental},
	{"a VALU reads the result of a transcendental that runs beside it", GFX125X,
	 {IS(TRANS), USE_WRITE}, {IS(VALU) | IS(TRANSFER), USE_READ}, IN_SCALARS, {0, 1}, after_transcendental},
	{"a VALU overwrites a source of a transcendental that runs beside it", GFX125X,
	 {IS(TRANS), USE_READ}, {IS(VALU), USE_WRITE}, IN_VGPRS, {0, 1}, under_transcendental},
	{"a VALU overwrites a source of a transcendental that runs beside it", GFX125X,
	 {IS(TRANS), USE_READ}, {IS(LANE), USE_WRITE}, IN_SCALARS, {0, 1}, under_transcendental},
	/* These three are StinkyTofu's alone. */
	{"the result of a transcendental is overwritten while it runs", GFX125X,
	 {IS(TRANS), USE_WRITE}, {IS(TRANS) | IS(WMMA), USE_WRITE}, IN_VGPRS, {0, 1}, unless_lenient},
	{"a WMMA uses the result of f64 or of a WMMA on f32", GFX125X,
	 {IS(DOUBLE) | IS(WMMA), USE_WRITE, IS(XDL)}, {IS(WMMA), USE_ANY}, IN_VGPRS, {0, 1}, after_slow_valu},
	{"a WMMA overwrites a source of f64 or of a WMMA on f32", GFX125X,
	 {IS(DOUBLE) | IS(WMMA), USE_READ, IS(XDL)}, {IS(WMMA), USE_WRITE}, IN_VGPRS, {0, 1}, after_slow_valu},
	{"the first bit of the mode is set while a VALU runs", GFX125X,
	 {IS(BUSY_VALU)}, {IS(ROUNDING_BIT)}, 0, {0, 2}, two_nops},
	{"the status of the wave is read while instructions run", GFX125X,
	 {WORK}, {IS(STATUS_READ)}, .drained = ALU_ALL},
	{"an asynchronous arrival at a barrier follows another instruction", GFX125X,
	 {WORK}, {IS(ASYNC_ARRIVE)}, .drained = ALU_VM_VSRC},
	{"an instruction follows an asynchronous arrival at a barrier", GFX125X,
	 {IS(ASYNC_ARRIVE)}, {WORK}, .drained = ALU_VM_VSRC},
	{"the base of scratch is read just after s102 or s103 was written", GFX125X,
	 {WORK, USE_WRITE}, {IS(SCRATCH_BASE), USE_MISTAKEN}, IN_SGPRS, {[METRIC_SGPR_WRITES] = 10},
	 .drained = ALU_SA_SDST | ALU_VA_SDST},
	{0},
};
/* clang-format on */
