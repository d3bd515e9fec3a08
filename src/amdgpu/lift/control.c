/* s_setpc_b64 is three things. After the sequence below it is a long branch. With any other address it leaves the
 * function, as a return or a tail call; that holds because no other use of a label's address is accepted.
 *
 *         s_getpc_b64 s[0:1]
 *     .Lpost:
 *         s_add_u32 s0, s0, (.Ltarget-.Lpost)&4294967295
 *         s_addc_u32 s1, s1, (.Ltarget-.Lpost)>>32
 *         s_setpc_b64 s[0:1]
 *
 * With 64-bit literals, `s_add_nc_u64 s[0:1], s[0:1], .Ltarget-.Lpost` stands for both additions.
 */
#include "amdgpu/lift/control.h"

#include "amdgpu/lift/effects.h"

struct linker {
	struct amdgpu_function *function;
	const struct amdgpu_syntax *syntax;
	struct amdgpu_bailout *bailout;
	struct interner labels;
	bool *may_name_label; /* by instruction */
};

static bool refuse(const struct linker *linker, const struct insn *insn, const char *reason)
{
	*linker->bailout = (struct amdgpu_bailout){
		amdgpu_statement_offset(linker->syntax, amdgpu_instruction(insn)->statement), reason, true};
	return false;
}

static void set_label(const struct linker *linker, struct insn *insn, enum control control, uint32_t label)
{
	insn->control = (uint8_t)control;
	insn->labels = arena_copy(linker->function->fn.arena, &label, 1, sizeof label);
	insn->label_count = 1;
}

/* The label of this function that a node names, or NONE. */
static uint32_t label_at(const struct linker *linker, uint32_t index)
{
	const struct amdgpu_node *node = &linker->syntax->nodes.items[index];

	if (node->kind != AMDGPU_LEAF || amdgpu_token_kind(linker->syntax, node->token) == AMDGPU_INTEGER)
		return NONE;
	struct string name = amdgpu_name(linker->syntax, node->token);
	const char *relocation = memchr(name.bytes, '@', name.length);

	if (relocation)
		name.length = (uint32_t)(relocation - name.bytes);
	return intern_find(&linker->labels, name);
}

/* The target in `ADD unit, unit, (target-anchor) OPERATOR number`, or NONE. */
static uint32_t added_label(const struct linker *linker, const struct insn *insn, uint32_t unit, uint32_t anchor,
                            const char *operator_text, int64_t number)
{
	const struct amdgpu_syntax *syntax = linker->syntax;
	const struct amdgpu_node *nodes = syntax->nodes.items;
	uint32_t root = amdgpu_operand(linker->function, insn, 2)->root, first = nodes[root].first;

	if (amdgpu_operand_unit(insn, 0) != unit || amdgpu_operand_unit(insn, 1) != unit || root != first + 4)
		return NONE;
	struct amdgpu_value value = amdgpu_evaluate(linker->function->symbols, first + 3);
	bool fits = label_at(linker, first + 1) == anchor && amdgpu_token_kind(syntax, nodes[first + 2].token) == '-' &&
	            nodes[first + 2].child_count == 2 && value.is_known && value.number == number &&
	            string_among(amdgpu_token_text(syntax, nodes[root].token), operator_text);

	return fits ? label_at(linker, first) : NONE;
}

/* The target in `s_add_nc_u64 unit, unit, target-anchor`, or NONE. */
static uint32_t added_distance(const struct linker *linker, const struct insn *insn, uint32_t unit, uint32_t anchor)
{
	const struct amdgpu_node *nodes = linker->syntax->nodes.items;
	uint32_t root = amdgpu_operand(linker->function, insn, 2)->root, first = nodes[root].first;
	bool fits = amdgpu_operand_unit(insn, 0) == unit && amdgpu_operand_unit(insn, 1) == unit && root == first + 2 &&
	            nodes[root].child_count == 2 && amdgpu_token_kind(linker->syntax, nodes[root].token) == '-' &&
	            label_at(linker, first + 1) == anchor;

	return fits ? label_at(linker, first) : NONE;
}

/* Passes over waits and the labels of line information. */
static uint32_t next_with_effect(const struct function *fn, uint32_t index)
{
	do
		index++;
	while (index + 1 < fn->insns.count && !fn->insns.items[index].ref_count &&
	       amdgpu_instruction(&fn->insns.items[index])->opcode.role == AMDGPU_PLAIN);
	return index < fn->insns.count ? index : fn->insns.count - 1;
}

static void link_long_branch(const struct linker *linker, uint32_t get_pc)
{
	const struct function *fn = &linker->function->fn;
	struct insn *insns = fn->insns.items;
	uint32_t low = next_with_effect(fn, get_pc), unit = amdgpu_operand_unit(&insns[get_pc], 0);
	bool is_whole =
		amdgpu_op(&insns[low]) == OP_S_ADD_U64 && amdgpu_has(linker->function->module->processor, FEATURE_LITERAL64);
	uint32_t high = is_whole ? low : next_with_effect(fn, low), jump = next_with_effect(fn, high);

	if (insns[get_pc + 1].control != CONTROL_LABEL ||
	    (!is_whole && (amdgpu_role(&insns[low]) != AMDGPU_ADD || amdgpu_role(&insns[high]) != AMDGPU_ADD_CARRY)) ||
	    amdgpu_instruction(&insns[jump])->opcode.role != AMDGPU_SET_PC || amdgpu_operand_unit(&insns[jump], 0) != unit)
		return;
	uint32_t anchor = insns[get_pc + 1].labels[0];
	uint32_t target = is_whole ? added_distance(linker, &insns[low], unit, anchor)
	                           : added_label(linker, &insns[low], unit, anchor, "&", UINT32_MAX);

	if (target == NONE || (!is_whole && target != added_label(linker, &insns[high], unit + 1, anchor, ">>", 32)))
		return;
	set_label(linker, &insns[jump], CONTROL_JUMP, target);
	linker->may_name_label[low] = linker->may_name_label[high] = true;
}

/* Whether a jump's address comes from the program counter with no relocation added, so that it may lie in here. */
static bool jumps_by_distance(const struct linker *linker, uint32_t jump)
{
	const struct insn *insns = linker->function->fn.insns.items;
	uint32_t unit = amdgpu_operand_unit(&insns[jump], 0);

	for (uint32_t index = jump; index-- > 0;) {
		if (insns[index].control == CONTROL_EXIT)
			break;
		enum amdgpu_role role = amdgpu_instruction(&insns[index])->opcode.role;

		if (!insn_writes(&insns[index], unit))
			continue;
		if (role != AMDGPU_ADD && amdgpu_operand_unit(&insns[index], 1) != unit)
			return role == AMDGPU_GET_PC;
		const struct amdgpu_operand *addend = amdgpu_operand(linker->function, &insns[index], 2);

		if (addend && string_contains(amdgpu_token_text(linker->syntax, addend->tokens.first), STRING("@")))
			return false;
	}
	return false;
}

static bool link_insn(const struct linker *linker, uint32_t index)
{
	struct amdgpu_function *function = linker->function;
	struct insn *insn = &function->fn.insns.items[index];
	enum amdgpu_role role = amdgpu_instruction(insn)->opcode.role;

	switch (role) {
	case AMDGPU_BRANCH:
	case AMDGPU_CONDITIONAL_BRANCH: {
		uint32_t label = label_at(linker, amdgpu_operand(function, insn, 0)->root);

		if (label == NONE)
			return refuse(linker, insn, "it branches to something other than one of its own labels");
		set_label(linker, insn, CONTROL_JUMP, label);
		insn->flags |= role == AMDGPU_CONDITIONAL_BRANCH ? INSN_GUARDED : 0;
		linker->may_name_label[index] = true;
		return true;
	}
	case AMDGPU_GET_PC:
		link_long_branch(linker, index);
		return true;
	case AMDGPU_SET_PC:
		if (insn->control == CONTROL_JUMP)
			return true;
		if (jumps_by_distance(linker, index))
			return refuse(linker, insn, "it jumps to a computed address");
		insn->control = CONTROL_EXIT;
		amdgpu_touch_everything(function, insn, ACCESS_READ);
		return true;
	case AMDGPU_CALL_FUNCTION:
		amdgpu_touch_everything(function, insn, ACCESS_READ | ACCESS_WRITE | ACCESS_PARTIAL);
		return true;
	case AMDGPU_END_PROGRAM:
		insn->control = CONTROL_EXIT;
		return true;
	default:
		return true;
	}
}

/* Such a constant counts from the instruction itself. Only additions to the program counter are kept in their places.
 */
static bool depends_on_place(const struct linker *linker, const struct insn *insn, uint32_t node)
{
	struct string name = amdgpu_token_text(linker->syntax, linker->syntax->nodes.items[node].token);

	return string_equal(name, STRING(".")) ||
	       (!amdgpu_may_add_to_pc(&amdgpu_instruction(insn)->opcode) && memchr(name.bytes, '@', name.length) &&
	        !string_contains(name, STRING("@abs")));
}

/* The function's own name, which is label 0, does not count: that is recursion. */
static bool takes_label_address(const struct linker *linker, const struct insn *insn)
{
	const struct amdgpu_operand *operand;

	for (uint32_t position = 0; (operand = amdgpu_operand(linker->function, insn, position)); position++) {
		if (operand->kind != AMDGPU_POSITIONAL || amdgpu_operand_unit(insn, position) != NONE)
			continue;
		for (uint32_t node = linker->syntax->nodes.items[operand->root].first; node <= operand->root; node++) {
			uint32_t label = label_at(linker, node);

			if ((label != NONE && label != 0) || depends_on_place(linker, insn, node))
				return true;
		}
	}
	return false;
}

bool amdgpu_link_control(struct amdgpu_function *function, struct amdgpu_bailout *bailout)
{
	struct function *fn = &function->fn;
	struct linker linker = {function, function->symbols->syntax, bailout,
	                        .may_name_label = NEW(fn->arena, bool, fn->insns.count)};

	for (struct insn *insn = fn->insns.items; insn < fn->insns.items + fn->insns.count; insn++) {
		if (insn->control != CONTROL_LABEL)
			continue;
		uint32_t statement = amdgpu_instruction(insn)->statement;

		set_label(&linker, insn, CONTROL_LABEL,
		          intern(fn->arena, &linker.labels, amdgpu_head(linker.syntax, statement)));
	}
	fn->label_count = linker.labels.strings.count;
	for (uint32_t index = 0; index < fn->insns.count; index++) {
		if (!link_insn(&linker, index))
			return false;
		if (!linker.may_name_label[index] && takes_label_address(&linker, &fn->insns.items[index]))
			return refuse(&linker, &fn->insns.items[index], "it takes the address of a part of its own code");
	}
	return true;
}
