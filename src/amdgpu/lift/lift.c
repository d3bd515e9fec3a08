/* Lifts a function's statements to instructions, and gives up on the first whose effects the text does not show. */
#include "amdgpu/asm/declared.h"
#include "amdgpu/asm/entries.h"
#include "amdgpu/asm/modes.h"
#include "amdgpu/lift/control.h"
#include "amdgpu/lift/convention.h"
#include "amdgpu/lift/effects.h"
#include "amdgpu/lift/msbs.h"
#include "base/limits.h"

static struct insn *add_insn(struct function *fn, enum control control)
{
	struct insn insn = {.anchor = fn->insns.count, .control = (uint8_t)control};

	PUSH(fn->arena, &fn->insns, insn);
	return &fn->insns.items[insn.anchor];
}

/* What is no instruction, such as a label. */
static struct insn *add_mark(struct function *fn, struct amdgpu_instruction instruction, enum control control)
{
	struct insn *insn = add_insn(fn, control);

	insn->form = arena_copy(fn->arena, &instruction, 1, sizeof instruction);
	return insn;
}

/* Why regmend keeps out of a function with this statement, or null. */
static const char *obstacle(struct amdgpu_module *module, uint32_t statement)
{
	const struct amdgpu_place *place = &module->layout.places[statement];

	if (place->directive == DIRECTIVE_INCLUDE || amdgpu_uses_macro(module, statement))
		return "it uses a macro or an included file";
	/* An instruction would mean something else if it were moved or copied. */
	if (module->syntax->statements.items[statement].kind == AMDGPU_ASSIGNMENT && !place->is_conditional &&
	    amdgpu_is_reassigned(&module->symbols, &module->syntax->statements.items[statement]))
		return "it gives a symbol another value";
	if (!place->is_code)
		return NULL;
	if (place->is_conditional)
		return "it uses .if or .rept";
	if (place->directive == DIRECTIVE_DATA)
		return "it holds raw words";
	if (module->syntax->statements.items[statement].kind != AMDGPU_INSTRUCTION)
		return NULL;
	enum amdgpu_role role = amdgpu_module_opcode(module, amdgpu_head(module->syntax, statement)).role;

	return role == AMDGPU_INDEXED       ? "it indexes registers"
	       : role == AMDGPU_ODD_CONTROL ? "its control flow does not show in the text"
	                                    : NULL;
}

/* Runs before any statement is lifted: what a macro defines must not draw a warning as unknown. */
static bool is_in_scope(struct amdgpu_module *module, const struct amdgpu_routine *routine,
                        struct amdgpu_bailout *bailout)
{
	uint32_t statement = routine->statements.first;
	const char *reason = module->abi == ABI_OTHER            ? "its ABI is neither HSA nor PAL, or an old form of one"
	                     : routine->kind == ROUTINE_GRAPHICS ? "it is a graphics shader"
	                                                         : NULL;

	while (!reason && statement < routine->statements.end)
		if (module->layout.places[statement].is_in_macro || !(reason = obstacle(module, statement)))
			statement++;
	if (!reason && routine->has_namesake) {
		statement = routine->statements.first;
		reason = "another function has its name";
	}
	if (!reason && (statement = amdgpu_outside_reference(module, routine)) != NONE)
		reason = "one of its inner labels is used from outside";
	if (!reason && (statement = amdgpu_unknown_mode(module, routine)) != NONE)
		reason = "it runs in a mode of the hardware that regmend does not model";
	if (reason)
		*bailout = (struct amdgpu_bailout){amdgpu_statement_offset(module->syntax, statement), reason, true};
	return !reason;
}

static void make_opaque(struct amdgpu_instruction *instruction)
{
	instruction->is_inline = true;
	instruction->opcode.semantics.kind = SEMANTICS_EFFECT;
	instruction->decoded = NULL;
}

/* Inline assembly that is one instruction of plain vector arithmetic only picks that instruction, as an intrinsic
 * would. A copy is there for its registers or its place.
 */
static bool is_lone_arithmetic(const struct amdgpu_syntax *syntax, const struct insn *insn)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	struct amdgpu_semantics semantics = instruction->opcode.semantics;
	uint32_t statement = instruction->statement;

	EACH_REF (ref, insn)
		if (ref_writes(ref) && !amdgpu_is_vector(ref->unit))
			return false;
	return instruction->opcode.family == FAMILY_VECTOR && semantics.kind == SEMANTICS_FUNCTION &&
	       semantics.reach == REACH_OWN_LANE && statement && statement + 1 < syntax->statements.count &&
	       syntax->statements.items[statement - 1].kind == AMDGPU_INLINE_BOUND &&
	       syntax->statements.items[statement + 1].kind == AMDGPU_INLINE_BOUND;
}

static bool lift_statement(struct amdgpu_function *function, const struct amdgpu_place *place, uint32_t statement,
                           struct amdgpu_bailout *bailout)
{
	const struct amdgpu_syntax *syntax = function->symbols->syntax;
	enum amdgpu_statement_kind kind = syntax->statements.items[statement].kind;
	uint32_t offset = amdgpu_statement_offset(syntax, statement);

	if (!place->is_code || place->is_in_macro)
		return true;
	if (kind == AMDGPU_UNPARSED || place->directive == DIRECTIVE_UNKNOWN) {
		*bailout = (struct amdgpu_bailout){offset, syntax->statements.items[statement].is_too_deep
		                                               ? "this nests deeper than " LIMIT_TEXT(LIMIT_NESTING)
		                                               : "regmend does not know this statement"};
		return false;
	}
	if (kind == AMDGPU_LABEL) {
		struct amdgpu_instruction instruction = {statement, .offset = offset, .text = amdgpu_head(syntax, statement),
		                                         .is_inline = place->is_inline};

		add_mark(&function->fn, instruction, CONTROL_LABEL);
	}
	if (kind != AMDGPU_INSTRUCTION)
		return true;
	struct insn *insn = add_insn(&function->fn, CONTROL_NEXT);
	struct amdgpu_instruction *instruction = amdgpu_find_effects(function, function->symbols, statement, insn, bailout);

	if (!instruction)
		return false;
	instruction->is_lone = place->is_inline && is_lone_arithmetic(syntax, insn);
	if (place->is_inline && !instruction->is_lone)
		make_opaque(instruction);
	/* Inline assembly is never edited, so its registers keep their names. */
	EACH_REF (ref, insn)
		function->fn.units.items[ref->unit].pinned |= instruction->is_inline;
	/* This keeps the block after a branch in being when edits empty it, so that blocks keep their numbers. */
	if (instruction->opcode.role == AMDGPU_CONDITIONAL_BRANCH)
		add_mark(&function->fn, (struct amdgpu_instruction){statement, .offset = offset, .is_inline = place->is_inline},
		         CONTROL_NEXT);
	return true;
}

/* Whether a branch passes over nothing but the padding to the next 256 bytes. */
static bool skips_padding(const struct amdgpu_function *function, const struct insn *branch)
{
	const struct amdgpu_syntax *syntax = function->symbols->syntax;
	bool is_aligned = false;

	for (uint32_t statement = amdgpu_instruction(branch)->statement + 1;
	     statement < syntax->statements.count && syntax->statements.items[statement].kind != AMDGPU_INSTRUCTION;
	     statement++) {
		struct string head = amdgpu_head(syntax, statement);

		if (string_equal(head, amdgpu_instruction(branch)->arguments[0].text))
			return is_aligned;
		is_aligned |=
			string_among(head, ".p2align") &&
			string_among(amdgpu_token_text(syntax, syntax->statements.items[statement].tokens.first + 1), "8");
	}
	return false;
}

static void freeze(const struct amdgpu_function *function, struct insn *insn)
{
	struct amdgpu_instruction *instruction = arena_copy(function->fn.arena, insn->form, 1, sizeof *instruction);

	make_opaque(instruction);
	instruction->is_preamble = true;
	insn->form = instruction;
}

/* Hardware that preloads a kernel's arguments starts 256 bytes in, after the code that would load them. That code must
 * stay as it is. False unless it leads to the same place.
 */
static bool freeze_preamble(struct amdgpu_function *function)
{
	uint32_t setting =
		amdgpu_find_setting(function->module, function->routine, ".amdhsa_user_sgpr_kernarg_preload_length");
	struct amdgpu_value length = setting == NONE ? amdgpu_known(0) : amdgpu_statement_count(function->module, setting);
	bool is_inside =
		(!length.is_known || length.number) && !amdgpu_has(function->module->processor, FEATURE_DIRECT_PRELOAD);

	for (struct insn *insn = function->fn.insns.items;
	     is_inside && insn < function->fn.insns.items + function->fn.insns.count; insn++) {
		if (!amdgpu_instruction(insn)->opcode.shape)
			continue;
		freeze(function, insn);
		if (amdgpu_role(insn) == AMDGPU_END_PROGRAM || amdgpu_role(insn) == AMDGPU_BRANCH)
			return amdgpu_role(insn) == AMDGPU_BRANCH && skips_padding(function, insn);
	}
	return !is_inside;
}

/* On gfx1250 a kernel's first access to memory must stand alone, beside a v_nop. LLVM 208467 and 210874 give it one
 * that has no other purpose.
 */
static void freeze_first_access(struct amdgpu_function *function)
{
	struct insn *first = function->fn.insns.items, *end = first;
	bool has_access = false, has_nop = false;

	if (!amdgpu_has(function->module->processor, FEATURE_TRANSLATION_COUNTER) ||
	    function->routine->kind != ROUTINE_KERNEL)
		return;
	for (; !(has_access && has_nop); end++) {
		const struct amdgpu_instruction *instruction = amdgpu_instruction(end);
		bool is_access = string_among(instruction->mnemonic, "global_wb global_prefetch_b8");

		has_access |= is_access;
		has_nop |= amdgpu_is_vector_nop(end);
		if (end->control == CONTROL_EXIT ||
		    (instruction->opcode.shape && !instruction->is_preamble && !is_access && !amdgpu_is_vector_nop(end) &&
		     !(instruction->opcode.kinds & IS(SETREG)) && instruction->opcode.id != OP_S_MOV_B64))
			return;
	}
	for (struct insn *insn = first; insn < end; insn++)
		if (amdgpu_instruction(insn)->opcode.shape && !amdgpu_instruction(insn)->is_inline)
			freeze(function, insn);
}

static void add_units(struct function *fn)
{
	fn->units.items = NEW(fn->arena, struct unit, UNIT_COUNT);
	fn->units.count = fn->units.capacity = UNIT_COUNT;
	for (uint32_t unit = 0; unit < UNIT_COUNT; unit++)
		fn->units.items[unit] =
			(struct unit){unit == UNIT_SCC ? 1 : 32, unit, .pinned = unit >= UNIT_VCC && unit < UNIT_V0};
}

static bool may_run_off_end(const struct function *fn)
{
	const struct insn *last = &fn->insns.items[fn->insns.count - 2];

	while (last->control == CONTROL_LABEL)
		last--;
	/* Labels are numbered in the order of the text. */
	for (const struct insn *insn = fn->insns.items; last[1].control == CONTROL_LABEL && insn <= last; insn++)
		if (insn->control == CONTROL_JUMP && insn->labels[0] >= last[1].labels[0])
			return true;
	return last->control == CONTROL_NEXT;
}

static struct amdgpu_function *lift_statements(struct amdgpu_function empty, const struct amdgpu_place *places,
                                               struct amdgpu_range statements, struct amdgpu_bailout *bailout)
{
	struct amdgpu_function *function = arena_copy(empty.fn.arena, &empty, 1, sizeof empty);
	const struct amdgpu_syntax *syntax = function->symbols->syntax;
	struct function *fn = &function->fn;
	struct amdgpu_instruction entry = {NONE, .offset = amdgpu_statement_offset(syntax, statements.first)};
	struct amdgpu_instruction exit = {NONE, .offset = amdgpu_statement_offset(syntax, statements.end - 1)};

	add_units(fn);
	fn->insns.capacity = statements.end - statements.first + 2;
	fn->insns.items = arena_reserve(fn->arena, fn->insns.capacity, sizeof *fn->insns.items);
	add_mark(fn, entry, CONTROL_NEXT);
	for (uint32_t statement = statements.first; statement < statements.end; statement++)
		if (!lift_statement(function, &places[statement], statement, bailout))
			return NULL;
	add_mark(fn, exit, CONTROL_EXIT);
	if (!freeze_preamble(function)) {
		*bailout = (struct amdgpu_bailout){entry.offset, "its entry for preloaded arguments is not clear", true};
		return NULL;
	}
	freeze_first_access(function);
	function->uses_stack_buffer = amdgpu_starts_with_stack_buffer(function);
	if (!amdgpu_link_control(function, bailout))
		return NULL;
	/* Code that runs off the end goes on in whatever follows. */
	if (may_run_off_end(fn))
		amdgpu_touch_everything(function, &fn->insns.items[fn->insns.count - 1], ACCESS_READ);
	return amdgpu_resolve_msbs(function, bailout) ? function : NULL;
}

struct amdgpu_function *amdgpu_lift(struct amdgpu_module *module, const struct amdgpu_routine *routine,
                                    struct arena *arena, struct amdgpu_bailout *bailout)
{
	if (!is_in_scope(module, routine, bailout))
		return NULL;
	struct amdgpu_function empty = {
		{.arena = arena}, module, routine, amdgpu_wave_size(module, routine), &module->symbols};

	return lift_statements(empty, module->layout.places, routine->statements, bailout);
}

/* The first node of a function. Symbols are looked up by the node at which they are used. */
static uint32_t first_node(const struct amdgpu_function *function)
{
	const struct amdgpu_syntax *syntax = function->module->syntax;
	uint32_t operand = syntax->statements.items[function->routine->statements.first].operands.first;

	return operand ? syntax->operands.items[operand - 1].root + 1 : 0;
}

struct amdgpu_symbols *amdgpu_read_part(const struct amdgpu_function *function, const struct source *part,
                                        struct arena *arena)
{
	struct amdgpu_symbols *symbols = NEW(arena, struct amdgpu_symbols, 1);

	*symbols = (struct amdgpu_symbols){amdgpu_parse(arena, part), function->module->processor,
	                                   .outer = &function->module->symbols, .outer_node = first_node(function)};
	return symbols;
}

struct amdgpu_function *amdgpu_reread(const struct amdgpu_function *original, const struct source *printed,
                                      struct arena *arena, struct amdgpu_bailout *bailout)
{
	struct amdgpu_symbols *symbols = amdgpu_read_part(original, printed, arena);
	const struct amdgpu_syntax *syntax = symbols->syntax;
	struct amdgpu_layout layout = amdgpu_lay_out(syntax);
	struct amdgpu_function empty = {
		{.arena = arena}, original->module, original->routine, original->wave_size, symbols};

	for (uint32_t statement = 0; statement < syntax->statements.count; statement++)
		if (syntax->statements.items[statement].kind == AMDGPU_ASSIGNMENT)
			amdgpu_define(symbols, &syntax->statements.items[statement],
			              !layout.places[statement].is_in_macro && !layout.places[statement].is_conditional);
	amdgpu_resolve(symbols);
	return lift_statements(empty, layout.places, (struct amdgpu_range){0, syntax->statements.count}, bailout);
}
