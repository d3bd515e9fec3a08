#include "report/budgets.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
	MAX_DIGITS = 9
};

static bool read_budget(struct budget *budget)
{
	const char *dash = strchr(budget->text, '-'), *name = dash ? dash + 1 : "", *rest = name + strcspn(name, "=");
	struct string bound = {budget->text, dash ? (uint32_t)(dash - budget->text) : 0};
	size_t digits = *rest ? strspn(rest + 1, "0123456789") : 0;

	budget->measure = measure_named((struct string){name, (uint32_t)(rest - name)});
	budget->is_minimum = string_equal(bound, STRING("min"));
	if (budget->measure == MEASURE_NONE)
		return false;
	if (string_equal(bound, STRING("no")))
		return !*rest;
	budget->limit = digits ? strtoul(rest + 1, NULL, 10) : 0;
	return string_among(bound, "min max") && digits && digits <= MAX_DIGITS && !rest[1 + digits];
}

const char *budgets_add(struct budgets *budgets, struct string text, struct arena *arena)
{
	struct budget budget = {format_text(arena, "%.*s", STRING_ARGS(text))};
	struct buffer names = {.arena = arena};

	if (read_budget(&budget)) {
		PUSH(arena, budgets, budget);
		return NULL;
	}
	for (enum measure measure = MEASURE_NONE + 1; measure < MEASURE_COUNT; measure++)
		buffer_printf(&names, " %s", measure_names[measure].name);
	return format_text(arena, "unknown budget '%s'; give no-NAME, min-NAME=N or max-NAME=N, where NAME is one of:%s",
	                   budget.text, names.bytes);
}

/* Null if the function keeps the budget. */
static const char *describe_breach(const struct budget *budget, const struct function_report *function,
                                   struct reading reading, struct arena *arena)
{
	const char *unit = measure_names[budget->measure].unit;

	if (!reading.is_known)
		return format_text(arena, "regmend cannot tell its %s%s%s", unit, function->is_understood ? "" : "; ",
		                   function->is_understood ? "" : function->reason);
	if (budget->is_minimum ? reading.number >= budget->limit : reading.number <= budget->limit)
		return NULL;
	return format_text(arena, "%s: %" PRIu64, unit, reading.number);
}

struct verdict {
	bool applies, is_broken;
};

static void judge_file(const struct budget *budget, struct file_report *file, struct verdict *verdict,
                       struct diagnostics *diagnostics)
{
	struct arena *arena = diagnostics->text.arena;

	if (!file->measures) {
		diagnose(diagnostics, SEVERITY_ERROR, file->source, 0,
		         "the budget %s cannot be checked in a file for an unknown target", budget->text);
		*verdict = (struct verdict){true, true};
	}
	for (uint32_t k = 0; k < file->functions.count; k++) {
		struct function_report *function = &file->functions.items[k];
		struct reading reading = measure_read(file, function, budget->measure);
		const char *breach = reading.applies ? describe_breach(budget, function, reading, arena) : NULL;

		verdict->applies |= reading.applies;
		if (!breach)
			continue;
		verdict->is_broken = true;
		PUSH(arena, &function->broken_budgets, budget->text);
		diagnose(diagnostics, SEVERITY_ERROR, file->source, function->offset, "%.*s breaks the budget %s (%s)",
		         STRING_ARGS(function->name), budget->text, breach);
	}
}

bool budgets_judge(const struct budgets *budgets, struct file_report *files, size_t count,
                   struct diagnostics *diagnostics)
{
	bool are_kept = true;

	for (uint32_t b = 0; count && b < budgets->count; b++) {
		struct verdict verdict = {0};

		for (size_t k = 0; k < count; k++)
			judge_file(&budgets->items[b], &files[k], &verdict, diagnostics);
		if (!verdict.applies)
			diagnose(diagnostics, SEVERITY_WARNING, files->source, 0, "the budget %s applies to no function",
			         budgets->items[b].text);
		are_kept &= !verdict.is_broken;
	}
	return are_kept;
}
