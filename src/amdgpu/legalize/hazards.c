/* Repairs wait states, s_wait_alu and hints after an edit.
 *
 * Padding is *explained* if a rule asks for all of it, at the instruction beside it in the original. Such padding
 * shrinks to what is still asked for. Any other may guard against something that regmend does not know, so it stays,
 * and makes up for what was deleted around it. Then whatever is lacking is added, until nothing is.
 */
#include "amdgpu/legalize/derived.h"
#include "amdgpu/legalize/errata.h"
#include "amdgpu/legalize/placement.h"
#include "amdgpu/legalize/repair.h"
#include "amdgpu/legalize/reuse.h"
#include "amdgpu/lift/edit.h"

enum {
	LONGEST_NOP = 16,
	UNKNOWN_HAZARD_REACH = 5, /* wait states; as long as any that is known, MFMA aside */
	MATRIX_HAZARD_REACH = 20,
	MAX_ROUNDS = 6,
};

static const char other_blocks[] = "a block would come or go", out_of_range[] = "a branch would be out of range";

struct repair {
	struct amdgpu_machine machine;
	struct amdgpu_function *edited;
	struct amdgpu_hazard_scan *old;
	struct amdgpu_code code; /* of `edited` */
	struct amdgpu_matching matching;
	struct splice splice;
	/* By original instruction. */
	uint8_t *explained; /* the wait states of a nop, or the counters of a wait */
	uint32_t *clock;    /* the wait states before it, in text order */
};

static struct amdgpu_code code_of(struct repair *repair, const struct amdgpu_function *function)
{
	return amdgpu_code_of(&repair->machine, function, cfg_build(&function->fn, repair->machine.arena),
	                      repair->old ? &repair->old->code : NULL);
}

/* Returns whether anything changed. */
static bool commit(struct repair *repair)
{
	if (!splice_apply(&repair->splice))
		return false;
	repair->code = code_of(repair, repair->edited);
	repair->splice = splice_begin(&repair->edited->fn, repair->machine.arena);
	return true;
}

/* Padding can be all that there is of a block that nothing reaches. */
static bool has_same_blocks(const struct repair *repair)
{
	return repair->code.cfg.blocks.count == repair->old->code.cfg.blocks.count;
}

static struct insn *insn_at(const struct repair *repair, uint32_t index)
{
	return &repair->edited->fn.insns.items[index];
}

static bool is_editable(const struct amdgpu_code *code, uint32_t index, uint64_t kinds)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction_at(code, index);

	if (!(code->steps[index].kinds & kinds) || instruction->is_inline || code->steps[index].drained & ALU_OTHER)
		return false;
	return !(code->steps[index].kinds & IS(NOP)) ||
	       (instruction->argument_count == 1 && instruction->arguments[0].kind == ARGUMENT_NUMBER &&
	        (uint64_t)instruction->arguments[0].value.number < LONGEST_NOP);
}

static void explain(struct repair *repair)
{
	const struct amdgpu_code *old = &repair->old->code;
	uint32_t clock = 0;

	for (uint32_t index = 0; index < old->count; index++) {
		const struct amdgpu_step *step = &old->steps[index];

		if (is_editable(old, index, IS(NOP) | IS(ALU_WAIT))) {
			struct amdgpu_required_wait required = amdgpu_served_wait(repair->old, index);

			repair->explained[index] = step->kinds & IS(NOP) ? (required.states >= step->states ? step->states : 0)
			                                                 : required.drained & step->drained;
		}
		amdgpu_scan_skip(repair->old, index);
		repair->clock[index] = clock;
		clock += step->states;
	}
}

/* The index of an instruction in the original, or NONE if it is not from there. */
static uint32_t home_of(const struct repair *repair, uint32_t index)
{
	return insn_at(repair, index)->placement == PLACED_AT_HOME ? insn_at(repair, index)->anchor : NONE;
}

/* Gives a nop or a wait the strength that its step has. */
static void restate(struct repair *repair, uint32_t index)
{
	struct amdgpu_step *step = &repair->code.steps[index];

	repair->splice.changes++;
	if (step->kinds & IS(NOP) && step->states) {
		amdgpu_rewrite(repair->edited, insn_at(repair, index), "s_nop %d", step->states - 1);
	} else if (step->drained) {
		amdgpu_rewrite(repair->edited, insn_at(repair, index), "%s",
		               amdgpu_alu_wait_text(&repair->machine, step->drained));
	} else {
		step->states = 0;
		splice_remove(&repair->splice, index);
	}
}

static void trim(struct repair *repair)
{
	struct amdgpu_hazard_scan *scan = amdgpu_hazard_scan(repair->code, NULL);
	const bool *fixed = amdgpu_fixed_places(&repair->code);

	for (uint32_t index = 0; index < repair->code.count; index++) {
		struct amdgpu_step *step = &repair->code.steps[index];
		uint32_t home = home_of(repair, index);

		if (home != NONE && repair->explained[home] && !fixed[index] &&
		    amdgpu_instruction_at(&repair->code, index) == amdgpu_instruction_at(&repair->old->code, home)) {
			struct amdgpu_required_wait required = amdgpu_served_wait(scan, index);
			uint8_t idle = step->drained & repair->explained[home] & (uint8_t)~required.drained;

			if (idle || (step->kinds & IS(NOP) && required.states < step->states)) {
				step->states = idle ? 1 : required.states;
				step->drained &= (uint8_t)~idle;
				restate(repair, index);
			}
		}
		amdgpu_scan_skip(scan, index);
	}
}

static void insert(struct repair *repair, uint32_t index, enum placement side, const char *text)
{
	struct insn insn = amdgpu_compose(repair->edited, "%s", text);

	(side == PLACED_BEFORE ? splice_before : splice_after)(&repair->splice, index, insn);
}

/* The nop or wait that stands on one side of an instruction in its block, or NONE. */
static uint32_t padding_beside(const struct repair *repair, uint32_t index, enum placement side, uint64_t kind)
{
	const struct amdgpu_code *code = &repair->code;
	uint32_t at = index;

	do
		at = side == PLACED_BEFORE ? at - 1 : at + 1;
	while (at < code->count && code->steps[at].kinds & (IS(MARK) | IS(DELAY)));
	return at < code->count && code->cfg.block_of[at] == code->cfg.block_of[index] && is_editable(code, at, kind)
	           ? at
	           : NONE;
}

/* Until the next commit, an instruction stands for the padding beside it, which later ones must count on. */
static void add_states(struct repair *repair, uint32_t index, enum placement side, uint32_t states)
{
	struct amdgpu_step *steps = repair->code.steps;
	uint32_t nop = is_editable(&repair->code, index, IS(NOP)) ? index : padding_beside(repair, index, side, IS(NOP));

	if (nop != NONE && steps[nop].states + states <= LONGEST_NOP && !repair->splice.removed[nop]) {
		steps[nop].states += (uint8_t)states;
		restate(repair, nop);
		return;
	}
	steps[index].states += (uint8_t)states;
	for (uint32_t left = states, part; left; left -= part) {
		part = left < LONGEST_NOP ? left : LONGEST_NOP;
		insert(repair, index, side, format_text(repair->machine.arena, "s_nop %u", part - 1));
	}
}

static void add_wait(struct repair *repair, uint32_t index, enum placement side, uint8_t counters)
{
	uint32_t wait = padding_beside(repair, index, side, IS(ALU_WAIT));

	if (wait == NONE) {
		insert(repair, index, side, amdgpu_alu_wait_text(&repair->machine, counters));
		repair->code.steps[index].drained |= side == PLACED_BEFORE ? counters : 0;
		return;
	}
	repair->code.steps[wait].drained |= counters;
	restate(repair, wait);
}

/* The most wait states that have gone between a nop and any instruction that stood near it on one side. */
static uint32_t lost_states(const struct repair *repair, uint32_t nop, enum placement side)
{
	const struct amdgpu_code *code = &repair->code, *old = &repair->old->code;
	uint32_t reach = old->kinds & IS(MFMA) ? MATRIX_HAZARD_REACH : UNKNOWN_HAZARD_REACH, home = home_of(repair, nop);
	uint32_t has = 0, lost = 0, stride = side == PLACED_BEFORE ? NONE : 1;

	for (uint32_t index = nop + stride; index < code->count && has < reach; index += stride) {
		uint32_t other = code->steps[index].kinds & IS_PADDING ? NONE : home_of(repair, index);

		if (other != NONE) {
			uint32_t earlier = other < home ? other : home, later = other < home ? home : other;
			uint32_t had = repair->clock[later] - repair->clock[earlier] - old->steps[earlier].states;

			lost = had < reach && had > has + lost ? had - has : lost;
		}
		has += code->steps[index].states;
	}
	return lost;
}

static void uphold_unexplained(struct repair *repair)
{
	for (uint32_t index = 0; !amdgpu_has(repair->machine.processor, FEATURE_INTERLOCKS) && index < repair->code.count;
	     index++) {
		uint32_t home = home_of(repair, index);

		if (!(repair->code.steps[index].kinds & IS(NOP)) || home == NONE || repair->explained[home])
			continue;
		for (enum placement side = PLACED_BEFORE; side <= PLACED_AFTER; side++) {
			uint32_t lost = lost_states(repair, index, side);

			if (lost)
				add_states(repair, amdgpu_outermost(&repair->code, index, side), side, lost);
		}
	}
}

static void meet(struct repair *repair, uint32_t index, struct amdgpu_required_wait required)
{
	uint32_t place = amdgpu_outermost(&repair->code, index, PLACED_BEFORE);

	if (required.states)
		add_states(repair, place, PLACED_BEFORE, required.states);
	for (uint32_t k = 0; k < required.nops; k++)
		insert(repair, place, PLACED_BEFORE, "v_nop");
	repair->code.steps[place].nops += required.nops;
	if (required.busy_valu) {
		struct string name =
			amdgpu_register_name(repair->machine.arena, amdgpu_operand_unit(insn_at(repair, index), 1), 1);

		insert(repair, place, PLACED_BEFORE,
		       format_text(repair->machine.arena, "v_mov_b32_e32 %s, %s", name.bytes, name.bytes));
	} else if (required.cure) {
		insert(repair, place, PLACED_BEFORE, required.cure);
	}
	if (required.drained)
		add_wait(repair, place, PLACED_BEFORE, required.drained);
}

/* Returns a rule that was broken, or null. */
static const char *add_what_lacks(struct repair *repair, struct amdgpu_hazard_scan *scan)
{
	const char *rule = NULL;

	for (uint32_t index = 0; index < repair->code.count; index++) {
		struct amdgpu_required_wait before = amdgpu_scan_step(scan, index), after = {0};

		if (before.rule)
			meet(repair, index, before);
		if (scan->sgprs.owed)
			amdgpu_check_owed(&scan->sgprs, index, &after);
		/* As in LLVM, this wait stands right after its reason. */
		if (repair->code.steps[index].kinds & IS(ASYNC_ARRIVE) &&
		    !amdgpu_instruction_at(&repair->code, index)->is_inline &&
		    !(repair->code.steps[index + 1].drained & ALU_VM_VSRC) &&
		    padding_beside(repair, index, PLACED_AFTER, IS(ALU_WAIT)) == NONE) {
			add_wait(repair, index, PLACED_AFTER, ALU_VM_VSRC);
			scan->recognizer.starts[index] = 0;
		}
		if (after.rule)
			add_wait(repair, amdgpu_outermost(&repair->code, index, PLACED_AFTER), PLACED_AFTER, after.drained);
		rule = before.rule ? before.rule : after.rule ? after.rule : rule;
	}
	return rule;
}

static const char *find_obstacle(const struct repair *repair)
{
	const struct amdgpu_code *old = &repair->old->code, *code = &repair->code;

	for (uint32_t index = 0; code->kinds & IS(CLAUSE) && index < code->count; index++)
		if (code->steps[index].kinds & IS(CLAUSE) && amdgpu_clause_is_wrong(old, code, &repair->matching, index))
			return "an s_clause in inline assembly would cover other instructions";
	if (amdgpu_endangered_shift(old, code, &repair->matching) != NONE)
		return amdgpu_errata[ERRATUM_SHIFT_AMOUNT].rule.text;
	if (amdgpu_endangered_dual(old, code, &repair->matching) != NONE)
		return amdgpu_errata[ERRATUM_DUAL_LAST_VGPR].rule.text;
	if (amdgpu_disturbed_lookup(old, code) != NONE)
		return "the hazard after v_perm_pk16 is not settled";
	if (amdgpu_shifted_addition(old, code) != NONE)
		return "the distance from s_getpc_b64 to its addition would change";
	return amdgpu_overlong_branch(old, code) != NONE ? out_of_range : NULL;
}

bool *amdgpu_find_explained_padding(const struct amdgpu_function *original, struct arena *arena)
{
	uint32_t count = original->fn.insns.count;
	struct repair repair = {amdgpu_machine_of(original, arena), .explained = NEW(arena, uint8_t, count),
	                        .clock = NEW(arena, uint32_t, count)};
	bool *is_explained = NEW(arena, bool, count);

	repair.old = amdgpu_hazard_scan(code_of(&repair, original), NULL);
	const struct amdgpu_code *code = &repair.old->code;
	const bool *fixed = amdgpu_fixed_places(code);
	/* gfx12's SGPR hazards are all that LLVM waits for these for, though more often than they ask. */
	uint32_t modelled =
		amdgpu_has(repair.machine.processor, FEATURE_SGPR_READ_HAZARD) ? ALU_SA_SDST | ALU_VA_SDST | ALU_VA_VCC : 0;

	explain(&repair);
	const bool *is_derived = amdgpu_has_guards(code) ? amdgpu_find_derived(repair.old).is_derived : NULL;

	for (uint32_t index = 0; index < count; index++) {
		const struct amdgpu_step *step = &code->steps[index];
		uint32_t unexplained = step->drained & ~(repair.explained[index] | modelled);

		if (fixed[index])
			continue;
		if (is_derived && is_derived[index])
			is_explained[index] = !(unexplained & ~(uint32_t)(ALU_VA_VDST | ALU_VM_VSRC | ALU_OTHER));
		else if (is_editable(code, index, IS(NOP) | IS(ALU_WAIT) | IS(CLAUSE) | IS(DELAY)))
			is_explained[index] = step->kinds & IS(NOP) ? repair.explained[index] : !unexplained;
	}
	return is_explained;
}

/* Returns why that cannot be done, or null. */
static const char *add_until_none_lacks(struct repair *repair)
{
	const char *problem = NULL;

	for (uint32_t round = 0; !round || commit(repair); round++) {
		if (round == MAX_ROUNDS)
			return format_text(repair->edited->fn.arena, "there is no place for the padding that is needed where %s",
			                   problem);
		if (!has_same_blocks(repair))
			return other_blocks;
		struct amdgpu_hazard_scan *scan = amdgpu_hazard_scan(repair->code, repair->old);
		const char *rule = add_what_lacks(repair, scan);

		repair->matching = scan->matching;
		problem = rule ? rule : problem;
		if (!rule)
			amdgpu_fit_clauses(&repair->old->code, &repair->code, &repair->matching, &repair->splice);
	}
	return NULL;
}

/* None of this brings instructions closer together, so no hazard comes back. */
static const char *add_derived(struct repair *repair, const struct amdgpu_derived *derived)
{
	const struct amdgpu_code *old = &repair->old->code;
	const char *problem = amdgpu_set_msbs(old, &repair->code, &repair->splice);

	if (problem)
		return problem;
	commit(repair);
	amdgpu_add_guards(derived, &repair->code, &repair->splice);
	commit(repair);
	amdgpu_restore_clauses(old, &repair->code, &repair->splice);
	commit(repair);
	repair->matching = amdgpu_match_code(old, &repair->code);
	amdgpu_fit_clauses(old, &repair->code, &repair->matching, &repair->splice);
	if (commit(repair))
		repair->matching = amdgpu_match_code(old, &repair->code);
	return NULL;
}

const char *amdgpu_repair_hazards(const struct amdgpu_function *original, struct amdgpu_function *edited,
                                  struct arena *scratch)
{
	if (amdgpu_same_code(&original->fn, &edited->fn))
		return NULL;
	struct repair repair = {amdgpu_machine_of(original, scratch), edited, .splice = splice_begin(&edited->fn, scratch),
	                        .explained = NEW(scratch, uint8_t, original->fn.insns.count),
	                        .clock = NEW(scratch, uint32_t, original->fn.insns.count)};

	repair.old = amdgpu_hazard_scan(code_of(&repair, original), NULL);
	repair.code = code_of(&repair, edited);
	if (!has_same_blocks(&repair))
		return other_blocks;
	if (amdgpu_drop_false_reuse(&repair.old->code, &repair.code, edited))
		repair.code = code_of(&repair, edited);
	const struct amdgpu_code *old = &repair.old->code;
	struct amdgpu_derived derived = {0};

	explain(&repair);
	if (amdgpu_has_guards(old)) {
		derived = amdgpu_find_derived(repair.old);
		amdgpu_drop_derived(&derived, &repair.code, &repair.splice);
		commit(&repair);
	}
	trim(&repair);
	uphold_unexplained(&repair);
	commit(&repair);
	if (!derived.code)
		amdgpu_restore_clauses(old, &repair.code, &repair.splice);
	commit(&repair);
	const char *problem = add_until_none_lacks(&repair);

	if (!problem && derived.code)
		problem = add_derived(&repair, &derived);
	return problem ? problem : find_obstacle(&repair);
}

const char *amdgpu_repair_delays(const struct amdgpu_function *original, struct amdgpu_function *edited,
                                 struct arena *scratch)
{
	struct repair repair = {amdgpu_machine_of(original, scratch), edited, .splice = splice_begin(&edited->fn, scratch)};

	if (!amdgpu_has(repair.machine.processor, FEATURE_DELAY_HINTS))
		return NULL;
	struct amdgpu_hazard_scan old = {code_of(&repair, original)};

	repair.old = &old;
	repair.code = code_of(&repair, edited);
	amdgpu_fit_delays(&old.code, &repair.code, &repair.splice);
	commit(&repair);
	if (!has_same_blocks(&repair))
		return other_blocks;
	return amdgpu_overlong_branch(&old.code, &repair.code) != NONE ? out_of_range : NULL;
}
