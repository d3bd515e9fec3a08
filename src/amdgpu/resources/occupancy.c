#include "amdgpu/resources/occupancy.h"
#include "base/numbers.h"

static uint32_t divide_up(uint32_t dividend, uint32_t divisor)
{
	return dividend / divisor + (dividend % divisor != 0);
}

static uint32_t waves_by_vgprs(const struct amdgpu_processor *processor, uint32_t wave_size, uint32_t vgprs)
{
	uint32_t granule = processor->vgpr_granule * (64 / wave_size);

	return processor->vgpr_file / processor->vgpr_granule / divide_up(vgprs ? vgprs : 1, granule);
}

uint32_t amdgpu_most_vgprs(const struct amdgpu_processor *processor, uint32_t wave_size, uint32_t waves)
{
	uint32_t granule = processor->vgpr_granule * (64 / wave_size);
	uint32_t nameable = processor->vgprs + (processor->agprs == AGPRS_UNIFIED ? AGPR_UNITS : 0);

	return LESSER(processor->vgpr_file / processor->vgpr_granule / GREATER(waves, 1U) * granule, nameable);
}

static uint32_t waves_by_sgprs(const struct amdgpu_processor *processor, uint32_t sgprs)
{
	if (amdgpu_has(processor, FEATURE_FIXED_SGPRS))
		return processor->max_waves;
	return sgprs <= 80 ? 10 : sgprs <= 88 ? 9 : sgprs <= 100 ? 8 : 7;
}

uint32_t amdgpu_waves_by_registers(const struct amdgpu_processor *processor, uint32_t wave_size, uint32_t vgprs,
                                   uint32_t sgprs)
{
	return LESSER(waves_by_vgprs(processor, wave_size, vgprs), waves_by_sgprs(processor, sgprs));
}

static uint32_t waves_by_allocation(const struct amdgpu_processor *processor, const struct amdgpu_declared *declared)
{
	return amdgpu_waves_by_registers(processor, declared->wave_size, (uint32_t)declared->allocated_vgprs.number,
	                                 (uint32_t)declared->allocated_sgprs.number);
}

uint32_t amdgpu_group_simds(const struct amdgpu_processor *processor, const struct amdgpu_declared *declared)
{
	return amdgpu_has(processor, FEATURE_WGP) && !declared->is_wgp_mode ? 2 : 4;
}

uint32_t amdgpu_group_waves(const struct amdgpu_processor *processor, const struct amdgpu_declared *declared,
                            uint32_t work_items)
{
	return divide_up(work_items, amdgpu_group_simds(processor, declared) * declared->wave_size);
}

bool amdgpu_group_fits(const struct amdgpu_processor *processor, const struct amdgpu_declared *declared)
{
	return waves_by_allocation(processor, declared) >=
	       amdgpu_group_waves(processor, declared, declared->most_group_size);
}

/* The work-groups that may be launched. */
struct groups {
	uint32_t least_size, most_size, lds_bytes;
};

/* Work-groups come whole, and each takes its LDS and, unless it is one wave, a barrier. Tries every size. */
static uint32_t waves_in_groups(const struct amdgpu_processor *processor, const struct amdgpu_declared *declared,
                                struct groups launched, uint32_t most_waves)
{
	uint32_t units = declared->is_wgp_mode ? 2 : 1;
	uint32_t simds = amdgpu_group_simds(processor, declared), barriers = 16 * units, best = 0;
	uint32_t groups_by_lds = processor->lds_kibibytes * 1024 * units / GREATER(launched.lds_bytes, 1U);

	for (uint32_t waves = divide_up(launched.least_size, declared->wave_size);
	     waves <= divide_up(launched.most_size, declared->wave_size); waves++) {
		uint32_t groups = LESSER(LESSER(most_waves, processor->max_waves) * simds / waves, groups_by_lds);

		best = GREATER(best, (waves > 1 ? LESSER(groups, barriers) : groups) * waves);
	}
	return divide_up(best, simds);
}

uint32_t amdgpu_compiler_waves(const struct amdgpu_processor *processor, const struct amdgpu_declared *declared)
{
	struct groups groups = {declared->least_group_size, declared->most_group_size,
	                        (uint32_t)declared->lds_bytes.number};

	return GREATER(LESSER(waves_in_groups(processor, declared, groups, NONE), waves_by_allocation(processor, declared)),
	               1U);
}

static struct groups launched_groups(const struct amdgpu_processor *processor, const struct amdgpu_declared *declared)
{
	uint32_t size = declared->launch.block_size;
	uint32_t bytes = (uint32_t)LESSER(declared->lds_bytes.number + declared->launch.lds_bytes, (int64_t)INT32_MAX);
	struct groups groups = {size ? size : declared->least_group_size, size ? size : declared->most_group_size,
	                        divide_up(bytes, processor->lds_block) * processor->lds_block};

	groups.least_size = declared->splits_groups ? 1 : groups.least_size;
	return groups;
}

uint32_t amdgpu_real_waves(const struct amdgpu_processor *processor, const struct amdgpu_declared *declared)
{
	struct groups groups = launched_groups(processor, declared);

	return GREATER(waves_in_groups(processor, declared, groups, waves_by_allocation(processor, declared)), 1U);
}

uint32_t amdgpu_waves_to_keep(const struct amdgpu_processor *processor, const struct amdgpu_declared *declared)
{
	uint32_t of_largest_group = amdgpu_group_waves(processor, declared, declared->most_group_size);

	return GREATER(amdgpu_real_waves(processor, declared),
	               LESSER(of_largest_group, waves_by_allocation(processor, declared)));
}

struct amdgpu_occupancy amdgpu_occupancy(const struct amdgpu_processor *processor,
                                         const struct amdgpu_declared *declared)
{
	if (!declared->allocated_vgprs.is_known || !declared->allocated_sgprs.is_known || !declared->lds_bytes.is_known)
		return (struct amdgpu_occupancy){0};
	uint32_t vgprs = (uint32_t)declared->allocated_vgprs.number, sgprs = (uint32_t)declared->allocated_sgprs.number;
	uint32_t used_vgprs =
		(uint32_t)amdgpu_total_vgprs(processor, (uint64_t)declared->vgprs.number, (uint64_t)declared->agprs.number);
	uint32_t waves = amdgpu_real_waves(processor, declared), limits = 0;
	struct groups groups = launched_groups(processor, declared), without_lds = {groups.least_size, groups.most_size};
	uint32_t by_size = waves_in_groups(processor, declared, without_lds, NONE);
	const uint32_t allowed[LIMIT_COUNT] = {
		[LIMIT_HARDWARE] = processor->max_waves,
		[LIMIT_VGPRS] = waves_by_vgprs(processor, declared->wave_size, LESSER(vgprs, used_vgprs)),
		[LIMIT_SGPRS] = waves_by_sgprs(processor, LESSER(sgprs, (uint32_t)declared->sgprs.number)),
		[LIMIT_LDS] = waves_in_groups(processor, declared, groups, NONE),
		[LIMIT_GROUP_SIZE] = by_size,
		[LIMIT_RESERVED] = waves_by_allocation(processor, declared),
	};

	if (waves == processor->max_waves)
		return (struct amdgpu_occupancy){waves, 1U << LIMIT_HARDWARE};
	/* Registers are a limit too if they leave room for more waves, but not for another whole group. */
	for (uint32_t limit = 0; limit < LIMIT_COUNT; limit++)
		if (allowed[limit] <= waves || (by_size > waves && limit != LIMIT_LDS &&
		                                waves_in_groups(processor, declared, without_lds, allowed[limit]) <= waves))
			limits |= 1U << limit;
	/* LDS is not to blame for what the size of the group costs without it. */
	if (limits & 1U << LIMIT_GROUP_SIZE)
		limits &= ~(1U << LIMIT_LDS);
	/* LLVM reserves all the registers that the other limits leave, which costs nothing. */
	if (limits != 1U << LIMIT_RESERVED)
		limits &= ~(1U << LIMIT_RESERVED);
	return (struct amdgpu_occupancy){waves, limits};
}
