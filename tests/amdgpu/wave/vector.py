"""Vector arithmetic, comparisons and lanes."""

import operator
import re
from dataclasses import replace

import numpy as np

from tests.amdgpu.wave import halves, lanes, singles
from tests.amdgpu.wave.errors import UnknownError
from tests.amdgpu.wave.reader import M0, VGPR, Register
from tests.amdgpu.wave.scalar import COMPARISONS
from tests.amdgpu.wave.state import WORD, ones, signed

# SDWA's selectors, as (lowest bit, width).
PARTS = {"DWORD": (0, 32), "WORD_0": (0, 16), "WORD_1": (16, 16)} | {f"BYTE_{n}": (8 * n, 8) for n in range(4)}


def unsigned(values):
    return values.astype(np.uint64)


def low24(a):
    return a & 0xFFFFFF


def field_mask(size):
    return (1 << (size & 31)) - 1


def signed_field(a, start, size):
    sign = 1 << (size & 31) >> 1
    return (unsigned(signed(a) >> signed(start & 31)) & field_mask(size) ^ sign) - sign


def permute(high, low, selectors):
    pair, result = high << 32 | low, 0
    for byte in range(4):
        selector = selectors >> 8 * byte & 0xFF
        sign = (pair >> (selector & 3) * 16 + 15 & 1) * 0xFF
        constant = unsigned(selector > 12) * 0xFF
        chosen = np.select([selector < 8, selector < 12], [pair >> selector % 8 * 8 & 0xFF, sign], constant)
        result |= chosen << 8 * byte
    return result


def truth_table(table, a, b, c):
    result = a & 0
    for row in range(8):
        if table >> row & 1:
            result |= (a if row & 4 else ~a) & (b if row & 2 else ~b) & (c if row & 1 else ~c)
    return result


def ranked(rank, width, is_signed):
    return lambda *sources: np.sort([signed(each, width) if is_signed else each for each in sources], axis=0)[rank]


OPERATIONS = {
    **singles.OPERATIONS,
    **halves.OPERATIONS,
    **dict.fromkeys(["v_mov_b16", "v_mov_b32", "v_mov_b64", "v_cvt_u32_u16"], lambda a: a),
    **dict.fromkeys(["v_accvgpr_read_b32", "v_accvgpr_write_b32", "v_accvgpr_mov_b32"], lambda a: a),
    "v_xnor_b32": lambda a, b: ~(a ^ b),
    "v_or3_b32": lambda a, b, c: a | b | c,
    "v_xor3_b32": lambda a, b, c: a ^ b ^ c,
    "v_and_or_b32": lambda a, b, c: a & b | c,
    "v_bfi_b32": lambda a, b, c: a & b | ~a & c,
    "v_bfm_b32": lambda a, b: field_mask(a) << (b & 31),
    "v_bfe_u32": lambda a, b, c: a >> (b & 31) & field_mask(c),
    "v_bfe_i32": signed_field,
    "v_bfrev_b32": lambda a: sum((a >> bit & 1) << 31 - bit for bit in range(32)),
    "v_bcnt_u32_b32": lambda a, b: np.bitwise_count(a) + b,
    "v_alignbit_b32": lambda a, b, c: (a << 32 | b) >> (c & 31),
    "v_perm_b32": permute,
    "v_add3_u32": lambda a, b, c: a + b + c,
    "v_xad_u32": lambda a, b, c: (a ^ b) + c,
    "v_lshl_add_u32": lambda a, b, c: (a << (b & 31)) + c,
    "v_lshl_add_u64": lambda a, b, c: (a << (b & 7)) + c,
    "v_add_lshl_u32": lambda a, b, c: a + b << (c & 31),
    "v_lshl_or_b32": lambda a, b, c: a << (b & 31) | c,
    "v_sad_u32": lambda a, b, c: np.maximum(a, b) - np.minimum(a, b) + c,
    "v_mad_u32": lambda a, b, c: a * b + c,
    "v_mul_u64": operator.mul,
    "v_mul_lo_u16": operator.mul,
    "v_mul_lo_u32": operator.mul,
    "v_mul_hi_u32": lambda a, b: a * b >> 32,
    "v_mul_hi_i32": lambda a, b: signed(a) * signed(b) >> 32,
    "v_mul_u32_u24": lambda a, b: low24(a) * low24(b),
    "v_mul_hi_u32_u24": lambda a, b: low24(a) * low24(b) >> 32,
    "v_mul_i32_i24": lambda a, b: signed(a, 24) * signed(b, 24),
    "v_mul_hi_i32_i24": lambda a, b: signed(a, 24) * signed(b, 24) >> 32,
    "v_mad_u32_u24": lambda a, b, c: low24(a) * low24(b) + c,
    "v_mad_i32_i24": lambda a, b, c: signed(a, 24) * signed(b, 24) + signed(c),
    "v_mad_u16": lambda a, b, c: a * b + c,
    "v_mad_legacy_u16": lambda a, b, c: a * b + c,
    "v_mad_u32_u16": lambda a, b, c: a * b + c,
}
for bits in (16, 32, 64):
    OPERATIONS |= {
        f"v_not_b{bits}": operator.invert,
        f"v_and_b{bits}": operator.and_,
        f"v_or_b{bits}": operator.or_,
        f"v_xor_b{bits}": operator.xor,
        f"v_add_u{bits}": operator.add,
        f"v_sub_u{bits}": operator.sub,
        f"v_subrev_u{bits}": lambda a, b: b - a,
        f"v_lshlrev_b{bits}": lambda a, b, bits=bits: b << a % bits,
        f"v_lshrrev_b{bits}": lambda a, b, bits=bits: b >> a % bits,
        f"v_ashrrev_i{bits}": lambda a, b, bits=bits: signed(b, bits) >> signed(a % bits),
    }
    for kind in "iu":
        for stem, place in {"min": 0, "min3": 0, "med3": 1, "max": -1, "max3": -1}.items():
            OPERATIONS[f"v_{stem}_{kind}{bits}"] = ranked(place, bits, kind == "i")
        low, high = ranked(0, bits, kind == "i"), ranked(-1, bits, kind == "i")
        for stem, choose in {"min": low, "max": high}.items():
            OPERATIONS[f"v_add_{stem}_{kind}{bits}"] = lambda a, b, c, choose=choose, bits=bits: choose(
                a + b & ones(bits), c
            )
        OPERATIONS[f"v_minmax_{kind}{bits}"] = lambda a, b, c, low=low, high=high: high(unsigned(low(a, b)), c)
        OPERATIONS[f"v_maxmin_{kind}{bits}"] = lambda a, b, c, low=low, high=high: low(unsigned(high(a, b)), c)

# These have a second destination: the lanes whose result needs more than 32 bits. A third source is a carry.
CARRYING = {
    "v_add_co_u32": lambda a, b: a + b,
    "v_sub_co_u32": lambda a, b: a - b,
    "v_subrev_co_u32": lambda a, b: b - a,
    "v_addc_co_u32": lambda a, b, carry: a + b + carry,
    "v_subb_co_u32": lambda a, b, carry: a - b - carry,
    "v_subbrev_co_u32": lambda a, b, carry: b - a - carry,
}
# Where the sources are not all as wide as the end of the name says.
SOURCE_WIDTHS = {"v_mad_u32_u16": (16, 16, 32), **dict.fromkeys(singles.DOTS, (32, 32, 32))}
ACCUMULATING = ("v_fmac", "v_dot2c", "v_dot2acc")
# On gfx9 the other 16-bit results clear the high half.
KEEP_HIGH_HALF = {"v_fma_f16", "v_max3_f16", "v_mad_u16", "v_mad_i16", "v_bitop3_b16"} | {
    f"v_{m}3_{k}16" for m in ("min", "med", "max") for k in "iu"
}


def selects_high_half(instruction, position):
    flags = re.findall(r"\d", instruction.modifiers.get("op_sel", ""))
    return position < len(flags) and flags[position] == "1"


def indexed(wave, operand, role):
    if role in wave.indexed and isinstance(operand, Register) and operand.first >= VGPR:
        return replace(operand, first=operand.first + (wave.scalars[M0] & 0xFF))
    return operand


def source(wave, instruction, operand, position, width):
    is_plain = not isinstance(operand, Register) or not (operand.is_negated or operand.is_absolute or operand.count > 1)
    if is_plain and width == 32 and not instruction.modifiers and not wave.indexed:
        return wave.vector(operand)
    values = wave.vector(indexed(wave, operand, f"SRC{position}"), width)
    if part := instruction.modifiers.get(f"src{position}_sel"):
        start, size = PARTS[part]
        values = values >> start & ones(size)
        if getattr(operand, "is_sign_extended", False):
            values = unsigned(signed(values, size))
    elif width == 16 and (getattr(operand, "half", "") == "h" or selects_high_half(instruction, position)):
        values >>= 16
    sign = 1 << width - 1
    if isinstance(operand, Register):
        values = values & (ones(64) ^ sign * operand.is_absolute) ^ sign * operand.is_negated
    return values & ones(width)


def sources(wave, instruction, operands):
    width = {"16": 16, "64": 64}.get(instruction.name[-2:], 32)
    widths = SOURCE_WIDTHS.get(instruction.name, (width,) * 3)
    return [source(wave, instruction, operand, at, widths[at]) for at, operand in enumerate(operands)]


def store(wave, instruction, values):
    destination, name = indexed(wave, instruction.operands[0], "DST"), instruction.name
    is_half = (name.endswith("16") and "32" not in name) or name == "v_cvt_f16_f32"
    values = unsigned(values) & 0xFFFF if is_half else unsigned(values)
    start, size, keeps_rest = 0, 32, False
    if "dst_sel" in instruction.modifiers:
        start, size = PARTS[instruction.modifiers["dst_sel"]]
        keeps_rest = {"UNUSED_PAD": False, "UNUSED_PRESERVE": True}[instruction.modifiers["dst_unused"]]
    elif is_half:
        is_high = destination.half == "h" or selects_high_half(instruction, len(instruction.operands) - 1)
        start, size, keeps_rest = 16 * is_high, 16, wave.generation > 9 or name in KEEP_HIGH_HALF
    if size < 32:
        rest = wave.vector(destination) & (WORD ^ ones(size) << start) if keeps_rest else 0
        values = (values & ones(size)) << start | rest
    wave.set_vector(destination, values)


def result_of(wave, instruction):
    name, (destination, *operands) = instruction.name, instruction.operands
    if name.startswith("v_cndmask"):
        unset, chosen = sources(wave, instruction, operands[:2])
        return np.where(wave.mask(operands[2] if operands[2:] else wave.vcc), chosen, unset)
    values = sources(wave, instruction, [*operands, destination] if name.startswith(ACCUMULATING) else operands)
    if "row_mask" in instruction.modifiers:
        values[0], writes = lanes.through_dpp(wave, instruction.modifiers, values[0])
        return np.where(writes, unsigned(OPERATIONS[name](*values)), wave.vector(destination))
    if name.startswith("v_bitop"):  # v_dual_bitop2_b32 has 0 as its third source
        return truth_table(int(instruction.modifiers.get("bitop3", "0"), 0), *[*values, values[0] & 0][:3])
    if "clamp" not in instruction.modifiers:
        return OPERATIONS[name](*values)
    if name.removeprefix("v_") in halves.FLOAT_OPERATIONS:
        return halves.clamped(OPERATIONS[name](*values))
    if name not in ("v_add_u32", "v_sub_u32", "v_sub_u16"):
        raise UnknownError("clamp is known for f16, and for unsigned sums and differences only")
    return np.clip(signed(OPERATIONS[name](*values), 64), 0, WORD)


def arithmetic(wave, instruction):
    """Both halves of a v_dual read before either writes."""
    parts = [instruction, instruction.partner] if instruction.partner else [instruction]
    for part, values in [(part, result_of(wave, part)) for part in parts]:
        store(wave, part, values)


def add_with_carry(wave, instruction):
    _, carry_out, *operands = instruction.operands
    carry_in = [unsigned(wave.mask(operand)) for operand in operands[2:]]
    total = CARRYING[instruction.name](*sources(wave, instruction, operands[:2]), *carry_in)
    store(wave, instruction, total)
    wave.set_mask(carry_out, total >> 32 != 0)


def multiply_wide(wave, instruction):
    destination, *carry_out, a, b, addend = instruction.operands
    a, b, addend = wave.vector(a), wave.vector(b), wave.vector(addend, 64)
    total = (a * b if instruction.name == "v_mad_u64_u32" else unsigned(signed(a) * signed(b))) + addend
    wave.set_vector(destination, total)
    for mask in carry_out:
        wave.set_mask(mask, total < addend)


def compare(wave, instruction):
    _, family, relation, kind = instruction.name.split("_")
    values = sources(wave, instruction, instruction.operands[-2:])
    if "row_mask" in instruction.modifiers:
        values[0], writes = lanes.through_dpp(wave, instruction.modifiers, values[0])
        if not writes.all():
            raise UnknownError("the mask of a lane that DPP leaves out is not known")
    if kind[0] == "i":
        values = [signed(each, int(kind[1:])) for each in values]
    for destination in instruction.operands[:-2] + [wave.exec] * (family == "cmpx"):
        wave.set_mask(destination, COMPARISONS[relation](*values))


def read_lane(wave, instruction):
    destination, vector, *lane = instruction.operands
    # With no lane active, the first lane is lane 0.
    lane = wave.scalar(lane[0]) % wave.size if lane else wave.active().argmax()
    wave.set_scalar(destination, int(wave.vector(vector)[lane]))


def write_lane(wave, instruction):
    destination, value, lane = instruction.operands
    wave.touch(destination)
    wave.vectors[destination.first, wave.scalar(lane) % wave.size] = wave.scalar(value)


def swap(wave, instruction):
    values = [wave.vector(operand) for operand in instruction.operands]
    for operand, other in zip(instruction.operands, reversed(values), strict=True):
        wave.set_vector(operand, other)


def move_relative(wave, instruction):
    destination, vector = (
        replace(operand, first=operand.first + wave.scalars[M0]) if role in instruction.name else operand
        for role, operand in zip(("movreld", "movrels"), instruction.operands, strict=True)
    )
    wave.set_vector(destination, wave.vector(vector))


def move_pair(wave, instruction):
    destination, *pairs = instruction.operands
    low, high = (wave.vector(pair, 64) >> 32 * selects_high_half(instruction, at) for at, pair in enumerate(pairs))
    wave.set_vector(destination, low & WORD | high << 32)


STEPS = {
    **singles.STEPS,
    **halves.STEPS,
    **dict.fromkeys([*OPERATIONS, "v_cndmask_b16", "v_cndmask_b32", "v_bitop3_b16", "v_bitop3_b32"], arithmetic),
    "v_bitop2_b32": arithmetic,
    **dict.fromkeys(CARRYING, add_with_carry),
    "v_mad_u64_u32": multiply_wide,
    "v_mad_i64_i32": multiply_wide,
    "v_readlane_b32": read_lane,
    "v_readfirstlane_b32": read_lane,
    "v_writelane_b32": write_lane,
    "v_swap_b32": swap,
    "v_movrels_b32": move_relative,
    "v_movreld_b32": move_relative,
    "v_pk_mov_b32": move_pair,
}


def takes_dpp(name):
    return (name in OPERATIONS or name.startswith("v_cmp_")) and "16" not in name


def step_for(name):
    return compare if re.fullmatch(r"v_cmpx?_(eq|ne|lt|le|gt|ge)_[iu]\d+", name) else STEPS.get(name)
