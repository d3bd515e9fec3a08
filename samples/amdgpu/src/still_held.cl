/* The fast register allocator spills every value that leaves its block, and reloads it although it is often still in
   its SGPR. out[64], in[64]. Run with cut = 0, 5, 40 and 64. */
#include "common.h"
KERNEL still_held(OUT(u32) out, IN(u32) in, u32 seed, u32 cut) {
  u32 x = in[TID], square = seed * seed;
  if (TID < cut) out[TID] = x ^ square;
  else out[TID] = in[(x + seed) & 63] * square;
}
