/* What the tests share. They run from the root of the repository, and $REGMEND names the command. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include "base/string.h"
#include "regmend.h"

#include <criterion/criterion.h>
#include <criterion/parameterized.h>

/* Lives as long as the test's process. */
struct arena *test_arena(void);

struct path {
	char text[256];
};

/* One parameter for each file that matches. None at all makes one that does not exist, so that the test fails. */
struct criterion_test_params paths_matching(const char *pattern);

struct string read_file(const char *path);
void write_file(const char *path, struct string text);
bool file_exists(const char *path);
struct string replace_all(struct string text, const char *old, const char *replacement);

struct outcome {
	int status;
	struct string output, messages;
};

/* Makes a folder that goes when the test ends, and moves into it. */
void enter_scratch_folder(void);
void leave_scratch_folder(void);
/* Runs a shell command there, in which `regmend` is the command under test. */
struct outcome run_shell(const char *command);

/* The library's answer, copied. An absent output has null bytes. */
struct outcome rewrite_text(struct string text, const char *passes);
struct outcome check_texts(struct string before, struct string after);

#define expect_text(found, expected, what)                                                                             \
	cr_expect(string_equal(found, expected), "%s is\n%.*s\nbut should be\n%.*s", what, STRING_ARGS(found),             \
	          STRING_ARGS(expected))

#endif
