#include "base/intern.h"

/* The key under which the text is filed, or would be: strings whose hashes collide take the next key. */
static uint64_t find_key(const struct interner *interner, struct string text, uint32_t *id)
{
	uint64_t key = UINT64_C(0xcbf29ce484222325);

	for (uint32_t i = 0; i < text.length; i++)
		key = (key ^ (unsigned char)text.bytes[i]) * UINT64_C(0x100000001b3);
	while ((*id = map_get(&interner->by_hash, key)) != NONE && !string_equal(interner->strings.items[*id], text))
		key++;
	return key;
}

uint32_t intern_find(const struct interner *interner, struct string text)
{
	uint32_t id;

	find_key(interner, text, &id);
	return id;
}

uint32_t intern(struct arena *arena, struct interner *interner, struct string text)
{
	uint32_t id;
	uint64_t key = find_key(interner, text, &id);

	if (id != NONE)
		return id;
	text.bytes = arena_copy(arena, text.bytes, text.length, 1);
	PUSH(arena, &interner->strings, text);
	return *map_slot(arena, &interner->by_hash, key) = interner->strings.count - 1;
}
