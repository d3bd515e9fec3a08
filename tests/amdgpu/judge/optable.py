"""LLVM 22's operand facts: a sample of every opcode of a target, with the registers that it reads and writes."""

import functools
import json
import re
from dataclasses import dataclass

from tests.amdgpu.programs import built, run

PAIRS = ("vcc", "exec", "flat_scr", "xnack_mask")
SPECIAL_PSEUDO = re.compile(r"_soft$|_ec$|_return$|_term$|_mac_|_threeaddr|_lds_direct|_D16_t16|_mode$|_pad_s_nop")
# amdmc sets every immediate to zero. These edits give the forms that need others.
VARIATIONS = [
    (r"/\* DP ALU dpp.*\*/", "row_newbcast:1"),
    (r"(v_dot2_.*) op_sel_hi:\S+", r"\1"),
    (r"(image_(?!sample|gather).*)_1D", r"\1_3D"),
    (r"(image_msaa_load.*)_1D", r"\1_2D_MSAA"),
    (r"off, off, off, off", "v0, v32, v64, v96"),
    (r"(s_waitcnt_\w+) s0", r"\1 null"),
]


def without_encoding(mnemonic):
    return re.sub(r"(_e32|_e64)?(_dpp|_sdwa)?$", "", mnemonic)


@dataclass
class Sample:
    text: str
    reads: set[str]
    writes: set[str]
    results: set[str]  # the registers of the first operand that is written
    has_half_result: bool
    flags: list[str]

    @property
    def mnemonic(self):
        return without_encoding(self.text.split()[0])


@functools.cache
def pieces(register):
    """The 32-bit registers of one of LLVM's, such as vgpr0_vgpr1 or vcc."""
    if register in PAIRS:
        return frozenset({f"{register}_lo", f"{register}_hi"})
    if register is None or "null" in register or register == "noreg":
        return frozenset()
    numbered = re.findall(r"([vsa])gpr(\d+)", register)
    return frozenset({file + number for file, number in numbered} or {register.removeprefix("src_")})


def implicit_pieces(registers, wave_size):
    narrow = {"vcc": "vcc_lo", "exec": "exec_lo"} if wave_size == 32 else {}
    return set().union(*(pieces(narrow.get(register, register)) for register in registers))


def plainest_pseudo(opcode):
    """An encoded opcode often lacks ties and implicit operands. Of the pseudo opcodes that share it, take the plain."""

    def cost(pseudo):
        name = pseudo["name"]
        return (
            bool(SPECIAL_PSEUDO.search(name)),
            not name.endswith("_gfx9"),
            not opcode["name"].startswith(name),
            len(name),
        )

    return min(opcode["pseudos"], key=cost, default=opcode)


def describe(instruction, encoded, wave_size):
    pseudo = plainest_pseudo(encoded)
    by_id = dict(zip((operand.get("id") for operand in encoded["operands"]), instruction["registers"], strict=False))
    by_id.pop(None, None)
    operands = pseudo["operands"]

    def own_register(index):
        if operands[index].get("id") in by_id:
            return by_id[operands[index]["id"]]
        # Some encoded opcodes name none of their operands, and list them as the pseudo opcode does.
        return instruction["registers"][index] if not by_id and index < len(instruction["registers"]) else None

    def registers(index):
        return pieces(own_register(index)) or pieces(own_register(operands[index].get("tied", index)))

    defs = [index for index, operand in enumerate(operands) if operand["def"]]
    uses = [index for index, operand in enumerate(operands) if not operand["def"]]
    # The scalar instructions that save exec say in their name how much of it they mean.
    width = re.search(r"exec_b(32|64) ", instruction["text"])
    wave_size = int(width[1]) if width else wave_size
    return Sample(
        text=instruction["text"],
        reads=implicit_pieces(pseudo["implicit_uses"], wave_size).union(*map(registers, uses)),
        writes=implicit_pieces(pseudo["implicit_defs"], wave_size).union(*map(registers, defs)),
        results=set(registers(0)) if defs else set(),
        has_half_result=bool(defs) and operands[0].get("bits") == 16,
        flags=pseudo["flags"],
    )


def features_for(wave_size, true16):
    return f"+wavefrontsize{wave_size}," + ("+real-true16" if true16 else "-real-true16")


@functools.cache
def candidates(target, wave_size, true16):
    """Lines for every opcode that the target might have."""
    text = run(built("amdmc"), target, features_for(wave_size, true16), "--samples").stdout
    text = re.sub(r"(v_div_scale_\w+ \S+ \S+ (\S+)) \S+", r"\1 \2", text)  # it scales one of the other two
    text = text.replace("hwreg(0, ", "hwreg(HW_REG_MODE, ")  # a function that sets another passes through
    if target.startswith("gfx125"):  # LLVM 22 lends these the pairs of a v_dot2 that they lack
        text = re.sub(r".*v_dual_dot2acc.*\n", "", text)
        text = re.sub(r"(v_dual_\w+_f64 .*), v\[0:1\]", r"\1, v[62:63]", text)  # amdmc repeats the result there
    texts = [text, *(re.sub(old, new, text) for old, new in VARIATIONS)]
    return list(dict.fromkeys("".join(texts).splitlines()))


@functools.cache
def samples(target, wave_size, true16=False):
    """One for each opcode that the assembler accepts for the target, and another if it takes AGPRs too."""
    text = "\n".join(candidates(target, wave_size, true16)) + "\n"
    described = run(built("amdmc"), target, features_for(wave_size, true16), "-", text=text, statuses=(0, 1)).stdout
    opcodes, found = {}, {}
    for record in map(json.loads, described.splitlines()):
        if record["kind"] == "opcode":
            opcodes[record["name"]] = record
        elif record["kind"] == "inst":
            key = record["opcode"], str(record["registers"]).count("'agpr"), "off, off" in record["text"]
            if key not in found:
                found[key] = describe(record, opcodes[record["opcode"]], wave_size)
    # Without true16 the assembler takes halves in short comparisons alone. No compiler writes them there.
    return [sample for sample in found.values() if true16 or ".l" not in sample.text]
