/* The limits of docs/limits.md. All are counts, so that an input fares the same on every machine. */
#ifndef BASE_LIMITS_H
#define BASE_LIMITS_H

#define LIMIT_FILE_MEBIBYTES 256
#define LIMIT_LINE_MEBIBYTES 16
#define LIMIT_NESTING 256             /* of braces, brackets and parentheses */
#define LIMIT_REGISTER_RANGE 10000000 /* the N of PTX's %r<N> */
#define LIMIT_LOOP_DEPTH 100

/* What the analyses of one function may hold at a time. */
#define LIMIT_FUNCTION_MEBIBYTES 800
/* The steps for the passes on one function, and again for its proof. A step is a few nanoseconds of work. */
#define LIMIT_STEPS_AT_LEAST 800000000
#define LIMIT_STEPS_PER_INSTRUCTION 50000
#define LIMIT_STEPS_AT_MOST 1500000000

/* A limit as a string literal, for messages. */
#define LIMIT_TEXT(limit) LIMIT_DIGITS(limit)
#define LIMIT_DIGITS(digits) #digits

#endif
