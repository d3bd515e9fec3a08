#include "driver/allowance.h"

#include "base/limits.h"

void allowance_renew(struct job *job, uint32_t instructions)
{
	uint64_t steps = LIMIT_STEPS_AT_LEAST + (uint64_t)instructions * LIMIT_STEPS_PER_INSTRUCTION;
	uint32_t effort = job->options->aie.effort;

	job->allowance.steps = (steps < LIMIT_STEPS_AT_MOST ? steps : LIMIT_STEPS_AT_MOST) * (effort ? effort : 1);
}

const char *allowance_run(struct job *job, void (*work)(void *context), void *context)
{
	jmp_buf give_up;

	/* What an earlier function left must not count against this one. */
	arena_reset(&job->function);
	arena_reset(&job->scratch);
	job->allowance = (struct allowance){.bytes = (size_t)LIMIT_FUNCTION_MEBIBYTES << 20, .give_up = &give_up};
	job->function.allowance = job->scratch.allowance = &job->allowance;
	allowance_renew(job, UINT32_MAX);
	if (!setjmp(give_up))
		work(context);
	const char *reason = job->allowance.reason;

	job->allowance = (struct allowance){0};
	job->function.allowance = job->scratch.allowance = NULL;
	return reason;
}

struct comparison {
	struct arena *scratch;
	const struct target *target;
	void *const *modules;
	uint32_t function;
	struct objection objection;
};

static void compare(void *context)
{
	struct comparison *comparison = context;

	comparison->objection =
		comparison->target->compare_functions(comparison->modules, comparison->function, comparison->scratch);
}

struct objection allowance_compare(struct job *job, const struct target *target, void *const modules[2],
                                   uint32_t function)
{
	struct comparison comparison = {&job->scratch, target, modules, function};
	const char *excess = allowance_run(job, compare, &comparison);

	if (!excess)
		return comparison.objection;
	uint32_t offset = target->outline(modules[AFTER], function).name_offset;

	return (struct objection){excess, .offset[AFTER] = offset, .is_too_costly = true};
}
