/* Masks: a row of compares such as `row + i >= column + j` tests one saturated difference against constants.
 *
 * That spares each compare its own indices, and halves one of 64 bits. Known bits or ranges must show that no index of
 * the row wraps round on the way from the first one; the difference itself may be anything.
 */
#include "ptx/compose.h"
#include "ptx/glue/forms.h"

enum {
	SHORTEST_ROW = 8,
	WIDE_DIFFERENCE_COST = 12, /* machine instructions */
	DIFFERENCE_COST = 4
};

struct member {
	uint32_t insn;
	struct ptx_operation compare;
	int64_t threshold;
};

struct row {
	struct comparison anchor; /* the sides of the first member */
	ARRAY(struct member) members;
};

struct rows {
	ARRAY_FIELDS(struct row);
};

static struct ptx_operation compare_at(const struct glue *glue, uint32_t index)
{
	const struct insn *insn = &glue->fn->insns.items[index];
	bool compares = ptx_form(insn)->opcode.op.kind == OPERATOR_COMPARE && insn->flags & INSN_MOVABLE;
	struct ptx_operation compare = glue_operation(glue, compares ? index : NONE);

	for (int side = 0; compare.op.kind && side < 2; side++)
		if (!glue_is_available(glue, compare.sources[side].unit, index, index))
			compare.op.kind = OPERATOR_NONE;
	return compare;
}

static void add_to_row(struct rows *rows, struct forms *forms, struct member member)
{
	struct arena *scratch = forms->glue->scratch;
	struct ptx_operator op = member.compare.op;
	struct comparison sides = {{ptx_form_of(forms, member.insn, member.compare.sources[0], op.bits),
	                            ptx_form_of(forms, member.insn, member.compare.sources[1], op.bits)},
	                           op.is_signed};
	/* Only a signed difference of words can be saturated. */
	struct row own = {{{sides.sides[0], sides.sides[1]}, op.is_signed || op.bits == 32}};

	arena_spend(scratch, rows->count);
	for (uint32_t k = 0; k < rows->count; k++) {
		if (affine_threshold(&rows->items[k].anchor, &sides, 32, &member.threshold)) {
			PUSH(scratch, &rows->items[k].members, member);
			return;
		}
	}
	if (!affine_threshold(&own.anchor, &sides, 32, &member.threshold))
		return;
	PUSH(scratch, &own.members, member);
	PUSH(scratch, rows, own);
}

/* A compare saves its second half, and about one more for the registers that it held. Each index that the block
 * computes only for the row goes too.
 */
static int32_t expected_saving(const struct glue *glue, const struct row *row)
{
	const struct member *first = row->members.items;
	int32_t words = first->compare.op.bits / 32, saved = words == 2 ? -WIDE_DIFFERENCE_COST : -DIFFERENCE_COST;
	struct map reads = {0};

	for (const struct member *member = first + 1; member < first + row->members.count; member++) {
		saved += words;
		for (int side = 0; side < 2; side++) {
			uint32_t unit = member->compare.sources[side].unit, writer = glue_definition(glue, member->insn, unit);
			uint32_t *count = map_slot(glue->scratch, &reads, unit);

			*count = *count == NONE ? 1 : *count + 1;
			if (*count == glue->reads[unit] && writer != NONE &&
			    glue->analysis->cfg.block_of[writer] == glue->analysis->cfg.block_of[member->insn])
				saved += words;
		}
	}
	return saved;
}

static uint32_t insert_difference(struct glue *glue, const struct row *row)
{
	const struct member *first = row->members.items;
	uint32_t a = first->compare.sources[0].unit, b = first->compare.sources[1].unit,
			 result = function_add_unit(glue->fn, 32);

	if (first->compare.op.bits == 32) {
		glue_insert(glue, first->insn, ptx_make(glue->original, "sub.sat.s32 \t=, ?, ?", (uint32_t[]){result, a, b}));
		return result;
	}
	uint32_t less = function_add_unit(glue->fn, 1), whole = function_add_unit(glue->fn, 64),
			 wraps = function_add_unit(glue->fn, 1);
	uint32_t saturated = function_add_unit(glue->fn, 32), end = function_add_unit(glue->fn, 32);
	const struct {
		const char *text;
		uint32_t units[4];
	} steps[] = {
		{row->anchor.is_signed ? "setp.lt.s64 \t=, ?, ?" : "setp.lt.u64 \t=, ?, ?", {less, a, b}},
		{"sub.s64 \t=, ?, ?", {whole, a, b}},
		{"cvt.sat.s32.s64 \t=, ?", {saturated, whole}},
		{"setp.lt.xor.s32 \t=, ?, 0, ?", {wraps, saturated, less}},
		{"selp.b32 \t=, 0x80000000, 0x7fffffff, ?", {end, less}},
		{"selp.b32 \t=, ?, ?, ?", {result, end, saturated, wraps}},
	};

	for (size_t k = 0; k < COUNT_OF(steps); k++)
		glue_insert(glue, first->insn, ptx_make(glue->original, steps[k].text, steps[k].units));
	return result;
}

static uint32_t rewrite_row(struct glue *glue, const struct row *row)
{
	int32_t saved = row->members.count < SHORTEST_ROW ? 0 : expected_saving(glue, row);

	if (saved <= 0)
		return 0;
	uint32_t difference = insert_difference(glue, row);

	for (const struct member *member = row->members.items; member < row->members.items + row->members.count; member++) {
		const char *text = format_text(glue->scratch, "setp%s.s32 \t=, ?, %d", relation_name(member->compare.op.mode),
		                               (int)member->threshold);

		glue_insert(glue, member->insn,
		            ptx_make(glue->original, text, (uint32_t[]){member->compare.results[0], difference}));
		glue_remove(glue, member->insn);
	}
	glue->saved[glue->analysis->cfg.block_of[row->members.items[0].insn]] += saved;
	return row->members.count;
}

uint32_t ptx_glue_masks(struct glue *glue)
{
	const struct cfg *cfg = &glue->analysis->cfg;
	struct forms forms = {0};
	uint32_t changes = 0;

	for (uint32_t b = 0; b < cfg->blocks.count; b++) {
		ARRAY(struct member) compares = {0};
		struct rows rows = {0};

		for (uint32_t i = cfg->blocks.items[b].first; glue_is_open_loop_block(glue, b) && i < cfg->blocks.items[b].end;
		     i++) {
			struct member member = {i, compare_at(glue, i)};

			if (member.compare.op.kind)
				PUSH(glue->scratch, &compares, member);
		}
		if (compares.count < SHORTEST_ROW)
			continue;
		if (!forms.glue)
			forms = ptx_find_forms(glue);
		for (uint32_t k = 0; k < compares.count; k++)
			add_to_row(&rows, &forms, compares.items[k]);
		for (uint32_t k = 0; k < rows.count; k++)
			changes += rewrite_row(glue, &rows.items[k]);
	}
	return changes;
}
