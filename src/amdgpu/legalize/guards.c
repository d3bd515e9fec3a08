/* Finds what each instruction needs, by a forward dataflow over the scoreboard. */
#include "amdgpu/legalize/scoreboard.h"
#include "base/numbers.h"
#include "ir/dataflow.h"

static void find_needs(const struct scoreboard *board, uint32_t index, struct amdgpu_guard *found)
{
	const struct amdgpu_step *step = &board->in.code->steps[index];
	const struct insn *insn = amdgpu_insn_at(board->in.code, index);

	EACH_USE (use, step) {
		bool writes = use->roles & USE_WRITE;

		if (writes)
			scoreboard_need(board, GUARD_XCNT, 0, use->first, use->end, found);
		if (use->file != IN_VGPRS || !board->facts.is_expert)
			continue;
		if (!(step->kinds & IS(VALU)))
			scoreboard_need(board, GUARD_VA_VDST, writes ? 0 : QUEUES, use->first, use->end, found);
		if (writes)
			scoreboard_need(board, GUARD_VM_VSRC, 0, use->first, use->end, found);
	}
	if (board->in.rigour == RIGOUR_REPAIR && scoreboard_names_null(amdgpu_instruction(insn), true))
		scoreboard_need(board, GUARD_XCNT, 0, NULL_REGISTER, NULL_REGISTER + 1, found);
	/* A function in the expert mode returns with nothing pending, since its caller goes on in that mode at once. */
	if (board->in.code->kinds & IS(EXPERT_SWITCH) && board->in.rigour != RIGOUR_LINT && insn->control == CONTROL_EXIT &&
	    amdgpu_role(insn) == AMDGPU_SET_PC) {
		scoreboard_need(board, GUARD_VA_VDST, 0, LAST, LAST + 1, found);
		scoreboard_need(board, GUARD_VM_VSRC, 0, LAST, LAST + 1, found);
	}
}

static bool is_old_fault(const struct scoreboard *board, uint32_t index, enum amdgpu_guard_counter guard)
{
	const struct amdgpu_guard *found = &board->found[index];

	if (!board->in.old || board->facts.edited >> guard & 1)
		return false;
	const struct amdgpu_guard *old = &board->in.old[board->in.matching->matches[index]];

	return old->lacking.of[guard] <= found->needed.of[guard] && old->given.of[guard] >= found->given.of[guard];
}

static void note_edits(struct scoreboard *board, bool is_edited)
{
	for (uint32_t guard = 0; guard < GUARD_COUNT; guard++)
		if (!(board->facts.queues & scoreboard_queues(guard)))
			board->facts.edited &= (uint8_t)~(1U << guard);
		else if (is_edited)
			board->facts.edited |= (uint8_t)(1U << guard);
}

static bool is_edited(const struct scoreboard *board, uint32_t index)
{
	return board->in.matching && board->in.matching->matches[index] == NONE;
}

/* The hardware drains xcnt between scalar and vector memory. Vector memory is translated in order, so its own results
 * come late enough.
 */
static void check(struct scoreboard *board, uint32_t index)
{
	struct amdgpu_guard *found = &board->found[index];
	enum queue replay = scoreboard_replay_queue(board->in.code->steps[index].kinds);
	uint32_t implied = scoreboard_take_memory_waits(board);
	bool is_strict = board->in.rigour == RIGOUR_REPAIR;

	*found = (struct amdgpu_guard){NO_GUARDS, board->given, NO_GUARDS};
	if (replay == REPLAY_VECTOR || (replay == REPLAY_SCALAR && board->in.rigour == RIGOUR_LINT))
		scoreboard_leave_pending(board, replay == REPLAY_SCALAR ? REPLAY_VECTOR : REPLAY_SCALAR, 0);
	/* As a jump does, and before it writes the address to return to. */
	if (board->in.rigour == RIGOUR_LINT &&
	    amdgpu_instruction_at(board->in.code, index)->opcode.role == AMDGPU_CALL_FUNCTION)
		scoreboard_wait(board, GUARD_XCNT, 0);
	find_needs(board, index, found);
	if (found->needed.of[GUARD_VM_VSRC] >= implied)
		found->needed.of[GUARD_VM_VSRC] = NO_WAIT;
	uint32_t passed = replay == REPLAY_VECTOR ? found->needed.of[GUARD_XCNT] : NO_WAIT;

	if (replay == REPLAY_VECTOR)
		found->needed.of[GUARD_XCNT] = NO_WAIT;
	if (board->in.allowed && board->in.allowed[index] != COMPANY_ANY) {
		uint32_t last = board->in.allowed[index] == COMPANY_NONE ? LAST : LAST_PLAIN;

		scoreboard_need(board, GUARD_XCNT, 0, last, last + 1, found);
	}
	note_edits(board, is_edited(board, index));
	for (enum amdgpu_guard_counter guard = 0; guard < GUARD_COUNT; guard++) {
		if (found->needed.of[guard] < found->given.of[guard] && !is_old_fault(board, index, guard))
			found->lacking.of[guard] = found->needed.of[guard];
		scoreboard_wait(board, guard,
		                board->in.cures && found->lacking.of[guard] != NO_WAIT ? found->lacking.of[guard]
		                                                                       : found->given.of[guard]);
	}
	found->company = scoreboard_age(board, REPLAY_VECTOR, LAST) == NO_WAIT         ? COMPANY_NONE
	                 : scoreboard_age(board, REPLAY_VECTOR, LAST_PLAIN) == NO_WAIT ? COMPANY_ATOMICS
	                                                                               : COMPANY_ANY;
	scoreboard_wait(board, GUARD_XCNT, is_strict ? NO_WAIT : passed);
	board->given = NO_GUARDS;
	note_edits(board, false);
}

/* LLVM 198823. Whether a branch that is not taken does is in doubt (219206). */
static bool drains_translations(const struct scoreboard *board, uint32_t index)
{
	const struct insn *insn = amdgpu_insn_at(board->in.code, index);

	if (insn->flags & INSN_GUARDED || amdgpu_kinds(insn) & (IS(SETREG) | IS(GETREG)))
		return board->in.rigour == RIGOUR_LINT;
	return board->in.rigour != RIGOUR_REPAIR &&
	       (insn->control == CONTROL_JUMP || board->counted[index].queues & QUEUE_BIT(MESSAGE) ||
	        amdgpu_op(insn) == OP_S_BARRIER_WAIT || amdgpu_op(insn) == OP_S_BARRIER_SIGNAL ||
	        amdgpu_op(insn) == OP_S_BARRIER_SIGNAL_ISFIRST);
}

static void take(struct scoreboard *board, uint32_t index)
{
	const struct insn *insn = amdgpu_insn_at(board->in.code, index);
	const struct amdgpu_step *step = &board->in.code->steps[index];

	note_edits(board, board->in.matching && board->in.matching->closer[index]);
	if (step->kinds & (IS_PADDING | IS(CLAUSE))) {
		scoreboard_take_padding(board, index);
		return;
	}
	if (amdgpu_is_vector_nop(insn)) {
		scoreboard_take_vector_nop(board);
		return;
	}
	check(board, index);
	scoreboard_issue(board, index);
	note_edits(board, is_edited(board, index));
	if (step->kinds & IS(EXPERT_SWITCH))
		board->facts.is_expert = amdgpu_instruction(insn)->arguments[1].value.number & SCHED_MODE_EXPERT;
	if (drains_translations(board, index))
		scoreboard_wait(board, GUARD_XCNT, 0);
	if (amdgpu_role(insn) == AMDGPU_CALL_FUNCTION) {
		for (enum amdgpu_guard_counter guard = 0; guard < GUARD_COUNT; guard++)
			scoreboard_wait(board, guard, 0);
		board->facts.memory = (board->facts.memory & 1 << COUNTER_ASYNC) | 1 << COUNTER_STORE;
	}
}

static bool spread(void *context, uint32_t block)
{
	struct scoreboard *board = context;
	const struct block *within = &board->in.code->cfg.blocks.items[block];
	bool grows = false;

	if (!board->entries[block].ages)
		return false;
	arena_spend(board->arena, board->width + within->end - within->first);
	scoreboard_enter(board, &board->entries[block]);
	for (uint32_t index = within->first; index < within->end; index++)
		take(board, index);
	scoreboard_take_memory_waits(board);
	for (enum amdgpu_guard_counter guard = 0; guard < GUARD_COUNT; guard++)
		scoreboard_wait(board, guard, board->given.of[guard]);
	board->given = NO_GUARDS;
	note_edits(board, board->in.matching && board->in.matching->closer_to_end[block]);
	/* The way on without a jump is the last. */
	for (uint32_t k = within->succs.count; k-- > 0;) {
		if (k + 1 < within->succs.count && board->in.rigour == RIGOUR_PROOF)
			scoreboard_wait(board, GUARD_XCNT, 0);
		grows |= scoreboard_leave(board, &board->entries[within->succs.items[k]]);
	}
	return grows;
}

bool amdgpu_has_guards(const struct amdgpu_code *code)
{
	return amdgpu_has(code->machine->processor, FEATURE_TRANSLATION_COUNTER);
}

struct amdgpu_guard *amdgpu_find_guards(struct amdgpu_guard_query query)
{
	const struct amdgpu_code *code = query.code;
	struct arena *arena = code->machine->arena;
	struct scoreboard board = {
		.in = query,
		.arena = arena,
		.counters = amdgpu_counters(code->machine->processor),
		.counted = amdgpu_count(code->function, NO_WAIT, arena),
		.found = arena_reserve(arena, code->count, sizeof *board.found),
		.entries = NEW(arena, struct entry, code->cfg.blocks.count),
		.width = UNIT_V0,
		.given = NO_GUARDS,
	};

	for (uint32_t index = 0; index < code->count; index++) {
		board.found[index] = (struct amdgpu_guard){NO_GUARDS, NO_GUARDS, NO_GUARDS};
		EACH_USE (use, &code->steps[index])
			board.width = GREATER(board.width, (uint32_t)use->end);
	}
	board.numbers = NEW(arena, uint32_t, (size_t)ROWS *board.width);
	memset(board.memory_waits, NO_WAIT, sizeof board.memory_waits);
	scoreboard_start(&board);
	dataflow_solve(&code->cfg, DATAFLOW_FORWARD, spread, &board, arena);
	return board.found;
}

bool amdgpu_relies_on_wmma_order(const struct amdgpu_code *code)
{
	if (!(code->kinds & IS(WMMA) && code->kinds & IS(EXPERT_SWITCH)))
		return false;
	const struct amdgpu_guard *apart = amdgpu_find_guards((struct amdgpu_guard_query){code, RIGOUR_PROOF});
	const struct amdgpu_guard *ordered =
		amdgpu_find_guards((struct amdgpu_guard_query){code, RIGOUR_PROOF, .has_ordered_wmmas = true});

	for (uint32_t index = 0; index < code->count; index++)
		if (apart[index].lacking.of[GUARD_VA_VDST] != NO_WAIT && ordered[index].lacking.of[GUARD_VA_VDST] == NO_WAIT &&
		    ordered[index].needed.of[GUARD_VA_VDST] != NO_WAIT)
			return true;
	return false;
}

/* A store that is atomic within the work-group has no mark but that wait, which LLVM leaves out if it is idle. */
enum amdgpu_company *amdgpu_allowed_company(const struct amdgpu_code *code)
{
	enum amdgpu_company *allowed = NEW(code->machine->arena, enum amdgpu_company, code->count);
	const struct amdgpu_guard *found = amdgpu_find_guards((struct amdgpu_guard_query){code, RIGOUR_LINT});

	for (uint32_t index = 0; index < code->count; index++) {
		const struct amdgpu_instruction *instruction = amdgpu_instruction_at(code, index);
		uint64_t kinds = code->steps[index].kinds;
		bool may_be_atomic = kinds & IS(LOAD) || !found[index].given.of[GUARD_XCNT] ||
		                     (instruction->opcode.family == FAMILY_FLAT && instruction->opcode.beats <= 2);

		if (scoreboard_replay_queue(kinds) == REPLAY_VECTOR &&
		    (found[index].company == COMPANY_NONE || amdgpu_is_atomic(kinds)) &&
		    (instruction->modifiers & MODIFIER_COHERENT || (kinds & IS(STORE) && may_be_atomic)))
			allowed[index] = found[index].company;
	}
	return allowed;
}

const char *amdgpu_guard_text(struct amdgpu_guard_counts counts, struct arena *arena)
{
	struct buffer text = {.arena = arena};
	bool waits_for_alu = counts.of[GUARD_VA_VDST] != NO_WAIT || counts.of[GUARD_VM_VSRC] != NO_WAIT;

	if (counts.of[GUARD_XCNT] != NO_WAIT)
		buffer_printf(&text, "s_wait_xcnt 0x%x\n", counts.of[GUARD_XCNT]);
	buffer_printf(&text, "%s", waits_for_alu ? "s_wait_alu" : "");
	if (counts.of[GUARD_VA_VDST] != NO_WAIT)
		buffer_printf(&text, " depctr_va_vdst(%u)", counts.of[GUARD_VA_VDST]);
	if (counts.of[GUARD_VM_VSRC] != NO_WAIT)
		buffer_printf(&text, " depctr_vm_vsrc(%u)", counts.of[GUARD_VM_VSRC]);
	buffer_printf(&text, "%s", waits_for_alu ? "\n" : "");
	return text.bytes;
}
