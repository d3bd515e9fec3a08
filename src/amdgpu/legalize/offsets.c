/* Distances in bytes that the text relies on. */
#include "amdgpu/legalize/placement.h"

enum {
	BRANCH_REACH = 4 * INT16_MAX,
	ALIGNMENT_ALLOWANCE = 4096, /* for padding before loops, which moves with every edit */
};

/* An addition of a constant to what s_getpc_b64 gave. The constant makes up for the bytes in between. */
struct addition {
	uint32_t get_pc, index;
	struct string constant;
};

struct additions {
	ARRAY_FIELDS(struct addition);
};

/* A bare symbol counts from the instruction too. A difference of labels is left to the assembler. */
static const struct amdgpu_argument *fixed_constant(const struct amdgpu_instruction *instruction)
{
	for (uint32_t k = 1; k < instruction->argument_count; k++)
		if (instruction->arguments[k].unit == NONE && (instruction->arguments[k].kind == ARGUMENT_NUMBER ||
		                                               string_contains(instruction->arguments[k].text, STRING("@")) ||
		                                               !string_contains(instruction->arguments[k].text, STRING("-"))))
			return &instruction->arguments[k];
	return NULL;
}

static struct additions find_additions(const struct amdgpu_code *code)
{
	struct additions additions = {0};
	uint32_t origins[UNIT_V0] = {0}; /* by unit: the s_getpc_b64 whose result it holds */
	bool seen = false;

	for (uint32_t index = 0; index < code->count; index++) {
		const struct amdgpu_instruction *instruction = amdgpu_instruction_at(code, index);
		enum amdgpu_role role = instruction->opcode.role;
		uint32_t origin = role == AMDGPU_GET_PC ? index : 0;

		seen |= role == AMDGPU_GET_PC;
		if (!seen)
			continue;
		EACH_USE (use, &code->steps[index])
			if (code->steps[index].kinds & IS(SALU) && use->roles & USE_READ && use->first < UNIT_V0 && !origin)
				origin = origins[use->first];
		bool adds = origin && amdgpu_may_add_to_pc(&instruction->opcode);
		const struct amdgpu_argument *constant = adds ? fixed_constant(instruction) : NULL;

		if (constant)
			PUSH(code->machine->arena, &additions, (struct addition){origin, index, constant->text});
		EACH_USE (use, &code->steps[index])
			for (uint32_t unit = use->first; use->roles & USE_WRITE && unit < use->end && unit < UNIT_V0; unit++)
				origins[unit] = adds || !(use->file & (IN_SGPRS | IN_VCC)) ? 0 : origin;
	}
	return additions;
}

bool *amdgpu_fixed_places(const struct amdgpu_code *code)
{
	bool *fixed = NEW(code->machine->arena, bool, code->count);
	struct additions additions = find_additions(code);

	for (uint32_t k = 0; k < additions.count; k++)
		for (uint32_t index = additions.items[k].get_pc + 1; index <= additions.items[k].index; index++)
			fixed[index] = true;
	return fixed;
}

/* Equal texts mean equal sizes. The registers of a scalar instruction do not change its size. */
static struct string lead_in(const struct amdgpu_code *code, struct addition addition)
{
	struct buffer text = {.arena = code->machine->arena};

	for (uint32_t index = addition.get_pc; index <= addition.index; index++) {
		const struct amdgpu_instruction *instruction = amdgpu_instruction_at(code, index);
		bool is_salu = code->steps[index].kinds & IS(SALU);

		if (instruction->opcode.shape)
			buffer_printf(&text, "%.*s;", STRING_ARGS(is_salu ? instruction->mnemonic : instruction->text));
		for (uint32_t k = 0; is_salu && k < instruction->argument_count; k++)
			if (instruction->arguments[k].unit == NONE)
				buffer_printf(&text, "%.*s,", STRING_ARGS(instruction->arguments[k].text));
	}
	return buffer_string(&text);
}

/* Where all the old additions of a constant in a block have one lead-in, a new one must have it too. Where they differ,
 * it must have the lead-in of the old one at its place in the list.
 */
uint32_t amdgpu_shifted_addition(const struct amdgpu_code *old, const struct amdgpu_code *new)
{
	struct arena *arena = new->machine->arena;
	struct additions was = find_additions(old), is = find_additions(new);
	uint32_t *lead_ins = NEW(arena, uint32_t, was.count);
	const uint32_t mixed = NONE - 1;
	struct interner texts = {0};
	struct map known = {0};

	for (uint32_t k = 0; k < was.count; k++) {
		uint64_t key = map_key(old->cfg.block_of[was.items[k].index], intern(arena, &texts, was.items[k].constant));
		uint32_t *slot = map_slot(arena, &known, key);

		lead_ins[k] = intern(arena, &texts, lead_in(old, was.items[k]));
		*slot = *slot == NONE || *slot == lead_ins[k] ? lead_ins[k] : mixed;
	}
	for (uint32_t k = 0; k < is.count; k++) {
		uint64_t key = map_key(new->cfg.block_of[is.items[k].index], intern(arena, &texts, is.items[k].constant));
		uint32_t wanted = map_get(&known, key);

		if (wanted == mixed && is.count == was.count)
			wanted = lead_ins[k];
		if (wanted != intern(arena, &texts, lead_in(new, is.items[k])))
			return is.items[k].index;
	}
	return NONE;
}

static bool is_short_branch(const struct amdgpu_instruction *instruction)
{
	return instruction->opcode.role == AMDGPU_BRANCH || instruction->opcode.role == AMDGPU_CONDITIONAL_BRANCH;
}

/* Never too low. */
static uint32_t size_of(const struct amdgpu_code *code, uint32_t index)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction_at(code, index);
	const struct amdgpu_step *step = &code->steps[index];
	bool has_extra_word = (step->kinds & IS(DPP) && amdgpu_has(code->machine->processor, FEATURE_VOP3_DPP)) ||
	                      (step->kinds & IS(DUAL) && amdgpu_has(code->machine->processor, FEATURE_WIDE_DUAL));
	bool has_two =
		amdgpu_has(code->machine->processor, FEATURE_LITERAL64) && instruction->opcode.flags & ENDS_IN_64_BITS;

	if (!(step->kinds & (IS(SALU) | IS(VALU))) || step->kinds & IS(CLAUSE) || is_short_branch(instruction))
		return step->bytes;
	for (const struct amdgpu_argument *at = instruction->arguments;
	     at < instruction->arguments + instruction->argument_count; at++)
		has_extra_word |= at->kind == ARGUMENT_NUMBER ? !amdgpu_is_inline_integer(at->value.number)
		                                              : at->kind == ARGUMENT_OTHER && at->unit == NONE;
	return step->bytes + (has_extra_word ? 4U << has_two : 0);
}

/* By block, and once more for the end. */
static uint64_t *block_offsets(const struct amdgpu_code *code)
{
	uint64_t *offsets = NEW(code->machine->arena, uint64_t, code->cfg.blocks.count + 1), offset = 0;

	for (uint32_t index = 0; index < code->count; index++)
		offsets[code->cfg.block_of[index] + 1] = offset += size_of(code, index);
	return offsets;
}

static uint64_t span_of(const uint64_t *offsets, uint32_t block, uint32_t target)
{
	return target > block ? offsets[target] - offsets[block + 1] : offsets[block + 1] - offsets[target];
}

uint32_t amdgpu_overlong_branch(const struct amdgpu_code *old, const struct amdgpu_code *new)
{
	if (new->count < (BRANCH_REACH - ALIGNMENT_ALLOWANCE) / LONGEST_INSTRUCTION)
		return NONE;
	const uint64_t *was = block_offsets(old), *is = block_offsets(new);

	for (uint32_t k = 0; k < new->cfg.order.count; k++) {
		uint32_t block = new->cfg.order.items[k], last = new->cfg.blocks.items[block].end - 1;

		if (!is_short_branch(amdgpu_instruction_at(new, last)))
			continue;
		uint32_t target = new->cfg.blocks.items[block].succs.items[0];
		uint64_t span = span_of(is, block, target);

		if (span > BRANCH_REACH - ALIGNMENT_ALLOWANCE && span > span_of(was, block, target))
			return last;
	}
	return NONE;
}
