/* Liveness that knows lanes. For each slot, and each register that the function names, it tells in which lanes the
 * value may still matter, as a Boolean function of the lane's number and of the bits that the scalar registers have for
 * that lane right now.
 *
 * A copy, a spill or arithmetic whose result does not matter needs nothing itself.
 */
#ifndef AMDGPU_ANALYSIS_NEEDS_H
#define AMDGPU_ANALYSIS_NEEDS_H

#include "amdgpu/analysis/analysis.h"
#include "base/bdd.h"

enum needs_option {
	NEEDS_SEE_EPISODES = 1,     /* as moves to and from lanes of their slots, which touch nothing else */
	NEEDS_TRUST_CONVENTION = 2, /* a return does not read the SGPRs that it may clobber */
	NEEDS_REBUILD = 4,          /* episodes will get new registers for exec and for far offsets */
	NEEDS_KEEP_SPILLS = 8,      /* no spill or reload will be removed */
	NEEDS_KEEP_ALL = 16,
};

struct needs;

typedef void needs_stepper(struct needs *needs, uint32_t index);

struct needs {
	const struct amdgpu_analysis *analysis;
	uint32_t options;
	struct bdds bdds;
	uint32_t holder_count;   /* the pieces, and then the slots */
	uint32_t *now, **starts; /* by holder, and those by block */
	uint32_t exec, lanes[MAX_LANES];
	bool *is_mask;          /* by holder: some need has depended on its bits */
	struct indices vectors; /* the holders with lanes that the function names */
	uint32_t insn;          /* that is being stepped over */
};

/* Null if the function is too large. */
struct needs *amdgpu_find_needs(const struct amdgpu_analysis *analysis, uint32_t options);
/* These set `now` to the end of a reachable block, and move it back over an instruction. */
void needs_leave(struct needs *needs, uint32_t block);
void needs_step_back(struct needs *needs, uint32_t index);

/* Carries other sets of lanes back to the entry instead. They follow the slots in `now`, and the stepper adds to them.
 */
struct needs *amdgpu_carry_back(const struct amdgpu_analysis *analysis, uint32_t sets, needs_stepper *step);
/* Puts the sets in terms of the masks before an instruction. */
void needs_restate(struct needs *needs, uint32_t index);
/* A variable that no instruction changes. */
uint32_t needs_own_variable(struct needs *needs);

/* Whether the instruction before `now` does nothing that matters. */
bool needs_can_spare(struct needs *needs, uint32_t index);
bool needs_lane(const struct needs *needs, uint32_t need, uint32_t lane);
bool needs_any(struct needs *needs, uint32_t holder, struct lane_set lanes);

/* needs_masks.c, for the other two files. */
void needs_find_exec(struct needs *needs);
uint32_t needs_one_lane(struct needs *needs, uint32_t lane);
uint32_t needs_holder(const struct needs *needs, uint32_t index);
void needs_restate_masks(struct needs *needs, const struct insn *insn);

#endif
