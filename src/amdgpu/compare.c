#include "amdgpu/compare.h"

#define ONLY_EQUAL_TOKENS "regmend proves AMDGPU code only where its tokens are equal"

static bool are_equal(struct amdgpu_module *const modules[2], const uint32_t tokens[2])
{
	const struct amdgpu_syntax *before = modules[BEFORE]->syntax, *after = modules[AFTER]->syntax;
	uint32_t kind = amdgpu_token_kind(before, tokens[BEFORE]);
	struct string old_text = amdgpu_token_text(before, tokens[BEFORE]);
	struct string new_text = amdgpu_token_text(after, tokens[AFTER]);
	uint32_t old_at = 0, new_at = 0;

	if (kind != amdgpu_token_kind(after, tokens[AFTER]))
		return false;
	if (kind != AMDGPU_YAML && kind != AMDGPU_INLINE_MARK)
		return kind == AMDGPU_NEWLINE || string_equal(old_text, new_text);
	/* These two hold line ends, which may be of either kind. */
	for (;; old_at++, new_at++) {
		old_at += old_at < old_text.length && old_text.bytes[old_at] == '\r';
		new_at += new_at < new_text.length && new_text.bytes[new_at] == '\r';
		if (old_at == old_text.length || new_at == new_text.length)
			return old_at == old_text.length && new_at == new_text.length;
		if (old_text.bytes[old_at] != new_text.bytes[new_at])
			return false;
	}
}

static struct objection compare_tokens(struct amdgpu_module *const modules[2], const struct amdgpu_range ranges[2],
                                       const char *text)
{
	for (uint32_t tokens[2] = {ranges[BEFORE].first, ranges[AFTER].first};; tokens[BEFORE]++, tokens[AFTER]++) {
		bool ends[2] = {tokens[BEFORE] == ranges[BEFORE].end, tokens[AFTER] == ranges[AFTER].end};

		if (ends[BEFORE] && ends[AFTER])
			return (struct objection){0};
		if (ends[BEFORE] || ends[AFTER] || !are_equal(modules, tokens))
			return (struct objection){
				.text = text,
				.note = "the original has this",
				.offset = {[BEFORE] = amdgpu_token_offset(modules[BEFORE]->syntax, tokens[BEFORE]),
			               [AFTER] = amdgpu_token_offset(modules[AFTER]->syntax, tokens[AFTER])},
			};
	}
}

/* The tokens after a function's label. Past the last function, the empty range at the end of the file. */
static struct amdgpu_range body_of(const struct amdgpu_module *module, uint32_t index)
{
	const struct amdgpu_syntax *syntax = module->syntax;
	struct amdgpu_range body = {syntax->tokens.count - 1, syntax->tokens.count - 1};

	if (index < module->routines.count) {
		struct amdgpu_range statements = module->routines.items[index].statements;

		body.first = syntax->statements.items[statements.first].tokens.end;
		if (statements.end < syntax->statements.count)
			body.end = syntax->statements.items[statements.end].tokens.first;
	}
	return body;
}

struct objection amdgpu_compare_modules(struct amdgpu_module *const modules[2])
{
	for (uint32_t index = 0;; index++) {
		struct amdgpu_range gaps[2];

		for (enum side side = BEFORE; side <= AFTER; side++)
			gaps[side] = (struct amdgpu_range){index ? body_of(modules[side], index - 1).end : 0,
			                                   body_of(modules[side], index).first};
		struct objection objection =
			compare_tokens(modules, gaps, "the files differ outside their functions, and " ONLY_EQUAL_TOKENS);

		if (objection.text || index == modules[BEFORE]->routines.count || index == modules[AFTER]->routines.count)
			return objection;
	}
}

struct objection amdgpu_compare_routines(struct amdgpu_module *const modules[2], uint32_t index)
{
	return compare_tokens(modules,
	                      (struct amdgpu_range[]){body_of(modules[BEFORE], index), body_of(modules[AFTER], index)},
	                      "this differs, and " ONLY_EQUAL_TOKENS);
}
