/* Proves that AFTER lacks no wait for va_vdst, vm_vsrc or xcnt that BEFORE did not lack. */
#include "amdgpu/legalize/guards.h"
#include "amdgpu/legalize/counters.h"
#include "amdgpu/verify/proof.h"

struct proof_failure amdgpu_prove_guards(const struct amdgpu_pairing *pairing, const struct amdgpu_code codes[2],
                                         const struct amdgpu_matching *matching)
{
	const struct amdgpu_code *new = &codes[AFTER];
	struct arena *arena = new->machine->arena;

	if (!amdgpu_has_guards(new))
		return (struct proof_failure){0};
	const bool *is_lone = amdgpu_find_lone_accesses(&codes[BEFORE]);
	bool *must_be_alone = NEW(arena, bool, new->count);

	for (uint32_t index = 0; index < new->count; index++)
		must_be_alone[index] = pairing->partners[AFTER][index] != NONE && is_lone[pairing->partners[AFTER][index]];
	bool is_ordered = amdgpu_relies_on_wmma_order(&codes[BEFORE]);
	const struct amdgpu_guard *old = amdgpu_find_guards(
		(struct amdgpu_guard_query){&codes[BEFORE], RIGOUR_PROOF, false, is_lone, .has_ordered_wmmas = is_ordered});
	const struct amdgpu_guard *guards = amdgpu_find_guards(
		(struct amdgpu_guard_query){new, RIGOUR_PROOF, false, must_be_alone, matching, old, is_ordered});

	for (uint32_t index = 0; index < new->count; index++) {
		const struct amdgpu_instruction *instruction = amdgpu_instruction_at(new, index);

		if (memcmp(&guards[index].lacking, &NO_GUARDS, sizeof NO_GUARDS) == 0)
			continue;
		const char *wait = amdgpu_guard_text(guards[index].lacking, arena);

		return (struct proof_failure){format_text(arena, "'%.*s' needs '%.*s' before it",
		                                          STRING_ARGS(instruction->text), (int)strcspn(wait, "\n"), wait),
		                              .offset[AFTER] = instruction->offset};
	}
	return (struct proof_failure){0};
}
