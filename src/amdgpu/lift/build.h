/* Makes instructions from opcodes and typed operands, and moves their registers. Nothing here parses, and whether the
 * result is legal is for amdgpu_new_fault to say.
 */
#ifndef AMDGPU_LIFT_BUILD_H
#define AMDGPU_LIFT_BUILD_H

#include "amdgpu/lift/function.h"

static inline struct amdgpu_argument argument_registers(uint32_t unit, uint32_t count)
{
	return (struct amdgpu_argument){.unit = unit, .count = count, .kind = ARGUMENT_REGISTERS};
}

static inline struct amdgpu_argument argument_number(int64_t number)
{
	return (struct amdgpu_argument){.unit = NONE, .kind = ARGUMENT_NUMBER, .value = amdgpu_known(number)};
}

/* An operand such as off or null. */
static inline struct amdgpu_argument argument_word(const char *word)
{
	return (struct amdgpu_argument){string_from(word), (uint32_t)strlen(word), NONE, 0, ARGUMENT_OTHER};
}

/* A modifier such as offen or op_sel:[0,1]. A null one is left out. */
static inline struct amdgpu_argument argument_modifier(const char *text)
{
	text = text ? text : "";
	return (struct amdgpu_argument){string_from(text), (uint32_t)strcspn(text, ":"), NONE, 0, ARGUMENT_MODIFIER};
}

/* An offset of 0 is left out. */
static inline struct amdgpu_argument argument_offset(int32_t offset)
{
	struct amdgpu_argument argument = argument_modifier(offset ? "offset" : NULL);

	argument.value = amdgpu_known(offset);
	return argument;
}

/* The processor must have the opcode. An argument may be another instruction's, unless it has a sign or the like around
 * a register.
 */
struct insn amdgpu_build(const struct amdgpu_function *function, enum amdgpu_op id,
                         const struct amdgpu_argument *arguments, uint32_t count);

#define AMDGPU_BUILD(function, id, ...)                                                                                \
	amdgpu_build(function, id, (const struct amdgpu_argument[]){__VA_ARGS__},                                          \
	             sizeof((const struct amdgpu_argument[]){__VA_ARGS__}) / sizeof(struct amdgpu_argument))

/* The move of one or two words to a unit from another, or from NONE for a constant. OP_OTHER if there is none. */
enum amdgpu_op amdgpu_copy_opcode(const struct amdgpu_processor *processor, uint32_t to, uint32_t from, uint32_t words);
/* There must be such a move. */
struct insn amdgpu_build_copy(const struct amdgpu_function *function, uint32_t to, struct amdgpu_argument from,
                              uint32_t words);

/* Gives each ref the unit at its index; the first of a tuple decides for all, and those of implicit refs are ignored.
 * The text keeps its spacing. A copy gets the opcode for its new files, and a 32-bit encoding becomes the 64-bit one if
 * the registers ask for that. Only `insn` changes, so a copy of the struct is a copy of the instruction.
 */
void amdgpu_rename(const struct amdgpu_function *function, struct insn *insn, const uint32_t *units);
/* Whether that can lengthen it. */
bool amdgpu_has_long_form(const struct amdgpu_function *function, const struct insn *insn);
/* The same for an instruction as it was read, which stays its statement in all else. */
void amdgpu_renumber(const struct amdgpu_function *function, struct insn *insn, const uint32_t *units);

/* The halves that its opcode and its kinds of operands allow it to be, as enum amdgpu_dual. */
uint32_t amdgpu_dual_forms(const struct amdgpu_function *function, const struct insn *insn);
/* Whether those include a first or a second half. */
bool amdgpu_can_be_half(const struct amdgpu_function *function, const struct insn *insn, uint32_t half);
struct insn amdgpu_build_dual(const struct amdgpu_function *function, const struct insn *first,
                              const struct insn *second);
/* Whether it is a dual one whose halves the assembler takes by themselves. */
bool amdgpu_halves_stand_alone(const struct insn *insn);
/* Whether an instruction is a dual one. If so, gives each half by itself, in its place. */
bool amdgpu_split_dual(const struct amdgpu_function *function, const struct insn *insn, struct insn halves[2]);

/* Such as s5, v[2:3] or exec_lo. */
struct string amdgpu_register_name(struct arena *arena, uint32_t unit, uint32_t count);

#endif
