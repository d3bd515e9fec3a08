/* The shapes of PTX items, statements and operands. A location is a range of tokens, and most nodes are no more. */
%require "3.6"
%define api.pure full
%define api.prefix {ptx_yy}
%define api.token.prefix {TOKEN_}
%define api.location.type {struct ptx_range}
%define api.value.type {struct ptx_operand}
%locations
%param {struct ptx_parser *parser}
%expect 0

%code top {
#include "base/limits.h"
#include "ptx_parser.h"
}

%code {
/* A fixed stack: the parser allocates nothing, and deeper nesting is text that it does not read. */
#define YYINITDEPTH (8 * LIMIT_NESTING)
#define YYMAXDEPTH YYINITDEPTH

#define YYLLOC_DEFAULT(result, parts, count)                                                                           \
	((result) = (struct ptx_range){(count) ? YYRHSLOC(parts, 1).first : YYRHSLOC(parts, 0).end,                        \
	                               YYRHSLOC(parts, count).end})

#define SYNTAX (parser->syntax)
#define ADD(list, ...) PUSH(SYNTAX->arena, &SYNTAX->list, __VA_ARGS__)
#define STATEMENT(kind, tokens) ptx_add_statement(parser, kind, tokens, (struct ptx_range){0})
#define INTEGER_IF(condition, number) ((struct ptx_operand){.is_integer = (condition), .value = (number)})
#define OPAQUE ((struct ptx_operand){0})

static int yylex(YYSTYPE *value, YYLTYPE *location, struct ptx_parser *parser)
{
	uint32_t token = parser->next_token++, kind = ptx_token_kind(SYNTAX, token);

	*value = OPAQUE;
	*location = (struct ptx_range){token, token + 1};
	parser->depth += (kind == '{' || kind == '(' || kind == '[') - (kind == '}' || kind == ')' || kind == ']');
	return (int)(parser->depth > LIMIT_NESTING ? PTX_STRAY : kind);
}

/* The caller finds the offending token through next_token. */
static void yyerror(const YYLTYPE *location, const struct ptx_parser *parser, const char *message)
{
	(void)location, (void)parser, (void)message;
}
}

%token NAME 258 WORD 259 INTEGER 260 FLOAT 261 STRING 262 OPERATOR 263 SPACE 264 LINKAGE 265 ROUTINE 266
%token VERSION 267 TARGET 268 ADDRESS_SIZE 269 FILE 270 LOC 271 PRAGMA 272 SECTION 273 ALIAS 274 ATTRIBUTE 275
%token BRANCH_TARGETS 276 CALL_TARGETS 277 CALL_PROTOTYPE 278 STRAY 279 UNCLOSED_COMMENT 280

/* Only + - * are evaluated, so only their order matters. */
%right '?' ':'
%left OPERATOR '<' '>' '&' '|' '^'
%left '+' '-'
%left '*' '/' '%'

%initial-action { @$ = (struct ptx_range){parser->next_token, parser->next_token}; }

%%

module
	: %empty
	| module item { parser->item_start = @2.end; ptx_take_declarators(parser); }
	;

item
	: VERSION FLOAT { SYNTAX->version = @2.first; }
	| TARGET names { SYNTAX->target = SYNTAX->target == NONE ? @2.first : SYNTAX->target; }
	| ADDRESS_SIZE INTEGER
	| file { ADD(debug_items, @1); }
	| SECTION WORD '{' section_data '}' { ADD(debug_items, @$); }
	| pragma
	| ALIAS NAME ',' NAME ';'
	| linkage declaration {
		for (uint32_t i = parser->first_declarator; i < SYNTAX->declarators.count; i++)
			ADD(globals, SYNTAX->declarators.items[i].name);
	}
	| header ';'
	| header '{' { ptx_begin_body(parser, @2.first); } statements '}' { ptx_end_body(parser, @5.end, NONE); }
	;

linkage: %empty | linkage LINKAGE;
names: NAME | names ',' NAME;
integers: INTEGER | integers ',' INTEGER;
strings: STRING | strings ',' STRING;
pragma: PRAGMA strings ';';
file: FILE INTEGER STRING file_details { ADD(files, @1.first); };
file_details: %empty | STRING | ',' integers;
section_data: %empty | section_data section_word;
section_word: WORD | NAME | INTEGER | STRING | ',' | ':' | '+' | '-';

header
	: linkage ROUTINE attributes parameter_list { parser->routine.results = ptx_take_declarators(parser); }
	  NAME parameter_list tuning {
		parser->routine.parameters = ptx_take_declarators(parser);
		parser->routine.name = @6.first;
		parser->routine.is_kernel = string_equal(ptx_token_text(SYNTAX, @2.first), STRING(".entry"));
		ADD(globals, @6.first);
	}
	;

attributes: %empty | attributes attribute;
attribute: ATTRIBUTE '(' attribute_list ')';
attribute_list: attribute_value | attribute_list ',' attribute_value;
attribute_value: WORD | WORD '(' integers ')';
parameter_list: %empty | '(' ')' | '(' parameters ')';
parameters: qualified declarator | parameters ',' qualified declarator;
tuning: %empty | tuning WORD | tuning WORD integers | tuning pragma;

declaration: qualified declarators ';';
qualified: SPACE qualifiers { parser->qualifiers = @$; };
qualifiers: %empty | qualifiers WORD | qualifiers WORD INTEGER | qualifiers SPACE | qualifiers attribute;
declarators: initialized | declarators ',' initialized;
initialized: declarator | declarator '=' expression;
declarator: declared_name | declarator '[' ']' | declarator '[' expression ']';
declared_name
	: NAME { ptx_add_declarator(parser, @1.first, NONE); }
	| NAME '<' INTEGER '>' { ptx_add_declarator(parser, @1.first, @3.first); }
	;

statements: %empty | statements statement;

statement
	: guard mnemonic operands ';' {
		ptx_add_statement(parser, PTX_INSTRUCTION, @$, @2);
	}
	| mnemonic operands ';' { ptx_add_statement(parser, PTX_INSTRUCTION, @$, @1); }
	| NAME ':' { STATEMENT(PTX_LABEL, @$); }
	| NAME ':' BRANCH_TARGETS labels ';' { STATEMENT(PTX_BRANCH_TABLE, @$); }
	| NAME ':' CALL_TARGETS names ';' { STATEMENT(PTX_CALL_TABLE, @$); }
	| NAME ':' CALL_PROTOTYPE parameter_list NAME parameter_list tuning ';' { STATEMENT(PTX_CALL_TABLE, @$); }
	| '{' { STATEMENT(PTX_OPEN_SCOPE, @1); } statements '}' { STATEMENT(PTX_CLOSE_SCOPE, @4); }
	| linkage declaration { STATEMENT(PTX_DECLARATION, @$); }
	| LOC INTEGER INTEGER INTEGER inlining { STATEMENT(PTX_LOCATION, @$); }
	| pragma { STATEMENT(PTX_PRAGMA_STATEMENT, @$); }
	| file
	| TARGET names { STATEMENT(PTX_INNER_DIRECTIVE, @$); }
	| linkage ROUTINE parameter_list NAME parameter_list tuning ';' { STATEMENT(PTX_INNER_DIRECTIVE, @$); }
	;

labels: declared_name | labels ',' declared_name;
inlining: %empty | ',' NAME string_label ',' NAME INTEGER INTEGER INTEGER;
string_label: NAME | WORD | string_label '+' INTEGER;
guard: '@' NAME | '@' '!' NAME;
mnemonic: NAME | mnemonic WORD | mnemonic SPACE | mnemonic LINKAGE | mnemonic ALIAS;
operands: %empty | operand_list;
operand_list: operand | operand_list ',' operand;
operand: expression { $1.tokens = @1; ADD(operands, $1); };

expression
	: unary
	| expression '+' expression { $$ = INTEGER_IF($1.is_integer && $3.is_integer, $1.value + $3.value); }
	| expression '-' expression { $$ = INTEGER_IF($1.is_integer && $3.is_integer, $1.value - $3.value); }
	| expression '*' expression { $$ = INTEGER_IF($1.is_integer && $3.is_integer, $1.value * $3.value); }
	| expression '/' expression { $$ = OPAQUE; }
	| expression '%' expression { $$ = OPAQUE; }
	| expression '<' expression { $$ = OPAQUE; }
	| expression '>' expression { $$ = OPAQUE; }
	| expression '&' expression { $$ = OPAQUE; }
	| expression '|' expression { $$ = OPAQUE; }
	| expression '^' expression { $$ = OPAQUE; }
	| expression OPERATOR expression { $$ = OPAQUE; }
	| expression '?' expression ':' expression { $$ = OPAQUE; }
	;

unary
	: postfix
	| '-' unary { $$ = INTEGER_IF($2.is_integer, 0 - $2.value); }
	| '+' unary { $$ = $2; }
	| '!' unary { $$ = OPAQUE; }
	| '~' unary { $$ = OPAQUE; }
	| '(' WORD ')' unary { $$ = OPAQUE; }
	;

postfix
	: primary
	| postfix WORD { $$ = OPAQUE; }
	| postfix '[' expression ']' { $$ = OPAQUE; }
	| postfix '(' expression ')' { $$ = OPAQUE; }
	;

primary
	: NAME
	| FLOAT
	| INTEGER { $$ = INTEGER_IF(true, ptx_integer(SYNTAX, @1.first)); }
	| '(' ')'
	| '(' elements ')' { $$ = $2; }
	| '[' elements ']'
	| '{' '}'
	| '{' elements '}'
	;

elements: element | elements ',' element { $$ = OPAQUE; };
element: expression | NAME '=' expression;
