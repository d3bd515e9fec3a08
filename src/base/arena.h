/* Memory that is freed together. Allocation never returns null: it jumps to the entry point that owns the arena. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <setjmp.h>
#include <stddef.h>

struct arena {
	struct arena_chunk *used, *spare;
	char *next, *end;
	jmp_buf *out_of_memory;
};

void *arena_alloc(struct arena *arena, size_t count, size_t size);   /* zeroed */
void *arena_reserve(struct arena *arena, size_t count, size_t size); /* not zeroed */
void *arena_copy(struct arena *arena, const void *items, size_t count, size_t size);
/* Forgets the contents but keeps the pages, which cost more to fault in again than to reuse. */
void arena_reset(struct arena *arena);
void arena_free(struct arena *arena);

#define NEW(arena, type, count) ((type *)arena_alloc(arena, count, sizeof(type)))

#endif
