/* The rules are those of LLVM's SIInsertWaitcnts.cpp.
 *
 * A counter counts several queues, each of which finishes in order. So a count of N covers an operation once N newer
 * ones have joined its queue. LLVM goes by that only while no other queue has had any, and so does repair.
 *
 * The LLVM of Triton 3.9 has a WMMA finish in turn with all other VALUs (218326), and earlier versions do not. Where
 * the original relies on that, repair goes only as far as AMD's StinkyTofu: it counts WMMAs among themselves.
 */
#include "amdgpu/legalize/scoreboard.h"

#include "base/numbers.h"

static const struct {
	uint8_t first, end, most; /* its queues, and the highest count that waits */
} guards[GUARD_COUNT] = {
	[GUARD_VA_VDST] = {VALU_CORE, READ_LDS, 14},
	[GUARD_VM_VSRC] = {READ_LDS, REPLAY_SCALAR, 6},
	[GUARD_XCNT] = {REPLAY_SCALAR, QUEUES, 62},
};

static uint32_t *numbers_in(const struct scoreboard *board, uint32_t row)
{
	return &board->numbers[(size_t)row * board->width];
}

static enum queue queue_of_row(uint32_t row)
{
	return row < QUEUES ? row : row - QUEUES;
}

uint32_t scoreboard_age(const struct scoreboard *board, uint32_t row, uint32_t unit)
{
	enum queue queue = queue_of_row(row);
	uint32_t number = numbers_in(board, row)[unit];

	return number > board->done[queue] ? LESSER(board->issued[queue] - number, (uint32_t)OLDEST_AGE) : NO_WAIT;
}

uint32_t scoreboard_queues(enum amdgpu_guard_counter guard)
{
	return ((1U << guards[guard].end) - (1U << guards[guard].first)) | (guard == GUARD_VA_VDST ? 1U << SKIPPING : 0);
}

static bool is_unordered(const struct scoreboard *board, enum amdgpu_guard_counter guard)
{
	uint32_t queues = board->facts.queues & scoreboard_queues(guard);

	if (queues >> VALU_CORE & 1 && board->in.has_ordered_wmmas)
		queues &= ~(1U << VALU_MATRIX);
	return board->in.rigour == RIGOUR_REPAIR && queues & (queues - 1);
}

static bool is_in_order(const struct scoreboard *board, enum amdgpu_guard_counter guard, enum queue queue)
{
	if (queue == VALU_MATRIX && board->in.has_ordered_wmmas && !(board->facts.queues >> SKIPPING & 1))
		return true;
	return queue != REPLAY_SCALAR && queue != VALU_OTHER && !is_unordered(board, guard);
}

void scoreboard_leave_pending(struct scoreboard *board, enum queue queue, uint32_t count)
{
	if (count == NO_WAIT || (count && (queue == REPLAY_SCALAR || queue == VALU_OTHER)))
		return;
	board->done[queue] = GREATER(board->done[queue], board->issued[queue] - count);
	if (!count) {
		board->facts.queues &= (uint16_t)~(1U << queue);
		board->facts.unread[queue] = 0;
	}
}

void scoreboard_wait(struct scoreboard *board, enum amdgpu_guard_counter guard, uint32_t count)
{
	if (count == NO_WAIT || (count && is_unordered(board, guard)))
		return;
	for (enum queue queue = guards[guard].first; queue < guards[guard].end; queue++)
		scoreboard_leave_pending(board, queue, count);
	if (!count)
		board->facts.queues &= (uint16_t)~scoreboard_queues(guard);
}

/* What is complete has read its sources. Returns the count of vm_vsrc that LLVM takes as met, for one instruction. */
static uint32_t imply_reads(struct scoreboard *board, uint32_t counter, uint32_t count)
{
	if (count && counter == COUNTER_STORE)
		return NO_WAIT;
	/* So have all before it in its queue, and LLVM has left out the wait for them. */
	for (enum queue queue = READ_LDS; queue < REPLAY_SCALAR && board->in.rigour == RIGOUR_LINT && !count; queue++)
		board->done[queue] = GREATER(board->done[queue], numbers_in(board, queue)[LAST_ON_COUNTER + counter]);
	for (enum queue queue = READ_LDS; queue < REPLAY_SCALAR && board->in.rigour != RIGOUR_REPAIR; queue++)
		if (board->facts.unread[queue] == 1 << counter)
			scoreboard_leave_pending(board, queue, count);
		else if (!count)
			board->facts.unread[queue] &= (uint8_t)~(1U << counter);
	return counter == COUNTER_SCALAR || board->facts.memory & ~(1U << counter) ? NO_WAIT : count;
}

static void imply_translations(struct scoreboard *board)
{
	const uint8_t *counts = board->memory_waits;
	bool is_strict = board->in.rigour != RIGOUR_LINT;

	scoreboard_leave_pending(board, REPLAY_SCALAR, counts[COUNTER_SCALAR]);
	if (!is_strict && !counts[COUNTER_STORE])
		board->done[REPLAY_VECTOR] = GREATER(board->done[REPLAY_VECTOR], numbers_in(board, REPLAY_VECTOR)[LAST_STORE]);
	if (is_strict
	        ? !(board->facts.memory >> COUNTER_STORE & 1) && !(counts[COUNTER_LOAD] && is_unordered(board, GUARD_XCNT))
	        : scoreboard_age(board, REPLAY_VECTOR, LAST_STORE) == NO_WAIT)
		scoreboard_leave_pending(board, REPLAY_VECTOR, counts[COUNTER_LOAD]);
}

uint32_t scoreboard_take_memory_waits(struct scoreboard *board)
{
	uint32_t implied = NO_WAIT, emptied = 0;

	for (uint32_t counter = 0; counter <= COUNTER_ASYNC; counter++) {
		uint32_t count = board->memory_waits[counter];
		uint32_t met = count == NO_WAIT ? NO_WAIT : imply_reads(board, counter, count);

		implied = LESSER(implied, met);
		emptied |= count ? 0 : 1U << counter;
	}
	imply_translations(board);
	board->facts.memory &= (uint8_t)~emptied;
	memset(board->memory_waits, NO_WAIT, sizeof board->memory_waits);
	return implied;
}

static void tighten(uint8_t *count, uint8_t other)
{
	*count = other < *count ? other : *count;
}

void scoreboard_take_padding(struct scoreboard *board, uint32_t index)
{
	const struct amdgpu_step *step = &board->in.code->steps[index];
	const struct amdgpu_instruction *instruction = amdgpu_instruction_at(board->in.code, index);

	for (uint32_t guard = 0; guard < GUARD_COUNT; guard++)
		tighten(&board->given.of[guard], step->guards.of[guard]);
	for (uint32_t counter = 0; counter < COUNTER_COUNT; counter++)
		tighten(&board->memory_waits[counter], board->counted[index].counts.of[counter]);
	if (instruction->opcode.id == OP_S_WAIT_ASYNCCNT)
		tighten(&board->memory_waits[COUNTER_ASYNC], amdgpu_sole_count(instruction));
	if (step->kinds & IS(SET_MSBS))
		scoreboard_wait(board, GUARD_XCNT, 0);
}

void scoreboard_need(const struct scoreboard *board, enum amdgpu_guard_counter guard, uint32_t rows, uint32_t first,
                     uint32_t end, struct amdgpu_guard *found)
{
	for (enum queue queue = guards[guard].first; queue < guards[guard].end; queue++)
		for (uint32_t unit = first; unit < end && board->done[queue] < board->issued[queue]; unit++) {
			uint32_t age = scoreboard_age(board, rows + queue, unit);

			if (age == NO_WAIT)
				continue;
			age = !is_in_order(board, guard, queue) ? 0 : LESSER(age, (uint32_t)guards[guard].most);
			if (age < found->needed.of[guard]) {
				found->needed.of[guard] = (uint8_t)age;
				found->units[guard] = (uint16_t)(unit == LAST || unit == LAST_PLAIN ? UNIT_COUNT : unit);
			}
		}
}

enum queue scoreboard_replay_queue(uint64_t kinds)
{
	return kinds & IS(SMEM) ? REPLAY_SCALAR : kinds & (IS(LOAD) | IS(STORE)) ? REPLAY_VECTOR : QUEUES;
}

bool scoreboard_names_null(const struct amdgpu_instruction *instruction, bool as_result)
{
	for (uint32_t k = 0; k < instruction->argument_count; k++)
		if (instruction->arguments[k].kind == ARGUMENT_OTHER &&
		    string_equal(instruction->arguments[k].text, STRING("null")) &&
		    as_result ==
		        (amdgpu_letter_at(instruction, k) == SHAPE_WRITE || amdgpu_letter_at(instruction, k) == SHAPE_MASK_OUT))
			return true;
	return false;
}

static void join(struct scoreboard *board, enum queue queue, const struct amdgpu_step *step, uint32_t roles,
                 uint32_t files)
{
	uint32_t number = ++board->issued[queue], *row = numbers_in(board, queue);

	board->facts.queues |= (uint16_t)(1U << queue);
	row[LAST] = number;
	EACH_USE (use, step)
		for (uint32_t unit = use->first; use->roles & roles && use->file & files && unit < use->end; unit++) {
			row[unit] = number;
			if (queue < READ_LDS && use->roles & USE_WRITE)
				numbers_in(board, QUEUES + queue)[unit] = number;
		}
}

static uint8_t memory_counters(const struct scoreboard *board, uint32_t index)
{
	uint32_t counters = board->in.code->steps[index].kinds & IS(ASYNC) ? 1U << COUNTER_ASYNC : 0;

	for (uint32_t counter = 0; counter < COUNTER_COUNT; counter++)
		if (counter != COUNTER_SCALAR && board->counted[index].queues & board->counters.queues[counter])
			counters |= 1U << counter;
	return (uint8_t)counters;
}

/* What came before an ordered WMMA finishes before it, and so before all that follows. */
static void move_before_wmma(struct scoreboard *board)
{
	for (uint32_t row = 0; row < ROWS; row++) {
		enum queue queue = queue_of_row(row);
		uint32_t *to = numbers_in(board, row - queue + VALU_MATRIX);

		for (uint32_t unit = 0; queue < VALU_MATRIX && board->done[queue] < board->issued[queue] && unit < board->width;
		     unit++)
			if (scoreboard_age(board, row, unit) != NO_WAIT)
				to[unit] = GREATER(to[unit], GREATER(board->issued[VALU_MATRIX] - scoreboard_age(board, row, unit),
				                                     board->done[VALU_MATRIX] + 1));
	}
	for (enum queue queue = VALU_CORE; queue < VALU_MATRIX; queue++)
		board->done[queue] = board->issued[queue];
}

static enum queue valu_queue(const struct scoreboard *board, const struct amdgpu_step *step)
{
	bool is_wide = step->kinds & IS(WMMA) && step->uses[0].end - step->uses[0].first >= ORDERED_RESULT;

	if (step->kinds & IS(XDL) && (is_wide || !board->in.has_ordered_wmmas))
		return VALU_MATRIX;
	if (step->kinds & IS(TRANS))
		return VALU_TRANS;
	return step->kinds & (IS(XDL) | IS(WMMA) | IS(DOUBLE)) && board->in.rigour != RIGOUR_LINT ? VALU_OTHER : VALU_CORE;
}

/* The instruction that loads the scales of a WMMA counts too (LLVM 196353). */
static void issue_valu(struct scoreboard *board, const struct amdgpu_step *step, bool has_scales)
{
	enum queue queue = valu_queue(board, step);

	if (board->in.has_ordered_wmmas && board->in.rigour != RIGOUR_REPAIR) {
		if (queue == VALU_MATRIX)
			move_before_wmma(board);
		else
			board->issued[VALU_MATRIX]++;
	}
	board->issued[queue] += has_scales;
	/* Among VALUs, a write comes after all earlier uses. */
	EACH_USE (use, step)
		for (uint32_t row = 0; row < ROWS && use->roles & USE_WRITE && use->file == IN_VGPRS; row++)
			if (queue_of_row(row) < READ_LDS && board->in.rigour != RIGOUR_REPAIR)
				memset(&numbers_in(board, row)[use->first], 0, sizeof(uint32_t[1]) * (use->end - use->first));
	join(board, queue, step, UINT32_MAX, IN_VGPRS);
}

void scoreboard_issue(struct scoreboard *board, uint32_t index)
{
	const struct amdgpu_step *step = &board->in.code->steps[index];
	const struct amdgpu_opcode *opcode = &amdgpu_instruction_at(board->in.code, index)->opcode;
	enum queue replay = scoreboard_replay_queue(step->kinds);
	uint8_t counters = memory_counters(board, index);

	if (amdgpu_instruction_at(board->in.code, index)->is_preamble && !(step->kinds & IS(SMEM)))
		return;
	board->facts.memory |= counters;
	if (board->facts.queues & scoreboard_queues(GUARD_VA_VDST) && amdgpu_step_has(step, USE_WRITE, IN_EXEC))
		board->facts.queues |= 1 << SKIPPING;
	if (step->kinds & IS(VALU)) {
		issue_valu(board, step, opcode->flags & HAS_SCALES);
	} else if (step->kinds & (IS(LDS) | IS(VMEM))) {
		bool is_flat = opcode->family == FAMILY_FLAT || opcode->family == FAMILY_SCRATCH;
		enum queue queue = step->kinds & IS(LDS) ? READ_LDS : is_flat ? READ_FLAT : READ_BUFFER;

		join(board, queue, step, USE_READ, IN_VGPRS);
		board->facts.unread[queue] |= counters;
		for (uint32_t rest = counters; rest; rest &= rest - 1)
			numbers_in(board, queue)[LAST_ON_COUNTER + __builtin_ctz(rest)] = board->issued[queue];
	}
	if (replay == QUEUES)
		return;
	scoreboard_leave_pending(board, replay == REPLAY_SCALAR ? REPLAY_VECTOR : REPLAY_SCALAR, 0);
	join(board, replay, step, USE_READ | USE_HIDDEN, IN_SCALARS | IN_VGPRS);
	if (scoreboard_names_null(amdgpu_instruction_at(board->in.code, index), false))
		numbers_in(board, replay)[NULL_REGISTER] = board->issued[replay];
	if (!(counters >> COUNTER_LOAD & 1))
		numbers_in(board, replay)[LAST_STORE] = board->issued[replay];
	if (!amdgpu_is_atomic(step->kinds))
		numbers_in(board, replay)[LAST_PLAIN] = board->issued[replay];
}

void scoreboard_take_vector_nop(struct scoreboard *board)
{
	scoreboard_wait(board, GUARD_VA_VDST, board->given.of[GUARD_VA_VDST]);
	board->given.of[GUARD_VA_VDST] = NO_WAIT;
	board->facts.queues |= 1 << VALU_CORE;
	board->issued[VALU_CORE] += board->in.rigour == RIGOUR_LINT;
	board->issued[VALU_MATRIX] += board->in.rigour == RIGOUR_LINT && board->in.has_ordered_wmmas;
}

void scoreboard_enter(struct scoreboard *board, const struct entry *entry)
{
	board->facts = entry->facts;
	for (enum queue queue = 0; queue < QUEUES; queue++) {
		board->done[queue] = board->issued[queue];
		board->issued[queue] += OLDEST_AGE + 1;
	}
	for (uint32_t row = 0; row < ROWS; row++) {
		enum queue queue = queue_of_row(row);

		for (uint32_t at = row * board->width; board->facts.queues >> queue & 1 && at < (row + 1) * board->width; at++)
			if (entry->ages[at] != NO_WAIT)
				board->numbers[at] = board->issued[queue] - entry->ages[at];
	}
}

bool scoreboard_leave(const struct scoreboard *board, struct entry *entry)
{
	bool grows = !entry->ages;

	if (grows)
		entry->ages = memset(arena_reserve(board->arena, ROWS, board->width), NO_WAIT, (size_t)ROWS * board->width);
	for (size_t k = 0; k < sizeof entry->facts; k++) {
		uint8_t *had = (uint8_t *)&entry->facts + k, has = ((const uint8_t *)&board->facts)[k];

		grows |= (has & ~*had) != 0;
		*had |= has;
	}
	for (uint32_t row = 0; row < ROWS; row++)
		for (uint32_t unit = 0; board->facts.queues >> queue_of_row(row) & 1 && unit < board->width; unit++) {
			uint32_t age = scoreboard_age(board, row, unit);
			uint8_t *had = &entry->ages[row * board->width + unit];

			grows |= age < *had;
			*had = (uint8_t)LESSER(age, (uint32_t)*had);
		}
	return grows;
}

void scoreboard_start(struct scoreboard *board)
{
	const struct amdgpu_use all = {UNIT_V0, (uint16_t)board->width, USE_READ | USE_WRITE, IN_VGPRS};

	for (enum queue queue = 0; queue < QUEUES; queue++)
		board->done[queue] = board->issued[queue] = OLDEST_AGE + 1;
	if (board->in.code->function->routine->kind == ROUTINE_CALLABLE) {
		board->facts.memory = 1 << COUNTER_STORE;
		for (enum queue queue = 0; queue < REPLAY_SCALAR && board->in.rigour != RIGOUR_LINT; queue++)
			join(board, queue, &(struct amdgpu_step){.uses = &all, .use_count = 1}, USE_READ, IN_VGPRS);
	}
	scoreboard_leave(board, board->entries);
}
