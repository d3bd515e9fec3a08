"""The expert mode of scheduling, in which nothing but waits orders the VALU and memory instructions on a VGPR.

All is taken to finish in order, so a fault here is certain, and some that the hardware has are missed.
"""

import functools
import re

from tests.amdgpu.wave.errors import FaultError
from tests.amdgpu.wave.reader import VGPR, Register

MEMORY = ("global_", "scratch_", "buffer_", "flat_", "ds_")
MOST_RESULTS, MOST_SOURCES = 15, 7  # that the counters hold


def vgprs(operands):
    tuples = (each for each in operands if isinstance(each, Register) and each.first >= VGPR)
    return {each.first + word for each in tuples for word in range(each.count)}


def last(items, count):
    return items[max(len(items) - count, 0) :]


@functools.cache
def counts_of(text):
    """va_vdst and vm_vsrc. As LLVM has it, a wait for memory is one for as many sources too."""
    mnemonic, rest = text.split(None, 1)
    if mnemonic == "s_wait_alu" and "(" not in rest:
        return int(rest, 0) >> 12 & MOST_RESULTS, int(rest, 0) >> 2 & MOST_SOURCES
    if mnemonic == "s_wait_alu":
        named = {name: int(count) for name, count in re.findall(r"depctr_(\w+)\((\d+)\)", rest)}
        return named.get("va_vdst", MOST_RESULTS), named.get("vm_vsrc", MOST_SOURCES)
    if re.fullmatch(r"s_wait_(load|store|ds)cnt(_dscnt)?", mnemonic):
        return MOST_RESULTS, min(divmod(int(rest, 0), 256)) if "cnt_ds" in mnemonic else int(rest, 0)
    return MOST_RESULTS, MOST_SOURCES


class Pipelines:
    def __init__(self):
        self.results, self.sources = [], []  # for each instruction under way, its line and those VGPRs

    def check(self, pending, registers, what):
        for line, others in pending:
            if clash := registers & others:
                raise FaultError(f"v{min(clash) - VGPR} is still being {what} by line {line}")

    def issue(self, instruction):
        name, operands = instruction.name, instruction.operands
        if name.startswith("v_"):
            results = operands[: 2 if "swap" in name else 0 if "cmp" in name else 1]
            written = vgprs(results + (instruction.partner.operands[:1] if instruction.partner else []))
            self.check(self.sources, written, "read")
            self.results = last([*self.results, (instruction.line, written)], MOST_RESULTS)
        elif name.startswith(MEMORY):
            self.check(self.results, vgprs(operands), "computed")
            has_result = re.search("_load|permute", name) or "RETURN" in instruction.modifiers.get("th", "")
            self.sources = last([*self.sources, (instruction.line, vgprs(operands[bool(has_result) :]))], MOST_SOURCES)
        elif name.startswith("s_wait"):
            self.results, self.sources = map(last, (self.results, self.sources), counts_of(instruction.text))
