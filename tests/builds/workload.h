/* Every kind of call of the library on one file, for the programs that watch it from outside. */
#ifndef BUILDS_WORKLOAD_H
#define BUILDS_WORKLOAD_H

#include <regmend.h>
#include <stdint.h>

/* Exits if the file cannot be read. Free the text. */
struct regmend_input workload_read(const char *path);
/* Null if memory ran out. */
struct regmend_options *workload_options(const struct regmend_input *input);
/* Rewrites, checks and reports. Returns a hash of all texts, or 0 if memory ran out. Exits if nothing is gained. */
uint64_t workload_run(const struct regmend_input *input, const struct regmend_options *options);

#endif
