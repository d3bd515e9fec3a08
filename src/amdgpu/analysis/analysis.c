/* Slots, episodes and needs each rest on the others. All start hopeful, and give up claims until they agree. */
#include "amdgpu/analysis/needs.h"
#include "base/bits.h"

enum {
	MAX_ROUNDS = 8
};

static void invalidate(struct amdgpu_analysis *analysis, struct episode *episode, const char *reason)
{
	analysis->obstacle = analysis->obstacle ? analysis->obstacle : reason;
	episode->is_valid = false;
	for (uint32_t k = 0; k < episode->scaffold.count; k++)
		analysis->parts[episode->scaffold.items[k]].episode = NONE;
	for (uint32_t k = 0; k < episode->transfers.count; k++)
		analysis->parts[episode->transfers.items[k]].episode = NONE;
}

/* Marks the slots that are more than a place for spilled SGPRs. */
static void find_shared_slots(const struct amdgpu_analysis *analysis, bool *is_shared)
{
	for (uint32_t index = 0; index < analysis->function->fn.insns.count; index++) {
		const struct slot_access *access = analysis->accesses[index];
		uint32_t episode = analysis->parts[index].episode;

		for (uint32_t k = 0; access && k < access->addressing.data->count; k++)
			is_shared[access->slots[k]] |= episode == NONE ||
			                               analysis->episodes.items[episode].shelter == access->slots[k] ||
			                               analysis->slots.items[access->slots[k]].is_exposed;
	}
}

static bool has_slots_to_itself(const struct amdgpu_analysis *analysis, const struct episode *episode,
                                const bool *is_shared)
{
	for (uint32_t k = 0; k < episode->scaffold.count; k++) {
		const struct slot_access *access = analysis->accesses[episode->scaffold.items[k]];
		uint32_t slot = access ? access->slots[0] : NONE;

		if (access && (slot == episode->shelter ? analysis->slots.items[slot].is_exposed : is_shared[slot]))
			return false;
	}
	return true;
}

static void drop_sharing_episodes(struct amdgpu_analysis *analysis, bool *is_shared)
{
	for (bool has_dropped = analysis->episodes.count; has_dropped;) {
		has_dropped = false;
		arena_spend(analysis->arena, 2 * (uint64_t)analysis->function->fn.insns.count);
		find_shared_slots(analysis, is_shared);
		for (uint32_t k = 0; k < analysis->episodes.count; k++) {
			struct episode *episode = &analysis->episodes.items[k];

			if (episode->is_valid && !has_slots_to_itself(analysis, episode, is_shared)) {
				invalidate(analysis, episode,
				           "an index, a pointer, a callee or other code may reach the slots of its SGPR spills");
				has_dropped = true;
			}
		}
	}
}

/* Whether something depends on what a part of an episode leaves behind, such as the SCC of an s_not. */
static bool leaves_a_trace(struct needs *needs, uint32_t index)
{
	const struct amdgpu_analysis *analysis = needs->analysis;
	const struct episode *episode = &analysis->episodes.items[analysis->parts[index].episode];

	if (index == episode->last &&
	    (needs_any(needs, episode->borrowed, episode->spoiled) ||
	     (episode->shelter != NONE && needs->now[PIECE_COUNT + episode->shelter] != BDD_FALSE)))
		return true;
	EACH_REF (ref, amdgpu_insn(analysis, index))
		if (amdgpu_is_scaffold(analysis, index) && ref_writes(ref) && ref->piece != episode->borrowed &&
		    ref->piece - PIECE_EXEC >= 2 && needs->now[ref->piece] != BDD_FALSE)
			return true;
	return false;
}

static bool kills_old_value(struct needs *needs, uint32_t index)
{
	const struct amdgpu_simple *simple = amdgpu_simple_at(needs->analysis, index);

	return simple && simple->words == 1 && amdgpu_is_vector(simple->destination) &&
	       bdd_without(&needs->bdds, needs->now[simple->destination], needs->exec) == BDD_FALSE;
}

/* Returns whether all valid episodes stand. */
static bool consult_needs(struct amdgpu_analysis *analysis, struct needs *needs, bool *kills, bool *is_shared)
{
	struct indices doubted = {0};
	bool reads_argument = false;

	for (uint32_t rank = 0; rank < analysis->cfg.order.count; rank++) {
		const struct block *block = &analysis->cfg.blocks.items[analysis->cfg.order.items[rank]];

		needs_leave(needs, analysis->cfg.order.items[rank]);
		for (uint32_t index = block->end; index-- > block->first; needs_step_back(needs, index)) {
			kills[index] = kills_old_value(needs, index);
			if (analysis->parts[index].episode != NONE && leaves_a_trace(needs, index))
				PUSH(analysis->arena, &doubted, analysis->parts[index].episode);
		}
	}
	for (uint32_t k = 0; k < doubted.count; k++)
		invalidate(analysis, &analysis->episodes.items[doubted.items[k]],
		           "later code may read what its SGPR spills leave in SCC or in a borrowed VGPR");
	/* What a callable function finds in its frame may be an argument. */
	for (uint32_t slot = 0; analysis->function->routine->kind != ROUTINE_KERNEL && slot < analysis->slots.count; slot++)
		if (!is_shared[slot] && needs->starts[0][PIECE_COUNT + slot] != BDD_FALSE)
			reads_argument = is_shared[slot] = true;
	return !doubted.count && !reads_argument;
}

static bool has_vector_index(const struct amdgpu_analysis *analysis)
{
	for (uint32_t index = 0; index < analysis->function->fn.insns.count; index++)
		if (!analysis->accesses[index] && amdgpu_addressing_of(analysis->function, amdgpu_insn(analysis, index)).vector)
			return true;
	return false;
}

static void settle(struct amdgpu_analysis *analysis)
{
	bool *is_shared = NEW(analysis->arena, bool, analysis->slots.count);
	bool *kills = NEW(analysis->arena, bool, analysis->function->fn.insns.count);
	bool wants_needs = analysis->episodes.count || has_vector_index(analysis);

	for (uint32_t round = 0; round < MAX_ROUNDS && !analysis->is_too_large; round++) {
		drop_sharing_episodes(analysis, is_shared);
		struct needs *needs = wants_needs ? amdgpu_find_needs(analysis, NEEDS_SEE_EPISODES) : NULL;

		if (wants_needs && !needs)
			break;
		if (needs && !consult_needs(analysis, needs, kills, is_shared))
			continue;
		if (!amdgpu_expose_slots(analysis, kills) || !wants_needs) {
			analysis->needs = needs;
			return;
		}
	}
	analysis->is_too_large = true;
}

static void find_called_on(struct amdgpu_analysis *analysis)
{
	for (uint32_t k = 0; k < analysis->calls.count; k++) {
		const struct amdgpu_callee *callee =
			amdgpu_callee_of(analysis->function, amdgpu_insn(analysis, analysis->calls.items[k]));

		for (uint32_t piece = 0; piece < PIECE_COUNT; piece++)
			if (amdgpu_call_access(analysis->function, callee, piece))
				bits_put(analysis->called_on, piece, true);
	}
}

static void sort_registers(struct amdgpu_analysis *analysis, bool has_caller)
{
	for (uint32_t piece = 0; piece < PIECE_COUNT; piece++) {
		bool is_named = bits_has(analysis->named, piece);

		if (is_named && amdgpu_is_vector(piece))
			PUSH(analysis->arena, &analysis->vectors, piece);
		if (!is_named && (has_caller || !amdgpu_survives_calls(analysis, piece)))
			bits_put(analysis->barred, piece, true);
	}
}

struct amdgpu_analysis *amdgpu_analyse(struct amdgpu_function *function, struct arena *arena)
{
	struct amdgpu_analysis *analysis = NEW(arena, struct amdgpu_analysis, 1);
	uint32_t count = function->fn.insns.count;
	bool has_stack = false, has_caller = false;

	*analysis = (struct amdgpu_analysis){function, arena, cfg_build(&function->fn, arena)};
	analysis->accesses = NEW(arena, struct slot_access *, count);
	analysis->parts = arena_reserve(arena, count, sizeof(struct part));
	for (uint32_t index = 0; index < count; index++) {
		const struct insn *insn = amdgpu_insn(analysis, index);
		enum amdgpu_exit exit = amdgpu_exit_of(function, insn);

		analysis->parts[index] = (struct part){NONE, NONE};
		EACH_REF (ref, insn)
			if (ref->operand != AMDGPU_IMPLICIT)
				bits_put(analysis->named, ref->piece, true);
		if (amdgpu_role(insn) == AMDGPU_CALL_FUNCTION)
			PUSH(arena, &analysis->calls, index);
		has_caller |= exit >= EXIT_RETURN && cfg_reaches(&analysis->cfg, index);
		has_stack |= amdgpu_addressing_of(function, insn).kind != ADDRESSING_NONE || analysis->calls.count ||
		             (exit >= EXIT_TAIL_CALL && cfg_reaches(&analysis->cfg, index));
	}
	find_called_on(analysis);
	sort_registers(analysis, has_caller);
	analysis->is_convergent = NEW(arena, bool, count);
	amdgpu_find_convergence(analysis);
	if (!has_stack)
		return analysis;
	analysis->exec = NEW(arena, struct exec_values, count);
	amdgpu_find_slots(analysis);
	amdgpu_find_episodes(analysis);
	settle(analysis);
	return analysis;
}

bool amdgpu_survives_calls(const struct amdgpu_analysis *analysis, uint32_t piece)
{
	return !bits_has(analysis->called_on, piece);
}
