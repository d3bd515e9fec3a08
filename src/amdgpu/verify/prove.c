#include "amdgpu/verify/machine.h"
#include "base/numbers.h"

/* Null if that is too much work. */
static struct machine *run_machine(struct amdgpu_pairing *pairing, bool is_alone, uint32_t *frame_bytes,
                                   struct arena *arena)
{
	const struct amdgpu_function *before = pairing->functions[BEFORE];
	struct machine *machine = NEW(arena, struct machine, 1);

	machine->arena = arena;
	machine->pairing = pairing;
	machine->is_alone = is_alone;
	machine->cfg = &pairing->cfgs[BEFORE];
	machine->values = values_new(arena, before->wave_size, before->fn.insns.count);
	machine->is_kernel = before->routine->kind == ROUTINE_KERNEL;
	machine->is_matrix_kernel = amdgpu_is_matrix_kernel(before);
	machine->argument_pointer = amdgpu_argument_pointer(before);
	machine->block_states = NEW(arena, struct block_state, machine->cfg->blocks.count);
	machine->regions = machine_find_regions(machine->cfg, arena);
	machine_add_steps(machine);
	do
		if (!machine_run_to_fixpoint(machine))
			return NULL;
	while (machine_expose(machine, frame_bytes));
	return machine->values.bdds.steps_left ? machine : NULL;
}

static struct proof_failure prove_values(struct amdgpu_pairing *pairing, struct arena *arena)
{
	uint32_t frame_bytes;
	struct machine *machine = run_machine(pairing, false, &frame_bytes, arena);
	struct proof_failure failure = machine ? machine_compare_sites(machine) : (struct proof_failure){0};

	if (machine && !failure.text)
		failure = machine_check_constant_loads(machine);
	if (machine && machine->values.bdds.steps_left)
		return failure;
	return (struct proof_failure){
		"the function is too large, or its masks too intricate, for the checker", .is_too_costly = true,
		.offset[AFTER] = amdgpu_instruction(pairing->functions[AFTER]->fn.insns.items)->offset};
}

struct proof_failure amdgpu_prove(const struct amdgpu_function *const functions[2], struct arena *arena)
{
	struct amdgpu_pairing pairing;
	struct proof_failure failure = amdgpu_pair_blocks(functions, arena, &pairing);

	if (functions[BEFORE]->wave_size != functions[AFTER]->wave_size)
		return (struct proof_failure){"the size of the wave differs",
		                              .offset[AFTER] = amdgpu_instruction(functions[AFTER]->fn.insns.items)->offset};
	if (!failure.text)
		failure = prove_values(&pairing, arena);
	if (!failure.text)
		failure = amdgpu_prove_waits(&pairing, arena);
	return failure.text ? failure : amdgpu_prove_hazards(&pairing, arena);
}

/* NONE unless every access to a kernel's stack has a constant address, which no run need find. */
static uint32_t plain_frame(const struct amdgpu_function *function)
{
	uint32_t bytes = 0;

	if (function->routine->kind != ROUTINE_KERNEL || !function->module->processor->has_architected_scratch)
		return NONE;
	for (const struct insn *insn = function->fn.insns.items; insn < function->fn.insns.items + function->fn.insns.count;
	     insn++) {
		struct amdgpu_addressing at = amdgpu_addressing_of(function, insn);

		if (amdgpu_role(insn) == AMDGPU_CALL_FUNCTION || amdgpu_role(insn) == AMDGPU_SET_PC ||
		    (insn->control == CONTROL_EXIT && insn->ref_count))
			return NONE;
		if (at.kind == ADDRESSING_NONE)
			continue;
		if (at.kind != ADDRESSING_SCRATCH || at.vector || at.scalar || at.offset > INT32_MAX)
			return NONE;
		bytes = GREATER(bytes, at.offset + 4 * at.data->count);
	}
	return bytes;
}

uint32_t amdgpu_proved_frame(const struct amdgpu_function *function, struct arena *arena)
{
	uint32_t frame_bytes = plain_frame(function);

	if (frame_bytes != NONE)
		return frame_bytes;
	struct amdgpu_pairing pairing = {{function, function}, {cfg_build(&function->fn, arena)}};

	return run_machine(&pairing, true, &frame_bytes, arena) ? frame_bytes : NONE;
}
