/* Limits that a build holds its kernels to. */
#ifndef REPORT_BUDGETS_H
#define REPORT_BUDGETS_H

#include "report/report.h"

struct budget {
	const char *text; /* as the user gave it */
	enum measure measure;
	bool is_minimum;
	uint64_t limit;
};

struct budgets {
	ARRAY_FIELDS(struct budget);
};

/* Takes one such as "no-spills", "min-waves=4" or "max-vgprs=128". Returns null, or what is wrong with it. */
const char *budgets_add(struct budgets *budgets, struct string text, struct arena *arena);
/* Notes each broken budget in its function's report, with an error. What cannot be measured breaks a budget too, or a
 * guard would go quiet when a compiler starts to print something new. Returns whether all are kept.
 */
bool budgets_judge(const struct budgets *budgets, struct file_report *files, size_t count,
                   struct diagnostics *diagnostics);

#endif
