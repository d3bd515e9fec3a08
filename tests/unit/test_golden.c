/* Runs the command on each tests/golden/TARGET/NAME.test, and compares all that it prints.
 *
 * A file opens with what it shows. Sections follow, each under a line `--- NAME`: args, input.ptx, and where they apply
 * after.ptx, output or unchanged, messages, and status. AMDGPU files are input.s and after.s.
 */
#include "support.h"

#include <stdlib.h>

/* Null bytes if there is no such section. */
static struct string section(struct string test, const char *name)
{
	const char *heading = format_text(test_arena(), "\n--- %s\n", name), *start = strstr(test.bytes, heading);

	if (!start)
		return (struct string){0};
	start += strlen(heading);
	const char *end = strstr(start - 1, "\n--- ");

	return (struct string){start, (uint32_t)((end ? end + 1 : test.bytes + test.length) - start)};
}

static struct string section_or_empty(struct string test, const char *name)
{
	struct string found = section(test, name);

	return found.bytes ? found : STRING("");
}

ParameterizedTestParameters(golden, prints_what_is_expected)
{
	return paths_matching("tests/golden/*/*.test");
}

ParameterizedTest(struct path *path, golden, prints_what_is_expected, .fini = leave_scratch_folder)
{
	struct string test = read_file(path->text);
	bool is_ptx = section(test, "input.ptx").bytes;
	const char *input_name = is_ptx ? "input.ptx" : "input.s", *after_name = is_ptx ? "after.ptx" : "after.s";
	struct string input = section_or_empty(test, input_name), args = section_or_empty(test, "args");
	struct string output = section(test, "unchanged").bytes ? input : section_or_empty(test, "output");

	cr_assert(input.length && args.length, "%s lacks a section", path->text);
	enter_scratch_folder();
	write_file(input_name, input);
	write_file(after_name, section_or_empty(test, after_name));
	const char *command = format_text(test_arena(), "regmend %.*s", (int)args.length - 1, args.bytes);
	struct outcome outcome = run_shell(command);

	expect_text(outcome.output, output, format_text(test_arena(), "the output of %s", path->text));
	expect_text(outcome.messages, section_or_empty(test, "messages"),
	            format_text(test_arena(), "what %s says", path->text));
	cr_expect_eq(outcome.status, strtol(section_or_empty(test, "status").bytes, NULL, 10), "status of %s", path->text);
	if (is_ptx ? !string_starts_with(output, STRING(".version"))
	           : !output.length || string_starts_with(args, STRING("report")))
		return;
	write_file(input_name, output);
	expect_text(run_shell(command).output, output, format_text(test_arena(), "the second run of %s", path->text));
}
