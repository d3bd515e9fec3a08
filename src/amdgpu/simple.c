#include "amdgpu/function.h"

enum {
	LEAST_INLINE = -16
};

/* How a 32-bit literal fills 64 bits depends on the instruction, unless its sign bit is clear. */
static bool read_words(const struct amdgpu_argument *argument, uint32_t count, struct amdgpu_word *words)
{
	int64_t number = argument->value.number;

	for (uint32_t k = 0; k < count; k++)
		words[k] = (struct amdgpu_word){argument->count ? argument->piece + k : NONE, (uint32_t)(number >> 32 * k)};
	if (argument->kind == ARGUMENT_REGISTERS)
		return argument->count == count;
	return argument->kind == ARGUMENT_NUMBER &&
	       (count == 1 ? number >= INT32_MIN && number <= UINT32_MAX : number >= LEAST_INLINE && number <= INT32_MAX);
}

static bool extend_short(struct amdgpu_word *word)
{
	word->constant = (uint32_t)(int16_t)word->constant;
	return word->piece == NONE;
}

static bool take_lane(struct amdgpu_simple *simple, enum amdgpu_role role, uint32_t wave_size)
{
	uint32_t vector = role == AMDGPU_READ_LANE ? simple->sources[0][0].piece : simple->destination;

	simple->kind = role == AMDGPU_READ_LANE ? SIMPLE_READ_LANE : SIMPLE_WRITE_LANE;
	simple->lane = simple->sources[1][0].constant;
	simple->source_count = 1;
	return simple->sources[1][0].piece == NONE && simple->lane < wave_size && amdgpu_is_vector(vector);
}

static bool take_meaning(struct amdgpu_simple *simple, struct amdgpu_meaning meaning)
{
	switch (meaning.kind) {
	case MEANS_SHORT_COPY:
	case MEANS_COPY:
		simple->kind = SIMPLE_COPY;
		simple->formula = "a";
		return meaning.kind == MEANS_COPY || extend_short(simple->sources[0]);
	case MEANS_SHORT_ADD:
		simple->kind = SIMPLE_ARITHMETIC;
		simple->formula = "ab+";
		simple->sources[simple->source_count++][0] = simple->sources[0][0];
		simple->sources[0][0].piece = simple->destination;
		return extend_short(simple->sources[1]);
	case MEANS_LOGIC:
		simple->kind = SIMPLE_LOGIC;
		for (uint32_t k = 0; simple->source_count == 1 && k < simple->words; k++)
			simple->sources[1][k].piece = NONE;
		simple->source_count = 2;
		return true;
	case MEANS_SAVE_EXEC:
		simple->kind = SIMPLE_SAVE_EXEC;
		for (uint32_t k = 0; k < simple->words; k++)
			simple->sources[1][k].piece = PIECE_EXEC + k;
		simple->source_count = 2;
		return simple->destination != PIECE_EXEC;
	case MEANS_FUNCTION:
		simple->kind = SIMPLE_ARITHMETIC;
		return simple->words == 1;
	default:
		return false;
	}
}

const struct amdgpu_simple *amdgpu_simplify(const struct amdgpu_form *form, uint32_t wave_size, struct arena *arena)
{
	struct amdgpu_meaning meaning = form->opcode.meaning;
	bool is_lane = form->opcode.role == AMDGPU_READ_LANE || form->opcode.role == AMDGPU_WRITE_LANE;

	if (!is_lane && (meaning.reach != REACH_OWN_LANE || (meaning.kind == MEANS_FUNCTION && !meaning.formula)))
		return NULL;
	if (form->argument_count < 2 || form->argument_count > 4 || form->arguments[0].kind != ARGUMENT_REGISTERS ||
	    form->arguments[0].count > 2)
		return NULL;
	struct amdgpu_simple simple = {
		.destination = form->arguments[0].piece,
		.words = form->arguments[0].count,
		.source_count = form->argument_count - 1,
		.formula = meaning.formula,
	};

	for (uint32_t k = 0; k < simple.source_count; k++)
		if (!read_words(&form->arguments[k + 1], simple.words, simple.sources[k]))
			return NULL;
	if (!(is_lane ? take_lane(&simple, form->opcode.role, wave_size) : take_meaning(&simple, meaning)))
		return NULL;
	return arena_copy(arena, &simple, 1, sizeof simple);
}
