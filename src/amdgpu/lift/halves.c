/* Reads the selections of halves from an instruction's text. Whatever is not plain to read makes it unknown. */
#include "amdgpu/lift/halves.h"

#include "amdgpu/asm/declared.h"
#include "amdgpu/lift/half_modifiers.h"

enum {
	KEEP_ALL_DENORMALS = 3,
	INVERSE_OF_TWO_PI = 0x3e22f983,
};

static uint8_t half_by_name(const struct amdgpu_argument *argument)
{
	if (argument->kind != ARGUMENT_OTHER || argument->unit == NONE)
		return WHOLE;
	return string_contains(argument->text, STRING(".h"))   ? 1
	       : string_contains(argument->text, STRING(".l")) ? 0
	                                                       : WHOLE;
}

/* By .l and .h, by SDWA or by op_sel. `bit` is the operand's place in the last. */
static uint8_t half_of(const struct amdgpu_argument *argument, const struct half_modifiers *modifiers, uint8_t part,
                       uint32_t bit, uint32_t traits)
{
	uint8_t named = half_by_name(argument), selected = modifiers->selects[0] >> bit & 1;

	if (named != WHOLE)
		return modifiers->has_op_sel && selected != named ? UNREADABLE : named;
	if (modifiers->has_op_sel)
		return traits & HALF_PLAIN || bit >= modifiers->shortest_list ? UNREADABLE : selected;
	return part;
}

/* What lies above a 16-bit inline constant differs between generations. */
static bool read_constant(const struct amdgpu_argument *argument, uint32_t traits, bool is_packed,
                          struct half_source *source)
{
	int64_t number = argument->value.number;
	bool is_short = traits & HALF_SOURCES, is_high = source->half == 1;

	source->half = is_short ? 0 : WHOLE;
	if (argument->kind != ARGUMENT_NUMBER) {
		source->constant = amdgpu_float_bits(argument->text, !is_short);
		return source->constant != NONE && !is_high && (!is_short || traits & HALF_FLOAT);
	}
	source->constant = is_short ? (uint32_t)number >> 16 * is_high & HALF_MASK : (uint32_t)number;
	if (number < INT32_MIN || number > UINT32_MAX)
		return false;
	if (!is_short || (number >= INT16_MIN && number <= HALF_MASK))
		return !is_high || !number;
	return is_packed && number > 0 && number & HALF_MASK && number != INVERSE_OF_TWO_PI && number < 0xffff8000;
}

/* The source's half is filled in already. */
static bool read_source(const struct amdgpu_argument *argument, uint32_t traits, bool is_packed,
                        struct half_source *source)
{
	bool is_pair = is_packed && traits & HALF_WIDE;

	source->unit = argument->unit;
	if (source->half == UNREADABLE)
		return false;
	if (argument->unit == NONE)
		return read_constant(argument, traits, is_packed, source);
	if ((argument->unit >= UNIT_VCC && !amdgpu_is_vgpr(argument->unit)) || argument->count != 1U + is_pair)
		return false;
	if (argument->kind != ARGUMENT_REGISTERS) {
		source->is_negated = argument->text.bytes[0] == '-';
		if (is_packed || string_contains(argument->text, STRING("|")) || string_contains(argument->text, STRING("(")))
			return false;
	}
	if (is_pair) {
		source->unit += source->half;
		source->half = WHOLE;
	}
	if (traits & HALF_SOURCES && source->half == WHOLE)
		source->half = 0;
	return (!source->is_negated || traits & HALF_FLOAT) && (!(traits & HALF_WIDE) || source->half == WHOLE);
}

static bool read_packed(const struct amdgpu_function *function, const struct amdgpu_instruction *instruction,
                        const struct half_modifiers *modifiers, struct amdgpu_halves *halves)
{
	bool is_move = halves->kind == HALVES_PAIR_MOVE;

	if (modifiers->is_sdwa || modifiers->shortest_list < halves->source_count ||
	    (is_move && modifiers->has_packed_list) ||
	    (!(halves->traits & HALF_FLOAT) && modifiers->negates[0] | modifiers->negates[1]))
		return false;
	for (uint32_t half = 0; half < 2; half++)
		for (uint32_t k = 0; k < (is_move ? 1 : halves->source_count); k++) {
			struct half_source *source = &halves->sources[half][k];
			uint32_t position = is_move ? half : k;

			source->half = modifiers->selects[is_move ? 0 : half] >> position & 1;
			if (!read_source(&instruction->arguments[1 + position], halves->traits, true, source))
				return false;
			if (source->unit < UNIT_V0 && source->unit != instruction->arguments[1 + position].unit &&
			    amdgpu_has(function->module->processor, FEATURE_PACKS_ONE_SGPR))
				return false;
			source->is_negated = modifiers->negates[half] >> k & 1;
		}
	halves->source_count = is_move ? 1 : halves->source_count;
	return true;
}

static bool read_sources(const struct amdgpu_instruction *instruction, const struct half_modifiers *modifiers,
                         struct amdgpu_halves *halves)
{
	for (uint32_t k = 0; k < halves->source_count; k++) {
		const struct amdgpu_argument *argument = &instruction->arguments[1 + k];
		struct half_source *source = &halves->sources[0][halves->traits & HALF_SWAPS ? 1 - k : k];

		source->half = half_of(argument, modifiers, modifiers->parts[k], k, halves->traits);
		if ((source->half != WHOLE && argument->unit == NONE && !(halves->traits & HALF_SOURCES)) ||
		    !read_source(argument, halves->traits, false, source))
			return false;
	}
	if (halves->traits & HALF_ACCUMULATES)
		halves->sources[0][halves->source_count++] = (struct half_source){halves->destination, 0, halves->half};
	return !(halves->traits & HALF_ACCUMULATES && modifiers->is_sdwa);
}

static bool read_destination(const struct amdgpu_function *function, const struct amdgpu_instruction *instruction,
                             const struct half_modifiers *modifiers, struct amdgpu_halves *halves)
{
	bool keeps_rest = amdgpu_has(function->module->processor, FEATURE_KEEPS_HIGH_HALF);
	bool is_half = halves->kind == HALVES_RESULT || halves->traits & HALF_SOURCES;

	if (halves->kind == HALVES_GLUE && halves->glue == GLUE_PACK)
		return !(modifiers->selects[0] >> 2);
	halves->half =
		half_of(instruction->arguments, modifiers, modifiers->destination_part, halves->source_count, halves->traits);
	if (halves->half == UNREADABLE || (halves->traits & HALF_WIDE && halves->half != WHOLE))
		return false;
	if (modifiers->destination_part != WHOLE) {
		halves->rest = modifiers->pads ? REST_ZERO : REST_KEPT;
		return true;
	}
	if (!is_half)
		return halves->half == WHOLE;
	halves->half = halves->half == WHOLE ? 0 : halves->half;
	halves->rest = keeps_rest ? (modifiers->is_sdwa ? REST_UNKNOWN : REST_KEPT)
	                          : (instruction->opcode.shape[0] == SHAPE_LOW_HALF ? REST_ZERO : REST_UNKNOWN);
	return keeps_rest || !halves->half;
}

static bool read_halves(const struct amdgpu_function *function, const struct amdgpu_instruction *instruction,
                        struct amdgpu_halves *halves)
{
	struct half_modifiers modifiers = amdgpu_half_modifiers(instruction);
	bool is_packed = halves->kind == HALVES_PACKED || halves->kind == HALVES_PAIR_MOVE;

	if (modifiers.is_strange || modifiers.operand_count != strlen(instruction->opcode.shape) ||
	    !amdgpu_is_vgpr(instruction->arguments[0].unit) ||
	    instruction->arguments[0].count != 1U + (is_packed && halves->traits & HALF_WIDE))
		return false;
	if (halves->kind == HALVES_SELECT && (instruction->arguments[3].kind != ARGUMENT_REGISTERS ||
	                                      instruction->arguments[3].count != function->wave_size / 32))
		return false;
	halves->destination = instruction->arguments[0].unit;
	halves->source_count = halves->kind == HALVES_SELECT ? 2 : modifiers.operand_count - 1;
	halves->clamps = modifiers.clamps;
	if (modifiers.clamps && (halves->kind == HALVES_GLUE || !(halves->traits & HALF_FLOAT)))
		return false;
	if (is_packed)
		return read_packed(function, instruction, &modifiers, halves);
	if (modifiers.has_packed_list || !read_destination(function, instruction, &modifiers, halves))
		return false;
	if (halves->kind != HALVES_RESULT && (halves->kind != HALVES_SELECT || halves->half == WHOLE) &&
	    read_sources(instruction, &modifiers, halves))
		return true;
	/* With |v1| and the like, it is still known which half is written. */
	halves->kind = HALVES_RESULT;
	return halves->half != WHOLE && !(halves->traits & HALF_ACCUMULATES);
}

/* Where memory has ECC, a d16 load of gfx9 clears the other half. */
static bool read_fixed_half(const struct amdgpu_function *function, const struct amdgpu_instruction *instruction,
                            struct amdgpu_halves *halves)
{
	const struct amdgpu_argument *result = instruction->arguments;

	halves->destination = result->unit;
	halves->half = (halves->traits & HALF_TO_HIGH) != 0;
	return amdgpu_has(function->module->processor, FEATURE_KEEPS_HIGH_HALF) && !instruction->modifiers &&
	       result->kind == ARGUMENT_REGISTERS && result->count == 1 && amdgpu_is_vgpr(result->unit);
}

static const struct half_row *row_of(const struct amdgpu_instruction *instruction)
{
	return instruction->is_inline || instruction->opcode.semantics.reach != REACH_OWN_LANE ? NULL
	                                                                                       : instruction->opcode.halves;
}

bool amdgpu_find_halves(const struct amdgpu_function *function, const struct insn *insn, struct amdgpu_halves *halves)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	const struct half_row *row = row_of(instruction);

	halves->kind = HALVES_NONE;
	if (!row || row->kind == HALVES_NONE || instruction->opcode.semantics.kind == SEMANTICS_EFFECT ||
	    (row->traits & HALF_WIDE && !amdgpu_has(function->module->processor, FEATURE_PACKED_F32)))
		return false;
	*halves = (struct amdgpu_halves){row->kind, .traits = row->traits, .half = WHOLE};
	if (row->kind == HALVES_GLUE)
		halves->glue = (enum half_glue)row->which;
	if (row->kind == HALVES_SCALAR || row->kind == HALVES_PACKED)
		halves->operation = amdgpu_half_operation(row->which);
	if (!(row->traits & (HALF_TO_LOW | HALF_TO_HIGH) ? read_fixed_half : read_halves)(function, instruction, halves))
		halves->kind = HALVES_NONE;
	return halves->kind != HALVES_NONE;
}

uint32_t amdgpu_halves_read(const struct insn *insn, const struct ref *ref)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	const struct half_row *row = row_of(instruction);

	if (!row || (ref->unit >= UNIT_VCC && ref->unit < UNIT_V0) || ref_writes(ref) || ref->operand == AMDGPU_IMPLICIT ||
	    row->kind == HALVES_PACKED || row->traits & (HALF_WIDE | HALF_TO_LOW | HALF_TO_HIGH) ||
	    (instruction->decoded && !(row->traits & HALF_SOURCES)))
		return BOTH_HALVES;
	const struct amdgpu_argument *argument = &instruction->arguments[ref->operand];

	if (row->traits & HALF_DATA) {
		bool is_data =
			ref->operand == (instruction->opcode.family != FAMILY_BUFFER) && argument->kind == ARGUMENT_REGISTERS;

		return !is_data ? BOTH_HALVES : row->traits & HALF_DATA_HIGH ? HIGH_HALF : LOW_HALF;
	}
	struct half_modifiers modifiers = amdgpu_half_modifiers(instruction);
	/* A comparison may leave its destination out. */
	uint32_t source = ref->operand + (uint32_t)strlen(instruction->opcode.shape) - modifiers.operand_count - 1;

	if (modifiers.is_strange || source >= 3 ||
	    (instruction->opcode.shape[0] != SHAPE_MASK_OUT && source + 1 != ref->operand))
		return BOTH_HALVES;
	if (instruction->opcode.shape[source + 1] != SHAPE_READ)
		return BOTH_HALVES;
	uint8_t half = half_of(argument, &modifiers, modifiers.parts[source], source,
	                       row->traits | (row->kind == HALVES_NONE ? HALF_PLAIN : 0));

	return half < WHOLE ? 1U << half : half == WHOLE && row->traits & HALF_SOURCES ? LOW_HALF : BOTH_HALVES;
}

bool amdgpu_selects_halves(const struct insn *insn)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	const struct half_row *row = row_of(instruction);

	if (!row || !(row->traits & HALF_SOURCES) || row->kind == HALVES_GLUE || row->kind == HALVES_PACKED)
		return false;
	struct half_modifiers modifiers = amdgpu_half_modifiers(instruction);

	/* Nothing is known of an integer result with clamp. */
	if (modifiers.is_strange || modifiers.has_packed_list || (modifiers.clamps && !(row->traits & HALF_FLOAT)) ||
	    modifiers.operand_count != strlen(instruction->opcode.shape) ||
	    (row->kind == HALVES_NONE &&
	     (modifiers.destination_part != WHOLE || modifiers.selects[0] >> (modifiers.operand_count - 1))))
		return false;
	for (uint32_t k = 1; k < modifiers.operand_count; k++)
		if (!instruction->arguments[k].count && (modifiers.is_sdwa || modifiers.selects[0] >> (k - 1) & 1))
			return false;
	EACH_REF (ref, insn)
		if (ref->operand && ref->operand != AMDGPU_IMPLICIT && instruction->opcode.shape[ref->operand] == SHAPE_READ &&
		    amdgpu_halves_read(insn, ref) == BOTH_HALVES)
			return false;
	return true;
}

bool amdgpu_stores_half(const struct insn *insn)
{
	const struct half_row *row = row_of(amdgpu_instruction(insn));

	for (uint32_t k = 0; row && row->traits & HALF_DATA && k < insn->ref_count; k++)
		if (amdgpu_halves_read(insn, &insn->refs[k]) != BOTH_HALVES)
			return true;
	return false;
}

/* NONE unless it is a number below a limit. */
static uint32_t small_number(const struct amdgpu_argument *argument, uint32_t limit)
{
	return argument->kind == ARGUMENT_NUMBER && (uint64_t)argument->value.number < limit
	           ? (uint32_t)argument->value.number
	           : NONE;
}

bool amdgpu_find_field(const struct insn *insn, struct amdgpu_field *field)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	const struct amdgpu_argument *arguments = instruction->arguments;
	const struct half_row *row = row_of(instruction);
	uint32_t offset = NONE, width = 0, position = 2;

	*field = (struct amdgpu_field){0};
	if (!row || instruction->argument_count != strlen(instruction->opcode.shape) ||
	    instruction->opcode.encoding == ENCODING_SDWA)
		return false;
	if (row->traits & HALF_SIGNED_FIELD || (row->kind == HALVES_GLUE && row->which == GLUE_FIELD)) {
		position = 1;
		offset = small_number(&arguments[2], 32);
		width = small_number(&arguments[3], 32);
	} else if (row->kind == HALVES_GLUE && row->which == GLUE_RIGHT) {
		offset = small_number(&arguments[1], 32);
		width = 32 - offset;
	} else if (row->kind == HALVES_GLUE && row->which == GLUE_AND) {
		uint32_t mask = small_number(&arguments[1], HALF_MASK);

		offset = mask & (mask + 1) ? NONE : 0;
		width = (uint32_t)__builtin_popcount(mask);
	}
	if (offset == NONE || !width || width >= 32 || offset + width > 32 || arguments[0].kind != ARGUMENT_REGISTERS ||
	    arguments[position].kind != ARGUMENT_REGISTERS || !amdgpu_is_vgpr(arguments[position].unit))
		return false;
	*field = (struct amdgpu_field){(uint8_t)position, (uint8_t)offset, (uint8_t)width, row->traits & HALF_SIGNED_FIELD};
	return true;
}

struct string amdgpu_stem(const struct amdgpu_instruction *instruction)
{
	enum amdgpu_encoding encoding = instruction->opcode.encoding;
	struct string stem = instruction->mnemonic;

	stem.length -= encoding == ENCODING_SDWA ? 5 : encoding == ENCODING_E32 || encoding == ENCODING_E64 ? 4 : 0;
	return stem;
}

struct string amdgpu_name_for_half(struct string mnemonic, uint32_t half, struct arena *arena)
{
	struct string mark = STRING("_d16_hi");
	const char *found = memmem(mnemonic.bytes, mnemonic.length, mark.bytes, mark.length);
	uint32_t width = string_ends_with(mnemonic, STRING("_b16")) ? 4 : string_ends_with(mnemonic, STRING("_b8")) ? 3 : 0;
	uint32_t at = mnemonic.length - (string_starts_with(mnemonic, STRING("ds_")) ? 0 : width);

	if ((found != NULL) == half)
		return mnemonic;
	at = found ? (uint32_t)(found - mnemonic.bytes) : at;
	uint32_t rest = at + (found ? mark.length : 0);

	return string_from(format_text(arena, "%.*s%s%.*s", (int)at, mnemonic.bytes, found ? "" : mark.bytes,
	                               (int)(mnemonic.length - rest), mnemonic.bytes + rest));
}

bool amdgpu_keeps_denormals(const struct amdgpu_function *function)
{
	const char *name = ".amdhsa_float_denorm_mode_16_64";
	const struct amdgpu_routine *routine = function->routine;

	if (routine->kind != ROUTINE_KERNEL || routine->descriptor.first == routine->descriptor.end)
		return false;
	struct amdgpu_value mode = amdgpu_setting(function->module, routine, name);

	return amdgpu_find_setting(function->module, routine, name) == NONE ||
	       (mode.is_known && mode.number == KEEP_ALL_DENORMALS);
}
