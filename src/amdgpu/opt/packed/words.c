/* Brings halves together: finds a word that has them, or else emits the cheapest known glue.
 *
 * No old value may live longer than it did, since it may be tied, or part of a phi or a tuple. So each is read through
 * a copy at its anchor, where the old code read it, and the coalescer removes those that it can.
 */
#include "amdgpu/legalize/errata.h"
#include "amdgpu/opt/packed/packer.h"
#include "base/numbers.h"

enum {
	LOW_HALVES = 0x05040100, /* as a selector of v_perm_b32 */
	TO_HIGH_HALF = 0x0202,
	INVERSE_OF_TWO_PI = 0xf983, /* the low half of that inline constant */
};

static const struct amdgpu_processor *processor_of(const struct packer *packer)
{
	return packer->lifted->function->module->processor;
}

static uint32_t block_at(const struct packer *packer, uint32_t slot)
{
	return packer->sites.items[slot / SLOTS].block;
}

void packer_account(struct packer *packer, uint32_t position, int32_t saved)
{
	uint32_t b = packer->sites.items[position].block;

	packer->groups[packer->group].gain += saved * (int64_t)packer->ir->blocks[b].frequency;
	packer->groups[packer->group].saved[packer->ir->loops.depth[b] != 0] += saved;
}

void packer_fail(struct packer *packer, const char *remark)
{
	packer->groups[packer->group].has_failed = true;
	*packer->remark = remark && packer->groups[packer->group].has_pair ? remark : *packer->remark;
}

static void emit_for(struct packer *packer, uint32_t slot, struct ir_op op, uint32_t group)
{
	PUSH(packer->arena, &packer->emissions, (struct emission){op, slot, group, packer->emissions.count});
}

void packer_emit(struct packer *packer, uint32_t slot, struct ir_op op, int32_t cost)
{
	if (packer->ir->blocks[block_at(packer, slot)].is_frozen)
		packer_fail(packer, NULL);
	packer_account(packer, slot / SLOTS, -cost);
	emit_for(packer, slot, op, packer->group);
}

void packer_need(struct packer *packer, uint32_t value, uint32_t halves, uint32_t slot, bool is_outside)
{
	if (!halves || !packer_is_vgpr(packer, value) || packer_definition(packer, value)->role == ROLE_FIXED)
		return;
	struct need *need = &packer->needs[value];
	uint32_t b = block_at(packer, slot);

	if (!need->halves)
		*need = (struct need){slot, b};
	while (!dominates(&packer->tree, need->block, b))
		need->block = packer->tree.parent[need->block];
	need->first = LESSER(need->first, slot);
	need->halves |= (uint8_t)halves;
	need->is_outside |= is_outside || b != packer_definition(packer, value)->block;
}

struct ir_op packer_copy(struct packer *packer, uint32_t to, uint16_t place, struct held from)
{
	struct ir_op op = ir_new_copy(packer->ir, to, from.value, packer->lifted->vector_files);

	op.operands[0].place = place;
	op.operands[1].place = from.place;
	return op;
}

static struct held copy_to(struct packer *packer, struct held from, uint8_t file, uint32_t slot, int32_t cost)
{
	struct held to = {ir_add_value(packer->ir, file),
	                  file == packer->ir->values.items[from.value] && !cost ? from.place : IR_NO_PLACE, from.half};

	packer_emit(packer, slot, packer_copy(packer, to.value, to.place, from), cost);
	return to;
}

static struct held copy_at_anchor(struct packer *packer, struct held held, uint32_t anchor)
{
	uint32_t *copy = map_slot(packer->arena, &packer->copies, map_key(anchor, held.value));

	if (*copy == NONE) {
		*copy = ir_add_value(packer->ir, packer->ir->values.items[held.value]);
		emit_for(packer, SLOTS * anchor + SLOT_ANCHOR, packer_copy(packer, *copy, held.place, held), NONE);
	}
	if (packer->ir->blocks[packer->sites.items[anchor].block].is_frozen)
		packer_fail(packer, NULL);
	held.value = *copy;
	return held;
}

static struct held locate_halves(struct packer *packer, struct origin origin, uint32_t halves, uint32_t slot)
{
	const struct node *node = &packer->nodes.items[origin.node];

	if (node->holder != NONE) {
		struct held held = {node->holder, IR_NO_PLACE, node->half};

		if (slot < SLOTS * node->position + SLOT_OPERATE)
			packer_fail(packer, NULL);
		if (!(origin.node & NODE_JOIN))
			return held;
		origin.anchor = origin.value == origin.node / 4 ? origin.anchor : origin.renamed_at;
		return origin.anchor == NONE ? copy_to(packer, held, FILE_VGPR, slot, 0)
		                             : copy_at_anchor(packer, held, origin.anchor);
	}
	struct held held = {origin.value, packer->values.items[origin.value].place, origin.half};

	/* What is read where it was read before lives no longer. */
	if (origin.anchor == NONE || SLOTS * origin.anchor + SLOT_OPERATE == slot) {
		packer_need(packer, origin.value, halves, slot, false);
		return held;
	}
	packer_need(packer, origin.value, halves, SLOTS * origin.anchor + SLOT_ANCHOR, false);
	return copy_at_anchor(packer, held, origin.anchor);
}

struct held packer_locate(struct packer *packer, struct origin origin, uint32_t slot)
{
	return locate_halves(packer, origin, 1U << origin.half, slot);
}

static struct ir_op constant_op(struct packer *packer, uint32_t bits, uint8_t file)
{
	struct ir_op op = ir_new_op(packer->ir, IR_CONSTANT, 1);

	op.number = bits;
	op.operands[0].def = ir_add_value(packer->ir, file);
	op.operands[0].file = file;
	op.operands[0].files = (uint8_t)(1U << file);
	return op;
}

uint32_t packer_constant(struct packer *packer, uint32_t bits, uint8_t file, uint32_t position)
{
	uint32_t *value = map_slot(packer->arena, &packer->constants, map_key(2 * position + (file == FILE_VGPR), bits));

	if (packer->ir->blocks[packer->sites.items[position].block].is_frozen)
		packer_fail(packer, NULL);
	if (*value == NONE) {
		struct ir_op op = constant_op(packer, bits, file);

		*value = op.operands[0].def;
		emit_for(packer, SLOTS * position + SLOT_REDEFINE, op, NONE);
	}
	return *value;
}

static struct held load(struct packer *packer, uint32_t bits, uint32_t slot)
{
	struct ir_op op = constant_op(packer, bits, FILE_VGPR);

	packer_emit(packer, slot, op, 1);
	return (struct held){op.operands[0].def, IR_NO_PLACE};
}

/* The parity of the register that an f32 is likely to get. */
static uint8_t parity_of(const struct packer *packer, uint32_t node)
{
	const struct node *own = &packer->nodes.items[node];

	if (own->partner != NONE || own->holder != NONE)
		return own->half;
	if (packer->sets.items[packer->sets.set_of[node / 4]].remainders == IR_ANY_REMAINDER &&
	    packer_is_loose(packer, node / 4))
		return packer->values.items[node / 4].place != IR_NO_PLACE && packer->values.items[node / 4].place % 2;
	return (packer->sets.offset[node / 4] + !(packer->sets.items[packer->sets.set_of[node / 4]].remainders & 0x55)) % 2;
}

static bool find_pair(const struct packer *packer, uint32_t a, uint32_t b, struct packed_source *source)
{
	const struct merge_sets *sets = &packer->sets;

	if (!packer_is_vgpr(packer, a / 4) &&
	    amdgpu_has(packer->lifted->function->module->processor, FEATURE_PACKS_ONE_SGPR)) {
		source->halves[0] = source->halves[1] = 0;
		return a == b;
	}
	source->halves[0] = parity_of(packer, a);
	source->halves[1] = parity_of(packer, b);
	return a == b || packer->nodes.items[a].partner == b ||
	       (!packer_moves(packer, a) && !packer_moves(packer, b) && sets->set_of[a / 4] == sets->set_of[b / 4] &&
	        sets->offset[a / 4] + source->halves[1] == sets->offset[b / 4] + source->halves[0] &&
	        source->halves[0] != source->halves[1]);
}

bool packer_find_word(const struct packer *packer, const struct origin parts[2], struct packed_source *source)
{
	struct origin a = parts[0], b = parts[1];

	*source = (struct packed_source){{NONE, NONE}, .halves = {a.half, a.half}, .negates = {a.is_negated, b.is_negated}};
	if (a.node == NONE || (packer->is_wide && b.node == NONE))
		return false;
	if (packer->is_wide)
		return find_pair(packer, a.node, b.node, source);
	if (packer_moves(packer, a.node)) {
		source->halves[0] = packer->nodes.items[a.node].half;
		source->halves[1] = source->halves[0] ^ (a.node != b.node);
		return a.node == b.node || (b.node != NONE && packer->nodes.items[a.node].partner == b.node);
	}
	if (a.node == b.node)
		return true;
	bool is_merged = a.node == packer_node(a.value, a.half) + NODE_JOIN;
	struct origin other =
		packer_origin(packer, a.value, !a.half, is_merged ? NONE : packer_definition(packer, a.value)->block);

	source->halves[1] = !a.half;
	if (other.anchor != NONE || origin_is_undefined(other) || packer_moves(packer, other.node))
		return false;
	source->negates[1] &= other.node == b.node;
	return other.node == b.node || (other.is_constant && b.is_constant && other.constant == packer_bits(packer, b));
}

/* An undefined half may be whatever lies beside the other. */
static bool find_in_place(const struct packer *packer, const struct origin parts[2], struct origin *first,
                          uint32_t *signs)
{
	struct packed_source source;
	bool has[2] = {!origin_is_undefined(parts[0]), !origin_is_undefined(parts[1])};

	*first = parts[!has[0]];
	if (!packer_find_word(packer, (struct origin[]){*first, parts[has[1]]}, &source))
		return false;
	*signs =
		(has[0] && source.negates[0] ? HALF_SIGN : 0) | (has[1] && source.negates[1] ? (uint32_t)HALF_SIGN << 16 : 0);
	return (!has[0] || source.halves[0] == 0) && (!has[1] || source.halves[1] == 1);
}

bool packer_is_in_place(const struct packer *packer, const struct origin parts[2])
{
	struct origin first;
	uint32_t signs;

	return find_in_place(packer, parts, &first, &signs) && !signs;
}

static struct held emit_glue(struct packer *packer, uint32_t slot, const char *text, uint32_t v1, uint32_t v2,
                             uint32_t s3)
{
	uint32_t values[] = {ir_add_value(packer->ir, FILE_VGPR), v1, v2, s3};

	packer_emit(packer, slot, packer_build(packer, text, values), 1);
	return (struct held){values[0], IR_NO_PLACE};
}

/* Outside all loops. */
static uint32_t hoisted_position(const struct packer *packer, uint32_t b)
{
	for (uint32_t above = b; above != NONE && packer->ir->loops.depth[b]; above = packer->tree.parent[above])
		b = packer->ir->blocks[above].is_frozen ? b : above;
	return packer_first_after_phis(packer, b);
}

/* Without a value, a half is zero. gfx9 takes the selector of v_perm_b32 only from a register. */
static struct held shuffle(struct packer *packer, struct held low, struct held high, uint32_t slot)
{
	uint32_t selector = LOW_HALVES + TO_HIGH_HALF * (low.half + ((uint32_t)high.half << 16));

	if (high.value == NONE)
		return emit_glue(packer, slot, low.half ? "v_lshrrev_b32_e32 v0, 16, v1" : "v_and_b32_e32 v0, 0xffff, v1",
		                 low.value, NONE, NONE);
	if (low.value == NONE)
		return emit_glue(packer, slot, high.half ? "v_and_b32_e32 v0, 0xffff0000, v1" : "v_lshlrev_b32_e32 v0, 16, v1",
		                 high.value, NONE, NONE);
	if (low.half && !high.half)
		return emit_glue(packer, slot, "v_alignbit_b32 v0, v2, v1, 16", low.value, high.value, NONE);
	if (amdgpu_has(processor_of(packer), FEATURE_VOP3_LITERAL))
		return emit_glue(packer, slot, format_text(packer->arena, "v_perm_b32 v0, v2, v1, 0x%x", selector), low.value,
		                 high.value, NONE);
	return emit_glue(packer, slot, "v_perm_b32 v0, v2, v1, s3", low.value, high.value,
	                 packer_constant(packer, selector, FILE_SGPR, hoisted_position(packer, block_at(packer, slot))));
}

static struct held in_vgpr(struct packer *packer, struct held held, uint32_t slot)
{
	return packer_is_vgpr(packer, held.value) ? held : copy_to(packer, held, FILE_VGPR, slot, 1);
}

static struct held flip_signs(struct packer *packer, struct held held, uint32_t signs, uint32_t slot)
{
	return signs ? emit_glue(packer, slot, format_text(packer->arena, "v_xor_b32_e32 v0, 0x%x, v1", signs), held.value,
	                         NONE, NONE)
	             : held;
}

struct held packer_gather(struct packer *packer, const struct origin parts[2], uint32_t slot)
{
	struct held halves[2] = {{NONE}, {NONE}};
	struct origin first;
	uint32_t signs = 0, bits = 0, wanted = 0;

	if (packer->is_wide)
		return parts[0].node == NONE ? load(packer, packer_bits(packer, parts[0]), slot)
		                             : flip_signs(packer, in_vgpr(packer, packer_locate(packer, parts[0], slot), slot),
		                                          (uint32_t)parts[0].is_negated << 31, slot);
	for (uint32_t half = 0; half < 2; half++) {
		wanted |= (uint32_t)!origin_is_undefined(parts[half]) << half;
		bits |= parts[half].is_constant ? packer_bits(packer, parts[half]) << 16 * half : 0;
	}
	if (!wanted) {
		struct ir_op op = constant_op(packer, 0, FILE_VGPR);

		op.kind = IR_UNDEFINE;
		packer_emit(packer, slot, op, 0);
		return (struct held){op.operands[0].def, IR_NO_PLACE};
	}
	if ((parts[0].is_constant || !(wanted & LOW_HALF)) && (parts[1].is_constant || !(wanted & HIGH_HALF)))
		return load(packer, bits, slot);
	if (find_in_place(packer, parts, &first, &signs))
		return flip_signs(packer, in_vgpr(packer, locate_halves(packer, first, wanted, slot), slot), signs, slot);
	signs = 0;
	for (uint32_t half = 0; half < 2; half++)
		if (bits >> 16 * half & HALF_MASK) {
			halves[half] = load(packer, packer_bits(packer, parts[half]), slot);
		} else if (wanted >> half & 1 && !parts[half].is_constant) {
			halves[half] = in_vgpr(packer, packer_locate(packer, parts[half], slot), slot);
			signs |= parts[half].is_negated ? (uint32_t)HALF_SIGN << 16 * half : 0;
		}
	return flip_signs(packer, shuffle(packer, halves[0], halves[1], slot), signs, slot);
}

/* A literal that looks like an inline constant, or like one half, would be read as that. */
static bool takes_constants(const struct packer *packer, uint32_t traits, uint32_t low, uint32_t high)
{
	if (low == high && packer_is_inline(low, traits))
		return true;
	return amdgpu_has(processor_of(packer), FEATURE_VOP3_LITERAL) &&
	       (low == high || (!packer->is_wide && low && high && high != HALF_MASK && low != INVERSE_OF_TWO_PI));
}

/* Each f32 goes through a copy into the new tuple. Those that will not coalesce are counted. */
static struct packed_source make_pair(struct packer *packer, uint32_t k, const struct origin parts[2], uint32_t slot)
{
	struct packed_source source;
	bool is_beside = packer_find_word(packer, parts, &source),
		 is_one = parts[0].node == parts[1].node && parts[0].constant == parts[1].constant;

	if (!is_beside || (k && source.halves[0] && amdgpu_has_erratum(processor_of(packer), ERRATUM_PACKED_OP_SEL))) {
		is_beside = false;
		source.halves[0] = 0;
		source.halves[1] = !is_one;
	}
	for (uint32_t row = 0; row < 2U - is_one; row++) {
		struct held held =
			parts[row].node == NONE ? load(packer, parts[row].constant, slot) : packer_locate(packer, parts[row], slot);

		if (parts[row].node != NONE)
			held =
				copy_to(packer, held, is_beside ? packer->ir->values.items[held.value] : FILE_VGPR, slot, !is_beside);
		source.values[source.halves[row]] = held.value;
	}
	return source;
}

static struct packed_source make_word(struct packer *packer, bool is_float, const struct origin parts[2], uint32_t slot)
{
	struct packed_source source;
	struct origin plain[2] = {parts[0], parts[1]};

	if (packer_find_word(packer, parts, &source) && (is_float || !(source.negates[0] || source.negates[1]))) {
		source.values[0] = locate_halves(packer, parts[0], 1U << source.halves[0] | 1U << source.halves[1], slot).value;
		return source;
	}
	plain[0].is_negated &= !is_float;
	plain[1].is_negated &= !is_float;
	return (struct packed_source){{packer_gather(packer, plain, slot).value, NONE},
	                              .halves = {0, 1},
	                              .negates = {is_float && parts[0].is_negated, is_float && parts[1].is_negated}};
}

struct packed_source packer_provide(struct packer *packer, const struct site *site, uint32_t k,
                                    const struct origin parts[2], uint32_t slot)
{
	uint32_t traits = site->reading->halves.traits, low = packer_bits(packer, parts[0]),
			 high = packer_bits(packer, parts[1]);
	struct packed_source source;
	bool is_there = packer_find_word(packer, parts, &source);

	if (parts[0].is_constant && parts[1].is_constant && !is_there && takes_constants(packer, traits, low, high))
		return (struct packed_source){{NONE, NONE}, {low, high}};
	uint32_t *index = map_slot(packer->arena, &packer->gathered_of, map_key(parts[0].node, parts[1].node));
	const struct gathered *known = *index == NONE ? NULL : &packer->gathered.items[*index];
	bool can_share = !is_there && traits & HALF_FLOAT && parts[0].node != NONE && parts[1].node != NONE;

	if (can_share && known && known->group == packer->group && known->slot <= slot &&
	    block_at(packer, known->slot) == site->block) {
		source = known->source;
		source.negates[0] = parts[0].is_negated;
		source.negates[1] = parts[1].is_negated;
		return source;
	}
	source = packer->is_wide ? make_pair(packer, k, parts, slot) : make_word(packer, traits & HALF_FLOAT, parts, slot);
	if (can_share) {
		*index = packer->gathered.count;
		PUSH(packer->arena, &packer->gathered, (struct gathered){source, slot, packer->group});
	}
	return source;
}
