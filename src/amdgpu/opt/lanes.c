/* Spilled scalars live in lanes of VGPRs, which v_writelane_b32 and v_readlane_b32 reach whatever exec is.
 *
 * The caller of a function may have values in any lane of any VGPR, so a callable function saves each such VGPR for the
 * whole wave, in a slot that its spill sequences have left.
 */
#include "amdgpu/lift/build.h"
#include "amdgpu/opt/allocate.h"
#include "base/numbers.h"
#include "ir/live.h"
#include "ir/splice.h"

enum {
	MOST_LANE_VGPRS = 64
};

static bool is_in(const struct ir *ir, uint32_t value, enum ssa_file file)
{
	return value != NONE && ir->values.items[value] == file;
}

/* A special register goes to a lane, and comes back, without an SGPR on the way. */
static void join_copies(struct ir *ir)
{
	struct ir_live live = ir_find_live(ir);

	ir_mark_ends(ir, &live);
	EACH_BLOCK (b, ir) {
		struct ir_block *block = &ir->blocks[b];
		uint32_t kept = 0;

		EACH_OP (op, block) {
			struct ir_op *last = kept ? &block->ops.items[kept - 1] : NULL;
			bool passes_on = last && last->kind == IR_COPY && op->kind == IR_COPY && op->operands[1].flags & IR_DIES &&
			                 is_in(ir, op->operands[1].use, FILE_SGPR) && last->operands[0].def == op->operands[1].use;

			if (passes_on &&
			    ((is_in(ir, last->operands[1].use, FILE_LANE) && is_in(ir, op->operands[0].def, FILE_SPECIAL)) ||
			     (is_in(ir, last->operands[1].use, FILE_SPECIAL) && is_in(ir, op->operands[0].def, FILE_LANE)))) {
				op->operands[1] = last->operands[1];
				kept--;
			}
			block->ops.items[kept++] = *op;
		}
		block->ops.count = kept;
	}
}

static struct ir_operand *lane_of(const struct ir_op *op)
{
	EACH_OPERAND (operand, op)
		if (operand->file == FILE_LANE && op->kind != IR_UNDEFINE && op->kind != IR_MACHINE)
			return operand;
	return NULL;
}

static uint32_t count_vgprs(const struct amdgpu_allocation *allocation)
{
	uint32_t count = 0;

	EACH_BLOCK (b, allocation->ir)
		EACH_OP (op, &allocation->ir->blocks[b])
			if (lane_of(op))
				count = GREATER(count, lane_of(op)->place / allocation->lifted->function->wave_size + 1);
	return count;
}

/* The source's own instruction serves if it names the same lane, so that its text can stay. */
static const struct insn *lane_move(const struct amdgpu_allocation *allocation, const struct ir_op *op, uint32_t lane)
{
	const struct amdgpu_function *function = allocation->lifted->function;
	bool writes = lane_of(op) == op->operands;
	const struct insn *source = op->source == NONE ? NULL : &function->fn.insns.items[op->source];
	const struct amdgpu_decoded *decoded = source ? amdgpu_instruction(source)->decoded : NULL;
	struct amdgpu_argument vgpr = argument_registers(UNIT_V0, 1);
	struct amdgpu_argument scalar =
		op->kind == IR_CONSTANT ? argument_number((int32_t)op->number) : argument_registers(UNIT_S0, 1);

	if (amdgpu_is_lane_move(decoded) && decoded->lane == lane && writes == (decoded->kind == DECODED_WRITE_LANE))
		return source;
	struct insn insn = writes ? AMDGPU_BUILD(function, OP_V_WRITELANE_B32, vgpr, scalar, argument_number(lane))
	                          : AMDGPU_BUILD(function, OP_V_READLANE_B32, scalar, vgpr, argument_number(lane));

	return arena_copy(allocation->ir->arena, &insn, 1, sizeof insn);
}

static void make_lane_move(const struct amdgpu_allocation *allocation, struct ir_op *op, const struct ir_operand *vgprs)
{
	struct ir_operand *lane = lane_of(op);
	uint32_t wave_size = allocation->lifted->function->wave_size;
	bool writes = lane == op->operands;

	op->insn = lane_move(allocation, op, lane->place % wave_size);
	op->kind = IR_MACHINE;
	*lane = vgprs[lane->place / wave_size];
	lane->def = writes ? lane->use : NONE;
	for (uint32_t k = 0; k < op->count; k++)
		op->operands[k].position = (uint16_t)k;
}

/* Those that only the spill sequences named come first. */
static bool find_vgprs_to_save(struct amdgpu_allocation *allocation, uint32_t count)
{
	const struct amdgpu_analysis *analysis = allocation->lifted->analysis;
	bool is_used[UNIT_COUNT] = {0};

	for (uint32_t index = 0; index < analysis->function->fn.insns.count; index++)
		EACH_REF (ref, amdgpu_insn(analysis, index))
			is_used[ref->unit] |= ref->operand != AMDGPU_IMPLICIT && analysis->parts[index].sequence == NONE;
	for (uint32_t is_named = 2; is_named-- > 0;)
		for (uint32_t unit = UNIT_V0; unit < UNIT_V0 + allocation->ir->files[FILE_VGPR].size; unit++)
			if (!is_used[unit] && bits_has(analysis->named, unit) == is_named &&
			    amdgpu_survives_calls(analysis, unit) && allocation->saved_vgprs.count < count)
				PUSH(allocation->ir->arena, &allocation->saved_vgprs, unit);
	return allocation->saved_vgprs.count == count;
}

/* A VGPR is live from the entry if one of its lanes is. */
static void replace_lanes(const struct amdgpu_allocation *allocation, struct ir_operand *vgprs, uint32_t count)
{
	struct ir *ir = allocation->ir;
	struct ir_op *entry = ir->blocks[0].ops.items;
	bool *is_entered = NEW(ir->arena, bool, count + 1);

	EACH_OPERAND (operand, entry) {
		if (operand->file != FILE_LANE)
			continue;
		uint32_t index = LESSER(operand->place / allocation->lifted->function->wave_size, count);

		*operand = vgprs[index];
		operand->def = is_entered[index] || index == count ? NONE : operand->use;
		operand->use = NONE;
		is_entered[index] = true;
	}
	EACH_BLOCK (b, ir) {
		struct ir_block *block = &ir->blocks[b];
		uint32_t kept = 0;

		EACH_OP (op, block) {
			if (lane_of(op))
				make_lane_move(allocation, op, vgprs);
			if (op->kind != IR_UNDEFINE || !is_in(ir, op->operands[0].def, FILE_LANE))
				block->ops.items[kept++] = *op;
		}
		block->ops.count = kept;
	}
}

uint32_t amdgpu_assign_lanes(struct amdgpu_allocation *allocation)
{
	const struct amdgpu_ir *lifted = allocation->lifted;
	struct ir *ir = allocation->ir;
	uint32_t wave_size = lifted->function->wave_size, peaks[IR_MAX_FILES];

	join_copies(ir);
	regalloc_find_peaks(ir, peaks);
	const struct assignment_rules *rules = regalloc_new_rules(ir, false);
	uint32_t count = (peaks[FILE_LANE] + wave_size - 1) / wave_size;

	if (!plan_may(&allocation->plan, DECISION_PACK_LANES))
		count = GREATER(count, lifted->lane_vgprs.count);
	for (; count <= MOST_LANE_VGPRS; count++) {
		ir->files[FILE_LANE].size = count * wave_size;
		if (regalloc_assign(ir, rules, 1U << FILE_LANE, ASSIGN_BY_HINTS))
			break;
	}
	if (count > MOST_LANE_VGPRS)
		return NONE;
	count = count_vgprs(allocation);
	struct ir_operand *vgprs = ir_new_op(ir, IR_MACHINE, count + 1).operands;

	if (lifted->function->routine->kind != ROUTINE_KERNEL && !find_vgprs_to_save(allocation, count))
		return NONE;
	for (uint32_t k = 0; k < count; k++) {
		const struct indices *units = allocation->saved_vgprs.count ? &allocation->saved_vgprs : &lifted->lane_vgprs;

		vgprs[k].use = ir_add_value(ir, FILE_VGPR);
		vgprs[k].flags = allocation->saved_vgprs.count ? IR_WHOLE | IR_FIXED : IR_WHOLE;
		vgprs[k].files = 1U << (vgprs[k].file = FILE_VGPR);
		vgprs[k].place = k < units->count ? (uint16_t)(units->items[k] - UNIT_V0) : IR_NO_PLACE;
		vgprs[k].position = NO_REF;
	}
	vgprs[count].file = FILE_SPECIAL;
	vgprs[count].flags = IR_FIXED;
	replace_lanes(allocation, vgprs, count);
	return count;
}

static struct ir_op move_mask(const struct amdgpu_allocation *allocation, uint32_t to, struct amdgpu_argument from,
                              uint32_t saved)
{
	struct insn insn =
		amdgpu_build_copy(allocation->lifted->function, to, from, allocation->lifted->function->wave_size / 32);
	struct ir_op op = amdgpu_op_of(allocation->ir, arena_copy(allocation->ir->arena, &insn, 1, sizeof insn));

	op.flags = 0;
	EACH_OPERAND (operand, &op) {
		uint32_t *value = operand->def != NONE ? &operand->def : &operand->use;

		*value = operand->file == FILE_SGPR ? saved + operand->place : NONE;
	}
	amdgpu_constrain(allocation->lifted, &op);
	return op;
}

void amdgpu_wrap_whole_copies(const struct amdgpu_allocation *allocation)
{
	struct ir *ir = allocation->ir;
	uint32_t words = allocation->lifted->function->wave_size / 32;

	EACH_BLOCK (b, ir)
		for (uint32_t index = ir->blocks[b].ops.count; index-- > 0;) {
			struct ir_op copy = ir->blocks[b].ops.items[index];

			if (copy.kind != IR_COPY || !(copy.operands[0].flags & IR_WHOLE))
				continue;
			uint32_t saved = ir_add_value(ir, FILE_SGPR);

			ir_add_value(ir, FILE_SGPR);
			struct ir_op moves[] = {move_mask(allocation, UNIT_S0, argument_registers(UNIT_EXEC, words), saved),
			                        move_mask(allocation, UNIT_EXEC, argument_number(-1), saved),
			                        move_mask(allocation, UNIT_EXEC, argument_registers(UNIT_S0, words), saved)};

			ir_insert(ir, &ir->blocks[b], index + 1, &moves[2], 1);
			ir_insert(ir, &ir->blocks[b], index, moves, 2);
		}
}

struct saver {
	const struct amdgpu_allocation *allocation;
	struct splice splice;
	const struct amdgpu_addressing *model;
	uint32_t exec_copy;
	struct indices offsets;
};

static void copy_whole_wave(struct saver *saver, uint32_t before, bool is_store)
{
	const struct amdgpu_function *function = saver->allocation->lifted->function;
	uint32_t words = function->wave_size / 32;
	struct amdgpu_argument copy = argument_registers(saver->exec_copy, words), all = argument_number(-1);

	if (bits_has(saver->allocation->lifted->free_at_ends, UNIT_SCC)) {
		splice_before(&saver->splice, before,
		              AMDGPU_BUILD(function, words == 2 ? OP_S_OR_SAVEEXEC_B64 : OP_S_OR_SAVEEXEC_B32, copy, all));
	} else {
		splice_before(&saver->splice, before,
		              amdgpu_build_copy(function, saver->exec_copy, argument_registers(UNIT_EXEC, words), words));
		splice_before(&saver->splice, before, amdgpu_build_copy(function, UNIT_EXEC, all, words));
	}
	for (uint32_t k = 0; k < saver->offsets.count; k++)
		splice_before(&saver->splice, before,
		              amdgpu_build_access(function, saver->model, is_store,
		                                  argument_registers(saver->allocation->saved_vgprs.items[k], 1),
		                                  UNIT_STACK_POINTER, saver->offsets.items[k]));
	splice_before(&saver->splice, before, amdgpu_build_copy(function, UNIT_EXEC, copy, words));
}

/* The lowest of the slots that held spilled scalars. */
static bool find_save_slots(struct saver *saver)
{
	const struct amdgpu_analysis *analysis = saver->allocation->lifted->analysis;

	for (uint32_t from = 0; saver->offsets.count < saver->allocation->saved_vgprs.count;) {
		uint32_t lowest = NONE;

		for (uint32_t index = 0; index < analysis->function->fn.insns.count; index++) {
			struct sequence_part part = analysis->parts[index];

			if (part.sequence != NONE && part.slot != NONE && analysis->slots.items[part.slot].offset >= from)
				lowest = LESSER(lowest, analysis->slots.items[part.slot].offset);
			if (analysis->accesses[index] && amdgpu_is_scaffold(analysis, index))
				saver->model = &analysis->accesses[index]->addressing;
		}
		if (!saver->model || lowest > amdgpu_largest_offset(analysis->function, saver->model))
			return false;
		PUSH(analysis->arena, &saver->offsets, lowest);
		from = lowest + WORD_BYTES;
	}
	return !saver->model->descriptor || saver->model->descriptor->unit == UNIT_S0;
}

bool amdgpu_save_lane_vgprs(struct amdgpu_allocation *allocation, struct amdgpu_function *lowered)
{
	const struct amdgpu_ir *lifted = allocation->lifted;
	const struct function *fn = &lowered->fn;
	struct saver saver = {allocation, splice_begin(&lowered->fn, allocation->ir->arena)};
	uint32_t words = lowered->wave_size / 32, start = 2;

	while (saver.exec_copy < UNIT_VCC && !(bits_has(lifted->free_at_ends, saver.exec_copy) &&
	                                       bits_has(lifted->free_at_ends, saver.exec_copy + words - 1)))
		saver.exec_copy += words;
	/* Nothing may branch to the function's own label, below which the saves go. */
	if (saver.exec_copy >= UNIT_VCC || lifted->analysis->cfg.block_of[1] || !find_save_slots(&saver))
		return false;
	/* The expert mode of scheduling is set before the waits of the entry. */
	while (fn->insns.items[start].control == CONTROL_NEXT &&
	       amdgpu_kinds(&fn->insns.items[start]) & (IS(COUNTER_WAIT) | IS(SETREG)))
		start++;
	copy_whole_wave(&saver, start, true);
	for (uint32_t index = 0; index < fn->insns.count; index++) {
		const struct insn *insn = &fn->insns.items[index];
		const struct insn *source = &lifted->function->fn.insns.items[insn->anchor];

		if (insn->control != CONTROL_EXIT || !cfg_reaches(&lifted->analysis->cfg, insn->anchor))
			continue;
		if (amdgpu_exit_of(lifted->function, source) != EXIT_RETURN || amdgpu_instruction(source)->is_inline)
			return false;
		copy_whole_wave(&saver, index, false);
	}
	splice_apply(&saver.splice);
	if (allocation->frame_bytes != NONE)
		allocation->frame_bytes =
			GREATER(allocation->frame_bytes, saver.offsets.items[saver.offsets.count - 1] + (uint32_t)WORD_BYTES);
	return true;
}
