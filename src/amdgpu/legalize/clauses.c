/* s_clause N covers the next N + 1 instructions. They must be memory instructions of one kind, s_nop or
 * s_set_vgpr_msb.
 */
#include "amdgpu/legalize/placement.h"
#include "amdgpu/lift/edit.h"

enum memory {
	NO_MEMORY,
	SCALAR_MEMORY,
	LDS_MEMORY,
	FLAT_MEMORY,
	OTHER_MEMORY,
	IMAGE_MEMORY,
	SAMPLED_MEMORY,
	RAY_MEMORY,
};

/* Equal for instructions that may share a clause, and 0 for those that may be in none. */
static uint64_t clause_kind(const struct amdgpu_code *code, uint32_t index)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction_at(code, index);
	uint64_t kinds = code->steps[index].kinds, access = kinds & (IS(LOAD) | IS(STORE));
	enum memory memory = instruction->opcode.space == SPACE_FLAT ? FLAT_MEMORY : OTHER_MEMORY;

	if (kinds & IS(ADDRESS_LIST) && amdgpu_has(code->machine->processor, FEATURE_NSA_CLAUSE_BUG))
		return NO_MEMORY;
	if (!(kinds & IS(VMEM)) || !access)
		return kinds & IS(SMEM) ? SCALAR_MEMORY : kinds & IS(LDS) ? LDS_MEMORY : NO_MEMORY;
	if (!amdgpu_has(code->machine->processor, FEATURE_TYPED_CLAUSES))
		return memory;
	if (instruction->opcode.family == FAMILY_IMAGE)
		memory = instruction->opcode.queues == QUEUE_BIT(BVH)      ? RAY_MEMORY
		         : instruction->opcode.queues == QUEUE_BIT(SAMPLE) ? SAMPLED_MEMORY
		                                                           : IMAGE_MEMORY;
	return memory | access;
}

static uint32_t declared_length(const struct amdgpu_code *code, uint32_t clause)
{
	const struct amdgpu_instruction *instruction = amdgpu_instruction_at(code, clause);

	return instruction->argument_count && instruction->arguments[0].kind == ARGUMENT_NUMBER
	           ? (uint32_t)(instruction->arguments[0].value.number & 63) + 1
	           : 64;
}

static uint32_t next_issued(const struct amdgpu_code *code, uint32_t index)
{
	do
		index++;
	while (index + 1 < code->count && code->steps[index].kinds & IS(MARK));
	return index < code->count ? index : code->count - 1;
}

uint32_t amdgpu_clause_end(const struct amdgpu_code *code, uint32_t clause)
{
	uint32_t index = clause;

	for (uint32_t left = declared_length(code, clause); left; left--)
		index = next_issued(code, index);
	return index + 1;
}

uint32_t amdgpu_before_clause(const struct amdgpu_code *code, uint32_t index)
{
	uint32_t previous = index - 1;

	while (previous && code->steps[previous].kinds & IS(MARK) &&
	       code->cfg.block_of[previous] == code->cfg.block_of[index])
		previous--;
	return code->steps[previous].kinds & IS(CLAUSE) && code->cfg.block_of[previous] == code->cfg.block_of[index]
	           ? previous
	           : index;
}

/* How many of the instructions after an s_clause it could cover. */
static uint32_t sound_length(const struct amdgpu_code *code, uint32_t clause)
{
	uint32_t index = next_issued(code, clause), length = 0,
			 longest = !amdgpu_has(code->machine->processor, FEATURE_TYPED_CLAUSES) ? 63 : 32;
	uint64_t kind = clause_kind(code, index);

	for (; kind && length < longest && code->cfg.block_of[index] == code->cfg.block_of[clause] &&
	       (clause_kind(code, index) == kind || code->steps[index].kinds & (IS(NOP) | IS(SET_MSBS)));
	     index = next_issued(code, index))
		length++;
	return length;
}

bool amdgpu_clause_is_wrong(const struct amdgpu_code *old, const struct amdgpu_code *new,
                            const struct amdgpu_matching *matching, uint32_t clause)
{
	uint32_t was = matching->matches[clause], is = clause, left = declared_length(new, clause);

	if (left <= sound_length(new, clause))
		return false;
	for (; was != NONE && left; left--) {
		was = next_issued(old, was);
		is = next_issued(new, is);
		if (old->steps[was].kinds != new->steps[is].kinds || clause_kind(old, was) != clause_kind(new, is))
			return true;
	}
	return was == NONE;
}

/* A clause is not stretched over what it did not cover: only whoever wrote it knows that this would pay. */
static uint32_t fitting_length(const struct amdgpu_code *old, const struct amdgpu_code *new, uint32_t clause)
{
	const struct insn *insns = new->function->fn.insns.items;
	uint32_t limit = sound_length(new, clause), declared = declared_length(new, clause), length = 0, index = clause;
	uint32_t end = insns[clause].placement == PLACED_AT_HOME ? amdgpu_clause_end(old, insns[clause].anchor) : NONE;

	for (uint32_t count = 1; count <= limit && count <= declared; count++) {
		index = next_issued(new, index);
		length = insns[index].anchor < end && !(new->steps[index].kinds & IS_PADDING) ? count : length;
	}
	return length;
}

/* Whether the last instruction that a clause covers is the one that it covered. */
static bool ends_alike(const struct amdgpu_code *old, const struct amdgpu_code *new, uint32_t clause)
{
	const struct insn *insns = new->function->fn.insns.items;

	return insns[clause].placement != PLACED_AT_HOME ||
	       insns[amdgpu_clause_end(new, clause) - 1].anchor < amdgpu_clause_end(old, insns[clause].anchor);
}

void amdgpu_fit_clauses(const struct amdgpu_code *old, const struct amdgpu_code *new,
                        const struct amdgpu_matching *matching, struct splice *splice)
{
	for (uint32_t index = 0; new->kinds & IS(CLAUSE) && index < new->count; index++) {
		if (!(new->steps[index].kinds & IS(CLAUSE)) || amdgpu_instruction_at(new, index)->is_inline ||
		    (!amdgpu_clause_is_wrong(old, new, matching, index) && ends_alike(old, new, index)))
			continue;
		uint32_t length = fitting_length(old, new, index);

		if (length < 2) {
			splice_remove(splice, index);
		} else if (length != declared_length(new, index)) {
			amdgpu_rewrite(new->function, &splice->fn->insns.items[index], "s_clause 0x%x", length - 1);
			splice->changes++;
		}
	}
}

/* By old instruction: the clause that covers it, if that is gone, and else NONE. */
static uint32_t *find_lost_clauses(const struct amdgpu_code *old, const struct amdgpu_code *new)
{
	uint32_t *clause_of = indices_none(new->machine->arena, old->count);
	bool *is_kept = NEW(new->machine->arena, bool, old->count);

	for (uint32_t index = 0; index < new->count; index++)
		if (new->steps[index].kinds & IS(CLAUSE) && insn_origin(&new->function->fn.insns.items[index]) != NONE)
			is_kept[insn_origin(&new->function->fn.insns.items[index])] = true;
	for (uint32_t clause = 0; clause < old->count; clause++)
		if (old->steps[clause].kinds & IS(CLAUSE) && !is_kept[clause])
			for (uint32_t index = amdgpu_clause_end(old, clause); --index > clause;)
				clause_of[index] = clause;
	return clause_of;
}

void amdgpu_restore_clauses(const struct amdgpu_code *old, const struct amdgpu_code *new, struct splice *splice)
{
	if (!(old->kinds & IS(CLAUSE)))
		return;
	const struct insn *insns = new->function->fn.insns.items;
	const uint32_t *clause_of = find_lost_clauses(old, new);

	for (uint32_t first = 0, length; first < new->count; first += length) {
		uint32_t origin = insn_origin(&insns[first]), clause = origin == NONE ? NONE : clause_of[origin];
		uint64_t kind = clause == NONE || amdgpu_instruction_at(new, first)->is_inline ? 0 : clause_kind(new, first);

		length = 1;
		for (uint32_t next = first + 1; kind; next++) {
			if (new->steps[next].kinds & IS(SET_MSBS))
				continue;
			origin = insn_origin(&insns[next]);
			if (origin == NONE || clause_of[origin] != clause || clause_kind(new, next) != kind)
				break;
			length = next + 1 - first;
		}
		if (length > 1)
			splice_before(splice, first, amdgpu_compose(new->function, "s_clause 0x%x", length - 1));
	}
}
