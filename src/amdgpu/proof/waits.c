#include "amdgpu/proof/waits.h"

/* Equal words can still wait for other counts, if a symbol has another value. */
static bool are_identical(const struct waits_proof *proof)
{
	uint32_t count = proof->pairing->functions[BEFORE]->fn.insns.count;

	if (count != proof->pairing->functions[AFTER]->fn.insns.count)
		return false;
	for (uint32_t index = 0; index < count; index++) {
		const struct insn *old = waits_insn(proof, BEFORE, index), *new = waits_insn(proof, AFTER, index);
		const struct amdgpu_counted *counted[2] = {&proof->counted[BEFORE][index], &proof->counted[AFTER][index]};
		struct string text = amdgpu_form(old)->text;

		if (old->ref_count != new->ref_count || text.length != amdgpu_form(new)->text.length ||
		    (text.length && !string_equal(text, amdgpu_form(new)->text)) ||
		    memcmp(&counted[BEFORE]->counts, &counted[AFTER]->counts, sizeof(struct amdgpu_counts)) != 0)
			return false;
		for (uint32_t k = 0; k < old->ref_count; k++)
			if (old->refs[k].piece != new->refs[k].piece)
				return false;
	}
	return true;
}

struct objection amdgpu_prove_waits(const struct amdgpu_pairing *pairing, struct arena *arena)
{
	const struct amdgpu_function *before = pairing->functions[BEFORE], *after = pairing->functions[AFTER];
	struct waits_proof proof = {
		pairing, arena, amdgpu_counters(before->module->processor), {amdgpu_count(before, 0, arena)}};

	if (before->fn.insns.count == after->fn.insns.count) {
		proof.counted[AFTER] = amdgpu_count(after, 0, arena);
		if (are_identical(&proof))
			return (struct objection){0};
	}
	proof.counted[AFTER] = amdgpu_count(after, NO_WAIT, arena);
	struct objection objection = amdgpu_prove_busy_registers(&proof);

	return objection.text ? objection : amdgpu_prove_completion(&proof);
}
