/* The syntax tree of PTX. Nodes are ranges of tokens, and tokens are spans of the source. */
#ifndef GRAMMAR_PTX_SYNTAX_H
#define GRAMMAR_PTX_SYNTAX_H

#include "text/source.h"

/* Single characters stand for themselves. The grammar's tokens take their numbers from here. */
enum ptx_token_kind {
	PTX_END = 0,
	PTX_NAME = 258,
	PTX_WORD = 259, /* a modifier, type, selector or directive without a rule of its own */
	PTX_INTEGER = 260,
	PTX_FLOAT = 261,
	PTX_STRING = 262,
	PTX_OPERATOR = 263, /* any of two characters */
	PTX_SPACE = 264,
	PTX_LINKAGE = 265,
	PTX_ROUTINE = 266, /* .entry and .func */
	PTX_VERSION = 267,
	PTX_TARGET = 268,
	PTX_ADDRESS_SIZE = 269,
	PTX_FILE = 270,
	PTX_LOC = 271,
	PTX_PRAGMA = 272,
	PTX_SECTION = 273,
	PTX_ALIAS = 274,
	PTX_ATTRIBUTE = 275,
	PTX_BRANCH_TARGETS = 276,
	PTX_CALL_TARGETS = 277,
	PTX_CALL_PROTOTYPE = 278,
	PTX_STRAY = 279,
	PTX_UNCLOSED_COMMENT = 280,
};

struct ptx_token {
	struct span span;
	uint32_t kind;
};

/* A half-open range of indices. */
struct ptx_range {
	uint32_t first, end;
};

struct ptx_operand {
	struct ptx_range tokens;
	bool is_integer; /* an integer expression simple enough to have been evaluated */
	uint64_t value;
};

struct ptx_declarator {
	uint32_t name;               /* a token */
	struct ptx_range qualifiers; /* the tokens from the state space to the type */
	bool is_range;               /* name<count> */
	uint64_t count;
};

enum ptx_statement_kind {
	PTX_INSTRUCTION,
	PTX_LABEL,
	PTX_OPEN_SCOPE,
	PTX_CLOSE_SCOPE,
	PTX_DECLARATION,
	PTX_BRANCH_TABLE,
	PTX_CALL_TABLE,      /* .calltargets and .callprototype */
	PTX_INNER_DIRECTIVE, /* a .target or a prototype inside a body */
	PTX_LOCATION,
	PTX_PRAGMA_STATEMENT,
};

struct ptx_statement {
	enum ptx_statement_kind kind;
	struct ptx_range tokens;
	struct ptx_range mnemonic; /* of an instruction; a guard is what stands before it */
	struct ptx_range parts;    /* operands, or the declarators of a declaration or a branch table */
};

/* A function with a body. */
struct ptx_routine {
	uint32_t name, open_brace; /* tokens */
	bool is_kernel;
	bool is_too_deep; /* is why it is unparsed */
	struct ptx_range tokens, statements;
	struct ptx_range results, parameters; /* declarators */
	uint32_t unparsed;                    /* the first token that fits no rule, or NONE */
};

struct ptx_syntax {
	struct arena *arena;
	const struct source *source;
	ARRAY(struct ptx_token) tokens;
	ARRAY(struct ptx_statement) statements;
	ARRAY(struct ptx_operand) operands;
	ARRAY(struct ptx_declarator) declarators;
	ARRAY(struct ptx_routine) routines;
	struct indices globals;              /* the name tokens of variables, prototypes and functions */
	struct indices files;                /* the first tokens of .file directives */
	ARRAY(struct ptx_range) debug_items; /* .file and .section, which do not affect the code */
	struct indices skipped;              /* outside functions: tokens that fit no rule */
	uint32_t version, target;            /* the tokens after these directives, or NONE */
	uint32_t cut_short;                  /* the first token of an item in which the text ends, or NONE */
};

/* Reads as much as fits the grammar, and records the rest in `unparsed`, `skipped` and `cut_short`. */
struct ptx_syntax *ptx_parse(struct arena *arena, const struct source *source);

/* Returns the kind of the token at or after span->end, and sets the span to it. */
uint32_t ptx_scan(const struct source *source, struct span *span);

static inline struct string ptx_token_text(const struct ptx_syntax *syntax, uint32_t token)
{
	return source_text(syntax->source, syntax->tokens.items[token].span);
}

static inline uint32_t ptx_token_kind(const struct ptx_syntax *syntax, uint32_t token)
{
	return syntax->tokens.items[token].kind;
}

static inline struct span ptx_span(const struct ptx_syntax *syntax, struct ptx_range tokens)
{
	return (struct span){syntax->tokens.items[tokens.first].span.start, syntax->tokens.items[tokens.end - 1].span.end};
}

/* The value of a PTX_INTEGER token. */
uint64_t ptx_integer(const struct ptx_syntax *syntax, uint32_t token);
bool ptx_integer_overflows(const struct ptx_syntax *syntax, uint32_t token);

#endif
