/* Two rounds of edits as one. Both lists are laid over the text between the rounds, where edits that touch merge. */
#include "text/edits.h"

struct cursor {
	const struct edits *edits;
	uint32_t next;
	uint32_t growth; /* by the edits before `next`; it may wrap */
	bool is_earlier;
};

/* Where the next edit lies between the rounds: an earlier one's new text, and a later one's old. */
static struct span place_of(const struct cursor *cursor)
{
	if (cursor->next == cursor->edits->list.count)
		return (struct span){NONE, NONE};
	const struct edit *edit = &cursor->edits->list.items[cursor->next];
	uint32_t start = edit->span.start + cursor->growth;

	return cursor->is_earlier ? (struct span){start, start + edit->text.length} : edit->span;
}

static bool take(struct cursor *cursor, uint32_t *end)
{
	struct span place = place_of(cursor);

	if (place.start > *end)
		return false;
	const struct edit *edit = &cursor->edits->list.items[cursor->next++];

	cursor->growth += edit->text.length - (edit->span.end - edit->span.start);
	*end = place.end > *end ? place.end : *end;
	return true;
}

void edits_compose(struct edits *edits, const struct edits *later, struct string printed)
{
	struct edits both = {edits->arena, edits->source, edits->line_comment};
	struct cursor first = {edits, .is_earlier = true}, second = {later};

	while (first.next < edits->list.count || second.next < later->list.count) {
		uint32_t end =
			place_of(&first).start < place_of(&second).start ? place_of(&first).start : place_of(&second).start;
		uint32_t old_start = end - first.growth, new_start = end + second.growth;

		while (take(&first, &end) || take(&second, &end))
			continue;
		edits_replace(&both, (struct span){old_start, end - first.growth},
		              (struct string){printed.bytes + new_start, end + second.growth - new_start});
	}
	*edits = both;
}
