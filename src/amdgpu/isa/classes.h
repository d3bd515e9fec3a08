/* The classes into which the opcode table sorts instructions. */
#ifndef AMDGPU_ISA_CLASSES_H
#define AMDGPU_ISA_CLASSES_H

#include <stdint.h>

/* As the mnemonic of a VALU instruction states it. */
enum amdgpu_encoding {
	ENCODING_UNMARKED,
	ENCODING_E32,
	ENCODING_E64,
	ENCODING_SDWA,
	ENCODING_DPP,
	ENCODING_E64_DPP,
	ENCODING_DUAL,
};

enum amdgpu_space {
	SPACE_NONE,
	SPACE_GLOBAL, /* by a pointer */
	SPACE_BUFFER, /* by a descriptor, which may be the stack's */
	SPACE_IMAGE,
	SPACE_LDS,
	SPACE_SCRATCH,
	SPACE_FLAT, /* global, LDS or scratch */
};

/* Of the result of an ALU instruction. */
enum amdgpu_latency {
	LATENCY_SALU,
	LATENCY_SALU_FLOAT,
	LATENCY_VALU,
	LATENCY_VALU_64,
	LATENCY_MULTIPLY, /* of 32-bit integers */
	LATENCY_TRANS,
	LATENCY_SCALAR_TRANS,
	LATENCY_F64,
};

/* What the tables of hazards tell apart. An instruction is of several kinds. */
enum amdgpu_kind {
	KIND_SALU,
	KIND_SMEM,
	KIND_VALU,
	KIND_VMEM,
	KIND_LDS,
	KIND_EXPORT,
	KIND_LOAD, /* an atomic is a store too */
	KIND_STORE,
	KIND_FLOAT_ATOMIC,
	KIND_LDS_DIRECT,
	KIND_BUSY_VALU, /* any but v_nop */
	KIND_TRANS,
	KIND_DPP,
	KIND_DOT,
	KIND_MFMA,
	KIND_DGEMM, /* an MFMA on f64 */
	KIND_XDL,   /* it runs on the matrix core, not on the VALU's multipliers */
	KIND_WMMA,
	KIND_AGPR_READ,
	KIND_AGPR_WRITE,
	KIND_LANE,
	KIND_PERMLANE,
	KIND_DIV_FMAS,
	KIND_FMA64,
	KIND_SHIFT64,
	KIND_SHIFTED_RESULT, /* its result is moved into a part of the register */
	KIND_HALF_RESULT,    /* the same, though LLVM 22 does not always take it so */
	KIND_DUAL,
	KIND_LONG_ADDRESS, /* an image instruction whose list of addresses takes two more words */
	KIND_RELEASE,      /* of the VGPRs */
	KIND_SETREG,
	KIND_GETREG,
	KIND_DENORM_MODE,
	KIND_CLAUSE,
	KIND_NOP,
	KIND_COUNTER_WAIT,
	KIND_ALU_WAIT,
	KIND_DELAY,
	KIND_BRANCH,
	KIND_SEGMENT,       /* vector memory, unless its address is flat */
	KIND_ADDRESS_LIST,  /* an image instruction that has one */
	KIND_SCALAR_OP,     /* an SALU that computes */
	KIND_SCALAR_RESULT, /* a VALU that writes a mask or a carry */
	KIND_SCALAR_WAIT,   /* for all scalar loads */
	KIND_STORE_WAIT,    /* for all stores */
	KIND_SET_MSBS,
	KIND_STATUS_READ,  /* an s_getreg that shows what earlier instructions did */
	KIND_SCRATCH_BASE, /* reads that */
	KIND_ROUNDING_BIT, /* an s_setreg of the first bit of the mode alone */
	KIND_ASYNC_ARRIVE, /* at a barrier in LDS */
	KIND_ASYNC,        /* it counts on asynccnt */
	KIND_DOUBLE,       /* a VALU that runs on the unit for f64 */
	KIND_EXPERT_SWITCH,
	KIND_TRANSFER, /* to or from LDS, and asynchronous. LLVM takes it for a VALU */
	KIND_LOOKUP,   /* v_perm_pk16 */
	KIND_MARK,     /* a label, or something else that is no instruction */
	KIND_COUNT,
};

#define IS(kind) (UINT64_C(1) << KIND_##kind)
#define IS_PADDING (IS(NOP) | IS(COUNTER_WAIT) | IS(ALU_WAIT) | IS(DELAY) | IS(SET_MSBS) | IS(MARK))

enum amdgpu_counter {
	COUNTER_LOAD,
	COUNTER_EXPORT,
	COUNTER_LDS, /* lgkmcnt before gfx12 */
	COUNTER_STORE,
	COUNTER_SAMPLE,
	COUNTER_BVH,
	COUNTER_SCALAR,
	COUNTER_COUNT,
};

/* Operations of one kind. Several queues can share a counter, and then finish in no order among each other. */
enum amdgpu_queue {
	QUEUE_LOAD, /* with the stores on gfx9, and with samples and rays before gfx12 */
	QUEUE_SAMPLE,
	QUEUE_BVH,
	QUEUE_STORE,
	QUEUE_SCRATCH_STORE,
	QUEUE_LDS,
	QUEUE_GDS,
	QUEUE_SCALAR,
	QUEUE_MESSAGE,
	QUEUE_EXPORT,
	QUEUE_FLAT_MEMORY, /* on gfx9, either half of a flat operation may report early */
	QUEUE_FLAT_LDS,
	QUEUE_CACHE, /* fences wait for it, but counts do not rely on it */
	QUEUE_COUNT,
};

#define QUEUE_BIT(name) (1U << QUEUE_##name)

#endif
