/* An input file, and places in it. */
#ifndef TEXT_SOURCE_H
#define TEXT_SOURCE_H

#include "base/string.h"

struct span {
	uint32_t start, end;
};

struct source {
	const char *name;
	struct string text; /* followed by a NUL, which stops the lexers */
	struct arena *arena;
	struct indices line_starts; /* filled on first use: a silent run needs no line numbers */
};

static inline struct string source_text(const struct source *source, struct span span)
{
	return (struct string){source->text.bytes + span.start, span.end - span.start};
}

/* The offset after the byte-order mark, if there is one. */
static inline uint32_t source_start(const struct source *source)
{
	return string_starts_with(source->text, STRING("\xef\xbb\xbf")) ? 3 : 0;
}

uint32_t source_line_number(struct source *source, uint32_t offset);
/* The line around an offset, without its line end. */
struct span source_line(const struct source *source, uint32_t offset);
/* How that line ends, or the one above if it has no end. */
const char *source_newline(const struct source *source, struct span line);

#endif
