/* An element of a private array looks just like a spill slot. So every word with a constant address starts as a slot,
 * and is exposed if an index, a pointer or a callee can reach it.
 */
#include "amdgpu/lift/analysis/numbering.h"
#include "base/bits.h"

enum {
	LARGEST_OFFSET = 1 << 18,
};

struct reach {
	int64_t start, end;
};

struct survey {
	struct amdgpu_analysis *analysis;
	struct numbering *numbering;
	bool is_kernel;
	uint64_t base[2]; /* that all accesses must share */
	bool has_base, reaches_all, follows_pointers, has_escaped;
	ARRAY(struct reach) reaches;
};

enum place_kind {
	PLACE_ELSEWHERE,
	PLACE_CONSTANT,
	PLACE_INDEXED,
};

struct place {
	enum place_kind kind;
	struct reach reach;
	uint32_t base_delta;
};

static uint64_t read_argument(const struct survey *survey, const struct amdgpu_argument *argument)
{
	if (argument && argument->count)
		return survey->numbering->now[argument->unit];
	return value_of(VALUE_CONSTANT, 0, argument ? (uint32_t)argument->value.number : 0);
}

static bool is_stack_descriptor(const struct survey *survey, const uint64_t *words)
{
	for (uint32_t k = 0; k < 4; k++)
		if (survey->is_kernel && k < 2 ? !value_is(words[k], VALUE_BUFFER) || (uint32_t)words[k] != k
		                               : words[k] != value_of(VALUE_ENTRY, 0, UNIT_S0 + k))
			return false;
	return survey->analysis->function->uses_stack_buffer;
}

static bool has_usual_base(struct survey *survey, const struct amdgpu_addressing *addressing)
{
	const struct amdgpu_analysis *analysis = survey->analysis;
	const uint64_t *now = survey->numbering->now;
	uint64_t base[2] = {0};

	if (addressing->descriptor && !is_stack_descriptor(survey, now + addressing->descriptor->unit))
		return false;
	if (addressing->descriptor || !analysis->function->module->processor->has_architected_scratch)
		memcpy(base, now + (addressing->descriptor ? addressing->descriptor->unit : UNIT_FLAT_SCRATCH), sizeof base);
	for (uint32_t k = 0; k < 2; k++)
		if (value_is(base[k], VALUE_JOIN) ||
		    (value_is(base[k], VALUE_RESULT) && analysis->cfg.block_of[value_origin(base[k])]))
			return false;
	if (!survey->has_base)
		memcpy(survey->base, base, sizeof base);
	survey->has_base = true;
	return memcmp(survey->base, base, sizeof base) == 0;
}

static bool frame_offset(const struct survey *survey, uint64_t scalar, bool is_scaled, int64_t *offset)
{
	int32_t scale = is_scaled ? (int32_t)survey->analysis->function->wave_size : 1;

	*offset = (int32_t)scalar / scale;
	return value_is(scalar, survey->is_kernel ? VALUE_CONSTANT : VALUE_STACK) &&
	       (!is_scaled || (int32_t)scalar % (scale * WORD_BYTES) == 0);
}

static void add_index(const struct survey *survey, struct place *place, uint64_t index)
{
	struct amdgpu_bounds bounds = numbering_bounds(survey->numbering, index);

	if (!value_is(index, VALUE_CONSTANT))
		place->kind = PLACE_INDEXED;
	place->reach.start = bounds.high < LARGEST_OFFSET ? place->reach.start + bounds.low : INT32_MIN;
	place->reach.end = bounds.high < LARGEST_OFFSET ? place->reach.end + bounds.high : UINT32_MAX;
}

static void add_scaled_index(const struct survey *survey, struct place *place, uint64_t index, uint32_t largest_scale)
{
	uint64_t most = (uint64_t)numbering_bounds(survey->numbering, index).high * largest_scale;

	place->kind = PLACE_INDEXED;
	place->reach.start = most < LARGEST_OFFSET ? place->reach.start : INT32_MIN;
	place->reach.end = most < LARGEST_OFFSET ? place->reach.end + (int64_t)most : UINT32_MAX;
}

static struct place locate(struct survey *survey, const struct amdgpu_addressing *addressing)
{
	const uint64_t *now = survey->numbering->now;
	uint64_t last_word = addressing->descriptor ? now[addressing->descriptor->unit + 3] : VALUE_UNKNOWN;
	uint64_t scalar = read_argument(survey, addressing->scalar);
	int64_t offset;

	survey->follows_pointers |= addressing->kind == ADDRESSING_POINTER;
	if (addressing->kind == ADDRESSING_NONE || addressing->kind == ADDRESSING_POINTER ||
	    (value_is(last_word, VALUE_CONSTANT) && amdgpu_is_plain_buffer((uint32_t)last_word)))
		return (struct place){PLACE_ELSEWHERE};
	if (addressing->kind == ADDRESSING_ODD || !has_usual_base(survey, addressing)) {
		survey->reaches_all = true;
		return (struct place){PLACE_ELSEWHERE};
	}
	bool is_constant = frame_offset(survey, scalar, addressing->descriptor, &offset);

	if (!is_constant && (!survey->is_kernel || addressing->descriptor)) {
		survey->follows_pointers = true;
		survey->reaches_all |= value_is(scalar, VALUE_STACK);
		return (struct place){PLACE_ELSEWHERE};
	}
	int64_t start = (is_constant ? offset : 0) + (int32_t)addressing->offset;
	struct place place = {
		PLACE_CONSTANT, {start, start + (int64_t)WORD_BYTES * addressing->data->count}, (uint32_t)offset};

	if (!is_constant)
		add_index(survey, &place, scalar);
	if (addressing->is_scaled)
		add_scaled_index(survey, &place, read_argument(survey, addressing->vector),
		                 WORD_BYTES * addressing->data->count);
	else
		add_index(survey, &place, read_argument(survey, addressing->vector));
	return place;
}

static void add_access(struct survey *survey, struct map *slot_at, uint32_t index)
{
	struct amdgpu_analysis *analysis = survey->analysis;
	struct amdgpu_addressing addressing = amdgpu_addressing_of(analysis->function, amdgpu_insn(analysis, index));
	struct place place = locate(survey, &addressing);

	if (place.kind != PLACE_CONSTANT || !addressing.moves_words || addressing.data->count > 4 ||
	    place.reach.start < 0 || place.reach.end > LARGEST_OFFSET || place.reach.start % WORD_BYTES ||
	    !amdgpu_adds_plainly(&addressing, survey->is_kernel ? (int32_t)place.base_delta : (int64_t)place.base_delta, 0))
		return;
	struct slot_access *access = analysis->accesses[index] = NEW(analysis->arena, struct slot_access, 1);

	*access = (struct slot_access){addressing, .base_delta = survey->is_kernel ? 0 : place.base_delta};
	for (uint32_t k = 0; k < addressing.data->count; k++) {
		uint32_t offset = (uint32_t)place.reach.start + WORD_BYTES * k,
				 *slot = map_slot(analysis->arena, slot_at, offset);

		if (*slot == NONE) {
			*slot = analysis->slots.count;
			PUSH(analysis->arena, &analysis->slots, (struct slot){offset});
		}
		access->slots[k] = *slot;
	}
}

static struct survey survey_begin(struct amdgpu_analysis *analysis, const bool *kills)
{
	struct survey survey = {analysis, amdgpu_number(analysis, kills, kills != NULL),
	                        analysis->function->routine->kind == ROUTINE_KERNEL};

	analysis->is_too_large |= !survey.numbering;
	return survey;
}

void amdgpu_find_slots(struct amdgpu_analysis *analysis)
{
	struct survey survey = survey_begin(analysis, NULL);
	struct map slot_at = {0};

	for (uint32_t rank = 0; survey.numbering && rank < analysis->cfg.order.count; rank++) {
		const struct block *block = &analysis->cfg.blocks.items[analysis->cfg.order.items[rank]];

		numbering_enter(survey.numbering, analysis->cfg.order.items[rank]);
		for (uint32_t index = block->first; index < block->end; index++) {
			struct exec_values *exec = &analysis->exec[index];

			memcpy(exec->before, survey.numbering->now + UNIT_EXEC, sizeof exec->before);
			add_access(&survey, &slot_at, index);
			numbering_step(survey.numbering, index);
			memcpy(exec->after, survey.numbering->now + UNIT_EXEC, sizeof exec->after);
		}
	}
}

/* An address in the frame may be copied and moved by constants in scalar registers, and be the base of an access. */
static void note_escapes(struct survey *survey, const struct insn *insn, const struct amdgpu_addressing *addressing)
{
	const struct amdgpu_decoded *decoded = amdgpu_instruction(insn)->decoded;
	const uint64_t *now = survey->numbering->now;
	bool is_call = amdgpu_role(insn) == AMDGPU_CALL_FUNCTION;

	if (insn->control == CONTROL_EXIT || (decoded && decoded->destination < UNIT_VCC && decoded->kind == DECODED_COPY))
		return;
	if (decoded && decoded->destination < UNIT_VCC && decoded->kind == DECODED_ARITHMETIC &&
	    decoded->sources[1][0].unit == NONE && (!strcmp(decoded->formula, "ab+") || !strcmp(decoded->formula, "ab-")))
		return;
	EACH_REF (ref, insn) {
		bool is_base = addressing->scalar && ref->unit == addressing->scalar->unit;

		survey->has_escaped |= ref->access & ACCESS_READ && value_is(now[ref->unit], VALUE_STACK) && !is_base &&
		                       !(is_call && ref->unit - UNIT_STACK_POINTER < 2);
	}
}

/* Where paths meet, an address that only some of them bring is lost from sight. */
static void note_lost_addresses(struct survey *survey, const struct block *block)
{
	const struct numbering *numbering = survey->numbering;

	for (uint32_t k = 0; k < block->succs.count; k++)
		for (uint32_t unit = 0; unit < UNIT_VCC; unit++)
			survey->has_escaped |= value_is(numbering->now[unit], VALUE_STACK) &&
			                       numbering->starts[block->succs.items[k]][unit] != numbering->now[unit];
}

static void lend_stack(struct survey *survey, const struct insn *insn)
{
	const struct amdgpu_function *function = survey->analysis->function;
	const struct amdgpu_callee *callee = amdgpu_callee_of(function, insn);
	struct reach reach = {0, UINT32_MAX};

	survey->reaches_all |= !callee || callee->follows_pointers;
	if (callee && !bits_has(callee->referenced, UNIT_STACK_POINTER))
		reach.start = UINT32_MAX;
	else if (!frame_offset(survey, survey->numbering->now[UNIT_STACK_POINTER], function->uses_stack_buffer,
	                       &reach.start))
		survey->reaches_all = true;
	PUSH(survey->analysis->arena, &survey->reaches, reach);
}

static void survey_insn(struct survey *survey, uint32_t index)
{
	struct amdgpu_analysis *analysis = survey->analysis;
	const struct insn *insn = amdgpu_insn(analysis, index);
	struct amdgpu_addressing addressing = amdgpu_addressing_of(analysis->function, insn);
	enum amdgpu_exit exit = amdgpu_exit_of(analysis->function, insn);

	if (!survey->is_kernel)
		note_escapes(survey, insn, &addressing);
	survey->reaches_all |= exit == EXIT_TAIL_CALL || exit == EXIT_FALLS_OFF;
	if (amdgpu_role(insn) == AMDGPU_CALL_FUNCTION)
		lend_stack(survey, insn);
	if (analysis->accesses[index]) {
		if (!has_usual_base(survey, &addressing))
			survey->reaches_all = true;
		return;
	}
	struct place place = locate(survey, &addressing);

	if (place.kind != PLACE_ELSEWHERE)
		PUSH(analysis->arena, &survey->reaches, place.reach);
}

/* The words of one access are slots together or not at all. */
static void spread_exposure(struct amdgpu_analysis *analysis)
{
	for (bool has_grown = true; has_grown;) {
		has_grown = false;
		arena_spend(analysis->arena, analysis->function->fn.insns.count);
		for (uint32_t index = 0; index < analysis->function->fn.insns.count; index++) {
			const struct slot_access *access = analysis->accesses[index];
			uint32_t count = access ? access->addressing.data->count : 0, exposed = 0;

			for (uint32_t k = 0; k < count; k++)
				exposed += analysis->slots.items[access->slots[k]].is_exposed;
			for (uint32_t k = 0; exposed && exposed < count && k < count; k++)
				has_grown = analysis->slots.items[access->slots[k]].is_exposed = true;
		}
	}
}

static bool expose_reached(struct amdgpu_analysis *analysis, const struct survey *survey)
{
	int64_t frame = 0;
	bool has_grown = false;

	for (uint32_t k = 0; k < survey->reaches.count; k++)
		frame = survey->reaches.items[k].end > frame ? survey->reaches.items[k].end : frame;
	analysis->exposed_bytes = frame < LARGEST_OFFSET ? (uint32_t)frame : NONE;
	for (struct slot *slot = analysis->slots.items; slot < analysis->slots.items + analysis->slots.count; slot++) {
		frame = slot->offset + WORD_BYTES > frame ? slot->offset + WORD_BYTES : frame;
		for (uint32_t k = 0; k < survey->reaches.count && !slot->is_exposed; k++)
			has_grown |= slot->is_exposed = survey->reaches.items[k].start < slot->offset + WORD_BYTES &&
			                                slot->offset < survey->reaches.items[k].end;
	}
	analysis->frame_bytes = frame < LARGEST_OFFSET ? (uint32_t)frame : NONE;
	return has_grown;
}

/* Then nothing can expose one, and the values need not be followed again. */
static bool is_kernel_of_slots(const struct amdgpu_analysis *analysis)
{
	const struct amdgpu_function *function = analysis->function;

	for (uint32_t index = 0; index < function->fn.insns.count; index++)
		if (!analysis->accesses[index] &&
		    (amdgpu_addressing_of(function, amdgpu_insn(analysis, index)).kind != ADDRESSING_NONE ||
		     (amdgpu_exit_of(function, amdgpu_insn(analysis, index)) >= EXIT_RETURN &&
		      cfg_reaches(&analysis->cfg, index))))
			return false;
	return function->routine->kind == ROUTINE_KERNEL && !analysis->calls.count;
}

bool amdgpu_expose_slots(struct amdgpu_analysis *analysis, const bool *kills)
{
	struct survey survey = is_kernel_of_slots(analysis) ? (struct survey){analysis} : survey_begin(analysis, kills);

	for (uint32_t rank = 0; survey.numbering && rank < analysis->cfg.order.count; rank++) {
		const struct block *block = &analysis->cfg.blocks.items[analysis->cfg.order.items[rank]];

		numbering_enter(survey.numbering, analysis->cfg.order.items[rank]);
		for (uint32_t index = block->first; index < block->end; index++) {
			survey_insn(&survey, index);
			numbering_step(survey.numbering, index);
		}
		if (!survey.is_kernel)
			note_lost_addresses(&survey, block);
	}
	if (survey.reaches_all || (survey.follows_pointers && (survey.is_kernel || survey.has_escaped))) {
		survey.reaches.count = 0;
		PUSH(analysis->arena, &survey.reaches, (struct reach){0, UINT32_MAX});
	}
	bool has_exposed = expose_reached(analysis, &survey);

	if (has_exposed)
		spread_exposure(analysis);
	for (const struct slot *slot = analysis->slots.items; slot < analysis->slots.items + analysis->slots.count; slot++)
		if (slot->is_exposed && slot->offset + WORD_BYTES > analysis->exposed_bytes)
			analysis->exposed_bytes = slot->offset + WORD_BYTES;
	return has_exposed;
}
