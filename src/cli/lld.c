/* lld runs twice. First it compiles the bitcode to assembly, one text for each partition or ThinLTO module. Each text
 * is rewritten and assembled. Then lld links those objects in the place of the bitcode. If any step fails, the command
 * is run as it came, and has the last word.
 */
#include "cli/lld.h"

#include "cli/as.h"
#include "cli/bitcode.h"
#include "cli/files.h"
#include "cli/memory_file.h"
#include "cli/process.h"
#include "cli/scratch.h"
#include "cli/stand_in.h"
#include "cli/tool_folder.h"

#include <dirent.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char device_options[] = "@(?(-m)elf64_amdgpu|+(-)plugin-opt=mcpu=gfx*)";
static const char options_without_code[] = "+(-)@(lto-|plugin-opt=|)@(emit-llvm|emit-asm|thinlto-index-only*)";
/* These ask for files that only a compilation to objects gives. */
static const char options_for_objects[] =
	"+(-)@(lto-obj-path|plugin-opt=obj-path|plugin-opt=dwo_dir|thinlto-distributor)=*";
static const char options_for_temporaries[] = "+(-)?(plugin-opt=)save-temps*";

struct link {
	char **arguments;
	struct words command; /* the same, with the words of response files in their place */
	const char *output, *folder;
	struct words objects;
	char *printed, *messages; /* by the compilation, on standard output and error */
};

static const char *find_word(const struct words *words, const char *pattern)
{
	for (size_t k = 1; k < words->count; k++)
		if (fnmatch(pattern, words->items[k], FNM_EXTMATCH) == 0)
			return words->items[k];
	return NULL;
}

bool is_device_link(const struct words *command)
{
	return find_word(command, device_options) != NULL;
}

static bool is_filled(const char *path)
{
	struct stat file;

	return stat(path, &file) == 0 && file.st_size > 0;
}

/* Returns the exit status, and what lld printed on standard error as a string to free. */
static int run_lld(const struct words *command, int standard_output, char **messages)
{
	struct memory_file errors = memory_file_new("", 0);
	int status = finish_process(start_process(command->items, (int[]){INHERIT, standard_output, errors.descriptor}));

	*messages = memory_file_take(&errors);
	return status;
}

/* lld also puts the text of each ThinLTO module beside its input, as OUTPUT.lto.INPUT.s. */
static void remove_texts_beside(const char *input, const char *output_name)
{
	char *folder = text_of("%.*s.", (int)(base_name(input) - input), input);
	DIR *entries = opendir(folder);

	for (struct dirent *entry; entries && (entry = readdir(entries));) {
		char *path = text_of("%s/%s", folder, entry->d_name);

		if (after_prefix(entry->d_name, output_name) && after_prefix(entry->d_name + strlen(output_name), ".lto."))
			unlink(path);
		free(path);
	}
	if (entries)
		closedir(entries);
	free(folder);
}

/* The trace has a line for each FILE or ARCHIVE(MEMBER). Returns the other lines, such as remarks, to free. */
static char *follow_trace(const char *trace, const char *output_name)
{
	char *rest;
	size_t size;
	FILE *out = must_have(open_memstream(&rest, &size));

	while (*trace) {
		int length = (int)strcspn(trace, "\n");
		char *input = text_of("%.*s", length, trace), *member = strrchr(input, '(');

		if (member && input[length - 1] == ')')
			*member = '\0';
		if (is_filled(input))
			remove_texts_beside(input, output_name);
		else
			fprintf(out, "%.*s\n", length, trace);
		free(input);
		trace += length + (trace[length] != '\0');
	}
	fclose(out);
	return must_have(rest);
}

/* The texts come as `text`, `text1` and so on. One that ThinLTO took from its cache would not, so that is turned off.
 */
static bool compile_to_text(struct link *link)
{
	struct words command = {0};
	struct memory_file trace = memory_file_new("", 0);
	char *texts = text_of("--lto-obj-path=%s/text", link->folder);
	const char *unique_name = base_name(link->folder);

	words_add_all(&command, link->command.items);
	words_add_all(&command, (char *[]){"--lto-emit-asm", "--thinlto-cache-dir=", "--trace", texts, NULL});
	if (!find_word(&command, options_for_temporaries))
		words_add_all(&command, (char *[]){"-o", scratch_path(unique_name), NULL});
	int status = run_lld(&command, trace.descriptor, &link->messages);
	char *inputs = memory_file_take(&trace);

	link->printed = follow_trace(inputs, unique_name);
	free(inputs);
	free(texts);
	words_free(&command);
	return status == 0;
}

/* Under ThinLTO, lld writes an empty module too. That states a default target, which may clash with the others. */
static bool defines_something(const char *path)
{
	static const char *const marks[] = {".type", ".globl", ".weak", "inline assembly"};
	struct regmend_input input;
	bool found = !read_input(path, &input);

	for (size_t k = 0; !found && k < sizeof marks / sizeof *marks; k++)
		found = strstr(input.text, marks[k]) != NULL;
	release_input(&input);
	return found;
}

static bool assemble_texts(struct link *link)
{
	bool is_assembled = true;

	for (size_t part = 0; is_assembled; part++) {
		char *number = part ? text_of("%zu", part) : text_of("%s", "");
		char *text = text_of("%s/text%s", link->folder, number), *object = text_of("%s.o", text);
		char *name = text_of("%s.lto%s%s.s", link->output, part ? "." : "", number);
		bool exists = access(text, F_OK) == 0;

		if (exists && defines_something(text)) {
			is_assembled = assemble_for_linker(text, name, object);
			words_add(&link->objects, object);
		}
		free(name);
		free(object);
		free(text);
		free(number);
		if (!exists)
			break;
	}
	return is_assembled;
}

/* The objects come first, so that nothing is taken from a library of bitcode again. If bitcode is compiled all the
 * same, as that of a library under --whole-archive, the result may hold it twice.
 */
static const char *link_objects(const struct link *link)
{
	char *const *words = link->command.items;
	char *again = text_of("--lto-obj-path=%s/again", link->folder), *messages;
	size_t start = words[1] && strcmp(words[1], "-flavor") == 0 && words[2] ? 3 : 1;
	struct words command = {0};

	for (size_t k = 0; k < link->command.count; k++) {
		if (k == start)
			words_add_all(&command, link->objects.items);
		if (k < start || words[k] == link->output || !holds_only_bitcode(words[k]))
			words_add(&command, words[k]);
	}
	words_add(&command, again);
	int status = run_lld(&command, INHERIT, &messages);
	const char *problem = NULL;

	if (status != 0 || is_filled(scratch_path("again"))) {
		problem = "the link needs more than the rewritten objects, as when an archive mixes bitcode and objects";
	} else {
		fputs(link->printed, stdout);
		fprintf(stderr, "%s%s", link->messages, strstr(link->messages, messages) ? "" : messages);
	}
	free(messages);
	free(again);
	words_free(&command);
	return problem;
}

static int link_as_given(const struct link *link, const char *problem)
{
	int status = finish_process(start_process(link->arguments, NULL));

	if (status != 0 || !problem)
		return status;
	return stand_in_warn(link->output, link->output, "device code was made without regmend: %s", problem);
}

static int link_in_two_steps(struct link *link)
{
	struct regmend_options *options = stand_in_options();

	/* A mistake in REGMEND_FLAGS must not pass for text that cannot be assembled. */
	if (!options)
		return REGMEND_BAD_INPUT;
	regmend_options_free(options);
	if (!compile_to_text(link))
		return link_as_given(link, "lld cannot write it as assembly");
	if (!assemble_texts(link))
		return link_as_given(link, "the assembly that lld wrote was not taken");
	if (!link->objects.count)
		return link_as_given(link, NULL);
	const char *problem = link_objects(link);

	return problem ? link_as_given(link, problem) : REGMEND_OK;
}

static bool names_bitcode(const struct words *command)
{
	for (size_t k = 1; k < command->count; k++)
		if (holds_only_bitcode(command->items[k]))
			return true;
	return false;
}

static int link_device_code(struct link *link)
{
	const char *option = find_word(&link->command, options_for_objects);
	char *problem = option ? text_of("lld has the option %s", option) : text_of("no temporary folder can be made");
	int status;

	tool_folder_mark_used("linker");
	if (names_bitcode(&link->command))
		tool_folder_mark_used("lto");
	link->output = words_value(&link->command, "-o") ? words_value(&link->command, "-o") : "a.out";
	if (find_word(&link->command, options_without_code)) {
		status = link_as_given(link, NULL);
	} else if (option || !(link->folder = scratch_open(tool_folder()))) {
		status = link_as_given(link, problem);
	} else {
		status = link_in_two_steps(link);
		scratch_close();
	}
	free(problem);
	return status;
}

int stand_in_for_lld(char **arguments)
{
	struct link link = {arguments};
	char *real = tool_folder_real_tool(base_name(arguments[0]));

	if (!real)
		return REGMEND_BAD_INPUT;
	arguments[0] = real;
	words_add_expanded(&link.command, arguments);
	int status = is_device_link(&link.command) ? link_device_code(&link) : become_process(arguments);

	free(link.printed);
	free(link.messages);
	words_free(&link.objects);
	words_free(&link.command);
	free(real);
	return status;
}
