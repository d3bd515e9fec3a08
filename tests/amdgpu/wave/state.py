"""A wave's registers, and the rules on touching them."""

import functools
import struct

import numpy as np

from tests.amdgpu.wave.errors import FaultError, UnknownError
from tests.amdgpu.wave.reader import AGPR, END, EXEC, NAMED, NULL, VCC, VGPR, Register

WORD = 0xFFFFFFFF
FLOAT_FORMATS = {16: "<e", 32: "<f", 64: "<d"}


def ones(width):
    return (1 << width) - 1


def signed(value, width=32):
    """Of a number, or of the lanes of a vector."""
    if isinstance(value, int):
        return (value & ones(width) ^ 1 << width - 1) - (1 << width - 1)
    return (value << 64 - width).astype(np.int64) >> 64 - width


@functools.lru_cache(maxsize=1024)
def lanes_of(bits, size):
    return np.uint64(bits) >> np.arange(size, dtype=np.uint64) & 1 == 1


@functools.lru_cache(maxsize=256)
def splat(value, size):
    return np.full(size, value, np.uint64)


def name_of(index, processor):
    if index >= VGPR:
        return f"a{index - AGPR}" if index >= AGPR and not processor.is_gfx125x else f"v{index - VGPR}"
    return next((name for name, place in NAMED.items() if place == (index, 1)), f"s{index}")


def undeclared_registers(program):
    total = program.declared("next_free_vgpr")
    vgprs = min(program.declared("accum_offset", total), total)
    agprs = total - vgprs if program.processor.has_one_vector_file else total
    found = {*range(program.declared("next_free_sgpr"), VCC), *range(VGPR + vgprs, AGPR), *range(AGPR + agprs, END)}
    if program.processor.is_gfx125x:
        return {*range(program.declared("next_free_sgpr"), VCC), *range(VGPR + total, VGPR + 1024 + 32)}
    if program.processor.generation == 9 and not program.declared("reserve_vcc", 1):
        found |= {VCC, VCC + 1}
    return found


class Wave:
    """Vectors are arrays of uint64, so that they hold register pairs and carries too."""

    def __init__(self, program, size, memory, scratch, random):
        self.program, self.size, self.memory, self.scratch = program, size, memory, scratch
        self.generation = program.processor.generation
        self.scalars = random.integers(0, 1 << 32, VGPR).tolist()
        # The rows below VGPR are not used.
        self.vectors = random.integers(0, 1 << 32, (program.processor.end_of_vectors, size), np.uint64)
        self.scc = int(random.integers(2))
        self.lanes = np.arange(size, dtype=np.uint64)
        self.exec, self.vcc = Register(EXEC, size // 32), Register(VCC, size // 32)
        self.pc = program.symbols.value_of(program.kernel)  # None after s_endpgm
        self.undeclared = undeclared_registers(program)
        self.pending = {}  # register: the operation that is loading it
        self.queues = {"vector": [], "scalar": [], "local": []}
        self.local = None  # the work-group's LDS
        self.signals = bytearray()  # what the work-group has told the global wave sync
        self.signalled = self.awaited = 0  # how many barriers
        self.calls = []
        self.indexed = ""  # the operands that s_set_gpr_idx_on has named
        self.msbs = 0  # as s_set_vgpr_msb has them
        self.kept_factors = {}  # by position, for the next matrix instruction
        self.pipelines = None  # in the expert mode of scheduling

    def touch(self, register):
        if register.count == 1 and register.first not in self.undeclared and register.first not in self.pending:
            return
        for index in range(register.first, register.first + register.count):
            if index in self.undeclared:
                raise FaultError(f"{name_of(index, self.program.processor)} is beyond the declared count")
            if index in self.pending:
                name = name_of(index, self.program.processor)
                raise FaultError(f"{name} is still being loaded by line {self.pending[index].line}")

    def scalar(self, operand, width=32):
        if isinstance(operand, int):
            return operand & ones(width)
        if isinstance(operand, float):
            return int.from_bytes(struct.pack(FLOAT_FORMATS[width], operand), "little")
        if not isinstance(operand, Register) or operand.first >= VGPR:
            raise UnknownError("an operand is not scalar")
        if operand.first == NULL:
            return 0
        self.touch(operand)
        if operand.count == 1:
            return self.scalars[operand.first]
        return sum(self.scalars[operand.first + word] << 32 * word for word in range(operand.count))

    def set_scalar(self, register, value):
        if register.first != NULL:
            self.touch(register)
            for word in range(register.count):
                self.scalars[register.first + word] = value >> 32 * word & WORD

    def vector(self, operand, width=32):
        if not isinstance(operand, Register) or operand.first < VGPR:
            return splat(self.scalar(operand, width), self.size).copy()
        self.touch(operand)
        low = self.vectors[operand.first]
        return low | self.vectors[operand.first + 1] << 32 if operand.count > 1 else low.copy()

    def set_vector(self, register, values):
        self.touch(register)
        active, values = self.active(), values.astype(np.uint64, copy=False)
        if register.count == 1:
            np.bitwise_and(values, WORD, out=self.vectors[register.first], where=active)
            return
        for word in range(register.count):
            np.copyto(self.vectors[register.first + word], values >> 32 * word & WORD, where=active)

    def mask(self, operand):
        """A truth value for each lane."""
        return lanes_of(self.scalar(operand, self.size), self.size)

    def set_mask(self, register, truths):
        bits = np.packbits(truths & self.active(), bitorder="little")
        self.set_scalar(register, int.from_bytes(bits.tobytes(), "little"))

    def active(self):
        return lanes_of(self.scalars[EXEC] | (self.size == 64) * self.scalars[EXEC + 1] << 32, self.size)
