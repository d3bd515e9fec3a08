#include "amdgpu/legalize/steps.h"

#include "amdgpu/isa/patterns.h"
#include "base/numbers.h"

#include <stdlib.h>

enum {
	FORWARDED_SGPR = UNIT_S0 + 102
};

/* In the order of enum amdgpu_alu_counter. */
static const struct {
	const char *name;
	uint16_t bits;
} alu_counters[] = {
	{"depctr_hold_cnt", 0x80}, {"depctr_sa_sdst", 0x1}, {"depctr_va_vdst", 0xf000}, {"depctr_va_sdst", 0xe00},
	{"depctr_va_ssrc", 0x100}, {"depctr_va_vcc", 0x2},  {"depctr_vm_vsrc", 0x1c},
};

static void read_alu_wait(const struct amdgpu_instruction *wait, struct amdgpu_step *step)
{
	bool is_number = wait->argument_count == 1 && wait->arguments[0].kind == ARGUMENT_NUMBER;
	uint32_t named = 0, read = 0;

	for (uint32_t k = 0; k < wait->text.length; k++)
		named += wait->text.bytes[k] == '(';
	for (uint32_t k = 0; k < COUNT_OF(alu_counters); k++) {
		struct string name = string_from(alu_counters[k].name);
		const char *at = memmem(wait->text.bytes, wait->text.length, name.bytes, name.length);
		uint32_t shift = (uint32_t)__builtin_ctz(alu_counters[k].bits), most = alu_counters[k].bits >> shift;
		uint64_t count = is_number ? (uint64_t)wait->arguments[0].value.number >> shift & most : most;
		char *end = NULL;
		uint64_t written = at && at[name.length] == '(' ? strtoull(at + name.length + 1, &end, 0) : 0;

		if (end && *end == ')' && written <= most) {
			count = written;
			read++;
		}
		if (count == most)
			continue;
		step->drained |= (uint8_t)(count ? ALU_OTHER : 1U << k);
		if (1 << k & (ALU_VA_VDST | ALU_VM_VSRC))
			step->guards.of[1 << k == ALU_VA_VDST ? GUARD_VA_VDST : GUARD_VM_VSRC] = (uint8_t)count;
		else
			step->has_other_counts |= count != 0;
	}
	if (!is_number && (read < named || !step->drained)) {
		step->drained |= ALU_OTHER;
		step->has_other_counts = true;
	}
}

uint8_t amdgpu_pending_valus(const struct amdgpu_instruction *wait)
{
	struct amdgpu_step step = {.guards = NO_GUARDS};

	read_alu_wait(wait, &step);
	return step.guards.of[GUARD_VA_VDST];
}

uint8_t amdgpu_sole_count(const struct amdgpu_instruction *wait)
{
	struct amdgpu_value count = wait->arguments[0].value;

	return count.is_known && count.number >= 0 && count.number < OLDEST_AGE ? (uint8_t)count.number : NO_WAIT;
}

const char *amdgpu_alu_wait_text(const struct amdgpu_machine *machine, uint8_t counters)
{
	struct buffer text = {.arena = machine->arena};

	buffer_printf(&text, "%s",
	              amdgpu_has(machine->processor, FEATURE_SPLIT_COUNTERS) ? "s_wait_alu" : "s_waitcnt_depctr");
	if (counters == ALU_ALL)
		return format_text(machine->arena, "%s 0", text.bytes);
	for (uint32_t k = 0; k < COUNT_OF(alu_counters); k++)
		if (counters >> k & 1)
			buffer_printf(&text, " %s(0)", alu_counters[k].name);
	return text.bytes;
}

static uint8_t bytes_of(const struct amdgpu_processor *processor, const struct amdgpu_opcode *opcode)
{
	if (opcode->family == FAMILY_IMAGE || opcode->flags & HAS_SCALES)
		return LONGEST_INSTRUCTION;
	if (opcode->kinds & (IS(SALU) | IS_PADDING) || opcode->encoding == ENCODING_E32)
		return opcode->literal_at ? 8 : 4;
	return opcode->literal_at || (opcode->kinds & IS(VMEM) && amdgpu_has(processor, FEATURE_WIDE_MEMORY)) ? 12 : 8;
}

uint32_t amdgpu_selected(const struct amdgpu_argument *list, uint32_t otherwise)
{
	uint32_t bits = 0, element = 0;

	for (uint32_t at = list ? list->key_length : 0; list && at < list->text.length && element < 8; at++) {
		char character = list->text.bytes[at];

		element += character == ',';
		bits |= strchr(":[], \t0", character) ? 0 : 1U << element;
	}
	return list ? bits : otherwise;
}

static bool shifts_result(const struct insn *insn)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	uint32_t flags = instruction->opcode.flags;

	if (instruction->modifiers & MODIFIER_PART)
		return true;
	/* The first op_sel_hi of a packed instruction has the bit that selects the result's half in the others. */
	if (flags & (IS_PACKED | IS_MIX))
		return amdgpu_selected(amdgpu_find_argument(insn, "op_sel_hi"), !(flags & IS_MIX)) & 1;
	return amdgpu_selected(amdgpu_find_argument(insn, "op_sel"), 0) >>
	       (flags & SELECTS_BYTE ? 2 : strlen(instruction->opcode.shape) - 1);
}

static bool has_narrow_inputs(const struct insn *mfma)
{
	const struct amdgpu_argument *a = amdgpu_find_argument(mfma, "cbsz"), *b = amdgpu_find_argument(mfma, "blgp");

	return a && b && a->value.number >= 2 && b->value.number >= 2;
}

/* LLVM 22's figures. Later versions ask less of narrow factors, and know that gfx1251 takes longer. */
static uint8_t coexecuted(const struct amdgpu_machine *machine, const struct amdgpu_instruction *wmma)
{
	bool has_formats = amdgpu_matches("*_f8f6f4", wmma->mnemonic),
		 is_integer = amdgpu_matches("*_iu{4,8}", wmma->mnemonic);
	uint32_t words = has_formats ? GREATER(wmma->arguments[1].count, wmma->arguments[2].count) : 0;

	if (amdgpu_matches("*x4_f32", wmma->mnemonic))
		return 0;
	if (amdgpu_has(machine->processor, FEATURE_SLOW_WMMA))
		return is_integer || words > 8 ||
		               (wmma->opcode.flags & HAS_ADDEND && !has_formats && amdgpu_matches("*x128_*", wmma->mnemonic))
		           ? 16
		           : 8;
	if (!(wmma->opcode.flags & HAS_ADDEND))
		return is_integer ? 4 : 2;
	if (has_formats)
		return machine->is_lenient ? (words > 8 ? 4 : 1) : (words > 12 ? 8 : 4);
	return machine->is_lenient && amdgpu_matches("*x64_{fp8,bf8}_*", wmma->mnemonic) ? 1 : is_integer ? 8 : 4;
}

static bool has_address_list(const struct amdgpu_instruction *instruction)
{
	return instruction->opcode.family == FAMILY_IMAGE && instruction->argument_count > 1 &&
	       instruction->arguments[1].text.bytes[0] == '[';
}

/* Bit 0 for its low word, and bit 1 for its high one. */
static uint32_t read_scratch_base(const struct insn *insn)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	uint32_t words = 0;

	if (instruction->opcode.kinds & IS(GETREG)) {
		enum amdgpu_hwreg_id id = amdgpu_hwreg_of(insn).id;

		return id == HWREG_SCRATCH_BASE_LO ? 1 : id == HWREG_SCRATCH_BASE_HI ? 2 : 0;
	}
	for (const struct amdgpu_argument *at = instruction->arguments;
	     at < instruction->arguments + instruction->argument_count; at++)
		if (at->kind == ARGUMENT_OTHER && string_contains(at->text, STRING("src_flat_scratch_base_")))
			words |= string_contains(at->text, STRING("_hi")) ? 2 : instruction->opcode.flags & ENDS_IN_64_BITS ? 3 : 1;
	return words;
}

/* The kinds that only gfx1250 tells apart. */
static uint64_t gfx1250_kinds(const struct insn *insn)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	uint64_t kinds = instruction->opcode.kinds, more = read_scratch_base(insn) ? IS(SCRATCH_BASE) : 0;

	if (kinds & (IS(SETREG) | IS(GETREG))) {
		struct amdgpu_hwreg field = amdgpu_hwreg_of(insn);

		if (kinds & IS(SETREG))
			return field.id == HWREG_SCHED_MODE && field.bits & SCHED_MODE_LEVEL ? IS(EXPERT_SWITCH)
			       : field.id == HWREG_MODE && field.bits == 1                   ? IS(ROUNDING_BIT)
			                                                                     : 0;
		return field.id == HWREG_STATUS || field.id == HWREG_STATE_PRIV || field.id == HWREG_EXCP_FLAG_PRIV ||
		               field.id == HWREG_EXCP_FLAG_USER
		           ? IS(STATUS_READ)
		           : more;
	}
	if (kinds & IS(DOT) || (kinds & IS(WMMA) && !amdgpu_matches("*x4_f32", instruction->mnemonic)))
		return more | IS(XDL);
	return more | (kinds & IS(VALU) && instruction->opcode.latency == LATENCY_F64 ? IS(DOUBLE) : 0);
}

static void describe_arguments(const struct amdgpu_machine *machine, const struct insn *insn, struct amdgpu_step *step)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	const struct amdgpu_argument *last =
		instruction->argument_count ? &instruction->arguments[instruction->argument_count - 1] : NULL;
	bool has_modifier = last && last->unit == NONE && last->kind != ARGUMENT_NUMBER;

	if (step->kinds & IS(NOP) && last && last->kind == ARGUMENT_NUMBER)
		step->states = (uint8_t)((last->value.number & 15) + 1);
	if (step->kinds & IS(ALU_WAIT))
		read_alu_wait(instruction, step);
	step->nops = machine->is_lenient && step->kinds & IS(TRANSFER);
	if (instruction->opcode.id == OP_S_WAIT_XCNT)
		step->guards.of[GUARD_XCNT] = amdgpu_sole_count(instruction);
	if (amdgpu_has(machine->processor, FEATURE_EXPERT_MODE))
		step->kinds |= gfx1250_kinds(insn);
	/* A load into LDS stores there, and has the hazards of a VALU as well. */
	if (step->kinds & IS(LOAD) && step->kinds & IS(VMEM) && amdgpu_has(machine->processor, FEATURE_LDS_LOAD_HAZARDS) &&
	    (instruction->opcode.traits & READS_M0 || instruction->modifiers & MODIFIER_LDS))
		step->kinds |= IS(STORE) | IS(VALU);
	if (has_address_list(instruction) && instruction->arguments[1].count > 5)
		step->kinds |= IS(LONG_ADDRESS);
	if (step->kinds & IS(SALU) && instruction->opcode.traits & READS_M0 &&
	    string_contains(instruction->text, STRING("DEALLOC_VGPRS")))
		step->kinds |= IS(RELEASE);
	if (instruction->opcode.family != FAMILY_VECTOR)
		return;
	if (amdgpu_has(machine->processor, FEATURE_RESULT_FORWARDING_HAZARD) &&
	    (has_modifier || instruction->opcode.flags & IS_PACKED) && shifts_result(insn))
		step->kinds |= IS(SHIFTED_RESULT);
	if (step->kinds & IS(WMMA) && amdgpu_has(machine->processor, FEATURE_COEXECUTION))
		step->passes = coexecuted(machine, instruction);
	if (instruction->opcode.flags & HAS_FORMATS && has_narrow_inputs(insn))
		step->passes /= 2;
}

static uint32_t read_roles(const struct amdgpu_instruction *instruction, uint64_t kinds, const struct amdgpu_use *use)
{
	const char *shape = instruction->opcode.shape;

	if (use->operand == AMDGPU_IMPLICIT)
		return use->file != IN_VCC                                    ? USE_HIDDEN
		       : kinds & IS(DIV_FMAS) || strchr(shape, SHAPE_MASK_IN) ? USE_READ | USE_LANE_MASK
		                                                              : USE_READ;
	if (kinds & (IS(MFMA) | IS(WMMA) | IS(DOT))) {
		bool is_sparse = !(kinds & IS(DOT)) && !(instruction->opcode.flags & HAS_ADDEND);

		if (kinds & IS(WMMA) && use->operand > 3)
			return USE_READ;
		return USE_READ | (use->operand == 0 || (use->operand == 3 && !is_sparse) ? USE_ADDEND : USE_FACTOR);
	}
	if (kinds & IS(LANE))
		return USE_READ | (use->operand == 2 ? USE_LANE_SELECT : use->operand == 1 ? USE_LANE_SOURCE : 0);
	if (kinds & IS(VMEM) && kinds & IS(STORE) && use->file & IN_VECTORS && use->end - use->first > 2) {
		bool has_offset_register = instruction->argument_count > 3 && instruction->arguments[3].unit != NONE;

		if (instruction->opcode.family == FAMILY_BUFFER && has_offset_register)
			return USE_READ | USE_OFFSET_DATA;
		return USE_READ | (instruction->opcode.family == FAMILY_IMAGE ? 0 : USE_WIDE_DATA);
	}
	if (use->file == IN_M0 && instruction->arguments[use->operand].kind != ARGUMENT_REGISTERS)
		return USE_HIDDEN; /* lds_direct */
	if (kinds & IS(VALU) && use->file & IN_SCALARS && use->operand < strlen(shape) &&
	    shape[use->operand] == SHAPE_MASK_IN)
		return USE_READ | USE_LANE_MASK;
	return USE_READ;
}

static bool sets_only_modes(const struct insn *insn)
{
	enum amdgpu_hwreg_id id = amdgpu_kinds(insn) & IS(SETREG) ? amdgpu_hwreg_of(insn).id : HWREG_OTHER;

	return id == HWREG_MODE || id == HWREG_SCHED_MODE;
}

/* Calls and returns touch every register as far as values go, but the hardware sees only those that they name. */
static void gather_uses(const struct amdgpu_machine *machine, const struct insn *insn, struct amdgpu_step *step)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	bool leaves = instruction->opcode.role == AMDGPU_CALL_FUNCTION || instruction->opcode.role == AMDGPU_SET_PC;
	const struct ref *ref = insn->refs, *end = ref + insn->ref_count;
	struct amdgpu_use uses[UINT8_MAX];

	while (ref < end && !(leaves && ref->operand == AMDGPU_IMPLICIT)) {
		const struct ref *start = ref;
		struct amdgpu_use use = {(uint16_t)ref->unit, (uint16_t)ref->unit, 0, amdgpu_file_of(ref->unit), ref->operand};

		for (; ref < end && ref->unit == use.end && ref->operand == use.operand && ref->access == start->access &&
		       amdgpu_file_of(ref->unit) == use.file;
		     ref++)
			use.end++;
		/* LLVM counts the old destination of DPP as a source, also where no lane can keep it. */
		bool is_read = start->access & ACCESS_READ || (step->kinds & IS(DPP) && use.file & IN_VECTORS);

		/* The half that a 16-bit result leaves alone is no source to the rules of co-execution. */
		if (!use.operand && amdgpu_has(machine->processor, FEATURE_COEXECUTION) && !(step->kinds & IS(DPP)) &&
		    (instruction->opcode.shape[0] == SHAPE_HALF || instruction->opcode.shape[0] == SHAPE_LOW_HALF))
			is_read = false;
		use.roles = (uint16_t)((is_read ? read_roles(instruction, step->kinds, &use) : 0) |
		                       (ref_writes(start) ? USE_WRITE : 0));
		if (use.file && !(use.first == UNIT_FLAT_SCRATCH && sets_only_modes(insn)))
			uses[step->use_count++] = use;
	}
	for (uint32_t word = 0; step->kinds & IS(SCRATCH_BASE) && word < 2; word++)
		if (read_scratch_base(insn) >> word & 1)
			uses[step->use_count++] =
				(struct amdgpu_use){(uint16_t)(FORWARDED_SGPR + word), (uint16_t)(FORWARDED_SGPR + word + 1),
			                        USE_MISTAKEN, IN_SGPRS, AMDGPU_IMPLICIT};
	step->uses = arena_copy(machine->arena, uses, step->use_count, sizeof *uses);
}

static bool waits_for_all(const struct amdgpu_instruction *wait, enum amdgpu_counter counter)
{
	if (wait->opcode.id == OP_S_WAITCNT)
		return counter == COUNTER_LDS && string_contains(wait->text, STRING("lgkmcnt(0)"));
	return wait->opcode.counters >> counter & 1 && wait->argument_count == 2 && !wait->arguments[0].count &&
	       wait->arguments[1].kind == ARGUMENT_NUMBER && !wait->arguments[1].value.number;
}

/* The kinds that only gfx101x tells apart. */
static uint64_t war_kinds(const struct insn *insn, const struct amdgpu_step *step)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	const struct amdgpu_opcode *opcode = &instruction->opcode;

	if (step->kinds & IS(VMEM))
		return (opcode->space == SPACE_FLAT ? 0 : IS(SEGMENT)) | (has_address_list(instruction) ? IS(ADDRESS_LIST) : 0);
	if (step->kinds & IS(VALU))
		return !(step->kinds & IS(LANE)) && amdgpu_step_has(step, USE_WRITE, IN_SCALARS) ? IS(SCALAR_RESULT) : 0;
	if (step->kinds & IS(COUNTER_WAIT))
		return (waits_for_all(instruction, COUNTER_LDS) ? IS(SCALAR_WAIT) : 0) |
		       (waits_for_all(instruction, COUNTER_STORE) ? IS(STORE_WAIT) : 0);
	if (insn->control == CONTROL_JUMP)
		return IS(BRANCH);
	return step->kinds & IS(SALU) && opcode->semantics.kind != SEMANTICS_EFFECT &&
	               opcode->semantics.kind != SEMANTICS_HINT
	           ? IS(SCALAR_OP)
	           : 0;
}

struct amdgpu_machine amdgpu_machine_of(const struct amdgpu_function *function, struct arena *arena)
{
	const struct amdgpu_processor *processor = function->module->processor;
	bool replays = amdgpu_has(processor, FEATURE_XNACK) && !string_contains(function->module->target, STRING("xnack-"));

	return (struct amdgpu_machine){arena, processor, function->wave_size, replays};
}

struct amdgpu_code amdgpu_code_of(struct amdgpu_machine *machine, const struct amdgpu_function *function,
                                  struct cfg cfg, const struct amdgpu_code *original)
{
	struct amdgpu_code code = {machine, function, cfg, .count = function->fn.insns.count};

	code.steps = arena_reserve(machine->arena, code.count, sizeof *code.steps);
	for (uint32_t index = 0; index < code.count; index++) {
		const struct insn *insn = &function->fn.insns.items[index];
		const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
		struct amdgpu_step *step = &code.steps[index];

		if (original && instruction == amdgpu_instruction_at(original, insn->anchor)) {
			*step = original->steps[insn->anchor];
			code.kinds |= step->kinds;
			continue;
		}
		if (!instruction->opcode.shape) {
			static const struct amdgpu_use no_uses[1];

			*step = (struct amdgpu_step){IS(MARK), no_uses, .guards = NO_GUARDS};
			continue;
		}
		/* A hint may come and go, so nothing may count on its wait state. */
		*step = (struct amdgpu_step){instruction->opcode.kinds, .states = !(instruction->opcode.kinds & IS(DELAY)),
		                             .bytes = bytes_of(machine->processor, &instruction->opcode),
		                             .passes = instruction->opcode.passes, .guards = NO_GUARDS};
		describe_arguments(machine, insn, step);
		gather_uses(machine, insn, step);
		if (amdgpu_has(machine->processor, FEATURE_SCALAR_WAR_HAZARDS))
			step->kinds |= war_kinds(insn, step);
		code.kinds |= step->kinds;
	}
	return code;
}

static bool share_inline_block(const struct amdgpu_code *code, uint32_t earlier, uint32_t later)
{
	const struct amdgpu_instruction *from = amdgpu_instruction_at(code, earlier),
									*to = amdgpu_instruction_at(code, later);
	const struct amdgpu_syntax *syntax = code->function->symbols->syntax;

	if (!from->is_inline || !to->is_inline)
		return false;
	for (uint32_t statement = from->statement; statement < to->statement; statement++)
		if (syntax->statements.items[statement].kind == AMDGPU_INLINE_BOUND)
			return false;
	return true;
}

uint32_t amdgpu_outermost(const struct amdgpu_code *code, uint32_t index, enum placement side)
{
	while (side == PLACED_BEFORE && share_inline_block(code, index - 1, index))
		index--;
	while (side == PLACED_AFTER && share_inline_block(code, index, index + 1))
		index++;
	return index;
}
