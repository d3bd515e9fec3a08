/* Proves that AFTER lacks no wait for va_vdst, vm_vsrc or xcnt that BEFORE did not lack. */
#include "amdgpu/legalize/counters.h"
#include "amdgpu/legalize/scoreboard.h"
#include "amdgpu/verify/proof.h"

/* Versions of LLVM differ on the order of WMMAs. An edit may rely on it if the original does. */
static const struct amdgpu_guard *find_old_guards(struct amdgpu_scoreboard *scoreboard)
{
	const struct amdgpu_guard *apart = amdgpu_find_guards(*scoreboard);

	scoreboard->has_ordered_wmmas = true;
	const struct amdgpu_guard *ordered = scoreboard->code->kinds & IS(XDL) ? amdgpu_find_guards(*scoreboard) : apart;

	for (uint32_t index = 0; index < scoreboard->code->count; index++)
		if (apart[index].lacking.of[GUARD_VA_VDST] != NO_WAIT && ordered[index].lacking.of[GUARD_VA_VDST] == NO_WAIT)
			return ordered;
	scoreboard->has_ordered_wmmas = false;
	return apart;
}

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
	struct amdgpu_scoreboard scoreboard = {&codes[BEFORE], RIGOUR_PROOF, false, is_lone};
	const struct amdgpu_guard *old = find_old_guards(&scoreboard);
	const struct amdgpu_guard *guards = amdgpu_find_guards((struct amdgpu_scoreboard){
		new, RIGOUR_PROOF, false, must_be_alone, matching, old, scoreboard.has_ordered_wmmas});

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
