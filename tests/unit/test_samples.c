/* The samples against their expected text, the traps against the checker, and the explanations of the diagnostics. */
#include "support.h"

ParameterizedTestParameters(samples, come_out_as_expected)
{
	return paths_matching("samples/ptx/*.ptx");
}

ParameterizedTest(struct path *path, samples, come_out_as_expected)
{
	struct string input = read_file(path->text);
	struct string expected = read_file(replace_all(string_from(path->text), "ptx/", "ptx/expected/").bytes);
	struct outcome outcome = rewrite_text(input, NULL);

	cr_expect(string_equal(outcome.output, expected), "%s differs; `make expected` and git show how", path->text);
	cr_expect(!string_equal(input, expected), "%s is not rewritten", path->text);
	expect_text(outcome.messages, STRING(""), path->text);
	cr_expect(string_equal(rewrite_text(expected, NULL).output, expected), "%s is not settled", path->text);
	cr_expect(string_equal(rewrite_text(input, "none").output, input), "%s does not print back", path->text);
	cr_expect_eq(check_texts(input, expected).status, REGMEND_OK, "%s is not proved", path->text);
	cr_expect_eq(check_texts(expected, input).status, REGMEND_REFUSED, "the fault may come back into %s", path->text);
}

ParameterizedTestParameters(traps, are_not_fallen_into)
{
	return paths_matching("samples/ptx/traps/*.wrong.ptx");
}

ParameterizedTest(struct path *path, traps, are_not_fallen_into)
{
	struct string trap = read_file(replace_all(string_from(path->text), ".wrong", "").bytes);
	struct outcome outcome = rewrite_text(trap, NULL);

	cr_expect_eq(check_texts(trap, read_file(path->text)).status, REGMEND_REFUSED, "%s is proved", path->text);
	expect_text(outcome.messages, STRING(""), path->text);
	cr_expect(string_equal(rewrite_text(outcome.output, NULL).output, outcome.output), "%s is not settled", path->text);
}

Test(diagnostics, get_their_code_and_line)
{
	static const struct {
		const char *name, *culprit; /* the last line that holds this */
		bool is_cured;
	} cases[] = {
		{"C7508_setmaxnreg", "setmaxnreg.inc", false},
		{"C7509_extern_call", "call.uni", false},
		{"C7510_printf", "call.uni", false},
		{"C7511_pipeline_registers", "wgmma.mma_async", false},
		{"C7512_function_registers", "wgmma.mma_async", false},
		{"C7513_a_written", "add.s32 %a0", true},
		{"C7514_copy_in_latch", "mov.b32 %e0, %c0", true},
		{"C7514_real_read", "[%ptr+16]", false},
		{"C7515_bypass_init", "mov.b32 %c0, 0", true},
		{"C7515_real_write", "mov.b32 %c0, 0", false},
		{"C7517_early_arithmetic", "mul.f32 %d0", true},
		{"C7518_divergent_wait", "[%ptr+16]", false},
		{"C7519_late_constant", "mov.b32 %c0", true},
		{"C7520_divergent_pairs", "mov.b64 {%c0, %c1}", true},
	};
	struct regmend_options *options = regmend_options_new();

	cr_assert_null(regmend_options_set(options, "format", "json"));
	for (size_t k = 0; k < COUNT_OF(cases); k++) {
		struct string text = read_file(format_text(test_arena(), "samples/ptx/diagnostics/%s.ptx", cases[k].name));
		struct regmend_result *result =
			regmend_report(&(struct regmend_input){"input.ptx", text.bytes, text.length}, 1, options);
		unsigned line = 1, culprit = 0;

		for (const char *at = text.bytes; *at; line += *at++ == '\n')
			culprit = strncmp(at, cases[k].culprit, strlen(cases[k].culprit)) == 0 ? line : culprit;
		const char *report = regmend_result_output(result, NULL);
		const char *cause =
			strstr(report, format_text(test_arena(), "\"code\": \"%.5s\", \"line\": %u,", cases[k].name, culprit));

		cr_expect(cause && (strstr(cause, "\"cured\": ")[strlen("\"cured\": ")] == 't') == cases[k].is_cured,
		          "%s should blame line %u:\n%s", cases[k].name, culprit, report);
		regmend_result_free(result);
	}
	regmend_options_free(options);
}
