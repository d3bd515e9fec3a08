/* Lifts instructions to operations on variables, which are the registers, slots and lanes, and then enters SSA form.
 *
 * It walks backwards with the lane liveness, which tells what plain liveness cannot: whether a write under exec ends
 * the old value or merges with it, where a value that seems live is needed in no lane, and which values are masked. A
 * block ends wherever exec or the float mode changes.
 */
#include "amdgpu/lift/ssa.h"

#include "amdgpu/asm/debug_info.h"
#include "amdgpu/lift/build.h"
#include "amdgpu/lift/constant_memory.h"
#include "amdgpu/lift/lifter.h"
#include "base/bits.h"
#include "base/numbers.h"

enum {
	LONGEST_ADDRESS = 8 /* instructions from s_getpc_b64 to the last that depends on its place */
};

static bool is_mark(const struct insn *insn)
{
	return !amdgpu_instruction(insn)->opcode.shape;
}

static bool is_context(uint32_t unit)
{
	return unit - UNIT_EXEC < 2 || unit == UNIT_MODE || unit - UNIT_FLAT_SCRATCH < 2;
}

static bool ends_block(const struct lifter *lifter, uint32_t index)
{
	const struct insn *insn = amdgpu_insn(lifter->analysis, index);

	EACH_REF (ref, insn)
		if (ref_writes(ref) && is_context(ref->unit) && !is_scaffold(lifter, index))
			return true;
	return insn->control == CONTROL_JUMP || insn->control == CONTROL_EXIT;
}

/* A relocation counts from its own instruction, so nothing may come between it and s_getpc_b64. */
static void freeze_address(const struct lifter *lifter, uint32_t first)
{
	const struct function *fn = &lifter->analysis->function->fn;
	uint32_t unit = amdgpu_operand_unit(&fn->insns.items[first], 0), last = first;

	for (uint32_t index = first + 1, seen = 0; index < fn->insns.count && seen < LONGEST_ADDRESS; index++) {
		const struct insn *insn = &fn->insns.items[index];

		seen += !is_mark(insn);
		if (last == first && (amdgpu_op(insn) == OP_S_ADD_U64
		                          ? amdgpu_operand_unit(insn, 1) == unit
		                          : amdgpu_role(insn) == AMDGPU_ADD_CARRY && amdgpu_operand_unit(insn, 1) == unit + 1))
			last = index;
		if (insn->control == CONTROL_JUMP || insn->control == CONTROL_EXIT) {
			last = insn->control == CONTROL_JUMP && amdgpu_role(insn) == AMDGPU_SET_PC ? index : last;
			break;
		}
	}
	memset(lifter->is_frozen + first, true, last + 1 - first);
}

static void cut_blocks(struct lifter *lifter)
{
	const struct function *fn = &lifter->analysis->function->fn;
	const struct cfg *source = &lifter->analysis->cfg;
	struct cfg *cfg = &lifter->ir->cfg;

	lifter->is_frozen[0] = true;
	for (uint32_t index = 0; index < fn->insns.count; index++) {
		const struct insn *insn = &fn->insns.items[index];
		bool follows_change = index && ends_block(lifter, index - 1);

		lifter->is_frozen[index] |= amdgpu_instruction(insn)->is_inline || amdgpu_role(insn) == AMDGPU_CALL_FUNCTION;
		if (insn_writes(insn, UNIT_MODE))
			lifter->mode_settles = source->block_of[index] ? NONE : index;
		if (amdgpu_role(insn) == AMDGPU_GET_PC)
			freeze_address(lifter, index);
		bool is_first = source->blocks.items[source->block_of[index]].first == index;

		/* What a terminator defines can be spilled in an empty block after it. */
		if (is_first && follows_change && insn[-1].control == CONTROL_NEXT && !lifter->is_frozen[index - 1])
			PUSH(lifter->ir->arena, &cfg->blocks, (struct block){.first = index, .end = index});
		if (is_first || index == 1 || follows_change || lifter->is_frozen[index] != lifter->is_frozen[index - 1])
			PUSH(lifter->ir->arena, &cfg->blocks, (struct block){.first = index});
		cfg->blocks.items[cfg->blocks.count - 1].end = index + 1;
		lifter->block_of[index] = cfg->blocks.count - 1;
	}
}

static void link_blocks(const struct lifter *lifter)
{
	const struct cfg *source = &lifter->analysis->cfg;
	struct ir *ir = lifter->ir;

	ir->blocks = NEW(ir->arena, struct ir_block, ir->cfg.blocks.count);
	for (uint32_t b = 0; b < ir->cfg.blocks.count; b++) {
		struct block *block = &ir->cfg.blocks.items[b];
		const struct block *whole = &source->blocks.items[source->block_of[block->end - 1]];
		bool is_last = block->end == whole->end && (b + 1 == ir->cfg.blocks.count || block[1].first < block[1].end);

		ir->blocks[b].is_frozen = block->first < block->end && lifter->is_frozen[block->first];
		if (!is_last)
			PUSH(ir->arena, &block->succs, b + 1);
		for (uint32_t k = 0; is_last && k < whole->succs.count; k++)
			PUSH(ir->arena, &block->succs, lifter->block_of[source->blocks.items[whole->succs.items[k]].first]);
	}
	ir_link_blocks(ir);
}

static struct ir_operand operand_at(uint32_t unit, uint32_t access, uint32_t position)
{
	uint8_t file = ssa_file_of(unit);

	return (struct ir_operand){
		.use = access & ACCESS_READ ? unit : NONE,
		.def = access & ACCESS_WRITE ? unit : NONE,
		.flags = file == FILE_SPECIAL ? IR_FIXED : 0,
		.place = (uint16_t)(unit - ssa_first_unit(file)),
		.file = file,
		.files = (uint8_t)(1U << file),
		.remainders = IR_ANY_REMAINDER,
		.position = (uint16_t)position,
	};
}

static struct ir_operand slot_operand(const struct lifter *lifter, uint32_t slot, bool is_store)
{
	struct ir_operand operand = operand_at(0, 0, NO_REF);

	*(is_store ? &operand.def : &operand.use) = UNIT_COUNT + slot;
	operand.place = (uint16_t)(lifter->analysis->slots.items[slot].offset / WORD_BYTES);
	operand.file = FILE_SLOT;
	operand.files = 1 << FILE_SLOT;
	return operand;
}

static struct ir_operand lane_operand(struct lifter *lifter, uint32_t index)
{
	const struct amdgpu_decoded *decoded = amdgpu_decoded_at(lifter->analysis, index);
	uint32_t location = liveness_location(lifter->liveness, index);
	uint32_t *variable = map_slot(lifter->ir->arena, &lifter->lanes, map_key(location, decoded->lane));
	struct ir_operand operand = operand_at(0, 0, NO_REF);

	*variable = *variable == NONE ? ir_add_value(lifter->ir, FILE_LANE) : *variable;
	*(decoded->kind == DECODED_WRITE_LANE ? &operand.def : &operand.use) = *variable;
	operand.place =
		location >= UNIT_COUNT
			? IR_NO_PLACE
			: (uint16_t)(lifter->lane_vgpr[location] * lifter->analysis->function->wave_size + decoded->lane);
	operand.files = 1U << (operand.file = FILE_LANE);
	return operand;
}

static bool is_pure(const struct insn *insn)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	enum amdgpu_semantics_kind kind = instruction->opcode.semantics.kind;

	/* The hardware looks at the other special registers in ways of its own. */
	EACH_REF (ref, insn)
		if (ref_writes(ref) && ref->unit >= UNIT_EXEC && ref->unit < UNIT_V0 && ref->unit != UNIT_SCC)
			return false;
	return kind != SEMANTICS_EFFECT && kind != SEMANTICS_HINT && kind != SEMANTICS_LOAD &&
	       instruction->opcode.family <= FAMILY_VECTOR;
}

struct ir_op amdgpu_op_of(struct ir *ir, const struct insn *insn)
{
	struct ir_op op = ir_new_op(ir, IR_MACHINE, insn->ref_count);
	const struct ref *previous = NULL;

	op.insn = insn;
	op.count = 0;
	op.flags = is_pure(insn) ? IR_PURE : 0;
	EACH_REF (ref, insn) {
		bool is_implicit = ref->operand == AMDGPU_IMPLICIT;

		if (is_implicit && ((is_context(ref->unit) && !ref_writes(ref)) || leaves_function(insn)))
			continue;
		struct ir_operand *operand = &op.operands[op.count++];

		*operand = operand_at(ref->unit, ref->access, (uint32_t)(ref - insn->refs));
		if (previous && !is_implicit && previous->operand == ref->operand && previous->offset == ref->offset)
			operand->flags |= IR_FOLLOWS;
		previous = ref;
	}
	return op;
}

static void add_operands(struct ir *ir, struct ir_op *op, const struct ir_operand *operands, uint32_t count)
{
	struct ir_operand *all = arena_reserve(ir->arena, op->count + count + 1, sizeof *all);

	for (uint32_t k = 0; k < op->count + count; k++)
		all[k] = k < op->count ? op->operands[k] : operands[k - op->count];
	op->operands = all;
	op->count += count;
}

static bool is_tracked(const struct lifter *lifter, uint32_t unit)
{
	return ssa_file_of(unit) == FILE_SPECIAL
	           ? !is_context(unit)
	           : bits_has(lifter->analysis->named, unit) && lifter->lane_vgpr[unit] == NONE;
}

/* What a callee may change, it may also leave as it is. */
static void add_convention(const struct lifter *lifter, struct ir_op *op)
{
	const struct amdgpu_function *function = lifter->analysis->function;
	enum amdgpu_exit exit = amdgpu_exit_of(function, op->insn);
	const struct amdgpu_callee *callee = exit == EXIT_NONE ? amdgpu_callee_of(function, op->insn) : NULL;
	struct ir_operand operands[UNIT_COUNT];
	uint32_t count = 0;

	for (uint32_t unit = 0; unit < UNIT_COUNT; unit++) {
		uint32_t access = exit == EXIT_NONE ? amdgpu_call_access(function, callee, unit)
		                  : exit == EXIT_RETURN && bits_has(lifter->is_clobbered, unit) ? 0
		                                                                                : ACCESS_READ;

		if (!access || !is_tracked(lifter, unit) || (exit == EXIT_NONE && unit - amdgpu_operand_unit(op->insn, 0) < 2))
			continue;
		operands[count] = operand_at(unit, access, NO_REF);
		operands[count++].flags |= amdgpu_is_vector(unit) ? IR_FIXED | IR_WHOLE : IR_FIXED;
	}
	EACH_OPERAND (operand, op)
		operand->flags |= IR_FIXED;
	add_operands(lifter->ir, op, operands, count);
}

static bool is_needed_elsewhere(const struct lifter *lifter, uint32_t location)
{
	struct lane_liveness *liveness = lifter->liveness;
	uint32_t lanes = liveness->now[location];

	return lanes != BDD_FALSE && lanes != liveness->exec &&
	       bdd_without(&liveness->bdds, lanes, liveness->exec) != BDD_FALSE;
}

static bool has_lanes(const struct ir_operand *operand)
{
	return operand->file == FILE_VGPR || operand->file == FILE_AGPR || operand->file == FILE_SLOT;
}

/* The liveness is that after the instruction. */
static void emit(struct lifter *lifter, struct ir_op op, uint32_t index)
{
	op.source = index;
	if (lifter->options & LIFT_KEEPS_DEAD && op.kind == IR_COPY &&
	    (op.operands[0].file >= FILE_LANE || op.operands[op.count - 1].file >= FILE_LANE))
		op.flags &= (uint16_t)~IR_PURE;
	EACH_OPERAND (operand, &op) {
		uint32_t variable = ir_value_of(operand);

		if (operand->file == FILE_LANE)
			continue;
		if (lifter->is_frozen[index] || lifter->keeps_names ||
		    (variable < UNIT_COUNT && bits_has(lifter->reserved, variable)))
			operand->flags |= IR_FIXED;
		if (operand->def == NONE || !has_lanes(operand))
			continue;
		if (operand->use == NONE && is_needed_elsewhere(lifter, variable)) {
			operand->use = variable;
			operand->flags |= IR_MERGES;
		}
		lifter->is_live[variable] = false;
	}
	EACH_OPERAND (operand, &op)
		if (operand->use != NONE && has_lanes(operand))
			lifter->is_live[operand->use] = true;
	if (lifter->is_frozen[index] || lifter->is_stack_setup[index])
		op.flags &= (uint16_t)~(IR_PURE | IR_REPEATABLE);
	if (ends_block(lifter, index))
		op.flags = (op.flags | IR_TERMINATOR) & (uint16_t)~IR_PURE;
	PUSH(lifter->ir->arena, lifter->ops, op);
}

static struct ir_op copy_of(const struct lifter *lifter, struct ir_operand to, struct amdgpu_word from)
{
	struct ir_op op = ir_new_op(lifter->ir, from.unit == NONE ? IR_CONSTANT : IR_COPY, from.unit == NONE ? 1 : 2);

	op.number = from.constant;
	op.operands[0] = to;
	if (from.unit != NONE)
		op.operands[1] = operand_at(from.unit, ACCESS_READ, NO_REF);
	if (to.file == FILE_SPECIAL && ssa_unit_of(&to) >= UNIT_EXEC)
		op.flags = 0;
	return op;
}

/* A pair of special registers is written at once, or vccz would go stale. */
static bool lift_copy(struct lifter *lifter, const struct insn *insn, uint32_t index)
{
	const struct amdgpu_decoded *decoded = amdgpu_instruction(insn)->decoded;

	if (!decoded || decoded->kind != DECODED_COPY || lifter->is_frozen[index] || ends_block(lifter, index) ||
	    (ssa_file_of(decoded->destination) == FILE_SPECIAL && decoded->words > 1) ||
	    decoded->sources[0][0].unit == UNIT_SCC)
		return false;
	for (uint32_t word = decoded->words; word-- > 0;)
		emit(lifter,
		     copy_of(lifter, operand_at(decoded->destination + word, ACCESS_WRITE, NO_REF), decoded->sources[0][word]),
		     index);
	return true;
}

static bool lift_lane_move(struct lifter *lifter, uint32_t index)
{
	const struct amdgpu_decoded *decoded = amdgpu_decoded_at(lifter->analysis, index);

	if (!amdgpu_is_lane_move(decoded) ||
	    (!is_transfer(lifter, index) && lifter->lane_vgpr[amdgpu_location(lifter->analysis, index, false)] == NONE))
		return false;
	struct ir_operand lane = lane_operand(lifter, index);

	if (decoded->kind == DECODED_WRITE_LANE) {
		emit(lifter, copy_of(lifter, lane, decoded->sources[0][0]), index);
		return true;
	}
	struct ir_op op = copy_of(lifter, operand_at(decoded->destination, ACCESS_WRITE, NO_REF), (struct amdgpu_word){0});

	op.operands[1] = lane;
	emit(lifter, op, index);
	return true;
}

static void lift_access(struct lifter *lifter, const struct slot_access *access, uint32_t index)
{
	const struct amdgpu_addressing *addressing = &access->addressing;
	uint32_t words = addressing->data->count;
	bool is_watched = amdgpu_is_watched_store(lifter->analysis, index);
	struct ir_operand slots[4];

	for (uint32_t word = 0; word < words; word++) {
		slots[word] = slot_operand(lifter, access->slots[word], addressing->is_store);
		slots[word].flags = word ? IR_FOLLOWS : 0;
	}
	if (!lifter->lifted->stack_model || is_watched) {
		struct ir_op op = amdgpu_op_of(lifter->ir, amdgpu_insn(lifter->analysis, index));

		for (uint32_t word = 0; word < words; word++)
			slots[word].flags |= IR_FIXED;
		add_operands(lifter->ir, &op, slots, words);
		op.flags |= is_watched || lifter->options & LIFT_KEEPS_DEAD ? 0 : IR_PURE;
		emit(lifter, op, index);
		return;
	}
	struct ir_op op = ir_new_op(lifter->ir, IR_COPY, 2 * words);

	for (uint32_t word = 0; word < words; word++) {
		struct ir_operand *data = &op.operands[addressing->is_store * words + word];

		op.operands[!addressing->is_store * words + word] = slots[word];
		*data = operand_at(addressing->data->unit + word, addressing->is_store ? ACCESS_READ : ACCESS_WRITE, NO_REF);
		data->flags = slots[word].flags;
	}
	emit(lifter, op, index);
}

static bool is_repeatable(const struct lifter *lifter, const struct ir_op *op, uint32_t index)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(op->insn);

	return op->flags & IR_PURE && instruction->opcode.semantics.reach == REACH_OWN_LANE &&
	       instruction->opcode.semantics.kind != SEMANTICS_COMPARE &&
	       !(instruction->opcode.traits & READS_MODE && index < lifter->mode_settles) &&
	       !string_contains(instruction->text, STRING("@"));
}

static void lift_machine(struct lifter *lifter, const struct insn *insn, uint32_t index)
{
	struct ir_op op = amdgpu_op_of(lifter->ir, insn);
	enum amdgpu_reach reach = lifter->analysis->is_convergent[index] ? REACH_OWN_LANE : amdgpu_semantics_of(insn).reach;
	bool writes_lane = amdgpu_role(insn) == AMDGPU_WRITE_LANE;

	EACH_OPERAND (operand, &op) {
		if (!has_lanes(operand))
			continue;
		operand->use = writes_lane ? ir_value_of(operand) : operand->use;
		if (writes_lane || amdgpu_role(insn) == AMDGPU_READ_LANE || reach == REACH_ALL ||
		    (reach == REACH_READS_ALL && operand->use != NONE))
			operand->flags |= IR_WHOLE;
		if (operand->def == NONE &&
		    amdgpu_passes_over(lifter->analysis->function, insn, &insn->refs[operand->position]))
			operand->use = NONE;
	}
	if (leaves_function(insn))
		add_convention(lifter, &op);
	if (lifter->options & LIFT_KEEPS_DEAD && amdgpu_is_lane_move(amdgpu_instruction(insn)->decoded))
		op.flags &= (uint16_t)~IR_PURE;
	op.flags |= is_repeatable(lifter, &op, index) ? IR_REPEATABLE : 0;
	op.flags |=
		!lifter->analysis->accesses[index] && amdgpu_may_change_buffers(amdgpu_instruction(insn)) ? IR_STORES : 0;
	emit(lifter, op, index);
}

static bool reads_result(const struct insn *reader, const struct insn *writer)
{
	EACH_REF (ref, reader)
		if (ref->access & ACCESS_READ && insn_writes(writer, ref->unit))
			return true;
	return false;
}

/* The halves read before either writes, so one that reads the other's destination goes first. */
static bool lift_dual(struct lifter *lifter, const struct insn *insn, uint32_t index)
{
	if (!amdgpu_halves_stand_alone(insn) || lifter->is_frozen[index])
		return false;
	struct insn *halves = NEW(lifter->ir->arena, struct insn, 2);

	amdgpu_split_dual(lifter->analysis->function, insn, halves);
	uint32_t first = reads_result(&halves[1], &halves[0]);

	if (first && reads_result(&halves[0], &halves[1]))
		return false;
	for (uint32_t k = 0; k < 2; k++)
		if (!lift_copy(lifter, &halves[first == k], index))
			lift_machine(lifter, &halves[first == k], index);
	lifter->ops->items[lifter->ops->count - 1].flags |= IR_PAIRED;
	return true;
}

static void undefine_unneeded(struct lifter *lifter, uint32_t location)
{
	if (!lifter->is_live[location] || lifter->liveness->now[location] != BDD_FALSE)
		return;
	struct ir_op op = ir_new_op(lifter->ir, IR_UNDEFINE, 1);

	op.operands[0].def = location;
	lifter->is_live[location] = false;
	PUSH(lifter->ir->arena, lifter->ops, op);
}

static void lift_insn(struct lifter *lifter, uint32_t index)
{
	const struct insn *insn = amdgpu_insn(lifter->analysis, index);
	const struct slot_access *access = amdgpu_slot_access(lifter->analysis, index);
	uint32_t first = lifter->ops->count;
	bool is_idle = (is_mark(insn) && !insn->ref_count) || is_scaffold(lifter, index);
	bool is_dead = !is_idle && insn->ref_count && !leaves_function(insn) && !lifter->is_stack_setup[index] &&
	               !lifter->is_frozen[index] && liveness_is_dead(lifter->liveness, index);

	lifter->lifted->dead_accesses += is_dead && access;
	lifter->lifted->dead_lane_moves += is_dead && amdgpu_is_lane_move(amdgpu_instruction(insn)->decoded);
	if (is_idle || is_dead)
		first = NONE;
	else if (access)
		lift_access(lifter, access, index);
	else if (!lift_lane_move(lifter, index) && !lift_copy(lifter, insn, index) && !lift_dual(lifter, insn, index))
		lift_machine(lifter, insn, index);
	liveness_step_back(lifter->liveness, index);
	for (uint32_t k = first, end = lifter->ops->count; k < end; k++)
		for (uint32_t at = 0; at < lifter->ops->items[k].count; at++) {
			const struct ir_operand *operand = &lifter->ops->items[k].operands[at];

			if (operand->use != NONE && has_lanes(operand))
				undefine_unneeded(lifter, operand->use);
		}
}

static void lift_block(struct lifter *lifter, uint32_t b)
{
	const struct block *range = &lifter->ir->cfg.blocks.items[b];
	struct ir_block *block = &lifter->ir->blocks[b];
	const struct indices *vectors = &lifter->liveness->vectors;

	lifter->ops = &block->ops;
	block->ops.capacity = range->end - range->first;
	block->ops.items = arena_reserve(lifter->ir->arena, block->ops.capacity, sizeof *block->ops.items);
	for (uint32_t k = 0; k < vectors->count; k++)
		undefine_unneeded(lifter, vectors->items[k]);
	for (uint32_t index = range->end; index-- > range->first;)
		lift_insn(lifter, index);
	for (uint32_t k = 0, last = BDD_FALSE, is_masked = false; k < vectors->count; k++) {
		uint32_t location = vectors->items[k];

		if (!lifter->is_live[location])
			continue;
		if (lifter->liveness->now[location] != last)
			is_masked = is_needed_elsewhere(lifter, location);
		last = lifter->liveness->now[location];
		if (is_masked)
			PUSH(lifter->ir->arena, &block->masked, location);
	}
	for (uint32_t low = 0, high = block->ops.count; low + 1 < high; low++, high--) {
		struct ir_op op = block->ops.items[low];

		block->ops.items[low] = block->ops.items[high - 1];
		block->ops.items[high - 1] = op;
	}
}

static void lift_source_block(struct lifter *lifter, uint32_t source)
{
	const struct block *block = &lifter->analysis->cfg.blocks.items[source];
	struct lane_liveness *liveness = lifter->liveness;
	/* An empty block before the next label belongs here. */
	uint32_t end = block->end < lifter->analysis->function->fn.insns.count ? lifter->block_of[block->end]
	                                                                       : lifter->ir->cfg.blocks.count;

	liveness_leave(liveness, source);
	for (uint32_t k = 0; k < liveness->vectors.count; k++) {
		uint32_t location = liveness->vectors.items[k];

		lifter->is_live[location] = false;
		for (uint32_t at = 0; at < block->succs.count; at++)
			lifter->is_live[location] |= liveness->starts[block->succs.items[at]][location] != BDD_FALSE;
	}
	for (uint32_t b = end; b-- > lifter->block_of[block->first];)
		lift_block(lifter, b);
}

/* A lane that is read before it is written must stay undefined, so it is kept from the start. */
static void add_entry(struct lifter *lifter)
{
	struct ir *ir = lifter->ir;
	struct ir_op entry = ir_new_op(ir, IR_MACHINE, ir->values.count);

	entry.insn = amdgpu_insn(lifter->analysis, 0);
	entry.count = entry.source = 0;
	for (uint32_t variable = 0; variable < ir->values.count; variable++) {
		uint8_t file = ir->values.items[variable];
		struct ir_operand operand = file == FILE_SLOT
		                                ? slot_operand(lifter, variable - UNIT_COUNT, true)
		                                : operand_at(variable < UNIT_COUNT ? variable : 0, ACCESS_WRITE, NO_REF);

		if (file == FILE_LANE)
			operand =
				(struct ir_operand){NONE, variable, 0, IR_NO_PLACE, file, 1U << FILE_LANE, IR_ANY_REMAINDER, 0, NO_REF};
		else if (variable >= UNIT_FIRST_FREE_VGPR && lifter->is_kernel)
			continue;
		else
			operand.flags |= IR_FIXED;
		entry.operands[entry.count++] = operand;
	}
	ir_insert(ir, &ir->blocks[0], 0, &entry, 1);
}

/* If a lane is read before it is written, its VGPR must not be one that the launch fills, so those stay taken. */
static void prune_entry(struct ir *ir, bool is_kernel)
{
	struct ir_op *entry = ir->blocks[0].ops.items;
	bool *is_read = NEW(ir->arena, bool, ir->values.count);
	uint32_t kept = 0;
	bool reads_lane = false;

	EACH_BLOCK (b, ir)
		EACH_OP (op, &ir->blocks[b])
			EACH_OPERAND (operand, op)
				if (operand->use != NONE)
					is_read[operand->use] = true;
	EACH_OPERAND (operand, entry)
		reads_lane |= is_kernel && operand->file == FILE_LANE && is_read[operand->def];
	for (uint32_t k = 0; k < entry->count; k++)
		if (is_read[entry->operands[k].def] || (reads_lane && entry->operands[k].file == FILE_VGPR))
			entry->operands[kept++] = entry->operands[k];
	entry->count = kept;
}

/* Any other change of exec is logic with what it was, or brings back a mask that was saved. */
static void follow_exec(const struct lifter *lifter)
{
	const struct ir *ir = lifter->ir;
	bool *keeps = lifter->lifted->keeps_launch_exec = NEW(ir->arena, bool, ir->cfg.blocks.count);
	struct indices changed = {0};

	EACH_BLOCK (b, ir) {
		const struct block *block = &ir->cfg.blocks.items[b];
		const struct insn *last = amdgpu_insn(lifter->analysis, block->end - 1);
		const struct amdgpu_decoded *decoded = amdgpu_instruction(last)->decoded;

		keeps[b] = true;
		if (block->first == block->end || is_scaffold(lifter, block->end - 1) ||
		    !(insn_writes(last, UNIT_EXEC) || insn_writes(last, UNIT_EXEC + 1)))
			continue;
		PUSH(ir->arena, &changed, b);
		lifter->lifted->widens_exec |=
			decoded ? decoded->sources[0][0].unit == NONE || decoded->sources[decoded->source_count - 1][0].unit == NONE
					: amdgpu_semantics_of(last).kind != SEMANTICS_COMPARE;
	}
	while (changed.count) {
		const struct indices *succs = &ir->cfg.blocks.items[indices_pop(&changed)].succs;

		for (uint32_t k = 0; k < succs->count; k++)
			if (keeps[succs->items[k]]) {
				keeps[succs->items[k]] = false;
				PUSH(ir->arena, &changed, succs->items[k]);
			}
	}
}

static struct amdgpu_ir *lift_function(const struct amdgpu_analysis *analysis, uint32_t options)
{
	struct arena *arena = analysis->arena;
	uint32_t count = analysis->function->fn.insns.count;
	struct lifter *lifter = NEW(arena, struct lifter, 1);
	struct amdgpu_ir *lifted = NEW(arena, struct amdgpu_ir, 1);

	*lifted = (struct amdgpu_ir){NEW(arena, struct ir, 1), analysis->function, analysis};
	for (uint32_t k = 0; k < analysis->sequences.count; k++)
		lifted->has_sequences |= options & LIFT_SEQUENCES && analysis->sequences.items[k].is_valid;
	*lifter = (struct lifter){
		.lifted = lifted,
		.ir = lifted->ir,
		.analysis = analysis,
		.liveness = amdgpu_find_lane_liveness(
			analysis, (options & LIFT_SEQUENCES || !analysis->sequences.count ? LIVENESS_SEE_SEQUENCES : 0) |
						  (options & LIFT_KEEPS_DEAD ? LIVENESS_KEEP_ALL : 0)),
		.options = options,
		.is_kernel = analysis->function->routine->kind == ROUTINE_KERNEL,
		.keeps_names = amdgpu_locates_variables(analysis->function->module),
		.is_frozen = NEW(arena, bool, count),
		.is_stack_setup = NEW(arena, bool, count),
		.block_of = NEW(arena, uint32_t, count),
		.is_live = NEW(arena, bool, UNIT_COUNT + analysis->slots.count),
	};
	if (!lifter->liveness)
		return NULL;
	lifter->ir->arena = arena;
	cut_blocks(lifter);
	link_blocks(lifter);
	lifter_find_lane_vgprs(lifter);
	lifter_find_stack_model(lifter);
	if (options & LIFT_KEEPS_LANES)
		lifter_reserve_lane_vgprs(lifter);
	for (uint32_t k = 0; k < lifted->stack_setup.count; k++)
		lifter->is_stack_setup[lifted->stack_setup.items[k]] = true;
	if (!lifter->is_kernel)
		lifter_find_clobbered(lifter);
	lifter_describe_files(lifter);
	for (uint32_t rank = 0; rank < analysis->cfg.order.count; rank++)
		lift_source_block(lifter, analysis->cfg.order.items[rank]);
	add_entry(lifter);
	follow_exec(lifter);
	ir_enter_ssa(lifter->ir);
	amdgpu_mark_constant_loads(lifted);
	if (!(options & LIFT_KEEPS_DEAD))
		ir_remove_dead_code(lifter->ir);
	prune_entry(lifter->ir, lifter->is_kernel);
	return lifted;
}

struct amdgpu_ir *amdgpu_lift_ssa(const struct amdgpu_analysis *analysis, uint32_t options)
{
	struct amdgpu_ir *lifted = lift_function(analysis, options);

	if (lifted && lifted->lane_vgprs.count && amdgpu_undefined_lane_reaches_exec(lifted->ir))
		return lift_function(analysis, options | LIFT_KEEPS_LANES);
	return lifted;
}
