"""Prints parsed functions as MIR, runs one of llc's passes on it, and reads the padding before each instruction."""

import itertools
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path

from tests.amdgpu.judge.parsed import NotJudgedError
from tests.amdgpu.programs import run
from tools import paths

LLC_24 = Path(__file__).with_name("llc24.py")
# Stands for a symbol. It must not be an inline constant.
RELOCATION = 0x12345
HAS_SIGNED_FIELD = re.compile(r"S_(SETREG|C?MOVK|ADDK|MULK|CMPK_.._I32)")
INSTRUCTION = re.compile(r"^    (?:[^=\n]*= )?(?:[a-z]+ )*([A-Z]\w+)(?: |$)(.*)", re.M)
WAIT = re.compile(r"S_WAITCNT|S_WAIT_\w+CNT$")
# name: (lowest bit, width)
DEPENDENCY_FIELDS = {
    "va_vdst": (12, 4),
    "va_sdst": (9, 3),
    "va_ssrc": (8, 1),
    "hold_cnt": (7, 1),
    "vm_vsrc": (2, 3),
    "va_vcc": (1, 1),
    "sa_sdst": (0, 1),
}


@dataclass
class Padding:
    """What stands between an instruction and the one before it."""

    waits: dict[str, int] = field(default_factory=dict)
    wait_states: int = 0
    others: list[str] = field(default_factory=list)  # instructions that a pass added


def operand_texts(instruction, block_of):
    texts = []
    for operand, value in zip(instruction.pseudo["operands"], instruction.operands, strict=True):
        if isinstance(value, dict):
            value = f"%bb.{block_of[instruction.target]}" if instruction.target else RELOCATION
        elif value == "$sgpr_null" and operand.get("bits") == 64:
            value = "$sgpr_null64"
        texts.append(value)
    if HAS_SIGNED_FIELD.match(instruction.pseudo["name"]) and isinstance(texts[-1], int):
        texts[-1] = (texts[-1] & 0xFFFF ^ 0x8000) - 0x8000
    return list(map(str, texts))


def print_instruction(instruction, number, block_of):
    pseudo, texts = instruction.pseudo, operand_texts(instruction, block_of)
    name, mark = pseudo["name"], f"debug-instr-number {number}"
    if name == "S_SWAPPC_B64":
        return f"{texts[0]} = SI_CALL {texts[1]}, 0, {mark}"
    if name == "S_SETPC_B64" and not instruction.target and texts[0] == "$sgpr30_sgpr31":
        name = "S_SETPC_B64_return"
    pairs = list(zip(pseudo["operands"], texts, strict=True))
    defs = [
        ("early-clobber " if "early_clobber" in operand else "") + text for operand, text in pairs if operand["def"]
    ]
    uses = [text for operand, text in pairs if not operand["def"]]
    uses += [f"implicit-def ${register}" for register in pseudo["implicit_defs"]]
    uses += [f"implicit ${register}" for register in pseudo["implicit_uses"]]
    if "UNUSED_PRESERVE" in instruction.text and defs:
        uses.append(f"implicit {texts[0]}(tied-def 0)")
    return (", ".join(defs) + " = " if defs else "") + f"{name} {', '.join([*uses, mark])}"


def split_blocks(function):
    targets = {instruction.target for instruction in function.instructions}
    # An entry block may have no predecessor.
    blocks = [[], []] if targets.intersection(function.instructions[0].labels) else [[]]
    block_of = {}
    for instruction in function.instructions:
        for label in targets.intersection(instruction.labels):
            if blocks[-1]:
                blocks.append([])
            block_of[label] = len(blocks) - 1
        blocks[-1].append(instruction)
        if "terminator" in instruction.pseudo["flags"]:
            blocks.append([])
    return blocks, block_of


def successors_of(number, blocks, block_of):
    block = blocks[number]
    successors = [block_of[block[-1].target]] if block and block[-1].target else []
    stops = block and block[-1].text.startswith(("s_endpgm", "s_setpc", "s_set_pc", "s_branch", "s_add_pc"))
    if not stops and number + 1 < len(blocks) and number + 1 not in successors:
        successors.append(number + 1)
    return successors


def is_expert(function):
    """Whether software counts va_vdst and vm_vsrc."""
    return any(
        re.match(r"s_setreg_imm32_b32 hwreg\(\w+SCHED_MODE.*\), 2$", each.text) for each in function.instructions
    )


def print_function(index, function, numbers):
    blocks, block_of = split_blocks(function)
    sink = len(blocks)
    yield f"---\nname: f{index}\nmachineFunctionInfo:\n  isEntryFunction: {str(function.is_kernel).lower()}\nbody: |"
    for number, block in enumerate(blocks):
        successors = successors_of(number, blocks, block_of)
        # A second successor hides loop preheaders, where LLVM would put waits for speed and not for need.
        if len(successors) == 1:
            successors.append(sink)
        yield f"  bb.{number}:\n    successors: " + ", ".join(f"%bb.{successor}" for successor in successors)
        for instruction in block:
            yield from instruction.pseudo.get("preceded_by", ())
            yield "    " + print_instruction(instruction, next(numbers), block_of)
    yield f"  bb.{sink} (inlineasm-br-indirect-target):\n    successors: \n..."


def print_module(functions):
    """Instructions are numbered from 1, through all functions."""
    lines = ["--- |"]
    for index, function in enumerate(functions):
        attributes = '"amdgpu-expert-scheduling-mode"="true" ' * is_expert(function)
        lines.append(f"  define {'amdgpu_kernel ' * function.is_kernel}void @f{index}() {attributes}{{ ret void }}")
    lines.append("...")
    numbers = itertools.count(1)
    for index, function in enumerate(functions):
        lines += print_function(index, function, numbers)
    return "\n".join(lines) + "\n"


def run_pass(name, module, target, llvm):
    if llvm == 24:
        command = [sys.executable, "-P", LLC_24, paths.newest_triton(), name, target.processor, target.features]
    else:
        command = ["llc-22", "-mtriple=amdgcn-amd-amdhsa", f"-mcpu={target.processor}", f"-mattr={target.features}"]
        command += [f"-run-pass={name}", "-x", "mir", "-", "-o", "-"]
    done = run(*command, text=module, statuses=range(-64, 256))
    if done.returncode:
        reasons = re.findall(r"^(?:\*\*\*|- instruction|error).*", done.stderr, re.M)
        raise NotJudgedError("llc refuses the code: " + " ".join(reasons[:2] or [done.stderr[:300]]))
    return done.stdout


def wait_fields(name, bits, generation):
    """Maps each counter of a wait to its count and to the count that waits for nothing."""
    if name == "S_WAITCNT" and generation >= 11:
        return {"vmcnt": (bits >> 10 & 63, 63), "lgkmcnt": (bits >> 4 & 63, 63), "expcnt": (bits & 7, 7)}
    if name == "S_WAITCNT":
        top = 63 if generation == 10 else 15
        return {
            "vmcnt": (bits & 15 | bits >> 10 & 48, 63),
            "lgkmcnt": (bits >> 8 & top, top),
            "expcnt": (bits >> 4 & 7, 7),
        }
    if name == "S_WAITCNT_DEPCTR":
        return {key: (bits >> low & 2**width - 1, 2**width - 1) for key, (low, width) in DEPENDENCY_FIELDS.items()}
    if name.endswith("CNT_DSCNT"):
        return {name.split("_")[2].lower(): (bits >> 8 & 63, 63), "dscnt": (bits & 63, 63)}
    return {name.split("_")[-1].lower(): (bits, 63)}


def waits_of(name, operands, generation):
    """The count of each counter that is waited for. LLVM 24 spells some out, as in .VaVdst_0_VmVsrc_2."""
    if operands.startswith("."):
        counts = re.findall(r"([A-Z][a-z]+)([A-Z][a-z]+)?_(\d+)", operands)
        return {f"{first}_{second}".strip("_").lower(): int(count) for first, second, count in counts}
    bits = int(re.search(r"(?<![\w$])-?\d+", operands)[0])
    return {counter: count for counter, (count, idle) in wait_fields(name, bits, generation).items() if count < idle}


def paddings(module, generation):
    """By the number of the instruction that they precede."""
    found, padding = {}, Padding()
    for name, rest in INSTRUCTION.findall(module):
        name = name.removesuffix("_soft")
        if name == "S_NOP":
            padding.wait_states += (int(rest.split(",")[0]) & 15) + 1
        elif WAIT.match(name):
            for counter, count in waits_of(name, rest, generation).items():
                padding.waits[counter] = min(count, padding.waits.get(counter, count))
        elif number := re.search(r"debug-instr-number (\d+)", rest):
            found[int(number[1])], padding = padding, Padding()
        else:
            padding.others.append(name.lower())
    return found
