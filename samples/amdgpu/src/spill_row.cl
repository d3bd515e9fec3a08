/* Thirty uniform values wait in memory while a loop needs the SGPRs for HOT others. That loop also needs the most
   VGPRs, and VECTORS makes it fill all the VGPRS that cost no wave. With -DFRAME=N a private array of N words
   pushes the spill slots to large offsets. out[64], in[64*VECTORS]. Run with cut = 0, 5, 40 and 64. */
#include "common.h"
#define OFTEN(c) __builtin_expect(c, 1)
__attribute__((amdgpu_num_vgpr(VGPRS)))
KERNEL spill_row(OUT(u32) out, IN(u32) in, u32 seed, u32 n, u32 cut) {
  u32 cold[30], hot[HOT], v[VECTORS], x = TID;
#ifdef FRAME
  volatile u32 pad[FRAME];
  pad[n % FRAME] = x;
#endif
  UNROLLED for (int j = 0; j < VECTORS; j++) v[j] = in[j * 64 + TID];
  UNROLLED for (int j = 0; j < 30; j++) cold[j] = seed + j;
  u32 i = 0;
  ROLLED do {
    UNROLLED for (int j = 0; j < 30; j++) cold[j] = cold[j] * cold[j] + i;
  } while (i++ < n);
  if (TID < cut) {
    UNROLLED for (int j = 0; j < HOT; j++) hot[j] = seed ^ (j + 1);
    u32 w[6];
    UNROLLED for (int j = 0; j < 6; j++) w[j] = v[j] * v[j + 1];
    i = 0;
    ROLLED do {
      UNROLLED for (int j = 0; j < 6; j++) v[j] ^= w[j] += v[j + 1];
      UNROLLED for (int j = 0; j < HOT; j++) hot[j] = hot[j] * hot[(j + 1) % HOT] + 1;
      UNROLLED for (int j = 0; j < VECTORS; j++) v[j] = (v[j] ^ hot[j % HOT]) + v[(j + 1) % VECTORS];
    } while (OFTEN(i++ < n));
  }
  i = 0;
  ROLLED do {
    UNROLLED for (int j = 0; j < 30; j++) cold[j] = cold[j] * cold[j] + i;
    UNROLLED for (int j = 0; j < 30; j++) v[j % VECTORS] = (v[j % VECTORS] ^ cold[j]) + v[(j + 1) % VECTORS];
  } while (i++ < n);
  UNROLLED for (int j = 0; j < VECTORS; j++) x = x * 3 + v[j];
#ifdef FRAME
  x += pad[n % FRAME];
#endif
  out[TID] = x;
}
