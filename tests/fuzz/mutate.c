/* Mutates whole lines, words and numbers. Most changes of bytes leave a function unreadable, and it never reaches a
 * pass. The line of options stays as it is.
 */
#include "base/array.h"
#include "fuzz.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

struct text {
	uint8_t *bytes;
	size_t size, capacity;
	uint64_t random;
};

struct part {
	size_t start, end;
};

static size_t below(struct text *text, size_t bound)
{
	text->random = text->random * UINT64_C(6364136223846793005) + 1;
	return bound ? (size_t)(text->random >> 33) % bound : 0;
}

static bool is_in_line(int byte)
{
	return byte != '\n';
}

static bool is_in_word(int byte)
{
	return !isspace(byte) && !strchr(",;{}", byte);
}

static bool is_in_number(int byte)
{
	return isdigit(byte) != 0;
}

/* A random run of such bytes, which is empty if none is found. */
static struct part pick(struct text *text, bool (*belongs)(int))
{
	size_t start = below(text, text->size);

	while (start < text->size && !belongs(text->bytes[start]))
		start++;
	size_t end = start;

	while (start > 0 && belongs(text->bytes[start - 1]))
		start--;
	while (end < text->size && belongs(text->bytes[end]))
		end++;
	return (struct part){start, end};
}

static struct part pick_lines(struct text *text)
{
	struct part lines = pick(text, is_in_line);

	for (size_t count = below(text, 4) ? 1 : 1 + below(text, 12); count && lines.end < text->size; lines.end++)
		count -= text->bytes[lines.end] == '\n';
	return lines;
}

static struct part pick_line_start(struct text *text)
{
	size_t start = pick(text, is_in_line).start;

	return (struct part){start, start};
}

/* The new bytes may lie in the text. Does nothing if they do not fit. */
static void replace(struct text *text, struct part old, const void *bytes, size_t length)
{
	uint8_t copy[4096];
	size_t size = text->size - (old.end - old.start) + length;

	if (length > sizeof copy || size > text->capacity)
		return;
	memcpy(copy, bytes, length);
	memmove(text->bytes + old.start + length, text->bytes + old.end, text->size - old.end);
	memcpy(text->bytes + old.start, copy, length);
	text->size = size;
}

static void copy_over(struct text *text, struct part old, struct part model)
{
	replace(text, old, text->bytes + model.start, model.end - model.start);
}

static void drop_lines(struct text *text)
{
	replace(text, pick_lines(text), "", 0);
}

static void copy_lines(struct text *text)
{
	struct part lines = pick_lines(text);

	copy_over(text, below(text, 3) ? pick_line_start(text) : (struct part){lines.end, lines.end}, lines);
}

static void move_lines(struct text *text)
{
	struct part lines = pick_lines(text), place = pick_line_start(text);
	size_t size = text->size;

	if (place.start > lines.start && place.start < lines.end)
		return;
	copy_over(text, place, lines);
	size_t shift = place.start <= lines.start ? text->size - size : 0;

	replace(text, (struct part){lines.start + shift, lines.end + shift}, "", 0);
}

/* Words that begin alike are mostly of a kind: registers of a file, labels, mnemonics of a unit. */
static void swap_word(struct text *text)
{
	struct part old = pick(text, is_in_word), model = pick(text, is_in_word);

	for (size_t tries = below(text, 8) ? 40 : 0; tries && old.end < text->size; tries--) {
		if (model.end < text->size && text->bytes[model.start] == text->bytes[old.start] &&
		    is_in_number(text->bytes[model.start + 1]) == is_in_number(text->bytes[old.start + 1]))
			break;
		model = pick(text, is_in_word);
	}
	copy_over(text, old, model);
}

static void change_number(struct text *text)
{
	static const uint64_t edges[] = {
		31,        32,        63,   64,    101,   105,  106,   127,     255,       256,        511,
		512,       4095,      4096, 65535, 65536, 1000, 99999, 1 << 24, INT32_MAX, UINT32_MAX, UINT64_C(1) << 31,
		INT64_MAX, UINT64_MAX};
	struct part old = pick(text, is_in_number);
	uint64_t number = below(text, 3) ? below(text, 16) : edges[below(text, COUNT_OF(edges))];
	char digits[24];

	replace(text, old, digits, (size_t)snprintf(digits, sizeof digits, "%llu", (unsigned long long)number));
}

static void change_bytes(struct text *text)
{
	text->size = LLVMFuzzerMutate(text->bytes, text->size, text->capacity);
}

static size_t options_length(const uint8_t *data, size_t size)
{
	const uint8_t *line_end = memchr(data, '\n', size);

	return line_end ? (size_t)(line_end + 1 - data) : size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
	static void (*const mutations[])(struct text *) = {drop_lines, copy_lines,    move_lines,    swap_word,
	                                                   swap_word,  change_number, change_number, change_bytes};
	size_t kept = options_length(data, size);
	struct text text = {data + kept, size - kept, max_size - kept, seed};

	if (kept < max_size && size <= max_size)
		mutations[below(&text, COUNT_OF(mutations))](&text);
	return size <= max_size ? kept + text.size : max_size;
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *other, size_t other_size,
                                 uint8_t *out, size_t max_size, unsigned seed)
{
	size_t kept = options_length(data, size), skipped = options_length(other, other_size);
	struct text text = {out + kept, size - kept, max_size - kept, seed};
	struct text donor = {(uint8_t *)other + skipped, other_size - skipped, .random = ~seed};
	struct part lines = pick_lines(&donor);

	if (size > max_size)
		return 0;
	memcpy(out, data, size);
	replace(&text, pick_line_start(&text), donor.bytes + lines.start, lines.end - lines.start);
	return kept + text.size;
}
