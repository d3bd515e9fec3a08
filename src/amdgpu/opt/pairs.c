/* Which operations can issue together from gfx11 on, and what that asks of their registers.
 *
 * The results must be one even and one odd, and the sources that one port reads in different banks. Opposite parity
 * gives that too, is what gfx11's erratum needs, and can be decided before any register is known. VOPD3 takes any two
 * results, but no literal.
 */
#include "amdgpu/legalize/errata.h"
#include "amdgpu/lift/build.h"
#include "amdgpu/opt/lower.h"
#include "amdgpu/opt/scheduler.h"

enum {
	CONSTANT_BUS = 2,
	ADDEND_PORT = 2,
	WIDE_FORMS = DUAL_WIDE_X | DUAL_WIDE_Y,
};

static void add_source(const struct scheduler *scheduler, struct dual_half *half, const struct ir_operand *operand,
                       uint32_t port)
{
	uint32_t value = operand->use;

	if (value != NONE && scheduler->ir->values.items[value] == FILE_VGPR && port < COUNT_OF(half->sources))
		(operand->flags & IR_FOLLOWS ? half->highs : half->sources)[port] = value;
	else if (value == NONE || half->scalar_count == COUNT_OF(half->scalars))
		half->forms = 0;
	else
		half->scalars[half->scalar_count++] = value;
}

static void read_machine_op(const struct scheduler *scheduler, const struct ir_op *op, struct dual_half *half)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction(op->insn);

	if (!(half->forms = amdgpu_dual_forms(scheduler->function, op->insn)))
		return;
	for (uint32_t k = 2; k < instruction->argument_count && !instruction->opcode.literal_at; k++)
		if (!amdgpu_is_vector(amdgpu_operand_unit(op->insn, k)) &&
		    (k == 2 || (amdgpu_letter_at(instruction, k) == SHAPE_READ && !(instruction->opcode.duals & DUAL_BITOP))))
			half->forms = 0;
	for (const struct ir_operand *operand = op->operands + 1; operand < op->operands + op->count; operand++)
		if (op->insn->refs[operand->position].operand)
			add_source(scheduler, half, operand, op->insn->refs[operand->position].operand - 1U);
	if (op->insn->refs[0].access & ACCESS_READ)
		half->sources[ADDEND_PORT] = half->result;
	if (instruction->opcode.kinds & IS(DOT) && half->sources[ADDEND_PORT] != half->result)
		half->forms = 0;
	for (uint32_t k = 1; k < instruction->argument_count; k++) {
		const struct amdgpu_argument *argument = &instruction->arguments[k];

		if (k == instruction->opcode.literal_at ||
		    (argument->kind == ARGUMENT_NUMBER && !amdgpu_is_inline_integer(argument->value.number)))
			half->literal = argument->text;
	}
}

static void read_move(const struct scheduler *scheduler, const struct ir_op *op, struct dual_half *half)
{
	bool has_wide = amdgpu_has(scheduler->function->module->processor, FEATURE_WIDE_DUAL);

	half->is_move = op->kind == IR_CONSTANT || op->operands[op->count - 1].file != FILE_SLOT;
	half->forms = half->is_move ? DUAL_X | DUAL_Y | (has_wide ? WIDE_FORMS : 0U) : 0;
	if (op->kind == IR_COPY && half->is_move)
		add_source(scheduler, half, &op->operands[1], 0);
	if (op->kind == IR_CONSTANT && !amdgpu_is_inline_integer((int32_t)op->number))
		half->literal = string_from(format_text(scheduler->arena, "0x%x", op->number));
}

struct dual_half amdgpu_dual_half_of(const struct scheduler *scheduler, const struct ir_op *op)
{
	struct dual_half half = {op->count ? op->operands[0].def : NONE, {NONE, NONE, NONE}, {NONE, NONE, NONE}};

	if (half.result == NONE || scheduler->ir->values.items[half.result] != FILE_VGPR || op->kind == IR_UNDEFINE)
		return half;
	(op->kind == IR_MACHINE ? read_machine_op : read_move)(scheduler, op, &half);
	half.forms &= half.literal.length ? DUAL_X | DUAL_Y : UINT32_MAX;
	return half;
}

static bool fit_forms(const struct dual_half *a, const struct dual_half *b, uint32_t x, uint32_t y)
{
	return (a->forms & x && b->forms & y) || (a->forms & y && b->forms & x);
}

static bool fits_constant_bus(const struct dual_half *a, const struct dual_half *b)
{
	uint32_t count = a->scalar_count + (a->literal.length || b->literal.length);

	for (uint32_t k = 0; k < b->scalar_count; k++)
		count += !(a->scalar_count > 0 && a->scalars[0] == b->scalars[k]) &&
		         !(a->scalar_count > 1 && a->scalars[1] == b->scalars[k]);
	return count <= CONSTANT_BUS && (!a->literal.length || !b->literal.length || string_equal(a->literal, b->literal));
}

static bool add_bank_rule(const struct scheduler *scheduler, uint32_t a, uint32_t b, bool is_old)
{
	struct assignment_rules *rules = scheduler->allocation->rules;
	const struct merge_sets *sets = &rules->sets;

	if (a == NONE || b == NONE)
		return true;
	PUSH(scheduler->ir->arena, &rules->banks, (struct bank_rule){{a, b}});
	return is_old || sets->set_of[a] != sets->set_of[b] || (sets->offset[a] - sets->offset[b]) % 4;
}

static void add_block_rule(const struct scheduler *scheduler, uint32_t a, uint32_t b)
{
	if (scheduler->ir->files[FILE_VGPR].size > IR_BLOCK_SIZE)
		PUSH(scheduler->ir->arena, &scheduler->allocation->rules->banks,
		     (struct bank_rule){{a, b}, .is_for_blocks = true});
}

/* An old pair may stay as it was where it has the erratum already. */
static bool add_rules(const struct scheduler *scheduler, const struct dual_half *a, const struct dual_half *b,
                      bool is_old)
{
	const struct amdgpu_processor *processor = scheduler->function->module->processor;
	struct assignment_rules *rules = scheduler->allocation->rules;
	uint32_t parities = rules->parities.log.count, banks = rules->banks.count;
	bool needs_parity = !is_old && amdgpu_has_erratum(processor, ERRATUM_DUAL_PARITY);
	bool are_free_moves = a->is_move && b->is_move && amdgpu_has(processor, FEATURE_DUAL_SHARES_SOURCES);
	bool is_wide = fit_forms(a, b, DUAL_WIDE_X, DUAL_WIDE_Y);
	bool fits = is_wide || regalloc_oppose(&rules->parities, a->result, b->result);

	add_block_rule(scheduler, a->result, b->result);
	for (uint32_t port = ADDEND_PORT + 1; fits && port-- > 0;) {
		uint32_t x = a->sources[port], y = b->sources[port];

		if (x == NONE || y == NONE || (x == y && amdgpu_has(processor, FEATURE_WIDE_DUAL)))
			continue;
		add_block_rule(scheduler, x, y);
		if (are_free_moves)
			continue;
		fits = (port == ADDEND_PORT && !is_wide) || needs_parity
		           ? regalloc_oppose(&rules->parities, x, y)
		           : add_bank_rule(scheduler, x, y, is_old) && add_bank_rule(scheduler, a->highs[port], y, is_old) &&
		                 add_bank_rule(scheduler, x, b->highs[port], is_old);
	}
	if (!fits) {
		regalloc_undo_parities(&rules->parities, parities);
		rules->banks.count = banks;
	}
	return fits;
}

bool amdgpu_try_to_pair(const struct scheduler *scheduler, const struct dual_half *a, const struct dual_half *b)
{
	return (fit_forms(a, b, DUAL_X, DUAL_Y) || fit_forms(a, b, DUAL_WIDE_X, DUAL_WIDE_Y)) && fits_constant_bus(a, b) &&
	       add_rules(scheduler, a, b, false);
}

bool amdgpu_move_as_one(const struct scheduler *scheduler, const struct ir_op *a, const struct ir_op *b)
{
	const struct merge_sets *sets = &scheduler->allocation->rules->sets;

	if (!amdgpu_is_move(a) || a->kind != b->kind || a->count != b->count || a->number != b->number ||
	    (a->operands[0].file != FILE_SGPR && !amdgpu_has(scheduler->function->module->processor, FEATURE_PACKED_F32)))
		return false;
	for (uint32_t k = 0; k < a->count; k++) {
		uint32_t x = ir_value_of(&a->operands[k]), y = ir_value_of(&b->operands[k]);

		if (x == NONE || y == NONE || sets->set_of[x] != sets->set_of[y] || (sets->offset[x] ^ sets->offset[y]) != 1 ||
		    !(sets->items[sets->set_of[x]].files & (1 << FILE_SGPR | 1 << FILE_VGPR)))
			return false;
	}
	return true;
}

void amdgpu_keep_pairs(const struct scheduler *scheduler, uint32_t block)
{
	const struct ir_ops *ops = &scheduler->ir->blocks[block].ops;

	for (uint32_t at = 0; at + 1 < ops->count; at++) {
		struct ir_op *op = &ops->items[at];

		if (!(op->flags & IR_PAIRED))
			continue;
		struct dual_half a = amdgpu_dual_half_of(scheduler, op), b = amdgpu_dual_half_of(scheduler, op + 1);

		if (op[1].source != op->source)
			op->flags &= (uint16_t)~IR_PAIRED;
		else if (a.result != NONE && b.result != NONE)
			add_rules(scheduler, &a, &b, true);
	}
}

void amdgpu_spread_banks(const struct scheduler *scheduler, uint32_t block)
{
	EACH_OP (op, &scheduler->ir->blocks[block]) {
		uint32_t sources[3], count = 0;

		if (op->kind != IR_MACHINE || !(amdgpu_kinds(op->insn) & IS(WMMA)))
			continue;
		EACH_OPERAND (operand, op)
			if (!(operand->flags & IR_FOLLOWS) && operand->def == NONE && operand->use != NONE &&
			    count < COUNT_OF(sources))
				sources[count++] = operand->use;
		for (uint32_t k = 0; count > 1 && k < count; k++)
			PUSH(scheduler->ir->arena, &scheduler->allocation->rules->banks,
			     (struct bank_rule){{sources[k], sources[(k + 1) % count]}, .is_optional = true});
	}
}
