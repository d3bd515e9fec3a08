/* All that regmend knows of an opcode. opcode_table.c has the rows. */
#ifndef AMDGPU_ISA_OPCODES_H
#define AMDGPU_ISA_OPCODES_H

#include "amdgpu/isa/classes.h"
#include "amdgpu/isa/processors.h"
#include "amdgpu/isa/semantics.h"

/* The opcodes that code builds or asks for by name: id, mnemonic, the feature that it needs, and a later mnemonic with
 * the feature that brings it.
 */
#define AMDGPU_OPS(X)                                                                                                  \
	X(S_MOV_B32, "s_mov_b32", NONE, NULL, NONE)                                                                        \
	X(S_MOV_B64, "s_mov_b64", NONE, NULL, NONE)                                                                        \
	X(S_MOVK_I32, "s_movk_i32", NONE, NULL, NONE)                                                                      \
	X(S_ADD_I32, "s_add_i32", NONE, "s_add_co_i32", CARRY_NAMES)                                                       \
	X(S_ADD_U32, "s_add_u32", NONE, "s_add_co_u32", CARRY_NAMES)                                                       \
	X(S_XOR_B32, "s_xor_b32", NONE, NULL, NONE)                                                                        \
	X(S_NOT_B32, "s_not_b32", NONE, NULL, NONE)                                                                        \
	X(S_NOT_B64, "s_not_b64", NONE, NULL, NONE)                                                                        \
	X(S_OR_SAVEEXEC_B32, "s_or_saveexec_b32", WAVE32, NULL, NONE)                                                      \
	X(S_OR_SAVEEXEC_B64, "s_or_saveexec_b64", NONE, NULL, NONE)                                                        \
	X(S_SEXT_I32_I16, "s_sext_i32_i16", NONE, NULL, NONE)                                                              \
	X(S_CALL_B64, "s_call_b64", NONE, "s_call_i64", LITERAL64)                                                         \
	X(S_CBRANCH_EXECZ, "s_cbranch_execz", NONE, NULL, NONE)                                                            \
	X(S_CBRANCH_EXECNZ, "s_cbranch_execnz", NONE, NULL, NONE)                                                          \
	X(S_BARRIER, "s_barrier", NONE, NULL, NONE)                                                                        \
	X(S_SETPRIO, "s_setprio", NONE, NULL, NONE)                                                                        \
	X(S_BARRIER_SIGNAL, "s_barrier_signal", SPLIT_COUNTERS, NULL, NONE)                                                \
	X(S_BARRIER_SIGNAL_ISFIRST, "s_barrier_signal_isfirst", SPLIT_COUNTERS, NULL, NONE)                                \
	X(S_BARRIER_WAIT, "s_barrier_wait", SPLIT_COUNTERS, NULL, NONE)                                                    \
	X(S_ALLOC_VGPR, "s_alloc_vgpr", NONE, NULL, NONE)                                                                  \
	X(S_LOAD_B32, "s_load_dword", NONE, "s_load_b32", SIZED_NAMES)                                                     \
	X(S_LOAD_B64, "s_load_dwordx2", NONE, "s_load_b64", SIZED_NAMES)                                                   \
	X(S_LOAD_B128, "s_load_dwordx4", NONE, "s_load_b128", SIZED_NAMES)                                                 \
	X(S_LOAD_B256, "s_load_dwordx8", NONE, "s_load_b256", SIZED_NAMES)                                                 \
	X(S_LOAD_B512, "s_load_dwordx16", NONE, "s_load_b512", SIZED_NAMES)                                                \
	X(S_NOP, "s_nop", NONE, NULL, NONE)                                                                                \
	X(S_WAITCNT, "s_waitcnt", NONE, NULL, NONE)                                                                        \
	X(S_WAIT_XCNT, "s_wait_xcnt", TRANSLATION_COUNTER, NULL, NONE)                                                     \
	X(S_WAIT_ASYNCCNT, "s_wait_asynccnt", TRANSLATION_COUNTER, NULL, NONE)                                             \
	X(S_ADD_U64, "s_add_nc_u64", CARRY_NAMES, NULL, NONE)                                                              \
	X(S_WAIT_IDLE, "s_wait_idle", NONE, NULL, NONE)                                                                    \
	X(V_MOV_B32, "v_mov_b32_e32", NONE, NULL, NONE)                                                                    \
	X(V_MOV_B64, "v_mov_b64_e32", MOV_B64, NULL, NONE)                                                                 \
	X(V_PK_MOV_B32, "v_pk_mov_b32", PACKED_F32, NULL, NONE)                                                            \
	X(V_SWAP_B32, "v_swap_b32", NONE, NULL, NONE)                                                                      \
	X(V_AND_B32, "v_and_b32_e32", NONE, NULL, NONE)                                                                    \
	X(V_OR_B32, "v_or_b32_e32", NONE, NULL, NONE)                                                                      \
	X(V_XNOR_B32, "v_xnor_b32_e32", NONE, NULL, NONE)                                                                  \
	X(V_BITOP2_B32, "v_bitop2_b32", WIDE_DUAL, NULL, NONE)                                                             \
	X(V_BITOP3_B32, "v_bitop3_b32", WIDE_DUAL, NULL, NONE)                                                             \
	X(V_XOR_B32, "v_xor_b32_e32", NONE, NULL, NONE)                                                                    \
	X(V_READLANE_B32, "v_readlane_b32", NONE, NULL, NONE)                                                              \
	X(V_WRITELANE_B32, "v_writelane_b32", NONE, NULL, NONE)                                                            \
	X(V_READFIRSTLANE_B32, "v_readfirstlane_b32", NONE, NULL, NONE)                                                    \
	X(V_ACCVGPR_READ_B32, "v_accvgpr_read_b32", AGPRS, NULL, NONE)                                                     \
	X(V_ACCVGPR_WRITE_B32, "v_accvgpr_write_b32", AGPRS, NULL, NONE)                                                   \
	X(V_ACCVGPR_MOV_B32, "v_accvgpr_mov_b32", AGPR_OPERANDS, NULL, NONE)                                               \
	X(V_PK_ADD_F32, "v_pk_add_f32", PACKED_F32, NULL, NONE)                                                            \
	X(V_PK_MUL_F32, "v_pk_mul_f32", PACKED_F32, NULL, NONE)                                                            \
	X(V_PK_FMA_F32, "v_pk_fma_f32", PACKED_F32, NULL, NONE)                                                            \
	X(BUFFER_LOAD_B32, "buffer_load_dword", NONE, "buffer_load_b32", SIZED_NAMES)                                      \
	X(BUFFER_STORE_B32, "buffer_store_dword", NONE, "buffer_store_b32", SIZED_NAMES)                                   \
	X(SCRATCH_LOAD_B32, "scratch_load_dword", NONE, "scratch_load_b32", SIZED_NAMES)                                   \
	X(SCRATCH_LOAD_B64, "scratch_load_dwordx2", NONE, "scratch_load_b64", SIZED_NAMES)                                 \
	X(SCRATCH_LOAD_B96, "scratch_load_dwordx3", NONE, "scratch_load_b96", SIZED_NAMES)                                 \
	X(SCRATCH_LOAD_B128, "scratch_load_dwordx4", NONE, "scratch_load_b128", SIZED_NAMES)                               \
	X(SCRATCH_STORE_B32, "scratch_store_dword", NONE, "scratch_store_b32", SIZED_NAMES)                                \
	X(SCRATCH_STORE_B64, "scratch_store_dwordx2", NONE, "scratch_store_b64", SIZED_NAMES)                              \
	X(SCRATCH_STORE_B96, "scratch_store_dwordx3", NONE, "scratch_store_b96", SIZED_NAMES)                              \
	X(SCRATCH_STORE_B128, "scratch_store_dwordx4", NONE, "scratch_store_b128", SIZED_NAMES)

#define AMDGPU_OP_ID(id, ...) OP_##id,

enum amdgpu_op {
	OP_OTHER,
	AMDGPU_OPS(AMDGPU_OP_ID) OP_COUNT
};

enum amdgpu_family {
	FAMILY_SCALAR,
	FAMILY_VECTOR,
	FAMILY_LDS,
	FAMILY_BUFFER,
	FAMILY_FLAT, /* global_ too */
	FAMILY_SCRATCH,
	FAMILY_IMAGE,
	FAMILY_EXPORT,
};

enum amdgpu_role {
	AMDGPU_PLAIN,
	AMDGPU_MOVE,
	AMDGPU_ADD,
	AMDGPU_ADD_CARRY,
	AMDGPU_LOAD_WORDS, /* whole registers from memory, unconverted */
	AMDGPU_STORE_WORDS,
	AMDGPU_LOAD_SCALAR_WORDS, /* by a pointer */
	AMDGPU_READ_LANE,
	AMDGPU_WRITE_LANE,
	AMDGPU_READ_AGPR,
	AMDGPU_WRITE_AGPR,
	AMDGPU_MATRIX,
	AMDGPU_BRANCH,
	AMDGPU_CONDITIONAL_BRANCH,
	AMDGPU_GET_PC,
	AMDGPU_SET_PC, /* a return, a tail call or the end of a long branch */
	AMDGPU_CALL_FUNCTION,
	AMDGPU_END_PROGRAM,
	AMDGPU_INDEXED,     /* reaches registers that the text does not name */
	AMDGPU_ODD_CONTROL, /* goes on, or skips instructions, in a way that the text does not show */
};

/* The registers that it uses without naming them. */
enum amdgpu_trait {
	READS_SCC = 1 << 0,
	WRITES_SCC = 1 << 1,
	READS_VCC = 1 << 2,
	READS_EXEC = 1 << 3,
	WRITES_EXEC = 1 << 4,
	READS_M0 = 1 << 5,
	READS_FLAT_SCRATCH = 1 << 6,
	READS_MODE = 1 << 7,
	CHANGES_MODE = 1 << 8,
	CHANGES_FLAT_SCRATCH = 1 << 9,
};

enum amdgpu_flag {
	COMMUTES = 1 << 0,            /* its first two sources. Not said of floats, where the order picks among two NaNs */
	CLOBBERS_EARLY = 1 << 1,      /* it writes before it has read all; ask amdgpu_clobbers_early */
	IS_MAD64 = 1 << 2,            /* which does so on some processors */
	HAS_ADDEND = 1 << 3,          /* as operand 3, which may have just the registers of the result */
	HAS_SCALES = 1 << 4,          /* in an instruction of its own, which the text does not show */
	HAS_FORMATS = 1 << 5,         /* cbsz and blgp give the widths of its factors */
	MOVES_AGPR = 1 << 6,          /* to or from one */
	INTERPOLATES = 1 << 7,        /* its last operands are attributes */
	IS_PACKED = 1 << 8,           /* op_sel_hi is 1 unless it is given */
	IS_MIX = 1 << 9,              /* op_sel_hi is 0 unless it is given */
	SELECTS_BYTE = 1 << 10,       /* of its result, by op_sel from the third bit on */
	DPP_TAKES_VGPRS = 1 << 11,    /* for all sources */
	IS_SHORT = 1 << 12,           /* without a suffix it has the 32-bit encoding */
	IS_LONG_ON_GFX9 = 1 << 13,    /* although it has at most two sources */
	HOLDS_IMMEDIATE = 1 << 14,    /* its number is in the instruction's own word */
	IGNORES_MSBS = 1 << 15,       /* its VGPRs are the first 256 in every mode */
	IGNORES_UNLAUNCHED = 1 << 17, /* it reads all lanes, but programs do not rely on those that were never launched */
	HAS_NO_ADDRESS = 1 << 18,     /* in a VGPR */
	MERGES_HALF = 1 << 19,        /* a load that fills half a register where it lands, and does not read it first */
	INVALIDATES = 1 << 20,        /* a cache, and writes nothing back */
	OBSERVES = 1 << 21,           /* it may rely on earlier memory operations being complete, as all with a queue do */
	IS_FENCE = 1 << 22,           /* a barrier, message or cache control */
	LANDS_IN_TURN = 1 << 23,      /* its results land after those of earlier loads with this flag */
	IS_UNALIGNED = 1 << 24,       /* its result may start at an odd register */
	HAS_EVEN_DATA = 1 << 25,      /* even if that is one word */
	STORES_LDS = 1 << 28,         /* and is no atomic operation */
	LOADS_TO_ADDRESS = 1 << 29,   /* in LDS, which stands where a result would */
	/* These come from the types that the mnemonic spells. */
	NAMES_16_BITS = 1 << 26,
	ENDS_IN_64_BITS = 1 << 27,
};

/* The halves of a dual instruction that an opcode can be. */
enum amdgpu_dual {
	DUAL_X = 1 << 0, /* of VOPD */
	DUAL_Y = 1 << 1,
	DUAL_WIDE_X = 1 << 2, /* of VOPD3 */
	DUAL_WIDE_Y = 1 << 3,
	DUAL_LATER_Y = 1 << 4, /* in the table: DUAL_Y only where there is VOPD3 */
	DUAL_BITOP = 1 << 5,   /* where there is VOPD3, it pairs only as v_dual_bitop2_b32 */
};

/* A shape has a letter for each operand, modifiers aside. Widths are not in it, because the text states them. */
enum amdgpu_shape_letter {
	SHAPE_READ = 'r',
	SHAPE_WRITE = 'w',
	SHAPE_UPDATE = 'x',   /* read and written, or written in part */
	SHAPE_HALF = 'h',     /* a 16-bit result, beside which the other half may stay */
	SHAPE_LOW_HALF = 'l', /* the same, but gfx9 clears the high half */
	SHAPE_MASK_OUT = 'M', /* a lane mask; vcc if the text leaves the masks out */
	SHAPE_MASK_IN = 'm',
	SHAPE_LOADED = 'd', /* written, unless the data goes to LDS */
	SHAPE_ATOMIC = 'a', /* gets the old value if a modifier asks for it */
	SHAPE_REST = '*',   /* any number of operands that are read */
};

struct amdgpu_opcode {
	const char *shape; /* null if the mnemonic is unknown */
	struct amdgpu_semantics semantics;
	const struct half_row *halves; /* may be null */
	uint64_t kinds;                /* its hazard classes */
	uint32_t traits, flags;
	enum amdgpu_family family : 8;
	enum amdgpu_role role : 8;
	enum amdgpu_op id : 8;
	enum amdgpu_encoding encoding : 8;
	enum amdgpu_space space : 8;
	enum amdgpu_latency latency : 8;
	uint8_t passes;                     /* of an MFMA */
	uint8_t beats;                      /* words that an access moves for each lane, or clocks of a WMMA */
	uint8_t literal_at;                 /* the operand that is a literal whatever its value, or 0 */
	uint8_t only_vectors, only_scalars; /* bits by operand, beyond what the shape and the family say */
	uint8_t half_operands;              /* bits by operand: those of 16 bits, in a 32-bit encoding */
	uint8_t duals;                      /* of enum amdgpu_dual */
	uint8_t counters;                   /* bits by counter: those that a wait's mnemonic names */
	uint16_t queues, drains;            /* bits by queue: those that it joins, and those that must be empty before */
};

/* Knows the mnemonics of all processors together. Whether this one, which may be null, has it is left to the assembler.
 */
struct amdgpu_opcode amdgpu_decode(struct string mnemonic, const struct amdgpu_processor *processor);
/* As LLVM prints it for the processor. Null if that lacks the opcode. */
const char *amdgpu_mnemonic(const struct amdgpu_processor *processor, enum amdgpu_op id);

static inline bool amdgpu_is_mask(char letter)
{
	return letter == SHAPE_MASK_OUT || letter == SHAPE_MASK_IN;
}

/* Whether an operand can have this value without a literal. */
static inline bool amdgpu_is_inline_integer(int64_t number)
{
	return number >= -16 && number <= 64;
}

#endif
