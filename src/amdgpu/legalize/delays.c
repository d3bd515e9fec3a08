/* s_delay_alu tells the scheduler which earlier instruction one depends on, so that another wave can issue meanwhile.
 * A wrong one costs time, never a result. The latencies are those of LLVM's scheduling model.
 */
#include "amdgpu/legalize/placement.h"
#include "amdgpu/lift/edit.h"

enum {
	MAX_VALUS = 4, /* that a hint can count back */
	MAX_TRANSCENDENTALS = 3,
	MAX_SALU_CYCLES = 3,
	MAX_SKIP = 5,
	LONGEST_LATENCY = 40,
	/* A dependency is encoded as a count, added to one of these. */
	ON_VALU = 0,
	ON_TRANSCENDENTAL = 4,
	ON_SALU = 8,
};

/* How far back the nearest producer of each kind is. 0 if there is none. */
struct dependency {
	uint32_t valus, transcendentals, salu_cycles;
	uint32_t valus_since_transcendental;
};

/* What a search backwards has passed. */
struct passed {
	uint32_t cycles, valus, transcendentals;
	bool waits_for_sgprs; /* a scalar instruction, which issues only after the VALU's writes to SGPRs */
	bool valus_are_done;
};

struct hint {
	uint8_t first, second, skip;
};

static uint32_t latency_of(const struct amdgpu_code *code, uint32_t index)
{
	static const uint8_t cycles[] = {
		[LATENCY_SALU] = 2,     [LATENCY_SALU_FLOAT] = 4, [LATENCY_VALU] = 5,         [LATENCY_VALU_64] = 6,
		[LATENCY_MULTIPLY] = 8, [LATENCY_TRANS] = 10,     [LATENCY_SCALAR_TRANS] = 7, [LATENCY_F64] = 38,
	};

	return cycles[amdgpu_instruction_at(code, index)->opcode.latency];
}

/* Hints leave out what the short encodings imply, and old values that a write only keeps. */
static bool is_hinted(const struct amdgpu_code *code, uint32_t index, const struct amdgpu_use *use, uint32_t role)
{
	if (!(use->roles & role) || use->operand == AMDGPU_IMPLICIT)
		return false;
	const struct amdgpu_instruction *instruction = amdgpu_instruction_at(code, index);

	if (use->file == IN_VCC && instruction->opcode.encoding == ENCODING_E32)
		return role == USE_READ && !(use->roles & USE_LANE_MASK);
	if (role == USE_WRITE || !(use->roles & USE_WRITE))
		return true;
	return code->steps[index].kinds & IS(DPP) ||
	       (instruction->opcode.shape[0] == SHAPE_UPDATE && instruction->opcode.role != AMDGPU_WRITE_LANE);
}

static bool touches(const struct amdgpu_code *code, uint32_t index, uint32_t unit, uint32_t role)
{
	EACH_USE (use, &code->steps[index])
		if (use->first <= unit && unit < use->end && is_hinted(code, index, use, role))
			return true;
	return false;
}

static bool waits_for_sgprs(const struct amdgpu_step *step)
{
	return step->kinds & IS(SMEM) || (step->kinds & IS(SALU) && step->use_count);
}

static uint32_t nearer(uint32_t known, uint32_t found)
{
	return known && known < found ? known : found;
}

static void depend(const struct amdgpu_code *code, uint32_t producer, struct passed passed, struct dependency *on)
{
	uint64_t kinds = code->steps[producer].kinds;
	uint32_t latency = latency_of(code, producer), left = latency - passed.cycles - 1;

	if (latency <= passed.cycles + 1)
		return;
	if (kinds & IS(SALU)) {
		on->salu_cycles = left > on->salu_cycles ? left : on->salu_cycles;
	} else if (kinds & IS(TRANS) && passed.transcendentals < MAX_TRANSCENDENTALS) {
		on->transcendentals = nearer(on->transcendentals, passed.transcendentals + 1);
		on->valus_since_transcendental = nearer(on->valus_since_transcendental, passed.valus + 1);
	} else if (!(kinds & IS(TRANS)) && passed.valus < MAX_VALUS && !passed.valus_are_done) {
		on->valus = nearer(on->valus, passed.valus + 1);
	}
}

/* Returns whether the search goes on before `first`. An earlier reader has waited already. */
static bool search_back(const struct amdgpu_code *code, uint32_t first, uint32_t end, uint32_t unit,
                        struct passed *passed, struct dependency *on)
{
	uint32_t counters = ALU_VA_VDST | (unit == UNIT_VCC || unit == UNIT_VCC + 1 ? ALU_VA_VCC : 0);

	for (uint32_t index = end; index-- > first;) {
		const struct amdgpu_step *step = &code->steps[index];
		bool is_alu = step->kinds & (IS(SALU) | IS(VALU));

		if (step->kinds & (IS(VMEM) | IS(LDS) | IS(EXPORT)) || step->drained & counters ||
		    passed->cycles >= (passed->valus < MAX_VALUS || code->kinds & IS(TRANS) ? LONGEST_LATENCY : 0))
			return false;
		if (passed->waits_for_sgprs && step->kinds & IS(VALU))
			EACH_USE (use, step)
				passed->valus_are_done |= use->file & IN_SCALARS && is_hinted(code, index, use, USE_WRITE) &&
				                          latency_of(code, index) > passed->cycles + 1;
		if (is_alu && touches(code, index, unit, USE_WRITE)) {
			depend(code, index, *passed, on);
			return false;
		}
		if (is_alu && touches(code, index, unit, USE_READ))
			return false;
		passed->cycles += step->states;
		passed->transcendentals += (step->kinds & IS(TRANS)) != 0;
		passed->valus += (step->kinds & (IS(VALU) | IS(TRANS))) == IS(VALU);
		passed->waits_for_sgprs |= waits_for_sgprs(step);
	}
	return true;
}

static struct hint hint_for(const struct amdgpu_code *code, uint32_t index)
{
	const struct block *blocks = code->cfg.blocks.items, *block = &blocks[code->cfg.block_of[index]];
	struct dependency on = {0};
	uint8_t ids[3] = {0}, count = 0;

	EACH_USE (use, &code->steps[index])
		for (uint32_t unit = use->first; unit < use->end && is_hinted(code, index, use, USE_READ); unit++) {
			struct passed passed = {.waits_for_sgprs = waits_for_sgprs(&code->steps[index])};
			bool goes_on = search_back(code, block->first, index, unit, &passed, &on);

			for (uint32_t k = 0; goes_on && k < block->preds.count; k++) {
				const struct block *pred = &blocks[block->preds.items[k]];
				struct passed onward = passed;

				search_back(code, pred->first, pred->end, unit, &onward, &on);
			}
		}
	if (on.transcendentals)
		ids[count++] = (uint8_t)(ON_TRANSCENDENTAL + on.transcendentals);
	if (on.valus && (!on.transcendentals || on.valus < on.valus_since_transcendental))
		ids[count++] = (uint8_t)(ON_VALU + on.valus);
	if (on.salu_cycles)
		ids[count++] = (uint8_t)(ON_SALU + (on.salu_cycles < MAX_SALU_CYCLES ? on.salu_cycles : MAX_SALU_CYCLES));
	return (struct hint){ids[0], ids[1]};
}

static struct string hint_text(struct arena *arena, struct hint hint)
{
	static const char *const ids[] = {
		"NO_DEP",        "VALU_DEP_1",    "VALU_DEP_2", "VALU_DEP_3",   "VALU_DEP_4",   "TRANS32_DEP_1",
		"TRANS32_DEP_2", "TRANS32_DEP_3", "",           "SALU_CYCLE_1", "SALU_CYCLE_2", "SALU_CYCLE_3",
	};
	static const char *const skips[] = {"SAME", "NEXT", "SKIP_1", "SKIP_2", "SKIP_3", "SKIP_4"};
	struct buffer text = {.arena = arena};

	buffer_printf(&text, "s_delay_alu instid0(%s)", ids[hint.first]);
	if (hint.skip)
		buffer_printf(&text, " | instskip(%s)", skips[hint.skip]);
	if (hint.second)
		buffer_printf(&text, " | instid1(%s)", ids[hint.second]);
	return buffer_string(&text);
}

/* A hint with room left takes the dependency of one of the next instructions too. */
static void plan_block(const struct amdgpu_code *code, const struct block *block, const bool *fixed, struct hint *hints)
{
	uint32_t open = NONE, skip = 0;

	for (uint32_t index = block->first; index < block->end; index++) {
		uint64_t kinds = code->steps[index].kinds;

		if (kinds & (IS(MARK) | IS(DELAY)))
			continue;
		struct hint hint = kinds & (IS(SALU) | IS(VALU)) && !fixed[index] ? hint_for(code, index) : (struct hint){0};

		open = ++skip > MAX_SKIP || kinds & IS(SET_MSBS) || amdgpu_instruction_at(code, index)->is_inline ? NONE : open;
		if (hint.first && !hint.second && open != NONE) {
			hints[open].second = hint.first;
			hints[open].skip = (uint8_t)skip;
			open = NONE;
		} else if (hint.first) {
			hints[index] = hint;
			open = hint.second ? NONE : index;
			skip = 0;
		}
	}
}

/* An old hint that stands in the right place keeps its line. */
static void place_hints(const struct amdgpu_code *code, const struct block *block, const bool *fixed,
                        const struct hint *hints, struct splice *splice)
{
	for (uint32_t index = block->first; index < block->end; index++) {
		bool is_old = code->steps[index].kinds & IS(DELAY) && !fixed[index];
		uint32_t next = index + is_old;

		while (is_old && next + 1 < block->end && code->steps[next].kinds & IS(MARK))
			next++;
		if (next == block->end || !hints[next].first) {
			if (is_old)
				splice_remove(splice, index);
			continue;
		}
		struct string text = hint_text(code->machine->arena, hints[next]);

		if (!is_old)
			splice_before(splice, index, amdgpu_compose(code->function, "%s", text.bytes));
		else if (!string_equal(text, amdgpu_instruction_at(code, index)->text))
			amdgpu_rewrite(code->function, &splice->fn->insns.items[index], "%s", text.bytes);
		index = next;
	}
}

void amdgpu_fit_delays(const struct amdgpu_code *old, const struct amdgpu_code *new, struct splice *splice)
{
	if (!(old->kinds & IS(DELAY)))
		return;
	struct hint *hints = NEW(new->machine->arena, struct hint, new->count);
	bool *fixed = amdgpu_fixed_places(new);

	for (uint32_t index = 0, clause_end = 0; index < new->count; index++) {
		fixed[index] |= index < clause_end || amdgpu_instruction_at(new, index)->is_inline;
		if (new->steps[index].kinds & IS(CLAUSE))
			clause_end = amdgpu_clause_end(new, index);
	}
	for (uint32_t block = 0; block < new->cfg.blocks.count; block++)
		if (amdgpu_block_has_changed(old, new, block))
			plan_block(new, &new->cfg.blocks.items[block], fixed, hints);
	for (uint32_t block = 0; block < new->cfg.blocks.count; block++)
		if (amdgpu_block_has_changed(old, new, block))
			place_hints(new, &new->cfg.blocks.items[block], fixed, hints, splice);
}
