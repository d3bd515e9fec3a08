/* Gives each merge set its registers.
 *
 * Sets take the places that they had if those are free. The others go the widest first, since scattered single
 * registers leave no gap for a tuple, and then in the order of their starts, which is best for sets of one width. Among
 * free places the rules for parities and banks decide, then the holds, and then the closest fit. A set that finds none
 * evicts those that are cheapest to place again, and these get dearer each time.
 *
 * In a crowded file, sets that go round loops come first, and the others are split where no register is free for all of
 * them.
 */
#include "base/numbers.h"
#include "regalloc/assigner.h"

#include <stdlib.h>

enum {
	FURTHEST_GAP = 1 << 10, /* in positions */
	OTHER_BLOCK = 1 << 19,  /* costs, beside the gaps */
	BROKEN_HOLD = 1 << 20,
	BROKEN_RULE = 1 << 22,
	SHORT_RANGE = 16,    /* positions */
	MOST_EVICTIONS = 10, /* of one set */
	EVICTIONS_AT_LEAST = 48,
	SETS_PER_EVICTION = 32,
	SETS_PER_SPLIT = 8,
	EVICTIONS_BEFORE_SPLIT = 2,
};

static uint32_t place_at(uint32_t file, uint32_t number)
{
	return file << 16 | number;
}

static struct row *row_at(const struct assigner *assigner, uint32_t place)
{
	return &assigner->rows[place >> 16][place & UINT16_MAX];
}

static uint64_t word_mask(uint32_t word, uint32_t start, uint32_t end)
{
	return (word == start / 64 ? UINT64_MAX << start % 64 : UINT64_MAX) &
	       (word == (end - 1) / 64 ? UINT64_MAX >> (63 - (end - 1) % 64) : UINT64_MAX);
}

static bool any_between(const uint64_t *bits, uint32_t start, uint32_t end)
{
	for (uint32_t word = start / 64; bits && word <= (end - 1) / 64; word++)
		if (bits[word] && bits[word] & word_mask(word, start, end))
			return true;
	return false;
}

static void put_between(uint64_t *bits, uint32_t start, uint32_t end, bool is_set)
{
	for (uint32_t word = start / 64; word <= (end - 1) / 64; word++)
		bits[word] = is_set ? bits[word] | word_mask(word, start, end) : bits[word] & ~word_mask(word, start, end);
}

static uint32_t broken_rules(const struct assigner *assigner, const struct item *item, uint32_t place)
{
	const struct merge_sets *sets = &assigner->rules->sets;
	uint32_t index = item->set;
	bool is_flipped;
	uint32_t phase = assigner->phases[regalloc_parity_class(&assigner->rules->parities, index, &is_flipped)];
	uint32_t broken = phase != NONE && (phase ^ is_flipped) != place % 2;

	for (uint32_t k = 0; k < assigner->banks[index].count; k++) {
		const struct bank_rule *rule = &assigner->rules->banks.items[assigner->banks[index].items[k]];
		const uint32_t *pair = rule->variables;
		uint32_t own = pair[sets->set_of[pair[1]] == index], other = pair[sets->set_of[pair[1]] != index];
		uint32_t other_place = assigner->items.items[sets->set_of[other]].place;
		uint32_t differing = (other_place + sets->offset[other]) ^ (place + sets->offset[own]);

		broken += other_place != NONE && (rule->is_for_blocks ? differing >= IR_BLOCK_SIZE : differing % 4 == 0);
	}
	return broken;
}

static bool is_allowed(const struct assigner *assigner, const struct item *item, uint32_t place)
{
	const struct ir_file *file = &assigner->ir->files[place >> 16];
	uint32_t first = place & UINT16_MAX;

	if (!(item->rules->files >> (place >> 16) & item->rules->remainders >> first % 8 & 1) ||
	    first + item->rules->width > file->size || !regalloc_is_low_enough(file, item->rules, first))
		return false;
	return !(assigner->manner == ASSIGN_BY_RULES && broken_rules(assigner, item, place)) &&
	       !any_between(file->barred, first, first + item->rules->width);
}

static bool is_free(const struct assigner *assigner, const struct item *item, uint32_t place)
{
	for (const struct piece *piece = item->pieces; piece < item->pieces + item->piece_count; piece++)
		if (any_between(row_at(assigner, place + piece->offset)->taken, piece->start, piece->end))
			return false;
	return true;
}

static bool breaks_hold(const struct assigner *assigner, const struct item *item, uint32_t place)
{
	for (const struct piece *piece = item->pieces; piece < item->pieces + item->piece_count; piece++) {
		const struct row *row = row_at(assigner, place + piece->offset);

		if (any_between(row->held, piece->start, piece->start + 1) ||
		    (piece->held_until > piece->end && any_between(row->taken, piece->end, piece->held_until)))
			return true;
	}
	return false;
}

static void occupy(struct assigner *assigner, struct item *item, uint32_t place, bool takes)
{
	struct arena *arena = assigner->ir->arena;
	uint32_t index = (uint32_t)(item - assigner->items.items);
	bool is_flipped;
	uint32_t *phase = &assigner->phases[regalloc_parity_class(&assigner->rules->parities, item->set, &is_flipped)];

	for (const struct piece *piece = item->pieces; piece < item->pieces + item->piece_count; piece++) {
		struct row *row = row_at(assigner, place + piece->offset);

		if (!row->taken) {
			row->taken = NEW(arena, uint64_t, 2 * (size_t)assigner->words);
			row->held = row->taken + assigner->words;
		}
		put_between(row->taken, piece->start, piece->end, takes);
		if (piece->held_until > piece->end)
			put_between(row->held, piece->end, piece->held_until, takes);
		if (takes && (!row->items.count || row->items.items[row->items.count - 1] != index))
			PUSH(arena, &row->items, index);
	}
	if (*phase == NONE && assigner->rules->parities.size[phase - assigner->phases] > 1)
		*phase = place % 2 ^ is_flipped;
	item->place = takes ? place : NONE;
}

/* How far it is from a position to the next at which the register is taken, in one direction. */
static uint32_t gap_from(const struct assigner *assigner, const uint64_t *taken, uint32_t position, bool is_forward)
{
	uint64_t mask = is_forward ? UINT64_MAX << position % 64 : ~(UINT64_MAX << position % 64);

	for (uint32_t word = position / 64, count = 0; taken && word < assigner->words && count < FURTHEST_GAP / 64;
	     count++) {
		uint64_t bits = taken[word] & mask;

		if (bits)
			return is_forward ? 64 * word + (uint32_t)__builtin_ctzll(bits) - position
			                  : position - (64 * word + 64 - (uint32_t)__builtin_clzll(bits));
		mask = UINT64_MAX;
		word = is_forward ? word + 1 : word - 1;
	}
	return FURTHEST_GAP;
}

/* At least `enough`, if it is that much. */
static uint32_t cost_of(const struct assigner *assigner, const struct item *item, uint32_t place, uint32_t enough)
{
	uint32_t cost = BROKEN_RULE * LESSER(broken_rules(assigner, item, place), 256U), gaps = 0;
	uint32_t width = item->rules->width;

	if (!assigner->is_tight && assigner->ir->files[place >> 16].can_copy &&
	    (place & UINT16_MAX) / IR_BLOCK_SIZE != item->block)
		cost += OTHER_BLOCK;
	if (assigner->is_tight ? !(width & (width - 1)) && place % LESSER(width, 8U)
	                       : cost < enough && breaks_hold(assigner, item, place))
		cost += BROKEN_HOLD;
	for (const struct piece *piece = item->pieces; piece < item->pieces + item->piece_count && cost + gaps < enough;
	     piece++) {
		const uint64_t *taken = row_at(assigner, place + piece->offset)->taken;

		gaps += LESSER(gap_from(assigner, taken, piece->start, false), gap_from(assigner, taken, piece->end, true));
	}
	return cost + LESSER(gaps, BROKEN_HOLD - 1U);
}

/* A set that can be in a later file leaves the earlier one to those that cannot. Tuples fill a crowded file from its
 * top, away from the single registers, some of which must be low ones.
 */
static uint32_t find_free(const struct assigner *assigner, const struct item *item)
{
	uint32_t best = NONE, least = NONE;
	bool from_top =
		assigner->is_tight && item->rules->width > 1 && !item->rules->low_width && !item->rules->first_block_width;

	for (uint32_t turn = 0; turn < IR_MAX_FILES && least >= BROKEN_HOLD; turn++) {
		uint32_t file = item->is_copied ? turn : IR_MAX_FILES - 1 - turn;
		uint32_t size = item->rules->files >> file & 1 && assigner->rows[file] ? assigner->ir->files[file].size : 0;

		arena_spend(assigner->ir->arena, size);
		for (uint32_t number = 0; number < size && least > 1; number++) {
			uint32_t place = place_at(file, from_top ? size - 1 - number : number);
			uint32_t cost = is_allowed(assigner, item, place) && is_free(assigner, item, place)
			                    ? cost_of(assigner, item, place, least)
			                    : NONE;

			if (cost < least) {
				least = cost;
				best = place;
			}
		}
	}
	return best;
}

static bool collide(const struct item *a, uint32_t a_place, const struct item *b)
{
	const struct piece *first = b->pieces, *end = b->pieces + b->piece_count;

	for (const struct piece *own = a->pieces; own < a->pieces + a->piece_count; own++) {
		while (first < end && first->end <= own->start)
			first++;
		for (const struct piece *other = first; other < end && other->start < own->end; other++)
			if (other->end > own->start && a_place + own->offset == b->place + other->offset)
				return true;
	}
	return false;
}

/* What it costs to clear a place, or at least `enough`. With `evicts`, does it. */
static uint64_t clear_place(struct assigner *assigner, const struct item *item, uint32_t place, uint64_t enough,
                            bool evicts)
{
	uint64_t cost = 0;

	assigner->stamp++;
	for (uint32_t offset = 0; offset < item->rules->width && cost < enough; offset++) {
		const struct indices *others = &row_at(assigner, place + offset)->items;

		arena_spend(assigner->ir->arena, others->count);
		for (uint32_t k = 0; k < others->count && cost < enough; k++) {
			struct item *other = &assigner->items.items[others->items[k]];

			if (other->seen == assigner->stamp || other->place == NONE)
				continue;
			other->seen = assigner->stamp;
			if (!collide(item, place, other))
				continue;
			if (other->rules->is_fixed || other->evictions == MOST_EVICTIONS)
				return UINT64_MAX;
			/* Many short ranges find other places more easily than one long one. */
			uint64_t length = LESSER(other->length, (uint32_t)UINT16_MAX);

			cost += (length + SHORT_RANGE) * (length + (uint64_t)SHORT_RANGE * other->rules->width)
			        << 2 * other->evictions;
			if (evicts) {
				occupy(assigner, other, other->place, false);
				other->evictions++;
				PUSH(assigner->ir->arena, &assigner->queue, others->items[k]);
			}
		}
	}
	return cost;
}

static uint32_t evict_for(struct assigner *assigner, const struct item *item)
{
	uint32_t best = NONE;
	uint64_t least = UINT64_MAX;

	for (uint32_t file = 0; file < IR_MAX_FILES; file++)
		for (uint32_t number = 0; assigner->rows[file] && number < assigner->ir->files[file].size; number++) {
			uint32_t place = place_at(file, number);
			uint64_t cost =
				is_allowed(assigner, item, place) ? clear_place(assigner, item, place, least, false) : UINT64_MAX;

			if (cost < least) {
				least = cost;
				best = place;
			}
		}
	if (best != NONE)
		clear_place(assigner, item, best, UINT64_MAX, true);
	return best;
}

static void gather_pieces(struct assigner *assigner, uint8_t files)
{
	const struct merge_sets *sets = &assigner->rules->sets;
	const struct live_ranges *ranges = &assigner->ranges;
	const struct live_segment *end = ranges->segments.items + ranges->segments.count;
	struct piece *pieces = arena_reserve(assigner->ir->arena, ranges->segments.count + 1, sizeof *pieces);
	struct item *items = assigner->items.items = NEW(assigner->ir->arena, struct item, sets->count);

	assigner->items.count = assigner->items.capacity = sets->count;
	assigner->words = bits_words(ranges->positions + 2 * UINT8_MAX + 1);
	for (const struct live_segment *segment = ranges->segments.items; segment < end; segment++)
		items[sets->set_of[segment->value]].piece_count++;
	for (uint32_t index = 0; index < sets->count; index++) {
		uint32_t count = items[index].piece_count;

		items[index] =
			(struct item){&sets->items[index], pieces, .set = index, .next = NONE, .hint = NONE, .place = NONE};
		pieces += count;
		if (files >> sets->items[index].file & 1)
			PUSH(assigner->ir->arena, &assigner->queue, index);
	}
	for (const struct live_segment *segment = ranges->segments.items; segment < end; segment++) {
		struct item *item = &items[sets->set_of[segment->value]];

		item->pieces[item->piece_count++] =
			(struct piece){segment->start, segment->end, segment->end + 2U * segment->hold,
		                   sets->offset[segment->value], segment->value};
		item->start = item->pieces[0].start;
		item->length += segment->end - segment->start;
	}
	EACH_BLOCK (b, assigner->ir)
		if (assigner->is_tight && assigner->ir->blocks[b].loop_end)
			EACH_MEMBER (member, ranges->live.in[b], ranges->live.words)
				items[sets->set_of[ranges->live.globals.items[member]]].goes_round = true;
}

/* A majority vote, in which the operands of loops count more. */
static void gather_hints(struct assigner *assigner)
{
	const struct merge_sets *sets = &assigner->rules->sets;

	EACH_BLOCK (b, assigner->ir)
		EACH_OP (op, &assigner->ir->blocks[b])
			EACH_OPERAND (operand, op) {
				uint32_t value = ir_value_of(operand);

				if (value != NONE && operand->block)
					assigner->items.items[sets->set_of[value]].block = operand->block;
				if (value == NONE || operand->place == IR_NO_PLACE || operand->place < sets->offset[value])
					continue;
				struct item *item = &assigner->items.items[sets->set_of[value]];
				uint32_t hint = place_at(operand->file, operand->place - sets->offset[value]);
				uint64_t weight = assigner->ir->blocks[b].frequency;

				if (!(item->rules->files >> operand->file & 1))
					continue;
				if (hint != item->hint && weight > item->votes) {
					item->hint = hint;
					item->block = (uint8_t)((hint & UINT16_MAX) / IR_BLOCK_SIZE);
					item->votes = weight - item->votes;
				} else {
					item->votes += hint == item->hint ? weight : -weight;
				}
			}
}

/* Only the first file of several has moves of two registers. */
static void find_copied_tuples(struct assigner *assigner)
{
	const struct merge_sets *sets = &assigner->rules->sets;

	EACH_BLOCK (b, assigner->ir)
		EACH_OP (op, &assigner->ir->blocks[b]) {
			if (op->kind != IR_COPY || op->count != 2 || !assigner->ir->loops.depth[b] || op->operands[1].use == NONE)
				continue;
			struct item *to = &assigner->items.items[sets->set_of[op->operands[0].def]],
						*from = &assigner->items.items[sets->set_of[op->operands[1].use]];

			if (to->rules->files & from->rules->files && to->rules->width > 1 && from->rules->width > 1)
				to->is_copied = from->is_copied = true;
		}
}

static void find_late_results(struct assigner *assigner)
{
	EACH_BLOCK (b, assigner->ir)
		EACH_OP (op, &assigner->ir->blocks[b])
			EACH_OPERAND (operand, op)
				if (operand->def != NONE && operand->hold)
					assigner->items.items[assigner->rules->sets.set_of[operand->def]].arrives_late = true;
}

/* The queue is taken from its end. */
static int compare_items(const void *left, const void *right, void *context)
{
	const struct item *a = (const struct item *)context + *(const uint32_t *)left;
	const struct item *b = (const struct item *)context + *(const uint32_t *)right;
	int64_t keys[] = {a->rules->is_fixed - b->rules->is_fixed,
	                  a->goes_round - b->goes_round,
	                  (int64_t)a->rules->width - b->rules->width,
	                  a->arrives_late - b->arrives_late,
	                  (int64_t)b->start - a->start,
	                  b - a};

	for (size_t k = 0; k < COUNT_OF(keys); k++)
		if (keys[k])
			return keys[k] > 0 ? 1 : -1;
	return 0;
}

static void place_by_hints(struct assigner *assigner)
{
	for (uint32_t k = assigner->queue.count; k-- > 0;) {
		struct item *item = &assigner->items.items[assigner->queue.items[k]];

		if (item->rules->is_fixed)
			occupy(assigner, item, place_at(item->rules->file, 0), true);
		else if (item->hint != NONE && assigner->rows[item->hint >> 16] && is_allowed(assigner, item, item->hint) &&
		         is_free(assigner, item, item->hint) && !broken_rules(assigner, item, item->hint))
			occupy(assigner, item, item->hint, true);
	}
}

/* The position up to which the best of all places is free. */
static uint32_t longest_free_start(const struct assigner *assigner, const struct item *item)
{
	uint32_t longest = 0;

	for (uint32_t file = 0; file < IR_MAX_FILES; file++)
		for (uint32_t number = 0; assigner->rows[file] && number < assigner->ir->files[file].size; number++) {
			uint32_t place = place_at(file, number), free_until = is_allowed(assigner, item, place) ? NONE : 0;

			for (const struct piece *piece = item->pieces;
			     piece < item->pieces + item->piece_count && piece->start < free_until; piece++) {
				const uint64_t *taken = row_at(assigner, place + piece->offset)->taken;

				if (any_between(taken, piece->start, piece->end))
					free_until = LESSER(free_until, ir_next_member(taken, assigner->words, piece->start));
			}
			longest = GREATER(longest, free_until);
		}
	return longest;
}

/* A copy of one register is cheap, unless it waits for a load. That of a tuple is a last resort. */
static bool try_to_split(struct assigner *assigner, uint32_t index)
{
	const struct item *item = &assigner->items.items[index];
	bool is_cheap = (item->rules->width == 1 && !item->arrives_late) || item->evictions >= EVICTIONS_BEFORE_SPLIT;
	uint32_t position = assigner->is_tight && is_cheap && assigner->ir->files[item->rules->file].can_copy
	                        ? assigner_find_split(assigner, item, longest_free_start(assigner, item))
	                        : NONE;

	if (position == NONE)
		return false;
	uint32_t later = assigner_split(assigner, index, position);

	PUSH(assigner->ir->arena, &assigner->queue, later);
	PUSH(assigner->ir->arena, &assigner->queue, index);
	return true;
}

static bool place_rest(struct assigner *assigner)
{
	uint32_t evictions_left =
		(EVICTIONS_AT_LEAST + assigner->queue.count / SETS_PER_EVICTION) * (assigner->is_tight ? 4 : 1) / 2;
	uint32_t splits_left = EVICTIONS_AT_LEAST + assigner->queue.count / SETS_PER_SPLIT;

	while (assigner->queue.count) {
		uint32_t index = indices_pop(&assigner->queue), waiting = assigner->queue.count;
		struct item *item = &assigner->items.items[index];

		if (item->place != NONE)
			continue;
		uint32_t place = find_free(assigner, item);

		if (place == NONE && splits_left && try_to_split(assigner, index)) {
			splits_left--;
			continue;
		}
		if (place == NONE && evictions_left) {
			evictions_left -= item->evictions > 0;
			place = evict_for(assigner, item);
			qsort_r(assigner->queue.items + waiting, assigner->queue.count - waiting, sizeof(uint32_t), compare_items,
			        assigner->items.items);
		}
		if (place == NONE)
			return false;
		occupy(assigner, item, place, true);
	}
	return true;
}

static const struct item *part_at(const struct assigner *assigner, uint32_t value, uint32_t position)
{
	const struct item *item = &assigner->items.items[assigner->rules->sets.set_of[value]];

	while (item->next != NONE && assigner->items.items[item->next].from <= position)
		item = &assigner->items.items[item->next];
	return item;
}

/* A tuple without any value keeps its place if that is still within its file. */
static void write_tuple(const struct assigner *assigner, struct ir_operand *first, uint32_t width, uint32_t position,
                        uint8_t *linked_file)
{
	const struct merge_sets *sets = &assigner->rules->sets;
	uint32_t place = NONE;

	for (uint32_t k = 0; k < width && place == NONE; k++) {
		uint32_t value = ir_value_of(&first[k]);

		if (value != NONE && part_at(assigner, value, position)->place == NONE)
			return;
		if (value != NONE)
			place = part_at(assigner, value, position)->place + sets->offset[value] - k;
	}
	if (place == NONE && (first->flags & IR_FIXED || !assigner->rows[first->file]))
		return;
	if (place == NONE) {
		uint8_t file = first->flags & IR_LINKED && *linked_file != REGALLOC_NO_FILE ? *linked_file
		               : assigner->ir->files[first->file].size >= width ? first->file
		                                                                : (uint8_t)__builtin_ctz(first->files);

		place = place_at(file, first->place + width <= assigner->ir->files[file].size ? first->place : 0);
	}
	*linked_file = first->flags & IR_LINKED ? (uint8_t)(place >> 16) : *linked_file;
	for (uint32_t k = 0; k < width; k++) {
		first[k].file = (uint8_t)(place >> 16);
		first[k].place = (uint16_t)(place + k);
		if (ir_value_of(&first[k]) != NONE)
			assigner->ir->values.items[ir_value_of(&first[k])] = first[k].file;
	}
}

struct assignment_rules *regalloc_new_rules(const struct ir *ir, bool aligns_tuples)
{
	struct assignment_rules *rules = NEW(ir->arena, struct assignment_rules, 1);

	rules->sets = regalloc_find_merge_sets(ir);
	for (struct merge_set *set = rules->sets.items; aligns_tuples && set < rules->sets.items + rules->sets.count; set++)
		set->remainders &= set->width >= 4 && set->remainders & EVEN_REMAINDERS ? EVEN_REMAINDERS : IR_ANY_REMAINDER;
	rules->parities = regalloc_new_parities(&rules->sets, ir->arena);
	return rules;
}

bool regalloc_assign(struct ir *ir, const struct assignment_rules *rules, uint8_t files, enum assignment_manner manner)
{
	const struct merge_sets *sets = &rules->sets;
	struct assigner assigner = {ir,
	                            rules,
	                            regalloc_find_ranges(ir),
	                            .banks = NEW(ir->arena, struct indices, sets->count),
	                            .phases = indices_none(ir->arena, sets->count + 1),
	                            .manner = manner,
	                            .is_tight = manner == ASSIGN_TIGHTLY};
	uint32_t sizes[IR_MAX_FILES] = {0};

	assigner.phases[sets->count] = 0;
	gather_pieces(&assigner, files);
	for (uint32_t index = 0; index < sets->count; index++)
		sizes[sets->items[index].file] = GREATER(sizes[sets->items[index].file], sets->items[index].width);
	for (uint32_t file = 0; file < IR_MAX_FILES; file++)
		if (files >> file & 1)
			assigner.rows[file] = NEW(ir->arena, struct row, GREATER(sizes[file], ir->files[file].size) + 1);
	for (uint32_t k = 0; k < rules->banks.count; k++) {
		const uint32_t *pair = rules->banks.items[k].variables;

		for (uint32_t side = 0; side < 2 && sets->set_of[pair[0]] != sets->set_of[pair[1]] &&
		                        !(assigner.is_tight && rules->banks.items[k].is_optional);
		     side++)
			PUSH(ir->arena, &assigner.banks[sets->set_of[pair[side]]], k);
	}
	if (manner <= ASSIGN_BY_HINTS)
		gather_hints(&assigner);
	if (assigner.is_tight)
		find_late_results(&assigner);
	else
		find_copied_tuples(&assigner);
	if (assigner.queue.count)
		qsort_r(assigner.queue.items, assigner.queue.count, sizeof(uint32_t), compare_items, assigner.items.items);
	place_by_hints(&assigner);
	if (!place_rest(&assigner))
		return false;
	EACH_BLOCK (b, ir)
		EACH_OP (op, &ir->blocks[b]) {
			uint8_t linked_file = REGALLOC_NO_FILE;

			for (uint32_t at = 0, width; at < op->count; at += width)
				write_tuple(&assigner, &op->operands[at], width = ir_tuple_width(op, &op->operands[at]),
				            regalloc_position(&assigner.ranges, b, (uint32_t)(op - ir->blocks[b].ops.items)),
				            &linked_file);
		}
	assigner_write_copies(&assigner);
	return true;
}
