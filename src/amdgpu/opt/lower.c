/* Makes instructions of operations that have their registers.
 *
 * As many instructions as can keep their lines, and those with the same registers their bytes. The others are printed
 * after the last one that stays, or in the line of one that has gone.
 */
#include "amdgpu/opt/lower.h"

#include "amdgpu/legalize/errata.h"
#include "amdgpu/lift/build.h"
#include "amdgpu/lift/constant_memory.h"
#include "ir/live.h"

enum {
	MOST_REFS = 256
};

struct lowerer {
	struct amdgpu_allocation *allocation;
	const struct amdgpu_function *function;
	struct amdgpu_function *result;
	struct lowered_list list; /* of the block at hand */
	uint32_t block;
	uint32_t base;         /* what the SGPR for far slots holds, or NONE */
	uint32_t next, anchor; /* in the source: the first instruction that has not been passed, and the last that stayed */
	uint32_t setup_end;    /* the instruction that completes the setup of the stack; NONE once that has been passed */
};

static const struct insn *source_at(const struct lowerer *lowerer, uint32_t index)
{
	return &lowerer->function->fn.insns.items[index];
}

static void add(struct lowerer *lowerer, struct insn insn, uint32_t source, bool is_paired)
{
	PUSH(lowerer->allocation->ir->arena, &lowerer->list, (struct lowered){insn, source, is_paired});
}

static void object_to(const struct lowerer *lowerer, const char *obstacle)
{
	if (!lowerer->allocation->obstacle)
		lowerer->allocation->obstacle = obstacle;
}

static bool is_same_access(const struct lowerer *lowerer, const struct ir_op *op, const struct ir_operand *data,
                           const struct ir_operand *slot)
{
	const struct amdgpu_analysis *analysis = lowerer->allocation->lifted->analysis;
	const struct slot_access *access = op->source == NONE ? NULL : analysis->accesses[op->source];

	if (!access || access->addressing.vector || (access->addressing.scalar && access->addressing.scalar->count))
		return false;
	for (uint32_t word = 0; word < op->count / 2 && access->addressing.is_last_use; word++)
		if (!(slot[word].flags & IR_DIES))
			return false;
	return access->addressing.data->unit == ssa_unit_of(data) && access->addressing.data->count == op->count / 2 &&
	       analysis->slots.items[access->slots[0]].offset == slot->place * (uint32_t)WORD_BYTES;
}

static void lower_access(struct lowerer *lowerer, const struct ir_op *op)
{
	const struct amdgpu_allocation *allocation = lowerer->allocation;
	const struct amdgpu_function *function = lowerer->function;
	const struct amdgpu_addressing *model = allocation->lifted->stack_model;
	bool is_store = op->operands[0].file == FILE_SLOT;
	const struct ir_operand *data = &op->operands[is_store * op->count / 2],
							*slot = &op->operands[!is_store * op->count / 2];
	uint32_t offset = slot->place * (uint32_t)WORD_BYTES, reach = amdgpu_largest_offset(function, model), scalar = NONE;
	/* In a new order, nothing is to wait for it that does not need it. */
	uint32_t source = allocation->is_scheduled[lowerer->block] ? NONE : op->source;

	if (lowerer->setup_end != NONE)
		object_to(lowerer, "it would spill before its stack is set up");
	if (is_same_access(lowerer, op, data, slot)) {
		add(lowerer, *source_at(lowerer, op->source), source, false);
		return;
	}
	if (offset > reach ||
	    (allocation->far_base != NONE && !model->descriptor && !function->module->processor->has_architected_scratch)) {
		uint32_t base = (offset & ~reach) * (model->descriptor ? function->wave_size : 1);

		if (base != lowerer->base)
			add(lowerer, amdgpu_build_copy(function, allocation->far_base, argument_number(base), 1), NONE, false);
		lowerer->base = base;
		scalar = allocation->far_base;
	}
	add(lowerer,
	    amdgpu_build_access(function, model, is_store, argument_registers(ssa_unit_of(data), op->count / 2), scalar,
	                        offset & reach),
	    source, false);
}

static void lower_part_of_load(struct lowerer *lowerer, const struct ir_op *op)
{
	uint32_t words = op->count - 2;
	enum amdgpu_op id = OP_S_LOAD_B32 + (uint32_t)__builtin_ctz(words);

	add(lowerer,
	    AMDGPU_BUILD(lowerer->function, id, argument_registers(ssa_unit_of(op->operands), words),
	                 argument_registers(ssa_unit_of(&op->operands[words]), 2),
	                 argument_number(amdgpu_scalar_load_of(op->insn).offset + WORD_BYTES * op->number)),
	    NONE, false);
}

static void lower_machine(struct lowerer *lowerer, const struct ir_op *op)
{
	struct insn insn = *op->insn;
	uint32_t units[MOST_REFS];
	bool differs = false;

	for (uint32_t k = 0; k < insn.ref_count && k < MOST_REFS; k++)
		units[k] = insn.refs[k].unit;
	EACH_OPERAND (operand, op)
		if (operand->position != NO_REF && units[operand->position] != ssa_unit_of(operand)) {
			units[operand->position] = ssa_unit_of(operand);
			differs = true;
		}
	if (differs)
		amdgpu_rename(lowerer->function, &insn, units);
	if (differs || op->source == NONE)
		object_to(lowerer, amdgpu_new_fault(lowerer->function, op->source == NONE ? NULL : op->insn, &insn));
	add(lowerer, insn, op->source, op->flags & IR_PAIRED);
}

static bool has_same_units(const struct insn *a, const struct insn *b)
{
	for (uint32_t k = 0; k < a->ref_count; k++)
		if (k >= b->ref_count || a->refs[k].unit != b->refs[k].unit)
			return false;
	return a->ref_count == b->ref_count;
}

/* Two halves that have traded their registers may name the same ones as before, in the other order. */
static bool is_same_dual(const struct insn *a, const struct insn *b)
{
	const struct amdgpu_instruction *old = amdgpu_instruction(a), *new = amdgpu_instruction(b);

	if (!has_same_units(a, b) || !string_equal(old->mnemonic, new->mnemonic) ||
	    old->argument_count != new->argument_count)
		return false;
	for (uint32_t k = 0; k < old->argument_count; k++) {
		const struct amdgpu_argument *was = &old->arguments[k], *is = &new->arguments[k];

		if (was->kind != is->kind ||
		    (was->kind == ARGUMENT_NUMBER ? was->value.number != is->value.number
		                                  : was->kind != ARGUMENT_REGISTERS && !string_equal(was->text, is->text)))
			return false;
	}
	return true;
}

/* The second ran after the first, so it must not read what that writes. */
static bool try_to_fuse(const struct lowerer *lowerer, struct lowered *first, const struct lowered *second)
{
	const struct amdgpu_function *function = lowerer->function;
	const struct insn *halves[2] = {&first->insn, &second->insn};
	const struct insn *old =
		first->source == second->source && first->source != NONE ? source_at(lowerer, first->source) : NULL;

	EACH_REF (ref, &second->insn)
		if (insn_writes(&first->insn, ref->unit))
			return false;
	old = old && amdgpu_instruction(old)->second ? old : NULL;
	for (uint32_t turn = 0; turn < (old ? 4U : 2U); turn++) {
		const struct insn *x = halves[turn % 2], *y = halves[!(turn % 2)];

		if (!amdgpu_can_be_half(function, x, 0) || !amdgpu_can_be_half(function, y, 1))
			continue;
		struct insn dual = amdgpu_build_dual(function, x, y);

		/* Which VGPR is the last is not known yet. */
		if (amdgpu_last_vgpr_in_dual(function, &dual) != NONE)
			continue;
		if (old && turn < 2 ? !is_same_dual(old, &dual) : amdgpu_new_fault(function, old, &dual) != NULL)
			continue;
		first->insn = old && turn < 2 ? *old : dual;
		return true;
	}
	return false;
}

static void fuse_pairs(struct lowerer *lowerer)
{
	struct lowered_list *list = &lowerer->list;
	bool pairs_moves = plan_may(&lowerer->allocation->plan, DECISION_DUAL_ISSUE) &&
	                   lowerer->function->wave_size == 32 &&
	                   amdgpu_has(lowerer->function->module->processor, FEATURE_DUAL_ISSUE);
	uint32_t kept = 0;

	for (uint32_t at = 0; at < list->count; at++) {
		struct lowered *first = &list->items[kept++];

		*first = list->items[at];
		if (at + 1 == list->count)
			break;
		const struct lowered *second = &list->items[at + 1];

		if (first->is_paired || (pairs_moves && first->is_move && second->is_move && !second->is_paired))
			at += try_to_fuse(lowerer, first, second);
	}
	list->count = kept;
}

/* The longest run of instructions that are still in their order, by patience sorting. */
static bool *find_staying(const struct lowerer *lowerer)
{
	const struct lowered_list *list = &lowerer->list;
	struct arena *arena = lowerer->allocation->ir->arena;
	uint32_t *tops = indices_none(arena, list->count + 1), *below = indices_none(arena, list->count + 1), piles = 0;
	bool *stays = NEW(arena, bool, list->count + 1);

	for (uint32_t at = 0; at < list->count; at++) {
		uint32_t source = list->items[at].source, low = 0, high = piles;

		while (low < high && source != NONE)
			if (list->items[tops[low + (high - low) / 2]].source < source)
				low += (high - low) / 2 + 1;
			else
				high = low + (high - low) / 2;
		if (source == NONE || (low < piles && list->items[tops[low]].source == source))
			continue;
		below[at] = low ? tops[low - 1] : NONE;
		tops[low] = at;
		piles += low == piles;
	}
	for (uint32_t at = piles ? tops[piles - 1] : NONE; at != NONE; at = below[at])
		stays[at] = true;
	return stays;
}

static void place(struct lowerer *lowerer, struct insn insn, uint32_t home)
{
	insn.placement = home == NONE ? PLACED_AFTER : PLACED_AT_HOME;
	insn.anchor = lowerer->anchor = home == NONE ? lowerer->anchor : home;
	lowerer->next = home == NONE ? lowerer->next : home + 1;
	PUSH(lowerer->result->fn.arena, &lowerer->result->fn.insns, insn);
}

/* With `are_leading`, only the marks before the next instruction. */
static void pass_marks(struct lowerer *lowerer, uint32_t end, bool are_leading)
{
	for (uint32_t index = lowerer->next; index < end; index++)
		if (!amdgpu_instruction(source_at(lowerer, index))->opcode.shape)
			place(lowerer, *source_at(lowerer, index), index);
		else if (are_leading)
			return;
}

static void place_block(struct lowerer *lowerer, const struct block *range)
{
	const bool *stays = find_staying(lowerer);

	lowerer->next = range->first;
	pass_marks(lowerer, range->end, true);
	for (uint32_t at = 0; at < lowerer->list.count; at++) {
		struct lowered lowered = lowerer->list.items[at];

		if (stays[at])
			pass_marks(lowerer, lowered.source, false);
		lowered.insn.origin = stays[at] || lowered.source == NONE ? 0 : lowered.source;
		place(lowerer, lowered.insn, stays[at] ? lowered.source : NONE);
	}
	pass_marks(lowerer, range->end, false);
}

static void lower_block(struct lowerer *lowerer, const struct ir_ops *ops)
{
	lowerer->list.count = 0;
	lowerer->base = NONE;
	for (uint32_t at = 0, length; at < ops->count; at += length) {
		const struct ir_op *op = &ops->items[at];

		for (length = 1; amdgpu_is_move(op) && at + length < ops->count && amdgpu_is_move(op + length);)
			length++;
		for (uint32_t k = 0; k < length; k++)
			lowerer->setup_end = op[k].source == lowerer->setup_end ? NONE : lowerer->setup_end;
		if (amdgpu_is_move(op))
			amdgpu_lower_moves(lowerer->allocation, op, length, &lowerer->list);
		else if (op->kind == IR_COPY)
			lower_access(lowerer, op);
		else if (op->flags & IR_WIDE_LOAD && op->source == NONE)
			lower_part_of_load(lowerer, op);
		else if (op->kind == IR_MACHINE && amdgpu_instruction(op->insn)->opcode.shape)
			lower_machine(lowerer, op);
	}
	fuse_pairs(lowerer);
}

struct amdgpu_function *amdgpu_lower(struct amdgpu_allocation *allocation)
{
	const struct amdgpu_function *function = allocation->lifted->function;
	struct ir *ir = allocation->ir;
	const struct indices *setup = &allocation->lifted->stack_setup;
	struct lowerer lowerer = {allocation, function, arena_copy(function->fn.arena, function, 1, sizeof *function),
	                          .setup_end = setup->count ? setup->items[setup->count - 1] : NONE};
	struct ir_live live = ir_find_live(ir);

	ir_mark_ends(ir, &live);
	lowerer.result->fn.insns.count = 0;
	lowerer.result->fn.insns.items =
		arena_reserve(function->fn.arena, function->fn.insns.capacity, sizeof(struct insn));
	for (; lowerer.block < ir->cfg.blocks.count && !allocation->obstacle; lowerer.block++) {
		const struct block *range = &ir->cfg.blocks.items[lowerer.block];

		for (uint32_t index = range->first; range->rank == NONE && index < range->end; index++)
			place(&lowerer, *source_at(&lowerer, index), index);
		if (range->rank == NONE)
			continue;
		lower_block(&lowerer, &ir->blocks[lowerer.block].ops);
		place_block(&lowerer, range);
	}
	if (!allocation->obstacle && allocation->saved_vgprs.count && !amdgpu_save_lane_vgprs(allocation, lowerer.result))
		object_to(&lowerer, "it has no place at which to save a VGPR for its SGPR spills");
	return allocation->obstacle ? NULL : lowerer.result;
}
