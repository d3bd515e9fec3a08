/* Builds the nodes for the grammar's actions, and runs the parser on each line. */
#include "aie_parser.h"

enum aie_token_kind aie_next_token(struct aie_parser *parser)
{
	while (!parser->is_line_over) {
		enum aie_token_kind kind = aie_scan(parser->syntax->source, &parser->token);

		if (kind == AIE_COMMENT)
			parser->line.comment = parser->token;
		else if (kind == AIE_NEWLINE || kind == AIE_END)
			parser->is_line_over = true;
		else
			return kind;
	}
	return AIE_END;
}

void aie_add_atom(struct aie_parser *parser, uint32_t kind, struct span span, bool is_bracketed)
{
	struct aie_syntax *syntax = parser->syntax;

	PUSH(syntax->arena, &syntax->atoms, (struct aie_atom){span, (enum aie_token_kind)kind, is_bracketed});
}

void aie_add_operation(struct aie_parser *parser, struct span span, struct span mnemonic)
{
	struct aie_syntax *syntax = parser->syntax;

	PUSH(syntax->arena, &syntax->operations,
	     (struct aie_operation){span, mnemonic, parser->first_atom, syntax->atoms.count});
	parser->first_atom = syntax->atoms.count;
}

struct aie_syntax *aie_parse(struct arena *arena, const struct source *source)
{
	struct aie_syntax *syntax = NEW(arena, struct aie_syntax, 1);

	*syntax = (struct aie_syntax){.arena = arena, .source = source};
	for (uint32_t start = 0; source->text.bytes[start];) {
		struct aie_parser parser = {syntax, .line.first_operation = syntax->operations.count, .token = {start, start},
		                            .first_atom = syntax->atoms.count};

		if (aie_yyparse(&parser) != 0) {
			while (aie_next_token(&parser) != AIE_END)
				continue;
			syntax->operations.count = parser.line.first_operation;
			parser.line.kind = AIE_LINE_UNPARSED;
			parser.line.body = (struct span){start, parser.token.start};
		}
		parser.line.span = (struct span){start, parser.token.end};
		parser.line.end_operation = syntax->operations.count;
		PUSH(arena, &syntax->lines, parser.line);
		start = parser.token.end;
	}
	return syntax;
}
