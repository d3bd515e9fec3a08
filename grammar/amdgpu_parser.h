/* What the generated parser shares with the code that feeds and restarts it. */
#ifndef GRAMMAR_AMDGPU_PARSER_H
#define GRAMMAR_AMDGPU_PARSER_H

#include "amdgpu_syntax.h"

struct amdgpu_parser {
	struct amdgpu_syntax *syntax;
	uint32_t next_token;
	uint32_t item_start;    /* the first token after the last whole statement */
	uint32_t first_operand; /* of the statement that is being read */
	int depth;              /* of brackets in the line */
};

int amdgpu_yyparse(struct amdgpu_parser *parser);

/* Each takes what was added before it: a node its children, an operand its root, and a statement its operands. */
void amdgpu_add_node(struct amdgpu_parser *parser, enum amdgpu_node_kind kind, struct amdgpu_range tokens,
                     uint32_t child_count);
void amdgpu_add_operand(struct amdgpu_parser *parser, enum amdgpu_operand_kind kind, struct amdgpu_range tokens);
void amdgpu_add_statement(struct amdgpu_parser *parser, enum amdgpu_statement_kind kind, struct amdgpu_range tokens);

#endif
