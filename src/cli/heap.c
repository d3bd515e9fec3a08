#include "cli/heap.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

#if defined(__GLIBC__) && defined(MADV_HUGEPAGE) && !defined(__SANITIZE_ADDRESS__)
#include <malloc.h>

enum {
	HUGE_PAGE = 2 << 20,
	HEAP = 14 * HUGE_PAGE,
	LARGEST_THRESHOLD = 16 * HUGE_PAGE,
};

/* It takes up the small pages before the first huge one, and is never touched. */
static void *volatile filler;

void prefer_huge_pages(void)
{
	mallopt(M_MMAP_THRESHOLD, LARGEST_THRESHOLD);
	mallopt(M_TRIM_THRESHOLD, 2 * LARGEST_THRESHOLD);
	char *heap = malloc(HEAP + HUGE_PAGE);
	size_t skipped = HUGE_PAGE - (uintptr_t)heap % HUGE_PAGE;

	if (heap && madvise(heap + skipped, HEAP, MADV_HUGEPAGE) == 0)
		filler = realloc(heap, skipped);
	else
		free(heap);
}
#else
void prefer_huge_pages(void)
{
}
#endif
