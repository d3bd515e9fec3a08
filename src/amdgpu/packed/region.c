#include "amdgpu/packed/region.h"

struct region *region_new(const struct half_survey *survey, bool is_wide)
{
	struct region *region = NEW(survey->analysis->arena, struct region, 1);

	region->survey = survey;
	region->arena = survey->analysis->arena;
	region->is_wide = is_wide;
	return region;
}

static bool can_dissolve(const struct region *region, const struct amdgpu_halves *halves)
{
	if (!halves || halves->kind == HALVES_RESULT)
		return false;
	if (halves->kind == HALVES_GLUE)
		return !region->is_wide || (halves->half == WHOLE && (halves->glue == GLUE_MOVE || halves->glue == GLUE_XOR));
	return (bool)(halves->traits & HALF_WIDE) == region->is_wide;
}

void region_open(struct region *region, struct stretch stretch)
{
	struct half_set live = *stretch.live_out;

	region->stretch = stretch;
	region->members.count = region->reads.count = 0;
	for (uint32_t index = stretch.first; index <= stretch.end; index++)
		PUSH(region->arena, &region->members, (struct member){0});
	for (uint32_t index = stretch.end; index-- > stretch.first;) {
		const struct amdgpu_halves *halves = region->survey->halves[index];
		struct member *member = region_member(region, index);

		for (uint32_t k = 0; halves && k < 2 && is_vgpr(halves->destination + k); k++)
			member->live_after[k] = live.of[halves->destination + k - PIECE_V0];
		member->is_fixed = !can_dissolve(region, halves);
		member->reads.first = region->reads.count;
		survey_step_back(region->survey, index, &live, UINT32_MAX, &region->reads);
		member->reads.end = region->reads.count;
	}
	for (uint32_t slot = 0; slot < region_slot_count(region); slot++) {
		region->entry_place[slot] = region_is_live(region, &live, slot) ? slot : NONE;
		region->exit_source[slot] = region_is_live(region, stretch.live_out, slot) ? slot : NONE;
	}
}

uint32_t region_group(struct region *region, uint32_t insn)
{
	for (struct member *member; (member = region_member(region, insn))->group != insn;)
		insn = member->group = region_member(region, member->group)->group;
	return insn;
}

bool region_plan(struct region *region)
{
	for (uint32_t k = 0; k < region->members.count; k++)
		region->members.items[k].gain = 0;
	for (uint32_t index = region->stretch.first; index < region->stretch.end; index++)
		if (!region_member(region, index)->is_fixed)
			region_member(region, region_group(region, index))->gain += INSTRUCTION_COST;
	region_schedule(region);
	return region_emit(region);
}

uint32_t region_fix_losers(struct region *region, bool *has_fixed)
{
	uint32_t loose = 0;

	*has_fixed = false;
	for (uint32_t index = region->stretch.first; index < region->stretch.end; index++) {
		struct member *member = region_member(region, index);

		if (!member->is_fixed && region_member(region, region_group(region, index))->gain <= 0)
			*has_fixed = member->is_fixed = true;
		loose += !member->is_fixed;
	}
	return loose;
}

/* The last new instruction at the place of a loose one takes its line. */
void region_apply(const struct region *region, struct splice *splice)
{
	const struct output *output = region->outputs.items, *end = output + region->outputs.count;

	for (uint32_t index = region->stretch.first; index < region->stretch.end; index++) {
		struct insn *insn = amdgpu_insn(region->survey->analysis, index);
		bool is_loose = !region_member(region, index)->is_fixed;

		if (region_member(region, index)->borrowed)
			*insn = region_member(region, index)->redirected;
		if (is_loose && (output == end || output->position != index))
			splice_remove(splice, index);
		for (; output != end && output->position == index; output++) {
			if (!is_loose || (output + 1 != end && output[1].position == index)) {
				splice_before(splice, index, output->insn);
				continue;
			}
			insn->form = output->insn.form;
			insn->refs = output->insn.refs;
			insn->ref_count = output->insn.ref_count;
		}
	}
	for (; output != end; output++)
		splice_after(splice, region->stretch.end - 1, output->insn);
}
