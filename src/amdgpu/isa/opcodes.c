/* Finds the row of a mnemonic, and adds what the mnemonic spells out: its encoding, its types and its matrix sizes. */
#include "amdgpu/isa/opcode_table.h"
#include "amdgpu/isa/patterns.h"

#define AS_SPELLING(id, name, needs, later_name, later)                                                                \
	[OP_##id] = {name, later_name, FEATURE_##needs, FEATURE_##later},

static const struct {
	const char *name, *later_name;
	enum amdgpu_feature needs, later;
} spellings[OP_COUNT] = {AMDGPU_OPS(AS_SPELLING)};

const char *amdgpu_mnemonic(const struct amdgpu_processor *processor, enum amdgpu_op id)
{
	if (!amdgpu_has(processor, spellings[id].needs))
		return NULL;
	return spellings[id].later_name && amdgpu_has(processor, spellings[id].later) ? spellings[id].later_name
	                                                                              : spellings[id].name;
}

/* The name has neither the prefix nor an encoding. */
static bool is_spelled(const char *spelling, struct string prefix, struct string name)
{
	if (!spelling || *spelling != *prefix.bytes || strncmp(spelling, prefix.bytes, prefix.length) != 0 ||
	    strncmp(spelling + prefix.length, name.bytes, name.length) != 0)
		return false;
	const char *rest = spelling + prefix.length + name.length;

	return !*rest || strcmp(rest, "_e32") == 0;
}

static enum amdgpu_op id_of(struct string prefix, struct string name)
{
	for (uint32_t id = 1; id < OP_COUNT; id++)
		if (is_spelled(spellings[id].name, prefix, name) || is_spelled(spellings[id].later_name, prefix, name))
			return id;
	return OP_OTHER;
}

static bool strip_suffix(struct string *name, struct string suffix)
{
	bool has_it = string_ends_with(*name, suffix);

	name->length -= has_it ? suffix.length : 0;
	return has_it;
}

static enum amdgpu_encoding strip_encoding(struct string *name)
{
	bool is_dpp = strip_suffix(name, STRING("_dpp"));

	if (strip_suffix(name, STRING("_e64")))
		return is_dpp ? ENCODING_E64_DPP : ENCODING_E64;
	if (strip_suffix(name, STRING("_e32")) || is_dpp)
		return is_dpp ? ENCODING_DPP : ENCODING_E32;
	return strip_suffix(name, STRING("_sdwa")) ? ENCODING_SDWA : ENCODING_UNMARKED;
}

/* A name with two types gives that of the result first. */
static uint8_t half_operands(struct string name)
{
	if (amdgpu_matches("pk_* dot*", name))
		return 0;
	if (amdgpu_matches("cvt_pk_{f16,f32}_{fp8,bf8}", name))
		return 1 << 1;
	uint8_t sources = amdgpu_matches("*16", name) && !amdgpu_matches("sat_*", name) ? UINT8_MAX : 0;

	if (!amdgpu_matches("{cvt,sat,frexp_exp}_*", name))
		return sources;
	return (uint8_t)((sources & ~1U) | amdgpu_matches("cvt_{f16,i16,u16,norm}_* sat_* frexp_exp_i16_*", name));
}

static enum amdgpu_latency latency_of(const struct amdgpu_opcode *opcode, struct string name)
{
	if (opcode->family == FAMILY_SCALAR)
		return amdgpu_matches("*_{f16,f32}*", name) ? LATENCY_SALU_FLOAT : LATENCY_SALU;
	if (string_contains(name, STRING("_f64")))
		return LATENCY_F64;
	if (opcode->kinds & IS(TRANS))
		return LATENCY_TRANS;
	return amdgpu_matches("*_{b,i,u}64*", name) ? LATENCY_VALU_64 : LATENCY_VALU;
}

static void read_types(struct amdgpu_opcode *opcode, struct string name)
{
	/* More than those that round or flush, which is the safe side. */
	if (opcode->role == AMDGPU_MATRIX || amdgpu_matches("*f{16,32,64}*", name))
		opcode->traits |= READS_MODE;
	opcode->flags |= (string_contains(name, STRING("16")) ? NAMES_16_BITS : 0U) |
	                 (string_ends_with(name, STRING("64")) ? ENDS_IN_64_BITS : 0U);
	if (!opcode->latency)
		opcode->latency = latency_of(opcode, name);
	opcode->half_operands = opcode->family == FAMILY_VECTOR ? half_operands(name) : 0;
}

static void read_matrix_size(struct amdgpu_opcode *opcode, struct string name, const struct amdgpu_processor *processor)
{
	bool is_fast = amdgpu_has(processor, FEATURE_FAST_XDL);

	opcode->passes = amdgpu_matches("*_4x4x*", name) ? 2 : amdgpu_matches("*_16x16x*", name) ? 8 : 16;
	if (amdgpu_matches("*f64", name)) {
		opcode->kinds |= IS(DGEMM);
		opcode->passes = opcode->passes == 2 ? 4 : amdgpu_has(processor, FEATURE_SLOW_DGEMM) ? 16 : 8;
	} else if (!is_fast || !amdgpu_matches("*{_,1,2,4}f32", name)) {
		/* The older names of the forms with several blocks are still accepted. */
		bool has_blocks = amdgpu_matches("*{b_,x4f16,x4bf16,x4i8}*", name);

		opcode->kinds |= IS(XDL);
		if (is_fast && !has_blocks && !(opcode->flags & HAS_FORMATS))
			opcode->passes /= 2;
	}
}

static uint8_t wmma_clocks(struct string name, const struct amdgpu_processor *processor)
{
	if (amdgpu_has(processor, FEATURE_COEXECUTION))
		return (uint8_t)((amdgpu_matches("*{iu8,x4_f32}", name) ? 16 : 8) << amdgpu_has(processor, FEATURE_SLOW_WMMA));
	if (!amdgpu_has(processor, FEATURE_FAST_WMMA))
		return amdgpu_matches("*iu4", name) ? 16 : 32;
	return amdgpu_matches("*f16", name) ? 16 : 8;
}

static uint8_t access_words(const struct amdgpu_opcode *opcode, struct string name)
{
	uint32_t words = opcode->family == FAMILY_IMAGE || amdgpu_matches("*{b128,dwordx4,xyzw}*", name) ? 4
	                 : amdgpu_matches("*{b96,dwordx3,xyz}*", name)                                   ? 3
	                 : amdgpu_matches("*{b64,u64,i64,f64,x2,xy}*", name)                             ? 2
	                                                                                                 : 1;

	return (uint8_t)(amdgpu_matches("*{read2,write2,xchg2,2addr}*", name) ? 2 * words : words);
}

static void inherit(struct amdgpu_opcode *opcode, const struct opcode_family *family)
{
	bool has_own_unit = opcode->kinds & (IS(SMEM) | IS(LDS_DIRECT) | IS_PADDING);

	opcode->family = family->family;
	if (!opcode->space)
		opcode->space = family->space;
	opcode->kinds |= has_own_unit ? 0 : family->kinds;
	if (opcode->role != AMDGPU_READ_LANE && opcode->role != AMDGPU_WRITE_LANE)
		opcode->traits |= family->traits;
	if (family->kinds & IS(DUAL)) {
		opcode->kinds = family->kinds;
		opcode->encoding = ENCODING_DUAL;
	}
	/* No pass looks into the halves of these. */
	if (family->kinds & IS(DUAL) || family->family == FAMILY_SCRATCH)
		opcode->halves = NULL;
	if (family->family == FAMILY_VECTOR && opcode->semantics.kind != SEMANTICS_HINT)
		opcode->kinds |= IS(BUSY_VALU);
	if (opcode->encoding == ENCODING_DPP || opcode->encoding == ENCODING_E64_DPP)
		opcode->kinds |= IS(DPP);
}

static uint8_t duals_on(const struct amdgpu_processor *processor, const struct amdgpu_opcode *opcode)
{
	uint8_t duals = opcode->duals;

	if (!processor || !amdgpu_has(processor, FEATURE_WIDE_DUAL))
		return duals & (DUAL_X | DUAL_Y);
	if (opcode->kinds & IS(DOT))
		return 0;
	return (uint8_t)(duals & DUAL_BITOP ? duals & ~DUAL_Y : duals & DUAL_LATER_Y ? duals | DUAL_Y : duals);
}

struct amdgpu_opcode amdgpu_decode(struct string mnemonic, const struct amdgpu_processor *processor)
{
	const struct opcode_family *family = amdgpu_families;

	while (family->prefix && !string_starts_with(mnemonic, string_from(family->prefix)))
		family++;
	if (!family->prefix)
		return (struct amdgpu_opcode){0};
	struct string prefix = string_from(family->prefix);
	struct string name = {mnemonic.bytes + prefix.length, mnemonic.length - prefix.length};
	enum amdgpu_encoding encoding = family->kinds == IS(VALU) ? strip_encoding(&name) : ENCODING_UNMARKED;
	const struct opcode_row *row = family->rows;

	while (row->patterns && !amdgpu_matches(row->patterns, name))
		row++;
	struct amdgpu_opcode opcode = row->opcode;

	opcode.duals = duals_on(processor, &opcode);
	if (!row->patterns || (family->kinds & IS(DUAL) && (!opcode.duals || opcode.duals & DUAL_BITOP)))
		return (struct amdgpu_opcode){0};
	opcode.id = id_of(family->family == FAMILY_VECTOR ? STRING("v_") : prefix, name);
	opcode.encoding = encoding;
	inherit(&opcode, family);
	if (opcode.family == FAMILY_SCALAR || opcode.family == FAMILY_VECTOR)
		read_types(&opcode, name);
	else
		opcode.beats = access_words(&opcode, name);
	if (opcode.kinds & IS(WMMA) && processor)
		opcode.beats = wmma_clocks(name, processor);
	if (opcode.kinds & IS(MFMA) && processor)
		read_matrix_size(&opcode, name, processor);
	return opcode;
}
