/* Numbers strings densely, so that equal strings have equal numbers. A zeroed table is empty. */
#ifndef BASE_INTERN_H
#define BASE_INTERN_H

#include "base/map.h"
#include "base/string.h"

struct interner {
	struct map by_hash;
	ARRAY(struct string) strings;
};

uint32_t intern(struct arena *arena, struct interner *interner, struct string text); /* copies the text */
uint32_t intern_find(const struct interner *interner, struct string text);           /* NONE if absent */

#endif
