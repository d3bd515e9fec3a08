/* The parts of the proof that one AMDGPU function may replace another. Values come first, and pair the two up. */
#ifndef AMDGPU_VERIFY_PROOF_H
#define AMDGPU_VERIFY_PROOF_H

#include "amdgpu/legalize/matching.h"
#include "check/failure.h"
#include "ir/cfg.h"

/* Arrays of two go by side. The graphs are alike: a block has the same number and the same edges in both. */
struct amdgpu_pairing {
	const struct amdgpu_function *functions[2];
	struct cfg cfgs[2];
	/* By instruction: its counterpart on the other side, or NONE. Every effect and every load of AFTER has one, but for
	 * s_branch, loads of constant memory, and accesses to stack slots that nothing else can reach. Effects keep their
	 * blocks and their order. A load may be in another block, if both always run together.
	 */
	uint32_t *partners[2];
};

struct proof_failure amdgpu_prove(const struct amdgpu_function *const functions[2], struct arena *arena);

/* The first step. The pairing gets copies of the functions, with empty blocks where the other side has split an edge.
 */
struct proof_failure amdgpu_pair_blocks(const struct amdgpu_function *const functions[2], struct arena *arena,
                                        struct amdgpu_pairing *pairing);
/* The mnemonic that stands for a conditional branch and for its opposite. */
struct string amdgpu_branch_condition(const struct amdgpu_instruction *branch);

/* AFTER breaks no rule that BEFORE kept. Older and hand-written code breaks some to begin with. */
struct proof_failure amdgpu_prove_waits(const struct amdgpu_pairing *pairing, struct arena *arena);
struct proof_failure amdgpu_prove_hazards(const struct amdgpu_pairing *pairing, struct arena *arena);
/* A part of that. */
struct proof_failure amdgpu_prove_guards(const struct amdgpu_pairing *pairing, const struct amdgpu_code codes[2],
                                         const struct amdgpu_matching *matching);

/* The bytes of its own stack frame, in one lane, beyond which a function is proved not to reach, or NONE. */
uint32_t amdgpu_proved_frame(const struct amdgpu_function *function, struct arena *arena);

#endif
