/* The compiler is asked with -### what it will do. If it makes no device code, it runs as it came. Otherwise the tools
 * that would make that code get stand-ins in a folder on COMPILER_PATH. Unlike -B, that reaches the clang that the new
 * offload driver starts for linking, and stays out of the hash by which HIP names a unit.
 */
#include "cli/clang.h"

#include "cli/clang_job.h"
#include "cli/files.h"
#include "cli/lld.h"
#include "cli/process.h"
#include "cli/stand_in.h"
#include "cli/tool_folder.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* What the jobs do for a GPU. The strings are to free, or null. */
struct plan {
	bool assembles;             /* AMDGPU code, in clang itself */
	bool has_text, has_bitcode; /* as the result of some job */
	bool wraps_linker;          /* and so links device code in jobs that are not listed */
	bool runs_regmend;          /* by the user's own -B or --ptxas-path */
	bool runs_as;               /* the stand-in */
	char *lld, *ptxas, *output;
};

static void replace(char **string, const char *value)
{
	free(*string);
	*string = text_of("%s", value);
}

static void note_compiler_job(struct plan *plan, const struct words *job)
{
	const char *triple = words_value(job, "-triple");

	if (!is_amdgpu_job(job) && !(triple && after_prefix(triple, "nvptx")))
		return;
	plan->assembles |= is_amdgpu_job(job) && (words_have(job, "-emit-obj") || words_have(job, "-cc1as"));
	plan->has_text |= words_have(job, "-S") && !words_have(job, "-emit-llvm");
	plan->has_bitcode |= words_have(job, "-emit-llvm-bc");
}

static void note_job(struct plan *plan, const struct words *job)
{
	const char *program = job->items[0], *name = base_name(program);
	char *real = realpath(program, NULL);
	bool is_regmend = is_this_program(program) || (real && after_prefix(base_name(real), "regmend"));

	plan->runs_regmend |= is_regmend;
	plan->runs_as |= is_regmend && strcmp(name, "as") == 0;
	if (words_value(job, "-o"))
		replace(&plan->output, words_value(job, "-o"));
	if (job->count > 1 && after_prefix(job->items[1], "-cc1"))
		note_compiler_job(plan, job);
	else if (after_prefix(name, "clang-linker-wrapper"))
		plan->wraps_linker = true;
	else if (is_device_link(job))
		replace(&plan->lld, program);
	else if (words_have(job, "--gpu-name") && !is_regmend)
		replace(&plan->ptxas, program);
	free(real);
}

/* False if the compiler refuses the options. */
static bool make_plan(char *const *arguments, struct plan *plan)
{
	struct words asked = with_options(arguments, (char *[]){"-###", NULL});
	char *jobs = output_of(asked.items, STDERR_FILENO);
	bool is_listed = jobs != NULL;
	struct words job = {0};

	for (const char *at = jobs; (at = next_job(at, &job));)
		note_job(plan, &job);
	words_free(&asked);
	free(jobs);
	return is_listed;
}

static void free_plan(struct plan *plan)
{
	free(plan->lld);
	free(plan->ptxas);
	free(plan->output);
}

/* The inner clang lies beside the outer one, and finds the same tools. */
static void add_inner_tool(char *const *arguments, const char *name)
{
	char *option = text_of("-print-prog-name=%s", name);
	struct words asked = with_options(arguments, (char *[]){option, NULL});
	char *path = output_of(asked.items, STDOUT_FILENO);

	if (path)
		path[strcspn(path, "\n")] = '\0';
	if (path && strchr(path, '/'))
		tool_folder_add(name, path);
	free(path);
	words_free(&asked);
	free(option);
}

/* Returns the command to run. Any other `as` would fail on AMDGPU text, and one from the user's -B comes first.
 * clang 14 gives only the host's text to `as`.
 */
static struct words put_stand_ins_first(char *const *arguments, const struct plan *plan, const char *folder,
                                        bool *skips_as)
{
	const char *theirs = setting("COMPILER_PATH");
	char *path = text_of("%s%s%s", folder, theirs ? ":" : "", theirs ? theirs : "");
	struct words command = with_options(arguments, (char *[]){"-fno-integrated-as", NULL});
	struct plan with_as = {0};

	if (plan->wraps_linker) {
		add_inner_tool(arguments, "ld.lld");
		add_inner_tool(arguments, "clang-nvlink-wrapper");
	}
	if (plan->lld && is_among(base_name(plan->lld), " lld ld.lld "))
		tool_folder_add(base_name(plan->lld), plan->lld);
	if (plan->ptxas) {
		tool_folder_add("ptxas", NULL);
		setenv("REGMEND_PTXAS", plan->ptxas, setting("REGMEND_PTXAS") == NULL);
	}
	if (plan->assembles)
		tool_folder_add("as", NULL);
	setenv("COMPILER_PATH", path, 1);
	if (!plan->assembles || !make_plan(command.items, &with_as) || !with_as.runs_as || with_as.assembles) {
		words_free(&command);
		words_add_all(&command, arguments);
	}
	*skips_as = with_as.assembles;
	free_plan(&with_as);
	free(path);
	return command;
}

/* Which stand-in must have run, or null. A wrapped linker may find no device code in objects. */
static const char *expected_tool(const struct plan *plan)
{
	if (plan->assembles)
		return "as";
	if (plan->ptxas)
		return "ptxas";
	if (plan->runs_regmend)
		return NULL;
	return plan->lld || (plan->wraps_linker && plan->has_bitcode) ? "linker" : NULL;
}

/* Why the device code went past the stand-ins, as a string to free; or null. */
static char *find_miss(const struct plan *plan, const char *compiler, bool skips_as)
{
	const char *tool = expected_tool(plan);

	if (!tool)
		return NULL;
	if (skips_as)
		return text_of("%s assembles it in spite of -fno-integrated-as; for HIP, try -foffload-lto", compiler);
	if (!tool_folder_was_used(tool))
		return text_of("%s took another %s, as it does under -B, --ptxas-path or --ld-path", compiler, tool);
	if (strcmp(tool, "linker") == 0 && plan->wraps_linker && plan->has_bitcode && !tool_folder_was_used("lto"))
		return text_of("the linker wrapper of %s compiled it without LTO; try -foffload-lto", compiler);
	return NULL;
}

static int run_with_stand_ins(char **arguments, const char *folder, const void *context)
{
	const struct plan *plan = context;
	bool skips_as;
	struct words command = put_stand_ins_first(arguments, plan, folder, &skips_as);
	int status = finish_process(start_process(command.items, NULL));
	const char *output = words_value(&command, "-o");
	char *miss = status == 0 ? find_miss(plan, base_name(arguments[0]), skips_as) : NULL;

	if (miss)
		status =
			stand_in_warn("regmend", output ? output : plan->output, "device code was made without regmend: %s", miss);
	free(miss);
	words_free(&command);
	return status;
}

static int run_unlisted(char **arguments)
{
	int status = finish_process(start_process(arguments, NULL));

	return status ? status
	              : stand_in_warn("regmend", NULL, "%s does not answer -### as clang does, so nothing is rewritten",
	                              base_name(arguments[0]));
}

static int run_by_plan(char **arguments, const struct plan *plan)
{
	if (plan->assembles || plan->lld || plan->ptxas || plan->wraps_linker)
		return run_with_tool_folder(arguments, run_with_stand_ins, plan);
	if (plan->has_text && !plan->runs_regmend)
		return run_without_regmend(arguments, "the device code ends as text, which `regmend FILE` takes");
	if (plan->has_bitcode && !plan->runs_regmend)
		stand_in_remark(plan->output ? plan->output : "regmend",
		                "the device code is still bitcode; run the link through regmend too");
	return become_process(arguments);
}

int launch_clang(char **arguments)
{
	struct plan plan = {0};

	/* Under another launcher, the stand-ins are in place already. */
	if (tool_folder() || has_option(arguments, " -### -fdriver-only "))
		return become_process(arguments);
	int status = make_plan(arguments, &plan) ? run_by_plan(arguments, &plan) : run_unlisted(arguments);

	free_plan(&plan);
	return status;
}
