/* A function as the hardware issues it: the kind of each instruction, its registers by role, and its wait states. */
#ifndef AMDGPU_LEGALIZE_STEPS_H
#define AMDGPU_LEGALIZE_STEPS_H

#include "amdgpu/legalize/counters.h"
#include "ir/cfg.h"

enum {
	LONGEST_INSTRUCTION = 24 /* bytes */
};

enum amdgpu_use_role {
	USE_READ = 1 << 0,   /* named in the text, or vcc */
	USE_HIDDEN = 1 << 1, /* read without being named, as exec and m0 are */
	USE_WRITE = 1 << 2,
	USE_FACTOR = 1 << 3, /* what a matrix instruction or a dot product reads, the addend aside */
	USE_ADDEND = 1 << 4,
	USE_LANE_SOURCE = 1 << 5,
	USE_LANE_SELECT = 1 << 6,
	USE_LANE_MASK = 1 << 7,
	USE_WIDE_DATA = 1 << 8,   /* of a store that is still reading it after it has issued */
	USE_OFFSET_DATA = 1 << 9, /* as wide, but of a buffer store whose offset is in an SGPR */
	USE_MISTAKEN = 1 << 10,   /* not read, but a fresh write may be forwarded in place of the base of scratch */
};

struct amdgpu_use {
	uint16_t first, end; /* units */
	uint16_t roles;
	uint8_t file, operand;
};

/* The counters of s_wait_alu, which gfx10 and gfx11 call s_waitcnt_depctr. */
enum amdgpu_alu_counter {
	ALU_HOLD_CNT = 1 << 0,
	ALU_SA_SDST = 1 << 1,
	ALU_VA_VDST = 1 << 2,
	ALU_VA_SDST = 1 << 3,
	ALU_VA_SSRC = 1 << 4,
	ALU_VA_VCC = 1 << 5,
	ALU_VM_VSRC = 1 << 6,
	ALU_ALL = (1 << 7) - 1,
	ALU_OTHER = 1 << 7, /* it waits for a count above 0 as well, or for something unknown */
};

/* guards.h says what these guard. */
enum amdgpu_guard_counter {
	GUARD_VA_VDST,
	GUARD_VM_VSRC,
	GUARD_XCNT,
	GUARD_COUNT,
};

/* How many operations may stay pending on each, or NO_WAIT. */
struct amdgpu_guard_counts {
	uint8_t of[GUARD_COUNT];
};

#define NO_GUARDS ((struct amdgpu_guard_counts){{NO_WAIT, NO_WAIT, NO_WAIT}})

struct amdgpu_step {
	uint64_t kinds;
	const struct amdgpu_use *uses;
	uint8_t use_count;
	uint8_t states;                    /* the wait states that it supplies */
	uint8_t bytes;                     /* at most, if no constant takes a literal */
	uint8_t passes;                    /* of an MFMA; or the VALUs that may run beside a WMMA */
	uint8_t nops;                      /* the v_nops that are taken to stand before it */
	uint8_t drained;                   /* the ALU counters that it waits for */
	struct amdgpu_guard_counts guards; /* of padding */
	bool has_other_counts;             /* above 0, or unknown */
};

/* What versions of one function have in common. */
struct amdgpu_machine {
	struct arena *arena;
	const struct amdgpu_processor *processor;
	uint32_t wave_size;
	bool replays;    /* XNACK may be on */
	bool is_lenient; /* where versions of LLVM differ, the shorter distance counts */
};

struct amdgpu_code {
	struct amdgpu_machine *machine;
	const struct amdgpu_function *function;
	struct cfg cfg;
	struct amdgpu_step *steps; /* by instruction */
	uint32_t count;
	uint64_t kinds; /* of all steps together */
};

#define EACH_USE(name, step)                                                                                           \
	for (const struct amdgpu_use *(name) = (step)->uses; (name) < (step)->uses + (step)->use_count; (name)++)

struct amdgpu_machine amdgpu_machine_of(const struct amdgpu_function *function, struct arena *arena);
/* If the function is an edit of another, that one's code saves work. It may be null. */
struct amdgpu_code amdgpu_code_of(struct amdgpu_machine *machine, const struct amdgpu_function *function,
                                  struct cfg cfg, const struct amdgpu_code *original);

/* Bit N is set if element N of a list such as op_sel:[0,1] is not 0. The list may be null. */
uint32_t amdgpu_selected(const struct amdgpu_argument *list, uint32_t otherwise);
/* What an s_wait_alu leaves pending on va_vdst. */
uint8_t amdgpu_pending_valus(const struct amdgpu_instruction *wait);
/* The count of a wait with one operand, or NO_WAIT if the text does not give it. */
uint8_t amdgpu_sole_count(const struct amdgpu_instruction *wait);
/* The nearest instruction beside which something may be added: inline assembly is entered by nothing. */
uint32_t amdgpu_outermost(const struct amdgpu_code *code, uint32_t index, enum placement side);
/* The instruction that drains some ALU counters. */
const char *amdgpu_alu_wait_text(const struct amdgpu_machine *machine, uint8_t counters);

static inline const struct insn *amdgpu_insn_at(const struct amdgpu_code *code, uint32_t index)
{
	return &code->function->fn.insns.items[index];
}

static inline const struct amdgpu_instruction *amdgpu_instruction_at(const struct amdgpu_code *code, uint32_t index)
{
	return amdgpu_instruction(amdgpu_insn_at(code, index));
}

static inline bool amdgpu_does_no_work(const struct amdgpu_code *code, uint32_t index)
{
	return code->steps[index].kinds & (IS_PADDING | IS(CLAUSE)) || amdgpu_is_vector_nop(amdgpu_insn_at(code, index));
}

static inline bool amdgpu_is_atomic(uint64_t kinds)
{
	return kinds & IS(LOAD) && kinds & IS(STORE);
}

static inline bool amdgpu_uses_overlap(const struct amdgpu_use *a, const struct amdgpu_use *b)
{
	return a->first < b->end && b->first < a->end;
}

static inline bool amdgpu_step_has(const struct amdgpu_step *step, uint32_t roles, uint32_t files)
{
	EACH_USE (use, step)
		if (use->roles & roles && use->file & files)
			return true;
	return false;
}

static inline bool amdgpu_is_sgpr_write(const struct amdgpu_step *step)
{
	return step->kinds & (IS(SALU) | IS(VALU)) && amdgpu_step_has(step, USE_WRITE, IN_SGPRS);
}

#endif
