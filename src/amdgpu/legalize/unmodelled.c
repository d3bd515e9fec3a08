#include "amdgpu/legalize/unmodelled.h"

#include "amdgpu/isa/patterns.h"

static const char *unchecked(const struct amdgpu_function *function, const struct insn *insn)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	uint64_t kinds = amdgpu_kinds(insn);

	if (instruction->opcode.flags & IS_ASYNC)
		return "the waits for asynchronous and tensor operations";
	if (kinds & IS(SETREG) && !amdgpu_matches("*REG_{,WAVE_}MODE*", instruction->arguments[0].text))
		return "the waits that the expert mode of scheduling needs";
	if (kinds & IS(GETREG) && !amdgpu_matches("*REG_{,WAVE_}{MODE,IB_STS2}*", instruction->arguments[1].text))
		return "the wait before a hardware register is read";
	if (kinds & IS(WMMA) && !string_contains(function->module->target, STRING("gfx1250")))
		return "the hazards of a WMMA on this processor";
	return NULL;
}

struct amdgpu_unmodelled amdgpu_find_unmodelled(const struct amdgpu_function *function)
{
	enum {
		FORWARDED_SGPR = UNIT_S0 + 102
	}; /* a write to this pair may be taken for the base of scratch */
	bool writes_pair = false;
	uint32_t reads_base = 0;

	if (!amdgpu_has(function->module->processor, FEATURE_OPEN_ERRATA))
		return (struct amdgpu_unmodelled){0};
	for (uint32_t index = 0; index < function->fn.insns.count; index++) {
		const struct insn *insn = &function->fn.insns.items[index];

		if (!amdgpu_instruction(insn)->opcode.shape)
			continue;
		const char *what = unchecked(function, insn);

		if (what)
			return (struct amdgpu_unmodelled){what, index};
		EACH_REF (ref, insn)
			writes_pair |= ref_writes(ref) && ref->operand != AMDGPU_IMPLICIT && ref->unit - FORWARDED_SGPR < 2;
		if (string_contains(amdgpu_instruction(insn)->text, STRING("src_flat_scratch_base")))
			reads_base = index;
	}
	return (struct amdgpu_unmodelled){
		writes_pair && reads_base ? "the hazard between s102, s103 and the base of scratch" : NULL, reads_base};
}
