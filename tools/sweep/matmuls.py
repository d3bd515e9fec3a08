"""Matrix products whose left operand is computed, and so reaches wgmma in registers."""

import triton
import triton.language as tl

from tools.sweep.tiles import span, tile

MULTIPROCESSORS = tl.constexpr(132)


@triton.jit
def widened(
    A: tl.tensor,
    B: tl.tensor,
    C: tl.tensor,
    N: tl.tensor,
    K: tl.tensor,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None:
    rows, cols = span(tl.program_id(0), BM), span(tl.program_id(1), BN)
    total = tl.zeros((BM, BN), tl.float32)
    for step in range(K // BK):
        ks = span(step, BK)
        b = tl.load(tile(B, ks, cols, N))
        total = tl.dot(tl.load(tile(A, rows, ks, K)).to(b.dtype), b, total)
    tl.store(tile(C, rows, cols, N), total.to(C.dtype.element_ty))


@triton.jit
def zero_point(
    A: tl.tensor,
    Scale: tl.tensor,
    Zero: tl.tensor,
    B: tl.tensor,
    C: tl.tensor,
    M: tl.tensor,
    N: tl.tensor,
    K: tl.tensor,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None:
    """Each step along K has its own scale and zero point for every row."""
    rows, cols = span(tl.program_id(0), BM), span(tl.program_id(1), BN)
    total = tl.zeros((BM, BN), tl.float32)
    for step in range(K // BK):
        ks = span(step, BK)
        scale = tl.load(Scale + step * M + rows)[:, None]
        zero = tl.load(Zero + step * M + rows)[:, None]
        a = (tl.load(tile(A, rows, ks, K)).to(scale.dtype) - zero) * scale
        total = tl.dot(a, tl.load(tile(B, ks, cols, N)), total)
    tl.store(tile(C, rows, cols, N), total.to(C.dtype.element_ty))


@triton.jit
def nibbles(
    A: tl.tensor,
    Scale: tl.tensor,
    B: tl.tensor,
    C: tl.tensor,
    N: tl.tensor,
    K: tl.tensor,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None:
    """Low nibbles hold the first half of K and high nibbles the second: two dots a load."""
    rows, cols = span(tl.program_id(0), BM), span(tl.program_id(1), BN)
    scale = tl.load(Scale + rows)[:, None]
    total = tl.zeros((BM, BN), tl.float32)
    for step in range(K // BK):
        ks = span(step, BK)
        packed = tl.load(tile(A, rows, ks, K))
        low = ((packed & 15) - 8).to(scale.dtype) * scale
        high = (packed >> 4).to(scale.dtype) * scale
        total = tl.dot(low, tl.load(tile(B, ks, cols, N)), total)
        total = tl.dot(high, tl.load(tile(B, K + ks, cols, N)), total)
    tl.store(tile(C, rows, cols, N), total.to(C.dtype.element_ty))


@triton.jit
def interleaved_nibbles(
    A: tl.tensor,
    B: tl.tensor,
    C: tl.tensor,
    N: tl.tensor,
    K: tl.tensor,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None:
    """Each byte holds two neighbours along K."""
    rows, cols = span(tl.program_id(0), BM), span(tl.program_id(1), BN)
    total = tl.zeros((BM, BN), tl.float32)
    for step in range(2 * K // BK):
        packed = tl.load(tile(A, rows, span(step, BK // 2), K))
        b = tl.load(tile(B, span(step, BK), cols, N))
        total = tl.dot(tl.interleave((packed << 4) >> 4, packed >> 4).to(b.dtype), b, total)
    tl.store(tile(C, rows, cols, N), total.to(C.dtype.element_ty))


@triton.jit
def flattened(
    A: tl.tensor,
    B: tl.tensor,
    Bias: tl.tensor,
    C: tl.tensor,
    M: tl.tensor,
    N: tl.tensor,
    K: tl.tensor,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None:
    """A persistent kernel. Triton fuses the loop over tiles with the loop over K."""
    across = N // BN
    for index in tl.range(tl.program_id(0), M // BM * across, MULTIPROCESSORS, flatten=True):
        rows, cols = span(index // across, BM), span(index % across, BN)
        total = tl.zeros((BM, BN), tl.float32)
        for step in range(tl.cdiv(K, BK)):
            ks = span(step, BK)
            b = tl.load(tile(B, ks, cols, N))
            total = tl.dot(tl.load(tile(A, rows, ks, K)).to(b.dtype), b, total)
        total = tl.maximum(total + tl.load(Bias + cols)[None, :], 0.0)
        tl.store(tile(C, rows, cols, N), total.to(C.dtype.element_ty))


@triton.jit
def flattened_scaled(
    A: tl.tensor,
    Scale: tl.tensor,
    B: tl.tensor,
    C: tl.tensor,
    M: tl.tensor,
    N: tl.tensor,
    K: tl.tensor,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None:
    """Persistent too, with a scale that is loaded once a tile."""
    across = N // BN
    for index in tl.range(tl.program_id(0), M // BM * across, MULTIPROCESSORS, flatten=True):
        rows, cols = span(index // across, BM), span(index % across, BN)
        scale = tl.load(Scale + rows)[:, None]
        total = tl.zeros((BM, BN), tl.float32)
        for step in range(tl.cdiv(K, BK)):
            ks = span(step, BK)
            a = tl.load(tile(A, rows, ks, K)).to(scale.dtype) * scale
            total = tl.dot(a, tl.load(tile(B, ks, cols, N)), total)
        tl.store(tile(C, rows, cols, N), total.to(C.dtype.element_ty))


@triton.jit
def split_k(
    A: tl.tensor,
    B: tl.tensor,
    C: tl.tensor,
    N: tl.tensor,
    K: tl.tensor,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None:
    rows, cols = span(tl.program_id(0), BM), span(tl.program_id(1), BN)
    total = tl.zeros((BM, BN), tl.float32)
    for step in range(tl.program_id(2), tl.cdiv(K, BK), tl.num_programs(2)):
        ks = span(step, BK)
        a = tl.load(tile(A, rows, ks, K), mask=ks[None, :] < K, other=0)
        b = tl.load(tile(B, ks, cols, N), mask=ks[:, None] < K, other=0.0)
        total = tl.dot(a.to(b.dtype), b, total)
    tl.atomic_add(tile(C, rows, cols, N), total, sem="relaxed")


@triton.jit
def skipping(
    A: tl.tensor,
    B: tl.tensor,
    Keep: tl.tensor,
    C: tl.tensor,
    N: tl.tensor,
    K: tl.tensor,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None:
    """Block sparsity: the dot is under an `if`."""
    rows, cols = span(tl.program_id(0), BM), span(tl.program_id(1), BN)
    total = tl.zeros((BM, BN), tl.float32)
    for step in range(K // BK):
        ks = span(step, BK)
        a = tl.load(tile(A, rows, ks, K))
        b = tl.load(tile(B, ks, cols, N))
        if tl.load(Keep + step) != 0:
            total = tl.dot(a.to(b.dtype), b, total)
    tl.store(tile(C, rows, cols, N), total.to(C.dtype.element_ty))


@triton.jit
def rectified(
    A: tl.tensor,
    B: tl.tensor,
    C: tl.tensor,
    N: tl.tensor,
    K: tl.tensor,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None:
    """B is stored transposed, the only form that wgmma takes for tf32, fp8 and int8."""
    rows, cols = span(tl.program_id(0), BM), span(tl.program_id(1), BN)
    total = tl.zeros((BM, BN), C.dtype.element_ty)
    for step in range(K // BK):
        ks = span(step, BK)
        b = tl.trans(tl.load(tile(B, cols, ks, K)))
        a = tl.maximum(tl.load(tile(A, rows, ks, K)), 0).to(b.dtype)
        total = tl.dot(a, b, total, out_dtype=C.dtype.element_ty)
    tl.store(tile(C, rows, cols, N), total)


@triton.jit
def gated(
    A: tl.tensor,
    Gate: tl.tensor,
    Up: tl.tensor,
    C: tl.tensor,
    N: tl.tensor,
    K: tl.tensor,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None:
    """One left operand feeds two accumulators."""
    rows, cols = span(tl.program_id(0), BM), span(tl.program_id(1), BN)
    gate, up = tl.zeros((BM, BN), tl.float32), tl.zeros((BM, BN), tl.float32)
    for step in range(K // BK):
        ks = span(step, BK)
        a = tl.load(tile(A, rows, ks, K)).to(Up.dtype.element_ty)
        gate = tl.dot(a, tl.load(tile(Gate, ks, cols, N)), gate)
        up = tl.dot(a, tl.load(tile(Up, ks, cols, N)), up)
    tl.store(tile(C, rows, cols, N), (gate * tl.sigmoid(gate) * up).to(C.dtype.element_ty))


@triton.jit
def normalized(
    A: tl.tensor,
    Weight: tl.tensor,
    B: tl.tensor,
    C: tl.tensor,
    N: tl.tensor,
    K: tl.tensor,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None:
    """RMS normalization fused into the product, whose accumulator starts from C."""
    rows, cols = span(tl.program_id(0), BM), span(tl.program_id(1), BN)
    squares = tl.zeros((BM,), tl.float32)
    total = tl.load(tile(C, rows, cols, N))
    for step in range(K // BK):
        ks = span(step, BK)
        a = tl.load(tile(A, rows, ks, K)).to(tl.float32)
        squares += tl.sum(a * a, 1)
        b = tl.load(tile(B, ks, cols, N))
        total = tl.dot((a * tl.load(Weight + ks)[None, :]).to(b.dtype), b, total)
    tl.store(tile(C, rows, cols, N), total * tl.rsqrt(squares / K)[:, None])


@triton.jit
def chained(
    X: tl.tensor,
    Up: tl.tensor,
    Down: tl.tensor,
    Y: tl.tensor,
    H: tl.tensor,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None:
    """A two-layer perceptron: the result of one dot is the left operand of the next."""
    rows, dims = span(tl.program_id(0), BM), tl.arange(0, BN)
    x = tl.load(tile(X, rows, dims, BN))
    total = tl.zeros((BM, BN), tl.float32)
    for step in range(H // BK):
        units = span(step, BK)
        hidden = tl.maximum(tl.dot(x, tl.load(tile(Up, dims, units, H))), 0.0)
        total = tl.dot(hidden.to(x.dtype), tl.load(tile(Down, units, dims, BN)), total)
    tl.store(tile(Y, rows, dims, BN), total.to(x.dtype))
