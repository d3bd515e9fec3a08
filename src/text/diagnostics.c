#include "text/diagnostics.h"

/* A wgmma line runs to a thousand columns, and a binary file may have no line ends at all. */
enum {
	QUOTED_BEFORE = 70,
	QUOTED_AFTER = 50
};

static void quote_line(struct buffer *out, const struct source *source, struct span line, uint32_t offset)
{
	uint32_t start = offset - line.start > QUOTED_BEFORE ? offset - QUOTED_BEFORE : line.start;
	uint32_t end = line.end - offset > QUOTED_AFTER ? offset + QUOTED_AFTER : line.end;
	const char *bytes = source->text.bytes;

	buffer_add(out, string_from(start > line.start ? "..." : ""));
	for (uint32_t i = start; i < end; i++) {
		bool printable = bytes[i] == '\t' || (bytes[i] >= ' ' && bytes[i] <= '~');

		buffer_add(out, (struct string){printable ? &bytes[i] : "?", 1});
	}
	buffer_printf(out, "%s\n%s", end < line.end ? "..." : "", start > line.start ? "   " : "");
	for (uint32_t i = start; i < offset; i++)
		buffer_add(out, string_from(bytes[i] == '\t' ? "\t" : " "));
	buffer_add(out, STRING("^\n"));
}

void diagnose(struct diagnostics *diagnostics, enum severity severity, struct source *source, uint32_t offset,
              const char *format, ...)
{
	static const char *const names[] = {"error", "warning", "note", "remark"};
	struct buffer *out = &diagnostics->text;
	struct span line = source_line(source, offset);
	va_list arguments;

	buffer_printf(out, "%s:%u:%u: %s: ", source->name, source_line_number(source, offset), offset - line.start + 1,
	              names[severity]);
	va_start(arguments, format);
	buffer_vprintf(out, format, arguments);
	va_end(arguments);
	buffer_add(out, STRING("\n"));
	if (severity != SEVERITY_REMARK)
		quote_line(out, source, line, offset);
	diagnostics->warnings += severity == SEVERITY_WARNING;
}
