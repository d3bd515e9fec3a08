/* Fits the AMDGPU target to the driver. It reads and reports, and has no passes. */
#include "amdgpu/compare.h"
#include "amdgpu/figures.h"
#include "driver/target.h"

static bool knows(struct string name)
{
	return amdgpu_find_processor(name) != NULL;
}

static void warn_of_stray_code(struct amdgpu_module *module, struct diagnostics *diagnostics)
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
			diagnose(diagnostics, SEVERITY_WARNING, module->source, amdgpu_statement_offset(syntax, index),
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
		warn_of_stray_code(module, diagnostics);
	return module;
}

static struct function_outline outline_function(const void *opaque, uint32_t index)
{
	const struct amdgpu_module *module = opaque;
	const struct amdgpu_syntax *syntax = module->syntax;
	const struct amdgpu_routine *routine = &module->routines.items[index];
	uint32_t start = amdgpu_statement_offset(syntax, routine->statements.first);
	uint32_t last_token = syntax->statements.items[routine->statements.end - 1].tokens.end - 1;
	uint32_t end = source_line(module->source, syntax->tokens.items[last_token].span.end).end;

	/* Edits take whole lines. */
	end += module->source->text.bytes[end] == '\r';
	end += module->source->text.bytes[end] == '\n';
	return (struct function_outline){routine->name, start, {start, end}};
}

static void *lift(void *opaque, uint32_t index, struct arena *arena, struct function_report *report, uint32_t *offset)
{
	struct amdgpu_module *module = opaque;
	const struct amdgpu_routine *routine = &module->routines.items[index];
	struct amdgpu_refusal refusal;
	struct amdgpu_function *function = amdgpu_lift(module, routine, arena, &refusal);

	if (!function) {
		report->reason = format_text(module->arena, "%s", refusal.reason);
		report->is_out_of_scope = refusal.is_by_design;
		*offset = refusal.offset;
		amdgpu_add_figures(module, routine, NULL, report);
		return NULL;
	}
	struct cfg cfg = cfg_build(&function->fn, arena);
	struct amdgpu_spills spills = amdgpu_count_spills(function, &cfg, arena);

	report->blocks = cfg.order.count;
	for (uint32_t i = 0; i < function->fn.insns.count; i++)
		report->instructions += amdgpu_form(&function->fn.insns.items[i])->opcode.shape != NULL;
	amdgpu_add_figures(module, routine, &spills, report);
	return function;
}

static struct objection compare_modules(void *const modules[2])
{
	return amdgpu_compare_modules((struct amdgpu_module *[]){modules[BEFORE], modules[AFTER]});
}

static struct objection compare_functions(void *const modules[2], uint32_t function, struct arena *arena)
{
	(void)arena;
	return amdgpu_compare_routines((struct amdgpu_module *[]){modules[BEFORE], modules[AFTER]}, function);
}

const struct target amdgpu_target = {
	.examples = "gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx103N, gfx110N, gfx115N or gfx120N",
	.recognizes = amdgpu_is_source,
	.knows = knows,
	.read = read_module,
	.outline = outline_function,
	.lift = lift,
	.compare_modules = compare_modules,
	.compare_functions = compare_functions,
};
