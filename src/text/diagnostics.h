/* Located messages: `file:line:column: severity: text`, then the line and a caret. */
#ifndef TEXT_DIAGNOSTICS_H
#define TEXT_DIAGNOSTICS_H

#include "text/source.h"

enum severity {
	SEVERITY_ERROR,
	SEVERITY_WARNING,
	SEVERITY_NOTE,
	SEVERITY_REMARK, /* one line, without the quotation */
};

struct diagnostic {
	enum severity severity;
	const char *file;
	uint32_t line, column;
	const char *text, *quotation;
};

struct diagnostics {
	struct buffer text; /* of them all */
	ARRAY(struct diagnostic) list;
	uint32_t warnings;
};

PRINTF_LIKE(5, 6)
void diagnose(struct diagnostics *diagnostics, enum severity severity, struct source *source, uint32_t offset,
              const char *format, ...);

#endif
