/* Chooses the plans that are worth a try.
 *
 * The first keeps the source's vector spills where they are. The second undoes them and spills anew, which is mostly
 * better, but not always. Then come the steps of occupancy that the live values would fit. A plan that fails is tried
 * again with less freedom, since one loop that loses must not cost the function all its gains.
 */
#include "amdgpu/asm/debug_info.h"
#include "amdgpu/asm/declared.h"
#include "amdgpu/legalize/repair.h"
#include "amdgpu/opt/packed/packed.h"
#include "amdgpu/opt/search.h"
#include "base/numbers.h"

enum {
	PACKING = DECIDES(FOLD_HALVES) | DECIDES(PACK_LOOPS) | DECIDES(PAIR_HALVES),
	WITHOUT_RENAMING = DECIDES(DEAD_SPILLS) | DECIDES(SPILL_TO_LANES),
	STRAIGHT_CODE_SHARE = 4, /* it is scheduled if it takes one part in so many of the function's clocks */
	REMAT_REACH = 8,         /* a step is tried if the peak is over its budget by at most one part in so many */
	FEWEST_CONSTANTS = 16,   /* words, for which loading them again is worth a try */
	FORCED_STACK_WORDS = 1024,
};

void amdgpu_prepare(struct amdgpu_candidate *candidate)
{
	candidate->steps = amdgpu_occupancy_steps_of(candidate->original);
	candidate->best = candidate->original;
	candidate->waves = candidate->steps.items[0].waves;
	candidate->shrunk_frame = NONE;
}

/* In SSA form. Its `ir` is null if the function is too large. */
static struct start lift(const struct search *search, uint32_t decisions)
{
	const struct amdgpu_ir *lifted =
		amdgpu_lift_ssa(search->analysis, (decisions & DECIDES(SPILL_TO_LANES) ? LIFT_SEQUENCES : 0) |
	                                          (decisions & DECIDES(DEAD_SPILLS) ? 0 : LIFT_KEEPS_DEAD) |
	                                          (search->candidate->forced_budget ? LIFT_ADDS_STACK : 0));

	if (!lifted)
		return (struct start){0};
	amdgpu_untie_halves(lifted, lifted->ir);
	EACH_BLOCK (b, lifted->ir)
		EACH_OP (op, &lifted->ir->blocks[b])
			amdgpu_constrain(lifted, op);
	amdgpu_dump_after(&search->candidate->dump, "lift", lifted->ir);
	return (struct start){lifted, lifted->ir};
}

/* Its `ir` is null if there is nothing to pack. */
static struct start pack(const struct search *search, const struct start *plain, uint32_t decisions)
{
	struct amdgpu_candidate *candidate = search->candidate;
	struct start packed = {plain->lifted};

	if (!(decisions & PACKING) || !amdgpu_may_pack(candidate->original))
		return packed;
	struct ir *ir = ir_clone(plain->ir, candidate->scratch);

	if (!amdgpu_pack(plain->lifted, ir, decisions, packed.counts, &candidate->obstacle))
		return packed;
	amdgpu_dump_after(&candidate->dump, "pack", ir);
	ir_leave_ssa(packed.ir = ir);
	return packed;
}

/* Marks those that keep their order. Copies of slots do not show that they depend on the setup of the stack. */
static const bool *choose_blocks(struct search *search, const struct start *start)
{
	const struct ir *ir = start->ir;
	const struct indices *setup = &start->lifted->stack_setup;
	const struct amdgpu_region_cost *outside = amdgpu_old_estimate(search)->regions.items;
	bool *keeps_order = NEW(ir->arena, bool, ir->cfg.blocks.count);

	EACH_BLOCK (b, ir)
		keeps_order[b] = (!ir->loops.depth[b] && outside->clocks * STRAIGHT_CODE_SHARE < outside->total.clocks) ||
		                 (setup->count && ir->cfg.blocks.items[b].first <= setup->items[setup->count - 1]);
	return keeps_order;
}

static uint32_t declared_stack_words(const struct amdgpu_function *function)
{
	struct amdgpu_value bytes =
		amdgpu_setting(function->module, function->routine, ".amdhsa_private_segment_fixed_size");

	return bytes.is_known && bytes.number > 0 && bytes.number < NONE ? (uint32_t)bytes.number / WORD_BYTES : 0;
}

static bool has_scalar_spills(const struct start *start)
{
	return start->lifted->lane_vgprs.count || start->lifted->has_sequences;
}

static uint32_t constant_words(const struct ir *ir)
{
	uint32_t words = 0;

	EACH_BLOCK (b, ir)
		EACH_OP (op, &ir->blocks[b])
			words += op->flags & IR_WIDE_LOAD ? ir_tuple_width(op, op->operands) : 0;
	return words;
}

/* A scalar load makes the next wait for LDS a wait for everything, so both ways are tried. */
static bool try_scalars(struct search *search, const struct start *start, struct amdgpu_plan plan)
{
	bool stands = amdgpu_try_plan(search, start, plan);

	if (!has_scalar_spills(start) || !plan_may(&plan, DECISION_FORWARD_RELOADS))
		return stands;
	plan.remats_loads = plan_may(&plan, DECISION_REMAKE_SPILLS) && !search->uses_lds;
	if (plan.remats_loads && search->has_left_lanes && constant_words(start->ir) >= FEWEST_CONSTANTS)
		stands |= amdgpu_try_plan(search, start, plan);
	plan.remats_loads = false;
	plan.decisions &= ~DECIDES(FORWARD_RELOADS);
	return stands || amdgpu_try_plan(search, start, plan);
}

static bool try_same_step(struct search *search, const struct start *start, struct amdgpu_plan plan)
{
	const struct amdgpu_ir *lifted = start->lifted;
	bool has_slots = lifted->stack_model && search->census.stack_accesses && plan_may(&plan, DECISION_PROMOTE_SLOTS);
	bool has_both_files = search->census.agpr_copies && plan_may(&plan, DECISION_LEAVE_AGPRS) &&
	                      lifted->vector_files >> FILE_AGPR & 1 &&
	                      amdgpu_agprs_beside(plan.step, plan.step->most.vgprs);
	struct amdgpu_plan anew = plan;

	anew.respills_vectors = has_slots || has_both_files;
	anew.headroom = plan.keeps_order ? plan.step->most.vgprs / 32 : 0;
	if (anew.respills_vectors && try_scalars(search, start, anew) && search->best.regions.count &&
	    search->best.regions.items[0].total.clocks < 0.9 * search->old.regions.items[0].total.clocks)
		return true;
	if (try_scalars(search, start, plan))
		return true;
	anew.spills_lanes = true;
	anew.headroom = anew.margin = 0;
	if (lifted->has_sequences && anew.respills_vectors && amdgpu_try_plan(search, start, anew))
		return true;
	if (search->candidate->best != search->candidate->original ||
	    (!plan.keeps_order && !(plan.decisions & DECIDES(COALESCE_COPIES))))
		return search->candidate->best != search->candidate->original;
	plan.keeps_order = NULL;
	plan.decisions &= WITHOUT_RENAMING | PACKING | DECIDES(COMPACT_SLOTS);
	return amdgpu_try_plan(search, start, plan);
}

/* Why no allocation can give so many waves, or null. */
static const char *why_out_of_reach(const struct amdgpu_candidate *candidate, uint32_t waves)
{
	const struct amdgpu_occupancy_model *model = &candidate->steps.model;
	struct amdgpu_occupancy_model unpadded = *model;

	unpadded.padded_vgprs = unpadded.padded_sgprs = 0;
	unpadded.least = (struct amdgpu_usage){0};
	if (!candidate->steps.items[0].waves)
		return "its counts are not known";
	if (waves > model->processor->max_waves)
		return format_text(candidate->original->fn.arena, "this processor has at most %u", model->processor->max_waves);
	if (model->obstacle)
		return model->obstacle;
	if (candidate->steps.items[candidate->steps.count - 1].waves >= waves)
		return amdgpu_locates_variables(candidate->original->module) ? "its debug information names registers" : NULL;
	if (amdgpu_waves_with(&unpadded, (struct amdgpu_usage){0}) < waves)
		return "its LDS or the size of its work-groups allows fewer";
	return model->padded_vgprs || model->padded_sgprs
	           ? "its descriptor reserves more registers than it uses"
	           : "its callees, or the clobbers of its inline assembly, take too many registers";
}

/* What is live at the peak beyond the source's copies is at least this. */
static bool is_within_reach(const struct amdgpu_occupancy_step *step, const uint32_t *peaks, uint32_t copies)
{
	uint32_t live = step->vectors == NONE ? peaks[FILE_VGPR] : peaks[FILE_VGPR] + peaks[FILE_AGPR];
	uint32_t budget = step->vectors == NONE ? step->most.vgprs : step->vectors;

	return live <= budget + budget / REMAT_REACH + LESSER(copies, budget / 2);
}

/* Steps that need no trade come first, so that the user pays only for what is left. */
static void try_higher_steps(struct search *search, const struct start *start, struct amdgpu_plan plan)
{
	struct amdgpu_candidate *candidate = search->candidate;
	const struct amdgpu_occupancy_step *end = candidate->steps.items + candidate->steps.count;
	uint32_t peaks[IR_MAX_FILES];

	if (candidate->steps.count > 1 && !why_out_of_reach(candidate, candidate->steps.items[1].waves)) {
		regalloc_find_peaks(start->ir, peaks);
		plan.margin = 0;
		plan.remats_loads = plan_may(&plan, DECISION_REMAKE_SPILLS) && !search->uses_lds;
		for (plan.step++; plan.step < end && is_within_reach(plan.step, peaks, search->census.agpr_copies); plan.step++)
			if (plan.step->waves > candidate->waves &&
			    (!amdgpu_try_plan(search, start, plan) || candidate->waves < plan.step->waves))
				break;
	}
	if (candidate->waves >= candidate->wanted_waves ||
	    (candidate->shortfall = why_out_of_reach(candidate, candidate->wanted_waves)))
		return;
	for (plan.step = candidate->steps.items; plan.step->waves < candidate->wanted_waves;)
		plan.step++;
	search->is_trading = true;
	plan.margin = 0;
	plan.remats_loads = true;
	if (!amdgpu_try_plan(search, start, plan))
		candidate->shortfall = format_text(candidate->original->fn.arena, "that allows %u VGPRs and %u SGPRs, and %s",
		                                   plan.step->most.vgprs, plan.step->most.sgprs, candidate->obstacle);
}

/* The budget grows until the function fits. */
static void force_budget(struct search *search, const struct start *start, struct amdgpu_plan plan)
{
	struct amdgpu_occupancy_step step = *plan.step;
	const struct amdgpu_usage most = step.most;

	plan.step = &step;
	plan.respills_vectors = plan.remats_loads = true;
	plan.stack_words = FORCED_STACK_WORDS;
	plan.margin = 0;
	for (uint32_t budget = search->candidate->forced_budget;; budget += budget / 2 + 1) {
		step.most.vgprs = LESSER(budget, most.vgprs);
		step.most.agprs = LESSER(budget, most.agprs);
		step.most.sgprs = LESSER(budget + 8, most.sgprs);
		if (amdgpu_try_plan(search, start, plan) || budget >= search->candidate->original->module->processor->vgprs)
			return;
	}
}

static bool try_start(struct search *search, const struct start *start, uint32_t decisions)
{
	struct amdgpu_candidate *candidate = search->candidate;
	struct amdgpu_plan plan = {
		.step = candidate->steps.items,
		.decisions = decisions,
		.margin = candidate->steps.items[0].most.vgprs / 64,
		.stack_words = declared_stack_words(candidate->original),
		.keeps_order = decisions & DECIDES(SCHEDULE) ? choose_blocks(search, start) : NULL,
	};
	bool frees_vgprs = start->ir != start->lifted->ir || search->census.agpr_copies || has_scalar_spills(start);

	plan.decisions &= frees_vgprs ? NONE : ~DECIDES(COMPACT_VGPRS);
	if (candidate->forced_budget) {
		force_budget(search, start, plan);
		return true;
	}
	bool stands = try_same_step(search, start, plan);

	if (decisions & DECIDES(GAIN_WAVES) && candidate->original->routine->kind == ROUTINE_KERNEL &&
	    (stands || start->ir == start->lifted->ir))
		try_higher_steps(search, start, plan);
	return stands;
}

static bool try_lifting(struct search *search, uint32_t decisions)
{
	struct amdgpu_candidate *candidate = search->candidate;
	struct start plain = lift(search, decisions);

	if (!plain.ir) {
		candidate->obstacle = "it is too large, or its masks too intricate, to analyse";
		return true;
	}
	struct start packed = pack(search, &plain, decisions);

	if (packed.ir && try_start(search, &packed, decisions) && candidate->best != candidate->original &&
	    candidate->waves >= candidate->wanted_waves)
		return true;
	search->is_trading = false;
	ir_leave_ssa(plain.ir);
	return try_start(search, &plain, decisions) || !plain.lifted->has_sequences;
}

bool amdgpu_optimize(struct amdgpu_candidate *candidate, uint32_t decisions)
{
	const struct amdgpu_function *original = candidate->original;
	struct search search = {
		.candidate = candidate,
		.analysis = amdgpu_analyse(arena_copy(candidate->scratch, original, 1, sizeof *original), candidate->scratch),
		.census = amdgpu_take_census(original),
	};

	for (uint32_t index = 0; index < original->fn.insns.count; index++)
		search.uses_lds |= (amdgpu_kinds(&original->fn.insns.items[index]) & IS(LDS)) != 0;
	if (amdgpu_locates_variables(original->module))
		decisions &= WITHOUT_RENAMING | DECIDES(GAIN_WAVES);
	if (search.analysis->is_too_large) {
		candidate->obstacle = "it is too large, or its masks too intricate, to analyse";
		return false;
	}
	candidate->obstacle = search.analysis->obstacle;
	if (!try_lifting(&search, decisions) && candidate->best == original)
		try_lifting(&search, decisions & ~DECIDES(SPILL_TO_LANES));
	if (candidate->best == original)
		return false;
	struct amdgpu_function *hinted = arena_copy(original->fn.arena, candidate->best, 1, sizeof *hinted);

	hinted->fn.insns.items = arena_copy(original->fn.arena, hinted->fn.insns.items,
	                                    hinted->fn.insns.capacity = hinted->fn.insns.count, sizeof(struct insn));
	/* Stale hints cost time and never a result, so they stay if new ones would put a branch out of range. */
	if (!amdgpu_repair_delays(original, hinted, candidate->scratch))
		candidate->best = hinted;
	return true;
}
