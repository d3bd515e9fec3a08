"""Values that cross between lanes: DPP, the permutes, and the count of lower lanes."""

import re

import numpy as np

from tests.amdgpu.wave.errors import UnknownError

ROW = 16
# For each control of DPP, the lane that a lane reads, or a negative number for none.
SOURCES = {
    "row_shl": lambda lane, by: np.where(lane % ROW + by < ROW, lane + by, -1),
    "row_shr": lambda lane, by: np.where(lane % ROW >= by, lane - by, -1),
    "row_ror": lambda lane, by: lane - lane % ROW + (lane - by) % ROW,
    "row_share": lambda lane, which: lane - lane % ROW + which,
    "row_xmask": lambda lane, bits: lane ^ bits,
    "wave_shr": lambda lane, by: lane - by,
    "row_bcast": lambda lane, last: lane - lane % (last + 1) - 1,
}


def source_lanes(lane, modifiers):
    if "quad_perm" in modifiers:
        return lane - lane % 4 + np.array(list(map(int, re.findall(r"\d", modifiers["quad_perm"]))))[lane % 4]
    for control in SOURCES.keys() & modifiers.keys():
        return SOURCES[control](lane, int(modifiers[control]))
    raise UnknownError("the control of DPP is not known")


def through_dpp(wave, modifiers, values):
    """The first source as each lane sees it, and the lanes that write their result."""
    lane = np.arange(wave.size)
    source = source_lanes(lane, modifiers)
    is_found = (source >= 0) & (wave.active()[source] | (modifiers.get("fi") == "1"))
    is_enabled = int(modifiers["row_mask"], 0) >> lane // ROW & int(modifiers["bank_mask"], 0) >> lane // 4 % 4 & 1 == 1
    return np.where(is_found, values[source], 0), is_enabled & (is_found | ("bound_ctrl" in modifiers))


def from_other_row(wave, instruction):
    if instruction.modifiers:
        raise UnknownError("a modifier is not known")
    destination, vector, low, high = instruction.operands
    selectors = np.uint64(wave.scalar(low) | wave.scalar(high) << 32)
    source = (wave.lanes - wave.lanes % ROW ^ ROW) + (selectors >> wave.lanes % ROW * 4 & 15)
    wave.set_vector(destination, np.where(wave.active()[source], wave.vector(vector)[source], wave.vector(destination)))


def from_other_half(wave, instruction):
    destination, vector = instruction.operands
    wave.set_vector(destination, wave.vector(vector)[wave.lanes ^ 32])


def count_lower_lanes(wave, instruction):
    destination, mask, addend = instruction.operands
    below = (1 << wave.lanes) - 1 >> 32 * ("_hi_" in instruction.name)
    wave.set_vector(destination, np.bitwise_count(wave.vector(mask) & below) + wave.vector(addend))


STEPS = {
    "v_permlanex16_b32": from_other_row,
    "v_permlane64_b32": from_other_half,
    "v_mbcnt_lo_u32_b32": count_lower_lanes,
    "v_mbcnt_hi_u32_b32": count_lower_lanes,
}
