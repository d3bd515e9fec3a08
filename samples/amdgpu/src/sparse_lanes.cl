/* Wide arguments are spilled whole, into two lane VGPRs, although three words in four are never read.
   out[64], in[64*n]. */
#include "common.h"
typedef u32 u16v __attribute__((ext_vector_type(16)));
#define STEP(v, k) x = (x ^ v[k]) + (x >> 3);
#define SPARSE(v) STEP(v, 0) STEP(v, 5) STEP(v, 10) STEP(v, 15)
__attribute__((amdgpu_num_sgpr(48)))
KERNEL sparse_lanes(OUT(u32) out, IN(u32) in, u32 n, u16v a, u16v b, u16v c, u16v d) {
  u32 x = TID;
  ROLLED for (u32 i = 0; i < n; i++) {
    x += in[i * 64 + TID];
    SPARSE(a) SPARSE(b) SPARSE(c) SPARSE(d)
  }
  out[TID] = x;
}
