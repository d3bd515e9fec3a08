/* Tells slots from the rest of the stack. A word is a slot if it is only ever copied whole, at a constant address.
 *
 * The checker assumes that of every such word, and runs again without those that the run shows other accesses to reach.
 * The first access to break the assumption would still have the address that the run found for it, so this is sound.
 * A kernel's addresses are plain numbers, and any pointer may be one. A callable function's come from its stack
 * pointer: other pointers cannot reach its frame until one of those escapes.
 */
#include "amdgpu/verify/machine.h"

#include "base/bits.h"

enum {
	WORD_BYTES = 4,
	LARGEST_INDEX = 1 << 24, /* a sum with a larger one may wrap */
};

enum region {
	REGION_NONE,
	REGION_POINTER,
	REGION_ALL,
	REGION_FRAME,
};

/* The source of an addition that has this unit's entry value as its first, or NONE. */
static uint32_t added_to_entry(const struct machine *machine, uint32_t term, uint32_t unit, enum amdgpu_role role)
{
	const struct values *values = &machine->values;
	struct term at = value_at(values, term);
	uint32_t first = NONE, second = NONE;

	if (at.kind != TERM_RESULT || at.right / 2)
		return NONE;
	for (at = value_at(values, at.left); at.kind == TERM_LIST; at = value_at(values, at.left)) {
		second = first;
		first = at.right;
	}
	bool fits = at.kind == TERM_SHAPE && machine->shapes.items[at.left].role == role;

	return fits && first == machine_at_entry(machine, unit) ? second : NONE;
}

static bool is_stack_descriptor(const struct machine *machine, const uint32_t words[4])
{
	if (!machine->pairing->functions[BEFORE]->uses_stack_buffer)
		return false;
	for (uint32_t k = machine->is_kernel ? 2 : 0; k < 4; k++)
		if (words[k] != machine_at_entry(machine, UNIT_S0 + k))
			return false;
	if (!machine->is_kernel)
		return true;
	uint32_t wave_offset = added_to_entry(machine, words[0], UNIT_S0, AMDGPU_ADD);

	return wave_offset != NONE && value_at(&machine->values, wave_offset).kind == TERM_ENTRY &&
	       added_to_entry(machine, words[1], UNIT_S0 + 1, AMDGPU_ADD_CARRY) != NONE;
}

/* All accesses must count from one base, which no loop changes. */
static enum region region_of(struct machine *machine, const struct amdgpu_addressing *addressing)
{
	struct values *values = &machine->values;
	uint32_t words[4] = {0};

	if (addressing->kind == ADDRESSING_POINTER || addressing->kind == ADDRESSING_ODD)
		return addressing->kind == ADDRESSING_POINTER ? REGION_POINTER : REGION_ALL;
	if (addressing->descriptor) {
		for (uint32_t k = 0; k < 4; k++)
			words[k] = machine_read(machine, addressing->descriptor->unit + k);
		if (value_at(values, words[3]).kind == TERM_CONSTANT && amdgpu_is_plain_buffer(value_at(values, words[3]).left))
			return REGION_NONE;
		if (!is_stack_descriptor(machine, words))
			return REGION_ALL;
	} else if (!machine->pairing->functions[BEFORE]->module->processor->has_architected_scratch) {
		for (uint32_t k = 0; k < 2; k++)
			words[k] = machine_read(machine, UNIT_FLAT_SCRATCH + k);
	}
	uint32_t base = value_list(values, words[0], words[1]);

	if (!machine->stack.base)
		machine->stack.base = base;
	return base == machine->stack.base && value_attributes(values, base).home <= 1 ? REGION_FRAME : REGION_ALL;
}

/* Whether a scalar is a known number of bytes into the frame. Those of a buffer count for the whole wave. */
static bool frame_offset(const struct machine *machine, uint32_t scalar, bool is_scaled, int64_t *offset)
{
	struct term term = value_at(&machine->values, scalar);
	uint32_t start = machine_at_entry(machine, UNIT_STACK_POINTER), scale = is_scaled ? machine->values.wave_size : 1;

	if (machine->is_kernel ? term.kind != TERM_CONSTANT
	                       : scalar != start && (term.kind != TERM_OFFSET || term.left != start))
		return false;
	int64_t distance = (int32_t)(machine->is_kernel ? term.left : scalar == start ? 0 : term.right);

	*offset = distance / scale;
	return !is_scaled || distance % ((int64_t)scale * WORD_BYTES) == 0;
}

static uint32_t read_address(struct machine *machine, const struct amdgpu_argument *argument)
{
	if (argument && argument->count)
		return value_within(&machine->values, machine_read(machine, argument->unit), machine->exec);
	return value_constant(&machine->values, argument ? (uint32_t)argument->value.number : 0);
}

static enum region locate(struct machine *machine, const struct amdgpu_addressing *addressing, struct stack_use *use)
{
	enum region region = region_of(machine, addressing);

	if (region != REGION_FRAME)
		return region;
	uint32_t scalar = read_address(machine, addressing->scalar), vector = read_address(machine, addressing->vector);

	*use = (struct stack_use){0, WORD_BYTES * addressing->data->count, {NONE, NONE}, machine->exec};
	if (!frame_offset(machine, scalar, addressing->descriptor, &use->offset)) {
		if (!machine->is_kernel && !value_attributes(&machine->values, scalar).is_from_stack)
			return REGION_POINTER;
		if (!machine->is_kernel || addressing->descriptor)
			return REGION_ALL;
		use->indices[0] = scalar;
	}
	struct term added = value_at(&machine->values, vector);
	bool is_constant = added.kind == TERM_CONSTANT && !addressing->is_scaled;
	int32_t constant = is_constant ? (int32_t)added.left : 0;

	/* In a callable function the scalar is the stack pointer and this distance, which may be negative. */
	use->is_slot = amdgpu_adds_plainly(addressing, machine->is_kernel ? use->offset : (uint32_t)use->offset, constant);
	use->offset += (int64_t)constant + (int32_t)addressing->offset;
	use->indices[1] = is_constant ? NONE : vector;
	use->is_scaled = addressing->is_scaled;
	return REGION_FRAME;
}

static bool is_unexposed(const struct machine *machine, const struct stack_use *use)
{
	for (int64_t at = use->offset; at < use->offset + use->bytes; at += WORD_BYTES)
		if (at < 0 || at / WORD_BYTES >= STACK_WORDS || bits_has(machine->exposed, (uint32_t)(at / WORD_BYTES)))
			return false;
	return true;
}

/* A caller's arguments lie in the frame of its callee. */
static uint32_t slot_cell(struct machine *machine, uint32_t word)
{
	uint32_t *cell = map_slot(machine->arena, &machine->slot_cells, map_key(machine->side, word));

	if (*cell == NONE) {
		uint32_t term = machine->is_kernel
		                    ? UNDEFINED
		                    : value_make(&machine->values, TERM_ENTRY, PLACE_COUNT + word, 0, (struct attributes){0});

		*cell = machine_add_cell(machine, (struct cell){term, NONE, .side = machine->side});
	}
	return *cell;
}

void machine_expect_slots(struct machine *machine)
{
	for (machine->side = BEFORE; machine->side <= AFTER; machine->side++)
		for (uint32_t k = 0; k < machine->steps[machine->side].count; k++) {
			const struct amdgpu_addressing *addressing = machine->steps[machine->side].items[k].addressing;

			if (addressing && addressing->moves_words && !addressing->vector && addressing->offset < STACK_WORDS)
				for (uint32_t word = 0; word < addressing->data->count && word < 4; word++)
					slot_cell(machine, addressing->offset / WORD_BYTES + word);
		}
	machine->side = BEFORE;
}

const uint32_t *machine_use_stack(struct machine *machine, const struct step *step, uint32_t cells[4])
{
	struct stack_use use;
	enum region region = locate(machine, step->addressing, &use);

	machine->stack.reaches_all |= region == REGION_ALL;
	machine->stack.follows_pointers |= region == REGION_POINTER;
	if (region != REGION_FRAME)
		return NULL;
	machine->stack.is_placed_by_original |= machine->side == BEFORE;
	use.is_slot &= step->addressing->moves_words && use.bytes <= 4 * WORD_BYTES && use.indices[0] == NONE &&
	               use.indices[1] == NONE && is_unexposed(machine, &use);
	PUSH(machine->arena, &machine->stack.uses, use);
	for (uint32_t k = 0; use.is_slot && k < use.bytes / WORD_BYTES; k++)
		cells[k] = slot_cell(machine, (uint32_t)(use.offset / WORD_BYTES) + k);
	return use.is_slot ? cells : NULL;
}

/* A callee takes all from the stack pointer on. It can make a pointer to the rest from that. */
void machine_lend_stack(struct machine *machine, const struct step *step)
{
	const struct amdgpu_callee *callee = step->callee;
	struct stack_use use = {0, NONE, {NONE, NONE}, BDD_TRUE};

	if (step->exit == EXIT_PROGRAM || step->exit == EXIT_RETURN)
		return;
	machine->stack.calls = true;
	machine->stack.reaches_all |= !callee || callee->follows_pointers;
	if (callee && !bits_has(callee->referenced, UNIT_STACK_POINTER))
		return;
	bool is_scaled = machine->pairing->functions[BEFORE]->uses_stack_buffer;

	if (step->kind == STEP_CALL &&
	    frame_offset(machine, machine_read(machine, UNIT_STACK_POINTER), is_scaled, &use.offset))
		PUSH(machine->arena, &machine->stack.uses, use);
	else
		machine->stack.reaches_all = true;
}

/* Returns whether any of the bytes lay in a word that was not exposed yet. */
static bool expose_bytes(struct machine *machine, int64_t start, int64_t end)
{
	bool has_grown = false;

	end = end < (int64_t)WORD_BYTES * STACK_WORDS ? end : (int64_t)WORD_BYTES * STACK_WORDS;
	for (uint32_t word = start < 0 ? 0 : (uint32_t)(start / WORD_BYTES); (int64_t)word * WORD_BYTES < end; word++) {
		if (machine->exposed[word / 64] == UINT64_MAX)
			word |= 63;
		has_grown |= !bits_has(machine->exposed, word);
		bits_put(machine->exposed, word, true);
	}
	return has_grown;
}

/* Returns the end of what it can reach. */
static int64_t expose_use(struct machine *machine, const struct stack_use *use)
{
	int64_t start = use->offset, end = use->offset + use->bytes;

	if (use->lanes == BDD_FALSE)
		return 0;
	for (uint32_t k = 0; k < 2; k++) {
		if (use->indices[k] == NONE)
			continue;
		struct amdgpu_bounds bounds = machine_bounds(machine, use->indices[k], use->lanes);
		/* An access of a byte is scaled by 1, so the low bound stays. */
		int64_t high = (int64_t)bounds.high * (k && use->is_scaled ? use->bytes : 1);

		start = high < LARGEST_INDEX ? start + bounds.low : INT32_MIN;
		end = high < LARGEST_INDEX ? end + high : (int64_t)UINT32_MAX + INT32_MAX;
	}
	if (!use->is_slot)
		expose_bytes(machine, start, end);
	return end;
}

/* Unless the hardware sets it up, only the original's own accesses show that there is a stack, and how to reach it. */
static bool is_base_known(const struct machine *machine)
{
	return machine->stack.is_placed_by_original || !machine->stack.base ||
	       (machine->is_kernel && machine->pairing->functions[BEFORE]->module->processor->has_architected_scratch);
}

bool machine_expose(struct machine *machine, uint32_t *frame_bytes)
{
	const struct stack_run *stack = &machine->stack;
	bool is_open = stack->reaches_all || !is_base_known(machine) ||
	               (stack->follows_pointers && (machine->is_kernel || stack->has_escaped));
	bool was_wrong = false;
	int64_t frame = is_open || stack->calls ? NONE : 0;

	if (is_open)
		expose_bytes(machine, 0, INT32_MAX);
	for (uint32_t k = 0; !is_open && k < stack->uses.count; k++) {
		int64_t end = expose_use(machine, &stack->uses.items[k]);

		frame = end > frame ? end : frame;
	}
	/* An access of several words is no copy of slots if one of them is exposed, and then exposes the others. */
	for (bool has_grown = true; has_grown;) {
		has_grown = false;
		arena_spend(machine->arena, 2 * (uint64_t)stack->uses.count);
		for (const struct stack_use *use = stack->uses.items; use < stack->uses.items + stack->uses.count; use++)
			if (use->is_slot && !is_unexposed(machine, use)) {
				was_wrong = true;
				has_grown |= expose_bytes(machine, use->offset, use->offset + use->bytes);
			}
	}
	*frame_bytes = frame < NONE ? (uint32_t)frame : NONE;
	return was_wrong;
}
