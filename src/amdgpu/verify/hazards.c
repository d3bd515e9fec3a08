/* Proves that AFTER has no hazard, wrong clause or illegal operand that BEFORE did not have.
 *
 * The rules are the ones that repair knows. But repair asks what an instruction lacks and looks backwards, while this
 * follows each instruction forwards to all that it endangers.
 */
#include "amdgpu/legalize/errata.h"
#include "amdgpu/legalize/placement.h"
#include "amdgpu/legalize/repair.h"
#include "amdgpu/legalize/reuse.h"
#include "amdgpu/legalize/sequences.h"
#include "amdgpu/legalize/sgpr_hazards.h"
#include "amdgpu/verify/proof.h"

struct prover {
	struct arena *arena;
	struct amdgpu_machine machines[2];
	struct amdgpu_code codes[2];
	struct amdgpu_matching matching;
	struct amdgpu_recognizer recognizer;
	/* The failure that comes first in the text. */
	uint32_t place;
	const char *text;
};

static void object(struct prover *prover, uint32_t index, const char *problem)
{
	if (index >= prover->place)
		return;
	prover->place = index;
	prover->text = format_text(prover->arena, "'%.*s' %s",
	                           STRING_ARGS(amdgpu_instruction_at(&prover->codes[AFTER], index)->text), problem);
}

static void fail_for_wait(struct prover *prover, uint32_t index, struct amdgpu_required_wait required,
                          const char *where)
{
	if (!required.rule || index >= prover->place)
		return;
	const char *cure = required.states    ? format_text(prover->arena, "%d more wait state%s", required.states,
	                                                    required.states == 1 ? "" : "s")
	                   : required.nops    ? format_text(prover->arena, "%d more v_nop", required.nops)
	                   : required.drained ? amdgpu_alu_wait_text(&prover->machines[AFTER], required.drained)
	                   : required.cure    ? format_text(prover->arena, "an instruction such as '%s'", required.cure)
	                                      : "a VALU instruction other than v_nop";

	object(prover, index, format_text(prover->arena, "needs %s %s: %s", cure, where, required.rule));
}

static void follow_in(struct prover *prover, uint32_t first, uint32_t block, uint32_t from, struct amdgpu_gap gap)
{
	const struct block *within = &prover->codes[AFTER].cfg.blocks.items[block];

	for (uint32_t index = from; gap.open && index < within->end; index++) {
		struct amdgpu_required_wait required = {0};

		gap.is_new |= prover->matching.closer[index];
		if (gap.open & prover->recognizer.ends[index])
			amdgpu_measure(&prover->recognizer, first, gap, index, &required);
		if (required.rule && index < prover->place)
			fail_for_wait(prover, index, required,
			              format_text(prover->arena, "since '%.*s'",
			                          STRING_ARGS(amdgpu_instruction_at(&prover->codes[AFTER], first)->text)));
		amdgpu_widen(&prover->recognizer, &gap, index);
	}
	gap.is_new |= prover->matching.closer_to_end[block];
	for (uint32_t k = 0; gap.open && k < within->succs.count; k++)
		amdgpu_visit(&prover->recognizer, within->succs.items[k], gap);
}

static void check_distances(struct prover *prover)
{
	const struct amdgpu_code *code = &prover->codes[AFTER];
	struct amdgpu_recognizer *recognizer = &prover->recognizer;
	struct amdgpu_run run = {0};

	for (uint32_t index = 0; index < code->count; index++) {
		struct amdgpu_required_wait required = {0};

		amdgpu_clear_worklist(recognizer);
		follow_in(prover, index, code->cfg.block_of[index], index + 1, (struct amdgpu_gap){recognizer->starts[index]});
		for (uint32_t k = 0; k < recognizer->worklist.visits.count; k++) {
			struct amdgpu_visit visit = recognizer->worklist.visits.items[k];

			follow_in(prover, index, visit.block, code->cfg.blocks.items[visit.block].first, visit.gap);
		}
		amdgpu_extend_run(recognizer, &run, index, &required);
		amdgpu_check_forwarding(recognizer, index, &required);
		amdgpu_check_release(recognizer, index, &required);
		fail_for_wait(prover, index, required, "before it");
	}
}

/* These two take in what the predecessors leave, and return whether that is more than the block had. */
static bool pull_watched(struct amdgpu_sgpr_view *view, const struct block *block, bool is_first_round)
{
	amdgpu_sgprs watched = block->first ? 0 : view->at_entry;

	for (uint32_t k = 0; k < block->preds.count; k++) {
		uint32_t last = view->code->cfg.blocks.items[block->preds.items[k]].end - 1;

		watched |= amdgpu_watched_after(view, last, view->watched[last]);
	}
	if (!is_first_round && watched == view->watched[block->first])
		return false;
	for (uint32_t index = block->first; index < block->end; index++) {
		view->watched[index] = watched;
		watched = amdgpu_watched_after(view, index, watched);
	}
	return true;
}

static bool pull_pending(struct amdgpu_sgpr_view *view, const struct block *block, bool is_first_round)
{
	bool grows = is_first_round;

	for (uint32_t k = 0; k < block->preds.count; k++) {
		uint32_t last = view->code->cfg.blocks.items[block->preds.items[k]].end - 1;

		grows |=
			amdgpu_merge_pending(&view->pending[block->first], amdgpu_pending_after(view, last, view->pending[last]));
	}
	for (uint32_t index = block->first; grows && index + 1 < block->end; index++)
		view->pending[index + 1] = amdgpu_pending_after(view, index, view->pending[index]);
	return grows;
}

static void settle(struct amdgpu_sgpr_view *view, bool (*pull)(struct amdgpu_sgpr_view *, const struct block *, bool))
{
	const struct cfg *cfg = &view->code->cfg;
	bool changed = true;

	for (uint32_t block = 0; block < cfg->blocks.count; block++)
		pull(view, &cfg->blocks.items[block], true);
	while (changed) {
		changed = false;
		for (uint32_t k = 0; k < cfg->order.count; k++)
			changed |= pull(view, &cfg->blocks.items[cfg->order.items[k]], false);
	}
}

static struct amdgpu_sgpr_view follow_sgprs(const struct amdgpu_code *code, const struct amdgpu_matching *matching)
{
	struct amdgpu_sgpr_view view = amdgpu_sgpr_view_of(code, matching);

	if (view.steps)
		settle(&view, pull_watched);
	if (view.pending)
		settle(&view, pull_pending);
	if (view.owed)
		amdgpu_find_owed(&view);
	return view;
}

static void check_sgprs(struct prover *prover)
{
	struct amdgpu_sgpr_view view = follow_sgprs(&prover->codes[AFTER], &prover->matching);

	if (!view.steps)
		return;
	struct amdgpu_matching unlike = amdgpu_match_code(NULL, &prover->codes[BEFORE]);
	struct amdgpu_sgpr_view old = follow_sgprs(&prover->codes[BEFORE], &unlike);

	view.old = &old;
	for (uint32_t index = 0; index < view.code->count; index++) {
		struct amdgpu_required_wait required = {0};

		if (view.pending)
			amdgpu_check_pending(&view, index, view.pending[index], &required);
		else
			amdgpu_check_owed(&view, index, &required);
		fail_for_wait(prover, index, required, view.pending ? "before it" : "after it");
	}
}

static bool stood_in_block(const struct prover *prover, uint32_t index)
{
	const struct block *block = &prover->codes[BEFORE].cfg.blocks.items[prover->codes[AFTER].cfg.block_of[index]];

	for (uint32_t old = block->first; old < block->end; old++)
		if (amdgpu_same_instruction(amdgpu_instruction_at(&prover->codes[BEFORE], old),
		                            amdgpu_instruction_at(&prover->codes[AFTER], index)) &&
		    amdgpu_instruction_at(&prover->codes[BEFORE], old)->modifiers ==
		        amdgpu_instruction_at(&prover->codes[AFTER], index)->modifiers)
			return true;
	return false;
}

static const char *describe_erratum(const struct prover *prover, uint32_t id)
{
	return format_text(prover->arena, "meets a fault of the hardware: %s (%s)", amdgpu_errata[id].rule.text,
	                   amdgpu_errata[id].source);
}

static uint32_t errata_at(const struct amdgpu_code *code, uint32_t index)
{
	return amdgpu_errata_in(code->function, &code->function->fn.insns.items[index]);
}

/* Of a dual instruction, or else empty. */
static struct string second_mnemonic(const struct amdgpu_instruction *instruction)
{
	for (uint32_t k = 0; k < instruction->argument_count; k++)
		if (instruction->arguments[k].kind == ARGUMENT_MNEMONIC)
			return instruction->arguments[k].text;
	return STRING("");
}

static bool has_same_mnemonics(const struct amdgpu_instruction *a, const struct amdgpu_instruction *b)
{
	return b->opcode.shape && string_equal(a->mnemonic, b->mnemonic) &&
	       string_equal(second_mnemonic(a), second_mnemonic(b));
}

/* An instruction may keep its erratum under other names. So each one that has any needs an old one of its own in its
 * block, with the same mnemonics and errata.
 */
static void check_errata(struct prover *prover, uint32_t block, bool is_same_machine)
{
	const struct amdgpu_code *old = &prover->codes[BEFORE], *new = &prover->codes[AFTER];
	uint32_t next = old->cfg.blocks.items[block].first, end = is_same_machine ? old->cfg.blocks.items[block].end : next;
	struct indices passed = {0}; /* old ones that have errata and have excused none */

	for (uint32_t index = new->cfg.blocks.items[block].first; index < new->cfg.blocks.items[block].end; index++) {
		uint32_t errata = errata_at(new, index);

		for (uint32_t k = 0; errata; k++) {
			for (; k == passed.count && next < end; next++)
				if (errata_at(old, next))
					PUSH(prover->arena, &passed, next);
			if (k == passed.count) {
				object(prover, index, describe_erratum(prover, (uint32_t)__builtin_ctz(errata)));
				return;
			}
			if (has_same_mnemonics(amdgpu_instruction_at(new, index), amdgpu_instruction_at(old, passed.items[k])) &&
			    !(errata & ~errata_at(old, passed.items[k]))) {
				passed.items[k] = passed.items[passed.count - 1];
				passed.count--;
				break;
			}
		}
	}
}

static void check_instructions(struct prover *prover, bool is_same_machine)
{
	const struct amdgpu_code *old = &prover->codes[BEFORE], *new = &prover->codes[AFTER];

	for (uint32_t index = 0; index < new->count && index < prover->place; index++) {
		if (new->steps[index].kinds & IS(CLAUSE) && amdgpu_clause_is_wrong(old, new, &prover->matching, index))
			object(prover, index, "must cover only memory instructions of one kind, and not too many");
		if (amdgpu_instruction_at(new, index)->modifiers & MODIFIER_MISSTATES && !stood_in_block(prover, index))
			object(prover, index, "must give the previous mode in its high byte");
		if (new->steps[index].kinds & IS_PADDING || prover->matching.matches[index] != NONE)
			continue;
		const char *rule = amdgpu_broken_operand_rule(new->function, &new->function->fn.insns.items[index]);

		if (rule && !(is_same_machine && stood_in_block(prover, index)))
			object(prover, index, format_text(prover->arena, "breaks a rule: %s", rule));
	}
	for (uint32_t block = 0; block < new->cfg.blocks.count; block++)
		check_errata(prover, block, is_same_machine);
	object(prover, amdgpu_endangered_shift(old, new, &prover->matching),
	       describe_erratum(prover, ERRATUM_SHIFT_AMOUNT));
	object(prover, amdgpu_endangered_dual(old, new, &prover->matching),
	       describe_erratum(prover, ERRATUM_DUAL_LAST_VGPR));
	object(prover, amdgpu_false_reuse(old, new), "has a hint of reuse that may be false");
	object(prover, amdgpu_disturbed_lookup(old, new),
	       "has a hazard that is not settled, so the code around it must stay");
	object(prover, amdgpu_shifted_addition(old, new), "is not as far from its s_getpc_b64 as it was");
	object(prover, amdgpu_overlong_branch(old, new), "may be out of range");
}

/* Another wave may own the VGPRs by then. */
static void check_released_vgprs(struct prover *prover)
{
	const struct amdgpu_code *code = &prover->codes[AFTER];
	bool are_released = false;

	for (uint32_t index = 0; index < code->count; index++) {
		const struct amdgpu_instruction *instruction = amdgpu_instruction_at(code, index);

		if (are_released && instruction->opcode.shape && instruction->opcode.family != FAMILY_SCALAR)
			object(prover, index, "comes after the wave has given up its VGPRs");
		are_released |= (code->steps[index].kinds & IS(RELEASE)) != 0;
		are_released &= code->function->fn.insns.items[index].control != CONTROL_EXIT;
	}
}

/* The instruction of BEFORE that is nearest to one of AFTER. */
static uint32_t counterpart(const struct prover *prover, uint32_t index)
{
	uint32_t block = prover->codes[AFTER].cfg.block_of[index];

	for (; index < prover->codes[AFTER].cfg.blocks.items[block].end; index++)
		if (prover->matching.matches[index] != NONE)
			return prover->matching.matches[index];
	return prover->codes[BEFORE].cfg.blocks.items[block].end - 1;
}

struct proof_failure amdgpu_prove_hazards(const struct amdgpu_pairing *pairing, struct arena *arena)
{
	const struct amdgpu_function *const *functions = pairing->functions;
	struct prover prover = {arena,
	                        {amdgpu_machine_of(functions[BEFORE], arena), amdgpu_machine_of(functions[AFTER], arena)},
	                        .place = NONE};
	const struct amdgpu_machine *was = &prover.machines[BEFORE], *is = &prover.machines[AFTER];
	bool is_same_machine = was->processor->design == is->processor->design && was->wave_size == is->wave_size &&
	                       was->replays >= is->replays &&
	                       functions[BEFORE]->routine->kind == functions[AFTER]->routine->kind;

	if (is_same_machine && amdgpu_same_code(&functions[BEFORE]->fn, &functions[AFTER]->fn))
		return (struct proof_failure){0};
	for (int side = BEFORE; side <= AFTER; side++)
		prover.codes[side] = amdgpu_code_of(&prover.machines[side], functions[side], pairing->cfgs[side], NULL);
	prover.matching = amdgpu_match_code(is_same_machine ? &prover.codes[BEFORE] : NULL, &prover.codes[AFTER]);
	prover.recognizer = amdgpu_recognizer_for(&prover.codes[AFTER], &prover.matching);
	check_distances(&prover);
	check_sgprs(&prover);
	check_released_vgprs(&prover);
	check_instructions(&prover, is_same_machine);
	if (!prover.text)
		return amdgpu_prove_guards(pairing, prover.codes, &prover.matching);
	return (struct proof_failure){
		prover.text,
		NULL,
		{amdgpu_instruction_at(&prover.codes[BEFORE], counterpart(&prover, prover.place))->offset,
	     amdgpu_instruction_at(&prover.codes[AFTER], prover.place)->offset}};
}
