"""The two high bits of gfx1250's VGPRs, with the fields of LLVM's getVGPRLoweringOperandTables."""

from dataclasses import replace

from tests.amdgpu.wave.errors import FaultError
from tests.amdgpu.wave.reader import VGPR, Register

SRC0, SRC1, SRC2, DESTINATION = range(4)
# These write a lane mask before their sources.
WITH_CARRY = ("v_add_co_", "v_sub_co_", "v_subrev_co_", "v_addc_", "v_subb", "v_mad_u64_", "v_mad_i64_", "v_div_scale")


def fields_of(instruction):
    """By operand. One that is left out, or None, has no high bits."""
    name, count = instruction.name, len(instruction.operands)
    if name.startswith("v_cmp"):
        return [None] * (count - 2) + [SRC0, SRC1]
    if name.startswith("v_"):
        has_mask = name.startswith(WITH_CARRY) and "_nc_" not in instruction.text
        return [DESTINATION, *[None] * has_mask, SRC0, SRC1, SRC2]
    if name.startswith("buffer_"):
        return [DESTINATION, SRC0]
    if "_atomic_" in name:
        has_result = "RETURN" in instruction.modifiers.get("th", "")
    else:
        has_result = "_store" not in name and "_prefetch" not in name
    return [*[DESTINATION] * has_result, SRC0, SRC1, SRC2]


def in_mode(instruction, mode):
    """The instruction with the registers that it reaches."""
    if mode not in instruction.by_mode:
        operands = list(instruction.operands)
        for position, (operand, field) in enumerate(zip(operands, fields_of(instruction), strict=False)):
            if isinstance(operand, Register) and operand.first >= VGPR and field is not None:
                operands[position] = replace(operand, first=operand.first + 256 * (mode >> 2 * field & 3))
        partner = instruction.partner and in_mode(instruction.partner, mode)
        instruction.by_mode[mode] = replace(instruction, operands=operands, partner=partner)
    return instruction.by_mode[mode]


def set_msbs(wave, instruction):
    """The high byte tells a trap handler the mode before."""
    previous, mode = divmod(instruction.operands[0], 256)
    if previous != wave.msbs:
        raise FaultError(f"the mode before was {wave.msbs:#x}")
    wave.msbs = mode


def follow_setreg(wave, value):
    """On gfx1250 any s_setreg_imm32_b32 of the mode sets them, from bits 12 to 19 and with the destination first."""
    bits = value >> 12 & 0xFF
    wave.msbs = bits >> 2 | (bits & 3) << 6
