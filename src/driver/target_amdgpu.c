/* Fits the AMDGPU target to the driver. */
#include "amdgpu/asm/debug_info.h"
#include "amdgpu/lift/edit.h"
#include "amdgpu/lint/lint.h"
#include "amdgpu/opt/optimize.h"
#include "amdgpu/report/figures.h"
#include "amdgpu/report/hot_loops.h"
#include "amdgpu/report/launch_notes.h"
#include "amdgpu/report/pressure.h"
#include "amdgpu/resources/resources.h"
#include "amdgpu/verify/compare.h"
#include "amdgpu/verify/proof.h"
#include "driver/options.h"

#define DECISION_ROW(id, name, done) {name, done},

static const struct {
	const char *name, *done;
} decisions[] = {AMDGPU_DECISIONS(DECISION_ROW)};

static const char *pass_name(uint32_t pass)
{
	return decisions[pass].name;
}

static const char *pass_done(uint32_t pass)
{
	return decisions[pass].done;
}

static bool knows(struct string name)
{
	return amdgpu_find_processor(name) != NULL;
}

static bool has_work(const struct source *source, struct string target, struct span span)
{
	(void)source, (void)target, (void)span;
	return true;
}

static void warn_of_stray_code(struct amdgpu_module *module, struct module_outline *outline,
                               struct diagnostics *diagnostics)
{
	const struct amdgpu_syntax *syntax = module->syntax;
	uint32_t routine = 0;

	for (uint32_t index = 0; index < syntax->statements.count; index++) {
		const struct amdgpu_place *place = &module->layout.places[index];
		enum amdgpu_statement_kind kind = syntax->statements.items[index].kind;

		if (routine < module->routines.count && index == module->routines.items[routine].statements.first) {
			index = module->routines.items[routine++].statements.end - 1;
		} else if ((kind == AMDGPU_INSTRUCTION || kind == AMDGPU_UNPARSED) && !place->is_in_macro &&
		           !place->is_conditional && !amdgpu_uses_macro(module, index)) {
			outline->has_stray_code = true;
			outline->stray_offset = amdgpu_statement_offset(syntax, index);
			diagnose(diagnostics, SEVERITY_WARNING, module->source, outline->stray_offset,
			         "regmend does not know this outside a function, and leaves it as it is");
			return;
		}
	}
}

static void *read_module(struct source *source, struct string target, struct arena *arena,
                         struct diagnostics *diagnostics, struct module_outline *outline)
{
	struct amdgpu_module *module = amdgpu_module_read(source, target, arena, diagnostics);

	if (!module)
		return NULL;
	*outline = (struct module_outline){module->target, module->target_offset, module->routines.count};
	if (module->processor && module->abi != ABI_OTHER)
		warn_of_stray_code(module, outline, diagnostics);
	return module;
}

static const char *configure(void *opaque, const struct regmend_options *options)
{
	struct amdgpu_module *module = opaque;

	module->launch = (struct amdgpu_launch){options->lds_bytes, options->block_size, options->has_lds};
	return NULL;
}

static struct function_outline outline_function(const void *opaque, uint32_t index)
{
	const struct amdgpu_module *module = opaque;
	const struct amdgpu_routine *routine = &module->routines.items[index];
	struct span span = amdgpu_routine_span(module, routine);

	return (struct function_outline){routine->name, span.start, span};
}

static void *lift(void *opaque, uint32_t index, struct arena *arena, struct function_report *report, uint32_t *offset)
{
	struct amdgpu_module *module = opaque;
	const struct amdgpu_routine *routine = &module->routines.items[index];
	struct amdgpu_bailout bailout;
	struct amdgpu_function *function = amdgpu_lift(module, routine, arena, &bailout);

	if (!function) {
		report->reason = format_text(module->arena, "%s", bailout.reason);
		report->is_out_of_scope = bailout.is_by_design;
		*offset = bailout.offset;
		amdgpu_add_figures(module, routine, NULL, report);
		return NULL;
	}
	if (report->is_for_lint)
		return function;
	struct cfg cfg = cfg_build(&function->fn, arena);
	struct amdgpu_spills spills = amdgpu_count_spills(function, &cfg, arena);

	report->blocks = cfg.order.count;
	for (uint32_t i = 0; i < function->fn.insns.count; i++)
		report->instructions += amdgpu_instruction(&function->fn.insns.items[i])->opcode.shape != NULL;
	amdgpu_add_figures(module, routine, &spills, report);
	amdgpu_add_launch_notes(function, report);
	return function;
}

static void *begin(void *function, struct string target, const struct regmend_options *options, struct arena *scratch,
                   struct function_report *report)
{
	struct arena *arena = ((struct amdgpu_function *)function)->fn.arena;
	struct amdgpu_candidate *candidate = NEW(arena, struct amdgpu_candidate, 1);

	(void)target, (void)report;
	*candidate = (struct amdgpu_candidate){
		function, scratch, options->waves, options->forced_budget, {options->dump_after, {.arena = arena}}};
	amdgpu_prepare(candidate);
	return candidate;
}

static bool optimize(void *opaque, uint32_t passes, uint32_t *changes)
{
	struct amdgpu_candidate *candidate = opaque;
	bool pays = amdgpu_optimize(candidate, passes);

	memcpy(changes, candidate->counts, sizeof candidate->counts);
	return pays;
}

static struct string dump(const void *candidate)
{
	return buffer_string(&((const struct amdgpu_candidate *)candidate)->dump.text);
}

static void print(void *opaque, struct edits *edits)
{
	struct amdgpu_candidate *candidate = opaque;

	amdgpu_print(candidate->original, candidate->best, edits);
}

static struct proof_failure prove(const void *candidate, struct source *printed, struct arena *arena)
{
	const struct amdgpu_function *original = ((const struct amdgpu_candidate *)candidate)->original;
	struct amdgpu_bailout bailout;
	const struct amdgpu_function *reread = amdgpu_reread(original, printed, arena, &bailout);

	if (!reread)
		return (struct proof_failure){bailout.reason, .offset[AFTER] = bailout.offset};
	return amdgpu_prove((const struct amdgpu_function *[]){original, reread}, arena);
}

static const char *shortfall(void *opaque, struct arena *arena)
{
	struct amdgpu_candidate *candidate = opaque;

	return candidate->shortfall ? format_text(arena, "it has %u waves and cannot reach %u: %s", candidate->waves,
	                                          candidate->wanted_waves, candidate->shortfall)
	                            : NULL;
}

static void explain(void *opaque, struct function_report *report, struct arena *arena)
{
	struct amdgpu_candidate *candidate = opaque;

	(void)arena;
	amdgpu_add_hot_loops(candidate->original, report->is_rewritten ? candidate->best : candidate->original, report,
	                     candidate->scratch);
	if (!report->is_rewritten && !report->reason)
		report->reason = !amdgpu_locates_variables(candidate->original->module)
		                     ? candidate->obstacle
		                     : "its debug information names registers; -gline-tables-only does not";
}

static void explain_registers(void *function, bool prices_steps, bool shows_pressure, struct function_report *report,
                              struct arena *scratch)
{
	amdgpu_explain_registers(function, prices_steps, shows_pressure, report, scratch);
}

static void note_rewrite(void *opaque, struct arena *scratch)
{
	struct amdgpu_candidate *candidate = opaque;

	amdgpu_note_rewrite(candidate->original, candidate->best, candidate->shrunk_frame, scratch);
	if (candidate->forced_budget)
		amdgpu_let_frame_grow(candidate->original);
}

static void finish_module(void *module, struct edits *edits)
{
	amdgpu_declare(module, edits);
}

static struct proof_failure compare_modules(void *const modules[2])
{
	return amdgpu_compare_modules((struct amdgpu_module *[]){modules[BEFORE], modules[AFTER]});
}

static struct proof_failure compare_functions(void *const modules[2], uint32_t function, struct arena *arena)
{
	struct amdgpu_module *sides[2] = {modules[BEFORE], modules[AFTER]};
	const struct amdgpu_function *functions[2];
	struct proof_failure difference = amdgpu_compare_routines(sides, function);

	for (enum side side = BEFORE; difference.text && side <= AFTER; side++) {
		struct amdgpu_bailout bailout;

		functions[side] = amdgpu_lift(sides[side], &sides[side]->routines.items[function], arena, &bailout);
		if (functions[side])
			continue;
		difference.text = format_text(arena, "this differs, and the %s function is not understood: %s",
		                              side == BEFORE ? "original" : "new", bailout.reason);
		return difference;
	}
	return difference.text ? amdgpu_prove(functions, arena) : difference;
}

static void lint(void *function, struct lint_findings *findings, struct arena *arena)
{
	amdgpu_lint(function, findings, arena);
}

static uint32_t repair(void *function, bool at_any_cost, struct edits *edits, struct lint_findings *left,
                       struct arena *arena)
{
	return amdgpu_repair(function, at_any_cost, edits, left, arena);
}

/* The schedule goes late, since new spills seldom pay without it. */
static const uint32_t suspects[] = {
	DECIDES(FOLD_HALVES) | DECIDES(PACK_LOOPS) | DECIDES(PAIR_HALVES) | DECIDES(BROADCAST_UNIFORMS),
	DECIDES(PROMOTE_SLOTS) | DECIDES(LEAVE_AGPRS) | DECIDES(REMAKE_SPILLS),
	DECIDES(SCHEDULE) | DECIDES(DUAL_ISSUE),
	~(DECIDES(DEAD_SPILLS) | DECIDES(SPILL_TO_LANES)),
	0,
};

const struct target amdgpu_target = {
	.examples =
		"gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx101N, gfx103N, gfx110N, gfx115N, gfx120N or gfx125N",
	.measures =
		1U << MEASURE_WAVES | 1U << MEASURE_VGPRS | 1U << MEASURE_SGPRS | 1U << MEASURE_SCRATCH | 1U << MEASURE_SPILLS,
	.pass_count = DECISION_COUNT,
	.pass_name = pass_name,
	.pass_done = pass_done,
	.recognizes = amdgpu_is_source,
	.knows = knows,
	.has_work = has_work,
	.read = read_module,
	.configure = configure,
	.outline = outline_function,
	.lift = lift,
	.begin = begin,
	.optimize = optimize,
	.suspects = suspects,
	.dump = dump,
	.print = print,
	.prove = prove,
	.shortfall = shortfall,
	.explain = explain,
	.explain_registers = explain_registers,
	.note_rewrite = note_rewrite,
	.finish_module = finish_module,
	.lint = lint,
	.repair = repair,
	.compare_modules = compare_modules,
	.compare_functions = compare_functions,
};
