/* Whenever there is doubt, the real ptxas gets the command exactly as it came.
 *
 * If the text changed, both versions are assembled at once with -v, and ours is used only if ptxas thinks no worse of
 * it. When the caller asked for -v itself, as Triton does, the trial of ours is already the real run.
 */
#include "cli/ptxas.h"

#include "cli/files.h"
#include "cli/process.h"
#include "cli/scratch.h"
#include "cli/stand_in.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Those whose value may be the next argument. */
static const char valued_options[] =
	" -o --output-file -arch --gpu-name -m --machine -O --opt-level -e --entry -Ofc --Ofast-compile -ias "
	"--input-as-string"
	" -optf --options-file -fmad --fmad -pic --position-independent-code -maxrregcount --maxrregcount "
	"-func-maxrregcount"
	" --device-function-maxrregcount -maxntid --maxntid -minnctapersm --minnctapersm -regUsageLevel "
	"--register-usage-level"
	" -sanitize --sanitize -split-compile --split-compile -allow-expensive-optimizations "
	"--allow-expensive-optimizations"
	" -device-stack-protector --device-stack-protector -dlcm --def-load-cache -dscm --def-store-cache -flcm"
	" --force-load-cache -fscm --force-store-cache --regAllocOptLevel ";
static const char output_options[] = " -o --output-file ";
/* With these, the arguments do not show all that is assembled, or nothing is. */
static const char opaque_options[] = " -ias --input-as-string -optf --options-file -V --version -h --help ";

struct command {
	char **words; /* the real ptxas, the arguments, and null */
	int count;
	int input; /* the word that names the only input; 0 if there is no such word */
	const char *output;
	bool is_verbose;
};

struct outcome {
	int status;
	unsigned long spilled_bytes;
	bool has_code[100];              /* C7500 to C7599 */
	struct regmend_input streams[2]; /* standard output and error */
};

struct version {
	char *input_path, *object_path, *stream_paths[2];
	pid_t process;
	struct outcome outcome;
};

/* With `whole`, "-o=x" does not count as "-o". */
static bool is_option(const char *word, const char *list, bool whole)
{
	char *spaced = text_of(" %.*s ", (int)(whole ? strlen(word) : strcspn(word, "=")), word);
	bool found = strstr(list, spaced) != NULL;

	free(spaced);
	return found;
}

static void find_input(struct command *command)
{
	int inputs = 0;

	for (int k = 1; k < command->count; k++) {
		const char *word = command->words[k];

		if (is_option(word, opaque_options, false))
			inputs += 2;
		command->is_verbose |= is_option(word, " -v --verbose ", true);
		if (is_option(word, output_options, false))
			command->output = strchr(word, '=') ? strchr(word, '=') + 1 : command->words[k + 1];
		if (is_option(word, valued_options, true)) {
			k++;
		} else if (word[0] != '-' || !word[1]) {
			command->input = k;
			inputs++;
		}
	}
	command->input = inputs == 1 ? command->input : 0;
}

/* A trial asks for the figures and writes its object aside. */
static void start(const struct command *command, struct version *version, bool is_trial)
{
	char **words = must_have(calloc((size_t)command->count + 4, sizeof *words));
	int count = 0;

	for (int k = 0; k < command->count; k++) {
		if (is_trial && is_option(command->words[k], output_options, false))
			k += !strchr(command->words[k], '=');
		else
			words[count++] = k == command->input ? version->input_path : command->words[k];
	}
	if (is_trial && !command->is_verbose)
		words[count++] = "-v";
	if (is_trial) {
		words[count++] = "-o";
		words[count++] = version->object_path;
	}
	version->process = start_process(words, NULL, version->stream_paths[0], version->stream_paths[1]);
	free(words);
}

static void read_figures(struct outcome *outcome, const char *log)
{
	for (const char *at = log; (at = strstr(at, " bytes spill stores")); at++) {
		const char *digits = at;

		while (digits > log && digits[-1] >= '0' && digits[-1] <= '9')
			digits--;
		outcome->spilled_bytes += strtoul(digits, NULL, 10);
	}
	for (const char *at = log; (at = strstr(at, "(C75")); at++)
		outcome->has_code[strtoul(at + strlen("(C75"), NULL, 10) % sizeof outcome->has_code] = true;
}

static void release(struct outcome *outcome)
{
	release_input(&outcome->streams[0]);
	release_input(&outcome->streams[1]);
}

static void finish(struct version *version)
{
	struct outcome *outcome = &version->outcome;

	release(outcome);
	*outcome = (struct outcome){.status = finish_process(version->process)};
	for (int stream = 0; stream < 2; stream++) {
		if (!read_input(version->stream_paths[stream], &outcome->streams[stream]))
			continue;
		char *log = must_have(strndup(outcome->streams[stream].text, outcome->streams[stream].length));

		read_figures(outcome, log);
		free(log);
	}
}

static bool is_acceptable(const struct outcome *ours, const struct outcome *original, bool cured_race)
{
	bool is_worse = ours->spilled_bytes > original->spilled_bytes;

	for (size_t code = 0; code < sizeof ours->has_code; code++)
		is_worse |= ours->has_code[code] && !original->has_code[code];
	return ours->status == 0 && original->status == 0 && (cured_race || !is_worse);
}

static const char *skip_prefix(const char *text, const char *end, const char *prefix)
{
	size_t length = strlen(prefix);

	return (size_t)(end - text) >= length && memcmp(text, prefix, length) == 0 ? text + length : NULL;
}

/* Passes on what ptxas printed, with the user's file and lines in place of ours. The result is null for the original.
 */
static void relay(FILE *out, struct regmend_input printed, const char *our_path, const char *user_path,
                  const struct regmend_result *result)
{
	for (const char *at = printed.text, *end = at ? at + printed.length : NULL, *rest; at != end;) {
		if ((rest = skip_prefix(at, end, our_path))) {
			fputs(user_path, out);
			at = rest;
		} else if (result && (rest = skip_prefix(at, end, " line ")) && rest < end && *rest >= '1' && *rest <= '9') {
			size_t line = 0;

			for (at = rest; at < end && *at >= '0' && *at <= '9'; at++)
				line = 10 * line + (size_t)(*at - '0');
			fprintf(out, " line %zu", regmend_result_input_line(result, line));
		} else {
			fputc(*at++, out);
		}
	}
	fflush(out);
}

static struct version make_version(const char *name, char *input_path)
{
	char *names[] = {text_of("%s.o", name), text_of("%s.out", name), text_of("%s.err", name)};
	struct version version = {input_path, scratch_path(names[0]),
	                          .stream_paths = {scratch_path(names[1]), scratch_path(names[2])}};

	for (int k = 0; k < 3; k++)
		free(names[k]);
	return version;
}

static bool try_ours(const struct command *command, struct version *ours, struct version *original, bool cured_race)
{
	start(command, original, true);
	start(command, ours, !command->is_verbose);
	finish(original);
	finish(ours);
	/* A run that is going to fail must leave no object. */
	if (command->is_verbose && ours->outcome.status == 0 && original->outcome.status != 0)
		remove_regular_file(command->output);
	if (!is_acceptable(&ours->outcome, &original->outcome, cured_race))
		return false;
	if (!command->is_verbose) {
		start(command, ours, false);
		finish(ours);
	}
	return ours->outcome.status == 0;
}

static int tell_of_fallback(const struct command *command, bool cured_race)
{
	const char *path = command->words[command->input];

	if (cured_race)
		return stand_in_warn(path, "ptxas did not take the rewrite that cures a race in this file; the race is left",
		                     command->output);
	stand_in_remark(path, "ptxas does better with the original than with the rewrite, so the original is used");
	return REGMEND_OK;
}

/* A stream cannot be read twice, so its text has to be put aside for the original's runs. */
static int assemble(const struct command *command, const struct regmend_input *input,
                    const struct regmend_result *result, bool is_stream)
{
	char *user_path = command->words[command->input];
	struct version ours = make_version("rewritten", scratch_path("rewritten.ptx"));
	struct version original = make_version("original", is_stream ? scratch_path("original.ptx") : user_path);
	size_t length = 0;
	const char *text = result && regmend_result_changed(result) ? regmend_result_output(result, &length) : NULL;
	struct version *chosen = &ours;

	if (is_stream && !replace_file(original.input_path, input->text, input->length)) {
		perror("regmend: error: cannot write a temporary file");
		return REGMEND_BAD_INPUT;
	}
	if (!text || !replace_file(ours.input_path, text, length) ||
	    !try_ours(command, &ours, &original, regmend_result_cured_race(result))) {
		chosen = &original;
		start(command, chosen, false);
		finish(chosen);
	}
	for (int stream = 0; stream < 2; stream++)
		relay(stream ? stderr : stdout, chosen->outcome.streams[stream], chosen->input_path, user_path,
		      chosen == &ours ? result : NULL);
	if (chosen == &original && text && original.outcome.status == 0)
		original.outcome.status = tell_of_fallback(command, regmend_result_cured_race(result));
	release(&ours.outcome);
	release(&original.outcome);
	return chosen->outcome.status;
}

/* Returns the exit status, or -1 if the real ptxas should get the command as it came. */
static int rewrite_and_assemble(const struct command *command, const struct regmend_options *options)
{
	const char *path = command->words[command->input];
	struct regmend_input input;
	struct stat file;
	bool is_stream = strcmp(path, "-") == 0 || (stat(path, &file) == 0 && !S_ISREG(file.st_mode));
	int status = -1;

	if (!scratch_open())
		return -1;
	if (read_input(path, &input)) {
		struct regmend_result *result = stand_in_rewrite(&input, options);

		if (result && regmend_result_status(result) == REGMEND_REFUSED)
			status = REGMEND_REFUSED;
		else if (is_stream || (result && regmend_result_changed(result)))
			status = assemble(command, &input, result, is_stream);
		regmend_result_free(result);
		release_input(&input);
	}
	scratch_close();
	return status;
}

int stand_in_for_ptxas(int count, char **arguments)
{
	char *real = find_real_tool("ptxas", "REGMEND_PTXAS");

	if (!real)
		return REGMEND_BAD_INPUT;
	struct command command = {must_have(calloc((size_t)count + 2, sizeof(char *))), .count = count + 1,
	                          .output = "elf.o"};

	command.words[0] = real;
	memcpy(command.words + 1, arguments, (size_t)count * sizeof(char *));
	find_input(&command);
	struct regmend_options *options = stand_in_options();
	int status = !options ? REGMEND_BAD_INPUT : command.input ? rewrite_and_assemble(&command, options) : -1;

	regmend_options_free(options);
	if (status < 0)
		status = become_process(command.words);
	free(command.words);
	free(real);
	return status;
}
