"""Issues a loop's instructions for all resident waves, each wave in order, and counts the clocks."""

import dataclasses
import re

from tools.loop_model import gfx1250
from tools.loop_model.kernels import Instruction, Kernel

TRANSCENDENTAL = re.compile(r"v_(exp|log|rcp|rsq|sqrt|sin|cos|tanh)_")
LATENCY = {"lds": 64, "vmem": 200, "smem": 40}
# Beside those: asynchronous and tensor accesses, vector results, and accesses that have not yet left their unit.
COUNTERS = [*LATENCY, "async", "tensor", "va_vdst", "vm_vsrc", "xcnt"]
WARM_UP, ITERATIONS = 2, 6


def matrix_clocks(text: str, cpu: str) -> int:
    if "wmma" in text.split()[0]:
        is_narrow = re.search(r"iu8|fp8|bf8", text)
        return 32 if cpu.startswith("gfx11") else 8 if is_narrow else 16
    shape = re.search(r"_(\d+)x\d+x\d+_?(\w*)", text)
    rows, kind = (int(shape[1]), shape[2]) if shape else (16, "")
    is_slow = kind == "f32" or ("f8f6f4" in kind and not re.search(r"cbsz:[234].*blgp:[234]", text))
    return 8 if rows == 4 else rows * (2 if is_slow else 1)


def busy_clocks(each: Instruction, kernel: Kernel) -> int:
    """How long the instruction holds its unit. A SIMD has its share of the bandwidth of LDS and of the cache."""
    slot = 1 if kernel.is_rdna else 4
    if kernel.is_gfx1250 and each.unit in {"valu", "matrix"}:
        window = gfx1250.window_of(each.text) if each.unit == "matrix" else ""
        return window.index("V") if window else gfx1250.vector_timing(each.mnemonic)[0]
    if each.unit == "matrix":
        return matrix_clocks(each.text, kernel.cpu)
    if each.unit in {"lds", "vmem"}:
        width = re.search(r"_b(\d+)|dwordx(\d)", each.mnemonic)
        words = 1 if not width else int(width[2] or 0) or max(1, int(width[1]) // 32)
        words *= 2 if re.search(r"(read|write)2|2addr", each.mnemonic) else 1
        is_wide = kernel.cpu == "gfx950" and each.unit == "lds"
        return words * (kernel.wave_size // 16 if kernel.is_rdna else 4 if is_wide else 8)
    if each.unit == "nop":
        return slot * (int(each.text.split()[1], 0) + 1)
    if TRANSCENDENTAL.match(each.mnemonic):
        return slot * (1 if kernel.is_rdna else 2 if kernel.cpu == "gfx950" else 4)
    return 2 if each.unit == "valu" and kernel.is_rdna and kernel.wave_size == 64 else slot


def result_latency(each: Instruction, kernel: Kernel, busy: int) -> int:
    if kernel.is_gfx1250:
        return busy if each.unit == "matrix" else gfx1250.vector_timing(each.mnemonic)[1]
    return 10 if TRANSCENDENTAL.match(each.mnemonic) else busy + 4


def wait_limits(text: str) -> list[tuple[str, int]]:
    if text.startswith("s_set_vgpr_msb"):
        return [("xcnt", 0)]
    if own := re.findall(r"(va_vdst|vm_vsrc|xcnt|async(?=cnt)|tensor(?=cnt))(?:cnt)?[ (](\w+)", text):
        return [(name, int(n, 0)) for name, n in own]
    if both := re.match(r"s_wait_(load|store)cnt_dscnt (\w+)", text):
        return [("lds", int(both[2], 0) & 63)] + [("vmem", int(both[2], 0) >> 8)] * (both[1] == "load")
    names = {"vm": "vmem", "load": "vmem", "lgkm": "lds", "ds": "lds", "km": "smem"}
    return [(names[name], int(n, 0)) for name, n in re.findall(r"(vm|lgkm|load|ds|km)cnt[ (](\w+)", text)]


def counter_of(each: Instruction, kernel: Kernel) -> str | None:
    if each.unit == "vmem" and (kind := re.search("async|tensor", each.mnemonic)):
        return kind[0]
    if each.unit == "vmem":
        is_load = re.search("load|sample", each.mnemonic) or not kernel.is_rdna
        return "vmem" if is_load and not re.search("_inv|_wb", each.mnemonic) else None
    if each.unit == "smem" and not kernel.cpu.startswith("gfx12"):
        return "lds"
    return each.unit if each.unit in LATENCY else None


@dataclasses.dataclass
class Wave:
    free_at: int
    done: int = 0
    results: dict[str, int] = dataclasses.field(default_factory=dict)
    pending: dict[str, list[int]] = dataclasses.field(default_factory=lambda: {name: [] for name in COUNTERS})

    def count(self, counter: str, done_at: int) -> None:
        queue = self.pending[counter]
        queue.append(max([done_at, *queue[-1:]]))


@dataclasses.dataclass(frozen=True)
class Step:
    """What does not change from one issue of an instruction to the next."""

    instruction: Instruction
    busy: int
    latency: int
    limits: list[tuple[str, int]]
    counter: str | None
    window: str
    is_on_own_unit: bool  # a transcendental of gfx1250


def step_of(each: Instruction, kernel: Kernel) -> Step:
    busy = busy_clocks(each, kernel)
    window = gfx1250.window_of(each.text) if kernel.is_gfx1250 and each.unit == "matrix" else ""
    is_on_own_unit = kernel.is_gfx1250 and bool(TRANSCENDENTAL.match(each.mnemonic))
    latency, limits = result_latency(each, kernel, busy), wait_limits(each.text)
    return Step(each, busy, latency, limits, counter_of(each, kernel), window, is_on_own_unit)


def clocks(body: list[Instruction], kernel: Kernel, count: int, together: int) -> int:
    """Clocks of the SIMD for one iteration of one wave, once the loop runs steadily."""
    steps = [step_of(each, kernel) for each in body if each.unit != "hint"]
    slot = 1 if kernel.is_rdna else 4
    waves = [Wave(number // together * 37) for number in range(count)]
    unit_free = dict.fromkeys(("valu", "matrix", "trans", "salu", "lds", "vmem", "smem"), 0)
    one_round, start, now = count * len(steps), 0, 0
    closed: set[int] = set()  # the clocks in which the last WMMA takes no vector instruction beside it

    def ready_at(number: int) -> float:
        wave = waves[number]
        step = steps[wave.done % len(steps)]
        each = step.instruction
        times = [wave.free_at, unit_free.get(each.unit, 0)]
        if each.unit == "barrier":
            peers = waves[number // together * together :][:together]
            if any(peer.done < wave.done for peer in peers):
                return float("inf")
            times += [peer.free_at - slot for peer in peers]
        times += [wave.pending[name][-1 - n] for name, n in step.limits if len(wave.pending[name]) > n]
        if kernel.is_rdna:
            times += [wave.results.get(name, 0) for name in each.reads]
        if each.unit == "matrix":
            times.append(unit_free["valu"])
        elif step.is_on_own_unit:
            times.append(unit_free["trans"])
        elif not kernel.is_rdna and re.match(r"v_pk_(mul|add|fma)_f32", each.text):
            times.append(unit_free["matrix"])
        time = max(times)
        while each.unit == "valu" and time in closed:
            time += 1
        return time

    for issued in range(one_round * (WARM_UP + ITERATIONS) + 1):
        when, _, number = min((ready_at(number), waves[number].free_at, number) for number in range(count))
        now, wave = int(when), waves[number]
        step = steps[wave.done % len(steps)]
        each, busy = step.instruction, step.busy
        if each.unit in unit_free:
            unit_free[each.unit] = now + busy
        if each.unit == "matrix":
            unit_free["valu"] = now + (busy if kernel.is_rdna and not step.window else slot)
            closed = {now + clock for clock, stage in enumerate(step.window) if stage != "I"}
        if step.is_on_own_unit:
            unit_free["trans"] = now + gfx1250.TRANSCENDENTAL_CLOCKS
        if step.counter:
            wave.count(step.counter, now + busy + LATENCY[each.unit])
        if each.unit in {"lds", "vmem"}:
            wave.count("vm_vsrc", now + busy)
        if each.unit in {"vmem", "smem"}:
            wave.count("xcnt", now + busy)
        if each.unit in {"valu", "matrix"}:
            wave.results.update(dict.fromkeys(each.writes, now + step.latency))
            wave.count("va_vdst", now + step.latency)
        wave.free_at = now + (busy if each.unit in {"valu", "nop"} else slot)
        wave.done += 1
        start = now if issued == one_round * WARM_UP else start
    return round((now - start) / count / ITERATIONS)
