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
	const enum amdgpu_company *was_allowed = amdgpu_allowed_company(&codes[BEFORE]);
	enum amdgpu_company *allowed = NEW(arena, enum amdgpu_company, new->count);

	for (uint32_t index = 0; index < new->count; index++)
		allowed[index] =
			pairing->partners[AFTER][index] != NONE ? was_allowed[pairing->partners[AFTER][index]] : COMPANY_ANY;
	bool is_ordered = amdgpu_relies_on_wmma_order(&codes[BEFORE]);
	const struct amdgpu_guard *old = amdgpu_find_guards(
		(struct amdgpu_guard_query){&codes[BEFORE], RIGOUR_PROOF, false, was_allowed, .has_ordered_wmmas = is_ordered});
	const struct amdgpu_guard *guards =
		amdgpu_find_guards((struct amdgpu_guard_query){new, RIGOUR_PROOF, false, allowed, matching, old, is_ordered});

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
