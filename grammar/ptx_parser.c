/* Builds the nodes for the grammar's actions, and restarts the parser after text that fits no rule.
 *
 * Recovery counts braces in the token array instead of using error productions, which could swallow one.
 */
#include "ptx_parser.h"

#include "base/limits.h"

#include <errno.h>
#include <stdlib.h>

uint64_t ptx_integer(const struct ptx_syntax *syntax, uint32_t token)
{
	const char *digits = ptx_token_text(syntax, token).bytes;
	bool binary = ptx_token_text(syntax, token).length > 2 && (digits[1] == 'b' || digits[1] == 'B');

	return binary ? strtoull(digits + 2, NULL, 2) : strtoull(digits, NULL, 0);
}

bool ptx_integer_overflows(const struct ptx_syntax *syntax, uint32_t token)
{
	errno = 0;
	return ptx_token_text(syntax, token).length > 16 && ptx_integer(syntax, token) == UINT64_MAX && errno == ERANGE;
}

struct ptx_range ptx_take_declarators(struct ptx_parser *parser)
{
	struct ptx_range taken = {parser->first_declarator, parser->syntax->declarators.count};

	parser->first_declarator = taken.end;
	return taken;
}

void ptx_add_declarator(struct ptx_parser *parser, uint32_t name, uint32_t count_token)
{
	struct ptx_syntax *syntax = parser->syntax;
	bool is_range = count_token != NONE;

	PUSH(syntax->arena, &syntax->declarators,
	     (struct ptx_declarator){name, parser->qualifiers, is_range, is_range ? ptx_integer(syntax, count_token) : 1});
}

void ptx_add_statement(struct ptx_parser *parser, enum ptx_statement_kind kind, struct ptx_range tokens,
                       struct ptx_range mnemonic)
{
	struct ptx_syntax *syntax = parser->syntax;
	struct ptx_range parts = ptx_take_declarators(parser);

	if (kind == PTX_INSTRUCTION)
		parts = (struct ptx_range){parser->first_operand, syntax->operands.count};
	parser->first_operand = syntax->operands.count;
	PUSH(syntax->arena, &syntax->statements, (struct ptx_statement){kind, tokens, mnemonic, parts});
}

void ptx_begin_body(struct ptx_parser *parser, uint32_t open_brace)
{
	parser->in_body = true;
	parser->routine.open_brace = open_brace;
	parser->routine.statements.first = parser->syntax->statements.count;
	parser->first_operand = parser->syntax->operands.count;
}

void ptx_end_body(struct ptx_parser *parser, uint32_t end, uint32_t unparsed)
{
	parser->in_body = false;
	parser->routine.tokens = (struct ptx_range){parser->item_start, end};
	parser->routine.statements.end = parser->syntax->statements.count;
	parser->routine.unparsed = unparsed;
	PUSH(parser->syntax->arena, &parser->syntax->routines, parser->routine);
}

static bool starts_item(uint32_t kind)
{
	return kind == PTX_SPACE || kind == PTX_LINKAGE || kind == PTX_ROUTINE || kind == PTX_FILE || kind == PTX_SECTION ||
	       kind == PTX_TARGET || kind == PTX_ADDRESS_SIZE;
}

/* The token after the item that holds the offending one, or NONE if the text ends inside that item. */
static uint32_t find_item_end(const struct ptx_parser *parser, uint32_t offender)
{
	const struct ptx_syntax *syntax = parser->syntax;
	int braces = 0, parentheses = 0;

	for (uint32_t token = parser->item_start;; token++) {
		uint32_t kind = ptx_token_kind(syntax, token);

		if (kind == PTX_UNCLOSED_COMMENT)
			return NONE;
		if (kind == PTX_END) {
			/* An unknown directive may need no terminator, but then its line is whole. */
			bool whole_line = syntax->source->text.bytes[syntax->tokens.items[token].span.start - 1] == '\n';
			bool unknown = offender == parser->item_start && ptx_token_kind(syntax, offender) == PTX_WORD;

			return unknown && whole_line && braces <= 0 && parentheses <= 0 ? token : NONE;
		}
		if (token > offender && braces <= 0 && parentheses <= 0 && starts_item(kind))
			return token;
		braces += (kind == '{') - (kind == '}');
		parentheses += (kind == '(') - (kind == ')');
		if (token >= offender && braces <= 0 && (kind == '}' || kind == ';'))
			return token + 1 + (!parser->in_body && ptx_token_kind(syntax, token + 1) == ';');
	}
}

static void read_tokens(struct ptx_syntax *syntax)
{
	struct ptx_token token = {0};

	/* Pages that stay untouched cost nothing, and growing would copy the array a dozen times. */
	syntax->tokens.capacity = syntax->source->text.length / 3 + 8;
	syntax->tokens.items = arena_reserve(syntax->arena, syntax->tokens.capacity, sizeof token);
	do {
		token.kind = ptx_scan(syntax->source, &token.span);
		PUSH(syntax->arena, &syntax->tokens, token);
	} while (token.kind != PTX_END);
}

struct ptx_syntax *ptx_parse(struct arena *arena, const struct source *source)
{
	struct ptx_syntax *syntax = NEW(arena, struct ptx_syntax, 1);
	struct ptx_parser parser = {.syntax = syntax};

	*syntax = (struct ptx_syntax){.arena = arena, .source = source, .version = NONE, .target = NONE, .cut_short = NONE};
	read_tokens(syntax);
	for (int status; (status = ptx_yyparse(&parser)) != 0;) {
		uint32_t offender = parser.next_token - 1;
		uint32_t end = find_item_end(&parser, offender);

		if (end == NONE) {
			syntax->cut_short = parser.item_start;
			break;
		}
		/* With status 2, a row of operators has filled the stack. */
		parser.routine.is_too_deep = parser.depth > LIMIT_NESTING || status == 2;
		if (parser.in_body)
			ptx_end_body(&parser, end, offender);
		else
			PUSH(arena, &syntax->skipped, offender);
		ptx_take_declarators(&parser);
		parser.next_token = parser.item_start = end;
		parser.depth = 0;
	}
	return syntax;
}
