/* The rules for the operands of VALU instructions. */
#include "amdgpu/legalize/operands.h"
#include "amdgpu/legalize/repair.h"
#include "amdgpu/legalize/steps.h"

/* Fills in the sources, without lane masks, and returns how many there are. */
static uint32_t find_sources(const struct amdgpu_operation *operation, const struct amdgpu_argument *sources[3],
                             bool *has_other_mask)
{
	const char *shape = amdgpu_instruction(operation->insn)->opcode.shape;
	bool omits_masks = operation->count < strlen(shape);
	uint32_t next = 0, count = 0;

	for (; *shape && next < operation->count; shape++) {
		bool is_mask = amdgpu_is_mask(*shape);

		if (is_mask && omits_masks)
			continue;
		*has_other_mask |= is_mask && operation->operands[next].unit != UNIT_VCC;
		if (*shape == SHAPE_READ && count < 3)
			sources[count++] = &operation->operands[next];
		next++;
	}
	return count;
}

static const char *check_encoding(const struct amdgpu_operation *operation, uint32_t literals)
{
	const struct amdgpu_argument *sources[3];
	const struct amdgpu_opcode *opcode = operation->opcode;
	enum amdgpu_encoding encoding = opcode->encoding;
	bool has_other_mask = false, is_dpp = opcode->kinds & IS(DPP);
	uint32_t count = find_sources(operation, sources, &has_other_mask);
	bool is_short = encoding == ENCODING_E32 || opcode->literal_at ||
	                (is_dpp && !amdgpu_has(operation->processor, FEATURE_VOP3_DPP)) ||
	                (encoding == ENCODING_DPP && count < 3) ||
	                (encoding == ENCODING_UNMARKED && opcode->flags & IS_SHORT);
	const struct amdgpu_argument *second = count < 2 ? NULL : sources[count == 3 && opcode->literal_at == 2 ? 2 : 1];
	bool fits_short = !has_other_mask && (!second || names_vgpr(second));

	if (is_short && !fits_short)
		return "in a 32-bit encoding the second source is a VGPR, and a lane mask is vcc";
	if (is_dpp && count && !names_vgpr(sources[0]))
		return "the first source of DPP is a VGPR";
	if (is_dpp && second && !names_vgpr(second) &&
	    (!amdgpu_has(operation->processor, FEATURE_DPP_SCALAR_SOURCE) || opcode->flags & (DPP_TAKES_VGPRS | IS_MIX)))
		return "the second source of DPP is a VGPR";
	if (is_dpp && count > 2 && !names_vgpr(sources[2]) && opcode->flags & DPP_TAKES_VGPRS)
		return "the third source of this DPP is a VGPR";
	if (literals && (is_dpp || encoding == ENCODING_SDWA))
		return "DPP and SDWA take no literal";
	for (uint32_t k = 0; k < count && (encoding == ENCODING_E64 || (!is_short && (!fits_short || count > 2))); k++)
		if (amdgpu_needs_literal64(operation, sources[k]))
			return "a 64-bit encoding takes no 64-bit literal";
	if (literals && !amdgpu_has(operation->processor, FEATURE_VOP3_LITERAL) && !is_short &&
	    (!fits_short || count > 2 || encoding == ENCODING_E64 || opcode->flags & IS_LONG_ON_GFX9))
		return "a 64-bit encoding takes no literal on gfx9";
	return NULL;
}

static const char *check_lanes(const struct amdgpu_operation *operation)
{
	const struct amdgpu_argument *operands = operation->operands;
	bool writes = amdgpu_role(operation->insn) == AMDGPU_WRITE_LANE;

	if (!names_vgpr(&operands[!writes]) || amdgpu_is_vector(operands[writes].unit))
		return "a lane is moved between a VGPR and a scalar";
	if (operation->count < 3)
		return NULL;
	if (amdgpu_is_vector(operands[2].unit))
		return "a lane is chosen by a scalar";
	return operands[2].kind == ARGUMENT_NUMBER && (uint64_t)operands[2].value.number >= operation->function->wave_size
	           ? "the lane is beyond the size of the wave"
	           : NULL;
}

static const char *check_files(const struct amdgpu_operation *operation)
{
	struct amdgpu_opcode opcode = amdgpu_instruction(operation->insn)->opcode;
	bool takes_agprs = opcode.role == AMDGPU_MATRIX || opcode.flags & MOVES_AGPR;
	bool has_all = operation->count == strlen(opcode.shape);

	if (opcode.kinds & IS(LANE))
		return check_lanes(operation);
	for (uint32_t k = 0; k < operation->count; k++) {
		const struct amdgpu_argument *operand = &operation->operands[k];
		char letter = has_all || (k == 0 && opcode.shape[0] != SHAPE_MASK_OUT) ? opcode.shape[k] : SHAPE_READ;
		bool is_scalar = amdgpu_is_mask(letter) || (letter == SHAPE_WRITE && k == 1) || opcode.only_scalars >> k & 1;

		if (amdgpu_is_agpr(operand->unit) && !takes_agprs)
			return "only matrix and memory instructions take an AGPR";
		if (is_scalar && amdgpu_is_vector(operand->unit))
			return "a VGPR cannot stand for a lane mask or another scalar";
		if (letter == SHAPE_MASK_IN && operand->kind == ARGUMENT_NUMBER)
			return "a lane mask is no constant";
		if (opcode.only_vectors >> k & 1
		        ? !amdgpu_is_vector(operand->unit)
		        : opcode.role == AMDGPU_MATRIX && ((names_scalar(operand) && !(opcode.kinds & IS(WMMA) && k > 3)) ||
		                                           amdgpu_is_literal(operation, operand)))
			return "a scalar cannot stand for this source";
		if (!is_scalar && letter != SHAPE_READ && !amdgpu_is_vector(operand->unit))
			return "the result goes to a VGPR";
	}
	if (!(opcode.flags & MOVES_AGPR))
		return NULL;
	return amdgpu_is_agpr(operation->operands[0].unit) == (opcode.role == AMDGPU_READ_AGPR) ||
	               amdgpu_is_agpr(operation->operands[1].unit) == (opcode.role == AMDGPU_WRITE_AGPR) ||
	               (!amdgpu_has(operation->processor, FEATURE_AGPR_OPERANDS) && names_scalar(&operation->operands[1]))
	           ? "these registers are not in the files that this AGPR move connects"
	           : NULL;
}

static const char *check_matrix_files(const struct amdgpu_operation *operation)
{
	const struct amdgpu_argument *operands = operation->operands;
	bool has_addend = operation->opcode->flags & HAS_ADDEND;

	if (!(operation->opcode->kinds & IS(MFMA)))
		return NULL;
	if (has_addend && operands[3].unit != NONE && amdgpu_is_agpr(operands[3].unit) != amdgpu_is_agpr(operands[0].unit))
		return "the addend and the result of an MFMA are in one register file";
	if (!amdgpu_has(operation->processor, FEATURE_AGPR_OPERANDS) && !amdgpu_is_agpr(operands[0].unit))
		return "the result of an MFMA goes to AGPRs on gfx908";
	for (uint32_t k = has_addend ? 4 : 3; k < operation->count; k++)
		if (amdgpu_is_agpr(operands[k].unit))
			return "the scales and the index of a matrix instruction are not in AGPRs";
	return NULL;
}

static bool overlap(const struct amdgpu_argument *a, uint32_t unit, uint32_t count)
{
	return unit != NONE && a->unit < unit + count && unit < a->unit + a->count;
}

bool amdgpu_clobbers_early(const struct amdgpu_function *function, const struct insn *insn)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	uint32_t flags = instruction->opcode.flags;

	if (instruction->opcode.kinds & IS(MFMA) && flags & HAS_ADDEND)
		return instruction->arguments[0].count > 4;
	return flags & CLOBBERS_EARLY ||
	       (flags & IS_MAD64 && amdgpu_has(function->module->processor, FEATURE_MAD64_CLOBBERS));
}

static const char *check_overlaps(const struct amdgpu_operation *operation)
{
	const struct amdgpu_argument *operands = operation->operands;

	if (!amdgpu_clobbers_early(operation->function, operation->insn))
		return NULL;
	bool has_addend = operation->opcode->flags & HAS_ADDEND;
	bool is_mad = operation->opcode->flags & IS_MAD64;

	for (uint32_t k = 1; k < operation->count; k++)
		/* LLVM lets the result take the place of a high addend that it has left undefined. */
		if (overlap(operands, operands[k].unit, is_mad && k == 4 ? 1 : operands[k].count) &&
		    !(has_addend && k == 3 && operands[k].unit == operands[0].unit && operands[k].count == operands[0].count))
			return "the result may not overlap a source";
	return NULL;
}

bool amdgpu_names_halves(const struct amdgpu_operation *operation)
{
	const struct amdgpu_opcode *opcode = operation->opcode;

	return opcode->half_operands && amdgpu_has(operation->processor, FEATURE_TRUE16) &&
	       (opcode->encoding == ENCODING_E32 || (opcode->encoding == ENCODING_UNMARKED && opcode->flags & IS_SHORT) ||
	        (opcode->encoding == ENCODING_DPP && strlen(opcode->shape) <= 3));
}

static const char *check_halves(const struct amdgpu_operation *operation)
{
	for (uint32_t k = 0; amdgpu_names_halves(operation) && k < operation->count; k++)
		if (names_vgpr(&operation->operands[k]) && operation->operands[k].unit >= UNIT_V0 + HALVES_IN_SHORT_FORM &&
		    operation->opcode->half_operands >> k & 1)
			return "in a 32-bit encoding, a 16-bit operand reaches only v127";
	return NULL;
}

/* The scales of a WMMA are operands of an instruction before it. */
bool amdgpu_ignores_msbs(const struct amdgpu_opcode *opcode, uint32_t position)
{
	return opcode->flags & IGNORES_MSBS || (opcode->kinds & IS(WMMA) && position > 3);
}

static const char *check_scales(const struct amdgpu_operation *operation)
{
	for (const struct amdgpu_argument *at = operation->operands; at < operation->operands + operation->count; at++)
		if (amdgpu_ignores_msbs(operation->opcode, (uint32_t)(at - operation->operands)) && names_vgpr(at) &&
		    at->unit + at->count > UNIT_V0 + VGPRS_IN_BLOCK)
			return "the scales of a WMMA are in the first 256 VGPRs";
	return NULL;
}

static const char *check_packed_scalars(const struct amdgpu_operation *operation)
{
	enum amdgpu_op id = operation->opcode->id;

	if (!amdgpu_has(operation->processor, FEATURE_PACKS_ONE_SGPR) ||
	    (id != OP_V_PK_ADD_F32 && id != OP_V_PK_MUL_F32 && id != OP_V_PK_FMA_F32))
		return NULL;
	uint32_t highs = amdgpu_selected(amdgpu_find_argument(operation->insn, "op_sel"), 0) |
	                 amdgpu_selected(amdgpu_find_argument(operation->insn, "op_sel_hi"), UINT8_MAX);

	for (uint32_t k = 1; k < operation->count; k++)
		if (names_scalar(&operation->operands[k]) && highs >> (k - 1) & 1)
			return "packed f32 reads only the first SGPR of a pair";
	return NULL;
}

const char *amdgpu_check_vector(const struct amdgpu_operation *operation)
{
	if (operation->opcode->flags & INTERPOLATES)
		return check_files(operation);
	if (operation->count < 2)
		return NULL;
	if (operation->count < 4 && amdgpu_role(operation->insn) == AMDGPU_MATRIX)
		return "a matrix instruction lacks an operand";
	uint32_t literals = amdgpu_count_literals(operation, 1);
	bool is_shift64 = operation->opcode->kinds & IS(SHIFT64);
	bool has_narrow_bus = !amdgpu_has(operation->processor, FEATURE_WIDE_CONSTANT_BUS) || is_shift64;
	const char *rule;

	if ((rule = amdgpu_check_literals(operation, 1)) || (rule = check_files(operation)) ||
	    (rule = check_matrix_files(operation)) || (rule = check_encoding(operation, literals)) ||
	    (rule = check_overlaps(operation)) || (rule = check_halves(operation)) || (rule = check_scales(operation)) ||
	    (rule = check_packed_scalars(operation)))
		return rule;
	/* One literal counts twice if it is read at two widths. */
	literals += is_shift64 && amdgpu_holds_literal(operation, 1) && amdgpu_holds_literal(operation, 2);
	if (amdgpu_count_scalars(operation) + literals <= (has_narrow_bus ? 1U : 2U))
		return NULL;
	return has_narrow_bus ? "the constant bus carries one scalar or literal"
	                      : "the constant bus carries two scalars or literals";
}
