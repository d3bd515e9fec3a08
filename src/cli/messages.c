#include "cli/messages.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BOLD "\033[1m"
#define PLAIN "\033[0m"

static const char *const coloured_severities[] = {
	[REGMEND_ERROR] = "\033[1;31merror:",
	[REGMEND_WARNING] = "\033[1;35mwarning:",
	[REGMEND_NOTE] = "\033[1;36mnote:",
	[REGMEND_REMARK] = "\033[1;32mremark:",
};

static bool wants_colour(void)
{
	const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");

	return isatty(STDERR_FILENO) && !(refusal && *refusal) && !(terminal && strcmp(terminal, "dumb") == 0);
}

void print_messages(const struct regmend_result *result)
{
	struct regmend_message message;

	if (!wants_colour()) {
		fputs(regmend_result_messages(result), stderr);
		return;
	}
	for (size_t k = 0; regmend_result_message(result, k, &message); k++)
		fprintf(stderr, BOLD "%s:%zu:%zu: %s" PLAIN " %s\n%s", message.file, message.line, message.column,
		        coloured_severities[message.severity], message.text, message.quotation);
}

void print_error(const char *format, ...)
{
	va_list arguments;

	if (wants_colour())
		fprintf(stderr, BOLD "regmend: %s" PLAIN " ", coloured_severities[REGMEND_ERROR]);
	else
		fputs("regmend: error: ", stderr);
	va_start(arguments, format);
	vfprintf(stderr, format, arguments);
	va_end(arguments);
	fputc('\n', stderr);
}
