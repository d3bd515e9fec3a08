#include "amdgpu/legalize/sequences.h"

#include "amdgpu/legalize/errata.h"
#include "base/bits.h"

static void join_run(struct amdgpu_run *run, const struct amdgpu_step *step)
{
	EACH_USE (use, step)
		for (uint32_t unit = use->first; unit < use->end; unit++) {
			if (use->roles & USE_WRITE) {
				bits_put(run->written, unit, true);
				run->loads = true;
			}
			if (use->roles & (USE_READ | USE_HIDDEN))
				bits_put(run->read, unit, true);
			run->clashes |= bits_has(run->read, unit) && bits_has(run->written, unit);
		}
}

void amdgpu_extend_run(const struct amdgpu_recognizer *recognizer, struct amdgpu_run *run, uint32_t index,
                       struct amdgpu_required_wait *required)
{
	const struct amdgpu_code *code = recognizer->code;
	const struct amdgpu_step *step = &code->steps[index];
	/* With s_clause, vector memory forms no runs by itself. */
	uint64_t runs = amdgpu_has(code->machine->processor, FEATURE_CLAUSES) ? IS(SMEM) : IS(SMEM) | IS(VMEM);
	uint64_t kind = code->machine->replays ? step->kinds & runs : 0;
	uint32_t block = code->cfg.block_of[index];

	if (block && index == code->cfg.blocks.items[block].first)
		run->is_new |= recognizer->matching->closer_to_end[block - 1];
	if (!step->states)
		return;
	if (!kind) {
		run->kind = 0;
		return;
	}
	if (run->kind == kind)
		run->is_new |= recognizer->matching->closer[index];
	else
		*run = (struct amdgpu_run){kind};
	bool follows_load = run->loads;

	run->is_new |= recognizer->matching->matches[index] == NONE;
	join_run(run, step);
	if (follows_load && run->is_new && (run->clashes || step->kinds & IS(STORE)) && !required->states) {
		required->states = 1;
		required->rule = step->kinds & IS(STORE) ? "a store joins a run of loads, which XNACK may replay"
		                                         : "a run of loads, which XNACK may replay, overwrites what it reads";
	}
}

enum {
	LATER_WRITE_REACH = 4,   /* the most VALUs between the later write and the reader */
	EARLIER_WRITE_REACH = 2, /* and between the two writes */
};

/* The search for partial forwarding goes backwards. It keeps its state in a gap, whose `open` has a bit for each source
 * with no write found yet, and whose `has_middle` says that it has passed the change of exec.
 */
struct forwarding {
	struct amdgpu_recognizer *recognizer;
	const struct amdgpu_use *sources[8];
	uint32_t all, source_count;
};

static uint32_t written_sources(const struct forwarding *search, const struct amdgpu_step *step)
{
	uint32_t written = 0;

	EACH_USE (use, step)
		for (uint32_t k = 0; use->roles & USE_WRITE && k < search->source_count; k++)
			written |= amdgpu_uses_overlap(use, search->sources[k]) ? 1U << k : 0;
	return written;
}

static bool forwards_within(const struct forwarding *search, uint32_t block, uint32_t end, struct amdgpu_gap gap)
{
	const struct amdgpu_code *code = search->recognizer->code;
	const struct amdgpu_matching *matching = search->recognizer->matching;
	const struct block *within = &code->cfg.blocks.items[block];

	for (uint32_t index = end; index-- > within->first;) {
		const struct amdgpu_step *step = &code->steps[index];
		uint32_t written = step->kinds & IS(VALU) ? written_sources(search, step) & gap.open : 0;
		bool found_later = gap.open != search->all;

		if (step->kinds & (IS(VMEM) | IS(LDS) | IS(EXPORT)))
			return false;
		if (!(step->kinds & IS_PADDING) && matching->matches[index] == NONE)
			gap.is_new = true;
		if (written && gap.has_middle)
			return gap.is_new;
		if (step->drained & ALU_VA_VDST)
			return false;
		if (found_later && step->kinds & IS(SALU) && amdgpu_step_has(step, USE_WRITE, IN_EXEC))
			gap.has_middle = true;
		if (written && !found_later)
			gap.counts[METRIC_VALUS] = 0;
		else if (step->kinds & IS(VALU) &&
		         ++gap.counts[METRIC_VALUS] > (found_later ? EARLIER_WRITE_REACH : LATER_WRITE_REACH))
			return false;
		gap.open &= ~written;
		gap.is_new |= matching->closer[index];
	}
	for (uint32_t k = 0; k < within->preds.count; k++) {
		struct amdgpu_gap onward = gap;

		onward.is_new |= matching->closer_to_end[within->preds.items[k]];
		amdgpu_visit(search->recognizer, within->preds.items[k], onward);
	}
	return false;
}

static void gather_sources(struct forwarding *search, const struct amdgpu_step *reader)
{
	EACH_USE (use, reader) {
		bool is_fresh = use->roles & USE_READ && use->file == IN_VGPRS;

		for (uint32_t k = 0; k < search->source_count; k++)
			is_fresh &= search->sources[k]->first != use->first || search->sources[k]->end != use->end;
		if (is_fresh && search->source_count < COUNT_OF(search->sources))
			search->sources[search->source_count++] = use;
	}
	search->all = (1U << search->source_count) - 1;
}

void amdgpu_check_forwarding(struct amdgpu_recognizer *recognizer, uint32_t index,
                             struct amdgpu_required_wait *required)
{
	const struct amdgpu_code *code = recognizer->code;

	if (!amdgpu_has(code->machine->processor, FEATURE_PARTIAL_FORWARDING_HAZARD) || code->machine->wave_size != 64 ||
	    !(code->steps[index].kinds & IS(VALU)))
		return;
	struct forwarding search = {recognizer};

	gather_sources(&search, &code->steps[index]);
	if (search.source_count < 2)
		return;
	struct amdgpu_gap gap = {search.all, .is_new = recognizer->matching->closer[index] ||
	                                               recognizer->matching->matches[index] == NONE};

	amdgpu_clear_worklist(recognizer);
	bool found = forwards_within(&search, code->cfg.block_of[index], index, gap);

	for (uint32_t k = 0; !found && k < recognizer->worklist.visits.count; k++) {
		struct amdgpu_visit visit = recognizer->worklist.visits.items[k];

		found = forwards_within(&search, visit.block, code->cfg.blocks.items[visit.block].end, visit.gap);
	}
	if (found) {
		required->drained |= ALU_VA_VDST;
		required->rule = "a VALU reads two results that were written on either side of a change of exec";
	}
}

void amdgpu_check_release(const struct amdgpu_recognizer *recognizer, uint32_t index,
                          struct amdgpu_required_wait *required)
{
	const struct amdgpu_code *code = recognizer->code;
	bool is_next = true, is_new = recognizer->matching->closer[index] || recognizer->matching->matches[index] == NONE;

	if (!(code->steps[index].kinds & IS(RELEASE)) ||
	    !amdgpu_has_erratum(code->function->module->processor, ERRATUM_RELEASE_NOP))
		return;
	for (uint32_t at = index; at-- > code->cfg.blocks.items[code->cfg.block_of[index]].first;) {
		const struct amdgpu_step *step = &code->steps[at];

		if (step->kinds & IS(NOP) && step->states) {
			is_new = !is_next;
			break;
		}
		if (!(step->kinds & IS_PADDING) && recognizer->matching->matches[at] != NONE)
			break;
		is_next &= !step->states;
	}
	if (is_new && !required->states) {
		required->states = 1;
		required->rule = amdgpu_errata[ERRATUM_RELEASE_NOP].rule.text;
	}
}

static void mark_used(const struct amdgpu_code *code, bool *is_used)
{
	for (uint32_t index = 0; index < code->count; index++)
		EACH_USE (use, &code->steps[index])
			for (uint32_t unit = use->first; unit < use->end; unit++)
				is_used[unit] = true;
}

uint32_t amdgpu_endangered_shift(const struct amdgpu_code *old, const struct amdgpu_code *new,
                                 const struct amdgpu_matching *matching)
{
	bool was_used[UNIT_COUNT] = {0}, is_used[UNIT_COUNT] = {0};

	if (!amdgpu_has_erratum(new->function->module->processor, ERRATUM_SHIFT_AMOUNT) || !(new->kinds & IS(SHIFT64)))
		return NONE;
	mark_used(old, was_used);
	mark_used(new, is_used);
	for (uint32_t index = 0; index < new->count; index++) {
		uint32_t amount = amdgpu_operand_unit(&new->function->fn.insns.items[index], 1);

		if (!(new->steps[index].kinds & IS(SHIFT64)) || amount < UNIT_V0 || amount >= UNIT_A0)
			continue;
		bool is_last = amount + 1 == UNIT_A0;

		if ((amount - UNIT_V0) % 8 == 7 && (is_last || !is_used[amount + 1]) &&
		    (matching->matches[index] == NONE || (!is_last && was_used[amount + 1])))
			return index;
	}
	return NONE;
}

static uint32_t last_vgpr_used(const struct amdgpu_code *code)
{
	bool is_used[UNIT_COUNT] = {0};
	uint32_t last = UNIT_A0 - 1;

	mark_used(code, is_used);
	while (last > UNIT_V0 && !is_used[last])
		last--;
	return last;
}

uint32_t amdgpu_endangered_dual(const struct amdgpu_code *old, const struct amdgpu_code *new,
                                const struct amdgpu_matching *matching)
{
	if (!amdgpu_has_erratum(new->function->module->processor, ERRATUM_DUAL_LAST_VGPR) || !(new->kinds & IS(DUAL)))
		return NONE;
	uint32_t last = last_vgpr_used(new), was_last = last_vgpr_used(old);

	for (uint32_t index = 0; index < new->count; index++)
		if (amdgpu_last_vgpr_in_dual(new->function, &new->function->fn.insns.items[index]) == last &&
		    (matching->matches[index] == NONE || was_last != last))
			return index;
	return NONE;
}

uint32_t amdgpu_disturbed_lookup(const struct amdgpu_code *old, const struct amdgpu_code *new)
{
	for (uint32_t index = 0; new->kinds & IS(LOOKUP) && index < new->count; index++) {
		if (!(new->steps[index].kinds & IS(LOOKUP)))
			continue;
		const struct block *block = &new->cfg.blocks.items[new->cfg.block_of[index]];
		bool has_changed = amdgpu_block_has_changed(old, new, new->cfg.block_of[index]);

		for (uint32_t k = 0; k < block->succs.count; k++)
			has_changed |= amdgpu_block_has_changed(old, new, block->succs.items[k]);
		if (has_changed)
			return index;
		index = block->end - 1;
	}
	return NONE;
}
