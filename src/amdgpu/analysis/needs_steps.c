/* What one instruction needs, and what it makes needless. */
#include "amdgpu/analysis/needs.h"
#include "amdgpu/debug_info.h"
#include "amdgpu/halves.h"
#include "base/bits.h"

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
		return !needs_lane(needs, needs->now[needs_holder(needs, index)], simple->lane);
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
		define(needs, needs_holder(needs, needs->insn), needs_one_lane(needs, simple->lane));
	EACH_REF (ref, insn)
		if (ref_writes(ref) && !access && !(amdgpu_is_vector(ref->piece) && amdgpu_role(insn) == AMDGPU_WRITE_LANE))
			define(needs, ref->piece, needs->exec);
	needs_restate_masks(needs, insn);
	if (is_spare)
		return;
	if (is_lane_move && simple->kind == SIMPLE_READ_LANE)
		need(needs, needs_holder(needs, needs->insn), needs_one_lane(needs, simple->lane));
	EACH_REF (ref, insn)
		if (ref->access & ACCESS_READ && ref->operand != data && ref->piece != idle &&
		    !is_passed_over(needs, insn, ref) && !(is_lane_move && amdgpu_is_vector(ref->piece)))
			need(needs, ref->piece, reads_all ? BDD_TRUE : needs->exec);
}

void needs_step_back(struct needs *needs, uint32_t index)
{
	const struct insn *insn = amdgpu_insn(needs->analysis, index);

	needs->insn = index;
	if (needs->options & NEEDS_SEE_EPISODES && amdgpu_is_scaffold(needs->analysis, index)) {
		keep_addresses(needs, index);
	} else if (insn->control == CONTROL_EXIT || amdgpu_role(insn) == AMDGPU_CALL_FUNCTION) {
		needs_restate_masks(needs, insn);
		leave_function(needs, insn);
	} else if (insn->ref_count) {
		step_over_operands(needs, insn, needs_can_spare(needs, index));
	}
}
