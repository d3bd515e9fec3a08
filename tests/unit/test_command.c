/* Files, streams and exit statuses of the command. */
#include "support.h"

static struct string input, expected;

static void prepare(void)
{
	input = read_file("samples/ptx/01_seed.ptx");
	expected = read_file("samples/ptx/expected/01_seed.ptx");
	enter_scratch_folder();
	write_file("in.ptx", input);
	write_file("cut.ptx", (struct string){input.bytes, input.length / 2});
	write_file("odd.ptx", replace_all(input, "\tret;", "\tleave;"));
}

TestSuite(command, .init = prepare, .fini = leave_scratch_folder);

Test(command, is_a_silent_filter)
{
	struct outcome outcome = run_shell("cat in.ptx | regmend");

	cr_expect(outcome.status == 0 && string_equal(outcome.output, expected));
	expect_text(outcome.messages, STRING(""), "standard error");
}

Test(command, may_write_over_its_input_and_keeps_the_mode)
{
	struct outcome outcome = run_shell("chmod 640 in.ptx && regmend in.ptx -o in.ptx && stat -c %a in.ptx && ls");

	expect_text(outcome.output, STRING("640\ncut.ptx\nin.ptx\nodd.ptx\n"), "the mode and the folder");
	cr_expect(string_equal(read_file("in.ptx"), expected));
}

Test(command, writes_through_a_link)
{
	cr_expect_eq(run_shell("touch real && ln -s real link && regmend in.ptx -o link && test -L link").status, 0);
	cr_expect(string_equal(read_file("real"), expected));
}

Test(command, appends_where_its_standard_output_does)
{
	cr_expect_eq(run_shell("echo first >log && regmend in.ptx -o /dev/stdout >>log").status, 0);
	cr_expect(string_starts_with(read_file("log"), STRING("first\n")) && read_file("log").length > expected.length);
}

Test(command, makes_no_file_from_bad_input)
{
	cr_expect_eq(run_shell("regmend cut.ptx -o out.ptx").status, 2);
	cr_expect(!file_exists("out.ptx"));
}

Test(command, leaves_an_old_file_after_bad_input)
{
	cr_expect_eq(run_shell("echo old >out.ptx; regmend cut.ptx -o out.ptx").status, 2);
	expect_text(read_file("out.ptx"), STRING("old\n"), "the old file");
}

Test(command, leaves_an_old_file_when_the_new_one_does_not_fit)
{
	struct outcome outcome = run_shell("echo old >out.ptx; (trap '' XFSZ; ulimit -f 2; regmend in.ptx -o out.ptx); "
	                                   "echo $?; ls -d *.ptx .regmend* 2>&-");

	expect_text(outcome.output, STRING("2\ncut.ptx\nin.ptx\nodd.ptx\nout.ptx\n"), "the status and the folder");
	expect_text(read_file("out.ptx"), STRING("old\n"), "the old file");
}

Test(command, reports_a_full_output)
{
	struct outcome outcome = run_shell("regmend in.ptx >/dev/full");

	cr_expect(outcome.status == 2 && strstr(outcome.messages.bytes, "cannot write"));
}

Test(command, fails_on_a_warning_only_when_strict)
{
	cr_expect_eq(run_shell("regmend odd.ptx -o lax.ptx").status, 0);
	cr_expect_eq(run_shell("regmend --strict odd.ptx -o strict.ptx").status, 1);
	cr_expect(file_exists("lax.ptx") && !file_exists("strict.ptx"));
}

Test(command, refuses_bad_usage)
{
	static const char *const misuses[] = {
		"--frobnicate in.ptx",
		"--target=z80 in.ptx",
		"--passes in.ptx",
		"--remarks=yes in.ptx",
		"in.ptx -o",
		"in.ptx in.ptx",
		"check in.ptx",
		"--format=json in.ptx",
		"report --format=xml in.ptx",
		"missing.ptx",
		".",
		"check in.ptx cut.ptx",
		"check --only=gem in.ptx odd.ptx",
		"-only=gemm in.ptx",
		"report in.ptx cut.ptx",
	};

	for (size_t k = 0; k < COUNT_OF(misuses); k++) {
		struct outcome outcome = run_shell(format_text(test_arena(), "regmend %s", misuses[k]));

		cr_expect(outcome.status == 2 && !outcome.output.length && strstr(outcome.messages.bytes, "error: "), "%s",
		          misuses[k]);
	}
}

Test(command, reports_on_many_files_and_changes_none)
{
	struct outcome outcome = run_shell("regmend report --format=text in.ptx odd.ptx");

	cr_expect(outcome.status == 0 && strstr(outcome.output.bytes, "in.ptx (sm_90a)") &&
	          strstr(outcome.output.bytes, "odd.ptx (sm_90a)"));
	cr_expect(string_equal(read_file("in.ptx"), input));
}
