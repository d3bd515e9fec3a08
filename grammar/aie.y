/* The shape of one line of AI Engine assembly. A location is a span of the source. */
%require "3.6"
%define api.pure full
%define api.prefix {aie_yy}
%define api.token.prefix {TOKEN_}
%define api.location.type {struct span}
%define api.value.type {uint32_t}
%locations
%param {struct aie_parser *parser}
%expect 0

%code top {
#include "aie_parser.h"
}

%code {
/* No rule nests, so the first stack is enough. */
#define YYINITDEPTH 32
#define YYMAXDEPTH 32

#define YYLLOC_DEFAULT(result, parts, count)                                                                           \
	((result) = (struct span){(count) ? YYRHSLOC(parts, 1).start : YYRHSLOC(parts, 0).end, YYRHSLOC(parts, count).end})

static int yylex(YYSTYPE *value, YYLTYPE *location, struct aie_parser *parser)
{
	*value = aie_next_token(parser);
	*location = parser->token;
	return (int)*value;
}

/* The caller keeps the line as it is. */
static void yyerror(const YYLTYPE *location, const struct aie_parser *parser, const char *message)
{
	(void)location, (void)parser, (void)message;
}
}

%token NAME 259 LABEL 260 DIRECTIVE 261 NUMBER 262 SYMBOL 263

%initial-action { @$ = parser->token; }

%%

line: label body;

label: %empty | LABEL { parser->line.label = (struct span){@1.start, @1.end - 1}; };

body:
	%empty
	| DIRECTIVE { parser->line.kind = AIE_LINE_DIRECTIVE, parser->line.body = @1; }
	| bundle    { parser->line.kind = AIE_LINE_BUNDLE, parser->line.body = @1; }
	;

bundle: operation | bundle ';' operation;

operation:
	NAME            { aie_add_operation(parser, @$, @1); }
	| NAME operands { aie_add_operation(parser, @$, @1); }
	;

operands: operand | operands ',' operand;

operand: atom { aie_add_atom(parser, $1, @1, false); } | '[' address ']';

address:
	atom               { aie_add_atom(parser, $1, @1, true); }
	| address ',' atom { aie_add_atom(parser, $3, @3, true); }
	;

atom: NAME | NUMBER | SYMBOL;
