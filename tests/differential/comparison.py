"""Decides, on a few inputs, whether one kernel may replace another."""

import math
import random
from dataclasses import replace

from .interpreter import A_WRITTEN, Launch, run_kernel
from .reader import read_kernel

# Each row gives the integer parameters their values, in turn. Small ones are trip counts;
# large ones suit kernels that divide a matrix size by their tile size.
INTEGER_ARGUMENTS = [(3, 2, 5), (0, 1, 2), (1, 3, 7), (2, 0, 0), (12, 13, 10), (194, 130, 161), (2050, 1025, 195)]
THREADS_AND_BLOCKS = [(130, 1), (0, 0), (260, 2), (36, 0), (200, 3), (128, 0), (142, 2)]


def launches_for(kernel):
    generator = random.Random(0)
    for seed, (integers, (thread, block)) in enumerate(zip(INTEGER_ARGUMENTS, THREADS_AND_BLOCKS, strict=True)):
        arguments, used = [], 0
        for kind in kernel.parameters.values():
            if kind in ("u32", "s32", "b32"):
                arguments.append(integers[used % len(integers)])
                used += 1
            else:
                arguments.append(generator.getrandbits(32) << (12 if kind.endswith("64") else 0))
        yield Launch(tuple(arguments), thread, block, seed)


def trace_difference(before, after):
    for old, new in zip(before.trace, after.trace, strict=False):
        if old.what != new.what or len(old.values) != len(new.values):
            return f"line {new.line}: {new.what}, where line {old.line} had {old.what}"
        for i, (expected, found) in enumerate(zip(old.values, new.values, strict=True)):
            if not expected.allows(found):
                return f"line {new.line}: value {i} of {new.what} is {found}, where line {old.line} had {expected}"
    if len(after.trace) < len(before.trace):
        return f"it {after.ending} before the {before.trace[len(after.trace)].what}"
    # Past the point where the original was stopped, anything goes.
    if before.returned and len(after.trace) > len(before.trace):
        return f"line {after.trace[len(before.trace)].line}: an added {after.trace[len(before.trace)].what}"
    if before.returned and not after.returned:
        return f"it {after.ending}"
    return None


def flight_difference(before, after):
    for old, new in zip(before.wgmmas, after.wgmmas, strict=False):
        if not before.returned and old.retired_at >= len(before.trace):
            continue
        if new.retired_at > old.retired_at:
            return f"line {new.line}: the wgmma " + ("never retires" if new.retired_at == math.inf else "retires later")
        if A_WRITTEN in new.violations and A_WRITTEN not in old.violations:
            return f"line {new.violations[A_WRITTEN]}: writes an A register of line {new.line} in flight"
    return None


def stay_together(lanes):
    return all(lane.returned and lane.aligned == lanes[0].aligned for lane in lanes)


class Original:
    """A kernel with its runs, kept so that many replacements can be tried against it."""

    def __init__(self, text):
        self.kernel = read_kernel(text)
        self.warps = [[launch] for launch in launches_for(self.kernel)]
        # A second lane shows whether a wait is reached by the whole warp. Two such launches are enough.
        for warp in (self.warps[0], self.warps[2]):
            warp.append(replace(warp[0], thread=warp[0].thread + 1))
        self.runs = [[run_kernel(self.kernel, lane) for lane in warp] for warp in self.warps]

    def difference(self, text):
        """The first reason found why `text` may not replace this kernel, or None."""
        kernel = read_kernel(text)
        if kernel.parameters != self.kernel.parameters:
            return "the parameters differ"
        for warp, old_runs in zip(self.warps, self.runs, strict=True):
            new_runs = []
            for lane, before in zip(warp, old_runs, strict=True):
                after = run_kernel(kernel, lane)
                new_runs.append(after)
                if reason := trace_difference(before, after) or flight_difference(before, after):
                    return f"{reason}, with {lane}"
            if stay_together(old_runs) and not stay_together(new_runs):
                return f"two lanes of a warp execute different wgmma instructions or waits, with {warp[0]}"
        return None
