/* An AMDGPU function, lifted to its effects on registers.
 *
 * A write to a VGPR or AGPR is always partial, because inactive lanes keep their values. It is a read as well if the
 * old value matters in an active lane too: an accumulator, the other half of a 16-bit result, the fallback of DPP.
 * A call may read and change any register, and whatever leaves a function without ending the program reads them all.
 */
#ifndef AMDGPU_LIFT_FUNCTION_H
#define AMDGPU_LIFT_FUNCTION_H

#include "amdgpu/asm/module.h"
#include "amdgpu/asm/registers.h"
#include "amdgpu/isa/hwreg.h"
#include "amdgpu/lift/decoded.h"
#include "ir/function.h"

/* Otherwise a ref's operand is its position in the statement, modifiers included. */
#define AMDGPU_IMPLICIT UINT8_MAX

enum amdgpu_argument_kind {
	ARGUMENT_REGISTERS, /* by themselves: v1, s[2:3] or vcc */
	ARGUMENT_NUMBER,    /* an integer expression whose value is known */
	ARGUMENT_OTHER,     /* off, null, 0.5, -v1, v1.h, a label, vmcnt(0) */
	ARGUMENT_MODIFIER,  /* glc, offset:8, and whatever else no comma introduces */
	ARGUMENT_MNEMONIC,  /* of the second half of a dual instruction */
};

/* An operand or a modifier. */
struct amdgpu_argument {
	struct string text;
	uint32_t key_length;  /* of its first token */
	uint32_t unit, count; /* the registers that it names, or NONE and 0 */
	enum amdgpu_argument_kind kind;
	struct amdgpu_value value; /* of a number, or of what follows a modifier's colon */
};

/* What the modifiers of an instruction change in its effects. */
enum amdgpu_modifier {
	MODIFIER_RETURNS = 1 << 0,  /* an atomic gives the old value */
	MODIFIER_COHERENT = 1 << 1, /* a load is volatile */
	MODIFIER_LDS = 1 << 2,      /* a load goes there */
	MODIFIER_GDS = 1 << 3,
	MODIFIER_ROW = 1 << 4, /* m0 gives that of an export */
	MODIFIER_DPP = 1 << 5,
	MODIFIER_FETCHES_INACTIVE = 1 << 6,
	MODIFIER_KEEPS = 1 << 7,      /* some of the destination may stay */
	MODIFIER_PART = 1 << 8,       /* SDWA writes a byte or a half */
	MODIFIER_FILLS = 1 << 9,      /* and fills the rest */
	MODIFIER_STATUS = 1 << 10,    /* a hardware register that shows SCC, and whether exec and vcc are zero */
	MODIFIER_VOLATILE = 1 << 11,  /* a source changes by itself */
	MODIFIER_MISSTATES = 1 << 12, /* s_set_vgpr_msb does not give the previous mode, which a trap handler restores */
};

/* What an instruction's `form` points to. It is never changed: an edit makes a new one. */
struct amdgpu_instruction {
	uint32_t statement;          /* NONE for the entry, the last exit, and what was composed */
	struct amdgpu_opcode opcode; /* of a dual instruction, the first; with no shape, this is no instruction */
	uint32_t offset;             /* in the source, for messages */
	struct string text, mnemonic;
	const struct amdgpu_argument *arguments;
	uint32_t argument_count;
	uint32_t operands; /* bits by argument: those that the shapes speak of */
	uint32_t modifiers;
	const struct amdgpu_opcode *second;   /* of a dual instruction; else null */
	bool is_preamble;                     /* the hardware needs it at the entry as it is, so it counts as inline */
	bool is_inline;                       /* in inline assembly, which is never edited */
	bool is_lone;                         /* all there is of some inline assembly, and an instruction like any other */
	const struct amdgpu_decoded *decoded; /* null unless it is that */
};

struct amdgpu_function {
	struct function fn;
	struct amdgpu_module *module;
	const struct amdgpu_routine *routine;
	uint32_t wave_size;
	struct amdgpu_symbols *symbols; /* with the syntax that `statement` counts in: the module's, unless it was reread */
	bool uses_stack_buffer;
};

struct amdgpu_bailout {
	uint32_t offset;
	const char *reason;
	bool is_by_design; /* regmend knows the construct and keeps out, as against text that it does not know */
};

/* Null, with the bail-out filled in, if the function is not understood. The module's processor must be known. */
struct amdgpu_function *amdgpu_lift(struct amdgpu_module *module, const struct amdgpu_routine *routine,
                                    struct arena *arena, struct amdgpu_bailout *bailout);

/* Parses text that is to stand in a function, where it can use the symbols of the file. */
struct amdgpu_symbols *amdgpu_read_part(const struct amdgpu_function *function, const struct source *part,
                                        struct arena *arena);
/* Parses and lifts a printed version of a function. */
struct amdgpu_function *amdgpu_reread(const struct amdgpu_function *original, const struct source *printed,
                                      struct arena *arena, struct amdgpu_bailout *bailout);

static inline const struct amdgpu_instruction *amdgpu_instruction(const struct insn *insn)
{
	return insn->form;
}

static inline enum amdgpu_role amdgpu_role(const struct insn *insn)
{
	return amdgpu_instruction(insn)->opcode.role;
}

static inline struct amdgpu_semantics amdgpu_semantics_of(const struct insn *insn)
{
	return amdgpu_instruction(insn)->opcode.semantics;
}

static inline enum amdgpu_op amdgpu_op(const struct insn *insn)
{
	return amdgpu_instruction(insn)->opcode.id;
}

/* Whether it can add a constant to what s_getpc_b64 gave, or to a word of that. */
static inline bool amdgpu_may_add_to_pc(const struct amdgpu_opcode *opcode)
{
	return opcode->role == AMDGPU_ADD || opcode->role == AMDGPU_ADD_CARRY || opcode->id == OP_S_ADD_U64;
}

static inline uint64_t amdgpu_kinds(const struct insn *insn)
{
	return amdgpu_instruction(insn)->opcode.kinds;
}

static inline bool amdgpu_is_vector_nop(const struct insn *insn)
{
	return (amdgpu_kinds(insn) & (IS(VALU) | IS(BUSY_VALU))) == IS(VALU);
}

static inline bool amdgpu_is_negated(const struct amdgpu_argument *argument)
{
	return argument->kind == ARGUMENT_OTHER &&
	       (argument->count ? argument->text.bytes[0] == '-' : string_starts_with(argument->text, STRING("neg(")));
}

static inline struct string amdgpu_key(const struct amdgpu_argument *argument)
{
	return (struct string){argument->text.bytes, argument->key_length};
}

/* The first argument whose key is in a list of words, or null. */
static inline const struct amdgpu_argument *amdgpu_find_argument(const struct insn *insn, const char *keys)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);

	for (uint32_t k = 0; k < instruction->argument_count; k++)
		if (instruction->arguments[k].unit == NONE && string_among(amdgpu_key(&instruction->arguments[k]), keys))
			return &instruction->arguments[k];
	return NULL;
}

/* The syntax of an argument. Null if there is none at that position, or if the instruction was composed. */
static inline const struct amdgpu_operand *amdgpu_operand(const struct amdgpu_function *function,
                                                          const struct insn *insn, uint32_t position)
{
	const struct amdgpu_syntax *syntax = function->symbols->syntax;
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);

	if (instruction->statement == NONE || position >= instruction->argument_count)
		return NULL;
	return &syntax->operands.items[syntax->statements.items[instruction->statement].operands.first + position];
}

/* The letter of the shape for an argument, where the text may have left the masks out.  */
static inline char amdgpu_letter_at(const struct amdgpu_instruction *instruction, uint32_t position)
{
	const char *shape = instruction->opcode.shape;
	bool omits_masks = (size_t)__builtin_popcount(instruction->operands) < strlen(shape) || instruction->second;

	for (; *shape && *shape != SHAPE_REST; shape++)
		if (!(omits_masks && amdgpu_is_mask(*shape)) && position-- == 0)
			return *shape;
	return SHAPE_READ;
}

/* How many units the name has that starts with this ref. */
static inline uint32_t amdgpu_name_width(const struct insn *insn, const struct ref *first)
{
	const struct ref *end = first + 1;

	while (end < insn->refs + insn->ref_count && end->offset == first->offset)
		end++;
	return (uint32_t)(end - first);
}

/* Of one word to a VGPR or an AGPR, with bare operands. */
static inline bool amdgpu_is_vector_copy(const struct amdgpu_instruction *instruction)
{
	const struct amdgpu_decoded *decoded = instruction->decoded;

	return decoded && decoded->kind == DECODED_COPY && decoded->words == 1 && amdgpu_is_vector(decoded->destination);
}

/* Whether the assembler may give a constant two words. It cuts such a one short for a 64-bit encoding. */
static inline bool amdgpu_may_be_literal64(const struct amdgpu_function *function,
                                           const struct amdgpu_instruction *instruction,
                                           const struct amdgpu_argument *argument)
{
	if (!amdgpu_has(function->module->processor, FEATURE_LITERAL64) || !(instruction->opcode.flags & ENDS_IN_64_BITS) ||
	    argument->count)
		return false;
	if (argument->kind == ARGUMENT_NUMBER)
		return argument->value.number < -16 || argument->value.number > INT32_MAX;
	return argument->kind == ARGUMENT_OTHER && !string_starts_with(argument->text, STRING("src_")) &&
	       !string_among(argument->text, "null 0.5 -0.5 1.0 -1.0 2.0 -2.0 4.0 -4.0");
}

/* What an s_getreg or an s_setreg names. */
static inline struct amdgpu_hwreg amdgpu_hwreg_of(const struct insn *insn)
{
	const struct amdgpu_argument *field = &amdgpu_instruction(insn)->arguments[amdgpu_kinds(insn) & IS(GETREG) ? 1 : 0];

	return field->kind == ARGUMENT_NUMBER ? amdgpu_unpack_hwreg(field->value.number) : amdgpu_parse_hwreg(field->text);
}

/* The position of the second mnemonic of a dual instruction. */
static inline uint32_t amdgpu_dual_split(const struct amdgpu_instruction *instruction)
{
	uint32_t position = 0;

	while (instruction->arguments[position].kind != ARGUMENT_MNEMONIC)
		position++;
	return position;
}

/* The first unit that an operand names, or NONE. */
static inline uint32_t amdgpu_operand_unit(const struct insn *insn, uint32_t position)
{
	return position < amdgpu_instruction(insn)->argument_count ? amdgpu_instruction(insn)->arguments[position].unit
	                                                           : NONE;
}

#endif
