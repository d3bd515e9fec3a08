#include "base/array.h"

#include <string.h>

void *array_grow(struct arena *arena, const void *items, uint32_t *capacity, size_t size)
{
	uint32_t old = *capacity;

	if (old > UINT32_MAX / 2)
		longjmp(*arena->out_of_memory, ARENA_EXHAUSTED);
	*capacity = old ? 2 * old : 4;
	void *grown = arena_reserve(arena, *capacity, size);
	return old ? memcpy(grown, items, old * size) : grown;
}

uint32_t *indices_none(struct arena *arena, size_t count)
{
	return memset(arena_reserve(arena, count, sizeof(uint32_t)), 0xff, count * sizeof(uint32_t));
}
