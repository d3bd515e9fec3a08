#include "base/intern.h"

static uint64_t mix(uint64_t key, uint64_t word)
{
	key = (key ^ word) * UINT64_C(0x9e3779b97f4a7c15);
	return key ^ key >> 32;
}

/* The key under which the text is filed, or would be: strings whose hashes collide take the next key. */
static uint64_t find_key(const struct interner *interner, struct string text, uint32_t *id)
{
	uint64_t key = text.length, word = 0;
	uint32_t at = 0;

	for (; at + sizeof word <= text.length; at += sizeof word) {
		memcpy(&word, text.bytes + at, sizeof word);
		key = mix(key, word);
	}
	for (word = 0; at < text.length; at++)
		word = word << 8 | (unsigned char)text.bytes[at];
	key = mix(key, word);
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
