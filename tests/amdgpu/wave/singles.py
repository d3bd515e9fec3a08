"""Sums and products of f32, alone and in pairs. Computed in f64 and rounded once."""

import operator
import re

import numpy as np

from tests.amdgpu.wave.errors import FaultError, UnknownError
from tests.amdgpu.wave.reader import VGPR, Register
from tests.amdgpu.wave.state import WORD, signed

MEANINGS = {"add": operator.add, "sub": operator.sub, "mul": operator.mul, "fma": lambda a, b, c: a * b + c}
PAIR_MODIFIERS = {"op_sel": 0, "op_sel_hi": 1, "neg_lo": 0, "neg_hi": 0}  # with their defaults


def floats(words):
    return (words & WORD).astype(np.uint32).view(np.float32).astype(np.float64)


def bits(values):
    with np.errstate(over="ignore"):
        return values.astype(np.float32).view(np.uint32).astype(np.uint64)


def flag(instruction, modifier, position):
    flags = re.findall(r"\d", instruction.modifiers.get(modifier, ""))
    return int(flags[position]) if position < len(flags) else PAIR_MODIFIERS[modifier]


def half_of(wave, instruction, position, selector, negator):
    """A constant is one word, which stands in the low half."""
    operand = instruction.operands[1 + position]
    is_sgpr = isinstance(operand, Register) and operand.first < VGPR
    if is_sgpr and wave.program.processor.is_gfx125x and flag(instruction, selector, position):
        raise FaultError("only the first SGPR of a pair is read")
    pair = wave.vector(operand, 64 if isinstance(operand, Register) else 32)
    return floats(pair >> 32 * flag(instruction, selector, position) ^ flag(instruction, negator, position) << 31)


def in_pairs(wave, instruction):
    if instruction.modifiers.keys() - PAIR_MODIFIERS.keys():
        raise UnknownError("a modifier is not known")
    meaning, positions = MEANINGS[instruction.name.split("_")[2]], range(len(instruction.operands) - 1)
    low, high = (
        bits(meaning(*(half_of(wave, instruction, position, *modifiers) for position in positions)))
        for modifiers in (("op_sel", "neg_lo"), ("op_sel_hi", "neg_hi"))
    )
    wave.set_vector(instruction.operands[0], low | high << 32)


OPERATIONS = {
    f"v_{stem}_f32": lambda *sources, meaning=meaning: bits(meaning(*map(floats, sources)))
    for stem, meaning in MEANINGS.items()
}
OPERATIONS |= dict.fromkeys(["v_fmac_f32", "v_fmaak_f32", "v_fmamk_f32"], OPERATIONS["v_fma_f32"])
OPERATIONS["v_subrev_f32"] = lambda a, b: OPERATIONS["v_sub_f32"](b, a)
OPERATIONS["v_cvt_f32_u32"] = lambda a: bits(a.astype(np.float64))
OPERATIONS["v_cvt_f32_i32"] = lambda a: bits(signed(a).astype(np.float64))
OPERATIONS |= {f"v_cvt_f32_ubyte{at}": lambda a, at=at: bits((a >> 8 * at & 255).astype(np.float64)) for at in range(4)}
# Not the true product, whose rounding is not documented, but as telling: a small number from all bits of both factors.
DOTS = ["v_dot2_f32_f16", "v_dot2c_f32_f16", "v_dot2acc_f32_f16"]
OPERATIONS |= dict.fromkeys(DOTS, lambda a, b, c: bits((a * 3 + b) % 1021 + floats(c)))
OPERATIONS["v_add_f64"] = lambda a, b: (a.view(np.float64) + b.view(np.float64)).view(np.uint64)
STEPS = {f"v_pk_{stem}_f32": in_pairs for stem in ("add", "mul", "fma")}
