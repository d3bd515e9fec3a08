/* Proves two terms equal in a set of lanes. */
#ifndef AMDGPU_PROOF_EQUAL_H
#define AMDGPU_PROOF_EQUAL_H

#include "amdgpu/proof/machine.h"

struct claim {
	uint32_t terms[2]; /* by side */
	uint32_t lanes;
};

/* A claim that has been taken up counts as true in later ones, so the prover is of no use after a failure. */
struct prover {
	struct machine *machine;
	ARRAY(struct claim) pending;
	struct map taken_up; /* from a pair of terms to lanes */
	struct claim failed;
};

void prover_add(struct prover *prover, struct claim claim);
bool prover_holds(struct prover *prover, struct claim claim);

#endif
