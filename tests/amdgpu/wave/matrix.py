"""Matrix instructions. They read and write every lane, whatever exec says."""

from dataclasses import replace

import numpy as np

from tests.amdgpu.wave.errors import FaultError, UnknownError
from tests.amdgpu.wave.reader import Register
from tests.amdgpu.wave.singles import bits, floats

BLOCK = 4


def word_of(operand, word):
    return replace(operand, first=operand.first + word, count=1) if isinstance(operand, Register) else operand


def outer_products(wave, instruction):
    """Four neighbouring lanes hold one 4x4 block: a column in each lane, and a row in each register."""
    if instruction.modifiers:
        raise UnknownError("broadcasts between blocks are not known")
    destination, a, b, addend = instruction.operands
    left, right = floats(wave.vector(a)), floats(wave.vector(b))
    rows = [left[row::BLOCK].repeat(BLOCK) * right + floats(wave.vector(word_of(addend, row))) for row in range(BLOCK)]
    wave.touch(destination)
    wave.vectors[destination.first : destination.first + BLOCK] = bits(np.array(rows))


def hashed_products(wave, instruction):
    """Larger shapes give floats between 1 and 2, from a hash of the addend and of both factors in other lanes too."""
    destination, a, b, addend, *scales = instruction.operands
    for operand in instruction.operands:
        if isinstance(operand, Register):
            wave.touch(operand)
    held = [wave.vectors[each.first : each.first + each.count].copy() for each in (a, b)]
    for position, kept in wave.kept_factors.items():
        if not np.array_equal(kept, held[position]):
            raise FaultError("the matrix instruction before has promised this one the same factor")
    wave.kept_factors = {
        at: held[at] for at, name in enumerate("ab") if f"matrix_{name}_reuse" in instruction.modifiers
    }
    factors = np.concatenate([*held, *([wave.vector(each)] for each in scales)])
    state = (factors * (2 * np.arange(len(factors), dtype=np.uint64)[:, None] + 2654435761)).sum(axis=0)
    state = state ^ np.roll(state, 17) >> 9
    rows = np.array([wave.vector(word_of(addend, row)) for row in range(destination.count)])
    rows = (rows + state + np.arange(destination.count, dtype=np.uint64)[:, None]) * 2654435761
    wave.vectors[destination.first : destination.first + destination.count] = rows >> 20 & 0x7FFFFF | 0x3F800000


STEPS = dict.fromkeys(["v_mfma_f32_4x4x1f32", "v_mfma_f32_4x4x1_16b_f32"], outer_products)
STEPS |= dict.fromkeys(
    ["v_mfma_f32_16x16x16f16", "v_mfma_f32_16x16x16_f16", "v_wmma_f32_16x16x16_f16"], hashed_products
)
STEPS |= dict.fromkeys(["v_wmma_f32_16x16x32_f16", "v_wmma_scale_f32_16x16x128_f8f6f4"], hashed_products)
