/* Names what a step computes. A shape is the text without register names, and without what only picks an encoding. */
#include "amdgpu/legalize/reuse.h"
#include "amdgpu/lift/half_modifiers.h"
#include "amdgpu/verify/halves.h"

/* Operations that have several forms, or operands that may change places. Names lack the `v` of their mnemonics. */
static const struct operation {
	const char *names;
	const char *sources; /* their positions in the text; 0 is the destination */
	uint32_t traits;
	const char *common_name; /* null for their own */
} operations[] = {
	{"_add_u32 _add_nc_u32 _or_b32 _xor_b32 _xnor_b32 _min_i32 _min_u32 _max_i32 _max_u32 _mul_lo_u32 "
     "_mul_hi_u32 _mul_hi_i32 _mul_u32_u24 _mul_i32_i24",
     "12", SHAPE_COMMUTES},
	{"_add3_u32 _or3_b32 _mad_u32_u24 _mad_i32_i24", "123", SHAPE_COMMUTES},
	{"_and_b32", "12", SHAPE_COMMUTES | SHAPE_MASKS},
	{"_lshrrev_b32", "12", SHAPE_SHIFTS},
	{"_ashrrev_i32", "12", SHAPE_SHIFTS | SHAPE_IS_SIGNED},
	{"_bfe_u32", "123", SHAPE_EXTRACTS},
	{"_bfe_i32", "123", SHAPE_EXTRACTS | SHAPE_IS_SIGNED},
	{"_cndmask_b32", "123"},
	{"_lshlrev_b32", "12"},
	{"_sub_u32 _sub_nc_u32 _sub_f32", "12"},
	{"_subrev_u32", "21", 0, "_sub_u32"},
	{"_subrev_nc_u32", "21", 0, "_sub_nc_u32"},
	{"_subrev_f32", "21", 0, "_sub_f32"},
	{"_add_f32 _mul_f32", "12", SHAPE_COMMUTES | SHAPE_PICKS_NAN},
	{"_fma_f32 _fmaak_f32 _fmamk_f32", "123", SHAPE_COMMUTES | SHAPE_PICKS_NAN | SHAPE_HAS_ADDEND, "_fma_f32"},
	{"_fmac_f32", "120", SHAPE_COMMUTES | SHAPE_PICKS_NAN | SHAPE_HAS_ADDEND, "_fma_f32"},
	{"_fma_f64 _dot2_f32_f16 _dot2_f32_bf16", "123", SHAPE_HAS_OWN_CONSTANTS},
	{"_fmac_f64", "120", SHAPE_HAS_OWN_CONSTANTS, "_fma_f64"},
	{"_dot2c_f32_f16 _dot2acc_f32_f16", "120", SHAPE_HAS_OWN_CONSTANTS, "_dot2_f32_f16"},
	{"_dot2acc_f32_bf16", "120", SHAPE_HAS_OWN_CONSTANTS, "_dot2_f32_bf16"},
	{"_cvt_f32_i32 _cvt_f32_u32 _cvt_f32_ubyte0 _cvt_f32_ubyte1 _cvt_f32_ubyte2 _cvt_f32_ubyte3", "1", SHAPE_IS_NO_NAN},
};

static void add_without_blanks(struct buffer *name, const char *start, const char *end)
{
	while (start < end) {
		const char *blank = start;

		while (blank < end && *blank != ' ' && *blank != '\t')
			blank++;
		buffer_add(name, (struct string){start, (uint32_t)(blank - start)});
		start = blank + 1;
	}
}

/* Keeps what stands around the names, such as a sign, and what picks a part, such as .h or the z of vccz. */
static void name_argument(struct buffer *name, const struct insn *insn, uint32_t position)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	const struct amdgpu_argument *argument = &instruction->arguments[position];
	const char *done = argument->text.bytes;

	if (argument->value.is_known) {
		buffer_add(name, argument->kind == ARGUMENT_NUMBER ? STRING("") : amdgpu_key(argument));
		buffer_add_number(name, (uint64_t)argument->value.number);
		return;
	}
	EACH_REF (ref, insn) {
		const char *start = instruction->text.bytes + ref->offset, *end = start + ref->length;

		if (ref->operand != position ||
		    (argument->kind != ARGUMENT_REGISTERS && ref->unit >= UNIT_VCC && ref->unit < UNIT_V0))
			continue;
		add_without_blanks(name, done, start);
		/* To vector arithmetic, an SGPR is a VGPR that has one value in all lanes. */
		buffer_add(name,
		           amdgpu_is_vector(ref->unit) || (instruction->opcode.family == FAMILY_VECTOR && !ref_writes(ref))
		               ? STRING("%v")
		               : STRING("%s"));
		done = end[-2] == '.' ? end - 2 : end;
	}
	add_without_blanks(name, done, argument->text.bytes + argument->text.length);
}

/* Whether op_sel only says again what the .l and .h of the operands say. */
static bool restates_halves(const struct amdgpu_instruction *instruction, uint32_t position)
{
	uint32_t high = 0, named = 0;

	if (!string_among(amdgpu_key(&instruction->arguments[position]), "op_sel"))
		return false;
	for (uint32_t k = 0; k < position; k++) {
		const struct amdgpu_argument *argument = &instruction->arguments[k];
		uint32_t bit = 1U << (k ? k - 1 : position - 1);

		high |= argument->unit != NONE && string_contains(argument->text, STRING(".h")) ? bit : 0;
		named |= argument->unit != NONE && string_contains(argument->text, STRING(".l")) ? bit : 0;
	}
	return high | named && amdgpu_selected(&instruction->arguments[position], 0) == high;
}

static struct string without_encoding(struct string mnemonic)
{
	uint32_t prefix = string_starts_with(mnemonic, STRING("v_dual_")) ? sizeof "v_dual" - 1 : 1;
	bool has_suffix = string_ends_with(mnemonic, STRING("_e32")) || string_ends_with(mnemonic, STRING("_e64"));

	return (struct string){mnemonic.bytes + prefix, mnemonic.length - prefix - (has_suffix ? 4 : 0)};
}

static struct string stem_of(const struct amdgpu_instruction *instruction)
{
	struct string stem = without_encoding(instruction->mnemonic);

	stem.length -= instruction->opcode.encoding == ENCODING_SDWA ? STRING("_sdwa").length : 0;
	return stem;
}

static void name_as_written(const struct amdgpu_function *function, struct buffer *name, const struct step *step,
                            const struct insn *insn)
{
	const struct amdgpu_instruction *instruction = step->instruction;
	struct string mnemonic = instruction->mnemonic;
	enum amdgpu_role role = instruction->opcode.role;
	bool is_vector = instruction->opcode.family == FAMILY_VECTOR;

	if (instruction->is_inline || role == AMDGPU_CALL_FUNCTION) {
		add_without_blanks(name, instruction->text.bytes, instruction->text.bytes + instruction->text.length);
		return;
	}
	/* The graph tells where a branch goes, and on which outcome. */
	if (role == AMDGPU_CONDITIONAL_BRANCH) {
		buffer_add(name, amdgpu_branch_condition(instruction));
		return;
	}
	/* The input of a short store tells which half it reads. */
	buffer_add(name, is_vector                  ? without_encoding(mnemonic)
	                 : amdgpu_stores_half(insn) ? amdgpu_name_for_half(mnemonic, 0, name->arena)
	                                            : mnemonic);
	/* The encoding decides how much of such a literal is kept. */
	for (uint32_t position = 0; is_vector && position < instruction->argument_count; position++)
		if (amdgpu_may_be_literal64(function, instruction, &instruction->arguments[position]))
			buffer_add_number(name, instruction->opcode.encoding);
	/* A decoded instruction has its constants as inputs. */
	for (uint32_t position = 0; !step->decoded && position < instruction->argument_count; position++)
		if (instruction->arguments[position].kind != ARGUMENT_MODIFIER ||
		    !(restates_halves(instruction, position) || amdgpu_is_reuse_hint(&instruction->arguments[position]))) {
			buffer_add(name, STRING(" "));
			name_argument(name, insn, position);
		}
}

static const struct operation *operation_of(struct machine *machine, const struct step *step)
{
	const struct amdgpu_instruction *instruction = step->instruction;

	if (instruction->opcode.family != FAMILY_VECTOR || step->kind > STEP_FUNCTION ||
	    instruction->opcode.semantics.reach != REACH_OWN_LANE)
		return NULL;
	uint32_t known = intern(machine->arena, &machine->mnemonics, instruction->mnemonic), row = 0;

	if (known == machine->operations.count) {
		while (row < COUNT_OF(operations) && !string_among(stem_of(instruction), operations[row].names))
			row++;
		PUSH(machine->arena, &machine->operations, row);
	}
	row = machine->operations.items[known];
	return row < COUNT_OF(operations) ? &operations[row] : NULL;
}

bool machine_read_constant(const struct amdgpu_argument *argument, uint32_t *bits)
{
	int64_t number = argument->value.number;

	*bits = argument->kind == ARGUMENT_NUMBER ? (uint32_t)number : amdgpu_float_bits(argument->text, true);
	return argument->kind == ARGUMENT_NUMBER ? number >= INT32_MIN && number <= UINT32_MAX : *bits != NONE;
}

/* How an instruction spells an operation. */
struct spelling {
	const struct operation *operation;
	uint32_t operand_count;
	struct selection selections[3]; /* by position */
	bool has_output_modifier;
};

static bool read_selection(const struct amdgpu_instruction *instruction, const struct amdgpu_argument *modifier,
                           struct spelling *spelling)
{
	uint32_t position = modifier->text.bytes[sizeof "src" - 1] == '0' ? 1 : 2;
	struct string value = {modifier->text.bytes + sizeof "src0_sel",
	                       modifier->text.length - (uint32_t)sizeof "src0_sel"};

	if (modifier->text.length <= sizeof "src0_sel" || position >= spelling->operand_count ||
	    instruction->arguments[1].count > 1 || instruction->arguments[position].count > 1)
		return false;
	if (string_among(value, "DWORD"))
		return true;
	const struct amdgpu_argument *source = &instruction->arguments[position];
	uint8_t width = value.bytes[0] == 'B' ? 8 : 16;
	bool is_signed = string_starts_with(source->text, STRING("sext("));

	spelling->selections[position] =
		(struct selection){(uint8_t)(width * (value.bytes[value.length - 1] - '0')), width, is_signed};
	return string_among(value, "BYTE_0 BYTE_1 BYTE_2 BYTE_3 WORD_0 WORD_1") &&
	       (source->kind == ARGUMENT_REGISTERS ||
	        (is_signed && amdgpu_is_vector(source->unit) && !string_contains(source->text, STRING("-"))));
}

/* False if it has a modifier that the operation's name could not tell. */
static bool read_spelling(const struct step *step, struct spelling *spelling)
{
	const struct amdgpu_instruction *instruction = step->instruction;
	const char *sources = spelling->operation->sources;

	spelling->operand_count = (uint32_t)strlen(sources) + !strchr(sources, '0');
	for (uint32_t k = 0; k < instruction->argument_count; k++) {
		const struct amdgpu_argument *argument = &instruction->arguments[k];

		if (k < spelling->operand_count) {
			if (argument->kind == ARGUMENT_MODIFIER)
				return false;
		} else if (string_among(amdgpu_key(argument), "clamp mul div")) {
			spelling->has_output_modifier = true;
		} else if (string_among(amdgpu_key(argument), "src0_sel src1_sel")
		               ? !read_selection(instruction, argument, spelling)
		               : !string_among(argument->text, "dst_sel:DWORD dst_unused:UNUSED_PAD")) {
			return false;
		}
	}
	return instruction->argument_count >= spelling->operand_count && !step->narrowed[0] && !step->narrowed[1];
}

static void add_inputs(struct machine *machine, struct step *step, const struct insn *insn, uint32_t position)
{
	EACH_REF (ref, insn)
		if (ref->operand == position && ref->access & ACCESS_READ &&
		    (position != AMDGPU_IMPLICIT || (ref->unit | 1) != UNIT_EXEC + 1))
			PUSH(machine->arena, &step->inputs, ref->unit);
}

/* Puts the inputs in the operation's order, constants among them. Returns whether the name says nothing more. */
static bool name_sources(struct machine *machine, struct step *step, const struct insn *insn,
                         const struct spelling *spelling)
{
	const struct amdgpu_instruction *instruction = step->instruction;
	bool has_own_constants = spelling->operation->traits & SHAPE_HAS_OWN_CONSTANTS;
	bool is_bare = !spelling->has_output_modifier;
	uint32_t bare_length = machine->name.length, bits;

	step->inputs.count = 0;
	for (const char *source = spelling->operation->sources; *source; source++) {
		uint32_t position = (uint32_t)(*source - '0');
		const struct amdgpu_argument *argument = &instruction->arguments[position];
		bool is_selected = position < 3 && spelling->selections[position].width;
		bool is_constant = argument->unit == NONE && machine_read_constant(argument, &bits) &&
		                   (!has_own_constants || (!bits && instruction->arguments[0].count == 1));

		buffer_add(&machine->name, is_selected || is_constant ? STRING(",%v") : STRING(","));
		if (is_selected)
			step->selections[step->inputs.count] = spelling->selections[position];
		if (is_constant)
			PUSH(machine->arena, &step->inputs, FIRST_TERM_INPUT + value_constant(&machine->values, bits));
		if (!is_selected && !is_constant) {
			is_bare &= argument->kind == ARGUMENT_REGISTERS;
			name_argument(&machine->name, insn, position);
		}
		add_inputs(machine, step, insn, position);
	}
	add_inputs(machine, step, insn, AMDGPU_IMPLICIT);
	for (uint32_t position = spelling->operand_count; position < instruction->argument_count; position++)
		if (string_among(amdgpu_key(&instruction->arguments[position]), "clamp mul div"))
			name_argument(&machine->name, insn, position);
	machine->name.length = is_bare ? bare_length : machine->name.length;
	return is_bare;
}

/* The result of a 16-bit instruction does not depend on where its halves lie, if its inputs are narrowed to them. */
static uint32_t shape_of_half(struct machine *machine, const struct step *step, const struct insn *insn)
{
	const struct amdgpu_instruction *instruction = step->instruction;
	struct half_modifiers modifiers = amdgpu_half_modifiers(instruction);
	struct buffer *name = &machine->name;
	uint32_t narrowed = 0; /* bits by position */

	EACH_REF (ref, insn)
		if (ref->operand < 4 && amdgpu_halves_read(insn, ref) != BOTH_HALVES)
			narrowed |= 1U << ref->operand;
	name->length = 0;
	buffer_add(name, stem_of(instruction));
	for (uint32_t position = 1; position < modifiers.operand_count; position++) {
		uint32_t start = name->length;

		buffer_add(name, STRING(";"));
		name_argument(name, insn, position);
		char *dot = narrowed >> position & 1 ? memchr(name->bytes + start, '.', name->length - start) : NULL;

		if (dot) {
			name->length -= 2;
			memmove(dot, dot + 2, (size_t)(name->bytes + name->length - dot));
		}
		if (!(narrowed >> position & 1) &&
		    (modifiers.selects[0] >> (position - 1) & 1 || modifiers.parts[position - 1] != WHOLE))
			return step->shape;
	}
	buffer_add(name, modifiers.clamps ? STRING(" clamp") : STRING(""));
	return machine_shape(machine, buffer_string(name), REACH_OWN_LANE);
}

uint32_t machine_shape(struct machine *machine, struct string name, enum amdgpu_reach reach)
{
	uint32_t shape = intern(machine->arena, &machine->shape_names, name);

	if (shape == machine->shapes.count)
		PUSH(machine->arena, &machine->shapes, (struct shape){0});
	return value_make(&machine->values, TERM_SHAPE, shape, reach, (struct attributes){0});
}

void machine_find_shape(struct machine *machine, struct step *step, const struct insn *insn)
{
	const struct amdgpu_instruction *instruction = step->instruction;
	const struct operation *operation = operation_of(machine, step);
	struct spelling spelling = {operation};
	bool is_bare = false;

	machine->name.length = 0;
	if (operation && read_spelling(step, &spelling)) {
		buffer_add(&machine->name, operation->common_name ? string_from(operation->common_name) : stem_of(instruction));
		is_bare = step->decoded || name_sources(machine, step, insn, &spelling);
	} else {
		name_as_written(machine->pairing->functions[BEFORE], &machine->name, step, insn);
	}
	step->shape = machine_shape(machine, buffer_string(&machine->name), instruction->opcode.semantics.reach);
	if (amdgpu_selects_halves(insn) && instruction->opcode.halves->kind == HALVES_NONE)
		step->shape = shape_of_half(machine, step, insn);
	struct shape *shape = &machine->shapes.items[value_at(&machine->values, step->shape).left];

	shape->role = instruction->opcode.role;
	shape->formula = step->decoded ? step->decoded->formula : shape->formula;
	shape->traits |= is_bare ? operation->traits : 0;
	if (step->halves && step->halves->kind == HALVES_RESULT)
		step->operation =
			step->halves->traits & (HALF_TO_LOW | HALF_TO_HIGH) ? step->shape : shape_of_half(machine, step, insn);
}

void machine_add_shapes(struct machine *machine)
{
	machine->name.arena = machine->arena;
	machine->xor_shape = machine_shape(machine, STRING("_xor_b32"), REACH_OWN_LANE);
	for (uint32_t is_signed = 0; is_signed < 2; is_signed++) {
		machine->extracts[is_signed] =
			machine_shape(machine, is_signed ? STRING("_bfe_i32") : STRING("_bfe_u32"), REACH_OWN_LANE);
		machine->shapes.items[machine->shapes.count - 1].traits = SHAPE_EXTRACTS | is_signed * SHAPE_IS_SIGNED;
	}
}

static bool may_be_nan(const struct machine *machine, uint32_t index)
{
	struct term term = value_at(&machine->values, index);

	if (term.kind == TERM_CONSTANT)
		return (term.left & INT32_MAX) > 0x7f800000;
	return term.kind != TERM_RESULT ||
	       !(machine_traits(machine, value_head(&machine->values, term.left)) & SHAPE_IS_NO_NAN);
}

/* The ISA does not say which of two NaNs a result takes after, so their places must not change. */
bool machine_may_commute(const struct machine *machine, uint32_t shape, const uint32_t inputs[3])
{
	uint32_t traits = machine_traits(machine, shape);

	if (!(traits & SHAPE_PICKS_NAN))
		return traits & SHAPE_COMMUTES;
	uint32_t factors = (uint32_t)may_be_nan(machine, inputs[0]) + may_be_nan(machine, inputs[1]);

	return !factors || (factors == 1 && !(traits & SHAPE_HAS_ADDEND && may_be_nan(machine, inputs[2])));
}
