"""What LLVM's passes get in place of an instruction that they would not know, or would misjudge in finished code."""

import re
from dataclasses import replace

from tests.amdgpu.judge import mir

ZERO = {"def": False}, 0
# It sets the mode ahead of a function's first waits. A kernel's first prefetch is against an erratum, and its address
# does not matter.
ADDED_BY_THE_PASS = re.compile(r"s_setreg_imm32.*SCHED_MODE.*|global_prefetch_b8 v0, s\[(0:1|64:65)\] scope:SCOPE_SE")
# Each completes its vector instructions in order. The first that matches counts.
PIPELINES = {
    "matrix": r"V_S?WMMA(?!_F32_16X16X4_|_LD_)",
    "transcendental": r"V_(S_)?(COS|EXP|LOG|RCP|RSQ|SIN|SQRT|TANH)_",
    "double": r"V_\w+_F64",
    "core": r"V_",
}


def plain(instruction, name, *numbers, writes=(), reads=()):
    pseudo = {"name": name, "operands": [{"def": False}] * len(numbers), "flags": []}
    pseudo |= {"implicit_defs": writes, "implicit_uses": reads}
    return replace(instruction, pseudo=pseudo, operands=list(numbers))


def respelled(instruction):
    """amdmc knows the opcodes of LLVM 22. A few have other names or operands since."""
    name, pairs = (
        instruction.pseudo["name"],
        list(zip(instruction.pseudo["operands"], instruction.operands, strict=True)),
    )
    if re.match(r"V_WMMA_\w+_16X16X(32_B?F16|4_F32)_", name):
        del pairs[3], pairs[1]  # the modifiers of A and B
    elif re.match(r"V_(COS|EXP|LOG|RCP|RSQ|SIN|SQRT|TANH)_BF16_\w+_e64", name):
        after_source = 4 if name.endswith("_dpp") else 3
        pairs[after_source:after_source] = [ZERO, ZERO]  # clamp and omod
    elif re.match(r"S_(ATC_PROBE|(BUFFER_)?PREFETCH)", name):
        pairs.append(ZERO)  # the cache policy
    name = re.sub(r"^(TENSOR_\w+_LDS)(_D2)?$", lambda found: found[1] + ("_d2" if found[2] else "_d4"), name)
    name = re.sub(r"^(V_CVT_PK_\w+_F16)_gfx1250", r"\1", name).replace("8_OP_SEL_", "8_op_sel_")
    pseudo = {**instruction.pseudo, "name": name, "operands": [operand for operand, _ in pairs]}
    return replace(instruction, pseudo=pseudo, operands=[value for _, value in pairs])


def for_llvm_24(function):
    return replace(function, instructions=list(map(respelled, function.instructions)))


def pipeline_of(instruction):
    return next((name for name, pattern in PIPELINES.items() if re.match(pattern, instruction.pseudo["name"])), None)


def only_pipeline(function, pipeline):
    shown = [
        each if pipeline_of(each) in {None, pipeline} else plain(each, "S_NOP", 0) for each in function.instructions
    ]
    return replace(function, instructions=shown)


def is_ordered(instruction):
    """An XDL instruction with a wide result completes after all earlier vector instructions (pull request 218326)."""
    return pipeline_of(instruction) == "matrix" and instruction.operands[0].count("vgpr") >= 8


def unfenced(function):
    """The ids of the instructions that reach a va_vdst above 0 with no ordered instruction or va_vdst(0) between."""
    blocks, block_of = mir.split_blocks(function)
    reaching, found, known = set(), set(), None
    while known != reaching:
        known = set(reaching)
        for number in reversed(range(len(blocks))):
            reaches = not reaching.isdisjoint(mir.successors_of(number, blocks, block_of))
            for instruction in reversed(blocks[number]):
                if count := re.search(r"va_vdst\((\d+)\)", instruction.text):
                    reaches = count[1] != "0"
                elif is_ordered(instruction):
                    reaches = False
                elif reaches:
                    found.add(id(instruction))
            if reaches:
                reaching.add(number)
    return found


def in_order(instruction):
    """A vector instruction of no special pipeline, on the same registers."""
    pairs = [
        pair
        for pair in zip(instruction.pseudo["operands"], instruction.operands, strict=True)
        if isinstance(pair[1], str)
    ]
    writes = [value[1:] for operand, value in pairs if operand["def"]] + instruction.pseudo["implicit_defs"]
    reads = [value[1:] for operand, value in pairs if not operand["def"]]
    stand_in = plain(
        instruction, "V_NOP_e32", writes=writes, reads=["exec", *reads, *instruction.pseudo["implicit_uses"]]
    )
    if instruction.pseudo["name"].startswith("V_WMMA_SCALE"):  # it counts twice
        stand_in.pseudo["preceded_by"] = ["    V_NOP_e32 implicit $exec"]
    return stand_in


def without_null_result(instruction):
    """LLVM would have a write of null wait for a memory instruction that has null as its offset."""
    if "$sgpr_null" not in instruction.operands:
        return instruction
    pairs = zip(instruction.pseudo["operands"], instruction.operands, strict=True)
    operands = [
        "$ttmp15" if each["def"] and each["bits"] <= 32 and value == "$sgpr_null" else value for each, value in pairs
    ]
    return replace(instruction, operands=operands)


def for_waits(function, target):
    # Triton's code generator is newer than the LLVM in its library: it counts va_vdst across an ordered instruction.
    mixed = unfenced(function) if target.is_gfx125x else None

    def stand_in(instruction):
        name = instruction.pseudo["name"]
        # It drains xcnt, and LLVM drops the waits behind it after the wait pass (pull request 188527).
        if name == "S_SET_VGPR_MSB":
            return plain(instruction, "S_WAIT_XCNT", 0)
        if ADDED_BY_THE_PASS.fullmatch(instruction.text):
            return plain(instruction, "S_NOP", 0)
        if target.is_gfx125x and pipeline_of(instruction) not in {None, "core"} and id(instruction) not in mixed:
            return in_order(instruction)
        return without_null_result(instruction) if target.is_gfx125x else instruction

    return replace(function, instructions=list(map(stand_in, function.instructions)))
