/* Aggressive coalescing of merge sets, the hottest copies first.
 *
 * Two sets merge if no register of the result would hold two values at once. Values that removed copies connect are
 * equal, and may overlap. So may a value of one block with the dormant part of another: its definition then merges.
 * A set changes its file only while the pressure there allows it.
 */
#include "base/bits.h"
#include "base/numbers.h"
#include "base/partition.h"
#include "regalloc/ranges.h"
#include "regalloc/regalloc.h"

#include <stdlib.h>

enum {
	WIDEST_GROWTH = 4 /* a ragged set is hard to place */
};

/* One register of a set. The segments of each list are in order and disjoint. */
struct cell {
	struct live_segments active, dormant;
	uint32_t variable;
};

struct set {
	struct merge_set rules;
	struct cell *cells;
	struct indices copies, addends;
	uint32_t parent, shift; /* once it is merged: into which, and at what offset */
};

struct copy {
	uint32_t to, from;
	uint64_t frequency;
	uint32_t index;
	bool is_settled;
};

/* The same word of a result and of its addend. */
struct addend {
	uint32_t result, source, width;
};

struct coalescer {
	struct ir *ir;
	struct live_ranges ranges;
	struct merge_sets original;
	struct set *sets;
	ARRAY(struct copy) copies;
	ARRAY(struct addend) addends;
	uint32_t *equal; /* a partition of the values, without path compression */
	struct indices tentative;
	uint32_t *pressure[IR_MAX_FILES];
};

struct place {
	struct set *set;
	uint32_t offset;
};

static struct place place_of(const struct coalescer *coalescer, uint32_t value)
{
	struct place place = {&coalescer->sets[coalescer->original.set_of[value]], coalescer->original.offset[value]};

	for (; place.set->parent != NONE; place.set = &coalescer->sets[place.set->parent]) {
		const struct set *parent = &coalescer->sets[place.set->parent];

		/* Path halving. */
		if (parent->parent != NONE) {
			place.set->shift += parent->shift;
			place.set->parent = parent->parent;
		}
		place.offset += place.set->shift;
	}
	return place;
}

static struct cell *cell_of(const struct coalescer *coalescer, uint32_t value)
{
	struct place place = place_of(coalescer, value);

	return &place.set->cells[place.offset];
}

static uint32_t root_of(const struct coalescer *coalescer, uint32_t value)
{
	for (; coalescer->equal[value] != NONE; arena_spend(coalescer->ir->arena, 1))
		value = coalescer->equal[value];
	return value;
}

static void append(struct arena *arena, struct live_segments *list, struct live_segment segment)
{
	struct live_segment *last = list->count ? &list->items[list->count - 1] : NULL;

	if (last && segment.start < last->end) {
		last->end = GREATER(last->end, segment.end);
		last->is_local &= segment.is_local;
	} else {
		PUSH(arena, list, segment);
	}
}

static void merge_lists(struct arena *arena, struct live_segments *into, struct live_segments other)
{
	if (into->count < other.count) {
		struct live_segments shorter = *into;

		*into = other;
		other = shorter;
	}
	if (!other.count)
		return;
	uint32_t own = into->count, at = own + other.count;

	for (uint32_t k = 0; k < other.count; k++)
		PUSH(arena, into, other.items[k]);
	while (other.count)
		into->items[--at] = own && into->items[own - 1].start > other.items[other.count - 1].start
		                        ? into->items[--own]
		                        : other.items[--other.count];
	uint32_t total = into->count;

	arena_spend(arena, total - at);
	for (into->count = at; at < total; at++)
		append(arena, into, into->items[at]);
}

/* The first segment that ends after a position. */
static uint32_t first_after(const struct live_segments *list, uint32_t position)
{
	uint32_t low = 0, high = list->count;

	while (low < high)
		if (list->items[low + (high - low) / 2].end <= position)
			low += (high - low) / 2 + 1;
		else
			high = low + (high - low) / 2;
	return low;
}

static bool may_overlap(const struct coalescer *coalescer, const struct live_segment *a, const struct live_segment *b)
{
	if (a->is_dormant != b->is_dormant && (a->is_dormant ? b : a)->is_local)
		return true;
	return !a->is_dormant && !b->is_dormant && root_of(coalescer, a->value) == root_of(coalescer, b->value);
}

static bool lists_interfere(const struct coalescer *coalescer, const struct live_segments *a,
                            const struct live_segments *b)
{
	const struct live_segments *shorter = a->count < b->count ? a : b, *longer = shorter == a ? b : a;

	for (uint32_t k = 0; k < shorter->count; k++)
		for (uint32_t at = first_after(longer, shorter->items[k].start);
		     at < longer->count && longer->items[at].start < shorter->items[k].end; at++)
			if (!may_overlap(coalescer, &shorter->items[k], &longer->items[at]))
				return true;
	return false;
}

/* The second set starts `shift` registers into the first. */
static bool sets_interfere(const struct coalescer *coalescer, const struct set *first, const struct set *second,
                           uint32_t shift)
{
	for (uint32_t k = 0; k < second->rules.width && shift + k < first->rules.width; k++) {
		const struct cell *a = &first->cells[shift + k], *b = &second->cells[k];

		if (lists_interfere(coalescer, &a->active, &b->active) || lists_interfere(coalescer, &a->active, &b->dormant) ||
		    lists_interfere(coalescer, &a->dormant, &b->active) || lists_interfere(coalescer, &a->dormant, &b->dormant))
			return true;
	}
	return false;
}

/* An addend may be in the registers of its result, but not in some of them. */
static bool skews_addend(const struct coalescer *coalescer, const struct set *first, const struct set *second,
                         uint32_t shift)
{
	const struct indices *addends = first->addends.count < second->addends.count ? &first->addends : &second->addends;

	arena_spend(coalescer->ir->arena, addends->count);
	for (uint32_t k = 0; k < addends->count; k++) {
		const struct addend *addend = &coalescer->addends.items[addends->items[k]];
		struct place a = place_of(coalescer, addend->result), b = place_of(coalescer, addend->source);
		uint32_t one = (a.set == first ? a : b).offset, other = (a.set == first ? b : a).offset + shift;

		if (((a.set == first && b.set == second) || (b.set == first && a.set == second)) && one != other &&
		    GREATER(one, other) - LESSER(one, other) < addend->width)
			return true;
	}
	return false;
}

static bool rules_agree(const struct ir *ir, struct merge_set first, struct merge_set second, uint32_t shift)
{
	const struct ir_file *file = &ir->files[first.file];

	if (!(first.files & second.files) || second.is_fixed)
		return false;
	if (!first.is_fixed)
		return first.remainders & regalloc_shift_remainders(second.remainders, shift) &&
		       shift + second.width <= GREATER(GREATER(first.width, second.width), (uint32_t)WIDEST_GROWTH);
	for (uint32_t place = shift; place < shift + second.width; place++)
		if (place >= file->size || (file->barred && bits_has(file->barred, place)))
			return false;
	return second.remainders >> shift % 8 & 1 && regalloc_is_low_enough(file, &second, shift);
}

/* Returns the highest pressure that the set meets. */
static uint32_t add_pressure(struct coalescer *coalescer, const struct set *set, uint8_t file, uint32_t step)
{
	uint32_t peak = 0;

	if (!coalescer->pressure[file])
		coalescer->pressure[file] = regalloc_pressure(coalescer->ir, &coalescer->ranges, file);
	for (const struct cell *cell = set->cells; cell < set->cells + set->rules.width; cell++)
		for (uint32_t k = 0; k < cell->active.count + cell->dormant.count; k++) {
			struct live_segment segment =
				k < cell->active.count ? cell->active.items[k] : cell->dormant.items[k - cell->active.count];

			arena_spend(coalescer->ir->arena, (segment.end - segment.start) / 8);
			for (uint32_t *at = coalescer->pressure[file] + segment.start; at < coalescer->pressure[file] + segment.end;
			     at++)
				peak = GREATER(peak, *at += step);
		}
	return peak;
}

static bool try_to_move(struct coalescer *coalescer, struct set *set, uint8_t file)
{
	if (!(set->rules.files >> file & 1))
		return false;
	if (add_pressure(coalescer, set, file, 1) > ir_capacity(&coalescer->ir->files[file])) {
		add_pressure(coalescer, set, file, NONE);
		return false;
	}
	add_pressure(coalescer, set, set->rules.file, NONE);
	set->rules.file = file;
	return true;
}

/* The later file is the one that fewer operands can name, so it is the less crowded. */
static bool share_file(struct coalescer *coalescer, struct set *a, struct set *b)
{
	struct set *earlier = a->rules.file < b->rules.file ? a : b, *later = earlier == a ? b : a;

	return a->rules.file == b->rules.file || try_to_move(coalescer, earlier, later->rules.file) ||
	       try_to_move(coalescer, later, earlier->rules.file);
}

static void widen(struct arena *arena, struct set *set, uint32_t width)
{
	if (width <= set->rules.width && set->cells)
		return;
	struct cell *cells = NEW(arena, struct cell, width);

	for (uint32_t k = 0; k < width; k++)
		cells[k] = set->cells && k < set->rules.width ? set->cells[k] : (struct cell){.variable = NONE};
	set->cells = cells;
	set->rules.width = width;
}

static void put_longer_first(struct indices *first, struct indices *second)
{
	struct indices shorter = *first;

	if (shorter.count >= second->count)
		return;
	*first = *second;
	*second = shorter;
}

static void absorb(struct coalescer *coalescer, struct set *first, struct set *second, uint32_t shift)
{
	struct arena *arena = coalescer->ir->arena;

	widen(arena, first, shift + second->rules.width);
	for (uint32_t k = 0; k < second->rules.width; k++) {
		merge_lists(arena, &first->cells[shift + k].active, second->cells[k].active);
		merge_lists(arena, &first->cells[shift + k].dormant, second->cells[k].dormant);
	}
	first->rules.files &= second->rules.files;
	first->rules.remainders &= regalloc_shift_remainders(second->rules.remainders, shift);
	if (second->rules.low_width)
		first->rules.low_width = GREATER(first->rules.low_width, shift + second->rules.low_width);
	if (second->rules.first_block_width)
		first->rules.first_block_width =
			GREATER(first->rules.first_block_width, shift + second->rules.first_block_width);
	put_longer_first(&first->addends, &second->addends);
	for (uint32_t k = 0; k < second->addends.count; k++)
		PUSH(arena, &first->addends, second->addends.items[k]);
	put_longer_first(&first->copies, &second->copies);
	for (uint32_t k = 0; k < second->copies.count; k++)
		if (!coalescer->copies.items[second->copies.items[k]].is_settled)
			PUSH(arena, &first->copies, second->copies.items[k]);
	second->parent = (uint32_t)(first - coalescer->sets);
	second->shift = shift;
}

static void assume_equal(struct coalescer *coalescer, struct copy *copy)
{
	uint32_t to = root_of(coalescer, copy->to), from = root_of(coalescer, copy->from);

	copy->is_settled = true;
	if (to == from)
		return;
	coalescer->equal[to] = from;
	PUSH(coalescer->ir->arena, &coalescer->tentative, to);
}

/* All the copies that the merge would remove stand or fall with it. */
static void assume_copies_gone(struct coalescer *coalescer, const struct set *first, const struct set *second,
                               uint32_t shift)
{
	const struct indices *copies = first->copies.count < second->copies.count ? &first->copies : &second->copies;

	arena_spend(coalescer->ir->arena, copies->count);
	for (uint32_t k = 0; k < copies->count; k++) {
		struct copy *copy = &coalescer->copies.items[copies->items[k]];
		struct place a = place_of(coalescer, copy->to), b = place_of(coalescer, copy->from);

		if ((a.set == first && b.set == second && a.offset == b.offset + shift) ||
		    (b.set == first && a.set == second && b.offset == a.offset + shift))
			assume_equal(coalescer, copy);
	}
}

static bool try_to_merge(struct coalescer *coalescer, uint32_t one, uint32_t other)
{
	struct place a = place_of(coalescer, one), b = place_of(coalescer, other);

	if (a.set == b.set)
		return a.offset == b.offset;
	bool swaps = b.set->rules.is_fixed || (!a.set->rules.is_fixed && b.offset > a.offset);
	struct place first = swaps ? b : a, second = swaps ? a : b;
	uint32_t shift = first.offset - second.offset;

	if (first.offset < second.offset || !rules_agree(coalescer->ir, first.set->rules, second.set->rules, shift) ||
	    skews_addend(coalescer, first.set, second.set, shift))
		return false;
	coalescer->tentative.count = 0;
	assume_copies_gone(coalescer, first.set, second.set, shift);
	if (!sets_interfere(coalescer, first.set, second.set, shift) && share_file(coalescer, first.set, second.set)) {
		absorb(coalescer, first.set, second.set, shift);
		return true;
	}
	while (coalescer->tentative.count)
		coalescer->equal[indices_pop(&coalescer->tentative)] = NONE;
	return false;
}

/* The first register of an addend that has a value, or null; and the result that belongs to it. */
static const struct ir_operand *find_addend(const struct ir_op *op, uint32_t *word)
{
	*word = 0;
	EACH_OPERAND (operand, op) {
		if (operand->flags & IR_ADDEND && operand->use != NONE)
			return operand;
		*word += (operand->flags & IR_ADDEND) != 0;
	}
	return NULL;
}

static void note_addend(struct coalescer *coalescer, const struct ir_op *op)
{
	struct arena *arena = coalescer->ir->arena;
	uint32_t word;
	const struct ir_operand *addend = find_addend(op, &word);

	if (!addend)
		return;
	PUSH(arena, &place_of(coalescer, op->operands[word].def).set->addends, coalescer->addends.count);
	PUSH(arena, &place_of(coalescer, addend->use).set->addends, coalescer->addends.count);
	PUSH(arena, &coalescer->addends,
	     (struct addend){op->operands[word].def, addend->use, ir_tuple_width(op, op->operands)});
}

static void accumulate_in_place(struct coalescer *coalescer, struct addend addend)
{
	if (try_to_merge(coalescer, addend.result, addend.source))
		return;
	struct set *sets[2] = {place_of(coalescer, addend.result).set, place_of(coalescer, addend.source).set};

	for (uint32_t k = 0; k < 2; k++)
		sets[k]->rules.files &= (uint8_t)(1U << sets[k]->rules.file);
}

static int compare_copies(const void *left, const void *right)
{
	const struct copy *a = left, *b = right;

	if (a->frequency != b->frequency)
		return a->frequency > b->frequency ? -1 : 1;
	return (a->index > b->index) - (a->index < b->index);
}

static void find_copies(struct coalescer *coalescer, uint8_t files)
{
	struct ir *ir = coalescer->ir;

	EACH_BLOCK (b, ir)
		EACH_OP (op, &ir->blocks[b]) {
			if (op->kind != IR_COPY || op->count != 2 || op->operands[1].use == NONE || !(op->flags & IR_PURE))
				continue;
			struct copy copy = {op->operands[0].def, op->operands[1].use, ir->blocks[b].frequency,
			                    coalescer->copies.count};

			if (files >> ir->values.items[copy.to] & files >> ir->values.items[copy.from] & 1)
				PUSH(ir->arena, &coalescer->copies, copy);
		}
	if (coalescer->copies.count)
		qsort(coalescer->copies.items, coalescer->copies.count, sizeof(struct copy), compare_copies);
	for (uint32_t k = 0; k < coalescer->copies.count; k++) {
		PUSH(ir->arena, &place_of(coalescer, coalescer->copies.items[k].to).set->copies, k);
		PUSH(ir->arena, &place_of(coalescer, coalescer->copies.items[k].from).set->copies, k);
	}
}

static void build_sets(struct coalescer *coalescer)
{
	struct arena *arena = coalescer->ir->arena;

	coalescer->sets = NEW(arena, struct set, coalescer->original.count);
	for (uint32_t k = 0; k < coalescer->original.count; k++) {
		coalescer->sets[k] = (struct set){coalescer->original.items[k], .parent = NONE};
		widen(arena, &coalescer->sets[k], coalescer->sets[k].rules.width);
	}
	for (uint32_t k = 0; k < coalescer->ranges.segments.count; k++) {
		struct live_segment *segment = &coalescer->ranges.segments.items[k];
		struct cell *cell = cell_of(coalescer, segment->value);
		struct live_segments *list = segment->is_dormant ? &cell->dormant : &cell->active;

		/* Most cells never get a second segment. */
		if (list->count)
			append(arena, list, *segment);
		else
			*list = (struct live_segments){arena_copy(arena, segment, 1, sizeof *segment), 1, 1};
	}
}

static void add_ties(const struct coalescer *coalescer, struct ir_op *op, uint32_t position)
{
	uint32_t word;
	const struct ir_operand *addend = find_addend(op, &word);

	for (; addend && addend < op->operands + op->count && addend->flags & IR_ADDEND; addend++, word++)
		if (addend->use != NONE && cell_of(coalescer, addend->use) == cell_of(coalescer, op->operands[word].def)) {
			op->operands[word].use = addend->use;
			op->operands[word].flags &= (uint16_t)~IR_MERGES;
		}
	EACH_OPERAND (operand, op) {
		if (operand->def == NONE || operand->use != NONE || op->kind == IR_PHI)
			continue;
		const struct live_segments *dormant = &cell_of(coalescer, operand->def)->dormant;
		uint32_t at = first_after(dormant, position);

		if (at < dormant->count && dormant->items[at].start <= position) {
			operand->use = operand->def;
			operand->flags |= IR_MERGES;
		}
	}
}

static uint32_t remove_identities(struct ir *ir)
{
	uint32_t removed = 0;

	EACH_BLOCK (b, ir) {
		struct ir_block *block = &ir->blocks[b];
		uint32_t kept = 0;

		EACH_OP (op, block)
			if (op->kind != IR_COPY || op->count != 2 || op->operands[0].def != op->operands[1].use ||
			    !(op->flags & IR_PURE))
				block->ops.items[kept++] = *op;
			else if (kept)
				block->ops.items[kept - 1].flags &= (uint16_t)~IR_PAIRED;
		removed += block->ops.count - kept;
		block->ops.count = kept;
	}
	return removed;
}

uint32_t regalloc_coalesce(struct ir *ir, uint8_t files)
{
	struct coalescer coalescer = {ir, regalloc_find_ranges(ir), regalloc_find_merge_sets(ir),
	                              .equal = indices_none(ir->arena, ir->values.count)};
	uint32_t *variable_of = arena_reserve(ir->arena, ir->values.count, sizeof *variable_of);

	arena_require(ir->arena, coalescer.original.is_consistent);
	build_sets(&coalescer);
	find_copies(&coalescer, files);
	EACH_BLOCK (b, ir)
		EACH_OP (op, &ir->blocks[b])
			note_addend(&coalescer, op);
	for (uint32_t k = 0; k < coalescer.addends.count; k++)
		accumulate_in_place(&coalescer, coalescer.addends.items[k]);
	for (uint32_t k = 0; k < coalescer.copies.count; k++)
		if (!coalescer.copies.items[k].is_settled)
			try_to_merge(&coalescer, coalescer.copies.items[k].to, coalescer.copies.items[k].from);
	EACH_BLOCK (b, ir)
		for (uint32_t index = 0; index < ir->blocks[b].ops.count; index++)
			add_ties(&coalescer, &ir->blocks[b].ops.items[index], regalloc_position(&coalescer.ranges, b, index) + 1);
	for (uint32_t value = 0; value < ir->values.count; value++) {
		variable_of[value] = value;
		if (coalescer.original.set_of[value] == NONE)
			continue;
		struct cell *cell = cell_of(&coalescer, value);

		variable_of[value] = cell->variable = LESSER(cell->variable, value);
		ir->values.items[value] = place_of(&coalescer, value).set->rules.file;
	}
	ir_rename_values(ir, variable_of);
	return remove_identities(ir);
}
