"""Reads a file into instructions with addresses, symbols and kernel descriptors."""

import functools
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from tests.amdgpu.wave.errors import UnknownError
from tests.amdgpu.wave.expressions import Symbols

CODE_ADDRESS = 0x7000_0000_1000
PRIVATE_APERTURE = 0x7400 << 32  # where flat addresses reach scratch
# On gfx1250 they start here, with the lane from bit 52 on.
FLAT_SCRATCH_BASE, LANE_SHIFT = 0x0400_7500_0000_1000, 52
# One numbering for all registers. The 1024 VGPRs of gfx1250 run on over the AGPRs, which it lacks.
VCC, TTMP, M0, NULL, EXEC, FLAT_SCRATCH, VGPR, AGPR, END = 106, 108, 124, 125, 126, 128, 256, 512, 768
FILES = {"s": 0, "ttmp": TTMP, "v": VGPR, "a": AGPR}
NAMED = {"m0": (M0, 1), "null": (NULL, 1)}
for pair, low in {"vcc": VCC, "exec": EXEC, "flat_scratch": FLAT_SCRATCH}.items():
    NAMED |= {pair: (low, 2), f"{pair}_lo": (low, 1), f"{pair}_hi": (low + 1, 1)}

# Generations spell one operation differently. The tables of operations use the spelling on the right.
SPELLINGS = [
    (r"(_e32|_e64|_sdwa)?(_dpp)?$|(?<=^v)_dual|_nc(?=_)", ""),
    (r"^s_(add|sub|addk)_co_(?=[iu]32)", r"s_\1_"),
    (r"^s_(add|sub)_co_ci_", lambda found: {"add": "s_addc_", "sub": "s_subb_"}[found[1]]),
    (
        r"^v_(add|sub|subrev)_co_ci_",
        lambda found: {"add": "v_addc", "sub": "v_subb", "subrev": "v_subbrev"}[found[1]] + "_co_",
    ),
    (r"^ds_(read|write)", lambda found: {"read": "ds_load", "write": "ds_store"}[found[1]]),
    (r"(?<=^ds_load)_([ui]\d+)(_d16(?:_hi)?)$", r"\2_\1"),
    (r"(?<=^ds_store)_(b\d+)(_d16_hi)$", r"\2_\1"),
    (r"_2addr", "2"),
    (r"_stride64", "st64"),
    (r"_atomic_add$", "_atomic_add_u32"),
    (r"^s_(get|set|swap)_pc_i64", r"s_\1pc_b64"),
    (r"^s_ctz_", "s_ff1_"),
    (r"^v_mad_co_", "v_mad_"),
    (r"_(and|or)_not([01])_", lambda found: f"_{found[1]}n{int(found[2]) + 1}_"),
    (r"_([us]?byte|short)(_d16(?:_hi)?)$", r"\2_\1"),
    (r"_dword(?:x(\d+))?$", lambda found: f"_b{32 * int(found[1] or 1)}"),
    (
        r"_([us]?)(byte|short)$",
        lambda found: "_" + {"": "b", "u": "u", "s": "i"}[found[1]] + {"byte": "8", "short": "16"}[found[2]],
    ),
]
# The raw words that it can read: gfx9's VOP1 with a VGPR source.
RAW_OPCODES = {0x01: "v_mov_b32", 0x2B: "v_not_b32"}
STATEMENT = re.compile(r"\s*(?:([\w.$]+):)?\s*([^;]*)")
COMMENT = re.compile(r" ?/\*.*?\*/|//.*")
COMMA = re.compile(r",(?![^(]*\))")
MODIFIER = re.compile(
    r"(?:^|\s)(\w+):(\[.*?\]|\S+)|\s(offen|scale_offset|matrix_[ab]_reuse|glc|slc|dlc|nt|sc0|sc1|clamp|gds|unorm)\b"
)


@dataclass(frozen=True)
class Processor:
    name: str

    @functools.cached_property
    def generation(self):
        return int(re.match(r"gfx(1\d|\d)", self.name)[1])

    @property
    def has_one_vector_file(self):
        return self.name in ("gfx90a", "gfx942", "gfx950", "gfx9-4-generic")

    @functools.cached_property
    def is_gfx125x(self):
        return self.name.startswith(("gfx125", "gfx12-5"))

    @functools.cached_property
    def end_of_vectors(self):
        return VGPR + 1024 if self.is_gfx125x else END

    @property
    def sets_up_scratch(self):
        return self.generation >= 11 or self.name in ("gfx942", "gfx950", "gfx9-4-generic")

    def reserved_sgprs(self, vcc, flat_scratch, xnack):
        if self.generation >= 10:
            return 2 * vcc
        return 6 if flat_scratch or self.sets_up_scratch else 4 if xnack else 2 * vcc


@dataclass(frozen=True)
class Register:
    first: int
    count: int = 1
    half: str = ""  # "l" or "h"
    is_sign_extended: bool = False
    is_negated: bool = False
    is_absolute: bool = False


@dataclass
class Instruction:
    line: int
    text: str
    address: int
    size: int
    name: str = ""
    # A Register, a number, or None for `off`.
    operands: list = field(default_factory=list)
    modifiers: dict = field(default_factory=dict)
    partner: "Instruction | None" = None  # the second half of a v_dual
    step: Callable | None = None  # what runs it, once that has been looked up
    by_mode: dict = field(default_factory=dict)  # of the VGPRs' high bits


@functools.cache
def common_spelling(mnemonic):
    for pattern, replacement in SPELLINGS:
        mnemonic = re.sub(pattern, replacement, mnemonic)
    return mnemonic


@functools.cache
def register(text):
    if text.startswith(("-", "|")):
        inner = register(text.strip("-|"))
        return inner and replace(inner, is_negated=text[0] == "-", is_absolute=text[-1] == "|")
    is_extended = text.startswith("sext(")
    text = text[5:-1] if is_extended else text
    if text in NAMED:
        return Register(*NAMED[text], "", is_extended)
    found = re.fullmatch(r"(s|v|a|ttmp)(?:(\d+)(?:\.([lh]))?|\[(\d+):(\d+)\])", text)
    if not found:
        return None
    first = int(found[2] or found[4])
    return Register(FILES[found[1]] + first, int(found[5] or first) - first + 1, found[3] or "", is_extended)


@functools.lru_cache(maxsize=1 << 14)
def split_operands(text):
    """The modifiers by name, and the texts of the operands."""
    modifiers = {key or flag: value for key, value, flag in MODIFIER.findall(text)}
    parts = COMMA.split(MODIFIER.sub("", text) if modifiers else text)
    return modifiers, [part.strip() for part in parts if part.strip()]


def raw_instruction(word, processor):
    if processor.generation == 9 and word >> 25 == 0x3F and word & 0x100 and word >> 9 & 0xFF in RAW_OPCODES:
        return f"{RAW_OPCODES[word >> 9 & 0xFF]} v{word >> 17 & 0xFF}, v{word & 0xFF}"
    return f".long {word:#x}"


class Program:
    def __init__(self, text):
        stated = re.search(r'\.amdgcn_target\s+"[^"]*-(gfx[\w-]+)', text)
        descriptors = re.findall(r"\.amdhsa_kernel\s+(\S+)(.*?)\.end_amdhsa_kernel", text, re.S)
        if not stated or not descriptors:
            raise UnknownError("the file must state its target and have a kernel")
        self.processor = Processor(stated[1])
        self.symbols = Symbols(self.processor)
        self.kernel = descriptors[0][0]  # the one to launch
        self.descriptors = {name: dict(re.findall(r"\.amdhsa_(\w+)\s+([^;\n]*)", rest)) for name, rest in descriptors}
        self.instructions = {}  # by address
        self.read_code(text.partition(".amdgpu_metadata")[0])

    def declared(self, name, default=0):
        descriptor = self.descriptors[self.kernel]
        return self.symbols.evaluate(descriptor[name]) if name in descriptor else default

    def read_code(self, text):
        address, is_code = CODE_ADDRESS, True
        for number, line in enumerate(text.split("\n"), 1):
            if line.startswith((";", "\t\t.amdhsa_")):
                continue
            label, statement = STATEMENT.match(COMMENT.sub("", line) if "/" in line else line).groups()
            word, rest = [*statement.split(None, 1), "", ""][:2]
            if word in (".text", ".section"):
                is_code = word == ".text" or rest.startswith(".text")
            elif word == ".set":
                name, _, value = rest.partition(",")
                self.symbols.values[name.strip()] = value
            elif word == ".long" and is_code:
                word = statement = raw_instruction(self.symbols.evaluate(rest), self.processor)
            if label and is_code:
                self.symbols.values[label] = address
            if is_code and word and (word[0] != "." or word.startswith(".long")):
                # Sizes matter only between s_getpc and its additions, where these are the true ones.
                size = 12 if "@rel64" in statement else 8 if "@" in statement else 4
                self.instructions[address] = Instruction(number, statement.strip(), address, size)
                address += size

    def operand(self, text, address):
        if found := register(text):
            return found
        if text.isdigit() and text[0] != "0":
            return int(text)
        if text == "off":
            return None
        if text == "src_private_base":
            return PRIVATE_APERTURE
        if text in ("src_flat_scratch_base_lo", "src_flat_scratch_base_hi"):
            return FLAT_SCRATCH_BASE >> 32 * text.endswith("hi")
        if text.startswith("lit64("):
            return int(text[6:-1], 0)
        if found := re.fullmatch(r"([\w.$]+)@rel64(.*)", text):
            return self.symbols.evaluate(found[1] + found[2]) - (address + 4)
        if re.fullmatch(r"-?\d+\.\d+", text):
            return float(text)
        if found := re.fullmatch(r"([\w.$]+)@rel32@(lo|hi)(.*)", text):
            distance = self.symbols.evaluate(found[1] + found[3]) - (address + 4)
            return distance >> 32 * (found[2] == "hi") & 0xFFFFFFFF
        if text.startswith(("hwreg(", "gpr_idx(", "sendmsg(")):
            return text
        return self.symbols.evaluate(text)

    def decode(self, instruction):
        """Only what runs is decoded, so the rest of a file may hold anything."""
        text, _, second = instruction.text.partition("::")
        mnemonic, rest = [*text.split(None, 1), ""][:2]
        if second:
            instruction.partner = self.decode(Instruction(instruction.line, second, instruction.address, 0))
        if not mnemonic.startswith(("s_wait", "s_delay_alu")):
            instruction.modifiers, texts = split_operands(rest)
            instruction.operands = [self.operand(text, instruction.address) for text in texts]
        instruction.name = common_spelling(mnemonic)
        return instruction
