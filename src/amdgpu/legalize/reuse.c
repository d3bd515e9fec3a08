/* hipBLASLt sets a hint where the next WMMA has the same factor, and other producers where the one before has. So a
 * hint may stay only if it shares its factor with each neighbour with which the hint at its place in the old block did.
 * The first and the last WMMA of a block have a neighbour that is not known.
 */
#include "amdgpu/legalize/reuse.h"

#include "amdgpu/legalize/matching.h"
#include "amdgpu/lift/edit.h"

enum {
	WITH_EARLIER = 1,
	WITH_LATER = 2,
};

/* By the position of the factor, from 1. */
static const char *const hints[] = {NULL, "matrix_a_reuse", "matrix_b_reuse"};

struct false_hint {
	uint32_t index, factor;
};

struct false_hints {
	ARRAY_FIELDS(struct false_hint);
};

bool amdgpu_is_reuse_hint(const struct amdgpu_argument *argument)
{
	return argument->kind == ARGUMENT_MODIFIER && string_among(argument->text, "matrix_a_reuse matrix_b_reuse");
}

static struct indices find_wmmas(const struct amdgpu_code *code, uint32_t block)
{
	struct indices wmmas = {0};

	for (uint32_t index = code->cfg.blocks.items[block].first; index < code->cfg.blocks.items[block].end; index++)
		if (code->steps[index].kinds & IS(WMMA) && amdgpu_instruction_at(code, index)->argument_count > 2)
			PUSH(code->machine->arena, &wmmas, index);
	return wmmas;
}

static bool share_factor(const struct amdgpu_code *code, uint32_t first, uint32_t second, uint32_t factor)
{
	const struct amdgpu_instruction *a = amdgpu_instruction_at(code, first), *b = amdgpu_instruction_at(code, second);
	const struct amdgpu_argument *held = &a->arguments[factor];

	for (uint32_t index = first; index < second; index++)
		EACH_REF (ref, amdgpu_insn_at(code, index))
			if (ref_writes(ref) && ref->unit - held->unit < held->count)
				return false;
	return string_equal(a->mnemonic, b->mnemonic) && held->unit == b->arguments[factor].unit &&
	       held->count == b->arguments[factor].count;
}

/* The neighbours with which a hint is true; none if there is no such hint. */
static uint32_t promise_of(const struct amdgpu_code *code, const struct indices *wmmas, uint32_t at, uint32_t factor)
{
	if (!at || at + 1 >= wmmas->count || !amdgpu_find_argument(amdgpu_insn_at(code, wmmas->items[at]), hints[factor]))
		return 0;
	return (share_factor(code, wmmas->items[at - 1], wmmas->items[at], factor) ? WITH_EARLIER : 0U) |
	       (share_factor(code, wmmas->items[at], wmmas->items[at + 1], factor) ? WITH_LATER : 0U);
}

/* Whether more than padding has come or gone. */
static bool is_changed(const struct amdgpu_code *old, const struct amdgpu_code *new)
{
	for (uint32_t was = 0, is = 0;; was++, is++) {
		while (was < old->count && amdgpu_does_no_work(old, was))
			was++;
		while (is < new->count && amdgpu_does_no_work(new, is))
			is++;
		if (was == old->count || is == new->count)
			return was != old->count || is != new->count;
		if (!amdgpu_same_instruction(amdgpu_instruction_at(old, was), amdgpu_instruction_at(new, is)))
			return true;
	}
}

static struct false_hints find_false_hints(const struct amdgpu_code *old, const struct amdgpu_code *new)
{
	struct false_hints found = {0};

	for (uint32_t block = 0; new->kinds & IS(WMMA) && block < new->cfg.blocks.count; block++) {
		struct indices was = find_wmmas(old, block), is = find_wmmas(new, block);

		for (uint32_t at = 0; at < is.count; at++)
			for (uint32_t factor = 1; factor < COUNT_OF(hints); factor++) {
				if (!amdgpu_find_argument(amdgpu_insn_at(new, is.items[at]), hints[factor]))
					continue;
				uint32_t promised = promise_of(old, &was, at, factor);

				if (!promised || promised & ~promise_of(new, &is, at, factor))
					PUSH(new->machine->arena, &found, (struct false_hint){is.items[at], factor});
			}
	}
	found.count = found.count && is_changed(old, new) ? found.count : 0;
	return found;
}

uint32_t amdgpu_false_reuse(const struct amdgpu_code *old, const struct amdgpu_code *new)
{
	struct false_hints found = find_false_hints(old, new);

	return found.count ? found.items[0].index : NONE;
}

bool amdgpu_drop_false_reuse(const struct amdgpu_code *old, const struct amdgpu_code *new,
                             struct amdgpu_function *edited)
{
	struct false_hints found = find_false_hints(old, new);

	for (const struct false_hint *hint = found.items; hint < found.items + found.count; hint++) {
		struct insn *insn = &edited->fn.insns.items[hint->index];
		struct string text = amdgpu_instruction(insn)->text;
		const struct amdgpu_argument *dropped = amdgpu_find_argument(insn, hints[hint->factor]);
		const char *start = dropped[-1].text.bytes + dropped[-1].text.length,
				   *end = dropped->text.bytes + dropped->text.length;

		if (!amdgpu_instruction(insn)->is_inline)
			amdgpu_rewrite(edited, insn, "%.*s%.*s", (int)(start - text.bytes), text.bytes,
			               (int)(text.bytes + text.length - end), end);
	}
	return found.count;
}
