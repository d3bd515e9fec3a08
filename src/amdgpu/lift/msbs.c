/* The fields are those of LLVM's getVGPRLoweringOperandTables, and the rest is from AMDGPULowerVGPREncoding.cpp. */
#include "amdgpu/lift/msbs.h"

#include "amdgpu/lift/build.h"
#include "amdgpu/lift/effects.h"
#include "ir/dataflow.h"

#include <stdlib.h>

enum {
	SOURCE_FIELDS = 3,
	DESTINATION_FIELD = 0xc0,
};

static const char untold[] = "the text does not tell the MSBs of its VGPRs";

static uint8_t source_field(uint32_t source)
{
	return source < SOURCE_FIELDS ? (uint8_t)(3 << 2 * source) : 0;
}

/* A literal takes up a place among the sources, and a carry that is written does not. */
static uint8_t alu_field(const struct amdgpu_instruction *instruction, uint32_t position)
{
	if (instruction->second) {
		uint32_t split = amdgpu_dual_split(instruction);

		position -= position > split ? split + 1 : 0;
		return position ? source_field(position - 1) : DESTINATION_FIELD;
	}
	uint32_t source = 0;

	if (!position && amdgpu_letter_at(instruction, 0) != SHAPE_READ)
		return DESTINATION_FIELD;
	for (uint32_t before = 0; before < position; before++)
		source += amdgpu_letter_at(instruction, before) == SHAPE_READ;
	return instruction->opcode.flags & IGNORES_MSBS ? 0 : source_field(source);
}

uint8_t amdgpu_msb_field(const struct insn *insn, uint32_t position)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	const struct amdgpu_opcode *opcode = &instruction->opcode;

	if (opcode->family == FAMILY_VECTOR)
		return alu_field(instruction, position);
	/* The data of a buffer store stands where a result would, and so does the place in LDS that a load fills. */
	bool has_destination = opcode->family == FAMILY_BUFFER || opcode->flags & LOADS_TO_ADDRESS ||
	                       (insn->refs[0].operand == 0 && ref_writes(insn->refs));

	if (has_destination && !position)
		return DESTINATION_FIELD;
	return source_field(position - has_destination + (opcode->flags & HAS_NO_ADDRESS ? 1 : 0));
}

static bool sets_mode(const struct insn *insn)
{
	return amdgpu_kinds(insn) & IS(SETREG) && amdgpu_hwreg_of(insn).id == HWREG_MODE;
}

static bool sets_mode_by_literal(const struct insn *insn)
{
	return sets_mode(insn) && amdgpu_instruction(insn)->opcode.literal_at;
}

/* The register has the destination's bits first. */
static uint8_t msbs_in_literal(const struct insn *insn)
{
	uint8_t bits = (uint8_t)(amdgpu_instruction(insn)->arguments[1].value.number >> MODE_FIRST_MSB);

	return (uint8_t)(bits >> 2 | bits << 6);
}

static bool meets_other_code(const struct insn *insn)
{
	return amdgpu_role(insn) == AMDGPU_CALL_FUNCTION ||
	       (insn->control == CONTROL_EXIT && insn->ref_count && amdgpu_role(insn) != AMDGPU_END_PROGRAM);
}

bool amdgpu_required_msbs(const struct insn *insn, struct amdgpu_msbs *msbs)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);

	/* A value in an SGPR may overwrite them as a literal does (LLVM 218941). */
	*msbs = (struct amdgpu_msbs){0, meets_other_code(insn) || sets_mode(insn) ? ALL_MSBS : 0};
	if (sets_mode_by_literal(insn))
		*msbs = (struct amdgpu_msbs){msbs_in_literal(insn), ALL_MSBS};
	for (uint32_t position = 0; position < instruction->argument_count; position++) {
		uint32_t unit = instruction->arguments[position].unit;

		if (!amdgpu_is_vgpr(unit))
			continue;
		uint8_t field = amdgpu_msb_field(insn, position);

		/* In this encoding LLVM takes an accumulator for the third source as well. */
		if (!position && instruction->opcode.encoding == ENCODING_E64_DPP &&
		    strcmp(instruction->opcode.shape, "xrr") == 0)
			field |= source_field(2);
		uint8_t values = (uint8_t)((unit - UNIT_V0) / VGPRS_IN_BLOCK * 0x55);

		if (field ? (values ^ msbs->values) & msbs->known & field : values)
			return false;
		msbs->values |= values & field;
		msbs->known |= field;
	}
	return true;
}

static struct amdgpu_msbs common(struct amdgpu_msbs a, struct amdgpu_msbs b)
{
	uint8_t known = a.known & b.known & (uint8_t)~(a.values ^ b.values);

	return (struct amdgpu_msbs){a.values & known, known};
}

/* On some processors a literal overwrites the MSBs, whatever field it is for. LLVM 22 sets them that way on purpose.
 * But zeros may be an oversight, as they are for __builtin_amdgcn_s_setreg.
 */
struct amdgpu_msbs amdgpu_msbs_after(const struct amdgpu_processor *processor, const struct insn *insn,
                                     struct amdgpu_msbs before)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);

	if (amdgpu_kinds(insn) & IS(SET_MSBS))
		return instruction->arguments[0].kind == ARGUMENT_NUMBER
		           ? (struct amdgpu_msbs){(uint8_t)instruction->arguments[0].value.number, ALL_MSBS}
		           : (struct amdgpu_msbs){0};
	if (!sets_mode_by_literal(insn))
		return before;
	struct amdgpu_msbs written = {msbs_in_literal(insn), ALL_MSBS};

	return written.values && amdgpu_has(processor, FEATURE_LITERAL_SETS_MSBS) ? written : common(before, written);
}

/* gfx1250 drops an s_set_vgpr_msb that comes right after such a literal. */
struct mode {
	struct amdgpu_msbs msbs;
	bool is_reached, follows_literal;
};

struct resolver {
	struct amdgpu_function *function;
	struct cfg cfg;
	struct mode *entering; /* by block */
};

static struct mode mode_after(const struct amdgpu_function *function, const struct insn *insn, struct mode mode)
{
	struct amdgpu_msbs after = amdgpu_msbs_after(function->module->processor, insn, mode.msbs);

	if (!amdgpu_instruction(insn)->opcode.shape)
		return mode;
	return (struct mode){mode.follows_literal ? common(mode.msbs, after) : after, true, sets_mode_by_literal(insn)};
}

static bool spread(void *context, uint32_t block)
{
	struct resolver *resolver = context;
	const struct block *within = &resolver->cfg.blocks.items[block];
	struct mode mode = resolver->entering[block];
	bool changes = false;

	for (uint32_t index = within->first; mode.is_reached && index < within->end; index++)
		mode = mode_after(resolver->function, &resolver->function->fn.insns.items[index], mode);
	for (uint32_t k = 0; mode.is_reached && k < within->succs.count; k++) {
		struct mode *next = &resolver->entering[within->succs.items[k]];
		struct mode joined = {next->is_reached ? common(next->msbs, mode.msbs) : mode.msbs, true,
		                      next->follows_literal || mode.follows_literal};

		changes |= memcmp(next, &joined, sizeof joined) != 0;
		*next = joined;
	}
	return changes;
}

/* Why the MSBs may be unknown after an instruction. Compilers make both mistakes. */
static const char *doubt_after(const struct insn *insn, struct mode before, const char *doubt)
{
	if (amdgpu_kinds(insn) & IS(SET_MSBS))
		return before.follows_literal
		           ? "the hardware may drop an s_set_vgpr_msb that follows s_setreg_imm32_b32 (LLVM 184904)"
		           : untold;
	return sets_mode_by_literal(insn) && before.msbs.known == ALL_MSBS
	           ? "an s_setreg_imm32_b32 of the mode may overwrite the MSBs of its VGPRs (LLVM 174681)"
	           : doubt;
}

/* LLVM puts the whole number in a comment. Version 22 can move a switch above an instruction that is not to have it. */
static bool belies_comment(const struct amdgpu_function *function, const struct insn *insn, const struct ref *ref,
                           uint32_t unit)
{
	struct string text = function->symbols->syntax->source->text;
	uint32_t end = amdgpu_instruction(insn)->offset + ref->offset + ref->length;
	struct string rest = {text.bytes + end, text.length - end};

	if (!function->module->is_compiled || (ref > insn->refs && ref[-1].offset == ref->offset) ||
	    !string_starts_with(rest, STRING(" /*v")))
		return false;
	return strtoul(rest.bytes + strspn(rest.bytes, " /*v["), NULL, 10) != unit - UNIT_V0;
}

/* Returns why that cannot be done, or null. */
static const char *resolve(const struct amdgpu_function *function, struct insn *insn, struct amdgpu_msbs msbs,
                           const char *doubt)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	uint32_t units[MAX_REFS];
	bool changes = false;

	if (meets_other_code(insn))
		return msbs.values || msbs.known != ALL_MSBS ? "it calls or returns while the MSBs of VGPRs are set" : NULL;
	for (uint32_t k = 0; k < insn->ref_count; k++) {
		const struct ref *ref = &insn->refs[k];
		uint8_t field = amdgpu_is_vgpr(ref->unit) ? amdgpu_msb_field(insn, ref->operand) : 0;

		units[k] = ref->unit + (field ? VGPRS_IN_BLOCK * ((uint32_t)(msbs.values & field) >> __builtin_ctz(field)) : 0);
		changes |= units[k] != ref->unit;
		if (field & ~msbs.known)
			return doubt;
		if (field && !amdgpu_is_vgpr(units[k]))
			return "it names a VGPR that is out of range";
		if (field && belies_comment(function, insn, ref, units[k]))
			return "its MSBs give another VGPR than the compiler's comment names, so it may be miscompiled";
	}
	if (changes)
		amdgpu_renumber(function, insn, units);
	EACH_REF (ref, insn)
		function->fn.units.items[ref->unit].pinned |= instruction->is_inline;
	if (amdgpu_kinds(insn) & IS(SET_MSBS) &&
	    (msbs.known != ALL_MSBS || (uint8_t)(instruction->arguments[0].value.number >> 8) != msbs.values)) {
		struct amdgpu_instruction *marked = arena_copy(function->fn.arena, instruction, 1, sizeof *marked);

		marked->modifiers |= MODIFIER_MISSTATES;
		insn->form = marked;
	}
	return NULL;
}

static bool has_msbs(const struct function *fn)
{
	for (const struct insn *insn = fn->insns.items; insn < fn->insns.items + fn->insns.count; insn++)
		if (amdgpu_kinds(insn) & IS(SET_MSBS) || (sets_mode_by_literal(insn) && msbs_in_literal(insn)))
			return true;
	return false;
}

bool amdgpu_resolve_msbs(struct amdgpu_function *function, struct amdgpu_bailout *bailout)
{
	const struct mode clear = {{0, ALL_MSBS}, true};
	struct function *fn = &function->fn;

	if (!amdgpu_has(function->module->processor, FEATURE_VGPR_MSBS) || !has_msbs(fn))
		return true;
	struct resolver resolver = {function, cfg_build(fn, fn->arena)};
	struct mode mode = clear;
	const char *doubt = untold;

	resolver.entering = NEW(fn->arena, struct mode, resolver.cfg.blocks.count);
	resolver.entering[0] = clear;
	dataflow_solve(&resolver.cfg, DATAFLOW_FORWARD, spread, &resolver, fn->arena);
	for (uint32_t index = 0; index < fn->insns.count; index++) {
		struct insn *insn = &fn->insns.items[index];
		uint32_t block = resolver.cfg.block_of[index];

		if (index == resolver.cfg.blocks.items[block].first) {
			mode = resolver.entering[block].is_reached ? resolver.entering[block] : clear;
			doubt = untold;
		}
		const char *reason = resolve(function, insn, mode.msbs, doubt);

		if (reason) {
			*bailout = (struct amdgpu_bailout){amdgpu_instruction(insn)->offset, reason, true};
			return false;
		}
		doubt = doubt_after(insn, mode, doubt);
		mode = mode_after(function, insn, mode);
	}
	return true;
}

struct string amdgpu_encoded_text(const struct insn *insn, struct arena *arena)
{
	struct string text = amdgpu_instruction(insn)->text;
	struct buffer encoded = {.arena = arena};
	uint32_t done = 0;

	EACH_REF (ref, insn) {
		if (!amdgpu_is_vgpr(ref->unit) || ref->unit < UNIT_V0 + VGPRS_IN_BLOCK || ref->offset < done || !ref->length ||
		    (ref > insn->refs && ref[-1].offset == ref->offset))
			continue;
		struct string name = {text.bytes + ref->offset, ref->length};
		uint32_t suffix = name.bytes[name.length - 2] == '.' ? 2 : 0;
		struct string low =
			amdgpu_register_name(arena, UNIT_V0 + (ref->unit - UNIT_V0) % VGPRS_IN_BLOCK, amdgpu_name_width(insn, ref));

		buffer_printf(&encoded, "%.*s%.*s%.*s /*%.*s*/", (int)(ref->offset - done), text.bytes + done, STRING_ARGS(low),
		              (int)suffix, name.bytes + name.length - suffix, STRING_ARGS(name));
		done = ref->offset + ref->length;
	}
	if (!done)
		return text;
	buffer_add(&encoded, (struct string){text.bytes + done, text.length - done});
	return buffer_string(&encoded);
}
