/* Disjoint sets. An element whose parent is NONE is the root of its set. */
#ifndef BASE_PARTITION_H
#define BASE_PARTITION_H

#include "base/array.h"

static inline uint32_t partition_root(uint32_t *parent, uint32_t element)
{
	uint32_t root = element;

	while (parent[root] != NONE)
		root = parent[root];
	while (element != root) {
		uint32_t next = parent[element];

		parent[element] = root;
		element = next;
	}
	return root;
}

/* The lower root survives, so results do not depend on the order of the calls. */
static inline void partition_unite(uint32_t *parent, uint32_t a, uint32_t b)
{
	a = partition_root(parent, a);
	b = partition_root(parent, b);
	if (a != b)
		parent[a < b ? b : a] = a < b ? a : b;
}

#endif
