/* The rules of the *_operands.c files and of the errata, turned round: what is allowed, not what is broken. */
#include "amdgpu/legalize/constraints.h"

#include "amdgpu/legalize/errata.h"
#include "amdgpu/legalize/operands.h"
#include "amdgpu/legalize/repair.h"
#include "amdgpu/lift/build.h"

enum {
	ANY_START = 0xff,
	EVEN = 0x55,
	FOURTH = 0x11,
	NOT_EIGHTH = 0x7f,
	ADDEND = 3, /* its position */
};

static bool is_fixed(const struct amdgpu_instruction *instruction, const struct ref *ref)
{
	enum amdgpu_role role = instruction->opcode.role;

	if (ref->operand == AMDGPU_IMPLICIT || instruction->is_inline || role == AMDGPU_CALL_FUNCTION ||
	    role == AMDGPU_SET_PC)
		return true;
	/* vccz is no name for vcc. */
	return ref->unit >= UNIT_VCC && ref->unit < UNIT_V0 &&
	       (ref->unit >= UNIT_EXEC || instruction->arguments[ref->operand].kind != ARGUMENT_REGISTERS);
}

static uint8_t scalar_files(const struct amdgpu_operation *operation, const struct ref *ref, uint32_t width,
                            bool lengthens)
{
	const struct amdgpu_opcode *opcode = operation->opcode;
	bool takes_vcc = width <= 2 && (amdgpu_file_of(ref->unit) == IN_VCC || opcode->kinds & (IS(SALU) | IS(VALU)));

	if (!amdgpu_is_mask(amdgpu_letter_at(amdgpu_instruction(operation->insn), ref->operand))) {
		/* In the place of vcc an SGPR would need the constant bus a second time. */
		if (ref->unit >= UNIT_VCC && opcode->kinds & IS(VALU) && !ref_writes(ref) &&
		    (opcode->traits & READS_VCC || opcode->encoding == ENCODING_DUAL || strchr(opcode->shape, SHAPE_MASK_IN)))
			return 0;
		return IN_SGPRS | (takes_vcc ? IN_VCC : 0);
	}
	bool is_long = opcode->encoding == ENCODING_E64 || opcode->encoding == ENCODING_E64_DPP || ref->unit < UNIT_VCC ||
	               (opcode->encoding == ENCODING_SDWA && opcode->semantics.kind == SEMANTICS_COMPARE);

	return is_long || lengthens ? IN_SGPRS | IN_VCC : 0;
}

static void choose_vector_files(const struct amdgpu_operation *operation, const struct ref *ref,
                                struct amdgpu_constraint *constraint)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(operation->insn);
	const struct amdgpu_opcode *opcode = operation->opcode;
	bool is_unified = amdgpu_has(operation->processor, FEATURE_AGPR_OPERANDS), is_either = false;

	if (opcode->kinds & IS(MFMA)) {
		constraint->shares_file = opcode->flags & HAS_ADDEND && (ref->operand == 0 || ref->operand == ADDEND);
		is_either =
			ref->operand == 1 || ref->operand == 2 || (is_unified && (ref->operand == 0 || constraint->shares_file));
	} else if (opcode->kinds & (IS(VMEM) | IS(LDS))) {
		constraint->shares_file = is_unified && !amdgpu_is_vector_address(operation, ref->operand);
		/* LLVM 22 assembles some of these with VGPRs only. */
		is_either = constraint->shares_file && !(opcode->flags & HAS_EVEN_DATA) &&
		            !(opcode->kinds & IS(FLOAT_ATOMIC) && instruction->modifiers & MODIFIER_RETURNS);
	} else if (is_unified && amdgpu_is_vector_copy(instruction)) {
		is_either = !amdgpu_is_literal(operation, &instruction->arguments[1]);
	}
	constraint->files = is_either ? IN_VECTORS : amdgpu_file_of(ref->unit);
}

static void limit_vector(const struct amdgpu_operation *operation, const struct ref *ref, bool lengthens,
                         struct amdgpu_constraint *constraint)
{
	const struct amdgpu_argument *argument = &amdgpu_instruction(operation->insn)->arguments[ref->operand];
	const struct amdgpu_opcode *opcode = operation->opcode;
	bool is_tuple = constraint->width > 1 && !(ref->operand == 0 && opcode->flags & IS_UNALIGNED);

	if ((is_tuple && amdgpu_has(operation->processor, FEATURE_ALIGNED_VGPRS)) ||
	    argument == amdgpu_even_operand(operation->function, operation->insn))
		constraint->starts = EVEN;
	if (opcode->kinds & IS(SHIFT64) && ref->operand == 1 &&
	    amdgpu_has_erratum(operation->processor, ERRATUM_SHIFT_AMOUNT))
		constraint->starts = NOT_EIGHTH;
	bool is_half = opcode->half_operands >> ref->operand & 1 && amdgpu_names_halves(operation);

	constraint->end = (uint16_t)(is_half && !lengthens                       ? HALVES_IN_SHORT_FORM
	                             : amdgpu_ignores_msbs(opcode, ref->operand) ? VGPRS_IN_BLOCK
	                                                                         : operation->processor->vgprs);
}

/* A replay after a page fault needs the address again. */
static bool clobbers_early(const struct amdgpu_function *function, const struct insn *insn)
{
	enum amdgpu_family family = amdgpu_instruction(insn)->opcode.family;

	if (family == FAMILY_SCALAR)
		return amdgpu_is_scalar_load(insn) && amdgpu_has(function->module->processor, FEATURE_XNACK);
	return family == FAMILY_IMAGE || (family == FAMILY_VECTOR && amdgpu_clobbers_early(function, insn));
}

struct amdgpu_constraint amdgpu_constraint_of(const struct amdgpu_function *function, const struct insn *insn,
                                              const struct ref *ref, bool may_lengthen)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(insn);
	const struct ref *first = ref;

	while (ref->operand != AMDGPU_IMPLICIT && first > insn->refs && first[-1].offset == ref->offset)
		first--;
	struct amdgpu_constraint constraint = {
		.word = (uint8_t)(ref - first),
		.width = (uint8_t)(ref->operand == AMDGPU_IMPLICIT ? 1 : amdgpu_name_width(insn, first)),
		.starts = ANY_START,
		.is_tied = ref_writes(ref) && ref->access & ACCESS_READ,
		.clobbers_early = ref_writes(ref) && ref->operand == 0 && clobbers_early(function, insn),
		.may_be_result = ref->operand == ADDEND && instruction->opcode.flags & HAS_ADDEND &&
	                     instruction->arguments[ADDEND].count == instruction->arguments[0].count,
	};

	if (is_fixed(instruction, first))
		return constraint;
	struct amdgpu_operation halves[2];
	bool lengthens =
		may_lengthen && instruction->opcode.encoding == ENCODING_E32 && amdgpu_has_long_form(function, insn);

	amdgpu_operations(function, insn, halves);
	if (amdgpu_is_vector(ref->unit)) {
		choose_vector_files(halves, first, &constraint);
		limit_vector(halves, first, lengthens, &constraint);
	} else {
		constraint.files = scalar_files(halves, first, constraint.width, lengthens);
		constraint.starts = constraint.width == 1 ? ANY_START : constraint.width == 2 ? EVEN : FOURTH;
		constraint.end = (uint16_t)function->module->processor->sgprs;
	}
	return constraint;
}
