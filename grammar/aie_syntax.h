/* AI Engine assembly as lines: labels, directives, and bundles of operations. */
#ifndef GRAMMAR_AIE_SYNTAX_H
#define GRAMMAR_AIE_SYNTAX_H

#include "text/source.h"

/* Punctuation is its own character. The numbers are those of aie.y. */
enum aie_token_kind {
	AIE_END = 0,
	AIE_NEWLINE = 258,
	AIE_NAME = 259,
	AIE_LABEL = 260,
	AIE_DIRECTIVE = 261, /* with the rest of its line */
	AIE_NUMBER = 262,
	AIE_SYMBOL = 263,
	AIE_COMMENT = 264,
	AIE_STRAY = 265,
};

/* A register, a number or a symbol. */
struct aie_atom {
	struct span span;
	enum aie_token_kind kind;
	bool is_bracketed;
};

struct aie_operation {
	struct span span, mnemonic;
	uint32_t first_atom, end_atom;
};

enum aie_line_kind {
	AIE_LINE_EMPTY,
	AIE_LINE_DIRECTIVE,
	AIE_LINE_BUNDLE,
	AIE_LINE_UNPARSED,
};

struct aie_line {
	enum aie_line_kind kind;
	struct span span;                 /* with its line end */
	struct span label, body, comment; /* each may be empty */
	uint32_t first_operation, end_operation;
};

struct aie_syntax {
	struct arena *arena;
	const struct source *source;
	ARRAY(struct aie_line) lines;
	ARRAY(struct aie_operation) operations;
	ARRAY(struct aie_atom) atoms;
};

/* Scans the token after the span, and puts its own span there. */
enum aie_token_kind aie_scan(const struct source *source, struct span *span);
struct aie_syntax *aie_parse(struct arena *arena, const struct source *source);

#endif
