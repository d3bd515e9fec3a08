"""Scalar arithmetic. Each table maps a name to its meaning; results are cut to the width of the destination."""

import operator
import re

import numpy as np

from tests.amdgpu.wave import halves, singles
from tests.amdgpu.wave.state import WORD, ones, signed

FLOAT_OPERATIONS = singles.OPERATIONS | {f"v_{name}": meaning for name, meaning in halves.FLOAT_OPERATIONS.items()}
LOGIC = {
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "andn1": lambda a, b: ~a & b,
    "andn2": lambda a, b: a & ~b,
    "orn1": lambda a, b: ~a | b,
    "orn2": lambda a, b: a | ~b,
    "nand": lambda a, b: ~(a & b),
    "nor": lambda a, b: ~(a | b),
    "xnor": lambda a, b: ~(a ^ b),
}
COMPARISONS = {name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")} | {"lg": operator.ne}


def bit_field(value, control, width, is_signed):
    size = min(control >> 16 & 0x7F, width)
    field = (signed(value, width) if is_signed else value) >> control % width & ones(size)
    return signed(field, size) if is_signed and size else field


def with_carry(total):
    return total, total >> 32 != 0


def with_overflow(total):
    return total, total != signed(total)


KEEPS_SCC = {
    "s_mov_b32": lambda a: a,
    "s_mov_b64": lambda a: a,
    "s_movk_i32": lambda a: signed(a, 16),
    "s_sext_i32_i8": lambda a: signed(a, 8),
    "s_sext_i32_i16": lambda a: signed(a, 16),
    "s_brev_b32": lambda a: int(f"{a:032b}"[::-1], 2),
    "s_bfm_b32": lambda a, b: ones(a & 31) << (b & 31),
    "s_mul_i32": operator.mul,
    "s_mul_hi_u32": lambda a, b: a * b >> 32,
    "s_mul_hi_i32": lambda a, b: signed(a) * signed(b) >> 32,
    "s_add_u64": operator.add,
    "s_sub_u64": operator.sub,
    "s_mul_u64": operator.mul,
    **{f"s_ff1_i32_b{width}": lambda a: (a & -a).bit_length() - 1 for width in (32, 64)},
    "s_clz_i32_u32": lambda a: 32 - a.bit_length() if a else -1,
    "s_pack_ll_b32_b16": lambda a, b: a & 0xFFFF | b << 16,
    "s_pack_lh_b32_b16": lambda a, b: a & 0xFFFF | b & 0xFFFF0000,
    "s_pack_hl_b32_b16": lambda a, b: a >> 16 | b << 16,
    "s_pack_hh_b32_b16": lambda a, b: a >> 16 | b & 0xFFFF0000,
}
# SCC says whether the result is not zero.
TESTS_RESULT = {f"s_{name}_b{width}": meaning for name, meaning in LOGIC.items() for width in (32, 64)}
for bits in (32, 64):
    TESTS_RESULT |= {
        f"s_not_b{bits}": operator.invert,
        f"s_lshl_b{bits}": lambda a, b, bits=bits: a << b % bits,
        f"s_lshr_b{bits}": lambda a, b, bits=bits: a >> b % bits,
        f"s_ashr_i{bits}": lambda a, b, bits=bits: signed(a, bits) >> b % bits,
        f"s_bfe_u{bits}": lambda a, b, bits=bits: bit_field(a, b, bits, False),
        f"s_bfe_i{bits}": lambda a, b, bits=bits: bit_field(a, b, bits, True),
        f"s_bcnt1_i32_b{bits}": int.bit_count,
    }
TESTS_RESULT["s_abs_i32"] = lambda a: abs(signed(a))
# These take SCC last, and return the result and the new SCC.
WITH_SCC = {
    "s_add_u32": lambda a, b, _: with_carry(a + b),
    "s_sub_u32": lambda a, b, _: with_carry(a - b),
    "s_addc_u32": lambda a, b, scc: with_carry(a + b + scc),
    "s_subb_u32": lambda a, b, scc: with_carry(a - b - scc),
    "s_add_i32": lambda a, b, _: with_overflow(signed(a) + signed(b)),
    "s_sub_i32": lambda a, b, _: with_overflow(signed(a) - signed(b)),
    "s_min_u32": lambda a, b, _: (min(a, b), a < b),
    "s_max_u32": lambda a, b, _: (max(a, b), a >= b),
    "s_min_i32": lambda a, b, _: (min(a, b, key=signed), signed(a) < signed(b)),
    "s_max_i32": lambda a, b, _: (max(a, b, key=signed), signed(a) >= signed(b)),
    "s_cselect_b32": lambda a, b, scc: (a if scc else b, scc),
    "s_cselect_b64": lambda a, b, scc: (a if scc else b, scc),
    **{f"s_lshl{by}_add_u32": lambda a, b, _, by=by: with_carry((a << by) + b) for by in (1, 2, 3, 4)},
}
# The destination is the first source too.
IN_PLACE = {
    "s_addk_i32": lambda old, a, _: with_overflow(signed(old) + signed(a, 16)),
    "s_mulk_i32": lambda old, a, scc: (old * signed(a, 16), scc),
    "s_cmov_b32": lambda old, a, scc: (a if scc else old, scc),
    "s_cmov_b64": lambda old, a, scc: (a if scc else old, scc),
    "s_bitset0_b32": lambda old, a, scc: (old & ~(1 << a % 32), scc),
    "s_bitset1_b32": lambda old, a, scc: (old | 1 << a % 32, scc),
}


def arithmetic(name):
    width = 64 if name.endswith("64") else 32

    def step(wave, instruction):
        destination = instruction.operands[0]
        sources = [wave.scalar(operand, width) for operand in instruction.operands[name not in IN_PLACE :]]
        if name in KEEPS_SCC:
            result = KEEPS_SCC[name](*sources)
        elif name in TESTS_RESULT:
            result = TESTS_RESULT[name](*sources) & ones(width)
            wave.scc = result != 0
        else:
            result, wave.scc = (WITH_SCC.get(name) or IN_PLACE[name])(*sources, int(wave.scc))
        wave.set_scalar(destination, result)

    return step


def in_floats(wave, instruction):
    """The vector unit's arithmetic, on one value."""
    width = int(instruction.name[-2:])
    operands = [*instruction.operands[1:], *instruction.operands[:1] * ("fmac" in instruction.name)]
    sources = (np.array([wave.scalar(operand, width) & ones(width)], np.uint64) for operand in operands)
    wave.set_scalar(instruction.operands[0], int(FLOAT_OPERATIONS["v" + instruction.name[1:]](*sources)[0]))


def save_exec(meaning):
    def step(wave, instruction):
        old = wave.scalar(wave.exec)
        new = meaning(wave.scalar(instruction.operands[1], wave.size), old) & ones(wave.size)
        wave.set_scalar(instruction.operands[0], old)
        wave.set_scalar(wave.exec, new)
        wave.scc = new != 0

    return step


def compare(has_short_constant, holds, kind, width):
    def step(wave, instruction):
        a, b = (wave.scalar(operand, width) for operand in instruction.operands)
        if has_short_constant:
            b = signed(b, 16) & WORD if kind == "i" else b & 0xFFFF
        wave.scc = holds(signed(a, width), signed(b, width)) if kind == "i" else holds(a, b)

    return step


def compare_bit(wanted, width):
    def step(wave, instruction):
        value, position = (wave.scalar(operand, width) for operand in instruction.operands)
        wave.scc = value >> position % width & 1 == wanted

    return step


def step_for(name):
    if any(name in table for table in (KEEPS_SCC, TESTS_RESULT, WITH_SCC, IN_PLACE)):
        return arithmetic(name)
    if name.startswith("s_") and "v" + name[1:] in FLOAT_OPERATIONS:
        return in_floats
    if found := re.fullmatch(r"s_(\w+)_saveexec_b\d+", name):
        return save_exec(LOGIC[found[1]])
    if found := re.fullmatch(r"s_cmp(k?)_(\w\w)_([iu])(\d+)", name):
        return compare(found[1], COMPARISONS[found[2]], found[3], int(found[4]))
    if found := re.fullmatch(r"s_bitcmp([01])_b(\d+)", name):
        return compare_bit(int(found[1]), int(found[2]))
    return None
