"""Opcodes that few kernels have. Each result is a hash of the opcode and of all that it reads.

That is enough to compare two forms of a kernel, as long as both keep the instruction.
"""

import re
import zlib

import numpy as np

from tests.amdgpu.wave import memory
from tests.amdgpu.wave.errors import FaultError, UnknownError
from tests.amdgpu.wave.reader import M0, VGPR, Register
from tests.amdgpu.wave.state import WORD, name_of

ARITHMETIC = re.compile(
    r"v_(m?qsad_|msad_u8|lerp_u8|cubeid_|trig_preop_|prng_|sat_pk_u8_|cvt_(pk_f32_(fp|bf)8|pk_u8_|norm_|scalef32_))"
)
# These write one byte and keep the others.
WRITES_A_BYTE = re.compile(r"v_cvt_scalef32_sr_pk_fp4_")


def words_of(wave, operand):
    if not isinstance(operand, Register):
        return [wave.vector(operand)]
    if operand.is_negated or operand.is_absolute:
        raise UnknownError("a modifier is not known")
    words = [wave.vector(Register(operand.first + at)) for at in range(operand.count)]
    return [words[0] >> 16 * (operand.half == "h") & 0xFFFF] if operand.half else words


def digest(wave, instruction, operands, salt=0):
    state = np.full(wave.size, zlib.crc32(f"{instruction.name} {instruction.modifiers} {salt}".encode()), np.uint64)
    for word in (word for operand in operands for word in words_of(wave, operand)):
        state = (state ^ word) * 2654435761 & WORD
        state ^= state >> 15
    return state


def compute(wave, instruction):
    destination, *sources = instruction.operands
    results = [digest(wave, instruction, sources, at) for at in range(destination.count)]
    kept = (
        0xFFFFFF00 if WRITES_A_BYTE.match(instruction.name) else {"": 0, "l": 0xFFFF0000, "h": 0xFFFF}[destination.half]
    )
    for at, result in enumerate(results):
        word = Register(destination.first + at)
        result = result << 16 if destination.half == "h" else result
        wave.set_vector(word, result & (WORD ^ kept) | wave.vector(word) & kept)


def require_even(wave, operand):
    """Even an operand of one word, as LLVM's verifier demands."""
    if wave.program.processor.has_one_vector_file and (operand.first - VGPR) % 2:
        raise FaultError(f"{name_of(operand.first, wave.program.processor)} is not even")


def load_image(wave, instruction):
    require_even(wave, instruction.operands[1])
    compute(wave, instruction)
    memory.issue(wave, instruction, "vector", instruction.operands[0])


def signal_globally(wave, instruction):
    """The global wave sync takes its operand from the first active lane."""
    require_even(wave, instruction.operands[0])
    wave.signals += digest(wave, instruction, [*instruction.operands, Register(M0)])[wave.active()][:1].tobytes()
    memory.issue(wave, instruction, "local")


def step_for(name):
    if name in ("ds_gws_init", "ds_gws_barrier", "ds_gws_sema_br"):
        return signal_globally
    return load_image if name == "image_load" else compute if ARITHMETIC.match(name) else None
