#include "regalloc/merge_sets.h"

#include "base/numbers.h"

/* A union-find over the values, and then a node for the start of each file. */
struct finder {
	const struct ir *ir;
	uint32_t *parent;
	int32_t *distance; /* from the parent */
	int32_t *lowest;   /* by root: the least distance that a tuple reaches */
	struct merge_sets sets;
};

static uint32_t find(const struct finder *finder, uint32_t node, int32_t *distance)
{
	uint32_t root = node;

	for (*distance = 0; finder->parent[root] != NONE; root = finder->parent[root])
		*distance += finder->distance[root];
	for (int32_t left = *distance; node != root;) {
		uint32_t next = finder->parent[node];
		int32_t step = finder->distance[node];

		finder->parent[node] = root;
		finder->distance[node] = left;
		left -= step;
		node = next;
	}
	return root;
}

/* The second lies so many registers after the first. The start of a file stays a root. */
static void relate(struct finder *finder, uint32_t first, uint32_t second, int32_t distance)
{
	int32_t from, to;
	uint32_t a = find(finder, first, &from), b = find(finder, second, &to);

	distance += from - to;
	if (a == b) {
		finder->sets.is_consistent &= distance == 0;
	} else if (b < finder->ir->values.count) {
		finder->parent[b] = a;
		finder->distance[b] = distance;
	} else {
		finder->sets.is_consistent &= a < finder->ir->values.count;
		finder->parent[a] = b;
		finder->distance[a] = -distance;
	}
}

static void relate_operands(struct finder *finder, const struct ir_op *op)
{
	const struct ir_operand *previous = NULL;

	EACH_OPERAND (operand, op) {
		uint32_t value = ir_value_of(operand);

		previous = operand->flags & IR_FOLLOWS ? previous : NULL;
		if (value == NONE)
			continue;
		if (operand->use != NONE && (op->kind == IR_PHI || operand->use != value))
			relate(finder, operand->use, op->kind == IR_PHI ? op->operands[0].def : value, 0);
		if (operand->flags & IR_FIXED)
			relate(finder, finder->ir->values.count + operand->file, value, operand->place);
		else if (previous)
			relate(finder, ir_value_of(previous), value, (int32_t)(operand - previous));
		previous = operand;
	}
}

/* The first operand of a tuple that has a value, or null. */
static const struct ir_operand *first_valued(const struct ir_operand *first, uint32_t width)
{
	for (uint32_t k = 0; k < width; k++)
		if (ir_value_of(&first[k]) != NONE)
			return &first[k];
	return NULL;
}

static void note_extent(struct finder *finder, const struct ir_operand *first, uint32_t width)
{
	const struct ir_operand *valued = first_valued(first, width);
	int32_t distance;

	if (!valued)
		return;
	uint32_t root = find(finder, ir_value_of(valued), &distance);

	if (root < finder->ir->values.count)
		finder->lowest[root] = LESSER(finder->lowest[root], distance - (int32_t)(valued - first));
}

static uint32_t enter_value(struct finder *finder, uint32_t value)
{
	struct merge_sets *sets = &finder->sets;
	int32_t distance;
	uint32_t root = find(finder, value, &distance);

	if (sets->set_of[root] == NONE) {
		sets->set_of[root] = sets->count;
		PUSH(finder->ir->arena, sets,
		     (struct merge_set){.file = finder->ir->values.items[value],
		                        .files = UINT8_MAX,
		                        .remainders = IR_ANY_REMAINDER,
		                        .is_fixed = root >= finder->ir->values.count});
	}
	sets->is_consistent &= distance >= finder->lowest[root];
	sets->offset[value] = (uint32_t)(distance - finder->lowest[root]);
	return sets->set_of[value] = sets->set_of[root];
}

/* Returns the set, or NONE. */
static uint32_t constrain(struct finder *finder, const struct ir_operand *first, uint32_t width)
{
	uint32_t index = NONE;

	for (const struct ir_operand *operand = first; operand < first + width; operand++) {
		if (operand->use != NONE)
			index = enter_value(finder, operand->use);
		if (operand->def != NONE)
			index = enter_value(finder, operand->def);
	}
	if (index == NONE)
		return NONE;
	const struct ir_operand *valued = first_valued(first, width);
	struct merge_set *set = &finder->sets.items[index];
	uint32_t start = finder->sets.offset[ir_value_of(valued)] - (uint32_t)(valued - first);

	set->width = GREATER(set->width, start + width);
	set->is_whole |= (first->flags & IR_WHOLE) != 0;
	set->files &= (uint8_t)(set->is_fixed ? 1U << set->file : first->files);
	for (uint32_t k = 0; k < width && !set->is_fixed; k++) {
		set->remainders &= regalloc_shift_remainders(first[k].remainders, start + k);
		set->low_width = first[k].flags & IR_LOW ? GREATER(set->low_width, start + k + 1) : set->low_width;
		if (first[k].flags & IR_FIRST_BLOCK)
			set->first_block_width = GREATER(set->first_block_width, start + k + 1);
	}
	return index;
}

/* Linked sets could change their file only together, so they stay where they are. */
static void constrain_op(struct finder *finder, const struct ir_op *op)
{
	uint32_t linked = NONE;

	for (uint32_t at = 0, width; at < op->count; at += width) {
		const struct ir_operand *first = &op->operands[at];
		uint32_t index = constrain(finder, first, width = ir_tuple_width(op, first));

		if (index == NONE || !(first->flags & IR_LINKED) || (first->flags & IR_ADDEND && finder->ir->is_ssa))
			continue;
		if (linked != NONE && linked != index) {
			finder->sets.items[linked].files &= (uint8_t)(1U << finder->sets.items[linked].file);
			finder->sets.items[index].files &= (uint8_t)(1U << finder->sets.items[index].file);
		}
		linked = index;
	}
}

struct merge_sets regalloc_find_merge_sets(const struct ir *ir)
{
	uint32_t nodes = ir->values.count + IR_MAX_FILES;
	struct finder finder = {
		ir,
		indices_none(ir->arena, nodes),
		NEW(ir->arena, int32_t, nodes),
		NEW(ir->arena, int32_t, nodes),
		{.set_of = indices_none(ir->arena, nodes), .offset = NEW(ir->arena, uint32_t, nodes), .is_consistent = true},
	};

	EACH_BLOCK (b, ir)
		EACH_OP (op, &ir->blocks[b])
			relate_operands(&finder, op);
	EACH_BLOCK (b, ir)
		EACH_OP (op, &ir->blocks[b])
			for (uint32_t at = 0, width; at < op->count; at += width)
				note_extent(&finder, &op->operands[at], width = ir_tuple_width(op, &op->operands[at]));
	EACH_BLOCK (b, ir)
		EACH_OP (op, &ir->blocks[b])
			constrain_op(&finder, op);
	return finder.sets;
}

uint32_t *regalloc_find_chunks(const struct ir *ir, const struct merge_sets *sets, uint32_t size,
                               struct indices *widths)
{
	uint32_t *first = NEW(ir->arena, uint32_t, sets->count), *chunk_of = indices_none(ir->arena, ir->values.count);

	for (uint32_t index = 0; index < sets->count; index++) {
		uint32_t step = sets->items[index].is_fixed ? 1 : size;

		first[index] = widths->count;
		for (uint32_t offset = 0; offset < sets->items[index].width; offset += step)
			PUSH(ir->arena, widths, LESSER(step, sets->items[index].width - offset));
	}
	for (uint32_t value = 0; value < ir->values.count; value++)
		if (sets->set_of[value] != NONE)
			chunk_of[value] = first[sets->set_of[value]] +
			                  sets->offset[value] / (sets->items[sets->set_of[value]].is_fixed ? 1 : size);
	return chunk_of;
}

struct parities regalloc_new_parities(const struct merge_sets *sets, struct arena *arena)
{
	struct parities parities = {sets, arena, indices_none(arena, sets->count + 1),
	                            NEW(arena, uint32_t, sets->count + 1), NEW(arena, bool, sets->count + 1)};

	parities.size[sets->count] = NONE / 2;
	for (uint32_t index = 0; index < sets->count; index++) {
		const struct merge_set *set = &sets->items[index];

		parities.size[index] = 1;
		if (set->is_fixed || !(set->remainders & EVEN_REMAINDERS) || !(set->remainders & ~EVEN_REMAINDERS)) {
			parities.parent[index] = sets->count;
			parities.is_flipped[index] = !set->is_fixed && set->remainders & ~EVEN_REMAINDERS;
		}
	}
	return parities;
}

uint32_t regalloc_parity_class(const struct parities *parities, uint32_t set, bool *is_flipped)
{
	for (*is_flipped = false; parities->parent[set] != NONE; set = parities->parent[set])
		*is_flipped ^= parities->is_flipped[set];
	return set;
}

bool regalloc_oppose(struct parities *parities, uint32_t a, uint32_t b)
{
	const struct merge_sets *sets = parities->sets;
	bool flips[2];
	uint32_t roots[2] = {regalloc_parity_class(parities, sets->set_of[a], &flips[0]),
	                     regalloc_parity_class(parities, sets->set_of[b], &flips[1])};
	bool differ = (flips[0] != flips[1]) != ((sets->offset[a] ^ sets->offset[b]) & 1);

	if (roots[0] == roots[1])
		return differ;
	uint32_t smaller = parities->size[roots[1]] < parities->size[roots[0]];

	parities->parent[roots[smaller]] = roots[!smaller];
	parities->is_flipped[roots[smaller]] = !differ;
	parities->size[roots[!smaller]] += parities->size[roots[smaller]];
	PUSH(parities->arena, &parities->log, roots[smaller]);
	return true;
}

void regalloc_undo_parities(struct parities *parities, uint32_t length)
{
	while (parities->log.count > length) {
		uint32_t set = indices_pop(&parities->log);

		parities->size[parities->parent[set]] -= parities->size[set];
		parities->parent[set] = NONE;
	}
}
