/* Turns one instruction into the registers that it reads and writes, named or not. */
#ifndef AMDGPU_EFFECTS_H
#define AMDGPU_EFFECTS_H

#include "amdgpu/function.h"

/* Sets the refs of an instruction from its form. False, with the refusal filled in, if it is not understood. */
bool amdgpu_find_effects(const struct amdgpu_function *function, struct insn *insn, struct amdgpu_refusal *refusal);

/* Adds an implicit ref to every register that another function can see. */
void amdgpu_touch_everything(const struct amdgpu_function *function, struct insn *insn, uint8_t access);

#endif
