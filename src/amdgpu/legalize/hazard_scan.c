#include "amdgpu/legalize/hazard_scan.h"

#include "ir/dataflow.h"

enum {
	LONGEST_PADDING = 8 /* instructions between a nop or a wait and the one that it serves */
};

static void look_back_in(struct amdgpu_recognizer *recognizer, uint32_t block, uint32_t end, struct amdgpu_gap gap,
                         uint32_t second, struct amdgpu_required_wait *required)
{
	const struct block *within = &recognizer->code->cfg.blocks.items[block];

	for (uint32_t index = end; gap.open && index-- > within->first;) {
		if (gap.open & recognizer->starts[index])
			amdgpu_measure(recognizer, index, gap, second, required);
		amdgpu_widen(recognizer, &gap, index);
		gap.is_new |= recognizer->matching->closer[index];
	}
	for (uint32_t k = 0; gap.open && k < within->preds.count; k++) {
		struct amdgpu_gap onward = gap;

		onward.is_new |= recognizer->matching->closer_to_end[within->preds.items[k]];
		amdgpu_visit(recognizer, within->preds.items[k], onward);
	}
}

static void look_back(struct amdgpu_recognizer *recognizer, uint32_t index, struct amdgpu_required_wait *required)
{
	const struct cfg *cfg = &recognizer->code->cfg;
	struct amdgpu_gap gap = {recognizer->ends[index], .is_new = recognizer->matching->closer[index]};

	amdgpu_clear_worklist(recognizer);
	if (gap.open)
		look_back_in(recognizer, cfg->block_of[index], index, gap, index, required);
	for (uint32_t k = 0; k < recognizer->worklist.visits.count; k++) {
		struct amdgpu_visit visit = recognizer->worklist.visits.items[k];

		look_back_in(recognizer, visit.block, cfg->blocks.items[visit.block].end, visit.gap, index, required);
	}
	amdgpu_check_forwarding(recognizer, index, required);
	amdgpu_check_release(recognizer, index, required);
}

static bool spread_watched(void *context, uint32_t block)
{
	struct amdgpu_sgpr_view *view = context;
	const struct block *blocks = view->code->cfg.blocks.items;
	amdgpu_sgprs watched = view->watched[blocks[block].first], added = 0;

	for (uint32_t index = blocks[block].first; index < blocks[block].end; index++) {
		view->watched[index] = watched;
		watched = amdgpu_watched_after(view, index, watched);
	}
	for (uint32_t k = 0; k < blocks[block].succs.count; k++) {
		amdgpu_sgprs *start = &view->watched[blocks[blocks[block].succs.items[k]].first];

		added |= watched & ~*start;
		*start |= watched;
	}
	return added != 0;
}

static void pass_pending(struct amdgpu_hazard_scan *scan, uint32_t index, struct amdgpu_required_wait *required)
{
	const struct cfg *cfg = &scan->code.cfg;

	if (index == cfg->blocks.items[cfg->block_of[index]].first)
		scan->pending = scan->entering[cfg->block_of[index]];
	scan->sgprs.pending[index] = scan->pending;
	if (required)
		amdgpu_check_pending(&scan->sgprs, index, scan->pending, required);
	if (scan->cures && required && required->drained)
		scan->pending = amdgpu_drain(scan->pending, required->drained);
	scan->pending = amdgpu_pending_after(&scan->sgprs, index, scan->pending);
}

static bool spread_pending(void *context, uint32_t block)
{
	struct amdgpu_hazard_scan *scan = context;
	const struct block *within = &scan->code.cfg.blocks.items[block];
	bool grows = false;

	for (uint32_t index = within->first; within->succs.count && index < within->end; index++)
		pass_pending(scan, index, scan->cures ? &(struct amdgpu_required_wait){0} : NULL);
	for (uint32_t k = 0; k < within->succs.count; k++)
		grows |= amdgpu_merge_pending(&scan->entering[within->succs.items[k]], scan->pending);
	return grows;
}

/* What is pending depends on what is watched, but not the other way round. */
static void solve_sgprs(struct amdgpu_hazard_scan *scan)
{
	const struct cfg *cfg = &scan->code.cfg;

	scan->sgprs.watched[0] = scan->sgprs.at_entry;
	dataflow_solve(cfg, DATAFLOW_FORWARD, spread_watched, &scan->sgprs, scan->code.machine->arena);
	/* Code that nothing reaches is repaired too. */
	for (uint32_t block = 0; block < cfg->blocks.count; block++)
		if (cfg->blocks.items[block].rank == NONE)
			spread_watched(&scan->sgprs, block);
	if (scan->sgprs.pending)
		dataflow_solve(cfg, DATAFLOW_FORWARD, spread_pending, scan, scan->code.machine->arena);
	if (scan->sgprs.owed)
		amdgpu_find_owed(&scan->sgprs);
}

struct amdgpu_hazard_scan *amdgpu_hazard_scan(struct amdgpu_code code, const struct amdgpu_hazard_scan *old)
{
	struct amdgpu_hazard_scan *scan = NEW(code.machine->arena, struct amdgpu_hazard_scan, 1);

	scan->code = code;
	scan->cures = old;
	scan->matching = amdgpu_match_code(old ? &old->code : NULL, &scan->code);
	scan->recognizer = amdgpu_recognizer_for(&scan->code, &scan->matching);
	scan->sgprs = amdgpu_sgpr_view_of(&scan->code, &scan->matching);
	scan->sgprs.old = old ? &old->sgprs : NULL;
	scan->entering = NEW(code.machine->arena, struct amdgpu_pending, code.cfg.blocks.count);
	if (scan->sgprs.steps)
		solve_sgprs(scan);
	return scan;
}

struct amdgpu_required_wait amdgpu_look_back(struct amdgpu_hazard_scan *scan, uint32_t index)
{
	struct amdgpu_required_wait required = {0};

	if (!(scan->code.steps[index].kinds & IS_PADDING))
		look_back(&scan->recognizer, index, &required);
	return required;
}

struct amdgpu_required_wait amdgpu_scan_step(struct amdgpu_hazard_scan *scan, uint32_t index)
{
	struct amdgpu_required_wait required = amdgpu_look_back(scan, index);

	amdgpu_extend_run(&scan->recognizer, &scan->run, index, &required);
	if (required.states && scan->cures) {
		scan->run.kind = 0;
		amdgpu_extend_run(&scan->recognizer, &scan->run, index, &required);
	}
	if (scan->sgprs.pending)
		pass_pending(scan, index, &required);
	return required;
}

void amdgpu_scan_skip(struct amdgpu_hazard_scan *scan, uint32_t index)
{
	amdgpu_extend_run(&scan->recognizer, &scan->run, index, &(struct amdgpu_required_wait){0});
	if (scan->sgprs.pending)
		pass_pending(scan, index, NULL);
}

struct amdgpu_required_wait amdgpu_served_wait(struct amdgpu_hazard_scan *scan, uint32_t padding)
{
	struct amdgpu_step *steps = scan->code.steps, step = steps[padding];
	const struct block *block = &scan->code.cfg.blocks.items[scan->code.cfg.block_of[padding]];
	struct amdgpu_run run = scan->run;
	struct amdgpu_pending pending = scan->pending;
	struct amdgpu_required_wait required = {0};
	uint32_t next = padding, previous = padding;

	steps[padding].states = steps[padding].drained = 0;
	while (next + 1 < block->end && next < padding + LONGEST_PADDING && steps[next].kinds & IS_PADDING)
		amdgpu_scan_skip(scan, next++);
	if (!(steps[next].kinds & IS_PADDING))
		required = amdgpu_scan_step(scan, next);
	while (previous > block->first && previous + LONGEST_PADDING > padding && steps[previous].kinds & IS_PADDING)
		previous--;
	if (scan->sgprs.owed)
		amdgpu_check_owed(&scan->sgprs, previous, &required);
	steps[padding] = step;
	scan->run = run;
	scan->pending = pending;
	return required;
}
