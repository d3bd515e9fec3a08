"""Runs AMDGPU assembly on concrete values, a wave at a time. It shares no code with regmend.

It knows the integer instructions that clang emits for gfx9 to gfx1250, and common ones on f16 and f32. Some
rare ones give a hash of their operands. It has no timing, and no pipeline hazards but those of the expert mode: a load
is done when a wait says so, and not before. Waves take turns at barriers. What it does not know is an error.
"""

from tests.amdgpu.wave.errors import FaultError, UnknownError
from tests.amdgpu.wave.launch import crc, run

__all__ = ["FaultError", "UnknownError", "crc", "run"]
