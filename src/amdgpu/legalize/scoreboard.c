/* A forward dataflow over the age of each register's last use. The rules are those of LLVM's SIInsertWaitcnts.cpp.
 *
 * A counter counts several queues, each of which finishes in order. So a count of N covers an operation once N newer
 * ones have joined its queue. LLVM goes by that only while no other queue has had any, and so does repair.
 *
 * The LLVM of Triton 3.9 has a WMMA finish in turn with all other VALUs (218326), and earlier versions do not. Where
 * the original relies on that, repair goes only as far as AMD's StinkyTofu: it counts WMMAs among themselves.
 */
#include "amdgpu/legalize/scoreboard.h"

#include "amdgpu/legalize/counters.h"
#include "base/numbers.h"
#include "ir/dataflow.h"

enum queue {
	VALU_CORE,
	VALU_TRANS,
	VALU_OTHER, /* in no order: the sources differ on which f64 instructions share a queue */
	VALU_MATRIX,
	READ_LDS,
	READ_FLAT,
	READ_BUFFER,
	REPLAY_SCALAR, /* in no order */
	REPLAY_VECTOR,
	QUEUES,
	SKIPPING = QUEUES, /* a VALU with no active lane may not count (StinkyTofu), so a write to exec breaks the order */
	/* A row of ages for what each queue touches, and then one for what each VALU queue writes. */
	ROWS = QUEUES + READ_LDS,
};

enum {
	/* No use names these units, so they stand for a queue's last operation and for its last that is no load. */
	LAST = UNIT_SCC,
	LAST_STORE = UNIT_MODE,
	NULL_REGISTER =
		UNIT_XNACK_MASK, /* which gfx1250 does not have. LLVM guards null like any other, and so does repair */
	COUNTER_ASYNC = COUNTER_COUNT,
	ORDERED_RESULT = 8, /* the VGPRs that a WMMA must write to be ordered */
};

static const struct {
	uint8_t first, end, most; /* its queues, and the highest count that waits */
} guards[GUARD_COUNT] = {
	[GUARD_VA_VDST] = {VALU_CORE, READ_LDS, 14},
	[GUARD_VM_VSRC] = {READ_LDS, REPLAY_SCALAR, 6},
	[GUARD_XCNT] = {REPLAY_SCALAR, QUEUES, 62},
};

/* Sets of bits, which paths join by union. */
struct facts {
	uint16_t queues;        /* joined since their counter was last 0 */
	uint8_t memory;         /* likewise for the counters of memory */
	uint8_t unread[QUEUES]; /* those of them on which a queue's pending operations count */
	uint8_t edited;         /* the guards whose pending operations an edit may concern */
	uint8_t is_expert;
};

struct entry {
	struct facts facts;
	uint8_t *ages; /* by row and unit, or NO_WAIT; null until the block is reached */
};

struct walk {
	struct amdgpu_scoreboard in;
	struct arena *arena;
	struct amdgpu_counters counters;
	const struct amdgpu_counted *counted;
	struct amdgpu_guard *found;
	struct entry *entries; /* by block */
	uint32_t width;        /* units in a row */
	/* Operations are numbered within their queue. */
	uint32_t issued[QUEUES], done[QUEUES], *numbers;
	struct facts facts;
	/* The waits since the last instruction that is no padding. */
	struct amdgpu_guard_counts given;
	uint8_t memory_waits[COUNTER_ASYNC + 1];
};

static enum queue queue_of_row(uint32_t row)
{
	return row < QUEUES ? row : row - QUEUES;
}

static uint32_t age_of(const struct walk *walk, uint32_t row, uint32_t unit)
{
	enum queue queue = queue_of_row(row);
	uint32_t number = walk->numbers[row * walk->width + unit];

	return number > walk->done[queue] ? LESSER(walk->issued[queue] - number, (uint32_t)OLDEST_AGE) : NO_WAIT;
}

static uint32_t queues_of(enum amdgpu_guard_counter guard)
{
	return ((1U << guards[guard].end) - (1U << guards[guard].first)) | (guard == GUARD_VA_VDST ? 1U << SKIPPING : 0);
}

static bool is_unordered(const struct walk *walk, enum amdgpu_guard_counter guard)
{
	uint32_t queues = walk->facts.queues & queues_of(guard);

	if (queues >> VALU_CORE & 1 && walk->in.has_ordered_wmmas)
		queues &= ~(1U << VALU_MATRIX);
	return walk->in.rigour == RIGOUR_REPAIR && queues & (queues - 1);
}

static bool is_in_order(const struct walk *walk, enum amdgpu_guard_counter guard, enum queue queue)
{
	if (queue == VALU_MATRIX && walk->in.has_ordered_wmmas && !(walk->facts.queues >> SKIPPING & 1))
		return true;
	return queue != REPLAY_SCALAR && queue != VALU_OTHER && !is_unordered(walk, guard);
}

static void leave_pending(struct walk *walk, enum queue queue, uint32_t count)
{
	if (count == NO_WAIT || (count && (queue == REPLAY_SCALAR || queue == VALU_OTHER)))
		return;
	walk->done[queue] = GREATER(walk->done[queue], walk->issued[queue] - count);
	if (!count) {
		walk->facts.queues &= (uint16_t)~(1U << queue);
		walk->facts.unread[queue] = 0;
	}
}

static void wait_for(struct walk *walk, enum amdgpu_guard_counter guard, uint32_t count)
{
	if (count == NO_WAIT || (count && is_unordered(walk, guard)))
		return;
	for (enum queue queue = guards[guard].first; queue < guards[guard].end; queue++)
		leave_pending(walk, queue, count);
	if (!count)
		walk->facts.queues &= (uint16_t)~queues_of(guard);
}

/* What is complete has read its sources. Returns the count of vm_vsrc that LLVM takes as met, for one instruction. */
static uint32_t imply_reads(struct walk *walk, uint32_t counter, uint32_t count)
{
	if (count && counter == COUNTER_STORE)
		return NO_WAIT;
	for (enum queue queue = READ_LDS; queue < REPLAY_SCALAR && walk->in.rigour != RIGOUR_REPAIR; queue++)
		if (walk->facts.unread[queue] == 1 << counter)
			leave_pending(walk, queue, count);
		else if (!count)
			walk->facts.unread[queue] &= (uint8_t)~(1U << counter);
	return counter == COUNTER_SCALAR || walk->facts.memory & ~(1U << counter) ? NO_WAIT : count;
}

static void imply_translations(struct walk *walk)
{
	const uint8_t *counts = walk->memory_waits;
	bool is_strict = walk->in.rigour == RIGOUR_REPAIR;

	leave_pending(walk, REPLAY_SCALAR, counts[COUNTER_SCALAR]);
	if (!is_strict && !counts[COUNTER_STORE])
		walk->done[REPLAY_VECTOR] =
			GREATER(walk->done[REPLAY_VECTOR], walk->numbers[REPLAY_VECTOR * walk->width + LAST_STORE]);
	if (is_strict
	        ? !(walk->facts.memory >> COUNTER_STORE & 1) && !(counts[COUNTER_LOAD] && is_unordered(walk, GUARD_XCNT))
	        : age_of(walk, REPLAY_VECTOR, LAST_STORE) == NO_WAIT)
		leave_pending(walk, REPLAY_VECTOR, counts[COUNTER_LOAD]);
}

static uint32_t take_memory_waits(struct walk *walk)
{
	uint32_t implied = NO_WAIT, emptied = 0;

	for (uint32_t counter = 0; counter <= COUNTER_ASYNC; counter++) {
		uint32_t count = walk->memory_waits[counter];
		uint32_t met = count == NO_WAIT ? NO_WAIT : imply_reads(walk, counter, count);

		implied = LESSER(implied, met);
		emptied |= count ? 0 : 1U << counter;
	}
	imply_translations(walk);
	walk->facts.memory &= (uint8_t)~emptied;
	memset(walk->memory_waits, NO_WAIT, sizeof walk->memory_waits);
	return implied;
}

static void tighten(uint8_t *count, uint8_t other)
{
	*count = other < *count ? other : *count;
}

static void take_padding(struct walk *walk, uint32_t index)
{
	const struct amdgpu_step *step = &walk->in.code->steps[index];
	const struct amdgpu_instruction *instruction = amdgpu_instruction_at(walk->in.code, index);

	for (uint32_t guard = 0; guard < GUARD_COUNT; guard++)
		tighten(&walk->given.of[guard], step->guards.of[guard]);
	for (uint32_t counter = 0; counter < COUNTER_COUNT; counter++)
		tighten(&walk->memory_waits[counter], walk->counted[index].counts.of[counter]);
	if (instruction->opcode.id == OP_S_WAIT_ASYNCCNT)
		tighten(&walk->memory_waits[COUNTER_ASYNC], amdgpu_sole_count(instruction));
	if (step->kinds & IS(SET_MSBS))
		wait_for(walk, GUARD_XCNT, 0);
}

/* For the operations of a guard that have touched some units, or with `rows` of QUEUES have written them. */
static void need(const struct walk *walk, enum amdgpu_guard_counter guard, uint32_t rows, uint32_t first, uint32_t end,
                 struct amdgpu_guard *found)
{
	for (enum queue queue = guards[guard].first; queue < guards[guard].end; queue++)
		for (uint32_t unit = first; unit < end && walk->done[queue] < walk->issued[queue]; unit++) {
			uint32_t age = age_of(walk, rows + queue, unit);

			if (age == NO_WAIT)
				continue;
			age = !is_in_order(walk, guard, queue) ? 0 : LESSER(age, (uint32_t)guards[guard].most);
			if (age < found->needed.of[guard]) {
				found->needed.of[guard] = (uint8_t)age;
				found->units[guard] = (uint16_t)(unit == LAST ? UNIT_COUNT : unit);
			}
		}
}

/* QUEUES if it joins none. LLVM counts no asynchronous operation and no prefetch. */
static enum queue replay_queue(uint64_t kinds)
{
	if (!(kinds & (IS(LOAD) | IS(STORE))))
		return QUEUES;
	return kinds & IS(SMEM) ? REPLAY_SCALAR : REPLAY_VECTOR;
}

static bool precedes_exit(const struct amdgpu_code *code, uint32_t index)
{
	do
		index++;
	while (code->steps[index].kinds & IS_PADDING && index + 1 < code->count);
	return amdgpu_instruction_at(code, index)->opcode.role == AMDGPU_SET_PC;
}

static bool names_null(const struct amdgpu_instruction *instruction, bool as_result)
{
	for (uint32_t k = 0; k < instruction->argument_count; k++)
		if (instruction->arguments[k].kind == ARGUMENT_OTHER &&
		    string_equal(instruction->arguments[k].text, STRING("null")) &&
		    as_result ==
		        (amdgpu_letter_at(instruction, k) == SHAPE_WRITE || amdgpu_letter_at(instruction, k) == SHAPE_MASK_OUT))
			return true;
	return false;
}

static void find_needs(const struct walk *walk, uint32_t index, struct amdgpu_guard *found)
{
	const struct amdgpu_step *step = &walk->in.code->steps[index];

	EACH_USE (use, step) {
		bool writes = use->roles & USE_WRITE;

		if (writes)
			need(walk, GUARD_XCNT, 0, use->first, use->end, found);
		if (use->file != IN_VGPRS || !walk->facts.is_expert)
			continue;
		if (!(step->kinds & IS(VALU)))
			need(walk, GUARD_VA_VDST, writes ? 0 : QUEUES, use->first, use->end, found);
		if (writes)
			need(walk, GUARD_VM_VSRC, 0, use->first, use->end, found);
	}
	if (walk->in.rigour == RIGOUR_REPAIR && names_null(amdgpu_instruction_at(walk->in.code, index), true))
		need(walk, GUARD_XCNT, 0, NULL_REGISTER, NULL_REGISTER + 1, found);
	/* A function leaves the expert mode with nothing pending, since its caller goes on in it at once. */
	if (step->kinds & IS(EXPERT_SWITCH) && walk->facts.is_expert && walk->in.rigour != RIGOUR_LINT &&
	    precedes_exit(walk->in.code, index)) {
		need(walk, GUARD_VA_VDST, 0, LAST, LAST + 1, found);
		need(walk, GUARD_VM_VSRC, 0, LAST, LAST + 1, found);
	}
}

static bool is_old_fault(const struct walk *walk, uint32_t index, enum amdgpu_guard_counter guard)
{
	const struct amdgpu_guard *found = &walk->found[index];

	if (!walk->in.old || walk->facts.edited >> guard & 1)
		return false;
	const struct amdgpu_guard *old = &walk->in.old[walk->in.matching->matches[index]];

	return old->lacking.of[guard] <= found->needed.of[guard] && old->given.of[guard] >= found->given.of[guard];
}

static void note_edits(struct walk *walk, bool is_edited)
{
	for (uint32_t guard = 0; guard < GUARD_COUNT; guard++)
		if (!(walk->facts.queues & queues_of(guard)))
			walk->facts.edited &= (uint8_t)~(1U << guard);
		else if (is_edited)
			walk->facts.edited |= (uint8_t)(1U << guard);
}

static bool is_edited(const struct walk *walk, uint32_t index)
{
	return walk->in.matching && walk->in.matching->matches[index] == NONE;
}

/* The hardware drains xcnt between scalar and vector memory. Vector memory is translated in order, so its own results
 * come late enough.
 */
static void check(struct walk *walk, uint32_t index)
{
	struct amdgpu_guard *found = &walk->found[index];
	enum queue replay = replay_queue(walk->in.code->steps[index].kinds);
	uint32_t implied = take_memory_waits(walk);
	bool is_strict = walk->in.rigour == RIGOUR_REPAIR;

	*found = (struct amdgpu_guard){NO_GUARDS, walk->given, NO_GUARDS};
	if (replay == REPLAY_VECTOR || (replay == REPLAY_SCALAR && !is_strict))
		leave_pending(walk, replay == REPLAY_SCALAR ? REPLAY_VECTOR : REPLAY_SCALAR, 0);
	find_needs(walk, index, found);
	if (found->needed.of[GUARD_VM_VSRC] >= implied)
		found->needed.of[GUARD_VM_VSRC] = NO_WAIT;
	uint32_t passed = replay == REPLAY_VECTOR ? found->needed.of[GUARD_XCNT] : NO_WAIT;

	if (replay == REPLAY_VECTOR)
		found->needed.of[GUARD_XCNT] = NO_WAIT;
	if (walk->in.must_be_alone && walk->in.must_be_alone[index])
		need(walk, GUARD_XCNT, 0, LAST, LAST + 1, found);
	note_edits(walk, is_edited(walk, index));
	for (enum amdgpu_guard_counter guard = 0; guard < GUARD_COUNT; guard++) {
		if (found->needed.of[guard] < found->given.of[guard] && !is_old_fault(walk, index, guard))
			found->lacking.of[guard] = found->needed.of[guard];
		wait_for(walk, guard,
		         walk->in.cures && found->lacking.of[guard] != NO_WAIT ? found->lacking.of[guard]
		                                                               : found->given.of[guard]);
	}
	found->is_alone = age_of(walk, REPLAY_VECTOR, LAST) == NO_WAIT;
	wait_for(walk, GUARD_XCNT, is_strict ? NO_WAIT : passed);
	walk->given = NO_GUARDS;
	note_edits(walk, false);
}

static void join(struct walk *walk, enum queue queue, const struct amdgpu_step *step, uint32_t roles, uint32_t files)
{
	uint32_t number = ++walk->issued[queue], *row = &walk->numbers[queue * walk->width];

	walk->facts.queues |= (uint16_t)(1U << queue);
	row[LAST] = number;
	EACH_USE (use, step)
		for (uint32_t unit = use->first; use->roles & roles && use->file & files && unit < use->end; unit++) {
			row[unit] = number;
			if (queue < READ_LDS && use->roles & USE_WRITE)
				row[QUEUES * walk->width + unit] = number;
		}
}

static uint8_t memory_counters(const struct walk *walk, uint32_t index)
{
	uint32_t counters = walk->in.code->steps[index].kinds & IS(ASYNC) ? 1U << COUNTER_ASYNC : 0;

	for (uint32_t counter = 0; counter < COUNTER_COUNT; counter++)
		if (counter != COUNTER_SCALAR && walk->counted[index].queues & walk->counters.queues[counter])
			counters |= 1U << counter;
	return (uint8_t)counters;
}

/* What came before an ordered WMMA finishes before it, and so before all that follows. */
static void move_before_wmma(struct walk *walk)
{
	for (uint32_t row = 0; row < ROWS; row++) {
		enum queue queue = queue_of_row(row);
		uint32_t *to = &walk->numbers[(row - queue + VALU_MATRIX) * walk->width];

		for (uint32_t unit = 0; queue < VALU_MATRIX && walk->done[queue] < walk->issued[queue] && unit < walk->width;
		     unit++)
			if (age_of(walk, row, unit) != NO_WAIT)
				to[unit] = GREATER(to[unit], GREATER(walk->issued[VALU_MATRIX] - age_of(walk, row, unit),
				                                     walk->done[VALU_MATRIX] + 1));
	}
	for (enum queue queue = VALU_CORE; queue < VALU_MATRIX; queue++)
		walk->done[queue] = walk->issued[queue];
}

static enum queue valu_queue(const struct walk *walk, const struct amdgpu_step *step)
{
	bool is_wide = step->kinds & IS(WMMA) && step->uses[0].end - step->uses[0].first >= ORDERED_RESULT;

	if (step->kinds & IS(XDL) && (is_wide || !walk->in.has_ordered_wmmas))
		return VALU_MATRIX;
	if (step->kinds & IS(TRANS))
		return VALU_TRANS;
	return step->kinds & (IS(XDL) | IS(WMMA) | IS(DOUBLE)) && walk->in.rigour != RIGOUR_LINT ? VALU_OTHER : VALU_CORE;
}

/* The instruction that loads the scales of a WMMA counts too (LLVM 196353). */
static void issue_valu(struct walk *walk, const struct amdgpu_step *step, bool has_scales)
{
	enum queue queue = valu_queue(walk, step);

	if (walk->in.has_ordered_wmmas && walk->in.rigour != RIGOUR_REPAIR) {
		if (queue == VALU_MATRIX)
			move_before_wmma(walk);
		else
			walk->issued[VALU_MATRIX]++;
	}
	walk->issued[queue] += has_scales;
	/* Among VALUs, a write comes after all earlier uses. */
	EACH_USE (use, step)
		for (uint32_t row = 0; row < ROWS && use->roles & USE_WRITE && use->file == IN_VGPRS; row++)
			if (queue_of_row(row) < READ_LDS && walk->in.rigour != RIGOUR_REPAIR)
				memset(&walk->numbers[row * walk->width + use->first], 0,
				       sizeof(uint32_t[1]) * (use->end - use->first));
	join(walk, queue, step, UINT32_MAX, IN_VGPRS);
}

static void issue(struct walk *walk, uint32_t index)
{
	const struct amdgpu_step *step = &walk->in.code->steps[index];
	const struct amdgpu_opcode *opcode = &amdgpu_instruction_at(walk->in.code, index)->opcode;
	enum queue replay = replay_queue(step->kinds);
	uint8_t counters = memory_counters(walk, index);

	if (amdgpu_instruction_at(walk->in.code, index)->is_preamble && !(step->kinds & IS(SMEM)))
		return;
	walk->facts.memory |= counters;
	if (walk->facts.queues & queues_of(GUARD_VA_VDST) && amdgpu_step_has(step, USE_WRITE, IN_EXEC))
		walk->facts.queues |= 1 << SKIPPING;
	if (step->kinds & IS(VALU)) {
		issue_valu(walk, step, opcode->flags & HAS_SCALES);
	} else if (step->kinds & (IS(LDS) | IS(VMEM))) {
		bool is_flat = opcode->family == FAMILY_FLAT || opcode->family == FAMILY_SCRATCH;
		enum queue queue = step->kinds & IS(LDS) ? READ_LDS : is_flat ? READ_FLAT : READ_BUFFER;

		join(walk, queue, step, USE_READ, IN_VGPRS);
		walk->facts.unread[queue] |= counters;
	}
	if (replay == QUEUES)
		return;
	leave_pending(walk, replay == REPLAY_SCALAR ? REPLAY_VECTOR : REPLAY_SCALAR, 0);
	join(walk, replay, step, USE_READ | USE_HIDDEN, IN_SCALARS | IN_VGPRS);
	if (names_null(amdgpu_instruction_at(walk->in.code, index), false))
		walk->numbers[replay * walk->width + NULL_REGISTER] = walk->issued[replay];
	if (!(counters >> COUNTER_LOAD & 1))
		walk->numbers[replay * walk->width + LAST_STORE] = walk->issued[replay];
}

/* LLVM 198823. Whether a branch that is not taken does is in doubt (219206). */
static bool drains_translations(const struct walk *walk, uint32_t index)
{
	const struct insn *insn = &walk->in.code->function->fn.insns.items[index];

	if (insn->flags & INSN_GUARDED || amdgpu_kinds(insn) & (IS(SETREG) | IS(GETREG)))
		return walk->in.rigour == RIGOUR_LINT;
	return walk->in.rigour != RIGOUR_REPAIR &&
	       (insn->control == CONTROL_JUMP || walk->counted[index].queues & QUEUE_BIT(MESSAGE) ||
	        amdgpu_op(insn) == OP_S_BARRIER_WAIT || amdgpu_op(insn) == OP_S_BARRIER_SIGNAL);
}

/* LLVM adds v_nops after it has counted, so nothing but lint counts on one. */
static void take_vector_nop(struct walk *walk)
{
	wait_for(walk, GUARD_VA_VDST, walk->given.of[GUARD_VA_VDST]);
	walk->given.of[GUARD_VA_VDST] = NO_WAIT;
	walk->facts.queues |= 1 << VALU_CORE;
	walk->issued[VALU_CORE] += walk->in.rigour == RIGOUR_LINT;
	walk->issued[VALU_MATRIX] += walk->in.rigour == RIGOUR_LINT && walk->in.has_ordered_wmmas;
}

static void take(struct walk *walk, uint32_t index)
{
	const struct insn *insn = &walk->in.code->function->fn.insns.items[index];
	const struct amdgpu_step *step = &walk->in.code->steps[index];

	note_edits(walk, walk->in.matching && walk->in.matching->closer[index]);
	if (step->kinds & (IS_PADDING | IS(CLAUSE))) {
		take_padding(walk, index);
		return;
	}
	if (amdgpu_is_vector_nop(insn)) {
		take_vector_nop(walk);
		return;
	}
	check(walk, index);
	issue(walk, index);
	note_edits(walk, is_edited(walk, index));
	if (step->kinds & IS(EXPERT_SWITCH))
		walk->facts.is_expert = amdgpu_instruction(insn)->arguments[1].value.number & SCHED_MODE_EXPERT;
	if (drains_translations(walk, index))
		wait_for(walk, GUARD_XCNT, 0);
	if (amdgpu_role(insn) == AMDGPU_CALL_FUNCTION) {
		for (enum amdgpu_guard_counter guard = 0; guard < GUARD_COUNT; guard++)
			wait_for(walk, guard, 0);
		walk->facts.memory = (walk->facts.memory & 1 << COUNTER_ASYNC) | 1 << COUNTER_STORE;
	}
}

static void enter(struct walk *walk, const struct entry *entry)
{
	walk->facts = entry->facts;
	for (enum queue queue = 0; queue < QUEUES; queue++) {
		walk->done[queue] = walk->issued[queue];
		walk->issued[queue] += OLDEST_AGE + 1;
	}
	for (uint32_t row = 0; row < ROWS; row++) {
		enum queue queue = queue_of_row(row);

		for (uint32_t at = row * walk->width; walk->facts.queues >> queue & 1 && at < (row + 1) * walk->width; at++)
			if (entry->ages[at] != NO_WAIT)
				walk->numbers[at] = walk->issued[queue] - entry->ages[at];
	}
}

/* Returns whether the entry has grown. */
static bool leave_for(const struct walk *walk, struct entry *entry)
{
	bool grows = !entry->ages;

	if (grows)
		entry->ages = memset(arena_reserve(walk->arena, ROWS, walk->width), NO_WAIT, (size_t)ROWS * walk->width);
	for (uint8_t *had = (uint8_t *)&entry->facts, k = 0; k < sizeof entry->facts; k++) {
		grows |= (((const uint8_t *)&walk->facts)[k] & ~had[k]) != 0;
		had[k] |= ((const uint8_t *)&walk->facts)[k];
	}
	for (uint32_t row = 0; row < ROWS; row++)
		for (uint32_t unit = 0; walk->facts.queues >> queue_of_row(row) & 1 && unit < walk->width; unit++) {
			uint32_t age = age_of(walk, row, unit);
			uint8_t *had = &entry->ages[row * walk->width + unit];

			grows |= age < *had;
			*had = (uint8_t)LESSER(age, (uint32_t)*had);
		}
	return grows;
}

static bool spread(void *context, uint32_t block)
{
	struct walk *walk = context;
	const struct block *within = &walk->in.code->cfg.blocks.items[block];
	bool grows = false;

	if (!walk->entries[block].ages)
		return false;
	arena_spend(walk->arena, walk->width + within->end - within->first);
	enter(walk, &walk->entries[block]);
	for (uint32_t index = within->first; index < within->end; index++)
		take(walk, index);
	take_memory_waits(walk);
	for (enum amdgpu_guard_counter guard = 0; guard < GUARD_COUNT; guard++)
		wait_for(walk, guard, walk->given.of[guard]);
	walk->given = NO_GUARDS;
	note_edits(walk, walk->in.matching && walk->in.matching->closer_to_end[block]);
	/* The way on without a jump is the last. */
	for (uint32_t k = within->succs.count; k-- > 0;) {
		if (k + 1 < within->succs.count && walk->in.rigour == RIGOUR_PROOF)
			wait_for(walk, GUARD_XCNT, 0);
		grows |= leave_for(walk, &walk->entries[within->succs.items[k]]);
	}
	return grows;
}

/* A caller leaves the expert mode without a wait, and the newest LLVM has the callee wait. */
static void start(struct walk *walk)
{
	const struct amdgpu_use all = {UNIT_V0, (uint16_t)walk->width, USE_READ | USE_WRITE, IN_VGPRS};

	for (enum queue queue = 0; queue < QUEUES; queue++)
		walk->done[queue] = walk->issued[queue] = OLDEST_AGE + 1;
	if (walk->in.code->function->routine->kind == ROUTINE_CALLABLE) {
		walk->facts.memory = 1 << COUNTER_STORE;
		for (enum queue queue = 0; queue < REPLAY_SCALAR && walk->in.rigour != RIGOUR_LINT; queue++)
			join(walk, queue, &(struct amdgpu_step){.uses = &all, .use_count = 1}, USE_READ, IN_VGPRS);
	}
	leave_for(walk, walk->entries);
}

bool amdgpu_has_guards(const struct amdgpu_code *code)
{
	return amdgpu_has(code->machine->processor, FEATURE_TRANSLATION_COUNTER);
}

struct amdgpu_guard *amdgpu_find_guards(struct amdgpu_scoreboard scoreboard)
{
	const struct amdgpu_code *code = scoreboard.code;
	struct arena *arena = code->machine->arena;
	struct walk walk = {
		.in = scoreboard,
		.arena = arena,
		.counters = amdgpu_counters(code->machine->processor),
		.counted = amdgpu_count(code->function, NO_WAIT, arena),
		.found = arena_reserve(arena, code->count, sizeof *walk.found),
		.entries = NEW(arena, struct entry, code->cfg.blocks.count),
		.width = UNIT_V0,
		.given = NO_GUARDS,
	};

	for (uint32_t index = 0; index < code->count; index++) {
		walk.found[index] = (struct amdgpu_guard){NO_GUARDS, NO_GUARDS, NO_GUARDS};
		EACH_USE (use, &code->steps[index])
			walk.width = GREATER(walk.width, (uint32_t)use->end);
	}
	walk.numbers = NEW(arena, uint32_t, (size_t)ROWS *walk.width);
	memset(walk.memory_waits, NO_WAIT, sizeof walk.memory_waits);
	start(&walk);
	dataflow_solve(&code->cfg, DATAFLOW_FORWARD, spread, &walk, arena);
	return walk.found;
}

bool amdgpu_relies_on_wmma_order(const struct amdgpu_code *code)
{
	if (!(code->kinds & IS(WMMA) && code->kinds & IS(EXPERT_SWITCH)))
		return false;
	const struct amdgpu_guard *apart = amdgpu_find_guards((struct amdgpu_scoreboard){code, RIGOUR_PROOF});
	const struct amdgpu_guard *ordered =
		amdgpu_find_guards((struct amdgpu_scoreboard){code, RIGOUR_PROOF, .has_ordered_wmmas = true});

	for (uint32_t index = 0; index < code->count; index++)
		if (apart[index].lacking.of[GUARD_VA_VDST] != NO_WAIT && ordered[index].lacking.of[GUARD_VA_VDST] == NO_WAIT &&
		    ordered[index].needed.of[GUARD_VA_VDST] != NO_WAIT)
			return true;
	return false;
}

/* A store that is atomic within the work-group has no mark but that wait, which LLVM leaves out if it is idle. */
bool *amdgpu_find_lone_accesses(const struct amdgpu_code *code)
{
	bool *is_lone = NEW(code->machine->arena, bool, code->count);
	const struct amdgpu_guard *found = amdgpu_find_guards((struct amdgpu_scoreboard){code, RIGOUR_LINT});

	for (uint32_t index = 0; index < code->count; index++) {
		const struct amdgpu_instruction *instruction = amdgpu_instruction_at(code, index);
		uint64_t kinds = code->steps[index].kinds;
		bool may_be_atomic = kinds & IS(LOAD) || !found[index].given.of[GUARD_XCNT] ||
		                     (instruction->opcode.family == FAMILY_FLAT && instruction->opcode.beats <= 2);

		is_lone[index] = replay_queue(kinds) == REPLAY_VECTOR && found[index].is_alone &&
		                 (instruction->modifiers & MODIFIER_COHERENT || (kinds & IS(STORE) && may_be_atomic));
	}
	return is_lone;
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
