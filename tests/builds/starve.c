/* starve FILE: makes the library's first allocation fail, then its second, and so on until it asks for no more. Each
 * failure must be reported and leak nothing. Link with --wrap for malloc, calloc and free.
 */
#include "workload.h"

#include <stdio.h>
#include <stdlib.h>

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void real_free(void *block) __asm__("__real_free");
/* NOLINTBEGIN(misc-use-internal-linkage): the linker calls for them. */
void *wrapped_malloc(size_t size) __asm__("__wrap_malloc");
void *wrapped_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void wrapped_free(void *block) __asm__("__wrap_free");
/* NOLINTEND(misc-use-internal-linkage) */

static volatile long asked, failing, held;

static void *count_block(void *block)
{
	held += block != NULL;
	return block;
}

void *wrapped_malloc(size_t size)
{
	return ++asked == failing ? NULL : count_block(real_malloc(size));
}

void *wrapped_calloc(size_t count, size_t size)
{
	return ++asked == failing ? NULL : count_block(real_calloc(count, size));
}

void wrapped_free(void *block)
{
	held -= block != NULL;
	real_free(block);
}

static uint64_t run_failing(const struct regmend_input *input, long allocation)
{
	asked = held = 0;
	failing = allocation;
	struct regmend_options *options = workload_options(input);
	uint64_t hash = options ? workload_run(input, options) : 0;

	regmend_options_free(options);
	return hash;
}

int main(int count, char **arguments)
{
	if (count != 2)
		return 2;
	struct regmend_input input = workload_read(arguments[1]);
	uint64_t expected = run_failing(&input, 0);
	long allocations = asked;

	for (long allocation = 1; allocation <= allocations + 1; allocation++) {
		uint64_t hash = run_failing(&input, allocation);

		if (held || !expected || hash != (allocation > allocations ? expected : 0)) {
			printf("allocation %ld: %s\n", allocation, held ? "a leak" : "a wrong result");
			return 1;
		}
	}
	free((char *)input.text);
	printf("%ld allocations failed in turn\n", allocations);
	return 0;
}
