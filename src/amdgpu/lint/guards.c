/* Finds the waits for va_vdst, vm_vsrc and xcnt that are missing. */
#include "amdgpu/legalize/guards.h"
#include "amdgpu/lift/build.h"
#include "amdgpu/lint/lint.h"

/* The last instruction above that names a unit and counts for a guard, or 0. */
static uint32_t last_user(const struct amdgpu_code *code, uint32_t index, uint32_t unit,
                          enum amdgpu_guard_counter guard)
{
	uint64_t kinds = guard == GUARD_VA_VDST ? IS(VALU) : IS(VMEM) | (guard == GUARD_XCNT ? IS(SMEM) : IS(LDS));

	for (uint32_t other = index - 1; other < index && other + NEAR > index; other--)
		EACH_USE (use, &code->steps[other])
			if (code->steps[other].kinds & kinds && (unit == UNIT_COUNT || (use->first <= unit && unit < use->end)))
				return other;
	return 0;
}

static void add_guard(struct amdgpu_linter *linter, uint32_t index, const struct amdgpu_guard *found,
                      enum amdgpu_guard_counter guard)
{
	static const char *const problems[GUARD_COUNT] = {
		[GUARD_VA_VDST] = "is used in the expert mode while a VALU may not be done with it",
		[GUARD_VM_VSRC] = "is overwritten in the expert mode before a memory instruction has read it",
		[GUARD_XCNT] = "is overwritten while a memory operation that uses it may be replayed",
	};
	struct amdgpu_guard_counts counts = NO_GUARDS;
	uint32_t unit = found->units[guard];
	struct amdgpu_fault fault = {guard == GUARD_XCNT ? "missing-wait" : "missing-alu-wait",
	                             "an atomic operation may be replayed with an earlier access", index,
	                             last_user(&linter->code, index, unit, guard), REMEDY_ADD_BEFORE};

	/* Before inline assembly, a count would mean something else. */
	counts.of[guard] = amdgpu_outermost(&linter->code, index, PLACED_BEFORE) == index ? found->lacking.of[guard] : 0;
	const char *wait = amdgpu_guard_text(counts, linter->arena);

	fault.padding.cure = format_text(linter->arena, "%.*s", (int)strcspn(wait, "\n"), wait);
	if (unit != UNIT_COUNT)
		fault.what =
			format_text(linter->arena, "%s %s", amdgpu_register_name(linter->arena, unit, 1).bytes, problems[guard]);
	linter_add(linter, fault);
}

void amdgpu_find_missing_guards(struct amdgpu_linter *linter)
{
	const struct amdgpu_code *code = &linter->code;
	enum amdgpu_company *allowed = NEW(linter->arena, enum amdgpu_company, code->count);

	for (uint32_t index = 0; linter->is_compiled && index < code->count; index++)
		if (amdgpu_is_atomic(code->steps[index].kinds) &&
		    amdgpu_instruction_at(code, index)->opcode.family == FAMILY_FLAT)
			allowed[index] = COMPANY_ATOMICS;
	const struct amdgpu_guard *found =
		amdgpu_find_guards((struct amdgpu_guard_query){code, RIGOUR_LINT, true, allowed, .has_ordered_wmmas = true});

	for (uint32_t index = 0; index < code->count; index++)
		for (enum amdgpu_guard_counter guard = 0; guard < GUARD_COUNT; guard++)
			if (found[index].lacking.of[guard] != NO_WAIT)
				add_guard(linter, index, &found[index], guard);
}
