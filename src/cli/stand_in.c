#include "cli/stand_in.h"

#include "cli/files.h"
#include "cli/messages.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char blanks[] = " \t\r\n";

static const char *log_path(void)
{
	const char *path = getenv("REGMEND_LOG");

	return path && *path ? path : NULL;
}

static const char *take_flag(struct regmend_options *options, char *word)
{
	char *equals = strchr(word, '=');

	if (strncmp(word, "--", 2) != 0)
		return "each word must be an option such as --remarks or --waves=8";
	if (equals)
		*equals = '\0';
	if (strcmp(word, "--format") == 0 || strcmp(word, "--pressure") == 0 || strcmp(word, "--budget") == 0)
		return "only report takes --format, --pressure and --budget";
	return regmend_options_set(options, word + 2, equals ? equals + 1 : NULL);
}

struct regmend_options *stand_in_options(void)
{
	struct regmend_options *options = must_have(regmend_options_new());
	const char *given = getenv("REGMEND_FLAGS"), *problem = NULL;
	char *flags = text_of("%s %s", given ? given : "", log_path() ? "--remarks" : ""), *rest = NULL;

	for (char *word = strtok_r(flags, blanks, &rest); word && !problem; word = strtok_r(NULL, blanks, &rest))
		problem = take_flag(options, word);
	free(flags);
	if (!problem)
		return options;
	print_error("in REGMEND_FLAGS: %s", problem);
	regmend_options_free(options);
	return NULL;
}

/* False if there is no log. One write in append mode keeps the lines of parallel jobs apart. */
static bool add_to_log(const char *lines)
{
	const char *path = log_path();

	if (!path)
		return false;
	int descriptor = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
	bool is_logged = descriptor >= 0 && write_all(descriptor, lines, strlen(lines));

	if (!is_logged)
		fprintf(stderr, "regmend: warning: cannot write '%s', which REGMEND_LOG names: %s\n", path, strerror(errno));
	if (descriptor >= 0)
		close(descriptor);
	return is_logged;
}

struct regmend_result *stand_in_rewrite(const struct regmend_input *input, const struct regmend_options *options)
{
	struct regmend_result *result = regmend_rewrite(input, options);

	if (!result)
		return NULL;
	enum regmend_status status = regmend_result_status(result);
	bool is_logged = add_to_log(regmend_result_messages(result));

	/* A failed build must say why on the spot. */
	if (status == REGMEND_REFUSED || (status == REGMEND_OK && !is_logged))
		print_messages(result);
	if (status != REGMEND_BAD_INPUT)
		return result;
	regmend_result_free(result);
	return NULL;
}

void stand_in_remark(const char *file, const char *text)
{
	char *line = text_of("%s: remark: %s\n", file, text);

	add_to_log(line);
	free(line);
}

/* The flags are known to be valid, and no value of an option holds two dashes. */
static bool is_strict(void)
{
	const char *flags = getenv("REGMEND_FLAGS");

	return flags && strstr(flags, "--strict");
}

int stand_in_warn(const char *file, const char *text, const char *output)
{
	char *line = text_of("%s: warning: %s\n", file, text);
	bool refuses = is_strict();

	if (!add_to_log(line) || refuses)
		fputs(line, stderr);
	free(line);
	if (refuses)
		remove_regular_file(output);
	return refuses ? REGMEND_REFUSED : REGMEND_OK;
}
