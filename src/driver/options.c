#include "driver/options.h"

#include "regmend.h"

#include <stdlib.h>

const struct target *const all_targets[] = {&ptx_target, &amdgpu_target, &aie_target, NULL};

struct regmend_options *regmend_options_new(void)
{
	return calloc(1, sizeof(struct regmend_options));
}

void regmend_options_free(struct regmend_options *options)
{
	if (options)
		arena_free(&options->arena);
	free(options);
}

static bool is_listed(const struct names *names, struct string name)
{
	for (uint32_t k = 0; k < names->count; k++)
		if (string_equal(names->items[k], name))
			return true;
	return false;
}

static void add_names(struct arena *arena, struct names *names, const char *list)
{
	for (const char *rest = format_text(arena, "%s", list);; rest++) {
		struct string name = {rest, (uint32_t)strcspn(rest, ",")};

		PUSH(arena, names, name);
		rest += name.length;
		if (!*rest)
			return;
	}
}

static const char *set_passes(struct regmend_options *options, const char *list)
{
	struct buffer known = {.arena = &options->arena};
	struct names passes = {0};

	for (const struct target *const *target = all_targets; *target; target++)
		for (uint32_t pass = 0; pass < (*target)->pass_count; pass++)
			buffer_printf(&known, "%s%s", known.length ? " " : "", (*target)->pass_name(pass));
	if (strcmp(list, "none") != 0)
		add_names(&options->arena, &passes, list);
	for (uint32_t k = 0; k < passes.count; k++)
		if (!string_among(passes.items[k], known.bytes))
			return format_text(&options->arena, "unknown pass '%.*s'; give none, or some of: %s",
			                   STRING_ARGS(passes.items[k]), known.bytes);
	options->passes = passes;
	options->limits_passes = true;
	return NULL;
}

static const char *set_target(struct regmend_options *options, const char *name)
{
	struct buffer known = {.arena = &options->arena};

	for (const struct target *const *target = all_targets; *target; target++) {
		if ((*target)->knows(string_from(name))) {
			options->target = string_from(format_text(&options->arena, "%s", name));
			return NULL;
		}
		buffer_printf(&known, "%s%s", known.length ? "; " : "", (*target)->examples);
	}
	return format_text(&options->arena, "unknown target '%s'; give %s", name, known.bytes);
}

static const char *set_format(struct regmend_options *options, const char *name)
{
	static const char *const names[] = {[FORMAT_TABLE] = "table",
	                                    [FORMAT_TEXT] = "text",
	                                    [FORMAT_JSON] = "json",
	                                    [FORMAT_SVG] = "svg",
	                                    [FORMAT_SARIF] = "sarif"};

	for (enum format format = FORMAT_TABLE; format < COUNT_OF(names); format++)
		if (strcmp(name, names[format]) == 0) {
			options->format = format;
			return NULL;
		}
	return format_text(&options->arena, "unknown format '%s'; give table, text, json, svg or sarif", name);
}

static const char *set_repair(struct regmend_options *options, const char *name)
{
	static const char *const names[] = {[REPAIR_NONE] = "none", [REPAIR_DEFAULT] = "default", [REPAIR_ALL] = "all"};

	for (enum repair_level level = REPAIR_NONE; level < COUNT_OF(names); level++)
		if (strcmp(name, names[level]) == 0) {
			options->repair = level;
			return NULL;
		}
	return format_text(&options->arena, "unknown repair '%s'; give none, default or all", name);
}

static const char *add_budgets(struct regmend_options *options, const char *list)
{
	struct names texts = {0};
	const char *problem = NULL;

	add_names(&options->arena, &texts, list);
	for (uint32_t k = 0; k < texts.count && !problem; k++)
		problem = budgets_add(&options->budgets, texts.items[k], &options->arena);
	return problem;
}

/* Leaves the number alone unless the text is a decimal one within the bounds. */
static bool read_number(const char *text, uint32_t least, uint32_t most, uint32_t *number)
{
	unsigned long long value = strtoull(text, NULL, 10);
	bool is_valid = strlen(text) == strspn(text, "0123456789") && value >= least && value <= most;

	*number = is_valid ? (uint32_t)value : *number;
	return is_valid;
}

static const char *set_waves(struct regmend_options *options, const char *value)
{
	if (!read_number(value, 1, UINT8_MAX, &options->waves))
		return format_text(&options->arena, "'%s' is no number of waves; give one from 1 up, such as 8", value);
	return NULL;
}

static const char *set_lds(struct regmend_options *options, const char *value)
{
	if (!read_number(value, 0, INT32_MAX, &options->lds_bytes))
		return format_text(&options->arena, "'%s' is no size of LDS; give a number of bytes, such as 32768", value);
	options->has_lds = true;
	return NULL;
}

static const char *set_block_size(struct regmend_options *options, const char *value)
{
	if (!read_number(value, 1, 1024, &options->block_size))
		return format_text(&options->arena, "'%s' is no block size; give a number of work-items from 1 to 1024", value);
	return NULL;
}

static const char *set_dump_after(struct regmend_options *options, const char *step)
{
	static const char steps[] = "lift pack coalesce spill schedule assign";

	if (!string_among(string_from(step), steps))
		return format_text(&options->arena, "unknown step '%s'; give one of: %s", step, steps);
	options->dump_after = string_from(format_text(&options->arena, "%s", step));
	return NULL;
}

static const char *set_forced_budget(struct regmend_options *options, const char *value)
{
	if (!read_number(value, 1, 1024, &options->forced_budget))
		return format_text(&options->arena, "'%s' is no number of registers; give one from 1 to 1024", value);
	return NULL;
}

static const char *set(struct regmend_options *options, const char *name, const char *value)
{
	static const char with_value[] = "target passes only skip format budget waves lds block-size repair dump-after "
									 "force-budget " AIE_OPTIONS_WITH_VALUE,
					  without_value[] = "remarks strict pressure speculate " AIE_OPTIONS_WITHOUT_VALUE;
	bool takes_value = string_among(string_from(name), with_value);

	if (!takes_value && !string_among(string_from(name), without_value))
		return format_text(&options->arena, "unknown option '%s'; the options are: %s %s", name, with_value,
		                   without_value);
	if (takes_value != (value != NULL) || (value && !*value))
		return format_text(&options->arena, "the option '%s' %s", name,
		                   takes_value ? "needs a value" : "takes no value");
	if (string_among(string_from(name), AIE_OPTIONS_WITH_VALUE " " AIE_OPTIONS_WITHOUT_VALUE))
		return aie_options_set(&options->aie, string_from(name),
		                       string_from(format_text(&options->arena, "%s", value ? value : "")), &options->arena);
	if (strcmp(name, "pressure") == 0)
		options->pressure = true;
	else if (strcmp(name, "speculate") == 0)
		options->speculates = true;
	else if (!value)
		*(strcmp(name, "remarks") == 0 ? &options->remarks : &options->strict) = true;
	else if (strcmp(name, "target") == 0)
		return set_target(options, value);
	else if (strcmp(name, "passes") == 0)
		return set_passes(options, value);
	else if (strcmp(name, "waves") == 0)
		return set_waves(options, value);
	else if (strcmp(name, "lds") == 0)
		return set_lds(options, value);
	else if (strcmp(name, "block-size") == 0)
		return set_block_size(options, value);
	else if (strcmp(name, "dump-after") == 0)
		return set_dump_after(options, value);
	else if (strcmp(name, "force-budget") == 0)
		return set_forced_budget(options, value);
	else if (strcmp(name, "format") == 0)
		return set_format(options, value);
	else if (strcmp(name, "repair") == 0)
		return set_repair(options, value);
	else if (strcmp(name, "budget") == 0)
		return add_budgets(options, value);
	else
		add_names(&options->arena, strcmp(name, "only") == 0 ? &options->only : &options->skip, value);
	return NULL;
}

const char *regmend_options_set(struct regmend_options *options, const char *name, const char *value)
{
	jmp_buf out_of_memory;

	options->arena.out_of_memory = &out_of_memory;
	if (setjmp(out_of_memory))
		return "out of memory";
	const char *problem = set(options, name, value);

	options->arena.out_of_memory = NULL;
	return problem;
}

void regmend_options_caller_checks_registers(struct regmend_options *options)
{
	options->caller_checks_registers = true;
}

void regmend_options_set_lister(struct regmend_options *options, regmend_lister *lister, void *context)
{
	options->lister = lister;
	options->lister_context = context;
}

uint32_t options_passes(const struct regmend_options *options, const struct target *target)
{
	uint32_t passes = 0;

	for (uint32_t pass = 0; pass < target->pass_count; pass++)
		if (!options->limits_passes || is_listed(&options->passes, string_from(target->pass_name(pass))))
			passes |= 1U << pass;
	return passes;
}

bool options_select(const struct regmend_options *options, struct string function)
{
	return (!options->only.count || is_listed(&options->only, function)) && !is_listed(&options->skip, function);
}
