#include "amdgpu/lift/build.h"

#include "amdgpu/lift/effects.h"

enum {
	LONGEST_PART = 32 /* a register's name or a number, with what separates it */
};

/* An instruction in the making. Its text is spelled along the way, as LLVM would print it. */
struct writer {
	const struct amdgpu_function *function;
	struct amdgpu_instruction *instruction;
	struct amdgpu_argument *arguments;
	char *end;
	uint32_t name_count;
	struct ref names[MAX_REFS];
};

static char *put(char *at, struct string text)
{
	return text.length ? mempcpy(at, text.bytes, text.length) : at;
}

static char *put_between(char *at, const char *start, const char *end)
{
	return mempcpy(at, start, (size_t)(end - start));
}

/* Leaves out the comments in which LLVM gives the whole number of a VGPR. */
static char *put_uncommented(char *at, const char *start, const char *end)
{
	for (const char *comment; (comment = memmem(start, (size_t)(end - start), " /*v", 4));) {
		at = put_between(at, start, comment);
		start = strstr(comment + 4, "*/") + 2;
	}
	return put_between(at, start, end);
}

static char *put_digits(char *at, uint64_t number, uint32_t base)
{
	uint32_t length = 1;

	for (uint64_t rest = number; rest >= base; rest /= base)
		length++;
	for (uint32_t k = length; k--; number /= base)
		at[k] = "0123456789abcdef"[number % base];
	return at + length;
}

static char *put_decimal(char *at, int64_t number)
{
	return number < 0 ? put_digits(put(at, STRING("-")), 0 - (uint64_t)number, 10)
	                  : put_digits(at, (uint64_t)number, 10);
}

static char *put_registers(char *at, uint32_t unit, uint32_t count)
{
	static const char *const specials[][2] = {
		{"vcc_lo", "vcc"},
		{"vcc_hi"},
		{"exec_lo", "exec"},
		{"exec_hi"},
		{"m0"},
		{"scc"},
		{"mode"},
		{"flat_scratch_lo", "flat_scratch"},
		{"flat_scratch_hi"},
		{"xnack_mask_lo", "xnack_mask"},
		{"xnack_mask_hi"},
	};

	if (unit >= UNIT_VCC && unit < UNIT_TTMP0)
		return put(at, string_from(specials[unit - UNIT_VCC][count == 2]));
	uint32_t first = unit < UNIT_VCC ? UNIT_S0 : unit < UNIT_V0 ? UNIT_TTMP0 : unit < UNIT_A0 ? UNIT_V0 : UNIT_A0;

	at = put(at, string_from(first == UNIT_S0 ? "s" : first == UNIT_TTMP0 ? "ttmp" : first == UNIT_V0 ? "v" : "a"));
	if (count == 1)
		return put_digits(at, unit - first, 10);
	at = put_digits(put(at, STRING("[")), unit - first, 10);
	return put(put_digits(put(at, STRING(":")), unit - first + count - 1, 10), STRING("]"));
}

struct string amdgpu_register_name(struct arena *arena, uint32_t unit, uint32_t count)
{
	char *name = NEW(arena, char, LONGEST_PART);

	return (struct string){name, (uint32_t)(put_registers(name, unit, count) - name)};
}

/* `bytes` bounds the text that will be copied, and `parts` the arguments and the names of registers. */
static void begin(struct writer *writer, const struct amdgpu_function *function, size_t bytes, uint32_t arguments,
                  uint32_t parts)
{
	struct arena *arena = function->fn.arena;

	arena_require(arena, arguments <= MAX_ARGUMENTS);
	writer->function = function;
	writer->instruction = arena_reserve(arena, 1, sizeof *writer->instruction);
	writer->arguments = arena_reserve(arena, arguments, sizeof *writer->arguments);
	writer->end = arena_reserve(arena, bytes + (size_t)LONGEST_PART * (parts + 1), 1);
	writer->name_count = 0;
	*writer->instruction = (struct amdgpu_instruction){NONE, .text.bytes = writer->end, .arguments = writer->arguments};
}

static struct string since(const struct writer *writer, const char *start)
{
	return (struct string){start, (uint32_t)(writer->end - start)};
}

/* Takes what has been written so far as the mnemonic. */
static void end_mnemonic(struct writer *writer)
{
	struct amdgpu_instruction *instruction = writer->instruction;

	instruction->mnemonic = amdgpu_lower_case(writer->function->module, since(writer, instruction->text.bytes));
	instruction->opcode = amdgpu_module_opcode(writer->function->module, instruction->mnemonic);
}

/* Takes what has been written since `start` as a name in the argument at hand. */
static void end_name(struct writer *writer, const char *start, uint32_t unit, uint32_t count)
{
	struct ref ref = {unit, (uint32_t)(start - writer->instruction->text.bytes), (uint16_t)(writer->end - start),
	                  .access = writer->end[-2] == '.' ? ACCESS_READ : 0,
	                  .operand = (uint8_t)writer->instruction->argument_count};

	arena_require(writer->function->fn.arena, writer->name_count + count <= MAX_REFS);
	for (uint32_t k = 0; k < count; k++, ref.unit++)
		writer->names[writer->name_count++] = ref;
}

static void end_argument(struct writer *writer, const char *start, struct amdgpu_argument argument)
{
	*writer->end = '\0';
	argument.text = since(writer, start);
	/* The first token is a sign or a word. */
	if (argument.count || !argument.key_length)
		argument.key_length = strchr("-|[(", *start) ? 1 : (uint32_t)strcspn(start, "[( \t");
	writer->arguments[writer->instruction->argument_count++] = argument;
}

static void add_argument(struct writer *writer, struct amdgpu_argument argument, bool is_first)
{
	int64_t number = argument.value.number;
	bool is_modifier = argument.kind == ARGUMENT_MODIFIER;

	if (is_modifier && !argument.text.length)
		return;
	arena_require(writer->function->fn.arena, argument.kind == ARGUMENT_REGISTERS || !argument.count);
	const char *start = writer->end = put(writer->end, is_first || is_modifier ? STRING(" ") : STRING(", "));

	if (argument.kind == ARGUMENT_REGISTERS) {
		writer->end = put_registers(writer->end, argument.unit, argument.count);
		end_name(writer, start, argument.unit, argument.count);
	} else if (argument.text.length) {
		writer->end = put(writer->end, argument.text);
		if (is_modifier && argument.value.is_known && argument.text.length == argument.key_length)
			writer->end = put_decimal(put(writer->end, STRING(":")), number);
	} else if (amdgpu_is_inline_integer(number)) {
		writer->end = put_decimal(writer->end, number);
	} else {
		argument.value.number = (uint32_t)number;
		writer->end = put_digits(put(writer->end, STRING("0x")), (uint32_t)number, 16);
	}
	writer->instruction->operands |= (uint32_t)!is_modifier << writer->instruction->argument_count;
	end_argument(writer, start, argument);
}

/* The instruction keeps the place of what `insn` was. */
static void finish(struct writer *writer, struct insn *insn)
{
	struct amdgpu_instruction *instruction = writer->instruction;
	struct amdgpu_bailout bailout;

	*writer->end = '\0';
	instruction->text = since(writer, instruction->text.bytes);
	instruction->offset = insn->form ? amdgpu_instruction(insn)->offset : 0;
	arena_require(writer->function->fn.arena,
	              instruction->opcode.shape && amdgpu_add_effects(writer->function, instruction, writer->names,
	                                                              writer->name_count, insn, &bailout));
}

static void build_into(const struct amdgpu_function *function, struct insn *insn, enum amdgpu_op id,
                       const struct amdgpu_argument *arguments, uint32_t count)
{
	const char *mnemonic = amdgpu_mnemonic(function->module->processor, id);
	struct writer writer;
	size_t bytes = 0;

	arena_require(function->fn.arena, mnemonic != NULL);
	for (uint32_t k = 0; k < count; k++)
		bytes += arguments[k].text.length;
	begin(&writer, function, bytes, count, count);
	writer.end = put(writer.end, string_from(mnemonic));
	end_mnemonic(&writer);
	for (uint32_t k = 0; k < count; k++)
		add_argument(&writer, arguments[k], k == 0);
	finish(&writer, insn);
}

struct insn amdgpu_build(const struct amdgpu_function *function, enum amdgpu_op id,
                         const struct amdgpu_argument *arguments, uint32_t count)
{
	struct insn insn = {0};

	build_into(function, &insn, id, arguments, count);
	return insn;
}

enum amdgpu_op amdgpu_copy_opcode(const struct amdgpu_processor *processor, uint32_t to, uint32_t from, uint32_t words)
{
	if (!amdgpu_is_vector(to))
		return amdgpu_is_vector(from) ? OP_OTHER : words == 1 ? OP_S_MOV_B32 : OP_S_MOV_B64;
	if (words == 2 && (amdgpu_is_agpr(to) || amdgpu_is_agpr(from)))
		return OP_OTHER;
	if (!amdgpu_has(processor, FEATURE_AGPRS) && (amdgpu_is_agpr(to) || amdgpu_is_agpr(from)))
		return OP_OTHER;
	if (words == 2)
		return amdgpu_has(processor, FEATURE_MOV_B64)                      ? OP_V_MOV_B64
		       : from != NONE && amdgpu_has(processor, FEATURE_PACKED_F32) ? OP_V_PK_MOV_B32
		                                                                   : OP_OTHER;
	if (!amdgpu_is_agpr(to))
		return amdgpu_is_agpr(from) ? OP_V_ACCVGPR_READ_B32 : OP_V_MOV_B32;
	if (from != NONE && !amdgpu_is_vgpr(from) && !amdgpu_has(processor, FEATURE_AGPR_OPERANDS))
		return OP_OTHER;
	return amdgpu_is_agpr(from) ? OP_V_ACCVGPR_MOV_B32 : OP_V_ACCVGPR_WRITE_B32;
}

static void copy_into(const struct amdgpu_function *function, struct insn *insn, uint32_t to,
                      struct amdgpu_argument from, uint32_t words)
{
	enum amdgpu_op id = amdgpu_copy_opcode(function->module->processor, to, from.unit, words);
	struct amdgpu_argument arguments[] = {argument_registers(to, words), from, from, argument_modifier("op_sel:[0,1]")};

	build_into(function, insn, id, arguments, id == OP_V_PK_MOV_B32 ? 4 : 2);
}

struct insn amdgpu_build_copy(const struct amdgpu_function *function, uint32_t to, struct amdgpu_argument from,
                              uint32_t words)
{
	struct insn insn = {0};

	copy_into(function, &insn, to, from, words);
	return insn;
}

static struct string without_suffix(const struct amdgpu_instruction *instruction)
{
	bool has_one = instruction->opcode.encoding == ENCODING_E32 || instruction->opcode.encoding == ENCODING_E64;

	return (struct string){instruction->text.bytes, instruction->mnemonic.length - (has_one ? 4 : 0)};
}

/* Copies the text from `*done` on through the name that starts with a ref. Returns the ref after that name. */
static uint32_t rename_one(struct writer *writer, const struct insn *insn, uint32_t first, uint32_t unit,
                           const char **done)
{
	const struct ref *ref = &insn->refs[first];
	const char *old = amdgpu_instruction(insn)->text.bytes + ref->offset;
	uint32_t count = amdgpu_name_width(insn, ref), suffix = old[ref->length - 2] == '.' ? 2 : 0;
	char *start = put_uncommented(writer->end, *done, old);

	*done = old + ref->length;
	writer->end = unit == ref->unit ? put_between(start, old, *done)
	                                : put_between(put_registers(start, unit, count), *done - suffix, *done);
	end_name(writer, start, unit, count);
	return first + count;
}

static void respell(const struct amdgpu_function *function, struct insn *insn, const uint32_t *units, bool lengthens)
{
	const struct amdgpu_instruction *old = amdgpu_instruction(insn);
	const char *done = old->text.bytes + old->mnemonic.length;
	struct writer writer;
	uint32_t names = 0;

	EACH_REF (ref, insn)
		names += ref->length && (ref == insn->refs || ref[-1].offset != ref->offset);
	begin(&writer, function, old->text.length, old->argument_count, names);
	writer.end = lengthens ? put(put(writer.end, without_suffix(old)), STRING("_e64"))
	                       : put_between(writer.end, old->text.bytes, done);
	end_mnemonic(&writer);
	writer.instruction->operands = old->operands;
	writer.instruction->second = old->second;
	for (uint32_t position = 0, next = 0; position < old->argument_count; position++) {
		struct amdgpu_argument argument = old->arguments[position];
		const char *start = writer.end = put_uncommented(writer.end, done, argument.text.bytes);

		done = argument.text.bytes;
		while (argument.count && insn->refs[next].operand != position)
			next++;
		argument.unit = argument.count ? units[next] : NONE;
		for (uint32_t end = next + argument.count; next < end;)
			next = rename_one(&writer, insn, next, units[next], &done);
		writer.end = put_uncommented(writer.end, done, argument.text.bytes + argument.text.length);
		done = argument.text.bytes + argument.text.length;
		end_argument(&writer, start, argument);
	}
	finish(&writer, insn);
}

void amdgpu_renumber(const struct amdgpu_function *function, struct insn *insn, const uint32_t *units)
{
	struct amdgpu_instruction *kept = arena_copy(function->fn.arena, insn->form, 1, sizeof *kept);

	respell(function, insn, units, false);
	kept->text = amdgpu_instruction(insn)->text;
	kept->arguments = amdgpu_instruction(insn)->arguments;
	kept->decoded = kept->decoded ? amdgpu_instruction(insn)->decoded : NULL;
	insn->form = kept;
}

/* A high half would need op_sel there. Without real-true16, LLVM takes halves in a short comparison only. */
bool amdgpu_has_long_form(const struct amdgpu_function *function, const struct insn *insn)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	bool takes_literal = amdgpu_has(function->module->processor, FEATURE_VOP3_LITERAL);

	for (const struct amdgpu_argument *at = instruction->arguments;
	     at < instruction->arguments + instruction->argument_count; at++)
		if ((!at->count && !takes_literal &&
		     !(at->kind == ARGUMENT_NUMBER && amdgpu_is_inline_integer(at->value.number))) ||
		    amdgpu_may_be_literal64(function, instruction, at))
			return false;
	return instruction->opcode.encoding == ENCODING_E32 && !(instruction->opcode.flags & IS_SHORT) &&
	       instruction->opcode.semantics.reach == REACH_OWN_LANE;
}

static bool fits_short_form(const struct amdgpu_function *function, const struct insn *insn, const uint32_t *units)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	uint32_t halves = amdgpu_has(function->module->processor, FEATURE_TRUE16) ? instruction->opcode.half_operands : 0;

	for (uint32_t k = 0; k < insn->ref_count; k++) {
		const struct ref *ref = &insn->refs[k];

		if (ref->operand == AMDGPU_IMPLICIT || (k && ref[-1].operand == ref->operand))
			continue;
		if (amdgpu_is_mask(amdgpu_letter_at(instruction, ref->operand))
		        ? units[k] != UNIT_VCC
		        : halves >> ref->operand & 1 && units[k] >= UNIT_V0 + HALVES_IN_SHORT_FORM)
			return false;
	}
	return true;
}

void amdgpu_rename(const struct amdgpu_function *function, struct insn *insn, const uint32_t *units)
{
	const struct amdgpu_instruction *old = amdgpu_instruction(insn);
	bool changes = false, changes_file = false;

	for (uint32_t k = 0; k < insn->ref_count; k++) {
		const struct ref *ref = &insn->refs[k];

		if (ref->operand != AMDGPU_IMPLICIT && (!k || ref[-1].offset != ref->offset)) {
			changes |= units[k] != ref->unit;
			changes_file |= amdgpu_is_agpr(units[k]) != amdgpu_is_agpr(ref->unit);
		}
	}
	if (!changes)
		return;
	arena_require(function->fn.arena, !old->is_inline);
	if (changes_file && amdgpu_is_vector_copy(old))
		copy_into(function, insn, units[0],
		          old->arguments[1].count ? argument_registers(units[1], 1) : old->arguments[1], 1);
	else
		respell(function, insn, units,
		        old->opcode.encoding == ENCODING_E32 && !fits_short_form(function, insn, units) &&
		            amdgpu_has_long_form(function, insn));
}

/* The tables with which v_bitop3_b32 is a VOP2 instruction, if its third source is 0. */
static const struct {
	enum amdgpu_op id;
	int64_t table;
} bitops[] = {{OP_V_AND_B32, 0x40}, {OP_V_OR_B32, 0x54}, {OP_V_XOR_B32, 0x14}, {OP_V_XNOR_B32, 0x41}};

/* v_dot2 becomes v_dual_dot2acc. */
static bool changes_name_as_half(const struct amdgpu_instruction *instruction)
{
	return instruction->opcode.flags & IS_PACKED;
}

static uint32_t forms_for_argument(const struct amdgpu_instruction *instruction, uint32_t position)
{
	const struct amdgpu_argument *argument = &instruction->arguments[position];
	const uint32_t wide = DUAL_WIDE_X | DUAL_WIDE_Y, all = DUAL_X | DUAL_Y | wide;

	if (instruction->opcode.id == OP_V_BITOP3_B32 && position > 2)
		return argument->value.is_known &&
		               (position == 3 ? !argument->value.number : string_among(amdgpu_key(argument), "bitop3"))
		           ? wide
		           : 0;
	if (changes_name_as_half(instruction)) /* the two read constants differently */
		return argument->kind == ARGUMENT_REGISTERS && amdgpu_is_vgpr(argument->unit) &&
		               (position < 3 || argument->unit == instruction->arguments[0].unit)
		           ? all
		           : 0;
	if (argument->kind == ARGUMENT_MODIFIER || string_contains(argument->text, STRING("|")) ||
	    string_contains(argument->text, STRING("abs(")))
		return 0;
	if (amdgpu_is_negated(argument) ||
	    (amdgpu_is_mask(amdgpu_letter_at(instruction, position)) && argument->unit != UNIT_VCC))
		return wide;
	return argument->count && argument->kind != ARGUMENT_REGISTERS ? 0 : all;
}

uint32_t amdgpu_dual_forms(const struct amdgpu_function *function, const struct insn *insn)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	bool has_wide = amdgpu_has(function->module->processor, FEATURE_WIDE_DUAL);
	uint32_t forms = instruction->opcode.duals;

	if (!amdgpu_has(function->module->processor, FEATURE_DUAL_ISSUE) || function->wave_size != 32 ||
	    instruction->is_inline || instruction->modifiers ||
	    instruction->opcode.encoding > (has_wide ? ENCODING_E64 : ENCODING_E32))
		return 0;
	for (uint32_t k = 0; forms && k < instruction->argument_count; k++)
		forms &= forms_for_argument(instruction, k);
	return forms;
}

bool amdgpu_can_be_half(const struct amdgpu_function *function, const struct insn *insn, uint32_t half)
{
	return amdgpu_dual_forms(function, insn) & (half ? DUAL_Y | DUAL_WIDE_Y : DUAL_X | DUAL_WIDE_X);
}

/* An argument of another instruction, which may be negated. */
static void copy_argument(struct writer *writer, const struct insn *insn, uint32_t position, bool is_first)
{
	struct amdgpu_argument argument = amdgpu_instruction(insn)->arguments[position];
	const char *done = argument.text.bytes;
	uint32_t next = 0;

	if (argument.kind == ARGUMENT_REGISTERS || !argument.count) {
		add_argument(writer, argument, is_first);
		return;
	}
	const char *start = writer->end = put(writer->end, is_first ? STRING(" ") : STRING(", "));

	while (insn->refs[next].operand != position)
		next++;
	for (uint32_t end = next + argument.count; next < end;)
		next = rename_one(writer, insn, next, insn->refs[next].unit, &done);
	writer->end = put_between(writer->end, done, argument.text.bytes + argument.text.length);
	writer->instruction->operands |= 1U << writer->instruction->argument_count;
	end_argument(writer, start, argument);
}

static char *put_dual_name(char *at, const struct amdgpu_instruction *half)
{
	struct string name = without_suffix(half);
	const char *types = name.bytes + (changes_name_as_half(half) ? sizeof "v_dot2" - 1 : name.length);

	if (half->opcode.duals & DUAL_BITOP)
		return put(at, STRING("v_dual_bitop2_b32"));
	at = put_between(put(at, STRING("v_dual")), name.bytes + 1, types);
	return put_between(put(at, changes_name_as_half(half) ? STRING("acc") : STRING("")), types,
	                   name.bytes + name.length);
}

/* Only VOPD3 names the mask of v_cndmask_b32. Neither names the addend of v_dot2 or the 0 of v_bitop3_b32. */
static void add_half_arguments(struct writer *writer, const struct insn *insn, bool is_wide)
{
	const struct amdgpu_instruction *half = amdgpu_instruction(insn);
	bool has_mask = strchr(half->opcode.shape, SHAPE_MASK_IN);
	bool omits_third = (has_mask && !is_wide) || changes_name_as_half(half) || half->opcode.duals & DUAL_BITOP;

	for (uint32_t k = 0; k < half->argument_count; k++)
		if (k != 3 || !omits_third)
			copy_argument(writer, insn, k, k == 0);
	if (has_mask && is_wide && half->argument_count == 3)
		add_argument(writer, argument_registers(UNIT_VCC, 1), false);
	for (size_t k = 0; half->opcode.duals & DUAL_BITOP && k < COUNT_OF(bitops); k++)
		if (bitops[k].id == half->opcode.id) {
			struct amdgpu_argument table =
				argument_modifier(format_text(writer->function->fn.arena, "bitop3:0x%x", (uint32_t)bitops[k].table));

			table.value = amdgpu_known(bitops[k].table);
			add_argument(writer, table, false);
		}
}

struct insn amdgpu_build_dual(const struct amdgpu_function *function, const struct insn *first,
                              const struct insn *second)
{
	const struct amdgpu_instruction *halves[2] = {amdgpu_instruction(first), amdgpu_instruction(second)};
	uint32_t count = halves[0]->argument_count + halves[1]->argument_count + 3;
	bool is_wide = amdgpu_has(function->module->processor, FEATURE_WIDE_DUAL) &&
	               !(amdgpu_dual_forms(function, first) & DUAL_X && amdgpu_dual_forms(function, second) & DUAL_Y &&
	                 (halves[0]->arguments[0].unit ^ halves[1]->arguments[0].unit) % 2);
	struct writer writer;
	struct insn insn = {0};

	begin(&writer, function, halves[0]->text.length + halves[1]->text.length, count, count);
	writer.end = put_dual_name(writer.end, halves[0]);
	end_mnemonic(&writer);
	add_half_arguments(&writer, first, is_wide);
	char *start = put(writer.end, STRING(" :: "));

	writer.end = put_dual_name(start, halves[1]);
	struct amdgpu_opcode opcode = amdgpu_module_opcode(function->module, since(&writer, start));

	writer.instruction->second = arena_copy(function->fn.arena, &opcode, 1, sizeof opcode);
	end_argument(&writer, start, (struct amdgpu_argument){.unit = NONE, .kind = ARGUMENT_MNEMONIC});
	add_half_arguments(&writer, second, is_wide);
	finish(&writer, &insn);
	return insn;
}

/* v_dual_dot2acc has no counterpart on most processors. */
static bool stands_alone(const struct amdgpu_opcode *half)
{
	return !(half->flags & IS_SHORT && half->shape[0] == SHAPE_UPDATE);
}

bool amdgpu_halves_stand_alone(const struct insn *insn)
{
	const struct amdgpu_instruction *dual = amdgpu_instruction(insn);

	return dual->second && stands_alone(&dual->opcode) && stands_alone(dual->second);
}

static struct string suffix_alone(const struct amdgpu_opcode *opcode, const struct amdgpu_argument *arguments,
                                  uint32_t count)
{
	bool is_long = count > 3 && arguments[3].unit != UNIT_VCC;

	if (opcode->flags & IS_SHORT || strcmp(opcode->shape, "wrrr") == 0)
		return STRING("");
	for (uint32_t k = 0; k < count; k++)
		is_long |= amdgpu_is_negated(&arguments[k]);
	return is_long ? STRING("_e64") : STRING("_e32");
}

static enum amdgpu_op bitop_alone(const struct amdgpu_argument *arguments, uint32_t count)
{
	for (size_t k = 0; count == 4 && arguments[3].value.is_known && k < COUNT_OF(bitops); k++)
		if (bitops[k].table == arguments[3].value.number)
			return bitops[k].id;
	return OP_V_BITOP3_B32;
}

static void split_off(const struct amdgpu_function *function, const struct insn *insn, uint32_t half,
                      struct insn *alone)
{
	const struct amdgpu_instruction *dual = amdgpu_instruction(insn);
	const struct amdgpu_opcode *opcode = half ? dual->second : &dual->opcode;
	uint32_t split = amdgpu_dual_split(dual), first = half ? split + 1 : 0;
	uint32_t count = half ? dual->argument_count - first : split;
	struct string name = half ? dual->arguments[split].text : dual->mnemonic;
	enum amdgpu_op bitop = opcode->id == OP_V_BITOP2_B32 ? bitop_alone(dual->arguments + first, count) : OP_OTHER;
	struct writer writer;

	begin(&writer, function, dual->text.length, count + 1, count + 1);
	if (bitop) {
		writer.end = put(writer.end, string_from(amdgpu_mnemonic(function->module->processor, bitop)));
	} else {
		writer.end =
			put_between(put(writer.end, STRING("v")), name.bytes + sizeof "v_dual" - 1, name.bytes + name.length);
		writer.end = put(writer.end, suffix_alone(opcode, dual->arguments + first, count));
	}
	end_mnemonic(&writer);
	for (uint32_t k = 0; k < (bitop && bitop != OP_V_BITOP3_B32 ? 3 : count); k++) {
		copy_argument(&writer, insn, first + k, k == 0);
		if (bitop == OP_V_BITOP3_B32 && k == 2)
			add_argument(&writer, argument_number(0), false);
	}
	if (strchr(opcode->shape, SHAPE_MASK_IN) && count < strlen(opcode->shape))
		add_argument(&writer, argument_registers(UNIT_VCC, 1), false);
	*alone = *insn;
	finish(&writer, alone);
}

bool amdgpu_split_dual(const struct amdgpu_function *function, const struct insn *insn, struct insn halves[2])
{
	for (uint32_t half = 0; half < 2 && amdgpu_instruction(insn)->second; half++)
		split_off(function, insn, half, &halves[half]);
	return amdgpu_instruction(insn)->second;
}
