/* Numbers are pull requests of llvm/llvm-project. docs/development.md says how to look for more. */
#include "amdgpu/legalize/errata.h"

#include "amdgpu/legalize/operands.h"
#include "amdgpu/legalize/repair.h"

/* Seen with op_sel:[0,1,0] on an fma, and reported for these too. */
static bool selects_high_for_low(const struct amdgpu_function *function, const struct insn *insn)
{
	enum amdgpu_op id = amdgpu_op(insn);

	(void)function;
	if (id != OP_V_PK_FMA_F32 && id != OP_V_PK_ADD_F32 && id != OP_V_PK_MUL_F32)
		return false;
	uint32_t op_sel = amdgpu_selected(amdgpu_find_argument(insn, "op_sel"), 0);

	return id == OP_V_PK_FMA_F32 ? op_sel & 6 : (op_sel & 3) == 2;
}

static bool shares_parity(const struct amdgpu_function *function, const struct insn *insn)
{
	struct amdgpu_operation halves[2];

	return amdgpu_operations(function, insn, halves) == 2 && amdgpu_dual_shares_parity(halves);
}

static bool overwrites_source(const struct amdgpu_function *function, const struct insn *insn)
{
	struct amdgpu_operation halves[2];

	return amdgpu_operations(function, insn, halves) == 2 && amdgpu_dual_overwrites(&halves[0], &halves[1]);
}

/* With VOPD3 a pair may newly share a source, so there the row says just when the halves issue in turn. */
static bool overwrites_too_early(const struct amdgpu_function *function, const struct insn *insn)
{
	struct amdgpu_operation halves[2];

	return overwrites_source(function, insn) && amdgpu_operations(function, insn, halves) == 2 &&
	       (!amdgpu_has(function->module->processor, FEATURE_WIDE_DUAL) || amdgpu_dual_issues_in_turn(halves));
}

uint32_t amdgpu_last_vgpr_in_dual(const struct amdgpu_function *function, const struct insn *insn)
{
	struct amdgpu_operation halves[2];

	return amdgpu_instruction(insn)->second && amdgpu_operations(function, insn, halves) == 2
	           ? amdgpu_dual_granule_end(halves)
	           : NONE;
}

static bool may_read_last_vgpr(const struct amdgpu_function *function, const struct insn *insn)
{
	return amdgpu_last_vgpr_in_dual(function, insn) != NONE;
}

/* LLVM does this where it knows that the words lie in one page, which the text does not show. */
static bool overwrites_address(const struct amdgpu_function *function, const struct insn *insn)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);

	if (instruction->opcode.family != FAMILY_SCALAR || instruction->arguments[0].count < 2 ||
	    string_contains(function->module->target, STRING("xnack-")))
		return false;
	EACH_REF (ref, insn)
		if (!ref_writes(ref) && insn_writes(insn, ref->unit))
			return true;
	return false;
}

/* The accumulator is forwarded only while the chain stays on one opcode. */
static uint32_t mixed_mfmas(const struct amdgpu_hazard_pair *met)
{
	return met->same_registers && !met->same_opcode ? amdgpu_overlapped_addend(met) : 0;
}

/* clang-format off */
const struct amdgpu_erratum amdgpu_errata[ERRATUM_COUNT] = {
	[ERRATUM_PACKED_OP_SEL] = {"packed-op-sel", "ROCm/rocMLIR 2459",
	 {"packed f32 can lose a low result that op_sel takes from the high half of a later source", GFX950},
	 .is_in = selects_high_for_low},
	[ERRATUM_DUAL_PARITY] = {"dual-parity", "LLVM 220348",
	 {"a dual instruction loses an interlock if the VGPRs of one source have the same parity", GFX110X | GFX115X},
	 .is_in = shares_parity},
	[ERRATUM_DUAL_OVERWRITE] = {"dual-overwrite", "LLVM 178772, 191264",
	 {"the first half of a dual instruction overwrites a source of the second", GFX120X | GFX125X},
	 .is_in = overwrites_too_early},
	[ERRATUM_DUAL_LAST_VGPR] = {"dual-last-vgpr", "LLVM 224741",
	 {"beside a 64-bit first half, the second half of a dual instruction misreads the wave's last VGPR", GFX125X},
	 .is_in = may_read_last_vgpr},
	[ERRATUM_STORE_DATA] = {"store-data", "LLVM 197267",
	 {"a VALU overwrites the data of a wide buffer store with an offset in an SGPR", GFX942 | GFX950,
	  {IS(STORE), USE_OFFSET_DATA}, {IS(VALU), USE_WRITE}, IN_VECTORS, {1}}},
	[ERRATUM_MIXED_MFMAS] = {"mixed-mfmas", "LLVM 218363",
	 {"an MFMA adds to the result of a different MFMA", GFX942 | GFX950,
	  {IS(MFMA), USE_WRITE}, {IS(MFMA), USE_ADDEND}, IN_VECTORS, {18}, mixed_mfmas}},
	[ERRATUM_PARTIAL_RESULT] = {"partial-result", "LLVM's getDstSelForwardingOperand after version 22; LLVM 140218",
	 {"a VALU uses a result that fills half of a register, whatever op_sel says", GFX942 | GFX950,
	  {IS(HALF_RESULT), USE_WRITE}, {IS(VALU), USE_READ | USE_WRITE}, IN_VGPRS, {1}}},
	[ERRATUM_DPP_TO_DUAL] = {"dpp-to-dual", "ROCm/aotriton 183",
	 {"a dual instruction reads a fresh result of DPP", GFX115X,
	  {IS(DPP), USE_WRITE}, {IS(DUAL), USE_READ}, IN_VGPRS, {26}}, .spared = "gfx1151"},
	[ERRATUM_LONG_ADDRESS] = {"long-address", "Mesa's aco_insert_NOPs.cpp",
	 {"an image instruction with a list of over five addresses follows an SALU that wrote exec", GFX101X | GFX103X,
	  {IS(SALU), USE_WRITE}, {IS(LONG_ADDRESS)}, IN_EXEC, {1}}},
	[ERRATUM_LANE_TO_IMAGE] = {"lane-to-image", "Mesa's aco_insert_NOPs.cpp",
	 {"an image instruction with a list of addresses follows v_writelane_b32", GFX101X,
	  {IS(LANE), USE_WRITE}, {IS(ADDRESS_LIST)}, IN_VGPRS, {1}}},
	[ERRATUM_SHIFT_AMOUNT] = {"shift-amount", "LLVM 183839",
	 {"a 64-bit shift takes its amount from the last VGPR of an allocation block, while the next VGPR is unused",
	  GFX90A | GFX942 | GFX950}},
	[ERRATUM_RELEASE_NOP] = {"release-nop", "Mesa's aco_insert_NOPs.cpp",
	 {"the message that gives up the VGPRs comes right after an s_nop", GFX110X | GFX115X | GFX120X}},
	[ERRATUM_REPLAYED_LOAD] = {"replayed-load", "LLVM 96163",
	 {"a scalar load of several words, which XNACK may replay, overwrites its own address",
	  GFX900 | GFX908 | GFX90A | GFX942 | GFX950 | GFX101X | GFX125X},
	 .is_in = overwrites_address},
};
/* clang-format on */

bool amdgpu_has_erratum(const struct amdgpu_processor *processor, enum amdgpu_erratum_id id)
{
	const struct amdgpu_erratum *erratum = &amdgpu_errata[id];

	return erratum->rule.designs & processor->design &&
	       !(erratum->spared && string_among(string_from(processor->names), erratum->spared));
}

uint32_t amdgpu_errata_in(const struct amdgpu_function *function, const struct insn *insn)
{
	bool may_have_any = amdgpu_instruction(insn)->opcode.family == FAMILY_VECTOR || amdgpu_is_scalar_load(insn);
	uint32_t found = 0;

	for (uint32_t id = 0; may_have_any && id < ERRATUM_COUNT; id++)
		if (amdgpu_errata[id].is_in && amdgpu_has_erratum(function->module->processor, id) &&
		    amdgpu_errata[id].is_in(function, insn))
			found |= 1U << id;
	return found;
}

static uint32_t shared_sources(const struct amdgpu_function *function, const struct insn *insn)
{
	struct amdgpu_operation halves[2];

	return insn && amdgpu_operations(function, insn, halves) == 2 ? amdgpu_dual_shared_sources(halves) : 0;
}

const char *amdgpu_new_fault(const struct amdgpu_function *function, const struct insn *old, const struct insn *new)
{
	const char *rule = amdgpu_broken_operand_rule(function, new);
	uint32_t errata = amdgpu_errata_in(function, new);

	if (rule && !(old && amdgpu_broken_operand_rule(function, old)))
		return rule;
	if (errata && old)
		errata &= ~amdgpu_errata_in(function, old);
	if (errata)
		return amdgpu_errata[__builtin_ctz(errata)].rule.text;
	if (amdgpu_has(function->module->processor, FEATURE_WIDE_DUAL))
		return overwrites_source(function, new) && !(old && overwrites_source(function, old))
		           ? amdgpu_errata[ERRATUM_DUAL_OVERWRITE].rule.text
		           : NULL;
	return shared_sources(function, new) & ~shared_sources(function, old)
	           ? "the assembler of LLVM 22 rejects one VGPR in both halves of a dual instruction"
	           : NULL;
}
