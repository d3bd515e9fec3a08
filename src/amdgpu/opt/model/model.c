/* Cuts a function into regions, and turns each into the sequence that the hardware would issue. */
#include "amdgpu/legalize/steps.h"
#include "amdgpu/lift/addressing.h"
#include "amdgpu/opt/model/simulate.h"
#include "amdgpu/resources/occupancy.h"
#include "amdgpu/resources/summaries.h"
#include "ir/dominators.h"

enum {
	VGPR_BANKS = 4,
	BANK_CONFLICT_CLOCKS = 2,
	VALU_REACH = 16,         /* instructions, after which only f64 can still be running */
	FIRST_NARROW_FORMAT = 2, /* of an f8f6f4 MFMA: the formats below have eight bits */
};

struct tracer {
	const struct amdgpu_function *function;
	struct arena *scratch;
	struct cfg cfg;
	struct loops loops;
	struct amdgpu_counters counters;
	const struct amdgpu_counted *counted;
	struct trace trace;
	struct indices origins; /* by element of the trace: its instruction, or NONE */
	uint32_t clock;         /* counts the instructions whose producers have been looked for */
	uint32_t written_at[UNIT_COUNT];
};

static bool has_narrow_inputs(const struct insn *mfma)
{
	const struct amdgpu_argument *a = amdgpu_find_argument(mfma, "cbsz"), *b = amdgpu_find_argument(mfma, "blgp");

	return a && b && a->value.number >= FIRST_NARROW_FORMAT && b->value.number >= FIRST_NARROW_FORMAT;
}

static uint32_t wait_states_of(const struct amdgpu_instruction *nop)
{
	return nop->argument_count ? (uint32_t)(nop->arguments[0].value.number & 15) + 1 : 1;
}

struct amdgpu_timing amdgpu_timing_of(const struct amdgpu_function *function, const struct insn *insn)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	struct amdgpu_timing timing =
		amdgpu_opcode_timing(function->module->processor, function->wave_size, &instruction->opcode);

	if (instruction->opcode.flags & HAS_FORMATS && has_narrow_inputs(insn)) {
		timing.busy /= 2;
		timing.latency -= timing.busy;
	}
	if (instruction->opcode.kinds & IS(NOP))
		timing.issue *= (uint16_t)wait_states_of(instruction);
	return timing;
}

static bool has_bank_conflict(const struct insn *insn)
{
	const struct amdgpu_opcode *opcode = &amdgpu_instruction(insn)->opcode;
	uint32_t banks = 0;

	if (!(opcode->kinds & IS(WMMA)))
		return false;
	/* The last source of a sparse one is its index, and its addend is its result. */
	uint32_t first = opcode->flags & HAS_ADDEND ? 1 : 0;

	for (uint32_t position = first; position < first + 3; position++) {
		uint32_t unit = amdgpu_operand_unit(insn, position);
		uint32_t bank = amdgpu_is_vector(unit) ? 1U << unit % VGPR_BANKS : 0;

		if (banks & bank)
			return true;
		banks |= bank;
	}
	return false;
}

static uint32_t count_copies(const struct insn *insn)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	uint32_t copies =
		amdgpu_semantics_of(insn).kind == SEMANTICS_COPY && amdgpu_is_vector(amdgpu_operand_unit(insn, 1));

	if (instruction->second && instruction->second->semantics.kind == SEMANTICS_COPY)
		copies += amdgpu_is_vector(amdgpu_operand_unit(insn, instruction->argument_count - 1));
	return copies;
}

static void add_to_tally(const struct amdgpu_function *function, const struct insn *insn, const struct issued *issued,
                         struct amdgpu_tally *tally)
{
	enum amdgpu_role role = amdgpu_role(insn);

	if (issued->kind == ISSUED_NOP)
		tally->wait_states += wait_states_of(amdgpu_instruction(insn));
	else if (issued->timing.port == PORT_NONE)
		tally->waits++;
	else
		tally->slots++;
	tally->matrices += role == AMDGPU_MATRIX;
	tally->bank_conflicts += has_bank_conflict(insn);
	tally->lane_moves += role == AMDGPU_READ_LANE || role == AMDGPU_WRITE_LANE;
	tally->copies += issued->timing.port == PORT_VECTOR ? count_copies(insn) : 0;
	if (issued->timing.port == PORT_MEMORY) {
		enum amdgpu_addressing_kind kind = amdgpu_addressing_of(function, insn).kind;

		tally->stack_accesses += amdgpu_instruction(insn)->opcode.family == FAMILY_SCRATCH ||
		                         (kind == ADDRESSING_BUFFER && function->uses_stack_buffer);
	}
}

static void add_issued(struct tracer *tracer, struct issued issued, uint32_t origin)
{
	PUSH(tracer->scratch, &tracer->trace, issued);
	PUSH(tracer->scratch, &tracer->origins, origin);
}

static void add_instruction(struct tracer *tracer, uint32_t index, struct amdgpu_tally *tally)
{
	const struct insn *insn = &tracer->function->fn.insns.items[index];
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	const struct amdgpu_counted *counted = &tracer->counted[index];
	struct issued issued = {.timing = amdgpu_timing_of(tracer->function, insn), .counts = counted->counts};

	if (!issued.timing.issue)
		return;
	if (counted->flags & COUNTED_WAITS)
		issued.kind = ISSUED_WAIT;
	else if (instruction->opcode.id == OP_S_BARRIER || instruction->opcode.id == OP_S_BARRIER_WAIT)
		issued.kind = ISSUED_BARRIER;
	else if (instruction->opcode.kinds & IS(NOP))
		issued.kind = ISSUED_NOP;
	for (uint32_t counter = 0; counted->queues && counter < COUNTER_COUNT; counter++)
		issued.counters |= (uint8_t)(counted->queues & tracer->counters.queues[counter] ? 1U << counter : 0);
	add_to_tally(tracer->function, insn, &issued, tally);
	add_issued(tracer, issued, index);
	if (amdgpu_role(insn) == AMDGPU_CALL_FUNCTION || insn->control == CONTROL_EXIT)
		add_issued(tracer, (struct issued){.kind = ISSUED_GAP}, NONE);
}

/* Keeps the producers whose results come latest if nothing else stalls. */
static void note_producer(const struct trace *trace, uint32_t at, uint32_t distance, int32_t slacks[MOST_PRODUCERS])
{
	struct issued *reader = &trace->items[at];
	const struct issued *producer = &trace->items[(at + trace->count - distance) % trace->count];
	int32_t slack = producer->timing.latency - (int32_t)distance;

	if (producer->timing.port > PORT_SCALAR || slack <= slacks[1] || distance == reader->producers[0])
		return;
	reader->producers[1] = slack > slacks[0] ? reader->producers[0] : (uint8_t)distance;
	reader->producers[0] = slack > slacks[0] ? (uint8_t)distance : reader->producers[0];
	slacks[1] = slack > slacks[0] ? slacks[0] : slack;
	slacks[0] = slack > slacks[0] ? slack : slacks[0];
}

/* In the expert mode a wait for va_vdst stalls for all VALUs but the last few, whether or not their results matter. */
static void note_awaited_valus(const struct trace *trace, uint32_t at, uint32_t pending, int32_t slacks[MOST_PRODUCERS])
{
	uint32_t reach = smaller(trace->is_loop ? trace->count - 1 : at, VALU_REACH);

	for (uint32_t distance = 1; distance <= reach; distance++) {
		uint32_t port = trace->items[(at + trace->count - distance) % trace->count].timing.port;

		if (port < PORT_VECTOR || port > PORT_MATRIX)
			continue;
		if (pending)
			pending--;
		else
			note_producer(trace, at, distance, slacks);
	}
}

/* RDNA stalls a reader until an ALU's result is there. Before it, the text has wait states wherever that can happen. */
static void find_producers(struct tracer *tracer)
{
	const struct trace *trace = &tracer->trace;
	uint32_t lead = trace->is_loop ? smaller(trace->count, FURTHEST_PRODUCER) : 0;

	tracer->clock += FURTHEST_PRODUCER + 1;
	for (uint32_t step = 0; step < lead + trace->count; step++, tracer->clock++) {
		uint32_t at = step < lead ? trace->count - lead + step : step - lead;
		int32_t slacks[MOST_PRODUCERS] = {0};

		if (tracer->origins.items[at] == NONE) {
			tracer->clock += FURTHEST_PRODUCER;
			continue;
		}
		const struct insn *insn = &tracer->function->fn.insns.items[tracer->origins.items[at]];

		if (step >= lead && amdgpu_kinds(insn) & IS(ALU_WAIT) &&
		    amdgpu_has(tracer->function->module->processor, FEATURE_EXPERT_MODE))
			note_awaited_valus(trace, at, amdgpu_pending_valus(amdgpu_instruction(insn)), slacks);
		EACH_REF (ref, insn)
			if (step >= lead && ref->access & ACCESS_READ &&
			    tracer->clock - tracer->written_at[ref->unit] <= FURTHEST_PRODUCER)
				note_producer(trace, at, tracer->clock - tracer->written_at[ref->unit], slacks);
		EACH_REF (ref, insn)
			if (ref_writes(ref))
				tracer->written_at[ref->unit] = tracer->clock;
	}
}

/* The blocks are in the order of the text, and a loop starts at its header. An inner loop is there by its header. */
static void estimate_region(struct tracer *tracer, const struct indices *blocks, struct amdgpu_region_cost *cost)
{
	uint32_t start = 0;

	tracer->trace.count = tracer->origins.count = 0;
	tracer->trace.is_loop = cost->header != NONE;
	while (tracer->trace.is_loop && blocks->items[start] != cost->header)
		start++;
	for (uint32_t k = 0; k < blocks->count; k++) {
		uint32_t b = blocks->items[(start + k) % blocks->count];

		if (tracer->loops.innermost[b] != cost->header) {
			add_issued(tracer, (struct issued){.kind = ISSUED_GAP}, NONE);
			cost->is_innermost = false;
			continue;
		}
		for (uint32_t index = tracer->cfg.blocks.items[b].first; index < tracer->cfg.blocks.items[b].end; index++)
			add_instruction(tracer, index, &cost->tally);
	}
	if (amdgpu_is_rdna(tracer->function->module->processor))
		find_producers(tracer);
	amdgpu_simulate(&tracer->trace, cost, tracer->scratch);
	cost->clocks += BANK_CONFLICT_CLOCKS * cost->tally.bank_conflicts;
	cost->total = (struct amdgpu_total){
		.clocks = cost->clocks,
		.bank_clocks = BANK_CONFLICT_CLOCKS * cost->tally.bank_conflicts,
		.length = cost->tally.slots + cost->tally.waits + cost->tally.wait_states,
		.stack_accesses = cost->tally.stack_accesses,
		.moves = cost->tally.copies + cost->tally.lane_moves,
	};
}

static uint32_t waves_in_group(const struct amdgpu_function *function)
{
	struct amdgpu_module *module = function->module;
	const struct amdgpu_declared *declared =
		&amdgpu_summary(module, amdgpu_routine_index(module, function->routine))->declared;
	uint32_t size = declared->launch.block_size ? declared->launch.block_size : declared->most_group_size;

	return amdgpu_group_waves(module->processor, declared, size);
}

/* Inner loops come later in reverse postorder. */
static void add_totals(const struct tracer *tracer, const uint32_t *region_of, struct amdgpu_region_cost *regions)
{
	for (uint32_t rank = tracer->cfg.order.count; rank-- > 0;) {
		uint32_t region = region_of[tracer->cfg.order.items[rank]];

		if (!region)
			continue;
		struct amdgpu_total *inner = &regions[region].total, *outer = &regions[regions[region].outer].total;

		outer->clocks += AMDGPU_ITERATIONS * inner->clocks;
		outer->bank_clocks += AMDGPU_ITERATIONS * inner->bank_clocks;
		outer->length += AMDGPU_ITERATIONS * inner->length;
		outer->stack_accesses += AMDGPU_ITERATIONS * inner->stack_accesses;
		outer->moves += AMDGPU_ITERATIONS * inner->moves;
	}
}

struct amdgpu_estimate amdgpu_estimate(const struct amdgpu_function *function, uint32_t waves, struct arena *scratch)
{
	struct amdgpu_estimate estimate = {.waves = waves};
	struct tracer tracer = {
		.function = function,
		.scratch = scratch,
		.cfg = cfg_build(&function->fn, scratch),
		.counters = amdgpu_counters(function->module->processor),
		.counted = amdgpu_count(function, 0, scratch),
		.trace = {.waves = larger(waves, 1), .in_group = waves_in_group(function)},
	};
	struct dominators tree = dominators_build(&tracer.cfg, scratch);
	const struct loops loops = tracer.loops = loops_find(&tracer.cfg, &tree, scratch);
	uint32_t count = tracer.cfg.blocks.count, *region_of = NEW(scratch, uint32_t, count); /* by header */

	PUSH(function->fn.arena, &estimate.regions, (struct amdgpu_region_cost){.header = NONE, .outer = NONE});
	for (uint32_t b = 0; b < count; b++)
		if (loops.innermost[b] == b) {
			region_of[b] = estimate.regions.count;
			PUSH(function->fn.arena, &estimate.regions,
			     (struct amdgpu_region_cost){.header = b, .depth = loops.depth[b], .is_innermost = true});
		}
	struct indices *blocks = NEW(scratch, struct indices, estimate.regions.count);

	for (uint32_t b = 0; b < count; b++) {
		if (tracer.cfg.blocks.items[b].rank != NONE)
			PUSH(scratch, &blocks[loops.innermost[b] == NONE ? 0 : region_of[loops.innermost[b]]], b);
		if (!region_of[b])
			continue;
		uint32_t outer = loops.outer[b] == NONE ? 0 : region_of[loops.outer[b]];

		estimate.regions.items[region_of[b]].outer = outer;
		PUSH(scratch, &blocks[outer], b);
	}
	for (uint32_t k = 0; k < estimate.regions.count; k++)
		estimate_region(&tracer, &blocks[k], &estimate.regions.items[k]);
	add_totals(&tracer, region_of, estimate.regions.items);
	return estimate;
}
