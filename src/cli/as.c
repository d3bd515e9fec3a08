/* clang runs one `as` for the host and for the device, and tells it nothing of the target. So the text decides: AMDGPU
 * assembly is rewritten and goes to LLVM's assembler, and any other goes to the host's `as` as it came.
 */
#include "cli/as.h"

#include "cli/amdgpu_assembler.h"
#include "cli/files.h"
#include "cli/process.h"
#include "cli/scratch.h"
#include "cli/stand_in.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
	NOT_OURS = -1
};

/* Those whose value is the next argument. */
static const char *const valued_options[] = {"-o", "-I", "--defsym", "-defsym", "--debug-prefix-map", "--MD", NULL};
/* With these, nothing is assembled, and standard input must not be waited for. */
static const char *const idle_options[] = {"--version", "--help", "--target-help", "--dump-config", NULL};

struct command {
	char **arguments;
	int count;
	int input; /* the argument that names the input; `count` if none does, and standard input is read */
	char *output;
	char **options; /* the other arguments, and null */
	bool has_one_input;
};

static bool is_among(const char *word, const char *const *list)
{
	while (*list && strcmp(*list, word) != 0)
		list++;
	return *list != NULL;
}

static struct command read_command(int count, char **arguments)
{
	struct command command = {arguments, count, count, "a.out", must_have(calloc((size_t)count + 1, sizeof(char *))),
	                          true};
	char **option = command.options;

	for (int k = 0; k < count; k++) {
		char *word = arguments[k];
		bool has_value = is_among(word, valued_options) && k + 1 < count;

		if (is_among(word, idle_options) || word[0] == '@') {
			command.has_one_input = false;
		} else if (strncmp(word, "-o", 2) == 0 && (has_value || word[2])) {
			command.output = has_value ? arguments[++k] : word + 2;
		} else if (word[0] != '-' || !word[1]) {
			command.has_one_input &= command.input == count;
			command.input = k;
		} else {
			*option++ = word;
			if (has_value)
				*option++ = arguments[++k];
		}
	}
	return command;
}

/* With a path, that file takes the place of a stream that has been read. */
static int run_host_assembler(const struct command *command, char *saved_stream)
{
	char *real = find_real_tool("as", "REGMEND_HOST_AS");

	if (!real)
		return REGMEND_BAD_INPUT;
	char **words = must_have(calloc((size_t)command->count + 2, sizeof *words));

	words[0] = real;
	memcpy(words + 1, command->arguments, (size_t)command->count * sizeof *words);
	if (saved_stream && command->input < command->count)
		words[1 + command->input] = "-";
	int status = saved_stream ? finish_process(start_process(words, saved_stream, NULL, NULL)) : become_process(words);

	free(words);
	free(real);
	return status;
}

static void relay_errors(const struct assembly *assembly, const char *user_path)
{
	struct regmend_input printed;

	if (!read_input(assembly->error_path, &printed))
		return;
	char *text = must_have(strndup(printed.text, printed.length));
	const char *at = text;

	for (const char *found; (found = strstr(at, assembly->input_path)); at = found + strlen(assembly->input_path))
		fprintf(stderr, "%.*s%s", (int)(found - at), at, user_path);
	fputs(at, stderr);
	free(text);
	release_input(&printed);
}

/* Messages must name the user's lines, so the original has the last word unless the rewrite assembles silently. */
static int assemble(char *assembler, struct assembly *original, const struct regmend_input *input,
                    const struct regmend_result *result)
{
	struct assembly ours = *original;
	struct stat errors;
	size_t length;
	bool is_changed = result && regmend_result_changed(result), is_taken = false;

	if (is_changed) {
		ours.text = regmend_result_output(result, &length);
		ours.input_path = scratch_path("rewritten.s");
		is_taken = replace_file(ours.input_path, ours.text, length) && assemble_amdgpu(assembler, &ours) == 0;
	}
	if (is_taken && stat(ours.error_path, &errors) == 0 && errors.st_size == 0)
		return 0;
	int status = assemble_amdgpu(assembler, original);

	relay_errors(original, input->name);
	if (status == 0 && is_taken)
		return assemble_amdgpu(assembler, &ours);
	if (status == 0 && is_changed)
		return stand_in_warn(input->name, "the assembler did not take the rewrite, so the original is used",
		                     original->output_path);
	return status;
}

static int rewrite_and_assemble(struct assembly *original, const struct regmend_input *input)
{
	struct regmend_options *options = stand_in_options();
	char *assembler = options ? find_amdgpu_assembler() : NULL;
	int status = REGMEND_BAD_INPUT;

	if (assembler) {
		struct regmend_result *result = stand_in_rewrite(input, options);

		if (result && regmend_result_status(result) == REGMEND_REFUSED)
			status = REGMEND_REFUSED;
		else
			status = assemble(assembler, original, input, result);
		regmend_result_free(result);
	}
	free(assembler);
	regmend_options_free(options);
	return status;
}

static int cannot_use_scratch(void)
{
	perror("regmend: error: cannot write a temporary file");
	return REGMEND_BAD_INPUT;
}

/* A stream cannot be read twice, so its text has to be put aside. */
static int take_text(const struct command *command, const struct regmend_input *input, const char *text, char *path)
{
	struct stat file;
	bool is_stream = strcmp(path, "-") == 0 || (stat(path, &file) == 0 && !S_ISREG(file.st_mode));
	int status;

	if (!is_stream && !is_amdgpu_text(text))
		return NOT_OURS;
	if (!scratch_open())
		return cannot_use_scratch();
	struct assembly original = {text, is_stream ? scratch_path("original.s") : path, command->output, command->options,
	                            scratch_path("errors")};

	if (is_stream && !replace_file(original.input_path, input->text, input->length))
		status = cannot_use_scratch();
	else if (is_amdgpu_text(text))
		status = rewrite_and_assemble(&original, input);
	else
		status = run_host_assembler(command, original.input_path);
	scratch_close();
	return status;
}

int stand_in_for_as(int count, char **arguments)
{
	struct command command = read_command(count, arguments);
	char *path = command.input < count ? arguments[command.input] : "-";
	struct regmend_input input;
	int status = NOT_OURS;

	if (command.has_one_input && read_input(path, &input)) {
		char *text = must_have(strndup(input.text, input.length));

		status = take_text(&command, &input, text, path);
		free(text);
		release_input(&input);
	}
	if (status == NOT_OURS)
		status = run_host_assembler(&command, NULL);
	free(command.options);
	return status;
}
