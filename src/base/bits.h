/* Dense sets of small numbers. */
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include "base/array.h"

static inline uint32_t bits_words(uint32_t count)
{
	return (count + 63) / 64;
}

static inline bool bits_has(const uint64_t *set, uint32_t member)
{
	return set[member / 64] >> member % 64 & 1;
}

static inline void bits_put(uint64_t *set, uint32_t member, bool present)
{
	set[member / 64] = (set[member / 64] & ~(UINT64_C(1) << member % 64)) | (uint64_t)present << member % 64;
}

/* Returns whether the set grew. */
static inline bool bits_merge(uint64_t *set, const uint64_t *other, uint32_t words)
{
	uint64_t added = 0;

	for (uint32_t i = 0; i < words; i++) {
		added |= other[i] & ~set[i];
		set[i] |= other[i];
	}
	return added != 0;
}

#endif
