/* What depends on where instructions stand: clauses, delay hints, additions to the program counter, and branches. */
#ifndef AMDGPU_LEGALIZE_PLACEMENT_H
#define AMDGPU_LEGALIZE_PLACEMENT_H

#include "amdgpu/legalize/matching.h"
#include "ir/splice.h"

/* The index after the last instruction that an s_clause covers. */
uint32_t amdgpu_clause_end(const struct amdgpu_code *code, uint32_t clause);
/* The s_clause of which an instruction is the first, or else the instruction. */
uint32_t amdgpu_before_clause(const struct amdgpu_code *code, uint32_t index);
/* Whether an s_clause covers what it may not, unless its match did too. */
bool amdgpu_clause_is_wrong(const struct amdgpu_code *old, const struct amdgpu_code *new,
                            const struct amdgpu_matching *matching, uint32_t clause);
/* Where a clause was left out, gives one to each run of its instructions that is still together. */
void amdgpu_restore_clauses(const struct amdgpu_code *old, const struct amdgpu_code *new, struct splice *splice);
/* Shortens or drops the clauses that the edits made stale. */
void amdgpu_fit_clauses(const struct amdgpu_code *old, const struct amdgpu_code *new,
                        const struct amdgpu_matching *matching, struct splice *splice);

/* Recomputes s_delay_alu in the blocks that changed, if the original has any. */
void amdgpu_fit_delays(const struct amdgpu_code *old, const struct amdgpu_code *new, struct splice *splice);

/* By instruction: whether the place before it lies between an s_getpc_b64 and an addition that counts from there. */
bool *amdgpu_fixed_places(const struct amdgpu_code *code);
/* The first such addition whose distance has changed, or NONE. */
uint32_t amdgpu_shifted_addition(const struct amdgpu_code *old, const struct amdgpu_code *new);
/* The first branch that may have grown out of range, or NONE. */
uint32_t amdgpu_overlong_branch(const struct amdgpu_code *old, const struct amdgpu_code *new);

#endif
