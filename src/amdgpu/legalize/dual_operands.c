/* The rules for the operands of v_dual instructions. */
#include "amdgpu/legalize/operands.h"

enum {
	VGPR_GRANULE = 16 /* where there is VOPD3 */
};

/* The VGPRs in one of the three source slots of a half, or null. */
static const struct amdgpu_argument *source_in(const struct amdgpu_operation *half, uint32_t slot)
{
	uint32_t position = slot == 2 && half->opcode->shape[0] == SHAPE_UPDATE ? 0 : slot + 1;

	return position < half->count && names_vgpr(&half->operands[position]) ? &half->operands[position] : NULL;
}

/* The first of them, or NONE. */
static uint32_t slot_of(const struct amdgpu_operation *half, uint32_t slot)
{
	return source_in(half, slot) ? source_in(half, slot)->unit : NONE;
}

bool amdgpu_dual_shares_parity(const struct amdgpu_operation halves[2])
{
	for (uint32_t slot = 0; slot < 2; slot++) {
		uint32_t x = slot_of(&halves[0], slot), y = slot_of(&halves[1], slot);

		if (x != NONE && y != NONE && (x ^ y) % 2 == 0)
			return true;
	}
	return false;
}

bool amdgpu_dual_overwrites(const struct amdgpu_operation *writer, const struct amdgpu_operation *reader)
{
	for (uint32_t k = 1; writer->count && k < reader->count; k++)
		if (operands_overlap(writer->operands, &reader->operands[k]))
			return true;
	return false;
}

uint32_t amdgpu_dual_granule_end(const struct amdgpu_operation halves[2])
{
	uint32_t highest = NONE;

	for (uint32_t slot = 0; halves[0].count && halves[0].operands[0].count == 2 && slot < 3; slot++) {
		uint32_t unit = slot_of(&halves[1], slot);

		if (unit != NONE && (unit + 1 - UNIT_V0) % VGPR_GRANULE == 0 && (highest == NONE || unit > highest))
			highest = unit;
	}
	return highest;
}

/* Whether no rule of banks binds the sources. */
static bool are_free_moves(const struct amdgpu_operation halves[2])
{
	return amdgpu_has(halves[0].processor, FEATURE_DUAL_SHARES_SOURCES) && halves[0].opcode->id == OP_V_MOV_B32 &&
	       halves[1].opcode->id == OP_V_MOV_B32;
}

uint32_t amdgpu_dual_shared_sources(const struct amdgpu_operation halves[2])
{
	uint32_t slots = 0;

	for (uint32_t slot = 0; slot < 3 && !are_free_moves(halves); slot++) {
		const struct amdgpu_argument *x = source_in(&halves[0], slot), *y = source_in(&halves[1], slot);

		slots |= (uint32_t)(x && y && x->unit == y->unit && x->count == y->count) << slot;
	}
	return slots;
}

bool amdgpu_dual_issues_in_turn(const struct amdgpu_operation halves[2])
{
	return amdgpu_dual_shared_sources(halves) || (halves[0].count && halves[0].operands[0].count == 2);
}

static bool shares_bank(const struct amdgpu_operation halves[2], bool is_wide)
{
	uint32_t shared =
		amdgpu_has(halves[0].processor, FEATURE_DUAL_SHARES_SOURCES) ? amdgpu_dual_shared_sources(halves) : 0;

	for (uint32_t slot = 0; slot < 3 && !are_free_moves(halves); slot++) {
		const struct amdgpu_argument *x = source_in(&halves[0], slot), *y = source_in(&halves[1], slot);

		if (x && y && (y->unit - x->unit) % (slot == 2 && !is_wide ? 2 : 4) < x->count && !(shared >> slot & 1))
			return true;
	}
	return false;
}

bool amdgpu_dual_shares_bank(const struct amdgpu_operation halves[2])
{
	return shares_bank(halves, amdgpu_has(halves[0].processor, FEATURE_WIDE_DUAL));
}

/* One mode gives the high bits of a field in both halves. */
static bool shares_blocks(const struct amdgpu_operation halves[2])
{
	for (uint32_t slot = 0; slot < 3; slot++) {
		uint32_t x = slot_of(&halves[0], slot), y = slot_of(&halves[1], slot);

		if (x != NONE && y != NONE && !amdgpu_share_block(x, y))
			return false;
	}
	return amdgpu_share_block(halves[0].operands[0].unit, halves[1].operands[0].unit);
}

static bool is_mask_at(const struct amdgpu_operation *half, uint32_t position)
{
	return position < strlen(half->opcode->shape) && amdgpu_is_mask(half->opcode->shape[position]);
}

static const char *check_files(const struct amdgpu_operation *half)
{
	for (uint32_t k = 0; k < half->count; k++) {
		bool is_constant = half->operands[k].unit == NONE && k && k == half->opcode->literal_at;

		if (is_mask_at(half, k) ? !names_scalar(&half->operands[k])
		                        : k != 1 && !is_constant && !names_vgpr(&half->operands[k]))
			return "in a dual instruction the results and the second sources are VGPRs";
		if (is_constant != (k && k == half->opcode->literal_at))
			return "a register cannot stand for this literal";
	}
	return half->count < 2 ? "the halves of a dual instruction have a result each" : NULL;
}

/* Whether the opcode and the text of a half suit VOPD, or else VOPD3. */
static bool suits(const struct amdgpu_operation *half, enum amdgpu_dual form)
{
	bool is_wide = form >= DUAL_WIDE_X;

	if (is_mask_at(half, 3) && (half->count > 3) != is_wide)
		return false;
	for (uint32_t k = 0; k < half->count; k++)
		if (is_wide ? amdgpu_holds_literal(half, k) : amdgpu_is_negated(&half->operands[k]))
			return false;
	return half->opcode->duals & form;
}

/* The assembler takes VOPD3 where VOPD will not do. */
static const char *check_encoding(const struct amdgpu_operation halves[2])
{
	bool is_wide = suits(&halves[0], DUAL_WIDE_X) && suits(&halves[1], DUAL_WIDE_Y);

	if (!is_wide && !(suits(&halves[0], DUAL_X) && suits(&halves[1], DUAL_Y)))
		return "no encoding of a dual instruction takes these two halves";
	if (!is_wide && (halves[0].operands[0].unit ^ halves[1].operands[0].unit) % 2 == 0)
		return "one result of a dual instruction is even and the other odd";
	if (operands_overlap(halves[0].operands, halves[1].operands))
		return "the halves of a dual instruction have a result each";
	return shares_bank(halves, is_wide) ? "the sources of a dual instruction are in different banks" : NULL;
}

const char *amdgpu_check_dual(const struct amdgpu_operation halves[2])
{
	const char *rule;

	if (halves[0].function->wave_size != 32)
		return "a dual instruction needs wave32";
	if ((rule = check_files(&halves[0])) || (rule = check_files(&halves[1])) || (rule = check_encoding(halves)))
		return rule;
	if (!shares_blocks(halves))
		return "the VGPRs of one field of a dual instruction are in one block of 256";
	if (amdgpu_dual_overwrites(&halves[0], &halves[1]) && amdgpu_dual_overwrites(&halves[1], &halves[0]))
		return "each half of a dual instruction overwrites a source of the other";
	if (amdgpu_count_literals(halves, 2) > 1)
		return amdgpu_check_literals(halves, 2);
	return amdgpu_count_scalars(halves) + amdgpu_count_literals(halves, 2) > 2
	           ? "the constant bus carries two scalars or literals"
	           : NULL;
}
