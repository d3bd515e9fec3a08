#include "amdgpu/patterns.h"

/* A set of places has bit N set if the first N characters of the name can have been matched. */
static uint64_t advance(uint64_t places, struct string name, struct string text)
{
	uint64_t after = 0;

	for (uint32_t at = 0; at + text.length <= name.length && places >> at; at++)
		if (places >> at & 1 && memcmp(name.bytes + at, text.bytes, text.length) == 0)
			after |= UINT64_C(1) << (at + text.length);
	return after;
}

static bool matches(const char *pattern, struct string name)
{
	uint64_t places = 1;

	while (places && *pattern && *pattern != ' ') {
		bool is_choice = *pattern == '{';
		uint64_t after = 0;

		if (*pattern == '*') {
			places |= 0 - places;
			pattern++;
			continue;
		}
		do {
			pattern += is_choice;
			struct string text = {pattern, (uint32_t)strcspn(pattern, "{,}* ")};

			after |= advance(places, name, text);
			pattern += text.length;
		} while (*pattern == ',');
		pattern += is_choice;
		places = after;
	}
	return places >> name.length & 1;
}

bool amdgpu_matches(const char *patterns, struct string name)
{
	for (const char *pattern = patterns; *pattern && name.length <= LONGEST_NAME; pattern += *pattern == ' ') {
		if (matches(pattern, name))
			return true;
		pattern += strcspn(pattern, " ");
	}
	return false;
}
