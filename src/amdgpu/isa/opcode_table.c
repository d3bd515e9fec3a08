/* The opcode table. A row gives patterns of mnemonics, their shape, their semantics, and the other fields of struct
 * amdgpu_opcode that are not zero. In each table the first row that fits decides. Hazard classes and queues are those
 * of LLVM 22's GCNHazardRecognizer.cpp and SIInsertWaitcnts.cpp.
 */
#include "amdgpu/isa/opcode_table.h"

#include "amdgpu/isa/half_table.h"

/* clang-format off */
#define OP(patterns, ...) {patterns, {__VA_ARGS__}}

#define IT(what, ...) {SEMANTICS_##what, __VA_ARGS__}
#define EFFECT {SEMANTICS_EFFECT}
#define PURE {SEMANTICS_FUNCTION}
#define HINT {SEMANTICS_HINT}
#define LOADS {SEMANTICS_LOAD}
#define COPIES {SEMANTICS_COPY}
#define FORMULA(text) {SEMANTICS_FUNCTION, .formula = (text)}
#define LOGIC(bits) {SEMANTICS_LOGIC, .table = LOGIC_ONES & (bits)}
#define SAVES_EXEC(bits) {SEMANTICS_SAVE_EXEC, .table = LOGIC_ONES & (bits)}, .traits = SETS_EXEC

#define HALVES(...) .halves = &(const struct half_row){__VA_ARGS__}
#define SCALAR(name) HALVES(HALVES_SCALAR, OPERATION_##name, TRAITS_OF_##name)
#define PACKED(name) HALVES(HALVES_PACKED, OPERATION_##name, TRAITS_OF_##name)
#define GLUE(name) HALVES(HALVES_GLUE, GLUE_##name, HALF_PLAIN)
#define FILLS(half) HALVES(HALVES_RESULT, 0, HALF_TO_##half)
#define HALF_RESULT HALVES(HALVES_RESULT, 0, HALF_SOURCES | HALF_PLAIN)
#define AS_TRAITS(name, packed, gfx9, rdna, sources, traits) TRAITS_OF_##name = (traits),

#define JOINS(queue) .queues = QUEUE_BIT(queue)
#define WAITS_FOR(counter) HINT, .kinds = IS(COUNTER_WAIT), .flags = HOLDS_IMMEDIATE, .counters = 1 << COUNTER_##counter
#define SCALAR_MEMORY(where, access) JOINS(SCALAR), .space = SPACE_##where, .kinds = IS(SMEM) | (access)
#define VECTOR_LOAD(more) JOINS(LOAD), .kinds = IS(LOAD), .flags = LANDS_IN_TURN | (more)
#define VECTOR_STORE JOINS(STORE), .kinds = IS(STORE)
#define ATOMIC (IS(LOAD) | IS(STORE))
#define GDS .queues = QUEUE_BIT(GDS) | QUEUE_BIT(EXPORT), .traits = READS_M0
#define MATRIX(kind, more) IT(FUNCTION, REACH_ALL), .role = AMDGPU_MATRIX, .kinds = IS(kind), .flags = IGNORES_UNLAUNCHED | (more)

enum {
	HALF_OPERATIONS(AS_TRAITS)
	SETS_EXEC = WRITES_SCC | READS_EXEC | WRITES_EXEC,
	NARROW_DUAL = DUAL_X | DUAL_Y,
	WIDE_DUAL = DUAL_WIDE_X | DUAL_WIDE_Y,
	DUAL = NARROW_DUAL | WIDE_DUAL,
	BITOP = DUAL_WIDE_Y | DUAL_BITOP,
	LONG = IS_LONG_ON_GFX9,
	SRC0 = 1 << 1, SRC1 = 1 << 2, SRC2 = 1 << 3,
};

#define B "_{b32,b64}"
#define F "_{f16,f32,f64}"
#define F8 "{fp8,bf8}"
#define NARROW "{fp8,bf8,fp6,bf6,fp4}"
#define RELATIONS "{eq,lg,gt,ge,lt,le}"
#define FLOAT_RELATIONS "{eq,lg,gt,ge,lt,le,o,u,neq,nlg,ngt,nge,nlt,nle}"
#define HALF_COMPARISONS "_{ne,eq,lg,gt,ge,lt,le,o,u,neq,nlg,ngt,nge,nlt,nle}_{f,i,u}16"
#define COMPARISONS "_{f,t,tru,class,ne,eq,lg,gt,ge,lt,le,o,u,neq,nlg,ngt,nge,nlt,nle}_{f,i,u}{16,32,64}"
#define ROUNDINGS "{ceil,floor,trunc,rndne}"
#define TRANSCENDENTALS "{exp,log,rcp,rsq,sqrt,sin,cos}"
#define MATRIX_SIZES "{4x4,16x16,32x32}x{1,2,4,8,16,32,64,128}"
#define MATRIX_INPUTS "{f16,bf16,bf16_1k,f32,xf32,f64,i8,iu8,iu4,fp8_fp8,fp8_bf8,bf8_fp8,bf8_bf8}"
#define FLOAT_ATOMICS "atomic_{fcmpswap,fmin,fmax}{,_x2} atomic_{add,pk_add,cmpswap,min,max,min_num,max_num}" F
#define ATOMICS "atomic_{add,sub,csub,cond_sub,sub_clamp,ordered_add,pk_add,inc,dec,and,or,xor,swap,cmpswap,min,max," \
                "smin,smax,umin,umax}{,_x2,_b32,_b64,_i32,_i64,_u32,_u64,_bf16,_flt,_int,_uint}"
#define LDS_OPERATIONS "{add,sub,rsub,cond_sub,sub_clamp,pk_add,inc,dec,and,or,xor,mskor,min,max,min_num,max_num,cmpst,cmpstore}"
#define LDS_TYPES "_{b32,b64,i32,i64,u32,u64,f32,f64,f16,bf16}"
#define WORDS "{dword,dwordx2,dwordx3,dwordx4,b32,b64,b96,b128}"
#define SCALAR_SIZES "{dword,dwordx2,dwordx4,dwordx8,dwordx16,b32,b64,b96,b128,b256,b512,i8,u8,i16,u16}"
#define SAMPLING "{,_c}{,_d,_cd,_l,_b,_lz}{,_cl}{,_o}{,_g16}"

static const struct opcode_row scalar_rows[] = {
	OP("mov" B, "wr", COPIES, .role = AMDGPU_MOVE),
	OP("movk_i32", "wr", {SEMANTICS_SHORT_COPY}, .role = AMDGPU_MOVE, .flags = HOLDS_IMMEDIATE),
	OP("add{,_co}_{i32,u32}", "wrr", FORMULA("ab+"), .role = AMDGPU_ADD, .traits = WRITES_SCC, .flags = COMMUTES),
	OP("addk{,_co}_i32", "xr", {SEMANTICS_SHORT_ADD}, .traits = WRITES_SCC, .flags = HOLDS_IMMEDIATE),
	OP("{addc,add_co_ci}_u32", "wrr", PURE, .role = AMDGPU_ADD_CARRY, .traits = READS_SCC | WRITES_SCC, .flags = COMMUTES),
	OP("sub{,_co}_{i32,u32}", "wrr", FORMULA("ab-"), .traits = WRITES_SCC),
	OP("{subb,sub_co_ci}_u32", "wrr", PURE, .traits = READS_SCC | WRITES_SCC),
	OP("mul_i32", "wrr", FORMULA("ab*"), .flags = COMMUTES),
	OP("min_u32", "wrr", FORMULA("abm"), .traits = WRITES_SCC),
	OP("lshl_b32", "wrr", FORMULA("ab<"), .traits = WRITES_SCC),
	OP("lshr_b32", "wrr", FORMULA("ab>"), .traits = WRITES_SCC),
	OP("lshl1_add_u32", "wrr", FORMULA("a1<b+"), .traits = WRITES_SCC),
	OP("lshl2_add_u32", "wrr", FORMULA("a2<b+"), .traits = WRITES_SCC),
	OP("lshl3_add_u32", "wrr", FORMULA("a3<b+"), .traits = WRITES_SCC),
	OP("lshl4_add_u32", "wrr", FORMULA("a4<b+"), .traits = WRITES_SCC),
	OP("and" B, "wrr", IT(LOGIC, .table = LOGIC_A & LOGIC_B, .formula = "ab&"), .traits = WRITES_SCC, .flags = COMMUTES),
	OP("or" B, "wrr", IT(LOGIC, .table = LOGIC_A | LOGIC_B, .formula = "ab|"), .traits = WRITES_SCC, .flags = COMMUTES),
	OP("xor" B, "wrr", LOGIC(LOGIC_A ^ LOGIC_B), .traits = WRITES_SCC, .flags = COMMUTES),
	OP("nand" B, "wrr", LOGIC(~(LOGIC_A & LOGIC_B)), .traits = WRITES_SCC, .flags = COMMUTES),
	OP("nor" B, "wrr", LOGIC(~(LOGIC_A | LOGIC_B)), .traits = WRITES_SCC, .flags = COMMUTES),
	OP("xnor" B, "wrr", LOGIC(~(LOGIC_A ^ LOGIC_B)), .traits = WRITES_SCC, .flags = COMMUTES),
	OP("{andn2,and_not1}" B, "wrr", LOGIC(LOGIC_A & ~LOGIC_B), .traits = WRITES_SCC),
	OP("{orn2,or_not1}" B, "wrr", LOGIC(LOGIC_A | ~LOGIC_B), .traits = WRITES_SCC),
	OP("not" B, "wr", LOGIC(~LOGIC_A), .traits = WRITES_SCC),
	OP("and_saveexec" B, "wr", SAVES_EXEC(LOGIC_A & LOGIC_B)),
	OP("or_saveexec" B, "wr", SAVES_EXEC(LOGIC_A | LOGIC_B)),
	OP("xor_saveexec" B, "wr", SAVES_EXEC(LOGIC_A ^ LOGIC_B)),
	OP("{andn2,and_not1}_saveexec" B, "wr", SAVES_EXEC(LOGIC_A & ~LOGIC_B)),
	OP("{andn1,and_not0}_saveexec" B, "wr", SAVES_EXEC(~LOGIC_A & LOGIC_B)),
	OP("{nand,nor,xnor,orn1,orn2,or_not0,or_not1}_saveexec" B " {andn1,andn2,and_not0,and_not1}_wrexec" B, "wr", PURE, .traits = SETS_EXEC),
	OP("{lshl,lshr}_b64 {min,max}_{i32,u32} ashr_{i32,i64} bfe_{i,u}{32,64} absdiff_i32", "wrr", PURE, .traits = WRITES_SCC),
	OP("abs_i32 {wqm,quadmask,bcnt0_i32,bcnt1_i32}" B, "wr", PURE, .traits = WRITES_SCC),
	OP("cselect" B, "wrr", PURE, .traits = READS_SCC),
	OP("cmov" B, "xr", PURE, .traits = READS_SCC),
	OP("cmovk_i32", "xr", PURE, .traits = READS_SCC, .flags = HOLDS_IMMEDIATE),
	OP("cmp_" RELATIONS "_{i32,u32,u64} cmp_" FLOAT_RELATIONS F " bitcmp{0,1}" B, "rr", PURE, .traits = WRITES_SCC),
	OP("cmpk_" RELATIONS "_{i32,u32}", "rr", PURE, .traits = WRITES_SCC, .flags = HOLDS_IMMEDIATE),
	OP("mulk_i32", "xr", PURE, .flags = HOLDS_IMMEDIATE),
	OP("bitset{0,1}" B, "xr", PURE),
	OP("fmac" F, "xrr", PURE),
	OP("fmamk_f32", "wrrr", PURE, .literal_at = 2),
	OP("fmaak_f32", "wrrr", PURE, .literal_at = 3),
	OP("{add,sub,mul,min,max,min_num,max_num,minimum,maximum}" F " {add_nc,sub_nc,mul}_u64 mul_hi_{i32,u32} bfm" B
	   " pack_{ll,lh,hl,hh}_b32_b16 cvt_pk_rtz_f16_f32", "wrr", PURE),
	OP("{brev,ff0_i32,ff1_i32,ctz_i32}" B " {flbit,cls,clz}_i32{,_b32,_b64,_i64,_u32,_u64} sext_i32_{i8,i16} "
	   "bitreplicate_b64_b32 " ROUNDINGS F " cvt{,_hi}_{f16,f32,i32,u32}_{f16,f32,i32,u32}", "wr", PURE),

	OP("waitcnt wait_idle", "*", HINT, .kinds = IS(COUNTER_WAIT), .flags = HOLDS_IMMEDIATE),
	OP("waitcnt_vmcnt wait_loadcnt", "*", WAITS_FOR(LOAD)),
	OP("waitcnt_vscnt wait_storecnt", "*", WAITS_FOR(STORE)),
	OP("waitcnt_lgkmcnt wait_dscnt", "*", WAITS_FOR(LDS)),
	OP("waitcnt_expcnt wait_expcnt", "*", WAITS_FOR(EXPORT)),
	OP("wait_samplecnt", "*", WAITS_FOR(SAMPLE)),
	OP("wait_bvhcnt", "*", WAITS_FOR(BVH)),
	OP("wait_kmcnt", "*", WAITS_FOR(SCALAR)),
	OP("wait_loadcnt_dscnt", "*", WAITS_FOR(LOAD) | 1 << COUNTER_LDS),
	OP("wait_storecnt_dscnt", "*", WAITS_FOR(STORE) | 1 << COUNTER_LDS),
	OP("wait_xcnt", "r", HINT, .kinds = IS(COUNTER_WAIT), .flags = HOLDS_IMMEDIATE),
	OP("wait_{async,tensor}cnt", "r", EFFECT, .kinds = IS(COUNTER_WAIT), .flags = HOLDS_IMMEDIATE),
	OP("wait_event", "*", EFFECT, .kinds = IS(COUNTER_WAIT), .flags = HOLDS_IMMEDIATE),
	OP("waitcnt_depctr wait_alu", "*", HINT, .kinds = IS(ALU_WAIT), .flags = HOLDS_IMMEDIATE),
	OP("nop", "*", HINT, .kinds = IS(NOP), .flags = HOLDS_IMMEDIATE),
	OP("delay_alu", "*", HINT, .kinds = IS(DELAY), .flags = HOLDS_IMMEDIATE),
	OP("clause", "*", HINT, .kinds = IS(CLAUSE), .flags = HOLDS_IMMEDIATE),

	OP("branch", "r", EFFECT, .role = AMDGPU_BRANCH),
	OP("cbranch_scc{0,1}", "r", EFFECT, .role = AMDGPU_CONDITIONAL_BRANCH, .traits = READS_SCC),
	OP("cbranch_vcc{z,nz}", "r", EFFECT, .role = AMDGPU_CONDITIONAL_BRANCH, .traits = READS_VCC),
	OP("cbranch_exec{z,nz}", "r", EFFECT, .role = AMDGPU_CONDITIONAL_BRANCH, .traits = READS_EXEC),
	OP("getpc_b64 get_pc_i64", "w", EFFECT, .role = AMDGPU_GET_PC),
	OP("setpc_b64 set_pc_i64", "r", EFFECT, .role = AMDGPU_SET_PC),
	OP("{swappc,call}_b64 {swap_pc,call}_i64", "wr", EFFECT, .role = AMDGPU_CALL_FUNCTION),
	OP("endpgm{,_saved,_ordered_ps_done} code_end", "*", EFFECT, .role = AMDGPU_END_PROGRAM),
	OP("cbranch_{g_fork,i_fork,join} cbranch_cdbg{sys,user,sys_or_user,sys_and_user} rfe{,_restore}_b64 "
	   "subvector_loop_{begin,end} setvskip {add_pc,rfe}_i64", "*", EFFECT, .role = AMDGPU_ODD_CONTROL),
	OP("movrel{s,d,sd_2}" B " set_gpr_idx_{on,off,idx,mode}", "*", EFFECT, .role = AMDGPU_INDEXED),

	OP("load_{dword,dwordx2,dwordx4,dwordx8,dwordx16,b32,b64,b96,b128,b256,b512}", "wr*", LOADS,
	   SCALAR_MEMORY(GLOBAL, IS(LOAD)), .role = AMDGPU_LOAD_SCALAR_WORDS),
	OP("load_{i8,u8,i16,u16}", "wr*", LOADS, SCALAR_MEMORY(GLOBAL, IS(LOAD))),
	OP("store_" WORDS, "rr*", EFFECT, SCALAR_MEMORY(GLOBAL, IS(STORE))),
	OP(ATOMICS, "ar*", EFFECT, SCALAR_MEMORY(GLOBAL, ATOMIC)),
	OP("buffer_load_" SCALAR_SIZES, "wr*", LOADS, SCALAR_MEMORY(BUFFER, IS(LOAD))),
	OP("buffer_store_" WORDS, "rr*", EFFECT, SCALAR_MEMORY(BUFFER, IS(STORE))),
	OP("buffer_" ATOMICS, "ar*", EFFECT, SCALAR_MEMORY(BUFFER, ATOMIC)),
	OP("scratch_load_" WORDS, "wr*", EFFECT, SCALAR_MEMORY(SCRATCH, IS(LOAD)), .traits = READS_FLAT_SCRATCH),
	OP("scratch_store_" WORDS, "rr*", EFFECT, SCALAR_MEMORY(SCRATCH, IS(STORE)), .traits = READS_FLAT_SCRATCH),
	OP("memtime memrealtime get_waveid_in_workgroup", "w", EFFECT, SCALAR_MEMORY(NONE, 0)),
	OP("atc_probe{,_buffer} {,buffer_}prefetch_{data,inst}{,_pc_rel}", "*", EFFECT, SCALAR_MEMORY(NONE, 0)),
	OP("dcache_{inv,wb}{,_vol} dcache_discard{,_x2} gl1_inv", "*", EFFECT, SCALAR_MEMORY(NONE, 0), .flags = IS_FENCE),

	/* One of the hardware registers is a clock. */
	OP("getreg_b32", "wr", EFFECT, .traits = READS_MODE | READS_FLAT_SCRATCH, .kinds = IS(GETREG), .flags = OBSERVES),
	OP("setreg_b32", "rr", EFFECT, .traits = CHANGES_MODE | CHANGES_FLAT_SCRATCH, .kinds = IS(SETREG)),
	OP("setreg_imm32_b32", "rr", EFFECT, .traits = CHANGES_MODE | CHANGES_FLAT_SCRATCH, .kinds = IS(SETREG), .literal_at = 1),
	OP("set_vgpr_msb", "r", HINT, .kinds = IS(SET_MSBS), .flags = HOLDS_IMMEDIATE),
	OP("get_shader_cycles_u64", "w", EFFECT, .flags = OBSERVES),
	OP("round_mode", "r", EFFECT, .traits = CHANGES_MODE, .flags = HOLDS_IMMEDIATE),
	OP("denorm_mode", "r", EFFECT, .traits = CHANGES_MODE, .flags = HOLDS_IMMEDIATE, .kinds = IS(DENORM_MODE)),
	OP("sendmsg{,halt}", "r", EFFECT, JOINS(MESSAGE), .traits = READS_EXEC | READS_M0, .flags = IS_FENCE),
	OP("sendmsg_rtn" B, "wr", EFFECT, JOINS(MESSAGE), .flags = IS_FENCE),
	OP("barrier{,_signal,_wait,_join} icache_inv", "*", EFFECT, .flags = IS_FENCE),
	OP("barrier_signal_isfirst", "r", EFFECT, JOINS(SCALAR), .traits = READS_SCC | WRITES_SCC, .flags = IS_FENCE),
	OP("barrier_init", "*", EFFECT, .traits = READS_M0, .flags = IS_FENCE),
	OP("barrier_leave", "*", EFFECT, JOINS(SCALAR), .traits = WRITES_SCC, .flags = IS_FENCE),
	OP("get_barrier_state", "wr", EFFECT, JOINS(SCALAR)),
	OP("alloc_vgpr", "*", EFFECT, .traits = WRITES_SCC, .flags = OBSERVES, .drains = QUEUE_BIT(SCRATCH_STORE)),
	OP("ttracedata", "*", EFFECT, .traits = READS_M0, .flags = OBSERVES),
	OP("trap ttracedata_imm sethalt wakeup{,_barrier}", "*", EFFECT, .flags = OBSERVES),
	OP("sleep{,_var} monitor_sleep inst_prefetch set_inst_prefetch_distance", "*", EFFECT, .flags = HOLDS_IMMEDIATE),
	OP("set{kill,prio,prio_inc_wg} {inc,dec}perflevel version", "*", EFFECT),
	{0},
};

static const struct opcode_row vector_rows[] = {
	OP("mov_b32", "wr", COPIES, GLUE(MOVE), .role = AMDGPU_MOVE, .duals = DUAL),
	OP("mov_b64", "wr", COPIES, .role = AMDGPU_MOVE),
	OP("accvgpr_read{,_b32}", "wr", COPIES, .role = AMDGPU_READ_AGPR, .kinds = IS(AGPR_READ), .flags = MOVES_AGPR | LONG),
	OP("accvgpr_write{,_b32}", "wr", COPIES, .role = AMDGPU_WRITE_AGPR, .kinds = IS(AGPR_WRITE), .flags = MOVES_AGPR | LONG),
	OP("accvgpr_mov_b32", "wr", COPIES, .flags = MOVES_AGPR | IS_SHORT),
	OP("swap_b32", "xx", {SEMANTICS_SWAP}, .flags = IS_SHORT, .only_vectors = SRC0),
	OP("cndmask_b32", "wrrm", PURE, HALVES(HALVES_SELECT, 0, HALF_PLAIN), .duals = DUAL),
	OP("cmp" HALF_COMPARISONS, "Mrr", {SEMANTICS_COMPARE}, HALVES(HALVES_NONE, 0, HALF_SOURCES)),
	OP("cmpx" HALF_COMPARISONS, "Mrr", {SEMANTICS_COMPARE}, HALVES(HALVES_NONE, 0, HALF_SOURCES), .traits = WRITES_EXEC),
	OP("cmp" COMPARISONS, "Mrr", {SEMANTICS_COMPARE}),
	OP("cmpx" COMPARISONS, "Mrr", {SEMANTICS_COMPARE}, .traits = WRITES_EXEC),

	/* Across lanes. */
	OP("readlane_b32", "wrr", IT(FUNCTION, REACH_READS_ALL), .role = AMDGPU_READ_LANE, .kinds = IS(LANE), .flags = LONG),
	OP("writelane_b32", "xrr", IT(FUNCTION, REACH_ALL), .role = AMDGPU_WRITE_LANE, .kinds = IS(LANE), .flags = LONG),
	OP("readfirstlane_b32", "wr", IT(FUNCTION, REACH_READS_ALL), .kinds = IS(LANE), .flags = IS_SHORT | IGNORES_UNLAUNCHED),
	OP("permlane{,x}16_b32", "xrrr", IT(FUNCTION, REACH_READS_ALL), .kinds = IS(PERMLANE), .flags = IGNORES_UNLAUNCHED,
	   .only_vectors = SRC0, .only_scalars = SRC1 | SRC2),
	OP("permlane{,x}16_var_b32", "xrr", IT(FUNCTION, REACH_READS_ALL), .kinds = IS(PERMLANE), .flags = IGNORES_UNLAUNCHED,
	   .only_vectors = SRC0 | SRC1),
	OP("permlane64_b32", "wr", IT(FUNCTION, REACH_READS_ALL), .kinds = IS(PERMLANE), .flags = IS_SHORT | IGNORES_UNLAUNCHED,
	   .only_vectors = SRC0),
	OP("permlane{16,32}_swap_b32", "xx", IT(FUNCTION, REACH_ALL), .kinds = IS(PERMLANE), .flags = IGNORES_UNLAUNCHED,
	   .only_vectors = SRC0),
	OP("permlane_{bcast,up,down,xor}_b32", "wrrr", IT(FUNCTION, REACH_READS_ALL), .kinds = IS(PERMLANE), .flags = IGNORES_UNLAUNCHED,
	   .only_vectors = SRC0, .only_scalars = SRC1 | SRC2),
	OP("permlane_idx_gen_b32", "wrr", IT(FUNCTION, REACH_READS_ALL), .kinds = IS(PERMLANE), .flags = IGNORES_UNLAUNCHED,
	   .only_vectors = SRC0, .only_scalars = SRC1),

	/* Integers of 32 and 64 bits. */
	OP("add{,_nc}_u32", "wrr", FORMULA("ab+"), .flags = COMMUTES, .duals = DUAL_Y | WIDE_DUAL),
	OP("sub{,_nc}_u32", "wrr", FORMULA("ab-"), .duals = DUAL_LATER_Y | WIDE_DUAL),
	OP("mul_u32_u24", "wrr", FORMULA("aw&bw&*"), .flags = COMMUTES),
	OP("mad_u32_u24", "wrrr", FORMULA("aw&bw&*c+"), .flags = COMMUTES),
	OP("mul_lo_u32", "wrr", FORMULA("ab*"), .flags = COMMUTES | LONG, .latency = LATENCY_MULTIPLY),
	OP("mul_hi_{i32,u32} mul_lo_i32", "wrr", PURE, .flags = COMMUTES | LONG, .latency = LATENCY_MULTIPLY),
	OP("mad{,_co}_{i64_i32,u64_u32}", "wwrrr", PURE, .flags = COMMUTES | IS_MAD64, .latency = LATENCY_MULTIPLY),
	OP("min_u32", "wrr", FORMULA("abm"), .flags = COMMUTES),
	OP("and_b32", "wrr", FORMULA("ab&"), GLUE(AND), .flags = COMMUTES, .duals = DUAL_Y | BITOP),
	OP("or_b32", "wrr", FORMULA("ab|"), GLUE(OR), .flags = COMMUTES, .duals = BITOP),
	OP("xor_b32", "wrr", PURE, GLUE(XOR), .flags = COMMUTES, .duals = BITOP),
	OP("xnor_b32", "wrr", PURE, .flags = COMMUTES, .duals = BITOP),
	OP("bitop3_b32", "wrrr", PURE, .duals = BITOP),
	OP("bitop2_b32", "wrr", PURE, .duals = DUAL_WIDE_Y),
	OP("lshlrev_b32", "wrr", FORMULA("ba<"), GLUE(LEFT), .duals = DUAL_Y | WIDE_DUAL),
	OP("lshrrev_b32", "wrr", FORMULA("ba>"), GLUE(RIGHT), .duals = DUAL_LATER_Y | WIDE_DUAL),
	OP("{lshl,lshr}rev_b64 ashrrev_i64", "wrr", PURE, .kinds = IS(SHIFT64), .flags = LONG),
	OP("add3_u32", "wrrr", FORMULA("ab+c+"), .flags = COMMUTES),
	OP("lshl_add_u32", "wrrr", FORMULA("ab<c+")),
	OP("add_lshl_u32", "wrrr", FORMULA("ab+c<"), .flags = COMMUTES),
	OP("lshl_or_b32", "wrrr", FORMULA("ab<c|"), GLUE(LEFT_OR)),
	OP("and_or_b32", "wrrr", FORMULA("ab&c|"), GLUE(AND_OR), .flags = COMMUTES),
	OP("bfe_u32", "wrrr", FORMULA("ab>1c<1-&"), GLUE(FIELD)),
	OP("bfe_i32", "wrrr", PURE, HALVES(HALVES_NONE, 0, HALF_SIGNED_FIELD)),
	OP("bfi_b32", "wrrr", PURE, GLUE(INSERT)),
	OP("alignbit_b32", "wrrr", PURE, GLUE(ALIGN)),
	OP("perm_b32", "wrrr", PURE, GLUE(PERMUTE)),
	OP("{add,sub,subrev}_co_u32", "wMrr", PURE),
	OP("{addc,subb,subbrev}_co_u32 {add,sub,subrev}_co_ci_u32", "wMrrm", PURE),
	OP("{not,bfrev,ffbl,prng,screen_partition_4se}_b32 ffbh_{i32,u32} cls_i32 clz_i32_u32 ctz_i32_b32", "wr", PURE),
	OP("{min,max}_i32", "wrr", PURE, .flags = COMMUTES, .duals = DUAL_LATER_Y | DUAL_WIDE_Y),
	OP("ashrrev_i32", "wrr", PURE, .duals = DUAL_LATER_Y | WIDE_DUAL),
	OP("{add_nc,sub_nc,mul}_u64 {min,max}_{i64,u64}", "wrr", PURE),
	OP("add_{min,max}_{i32,u32} mad_u32 mad_nc_{i64_i32,u64_u32}", "wrrr", PURE),
	OP("perm_pk16_{b4,b6,b8}_u4", "wrrr", PURE, .kinds = IS(LOOKUP)),
	OP("max_u32 mul{,_hi}_{i32_i24,u32_u24}", "wrr", PURE, .flags = COMMUTES),
	OP("{add,sub}_nc_i32 subrev{,_nc}_u32", "wrr", PURE),
	OP("{add,sub}_i32 bfm_b32 {bcnt,mbcnt_lo,mbcnt_hi}_u32_b32", "wrr", PURE, .flags = LONG),
	OP("mad_{i32,u32}_{i16,u16,i24} {min3,max3,med3,minmax,maxmin}_{i32,u32} lshl_add_u64 xad_u32 "
	   "{or3,xor3,alignbyte}_b32 {lerp,msad,sad_hi}_u8 sad_{u8,u16,u32}", "wrrr", PURE),
	OP("{q,mq}sad_pk_u16_u8", "wrrr", PURE, .flags = CLOBBERS_EARLY),
	OP("mqsad_u32_u8", "wrrr", PURE, .flags = CLOBBERS_EARLY, .only_vectors = SRC2),

	/* 16-bit results come before the rows whose patterns would take them for whole ones. */
	OP("add_f16", "lrr", PURE, SCALAR(ADD_F16)),
	OP("sub_f16", "lrr", PURE, SCALAR(SUB_F16)),
	OP("mul_f16", "lrr", PURE, SCALAR(MUL_F16)),
	OP("min_f16", "lrr", PURE, SCALAR(MIN_F16)),
	OP("max_f16", "lrr", PURE, SCALAR(MAX_F16)),
	OP("min_num_f16", "hrr", PURE, SCALAR(MIN_NUM)),
	OP("max_num_f16", "hrr", PURE, SCALAR(MAX_NUM)),
	OP("fma_f16", "hrrr", PURE, SCALAR(FMA_F16)),
	OP("fmac_f16", "xrr", PURE, HALVES(HALVES_SCALAR, OPERATION_FMA_F16, TRAITS_OF_FMA_F16 | HALF_ACCUMULATES | HALF_PLAIN)),
	OP("fmamk_f16", "hrrr", PURE, HALVES(HALVES_SCALAR, OPERATION_FMA_F16, TRAITS_OF_FMA_F16 | HALF_PLAIN), .flags = IS_SHORT, .literal_at = 2),
	OP("fmaak_f16", "hrrr", PURE, HALVES(HALVES_SCALAR, OPERATION_FMA_F16, TRAITS_OF_FMA_F16 | HALF_PLAIN), .flags = IS_SHORT, .literal_at = 3),
	OP("madmk_f16", "hrrr", PURE, .flags = IS_SHORT, .literal_at = 2),
	OP("madak_f16", "hrrr", PURE, .flags = IS_SHORT, .literal_at = 3),
	OP("add_u16", "lrr", PURE, SCALAR(ADD_U16), .flags = COMMUTES),
	OP("add_nc_u16", "hrr", PURE, SCALAR(ADD_U16), .flags = COMMUTES),
	OP("sub_u16", "lrr", PURE, SCALAR(SUB_U16)),
	OP("sub_nc_u16", "hrr", PURE, SCALAR(SUB_U16)),
	OP("subrev_u16", "lrr", PURE, HALVES(HALVES_SCALAR, OPERATION_SUB_U16, TRAITS_OF_SUB_U16 | HALF_SWAPS)),
	OP("mul_lo_u16", "lrr", PURE, SCALAR(MUL_U16), .flags = COMMUTES),
	OP("mad_u16", "hrrr", PURE, SCALAR(MAD_U16)),
	OP("mad_legacy_u16", "hrrr", PURE, HALVES(HALVES_SCALAR, OPERATION_MAD_U16, TRAITS_OF_MAD_U16 | HALF_PLAIN)),
	OP("min_u16", "lrr", PURE, SCALAR(MIN_U16), .flags = COMMUTES),
	OP("max_u16", "lrr", PURE, SCALAR(MAX_U16), .flags = COMMUTES),
	OP("min_i16", "lrr", PURE, SCALAR(MIN_I16), .flags = COMMUTES),
	OP("max_i16", "lrr", PURE, SCALAR(MAX_I16), .flags = COMMUTES),
	OP("lshlrev_b16", "lrr", PURE, SCALAR(LSHL_16)),
	OP("lshrrev_b16", "lrr", PURE, SCALAR(LSHR_16)),
	OP("ashrrev_i16", "lrr", PURE, SCALAR(ASHR_16)),
	OP("mov_b16", "hr", PURE, HALVES(HALVES_GLUE, GLUE_MOVE, ON_I16 | HALF_PLAIN)),
	OP("xor_b16", "hrr", PURE, HALVES(HALVES_GLUE, GLUE_XOR, ON_I16 | HALF_PLAIN), .flags = COMMUTES),
	OP("{and,or}_b16", "hrr", PURE, HALF_RESULT, .flags = COMMUTES),
	OP("not_b16", "hr", PURE, HALF_RESULT),
	OP("cndmask_b16", "hrrm", PURE, HALF_RESULT),
	OP("swap_b16", "xx", PURE, .flags = IS_SHORT, .only_vectors = SRC0),
	OP("cvt_f16_f32", "lr", PURE, HALVES(HALVES_RESULT, 0, HALF_QUIETS | HALF_PLAIN)),
	OP(ROUNDINGS "_f16 fract_f16 cvt_f16_{i16,u16} cvt_{i16,u16}_f16", "lr", PURE, HALF_RESULT),
	OP(TRANSCENDENTALS "_f16", "lr", PURE, HALF_RESULT, .kinds = IS(TRANS)),
	OP(TRANSCENDENTALS "_bf16 tanh_{f16,bf16}", "hr", PURE, .kinds = IS(TRANS)),
	OP("cvt_f16_" F8 " cvt_pk_" F8 "_f16 sat_pk4_{i4_i8,u4_u8}", "hr", PURE),
	OP("frexp_{mant,exp_i16}_f16", "lr", PURE),
	OP("cvt_norm_{i16,u16}_f16 sat_pk_u8_i16", "hr", PURE),
	OP("subrev_f16", "lrr", PURE, HALF_RESULT),
	OP("ldexp_f16", "lrr", PURE),
	OP("{add,sub}_i16", "hrr", PURE, .flags = LONG),
	OP("{add,sub}_nc_i16 {minimum,maximum}_f16", "hrr", PURE),
	OP("{mad,div_fixup}_f16 {min3,max3,med3}{,_num}_{f16,i16,u16} mad_i16", "hrrr", PURE, HALVES(HALVES_RESULT, 0, HALF_SOURCES)),
	OP("{minmax,maxmin}{,_num}_f16 {minimum3,maximum3,minimummaximum,maximumminimum}_f16", "hrrr", PURE, HALVES(HALVES_RESULT, 0, HALF_SOURCES)),
	OP("fma_mixlo_f16", "hrrr", PURE, FILLS(LOW), .kinds = IS(HALF_RESULT), .flags = IS_MIX),
	OP("fma_mixhi_f16", "hrrr", PURE, FILLS(HIGH), .kinds = IS(HALF_RESULT), .flags = IS_MIX),
	OP("mad_mix{lo,hi}_f16 fma_mix{lo,hi}_bf16", "hrrr", PURE, .flags = IS_MIX),
	OP("dot2_{f16_f16,bf16_bf16}", "hrrr", PURE, .kinds = IS(DOT)),
	OP("{mad,fma,div_fixup}{,_legacy}_{f16,i16} bitop3_b16 ashr_pk_{i8,u8}_i32", "hrrr", PURE),

	/* Floats of 32 and 64 bits. */
	OP("add_f32", "wrr", PURE, SCALAR(ADD_F32), .duals = DUAL),
	OP("mul_f32", "wrr", PURE, SCALAR(MUL_F32), .duals = DUAL),
	OP("fma_f32", "wrrr", PURE, SCALAR(FMA_F32), .duals = WIDE_DUAL),
	OP("fmac_f32", "xrr", PURE, HALVES(HALVES_SCALAR, OPERATION_FMA_F32, TRAITS_OF_FMA_F32 | HALF_ACCUMULATES), .duals = DUAL),
	OP("fmamk_f32", "wrrr", PURE, SCALAR(FMA_F32), .flags = IS_SHORT, .duals = NARROW_DUAL, .literal_at = 2),
	OP("fmaak_f32", "wrrr", PURE, SCALAR(FMA_F32), .flags = IS_SHORT, .duals = NARROW_DUAL, .literal_at = 3),
	OP("madmk_f32", "wrrr", PURE, .flags = IS_SHORT, .literal_at = 2),
	OP("madak_f32", "wrrr", PURE, .flags = IS_SHORT, .literal_at = 3),
	OP("{sub,subrev,min,max,min_num,max_num,mul_dx9_zero}_f32", "wrr", PURE, .duals = DUAL),
	OP("{add,mul,min_num,max_num}_f64", "wrr", PURE, .flags = LONG, .duals = DUAL_WIDE_X),
	OP("fmamk_f64", "wrrr", PURE, .flags = IS_SHORT, .literal_at = 2),
	OP("fmaak_f64", "wrrr", PURE, .flags = IS_SHORT, .literal_at = 3),
	OP("{min,max,ldexp,trig_preop}_f64 {ldexp,mul_legacy}_f32", "wrr", PURE, .flags = LONG),
	OP("{min_num,max_num,minimum,maximum}" F, "wrr", PURE),
	OP("fma_f64", "wrrr", PURE, .kinds = IS(FMA64), .duals = DUAL_WIDE_X),
	OP("fmac_f64", "xrr", PURE, .kinds = IS(FMA64)),
	OP("{mac,fmac}{,_legacy,_dx9_zero}" F, "xrr", PURE),
	OP("{mad,fma}_mix_f32 fma_mix_f32_bf16", "wrrr", PURE, .flags = IS_MIX),
	OP("{mad,fma,div_fixup}{,_legacy,_dx9_zero}" F " {min3,max3,med3,minmax,maxmin}{,_num}_f32 cube{id,sc,tc,ma}_f32 "
	   "{minimum3,maximum3,minimummaximum,maximumminimum}_f32 mullit_f32", "wrrr", PURE),
	OP("div_scale" F, "wwrrr", PURE),
	OP("div_fmas" F, "wrrr", PURE, .traits = READS_VCC, .kinds = IS(DIV_FMAS)),
	OP(TRANSCENDENTALS "{,_legacy,_iflag}" F " tanh_f32", "wr", PURE, .kinds = IS(TRANS)),
	OP("s_" TRANSCENDENTALS F, "wr", IT(FUNCTION, REACH_ALL), .kinds = IS(TRANS), .only_scalars = 1 | SRC0, .latency = LATENCY_SCALAR_TRANS),
	OP(ROUNDINGS F " {fract,frexp_mant,frexp_exp_i32}" F, "wr", PURE),

	/* Packed math and dot products. */
	OP("pk_add_f16", "wrr", PURE, PACKED(ADD_F16), .flags = IS_PACKED | LONG),
	OP("pk_mul_f16", "wrr", PURE, PACKED(MUL_F16), .flags = IS_PACKED | LONG),
	OP("pk_fma_f16", "wrrr", PURE, PACKED(FMA_F16), .flags = IS_PACKED),
	OP("pk_min_f16", "wrr", PURE, PACKED(MIN_F16), .flags = IS_PACKED | LONG),
	OP("pk_max_f16", "wrr", PURE, PACKED(MAX_F16), .flags = IS_PACKED | LONG),
	OP("pk_min_num_f16", "wrr", PURE, PACKED(MIN_NUM), .flags = IS_PACKED),
	OP("pk_max_num_f16", "wrr", PURE, PACKED(MAX_NUM), .flags = IS_PACKED),
	/* Without clamp, a sum or a product has the same bits whether it is signed or not. */
	OP("pk_add_{i16,u16}", "wrr", PURE, PACKED(ADD_U16), .flags = IS_PACKED | LONG),
	OP("pk_sub_{i16,u16}", "wrr", PURE, PACKED(SUB_U16), .flags = IS_PACKED | LONG),
	OP("pk_mul_lo_u16", "wrr", PURE, PACKED(MUL_U16), .flags = IS_PACKED | LONG),
	OP("pk_mad_{i16,u16}", "wrrr", PURE, PACKED(MAD_U16), .flags = IS_PACKED),
	OP("pk_min_u16", "wrr", PURE, PACKED(MIN_U16), .flags = IS_PACKED | LONG),
	OP("pk_max_u16", "wrr", PURE, PACKED(MAX_U16), .flags = IS_PACKED | LONG),
	OP("pk_min_i16", "wrr", PURE, PACKED(MIN_I16), .flags = IS_PACKED | LONG),
	OP("pk_max_i16", "wrr", PURE, PACKED(MAX_I16), .flags = IS_PACKED | LONG),
	OP("pk_lshlrev_b16", "wrr", PURE, PACKED(LSHL_16), .flags = IS_PACKED | LONG),
	OP("pk_lshrrev_b16", "wrr", PURE, PACKED(LSHR_16), .flags = IS_PACKED | LONG),
	OP("pk_ashrrev_i16", "wrr", PURE, PACKED(ASHR_16), .flags = IS_PACKED | LONG),
	OP("pk_add_f32", "wrr", PURE, PACKED(ADD_F32), .flags = IS_PACKED | LONG),
	OP("pk_mul_f32", "wrr", PURE, PACKED(MUL_F32), .flags = IS_PACKED | LONG),
	OP("pk_fma_f32", "wrrr", PURE, PACKED(FMA_F32), .flags = IS_PACKED),
	OP("pk_mov_b32", "wrr", PURE, HALVES(HALVES_PAIR_MOVE, 0, HALF_WIDE), .flags = IS_PACKED | LONG),
	OP("pk_{minimum,maximum}_f16 pk_{add,mul,min_num,max_num}_bf16", "wrr", PURE, .flags = IS_PACKED),
	OP("pk_{minimum3,maximum3,min3_num,max3_num}_f16 pk_fma_bf16 pk_{add_min,add_max,min3,max3}_{i16,u16}", "wrrr", PURE, .flags = IS_PACKED),
	OP("pk_fmac_f16", "xrr", PURE, .flags = IS_SHORT),
	OP("pack_b32_f16", "wrr", PURE, HALVES(HALVES_GLUE, GLUE_PACK, ON_F16), .flags = LONG),
	OP("dot2_f32_{f16,bf16}", "wrrr", PURE, .kinds = IS(DOT), .flags = IS_PACKED, .duals = NARROW_DUAL),
	OP("dot2_{i32,u32}_{i16,u16}", "wrrr", PURE, .kinds = IS(DOT), .flags = IS_PACKED),
	OP("dot{4,8}_{i32,u32}_{i8,u8,iu8,i4,u4,iu4}", "wrrr", PURE, .kinds = IS(DOT)),
	OP("dot4_f32_" F8 "_" F8, "wrrr", PURE, .kinds = IS(DOT), .flags = DPP_TAKES_VGPRS),
	OP("dot2acc_f32_{f16,bf16}", "xrr", PURE, .kinds = IS(DOT), .flags = IS_SHORT, .duals = NARROW_DUAL),
	OP("dot2c_{f32_f16,f32_bf16,i32_i16} dot4c_i32_i8 dot8c_i32_i4", "xrr", PURE, .kinds = IS(DOT), .flags = IS_SHORT),

	/* Conversions. LLVM 22 lacks the early clobber of v_cvt_scalef32_2xpk16, which its pull request 188809 added. */
	OP("cvt_f32_f16", "wr", PURE, HALVES(HALVES_NONE, 0, HALF_SOURCES)),
	OP("cvt_{f32,f64,i32,u32}_{f16,bf16,f32,f64,i16,u16,i32,u32} cvt_f32_ubyte{0,1,2,3} cvt_off_f32_i4 "
	   "cvt_{flr,floor,rpi,nearest}_i32_f32 cvt{,_pk}_f32_" F8, "wr", PURE),
	OP("cvt_pk{,rtz,_rtz,norm,_norm}_{f16,bf16,i16,u16}_{f16,f32,i32,u32} cvt_scalef32{,_pk}_f32_{fp8,bf8,fp4} "
	   "cvt_scalef32_pk_{f16,bf16}_{fp8,bf8,fp4}", "wrr", PURE, .flags = LONG),
	OP("cvt_pk_u8_f32 cvt_sr_pk_{f16,bf16}_f32", "wrrr", PURE),
	OP("cvt_pk_f16_" F8, "wr", PURE),
	OP("cvt_sr_" F8 "_f16", "xrr", PURE),
	OP("cvt_scalef32_pk{8,16}_" NARROW "_{f16,bf16,f32} cvt_scale_pk{8,16}_{f16,bf16,f32}_" NARROW, "wrr", PURE,
	   .flags = CLOBBERS_EARLY, .only_vectors = SRC0),
	OP("cvt_scalef32_sr_pk{8,16}_" NARROW "_{f16,bf16,f32}", "wrrr", PURE, .flags = CLOBBERS_EARLY, .only_vectors = SRC0),
	OP("cvt_pkaccum_u8_f32 cvt_{pk,sr}_" F8 "_f32 cvt_sr_{f16,bf16}_f32 cvt_scalef32_f16_" F8
	   " cvt_scalef32_pk_fp4_{f16,bf16}", "xrr", PURE, .flags = LONG),
	OP("cvt_scalef32_pk_" F8 "_{f16,bf16}", "xrr", PURE, .kinds = IS(HALF_RESULT), .flags = LONG),
	OP("cvt_scalef32_pk_{fp8,bf8,fp4}_f32 cvt_scalef32_sr_" F8 "_{f16,bf16,f32}", "xrrr", PURE, .flags = SELECTS_BYTE),
	OP("cvt_scalef32_sr_pk_fp4_{f16,bf16}", "xrrr", PURE, .kinds = IS(SHIFTED_RESULT), .flags = CLOBBERS_EARLY),
	OP("cvt_scalef32_sr_pk_fp4_f32", "xrrr", PURE, .kinds = IS(SHIFTED_RESULT), .flags = CLOBBERS_EARLY, .only_vectors = SRC0),
	OP("cvt_scalef32_pk32_{f16,bf16,f32}_{fp6,bf6} cvt_scalef32_pk32_{fp6,bf6}_{f16,bf16}", "wrr", PURE,
	   .flags = CLOBBERS_EARLY | LONG, .only_vectors = SRC0),
	OP("cvt_scalef32_sr_pk32_{fp6,bf6}_{f16,bf16,f32}", "wrrr", PURE, .flags = CLOBBERS_EARLY, .only_vectors = SRC0),
	OP("cvt_scalef32_2xpk16_{fp6,bf6}_f32", "wrrr", PURE, .flags = CLOBBERS_EARLY, .only_vectors = SRC0 | SRC1),

	/* Matrices. On gfx11 a WMMA with a 16-bit result fills one half of each register. */
	OP("mfma_{f32,f64,i32}_" MATRIX_SIZES "{,_,_2b_,_4b_,_16b_}" MATRIX_INPUTS, "wrrr", MATRIX(MFMA, HAS_ADDEND), .only_vectors = SRC0 | SRC1),
	OP("mfma_f32_" MATRIX_SIZES "_f8f6f4", "wrrr", MATRIX(MFMA, HAS_ADDEND | HAS_FORMATS), .only_vectors = SRC0 | SRC1),
	OP("mfma_scale_f32_" MATRIX_SIZES "_f8f6f4", "wrrrrr", MATRIX(MFMA, HAS_ADDEND | HAS_FORMATS | HAS_SCALES), .only_vectors = SRC0 | SRC1),
	OP("mfma_ld_scale_b32", "rr", EFFECT),
	OP("wmma_ld_scale{,16}_paired" B, "rr", EFFECT, .flags = IGNORES_MSBS),
	OP("smfmac_{f32,i32}_" MATRIX_SIZES "{,_}" MATRIX_INPUTS, "xrrr", MATRIX(MFMA, 0), .only_vectors = SRC0 | SRC1 | SRC2),
	OP("wmma_{f32,i32}_" MATRIX_SIZES "_" MATRIX_INPUTS, "wrrr", MATRIX(WMMA, HAS_ADDEND | CLOBBERS_EARLY), .only_vectors = SRC0 | SRC1),
	OP("wmma_{f16,bf16}_16x16x16_{f16,bf16}", "xrrr", MATRIX(WMMA, HAS_ADDEND | CLOBBERS_EARLY), .only_vectors = SRC0 | SRC1),
	OP("wmma_{f16,bf16,bf16f32}_16x16x{32,64,128}_" MATRIX_INPUTS " wmma_f32_{16x16x128_f8f6f4,32x16x128_f4}", "wrrr",
	   MATRIX(WMMA, HAS_ADDEND | CLOBBERS_EARLY), .only_vectors = SRC0 | SRC1),
	OP("wmma_scale{,16}_f32_{16x16x128_f8f6f4,32x16x128_f4}", "wrrrrr", MATRIX(WMMA, HAS_ADDEND | HAS_SCALES | CLOBBERS_EARLY),
	   .only_vectors = SRC0 | SRC1),
	OP("swmmac_{f16,bf16,bf16f32,f32,i32}_" MATRIX_SIZES "_" MATRIX_INPUTS, "xrrr", MATRIX(WMMA, CLOBBERS_EARLY), .only_vectors = SRC0 | SRC1 | SRC2),

	OP("interp_p2_f32", "xrr*", IT(EFFECT, REACH_ALL), .traits = READS_M0, .flags = INTERPOLATES),
	OP("interp_p2{,_legacy,_rtz}_f16{,_f32}", "hrr*", IT(EFFECT, REACH_ALL), .traits = READS_M0, .flags = INTERPOLATES),
	OP("interp_{mov,p1,p10}_f32 interp_{p1ll,p1lv}_f16 interp_p10{,_rtz}_f16_f32", "wrr*", IT(EFFECT, REACH_ALL),
	   .traits = READS_M0, .flags = INTERPOLATES),
	OP("movrel{s,d,sd,sd_2}_b32 swaprel_b32", "*", EFFECT, .role = AMDGPU_INDEXED),
	OP("nop", "", HINT, .flags = IS_SHORT),
	OP("clrexcp pipeflush", "", EFFECT, .flags = IS_SHORT),
	{0},
};

static const struct opcode_row lds_rows[] = {
	OP("{read,load}_{i8,u8,i16,u16,b32,b64,b96,b128} {read2,read2st64,load_2addr,load_2addr_stride64}" B, "wr", LOADS, JOINS(LDS)),
	OP("{read,load}_{i8,u8,u16}_d16", "xr", LOADS, JOINS(LDS), FILLS(LOW)),
	OP("{read,load}_{i8,u8,u16}_d16_hi", "xr", LOADS, JOINS(LDS), FILLS(HIGH)),
	OP("read_{b64,b96}_tr_{b4,b8,b16} load_tr{4,8,16}_{b64,b128}", "wr", IT(EFFECT, REACH_ALL), JOINS(LDS), .flags = IGNORES_UNLAUNCHED),
	OP("read_b96_tr_b6 load_tr6_b96", "wr", IT(EFFECT, REACH_ALL), JOINS(LDS), .flags = IGNORES_UNLAUNCHED | IS_UNALIGNED),
	OP("{write,store}_{b8,b16}", "rr*", EFFECT, JOINS(LDS), .flags = STORES_LDS, HALVES(HALVES_NONE, 0, HALF_DATA)),
	OP("{write,store}_{b8,b16}_d16_hi", "rr*", EFFECT, JOINS(LDS), .flags = STORES_LDS,
	   HALVES(HALVES_NONE, 0, HALF_DATA | HALF_DATA_HIGH)),
	OP("{write,store}_{b32,b64,b96,b128} {write2,write2st64,store_2addr,store_2addr_stride64}" B, "rr*", EFFECT, JOINS(LDS),
	   .flags = STORES_LDS),
	OP(LDS_OPERATIONS LDS_TYPES, "rr*", EFFECT, JOINS(LDS)),
	OP(LDS_OPERATIONS "_rtn" LDS_TYPES " {wrxchg,wrxchg2,wrxchg2st64,storexchg,storexchg_2addr,storexchg_2addr_stride64,"
	   "condxchg32,wrap}_rtn" B, "wrr*", EFFECT, JOINS(LDS)),
	OP("atomic_barrier_arrive_rtn_b64", "wrr", EFFECT, JOINS(LDS)),
	OP("atomic_async_barrier_arrive_b64", "r", EFFECT, .kinds = IS(ASYNC_ARRIVE) | IS(ASYNC), .flags = OBSERVES),
	OP("swizzle_b32", "wr", IT(EFFECT, REACH_READS_ACTIVE), JOINS(LDS)),
	OP("{,b}permute_b32", "wrr*", IT(EFFECT, REACH_READS_ACTIVE), JOINS(LDS)),
	OP("bpermute_fi_b32", "w*", IT(EFFECT, REACH_READS_ALL), JOINS(LDS), .traits = READS_M0),
	OP("{read,load}_addtid_b32", "w*", LOADS, JOINS(LDS), .traits = READS_M0, .flags = HAS_NO_ADDRESS),
	OP("{write,store}_addtid_b32", "*", EFFECT, JOINS(LDS), .traits = READS_M0, .flags = HAS_NO_ADDRESS),
	OP("append consume", "w*", EFFECT, JOINS(LDS), .traits = READS_M0),
	OP("bvh_stack{,_push4_pop1,_push8_pop1,_push8_pop2}_rtn" B, "wxrr", EFFECT, JOINS(LDS), .traits = READS_M0),
	OP(LDS_OPERATIONS "_src2" LDS_TYPES " write_src2" B, "*", EFFECT, JOINS(LDS), .traits = READS_M0),
	OP("{direct,param}_load", "w*", IT(EFFECT, REACH_ALL), JOINS(EXPORT), .traits = READS_M0, .kinds = IS(LDS_DIRECT)),
	OP("{add,sub}_gs_reg_rtn", "w*", EFFECT, GDS),
	OP("ordered_count", "w*", IT(EFFECT, REACH_READS_ALL), GDS),
	OP("gws_{init,barrier,sema_v,sema_p,sema_br,sema_release_all}", "*", IT(EFFECT, REACH_READS_ALL), GDS,
	   .flags = HAS_NO_ADDRESS | HAS_EVEN_DATA),
	OP("nop", "*", EFFECT, .traits = READS_M0),
	{0},
};

static const struct opcode_row memory_rows[] = {
	OP("load_" WORDS, "dr*", LOADS, VECTOR_LOAD(0), .role = AMDGPU_LOAD_WORDS),
	OP("store_" WORDS, "rr*", EFFECT, VECTOR_STORE, .role = AMDGPU_STORE_WORDS),
	OP("load_{ubyte,sbyte,short}_d16 load_d16_{u8,i8,b16}", "xr*", LOADS, VECTOR_LOAD(MERGES_HALF), FILLS(LOW)),
	OP("load_{ubyte,sbyte,short}_d16_hi load_d16_hi_{u8,i8,b16}", "xr*", LOADS, VECTOR_LOAD(MERGES_HALF), FILLS(HIGH)),
	OP("load_{format_d16,format_d16_hi,d16_format,d16_hi_format}_{x,xyz}", "xr*", LOADS, VECTOR_LOAD(MERGES_HALF)),
	OP("load_{format_d16,d16_format}_{xy,xyzw}", "dr*", LOADS, VECTOR_LOAD(MERGES_HALF)),
	OP("load_{ubyte,sbyte,ushort,sshort,u8,i8,u16,i16} load_format_{x,xy,xyz,xyzw}", "dr*", LOADS, VECTOR_LOAD(0)),
	OP("load_{dword_addtid,addtid_b32}", "dr*", LOADS, VECTOR_LOAD(HAS_NO_ADDRESS)),
	OP("load_tr{,4,8,16}_{b64,b128}", "dr*", IT(EFFECT, REACH_ALL), VECTOR_LOAD(IGNORES_UNLAUNCHED)),
	OP("load_tr6_b96", "dr*", IT(EFFECT, REACH_ALL), VECTOR_LOAD(IGNORES_UNLAUNCHED | IS_UNALIGNED)),
	OP("load_monitor_" WORDS, "dr*", EFFECT, VECTOR_LOAD(0)),
	OP("load_async_to_lds_{b8,b32,b64,b128}", "rr*", EFFECT, .kinds = IS(ASYNC) | IS(TRANSFER), .flags = LOADS_TO_ADDRESS | OBSERVES),
	OP("store_async_from_lds_{b8,b32,b64,b128}", "rr*", EFFECT, .kinds = IS(ASYNC) | IS(TRANSFER), .flags = OBSERVES),
	OP("prefetch_b8", "r*", EFFECT),
	OP("load_lds_{ubyte,sbyte,ushort,sshort,dword,dwordx3,dwordx4}", "rr*", EFFECT, VECTOR_LOAD(0), .traits = READS_M0),
	/* m0 picks the registers that are loaded. */
	OP("load_block", "xr*", EFFECT, VECTOR_LOAD(0), .traits = READS_M0),
	OP("store_{byte,short,b8,b16}", "rr*", EFFECT, VECTOR_STORE, HALVES(HALVES_NONE, 0, HALF_DATA)),
	OP("store_{byte_d16_hi,short_d16_hi,d16_hi_b8,d16_hi_b16}", "rr*", EFFECT, VECTOR_STORE,
	   HALVES(HALVES_NONE, 0, HALF_DATA | HALF_DATA_HIGH)),
	OP("store_{format,format_d16,format_d16_hi,d16_format,d16_hi_format}_{x,xy,xyz,xyzw}", "rr*", EFFECT, VECTOR_STORE),
	OP("store_{dword_addtid,addtid_b32}", "rr*", EFFECT, VECTOR_STORE, .flags = HAS_NO_ADDRESS),
	OP("store_{lds_dword,block}", "rr*", EFFECT, VECTOR_STORE, .traits = READS_M0),
	OP(FLOAT_ATOMICS, "ar*", EFFECT, JOINS(STORE), .kinds = ATOMIC | IS(FLOAT_ATOMIC)),
	OP(ATOMICS, "ar*", EFFECT, JOINS(STORE), .kinds = ATOMIC),
	OP("gl{0,1}_inv wbinvl1{,_vol}", "*", EFFECT, JOINS(CACHE), .flags = IS_FENCE, .drains = QUEUE_BIT(LOAD) | QUEUE_BIT(FLAT_MEMORY)),
	OP("inv{,l2}", "*", EFFECT, JOINS(CACHE), .flags = IS_FENCE | INVALIDATES),
	OP("wb{,inv,l2}", "*", EFFECT, JOINS(CACHE), .flags = IS_FENCE),
	{0},
};

static const struct opcode_row image_rows[] = {
	OP("load{,_mip}{,_pck}{,_sgn}", "dr*", IT(EFFECT, REACH_ALL), VECTOR_LOAD(0)),
	OP("get_resinfo", "dr*", IT(EFFECT, REACH_ALL), JOINS(LOAD), .kinds = IS(LOAD)),
	OP("msaa_load get_lod {sample,gather4}" SAMPLING " gather4h", "dr*", IT(EFFECT, REACH_ALL), JOINS(SAMPLE), .kinds = IS(LOAD)),
	OP("bvh{,64}_intersect_ray", "dr*", IT(EFFECT, REACH_ALL), JOINS(BVH), .kinds = IS(LOAD)),
	OP("bvh{8,_dual}_intersect_ray", "wxr", IT(EFFECT, REACH_ALL), JOINS(BVH), .kinds = IS(LOAD)),
	OP("store{,_mip}{,_pck}", "rr*", IT(EFFECT, REACH_ALL), VECTOR_STORE),
	OP(FLOAT_ATOMICS, "xr*", IT(EFFECT, REACH_ALL), JOINS(STORE), .kinds = ATOMIC | IS(FLOAT_ATOMIC)),
	OP(ATOMICS, "xr*", IT(EFFECT, REACH_ALL), JOINS(STORE), .kinds = ATOMIC),
	{0},
};

static const struct opcode_row tensor_rows[] = {OP("load_to_lds store_from_lds save stop", "*", EFFECT, .kinds = IS(TRANSFER), .flags = OBSERVES), {0}};

static const struct opcode_row export_rows[] = {OP("{,ort}", "r*", IT(EFFECT, REACH_READS_ALL), JOINS(EXPORT)), {0}};

const struct opcode_family amdgpu_families[] = {
	{"s_", scalar_rows, FAMILY_SCALAR, SPACE_NONE, IS(SALU), 0},
	{"v_dual_", vector_rows, FAMILY_VECTOR, SPACE_NONE, IS(VALU) | IS(DUAL), READS_EXEC},
	{"v_", vector_rows, FAMILY_VECTOR, SPACE_NONE, IS(VALU), READS_EXEC},
	{"ds_", lds_rows, FAMILY_LDS, SPACE_LDS, IS(LDS), READS_EXEC},
	{"lds_", lds_rows, FAMILY_LDS, SPACE_LDS, IS(LDS_DIRECT), READS_EXEC},
	{"buffer_", memory_rows, FAMILY_BUFFER, SPACE_BUFFER, IS(VMEM), READS_EXEC},
	{"tbuffer_", memory_rows, FAMILY_BUFFER, SPACE_BUFFER, IS(VMEM), READS_EXEC},
	{"global_", memory_rows, FAMILY_FLAT, SPACE_GLOBAL, IS(VMEM), READS_EXEC},
	{"cluster_", memory_rows, FAMILY_FLAT, SPACE_GLOBAL, IS(VMEM), READS_EXEC | READS_M0},
	{"tensor_", tensor_rows, FAMILY_SCALAR, SPACE_NONE, 0, READS_EXEC},
	{"flat_", memory_rows, FAMILY_FLAT, SPACE_FLAT, IS(VMEM), READS_EXEC | READS_FLAT_SCRATCH},
	{"scratch_", memory_rows, FAMILY_SCRATCH, SPACE_SCRATCH, IS(VMEM), READS_EXEC | READS_FLAT_SCRATCH},
	{"image_", image_rows, FAMILY_IMAGE, SPACE_IMAGE, IS(VMEM), READS_EXEC},
	{"exp", export_rows, FAMILY_EXPORT, SPACE_NONE, IS(EXPORT), READS_EXEC},
	{0},
};
/* clang-format on */
