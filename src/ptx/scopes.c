#include "ptx/scopes.h"

/* The innermost declarations of a name by itself, and of a range with that stem. */
struct ptx_binding {
	uint32_t single, range;
};

struct string ptx_stem(struct string name)
{
	while (name.length && name.bytes[name.length - 1] >= '0' && name.bytes[name.length - 1] <= '9')
		name.length--;
	return name;
}

static uint32_t add_name(struct ptx_scopes *scopes, uint32_t token)
{
	uint32_t name = intern(scopes->arena, &scopes->names, ptx_token_text(scopes->syntax, token));

	if (name == scopes->bindings.count)
		PUSH(scopes->arena, &scopes->bindings, (struct ptx_binding){NONE, NONE});
	return name;
}

uint32_t ptx_scopes_begin(struct ptx_scopes *scopes, const struct ptx_syntax *syntax, const struct ptx_routine *routine,
                          struct arena *arena)
{
	uint32_t scope = 0;

	*scopes = (struct ptx_scopes){.arena = arena, .syntax = syntax};
	PUSH(arena, &scopes->parents, NONE);
	for (uint32_t s = routine->statements.first; s < routine->statements.end; s++) {
		const struct ptx_statement *statement = &syntax->statements.items[s];

		if (statement->kind == PTX_OPEN_SCOPE) {
			PUSH(arena, &scopes->parents, scope);
			scope = scopes->parents.count - 1;
		} else if (statement->kind == PTX_CLOSE_SCOPE) {
			scope = scopes->parents.items[scope];
		} else if (statement->kind == PTX_LABEL || statement->kind == PTX_BRANCH_TABLE ||
		           statement->kind == PTX_CALL_TABLE) {
			uint32_t *label =
				map_slot(arena, &scopes->labels, map_key(scope, add_name(scopes, statement->tokens.first)));

			if (*label != NONE)
				return s;
			*label = s;
		}
	}
	return NONE;
}

void ptx_scopes_enter(struct ptx_scopes *scopes)
{
	PUSH(scopes->arena, &scopes->open, scopes->in_force.count);
	scopes->current = ++scopes->entered;
}

static uint32_t *innermost(const struct ptx_scopes *scopes, const struct ptx_declaration *declaration)
{
	struct ptx_binding *binding = &scopes->bindings.items[declaration->name];

	return declaration->declarator->is_range ? &binding->range : &binding->single;
}

void ptx_scopes_leave(struct ptx_scopes *scopes)
{
	for (uint32_t outer = indices_pop(&scopes->open); scopes->in_force.count > outer;) {
		const struct ptx_declaration *declaration = &scopes->declarations.items[indices_pop(&scopes->in_force)];

		*innermost(scopes, declaration) = declaration->hidden;
	}
	scopes->current = scopes->parents.items[scopes->current];
}

static void read_register_type(const struct ptx_syntax *syntax, struct ptx_declaration *declaration)
{
	static const struct {
		const char *types;
		uint32_t bits;
	} widths[] = {
		{".b32 .f32 .u32 .s32 .f16x2 .bf16x2", 32},
		{".pred", 1},
		{".b16 .u16 .s16 .f16 .bf16", 16},
		{".b64 .u64 .s64 .f64", 64},
		{".b8 .u8 .s8", 8},
		{".b128", 128},
	};
	struct ptx_range words = declaration->declarator->qualifiers;
	uint32_t lanes = 1;

	for (uint32_t token = words.first + 1; token < words.end; token++) {
		struct string word = ptx_token_text(syntax, token);

		if (string_among(word, ".v2 .v4 .v8"))
			lanes = (uint32_t)(word.bytes[2] - '0');
		for (size_t k = 0; k < COUNT_OF(widths) && !declaration->bits; k++) {
			if (string_among(word, widths[k].types)) {
				declaration->bits = widths[k].bits;
				declaration->is_untyped = word.bytes[1] == 'b' && word.bytes[2] != 'f';
			}
		}
	}
	declaration->is_vector = lanes > 1;
	declaration->bits *= lanes;
	if (ptx_token_kind(syntax, declaration->declarator->name + 1) == '[')
		declaration->bits = 0;
}

void ptx_scopes_declare(struct ptx_scopes *scopes, struct ptx_range declarators, bool is_parameter, bool is_early)
{
	const struct ptx_syntax *syntax = scopes->syntax;

	for (uint32_t k = declarators.first; k < declarators.end; k++) {
		const struct ptx_declarator *declarator = &syntax->declarators.items[k];
		struct ptx_declaration declaration = {declarator, .name = add_name(scopes, declarator->name), .ordinal = NONE,
		                                      .is_parameter = is_parameter, .is_early = is_early};
		struct string name = ptx_token_text(syntax, declarator->name);
		struct ptx_binding *binding = &scopes->bindings.items[declaration.name];

		if (string_equal(ptx_token_text(syntax, declarator->qualifiers.first), STRING(".reg")))
			read_register_type(syntax, &declaration);
		else
			declaration.ordinal = scopes->variable_count++;
		declaration.hidden = declarator->is_range ? binding->range : binding->single;
		if (!is_early || declaration.hidden != NONE)
			intern(scopes->arena, &scopes->late_stems, ptx_stem(name));
		*innermost(scopes, &declaration) = scopes->declarations.count;
		PUSH(scopes->arena, &scopes->in_force, scopes->declarations.count);
		PUSH(scopes->arena, &scopes->declarations, declaration);
	}
}

static struct ptx_resolution resolve_in_range(const struct ptx_scopes *scopes, struct string name)
{
	struct string stem = ptx_stem(name);
	uint32_t id = stem.length < name.length ? intern_find(&scopes->names, stem) : NONE;
	uint32_t declaration = id == NONE ? NONE : scopes->bindings.items[id].range;
	uint64_t member = 0;

	for (uint32_t k = stem.length; k < name.length && member < NONE; k++)
		member = 10 * member + (uint64_t)(name.bytes[k] - '0');
	while (declaration != NONE && member >= scopes->declarations.items[declaration].declarator->count)
		declaration = scopes->declarations.items[declaration].hidden;
	return (struct ptx_resolution){member < NONE ? declaration : NONE, (uint32_t)member};
}

struct ptx_resolution ptx_scopes_resolve(const struct ptx_scopes *scopes, struct string name)
{
	struct ptx_resolution ranged = resolve_in_range(scopes, name);
	uint32_t id = intern_find(&scopes->names, name);
	uint32_t single = id == NONE ? NONE : scopes->bindings.items[id].single;

	/* Of two declarations in force, the later is the inner. */
	if (single != NONE && (ranged.declaration == NONE || single > ranged.declaration))
		return (struct ptx_resolution){single, 0};
	return ranged;
}

uint32_t ptx_scopes_label(const struct ptx_scopes *scopes, struct string name)
{
	uint32_t id = intern_find(&scopes->names, name), statement = NONE;

	for (uint32_t scope = scopes->current; scope != NONE && statement == NONE; scope = scopes->parents.items[scope])
		statement = map_get(&scopes->labels, map_key(scope, id));
	return statement;
}

bool ptx_scopes_holds_everywhere(const struct ptx_scopes *scopes, uint32_t declaration)
{
	const struct ptx_declaration *found = &scopes->declarations.items[declaration];

	return found->is_early &&
	       intern_find(&scopes->late_stems, ptx_stem(scopes->names.strings.items[found->name])) == NONE;
}
