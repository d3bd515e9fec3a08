/* The counters of gfx1250 that guard registers, where others guard results in memory.
 *
 * In the expert mode nothing holds a memory instruction until a VALU is done with its VGPRs (va_vdst), or a
 * write until a memory instruction has read the VGPR (vm_vsrc). A memory operation may be replayed, and so
 * needs its sources, until its address is translated (xcnt).
 */
#ifndef AMDGPU_LEGALIZE_GUARDS_H
#define AMDGPU_LEGALIZE_GUARDS_H

#include "amdgpu/legalize/matching.h"

enum amdgpu_rigour {
	RIGOUR_LINT,   /* a wait is lacking if no version of LLVM would do without it */
	RIGOUR_PROOF,  /* it relies on nothing that is in dispute */
	RIGOUR_REPAIR, /* nor on anything that some version of LLVM does not know */
};

/* The earlier vector accesses that can be replayed with one. */
enum amdgpu_company {
	COMPANY_ANY,
	COMPANY_ATOMICS, /* which LLVM allows to another atomic (177620) */
	COMPANY_NONE,
};

/* Of one instruction. */
struct amdgpu_guard {
	struct amdgpu_guard_counts needed;  /* if the waits right before it were not there */
	struct amdgpu_guard_counts given;   /* by those waits */
	struct amdgpu_guard_counts lacking; /* where they fall short, unless they did so in the original */
	uint16_t units[GUARD_COUNT];        /* a register that is the reason, or UNIT_COUNT */
	enum amdgpu_company company;
};

struct amdgpu_guard_query {
	const struct amdgpu_code *code;
	enum amdgpu_rigour rigour;
	bool cures;                             /* what is lacking is taken as added */
	const enum amdgpu_company *allowed;     /* by instruction; may be null */
	const struct amdgpu_matching *matching; /* null without an original, like the next */
	const struct amdgpu_guard *old;
	bool has_ordered_wmmas; /* they finish in turn with all other VALUs */
};

bool amdgpu_has_guards(const struct amdgpu_code *code);
/* By instruction. */
struct amdgpu_guard *amdgpu_find_guards(struct amdgpu_guard_query query);
/* Whether some count of va_vdst is enough only if WMMAs are ordered. */
bool amdgpu_relies_on_wmma_order(const struct amdgpu_code *code);
/* By instruction: an access that may be atomic or volatile is allowed no more company than it has. */
enum amdgpu_company *amdgpu_allowed_company(const struct amdgpu_code *code);
/* The instructions that wait for the counts, each followed by a line end. */
const char *amdgpu_guard_text(struct amdgpu_guard_counts counts, struct arena *arena);

#endif
