"""Gives the VGPRs of gfx1250 their full numbers. The text has eight bits, and s_set_vgpr_msb sets two more."""

import re

HW_REG_MODE = 1


def mode_set_by(instruction):
    """Two bits for each of src0, src1, src2 and the destination. None if they stay."""
    name, operands = instruction.pseudo["name"], instruction.operands
    if name == "S_SET_VGPR_MSB":
        return operands[0] & 255
    # Whichever bits of MODE it names, it writes these too, which start with the destination's.
    if name.startswith("S_SETREG_IMM32") and operands[1] & 63 == HW_REG_MODE:
        bits = operands[0] >> 12 & 255
        return bits >> 2 | bits << 6 & 255
    return None


def raised(register, by):
    return re.sub(r"(?<=vgpr)\d+", lambda number: str(int(number[0]) + by), register)


def widen(instruction, mode):
    operands = instruction.operands
    for index, operand in enumerate(instruction.pseudo["operands"]):
        # The second result of a swap has no field but that of its source.
        result = operand.get("tied", index)
        if result != index and "msb_field" in instruction.pseudo["operands"][result]:
            operands[index] = operands[result]
        elif "msb_field" in operand and isinstance(operands[index], str):
            operands[result] = operands[index] = raised(operands[index], 256 * (mode >> 2 * operand["msb_field"] & 3))
        else:
            operands[index] = operands[result]


def remarks_in(text):
    """By line, the high VGPRs that comments such as /*v258*/ name. None if the text has no such comment."""
    if "/*v" not in text:
        return None
    return [{int(first) for first in re.findall(r"/\*v\[?(\d+)", line)} for line in ["", *text.split("\n")]]


def high_operands(instruction):
    firsts = (re.match(r"\$vgpr(\d+)", operand) for operand in instruction.operands if isinstance(operand, str))
    return {int(first[1]) for first in firsts if first and int(first[1]) > 255}


def needs_of(instruction, before, mode, remarks):
    if mode and instruction.text.startswith(("s_branch", "s_cbranch", "s_swap_pc", "s_set_pc", "s_add_pc")):
        yield "no VGPR MSBs"
    if instruction.pseudo["name"] == "S_SET_VGPR_MSB":
        # The high byte is for the trap handler.
        if instruction.operands[0] >> 8 & 255 != mode:
            yield f"the previous mode, {mode}, in its high byte"
        if before and before.pseudo["name"].startswith("S_SETREG") and mode_set_by(before) is not None:
            yield "s_nop"
    if remarks and instruction.line and remarks[instruction.line] != high_operands(instruction):
        yield "the VGPR MSBs that its comments show"


def resolve(function, remarks):
    """Changes the operands. Returns (instruction, need) wherever the mode is not what it must be.

    As in LLVM's AMDGPULowerVGPREncoding, it is 0 at each branch and call, and wherever a branch leads.
    """
    targets = {instruction.target for instruction in function.instructions}
    mode, before, faults = 0, None, []
    for instruction in function.instructions:
        if mode and targets.intersection(instruction.labels):
            faults.append((instruction, "no VGPR MSBs"))
            mode = 0
        widen(instruction, mode)
        faults += [(instruction, need) for need in needs_of(instruction, before, mode, remarks)]
        if (new := mode_set_by(instruction)) is not None:
            mode = new
        elif "no_fallthrough" in instruction.pseudo["flags"]:
            mode = 0
        before = instruction
    return faults
