#include "amdgpu/counts/prospect.h"

#include "amdgpu/counts/accounts.h"
#include "amdgpu/counts/linkage.h"
#include "amdgpu/occupancy.h"

static struct amdgpu_usage usage_of(const uint64_t *pieces)
{
	uint32_t counts[REGISTER_RESOURCES];

	amdgpu_count_pieces(pieces, counts);
	return (struct amdgpu_usage){counts[RESOURCE_VGPRS], counts[RESOURCE_AGPRS], counts[RESOURCE_SGPRS]};
}

static struct amdgpu_usage at_least(struct amdgpu_usage a, struct amdgpu_usage b)
{
	return (struct amdgpu_usage){larger(a.vgprs, b.vgprs), larger(a.agprs, b.agprs), larger(a.sgprs, b.sgprs)};
}

struct amdgpu_usage amdgpu_usage_of(const struct amdgpu_function *function)
{
	uint64_t mentioned[PIECE_WORDS] = {0};

	amdgpu_add_mentioned(function, mentioned, NULL);
	return usage_of(mentioned);
}

static bool has_calls_or_inline(const struct function *fn)
{
	for (const struct insn *insn = fn->insns.items; insn < fn->insns.items + fn->insns.count; insn++)
		if (amdgpu_role(insn) == AMDGPU_CALL_FUNCTION || amdgpu_role(insn) == AMDGPU_SET_PC ||
		    amdgpu_form(insn)->is_inline)
			return true;
	return false;
}

static const char *add_hidden_users(struct amdgpu_module *module, uint32_t function, struct amdgpu_prospect *prospect)
{
	const struct amdgpu_body *body = amdgpu_body(module, function);
	struct amdgpu_usage *least = &prospect->least;
	struct amdgpu_usage declared_own = {count_or(prospect->declared.vgprs, 0), count_or(prospect->declared.agprs, 0),
	                                    count_or(prospect->declared.sgprs, prospect->extra_sgprs) -
	                                        prospect->extra_sgprs};

	/* The clobbers of inline assembly are not printed, and show only in a count beyond the code. */
	if (body->has_inline_assembly)
		*least = at_least(*least,
		                  (struct amdgpu_usage){declared_own.vgprs > prospect->named.vgprs ? declared_own.vgprs : 0,
		                                        declared_own.agprs > prospect->named.agprs ? declared_own.agprs : 0,
		                                        declared_own.sgprs > prospect->named.sgprs ? declared_own.sgprs : 0});
	for (uint32_t k = 0; k < body->callees.count; k++) {
		const struct amdgpu_declared *declared = &amdgpu_account(module, body->callees.items[k])->declared;

		*least = at_least(*least, usage_of(amdgpu_known_part(module, body->callees.items[k])->mentioned));
		*least = at_least(*least, (struct amdgpu_usage){count_or(declared->vgprs, 0), count_or(declared->agprs, 0)});
	}
	return amdgpu_is_closed(module, function) ? NULL : "it calls a function whose registers are not known";
}

struct amdgpu_prospect amdgpu_prospect_of(const struct amdgpu_function *original)
{
	struct amdgpu_module *module = original->module;
	const struct amdgpu_routine *routine = original->routine;
	struct amdgpu_prospect prospect = {module->processor, .named = amdgpu_usage_of(original),
	                                   .obstacle = "it is no kernel"};

	if (routine->kind != ROUTINE_KERNEL)
		return prospect;
	uint32_t function = amdgpu_routine_index(module, routine);
	const struct amdgpu_account *account = amdgpu_account(module, function);
	struct amdgpu_declared declared = prospect.declared = account->declared;
	uint32_t vgprs = count_or(declared.allocated_vgprs, 0), sgprs = count_or(declared.allocated_sgprs, 0);

	prospect.least = (struct amdgpu_usage){amdgpu_entry_vgprs(module, routine), 0, amdgpu_entry_sgprs(module, routine)};
	prospect.extra_sgprs = sgprs - count_or(amdgpu_setting(module, routine, ".amdhsa_next_free_sgpr"),
	                                        smaller(sgprs, prospect.named.sgprs));
	prospect.obstacle = !account->is_editable                ? "regmend cannot edit its counts"
	                    : has_calls_or_inline(&original->fn) ? add_hidden_users(module, function, &prospect)
	                                                         : NULL;
	if (prospect.obstacle ||
	    vgprs > amdgpu_total_vgprs(module->processor, count_or(declared.vgprs, 0), count_or(declared.agprs, 0)))
		prospect.padded_vgprs = vgprs;
	if (prospect.obstacle || sgprs > count_or(declared.sgprs, 0))
		prospect.padded_sgprs = sgprs;
	return prospect;
}

uint32_t amdgpu_waves_with(const struct amdgpu_prospect *prospect, struct amdgpu_usage usage)
{
	struct amdgpu_declared declared = prospect->declared;

	if (!declared.allocated_vgprs.is_known || !declared.allocated_sgprs.is_known)
		return 0;
	usage = at_least(usage, prospect->least);
	uint32_t vgprs = (uint32_t)amdgpu_total_vgprs(prospect->processor, usage.vgprs, usage.agprs);

	declared.vgprs = amdgpu_known(usage.vgprs);
	declared.agprs = amdgpu_known(usage.agprs);
	declared.sgprs = amdgpu_known(usage.sgprs + prospect->extra_sgprs);
	declared.allocated_vgprs = amdgpu_known(larger(vgprs, prospect->padded_vgprs));
	declared.allocated_sgprs = amdgpu_known(larger(usage.sgprs + prospect->extra_sgprs, prospect->padded_sgprs));
	declared.lds_bytes = amdgpu_known(count_or(declared.lds_bytes, 0));
	return amdgpu_occupancy(prospect->processor, &declared).waves;
}

struct amdgpu_usage amdgpu_usage_for(const struct amdgpu_prospect *prospect, uint32_t waves, uint32_t agprs)
{
	struct amdgpu_usage most = {0, agprs, 0};

	for (uint32_t step = PIECE_A0 - PIECE_V0; step; step /= 2) {
		if (most.vgprs + step <= PIECE_A0 - PIECE_V0 &&
		    amdgpu_waves_with(prospect, (struct amdgpu_usage){most.vgprs + step, agprs}) >= waves)
			most.vgprs += step;
		if (most.sgprs + step <= PIECE_VCC &&
		    amdgpu_waves_with(prospect, (struct amdgpu_usage){0, 0, most.sgprs + step}) >= waves)
			most.sgprs += step;
	}
	return most;
}
