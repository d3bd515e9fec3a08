/* Builds the nodes for the grammar's actions, and restarts the parser after a line that fits no rule. */
#include "amdgpu_parser.h"

#include "base/limits.h"

void amdgpu_add_node(struct amdgpu_parser *parser, enum amdgpu_node_kind kind, struct amdgpu_range tokens,
                     uint32_t child_count)
{
	struct amdgpu_syntax *syntax = parser->syntax;
	uint32_t first = syntax->nodes.count;

	for (uint32_t k = 0; k < child_count; k++)
		first = syntax->nodes.items[first - 1].first;
	PUSH(syntax->arena, &syntax->nodes, (struct amdgpu_node){kind, tokens.first, child_count, first, tokens.end});
}

void amdgpu_add_operand(struct amdgpu_parser *parser, enum amdgpu_operand_kind kind, struct amdgpu_range tokens)
{
	struct amdgpu_syntax *syntax = parser->syntax;

	PUSH(syntax->arena, &syntax->operands, (struct amdgpu_operand){kind, tokens, syntax->nodes.count - 1});
}

void amdgpu_add_statement(struct amdgpu_parser *parser, enum amdgpu_statement_kind kind, struct amdgpu_range tokens)
{
	struct amdgpu_syntax *syntax = parser->syntax;
	struct amdgpu_range operands = {parser->first_operand, syntax->operands.count};

	parser->first_operand = operands.end;
	PUSH(syntax->arena, &syntax->statements, (struct amdgpu_statement){kind, tokens, operands});
}

static void read_tokens(struct amdgpu_syntax *syntax)
{
	struct amdgpu_token token = {0};
	bool is_line_empty = true;

	/* Pages that stay untouched cost nothing, and growing would copy the array a dozen times. */
	syntax->tokens.capacity = syntax->source->text.length / 3 + 8;
	syntax->tokens.items = arena_reserve(syntax->arena, syntax->tokens.capacity, sizeof token);
	do {
		token.kind = amdgpu_scan(syntax->source, &token.span);
		if (token.kind == AMDGPU_END && !is_line_empty)
			PUSH(syntax->arena, &syntax->tokens, (struct amdgpu_token){token.span, AMDGPU_NEWLINE});
		if (token.kind != AMDGPU_NEWLINE || !is_line_empty)
			PUSH(syntax->arena, &syntax->tokens, token);
		is_line_empty = token.kind == AMDGPU_NEWLINE;
	} while (token.kind != AMDGPU_END);
}

struct amdgpu_syntax *amdgpu_parse(struct arena *arena, const struct source *source)
{
	struct amdgpu_syntax *syntax = NEW(arena, struct amdgpu_syntax, 1);
	struct amdgpu_parser parser = {.syntax = syntax};

	*syntax = (struct amdgpu_syntax){.arena = arena, .source = source};
	read_tokens(syntax);
	for (int status; (status = amdgpu_yyparse(&parser)) != 0;) {
		struct amdgpu_range line = {parser.item_start, parser.item_start};

		while (amdgpu_token_kind(syntax, line.end) != AMDGPU_NEWLINE)
			line.end++;
		syntax->operands.count = parser.first_operand;
		amdgpu_add_statement(&parser, AMDGPU_UNPARSED, line);
		/* With status 2, a row of operators has filled the stack. */
		syntax->statements.items[syntax->statements.count - 1].is_too_deep =
			parser.depth > LIMIT_NESTING || status == 2;
		parser.next_token = parser.item_start = line.end + 1;
		parser.depth = 0;
	}
	return syntax;
}
