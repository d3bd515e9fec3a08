/* Finds what each instruction lacks, for repair: from the instruction backwards. */
#ifndef AMDGPU_LEGALIZE_HAZARD_SCAN_H
#define AMDGPU_LEGALIZE_HAZARD_SCAN_H

#include "amdgpu/legalize/sequences.h"
#include "amdgpu/legalize/sgpr_hazards.h"

/* A walk through a function in text order. Its user changes the steps as it changes the code. */
struct amdgpu_hazard_scan {
	struct amdgpu_code code;
	struct amdgpu_matching matching;
	struct amdgpu_recognizer recognizer;
	struct amdgpu_sgpr_view sgprs;
	struct amdgpu_pending *entering; /* by block */
	struct amdgpu_run run;
	struct amdgpu_pending pending;
	bool cures;
};

/* Given a finished scan of the original, it ignores old faults, and assumes that whatever it asks for is added. */
struct amdgpu_hazard_scan *amdgpu_hazard_scan(struct amdgpu_code code, const struct amdgpu_hazard_scan *old);
/* Takes the next instruction, and returns what must stand before it. */
struct amdgpu_required_wait amdgpu_scan_step(struct amdgpu_hazard_scan *scan, uint32_t index);
/* The same, in a scan with no original, where the answer is of no interest. */
void amdgpu_scan_skip(struct amdgpu_hazard_scan *scan, uint32_t index);
/* What an instruction lacks by the rules of distance, wherever the scan stands. */
struct amdgpu_required_wait amdgpu_look_back(struct amdgpu_hazard_scan *scan, uint32_t index);
/* What would be lacking nearby if the next instruction, a nop or an s_wait_alu, were not there. */
struct amdgpu_required_wait amdgpu_served_wait(struct amdgpu_hazard_scan *scan, uint32_t padding);

#endif
