/* A new instruction has a text of its own with one placeholder for each register; the printer fills in the names. */
#include "ptx/compose.h"

#include "ptx/words.h"

struct draft {
	struct arena *arena;
	struct buffer text;
	ARRAY(struct ref) refs;
	struct ptx_form *form;
	struct insn insn;
	uint8_t operand;
};

static void add_text(struct draft *draft, const char *text)
{
	buffer_add(&draft->text, string_from(text));
}

static void add_register(struct draft *draft, uint32_t piece, enum access access)
{
	bool is_partial = access == ACCESS_WRITE && draft->insn.flags & INSN_GUARDED;
	struct ref ref = {piece, draft->text.length, 1, .access = (uint8_t)(access | (is_partial ? ACCESS_PARTIAL : 0)),
	                  .operand = draft->operand};

	PUSH(draft->arena, &draft->refs, ref);
	add_text(draft, "?");
}

static void next_operand(struct draft *draft)
{
	add_text(draft, ", ");
	draft->operand++;
}

static void add_guard(struct draft *draft, uint32_t predicate, bool is_negated)
{
	add_text(draft, is_negated ? "@!" : "@");
	draft->operand = GUARD_OPERAND;
	add_register(draft, predicate, ACCESS_READ);
	add_text(draft, " ");
	draft->operand = 0;
	draft->form->is_negated = is_negated;
	draft->insn.flags |= INSN_GUARDED;
}

/* Takes the guard of the model, which may be null. */
static struct draft begin(const struct ptx_function *function, struct ptx_opcode opcode, const struct insn *model)
{
	struct arena *arena = function->fn.arena;
	struct draft draft = {arena, {.arena = arena}, .form = NEW(arena, struct ptx_form, 1)};

	draft.form->opcode = opcode;
	draft.form->mnemonic = NONE;
	if (model && model->flags & INSN_GUARDED)
		add_guard(&draft, model->refs[0].piece, ptx_form(model)->is_negated);
	return draft;
}

static struct insn finish(struct draft *draft, unsigned flags)
{
	add_text(draft, draft->form->opcode.role == ROLE_LABEL ? ":" : ";");
	draft->form->text = buffer_string(&draft->text);
	draft->insn.form = draft->form;
	draft->insn.refs = arena_copy(draft->arena, draft->refs.items, draft->refs.count, sizeof(struct ref));
	draft->insn.ref_count = draft->refs.count;
	draft->insn.flags |= (uint8_t)flags;
	return draft->insn;
}

static const struct ptx_opcode move_opcode = {ROLE_COMPUTE, OP_WRITES | OP_UNIFORM | OP_MOVE | OP_MAY_VANISH};

struct insn ptx_make_wait(const struct ptx_function *function, uint32_t pending)
{
	struct draft draft = begin(function, (struct ptx_opcode){ROLE_WAIT, OP_QUIET}, NULL);

	buffer_printf(&draft.text, "wgmma.wait_group.sync.aligned %u", pending);
	draft.form->pending = pending;
	return finish(&draft, 0);
}

struct insn ptx_make_fence(const struct ptx_function *function)
{
	struct draft draft = begin(function, (struct ptx_opcode){ROLE_FENCE, OP_QUIET}, NULL);

	add_text(&draft, "wgmma.fence.sync.aligned");
	return finish(&draft, 0);
}

static struct draft begin_move(const struct ptx_function *function, const struct insn *model, uint32_t to)
{
	struct draft draft = begin(function, move_opcode, model);

	add_text(&draft, "mov.b32 \t");
	add_register(&draft, to, ACCESS_WRITE);
	next_operand(&draft);
	return draft;
}

static struct insn make_constant(const struct ptx_function *function, const struct insn *model, uint32_t to,
                                 uint32_t value)
{
	struct draft draft = begin_move(function, model, to);

	buffer_printf(&draft.text, value ? "0x%x" : "%u", value);
	return finish(&draft, INSN_MOVABLE);
}

struct insn ptx_make_zero(const struct ptx_function *function, uint32_t piece)
{
	return make_constant(function, NULL, piece, 0);
}

struct insn ptx_make_lasting_copy(const struct ptx_function *function, uint32_t to, uint32_t from, uint32_t variant)
{
	struct draft draft = begin(function, (struct ptx_opcode){ROLE_COMPUTE, OP_WRITES | OP_UNIFORM}, NULL);

	add_text(&draft, "prmt.b32 \t");
	add_register(&draft, to, ACCESS_WRITE);
	next_operand(&draft);
	add_register(&draft, from, ACCESS_READ);
	next_operand(&draft);
	/* With the source given twice, each byte can come from either place. */
	if (variant % 16)
		add_register(&draft, from, ACCESS_READ);
	else
		add_text(&draft, "0");
	add_text(&draft, ", 0x");
	for (uint32_t byte = 4; byte-- > 0;)
		buffer_add_number(&draft.text, byte + 4 * (variant >> byte & 1));
	return finish(&draft, INSN_MOVABLE);
}

static struct insn make_copy(void *function, const struct insn *model, uint32_t to, uint32_t from)
{
	struct draft draft = begin_move(function, model, to);

	add_register(&draft, from, ACCESS_READ);
	return finish(&draft, INSN_COPY | INSN_MOVABLE);
}

static void add_halves(struct draft *draft, struct halves halves, enum access access)
{
	add_register(draft, halves.low, access);
	add_text(draft, ", ");
	add_register(draft, halves.high, access);
}

static struct insn make_pack(void *function, uint32_t whole, struct halves halves)
{
	struct draft draft = begin(function, move_opcode, NULL);

	add_text(&draft, "mov.b64 \t");
	add_register(&draft, whole, ACCESS_WRITE);
	next_operand(&draft);
	add_text(&draft, "{");
	add_halves(&draft, halves, ACCESS_READ);
	add_text(&draft, "}");
	return finish(&draft, INSN_COPY | INSN_MOVABLE);
}

static struct insn make_unpack(void *function, struct halves halves, uint32_t whole)
{
	struct draft draft = begin(function, move_opcode, NULL);

	add_text(&draft, "mov.b64 \t{");
	add_halves(&draft, halves, ACCESS_WRITE);
	add_text(&draft, "}");
	next_operand(&draft);
	add_register(&draft, whole, ACCESS_READ);
	return finish(&draft, INSN_COPY | INSN_MOVABLE);
}

/* The 32-bit piece that will hold a word, or NONE if the word stays part of something wider. */
static uint32_t piece_of_word(const struct insn *insn, struct ptx_word word, const struct halves *halves,
                              bool is_whole_register)
{
	uint32_t piece = insn->refs[word.ref].piece;

	if (halves[piece].low != NONE)
		return word.value ? halves[piece].high : halves[piece].low;
	return is_whole_register ? piece : NONE;
}

static uint32_t narrow_transfer(struct ptx_function *function, const struct insn *insn, const struct halves *halves,
                                struct insn out[2])
{
	const struct ptx_transfer *transfer = ptx_form(insn)->transfer;
	uint32_t count = 0;

	if (transfer->count > 2 || !(insn->flags & INSN_MOVABLE))
		return 0;
	for (uint32_t k = 0; k < transfer->count; k++) {
		struct ptx_word words[2] = {transfer->to[k], transfer->from[k]};
		uint32_t pieces[2] = {NONE, NONE};

		for (int side = 0; side < 2 && words[0].ref != NONE && words[side].ref != NONE; side++) {
			uint32_t bits = function->fn.pieces.items[insn->refs[words[side].ref].piece].bits;

			pieces[side] = piece_of_word(insn, words[side], halves, bits == 32);
			if (pieces[side] == NONE)
				return 0;
		}
		if (pieces[0] != NONE)
			out[count++] = pieces[1] == NONE ? make_constant(function, insn, pieces[0], words[1].value)
			                                 : make_copy(function, insn, pieces[0], pieces[1]);
	}
	return count;
}

static void add_lifted_operand(struct draft *draft, const struct ptx_function *function, const struct insn *insn)
{
	struct span whole = ptx_insn_span(function, insn);
	struct span rest =
		ptx_span(function->syntax, ptx_operand(function->syntax, ptx_form(insn)->statement, draft->operand)->tokens);

	EACH_REF (ref, insn) {
		if (ref->operand != draft->operand)
			continue;
		buffer_add(&draft->text,
		           source_text(function->syntax->source, (struct span){rest.start, whole.start + ref->offset}));
		add_register(draft, ref->piece, ACCESS_READ);
		rest.start = whole.start + ref->offset + ref->length;
	}
	buffer_add(&draft->text, source_text(function->syntax->source, rest));
}

static void add_data_halves(struct draft *draft, const struct insn *insn, const struct halves *halves)
{
	const char *separator = "{";

	EACH_REF (ref, insn) {
		if (ref->operand == draft->operand) {
			add_text(draft, separator);
			add_halves(draft, halves[ref->piece], ref_writes(ref) ? ACCESS_WRITE : ACCESS_READ);
			separator = ", ";
		}
	}
	add_text(draft, "}");
}

/* An access to pairs becomes a vector access to their halves. Parameters keep the types that they were declared with.
 */
static uint32_t narrow_access(struct ptx_function *function, const struct insn *insn, const struct halves *halves,
                              struct insn out[2])
{
	const struct ptx_form *form = ptx_form(insn);
	struct ptx_word_access access;

	if (!ptx_find_word_access(function, insn, &access) || access.words > 4 || form->locals.count)
		return 0;
	EACH_REF (ref, insn)
		if ((halves[ref->piece].low != NONE) != (ref->operand == access.data_operand))
			return 0;
	struct draft draft = begin(function, form->opcode, insn);

	ptx_add_untyped_mnemonic(&draft.text, function, insn);
	buffer_printf(&draft.text, ".v%u.b32 \t", access.words);
	for (uint32_t k = 0; k < ptx_operand_count(form->statement); k++) {
		if (k)
			next_operand(&draft);
		if (k == access.data_operand)
			add_data_halves(&draft, insn, halves);
		else
			add_lifted_operand(&draft, function, insn);
	}
	out[0] = finish(&draft, insn->flags);
	return 1;
}

static uint32_t narrow(void *function, const struct insn *insn, const struct halves *halves, struct insn out[2])
{
	return ptx_form(insn)->transfer ? narrow_transfer(function, insn, halves, out)
	                                : narrow_access(function, insn, halves, out);
}

struct split_target ptx_split_target(struct ptx_function *function)
{
	return (struct split_target){function, make_copy, make_pack, make_unpack, narrow};
}

static struct insn finish_control(struct draft *draft, enum control control, uint32_t label)
{
	draft->insn.control = (uint8_t)control;
	draft->insn.labels = arena_copy(draft->arena, &label, 1, sizeof label);
	draft->insn.label_count = 1;
	return finish(draft, control == CONTROL_JUMP ? INSN_ORDERS_MEMORY : 0);
}

/* `@p bra L` becomes `@!p bra SKIP; ...; bra L; SKIP:`, all in the scope in which L was found. */
static void insert_on_taken_edge(const struct ptx_function *function, struct splice *splice, uint32_t index,
                                 const struct insn *insns, uint32_t count)
{
	const struct insn *jump = &splice->fn->insns.items[index];
	const struct ptx_form *form = ptx_form(jump);
	uint32_t skip = splice->fn->label_count++;
	const char *skip_name = format_text(function->fn.arena, "$%s_skip%u", ptx_module_unused_stem(function->module),
	                                    skip - function->lifted_labels);
	struct string target =
		ptx_token_text(function->syntax, ptx_operand(function->syntax, form->statement, 0)->tokens.first);
	struct draft draft = begin(function, form->opcode, NULL);

	add_guard(&draft, jump->refs[0].piece, !form->is_negated);
	buffer_printf(&draft.text, "%.*s \t%s", STRING_ARGS(function->module->mnemonics.strings.items[form->mnemonic]),
	              skip_name);
	splice_before(splice, index, finish_control(&draft, CONTROL_JUMP, skip));
	for (uint32_t k = 0; k < count; k++)
		splice_before(splice, index, insns[k]);
	draft = begin(function, (struct ptx_opcode){ROLE_BRANCH, 0}, NULL);
	buffer_printf(&draft.text, "bra \t%.*s", STRING_ARGS(target));
	splice_before(splice, index, finish_control(&draft, CONTROL_JUMP, jump->labels[0]));
	draft = begin(function, (struct ptx_opcode){ROLE_LABEL, 0}, NULL);
	add_text(&draft, skip_name);
	splice_before(splice, index, finish_control(&draft, CONTROL_LABEL, skip));
	splice_remove(splice, index);
}

bool ptx_insert_on_edge(const struct ptx_function *function, struct splice *splice, const struct block *block,
                        uint32_t k, const struct insn *insns, uint32_t count)
{
	uint32_t index = block->end - 1;
	const struct insn *last = &splice->fn->insns.items[index];
	bool is_taken = last->control == CONTROL_JUMP && k < last->label_count;

	if (is_taken && block->succs.count > 1) {
		if (ptx_role(last) != ROLE_BRANCH || !ptx_form(last)->statement || splice->removed[index])
			return false;
		insert_on_taken_edge(function, splice, index, insns, count);
		return true;
	}
	for (uint32_t i = 0; i < count; i++)
		(is_taken ? splice_before : splice_after)(splice, index, insns[i]);
	return true;
}
