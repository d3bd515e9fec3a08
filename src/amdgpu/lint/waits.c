/* Finds missing waits for counters, by a forward dataflow like that of LLVM's SIInsertWaitcnts. Each wait that is
 * missing is taken as added, so one mistake gives one finding.
 */
#include "amdgpu/isa/patterns.h"
#include "amdgpu/legalize/waits_pending.h"
#include "amdgpu/lift/edit.h"
#include "amdgpu/lift/halves.h"
#include "amdgpu/lint/lint.h"
#include "base/bits.h"
#include "ir/dataflow.h"

/* What one instruction lacks, and the first reason. */
struct lack {
	struct amdgpu_wait_counts counts;
	uint32_t source, unit; /* the unit is NONE if a whole queue must be empty */
	uint8_t queue;
	bool is_found, reads;
};

struct walk {
	struct amdgpu_linter *linter;
	struct pending_rules rules;
	struct amdgpu_counted *counted;
	struct lack *lacks;
	struct pending *entries, now;
};

static void require(struct walk *walk, struct lack *lack, struct lack reason, uint32_t count)
{
	uint32_t counter = walk->rules.counters.of_queue[reason.queue], limit = walk->rules.counters.limits[counter];

	count = count < limit ? count : limit - 1;
	if (count > lack->counts.of[counter] || (count == lack->counts.of[counter] && reason.reads <= lack->reads))
		return;
	reason.counts = lack->counts;
	reason.counts.of[counter] = (uint8_t)count;
	reason.is_found = true;
	*lack = reason;
}

/* A bit for each half of its register that an operand touches. A VALU depends on both (LLVM's D16Writes32BitVgpr). */
static uint32_t halves_of(const struct insn *insn, const struct ref *ref)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);

	if (instruction->opcode.family == FAMILY_VECTOR)
		return BOTH_HALVES;
	if (!ref_writes(ref))
		return amdgpu_halves_read(insn, ref);
	return !amdgpu_matches("*_d16*", instruction->mnemonic) || amdgpu_matches("*_xy*", instruction->mnemonic)
	           ? BOTH_HALVES
	       : string_contains(instruction->mnemonic, STRING("_hi")) ? HIGH_HALF
	                                                               : LOW_HALF;
}

static void check_ref(struct walk *walk, uint32_t index, const struct ref *ref, struct lack *lack)
{
	for (uint32_t k = 0; k < walk->now.holds.count; k++) {
		const struct hold *hold = &walk->now.holds.items[k];
		const struct ref *held = linter_insn(walk->linter, hold->source)->refs;
		uint32_t refs = hold->is_doubted && !walk->linter->is_compiled ? 0 : hold->refs;

		while (refs && held[__builtin_ctz(refs)].unit != ref->unit)
			refs &= refs - 1;
		if (refs && walk->rules.tells_halves_apart &&
		    !(halves_of(linter_insn(walk->linter, hold->source), &held[__builtin_ctz(refs)]) &
		      halves_of(linter_insn(walk->linter, index), ref)))
			continue;
		uint32_t clash = refs ? amdgpu_clash(&walk->counted[hold->source], hold->queue,
		                                     linter_insn(walk->linter, index), &walk->counted[index], ref)
		                      : 0;
		bool is_in_order = amdgpu_is_in_order(&walk->rules.counters, hold->queue, walk->now.queues);

		/* A wave stalls while a counter is full, so it cannot be counting an older operation. LLVM relies on that only
		 * for the widest counters.
		 */
		uint32_t most = walk->linter->is_compiled
		                    ? OLDEST_AGE
		                    : walk->rules.counters.limits[walk->rules.counters.of_queue[hold->queue]];

		if (clash &&
		    !(hold->age >= most && (is_in_order || (!walk->linter->is_compiled && ORDERED_QUEUES >> hold->queue & 1))))
			require(walk, lack,
			        (struct lack){{{0}}, hold->source, ref->unit, hold->queue, .reads = clash == ACCESS_READ},
			        is_in_order && !hold->is_doubted ? hold->age : 0);
	}
}

static bool has_holds(const struct pending *pending, enum amdgpu_queue queue)
{
	for (uint32_t k = 0; k < pending->holds.count; k++)
		if (pending->holds.items[k].queue == queue)
			return true;
	return false;
}

static void step(struct walk *walk, uint32_t index)
{
	const struct insn *insn = linter_insn(walk->linter, index);
	const struct amdgpu_counted *counted = &walk->counted[index];
	struct lack *lack = &walk->lacks[index];
	uint32_t undrained = counted->drains & walk->now.queues;

	*lack = (struct lack){NO_COUNTS};
	/* LLVM returns without a wait for global_inv, which counts as a load. */
	if (insn->control == CONTROL_EXIT && !has_holds(&walk->now, QUEUE_LOAD))
		undrained &= ~(uint32_t)QUEUE_BIT(LOAD);
	if (walk->now.inherited && walk->linter->is_compiled && !(counted->flags & COUNTED_PADDING))
		undrained |= walk->now.inherited & (amdgpu_queues_of_registers(insn) | counted->drains);
	for (; undrained; undrained &= undrained - 1)
		require(walk, lack, (struct lack){.unit = NONE, .queue = (uint8_t)__builtin_ctz(undrained)}, 0);
	EACH_REF (ref, insn)
		if (bits_has(walk->now.busy, ref->unit) &&
		    (walk->linter->is_compiled || insn->control != CONTROL_EXIT || ref->operand != AMDGPU_IMPLICIT))
			check_ref(walk, index, ref, lack);
	if (lack->is_found)
		pending_wait(&walk->rules, &walk->now, &lack->counts);
	if (counted->flags & COUNTED_WAITS)
		pending_wait(&walk->rules, &walk->now, &counted->counts);
	if (counted->queues)
		pending_issue(&walk->rules, &walk->now, &walk->linter->code.function->fn, index, counted, false);
}

static bool walk_block(void *context, uint32_t number)
{
	struct walk *walk = context;
	const struct block *block = &walk->linter->code.cfg.blocks.items[number];
	bool grows = false;

	arena_spend(walk->linter->arena, (uint64_t)(block->end - block->first) * (16 + walk->entries[number].holds.count));
	pending_copy(&walk->rules, &walk->now, &walk->entries[number]);
	for (uint32_t index = block->first; index < block->end; index++)
		step(walk, index);
	for (uint32_t k = 0; k < block->succs.count; k++)
		grows |= pending_merge(&walk->rules, &walk->entries[block->succs.items[k]], &walk->now);
	return grows;
}

/* Only a write-back stays on the queue of the cache. The store that it releases must wait for it (LLVM 178316). */
static void adapt_counted(struct walk *walk)
{
	const struct amdgpu_code *code = &walk->linter->code;
	bool releases = code->machine->processor->design & (GFX942 | GFX950);

	for (uint32_t index = 0; index < code->count; index++) {
		struct amdgpu_counted *counted = &walk->counted[index];
		const struct amdgpu_instruction *instruction = amdgpu_instruction_at(code, index);
		bool is_exit = linter_insn(walk->linter, index)->control == CONTROL_EXIT;

		if (counted->queues == QUEUE_BIT(CACHE) && !string_among(instruction->mnemonic, "buffer_wbl2"))
			counted->queues = 0;
		if ((!walk->linter->is_compiled && (counted->flags & COUNTED_FENCE || is_exit)) || !instruction->opcode.shape)
			counted->drains = 0;
		if (releases && code->steps[index].kinds & IS(STORE) && instruction->opcode.family != FAMILY_SCRATCH)
			counted->drains |= QUEUE_BIT(CACHE);
	}
}

static struct amdgpu_fault describe(const struct walk *walk, uint32_t index)
{
	const struct lack *lack = &walk->lacks[index];
	struct arena *arena = walk->linter->arena;
	struct amdgpu_fault fault = {"missing-wait",
	                             "earlier memory operations must be complete here",
	                             index,
	                             lack->source,
	                             REMEDY_ADD_BEFORE,
	                             .counts = &lack->counts};

	if (lack->unit != NONE) {
		fault.what = format_text(arena, "%s is %s while a memory operation that %s it may be pending",
		                         amdgpu_register_name(arena, lack->unit, 1).bytes, lack->reads ? "read" : "overwritten",
		                         lack->queue == QUEUE_EXPORT ? "uses" : "writes");
		return fault;
	}
	for (fault.other = index - 1; fault.other && !(walk->counted[fault.other].queues >> lack->queue & 1);)
		fault.other--;
	if (lack->queue == QUEUE_CACHE) {
		fault.name = "write-back";
		fault.what = "a store may overtake the write-back that should release it (LLVM 178316)";
	}
	return fault;
}

void amdgpu_find_missing_waits(struct amdgpu_linter *linter)
{
	const struct amdgpu_function *function = linter->code.function;
	const struct cfg *cfg = &linter->code.cfg;
	struct arena *arena = linter->arena;
	struct walk walk = {linter,
	                    {arena, amdgpu_counters(function->module->processor)},
	                    amdgpu_count(function, 0, arena),
	                    NEW(arena, struct lack, linter->code.count),
	                    NEW(arena, struct pending, cfg->blocks.count)};

	/* Before true16, LLVM waits for a load into one half whichever is used. */
	walk.rules.tells_halves_apart =
		!linter->is_compiled || linter->machine.processor->design & (GFX110X | GFX115X) ||
		(amdgpu_is_rdna(linter->machine.processor) &&
	     string_contains(
			 source_text(function->module->source, amdgpu_routine_span(function->module, function->routine)),
			 STRING(".l,")));
	adapt_counted(&walk);
	dataflow_solve(cfg, DATAFLOW_FORWARD, walk_block, &walk, arena);
	for (uint32_t index = 0; index < linter->code.count; index++)
		if (walk.lacks[index].is_found)
			linter_add(linter, describe(&walk, index));
}
