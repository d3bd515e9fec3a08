/* Writes a run of copies with as few instructions as the processor allows: pairs as one 64-bit move, and a cycle of two
 * as a swap. A move that is still what it was keeps its text.
 */
#include "amdgpu/lift/build.h"
#include "amdgpu/opt/lower.h"

enum {
	LOOKAHEAD = 32,
	LEAST_INLINE = -16,
};

struct move {
	uint32_t to;
	struct amdgpu_word from;
	const struct ir_op *op;
	bool is_done;
};

static bool fits_pair(const struct amdgpu_processor *processor, const struct move *low, const struct move *high)
{
	int64_t number = (int64_t)((uint64_t)high->from.constant << 32 | low->from.constant);
	uint32_t from = low->from.unit;

	if (ssa_file_of(low->to) == FILE_SPECIAL || amdgpu_copy_opcode(processor, low->to, from, 2) == OP_OTHER)
		return false;
	if (from == NONE)
		return high->from.unit == NONE && number >= LEAST_INLINE && number <= INT32_MAX;
	return high->from.unit == from + 1 && (from - ssa_first_unit(ssa_file_of(from))) % 2 == 0 &&
	       ssa_file_of(from) == ssa_file_of(from + 1) && (from < UNIT_M0 || from >= UNIT_V0);
}

/* The move of the other word of a pair, if it can be done now. Or null. */
static struct move *find_other_word(const struct amdgpu_processor *processor, struct move *moves, uint32_t count)
{
	bool is_odd = (moves->to - ssa_first_unit(ssa_file_of(moves->to))) % 2;
	uint32_t wanted = is_odd ? moves->to - 1 : moves->to + 1, at = 1;

	while (at < count && at < LOOKAHEAD && (moves[at].is_done || moves[at].to != wanted))
		at++;
	if (at == count || at == LOOKAHEAD || moves[at].from.unit == moves->to ||
	    !fits_pair(processor, is_odd ? &moves[at] : moves, is_odd ? moves : &moves[at]))
		return NULL;
	for (uint32_t k = 1; k < at; k++)
		if (!moves[k].is_done && (moves[k].from.unit == wanted || moves[k].to == moves[at].from.unit))
			return NULL;
	return &moves[at];
}

/* On gfx1250 two moves issue as a v_dual, which LLVM's model finishes sooner than a v_mov_b64. */
static bool may_join(const struct amdgpu_function *function, const struct move *move, const struct move *other,
                     bool merges)
{
	uint32_t source = move->op->source;

	if (!amdgpu_has(function->module->processor, FEATURE_WIDE_DUAL) || !amdgpu_is_vector(move->to))
		return merges || other->op->source == source;
	return source != NONE && other->op->source == source &&
	       amdgpu_op(&function->fn.insns.items[source]) == OP_V_MOV_B64;
}

static bool is_swap(const struct move *moves, uint32_t count)
{
	for (uint32_t k = 0; k < 3; k++)
		if (k >= count || moves[k].is_done || ssa_file_of(moves[k].to) != FILE_VGPR)
			return false;
	/* Each register of v_swap_b32 is a source and a result, whose high bits are set apart. */
	return amdgpu_share_block(moves[1].to, moves[2].to) && moves[1].to == moves[0].from.unit &&
	       moves[2].to == moves[1].from.unit && moves[2].from.unit == moves[0].to &&
	       moves[2].op->operands[1].flags & IR_DIES;
}

static bool is_unchanged(const struct insn *source, const struct move *low, const struct move *high)
{
	const struct amdgpu_decoded *decoded = amdgpu_instruction(source)->decoded;
	const struct move *words[2] = {low, high};

	if (!decoded || decoded->kind != DECODED_COPY || amdgpu_instruction(source)->second ||
	    decoded->destination != low->to || decoded->words != (high ? 2U : 1U))
		return false;
	for (uint32_t k = 0; k < decoded->words; k++)
		if (decoded->sources[0][k].unit != words[k]->from.unit ||
		    (words[k]->from.unit == NONE && decoded->sources[0][k].constant != words[k]->from.constant))
			return false;
	return true;
}

static struct insn build_move(const struct amdgpu_function *function, const struct move *low, const struct move *high)
{
	uint32_t words = high ? 2 : 1, source = low->op->source;

	if (source != NONE && is_unchanged(&function->fn.insns.items[source], low, high))
		return function->fn.insns.items[source];
	if (low->from.unit != NONE)
		return amdgpu_build_copy(function, low->to, argument_registers(low->from.unit, words), words);
	return amdgpu_build_copy(function, low->to, argument_number((int32_t)low->from.constant), words);
}

void amdgpu_lower_moves(const struct amdgpu_allocation *allocation, const struct ir_op *ops, uint32_t count,
                        struct lowered_list *list)
{
	const struct amdgpu_function *function = allocation->lifted->function;
	struct move *moves = NEW(allocation->ir->arena, struct move, count), *end = moves + count;
	bool merges = plan_may(&allocation->plan, DECISION_COALESCE_COPIES);

	for (uint32_t k = 0; k < count; k++) {
		moves[k] = (struct move){ssa_unit_of(ops[k].operands), {NONE, ops[k].number}, &ops[k]};
		moves[k].from.unit = ops[k].kind == IR_COPY ? ssa_unit_of(&ops[k].operands[1]) : NONE;
		moves[k].is_done = moves[k].to == moves[k].from.unit && ops[k].flags & IR_PURE;
	}
	for (struct move *move = moves; move < end; move++) {
		if (move->is_done)
			continue;
		struct move *other = find_other_word(function->module->processor, move, (uint32_t)(end - move));
		struct lowered lowered = {.source = move->op->source, .is_move = true};

		other = other && may_join(function, move, other, merges) ? other : NULL;
		if (merges && is_swap(move, (uint32_t)(end - move))) {
			lowered.insn = AMDGPU_BUILD(function, OP_V_SWAP_B32, argument_registers(move[1].to, 1),
			                            argument_registers(move[2].to, 1));
			move[1].is_done = move[2].is_done = true;
		} else if (other) {
			lowered.insn = other->to < move->to ? build_move(function, other, move) : build_move(function, move, other);
			other->is_done = true;
		} else {
			lowered.insn = build_move(function, move, NULL);
			lowered.is_paired = move->op->flags & IR_PAIRED && (move + 1 == end || !move[1].is_done);
		}
		PUSH(allocation->ir->arena, list, lowered);
	}
}
