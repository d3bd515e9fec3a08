"""Branches, calls, modes, and the loop that runs a wave."""

import functools
import re
from dataclasses import dataclass

import numpy as np

from tests.amdgpu.wave import expert, lanes, matrix, memory, msbs, rare, scalar, vector
from tests.amdgpu.wave.errors import FaultError, UnknownError
from tests.amdgpu.wave.reader import EXEC, FLAT_SCRATCH, M0, Register
from tests.amdgpu.wave.state import name_of

MOST_STEPS = 2_000_000
WITHOUT_EFFECT = {
    *("s_nop", "v_nop", "s_clause", "s_delay_alu", "s_wait_alu", "s_waitcnt_depctr"),
    *("s_inst_prefetch", "s_set_inst_prefetch_distance", "s_sendmsg", "s_setprio"),
    *("buffer_gl0_inv", "buffer_gl1_inv", "buffer_inv", "buffer_wbinvl1_vol", "global_wb", "global_prefetch_b8"),
}
CONDITIONS = {
    "s_branch": lambda wave: True,
    "s_cbranch_scc0": lambda wave: not wave.scc,
    "s_cbranch_scc1": lambda wave: wave.scc,
    "s_cbranch_vccz": lambda wave: not wave.scalar(wave.vcc),
    "s_cbranch_vccnz": lambda wave: wave.scalar(wave.vcc),
    "s_cbranch_execz": lambda wave: not wave.scalar(wave.exec),
    "s_cbranch_execnz": lambda wave: wave.scalar(wave.exec),
}
HARDWARE_REGISTERS = {"hwreg(HW_REG_FLAT_SCR_LO)": FLAT_SCRATCH, "hwreg(HW_REG_FLAT_SCR_HI)": FLAT_SCRATCH + 1}
# How faults are replayed, and the rounding that f16 has already.
IDLE_MODES = [("hwreg(HW_REG_WAVE_MODE, 25, 1)", 1), ("hwreg(HW_REG_WAVE_MODE, 2, 2)", 0)]
# LLVM lets a static function use the callee-saved registers freely, but never these, nor any inactive lane.
STACK_POINTER, FRAME_POINTER = 32, 33


@dataclass
class Call:
    return_address: int
    scalars: list
    vectors: np.ndarray
    active: np.ndarray


def branch(wave, instruction):
    if CONDITIONS[instruction.name](wave):
        wave.pc = instruction.operands[0]


def require_low_vgprs(wave):
    if wave.msbs:
        raise FaultError(f"the high bits of the VGPRs are {wave.msbs:#x} at a call or a return")


def call(wave, instruction):
    require_low_vgprs(wave)
    target = wave.scalar(instruction.operands[1])
    wave.set_scalar(instruction.operands[0], wave.pc)
    wave.calls.append(Call(wave.pc, list(wave.scalars), wave.vectors.copy(), wave.active()))
    wave.pc = target


def check_convention(wave, entry):
    require_low_vgprs(wave)
    for index in (STACK_POINTER, FRAME_POINTER, *range(EXEC, EXEC + wave.exec.count)):
        if wave.scalars[index] != entry.scalars[index]:
            raise FaultError(f"the callee has changed {name_of(index, wave.program.processor)}")
    changed = np.flatnonzero((wave.vectors != entry.vectors)[:, ~entry.active].any(axis=1))
    if len(changed):
        raise FaultError(f"the callee has changed inactive lanes of {name_of(changed[0], wave.program.processor)}")


def jump(wave, instruction):
    wave.pc = wave.scalar(instruction.operands[0])
    if wave.calls and wave.calls[-1].return_address == wave.pc:
        check_convention(wave, wave.calls.pop())


def end(wave, _):
    wave.pc = None
    for queue in wave.queues:
        memory.retire(wave, queue, 0)


def meet(wave, instruction):
    """The wave gives the others their turn, also where it only signals."""
    wave.signalled += instruction.name != "s_barrier_wait"
    wave.awaited = wave.signalled if instruction.name != "s_barrier_signal" else wave.awaited
    return True


def start_indexing(wave, instruction):
    wave.scalars[M0] = wave.scalar(instruction.operands[0]) & 0xFF
    wave.indexed = instruction.operands[1]


def stop_indexing(wave, _):
    wave.indexed = ""


def set_hardware_register(wave, instruction):
    name, value = instruction.operands
    if name not in HARDWARE_REGISTERS:
        raise UnknownError("the hardware register is not known")
    wave.set_scalar(Register(HARDWARE_REGISTERS[name]), wave.scalar(value))


def set_mode(wave, instruction):
    name, value = instruction.operands
    if re.fullmatch(r"hwreg\((HW_REG_WAVE_SCHED_MODE|26), 0, 2\)", name):
        wave.pipelines = (wave.pipelines or expert.Pipelines()) if value == 2 else None
    elif (name, value & 0xFFF) in IDLE_MODES and wave.program.processor.is_gfx125x:
        msbs.follow_setreg(wave, value)
    else:
        raise UnknownError("the hardware register is not known")


STEPS = {
    **lanes.STEPS,
    **matrix.STEPS,
    **dict.fromkeys(WITHOUT_EFFECT, lambda wave, instruction: None),
    **dict.fromkeys(CONDITIONS, branch),
    **dict.fromkeys(["s_barrier", "s_barrier_signal", "s_barrier_wait"], meet),
    "global_inv": lambda wave, instruction: memory.issue(wave, instruction, "vector"),  # it counts as a load
    "s_getpc_b64": lambda wave, instruction: wave.set_scalar(instruction.operands[0], wave.pc),
    "s_swappc_b64": call,
    "s_setpc_b64": jump,
    "s_endpgm": end,
    "s_set_gpr_idx_on": start_indexing,
    "s_set_gpr_idx_off": stop_indexing,
    "s_setreg_b32": set_hardware_register,
    "s_setreg_imm32_b32": set_mode,
    "s_set_vgpr_msb": msbs.set_msbs,
}


@functools.cache
def step_for(name):
    step = STEPS.get(name) or scalar.step_for(name) or vector.step_for(name) or memory.step_for(name)
    step = step or rare.step_for(name)
    if not step:
        raise UnknownError("the instruction is not known")
    return step


def prepare(program, instruction):
    program.decode(instruction)
    if "row_mask" in instruction.modifiers and not vector.takes_dpp(instruction.name):
        raise UnknownError("DPP is known for plain arithmetic on words only")
    if instruction.partner:
        step_for(instruction.partner.name)
    instruction.step = step_for(instruction.name)


def turns_of(wave, most_steps):
    """Runs the wave, and pauses at each barrier."""
    instructions = wave.program.instructions
    for _ in range(most_steps):
        instruction = instructions[wave.pc]
        wave.pc += instruction.size
        try:
            if not instruction.step:
                prepare(wave.program, instruction)
            reached = msbs.in_mode(instruction, wave.msbs) if wave.msbs else instruction
            if wave.pipelines:
                wave.pipelines.issue(reached)
            pauses = instruction.step(wave, reached)
            if wave.pc is None:
                return
            if wave.pc not in instructions:
                raise FaultError(f"there is no instruction at {wave.pc:#x}")
        except (FaultError, UnknownError) as error:
            raise type(error)(f"line {instruction.line}: {error}: {instruction.text}") from None
        if pauses:
            yield True
    raise FaultError(f"the wave has not ended after {most_steps} instructions")


def run_waves(waves, most_steps=MOST_STEPS):
    """The first that can go on does, so it runs as far ahead of the others as the barriers let it."""
    running = {wave: turns_of(wave, most_steps) for wave in waves}
    while running:
        arrived = min(wave.signalled for wave in running)
        wave = next(wave for wave in running if wave.awaited <= arrived)
        if not next(running[wave], False):
            del running[wave]
