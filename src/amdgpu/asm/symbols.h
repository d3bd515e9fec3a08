/* The values of .set symbols, and of the expressions that use them. */
#ifndef AMDGPU_ASM_SYMBOLS_H
#define AMDGPU_ASM_SYMBOLS_H

#include "amdgpu/isa/processors.h"
#include "amdgpu_syntax.h"
#include "base/intern.h"

/* Unknown is whatever only the assembler or the linker can tell, such as an address. */
struct amdgpu_value {
	bool is_known;
	int64_t number;
};

struct amdgpu_symbols {
	const struct amdgpu_syntax *syntax;
	const struct amdgpu_processor *processor;
	struct interner names;
	ARRAY(struct indices) definitions_of; /* by name, in text order */
	ARRAY(struct amdgpu_definition) definitions;
	ARRAY(struct amdgpu_value) stack;
	/* For a part of a file that is parsed by itself: the file's symbols, and the node at which the part stands. */
	const struct amdgpu_symbols *outer;
	uint32_t outer_node;
	bool has_whole_numbers; /* of VGPRs, as in regmend's own text; the assembler takes the low eight bits alone */
};

static inline struct amdgpu_value amdgpu_known(int64_t number)
{
	return (struct amdgpu_value){true, number};
}

/* Takes the assignments in text order. One under .if or in a macro is not certain, and makes its symbol unknown. */
void amdgpu_define(struct amdgpu_symbols *symbols, const struct amdgpu_statement *assignment, bool is_certain);
/* Works out the values, once all assignments are in. */
void amdgpu_resolve(struct amdgpu_symbols *symbols);

/* A symbol has the value that it was last given before the expression, or else the first after it. */
struct amdgpu_value amdgpu_evaluate(struct amdgpu_symbols *symbols, uint32_t root);
bool amdgpu_is_reassigned(const struct amdgpu_symbols *symbols, const struct amdgpu_statement *assignment);
/* The value at the end of the file. */
struct amdgpu_value amdgpu_symbol_value(const struct amdgpu_symbols *symbols, struct string name);

#endif
