/* What the generated parser shares with the code that feeds it line by line. */
#ifndef GRAMMAR_AIE_PARSER_H
#define GRAMMAR_AIE_PARSER_H

#include "aie_syntax.h"

struct aie_parser {
	struct aie_syntax *syntax;
	struct aie_line line;
	struct span token;
	bool is_line_over;
	uint32_t first_atom; /* of the operation that is being read */
};

int aie_yyparse(struct aie_parser *parser);
/* AIE_END at the end of the line. */
enum aie_token_kind aie_next_token(struct aie_parser *parser);
void aie_add_atom(struct aie_parser *parser, uint32_t kind, struct span span, bool is_bracketed);
void aie_add_operation(struct aie_parser *parser, struct span span, struct span mnemonic);

#endif
