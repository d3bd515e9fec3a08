"""Loads, stores and the waits that end them.

A load's registers are pending until a wait proves that it is done. Touching them before that is a fault, so a missing
wait shows on every run. LDS is read and written only then too, so that other waves see a wait that comes too late.
"""

import functools
import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tests.amdgpu.wave.errors import FaultError, UnknownError
from tests.amdgpu.wave.reader import FLAT_SCRATCH, FLAT_SCRATCH_BASE, LANE_SHIFT, M0, PRIVATE_APERTURE, Register
from tests.amdgpu.wave.state import WORD, signed

# The upper half of the scratch descriptor, and the last word of that of a raw buffer. No others are known.
SCRATCH_FORMAT, RAW_FORMAT = 0x00EA4FAC_FFFFFFFF, 0x27000
QUEUES_OF_COUNTER = {
    **dict.fromkeys(["vmcnt", "loadcnt"], ("vector",)),
    "lgkmcnt": ("scalar", "local"),
    "kmcnt": ("scalar",),
    "dscnt": ("local",),
}


@dataclass
class Region:
    name: str
    address: int
    bytes: np.ndarray
    is_writable: bool = True

    def offsets(self, addresses):
        offsets = addresses - np.uint64(self.address)
        if (offsets >= len(self.bytes)).any():
            raise FaultError(f"the access lies outside {self.name}")
        return offsets


@dataclass(eq=False)
class Operation:
    line: int
    queue: str
    registers: range
    perform: Callable[[], None] | None


def region_at(wave, address):
    for region in wave.memory:
        if 0 <= int(address) - region.address < len(region.bytes):
            return region
    raise FaultError(f"there is no memory at {int(address):#x}")


def issue(wave, instruction, queue, destination=None, perform=None):
    registers = range(destination.first, destination.first + destination.count) if destination else range(0)
    operation = Operation(instruction.line, queue, registers, perform)
    wave.queues[queue].append(operation)
    wave.pending.update(dict.fromkeys(registers, operation))


def retire(wave, queue, count):
    """Vector and LDS operations finish in order. Scalar loads do not, so only a count of zero covers them."""
    operations = wave.queues[queue]
    while len(operations) > count and (queue != "scalar" or count == 0):
        operation = operations.pop(0)
        if operation.perform:
            operation.perform()
        for register in operation.registers:
            if wave.pending.get(register) is operation:
                del wave.pending[register]


@functools.cache
def counts_of(text):
    mnemonic, rest = text.split(None, 1)
    if mnemonic == "s_waitcnt":
        counts = re.findall(r"(\w+)\((\d+)\)", "vmcnt(0) lgkmcnt(0)" if rest == "0" else rest)
        if not counts:
            raise UnknownError("a wait must name its counters")
    elif mnemonic.endswith("cnt_dscnt"):
        counts = [(mnemonic.split("_")[2], str(int(rest, 0) >> 8 & 63)), ("dscnt", str(int(rest, 0) & 63))]
    else:
        counts = [(mnemonic.split("_")[-1], rest.split(",")[-1])]
    return [(queue, int(count, 0)) for counter, count in counts for queue in QUEUES_OF_COUNTER.get(counter, ())]


def wait(wave, instruction):
    for queue, count in counts_of(instruction.text):
        retire(wave, queue, count)


def start(wave, instruction, destination, perform):
    """Only LDS waits with the work. The waves of a work-group see its vector accesses in the order of issue."""
    if queue_of(instruction) == "local":
        issue(wave, instruction, "local", destination, perform)
        return
    perform()
    if destination or wave.generation == 9:  # later, stores have a counter of their own
        issue(wave, instruction, "vector", destination)


def immediate(instruction):
    return int(instruction.modifiers.get("offset", "0"), 0)


def load_scalars(wave, instruction):
    destination, base, offset = instruction.operands
    offset = offset if isinstance(offset, int) else wave.scalar(offset)
    offset *= 4 * destination.count if "scale_offset" in instruction.modifiers else 1
    address = wave.scalar(base) + offset + immediate(instruction) & ~3
    region = region_at(wave, address)
    data = region.bytes[region.offsets(address + np.arange(4 * destination.count, dtype=np.uint64))]
    wave.set_scalar(destination, int.from_bytes(data.tobytes(), "little"))
    issue(wave, instruction, "scalar", destination)


def scratch_addresses(wave, base, offsets):
    """The words of the lanes alternate: each lane's next word is a whole wave further on."""
    offsets &= WORD
    return np.uint64(base) + offsets // 4 * 4 * wave.size + wave.lanes[:, None] * 4 + offsets % 4


def byte_addresses(wave, instruction, operands, size):
    """Whether the access goes to scratch, and a row of addresses for each lane."""
    space = instruction.name.split("_")[0]
    vector, scalar = [*operands, None][:2]
    bytes_on = np.uint64(immediate(instruction) % 2**64) + np.arange(size, dtype=np.uint64)
    offsets = wave.vector(vector or 0)
    if wave.program.processor.is_gfx125x and scalar and space in ("global", "flat"):
        offsets = signed(offsets).astype(np.uint64)
    offsets = offsets[:, None] * np.uint64(size if "scale_offset" in instruction.modifiers else 1) + bytes_on
    if space == "buffer":
        descriptor = wave.scalar(scalar)
        if descriptor >> 96 == RAW_FORMAT and not descriptor >> 48 & 0xFFFF:
            if (offsets[wave.active()] >= descriptor >> 64 & WORD).any():
                raise FaultError("the access lies outside the buffer")
            return False, offsets + np.uint64((descriptor & 2**48 - 1) + wave.scalar(operands[2]))
        if descriptor >> 64 != SCRATCH_FORMAT:
            raise FaultError("the buffer descriptor is not that of scratch")
        # The scalar offset is added after swizzling, and so counts the bytes of the whole wave.
        return True, scratch_addresses(wave, (descriptor & 2**48 - 1) + wave.scalar(operands[2]), offsets)
    offsets += np.uint64(wave.scalar(scalar or 0))
    if space == "flat" and wave.program.processor.is_gfx125x:
        own = offsets - np.uint64(FLAT_SCRATCH_BASE) - (wave.lanes[:, None] << LANE_SHIFT)
        if (own[wave.active()] <= WORD).all():
            space, offsets = "scratch", own
    if space == "scratch" or (space == "flat" and (offsets[wave.active()] >> 32 == PRIVATE_APERTURE >> 32).all()):
        return True, scratch_addresses(wave, wave.scalar(Register(FLAT_SCRATCH, 2)), offsets)
    return False, offsets


def local_bytes(wave, instruction, address, size):
    """The forms with two addresses count their offsets in elements, or in rows of 64."""
    starts = [immediate(instruction)]
    if re.match(r"ds_[a-z]+2", instruction.name):
        unit = size * (64 if "st64" in instruction.name else 1)
        starts = [int(instruction.modifiers.get(f"offset{at}", "0")) * unit for at in (0, 1)]
    span = np.array([first + byte for first in starts for byte in range(size)], np.uint64)
    return wave.local.offsets(wave.vector(address)[wave.active(), None] + span & WORD)


def queue_of(instruction):
    return "local" if instruction.name.startswith("ds_") else "vector"


def accessed_bytes(wave, instruction, operands, size):
    if queue_of(instruction) == "local":
        return wave.local, local_bytes(wave, instruction, operands[0], size)
    is_scratch, addresses = byte_addresses(wave, instruction, operands, size)
    addresses = addresses[wave.active()]
    region = wave.scratch if is_scratch or not len(addresses) else region_at(wave, addresses[0, 0])
    return region, region.offsets(addresses)


def load_vectors(wave, instruction):
    destination, *operands = instruction.operands
    kind, bits = re.search(r"_([bui])(\d+)$", instruction.name).groups()
    region, offsets = accessed_bytes(wave, instruction, operands, int(bits) // 8)
    # Before gfx12 a load may follow another into the same register, since they finish in order.
    queue = queue_of(instruction)
    for register in range(destination.first, destination.first + destination.count):
        if register in wave.pending and wave.pending[register].queue == queue and wave.generation < 12:
            del wave.pending[register]
    wave.touch(destination)
    active = wave.active()

    def perform():
        words = np.ascontiguousarray(region.bytes[offsets]).view(f"<u{min(int(bits) // 8, 4)}").astype(np.uint64)
        words = signed(words, int(bits)) & WORD if kind == "i" else words
        if "d16" in instruction.name:
            shift = 16 * ("d16_hi" in instruction.name)
            words = (words & 0xFFFF) << shift | wave.vectors[destination.first, active, None] & 0xFFFF0000 >> shift
        wave.vectors[destination.first : destination.first + destination.count, active] = words.T

    start(wave, instruction, destination, perform)


def load_into_lds(wave, instruction):
    """Each lane has its word after that of the one before, from m0 on. The words arrive with the wait."""
    region, offsets = accessed_bytes(wave, instruction, instruction.operands, 4)
    places = (
        wave.scalars[M0] + immediate(instruction) + 4 * wave.lanes[wave.active(), None] + np.arange(4, dtype=np.uint64)
    )
    store = functools.partial(wave.local.bytes.__setitem__, wave.local.offsets(places), region.bytes[offsets])
    issue(wave, instruction, "vector", None, store)


def store_vectors(wave, instruction):
    operands = list(instruction.operands)
    data = [operands.pop(0 if instruction.name.startswith("buffer") else 1)]
    data += operands[1:] * (queue_of(instruction) == "local")
    size = int(re.search(r"\d+$", instruction.name)[0]) // 8
    region, offsets = accessed_bytes(wave, instruction, operands, size)
    if not region.is_writable:
        raise FaultError(f"the store goes to {region.name}")
    for each in data:
        wave.touch(each)
    rows = [each.first + word for each in data for word in range(each.count)]
    is_high = "d16_hi" in instruction.name or data[0].half == "h"
    words = wave.vectors[rows][:, wave.active()].T >> 16 * is_high
    stored = np.ascontiguousarray(words, "<u4").view(np.uint8)[:, : size * len(data)]
    start(wave, instruction, None, functools.partial(region.bytes.__setitem__, offsets, stored))


def add_atomically(wave, instruction):
    """The lanes take their turns from the lowest up."""
    operands = list(instruction.operands)
    destination = operands.pop(0) if len(operands) == 4 else None
    addends = wave.vector(operands.pop(1))
    region, offsets = accessed_bytes(wave, instruction, operands, 4)
    words, found = region.bytes.view("<u4"), np.zeros(wave.size, np.uint64)
    for lane, at in zip(np.flatnonzero(wave.active()), offsets[:, 0] // 4, strict=True):
        found[lane] = words[at]
        words[at] = found[lane] + addends[lane] & WORD
    if destination:
        wave.set_vector(destination, found)
    if destination or wave.generation == 9:
        issue(wave, instruction, "vector", destination)


def permute_backward(wave, instruction):
    """From gfx10 on, each half of a wide wave keeps to itself. An inactive lane gives 0."""
    destination, address, data = instruction.operands
    reach = wave.size if wave.generation == 9 else 32
    source = wave.lanes - wave.lanes % reach + (wave.vector(address) + immediate(instruction)) // 4 % reach
    wave.set_vector(destination, np.where(wave.active()[source], wave.vector(data)[source], 0))
    issue(wave, instruction, "local", destination)


def step_for(name):
    if re.fullmatch(r"s_load_b\d+", name):
        return load_scalars
    if name == "global_load_lds_b32":
        return load_into_lds
    if name in ("global_atomic_add_u32", "ds_bpermute_b32"):
        return add_atomically if "atomic" in name else permute_backward
    if found := re.fullmatch(r"(?:global|scratch|buffer|flat|ds)_(load|store)(?:2|2st64|_d16|_d16_hi)?_[bui]\d+", name):
        return load_vectors if found[1] == "load" else store_vectors
    return wait if re.fullmatch(r"s_wait\w*cnt", name) else None
