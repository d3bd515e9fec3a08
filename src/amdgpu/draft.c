#include "amdgpu/draft.h"

#include "amdgpu/machine/repair.h"
#include "amdgpu/passes/passes.h"

/* What is dead goes first, so that it takes no lane and is no source for forwarding. */
const struct amdgpu_pass amdgpu_passes[AMDGPU_PASS_COUNT] = {
	{"dead-spills", "dead spills and reloads removed", amdgpu_drop_dead_spills},
	{"forward-reloads", "reloads taken from SGPRs", amdgpu_forward_reloads},
	{"pack-lanes", "VGPRs freed by packing lanes", amdgpu_pack_lanes},
	{"spill-to-lanes", "spills and reloads moved to lanes", amdgpu_spill_to_lanes},
	{"merge-spills", "loads and stores saved by merging spills", amdgpu_merge_spills},
};

static struct amdgpu_function copy_of(const struct amdgpu_function *function)
{
	struct amdgpu_function copy = *function;

	/* Refs are never changed in place, so the copies share them. */
	copy.fn.insns.items = arena_copy(copy.fn.arena, copy.fn.insns.items, copy.fn.insns.count, sizeof(struct insn));
	copy.fn.insns.capacity = copy.fn.insns.count;
	return copy;
}

static bool may_spill(const struct amdgpu_function *function, const struct insn *insn)
{
	const struct amdgpu_simple *simple = amdgpu_form(insn)->simple;

	return (simple && simple->kind == SIMPLE_WRITE_LANE) || amdgpu_addressing_of(function, insn).moves_words;
}

struct amdgpu_draft *amdgpu_draft_begin(const struct amdgpu_function *function, struct arena *scratch)
{
	uint32_t index = 0;

	while (index < function->fn.insns.count && !may_spill(function, &function->fn.insns.items[index]))
		index++;
	if (index == function->fn.insns.count)
		return NULL;
	struct amdgpu_draft *draft = NEW(function->fn.arena, struct amdgpu_draft, 1);

	*draft =
		(struct amdgpu_draft){function, copy_of(function), *function, scratch, .frame_bytes = {NONE, NONE}, .edits = 1};
	return draft;
}

const struct amdgpu_analysis *amdgpu_draft_analysis(struct amdgpu_draft *draft)
{
	if (!draft->analysis) {
		arena_reset(draft->scratch);
		draft->analysis = amdgpu_analyse(&draft->work, draft->scratch);
	}
	if (draft->analysis->is_too_large) {
		draft->obstacle = "it is too large, or its masks too intricate, to analyse";
		return NULL;
	}
	if (draft->edits == 1)
		draft->frame_bytes[0] = draft->analysis->frame_bytes;
	return draft->analysis;
}

const struct amdgpu_analysis *amdgpu_draft_episodes(struct amdgpu_draft *draft)
{
	const struct amdgpu_analysis *analysis = amdgpu_draft_analysis(draft);

	for (uint32_t k = 0; analysis && k < analysis->episodes.count; k++)
		if (analysis->episodes.items[k].is_valid)
			return analysis;
	if (analysis && analysis->episodes.count)
		draft->obstacle = analysis->obstacle;
	return NULL;
}

bool amdgpu_draft_apply(struct amdgpu_draft *draft, struct splice *splice, uint32_t count)
{
	if (!(splice && splice_apply(splice)) && !count)
		return false;
	draft->analysis = NULL;
	draft->edits++;
	return true;
}

uint32_t amdgpu_draft_run(struct amdgpu_draft *draft, uint32_t pass)
{
	if (draft->ran_after[pass] == draft->edits)
		return 0;
	draft->ran_after[pass] = draft->edits;
	return amdgpu_passes[pass].run(draft);
}

struct price amdgpu_draft_keep(struct amdgpu_draft *draft)
{
	const struct amdgpu_analysis *analysis = amdgpu_draft_analysis(draft);
	struct amdgpu_function repaired = copy_of(&draft->work);

	if (!draft->is_priced)
		draft->cost = amdgpu_cost_of(draft->original, draft->scratch);
	draft->is_priced = true;
	amdgpu_repair_waits(draft->original, &repaired, draft->scratch);
	const char *obstacle = amdgpu_repair_hazards(draft->original, &repaired, draft->scratch);
	struct amdgpu_cost cost = amdgpu_cost_of(&repaired, draft->scratch);

	if (obstacle)
		return (struct price){obstacle};
	if (cost.cycles > draft->cost.cycles || (cost.cycles == draft->cost.cycles && cost.vgprs >= draft->cost.vgprs))
		return (struct price){"with the waits that it needs, a rewrite would cost as much as it saves"};
	draft->best = repaired;
	draft->cost = cost;
	draft->frame_bytes[1] = analysis && !analysis->calls.count ? analysis->frame_bytes : NONE;
	return (struct price){0};
}

uint32_t amdgpu_draft_frame(const struct amdgpu_draft *draft)
{
	return draft->frame_bytes[1] < draft->frame_bytes[0] ? draft->frame_bytes[1] : NONE;
}
