/* The facts are those of LLVM 22's SIInsertWaitcnts.cpp. Where it knows more than the text shows, they are stricter. */
#include "amdgpu/legalize/memory_model.h"

enum {
	ALL_QUEUES = (1U << QUEUE_COUNT) - 1,
	STORE_QUEUES = QUEUE_BIT(STORE) | QUEUE_BIT(SCRATCH_STORE),
	FLAT_QUEUES = QUEUE_BIT(FLAT_MEMORY) | QUEUE_BIT(FLAT_LDS),
	GRAPHICS_QUEUES = QUEUE_BIT(SAMPLE) | QUEUE_BIT(BVH) | QUEUE_BIT(EXPORT),
	HELD_REFS = 32, /* results come first, and no load has more */
};

/* A counter of COUNTER_COUNT means that the processor has no such queue. */
static const struct {
	uint8_t gfx9, gfx10, gfx12;
} counter_of_queue[QUEUE_COUNT] = {
	[QUEUE_LOAD] = {COUNTER_LOAD, COUNTER_LOAD, COUNTER_LOAD},
	[QUEUE_SAMPLE] = {COUNTER_COUNT, COUNTER_COUNT, COUNTER_SAMPLE},
	[QUEUE_BVH] = {COUNTER_COUNT, COUNTER_COUNT, COUNTER_BVH},
	[QUEUE_STORE] = {COUNTER_COUNT, COUNTER_STORE, COUNTER_STORE},
	[QUEUE_SCRATCH_STORE] = {COUNTER_COUNT, COUNTER_STORE, COUNTER_STORE},
	[QUEUE_LDS] = {COUNTER_LDS, COUNTER_LDS, COUNTER_LDS},
	[QUEUE_GDS] = {COUNTER_LDS, COUNTER_LDS, COUNTER_LDS},
	[QUEUE_SCALAR] = {COUNTER_LDS, COUNTER_LDS, COUNTER_SCALAR},
	[QUEUE_MESSAGE] = {COUNTER_LDS, COUNTER_LDS, COUNTER_SCALAR},
	[QUEUE_EXPORT] = {COUNTER_EXPORT, COUNTER_EXPORT, COUNTER_EXPORT},
	[QUEUE_FLAT_MEMORY] = {COUNTER_LOAD, COUNTER_COUNT, COUNTER_COUNT},
	[QUEUE_FLAT_LDS] = {COUNTER_LDS, COUNTER_COUNT, COUNTER_COUNT},
	[QUEUE_CACHE] = {COUNTER_LOAD, COUNTER_LOAD, COUNTER_LOAD},
};

static const struct {
	const char *name, *gfx12_name;
	uint8_t gfx9_limit, limit;
} counter_rows[COUNTER_COUNT] = {
	[COUNTER_LOAD] = {"vmcnt", "loadcnt", 63, 63},        [COUNTER_EXPORT] = {"expcnt", "expcnt", 7, 7},
	[COUNTER_LDS] = {"lgkmcnt", "dscnt", 15, 63},         [COUNTER_STORE] = {"vscnt", "storecnt", 0, 63},
	[COUNTER_SAMPLE] = {"samplecnt", "samplecnt", 0, 63}, [COUNTER_BVH] = {"bvhcnt", "bvhcnt", 0, 7},
	[COUNTER_SCALAR] = {"kmcnt", "kmcnt", 0, 31},
};

struct amdgpu_counters amdgpu_counters(const struct amdgpu_processor *processor)
{
	struct amdgpu_counters counters = {processor};
	bool is_joint = !amdgpu_has(processor, FEATURE_STORE_COUNTER),
		 is_split = amdgpu_has(processor, FEATURE_SPLIT_COUNTERS);

	for (uint32_t queue = 0; queue < QUEUE_COUNT; queue++) {
		uint8_t counter = is_joint    ? counter_of_queue[queue].gfx9
		                  : !is_split ? counter_of_queue[queue].gfx10
		                              : counter_of_queue[queue].gfx12;

		if (counter == COUNTER_COUNT ||
		    (amdgpu_has(processor, FEATURE_TRANSLATION_COUNTER) && GRAPHICS_QUEUES >> queue & 1))
			continue;
		counters.of_queue[queue] = counter;
		counters.queues[counter] |= (uint16_t)(1U << queue);
		counters.limits[counter] = is_joint ? counter_rows[counter].gfx9_limit : counter_rows[counter].limit;
	}
	for (uint32_t counter = 0; counter < COUNTER_COUNT; counter++)
		counters.names[counter] = !is_split ? counter_rows[counter].name : counter_rows[counter].gfx12_name;
	return counters;
}

static void count_fence(const struct amdgpu_processor *processor, const struct amdgpu_instruction *instruction,
                        struct amdgpu_counted *counted)
{
	/* Scratch goes with the VGPRs, so another wave may own it before a late store arrives. */
	if (instruction->opcode.traits & READS_M0 && counted->queues == QUEUE_BIT(MESSAGE) &&
	    amdgpu_has(processor, FEATURE_RELEASES_VGPRS) && instruction->argument_count == 1 &&
	    (string_contains(instruction->text, STRING("DEALLOC_VGPRS")) ||
	     (instruction->arguments[0].value.is_known && instruction->arguments[0].value.number == 3))) {
		counted->drains = QUEUE_BIT(SCRATCH_STORE);
		counted->flags = COUNTED_OBSERVES;
	}
	if (instruction->opcode.id == OP_S_BARRIER && !amdgpu_has(processor, FEATURE_BARRIER_BACKS_OFF))
		counted->drains = BOUNDARY_QUEUES;
}

static void count_memory(const struct amdgpu_processor *processor, const struct amdgpu_instruction *instruction,
                         struct amdgpu_counted *counted)
{
	const struct amdgpu_opcode *opcode = &instruction->opcode;
	bool is_joint = !amdgpu_has(processor, FEATURE_STORE_COUNTER),
		 is_split = amdgpu_has(processor, FEATURE_SPLIT_COUNTERS);

	/* A prefetch is on no counter. */
	if (!counted->queues)
		return;
	if (counted->queues == QUEUE_BIT(CACHE)) {
		if (opcode->family == FAMILY_FLAT)
			counted->queues = opcode->flags & INVALIDATES ? QUEUE_BIT(LOAD) : QUEUE_BIT(STORE);
		return;
	}
	if (opcode->kinds & IS(STORE) && opcode->kinds & IS(LOAD) && instruction->modifiers & MODIFIER_RETURNS)
		counted->queues = QUEUE_BIT(LOAD);
	if (counted->queues == QUEUE_BIT(STORE) && opcode->space == SPACE_SCRATCH)
		counted->queues = QUEUE_BIT(SCRATCH_STORE);
	if (is_joint || (!is_split && !(counted->queues & STORE_QUEUES)))
		counted->queues = QUEUE_BIT(LOAD);
	if (opcode->space == SPACE_FLAT)
		counted->queues = is_joint ? FLAT_QUEUES : counted->queues | QUEUE_BIT(LDS);
	else if (!is_split && opcode->flags & LANDS_IN_TURN)
		counted->flags |= COUNTED_WRITES_IN_TURN;
}

static void find_held_refs(const struct insn *insn, struct amdgpu_counted *counted)
{
	bool has_results = !(counted->queues & STORE_QUEUES);

	for (uint32_t k = 0; k < insn->ref_count && k < HELD_REFS; k++) {
		if (ref_writes(&insn->refs[k]))
			counted->results |= (uint32_t)has_results << k;
		else if (counted->queues & QUEUE_BIT(EXPORT) && amdgpu_is_vector(insn->refs[k].unit))
			counted->locked |= 1U << k;
	}
}

static void count_operation(const struct amdgpu_processor *processor, const struct insn *insn,
                            struct amdgpu_counted *counted)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	const struct amdgpu_opcode *opcode = &instruction->opcode;

	counted->queues = opcode->queues;
	counted->drains = opcode->drains;
	counted->flags = opcode->kinds & (IS_PADDING | IS(CLAUSE)) ? COUNTED_PADDING
	                 : opcode->flags & IS_FENCE                ? COUNTED_FENCE | COUNTED_OBSERVES
	                 : opcode->flags & OBSERVES                ? COUNTED_OBSERVES
	                                                           : 0;
	if (opcode->kinds & IS(VMEM))
		count_memory(processor, instruction, counted);
	else if (opcode->flags & IS_FENCE)
		count_fence(processor, instruction, counted);
	else if (opcode->family == FAMILY_LDS && instruction->modifiers & MODIFIER_GDS)
		counted->queues = QUEUE_BIT(GDS) | QUEUE_BIT(EXPORT);
	if (counted->queues) {
		counted->flags |= COUNTED_OBSERVES;
		find_held_refs(insn, counted);
	}
	/* An export reads exec only once it is granted. */
	EACH_REF (ref, insn)
		if ((ref->unit | 1) == UNIT_EXEC + 1 && ref_writes(ref))
			counted->drains |= QUEUE_BIT(EXPORT);
}

/* The scc of s_barrier_signal_isfirst has arrived once the wave is through that barrier. */
static bool is_awaited_at_barrier(const struct function *fn, const struct insn *signal)
{
	const struct amdgpu_argument *barrier = amdgpu_instruction(signal)->arguments;

	for (const struct insn *insn = signal + 1; insn < fn->insns.items + fn->insns.count; insn++) {
		const struct amdgpu_instruction *wait = amdgpu_instruction(insn);

		if (amdgpu_op(insn) == OP_S_BARRIER_WAIT)
			return barrier->kind == ARGUMENT_NUMBER && wait->argument_count == 1 &&
			       wait->arguments[0].kind == ARGUMENT_NUMBER &&
			       (uint16_t)wait->arguments[0].value.number == (uint16_t)barrier->value.number;
		if (insn->control != CONTROL_NEXT && insn->control != CONTROL_LABEL)
			return false;
		EACH_REF (ref, insn)
			if (ref->unit == UNIT_SCC)
				return false;
	}
	return false;
}

/* The callee waits for all but stores, and may leave stores of its own. */
static void count_call(const struct amdgpu_counters *counters, struct amdgpu_counted *counted)
{
	for (uint32_t counter = 0; counter < COUNTER_COUNT; counter++)
		if (counters->queues[counter] & BOUNDARY_QUEUES)
			counted->counts.of[counter] = 0;
	counted->queues = counters->queues[COUNTER_STORE];
	counted->flags = COUNTED_WAITS | COUNTED_OBSERVES | COUNTED_FOREIGN;
}

struct amdgpu_counted *amdgpu_count(const struct amdgpu_function *function, uint8_t unknown, struct arena *arena)
{
	const struct function *fn = &function->fn;
	struct amdgpu_counters counters = amdgpu_counters(function->module->processor);
	struct amdgpu_counted *all = arena_reserve(arena, fn->insns.count, sizeof *all);
	bool is_first = true;

	for (uint32_t index = 0; index < fn->insns.count; index++) {
		const struct insn *insn = &fn->insns.items[index];
		struct amdgpu_counted *counted = &all[index];

		*counted = (struct amdgpu_counted){.counts = NO_COUNTS};
		if (insn->control == CONTROL_EXIT && amdgpu_role(insn) != AMDGPU_END_PROGRAM) {
			/* The text does not tell a tail call from a return, which asks more. */
			counted->drains = BOUNDARY_QUEUES;
			counted->flags = COUNTED_OBSERVES;
		} else if (!amdgpu_instruction(insn)->opcode.shape) {
			counted->flags = COUNTED_PADDING;
			continue;
		} else if (amdgpu_role(insn) == AMDGPU_CALL_FUNCTION) {
			count_call(&counters, counted);
		} else {
			count_operation(function->module->processor, insn, counted);
			if (amdgpu_op(insn) == OP_S_BARRIER_SIGNAL_ISFIRST && is_awaited_at_barrier(fn, insn))
				counted->queues = 0;
		}
		if (counted->flags & COUNTED_PADDING)
			amdgpu_read_wait(function, &counters, insn, unknown, counted);
		if (is_first && amdgpu_kinds(insn) & IS(SETREG) && !amdgpu_queues_of_registers(insn))
			counted->flags |= COUNTED_OPENS;
		is_first = false;
		if (amdgpu_instruction(insn)->is_inline) {
			counted->flags |= COUNTED_OBSERVES;
			counted->settable = 0;
		}
	}
	for (uint32_t counter = 0; counter < COUNTER_COUNT && function->routine->kind == ROUTINE_CALLABLE; counter++)
		all[0].queues |= counters.queues[counter];
	all[0].flags |= COUNTED_FOREIGN;
	amdgpu_classify_accesses(function, &counters, all);
	return all;
}

uint32_t amdgpu_clash(const struct amdgpu_counted *producer, enum amdgpu_queue queue, const struct insn *insn,
                      const struct amdgpu_counted *counted, const struct ref *ref)
{
	if (counted->flags & COUNTED_FOREIGN && ref->operand == AMDGPU_IMPLICIT)
		return 0;
	if (queue == QUEUE_EXPORT && producer->locked)
		return ref->access & ACCESS_WRITE;
	/* A load into half a register merges it where it lands, and does not read it first. */
	if (producer->flags & counted->flags & COUNTED_WRITES_IN_TURN && ref_writes(ref) &&
	    (!(ref->access & ACCESS_READ) || amdgpu_instruction(insn)->opcode.flags & MERGES_HALF))
		return 0;
	return ref->access & ACCESS_READ ? ACCESS_READ : ACCESS_WRITE;
}

uint32_t amdgpu_queues_of_registers(const struct insn *insn)
{
	const uint32_t scalar = QUEUE_BIT(SCALAR) | QUEUE_BIT(MESSAGE);
	uint32_t queues = 0;

	EACH_REF (ref, insn)
		queues |= amdgpu_is_vector(ref->unit) ? ALL_QUEUES & ~scalar : ref->unit < UNIT_EXEC ? scalar : 0;
	return queues;
}
