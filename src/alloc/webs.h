/* Webs: the definitions of a piece joined by the uses that they share, and where each web is live. */
#ifndef ALLOC_WEBS_H
#define ALLOC_WEBS_H

#include "flow/cfg.h"

struct mention {
	struct ref *ref;
	uint32_t insn;
};

/* The web is live, or has just been written, after each instruction from `first` up to `end`. */
struct segment {
	uint32_t first, end;
};

struct web {
	uint32_t piece;
	ARRAY(struct mention) mentions; /* in text order */
	ARRAY(struct segment) segments; /* likewise */
};

struct webs {
	ARRAY(struct web) list;
	uint32_t **of_ref; /* by instruction and ref; NONE for a piece that is not tracked */
};

struct webs webs_build(const struct function *fn, const struct cfg *cfg, const bool *tracked, struct arena *arena);
bool web_live_after(const struct web *web, uint32_t insn);
void web_rename(const struct web *web, uint32_t piece);

static inline uint32_t web_of(const struct webs *webs, const struct function *fn, uint32_t insn, const struct ref *ref)
{
	return webs->of_ref[insn][ref - fn->insns.items[insn].refs];
}

/* Widens a set of pieces to all that copies link to it. Pinned pieces neither join it nor link others. */
void follow_copies(const struct function *fn, bool *pieces, struct arena *arena);

#endif
