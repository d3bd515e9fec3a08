"""Index arithmetic that the kernels share."""

import triton
import triton.language as tl


@triton.jit
def span(block: tl.tensor, SIZE: tl.constexpr) -> tl.tensor:
    return block * SIZE + tl.arange(0, SIZE)


@triton.jit
def tile(base: tl.tensor, rows: tl.tensor, cols: tl.tensor, stride: tl.tensor) -> tl.tensor:
    """The addresses of a tile of a row-major matrix."""
    return base + rows[:, None] * stride + cols[None, :]
