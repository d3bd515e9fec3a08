/* Page faults are a quarter of a run, so the command asks for a heap in huge pages. The library asks for nothing. */
#ifndef CLI_HEAP_H
#define CLI_HEAP_H

/* Does nothing where the C library or the kernel cannot. */
void prefer_huge_pages(void);

#endif
