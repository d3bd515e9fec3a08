#include "amdgpu/lift/edit.h"

#include "amdgpu/lift/effects.h"
#include "amdgpu/lift/msbs.h"

static void read_text(const struct amdgpu_function *function, struct insn *insn, const char *format, va_list arguments)
{
	struct arena *arena = function->fn.arena;
	struct buffer text = {.arena = arena};
	struct source *source = NEW(arena, struct source, 1);
	struct amdgpu_bailout bailout;

	buffer_vprintf(&text, format, arguments);
	*source = (struct source){"composed", buffer_string(&text), .arena = arena};
	uint32_t offset = insn->form ? amdgpu_instruction(insn)->offset : 0;
	struct amdgpu_symbols *symbols = amdgpu_read_part(function, source, arena);

	symbols->has_whole_numbers = true;
	struct amdgpu_instruction *instruction = amdgpu_find_effects(function, symbols, 0, insn, &bailout);

	arena_require(arena, instruction != NULL);
	instruction->statement = NONE;
	instruction->offset = offset;
}

struct insn amdgpu_compose(const struct amdgpu_function *function, const char *format, ...)
{
	struct insn insn = {0};
	va_list arguments;

	va_start(arguments, format);
	read_text(function, &insn, format, arguments);
	va_end(arguments);
	return insn;
}

void amdgpu_rewrite(const struct amdgpu_function *function, struct insn *insn, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	read_text(function, insn, format, arguments);
	va_end(arguments);
}

/* With the comment that gives the whole number of a last VGPR. */
static struct span statement_span(const struct amdgpu_syntax *syntax, uint32_t statement)
{
	struct amdgpu_range tokens = syntax->statements.items[statement].tokens;
	struct span span = {amdgpu_token_offset(syntax, tokens.first), syntax->tokens.items[tokens.end - 1].span.end};
	const char *rest = syntax->source->text.bytes + span.end;
	size_t length = strncmp(rest, " /*v", 4) == 0 ? 4 + strspn(rest + 4, "0123456789[:].lh") : 0;

	span.end += length && strncmp(rest + length, "*/", 2) == 0 ? (uint32_t)length + 2 : 0;
	return span;
}

/* Where the text before a statement or after it ends, or the line does. */
static struct span blank_around(const struct source *source, struct span span)
{
	const char *text = source->text.bytes;

	while (span.start && (text[span.start - 1] == ' ' || text[span.start - 1] == '\t'))
		span.start--;
	span.end += (uint32_t)strspn(text + span.end, " \t");
	if (text[span.end] == ';' || (text[span.end] == '/' && text[span.end + 1] == '/'))
		span.end += (uint32_t)strcspn(text + span.end, "\r\n");
	return span;
}

/* A comment on the line speaks of the instruction, and goes with it. */
static void remove_statement(struct edits *edits, struct span span)
{
	struct span line = blank_around(edits->source, span);
	bool is_mark = string_contains(source_text(edits->source, line), STRING("#ASM"));

	edits_remove_statement(edits, is_mark ? span : (struct span){span.start, line.end});
}

struct printer {
	const struct amdgpu_function *original;
	const struct amdgpu_syntax *syntax;
	struct edits *edits;
};

/* The mark of inline assembly that is nearest in one direction, if the statement lies inside. */
static uint32_t outside_inline(const struct printer *printer, const struct amdgpu_instruction *instruction,
                               bool is_after)
{
	uint32_t statement = instruction->statement;

	while ((instruction->is_inline || instruction->is_lone) && !instruction->is_preamble &&
	       printer->syntax->statements.items[statement].kind != AMDGPU_INLINE_BOUND)
		statement = is_after ? statement + 1 : statement - 1;
	return statement;
}

/* Instructions are indented like the nearest one, which a label is not. */
static struct string indent_near(const struct printer *printer, uint32_t anchor)
{
	const struct function *fn = &printer->original->fn;
	const struct source *source = printer->edits->source;

	while (anchor + 1 < fn->insns.count && !amdgpu_instruction(&fn->insns.items[anchor])->opcode.shape)
		anchor++;
	uint32_t offset = amdgpu_instruction(&fn->insns.items[anchor])->offset;

	return source_text(source, (struct span){blank_around(source, (struct span){offset, offset}).start, offset});
}

/* A line end separates statements, so what shares a line with a label or a comment needs one too. */
static void insert(const struct printer *printer, const struct insn *insn)
{
	const struct source *source = printer->edits->source;
	/* The entry stands for no text, and the function's label follows it. */
	uint32_t anchor = insn->anchor ? insn->anchor : 1;
	const struct amdgpu_instruction *neighbour = amdgpu_instruction(&printer->original->fn.insns.items[anchor]);
	bool follows_branch = !neighbour->text.length;
	bool is_after = insn->placement == PLACED_AFTER || anchor == 1 || follows_branch;

	arena_require(printer->edits->arena, neighbour->statement != NONE);
	struct span span = statement_span(printer->syntax, outside_inline(printer, neighbour, is_after));
	struct span around = blank_around(source, span), line = source_line(source, span.start);
	const char *newline = source_newline(source, line);
	struct string indent = indent_near(printer, anchor), text = amdgpu_encoded_text(insn, printer->edits->arena);
	uint32_t at = is_after ? around.end : around.start;
	bool is_alone = is_after ? at == line.end && source->text.bytes[at] : at == line.start;

	if (is_after && is_alone)
		at += (uint32_t)strlen(newline);
	edits_replace(printer->edits, (struct span){at, at},
	              string_from(format_text(printer->edits->arena, "%s%.*s%.*s%s", is_alone ? "" : newline,
	                                      STRING_ARGS(indent), STRING_ARGS(text), newline)));
}

void amdgpu_print(const struct amdgpu_function *original, const struct amdgpu_function *edited, struct edits *edits)
{
	struct printer printer = {original, original->symbols->syntax, edits};
	bool *stays = NEW(edits->arena, bool, original->fn.insns.count);

	for (uint32_t index = 0; index < edited->fn.insns.count; index++) {
		const struct insn *insn = &edited->fn.insns.items[index];
		const struct amdgpu_instruction *old = amdgpu_instruction(&original->fn.insns.items[insn->anchor]);

		if (insn->placement != PLACED_AT_HOME) {
			insert(&printer, insn);
			continue;
		}
		stays[insn->anchor] = true;
		if (old != amdgpu_instruction(insn) && !string_equal(old->text, amdgpu_instruction(insn)->text))
			edits_replace(edits, statement_span(printer.syntax, old->statement),
			              amdgpu_encoded_text(insn, edits->arena));
	}
	for (uint32_t index = 0; index < original->fn.insns.count; index++) {
		const struct amdgpu_instruction *old = amdgpu_instruction(&original->fn.insns.items[index]);

		if (stays[index])
			continue;
		if (old->is_lone)
			edits_remove_statement(edits, statement_span(printer.syntax, old->statement - 1));
		remove_statement(edits, statement_span(printer.syntax, old->statement));
		if (old->is_lone)
			edits_remove_statement(edits, statement_span(printer.syntax, old->statement + 1));
	}
}
