/* Counted strings, and buffers that build them. */
#ifndef BASE_STRING_H
#define BASE_STRING_H

#include "base/array.h"

#include <stdarg.h>
#include <string.h>

#define PRINTF_LIKE(format_index, first_index) __attribute__((format(printf, format_index, first_index)))

struct string {
	const char *bytes;
	uint32_t length;
};

#define STRING(literal) ((struct string){literal, sizeof(literal) - 1})
/* The two arguments that "%.*s" takes. */
#define STRING_ARGS(string) (int)(string).length, (string).bytes

static inline struct string string_from(const char *text)
{
	return (struct string){text, (uint32_t)strlen(text)};
}

static inline bool string_equal(struct string a, struct string b)
{
	return a.length == b.length && (!a.length || memcmp(a.bytes, b.bytes, a.length) == 0);
}

static inline bool string_starts_with(struct string text, struct string prefix)
{
	return text.length >= prefix.length && memcmp(text.bytes, prefix.bytes, prefix.length) == 0;
}

static inline bool string_ends_with(struct string text, struct string suffix)
{
	return text.length >= suffix.length &&
	       memcmp(text.bytes + text.length - suffix.length, suffix.bytes, suffix.length) == 0;
}

static inline bool string_contains(struct string text, struct string part)
{
	return text.length && memmem(text.bytes, text.length, part.bytes, part.length) != NULL;
}

/* Whether the word is in a list whose members are separated by single spaces. */
bool string_among(struct string word, const char *list);
/* The length of the well-formed UTF-8 sequence of several bytes that starts the text, or 0. */
uint32_t utf8_length(const unsigned char *bytes, uint32_t available);

/* Always followed by a NUL once anything has been added. */
struct buffer {
	struct arena *arena;
	char *bytes;
	uint32_t length, capacity;
};

void buffer_reserve(struct buffer *buffer, size_t extra);
void buffer_add(struct buffer *buffer, struct string text);
void buffer_add_number(struct buffer *buffer, uint64_t number);
PRINTF_LIKE(2, 3) void buffer_printf(struct buffer *buffer, const char *format, ...);
PRINTF_LIKE(2, 0) void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments);
PRINTF_LIKE(2, 3) const char *format_text(struct arena *arena, const char *format, ...);

static inline struct string buffer_string(const struct buffer *buffer)
{
	return (struct string){buffer->bytes ? buffer->bytes : "", buffer->length};
}

#endif
