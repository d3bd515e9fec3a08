/* What the stand-ins share: their options come from REGMEND_FLAGS, and their messages may go to REGMEND_LOG. */
#ifndef CLI_STAND_IN_H
#define CLI_STAND_IN_H

#include "regmend.h"

/* Null after a message, if REGMEND_FLAGS holds something that is no option for a rewrite. */
struct regmend_options *stand_in_options(void);
/* Rewrites and passes on the messages. Null if memory ran out or the input is bad: that is for the real tool to say. */
struct regmend_result *stand_in_rewrite(const struct regmend_input *input, const struct regmend_options *options);
/* These take a line of the stand-in's own about a file. Only the log gets a remark. */
void stand_in_remark(const char *file, const char *text);
/* Returns the exit status. Under --strict that is a refusal, and the output is removed. */
int stand_in_warn(const char *file, const char *text, const char *output);

#endif
