#include "ptx/opcodes.h"

struct row {
	const char *names;
	const char *modifiers; /* the row applies if one of these is present; null for always */
	enum ptx_role role;
	uint32_t traits;
};

#define FLOATS "f16 f16x2 bf16 bf16x2 f32 f32x2 f64"
#define PURE (OP_WRITES | OP_UNIFORM)
#define ACROSS_LANES (OP_WRITES | OP_QUIET)

/* The first row that fits decides. Source: the instruction chapter of the PTX ISA, version 9.0. */
static const struct row rows[] = {
	{"mov", NULL, ROLE_COMPUTE, PURE | OP_MOVE | OP_PASSES_PRODUCT},
	{"add sub mad", "cc", ROLE_EFFECT, OP_WRITES | OP_QUIET},
	{"addc subc madc", NULL, ROLE_EFFECT, OP_WRITES | OP_QUIET},
	{"add sub mul", "rn rz rm rp", ROLE_COMPUTE, PURE},
	{"add sub", FLOATS, ROLE_COMPUTE, PURE | OP_SUM},
	{"mul", FLOATS, ROLE_COMPUTE, PURE | OP_PRODUCT},
	{"div rcp", "approx full", ROLE_COMPUTE, PURE | OP_PRODUCT}, /* ptxas ends these with a multiplication */
	{"neg abs selp prmt", NULL, ROLE_COMPUTE, PURE | OP_PASSES_PRODUCT},
	{"add sub mul mad fma cvt setp and or xor not shl shr shf lop3 bfe bfi min max div rem ex2 lg2 rcp sqrt rsqrt sin "
     "cos tanh set slct cnot mul24 mad24 sad popc clz bfind fns brev szext bmsk dp4a dp2a testp copysign cvta "
     "isspacep istypep vadd vsub vabsdiff vmin vmax vshl vshr vmad vset vadd2 vsub2 vavrg2 vabsdiff2 vmin2 vmax2 vset2 "
     "vadd4 vsub4 vavrg4 vabsdiff4 vmin4 vmax4 vset4",
     NULL, ROLE_COMPUTE, PURE},

	{"ld", "param param::entry const global shared shared::cta", ROLE_LOAD, PURE | OP_PLAIN_ACCESS},
	{"ld", NULL, ROLE_LOAD, OP_WRITES | OP_PLAIN_ACCESS},
	{"ldu", NULL, ROLE_LOAD, OP_WRITES},
	{"ldmatrix", NULL, ROLE_LOAD, OP_WRITES | OP_WHOLE_WARP},
	{"st", NULL, ROLE_EFFECT, OP_PLAIN_ACCESS},
	{"stmatrix", NULL, ROLE_EFFECT, OP_WHOLE_WARP},

	{"wgmma", "mma_async", ROLE_MMA, OP_WRITES | OP_QUIET | OP_WHOLE_WARP},
	{"wgmma", "fence", ROLE_FENCE, OP_QUIET | OP_WHOLE_WARP},
	{"wgmma", "commit_group", ROLE_COMMIT, OP_QUIET | OP_WHOLE_WARP},
	{"wgmma", "wait_group", ROLE_WAIT, OP_QUIET | OP_WHOLE_WARP},
	{"setmaxnreg", NULL, ROLE_EFFECT, OP_WHOLE_WARP | OP_SETS_REGISTER_COUNT},
	{"mma movmatrix", NULL, ROLE_EFFECT, ACROSS_LANES | OP_WHOLE_WARP},
	{"wmma", "load store mma", ROLE_EFFECT, OP_WRITES | OP_WHOLE_WARP},
	{"shfl vote match redux elect activemask", NULL, ROLE_EFFECT, ACROSS_LANES},

	{"bra", "uni", ROLE_BRANCH, OP_BROADCAST},
	{"bra", NULL, ROLE_BRANCH, 0},
	{"brx", "uni", ROLE_INDEXED_BRANCH, OP_BROADCAST},
	{"brx", NULL, ROLE_INDEXED_BRANCH, 0},
	{"ret", NULL, ROLE_RETURN, 0},
	{"exit trap", NULL, ROLE_EXIT, 0},
	{"call", NULL, ROLE_CALL, 0},

	{"bar barrier", "red", ROLE_EFFECT, OP_WRITES},
	{"cp", "async reduce", ROLE_EFFECT, 0},
	{"bar barrier membar fence red prefetch prefetchu applypriority discard tensormap griddepcontrol nanosleep pmevent "
     "brkpt stackrestore sust sured",
     NULL, ROLE_EFFECT, 0},
	{"mbarrier", "init inval expect_tx complete_tx arrive arrive_drop test_wait try_wait pending_count", ROLE_EFFECT,
     OP_WRITES},
	{"atom multimem createpolicy mapa getctarank stacksave alloca clusterlaunchcontrol tex tld4 txq suld suq", NULL,
     ROLE_EFFECT, OP_WRITES},
	{"tcgen05", "red", ROLE_EFFECT, OP_WRITES | OP_WRITES_TWO | OP_LATE_OPERANDS},
	{"tcgen05", "ld st", ROLE_EFFECT, OP_WRITES | OP_LATE_OPERANDS},
	{"tcgen05",
     "alloc dealloc relinquish_alloc_permit wait::ld wait::st cp shift mma commit fence::before_thread_sync "
     "fence::after_thread_sync",
     ROLE_EFFECT, 0},
};

#define TYPES "b32 b64 f32 s32 u32 s64 u64 b16 pred f16 f16x2 bf16 bf16x2 u16 s16 f64 b8 u8 s8 b128 f32x2 v2 v4 v8 "

/* A modifier outside these lists could give an instruction hidden state, as .cc does. */
static const char compute_modifiers[] = TYPES
	"rn rz rm rp rna rs rni rzi rmi rpi ftz sat satfinite relu approx full lo hi wide eq ne lt le gt ge ls hs equ "
	"neu ltu leu gtu geu num nan and or xor NaN xorsign abs oob l r wrap clamp shiftamt f4e b4e rc8 ecl ecr rc16 "
	"finite infinite number notanumber normal subnormal pack to global shared local const param shared::cta "
	"shared::cluster param::entry tf32 u16x2 s16x2 u8x4 s8x4 u4 s4 u2 s2 e4m3x2 e5m2x2 e2m1x2 e2m3x2 e3m2x2 ue8m0x2 "
	"e4m3x4 e5m2x4 e2m1x4 e2m3x4 e3m2x4 s2f6x2 scaled::n2::ue8m0 add min max po shr7 shr15 texref samplerref surfref";
static const char plain_access_modifiers[] =
	TYPES "global shared param local const shared::cta shared::cluster param::entry param::func weak nc ca cg cs lu wb "
		  "wt L1::evict_normal L1::evict_unchanged L1::evict_first L1::evict_last L1::no_allocate L2::evict_normal "
		  "L2::evict_first L2::evict_last L2::cache_hint L2::64B L2::128B L2::256B sync aligned m8n8 x1 x2 x4 trans";

/* Takes the next dot-separated word off the front. */
static struct string next_word(struct string *rest)
{
	const char *dot = memchr(rest->bytes, '.', rest->length);
	struct string word = {rest->bytes, dot ? (uint32_t)(dot - rest->bytes) : rest->length};
	uint32_t taken = word.length + (dot != NULL);

	*rest = (struct string){rest->bytes + taken, rest->length - taken};
	return word;
}

static bool some_modifier(struct string mnemonic, const char *list, bool listed)
{
	next_word(&mnemonic);
	while (mnemonic.length)
		if (string_among(next_word(&mnemonic), list) == listed)
			return true;
	return false;
}

bool ptx_has_modifier(struct string mnemonic, const char *list)
{
	return some_modifier(mnemonic, list, true);
}

static struct ptx_opcode refine(const struct row *row, struct string mnemonic)
{
	bool accesses = row->role == ROLE_LOAD || row->traits & OP_PLAIN_ACCESS;

	if (row->role == ROLE_COMPUTE && some_modifier(mnemonic, compute_modifiers, false))
		return (struct ptx_opcode){ROLE_UNKNOWN, 0};
	if (accesses && some_modifier(mnemonic, plain_access_modifiers, false))
		return (struct ptx_opcode){ROLE_EFFECT, row->traits & (OP_WRITES | OP_WHOLE_WARP)};
	return (struct ptx_opcode){row->role, row->traits};
}

struct ptx_opcode ptx_decode(struct string mnemonic)
{
	struct string rest = mnemonic, name = next_word(&rest);

	for (const struct row *row = rows; row < rows + COUNT_OF(rows); row++)
		if (string_among(name, row->names) && (!row->modifiers || ptx_has_modifier(mnemonic, row->modifiers)))
			return refine(row, mnemonic);
	return (struct ptx_opcode){ROLE_UNKNOWN, 0};
}

enum ptx_special ptx_special_register(struct string stem)
{
	if (string_among(stem, "%tid %laneid %lanemask_eq %lanemask_le %lanemask_lt %lanemask_ge %lanemask_gt"))
		return SPECIAL_PER_LANE;
	if (string_among(stem, "%ctaid %ntid %nctaid %nwarpid %nsmid %gridid %clusterid %nclusterid %cluster_ctaid "
	                       "%cluster_nctaid %cluster_ctarank %cluster_nctarank %is_explicit_cluster %envreg "
	                       "%total_smem_size %aggr_smem_size %dynamic_smem_size %reserved_smem_offset_begin "
	                       "%reserved_smem_offset_end %reserved_smem_offset_cap %reserved_smem_offset_ "
	                       "%reserved_smem_offset %current_graph_exec"))
		return SPECIAL_UNIFORM;
	if (string_among(stem, "%clock %clock_hi %globaltimer %globaltimer_lo %globaltimer_hi %warpid %smid %pm %pm0_ "
	                       "%pm1_ %pm2_ %pm3_ %pm4_ %pm5_ %pm6_ %pm7_"))
		return SPECIAL_CHANGING;
	return SPECIAL_NONE;
}
