/* The table of hazards between two instructions. */
#ifndef AMDGPU_LEGALIZE_DISTANCE_RULES_H
#define AMDGPU_LEGALIZE_DISTANCE_RULES_H

#include "amdgpu/legalize/distances.h"

struct amdgpu_hazard_side {
	uint64_t kinds;
	uint32_t roles; /* 0 if its registers do not matter */
	uint64_t but_not;
};

struct amdgpu_hazard_pair {
	uint32_t design;
	const struct amdgpu_step *first, *second;
	uint32_t longest_passes; /* of the first and of the MFMAs in between */
	bool same_registers, same_opcode, is_lenient;
};

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the fields are in the order in which a row reads. */
struct amdgpu_distance {
	const char *text;
	uint32_t designs;
	struct amdgpu_hazard_side first, second;
	uint32_t files;                                        /* in which their registers must overlap */
	uint8_t limits[METRIC_COUNT];                          /* any one of them is enough; 0 if the unit does not help */
	uint32_t (*states)(const struct amdgpu_hazard_pair *); /* if it can be less than the limit */
	uint64_t enders;                                       /* kinds of which one in between is enough */
	uint8_t drained;                                       /* the same, for a wait for all these ALU counters */
	uint64_t middle;                                       /* kinds without which in between there is no hazard */
	const char *cure; /* an ender that does nothing else, where neither a nop nor a drain helps */
};

/* The wait states before an MFMA whose addend overlaps the result of another, and is not forwarded. */
uint32_t amdgpu_overlapped_addend(const struct amdgpu_hazard_pair *met);

/* A null text ends it. */
extern const struct amdgpu_distance amdgpu_distances[];

#endif
