#include "support.h"

#include <ftw.h>
#include <glob.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static char scratch_folder[] = "/tmp/regmend-test-XXXXXX";

struct arena *test_arena(void)
{
	static struct arena arena;

	return &arena;
}

static void free_paths(struct criterion_test_params *parameters)
{
	cr_free(parameters->params);
}

struct criterion_test_params paths_matching(const char *pattern)
{
	glob_t found;

	if (glob(pattern, GLOB_NOCHECK, NULL, &found) != 0)
		abort();
	size_t count = found.gl_pathc;
	struct path *paths = cr_calloc(count, sizeof *paths);

	for (size_t k = 0; k < count; k++)
		snprintf(paths[k].text, sizeof paths[k].text, "%s", found.gl_pathv[k]);
	globfree(&found);
	return cr_make_param_array(struct path, paths, count, free_paths);
}

struct string read_file(const char *path)
{
	struct buffer text = {.arena = test_arena()};
	FILE *file = fopen(path, "rb");
	char chunk[4096];

	cr_assert_not_null(file, "cannot read %s", path);
	while (file && !feof(file) && !ferror(file))
		buffer_add(&text, (struct string){chunk, (uint32_t)fread(chunk, 1, sizeof chunk, file)});
	if (file)
		fclose(file);
	return buffer_string(&text);
}

void write_file(const char *path, struct string text)
{
	FILE *file = fopen(path, "wb");
	bool is_written = file && fwrite(text.bytes, 1, text.length, file) == text.length;

	cr_assert(file && fclose(file) == 0 && is_written, "cannot write %s", path);
}

bool file_exists(const char *path)
{
	return access(path, F_OK) == 0;
}

struct string replace_all(struct string text, const char *old, const char *replacement)
{
	struct buffer result = {.arena = test_arena()};

	for (uint32_t i = 0; i < text.length;) {
		bool matches = string_starts_with((struct string){text.bytes + i, text.length - i}, string_from(old));

		buffer_add(&result, matches ? string_from(replacement) : (struct string){text.bytes + i, 1});
		i += matches ? (uint32_t)strlen(old) : 1;
	}
	return buffer_string(&result);
}

void enter_scratch_folder(void)
{
	cr_assert(mkdtemp(scratch_folder) && chdir(scratch_folder) == 0);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
	(void)status, (void)kind, (void)place;
	return remove(path);
}

void leave_scratch_folder(void)
{
	nftw(scratch_folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

struct outcome run_shell(const char *command)
{
	const char *script =
		format_text(test_arena(), "regmend() { \"${REGMEND:?}\" \"$@\"; }; { %s; } </dev/null >.out 2>.err", command);
	char *arguments[] = {"sh", "-c", (char *)script, NULL};
	pid_t shell;
	int status = 0;

	cr_assert(posix_spawnp(&shell, "sh", NULL, NULL, arguments, environ) == 0 && waitpid(shell, &status, 0) == shell);
	return (struct outcome){WEXITSTATUS(status), read_file(".out"), read_file(".err")};
}

static struct outcome take(struct regmend_result *result)
{
	size_t length;
	const char *output = regmend_result_output(result, &length);
	struct outcome outcome = {
		(int)regmend_result_status(result),
		{output ? arena_copy(test_arena(), output, length + 1, 1) : NULL, (uint32_t)length},
		string_from(format_text(test_arena(), "%s", regmend_result_messages(result))),
	};

	regmend_result_free(result);
	return outcome;
}

struct outcome rewrite_text(struct string text, const char *passes)
{
	struct regmend_options *options = regmend_options_new();

	if (passes)
		cr_assert_null(regmend_options_set(options, "passes", passes));
	struct outcome outcome =
		take(regmend_rewrite(&(struct regmend_input){"input.ptx", text.bytes, text.length}, options));

	regmend_options_free(options);
	return outcome;
}

struct outcome check_texts(struct string before, struct string after)
{
	return take(regmend_check(&(struct regmend_input){"before.ptx", before.bytes, before.length},
	                          &(struct regmend_input){"after.ptx", after.bytes, after.length}, NULL));
}
