#include "alloc/claims.h"

enum {
	PAGE = 32 /* instructions */
};

struct claim_entry {
	uint32_t claim, next;
};

static void file_claims(struct claim_index *index, struct claims *claims)
{
	for (; claims->filed < claims->count; claims->filed++) {
		const struct claim *claim = &claims->items[claims->filed];

		for (uint32_t page = claim->first / PAGE; page * PAGE < claim->end; page++) {
			uint32_t *first = map_slot(index->arena, &index->firsts, map_key(claims->owner, page));

			PUSH(index->arena, &index->entries, (struct claim_entry){claims->filed, *first});
			*first = index->entries.count - 1;
		}
	}
}

static bool disturbs(const struct claim_index *index, const struct claim *access, const struct claim *stretch)
{
	return access->mention && !stretch->mention && stretch->first <= access->first && access->first < stretch->end &&
	       (ref_writes(access->mention) || stretch->bars_reads) &&
	       (!stretch->chain || stretch->chain != access->mention->chain) &&
	       !index->is_excused(index->context, access->first);
}

static bool meets(const struct claim_index *index, const struct claim *claim, const struct claims *filed)
{
	for (uint32_t page = claim->first / PAGE; page * PAGE < claim->end; page++) {
		uint32_t entry = map_get(&index->firsts, map_key(filed->owner, page));

		arena_spend(index->arena, PAGE);
		for (; entry != NONE; entry = index->entries.items[entry].next) {
			const struct claim *other = &filed->items[index->entries.items[entry].claim];

			if (disturbs(index, claim, other) || disturbs(index, other, claim))
				return true;
		}
	}
	return false;
}

bool claims_conflict(struct claim_index *index, struct claims *a, struct claims *b)
{
	struct claims *few = a->count < b->count ? a : b, *many = few == a ? b : a;

	file_claims(index, many);
	for (uint32_t k = 0; k < few->count; k++)
		if (meets(index, &few->items[k], many))
			return true;
	return false;
}

struct claims claims_unite(struct arena *arena, struct claims a, struct claims b)
{
	struct claims few = a.count < b.count ? a : b, many = a.count < b.count ? b : a;

	for (uint32_t k = 0; k < few.count; k++)
		PUSH(arena, &many, few.items[k]);
	return many;
}
