/* The checker's answer, in words. */
#ifndef CHECK_OBJECTION_H
#define CHECK_OBJECTION_H

#include <stdbool.h>
#include <stdint.h>

enum side {
	BEFORE,
	AFTER
};

/* Why AFTER may not replace BEFORE. */
struct objection {
	const char *text;   /* null if there is none */
	const char *note;   /* on BEFORE; may be null */
	uint32_t offset[2]; /* by side */
	bool is_too_costly; /* the checker gave up, and has found nothing wrong */
};

#endif
