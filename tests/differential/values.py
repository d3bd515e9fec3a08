"""Register contents: bits, some of which may be undefined (poison)."""

import zlib
from typing import NamedTuple


class Value(NamedTuple):
    """Poison is kept bit by bit, so a pair with one undefined half still has the other."""

    bits: int
    poison: int = 0

    def slice(self, start, width):
        mask = ones(width)
        return Value(self.bits >> start & mask, self.poison >> start & mask)

    def allows(self, other):
        """Whether `other` may replace this value: it agrees wherever this one is defined."""
        return (self.bits ^ other.bits | other.poison) & ~self.poison == 0

    def __repr__(self):
        return f"{self.bits:#x}" + (f" (undefined bits {self.poison:#x})" if self.poison else "")


def ones(width):
    return (1 << width) - 1


def undefined(width):
    return Value(0, ones(width))


def signed(bits, width):
    bits &= ones(width)
    return bits - (bits >> (width - 1) << width)


def concatenate(values, width):
    """Joins values of `width` bits each, the first one lowest."""
    bits = poison = 0
    for value in reversed(values):
        part = value.slice(0, width)
        bits, poison = bits << width | part.bits, poison << width | part.poison
    return Value(bits, poison)


def digest(name, *numbers):
    """64 bits that stand for an unknown function. Python salts the hash of a string, but not of numbers."""
    mixed = hash((zlib.crc32(name.encode()), *numbers)) * 0x9E3779B97F4A7C15 & ones(64)
    return mixed ^ mixed >> 32
