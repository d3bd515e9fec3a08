/* Runs a stretch on values. Equal operations get one node, and glue gets none. */
#include "amdgpu/packed/region.h"

struct builder {
	struct region *region;
	uint32_t index;
	/* By slot of the original. A writer is a loose instruction, or NONE. */
	uint32_t values[MOST_SLOTS], writers[MOST_SLOTS];
	uint32_t open_claim[MOST_SLOTS], last_claim[MOST_SLOTS];
	uint32_t scalars[2 * SGPR_COUNT]; /* values, or 0 */
	struct map constants, operations;
};

static uint32_t add_node(struct builder *builder, enum node_kind kind, uint32_t place)
{
	struct region *region = builder->region;

	PUSH(region->arena, &region->nodes,
	     (struct node){kind, place, builder->index, NONE, .partner = NONE, .first_partner = NONE, .mate = NONE,
	                   .wish = NONE});
	return 2 * (region->nodes.count - 1);
}

static uint32_t constant(struct builder *builder, uint32_t bits)
{
	uint32_t *value = map_slot(builder->region->arena, &builder->constants, bits);

	if (*value == NONE)
		*value = add_node(builder, NODE_CONSTANT, bits);
	return *value;
}

static uint32_t negate_if(struct builder *builder, uint32_t value, bool negates)
{
	const struct node *node = region_node(builder->region, value);

	if (!negates || !value)
		return value;
	return node->kind == NODE_CONSTANT
	           ? constant(builder, node->place ^ (uint32_t)HALF_SIGN << 16 * builder->region->is_wide)
	           : value ^ 1;
}

static void unite(struct region *region, uint32_t a, uint32_t b)
{
	if (a != NONE && b != NONE)
		region_member(region, region_group(region, a))->group = region_group(region, b);
}

static uint32_t read_slot(struct builder *builder, uint32_t slot)
{
	unite(builder->region, builder->index, builder->writers[slot]);
	return builder->values[slot];
}

static uint32_t read_source(struct builder *builder, const struct half_source *source)
{
	if (source->piece == NONE)
		return negate_if(builder, constant(builder, source->constant), source->is_negated);
	uint32_t slot = region_slot(builder->region, source->piece, source->half);

	if (is_vgpr(source->piece))
		return negate_if(builder, read_slot(builder, slot), source->is_negated);
	if (!builder->scalars[slot])
		builder->scalars[slot] = add_node(builder, NODE_SCALAR, slot);
	return builder->scalars[slot] ^ source->is_negated;
}

static uint32_t operate(struct builder *builder, const struct amdgpu_halves *halves, uint32_t row)
{
	struct region *region = builder->region;
	uint32_t inputs[3] = {0}, depth = 0;
	uint64_t key = (uint64_t)(halves->operation - amdgpu_half_operation(0)) * 2 + halves->clamps;

	for (uint32_t k = 0; k < halves->source_count; k++) {
		if (!(inputs[k] = read_source(builder, &halves->sources[row][k])))
			return 0;
		depth = depth > region_node(region, inputs[k])->depth ? depth : region_node(region, inputs[k])->depth;
		key = (key << 20 | key >> 44) ^ inputs[k];
	}
	uint32_t *known = map_slot(region->arena, &builder->operations, key);
	struct node *node = region_node(region, *known == NONE ? 0 : *known);

	if (node->operation == halves->operation && node->clamps == halves->clamps &&
	    memcmp(node->inputs, inputs, sizeof inputs) == 0) {
		unite(region, builder->index, node->insn);
		return *known;
	}
	*known = add_node(builder, NODE_OPERATION, region_slot(region, halves->destination, 0));
	node = region_node(region, *known);
	node->place += halves->half == 1 || row;
	node->operation = halves->operation;
	node->depth = depth + 1;
	node->clamps = halves->clamps;
	node->is_quiet = halves->traits & HALF_QUIETS && region->survey->keeps_denormals;
	memcpy(node->inputs, inputs, sizeof inputs);
	return *known;
}

static void shuffle(struct builder *builder, const struct amdgpu_halves *glue, uint32_t results[2])
{
	struct region *region = builder->region;
	struct half_facts facts;
	uint32_t picks[2];

	for (uint32_t k = 0; k < 2 * 4; k++) {
		uint32_t piece = amdgpu_glue_piece(glue, k / 2);
		const struct node *node =
			region_node(region, is_vgpr(piece) ? builder->values[region_slot(region, piece, k % 2)] : 0);

		facts.constants[k / 2][k % 2] = node->kind == NODE_CONSTANT ? node->place : NONE;
		facts.is_quiet[k / 2][k % 2] = node->is_quiet;
	}
	survey_shuffle(glue, &facts, picks);
	for (uint32_t half = 0; half < 2; half++) {
		if (picks[half] == NONE || !(survey_halves_written(glue) >> half & 1))
			continue;
		results[half] = pick_is_constant(picks[half]) ? constant(builder, picks[half]) : 0;
		if (!pick_is_constant(picks[half]))
			results[half] =
				negate_if(builder,
			              builder->values[region_slot(region, amdgpu_glue_piece(glue, pick_source(picks[half])),
			                                          pick_half(picks[half]))],
			              picks[half] & PICK_NEGATED);
	}
}

/* Only a copy, a constant and a flipped sign leave an f32 in one piece. */
static uint32_t shuffle_wide(struct builder *builder, const struct amdgpu_halves *glue)
{
	uint32_t picks[2];

	survey_shuffle(glue, NULL, picks);
	if (pick_is_constant(picks[0]) && pick_is_constant(picks[1]))
		return constant(builder, picks[0] | picks[1] << 16);
	if (picks[0] == NONE || pick_is_constant(picks[0]) || picks[0] & (PICK_HIGH | PICK_NEGATED) ||
	    (picks[1] & ~(uint32_t)PICK_NEGATED) != (picks[0] | PICK_HIGH))
		return 0;
	return negate_if(builder, builder->values[amdgpu_glue_piece(glue, pick_source(picks[0])) - PIECE_V0],
	                 picks[1] & PICK_NEGATED);
}

static void join_writers(struct builder *builder)
{
	struct region *region = builder->region;
	struct amdgpu_range reads = region_member(region, builder->index)->reads;

	for (uint32_t k = reads.first; k < reads.end; k++)
		for (uint32_t half = 0; half < 2; half++)
			if (region->reads.items[k] >> half & 1)
				read_slot(builder, region_slot(region, PIECE_V0 + region->reads.items[k] / 4, half));
}

static void write_slot(struct builder *builder, uint32_t slot, uint32_t value, uint32_t writer)
{
	struct node *old = region_node(builder->region, builder->values[slot]);

	if (old->kind == NODE_VECTOR && old->place == slot && old->until == NONE)
		old->until = builder->index;
	builder->values[slot] = value;
	builder->writers[slot] = writer;
	builder->open_claim[slot] = NONE;
}

static void note_packed(struct region *region, const uint32_t results[2])
{
	struct node *low = region_node(region, results[0]), *high = region_node(region, results[1]);

	if (!results[0] || !results[1] || low == high || low->first_partner != NONE || high->first_partner != NONE)
		return;
	low->first_partner = results[1] / 2;
	high->first_partner = results[0] / 2;
}

/* False if a half that matters is not understood. */
static bool dissolve(struct builder *builder, const struct amdgpu_halves *halves)
{
	struct region *region = builder->region;
	const uint8_t *live = region_member(region, builder->index)->live_after;
	bool has_rows = halves->kind == HALVES_PACKED || halves->kind == HALVES_PAIR_MOVE;
	uint32_t written = region->is_wide ? (has_rows ? BOTH_HALVES : LOW_HALF) : survey_halves_written(halves);
	uint32_t wanted = written & (region->is_wide ? (live[0] != 0) | (uint32_t)(live[1] != 0) << 1 : live[0]);
	uint32_t results[2] = {0}, own = halves->half == 1;

	if (halves->kind == HALVES_GLUE && region->is_wide)
		results[0] = shuffle_wide(builder, halves);
	else if (halves->kind == HALVES_GLUE)
		shuffle(builder, halves, results);
	else if (halves->kind == HALVES_SCALAR && halves->rest == REST_ZERO)
		results[!own] = constant(builder, 0);
	if (halves->kind == HALVES_SCALAR && halves->rest == REST_UNKNOWN && wanted >> !own & 1)
		return false;
	for (uint32_t half = 0; half < 2; half++)
		if (halves->kind == HALVES_PAIR_MOVE && halves->sources[half][0].piece >= PIECE_V0)
			results[half] = read_source(builder, halves->sources[half]);
		else if (halves->kind == HALVES_PACKED || (halves->kind == HALVES_SCALAR && half == own))
			results[half] = operate(builder, halves, has_rows ? half : 0);
	if ((wanted & LOW_HALF && !results[0]) || (wanted & HIGH_HALF && !results[1]))
		return false;
	if (halves->kind == HALVES_PACKED)
		note_packed(region, results);
	join_writers(builder);
	for (uint32_t half = 0; half < 2; half++)
		if (written >> half & 1)
			write_slot(builder, region_slot(region, halves->destination, 0) + half, results[half], builder->index);
	return true;
}

static uint32_t add_claim(struct builder *builder, struct slot_claim claim)
{
	struct region *region = builder->region;
	uint32_t last = builder->last_claim[claim.slot];

	*(last == NONE ? &region->first_claim[claim.slot] : &region->claims.items[last].next) = region->claims.count;
	PUSH(region->arena, &region->claims, claim);
	return builder->last_claim[claim.slot] = region->claims.count - 1;
}

/* The two halves of a word are delivered together if one instruction wrote them or one reads them. */
static uint32_t deliver(struct builder *builder, uint32_t slot, uint32_t value, uint32_t writer)
{
	struct region *region = builder->region;
	uint32_t last = builder->last_claim[slot], other = builder->last_claim[slot ^ 1];
	uint32_t due = writer == NONE ? region->stretch.first : writer,
			 payer = writer == NONE ? region->stretch.end : writer;
	uint32_t number = other == NONE ? NONE : region->claims.items[other].delivery;

	if (last != NONE && region->claims.items[last].until >= due)
		due = region->claims.items[last].until + (region->claims.items[last].until < builder->index);
	if (number == NONE || region->deliveries.items[number].claims[slot % 2] != NONE ||
	    (region->deliveries.items[number].deadline != builder->index && region->deliveries.items[number].due != due)) {
		number = region->deliveries.count;
		PUSH(region->arena, &region->deliveries, (struct delivery){{NONE, NONE}, due, builder->index, payer});
	}
	struct delivery *delivery = &region->deliveries.items[number];
	struct node *node = region_node(region, value);

	unite(region, payer, delivery->insn);
	delivery->due = due > delivery->due ? due : delivery->due;
	delivery->claims[slot % 2] =
		add_claim(builder, (struct slot_claim){slot, value, due, builder->index, NONE, number});
	node->wish = node->wish == NONE && value % 2 == 0 ? delivery->claims[slot % 2] : node->wish;
	node->is_needed = true;
	return delivery->claims[slot % 2];
}

static void claim_slot(struct builder *builder, uint32_t slot)
{
	struct region *region = builder->region;
	uint32_t *open = &builder->open_claim[slot], value = builder->values[slot];

	if (*open != NONE)
		region->claims.items[*open].until = builder->index;
	else if (builder->writers[slot] != NONE || region->entry_place[slot] != slot)
		*open = deliver(builder, slot, value, builder->writers[slot]);
	else
		*open =
			add_claim(builder, (struct slot_claim){slot, value, region->stretch.first - 1, builder->index, NONE, NONE});
}

static void write_fixed(struct builder *builder, uint32_t slot, uint32_t value)
{
	write_slot(builder, slot, value, NONE);
	builder->open_claim[slot] =
		add_claim(builder, (struct slot_claim){slot, value, builder->index, builder->index, NONE, NONE});
}

/* The constant that one side of a dual instruction copies to a register, or NONE. */
static uint32_t dual_constant(struct builder *builder, const struct ref *ref)
{
	const struct amdgpu_form *form = amdgpu_form(amdgpu_insn(builder->region->survey->analysis, builder->index));
	const struct amdgpu_argument *source = &form->arguments[ref->operand + 1];

	if (!is_vgpr(ref->piece) || ref->operand + 1U >= form->argument_count ||
	    !string_equal(ref->operand ? form->arguments[ref->operand - 1].text : form->mnemonic, STRING("v_dual_mov_b32")))
		return NONE;
	if (source->kind == ARGUMENT_NUMBER)
		return (uint32_t)source->value.number;
	uint32_t slot =
		source->kind == ARGUMENT_REGISTERS && is_vgpr(source->piece) ? 2 * (source->piece - PIECE_V0) : NONE;

	return slot != NONE && builder->values[slot] == builder->region->zero &&
	               builder->values[slot + 1] == builder->region->zero
	           ? 0
	           : NONE;
}

static void write_register(struct builder *builder, uint32_t piece, const struct amdgpu_halves *halves, uint32_t bits)
{
	struct region *region = builder->region;

	for (uint32_t half = 0; half < 2U - region->is_wide; half++) {
		uint32_t slot = region_slot(region, piece, half);
		bool is_rest = !region->is_wide && halves && halves->half == !half;

		if (piece < SGPR_COUNT && builder->scalars[slot]) {
			region_node(region, builder->scalars[slot])->until = builder->index;
			builder->scalars[slot] = 0;
		} else if (bits != NONE) {
			write_fixed(builder, slot, constant(builder, bits >> 16 * half & HALF_MASK));
		} else if (is_vgpr(piece) && !(is_rest && halves->rest == REST_KEPT)) {
			write_fixed(builder, slot,
			            is_rest && halves->rest == REST_ZERO ? region->zero : add_node(builder, NODE_VECTOR, slot));
			if (!is_rest && !region->is_wide && halves && halves->kind == HALVES_RESULT)
				region_node(region, builder->values[slot])->is_quiet =
					halves->traits & HALF_QUIETS && region->survey->keeps_denormals;
		}
	}
}

/* A conversion or a short store takes its half from wherever that ends up. Returns the slot that it names, or NONE. */
static uint32_t borrow(struct builder *builder, const struct insn *insn)
{
	struct region *region = builder->region;
	struct member *member = region_member(region, builder->index);
	const struct ref *ref = region->is_wide ? NULL : amdgpu_lone_half(insn);
	bool can_select = amdgpu_form(insn)->opcode.family != FAMILY_VECTOR || region->survey->is_true16 ||
	                  region->survey->function->module->processor->generation <= 10;

	if (!ref || !is_vgpr(ref->piece) || !can_select)
		return NONE;
	uint32_t slot = region_slot(region, ref->piece, amdgpu_halves_read(insn, ref) == HIGH_HALF);
	struct node *node = region_node(region, builder->values[slot]);
	uint32_t mentions = 0;

	EACH_REF (other, insn)
		mentions += other->piece == ref->piece && other->access & ACCESS_READ;
	if (builder->writers[slot] == NONE || builder->values[slot] % 2 || mentions > 1 ||
	    (node->kind != NODE_VECTOR && node->kind != NODE_OPERATION))
		return NONE;
	member->borrowed = builder->values[slot];
	member->lender = builder->writers[slot];
	node->is_needed = true;
	return slot;
}

static void run_fixed(struct builder *builder)
{
	struct region *region = builder->region;
	struct member *member = region_member(region, builder->index);
	const struct amdgpu_halves *halves = region->survey->halves[builder->index];
	const struct insn *insn = amdgpu_insn(region->survey->analysis, builder->index);
	uint32_t bits[2] = {NONE, NONE}, borrowed = borrow(builder, insn);

	for (uint32_t k = member->reads.first; k < member->reads.end; k++)
		for (uint32_t half = 0; half < 2; half++)
			if (region->reads.items[k] >> half & 1 && 2 * (region->reads.items[k] / 4) + half != borrowed)
				claim_slot(builder, region_slot(region, PIECE_V0 + region->reads.items[k] / 4, half));
	if (region->is_wide && halves && member->live_after[0] & ~survey_halves_written(halves))
		claim_slot(builder, halves->destination - PIECE_V0);
	member->written.first = region->claims.count;
	EACH_REF (ref, insn)
		if (ref_writes(ref) && ref->operand != AMDGPU_IMPLICIT && !region->is_wide)
			bits[ref->operand != 0] = dual_constant(builder, ref);
	EACH_REF (ref, insn)
		if (ref_writes(ref))
			write_register(builder, ref->piece, halves, is_vgpr(ref->piece) ? bits[ref->operand != 0] : NONE);
	member->written.end = region->claims.count;
}

static void leave(struct builder *builder)
{
	struct region *region = builder->region;

	memcpy(region->exit_values, builder->values, sizeof builder->values);
	for (uint32_t slot = 0; slot < region_slot_count(region); slot++) {
		uint32_t source = region->exit_source[slot];

		if (source == slot)
			claim_slot(builder, slot);
		else if (source != NONE && source & EXIT_CONSTANT)
			deliver(builder, slot, constant(builder, source & HALF_MASK), NONE);
		else if (source != NONE)
			deliver(builder, slot, builder->values[source], builder->writers[source]);
	}
	for (const struct node *node = region->nodes.items + region->nodes.count; node-- > region->nodes.items;)
		for (uint32_t k = 0; node->is_needed && node->operation && k < node->operation->source_count; k++)
			region_node(region, node->inputs[k])->is_needed = true;
}

void region_build(struct region *region)
{
	struct builder builder = {region, region->stretch.first - 1};

	region->nodes.count = region->claims.count = region->deliveries.count = 0;
	add_node(&builder, NODE_UNKNOWN, 0);
	region->zero = constant(&builder, 0);
	for (uint32_t slot = 0; slot < region_slot_count(region); slot++) {
		uint32_t place = region->entry_place[slot];

		builder.values[slot] = region->entry_values[slot] = place == NONE ? 0 : add_node(&builder, NODE_VECTOR, place);
		builder.writers[slot] = builder.open_claim[slot] = builder.last_claim[slot] = region->first_claim[slot] = NONE;
	}
	for (uint32_t index = region->stretch.first; index <= region->stretch.end; index++)
		region_member(region, index)->group = index;
	while (++builder.index < region->stretch.end) {
		struct member *member = region_member(region, builder.index);

		member->borrowed = 0;
		member->is_fixed = member->is_fixed || !dissolve(&builder, region->survey->halves[builder.index]);
		if (member->is_fixed)
			run_fixed(&builder);
	}
	leave(&builder);
}
