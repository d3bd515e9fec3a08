/* A hash map from 64-bit keys to indices. A zeroed map is empty. */
#ifndef BASE_MAP_H
#define BASE_MAP_H

#include "base/array.h"

struct map {
	struct map_entry *entries;
	uint32_t count, capacity;
};
/* Keeps the memory, and takes time for all of it. */
void map_clear(struct map *map);

static inline uint64_t map_key(uint32_t high, uint32_t low)
{
	return (uint64_t)high << 32 | low;
}

uint32_t map_get(const struct map *map, uint64_t key); /* NONE if absent */
/* Where the key's value is kept until the next insertion. A new key's value is NONE. */
uint32_t *map_slot(struct arena *arena, struct map *map, uint64_t key);

#endif
