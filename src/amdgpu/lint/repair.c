/* Cures the faults of the input: adds waits and wait states, splits instructions that meet an erratum, and has counts
 * raised. It never edits inline assembly. The result is printed, read again and proved.
 */
#include "amdgpu/legalize/repair.h"
#include "amdgpu/legalize/placement.h"
#include "amdgpu/lift/edit.h"
#include "amdgpu/lift/half_modifiers.h"
#include "amdgpu/lint/lint.h"
#include "amdgpu/resources/summaries.h"
#include "amdgpu/verify/proof.h"
#include "ir/dominators.h"

enum {
	MAX_ROUNDS = 6
};

struct repair {
	struct amdgpu_function edited;
	struct amdgpu_linter *linter;
	struct splice splice;
	bool at_any_cost, raises_counts;
	struct loops loops;
};

/* A clause holds nothing but its memory instructions. */
static void drop_clause(struct repair *repair, uint32_t index)
{
	const struct amdgpu_code *code = &repair->linter->code;

	for (uint32_t at = index - 1; at && code->steps[at].kinds & (IS(VMEM) | IS(SMEM) | IS(CLAUSE) | IS_PADDING); at--)
		if (code->steps[at].kinds & IS(CLAUSE) && amdgpu_clause_end(code, at) > index && !repair->splice.removed[at] &&
		    !amdgpu_instruction_at(code, at)->is_inline)
			splice_remove(&repair->splice, at);
}

static bool add(struct repair *repair, struct amdgpu_fault fault)
{
	const struct amdgpu_code *code = &repair->linter->code;
	bool is_after = fault.remedy == REMEDY_ADD_AFTER;
	uint32_t place = amdgpu_outermost(code, fault.index, is_after ? PLACED_AFTER : PLACED_BEFORE);
	struct amdgpu_wait_counts counts = fault.counts ? *fault.counts : NO_COUNTS;

	if ((is_after ? place != fault.index : fault.other >= place && fault.other < fault.index) ||
	    amdgpu_instruction_at(code, place)->is_preamble || code->cfg.block_of[place] != code->cfg.block_of[fault.index])
		return false;
	/* The assembly may issue operations of its own before the instruction. */
	for (uint32_t counter = 0; place != fault.index && counter < COUNTER_COUNT; counter++)
		counts.of[counter] = counts.of[counter] == NO_WAIT ? NO_WAIT : 0;
	fault.counts = &counts;
	drop_clause(repair, place);
	while (!is_after && code->steps[place - 1].kinds & IS(DELAY) && !amdgpu_instruction_at(code, place - 1)->is_inline)
		place--;
	for (const char *line = amdgpu_added_text(repair->linter, &fault); *line; line = strchr(line, '\n') + 1)
		(is_after ? splice_after : splice_before)(
			&repair->splice, place, amdgpu_compose(&repair->edited, "%.*s", (int)strcspn(line, "\n"), line));
	return true;
}

static bool overwrites_source(const struct insn *writer, const struct insn *reader)
{
	EACH_REF (ref, reader)
		if (ref->access & ACCESS_READ && insn_writes(writer, ref->unit))
			return true;
	return false;
}

/* One result of packed f32 by itself, written to a word of the destination. */
static struct insn packed_half(const struct repair *repair, const struct amdgpu_halves *halves, uint32_t half,
                               uint32_t word)
{
	struct arena *arena = repair->linter->arena;
	struct buffer text = {.arena = arena};

	buffer_printf(&text, "%s%s %s", halves->operation->gfx9, halves->source_count == 2 ? "_e64" : "",
	              amdgpu_register_name(arena, halves->destination + word, 1).bytes);
	for (const struct half_source *source = halves->sources[half];
	     source < halves->sources[half] + halves->source_count; source++) {
		const char *name = source->unit != NONE ? amdgpu_register_name(arena, source->unit, 1).bytes
		                                        : amdgpu_float_text(source->constant, true);

		buffer_printf(&text,
		              !source->is_negated    ? ", %s"
		              : source->unit != NONE ? ", -%s"
		                                     : ", neg(%s)",
		              name ? name : format_text(arena, "%d", (int32_t)source->constant));
	}
	return amdgpu_compose(&repair->edited, "%s%s", text.bytes, halves->clamps ? " clamp" : "");
}

/* Packed results that each overwrite a source of the other are computed crosswise, and swapped. */
static bool split(struct repair *repair, const struct amdgpu_fault *fault)
{
	struct insn *insn = &repair->edited.fn.insns.items[fault->index], parts[2];
	bool is_dual = fault->remedy == REMEDY_SPLIT_DUAL;
	struct amdgpu_halves halves;

	if (amdgpu_instruction(insn)->is_inline || !(is_dual ? amdgpu_split_dual(&repair->edited, insn, parts)
	                                                     : amdgpu_find_halves(&repair->edited, insn, &halves)))
		return false;
	for (uint32_t crossed = 0; crossed < (is_dual ? 1 : 2); crossed++) {
		for (uint32_t half = 0; half < 2 && !is_dual; half++)
			parts[half] = packed_half(repair, &halves, half, half ^ crossed);
		uint32_t first = overwrites_source(&parts[0], &parts[1]);

		if (first && overwrites_source(&parts[1], &parts[0]))
			continue;
		amdgpu_rewrite(&repair->edited, insn, "%.*s", STRING_ARGS(amdgpu_instruction(&parts[first])->text));
		splice_after(&repair->splice, fault->index, parts[!first]);
		if (crossed)
			splice_after(&repair->splice, fault->index,
			             amdgpu_compose(&repair->edited, "v_swap_b32 v%u, v%u", halves.destination - UNIT_V0,
			                            halves.destination + 1 - UNIT_V0));
		return true;
	}
	return false;
}

/* Compilers have made such pairs for years, so a loop pays for their cure only if the user asks. */
static bool is_wanted(struct repair *repair, const struct amdgpu_fault *fault)
{
	const struct cfg *cfg = &repair->linter->code.cfg;

	if (repair->at_any_cost || strcmp(fault->name, "dual-parity") != 0)
		return fault->remedy != REMEDY_NONE;
	if (!repair->loops.depth) {
		struct dominators tree = dominators_build(cfg, repair->linter->arena);

		repair->loops = loops_find(cfg, &tree, repair->linter->arena);
	}
	return !repair->loops.depth[cfg->block_of[fault->index]];
}

/* Returns how many it cured, and leaves in the linter those that it could not. */
static uint32_t cure(struct repair *repair, bool is_last)
{
	struct amdgpu_linter *linter = repair->linter;
	uint32_t cured = 0, left = 0;

	repair->splice = splice_begin(&repair->edited.fn, linter->arena);
	for (uint32_t k = 0; k < linter->faults.count; k++) {
		struct amdgpu_fault fault = linter->faults.items[k];
		bool raises = fault.remedy == REMEDY_RAISE_COUNTS;

		if (!is_wanted(repair, &fault) || (raises && repair->raises_counts && !is_last))
			continue;
		repair->raises_counts |= raises;
		if (!is_last && (raises || (fault.cure ? split(repair, &fault) : add(repair, fault))))
			cured++;
		else
			linter->faults.items[left++] = fault;
	}
	linter->faults.count = left;
	return cured;
}

static bool is_proved(const struct amdgpu_function *original, struct edits *edits, struct arena *arena)
{
	const struct amdgpu_module *module = original->module;
	struct buffer text = {.arena = arena};
	struct amdgpu_bailout bailout;

	edits_print(edits, amdgpu_routine_span(module, original->routine), &text);
	const struct amdgpu_function *reread = amdgpu_reread(
		original,
		arena_copy(arena, &(struct source){"repaired", buffer_string(&text), .arena = arena}, 1, sizeof(struct source)),
		arena, &bailout);

	return reread && !amdgpu_prove((const struct amdgpu_function *[]){original, reread}, arena).text;
}

static uint32_t cure_all(struct repair *repair, struct arena *arena)
{
	uint32_t cured = 0;

	for (uint32_t round = 0, more = 1; more; round++) {
		repair->linter = amdgpu_find_faults(&repair->edited, arena);
		repair->loops.depth = NULL;
		cured += more = cure(repair, round == MAX_ROUNDS);
		splice_apply(&repair->splice);
	}
	return cured;
}

/* A cure is an edit, and the proof asks more of the code around it than lint does. If so, it gets what a rewrite would.
 */
static bool print_proved(const struct amdgpu_function *original, struct repair *repair, struct edits *edits,
                         struct arena *arena)
{
	amdgpu_print(original, &repair->edited, edits);
	if (!edits->list.count || is_proved(original, edits, arena))
		return true;
	if (amdgpu_repair_hazards(original, &repair->edited, arena))
		return false;
	cure_all(repair, arena);
	*edits = (struct edits){edits->arena, edits->source};
	amdgpu_print(original, &repair->edited, edits);
	return is_proved(original, edits, arena);
}

uint32_t amdgpu_repair(const struct amdgpu_function *function, bool at_any_cost, struct edits *edits,
                       struct lint_findings *left, struct arena *arena)
{
	struct amdgpu_module *module = function->module;
	struct repair repair = {*function, .at_any_cost = at_any_cost};
	struct edits own = {edits->arena, edits->source};

	repair.edited.fn.insns.items =
		arena_copy(arena, function->fn.insns.items, function->fn.insns.count, sizeof(struct insn));
	repair.edited.fn.insns.capacity = function->fn.insns.count;
	uint32_t cured = cure_all(&repair, arena);

	if (cured && !print_proved(function, &repair, &own, arena)) {
		cured = 0;
		repair.linter = amdgpu_find_faults(function, arena);
		repair.loops.depth = NULL;
		cure(&repair, true);
	}
	amdgpu_describe_faults(repair.linter, left);
	if (!cured)
		return 0;
	amdgpu_note_rewrite(function, &repair.edited, NONE, arena);
	amdgpu_summary(module, amdgpu_routine_index(module, function->routine))->is_short = repair.raises_counts;
	for (uint32_t k = 0; k < own.list.count; k++) {
		struct edit edit = own.list.items[k];

		edit.text.bytes = arena_copy(edits->arena, edit.text.bytes, edit.text.length, 1);
		edits_replace(edits, edit.span, edit.text);
	}
	return cured;
}
