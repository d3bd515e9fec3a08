/* The instructions that analyses see through: copies, lanes, mask logic and address arithmetic, with bare operands. */
#ifndef AMDGPU_SIMPLE_H
#define AMDGPU_SIMPLE_H

#include "base/array.h"

struct amdgpu_form;

enum amdgpu_simple_kind {
	SIMPLE_COPY,
	SIMPLE_LOGIC,      /* of two sources, by the table of its meaning */
	SIMPLE_SAVE_EXEC,  /* its second source is exec */
	SIMPLE_ARITHMETIC, /* by its formula */
	SIMPLE_READ_LANE,
	SIMPLE_WRITE_LANE,
};

struct amdgpu_word {
	uint32_t piece; /* NONE for a constant */
	uint32_t constant;
};

struct amdgpu_simple {
	enum amdgpu_simple_kind kind;
	uint32_t destination, words; /* its first piece, and 1 or 2 */
	uint32_t source_count, lane;
	struct amdgpu_word sources[3][2]; /* by source and word */
	const char *formula;              /* null unless one tells the result */
};

/* Null if the instruction is not simple. */
const struct amdgpu_simple *amdgpu_simplify(const struct amdgpu_form *form, uint32_t wave_size, struct arena *arena);

#endif
