/* What the user says about AI Engine loops: for the whole run, or in a comment for one function or loop. */
#ifndef AIE_OPTIONS_H
#define AIE_OPTIONS_H

#include "base/string.h"

struct aie_options {
	bool assumes_no_alias;
	uint32_t min_trip_count; /* 0 if not given */
	struct string returns;   /* empty if not given */
	uint32_t effort;         /* 0 if not given */
	uint32_t max_growth;
	bool limits_growth;
};

#define AIE_OPTIONS_WITH_VALUE "min-trip-count returns effort max-growth"
#define AIE_OPTIONS_WITHOUT_VALUE "assume-no-alias"

/* Null, or what is wrong. The value is empty if there is none, and must outlive the options. */
const char *aie_options_set(struct aie_options *options, struct string name, struct string value, struct arena *arena);

#endif
