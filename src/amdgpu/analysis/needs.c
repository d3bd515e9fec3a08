#include "amdgpu/analysis/needs.h"

#include "amdgpu/debug_info.h"
#include "amdgpu/halves.h"
#include "base/bits.h"

enum {
	/* The variables: the half of the wave, the bit in a word, each scalar piece, and each lane of a holder. */
	HALF = 0,
	FIRST_BIT = 1,
	BITS = 5,
	FIRST_SCALAR = 6,
	FIRST_LANE = FIRST_SCALAR + PIECE_V0,
	MAX_STATE = 1 << 25, /* blocks times holders */
	STEPS_AT_LEAST = 1 << 22,
	STEPS_PER_INSTRUCTION = 1 << 9,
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

static uint32_t one_lane(struct needs *needs, uint32_t lane)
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

static uint32_t holder_of(const struct needs *needs, uint32_t index)
{
	return amdgpu_holder(needs->analysis, index, needs->options & NEEDS_SEE_EPISODES);
}

static uint32_t lane_variable(const struct needs *needs, uint32_t index)
{
	return FIRST_LANE + MAX_LANES * holder_of(needs, index) + amdgpu_simple_at(needs->analysis, index)->lane;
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

	if (word >= simple->words || simple->kind == SIMPLE_ARITHMETIC)
		return NONE;
	if (simple->kind == SIMPLE_READ_LANE) {
		needs->is_mask[holder_of(needs, needs->insn)] = true;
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
		return needs->is_mask[holder_of(needs, needs->insn)] ? bdd_signature_of(lane_variable(needs, needs->insn)) : 0;
	for (uint32_t k = 0; access && k < access->addressing.data->count; k++)
		if (needs->is_mask[PIECE_COUNT + access->slots[k]])
			return BDD_ALL_VARIABLES;
	EACH_REF (ref, insn)
		if (ref_writes(ref) && needs->is_mask[ref->piece])
			signature |= amdgpu_is_vector(ref->piece) ? BDD_ALL_VARIABLES : bdd_signature_of(FIRST_SCALAR + ref->piece);
	return signature;
}

static void restate_masks(struct needs *needs, const struct insn *insn)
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

static bool is_needed_under_exec(struct needs *needs, uint32_t holder)
{
	return bdd_and(&needs->bdds, needs->now[holder], needs->exec) != BDD_FALSE;
}

/* A variable in the frame looks like a spill. A debugger may look at it, and on the older processors only a
 * wait right after the store tells that it is volatile.
 */
static bool is_watched_store(const struct amdgpu_analysis *analysis, uint32_t index)
{
	uint32_t next = index + 1;

	if (!analysis->accesses[index] || !analysis->accesses[index]->addressing.is_store)
		return false;
	while (next + 1 < analysis->function->fn.insns.count && !amdgpu_form(amdgpu_insn(analysis, next))->opcode.shape)
		next++;
	struct string wait = amdgpu_form(amdgpu_insn(analysis, next))->text;
	enum amdgpu_design design = analysis->function->module->processor->design;

	return (design < GFX942 && string_contains(wait, STRING("vmcnt(0)"))) ||
	       (design == GFX103X && string_contains(wait, STRING("vscnt"))) ||
	       amdgpu_locates_variables(analysis->function->module);
}

/* Of vector code that writes an SGPR the checker pairs every instruction. Passes mark the loads that can go. */
static bool only_computes(const struct insn *insn)
{
	const struct amdgpu_form *form = amdgpu_form(insn);
	enum amdgpu_meaning_kind kind = form->opcode.meaning.kind;

	if (form->opcode.family != FAMILY_VECTOR || form->simple)
		return form->simple || insn->flags & INSN_MOVABLE;
	EACH_REF (ref, insn)
		if (ref_writes(ref) && !amdgpu_is_vector(ref->piece))
			return false;
	return form->opcode.meaning.reach == REACH_OWN_LANE && (kind == MEANS_FUNCTION || kind == MEANS_COPY);
}

bool needs_can_spare(struct needs *needs, uint32_t index)
{
	const struct insn *insn = amdgpu_insn(needs->analysis, index);
	const struct amdgpu_simple *simple = amdgpu_form(insn)->simple;
	const struct slot_access *access = amdgpu_slot_access(needs->analysis, index);

	if (needs->options & NEEDS_KEEP_ALL)
		return false;
	if ((access || amdgpu_is_lane_move(simple)) &&
	    (needs->options & NEEDS_KEEP_SPILLS || is_watched_store(needs->analysis, index)))
		return false;
	for (uint32_t k = 0; access && k < access->addressing.data->count; k++)
		if (is_needed_under_exec(needs, access->addressing.is_store ? PIECE_COUNT + access->slots[k]
		                                                            : access->addressing.data->piece + k))
			return false;
	if (!only_computes(insn))
		return access != NULL;
	if (simple && simple->kind == SIMPLE_WRITE_LANE)
		return !needs_lane(needs, needs->now[holder_of(needs, index)], simple->lane);
	/* The hardware looks at the other scalar registers in ways of its own. */
	EACH_REF (ref, insn)
		if (ref_writes(ref) &&
		    (amdgpu_is_vector(ref->piece)
		         ? is_needed_under_exec(needs, ref->piece)
		         : needs->now[ref->piece] != BDD_FALSE || (ref->piece >= PIECE_EXEC && ref->piece != PIECE_SCC)))
			return false;
	return true;
}

static void need(struct needs *needs, uint32_t holder, uint32_t lanes)
{
	if (holder < PIECE_V0 || needs->now[holder] == BDD_FALSE)
		needs->now[holder] = holder < PIECE_V0 ? BDD_TRUE : lanes;
	else if (needs->now[holder] != lanes)
		needs->now[holder] = bdd_or(&needs->bdds, needs->now[holder], lanes);
}

static void define(struct needs *needs, uint32_t holder, uint32_t lanes)
{
	needs->now[holder] = holder < PIECE_V0 || needs->now[holder] == lanes
	                         ? BDD_FALSE
	                         : bdd_without(&needs->bdds, needs->now[holder], lanes);
}

static void copy_words(struct needs *needs, const struct slot_access *access)
{
	for (uint32_t k = 0; k < access->addressing.data->count; k++) {
		uint32_t piece = access->addressing.data->piece + k, slot = PIECE_COUNT + access->slots[k];
		uint32_t to = access->addressing.is_store ? slot : piece;

		need(needs, access->addressing.is_store ? piece : slot, bdd_and(&needs->bdds, needs->now[to], needs->exec));
		define(needs, to, needs->exec);
	}
}

/* What may or may not be written stays needed. */
static void leave_function(struct needs *needs, const struct insn *insn)
{
	const struct amdgpu_function *function = needs->analysis->function;
	enum amdgpu_exit exit = amdgpu_exit_of(function, insn);
	const struct amdgpu_callee *callee = exit == EXIT_NONE ? amdgpu_callee_of(function, insn) : NULL;
	bool trusts = exit == EXIT_RETURN && needs->options & NEEDS_TRUST_CONVENTION;

	for (uint32_t piece = 0; piece < PIECE_COUNT && exit != EXIT_PROGRAM; piece++)
		if ((piece < PIECE_V0 || bits_has(needs->analysis->named, piece)) &&
		    (exit == EXIT_NONE ? amdgpu_call_access(function, callee, piece) & ACCESS_READ
		                       : !trusts || !amdgpu_may_clobber(function, piece)))
			needs->now[piece] = BDD_TRUE;
	EACH_REF (ref, insn)
		if (ref->operand != AMDGPU_IMPLICIT && ref_writes(ref))
			define(needs, ref->piece, BDD_TRUE);
	EACH_REF (ref, insn)
		if (ref->operand != AMDGPU_IMPLICIT && !ref_writes(ref))
			need(needs, ref->piece, BDD_TRUE);
}

/* A new episode still needs the base of the stack. One that inverts exec is never rebuilt. */
static void keep_addresses(struct needs *needs, uint32_t index)
{
	const struct amdgpu_analysis *analysis = needs->analysis;
	const struct slot_access *access = analysis->accesses[index];
	bool stays = !(needs->options & NEEDS_REBUILD) || analysis->episodes.items[analysis->parts[index].episode].flips;

	EACH_REF (ref, amdgpu_insn(analysis, index)) {
		bool is_offset = access && access->addressing.scalar && access->addressing.scalar->piece == ref->piece &&
		                 (analysis->function->routine->kind == ROUTINE_KERNEL || ref->piece - PIECE_STACK_POINTER >= 2);

		if (ref->access & ACCESS_READ && ref->piece < PIECE_V0 && (stays || (access && !is_offset)))
			need(needs, ref->piece, BDD_TRUE);
	}
}

/* The word of a scalar pair's source that a copy moves to no purpose, or NONE. */
static uint32_t idle_source(const struct needs *needs, const struct amdgpu_simple *simple)
{
	for (uint32_t k = 0; simple && simple->kind == SIMPLE_COPY && simple->destination < PIECE_VCC && k < simple->words;
	     k++)
		if (needs->now[simple->destination + k] == BDD_FALSE)
			return simple->sources[0][k].piece;
	return NONE;
}

/* Packed f32 names a pair even if op_sel picks the same register for both results. */
static bool is_passed_over(const struct needs *needs, const struct insn *insn, const struct ref *ref)
{
	struct amdgpu_halves halves;

	if (!amdgpu_is_vector(ref->piece) || !amdgpu_form(insn)->opcode.halves ||
	    amdgpu_form(insn)->arguments[ref->operand].count != 2 ||
	    !amdgpu_find_halves(needs->analysis->function, insn, &halves) || halves.kind != HALVES_PACKED)
		return false;
	for (uint32_t k = 0; k < halves.source_count; k++)
		if (halves.sources[0][k].piece == ref->piece || halves.sources[1][k].piece == ref->piece)
			return false;
	return true;
}

static void step_over_operands(struct needs *needs, const struct insn *insn, bool is_spare)
{
	const struct slot_access *access = amdgpu_slot_access(needs->analysis, needs->insn);
	const struct amdgpu_simple *simple = amdgpu_form(insn)->simple;
	bool is_lane_move = amdgpu_is_lane_move(simple);
	bool reads_all = amdgpu_meaning_of(insn).reach > REACH_READS_ACTIVE && !needs->analysis->is_convergent[needs->insn];
	uint32_t idle = needs->options & NEEDS_KEEP_ALL ? NONE : idle_source(needs, simple);
	bool follows_data = access && !is_watched_store(needs->analysis, needs->insn);
	uint32_t data = follows_data ? (uint32_t)(access->addressing.data - amdgpu_form(insn)->arguments) : NONE;

	if (access)
		copy_words(needs, access);
	else if (is_lane_move && simple->kind == SIMPLE_WRITE_LANE)
		define(needs, holder_of(needs, needs->insn), one_lane(needs, simple->lane));
	EACH_REF (ref, insn)
		if (ref_writes(ref) && !access && !(amdgpu_is_vector(ref->piece) && amdgpu_role(insn) == AMDGPU_WRITE_LANE))
			define(needs, ref->piece, needs->exec);
	restate_masks(needs, insn);
	if (is_spare)
		return;
	if (is_lane_move && simple->kind == SIMPLE_READ_LANE)
		need(needs, holder_of(needs, needs->insn), one_lane(needs, simple->lane));
	EACH_REF (ref, insn)
		if (ref->access & ACCESS_READ && ref->operand != data && ref->piece != idle &&
		    !is_passed_over(needs, insn, ref) && !(is_lane_move && amdgpu_is_vector(ref->piece)))
			need(needs, ref->piece, reads_all ? BDD_TRUE : needs->exec);
}

void needs_restate(struct needs *needs, uint32_t index)
{
	needs->insn = index;
	restate_masks(needs, amdgpu_insn(needs->analysis, index));
}

uint32_t needs_own_variable(struct needs *needs)
{
	return bdd_variable(&needs->bdds, FIRST_LANE + MAX_LANES * needs->holder_count);
}

void needs_step_back(struct needs *needs, uint32_t index)
{
	const struct insn *insn = amdgpu_insn(needs->analysis, index);

	needs->insn = index;
	if (needs->options & NEEDS_SEE_EPISODES && amdgpu_is_scaffold(needs->analysis, index)) {
		keep_addresses(needs, index);
	} else if (insn->control == CONTROL_EXIT || amdgpu_role(insn) == AMDGPU_CALL_FUNCTION) {
		restate_masks(needs, insn);
		leave_function(needs, insn);
	} else if (insn->ref_count) {
		step_over_operands(needs, insn, needs_can_spare(needs, index));
	}
}

/* No lane is active on one of the edges of a branch on exec. */
void needs_leave(struct needs *needs, uint32_t block)
{
	const struct block *from = &needs->analysis->cfg.blocks.items[block];
	struct string branch = amdgpu_form(amdgpu_insn(needs->analysis, from->end - 1))->mnemonic;

	if (!from->succs.count)
		memset(needs->now, 0, needs->holder_count * sizeof(uint32_t));
	for (uint32_t k = 0; k < from->succs.count; k++) {
		const uint32_t *start = needs->starts[from->succs.items[k]];
		bool is_empty = from->succs.count == 2 && string_among(branch, k ? "s_cbranch_execnz" : "s_cbranch_execz");

		if (!k)
			memcpy(needs->now, start, needs->holder_count * sizeof(uint32_t));
		for (uint32_t piece = 0; k && piece < PIECE_V0; piece++)
			needs->now[piece] |= start[piece];
		for (uint32_t at = 0; (k || is_empty) && at < needs->vectors.count; at++) {
			uint32_t holder = needs->vectors.items[at], lanes = start[holder], *now = &needs->now[holder];

			if (is_empty && lanes > BDD_TRUE)
				lanes = bdd_without(&needs->bdds, lanes, needs->exec);
			*now = !k || *now == BDD_FALSE               ? lanes
			       : lanes == *now || lanes == BDD_FALSE ? *now
			                                             : bdd_or(&needs->bdds, *now, lanes);
		}
	}
}

static void find_vectors(struct needs *needs)
{
	const struct amdgpu_analysis *analysis = needs->analysis;

	for (uint32_t k = 0; k < analysis->vectors.count; k++)
		PUSH(analysis->arena, &needs->vectors, analysis->vectors.items[k]);
	for (uint32_t holder = PIECE_COUNT; holder < needs->holder_count; holder++)
		PUSH(analysis->arena, &needs->vectors, holder);
}

/* Always takes the last stale block, so a loop settles before the code ahead of it is looked at. */
static void sweep(struct needs *needs, bool *is_stale, needs_stepper *step)
{
	const struct cfg *cfg = &needs->analysis->cfg;

	for (uint32_t rank = cfg->order.count; rank-- > 0 && needs->bdds.steps_left;) {
		uint32_t b = cfg->order.items[rank];
		const struct block *block = &cfg->blocks.items[b];

		if (!is_stale[b])
			continue;
		is_stale[b] = false;
		arena_spend(needs->bdds.arena, needs->holder_count / 4 + 8 * (uint64_t)(block->end - block->first));
		needs_leave(needs, b);
		for (uint32_t index = block->end; index-- > block->first;)
			step(needs, index);
		if (memcmp(needs->starts[b], needs->now, needs->holder_count * sizeof(uint32_t)) == 0)
			continue;
		memcpy(needs->starts[b], needs->now, needs->holder_count * sizeof(uint32_t));
		for (uint32_t k = 0; k < block->preds.count; k++) {
			uint32_t pred_rank = cfg->blocks.items[block->preds.items[k]].rank;

			is_stale[block->preds.items[k]] = true;
			rank = pred_rank != NONE && pred_rank >= rank ? pred_rank + 1 : rank;
		}
	}
}

static struct needs *solve(const struct amdgpu_analysis *analysis, uint32_t options, uint32_t sets, needs_stepper *step)
{
	struct arena *arena = analysis->arena;
	const struct cfg *cfg = &analysis->cfg;
	struct needs *needs = NEW(arena, struct needs, 1);
	bool *is_stale = NEW(arena, bool, cfg->blocks.count);
	uint64_t steps = STEPS_AT_LEAST + (uint64_t)STEPS_PER_INSTRUCTION * analysis->function->fn.insns.count;

	*needs = (struct needs){analysis, options, bdds_new(arena, steps < NONE ? (uint32_t)steps : NONE),
	                        PIECE_COUNT + analysis->slots.count + sets};
	if ((uint64_t)needs->holder_count * cfg->order.count > MAX_STATE)
		return NULL;
	needs->now = NEW(arena, uint32_t, needs->holder_count);
	needs->is_mask = NEW(arena, bool, needs->holder_count);
	needs->starts = NEW(arena, uint32_t *, cfg->blocks.count);
	for (uint32_t rank = 0; rank < cfg->order.count; rank++) {
		needs->starts[cfg->order.items[rank]] = NEW(arena, uint32_t, needs->holder_count);
		is_stale[cfg->order.items[rank]] = true;
	}
	needs->exec = word_bits(needs, (struct amdgpu_word){PIECE_EXEC});
	if (analysis->function->wave_size == 64) {
		uint32_t high = word_bits(needs, (struct amdgpu_word){PIECE_EXEC + 1});

		needs->exec = bdd_choose(&needs->bdds, bdd_variable(&needs->bdds, HALF), high, needs->exec);
	}
	find_vectors(needs);
	sweep(needs, is_stale, step);
	if (!needs->bdds.steps_left)
		return NULL;
	/* Going over the blocks again repeats work that has just been done within bounds. */
	needs->bdds.steps_left = NONE;
	return needs;
}

struct needs *amdgpu_find_needs(const struct amdgpu_analysis *analysis, uint32_t options)
{
	if (options == NEEDS_SEE_EPISODES && analysis->needs)
		return analysis->needs;
	return solve(analysis, options, 0, needs_step_back);
}

struct needs *amdgpu_carry_back(const struct amdgpu_analysis *analysis, uint32_t sets, needs_stepper *step)
{
	return solve(analysis, 0, sets, step);
}
