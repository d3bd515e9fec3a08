#include "amdgpu/lift/effects.h"

enum {
	UPDATE = ACCESS_READ | ACCESS_WRITE
};

struct builder {
	const struct amdgpu_function *function;
	struct amdgpu_instruction *instruction;
	struct amdgpu_bailout *bailout;
	const struct ref *name, *names_end; /* those that are still to be added */
	struct ref *refs;
	uint32_t ref_count;
};

static struct string first_word(const struct amdgpu_instruction *instruction)
{
	return (struct string){instruction->text.bytes, instruction->mnemonic.length};
}

/* The word is a part of the instruction's text. */
static bool refuse(const struct builder *builder, struct string word, const char *problem)
{
	*builder->bailout = (struct amdgpu_bailout){
		builder->instruction->offset + (uint32_t)(word.bytes - builder->instruction->text.bytes),
		format_text(builder->function->fn.arena, "'%.*s' %s", STRING_ARGS(word), problem),
	};
	return false;
}

static bool names_status(struct string call)
{
	enum amdgpu_hwreg_id id = amdgpu_parse_hwreg(call).id;

	return id == HWREG_STATUS || id == HWREG_STATE_PRIV;
}

/* An old style puts commas before modifiers, so any word can be one. */
static uint32_t modifiers_of(const struct amdgpu_argument *argument)
{
	/* A failed fetch keeps all, and d16 may fill half a register. */
	static const struct {
		const char *keys;
		uint32_t modifiers;
	} rows[] = {
		{"offset off offen op_sel op_sel_hi offset0 offset1 vmcnt lgkmcnt instid0 null", 0},
		{"glc sc0", MODIFIER_RETURNS | MODIFIER_COHERENT},
		{"dlc sc1 scope", MODIFIER_COHERENT},
		{"lds", MODIFIER_LDS},
		{"gds", MODIFIER_GDS},
		{"row_en", MODIFIER_ROW},
		{"fi", MODIFIER_FETCHES_INACTIVE},
		{"tfe lwe d16", MODIFIER_KEEPS},
		{"quad_perm dpp8 row_shl row_shr row_ror row_bcast row_newbcast row_share row_xmask row_mirror "
	     "row_half_mirror wave_shl wave_shr wave_rol wave_ror",
	     MODIFIER_DPP},
	};
	struct string key = amdgpu_key(argument), text = argument->text;

	for (size_t k = 0; argument->unit == NONE && k < COUNT_OF(rows); k++)
		if (string_among(key, rows[k].keys))
			return rows[k].modifiers;
	if (string_equal(key, STRING("th")))
		return string_ends_with(text, STRING("_RETURN")) ? MODIFIER_RETURNS : 0;
	if (string_equal(key, STRING("dst_sel")))
		return string_ends_with(text, STRING("DWORD")) ? 0 : MODIFIER_PART;
	if (string_equal(key, STRING("dst_unused")))
		return string_ends_with(text, STRING("UNUSED_PAD")) || string_ends_with(text, STRING("UNUSED_SEXT"))
		           ? MODIFIER_FILLS
		           : 0;
	if (string_equal(key, STRING("hwreg")))
		return names_status(text) ? MODIFIER_STATUS : 0;
	return string_contains(text, STRING("lds_direct")) || string_contains(text, STRING("pops_exiting"))
	           ? MODIFIER_VOLATILE
	           : 0;
}

/* DPP leaves a lane alone if its row or bank is masked out, or if it finds no source and bound_ctrl does not give 0. */
static bool writes_all_active(const struct amdgpu_instruction *instruction)
{
	bool reads_zero = false;

	for (const struct amdgpu_argument *at = instruction->arguments;
	     at < instruction->arguments + instruction->argument_count; at++) {
		if (string_among(amdgpu_key(at), "row_mask bank_mask") && !(at->value.is_known && at->value.number == 0xf))
			return false;
		reads_zero |= string_among(amdgpu_key(at), "bound_ctrl") && at->value.is_known && at->value.number == 1;
	}
	return reads_zero;
}

static void read_modifiers(struct amdgpu_instruction *instruction)
{
	uint32_t modifiers = instruction->opcode.kinds & IS(DPP) ? MODIFIER_DPP : 0;

	for (const struct amdgpu_argument *at = instruction->arguments;
	     at < instruction->arguments + instruction->argument_count; at++)
		if ((at->kind == ARGUMENT_MODIFIER || at->kind == ARGUMENT_OTHER) && !amdgpu_is_vector(at->unit))
			modifiers |= modifiers_of(at);
	if (modifiers & MODIFIER_DPP && !writes_all_active(instruction))
		modifiers |= MODIFIER_KEEPS;
	/* SDWA preserves the rest unless it is told otherwise. */
	instruction->modifiers =
		modifiers | (modifiers & MODIFIER_PART && !(modifiers & MODIFIER_FILLS) ? MODIFIER_KEEPS : 0);
}

static void add_ref(struct builder *builder, struct ref ref)
{
	if (ref.access & ACCESS_WRITE && amdgpu_is_vector(ref.unit))
		ref.access |= ACCESS_PARTIAL;
	if (builder->ref_count < MAX_REFS)
		builder->refs[builder->ref_count++] = ref;
}

static void add_implicit(struct builder *builder, uint32_t unit, uint32_t count, uint8_t access)
{
	for (uint32_t k = 0; k < count; k++)
		add_ref(builder, (struct ref){unit + k, .access = access, .operand = AMDGPU_IMPLICIT});
}

static void add_traits(struct builder *builder, const struct amdgpu_opcode *opcode)
{
	static const struct {
		uint32_t trait, unit, count; /* a count of 0 is the width of a lane mask */
		uint8_t access;
	} implicits[] = {
		{READS_SCC, UNIT_SCC, 1, ACCESS_READ},
		{WRITES_SCC, UNIT_SCC, 1, ACCESS_WRITE},
		{READS_VCC, UNIT_VCC, 0, ACCESS_READ},
		{READS_EXEC, UNIT_EXEC, 0, ACCESS_READ},
		{WRITES_EXEC, UNIT_EXEC, 0, ACCESS_WRITE},
		{READS_M0, UNIT_M0, 1, ACCESS_READ},
		{READS_FLAT_SCRATCH, UNIT_FLAT_SCRATCH, 2, ACCESS_READ},
		{CHANGES_FLAT_SCRATCH, UNIT_FLAT_SCRATCH, 2, UPDATE},
		{READS_MODE, UNIT_MODE, 1, ACCESS_READ},
		{CHANGES_MODE, UNIT_MODE, 1, UPDATE},
	};
	uint32_t mask_width = builder->function->wave_size / 32, modifiers = builder->instruction->modifiers;
	uint32_t traits = opcode->traits | (modifiers & (MODIFIER_LDS | MODIFIER_GDS | MODIFIER_ROW) ? READS_M0 : 0) |
	                  (modifiers & MODIFIER_STATUS ? READS_SCC | READS_EXEC | READS_VCC : 0);

	/* s_and_saveexec_b32 and its kin work on as much of exec as they name, whatever the size of the wave. */
	if (traits & WRITES_EXEC && traits & WRITES_SCC)
		mask_width = opcode->flags & ENDS_IN_64_BITS ? 2 : 1;
	for (size_t k = 0; traits && k < COUNT_OF(implicits); traits &= ~implicits[k++].trait)
		if (traits & implicits[k].trait)
			add_implicit(builder, implicits[k].unit, implicits[k].count ? implicits[k].count : mask_width,
			             implicits[k].access);
}

static bool add_operand(struct builder *builder, uint32_t position, uint8_t access)
{
	const struct amdgpu_argument *argument = &builder->instruction->arguments[position];

	for (; builder->name < builder->names_end && builder->name->operand == position; builder->name++) {
		struct ref ref = *builder->name;

		ref.access |= access;
		add_ref(builder, ref);
	}
	return argument->count || access == ACCESS_READ || string_among(amdgpu_key(argument), "off null") ||
	       refuse(builder, amdgpu_key(argument), "should be a register");
}

static uint8_t access_for(const struct builder *builder, enum amdgpu_family family, char letter)
{
	uint32_t modifiers = builder->instruction->modifiers;
	uint8_t write = modifiers & MODIFIER_KEEPS ? UPDATE : ACCESS_WRITE;

	switch (letter) {
	case SHAPE_WRITE:
		return write;
	case SHAPE_UPDATE:
	case SHAPE_HALF:
		return UPDATE;
	case SHAPE_LOW_HALF:
		return amdgpu_has(builder->function->module->processor, FEATURE_KEEPS_HIGH_HALF) ? UPDATE : write;
	case SHAPE_MASK_OUT:
		return ACCESS_WRITE;
	case SHAPE_LOADED:
		return modifiers & MODIFIER_LDS ? ACCESS_READ : write;
	case SHAPE_ATOMIC:
		/* Only flat and global atomics have an operand for the result alone. */
		return !(modifiers & MODIFIER_RETURNS) ? ACCESS_READ : family == FAMILY_FLAT ? ACCESS_WRITE : UPDATE;
	default:
		return ACCESS_READ;
	}
}

/* An instruction, or one half of a dual one. Its operands are bits by position. */
static bool add_operation(struct builder *builder, const struct amdgpu_opcode *opcode, struct string mnemonic,
                          uint32_t operands)
{
	const char *shape = opcode->shape;
	uint32_t fixed = 0, masks = 0, count = (uint32_t)__builtin_popcount(operands);

	for (; shape[fixed] && shape[fixed] != SHAPE_REST; fixed++)
		masks += amdgpu_is_mask(shape[fixed]);
	bool omits_masks = masks && count == fixed - masks;
	bool has_no_mask =
		opcode->traits & WRITES_EXEC && amdgpu_has(builder->function->module->processor, FEATURE_CMPX_WITHOUT_MASK);

	if (!omits_masks && (count < fixed || (count > fixed && shape[fixed] != SHAPE_REST)))
		return refuse(builder, mnemonic, "has operands that regmend does not know");
	for (const char *letter = shape; *letter; letter += *letter != SHAPE_REST) {
		uint8_t access = access_for(builder, opcode->family, *letter);

		if (omits_masks && amdgpu_is_mask(*letter)) {
			add_implicit(builder, UNIT_VCC, has_no_mask ? 0 : builder->function->wave_size / 32, access);
			continue;
		}
		if (!operands)
			break;
		if (!add_operand(builder, (uint32_t)__builtin_ctz(operands), access))
			return false;
		operands &= operands - 1;
	}
	add_traits(builder, opcode);
	return true;
}

/* A write to half of vcc may leave vccz as it was, and a copy of vcc to itself brings that up to date. */
static bool refreshes_vccz(const struct amdgpu_function *function, const struct insn *insn)
{
	return amdgpu_semantics_of(insn).kind == SEMANTICS_COPY &&
	       amdgpu_has(function->module->processor, FEATURE_STALE_VCCZ) && amdgpu_operand_unit(insn, 0) == UNIT_VCC &&
	       amdgpu_operand_unit(insn, 1) == UNIT_VCC;
}

/* The table goes by the mnemonic alone. */
static void refine_opcode(const struct amdgpu_function *function, struct amdgpu_instruction *instruction,
                          const struct insn *insn)
{
	struct amdgpu_semantics *semantics = &instruction->opcode.semantics;
	uint32_t modifiers = instruction->modifiers;

	if (instruction->opcode.family == FAMILY_VECTOR && modifiers & MODIFIER_DPP) {
		instruction->opcode.kinds |= IS(DPP);
		if (semantics->reach == REACH_OWN_LANE)
			semantics->reach = modifiers & MODIFIER_FETCHES_INACTIVE ? REACH_READS_ALL : REACH_READS_ACTIVE;
	}
	if ((semantics->kind == SEMANTICS_LOAD && modifiers & (MODIFIER_COHERENT | MODIFIER_LDS | MODIFIER_GDS)) ||
	    (semantics->kind == SEMANTICS_HINT && insn->ref_count && instruction->argument_count) ||
	    modifiers & MODIFIER_VOLATILE || refreshes_vccz(function, insn))
		semantics->kind = SEMANTICS_EFFECT;
}

bool amdgpu_add_effects(const struct amdgpu_function *function, struct amdgpu_instruction *instruction,
                        const struct ref *names, uint32_t name_count, struct insn *insn, struct amdgpu_bailout *bailout)
{
	struct ref refs[MAX_REFS];
	struct builder builder = {function, instruction, bailout, names, names + name_count, refs};
	uint32_t split = instruction->second ? amdgpu_dual_split(instruction) : 0;
	uint32_t later = split ? instruction->operands >> split << split : 0;

	read_modifiers(instruction);
	if (!add_operation(&builder, &instruction->opcode, first_word(instruction), instruction->operands - later) ||
	    (split && !add_operation(&builder, instruction->second, instruction->arguments[split].text, later)))
		return false;
	if (builder.ref_count == MAX_REFS)
		return refuse(&builder, first_word(instruction), "names too many registers");
	insn->form = instruction;
	insn->refs = arena_copy(function->fn.arena, refs, builder.ref_count, sizeof *refs);
	insn->ref_count = builder.ref_count;
	refine_opcode(function, instruction, insn);
	instruction->decoded = amdgpu_decode_operation(instruction, function->wave_size, function->fn.arena);
	return true;
}

static struct string text_of(const struct amdgpu_syntax *syntax, struct amdgpu_range tokens)
{
	return source_text(syntax->source, (struct span){amdgpu_token_offset(syntax, tokens.first),
	                                                 syntax->tokens.items[tokens.end - 1].span.end});
}

/* With MSBs, a tuple may reach into the next 256 VGPRs. */
static bool is_out_of_field(const struct amdgpu_processor *processor, struct amdgpu_registers registers)
{
	return amdgpu_is_vgpr(registers.first) && (registers.first >= UNIT_V0 + VGPRS_IN_BLOCK ||
	                                           registers.first + registers.count > UNIT_V0 + processor->vgprs);
}

/* Gathers the registers that an operand names. Null and the read-only constants have no units. */
static bool read_names(struct builder *builder, struct amdgpu_symbols *symbols, uint32_t root, uint32_t position,
                       struct amdgpu_argument *argument)
{
	const struct amdgpu_syntax *syntax = symbols->syntax;
	bool is_bare = true;

	for (uint32_t at = syntax->nodes.items[root].first; at <= root; at++) {
		const struct amdgpu_node *node = &syntax->nodes.items[at];
		struct amdgpu_registers registers = amdgpu_registers_at(symbols, at);

		if (registers.naming == NAMES_NO_REGISTER)
			continue;
		struct string name = text_of(syntax, (struct amdgpu_range){node->token, node->end_token});

		if (registers.naming == NAMES_BAD_REGISTER || name.length > UINT16_MAX ||
		    (!symbols->has_whole_numbers && is_out_of_field(builder->function->module->processor, registers)))
			return refuse(builder, amdgpu_token_text(syntax, node->token),
			              "names a register that is out of range, or whose number is unknown");
		struct ref ref = {registers.first, (uint32_t)(name.bytes - builder->instruction->text.bytes),
		                  (uint16_t)name.length, .access = registers.is_half ? ACCESS_READ : 0,
		                  .operand = (uint8_t)position};

		/* Neither a half nor a flag such as vccz stands for all of its units. */
		is_bare &= name.length == argument->text.length && !registers.is_half &&
		           (ref.unit < UNIT_VCC || ref.unit >= UNIT_TTMP0 ||
		            !string_among(name, "vccz src_vccz execz src_execz lds_direct src_lds_direct"));
		for (uint32_t k = 0; k < registers.count && builder->ref_count < MAX_REFS; k++, ref.unit++) {
			argument->unit = argument->count++ ? argument->unit : ref.unit;
			builder->refs[builder->ref_count++] = ref;
		}
	}
	argument->kind = is_bare ? ARGUMENT_REGISTERS : ARGUMENT_OTHER;
	return true;
}

static bool read_argument(struct builder *builder, struct amdgpu_symbols *symbols, const struct amdgpu_operand *operand,
                          uint32_t position, struct amdgpu_argument *argument)
{
	const struct amdgpu_syntax *syntax = symbols->syntax;
	struct amdgpu_instruction *instruction = builder->instruction;

	*argument = (struct amdgpu_argument){text_of(syntax, operand->tokens),
	                                     amdgpu_token_text(syntax, operand->tokens.first).length, NONE};
	/* The assembler lets commas be left out, and exp has none after its target. But an image's a16 is no AGPR. */
	if (operand->kind == AMDGPU_POSITIONAL ||
	    (operand->kind == AMDGPU_TRAILING && instruction->opcode.family != FAMILY_IMAGE &&
	     amdgpu_registers_at(symbols, operand->root).naming != NAMES_NO_REGISTER)) {
		instruction->operands |= 1U << position;
		if (!read_names(builder, symbols, operand->root, position, argument))
			return false;
	}
	if (argument->count)
		return true;
	if (operand->kind == AMDGPU_POSITIONAL || operand->kind == AMDGPU_KEYED)
		argument->value = amdgpu_evaluate(symbols, operand->root);
	argument->kind = operand->kind == AMDGPU_SECOND_MNEMONIC ? ARGUMENT_MNEMONIC
	                 : operand->kind != AMDGPU_POSITIONAL    ? ARGUMENT_MODIFIER
	                 : argument->value.is_known              ? ARGUMENT_NUMBER
	                                                         : ARGUMENT_OTHER;
	if (argument->kind == ARGUMENT_MNEMONIC) {
		struct amdgpu_opcode second = amdgpu_module_opcode(builder->function->module, argument->text);

		instruction->second = arena_copy(builder->function->fn.arena, &second, 1, sizeof second);
	}
	return true;
}

/* Its registers are bare, and v_dual_cndmask_b32 does not name its mask. VOPD3 has neither limit. */
static bool is_dual_half(const struct amdgpu_function *function, const struct amdgpu_opcode *opcode,
                         const struct amdgpu_argument *arguments, uint32_t count)
{
	if (amdgpu_has(function->module->processor, FEATURE_WIDE_DUAL))
		return opcode->encoding == ENCODING_DUAL;
	for (uint32_t k = 0; k < count; k++)
		if (arguments[k].count && arguments[k].kind != ARGUMENT_REGISTERS)
			return false;
	return opcode->encoding == ENCODING_DUAL && (!strchr(opcode->shape, SHAPE_MASK_IN) || count == 3);
}

struct amdgpu_instruction *amdgpu_find_effects(const struct amdgpu_function *function, struct amdgpu_symbols *symbols,
                                               uint32_t statement, struct insn *insn, struct amdgpu_bailout *bailout)
{
	const struct amdgpu_syntax *syntax = symbols->syntax;
	struct amdgpu_range operands = syntax->statements.items[statement].operands;
	struct string head = amdgpu_head(syntax, statement);
	uint32_t count = operands.end - operands.first;
	struct amdgpu_argument *arguments = arena_reserve(function->fn.arena, count, sizeof *arguments);
	struct amdgpu_instruction *instruction = arena_reserve(function->fn.arena, 1, sizeof *instruction);
	struct ref names[MAX_REFS];
	struct builder builder = {function, instruction, bailout, .refs = names};

	*instruction = (struct amdgpu_instruction){
		.statement = statement,
		.opcode = amdgpu_module_opcode(function->module, head),
		.offset = amdgpu_statement_offset(syntax, statement),
		.text = text_of(syntax, syntax->statements.items[statement].tokens),
		.mnemonic = amdgpu_lower_case(function->module, head),
		.arguments = arguments,
		.argument_count = count,
	};
	bool is_read = count > MAX_ARGUMENTS ? refuse(&builder, head, "has too many operands")
	                                     : instruction->opcode.shape ||
	                                           refuse(&builder, head, "is not an instruction that regmend knows");

	for (uint32_t position = 0; is_read && position < count; position++)
		is_read = read_argument(&builder, symbols, &syntax->operands.items[operands.first + position], position,
		                        &arguments[position]);
	if (is_read && instruction->second) {
		uint32_t split = amdgpu_dual_split(instruction);

		is_read = (is_dual_half(function, &instruction->opcode, arguments, split) &&
		           is_dual_half(function, instruction->second, arguments + split + 1, count - split - 1)) ||
		          refuse(&builder, head, "is not a dual instruction that regmend knows");
	}
	return is_read && amdgpu_add_effects(function, instruction, names, builder.ref_count, insn, bailout) ? instruction
	                                                                                                     : NULL;
}

void amdgpu_touch_everything(const struct amdgpu_function *function, struct insn *insn, uint8_t access)
{
	const struct amdgpu_processor *processor = function->module->processor;
	uint32_t vgprs_end = UNIT_V0 + processor->vgprs, agprs = amdgpu_has(processor, FEATURE_AGPRS) ? AGPR_UNITS : 0;
	struct ref *refs = NEW(function->fn.arena, struct ref, insn->ref_count + vgprs_end + agprs);

	for (uint32_t k = 0; k < insn->ref_count; k++)
		refs[k] = insn->refs[k];
	insn->refs = refs;
	for (uint32_t unit = 0; unit < vgprs_end + agprs; unit++)
		refs[insn->ref_count++] = (struct ref){unit < vgprs_end ? unit : UNIT_A0 + unit - vgprs_end, .access = access,
		                                       .operand = AMDGPU_IMPLICIT};
}
