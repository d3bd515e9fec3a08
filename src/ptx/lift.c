/* From statements to instructions with their effects on registers.
 *
 * The first instruction stands for the entry and defines the register parameters; the last stands for the closing
 * brace, which returns. Lifting gives up at the first thing that it does not know.
 */
#include "base/limits.h"
#include "ptx/function.h"
#include "ptx/identities.h"
#include "ptx/scopes.h"
#include "ptx/words.h"

enum {
	MAX_ACCUMULATORS = 255
};

struct lifter {
	struct ptx_function *function;
	const struct ptx_syntax *syntax;
	struct arena *arena;
	struct ptx_scopes scopes;
	struct map pieces;             /* from declaration and member */
	struct indices declaration_of; /* by piece */
	struct indices written_by;     /* by piece: the last instruction that wrote it */
	ARRAY(struct ref) refs;        /* of the instruction at hand */
	struct ptx_form *form;
	bool is_movable;
	struct indices *tables; /* by statement: the labels of a branch table */
	uint32_t *label_of;     /* by statement: the number of a label, or the ordinal of a call table */
	const struct ptx_statement *location;
	bool follows_pragma;
	struct ptx_refusal *refusal;
};

static bool refuse(struct lifter *lifter, struct ptx_range tokens, const char *what)
{
	struct span span = ptx_span(lifter->syntax, tokens);
	struct string text = source_text(lifter->syntax->source, span);

	text.length = text.length > 80 ? 80 : text.length;
	*lifter->refusal =
		(struct ptx_refusal){span.start, format_text(lifter->arena, "%s '%.*s'", what, STRING_ARGS(text))};
	return false;
}

static bool refuse_token(struct lifter *lifter, uint32_t token, const char *what)
{
	return refuse(lifter, (struct ptx_range){token, token + 1}, what);
}

static bool check_ranges(struct lifter *lifter, struct ptx_range declarators)
{
	for (uint32_t k = declarators.first; k < declarators.end; k++)
		if (lifter->syntax->declarators.items[k].count > LIMIT_REGISTER_RANGE)
			return refuse_token(lifter, lifter->syntax->declarators.items[k].name,
			                    "more than " LIMIT_TEXT(LIMIT_REGISTER_RANGE) " names in the range");
	return true;
}

static void keep_name(struct lifter *lifter, uint32_t piece)
{
	lifter->function->fn.pieces.items[piece].pinned = true;
	lifter->function->registers.items[piece].keeps_name = true;
}

static uint32_t piece_for(struct lifter *lifter, struct ptx_resolution found, struct string name)
{
	struct ptx_function *function = lifter->function;
	const struct ptx_declaration *declaration = &lifter->scopes.declarations.items[found.declaration];
	uint32_t *piece = map_slot(lifter->arena, &lifter->pieces, map_key(found.declaration, found.member));

	if (*piece != NONE)
		return *piece;
	*piece = function->fn.pieces.count;
	PUSH(lifter->arena, &function->fn.pieces, (struct piece){.bits = declaration->bits, .name = *piece});
	PUSH(lifter->arena, &function->registers, (struct ptx_register){name, .is_untyped = declaration->is_untyped});
	PUSH(lifter->arena, &lifter->declaration_of, found.declaration);
	PUSH(lifter->arena, &lifter->written_by, NONE);
	if (declaration->is_vector || declaration->is_parameter)
		keep_name(lifter, *piece);
	return *piece;
}

static void make_effect(struct ptx_form *form)
{
	if (form->opcode.role == ROLE_COMPUTE || form->opcode.role == ROLE_LOAD)
		form->opcode = (struct ptx_opcode){ROLE_EFFECT, (form->opcode.traits & ~(uint32_t)OP_PLAIN_ACCESS) | OP_QUIET};
}

/* A name that is no register: a variable, a function, a call table or a special register. */
static bool lift_symbol(struct lifter *lifter, uint32_t token, uint32_t declaration)
{
	struct ptx_form *form = lifter->form;
	struct string name = ptx_token_text(lifter->syntax, token);

	if (declaration != NONE) {
		const struct ptx_declaration *variable = &lifter->scopes.declarations.items[declaration];

		PUSH(lifter->arena, &form->locals, variable->ordinal);
		lifter->is_movable &= variable->is_parameter;
		/* What a call returns is each lane's own. */
		if (!variable->is_parameter)
			form->opcode.traits &= ~(uint32_t)OP_UNIFORM;
		return true;
	}
	uint32_t table = ptx_scopes_label(&lifter->scopes, name);

	if (table != NONE) {
		if (lifter->syntax->statements.items[table].kind != PTX_CALL_TABLE)
			return refuse_token(lifter, token, "unexpected use of the label");
		PUSH(lifter->arena, &form->locals, lifter->label_of[table - lifter->function->routine->statements.first]);
		return true;
	}
	if (name.bytes[0] != '%' || intern_find(&lifter->function->module->globals, name) != NONE)
		return true;
	enum ptx_special special = ptx_special_register(ptx_stem(name));

	if (special != SPECIAL_UNIFORM)
		form->opcode.traits &= ~(uint32_t)OP_UNIFORM;
	if (special == SPECIAL_CHANGING) {
		make_effect(form);
		/* A timed region must keep its loads. */
		form->opcode.traits &= ~(uint32_t)OP_QUIET;
	}
	return special != SPECIAL_NONE || refuse_token(lifter, token, "unknown register");
}

static bool lift_name(struct lifter *lifter, uint32_t token, uint32_t operand, bool written)
{
	struct string name = ptx_token_text(lifter->syntax, token);
	struct ptx_resolution found = ptx_scopes_resolve(&lifter->scopes, name);
	const struct ptx_declaration *declarations = lifter->scopes.declarations.items;

	if (string_equal(name, STRING("_")))
		return true;
	if (found.declaration == NONE || declarations[found.declaration].ordinal != NONE) {
		bool must_be_register = operand == GUARD_OPERAND || (written && lifter->form->opcode.role != ROLE_CALL);

		return must_be_register ? refuse_token(lifter, token, "unknown register")
		                        : lift_symbol(lifter, token, found.declaration);
	}
	if (!declarations[found.declaration].bits || name.length > UINT16_MAX)
		return refuse_token(lifter, token, "unknown type of the register");
	struct ref ref = {piece_for(lifter, found, name), (uint32_t)(name.bytes - lifter->form->text.bytes),
	                  (uint16_t)name.length, .access = written ? ACCESS_WRITE : ACCESS_READ,
	                  .operand = (uint8_t)operand};

	if (written && ptx_token_kind(lifter->syntax, token + 1) == PTX_WORD)
		ref.access |= ACCESS_PARTIAL | ACCESS_READ;
	if (written && lifter->written_by.items[ref.piece] == lifter->function->fn.insns.count)
		keep_name(lifter, ref.piece);
	if (written)
		lifter->written_by.items[ref.piece] = lifter->function->fn.insns.count;
	PUSH(lifter->arena, &lifter->refs, ref);
	return true;
}

static bool is_destination(const struct lifter *lifter, uint32_t index, uint32_t first_token)
{
	struct ptx_opcode opcode = lifter->form->opcode;

	if (opcode.role == ROLE_CALL)
		return index == 0 && ptx_token_kind(lifter->syntax, first_token) == '(';
	return opcode.traits & OP_WRITES && index <= (opcode.traits & OP_WRITES_TWO ? 1U : 0U);
}

static bool lift_operand(struct lifter *lifter, uint32_t index)
{
	struct ptx_range tokens = ptx_operand(lifter->syntax, lifter->form->statement, index)->tokens;
	bool written = is_destination(lifter, index, tokens.first), has_literal = false;
	uint32_t first_ref = lifter->refs.count;

	for (uint32_t token = tokens.first; token < tokens.end; token++) {
		uint32_t kind = ptx_token_kind(lifter->syntax, token);

		written &= kind != '[';
		has_literal |= kind == PTX_FLOAT;
		if (kind == PTX_INTEGER && ptx_integer_overflows(lifter->syntax, token))
			return refuse_token(lifter, token, "too many bits in");
		if (kind == PTX_NAME && !lift_name(lifter, token, index, written))
			return false;
	}
	/* The registers' declared type may decide how ptxas reads a literal beside them. */
	for (uint32_t k = first_ref; has_literal && k < lifter->refs.count; k++)
		keep_name(lifter, lifter->refs.items[k].piece);
	return true;
}

static bool lift_mma(struct lifter *lifter)
{
	const struct ptx_statement *statement = lifter->form->statement;
	uint32_t count = 0, position = 0;

	for (uint32_t k = 0; k < lifter->refs.count; k++)
		count += lifter->refs.items[k].operand == 0;
	bool sparse = ptx_has_modifier(lifter->function->module->mnemonics.strings.items[lifter->form->mnemonic], "sp");
	uint32_t scale_d = sparse ? 5 : 3;

	if (ptx_operand_count(statement) <= scale_d || count == 0 || count > MAX_ACCUMULATORS ||
	    ptx_token_kind(lifter->syntax, ptx_operand(lifter->syntax, statement, 0)->tokens.first) != '{')
		return refuse(lifter, statement->mnemonic, "unknown operands of");
	const struct ptx_operand *scale = ptx_operand(lifter->syntax, statement, scale_d);

	for (struct ref *ref = lifter->refs.items; ref < lifter->refs.items + lifter->refs.count; ref++) {
		if (ref->operand == 0) {
			ref->chain = (uint16_t)(count << 8 | position++);
			ref->access |= scale->is_integer && scale->value == 0 ? 0 : ACCESS_READ;
		}
		lifter->form->has_a_registers |= ref->operand == 1 && lifter->function->fn.pieces.items[ref->piece].bits != 64;
	}
	lifter->form->is_sparse = sparse;
	lifter->function->mma_count++;
	return true;
}

static bool lift_wait(struct lifter *lifter)
{
	const struct ptx_statement *statement = lifter->form->statement;
	const struct ptx_operand *count =
		ptx_operand_count(statement) == 1 ? ptx_operand(lifter->syntax, statement, 0) : NULL;

	if (!count || !count->is_integer || count->value > UINT16_MAX)
		return refuse(lifter, statement->mnemonic, "unknown operands of");
	lifter->form->pending = (uint32_t)count->value;
	return true;
}

static void lift_call(struct lifter *lifter)
{
	const struct ptx_statement *statement = lifter->form->statement;

	for (uint32_t k = 0; k < ptx_operand_count(statement); k++) {
		uint32_t token = ptx_operand(lifter->syntax, statement, k)->tokens.first;

		if (ptx_token_kind(lifter->syntax, token) == PTX_NAME) {
			struct string callee = ptx_token_text(lifter->syntax, token);

			lifter->form->calls_out = intern_find(&lifter->function->module->definitions, callee) == NONE;
			lifter->form->calls_runtime = string_among(callee, "vprintf __assertfail malloc free");
			return;
		}
	}
}

static bool lift_jump(struct lifter *lifter, struct insn *insn)
{
	const struct ptx_statement *statement = lifter->form->statement;
	uint32_t indexed = lifter->form->opcode.role == ROLE_INDEXED_BRANCH;

	if (ptx_operand_count(statement) != indexed + 1)
		return refuse(lifter, statement->mnemonic, "unknown operands of");
	struct ptx_range tokens = ptx_operand(lifter->syntax, statement, indexed)->tokens;
	uint32_t target =
		ptx_scopes_label(&lifter->scopes, source_text(lifter->syntax->source, ptx_span(lifter->syntax, tokens)));

	if (target == NONE || lifter->syntax->statements.items[target].kind != (indexed ? PTX_BRANCH_TABLE : PTX_LABEL))
		return refuse(lifter, tokens, "unknown label");
	target -= lifter->function->routine->statements.first;
	insn->control = CONTROL_JUMP;
	insn->labels = indexed ? lifter->tables[target].items : &lifter->label_of[target];
	insn->label_count = indexed ? lifter->tables[target].count : 1;
	if (!insn->label_count)
		return refuse(lifter, tokens, "use before its definition of the table");
	return !indexed || lift_operand(lifter, 0);
}

/* The implicit operands of the entry, or of a return. */
static void mention_parameters(struct lifter *lifter, struct ptx_range declarators, enum access access)
{
	const struct ptx_routine *routine = lifter->function->routine;

	for (uint32_t k = declarators.first; k < declarators.end; k++) {
		/* They were declared first, results before parameters. */
		struct ptx_resolution found = {k - routine->results.first, 0};
		struct string name = ptx_token_text(lifter->syntax, lifter->syntax->declarators.items[k].name);

		if (lifter->scopes.declarations.items[found.declaration].bits)
			PUSH(lifter->arena, &lifter->refs, (struct ref){piece_for(lifter, found, name), .access = (uint8_t)access});
	}
}

static struct insn begin_insn(struct lifter *lifter, struct ptx_range tokens, enum ptx_role role)
{
	lifter->form = NEW(lifter->arena, struct ptx_form, 1);
	lifter->form->opcode.role = role;
	lifter->form->text = source_text(lifter->syntax->source, ptx_span(lifter->syntax, tokens));
	lifter->form->location = lifter->location;
	lifter->form->mnemonic = NONE;
	lifter->refs.count = 0;
	lifter->is_movable = true;
	return (struct insn){.form = lifter->form, .anchor = lifter->function->fn.insns.count};
}

static bool is_copy(const struct ptx_function *function, const struct insn *insn)
{
	const struct ptx_transfer *transfer = ptx_form(insn)->transfer;

	if (!transfer || !ptx_has(insn, OP_MOVE))
		return false;
	for (uint32_t k = 0; k < transfer->count; k++)
		if (transfer->to[k].ref == NONE || transfer->from[k].ref == NONE)
			return false;
	EACH_REF (ref, insn)
		if (function->registers.items[ref->piece].keeps_name && ref->operand != GUARD_OPERAND)
			return false;
	return true;
}

static void finish_insn(struct lifter *lifter, struct insn insn)
{
	struct ptx_form *form = lifter->form;
	enum ptx_role role = form->opcode.role;

	if (role == ROLE_RETURN)
		mention_parameters(lifter, lifter->function->routine->results, ACCESS_READ);
	if (role == ROLE_RETURN || role == ROLE_EXIT)
		insn.control = CONTROL_EXIT;
	insn.refs = arena_copy(lifter->arena, lifter->refs.items, lifter->refs.count, sizeof(struct ref));
	insn.ref_count = lifter->refs.count;
	EACH_REF (ref, &insn) {
		if (ref_writes(ref) && insn.flags & INSN_GUARDED)
			ref->access |= ACCESS_PARTIAL;
		lifter->is_movable &= !lifter->function->registers.items[ref->piece].keeps_name;
	}
	form->transfer = ptx_find_transfer(lifter->function, &insn);
	if (ptx_may_be_move(lifter->function, &insn))
		form->opcode.traits |= OP_MAY_VANISH | OP_PASSES_PRODUCT;
	if (is_copy(lifter->function, &insn))
		insn.flags |= INSN_COPY;
	if ((role == ROLE_COMPUTE || role == ROLE_LOAD) && lifter->is_movable)
		insn.flags |= INSN_MOVABLE;
	if (role == ROLE_LOAD)
		insn.flags |= INSN_LOADS;
	if (role != ROLE_COMPUTE && role != ROLE_LOAD && role != ROLE_LABEL && !(form->opcode.traits & OP_QUIET))
		insn.flags |= INSN_ORDERS_MEMORY;
	lifter->function->has_late_operands |= (form->opcode.traits & OP_LATE_OPERANDS) != 0;
	lifter->function->sets_register_count |= (form->opcode.traits & OP_SETS_REGISTER_COUNT) != 0;
	PUSH(lifter->arena, &lifter->function->fn.insns, insn);
}

/* `shfl.sync.idx d, a, LANE, 31, -1` gives every lane the value of one. */
static bool is_broadcast(const struct lifter *lifter)
{
	const struct ptx_statement *statement = lifter->form->statement;
	struct string mnemonic = lifter->function->module->mnemonics.strings.items[lifter->form->mnemonic];

	if (ptx_operand_count(statement) != 5 || !string_equal(mnemonic, STRING("shfl.sync.idx.b32")))
		return false;
	const struct ptx_operand *lane = ptx_operand(lifter->syntax, statement, 2), *width = lane + 1, *mask = lane + 2;

	return lane->is_integer && width->is_integer && width->value == 31 && mask->is_integer &&
	       (uint32_t)mask->value == UINT32_MAX;
}

static bool lift_operands(struct lifter *lifter, struct insn *insn)
{
	const struct ptx_statement *statement = lifter->form->statement;
	enum ptx_role role = lifter->form->opcode.role;

	if (role == ROLE_BRANCH || role == ROLE_INDEXED_BRANCH)
		return lift_jump(lifter, insn);
	if (ptx_operand_count(statement) >= GUARD_OPERAND)
		return refuse(lifter, statement->mnemonic, "unknown operands of");
	for (uint32_t k = 0; k < ptx_operand_count(statement); k++)
		if (!lift_operand(lifter, k))
			return false;
	if (role == ROLE_CALL)
		lift_call(lifter);
	if (is_broadcast(lifter))
		lifter->form->opcode.traits |= OP_BROADCAST;
	return role == ROLE_MMA ? lift_mma(lifter) : role != ROLE_WAIT || lift_wait(lifter);
}

static bool lift_instruction(struct lifter *lifter, const struct ptx_statement *statement)
{
	struct insn insn = begin_insn(lifter, statement->tokens, ROLE_UNKNOWN);
	struct ptx_form *form = lifter->form;
	struct ptx_module *module = lifter->function->module;

	form->statement = statement;
	form->mnemonic = ptx_module_mnemonic(module, lifter->syntax, statement->mnemonic);
	form->opcode = module->opcodes.items[form->mnemonic];
	form->guard_length = (uint32_t)(ptx_token_text(lifter->syntax, statement->mnemonic.first).bytes - form->text.bytes);
	if (form->opcode.role == ROLE_UNKNOWN)
		return refuse(lifter, statement->mnemonic, "unknown instruction");
	if (statement->mnemonic.first > statement->tokens.first) {
		form->is_negated = ptx_token_kind(lifter->syntax, statement->tokens.first + 1) == '!';
		insn.flags = INSN_GUARDED;
		if (!lift_name(lifter, statement->mnemonic.first - 1, GUARD_OPERAND, false))
			return false;
		if (lifter->refs.count != 1)
			return refuse_token(lifter, statement->mnemonic.first - 1, "unknown register");
	}
	if (!lift_operands(lifter, &insn))
		return false;
	/* A pragma such as used_bytes_mask speaks of the instruction after it, which must stay as it is. */
	for (uint32_t k = 0; lifter->follows_pragma && k < lifter->refs.count; k++)
		lifter->function->fn.pieces.items[lifter->refs.items[k].piece].pinned = true;
	if (lifter->follows_pragma)
		make_effect(form);
	lifter->follows_pragma = false;
	finish_insn(lifter, insn);
	return true;
}

static void lift_pragma(struct lifter *lifter, const struct ptx_statement *statement)
{
	struct insn insn = begin_insn(lifter, statement->tokens, ROLE_PRAGMA);

	lifter->form->statement = statement;
	for (uint32_t token = statement->tokens.first; token < statement->tokens.end; token++)
		lifter->follows_pragma |=
			string_starts_with(ptx_token_text(lifter->syntax, token), STRING("\"used_bytes_mask"));
	finish_insn(lifter, insn);
}

static bool lift_table(struct lifter *lifter, const struct ptx_statement *statement, struct indices *labels)
{
	for (uint32_t k = statement->parts.first; k < statement->parts.end; k++) {
		const struct ptx_declarator *entry = &lifter->syntax->declarators.items[k];

		for (uint64_t member = 0; member < entry->count; member++) {
			struct buffer name = {.arena = lifter->arena};

			buffer_add(&name, ptx_token_text(lifter->syntax, entry->name));
			if (entry->is_range)
				buffer_add_number(&name, member);
			uint32_t target = ptx_scopes_label(&lifter->scopes, buffer_string(&name));

			if (target == NONE || lifter->syntax->statements.items[target].kind != PTX_LABEL)
				return refuse_token(lifter, entry->name, "unknown label");
			PUSH(lifter->arena, labels, lifter->label_of[target - lifter->function->routine->statements.first]);
		}
	}
	return true;
}

static bool lift_statement(struct lifter *lifter, uint32_t index)
{
	struct ptx_function *function = lifter->function;
	const struct ptx_statement *statement =
		&lifter->syntax->statements.items[function->routine->statements.first + index];
	bool is_early = function->fn.insns.count == 1 && lifter->scopes.entered == 0;
	struct insn label;

	switch (statement->kind) {
	case PTX_INSTRUCTION:
		return lift_instruction(lifter, statement);
	case PTX_BRANCH_TABLE:
		return lift_table(lifter, statement, &lifter->tables[index]);
	case PTX_LABEL:
		label = begin_insn(lifter, statement->tokens, ROLE_LABEL);
		label.control = CONTROL_LABEL;
		label.labels = &lifter->label_of[index];
		label.label_count = 1;
		finish_insn(lifter, label);
		break;
	case PTX_OPEN_SCOPE:
		ptx_scopes_enter(&lifter->scopes);
		break;
	case PTX_CLOSE_SCOPE:
		ptx_scopes_leave(&lifter->scopes);
		break;
	case PTX_DECLARATION:
		if (!check_ranges(lifter, statement->parts))
			return false;
		ptx_scopes_declare(&lifter->scopes, statement->parts, false, is_early);
		function->last_early = is_early ? statement : function->last_early;
		break;
	case PTX_LOCATION:
		lifter->location = statement;
		break;
	case PTX_PRAGMA_STATEMENT:
		lift_pragma(lifter, statement);
		break;
	case PTX_CALL_TABLE:
	case PTX_INNER_DIRECTIVE:
		break;
	}
	return true;
}

static void number_labels(struct lifter *lifter)
{
	struct ptx_range statements = lifter->function->routine->statements;
	uint32_t call_tables = 0;

	lifter->label_of = NEW(lifter->arena, uint32_t, statements.end - statements.first);
	for (uint32_t s = statements.first; s < statements.end; s++) {
		enum ptx_statement_kind kind = lifter->syntax->statements.items[s].kind;

		if (kind == PTX_LABEL)
			lifter->label_of[s - statements.first] = lifter->function->fn.label_count++;
		else if (kind == PTX_CALL_TABLE)
			lifter->label_of[s - statements.first] = call_tables++;
		else if (kind == PTX_BRANCH_TABLE && !lifter->tables)
			lifter->tables = NEW(lifter->arena, struct indices, statements.end - statements.first);
	}
	lifter->function->lifted_labels = lifter->function->fn.label_count;
}

static bool lift_body(struct lifter *lifter)
{
	struct ptx_function *function = lifter->function;
	const struct ptx_routine *routine = function->routine;
	uint32_t statement_count = routine->statements.end - routine->statements.first;

	function->fn.insns.capacity = statement_count + 2;
	function->fn.insns.items = arena_reserve(lifter->arena, statement_count + 2, sizeof(struct insn));
	number_labels(lifter);
	ptx_scopes_declare(&lifter->scopes, (struct ptx_range){routine->results.first, routine->parameters.end}, true,
	                   true);
	struct insn entry =
		begin_insn(lifter, (struct ptx_range){routine->open_brace, routine->open_brace + 1}, ROLE_ENTRY);

	mention_parameters(lifter, routine->parameters, ACCESS_WRITE);
	finish_insn(lifter, entry);
	for (uint32_t s = 0; s < statement_count; s++)
		if (!lift_statement(lifter, s))
			return false;
	finish_insn(lifter,
	            begin_insn(lifter, (struct ptx_range){routine->tokens.end - 1, routine->tokens.end}, ROLE_RETURN));
	for (uint32_t piece = 0; piece < function->registers.count; piece++)
		function->registers.items[piece].holds_everywhere =
			ptx_scopes_holds_everywhere(&lifter->scopes, lifter->declaration_of.items[piece]);
	return true;
}

struct ptx_function *ptx_lift(struct ptx_module *module, const struct ptx_syntax *syntax,
                              const struct ptx_routine *routine, struct arena *arena, struct ptx_refusal *refusal)
{
	struct ptx_function *function = NEW(arena, struct ptx_function, 1);
	struct lifter lifter = {.function = function, .syntax = syntax, .arena = arena, .refusal = refusal};

	*function = (struct ptx_function){.fn.arena = arena, .module = module, .syntax = syntax, .routine = routine};
	if (routine->unparsed != NONE) {
		refuse_token(&lifter, routine->unparsed,
		             routine->is_too_deep ? "nesting deeper than " LIMIT_TEXT(LIMIT_NESTING) " at" : "unexpected");
		return NULL;
	}
	uint32_t repeated = ptx_scopes_begin(&lifter.scopes, syntax, routine, arena);

	if (repeated != NONE) {
		refuse_token(&lifter, syntax->statements.items[repeated].tokens.first, "second definition of the label");
		return NULL;
	}
	return lift_body(&lifter) ? function : NULL;
}
