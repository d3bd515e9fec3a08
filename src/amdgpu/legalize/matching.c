#include "amdgpu/legalize/matching.h"

#include "check/failure.h"

/* What a run of instructions does to end hazards. */
struct supply {
	uint32_t states, valus, transcendentals, sgpr_writes;
	uint64_t kinds;
	uint32_t drained;
};

/* The instructions of one block that have one text. */
struct text_group {
	uint32_t block, counts[2];
	uint32_t next; /* the first old one that has no match yet */
};

struct matcher {
	const struct amdgpu_code *codes[2];
	struct amdgpu_matching matching;
	struct interner texts;
	ARRAY(struct text_group) groups; /* twice by text: the second for inline assembly */
	uint32_t *later;                 /* by old instruction: the next with its text */
	uint32_t *group_of;              /* by new instruction */
};

bool amdgpu_same_instruction(const struct amdgpu_instruction *a, const struct amdgpu_instruction *b)
{
	if (a == b)
		return true;
	if (a->text.length != b->text.length || a->argument_count != b->argument_count ||
	    (a->text.length && !string_equal(a->text, b->text)))
		return false;
	for (uint32_t k = 0; k < a->argument_count; k++)
		if (a->arguments[k].unit != b->arguments[k].unit || a->arguments[k].count != b->arguments[k].count ||
		    a->arguments[k].value.is_known != b->arguments[k].value.is_known ||
		    a->arguments[k].value.number != b->arguments[k].value.number)
			return false;
	return true;
}

bool amdgpu_same_code(const struct function *a, const struct function *b)
{
	if (a->insns.count != b->insns.count)
		return false;
	for (uint32_t index = 0; index < a->insns.count; index++)
		if (!amdgpu_same_instruction(amdgpu_instruction(&a->insns.items[index]),
		                             amdgpu_instruction(&b->insns.items[index])))
			return false;
	return true;
}

bool amdgpu_block_has_changed(const struct amdgpu_code *old, const struct amdgpu_code *new, uint32_t block)
{
	const struct block *was = &old->cfg.blocks.items[block], *is = &new->cfg.blocks.items[block];

	if (was->end - was->first != is->end - is->first)
		return true;
	for (uint32_t k = 0; k < is->end - is->first; k++)
		if (!amdgpu_same_instruction(amdgpu_instruction_at(old, was->first + k),
		                             amdgpu_instruction_at(new, is->first + k)))
			return true;
	return false;
}

static bool is_padding(const struct matcher *matcher, enum side side, uint32_t index)
{
	return matcher->codes[side]->steps[index].kinds & IS_PADDING;
}

static bool try_matches(struct matcher *matcher, uint32_t old, uint32_t new)
{
	if (!amdgpu_same_instruction(amdgpu_instruction_at(matcher->codes[BEFORE], old),
	                             amdgpu_instruction_at(matcher->codes[AFTER], new)))
		return false;
	matcher->matching.matches[new] = old;
	return true;
}

/* Narrows both blocks to the part between their first difference and their last. */
static void match_ends(struct matcher *matcher, struct block *old, struct block *new)
{
	while (old->first < old->end && new->first < new->end)
		if (is_padding(matcher, BEFORE, old->first))
			old->first++;
		else if (is_padding(matcher, AFTER, new->first))
			new->first++;
		else if (try_matches(matcher, old->first, new->first))
			old->first++, new->first++;
		else
			break;
	while (old->first < old->end && new->first < new->end)
		if (is_padding(matcher, BEFORE, old->end - 1))
			old->end--;
		else if (is_padding(matcher, AFTER, new->end - 1))
			new->end--;
		else if (try_matches(matcher, old->end - 1, new->end - 1))
			old->end--, new->end--;
		else
			break;
}

static struct text_group *group_at(struct matcher *matcher, enum side side, uint32_t index)
{
	const struct amdgpu_code *code = matcher->codes[side];
	const struct amdgpu_instruction *instruction = amdgpu_instruction_at(code, index);
	uint32_t group = 2 * intern(code->machine->arena, &matcher->texts, instruction->text) + instruction->is_inline;
	struct text_group empty = {code->cfg.block_of[index], .next = NONE};

	while (matcher->groups.count <= group)
		PUSH(code->machine->arena, &matcher->groups, empty);
	if (matcher->groups.items[group].block != empty.block)
		matcher->groups.items[group] = empty;
	return &matcher->groups.items[group];
}

/* Where a text stands as often as it did, its places pair up in order. */
static void match_middle(struct matcher *matcher, const struct block *old, const struct block *new)
{
	for (uint32_t index = old->end; index-- > old->first;)
		if (!is_padding(matcher, BEFORE, index)) {
			struct text_group *group = group_at(matcher, BEFORE, index);

			group->counts[BEFORE]++;
			matcher->later[index] = group->next;
			group->next = index;
		}
	for (uint32_t index = new->first; index < new->end; index++)
		if (!is_padding(matcher, AFTER, index)) {
			struct text_group *group = group_at(matcher, AFTER, index);

			group->counts[AFTER]++;
			matcher->group_of[index] = (uint32_t)(group - matcher->groups.items);
		}
	for (uint32_t index = new->first; index < new->end; index++) {
		struct text_group *group =
			is_padding(matcher, AFTER, index) ? NULL : &matcher->groups.items[matcher->group_of[index]];

		if (group && group->counts[BEFORE] == group->counts[AFTER]) {
			try_matches(matcher, group->next, index);
			group->next = matcher->later[group->next];
		}
	}
}

static void add_supply(struct supply *supply, const struct amdgpu_step *step)
{
	supply->states += step->states;
	supply->valus += (step->kinds & IS(VALU)) != 0;
	supply->transcendentals += (step->kinds & IS(TRANS)) != 0;
	supply->sgpr_writes += amdgpu_is_sgpr_write(step);
	supply->kinds |= step->kinds & (IS(BUSY_VALU) | IS(VMEM) | IS(LDS) | IS(EXPORT) | IS(COUNTER_WAIT) | IS(SEGMENT) |
	                                IS(SCALAR_OP) | IS(SCALAR_RESULT) | IS(SCALAR_WAIT) | IS(STORE_WAIT));
	supply->drained |= step->drained;
}

/* Whether the old instructions from `first` to `end` supplied more. Stops as soon as it knows, so as to stay linear. */
static bool had_more(const struct amdgpu_code *old, uint32_t first, uint32_t end, struct supply has)
{
	struct supply had = {0};

	for (uint32_t index = first; index < end && had.states <= has.states; index++)
		add_supply(&had, &old->steps[index]);
	if (first > end || had.states > has.states)
		return true;
	return amdgpu_has(old->machine->processor, FEATURE_INTERLOCKS) &&
	       (had.valus > has.valus || had.transcendentals > has.transcendentals || had.kinds & ~has.kinds ||
	        had.drained & ~has.drained || (old->kinds & IS(SCRATCH_BASE) && had.sgpr_writes > has.sgpr_writes));
}

static void find_losses(struct matcher *matcher, uint32_t block)
{
	const struct amdgpu_code *old = matcher->codes[BEFORE], *new = matcher->codes[AFTER];
	uint32_t from = old->cfg.blocks.items[block].first;
	struct supply has = {0};

	for (uint32_t index = new->cfg.blocks.items[block].first; index < new->cfg.blocks.items[block].end; index++) {
		uint32_t match = matcher->matching.matches[index];

		if (match == NONE) {
			add_supply(&has, &new->steps[index]);
			continue;
		}
		matcher->matching.closer[index] = had_more(old, from, match, has);
		from = match + 1;
		has = (struct supply){0};
	}
	matcher->matching.closer_to_end[block] = had_more(old, from, old->cfg.blocks.items[block].end, has);
}

struct amdgpu_matching amdgpu_match_code(const struct amdgpu_code *old, const struct amdgpu_code *new)
{
	struct arena *arena = new->machine->arena;
	struct matcher matcher = {
		{old, new},
		{indices_none(arena, new->count), NEW(arena, bool, new->count), NEW(arena, bool, new->cfg.blocks.count),
	     old != NULL},
		.later = old ? arena_reserve(arena, old->count, sizeof *matcher.later) : NULL,
		.group_of = old ? arena_reserve(arena, new->count, sizeof *matcher.group_of) : NULL,
	};

	for (uint32_t block = 0; old && block < new->cfg.blocks.count; block++) {
		struct block was = old->cfg.blocks.items[block], is = new->cfg.blocks.items[block];

		match_ends(&matcher, &was, &is);
		if (was.first < was.end && is.first < is.end)
			match_middle(&matcher, &was, &is);
		find_losses(&matcher, block);
	}
	return matcher.matching;
}
