/* Resolves names by `{ }` scope during one walk over a function.
 *
 * A declaration holds from where it stands to the end of its scope; a label holds in its whole scope.
 */
#ifndef PTX_SCOPES_H
#define PTX_SCOPES_H

#include "base/intern.h"
#include "ptx_syntax.h"

struct ptx_declaration {
	const struct ptx_declarator *declarator;
	uint32_t hidden; /* the declaration that this one hides, or NONE */
	uint32_t name;
	uint32_t ordinal; /* among the function's variables; NONE for a register */
	uint32_t bits;    /* of a register; 0 if its type is unknown */
	bool is_vector, is_untyped, is_parameter;
	bool is_early; /* in force in the whole body, unless hidden */
};

struct ptx_scopes {
	struct arena *arena;
	const struct ptx_syntax *syntax;
	struct interner names;
	ARRAY(struct ptx_binding) bindings; /* by name */
	ARRAY(struct ptx_declaration) declarations;
	struct indices in_force; /* declarations, the innermost last */
	struct indices open;     /* for each open scope, the size of `in_force` when it began */
	uint32_t variable_count;
	struct interner late_stems; /* of the names that are declared anywhere but at the top */
	struct indices parents;     /* by scope */
	struct map labels;          /* from scope and name to statement */
	uint32_t current, entered;
};

struct ptx_resolution {
	uint32_t declaration; /* NONE if the function declares no such name */
	uint32_t member;      /* the number within a range */
};

/* Indexes the labels. Returns the statement that repeats a label of its scope, or NONE. */
uint32_t ptx_scopes_begin(struct ptx_scopes *scopes, const struct ptx_syntax *syntax, const struct ptx_routine *routine,
                          struct arena *arena);
void ptx_scopes_enter(struct ptx_scopes *scopes);
void ptx_scopes_leave(struct ptx_scopes *scopes);
void ptx_scopes_declare(struct ptx_scopes *scopes, struct ptx_range declarators, bool is_parameter, bool is_early);
struct ptx_resolution ptx_scopes_resolve(const struct ptx_scopes *scopes, struct string name);
/* The statement that defines the label or table, or NONE. */
uint32_t ptx_scopes_label(const struct ptx_scopes *scopes, struct string name);

/* After the walk: whether a declaration's names mean the same at every instruction. */
bool ptx_scopes_holds_everywhere(const struct ptx_scopes *scopes, uint32_t declaration);

/* A name without its trailing digits. */
struct string ptx_stem(struct string name);

#endif
