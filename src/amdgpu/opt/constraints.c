/* Tells the allocator where the operands of an operation may be. A rule that the source breaks is not asked for, so the
 * registers of the source are always one answer.
 */
#include "amdgpu/legalize/constraints.h"
#include "amdgpu/legalize/repair.h"
#include "amdgpu/lift/build.h"
#include "amdgpu/opt/allocate.h"

enum {
	ADDEND = 3, /* a v_dot2 can be half of a dual instruction only while that stays its result */
	/* Holds, in operations. */
	WHILE_MATRIX_RUNS = 8,
	WHILE_CLAUSE_RUNS = 4,
};

static void allow_only(struct ir_operand *operand, uint8_t remainders)
{
	if (operand->place == IR_NO_PLACE || remainders >> operand->place % 8 & 1)
		operand->remainders &= remainders;
}

static bool shares_result(const struct insn *insn, const struct ref *source)
{
	EACH_REF (ref, insn)
		if (ref_writes(ref) && ref->operand == 0 && ref->unit == source->unit)
			return true;
	return false;
}

/* A word of a load that nothing reads is written all the same. A run of memory instructions may be replayed, and in
 * the expert mode a write to a source has to wait.
 */
static uint8_t hold_of(const struct amdgpu_function *function, const struct insn *insn,
                       const struct ir_operand *operand)
{
	const struct amdgpu_processor *processor = function->module->processor;
	uint64_t kinds = amdgpu_kinds(insn);

	if (operand->def != NONE)
		return kinds & (IS(LOAD) | IS(SMEM) | IS(MFMA)) ? UNTIL_IT_ARRIVES : 0;
	if ((operand->flags & IR_ADDEND && kinds & IS(MFMA)) ||
	    (kinds & IS(WMMA) && amdgpu_has(processor, FEATURE_COEXECUTION)))
		return WHILE_MATRIX_RUNS;
	if (kinds & IS(LDS) && amdgpu_has(processor, FEATURE_EXPERT_MODE))
		return WHILE_CLAUSE_RUNS;
	return kinds & (IS(VMEM) | IS(SMEM)) && amdgpu_has(processor, FEATURE_XNACK) ? WHILE_CLAUSE_RUNS : 0;
}

static void constrain_machine_op(const struct amdgpu_ir *lifted, struct ir_op *op)
{
	const struct amdgpu_function *function = lifted->function;
	struct amdgpu_constraint constraint = {0};
	bool clobbers_early = false;
	/* The checker lets it through only as it stands. */
	bool is_illegal = op->source != NONE && op->insn == &function->fn.insns.items[op->source] &&
	                  amdgpu_broken_operand_rule(function, op->insn);

	EACH_OPERAND (operand, op) {
		const struct ref *ref = operand->position == NO_REF ? NULL : &op->insn->refs[operand->position];

		if (!ref || ref->operand == AMDGPU_IMPLICIT)
			continue;
		if (!(operand->flags & IR_FOLLOWS)) {
			constraint = amdgpu_constraint_of(function, op->insn, ref, true);
			allow_only(operand, constraint.starts);
		}
		clobbers_early |= constraint.clobbers_early;
		if (constraint.may_be_result ||
		    (ref->operand == ADDEND && amdgpu_kinds(op->insn) & IS(DOT) && amdgpu_can_be_half(function, op->insn, 0)))
			operand->flags |= IR_ADDEND;
		else if (clobbers_early && !ref_writes(ref) && !shares_result(op->insn, ref))
			operand->flags |= IR_LATE;
		operand->hold = hold_of(function, op->insn, operand);
		if (!constraint.files || is_illegal || amdgpu_instruction(op->insn)->second)
			operand->flags |= IR_FIXED;
		if (operand->file == FILE_VGPR && constraint.end == lifted->ir->files[FILE_VGPR].low_size)
			operand->flags |= IR_LOW;
		if (operand->file == FILE_VGPR && constraint.end == IR_BLOCK_SIZE &&
		    function->module->processor->vgprs > IR_BLOCK_SIZE)
			operand->flags |= IR_FIRST_BLOCK;
		if (constraint.files == IN_VECTORS && lifted->vector_files >> operand->file & 1 && !(operand->flags & IR_FIXED))
			operand->files = lifted->vector_files;
		operand->flags |= constraint.shares_file ? IR_LINKED : 0;
	}
}

void amdgpu_constrain(const struct amdgpu_ir *lifted, struct ir_op *op)
{
	bool is_literal = op->kind == IR_CONSTANT && !amdgpu_is_inline_integer((int32_t)op->number);

	if (op->kind == IR_MACHINE)
		constrain_machine_op(lifted, op);
	if (op->kind != IR_COPY && op->kind != IR_CONSTANT)
		return;
	EACH_OPERAND (operand, op) {
		uint32_t width = operand->flags & IR_FOLLOWS ? 1 : ir_tuple_width(op, operand);

		if (width > 1 && operand->file <= FILE_AGPR)
			allow_only(operand, lifted->ir->files[operand->file].remainders[width > 2]);
		if (lifted->vector_files >> operand->file & 1 && !(operand->flags & IR_FIXED) && !is_literal)
			operand->files = lifted->vector_files;
	}
}

static bool could_be_sgpr(const struct ir_block *block, const struct ir_op *op, const struct ir_operand *operand)
{
	if (ssa_unit_of(operand) - UNIT_VCC > 1 || block->is_frozen || operand->flags & IR_FOLLOWS ||
	    ir_tuple_width(op, operand) > 1)
		return false;
	if (op->kind != IR_MACHINE || operand->position == NO_REF)
		return op->kind != IR_MACHINE;
	const struct amdgpu_instruction *instruction = amdgpu_instruction(op->insn);
	uint32_t position = op->insn->refs[operand->position].operand;

	return operand->def == NONE && position != AMDGPU_IMPLICIT && !instruction->is_inline && !instruction->second &&
	       !amdgpu_is_mask(amdgpu_letter_at(instruction, position));
}

void amdgpu_leave_vcc(struct ir *ir)
{
	bool *stays = NEW(ir->arena, bool, ir->values.count);

	EACH_BLOCK (b, ir)
		EACH_OP (op, &ir->blocks[b])
			EACH_OPERAND (operand, op)
				if (operand->file == FILE_SPECIAL && ir_value_of(operand) != NONE)
					stays[ir_value_of(operand)] |= !could_be_sgpr(&ir->blocks[b], op, operand);
	EACH_BLOCK (b, ir)
		EACH_OP (op, &ir->blocks[b])
			EACH_OPERAND (operand, op) {
				if (operand->file != FILE_SPECIAL || ir_value_of(operand) == NONE || stays[ir_value_of(operand)])
					continue;
				ir->values.items[ir_value_of(operand)] = operand->file = FILE_SGPR;
				operand->files = 1 << FILE_SGPR;
				operand->flags &= (uint16_t)~IR_FIXED;
				operand->place = IR_NO_PLACE;
			}
}
