"""Arithmetic on f16, and the packed 16-bit instructions. Denormals are kept, as in the default float mode."""

import operator

import numpy as np

from tests.amdgpu.wave import singles
from tests.amdgpu.wave.errors import UnknownError
from tests.amdgpu.wave.state import signed

SIGN, INFINITY, QUIET = 0x8000, 0x7C00, 0x0200


def floats(halves):
    with np.errstate(all="ignore"):
        return halves.astype(np.uint16).view(np.float16).astype(np.float64)


def bits(values):
    with np.errstate(all="ignore"):
        return values.astype(np.float16).view(np.uint16).astype(np.uint64)


def is_nan(half):
    return half & ~np.uint64(SIGN) > INFINITY


def quieted(half):
    return np.where(is_nan(half), half | QUIET, half)


def rounded_once(meaning):
    """f64 has so many more bits that its own rounding never changes the f16 result. The first NaN is passed on."""

    def compute(*sources):
        with np.errstate(all="ignore"):
            result = bits(meaning(*map(floats, sources)))
        for source in reversed(sources):
            result = np.where(is_nan(source), source | QUIET, result)
        return result

    return compute


def extreme(is_better):
    """A quiet NaN yields to a number and a signalling one does not. -0 is less than +0."""

    def compute(a, b):
        rank_a, rank_b = (np.where(half & SIGN, -1 - signed(half & 0x7FFF), signed(half)) for half in (a, b))
        result = np.where(is_nan(a), b, np.where(is_nan(b) | is_better(rank_a, rank_b), a, b))
        for source in (b, a):
            result = np.where(quieted(source) != source, source | QUIET, result)
        return result

    return compute


def clamped(half):
    return np.where(is_nan(half) | (half & SIGN != 0), 0, np.minimum(half, 0x3C00)).astype(np.uint64)


FLOAT_OPERATIONS = {
    "add_f16": rounded_once(operator.add),
    "sub_f16": rounded_once(operator.sub),
    "subrev_f16": rounded_once(lambda a, b: b - a),
    "mul_f16": rounded_once(operator.mul),
    **dict.fromkeys(["fma_f16", "fmac_f16", "fmaak_f16", "fmamk_f16"], rounded_once(lambda a, b, c: a * b + c)),
    **dict.fromkeys(["min_f16", "min_num_f16"], extreme(operator.lt)),
    **dict.fromkeys(["max_f16", "max_num_f16"], extreme(operator.gt)),
}
SMALLER, LARGER = FLOAT_OPERATIONS["min_f16"], FLOAT_OPERATIONS["max_f16"]
FLOAT_OPERATIONS["max3_num_f16"] = lambda a, b, c: LARGER(LARGER(a, b), c)
OPERATIONS = {
    "v_minmax_f16": lambda a, b, c: LARGER(SMALLER(a, b), c),
    "v_mad_i16": lambda a, b, c: signed(a, 16) * signed(b, 16) + signed(c, 16),
    "v_max3_f16": FLOAT_OPERATIONS["max3_num_f16"],
    **{f"v_{name}": meaning for name, meaning in FLOAT_OPERATIONS.items()},
    "v_pack_b32_f16": lambda a, b: quieted(a) | quieted(b) << 16,
    "v_cvt_f32_f16": lambda a: singles.bits(floats(a)),
    "v_cvt_f16_f32": lambda a: bits(singles.floats(a)),
}
PACKED = {
    **FLOAT_OPERATIONS,
    "add_u16": operator.add,
    "add_i16": lambda a, b: signed(a, 16) + signed(b, 16),
    "sub_u16": operator.sub,
    "sub_u16 clamp": lambda a, b: a - np.minimum(a, b),
    "sub_i16": lambda a, b: signed(a, 16) - signed(b, 16),
    "mul_lo_u16": operator.mul,
    "mad_u16": lambda a, b, c: a * b + c,
    "mad_i16": lambda a, b, c: signed(a, 16) * signed(b, 16) + signed(c, 16),
    "min_u16": np.minimum,
    "max_u16": np.maximum,
    "min_i16": lambda a, b: np.minimum(signed(a, 16), signed(b, 16)),
    "max_i16": lambda a, b: np.maximum(signed(a, 16), signed(b, 16)),
    "lshlrev_b16": lambda a, b: b << (a & 15),
    "lshrrev_b16": lambda a, b: b >> (a & 15),
    "ashrrev_i16": lambda a, b: signed(b, 16) >> signed(a & 15),
}


def half_of(wave, instruction, position, selector, negator):
    operand, is_high = instruction.operands[1 + position], singles.flag(instruction, selector, position)
    if is_high and (isinstance(operand, float) or (isinstance(operand, int) and -16 <= operand < 0)):
        raise UnknownError("the high half of an inline constant differs between generations")
    half = wave.vector(operand, 16 if isinstance(operand, float) else 32) >> 16 * is_high & 0xFFFF
    return half ^ SIGN * singles.flag(instruction, negator, position)


def in_pairs(wave, instruction):
    name, positions = instruction.name.removeprefix("v_pk_"), range(len(instruction.operands) - 1)
    known = {*singles.PAIR_MODIFIERS, "clamp"} if name in FLOAT_OPERATIONS else {"op_sel", "op_sel_hi"}
    if name == "sub_u16" and "clamp" in instruction.modifiers:
        name, known = "sub_u16 clamp", {*known, "clamp"}
    if instruction.modifiers.keys() - known:
        raise UnknownError("a modifier is not known")
    results = [
        PACKED[name](*(half_of(wave, instruction, at, *modifiers) for at in positions)).astype(np.uint64) & 0xFFFF
        for modifiers in (("op_sel", "neg_lo"), ("op_sel_hi", "neg_hi"))
    ]
    low, high = map(clamped, results) if "clamp" in instruction.modifiers and "f16" in name else results
    wave.set_vector(instruction.operands[0], low | high << 16)


def mix(wave, instruction):
    """op_sel_hi marks the sources that are f16, and op_sel their halves."""
    sources = []
    for position, operand in enumerate(instruction.operands[1:]):
        is_half = "op_sel_hi" in instruction.modifiers and singles.flag(instruction, "op_sel_hi", position)
        word = wave.vector(operand)
        half = word >> 16 * singles.flag(instruction, "op_sel", position) & 0xFFFF
        sources.append(floats(half) if is_half else singles.floats(word))
    destination, start = instruction.operands[0], 16 * ("mixhi" in instruction.name)
    with np.errstate(all="ignore"):
        result = bits(sources[0] * sources[1] + sources[2])
    wave.set_vector(destination, result << start | wave.vector(destination) & 0xFFFF0000 >> start)


STEPS = dict.fromkeys(["v_fma_mixlo_f16", "v_fma_mixhi_f16"], mix) | {
    f"v_pk_{name}": in_pairs for name in PACKED if not name.startswith(("sub_f", "subrev", "fmac", "fmaak", "fmamk"))
}
