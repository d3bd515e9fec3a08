#include "base/map.h"

#include <string.h>

struct map_entry {
	uint64_t key;
	uint32_t value;
	bool used;
};

static struct map_entry *probe(const struct map *map, uint64_t key)
{
	uint32_t mask = map->capacity - 1;
	uint32_t at = (uint32_t)((key ^ key >> 29) * UINT64_C(0x9e3779b97f4a7c15) >> 32) & mask;

	while (map->entries[at].used && map->entries[at].key != key)
		at = (at + 1) & mask;
	return &map->entries[at];
}

static void grow(struct arena *arena, struct map *map)
{
	struct map old = *map;

	map->capacity = old.capacity ? 2 * old.capacity : 64;
	map->entries = NEW(arena, struct map_entry, map->capacity);
	for (uint32_t i = 0; i < old.capacity; i++)
		if (old.entries[i].used)
			*probe(map, old.entries[i].key) = old.entries[i];
}

uint32_t map_get(const struct map *map, uint64_t key)
{
	const struct map_entry *entry = map->count ? probe(map, key) : NULL;

	return entry && entry->used ? entry->value : NONE;
}

uint32_t *map_slot(struct arena *arena, struct map *map, uint64_t key)
{
	if (map->count >= map->capacity / 4 * 3)
		grow(arena, map);
	struct map_entry *entry = probe(map, key);

	if (!entry->used) {
		*entry = (struct map_entry){key, NONE, true};
		map->count++;
	}
	return &entry->value;
}

void map_clear(struct map *map)
{
	if (map->count)
		memset(map->entries, 0, map->capacity * sizeof *map->entries);
	map->count = 0;
}
