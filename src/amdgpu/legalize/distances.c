#include "amdgpu/legalize/errata.h"

/* The rules that one side of each applies to, by kind. */
struct side_index {
	uint32_t wanted[KIND_COUNT], barred[KIND_COUNT];
};

static void index_side(struct side_index *index, const struct amdgpu_hazard_side *side, uint32_t bit)
{
	for (uint64_t kinds = side->kinds; kinds; kinds &= kinds - 1)
		index->wanted[__builtin_ctzll(kinds)] |= bit;
	for (uint64_t kinds = side->but_not; kinds; kinds &= kinds - 1)
		index->barred[__builtin_ctzll(kinds)] |= bit;
}

static uint32_t rules_for(const struct side_index *index, uint64_t kinds)
{
	uint32_t wanted = 0, barred = 0;

	for (; kinds; kinds &= kinds - 1) {
		wanted |= index->wanted[__builtin_ctzll(kinds)];
		barred |= index->barred[__builtin_ctzll(kinds)];
	}
	return wanted & ~barred;
}

static void add_rule(struct amdgpu_recognizer *recognizer, const struct amdgpu_distance *rule)
{
	uint64_t kinds = recognizer->code->kinds;
	uint32_t bit = 1U << recognizer->rule_count % MAX_RULES;

	if (!(rule->first.kinds & kinds && rule->second.kinds & kinds && (!rule->middle || rule->middle & kinds)))
		return;
	arena_require(recognizer->code->machine->arena, recognizer->rule_count < MAX_RULES);
	recognizer->rules[recognizer->rule_count++] = rule;
	recognizer->enders |= rule->enders;
	recognizer->middles |= rule->middle;
	for (uint32_t metric = 0; metric < METRIC_COUNT; metric++) {
		recognizer->limits[metric] =
			rule->limits[metric] > recognizer->limits[metric] ? rule->limits[metric] : recognizer->limits[metric];
		for (uint32_t count = 0; count <= MAX_DISTANCE; count++)
			recognizer->open_at[metric][count] |= !rule->limits[metric] || count < rule->limits[metric] ? bit : 0;
	}
}

static bool is_edited(const struct amdgpu_recognizer *recognizer, uint32_t index)
{
	return recognizer->matching->matches[index] == NONE && !(recognizer->code->steps[index].kinds & IS_PADDING);
}

/* A new fault reaches across an edit, so a rule cannot apply further from one than its distance. The ends of a block
 * count as edits.
 */
static void keep_near_edits(struct amdgpu_recognizer *recognizer, const struct block *block)
{
	const struct amdgpu_gap none = {UINT32_MAX >> (MAX_RULES - recognizer->rule_count)};
	struct amdgpu_gap gap = none;

	for (uint32_t index = block->first; index < block->end; index++) {
		gap = is_edited(recognizer, index) || recognizer->matching->closer[index] ? none : gap;
		recognizer->ends[index] &= gap.open;
		if (gap.open && !is_edited(recognizer, index))
			amdgpu_widen(recognizer, &gap, index);
	}
	gap = none;
	for (uint32_t index = block->end; index-- > block->first;) {
		recognizer->starts[index] &= is_edited(recognizer, index) ? none.open : gap.open;
		if (is_edited(recognizer, index) || recognizer->matching->closer[index])
			gap = none;
		else if (gap.open)
			amdgpu_widen(recognizer, &gap, index);
	}
}

struct amdgpu_recognizer amdgpu_recognizer_for(const struct amdgpu_code *code, const struct amdgpu_matching *matching)
{
	struct arena *arena = code->machine->arena;
	struct amdgpu_recognizer recognizer = {code, matching, .starts = NEW(arena, uint32_t, code->count),
	                                       .ends = NEW(arena, uint32_t, code->count),
	                                       .worklist.latest = indices_none(arena, code->cfg.blocks.count)};
	struct side_index firsts = {0}, seconds = {0};
	uint32_t on_scalars = 0, starts = 0, ends = 0;

	for (const struct amdgpu_distance *rule = amdgpu_distances; rule->text; rule++)
		if (rule->designs & code->machine->processor->design)
			add_rule(&recognizer, rule);
	for (uint32_t id = 0; id < ERRATUM_COUNT; id++)
		if (amdgpu_has_erratum(code->function->module->processor, id))
			add_rule(&recognizer, &amdgpu_errata[id].rule);
	for (uint32_t k = 0; k < recognizer.rule_count; k++) {
		const struct amdgpu_distance *rule = recognizer.rules[k];
		uint32_t bit = 1U << k;

		index_side(&firsts, &rule->first, bit);
		index_side(&seconds, &rule->second, bit);
		on_scalars |= rule->files & IN_SCALARS && rule->first.roles == USE_WRITE ? bit : 0;
	}
	for (uint32_t index = 0; recognizer.rule_count && index < code->count; index++) {
		const struct amdgpu_step *step = &code->steps[index];

		if (!index || step->kinds != step[-1].kinds) {
			starts = rules_for(&firsts, step->kinds);
			ends = rules_for(&seconds, step->kinds);
		}
		recognizer.starts[index] = starts;
		recognizer.ends[index] = ends;
		/* Few VALUs write a scalar, and that is worth knowing before any pair is looked at. */
		if (recognizer.starts[index] & on_scalars && !amdgpu_step_has(step, USE_WRITE, IN_SCALARS))
			recognizer.starts[index] &= ~on_scalars;
	}
	for (uint32_t block = 0; recognizer.rule_count && matching->has_old && block < code->cfg.blocks.count; block++)
		keep_near_edits(&recognizer, &code->cfg.blocks.items[block]);
	return recognizer;
}

void amdgpu_widen(const struct amdgpu_recognizer *recognizer, struct amdgpu_gap *gap, uint32_t index)
{
	const struct amdgpu_step *step = &recognizer->code->steps[index];
	uint32_t supplied[METRIC_COUNT] = {step->states, step->nops + (step->kinds & IS(VALU) ? 1U : 0),
	                                   (step->kinds & IS(TRANS)) != 0,
	                                   recognizer->limits[METRIC_SGPR_WRITES] && amdgpu_is_sgpr_write(step)};
	bool lengthens = recognizer->code->machine->processor->design == GFX908 && step->passes > gap->passes;

	for (uint32_t metric = 0; metric < METRIC_COUNT; metric++) {
		uint32_t count = gap->counts[metric] + supplied[metric];

		gap->counts[metric] = count < recognizer->limits[metric] ? (uint8_t)count : recognizer->limits[metric];
		gap->open &= recognizer->open_at[metric][gap->counts[metric]];
	}
	for (uint32_t k = 0; (step->kinds & recognizer->enders || step->drained) && k < recognizer->rule_count; k++)
		if (step->kinds & recognizer->rules[k]->enders ||
		    (recognizer->rules[k]->drained && !(recognizer->rules[k]->drained & ~step->drained)))
			gap->open &= ~(1U << k);
	if (lengthens)
		gap->passes = step->passes & 31U;
	if (step->kinds & recognizer->middles)
		gap->has_middle = true;
	if ((lengthens || step->kinds & recognizer->middles) && recognizer->matching->matches[index] == NONE)
		gap->is_new = true;
}

static uint32_t states_for(const struct amdgpu_distance *rule, const struct amdgpu_hazard_pair *met)
{
	return rule->states ? rule->states(met) : rule->limits[METRIC_STATES] ? rule->limits[METRIC_STATES] : 1;
}

/* 0 if the rule does not apply to these registers. A rule that wait states do not cure gives 1. */
static uint32_t demanded(const struct amdgpu_distance *rule, struct amdgpu_hazard_pair met)
{
	uint32_t most = 0;

	if (!rule->second.roles)
		return !rule->first.roles || amdgpu_step_has(met.first, rule->first.roles, rule->files) ? states_for(rule, &met)
		                                                                                        : 0;
	EACH_USE (earlier, met.first) {
		if (!(earlier->roles & rule->first.roles && earlier->file & rule->files))
			continue;
		EACH_USE (later, met.second) {
			if (!(later->roles & rule->second.roles && amdgpu_uses_overlap(earlier, later)))
				continue;
			met.same_registers = earlier->first == later->first && earlier->end == later->end;
			uint32_t states = states_for(rule, &met);

			most = states > most ? states : most;
		}
	}
	return most;
}

/* An f8f6f4 MFMA is another opcode for each width of its factors. */
static bool is_same_opcode(const struct amdgpu_instruction *a, const struct amdgpu_instruction *b)
{
	return string_equal(a->mnemonic, b->mnemonic) &&
	       (a->opcode.role != AMDGPU_MATRIX ||
	        (a->arguments[1].count == b->arguments[1].count && a->arguments[2].count == b->arguments[2].count));
}

void amdgpu_measure(const struct amdgpu_recognizer *recognizer, uint32_t first, struct amdgpu_gap gap, uint32_t second,
                    struct amdgpu_required_wait *required)
{
	const struct amdgpu_code *code = recognizer->code;
	uint32_t rules = gap.open & recognizer->starts[first] & recognizer->ends[second];

	if (!rules ||
	    (!gap.is_new && recognizer->matching->matches[first] != NONE && recognizer->matching->matches[second] != NONE))
		return;
	struct amdgpu_hazard_pair met = {code->machine->processor->design, &code->steps[first], &code->steps[second]};

	met.is_lenient = code->machine->is_lenient;
	met.longest_passes = met.first->passes > gap.passes ? met.first->passes : gap.passes;
	met.same_opcode = met.first->kinds & met.second->kinds & (IS(DOT) | IS(MFMA)) &&
	                  is_same_opcode(amdgpu_instruction_at(code, first), amdgpu_instruction_at(code, second));
	for (; rules; rules &= rules - 1) {
		const struct amdgpu_distance *rule = recognizer->rules[__builtin_ctz(rules)];
		uint32_t states = rule->middle && !gap.has_middle ? 0 : demanded(rule, met);

		if (rule->limits[METRIC_STATES] && states > gap.counts[METRIC_STATES] + (uint32_t)required->states) {
			required->states = (uint8_t)(states - gap.counts[METRIC_STATES]);
			required->rule = rule->text;
			required->first = first;
		} else if (rule->states && rule->limits[METRIC_VALUS]) {
			if (states <= gap.counts[METRIC_VALUS] + (uint32_t)required->nops)
				continue;
			required->nops = (uint8_t)(states - gap.counts[METRIC_VALUS]);
			required->rule = rule->text;
			required->first = first;
		} else if (!rule->limits[METRIC_STATES] && states) {
			required->drained |= rule->drained;
			required->cure = rule->cure ? rule->cure : required->cure;
			required->busy_valu |= rule->enders == IS(BUSY_VALU);
			required->rule = rule->text;
			required->first = first;
		}
	}
}

void amdgpu_clear_worklist(struct amdgpu_recognizer *recognizer)
{
	struct amdgpu_worklist *worklist = &recognizer->worklist;

	while (worklist->visits.count)
		worklist->latest[worklist->visits.items[--worklist->visits.count].block] = NONE;
}

static bool same_gap(struct amdgpu_gap a, struct amdgpu_gap b)
{
	return a.open == b.open && memcmp(a.counts, b.counts, sizeof a.counts) == 0 && a.passes == b.passes &&
	       a.has_middle == b.has_middle && a.is_new == b.is_new;
}

void amdgpu_visit(struct amdgpu_recognizer *recognizer, uint32_t block, struct amdgpu_gap gap)
{
	struct amdgpu_worklist *worklist = &recognizer->worklist;

	for (uint32_t at = worklist->latest[block]; at != NONE; at = worklist->visits.items[at].earlier)
		if (same_gap(worklist->visits.items[at].gap, gap))
			return;
	PUSH(recognizer->code->machine->arena, &worklist->visits,
	     (struct amdgpu_visit){block, worklist->latest[block], gap});
	worklist->latest[block] = worklist->visits.count - 1;
}
