/* Once readers have gone, a write may have no inactive lanes left to keep, or nothing but those to pass on. */
#include "amdgpu/opt/packed/packer.h"

struct reads {
	struct ir_op *op;
	struct ir_operand *result;
	uint32_t block;
	bool is_inside, is_outside; /* in the active lanes of its block, and in any others */
};

static bool only_merges(const struct ir_operand *operand)
{
	return operand->use != NONE && (operand->flags & (IR_MERGES | IR_WHOLE)) == IR_MERGES;
}

static void drop_tie(struct ir_operand *operand)
{
	operand->use = NONE;
	operand->flags &= (uint16_t)~IR_MERGES;
}

/* A tie into another block counts as a read outside even if it then goes. */
static struct reads *find_reads(const struct ir *ir)
{
	struct reads *reads = NEW(ir->arena, struct reads, ir->values.count);

	EACH_BLOCK (b, ir)
		EACH_OP (op, &ir->blocks[b])
			EACH_OPERAND (operand, op) {
				struct reads *read = operand->use == NONE ? NULL : &reads[operand->use];

				if (read && (op->kind == IR_PHI || read->block != b || operand->flags & IR_WHOLE))
					read->is_outside = true;
				else if (read)
					read->is_inside |= !only_merges(operand);
				if (operand->def != NONE)
					reads[operand->def] = (struct reads){op, operand, b, .is_outside = reads[operand->def].is_outside};
			}
	return reads;
}

static void simplify_tie(struct reads *reads, struct ir_operand *operand, uint32_t b)
{
	if (only_merges(operand) && !reads[operand->def].is_outside)
		drop_tie(operand);
	while (only_merges(operand)) {
		const struct reads *old = &reads[operand->use];

		if (old->block != b || old->is_inside || old->is_outside || !(old->op->flags & IR_PURE) ||
		    !only_merges(old->result))
			break;
		operand->use = old->result->use;
		drop_tie(old->result);
	}
}

void packer_simplify_merges(struct ir *ir)
{
	struct reads *reads = find_reads(ir);

	EACH_BLOCK (b, ir)
		for (uint32_t index = ir->blocks[b].ops.count; index-- > 0;)
			EACH_OPERAND (operand, &ir->blocks[b].ops.items[index]) {
				if (operand->def == NONE || operand->file != FILE_VGPR)
					continue;
				if (!(operand->flags & IR_FIXED))
					simplify_tie(reads, operand, b);
				if (operand->use != NONE)
					reads[operand->use].is_outside |= reads[operand->def].is_outside;
			}
	ir_remove_dead_code(ir);
}
