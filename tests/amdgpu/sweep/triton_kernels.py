"""Four small Triton kernels, as realistic input. triton_builds.py compiles them."""

import triton
import triton.language as tl


@triton.jit
def matmul(a, b, c, m, n, k, lda, ldb, ldc, TM: tl.constexpr, TN: tl.constexpr, TK: tl.constexpr):
    rows = tl.program_id(0) * TM + tl.arange(0, TM)
    cols = tl.program_id(1) * TN + tl.arange(0, TN)
    ks = tl.arange(0, TK)
    total = tl.zeros((TM, TN), tl.float32)
    for k0 in range(0, k, TK):
        kk = k0 + ks
        x = tl.load(a + rows[:, None] * lda + kk[None, :], (rows[:, None] < m) & (kk[None, :] < k), 0.0)
        y = tl.load(b + kk[:, None] * ldb + cols[None, :], (kk[:, None] < k) & (cols[None, :] < n), 0.0)
        total = tl.dot(x, y, total)
    tl.store(c + rows[:, None] * ldc + cols[None, :], total.to(tl.float16), (rows[:, None] < m) & (cols[None, :] < n))


@triton.jit
def attention(q, k, v, o, length, head_stride, scale, TM: tl.constexpr, TN: tl.constexpr, D: tl.constexpr):
    base = tl.program_id(1) * head_stride
    rows = tl.program_id(0) * TM + tl.arange(0, TM)
    d = tl.arange(0, D)
    qt = tl.load(q + base + rows[:, None] * D + d[None, :], rows[:, None] < length, 0.0)
    top = tl.full((TM,), -1e30, tl.float32)
    norm = tl.zeros((TM,), tl.float32)
    total = tl.zeros((TM, D), tl.float32)
    for j in range(0, (tl.program_id(0) + 1) * TM, TN):
        cols = j + tl.arange(0, TN)
        kt = tl.load(k + base + cols[None, :] * D + d[:, None], cols[None, :] < length, 0.0)
        score = tl.where(cols[None, :] <= rows[:, None], tl.dot(qt, kt) * scale, -1e30)
        new_top = tl.maximum(top, tl.max(score, 1))
        w = tl.exp2(score - new_top[:, None])
        fade = tl.exp2(top - new_top)
        norm = norm * fade + tl.sum(w, 1)
        vt = tl.load(v + base + cols[:, None] * D + d[None, :], cols[:, None] < length, 0.0)
        total = tl.dot(w.to(tl.float16), vt, total * fade[:, None])
        top = new_top
    tl.store(o + base + rows[:, None] * D + d[None, :], (total / norm[:, None]).to(tl.float16), rows[:, None] < length)


@triton.jit
def rownorm(x, gain, shift, y, width, W: tl.constexpr):
    i = tl.arange(0, W)
    at = tl.program_id(0) * width + i
    r = tl.load(x + at, i < width, 0.0).to(tl.float32)
    r = tl.where(i < width, r - tl.sum(r, 0) / width, 0.0)
    r = r * tl.rsqrt(tl.sum(r * r, 0) / width + 1e-5)
    tl.store(y + at, r.to(tl.float16) * tl.load(gain + i, i < width) + tl.load(shift + i, i < width), i < width)


@triton.jit
def int4_matmul(a, w, scales, c, n, k, TM: tl.constexpr, TN: tl.constexpr, TK: tl.constexpr):
    rows = tl.program_id(0) * TM + tl.arange(0, TM)
    cols = tl.program_id(1) * TN + tl.arange(0, TN)
    ks = tl.arange(0, TK)
    total = tl.zeros((TM, TN), tl.float32)
    for k0 in range(0, k, TK):
        kk = k0 + ks
        x = tl.load(a + rows[:, None] * k + kk[None, :])
        word = tl.load(w + (kk[:, None] // 8) * n + cols[None, :])
        nibble = (word >> ((kk[:, None] % 8) * 4)) & 15
        y = (nibble.to(tl.float16) - 8.0) * tl.load(scales + (k0 // TK) * n + cols)[None, :]
        total = tl.dot(x, y.to(tl.float16), total)
    tl.store(c + rows[:, None] * n + cols[None, :], total.to(tl.float16))
