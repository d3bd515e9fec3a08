/* The few numbers by which a function is compared with others and with a budget. They describe the input. */
#ifndef REPORT_MEASURES_H
#define REPORT_MEASURES_H

#include "base/string.h"

enum measure {
	MEASURE_NONE,
	MEASURE_SERIALIZATIONS,
	MEASURE_RACES,
	MEASURE_WAVES,
	MEASURE_VGPRS,
	MEASURE_SGPRS,
	MEASURE_SCRATCH,
	MEASURE_SPILLS,
	MEASURE_II,
	MEASURE_COUNT,
};

struct measure_names {
	const char *name;    /* in the library and in budgets */
	const char *heading; /* in the table */
	const char *unit;    /* after a number */
};

extern const struct measure_names measure_names[MEASURE_COUNT];

struct reading {
	bool applies; /* a callable function has no waves, and PTX no spills */
	bool is_known;
	uint64_t number;
};

struct file_report;
struct function_report;

/* MEASURE_NONE if there is no such name. */
enum measure measure_named(struct string name);
struct reading measure_read(const struct file_report *file, const struct function_report *function,
                            enum measure measure);

#endif
