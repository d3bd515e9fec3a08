/* Coalescing: webs that a copy links and that never conflict share one piece, and the copy goes. */
#ifndef ALLOC_COALESCE_H
#define ALLOC_COALESCE_H

#include "alloc/webs.h"

/* A stretch in which the machine occupies a web's register, whether or not its value is live. */
struct hold {
	uint32_t web;
	uint32_t first, end; /* instructions */
	uint16_t chain;      /* if not 0, refs with this chain may touch the register */
	bool bars_reads;     /* writes are always barred */
};

struct holds {
	ARRAY_FIELDS(struct hold);
};

struct coalescing {
	const struct webs *webs; /* of the pieces that may be merged */
	const struct holds *holds;
	struct indices copies; /* simple copies between those webs, the most costly first */
	/* How well a piece suits as the name of a merged web. With 0 for all of them, the web gets a new piece. */
	uint32_t (*name_merit)(const void *context, uint32_t piece);
	const void *context;
};

/* Both return how many copies they removed. If any, every analysis of the function is stale. */
uint32_t coalesce_copies(struct function *fn, const struct coalescing *request, struct arena *scratch);
uint32_t remove_dead_copies(struct function *fn, const struct webs *webs, struct arena *scratch);

#endif
