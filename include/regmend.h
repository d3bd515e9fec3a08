/* regmend: repairs the register allocation of GPU assembly, and proves the result equivalent.
 *
 * Text goes in; text and messages come out. Nothing here prints, exits or keeps global state.
 */
#ifndef REGMEND_H
#define REGMEND_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define REGMEND_VERSION "0.1.0"

/* These are the command's exit statuses too. */
enum regmend_status {
	REGMEND_OK = 0,      /* done, or proved */
	REGMEND_REFUSED = 1, /* not proved, or a warning under "strict" */
	REGMEND_BAD_INPUT = 2,
};

struct regmend_input {
	const char *name; /* for messages */
	const char *text; /* need not end in a NUL */
	size_t length;
};

struct regmend_options;
struct regmend_result;

/* Null if memory runs out. */
struct regmend_options *regmend_options_new(void);
void regmend_options_free(struct regmend_options *options);
/* Takes an option of the command without its dashes: "target", "passes", "only", "skip", "waves" and "format" with a
 * value, "remarks", "strict" and "pressure" with null. Returns null, or what is wrong, in a text that lives as long as
 * the options.
 * For the AI Engine it also takes "min-trip-count", "returns", "max-growth" and "effort" with a value, and
 * "assume-no-alias" with null.
 */
const char *regmend_options_set(struct regmend_options *options, const char *name, const char *value);

/* The options may be null for the defaults. Each returns null if memory runs out. */
struct regmend_result *regmend_rewrite(const struct regmend_input *input, const struct regmend_options *options);
struct regmend_result *regmend_check(const struct regmend_input *before, const struct regmend_input *after,
                                     const struct regmend_options *options);
struct regmend_result *regmend_report(const struct regmend_input *inputs, size_t count,
                                      const struct regmend_options *options);

enum regmend_status regmend_result_status(const struct regmend_result *result);
/* The rewritten text or the report, followed by a NUL; null if there is none. The length may be null. */
const char *regmend_result_output(const struct regmend_result *result, size_t *length);
/* Errors, warnings and remarks, in lines; may be empty. */
const char *regmend_result_messages(const struct regmend_result *result);
bool regmend_result_changed(const struct regmend_result *result);
bool regmend_result_cured_race(const struct regmend_result *result);
/* The line of the input from which a line of the rewritten text came. Both count from 1. */
size_t regmend_result_input_line(const struct regmend_result *result, size_t output_line);
void regmend_result_free(struct regmend_result *result);

#ifdef __cplusplus
}
#endif

#endif
