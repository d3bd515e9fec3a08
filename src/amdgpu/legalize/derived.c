/* A wait or a v_nop that no rule asks for may guard against something that regmend does not know, and stays. */
#include "amdgpu/legalize/derived.h"

#include "amdgpu/legalize/counters.h"
#include "amdgpu/legalize/placement.h"
#include "amdgpu/lift/edit.h"

static bool is_vector_nop(const struct amdgpu_code *code, uint32_t index)
{
	return amdgpu_is_vector_nop(amdgpu_insn_at(code, index));
}

/* The next instruction in the block that does some work, or NONE. */
static uint32_t served_by(const struct amdgpu_code *code, uint32_t index)
{
	uint32_t end = code->cfg.blocks.items[code->cfg.block_of[index]].end;

	while (index < end && amdgpu_does_no_work(code, index))
		index++;
	return index < end ? index : NONE;
}

static bool is_needed_wait(const struct amdgpu_step *wait, const struct amdgpu_guard *served)
{
	bool waits = false;

	for (uint32_t guard = 0; guard < GUARD_COUNT; guard++) {
		if (wait->guards.of[guard] != NO_WAIT && served->needed.of[guard] == NO_WAIT)
			return false;
		waits |= wait->guards.of[guard] != NO_WAIT;
	}
	return waits && !wait->has_other_counts;
}

/* Marks all the v_nops from here to the instruction that they serve, if it needs so many. */
static void explain_nops(struct amdgpu_hazard_scan *scan, uint32_t first, uint32_t served, bool *is_derived)
{
	struct amdgpu_step *steps = scan->code.steps;
	uint32_t count = 0;

	for (uint32_t index = first; index < served; index++)
		if (is_vector_nop(&scan->code, index)) {
			steps[index].kinds &= ~IS(VALU);
			count++;
		}
	bool are_needed = amdgpu_look_back(scan, served).nops >= count;

	for (uint32_t index = first; index < served; index++)
		if (is_vector_nop(&scan->code, index)) {
			steps[index].kinds |= IS(VALU);
			is_derived[index] = are_needed && !amdgpu_instruction_at(&scan->code, index)->is_inline;
		}
}

struct amdgpu_derived amdgpu_find_derived(struct amdgpu_hazard_scan *scan)
{
	const struct amdgpu_code *code = &scan->code;
	struct amdgpu_derived derived = {code, .allowed = amdgpu_allowed_company(code),
	                                 .is_derived = NEW(code->machine->arena, bool, code->count)};

	derived.has_ordered_wmmas = amdgpu_relies_on_wmma_order(code);
	derived.guards = amdgpu_find_guards((struct amdgpu_guard_query){code, RIGOUR_REPAIR, false, derived.allowed,
	                                                                .has_ordered_wmmas = derived.has_ordered_wmmas});
	for (uint32_t index = 0, served = 0, nops_end = 0; index < code->count; index++) {
		if (served <= index || served == NONE)
			served = served_by(code, index);
		if (amdgpu_instruction_at(code, index)->is_inline)
			continue;
		if (code->steps[index].kinds & IS(SET_MSBS))
			derived.is_derived[index] = true;
		else if (served != NONE && is_vector_nop(code, index) && index >= nops_end)
			explain_nops(scan, index, nops_end = served, derived.is_derived);
		else if (served != NONE && code->steps[index].kinds & IS_PADDING)
			derived.is_derived[index] = is_needed_wait(&code->steps[index], &derived.guards[served]);
	}
	return derived;
}

static void drop(const struct amdgpu_code *code, uint32_t index, struct splice *splice)
{
	uint8_t rest = code->steps[index].drained & (uint8_t)~(ALU_VA_VDST | ALU_VM_VSRC | ALU_OTHER);

	if (!rest) {
		splice_remove(splice, index);
		return;
	}
	amdgpu_rewrite(code->function, &splice->fn->insns.items[index], "%s", amdgpu_alu_wait_text(code->machine, rest));
	splice->changes++;
}

void amdgpu_drop_derived(const struct amdgpu_derived *old, const struct amdgpu_code *new, struct splice *splice)
{
	const bool *fixed = amdgpu_fixed_places(new);

	for (uint32_t block = 0; block < new->cfg.blocks.count; block++) {
		const struct block *within = &new->cfg.blocks.items[block];

		if (!amdgpu_block_has_changed(old->code, new, block))
			continue;
		for (uint32_t index = within->first; index < within->end; index++) {
			uint32_t origin = insn_origin(amdgpu_insn_at(new, index));
			bool is_clause = new->steps[index].kinds & IS(CLAUSE) && !amdgpu_instruction_at(new, index)->is_inline;

			if (origin != NONE && !fixed[index] && (old->is_derived[origin] || is_clause))
				drop(new, index, splice);
		}
	}
}

/* Inside inline assembly or a clause, a count means something else than before it. */
static void add_guard(const struct amdgpu_code *code, uint32_t index, struct amdgpu_guard_counts counts,
                      struct splice *splice)
{
	uint32_t place = amdgpu_outermost(code, index, PLACED_BEFORE);

	for (uint32_t guard = 0; place != index && guard < GUARD_COUNT; guard++)
		counts.of[guard] = counts.of[guard] == NO_WAIT ? NO_WAIT : 0;
	place = amdgpu_before_clause(code, place);
	for (const char *line = amdgpu_guard_text(counts, code->machine->arena); *line; line = strchr(line, '\n') + 1)
		splice_before(splice, place, amdgpu_compose(code->function, "%.*s", (int)strcspn(line, "\n"), line));
}

void amdgpu_add_guards(const struct amdgpu_derived *old, const struct amdgpu_code *new, struct splice *splice)
{
	enum amdgpu_company *allowed = NEW(new->machine->arena, enum amdgpu_company, new->count);
	struct amdgpu_matching matching = amdgpu_match_code(old->code, new);

	for (uint32_t index = 0; index < new->count; index++) {
		uint32_t origin = insn_origin(amdgpu_insn_at(new, index));

		allowed[index] = origin != NONE ? old->allowed[origin] : COMPANY_ANY;
	}
	const struct amdgpu_guard *guards = amdgpu_find_guards(
		(struct amdgpu_guard_query){new, RIGOUR_REPAIR, true, allowed, &matching, old->guards, old->has_ordered_wmmas});

	for (uint32_t index = 0; index < new->count; index++)
		if (memcmp(&guards[index].lacking, &NO_GUARDS, sizeof NO_GUARDS) != 0)
			add_guard(new, index, guards[index].lacking, splice);
}
