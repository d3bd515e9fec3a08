"""Holds the waits for asynchronous and tensor accesses against those of the original.

LLVM derives them from marks in its IR, which the text does not have.
"""

import re
from collections import Counter
from dataclasses import dataclass


@dataclass(frozen=True)
class Wait:
    counter: str
    count: int
    # Before it in the text
    issued: int
    lds_accesses: int

    def covers(self, other):
        is_in_place = (self.counter, self.issued) == (other.counter, other.issued)
        return is_in_place and self.count <= other.count and self.lds_accesses <= other.lds_accesses


def waits_in(function):
    found, seen = [], Counter()
    for instruction in function.instructions:
        mnemonic = instruction.text.split()[0]
        if wait := re.match(r"s_wait_(async|tensor)cnt", mnemonic):
            found.append(Wait(wait[1], instruction.operands[0], seen[wait[1]], seen["ds"]))
        elif kind := re.search(r"async|^tensor|^ds(?=_(load|store))", mnemonic):
            seen[kind[0]] += 1
    return found


def lost_waits(original, rewritten):
    kept = waits_in(rewritten)
    for wait in waits_in(original):
        if cover := next((each for each in kept if each.covers(wait)), None):
            kept.remove(cover)
        else:
            yield f"{wait.counter}cnt({wait.count}) behind access {wait.issued}, as in the original"
