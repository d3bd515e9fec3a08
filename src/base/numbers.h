/* The lesser and the greater of two numbers, in the type of their sum. */
#ifndef BASE_NUMBERS_H
#define BASE_NUMBERS_H

#include <stdint.h>

#define LESSER(a, b) _Generic((a) + (b), int: lesser_int, uint32_t: lesser_u32, int64_t: lesser_i64)(a, b)
#define GREATER(a, b) _Generic((a) + (b), int: greater_int, uint32_t: greater_u32, int64_t: greater_i64)(a, b)

#define DEFINE_ORDER(suffix, type)                                                                                     \
	static inline type lesser_##suffix(type a, type b)                                                                 \
	{                                                                                                                  \
		return a < b ? a : b;                                                                                          \
	}                                                                                                                  \
	static inline type greater_##suffix(type a, type b)                                                                \
	{                                                                                                                  \
		return a > b ? a : b;                                                                                          \
	}

DEFINE_ORDER(int, int)
DEFINE_ORDER(u32, uint32_t)
DEFINE_ORDER(i64, int64_t)

#endif
