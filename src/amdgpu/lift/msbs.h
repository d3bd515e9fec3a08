/* An instruction names a VGPR by its low eight bits. On gfx1250 a mode holds two more for each of four fields of the
 * encoding. A lifted instruction has the whole numbers, in its text too, so passes and the checker never see the mode.
 */
#ifndef AMDGPU_LIFT_MSBS_H
#define AMDGPU_LIFT_MSBS_H

#include "amdgpu/lift/function.h"

enum {
	ALL_MSBS = 0xff
};

/* Both are laid out as the operand of s_set_vgpr_msb is: src0, src1, src2 and the destination, from bit 0 on. */
struct amdgpu_msbs {
	uint8_t values, known;
};

/* The two bits of the mode that extend an argument, or 0 if it must lie below v256. */
uint8_t amdgpu_msb_field(const struct insn *insn, uint32_t position);
/* What the mode must be at an instruction. False if no mode reaches all its VGPRs. */
bool amdgpu_required_msbs(const struct insn *insn, struct amdgpu_msbs *msbs);
/* The mode after an instruction. */
struct amdgpu_msbs amdgpu_msbs_after(const struct amdgpu_processor *processor, const struct insn *insn,
                                     struct amdgpu_msbs before);

/* Gives the VGPRs of a function that was just read their whole numbers. False, with a bail-out, if some are unknown. */
bool amdgpu_resolve_msbs(struct amdgpu_function *function, struct amdgpu_bailout *bailout);
/* The text for the assembler, in which a comment follows a high VGPR with its whole number, as LLVM prints it. */
struct string amdgpu_encoded_text(const struct insn *insn, struct arena *arena);

#endif
