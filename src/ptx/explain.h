/* Puts hazards and obstacles into words, at the lines of the input. */
#ifndef PTX_EXPLAIN_H
#define PTX_EXPLAIN_H

#include "ptx/analysis/analysis.h"
#include "report/report.h"

/* `reached` describes the best that the passes made of the input, whether or not the report says it was kept. */
void ptx_explain(const struct ptx_function *function, struct analysis *input, struct analysis *reached,
                 struct function_report *report, struct arena *arena);

#endif
