/* A forward analysis of what SGPRs and lanes certainly hold. Values survive copies and spill lanes, but not memory. */
#include "amdgpu/lift/calls/trace.h"

#include "amdgpu/asm/linkage.h"
#include "amdgpu/lift/calls/stack.h"
#include "base/bits.h"
#include "ir/dataflow.h"

struct tracer {
	const struct amdgpu_function *function;
	struct arena *scratch;
	struct cell_facts facts;
	struct amdgpu_body *body; /* null until the facts are at their fixpoint */
	struct amdgpu_body discarded;
	bool has_tail_call, names_functions;
	uint32_t *formed;     /* by instruction */
	struct map is_called; /* by function */
	struct cfg cfg;
	struct cell_facts *starts; /* by block */
	bool *is_reached;
};

static void set_unit(struct tracer *tracer, uint32_t unit, uint64_t value)
{
	cell_facts_set(tracer->scratch, &tracer->facts, unit * CELLS_OF_UNIT, value);
}

static bool is_function(uint64_t value)
{
	return traced_kind(value) == TRACED_FUNCTION || traced_kind(value) == TRACED_FUNCTION_HIGH;
}

static void leak(const struct tracer *tracer, uint32_t function)
{
	if (tracer->body && function != NONE)
		PUSH(tracer->function->module->arena, &tracer->body->leaked, function);
}

static uint32_t find_target(const struct tracer *tracer, const struct insn *insn)
{
	struct amdgpu_module *module = tracer->function->module;
	bool is_call = amdgpu_role(insn) == AMDGPU_CALL_FUNCTION;
	uint64_t low = traced_operand(&tracer->facts, insn, is_call, 0);
	uint64_t high = traced_operand(&tracer->facts, insn, is_call, 1);
	bool names_return_address = amdgpu_operand_unit(insn, 0) == RETURN_ADDRESS;
	struct amdgpu_range tokens = amdgpu_operand(tracer->function, insn, is_call)->tokens;
	uint32_t target = NONE;

	if (!is_call && tracer->function->routine->kind == ROUTINE_CALLABLE &&
	    ((low == traced(TRACED_RETURN, 0) && high == traced(TRACED_RETURN_HIGH, 0)) ||
	     (names_return_address && !is_function(low) && !is_function(high))))
		return TARGET_RETURN;
	if (traced_kind(low) == TRACED_FUNCTION && high == traced(TRACED_FUNCTION_HIGH, (uint32_t)low))
		target = (uint32_t)low;
	else if (amdgpu_op(insn) == OP_S_CALL_B64 && tokens.end == tokens.first + 1)
		target = amdgpu_named_function(module, tokens.first);
	/* A callee returns to what s[30:31] holds. */
	if (target == NONE || is_call != names_return_address || amdgpu_is_replaceable(amdgpu_binding(module, target)))
		return TARGET_UNKNOWN;
	return target;
}

/* A callee that writes a saved register may or may not put it back. An unknown one opens the caller anyway, so there
 * the convention only helps to name the other callees. It returns no value in these.
 */
static bool is_preserved(const struct amdgpu_graph_node *callee, uint32_t unit)
{
	if (unit == STACK_POINTER || unit == STACK_POINTER + 1 || unit == UNIT_EXEC || unit == UNIT_EXEC + 1)
		return true;
	if (callee && !callee->is_open && !callee->reaches_recursion)
		return !bits_has(callee->clobbered, unit);
	return (unit > STACK_POINTER && unit < UNIT_VCC) ||
	       (unit >= UNIT_V0 + 40 && unit < UNIT_V0 + VGPRS_IN_BLOCK && (unit - UNIT_V0) / 8 % 2);
}

static void follow_call(struct tracer *tracer, const struct insn *insn)
{
	struct amdgpu_module *module = tracer->function->module;
	uint32_t target = find_target(tracer, insn), kept = 0;
	bool is_known = target < TARGET_RETURN;
	const struct amdgpu_graph_node *callee =
		is_known && module->graph[target].is_traced ? &module->graph[target] : NULL;

	if (tracer->body) {
		*map_slot(module->arena, &tracer->body->targets, amdgpu_instruction(insn)->statement) = target;
		tracer->body->has_unknown_callee |= target == TARGET_UNKNOWN;
	}
	if (tracer->body && is_known) {
		PUSH(module->arena, &tracer->body->callees, target);
		*map_slot(tracer->scratch, &tracer->is_called, target) = 1;
		amdgpu_trace_depth(tracer->function, &tracer->facts, tracer->body);
		tracer->has_tail_call |= amdgpu_role(insn) == AMDGPU_SET_PC;
	}
	for (uint32_t k = 0; k < tracer->facts.count; k++) {
		uint32_t unit = tracer->facts.items[k].cell / CELLS_OF_UNIT;

		if (unit >= UNIT_COUNT || is_preserved(callee, unit))
			tracer->facts.items[kept++] = tracer->facts.items[k];
	}
	tracer->facts.count = kept;
	for (uint32_t half = 0; half < 2 && amdgpu_operand_unit(insn, 0) != NONE; half++)
		set_unit(tracer, amdgpu_operand_unit(insn, 0) + half, 0);
}

/* The cell that a lane instruction names, or NONE. */
static uint32_t lane_cell(const struct tracer *tracer, const struct insn *insn, uint32_t position)
{
	const struct amdgpu_argument *lane = &amdgpu_instruction(insn)->arguments[2];
	uint32_t unit = amdgpu_operand_unit(insn, position);

	if (lane->kind != ARGUMENT_NUMBER || (uint64_t)lane->value.number >= tracer->function->wave_size || unit == NONE)
		return NONE;
	return unit * CELLS_OF_UNIT + 1 + (uint32_t)lane->value.number;
}

static uint64_t mask_after(const struct tracer *tracer, const struct insn *insn, uint32_t half)
{
	const struct amdgpu_opcode *opcode = &amdgpu_instruction(insn)->opcode;
	uint64_t ones = traced(TRACED_NUMBER, UINT32_MAX);
	bool saves_exec = opcode->semantics.kind == SEMANTICS_SAVE_EXEC;

	if (traced_operand(&tracer->facts, insn, 1, half) != ones)
		return 0;
	if (saves_exec && opcode->semantics.table == (LOGIC_A | LOGIC_B))
		return ones;
	bool is_whole = traced_unit(&tracer->facts, UNIT_EXEC + half) == traced(TRACED_ACTIVE, half);

	return is_whole && saves_exec && opcode->semantics.table == (LOGIC_A ^ LOGIC_B) ? traced(TRACED_INACTIVE, half) : 0;
}

/* One word of the first operand of a scalar instruction or a v_readlane. */
static uint64_t result(const struct tracer *tracer, const struct insn *insn, uint32_t word)
{
	const struct cell_facts *facts = &tracer->facts;
	const struct amdgpu_opcode *opcode = &amdgpu_instruction(insn)->opcode;
	uint32_t formed = tracer->formed[insn->anchor];

	if (formed != NONE)
		return traced(amdgpu_role(insn) == AMDGPU_ADD_CARRY || word ? TRACED_FUNCTION_HIGH : TRACED_FUNCTION, formed);
	switch (amdgpu_role(insn)) {
	case AMDGPU_MOVE:
		return traced_operand(facts, insn, 1, word);
	case AMDGPU_ADD:
		return traced_sum(traced_operand(facts, insn, 1, 0), traced_operand(facts, insn, 2, 0));
	case AMDGPU_READ_LANE:
		return cell_facts_get(facts, lane_cell(tracer, insn, 1));
	default:
		if (opcode->semantics.kind == SEMANTICS_SHORT_ADD)
			return traced_sum(traced_operand(facts, insn, 0, 0), traced_operand(facts, insn, 1, 0));
		return opcode->semantics.kind == SEMANTICS_SAVE_EXEC ? traced_unit(facts, UNIT_EXEC + word) : 0;
	}
}

static void follow_insn(struct tracer *tracer, const struct insn *insn)
{
	enum amdgpu_role role = amdgpu_role(insn);
	uint32_t first = amdgpu_operand_unit(insn, 0), lane = role == AMDGPU_WRITE_LANE ? lane_cell(tracer, insn, 0) : NONE;
	bool is_scalar = first < UNIT_V0, writes_exec = amdgpu_instruction(insn)->opcode.traits & WRITES_EXEC;
	uint64_t results[2] = {0}, masks[2] = {0};

	if (lane != NONE) {
		cell_facts_set(tracer->scratch, &tracer->facts, lane, traced_operand(&tracer->facts, insn, 1, 0));
		return;
	}
	amdgpu_trace_memory(tracer->function, insn, &tracer->facts, tracer->body ? tracer->body : &tracer->discarded,
	                    tracer->scratch);
	for (uint32_t word = 0; word < 2; word++) {
		results[word] = is_scalar ? result(tracer, insn, word) : 0;
		masks[word] = writes_exec ? mask_after(tracer, insn, word) : 0;
	}
	EACH_REF (ref, insn) {
		uint64_t value =
			tracer->names_functions && ref->access & ACCESS_READ ? traced_unit(&tracer->facts, ref->unit) : 0;

		if (is_function(value) && !(role == AMDGPU_MOVE && is_scalar))
			leak(tracer, (uint32_t)value);
	}
	EACH_REF (ref, insn) {
		if (!ref_writes(ref))
			continue;
		uint32_t half = ref->unit - UNIT_EXEC;
		uint64_t value = ref->operand == 0 && ref->unit - first < 2 ? results[ref->unit - first] : 0;

		if (half < 2 && ref->operand == AMDGPU_IMPLICIT)
			value = masks[half];
		if (half < 2 && !value)
			value = traced(half ? TRACED_MASK_HIGH : TRACED_MASK, insn->anchor);
		cell_facts_forget(&tracer->facts, ref->unit * CELLS_OF_UNIT, (ref->unit + 1) * CELLS_OF_UNIT);
		set_unit(tracer, ref->unit, value);
	}
}

static void follow_block(struct tracer *tracer, const struct block *block, const struct cell_facts *start)
{
	cell_facts_assign(tracer->scratch, &tracer->facts, start);
	for (uint32_t index = block->first; index < block->end; index++) {
		const struct insn *insn = &tracer->function->fn.insns.items[index];

		if (amdgpu_role(insn) == AMDGPU_CALL_FUNCTION ||
		    (amdgpu_role(insn) == AMDGPU_SET_PC && insn->control == CONTROL_EXIT))
			follow_call(tracer, insn);
		else if (amdgpu_instruction(insn)->opcode.shape)
			follow_insn(tracer, insn);
	}
}

static bool transfer(void *context, uint32_t number)
{
	struct tracer *tracer = context;
	const struct block *block = &tracer->cfg.blocks.items[number];
	bool has_changed = false;

	follow_block(tracer, block, &tracer->starts[number]);
	for (uint32_t k = 0; k < block->succs.count; k++) {
		uint32_t next = block->succs.items[k];

		if (!tracer->is_reached[next])
			cell_facts_assign(tracer->scratch, &tracer->starts[next], &tracer->facts);
		else
			has_changed |= cell_facts_meet(&tracer->starts[next], &tracer->facts);
		tracer->is_reached[next] = true;
	}
	return has_changed;
}

static void follow_blocks(struct tracer *tracer, struct amdgpu_body *body)
{
	const struct cfg *cfg = &tracer->cfg;

	tracer->starts = NEW(tracer->scratch, struct cell_facts, cfg->blocks.count);
	tracer->is_reached = NEW(tracer->scratch, bool, cfg->blocks.count);
	cell_facts_assign(tracer->scratch, &tracer->starts[0], &tracer->facts);
	dataflow_solve(cfg, DATAFLOW_FORWARD, transfer, tracer, tracer->scratch);
	tracer->body = body;
	for (uint32_t rank = 0; rank < cfg->order.count; rank++)
		follow_block(tracer, &cfg->blocks.items[cfg->order.items[rank]], &tracer->starts[cfg->order.items[rank]]);
}

/* Whether there is anything to learn from it but its registers. */
static bool calls_or_reaches_stack(const struct amdgpu_function *function, const struct insn *insn)
{
	enum amdgpu_space space = amdgpu_instruction(insn)->opcode.space;

	return amdgpu_role(insn) == AMDGPU_CALL_FUNCTION || amdgpu_role(insn) == AMDGPU_SET_PC || space == SPACE_SCRATCH ||
	       space == SPACE_FLAT || (space == SPACE_BUFFER && !function->module->processor->has_architected_scratch);
}

/* An address leaks too if it is made in some other way, or if no call uses it. */
static void find_stray_names(struct tracer *tracer, const struct insn *insn)
{
	struct amdgpu_module *module = tracer->function->module;
	struct amdgpu_range tokens = module->syntax->statements.items[amdgpu_instruction(insn)->statement].tokens;
	bool is_traced = tracer->formed[insn->anchor] != NONE || amdgpu_role(insn) == AMDGPU_CALL_FUNCTION;

	for (uint32_t token = tokens.first + 1; token < tokens.end; token++) {
		uint32_t named = amdgpu_named_function(module, token);

		if (!is_traced || map_get(&tracer->is_called, named) == NONE)
			leak(tracer, named);
	}
}

void amdgpu_add_referenced(const struct amdgpu_function *function, uint64_t *referenced, uint64_t *written)
{
	uint8_t accesses[UNIT_COUNT] = {0};

	for (const struct insn *insn = function->fn.insns.items; insn < function->fn.insns.items + function->fn.insns.count;
	     insn++) {
		bool touches_everything = amdgpu_role(insn) == AMDGPU_CALL_FUNCTION || insn->control == CONTROL_EXIT;
		const struct ref *ref = insn->refs;

		for (uint32_t left = insn->ref_count; left && !(touches_everything && ref->operand == AMDGPU_IMPLICIT);
		     left--, ref++)
			accesses[ref->unit] |= ref->access;
	}
	for (uint32_t unit = 0; unit < UNIT_COUNT; unit++) {
		if (accesses[unit])
			bits_put(referenced, unit, true);
		if (written && accesses[unit] & ACCESS_WRITE)
			bits_put(written, unit, true);
	}
}

void amdgpu_trace(const struct amdgpu_function *function, struct amdgpu_body *body, struct arena *scratch)
{
	const struct function *fn = &function->fn;
	struct tracer tracer = {function, scratch, .formed = amdgpu_find_addresses(function, scratch),
	                        .cfg = cfg_build(fn, scratch)};
	bool names_functions =
		amdgpu_binding(function->module, amdgpu_routine_index(function->module, function->routine))->names.count;
	bool is_worth_following = tracer.names_functions = names_functions;

	for (const struct insn *insn = fn->insns.items; insn < fn->insns.items + fn->insns.count; insn++) {
		bool is_inline = amdgpu_instruction(insn)->is_inline && !amdgpu_instruction(insn)->is_preamble;

		is_worth_following |= calls_or_reaches_stack(function, insn);
		body->has_inline_assembly |= is_inline;
		body->own.sets_exec_inline |= is_inline && (insn_writes(insn, UNIT_EXEC) || insn_writes(insn, UNIT_EXEC + 1));
	}
	for (uint32_t half = 0; half < 2 && function->routine->kind == ROUTINE_CALLABLE; half++) {
		set_unit(&tracer, RETURN_ADDRESS + half, traced(half ? TRACED_RETURN_HIGH : TRACED_RETURN, 0));
		set_unit(&tracer, UNIT_EXEC + half, traced(TRACED_ACTIVE, half));
		set_unit(&tracer, STACK_POINTER, traced(TRACED_STACK, 0));
	}
	if (is_worth_following)
		follow_blocks(&tracer, body);
	for (uint32_t index = 0; names_functions && index < fn->insns.count; index++)
		if (amdgpu_instruction(&fn->insns.items[index])->opcode.shape)
			find_stray_names(&tracer, &fn->insns.items[index]);
	body->has_unknown_callee |= cfg_reaches(&tracer.cfg, fn->insns.count - 1);
	/* A tail call comes after the frame is given up. */
	if (tracer.has_tail_call && body->own.follows_pointers)
		body->depth = NONE;
	body->is_understood = true;
	amdgpu_add_referenced(function, body->own.referenced, body->written);
}
