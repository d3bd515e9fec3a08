/* The functions of regmend.h that do work. Each runs under one setjmp, to which a failed allocation returns. */
#include "driver/job.h"

#include <stdlib.h>

struct regmend_result {
	struct job job;
	enum regmend_status status;
	struct buffer output;
	bool has_output;
	struct edits edits;
};

typedef enum regmend_status task(struct regmend_result *result, const struct regmend_input *inputs, size_t count);

static enum regmend_status rewrite(struct regmend_result *result, const struct regmend_input *input, size_t count)
{
	struct job *job = &result->job;
	struct file file;

	(void)count;
	if (!file_read(job, input, &file))
		return REGMEND_BAD_INPUT;
	job->explains = job->options->remarks;
	result->edits = (struct edits){&job->lasting, .source = file.source};
	struct file_report report = rewrite_file(job, &file, &result->edits);

	if (job->options->remarks)
		report_remarks(&report, &job->diagnostics);
	edits_print(&result->edits, (struct span){0, file.source->text.length}, &result->output);
	result->has_output = true;
	return REGMEND_OK;
}

static enum regmend_status report(struct regmend_result *result, const struct regmend_input *inputs, size_t count)
{
	struct job *job = &result->job;
	struct file_report *reports = NEW(&job->lasting, struct file_report, count);
	size_t read = 0;

	job->explains = job->is_report = true;
	for (size_t k = 0; k < count; k++) {
		struct file file;

		if (file_read(job, &inputs[k], &file))
			reports[read++] = rewrite_file(job, &file, &(struct edits){&job->lasting, .source = file.source});
	}
	if (read < count)
		return REGMEND_BAD_INPUT;
	(job->options->svg ? report_svg : job->options->json ? report_json : report_text)(reports, count, &result->output);
	result->has_output = true;
	return REGMEND_OK;
}

static bool object(struct job *job, const struct file files[2], struct objection objection)
{
	if (objection.text)
		diagnose(&job->diagnostics, SEVERITY_ERROR, files[AFTER].source, objection.offset[AFTER], "not proved: %s",
		         objection.text);
	if (objection.text && objection.note)
		diagnose(&job->diagnostics, SEVERITY_NOTE, files[BEFORE].source, objection.offset[BEFORE], "%s",
		         objection.note);
	return objection.text != NULL;
}

/* A misspelt name must not pass for a proof. */
static bool has_selected_functions(struct job *job, const struct file *file)
{
	for (uint32_t k = 0; k < job->options->only.count; k++) {
		struct string name = job->options->only.items[k];
		bool is_found = false;

		for (uint32_t index = 0; index < file->outline.function_count; index++)
			is_found |= string_equal(file->target->outline(file->module, index).name, name);
		if (!is_found) {
			diagnose(&job->diagnostics, SEVERITY_ERROR, file->source, 0, "there is no function '%.*s'",
			         STRING_ARGS(name));
			return false;
		}
	}
	return true;
}

static enum regmend_status check(struct regmend_result *result, const struct regmend_input *inputs, size_t count)
{
	struct job *job = &result->job;
	struct file files[2];
	bool is_refuted = false;

	for (size_t side = 0; side < count; side++)
		if (!file_read(job, &inputs[side], &files[side]))
			return REGMEND_BAD_INPUT;
	const struct target *target = files[BEFORE].target;
	void *modules[2] = {files[BEFORE].module, files[AFTER].module};

	if (string_equal(files[BEFORE].source->text, files[AFTER].source->text))
		return REGMEND_OK;
	if (!target || target != files[AFTER].target) {
		object(job, files, (struct objection){.text = "the files differ, and are not both for one known target"});
		return REGMEND_REFUSED;
	}
	if (!has_selected_functions(job, &files[BEFORE]))
		return REGMEND_BAD_INPUT;
	if (object(job, files, target->compare_modules(modules)))
		return REGMEND_REFUSED;
	for (uint32_t index = 0; index < files[BEFORE].outline.function_count; index++) {
		arena_reset(&job->scratch);
		if (options_select(job->options, target->outline(modules[BEFORE], index).name))
			is_refuted |= object(job, files, target->compare_functions(modules, index, &job->scratch));
	}
	return is_refuted ? REGMEND_REFUSED : REGMEND_OK;
}

static bool run_guarded(struct regmend_result *result, task *work, const struct regmend_input *inputs, size_t count)
{
	jmp_buf out_of_memory;
	struct job *job = &result->job;

	job->lasting.out_of_memory = job->function.out_of_memory = job->scratch.out_of_memory = &out_of_memory;
	if (setjmp(out_of_memory))
		return false;
	result->status = work(result, inputs, count);
	job->lasting.out_of_memory = job->function.out_of_memory = job->scratch.out_of_memory = NULL;
	return true;
}

static struct regmend_result *run(task *work, const struct regmend_input *inputs, size_t count,
                                  const struct regmend_options *options)
{
	static const struct regmend_options defaults;
	struct regmend_result *result = calloc(1, sizeof *result);

	if (!result)
		return NULL;
	struct job *job = &result->job;

	job->options = options ? options : &defaults;
	result->output.arena = job->diagnostics.text.arena = &job->lasting;
	bool finished = run_guarded(result, work, inputs, count);

	arena_free(&job->function);
	arena_free(&job->scratch);
	if (!finished) {
		regmend_result_free(result);
		return NULL;
	}
	if (result->status == REGMEND_OK && job->options->strict && job->diagnostics.warnings)
		result->status = REGMEND_REFUSED;
	return result;
}

struct regmend_result *regmend_rewrite(const struct regmend_input *input, const struct regmend_options *options)
{
	return run(rewrite, input, 1, options);
}

struct regmend_result *regmend_check(const struct regmend_input *before, const struct regmend_input *after,
                                     const struct regmend_options *options)
{
	return run(check, (struct regmend_input[]){*before, *after}, 2, options);
}

struct regmend_result *regmend_report(const struct regmend_input *inputs, size_t count,
                                      const struct regmend_options *options)
{
	return run(report, inputs, count, options);
}

enum regmend_status regmend_result_status(const struct regmend_result *result)
{
	return result->status;
}

const char *regmend_result_output(const struct regmend_result *result, size_t *length)
{
	if (length)
		*length = result->output.length;
	return result->has_output ? buffer_string(&result->output).bytes : NULL;
}

const char *regmend_result_messages(const struct regmend_result *result)
{
	return buffer_string(&result->job.diagnostics.text).bytes;
}

bool regmend_result_changed(const struct regmend_result *result)
{
	return result->edits.list.count != 0;
}

bool regmend_result_cured_race(const struct regmend_result *result)
{
	return result->job.cured_race;
}

size_t regmend_result_input_line(const struct regmend_result *result, size_t output_line)
{
	uint32_t printed = 0;
	size_t line = 1;

	if (!regmend_result_changed(result))
		return output_line;
	for (; line < output_line && printed < result->output.length; printed++)
		line += result->output.bytes[printed] == '\n';
	line = 1;
	for (uint32_t offset = edits_origin(&result->edits, printed); offset-- > 0;)
		line += result->edits.source->text.bytes[offset] == '\n';
	return line;
}

void regmend_result_free(struct regmend_result *result)
{
	if (result)
		arena_free(&result->job.lasting);
	free(result);
}
