/* Places s_set_vgpr_msb as LLVM does: the mode is 0 between blocks, and a switch also takes on the fields that the
 * instructions after it ask for, as long as they agree. That gives the fewest switches for an order.
 */
#include "amdgpu/legalize/derived.h"
#include "amdgpu/legalize/placement.h"
#include "amdgpu/lift/edit.h"
#include "amdgpu/lift/msbs.h"

static const struct amdgpu_msbs clear = {0, ALL_MSBS};

struct placer {
	const struct amdgpu_code *code;
	struct splice *splice;
	struct amdgpu_msbs *required; /* by instruction */
};

static bool agree(struct amdgpu_msbs a, struct amdgpu_msbs b)
{
	return !((a.values ^ b.values) & a.known & b.known);
}

static bool ends_program(const struct amdgpu_code *code, const struct block *block)
{
	return amdgpu_role(amdgpu_insn_at(code, block->end - 1)) == AMDGPU_END_PROGRAM;
}

/* Without `required`, only whether the mode is 0 at the end and at inline assembly. */
static bool is_in_order(const struct amdgpu_code *code, const struct block *block, const struct amdgpu_msbs *required)
{
	struct amdgpu_msbs mode = clear;

	for (uint32_t index = block->first; index < block->end; index++) {
		if (required ? !agree(mode, required[index])
		             : amdgpu_instruction_at(code, index)->is_inline && mode.values &&
		                   amdgpu_step_has(&code->steps[index], UINT32_MAX, IN_VGPRS))
			return false;
		mode = amdgpu_msbs_after(code->machine->processor, amdgpu_insn_at(code, index), mode);
	}
	return !mode.values || ends_program(code, block);
}

/* It issues beside a wait that follows, and makes one for xcnt needless. */
static void add_switch(const struct placer *placer, const struct block *block, uint32_t index, uint32_t from,
                       uint32_t to)
{
	const struct amdgpu_code *code = placer->code;
	const uint64_t passed = IS(COUNTER_WAIT) | IS(ALU_WAIT) | IS(DELAY) | IS(CLAUSE) | IS(SET_MSBS);
	uint32_t place = index < block->end ? amdgpu_outermost(code, index, PLACED_BEFORE) : index;

	while (place > block->first && code->steps[place - 1].kinds & passed &&
	       !amdgpu_instruction_at(code, place - 1)->is_inline && !(code->steps[place - 2].kinds & IS(ASYNC_ARRIVE)))
		place--;
	uint32_t previous = place - 1, operand = from << 8 | to;
	void (*add)(struct splice *, uint32_t, struct insn) = place < block->end ? splice_before : splice_after;

	while (previous && code->steps[previous].kinds & IS(MARK))
		previous--;
	place -= place == block->end;
	if (code->steps[previous].kinds & IS(SETREG))
		add(placer->splice, place, amdgpu_compose(code->function, "s_nop 0"));
	add(placer->splice, place,
	    amdgpu_compose(code->function, operand > 64 ? "s_set_vgpr_msb 0x%x" : "s_set_vgpr_msb %u", operand));
}

static void place_in(const struct placer *placer, const struct block *block)
{
	struct amdgpu_msbs mode = clear;
	uint32_t start = NONE, previous = 0; /* the instruction for which the mode is to be set, and the mode before */

	for (uint32_t index = block->first; index <= block->end; index++) {
		struct amdgpu_msbs required = index < block->end                  ? placer->required[index]
		                              : ends_program(placer->code, block) ? mode
		                                                                  : clear;

		if (index < block->end && placer->code->steps[index].kinds & IS(SET_MSBS))
			splice_remove(placer->splice, index);
		if (!agree(mode, required)) {
			if (start != NONE)
				add_switch(placer, block, start, previous, mode.values);
			previous = mode.values;
			mode = (struct amdgpu_msbs){0};
			start = index;
		}
		mode = (struct amdgpu_msbs){mode.values | required.values, mode.known | required.known};
	}
	if (start != NONE)
		add_switch(placer, block, start, previous, mode.values);
}

const char *amdgpu_set_msbs(const struct amdgpu_code *old, const struct amdgpu_code *new, struct splice *splice)
{
	if (!amdgpu_has(new->machine->processor, FEATURE_VGPR_MSBS))
		return NULL;
	struct placer placer = {new, splice, NEW(new->machine->arena, struct amdgpu_msbs, new->count)};

	for (uint32_t block = 0; block < old->cfg.blocks.count; block++)
		if (!is_in_order(old, &old->cfg.blocks.items[block], NULL))
			return "the MSBs of its VGPRs stay set beyond a block, or in inline assembly";
	for (uint32_t index = 0; index < new->count; index++) {
		const struct amdgpu_instruction *instruction = amdgpu_instruction_at(new, index);

		if (!amdgpu_required_msbs(amdgpu_insn_at(new, index), &placer.required[index]))
			return "no setting of the MSBs would reach all the VGPRs of an instruction";
		if (instruction->is_inline && instruction->opcode.kinds & IS(SET_MSBS))
			return "its inline assembly sets the MSBs of VGPRs";
		if (amdgpu_insn_at(new, index)->control == CONTROL_JUMP ||
		    (instruction->is_inline && instruction->opcode.shape))
			placer.required[index] = clear;
	}
	for (uint32_t block = 0; block < new->cfg.blocks.count; block++) {
		struct block within = new->cfg.blocks.items[block];

		within.end -= within.end == new->count; /* the exit has no text to stand beside */
		if (!is_in_order(new, &within, placer.required))
			place_in(&placer, &within);
	}
	return NULL;
}
