/* docs/amdgpu-model.md names the source of each number. */
#include "amdgpu/isa/timing.h"

enum {
	GCN_SLOT = 4, /* a wave of 64 lanes goes through a SIMD of 16 */
	SCALAR_MEMORY_LATENCY = 30,
	LDS_LATENCY = 64,
	MEMORY_LATENCY = 320,
	MFMA_DRAIN = 4, /* slots after the last pass */
	WMMA_DRAIN = 4, /* clocks */
};

/* On RDNA these are for a wave of 32 lanes. */
struct speeds {
	uint32_t designs;
	struct {
		uint8_t busy, latency;
	} alu[LATENCY_F64 + 1];
	uint8_t lds_word, memory_word; /* for one word in each lane, at one SIMD's share of the bandwidth */
};

/* clang-format off */
static const struct speeds all_speeds[] = {
	/*                    SALU    float   VALU    64 bits multiply  trans     scalar  f64        LDS memory */
	{GFX900 | GFX908,   {{4, 4}, {4, 4}, {4, 4}, {8, 8}, {16, 16}, {16, 16}, {0, 0}, {64, 64}}, 8, 16},
	{GFX90A,            {{4, 4}, {4, 4}, {4, 4}, {4, 4}, {4, 4},   {16, 16}, {0, 0}, {4, 4}},   8, 16},
	{GFX942,            {{4, 4}, {4, 4}, {4, 4}, {4, 4}, {4, 4},   {16, 16}, {0, 0}, {4, 4}},   8, 8},
	{GFX950,            {{4, 4}, {4, 4}, {4, 4}, {4, 4}, {4, 4},   {8, 8},   {0, 0}, {4, 4}},   4, 8},
	{GFX101X | GFX103X, {{1, 2}, {1, 4}, {1, 5}, {2, 6}, {4, 8},   {4, 10},  {0, 0}, {16, 22}}, 2, 2},
	{GFX110X | GFX115X, {{1, 2}, {1, 4}, {1, 5}, {2, 6}, {4, 8},   {4, 10},  {0, 0}, {32, 38}}, 2, 2},
	{GFX125X,           {{1, 2}, {1, 4}, {1, 5}, {2, 6}, {4, 8},   {2, 8},   {1, 8}, {32, 37}}, 2, 2},
	{UINT32_MAX,        {{1, 2}, {1, 4}, {1, 5}, {2, 6}, {4, 8},   {4, 9},   {1, 7}, {32, 38}}, 2, 2},
};
/* clang-format on */

static struct amdgpu_timing timing(enum amdgpu_port port, uint32_t busy, uint32_t issue, uint32_t latency)
{
	return (struct amdgpu_timing){
		.port = (uint8_t)port, .busy = (uint16_t)busy, .issue = (uint16_t)issue, .latency = (uint16_t)latency};
}

static struct amdgpu_timing also(struct amdgpu_timing timing, enum amdgpu_port port, uint32_t busy)
{
	timing.second_port = (uint8_t)port;
	timing.second_busy = (uint16_t)busy;
	return timing;
}

static struct amdgpu_timing vector_timing(const struct speeds *speeds, uint32_t slot, uint32_t halves,
                                          const struct amdgpu_opcode *opcode)
{
	uint32_t one_half = speeds->alu[opcode->latency].busy, busy = one_half * halves;
	uint32_t latency = speeds->alu[opcode->latency].latency + busy - one_half;
	bool is_packed_f32 =
		opcode->id == OP_V_PK_ADD_F32 || opcode->id == OP_V_PK_MUL_F32 || opcode->id == OP_V_PK_FMA_F32;

	if (opcode->kinds & IS(MFMA))
		return also(timing(PORT_MATRIX, opcode->passes * slot, slot, (opcode->passes + MFMA_DRAIN) * slot), PORT_VECTOR,
		            slot);
	/* VALUs fit into half of its clocks. */
	if (opcode->kinds & IS(WMMA) && speeds->designs == GFX125X)
		return also(timing(PORT_MATRIX, opcode->beats, slot, opcode->beats), PORT_VECTOR, opcode->beats / 2U);
	/* It runs on the vector unit, and a wider wave has no more work. */
	if (opcode->kinds & IS(WMMA))
		return also(timing(PORT_MATRIX, opcode->beats, slot, opcode->beats + WMMA_DRAIN), PORT_VECTOR, opcode->beats);
	if (opcode->latency == LATENCY_TRANS && slot != GCN_SLOT)
		return also(timing(PORT_TRANSCENDENTAL, busy, halves, latency), PORT_VECTOR, halves);
	/* Packed f32 cannot issue in the shadow of an MFMA. */
	return also(timing(PORT_VECTOR, busy, busy, latency), is_packed_f32 && slot == GCN_SLOT ? PORT_MATRIX : PORT_NONE,
	            0);
}

struct amdgpu_timing amdgpu_opcode_timing(const struct amdgpu_processor *processor, uint32_t wave_size,
                                          const struct amdgpu_opcode *opcode)
{
	const struct speeds *speeds = all_speeds;
	uint32_t slot = amdgpu_is_rdna(processor) ? 1 : GCN_SLOT, halves = slot == GCN_SLOT ? 1 : wave_size / 32;

	while (!(speeds->designs & processor->design))
		speeds++;
	if (!opcode->shape || opcode->kinds & (IS(DELAY) | IS(CLAUSE)))
		return timing(PORT_NONE, 0, 0, 0);
	if (opcode->family == FAMILY_VECTOR)
		return vector_timing(speeds, slot, halves, opcode);
	if (opcode->kinds & IS_PADDING)
		return timing(PORT_NONE, 0, slot, 0);
	if (opcode->kinds & IS(SMEM))
		return timing(PORT_SCALAR_MEMORY, slot, slot, slot + SCALAR_MEMORY_LATENCY);
	if (opcode->family == FAMILY_SCALAR)
		return timing(PORT_SCALAR, slot, slot, speeds->alu[opcode->latency].latency);
	bool is_lds = opcode->family == FAMILY_LDS;
	uint32_t busy = opcode->beats * halves * (is_lds ? speeds->lds_word : speeds->memory_word);

	return timing(is_lds ? PORT_LDS : PORT_MEMORY, busy, slot, busy + (is_lds ? LDS_LATENCY : MEMORY_LATENCY));
}
