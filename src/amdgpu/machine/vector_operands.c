/* The rules for the operands of VALU instructions. */
#include "amdgpu/machine/operands.h"
#include "amdgpu/machine/words.h"

#include <stdlib.h>

enum {
	HALVES_IN_SHORT_FORM = 128, /* VGPRs */
	MAX_SCALARS = 16,
};

/* The floating-point constants that need no literal, with their bits as f32 and f16. Most have a negative too. */
static const struct {
	const char *texts;
	uint32_t single, half;
} inline_floats[] = {
	{"0.5", 0x3f000000, 0x3800},
	{"1.0", 0x3f800000, 0x3c00},
	{"2.0", 0x40000000, 0x4000},
	{"4.0", 0x40800000, 0x4400},
	{"0.15915494 0.15915494309189532 0.0", 0x3e22f983, 0x3118},
};

/* Besides those with three sources, these have no 32-bit encoding on gfx9. */
static const char long_on_gfx9[] = "v_pk_ v_mul_lo_u32 v_mul_hi_u32 v_mul_hi_i32 v_ldexp_f32 v_bcnt v_mbcnt v_bfm "
								   "v_cvt_pk v_pack_ v_add_i v_sub_i v_lshlrev_b64 v_lshrrev_b64 v_ashrrev_i64 "
								   "v_add_f64 v_mul_f64 v_min_f64 v_max_f64 v_ldexp_f64 v_trig_ v_mul_legacy_f32 "
								   "v_readlane v_writelane v_accvgpr";

/* What a constant is, apart from signs and bars that the instruction applies. */
static struct string bare_constant(struct string text)
{
	while (text.length && (strchr("-|(", text.bytes[0]) || has_prefix(text, "neg( abs( sext("))) {
		uint32_t skipped = strchr("-|(", text.bytes[0]) ? 1 : 3 + (text.bytes[0] == 's');

		text = (struct string){text.bytes + skipped, text.length - skipped};
	}
	while (text.length && strchr("|)", text.bytes[text.length - 1]))
		text.length--;
	return text;
}

static bool is_aperture(const struct amdgpu_argument *operand)
{
	return operand->kind == ARGUMENT_OTHER &&
	       has_prefix(bare_constant(operand->text), "src_shared src_private src_pops");
}

static bool is_inline_number(const struct amdgpu_operation *operation, int64_t number)
{
	bool may_be_half = has_part(operation->mnemonic, "16");
	bool is_wide = has_suffix(without_encoding(operation->mnemonic), "64");

	if ((number >= -16 && number <= 64) || (!is_wide && number >= 0xfffffff0 && number <= UINT32_MAX))
		return true;
	for (size_t k = 0; k < COUNT_OF(inline_floats); k++)
		if ((!is_wide && (number & ~INT64_C(0x80000000)) == inline_floats[k].single) ||
		    (may_be_half && (number & ~INT64_C(0x8000)) == inline_floats[k].half))
			return true;
	return false;
}

bool amdgpu_is_literal(const struct amdgpu_operation *operation, const struct amdgpu_argument *operand)
{
	if (operand->piece != NONE || is_aperture(operand))
		return false;
	if (operand->kind == ARGUMENT_NUMBER)
		return !is_inline_number(operation, operand->value.number);
	struct string text = bare_constant(operand->text);
	char *end;
	long long number = strtoll(text.bytes, &end, 0);

	if (end == text.bytes + text.length)
		return !is_inline_number(operation, number);
	for (size_t k = 0; k < COUNT_OF(inline_floats); k++)
		if (string_among(text, inline_floats[k].texts))
			return false;
	return !string_among(text, "null off");
}

/* The K of v_fmaak and its kin is a literal whatever its value. */
static bool holds_literal(const struct amdgpu_operation *operation, uint32_t position)
{
	if (operation->operands[position].piece != NONE)
		return false;
	return amdgpu_is_literal(operation, &operation->operands[position]) ||
	       (position >= 2 && has_part(operation->mnemonic, position == 2 ? "mk_f" : "ak_f"));
}

static uint32_t count_literals(const struct amdgpu_operation *operations, uint32_t count)
{
	const struct amdgpu_argument *first = NULL;

	for (const struct amdgpu_operation *operation = operations; operation < operations + count; operation++)
		for (uint32_t k = 0; k < operation->count; k++) {
			const struct amdgpu_argument *operand = &operation->operands[k];

			if (!holds_literal(operation, k))
				continue;
			if (first && !string_equal(bare_constant(first->text), bare_constant(operand->text)) &&
			    !(first->value.is_known && operand->value.is_known &&
			      (uint32_t)first->value.number == (uint32_t)operand->value.number))
				return 2;
			first = operand;
		}
	return first != NULL;
}

const char *amdgpu_check_literals(const struct amdgpu_operation *operations, uint32_t count)
{
	return count_literals(operations, count) > 1 ? "an instruction has room for one literal" : NULL;
}

static uint32_t count_distinct(uint32_t *seen, uint32_t count, uint32_t key)
{
	for (uint32_t k = 0; k < count; k++)
		if (seen[k] == key)
			return count;
	if (count < MAX_SCALARS)
		seen[count++] = key;
	return count;
}

static uint32_t count_scalars(const struct amdgpu_operation *operation)
{
	const struct amdgpu_form *form = amdgpu_form(operation->insn);
	uint32_t seen[MAX_SCALARS], count = 0;

	EACH_REF (ref, operation->insn) {
		const struct amdgpu_argument *operand = ref->operand == AMDGPU_IMPLICIT ? NULL : &form->arguments[ref->operand];

		if (ref->access != ACCESS_READ || (operand ? !names_scalar(operand) : ref->piece != PIECE_VCC))
			continue;
		/* A lane may be chosen by m0 at no cost. */
		if (!(form->opcode.role == AMDGPU_WRITE_LANE && ref->piece == PIECE_M0))
			count = count_distinct(seen, count,
			                       operand ? 4 * operand->piece + operand->count
			                               : 4 * PIECE_VCC + operation->function->wave_size / 32);
	}
	for (uint32_t k = 0; k < form->argument_count; k++)
		count += is_aperture(&form->arguments[k]);
	return count;
}

/* Fills in the sources, without lane masks, and returns how many there are. */
static uint32_t find_sources(const struct amdgpu_operation *operation, const struct amdgpu_argument *sources[3],
                             bool *has_other_mask)
{
	const char *shape = amdgpu_form(operation->insn)->opcode.shape;
	bool omits_masks = operation->count < strlen(shape);
	uint32_t next = 0, count = 0;

	for (; *shape && next < operation->count; shape++) {
		bool is_mask = *shape == SHAPE_MASK_IN || *shape == SHAPE_MASK_OUT;

		if (is_mask && omits_masks)
			continue;
		*has_other_mask |= is_mask && operation->operands[next].piece != PIECE_VCC;
		if (*shape == SHAPE_READ && count < 3)
			sources[count++] = &operation->operands[next];
		next++;
	}
	return count;
}

static const char *check_encoding(const struct amdgpu_operation *operation, uint32_t literals)
{
	const struct amdgpu_argument *sources[3];
	struct string mnemonic = operation->mnemonic;
	bool has_other_mask = false, is_gfx9 = !amdgpu_is_rdna(operation->processor),
		 has_k = has_part(mnemonic, "mk_f ak_f");
	uint32_t count = find_sources(operation, sources, &has_other_mask);
	bool is_dpp = has_suffix(mnemonic, "_dpp") || amdgpu_find_argument(operation->insn, DPP_CONTROLS);
	bool is_short = has_suffix(mnemonic, "_e32") || has_k || (is_dpp && operation->processor->generation < 11);
	const struct amdgpu_argument *second = count < 2 ? NULL : sources[count == 3 && has_part(mnemonic, "mk_f") ? 2 : 1];
	bool fits_short = !has_other_mask && (!second || names_vgpr(second));

	if (is_short && !fits_short)
		return "in a 32-bit encoding the second source is a VGPR, and a lane mask is vcc";
	if (is_dpp && count && !names_vgpr(sources[0]))
		return "the first source of DPP is a VGPR";
	if (is_dpp && second && !names_vgpr(second) && operation->processor->design == GFX110X)
		return "the second source of DPP is a VGPR";
	if (literals && (is_dpp || has_suffix(mnemonic, "_sdwa")))
		return "DPP and SDWA take no literal";
	if (literals && is_gfx9 && !is_short &&
	    (!fits_short || count > 2 || has_suffix(mnemonic, "_e64") || has_prefix(mnemonic, long_on_gfx9)) &&
	    !has_prefix(mnemonic, "v_pk_fmac"))
		return "a 64-bit encoding takes no literal on gfx9";
	return NULL;
}

static const char *check_lanes(const struct amdgpu_operation *operation)
{
	const struct amdgpu_argument *operands = operation->operands;
	bool writes = amdgpu_role(operation->insn) == AMDGPU_WRITE_LANE;

	if (!names_vgpr(&operands[!writes]) || amdgpu_is_vector(operands[writes].piece))
		return "a lane is moved between a VGPR and a scalar";
	if (operation->count < 3)
		return NULL;
	if (amdgpu_is_vector(operands[2].piece))
		return "a lane is chosen by a scalar";
	return operands[2].kind == ARGUMENT_NUMBER && (uint64_t)operands[2].value.number >= operation->function->wave_size
	           ? "the lane is beyond the size of the wave"
	           : NULL;
}

static const char *check_files(const struct amdgpu_operation *operation)
{
	struct amdgpu_opcode opcode = amdgpu_form(operation->insn)->opcode;
	bool takes_agprs = has_prefix(operation->mnemonic, "v_mfma v_smfmac v_accvgpr");
	bool has_all = operation->count == strlen(opcode.shape);

	if (has_prefix(operation->mnemonic, "v_readlane v_writelane v_readfirstlane"))
		return check_lanes(operation);
	for (uint32_t k = 0; k < operation->count; k++) {
		const struct amdgpu_argument *operand = &operation->operands[k];
		char letter = has_all || (k == 0 && opcode.shape[0] != SHAPE_MASK_OUT) ? opcode.shape[k] : SHAPE_READ;
		bool is_scalar = letter == SHAPE_MASK_IN || letter == SHAPE_MASK_OUT || (letter == SHAPE_WRITE && k == 1) ||
		                 has_prefix(operation->mnemonic, "v_s_") ||
		                 (k >= 2 && has_prefix(operation->mnemonic, "v_permlane16_b v_permlanex16_b"));

		if (amdgpu_is_agpr(operand->piece) && !takes_agprs)
			return "only matrix and memory instructions take an AGPR";
		if (is_scalar && amdgpu_is_vector(operand->piece))
			return "a VGPR cannot stand for a lane mask or another scalar";
		if (!is_scalar && letter != SHAPE_READ && !amdgpu_is_vector(operand->piece))
			return "the result goes to a VGPR";
	}
	if (!has_prefix(operation->mnemonic, "v_accvgpr"))
		return NULL;
	return amdgpu_is_agpr(operation->operands[0].piece) == (opcode.role == AMDGPU_READ_AGPR) ||
	               amdgpu_is_agpr(operation->operands[1].piece) == (opcode.role == AMDGPU_WRITE_AGPR) ||
	               (operation->processor->design == GFX908 && names_scalar(&operation->operands[1]))
	           ? "these registers are not in the files that this AGPR move connects"
	           : NULL;
}

static bool overlap(const struct amdgpu_argument *a, uint32_t piece, uint32_t count)
{
	return piece != NONE && a->piece < piece + count && piece < a->piece + a->count;
}

/* These write part of their result before they have read all sources. */
static const char *check_overlaps(const struct amdgpu_operation *operation)
{
	const struct amdgpu_argument *operands = operation->operands;
	struct string mnemonic = operation->mnemonic;
	bool is_mfma = has_prefix(mnemonic, "v_mfma_f v_mfma_i v_mfma_scale");
	bool has_addend = is_mfma || has_prefix(mnemonic, "v_wmma");
	bool is_mad = operation->processor->design == GFX110X && has_prefix(mnemonic, "v_mad_u64_u32 v_mad_i64_i32");

	if (is_mfma && operands[3].piece != NONE && amdgpu_is_agpr(operands[3].piece) != amdgpu_is_agpr(operands[0].piece))
		return "the addend and the result of an MFMA are in one register file";
	if (is_mfma && operation->processor->design == GFX908 && !amdgpu_is_agpr(operands[0].piece))
		return "the result of an MFMA goes to AGPRs on gfx908";
	if (amdgpu_role(operation->insn) == AMDGPU_MATRIX &&
	    (!amdgpu_is_vector(operands[1].piece) || !amdgpu_is_vector(operands[2].piece) || names_scalar(&operands[3])))
		return "a matrix is not a scalar";
	if (is_mfma ? operands[0].count <= 4
	            : !is_mad && !has_prefix(mnemonic, "v_wmma v_swmmac v_mqsad v_qsad v_cvt_scalef32_pk32 "
	                                               "v_cvt_scalef32_2xpk16 v_cvt_scalef32_sr_pk32"))
		return NULL;
	for (uint32_t k = 1; k < operation->count; k++)
		/* LLVM lets the result take the place of a high addend that it has left undefined. */
		if (overlap(operands, operands[k].piece, is_mad && k == 4 ? 1 : operands[k].count) &&
		    !(has_addend && k == 3 && operands[k].piece == operands[0].piece))
			return "the result may not overlap a source";
	return NULL;
}

/* A name with two types gives that of the result first. */
static bool is_half_operand(struct string name, uint32_t position)
{
	if (has_prefix(name, "v_pk_ v_dot"))
		return false;
	if (position == 0 && !has_prefix(name, "v_cmp") && has_prefix(name, "v_cvt_ v_sat_ v_frexp_exp"))
		return has_part(name, "cvt_f16 cvt_i16 cvt_u16 cvt_norm sat_pk exp_i16");
	return has_suffix(name, "16") && !has_prefix(name, "v_sat_");
}

static const char *check_halves(const struct amdgpu_operation *operation)
{
	if (operation->processor->generation < 11 ||
	    !(has_suffix(operation->mnemonic, "_e32") || has_part(operation->mnemonic, "mk_f16 ak_f16 swap_b16") ||
	      (has_suffix(operation->mnemonic, "_dpp") && !has_suffix(operation->mnemonic, "_e64_dpp") &&
	       strlen(amdgpu_form(operation->insn)->opcode.shape) <= 3)))
		return NULL;
	for (uint32_t k = 0; k < operation->count; k++)
		if (names_vgpr(&operation->operands[k]) && operation->operands[k].piece >= PIECE_V0 + HALVES_IN_SHORT_FORM &&
		    is_half_operand(without_encoding(operation->mnemonic), k))
			return "in a 32-bit encoding, a 16-bit operand reaches only v127";
	return NULL;
}

const char *amdgpu_check_vector(const struct amdgpu_operation *operation)
{
	if (has_prefix(operation->mnemonic, "v_interp") || operation->count < 2)
		return NULL;
	if (operation->count < 4 && amdgpu_role(operation->insn) == AMDGPU_MATRIX)
		return "a matrix instruction lacks an operand";
	uint32_t literals = count_literals(operation, 1);
	bool has_narrow_bus = !amdgpu_is_rdna(operation->processor) ||
	                      has_prefix(operation->mnemonic, "v_lshlrev_b64 v_lshrrev_b64 v_ashrrev_i64");
	const char *rule;

	if ((rule = amdgpu_check_literals(operation, 1)) || (rule = check_files(operation)) ||
	    (rule = check_encoding(operation, literals)) || (rule = check_overlaps(operation)) ||
	    (rule = check_halves(operation)))
		return rule;
	if (count_scalars(operation) + literals <= (has_narrow_bus ? 1U : 2U))
		return NULL;
	return has_narrow_bus ? "the constant bus carries one scalar or literal"
	                      : "the constant bus carries two scalars or literals";
}

/* The register in one of the three source slots of a half, or NONE. */
static uint32_t slot_of(const struct amdgpu_operation *half, uint32_t slot)
{
	uint32_t position = slot + 1;

	if (slot == 2 && has_part(half->mnemonic, "fmac dot2acc"))
		position = 0;
	return position < half->count && names_vgpr(&half->operands[position]) ? half->operands[position].piece : NONE;
}

const char *amdgpu_check_dual(const struct amdgpu_operation halves[2])
{
	bool are_moves = has_part(halves[0].mnemonic, "_mov_") && has_part(halves[1].mnemonic, "_mov_");

	if (halves[0].function->wave_size != 32)
		return "a dual instruction needs wave32";
	for (uint32_t half = 0; half < 2; half++)
		for (uint32_t k = 0; k < halves[half].count; k++) {
			bool is_constant =
				halves[half].operands[k].piece == NONE && has_part(halves[half].mnemonic, k == 2 ? "mk_f" : "ak_f");

			if (k != 1 && !is_constant && !names_vgpr(&halves[half].operands[k]))
				return "in a dual instruction the results and the second sources are VGPRs";
		}
	if (halves[0].count < 2 || halves[1].count < 2 ||
	    (halves[0].operands[0].piece ^ halves[1].operands[0].piece) % 2 == 0)
		return "one result of a dual instruction is even and the other odd";
	for (uint32_t slot = 0; slot < 3 && !(are_moves && halves[0].processor->generation >= 12); slot++) {
		uint32_t x = slot_of(&halves[0], slot), y = slot_of(&halves[1], slot);

		if (x != NONE && y != NONE && (x ^ y) % (slot == 2 ? 2 : 4) == 0 &&
		    (x != y || halves[0].processor->generation < 12))
			return "the sources of a dual instruction are in different banks";
	}
	for (uint32_t k = 1; k < halves[0].count; k++)
		for (uint32_t other = 1; other < halves[1].count; other++)
			if (halves[0].operands[k].piece == halves[1].operands[0].piece &&
			    halves[1].operands[other].piece == halves[0].operands[0].piece)
				return "each half of a dual instruction overwrites a source of the other";
	if (count_literals(halves, 2) > 1)
		return amdgpu_check_literals(halves, 2);
	return count_scalars(halves) + count_literals(halves, 2) > 2 ? "the constant bus carries two scalars or literals"
	                                                             : NULL;
}
