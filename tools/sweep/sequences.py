"""Attention and scans. BM counts queries, BK keys a step, and BN is the head's width."""

import triton
import triton.language as tl

from tools.sweep.tiles import span, tile


@triton.jit
def attend(
    q: tl.tensor,
    K: tl.tensor,
    V: tl.tensor,
    state: tl.tuple,
    rows: tl.tensor,
    first: tl.tensor,
    last: tl.tensor,
    BK: tl.constexpr,
    MASKED: tl.constexpr,
) -> tl.tuple:
    """Online softmax over the key blocks from first to last."""
    out, mass, peak = state
    dims = tl.arange(0, q.shape[1])
    for step in range(first, last):
        keys = span(step, BK)
        score = tl.dot(q, tl.trans(tl.load(tile(K, keys, dims, q.shape[1])).to(q.dtype)))
        if MASKED:
            score += tl.where(rows[:, None] >= keys[None, :], 0.0, -1.0e6)
        new_peak = tl.maximum(peak, tl.max(score, 1))
        weight, shrink = tl.exp2(score - new_peak[:, None]), tl.exp2(peak - new_peak)
        v = tl.load(tile(V, keys, dims, q.shape[1]))
        out = tl.dot(weight.to(v.dtype), v, out * shrink[:, None])
        mass = mass * shrink + tl.sum(weight, 1)
        peak = new_peak
    return out, mass, peak


@triton.jit
def empty_softmax(BM: tl.constexpr, BN: tl.constexpr) -> tl.tuple:
    peak = tl.full((BM,), -1.0e30, tl.float32)
    return tl.zeros((BM, BN), tl.float32), tl.zeros((BM,), tl.float32), peak


@triton.jit
def attention(
    Q: tl.tensor,
    K: tl.tensor,
    V: tl.tensor,
    Out: tl.tensor,
    length: tl.tensor,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None:
    rows, dims = span(tl.program_id(0), BM), tl.arange(0, BN)
    q = tl.load(tile(Q, rows, dims, BN))
    out, mass, _ = attend(q, K, V, empty_softmax(BM, BN), rows, 0, length // BK, BK, False)
    tl.store(tile(Out, rows, dims, BN), (out / mass[:, None]).to(q.dtype))


@triton.jit
def causal_attention(
    Q: tl.tensor,
    K: tl.tensor,
    V: tl.tensor,
    Out: tl.tensor,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None:
    """One loop below the diagonal and one across it share the accumulator."""
    rows, dims = span(tl.program_id(0), BM), tl.arange(0, BN)
    q = tl.load(tile(Q, rows, dims, BN))
    diagonal = tl.program_id(0) * BM // BK
    end = tl.cdiv((tl.program_id(0) + 1) * BM, BK)
    state = attend(q, K, V, empty_softmax(BM, BN), rows, 0, diagonal, BK, False)
    out, mass, _ = attend(q, K, V, state, rows, diagonal, end, BK, True)
    tl.store(tile(Out, rows, dims, BN), (out / mass[:, None]).to(q.dtype))


@triton.jit
def attention_backward(
    Q: tl.tensor,
    K: tl.tensor,
    V: tl.tensor,
    DOut: tl.tensor,
    Rows: tl.tensor,
    DK: tl.tensor,
    DV: tl.tensor,
    length: tl.tensor,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None:
    """The gradients of BM keys and values. Rows holds each query's log-sum, then its delta."""
    keys, dims = span(tl.program_id(0), BM), tl.arange(0, BN)
    k, v = tl.load(tile(K, keys, dims, BN)), tl.load(tile(V, keys, dims, BN))
    dk, dv = tl.zeros((BM, BN), tl.float32), tl.zeros((BM, BN), tl.float32)
    for step in range(length // BK):
        rows = span(step, BK)
        q, dout = tl.load(tile(Q, rows, dims, BN)), tl.load(tile(DOut, rows, dims, BN))
        weight = tl.exp2(tl.dot(k, tl.trans(q)) - tl.load(Rows + rows)[None, :])
        dv = tl.dot(weight.to(q.dtype), dout, dv)
        dscore = weight * (tl.dot(v, tl.trans(dout)) - tl.load(Rows + length + rows)[None, :])
        dk = tl.dot(dscore.to(q.dtype), q, dk)
    tl.store(tile(DK, keys, dims, BN), dk.to(k.dtype))
    tl.store(tile(DV, keys, dims, BN), dv.to(v.dtype))


@triton.jit
def scan_state(
    B: tl.tensor,
    X: tl.tensor,
    Decay: tl.tensor,
    State: tl.tensor,
    N: tl.tensor,
    length: tl.tensor,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None:
    """The state that a chunk leaves: its inputs, each decayed to the chunk's end."""
    rows, cols = span(tl.program_id(0), BM), span(tl.program_id(1), BN)
    last = tl.load(Decay + length - 1)
    state = tl.zeros((BM, BN), tl.float32)
    for step in range(length // BK):
        times = span(step, BK)
        x = tl.load(tile(X, times, cols, N))
        b = tl.load(tile(B, rows, times, length)) * tl.exp(last - tl.load(Decay + times))[None, :]
        state = tl.dot(b.to(x.dtype), x, state)
    tl.store(tile(State, rows, cols, N), state)


@triton.jit
def scan_output(
    Mix: tl.tensor,
    X: tl.tensor,
    C: tl.tensor,
    State: tl.tensor,
    Decay: tl.tensor,
    Y: tl.tensor,
    N: tl.tensor,
    length: tl.tensor,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None:
    """The accumulator of the loop starts as the result of another dot."""
    rows, cols, dims = span(tl.program_id(0), BM), span(tl.program_id(1), BN), tl.arange(0, BK)
    decay = tl.load(Decay + rows)[:, None]
    total = tl.dot(tl.load(tile(C, rows, dims, BK)), tl.load(tile(State, dims, cols, N)))
    total *= tl.exp(decay)
    for step in range(tl.cdiv((tl.program_id(0) + 1) * BM, BK)):
        times = span(step, BK)
        x = tl.load(tile(X, times, cols, N))
        mix = tl.load(tile(Mix, rows, times, length))
        mix *= tl.exp(decay - tl.load(Decay + times)[None, :])
        total = tl.dot(tl.where(rows[:, None] >= times[None, :], mix, 0.0).to(x.dtype), x, total)
    tl.store(tile(Y, rows, cols, N), total.to(Y.dtype.element_ty))


@triton.jit
def recurrent(
    Q: tl.tensor,
    K: tl.tensor,
    V: tl.tensor,
    Out: tl.tensor,
    length: tl.tensor,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None:
    """Linear attention: the carried state is both an accumulator and a left operand."""
    values, dims = tl.arange(0, BM), tl.arange(0, BN)
    state = tl.zeros((BM, BN), tl.float32)
    for step in range(length // BK):
        times = span(step, BK)
        q = tl.load(tile(Q, dims, times, length))
        tl.store(tile(Out, values, times, length), tl.dot(state.to(q.dtype), q).to(q.dtype))
        v = tl.load(tile(V, values, times, length))
        state = tl.dot(v, tl.load(tile(K, times, dims, BN)), state)
