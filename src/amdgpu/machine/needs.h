/* Finds what each instruction lacks, for repair: from the instruction backwards. */
#ifndef AMDGPU_MACHINE_NEEDS_H
#define AMDGPU_MACHINE_NEEDS_H

#include "amdgpu/machine/sequences.h"
#include "amdgpu/machine/sgpr_hazards.h"

/* A walk through a function in text order. Its user changes the steps as it changes the code. */
struct amdgpu_survey {
	struct amdgpu_code code;
	struct amdgpu_likeness likeness;
	struct amdgpu_ruler ruler;
	struct amdgpu_sgpr_view sgprs;
	struct amdgpu_pending *entering; /* by block */
	struct amdgpu_run run;
	struct amdgpu_pending pending;
	bool cures;
};

/* With an old survey that has been walked through, it expects every need to be met, and old faults make none. */
struct amdgpu_survey *amdgpu_survey(struct amdgpu_code code, const struct amdgpu_survey *old);
/* Takes the next instruction, and returns what must stand before it. */
struct amdgpu_need amdgpu_survey_step(struct amdgpu_survey *survey, uint32_t index);
/* The same, in a survey with no old one, where the answer is of no interest. */
void amdgpu_survey_skip(struct amdgpu_survey *survey, uint32_t index);
/* What would be lacking nearby if the next instruction, a nop or an s_wait_alu, were not there. */
struct amdgpu_need amdgpu_served_need(struct amdgpu_survey *survey, uint32_t padding);

#endif
