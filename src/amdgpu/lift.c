/* Lifts a function's statements to instructions, and gives up on the first whose effects the text does not show. */
#include "amdgpu/control.h"
#include "amdgpu/declared.h"
#include "amdgpu/effects.h"

static struct insn *add_insn(struct function *fn, struct amdgpu_form form, enum control control)
{
	struct insn insn = {
		.form = arena_copy(fn->arena, &form, 1, sizeof form),
		.anchor = fn->insns.count,
		.control = (uint8_t)control,
	};

	PUSH(fn->arena, &fn->insns, insn);
	return &fn->insns.items[insn.anchor];
}

/* Why regmend keeps out of a function with this statement, or null. */
static const char *obstacle(struct amdgpu_module *module, uint32_t statement)
{
	const struct amdgpu_place *place = &module->layout.places[statement];

	if (place->directive == DIRECTIVE_INCLUDE || amdgpu_uses_macro(module, statement))
		return "it uses a macro or an included file";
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
                        struct amdgpu_refusal *refusal)
{
	uint32_t statement = routine->statements.first;
	const char *reason = module->abi == ABI_OTHER            ? "its ABI is neither HSA nor PAL, or an old form of one"
	                     : routine->kind == ROUTINE_GRAPHICS ? "it is a graphics shader"
	                                                         : NULL;

	while (!reason && statement < routine->statements.end)
		if (module->layout.places[statement].is_in_macro || !(reason = obstacle(module, statement)))
			statement++;
	if (reason)
		*refusal = (struct amdgpu_refusal){amdgpu_statement_offset(module->syntax, statement), reason, true};
	return !reason;
}

static bool lift_statement(struct amdgpu_function *function, uint32_t statement, struct amdgpu_refusal *refusal)
{
	struct amdgpu_module *module = function->module;
	const struct amdgpu_place *place = &module->layout.places[statement];
	enum amdgpu_statement_kind kind = module->syntax->statements.items[statement].kind;

	if (!place->is_code || place->is_in_macro)
		return true;
	if (kind == AMDGPU_UNPARSED || place->directive == DIRECTIVE_UNKNOWN) {
		*refusal = (struct amdgpu_refusal){amdgpu_statement_offset(module->syntax, statement),
		                                   "regmend does not know this statement"};
		return false;
	}
	if (kind == AMDGPU_LABEL)
		add_insn(&function->fn, (struct amdgpu_form){statement}, CONTROL_LABEL);
	if (kind != AMDGPU_INSTRUCTION)
		return true;
	struct amdgpu_form form = {statement, amdgpu_module_opcode(module, amdgpu_head(module->syntax, statement))};
	struct insn *insn = add_insn(&function->fn, form, CONTROL_NEXT);

	if (!amdgpu_find_effects(function, insn, refusal))
		return false;
	/* Inline assembly is never edited, so its registers keep their names. */
	EACH_REF (ref, insn)
		function->fn.pieces.items[ref->piece].pinned |= place->is_inline;
	return true;
}

static void add_pieces(struct function *fn)
{
	fn->pieces.items = NEW(fn->arena, struct piece, PIECE_COUNT);
	fn->pieces.count = fn->pieces.capacity = PIECE_COUNT;
	for (uint32_t piece = 0; piece < PIECE_COUNT; piece++)
		fn->pieces.items[piece] =
			(struct piece){piece == PIECE_SCC ? 1 : 32, piece, .pinned = piece >= PIECE_VCC && piece < PIECE_V0};
}

struct amdgpu_function *amdgpu_lift(struct amdgpu_module *module, const struct amdgpu_routine *routine,
                                    struct arena *arena, struct amdgpu_refusal *refusal)
{
	struct amdgpu_function *function = NEW(arena, struct amdgpu_function, 1);
	struct function *fn = &function->fn;

	if (!is_in_scope(module, routine, refusal))
		return NULL;
	*function = (struct amdgpu_function){{.arena = arena}, module, routine, amdgpu_wave_size(module, routine)};
	add_pieces(fn);
	add_insn(fn, (struct amdgpu_form){NONE}, CONTROL_NEXT);
	for (uint32_t statement = routine->statements.first; statement < routine->statements.end; statement++)
		if (!lift_statement(function, statement, refusal))
			return NULL;
	/* Code that runs off the end goes on in whatever follows. */
	amdgpu_touch_everything(function, add_insn(fn, (struct amdgpu_form){NONE}, CONTROL_EXIT), ACCESS_READ);
	return amdgpu_link_control(function, refusal) ? function : NULL;
}
