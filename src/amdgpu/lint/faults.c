/* Finds missing wait states, errata, broken operand rules and low counts, and puts all faults into words. */
#include "amdgpu/asm/declared.h"
#include "amdgpu/isa/patterns.h"
#include "amdgpu/legalize/errata.h"
#include "amdgpu/legalize/guards.h"
#include "amdgpu/legalize/hazard_scan.h"
#include "amdgpu/legalize/operands.h"
#include "amdgpu/legalize/repair.h"
#include "amdgpu/lift/calls/graph.h"
#include "amdgpu/lift/edit.h"
#include "amdgpu/lint/lint.h"
#include "amdgpu/report/source_lines.h"
#include "base/bits.h"

#include <stdlib.h>

enum {
	LONGEST_NOP = 16,
	/* How many instructions LLVM looks back for a run that XNACK may replay. */
	RUN_REACH = 5,
	RUN_REACH_WITH_AGPRS = 19,
};

static struct amdgpu_fault erratum_at(const struct amdgpu_linter *linter, uint32_t id, uint32_t index)
{
	const struct amdgpu_erratum *erratum = &amdgpu_errata[id];

	return (struct amdgpu_fault){erratum->name,
	                             format_text(linter->arena, "%s (%s)", erratum->rule.text, erratum->source), index};
}

/* The last instruction above that has a register in common with this one, or 0. */
static uint32_t nearest(const struct amdgpu_code *code, uint32_t index, uint32_t files, uint32_t roles,
                        uint32_t its_roles)
{
	for (uint32_t other = index - 1; other < index && other + NEAR > index; other--)
		EACH_USE (theirs, &code->steps[other])
			EACH_USE (use, &code->steps[index])
				if (use->file & files && use->roles & roles && theirs->roles & its_roles &&
				    amdgpu_uses_overlap(use, theirs))
					return other;
	return 0;
}

static void add_padding(struct amdgpu_linter *linter, uint32_t index, struct amdgpu_required_wait wait,
                        enum amdgpu_remedy remedy)
{
	struct amdgpu_fault fault = {wait.drained ? "missing-alu-wait" : "missing-wait-states", wait.rule, index};

	for (uint32_t id = 0; id < ERRATUM_COUNT; id++)
		if (wait.rule == amdgpu_errata[id].rule.text)
			fault = erratum_at(linter, id, index);
	fault.other =
		wait.first ? wait.first
		: remedy == REMEDY_ADD_AFTER
			? nearest(&linter->code, index, IN_SCALARS, USE_WRITE, USE_LANE_MASK)
			: nearest(&linter->code, index, wait.drained & ALU_VA_VDST ? IN_VGPRS : IN_SCALARS, USE_READ, USE_WRITE);
	fault.remedy = remedy;
	fault.padding = wait;
	linter_add(linter, fault);
}

/* The run that ends in this instruction, as far back as LLVM would look and no further than the last padding. */
static void check_run(struct amdgpu_hazard_scan *scan, uint32_t index, uint32_t floor, uint32_t reach,
                      struct amdgpu_required_wait *wait)
{
	const struct amdgpu_step *steps = scan->code.steps;
	uint64_t kind = steps[index].kinds & (IS(SMEM) | IS(VMEM));
	struct amdgpu_run run = {0};
	uint32_t first = index;

	while (kind && first > floor && reach && (steps[first - 1].kinds & kind || !steps[first - 1].states))
		reach -= steps[--first].states != 0;
	if (first == index)
		return;
	scan->code.machine->replays = true;
	for (uint32_t at = first; at <= index; at++)
		amdgpu_extend_run(&scan->recognizer, &run, at, at == index ? wait : &(struct amdgpu_required_wait){0});
	scan->code.machine->replays = false;
	for (wait->first = wait->rule ? index - 1 : 0; wait->first && !steps[wait->first].states;)
		wait->first--;
}

/* The rules for rewrites are stricter than their sources in two ways, and a finding must rest on a source. LLVM heeds
 * only the last MFMA that wrote an operand. And for two kinds of MFMA on gfx950 the erratum asks one wait state less.
 */
static bool is_overcautious(const struct amdgpu_code *code, uint32_t index, struct amdgpu_required_wait wait)
{
	const struct amdgpu_step *first = &code->steps[wait.first], *step = &code->steps[index];

	if (!(first->kinds & IS(MFMA)))
		return false;
	for (uint32_t at = wait.first + 1; at < index && code->cfg.block_of[at] == code->cfg.block_of[index]; at++)
		EACH_USE (use, step)
			if (code->steps[at].kinds & IS(MFMA) && amdgpu_uses_overlap(use, first->uses) &&
			    amdgpu_uses_overlap(use, code->steps[at].uses))
				return true;
	return wait.rule == amdgpu_errata[ERRATUM_MIXED_MFMAS].rule.text && wait.states == 1 &&
	       code->machine->processor->design == GFX950 && first->kinds & step->kinds & IS(XDL);
}

/* Whether LLVM pads for this use of a result and AMD's table of wait states does not: a lane mask as a carry-in, the
 * old value under DPP, a result whose bits do not move, exec for vector memory, and m0 for a buffer load into LDS.
 */
static bool is_spared_use(const struct amdgpu_code *code, uint32_t writer, uint32_t index, const struct amdgpu_use *use)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction_at(code, writer);
	uint64_t first = code->steps[writer].kinds, second = code->steps[index].kinds;

	if (second & IS(VMEM))
		return use->file == IN_EXEC || (use->file == IN_M0 && first & IS(SALU) &&
		                                amdgpu_matches("buffer_load*", amdgpu_instruction_at(code, index)->mnemonic));
	if (!(first & second & IS(VALU)) || (first | second) & (IS(MFMA) | IS(DOT)) || first & IS(TRANS) ||
	    second & (IS(DIV_FMAS) | IS(LANE) | IS(PERMLANE)))
		return false;
	if (use->file & IN_SCALARS)
		return use->roles & USE_LANE_MASK || !(use->roles & (USE_READ | USE_HIDDEN));
	if (second & IS(DPP))
		return !use->operand && !(first & IS(SHIFTED_RESULT));
	return instruction->opcode.flags & IS_PACKED || string_contains(instruction->text, STRING("dst_sel:WORD_0"));
}

static bool is_llvms_own(const struct amdgpu_code *code, uint32_t index, struct amdgpu_required_wait wait)
{
	bool meets = false;

	EACH_USE (written, &code->steps[wait.first])
		EACH_USE (use, &code->steps[index]) {
			if (!(written->roles & USE_WRITE) || !amdgpu_uses_overlap(written, use))
				continue;
			if (amdgpu_is_rdna(code->machine->processor) || !is_spared_use(code, wait.first, index, use))
				return false;
			meets = true;
		}
	return meets;
}

/* NOLINTNEXTLINE(misc-no-recursion): each level sets aside one instruction within the reach of the rules */
static struct amdgpu_required_wait scan_step(struct amdgpu_hazard_scan *scan, uint32_t index)
{
	struct amdgpu_required_wait wait = amdgpu_scan_step(scan, index);
	uint32_t *rules = &scan->recognizer.starts[wait.first], all = *rules;

	if (!is_overcautious(&scan->code, index, wait) &&
	    (scan->code.function->module->is_compiled || !is_llvms_own(&scan->code, index, wait)))
		return wait;
	*rules = 0;
	wait = scan_step(scan, index);
	*rules = all;
	return wait;
}

/* LLVM relies on an SALU that reads a trap temporary, such as a work-group id, to wait for the VALU's scalar results.
 */
static void add_interlocks(const struct amdgpu_code *code)
{
	for (struct amdgpu_step *step = code->steps; step < code->steps + code->count; step++)
		EACH_USE (use, step)
			if (step->kinds & IS(SALU) && use->roles & USE_READ && use->first >= UNIT_TTMP0 && use->first < UNIT_V0)
				step->drained |= ALU_VA_SDST;
}

static void find_missing_padding(struct amdgpu_linter *linter, const uint64_t *named)
{
	bool replays = linter->machine.replays &&
	               (linter->is_compiled || string_contains(linter->code.function->module->target, STRING("xnack+")));
	struct amdgpu_hazard_scan *scan = amdgpu_hazard_scan(linter->code, NULL);

	linter->machine.replays = false;
	scan->cures = true;
	for (uint32_t index = 0, padded = 0; index < linter->code.count; index++) {
		struct amdgpu_required_wait before = scan_step(scan, index), after = {0};

		if (!cfg_reaches(&linter->code.cfg, index))
			continue;
		if (replays && !before.rule)
			check_run(scan, index, padded, bits_has(named, UNIT_A0) ? RUN_REACH_WITH_AGPRS : RUN_REACH, &before);
		if (scan->sgprs.owed)
			amdgpu_check_owed(&scan->sgprs, index, &after);
		if (after.rule)
			add_padding(linter, index, after, REMEDY_ADD_AFTER);
		if (!before.rule)
			continue;
		add_padding(linter, index, before, REMEDY_ADD_BEFORE);
		/* Later instructions count on the cure, so that one mistake gives one finding. */
		linter->code.steps[index].states += before.states;
		linter->code.steps[index].nops += before.nops;
		linter->code.steps[index].drained |= before.drained;
		padded = index;
	}
}

static void check_instruction(struct amdgpu_linter *linter, uint32_t index)
{
	const struct amdgpu_function *function = linter->code.function;
	const char *rule = amdgpu_broken_operand_rule(function, linter_insn(linter, index));
	/* These two depend on the alignment of an address, and on the declared count. */
	uint32_t errata = amdgpu_errata_in(function, linter_insn(linter, index)) &
	                  ~(1U << ERRATUM_REPLAYED_LOAD | 1U << ERRATUM_DUAL_LAST_VGPR);
	struct amdgpu_operation halves[2];

	if (errata >> ERRATUM_DUAL_OVERWRITE & 1 && amdgpu_operations(function, linter_insn(linter, index), halves) == 2 &&
	    !amdgpu_dual_issues_in_turn(halves))
		errata &= ~(1U << ERRATUM_DUAL_OVERWRITE);
	if (rule)
		linter_add(linter,
		           (struct amdgpu_fault){"operand-rule", format_text(linter->arena, "a rule is broken (%s)", rule),
		                                 index, .cure = "choose other operands"});
	for (; errata; errata &= errata - 1) {
		struct amdgpu_fault fault = erratum_at(linter, (uint32_t)__builtin_ctz(errata), index);

		fault.remedy = __builtin_ctz(errata) == ERRATUM_PACKED_OP_SEL ? REMEDY_SPLIT_PACKED : REMEDY_SPLIT_DUAL;
		fault.cure = "split it in two, or choose other registers";
		linter_add(linter, fault);
	}
}

static void check_count(struct amdgpu_linter *linter, const uint64_t *named, uint32_t first, uint32_t end,
                        struct amdgpu_value declared, const char *setting)
{
	uint32_t index = 1;

	while (end > first && !bits_has(named, end - 1))
		end--;
	if (!declared.is_known || end - first <= (declared.number > 0 ? declared.number : 0))
		return;
	for (uint32_t at = linter->code.count; at--;)
		EACH_USE (use, &linter->code.steps[at])
			index = use->first < end && end <= use->end ? at : index;
	linter_add(linter,
	           (struct amdgpu_fault){
				   "count-too-low",
				   format_text(linter->arena, "%s is used, but the descriptor gives the kernel %lld of its kind",
	                           amdgpu_register_name(linter->arena, end - 1, 1).bytes, (long long)declared.number),
				   index, 0, REMEDY_RAISE_COUNTS, format_text(linter->arena, "raise .amdhsa_%s", setting)});
}

static void check_counts(struct amdgpu_linter *linter, const uint64_t *named)
{
	struct amdgpu_module *module = linter->code.function->module;
	const struct amdgpu_routine *routine = linter->code.function->routine;
	struct amdgpu_value all = amdgpu_setting(module, routine, ".amdhsa_next_free_vgpr"), vgprs = all;
	struct amdgpu_value split = amdgpu_setting(module, routine, ".amdhsa_accum_offset");
	struct amdgpu_value sgprs = amdgpu_setting(module, routine, ".amdhsa_next_free_sgpr");
	struct amdgpu_value vcc = amdgpu_setting(module, routine, ".amdhsa_reserve_vcc");

	/* Tuned kernels reach past the split on purpose, to AGPRs that they do not name. */
	for (int64_t k = 0; split.is_known && k + split.number < all.number && k + split.number < UNIT_A0 - UNIT_V0; k++)
		if (bits_has(named, (uint32_t)(UNIT_V0 + split.number + k)) &&
		    (linter->is_compiled || bits_has(named, (uint32_t)(UNIT_A0 + k))))
			vgprs = split;
	check_count(linter, named, UNIT_V0, UNIT_A0, vgprs, vgprs.number < all.number ? "accum_offset" : "next_free_vgpr");
	check_count(linter, named, UNIT_A0, UNIT_COUNT, (struct amdgpu_value){all.is_known, all.number - split.number},
	            "next_free_vgpr");
	/* An RDNA wave has all SGPRs. A code object tells only the blocks of 16, with vcc in them. */
	sgprs.number = module->source->is_listing ? (sgprs.number + 15) / 16 * 16 : sgprs.number;
	if (!amdgpu_is_rdna(module->processor))
		check_count(linter, named, UNIT_S0, UNIT_VCC, sgprs, "next_free_sgpr");
	if (!amdgpu_is_rdna(module->processor) && !module->source->is_listing && !vcc.number)
		check_count(linter, named, UNIT_VCC, UNIT_EXEC, vcc, "reserve_vcc");
	for (uint32_t index = 0; linter->code.kinds & IS(SHIFT64) && index < linter->code.count; index++) {
		uint32_t amount = amdgpu_operand_unit(linter_insn(linter, index), 1) - UNIT_V0;

		if (!(linter->code.steps[index].kinds & IS(SHIFT64)) || !all.is_known || amount % 8 != 7 ||
		    amount + 1 != all.number || !amdgpu_has_erratum(module->processor, ERRATUM_SHIFT_AMOUNT))
			continue;
		struct amdgpu_fault fault = erratum_at(linter, ERRATUM_SHIFT_AMOUNT, index);

		fault.cure = "take the amount from another VGPR, or declare one more";
		linter_add(linter, fault);
	}
	for (uint32_t index = 0; linter->code.kinds & IS(DUAL) && all.is_known && index < linter->code.count; index++) {
		if (amdgpu_last_vgpr_in_dual(linter->code.function, linter_insn(linter, index)) + 1 != UNIT_V0 + all.number)
			continue;
		struct amdgpu_fault fault = erratum_at(linter, ERRATUM_DUAL_LAST_VGPR, index);

		fault.remedy = REMEDY_SPLIT_DUAL;
		fault.cure = "split it in two, or declare one more VGPR";
		linter_add(linter, fault);
	}
}

static int compare_faults(const void *left, const void *right)
{
	const struct amdgpu_fault *a = left, *b = right;

	return a->index != b->index ? (a->index > b->index) - (a->index < b->index) : strcmp(a->what, b->what);
}

static void sort_faults(struct amdgpu_linter *linter)
{
	if (linter->faults.count)
		qsort(linter->faults.items, linter->faults.count, sizeof *linter->faults.items, compare_faults);
}

struct amdgpu_linter *amdgpu_find_faults(const struct amdgpu_function *function, struct arena *arena)
{
	struct amdgpu_module *module = function->module;
	struct amdgpu_linter *linter = NEW(arena, struct amdgpu_linter, 1);
	uint64_t named[UNIT_WORDS] = {0};
	bool calls = false;

	*linter = (struct amdgpu_linter){arena, amdgpu_machine_of(function, arena), .is_compiled = module->is_compiled};
	linter->machine.is_lenient = true;
	linter->code = amdgpu_code_of(&linter->machine, function, cfg_build(&function->fn, arena), NULL);
	amdgpu_add_referenced(function, named, NULL);
	amdgpu_find_missing_waits(linter);
	if (amdgpu_has_guards(&linter->code))
		amdgpu_find_missing_guards(linter);
	add_interlocks(&linter->code);
	find_missing_padding(linter, named);
	for (uint32_t index = 0; index < linter->code.count; index++) {
		calls |= amdgpu_role(linter_insn(linter, index)) == AMDGPU_CALL_FUNCTION;
		if (!(linter->code.steps[index].kinds & IS_PADDING) && cfg_reaches(&linter->code.cfg, index))
			check_instruction(linter, index);
	}
	if (function->routine->kind == ROUTINE_KERNEL)
		check_counts(linter,
		             calls ? amdgpu_known_part(module, amdgpu_routine_index(module, function->routine))->referenced
		                   : named);
	sort_faults(linter);
	return linter;
}

const char *amdgpu_added_text(const struct amdgpu_linter *linter, const struct amdgpu_fault *fault)
{
	struct amdgpu_counters counters = amdgpu_counters(linter->code.function->module->processor);
	struct amdgpu_wait_counts counts = fault->counts ? *fault->counts : NO_COUNTS;
	struct buffer text = {.arena = linter->arena};

	for (const char *wait; (wait = amdgpu_write_wait(&counters, &counts, linter->arena));)
		buffer_printf(&text, "%s\n", wait);
	for (uint32_t left = fault->padding.states, part; left; left -= part) {
		part = left < LONGEST_NOP ? left : LONGEST_NOP;
		buffer_printf(&text, "s_nop %u\n", part - 1);
	}
	for (uint32_t k = 0; k < fault->padding.nops; k++)
		buffer_printf(&text, "v_nop\n");
	if (fault->padding.busy_valu) {
		struct string name =
			amdgpu_register_name(linter->arena, amdgpu_operand_unit(linter_insn(linter, fault->index), 1), 1);

		buffer_printf(&text, "v_mov_b32_e32 %s, %s\n", name.bytes, name.bytes);
	} else if (fault->padding.cure) {
		buffer_printf(&text, "%s\n", fault->padding.cure);
	}
	if (fault->padding.drained)
		buffer_printf(&text, "%s\n", amdgpu_alu_wait_text(&linter->machine, fault->padding.drained));
	return buffer_string(&text).bytes;
}

static const char *describe_cure(const struct amdgpu_linter *linter, const struct amdgpu_fault *fault)
{
	struct buffer text = {.arena = linter->arena};

	if (fault->cure)
		return fault->cure;
	for (const char *line = amdgpu_added_text(linter, fault); *line; line = strchr(line, '\n') + 1)
		buffer_printf(&text, "%s '%.*s'", text.length ? " and" : "add", (int)strcspn(line, "\n"), line);
	buffer_printf(&text, " %s it", fault->remedy == REMEDY_ADD_AFTER ? "after" : "before");
	return text.bytes;
}

static struct finding_site site_of(const struct amdgpu_linter *linter, const struct pressure_place *places,
                                   uint32_t index)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction_at(&linter->code, index);

	return (struct finding_site){index ? instruction->offset : NONE, instruction->text, places[index].source_file,
	                             places[index].source_line};
}

void amdgpu_describe_faults(const struct amdgpu_linter *linter, struct lint_findings *findings)
{
	const struct pressure_place *places =
		linter->faults.count ? amdgpu_find_places(linter->code.function, linter->arena) : NULL;

	for (uint32_t k = 0; k < linter->faults.count; k++) {
		const struct amdgpu_fault *fault = &linter->faults.items[k];

		PUSH(linter->arena, findings,
		     (struct lint_finding){fault->name, fault->what, describe_cure(linter, fault),
		                           site_of(linter, places, fault->index), site_of(linter, places, fault->other)});
	}
}

/* A kernel has nobody to return to, so without a call of its own, what looks like a return goes on in its code. */
static void check_jumps(struct amdgpu_linter *linter)
{
	uint32_t jump = 0;

	for (uint32_t index = linter->code.count - 1; index; index--) {
		const struct insn *insn = linter_insn(linter, index);

		if (amdgpu_role(insn) == AMDGPU_CALL_FUNCTION)
			return;
		if (amdgpu_role(insn) == AMDGPU_SET_PC && insn->control == CONTROL_EXIT)
			jump = index;
	}
	if (jump && linter->code.function->routine->kind == ROUTINE_KERNEL)
		linter_add(linter,
		           (struct amdgpu_fault){"unread", "what follows a jump to a computed address is not checked", jump,
		                                 .cure = "check it by other means, and leave it out with --skip"});
}

void amdgpu_lint(const struct amdgpu_function *function, struct lint_findings *findings, struct arena *arena)
{
	struct amdgpu_linter *linter = amdgpu_find_faults(function, arena);

	check_jumps(linter);
	amdgpu_find_unwritten_lanes(linter);
	sort_faults(linter);
	amdgpu_describe_faults(linter, findings);
}
