/* The syntax of AMDGPU assembly: a flat list of statements, whose operands are expressions in postfix order. */
#ifndef GRAMMAR_AMDGPU_SYNTAX_H
#define GRAMMAR_AMDGPU_SYNTAX_H

#include "text/source.h"

/* Single characters stand for themselves. The grammar's tokens take their numbers from here. */
enum amdgpu_token_kind {
	AMDGPU_END = 0,
	AMDGPU_NEWLINE = 258,
	AMDGPU_NAME = 259,
	AMDGPU_DOT_NAME = 260, /* a directive, or a symbol such as .LBB0_1 */
	AMDGPU_INTEGER = 261,
	AMDGPU_LITERAL = 262, /* whatever else starts with a digit: 0.5, 2D, 1b */
	AMDGPU_STRING = 263,
	AMDGPU_SET = 264,
	AMDGPU_DESCRIPTOR_FIELD = 265,
	AMDGPU_YAML = 266, /* a whole block of metadata, with the directives around it */
	AMDGPU_INLINE_MARK = 267,
	AMDGPU_DUAL = 268,
	AMDGPU_SHIFT = 269,
	AMDGPU_COMPARISON = 270,
	AMDGPU_LOGICAL_AND = 271,
	AMDGPU_LOGICAL_OR = 272,
	AMDGPU_STRAY = 273,
	AMDGPU_UNCLOSED = 274, /* a comment or a block of metadata in which the text ends */
};

struct amdgpu_token {
	struct span span;
	uint32_t kind;
};

/* A half-open range of indices. */
struct amdgpu_range {
	uint32_t first, end;
};

enum amdgpu_node_kind {
	AMDGPU_LEAF,
	AMDGPU_OPERATION, /* its token is the operator */
	AMDGPU_CALL,      /* max(a, b) and vmcnt(0); its token is the name */
	AMDGPU_SUBSCRIPT, /* v[2] and v[2:3]; its token is the name */
	AMDGPU_LIST,      /* [a, b] */
};

/* A node follows its children. The last of them is the node before it. */
struct amdgpu_node {
	enum amdgpu_node_kind kind;
	uint32_t token;
	uint32_t child_count;
	uint32_t first; /* the first node of its subtree */
	uint32_t end_token;
};

enum amdgpu_operand_kind {
	AMDGPU_POSITIONAL,
	AMDGPU_TRAILING,        /* not after a comma, such as glc */
	AMDGPU_KEYED,           /* offset:8; its first token is the key */
	AMDGPU_SECOND_MNEMONIC, /* after the :: of a dual instruction */
};

struct amdgpu_operand {
	enum amdgpu_operand_kind kind;
	struct amdgpu_range tokens;
	uint32_t root; /* a node */
};

enum amdgpu_statement_kind {
	AMDGPU_LABEL,
	AMDGPU_INSTRUCTION, /* or the use of a macro */
	AMDGPU_ASSIGNMENT,  /* its operands are the symbol and the value */
	AMDGPU_SETTING,     /* a field of a kernel descriptor; its operand is the value */
	AMDGPU_DIRECTIVE,
	AMDGPU_METADATA,
	AMDGPU_INLINE_BOUND, /* where inline assembly starts or ends */
	AMDGPU_UNPARSED,
};

struct amdgpu_statement {
	enum amdgpu_statement_kind kind;
	struct amdgpu_range tokens; /* without the line end */
	struct amdgpu_range operands;
	bool is_too_deep; /* is why it is unparsed */
};

struct amdgpu_syntax {
	struct arena *arena;
	const struct source *source;
	ARRAY(struct amdgpu_token) tokens; /* empty lines leave none, and the last line always has its end */
	ARRAY(struct amdgpu_node) nodes;
	ARRAY(struct amdgpu_operand) operands;
	ARRAY(struct amdgpu_statement) statements;
};

/* Never fails: a line that fits no rule becomes an unparsed statement. */
struct amdgpu_syntax *amdgpu_parse(struct arena *arena, const struct source *source);

/* Returns the kind of the token at or after span->end, and sets the span to it. */
uint32_t amdgpu_scan(const struct source *source, struct span *span);

static inline struct string amdgpu_token_text(const struct amdgpu_syntax *syntax, uint32_t token)
{
	return source_text(syntax->source, syntax->tokens.items[token].span);
}

static inline uint32_t amdgpu_token_kind(const struct amdgpu_syntax *syntax, uint32_t token)
{
	return syntax->tokens.items[token].kind;
}

static inline uint32_t amdgpu_token_offset(const struct amdgpu_syntax *syntax, uint32_t token)
{
	return syntax->tokens.items[token].span.start;
}

/* The text of a name, or of a string without its quotes: either can name a symbol or a section. */
static inline struct string amdgpu_name(const struct amdgpu_syntax *syntax, uint32_t token)
{
	struct string text = amdgpu_token_text(syntax, token);

	return amdgpu_token_kind(syntax, token) == AMDGPU_STRING ? (struct string){text.bytes + 1, text.length - 2} : text;
}

/* The mnemonic, directive or label with which a statement begins. */
static inline struct string amdgpu_head(const struct amdgpu_syntax *syntax, uint32_t statement)
{
	return amdgpu_name(syntax, syntax->statements.items[statement].tokens.first);
}

static inline uint32_t amdgpu_statement_offset(const struct amdgpu_syntax *syntax, uint32_t statement)
{
	return amdgpu_token_offset(syntax, syntax->statements.items[statement].tokens.first);
}

#endif
