/* The variables of a need, and how a need is put in terms of the masks before an instruction. */
#include "amdgpu/analysis/needs.h"

enum {
	/* The variables: the half of the wave, the bit in a word, each scalar piece, and each lane of a holder. */
	HALF = 0,
	FIRST_BIT = 1,
	BITS = 5,
	FIRST_SCALAR = 6,
	FIRST_LANE = FIRST_SCALAR + PIECE_V0,
};

static uint32_t word_bits(struct needs *needs, struct amdgpu_word word)
{
	if (word.piece == NONE)
		return bdd_from_word(&needs->bdds, FIRST_BIT, BITS, word.constant);
	needs->is_mask[word.piece] = true;
	return bdd_variable(&needs->bdds, FIRST_SCALAR + word.piece);
}

static uint32_t from_mask(struct needs *needs, uint64_t mask)
{
	bool is_wide = needs->analysis->function->wave_size == 64;

	return bdd_from_word(&needs->bdds, is_wide ? HALF : FIRST_BIT, BITS + is_wide, mask);
}

uint32_t needs_one_lane(struct needs *needs, uint32_t lane)
{
	if (!needs->lanes[lane])
		needs->lanes[lane] = from_mask(needs, UINT64_C(1) << lane);
	return needs->lanes[lane];
}

bool needs_lane(const struct needs *needs, uint32_t need, uint32_t lane)
{
	return bdd_at_index(&needs->bdds, need, HALF, 1 + BITS, lane) != BDD_FALSE;
}

bool needs_any(struct needs *needs, uint32_t holder, struct lane_set lanes)
{
	if (needs->now[holder] == BDD_FALSE || !(lanes.active | lanes.inactive))
		return false;
	uint32_t active = from_mask(needs, lanes.active), inactive = from_mask(needs, lanes.inactive);

	return bdd_and(&needs->bdds, needs->now[holder], bdd_choose(&needs->bdds, needs->exec, active, inactive)) !=
	       BDD_FALSE;
}

uint32_t needs_holder(const struct needs *needs, uint32_t index)
{
	return amdgpu_holder(needs->analysis, index, needs->options & NEEDS_SEE_EPISODES);
}

static uint32_t lane_variable(const struct needs *needs, uint32_t index)
{
	return FIRST_LANE + MAX_LANES * needs_holder(needs, index) + amdgpu_simple_at(needs->analysis, index)->lane;
}

/* Whether the instruction may change a piece, or with PIECE_COUNT added a slot. */
static bool changes(const struct needs *needs, uint32_t holder)
{
	const struct amdgpu_analysis *analysis = needs->analysis;
	const struct insn *insn = amdgpu_insn(analysis, needs->insn);
	const struct slot_access *access = analysis->accesses[needs->insn];

	if (holder < PIECE_COUNT && amdgpu_role(insn) == AMDGPU_CALL_FUNCTION &&
	    holder - amdgpu_operand_piece(insn, 0) >= 2)
		return amdgpu_call_access(analysis->function, amdgpu_callee_of(analysis->function, insn), holder) &
		       ACCESS_WRITE;
	for (uint32_t k = 0; access && access->addressing.is_store && k < access->addressing.data->count; k++)
		if (holder == PIECE_COUNT + access->slots[k])
			return true;
	return insn_writes(insn, holder);
}

/* The bits that a simple instruction gives to a scalar piece, in terms of those before it. NONE if they are unknown. */
static uint32_t simple_bits(struct needs *needs, const struct amdgpu_form *form, uint32_t piece)
{
	const struct amdgpu_simple *simple = form->simple;
	bool is_new_exec = simple->kind == SIMPLE_SAVE_EXEC && piece - PIECE_EXEC < simple->words;
	uint32_t word = piece - (is_new_exec ? PIECE_EXEC : simple->destination);

	if (word >= simple->words || word >= COUNT_OF(simple->sources[0]) || simple->kind == SIMPLE_ARITHMETIC)
		return NONE;
	if (simple->kind == SIMPLE_READ_LANE) {
		needs->is_mask[needs_holder(needs, needs->insn)] = true;
		return bdd_variable(&needs->bdds, lane_variable(needs, needs->insn));
	}
	if (simple->kind != SIMPLE_LOGIC && !is_new_exec)
		return word_bits(needs, simple->sources[simple->kind == SIMPLE_SAVE_EXEC][word]);
	uint32_t a = word_bits(needs, simple->sources[0][word]), b = word_bits(needs, simple->sources[1][word]);

	return bdd_by_table(&needs->bdds, form->opcode.meaning.table, a, b);
}

static uint32_t substitute(void *context, uint32_t variable, uint32_t low, uint32_t high)
{
	struct needs *needs = context;
	struct bdds *bdds = &needs->bdds;
	const struct amdgpu_form *form = amdgpu_form(amdgpu_insn(needs->analysis, needs->insn));
	uint32_t holder = variable < FIRST_LANE ? variable - FIRST_SCALAR : (variable - FIRST_LANE) / MAX_LANES;
	uint32_t bits = bdd_variable(bdds, variable);

	if (form->simple && form->simple->kind == SIMPLE_WRITE_LANE) {
		bits = variable == lane_variable(needs, needs->insn) ? word_bits(needs, form->simple->sources[0][0]) : bits;
	} else if (variable >= FIRST_SCALAR && changes(needs, holder)) {
		/* Masks are aligned pairs in wave64, and a comparison clears the bits of inactive lanes. */
		uint32_t exec = PIECE_EXEC + holder % (needs->analysis->function->wave_size / 32);

		if (variable < FIRST_LANE && form->opcode.meaning.kind == MEANS_COMPARE && holder < PIECE_TTMP0)
			return bdd_choose(bdds, word_bits(needs, (struct amdgpu_word){exec}), bdd_or(bdds, low, high), low);
		bits = variable < FIRST_LANE && form->simple ? simple_bits(needs, form, holder) : NONE;
	}
	return bits == NONE ? bdd_or(bdds, low, high) : bdd_choose(bdds, bits, high, low);
}

/* The signature of the variables that the instruction may change and that some need has had. */
static uint64_t changed_masks(const struct needs *needs, const struct insn *insn)
{
	const struct slot_access *access = needs->analysis->accesses[needs->insn];
	const struct amdgpu_simple *simple = amdgpu_form(insn)->simple;
	uint64_t signature = 0;

	if (simple && simple->kind == SIMPLE_WRITE_LANE)
		return needs->is_mask[needs_holder(needs, needs->insn)] ? bdd_signature_of(lane_variable(needs, needs->insn))
		                                                        : 0;
	for (uint32_t k = 0; access && k < access->addressing.data->count; k++)
		if (needs->is_mask[PIECE_COUNT + access->slots[k]])
			return BDD_ALL_VARIABLES;
	EACH_REF (ref, insn)
		if (ref_writes(ref) && needs->is_mask[ref->piece])
			signature |= amdgpu_is_vector(ref->piece) ? BDD_ALL_VARIABLES : bdd_signature_of(FIRST_SCALAR + ref->piece);
	return signature;
}

void needs_restate_masks(struct needs *needs, const struct insn *insn)
{
	uint64_t signature = changed_masks(needs, insn);

	if (!signature)
		return;
	bdd_begin_map(&needs->bdds, signature);
	for (uint32_t k = 0, last = BDD_FALSE, image = BDD_FALSE; k < needs->vectors.count; k++) {
		uint32_t *need = &needs->now[needs->vectors.items[k]];

		if (!bdd_may_map(&needs->bdds, *need))
			continue;
		if (*need != last)
			image = bdd_map(&needs->bdds, last = *need, substitute, needs);
		*need = image;
	}
}

void needs_restate(struct needs *needs, uint32_t index)
{
	needs->insn = index;
	needs_restate_masks(needs, amdgpu_insn(needs->analysis, index));
}

uint32_t needs_own_variable(struct needs *needs)
{
	return bdd_variable(&needs->bdds, FIRST_LANE + MAX_LANES * needs->holder_count);
}

void needs_find_exec(struct needs *needs)
{
	needs->exec = word_bits(needs, (struct amdgpu_word){PIECE_EXEC});
	if (needs->analysis->function->wave_size == 64) {
		uint32_t high = word_bits(needs, (struct amdgpu_word){PIECE_EXEC + 1});

		needs->exec = bdd_choose(&needs->bdds, bdd_variable(&needs->bdds, HALF), high, needs->exec);
	}
}
