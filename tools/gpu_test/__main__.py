"""Runs the GPU test:  python -m tools.gpu_test [--ptxas PTXAS]"""

import argparse
import statistics
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from tools import paths, programs, sass
from tools.gpu_test.driver import Card, Kernel
from tools.gpu_test.results import Verdict, judge
from tools.gpu_test.workloads import WORKLOADS, Output, Workload
from tools.table import print_table

CHECKED_LAUNCHES = 10  # a race need not show every time
TIMED_ROUNDS = 15
LAUNCHES_A_ROUND = 20
NAN_BYTE = 0xFF  # a NaN in every format, so an element that is never written is wrong


class Buffers:
    """A workload's arguments on the card."""

    def __init__(self, card: Card, workload: Workload, lifetime: ExitStack) -> None:
        self._card = card
        blank = workload.output.format.encode(np.zeros_like(workload.output.expected))
        self._output, self._output_size = card.upload(blank, lifetime), blank.nbytes
        self.arguments: list[bytes] = []
        for argument in workload.arguments:
            if isinstance(argument, Output):
                self.arguments.append(np.uint64(self._output).tobytes())
            elif isinstance(argument, np.ndarray):
                self.arguments.append(np.uint64(card.upload(argument, lifetime)).tobytes())
            else:
                self.arguments.append(argument.tobytes())

    def result_of(self, kernel: Kernel) -> bytes:
        self._card.fill(self._output, NAN_BYTE, self._output_size)
        self._card.launch(kernel, self.arguments)
        return self._card.download(self._output, self._output_size)


def assemble_both(sample: Path, ptxas: Path) -> tuple[list[bytes], bool]:
    """Returns the cubins before and after regmend, and whether the first has a race."""
    with tempfile.TemporaryDirectory() as scratch:
        rewritten, before, after = (Path(scratch) / name for name in ("ptx", "before", "after"))
        sys.stderr.write(programs.rewrite(paths.regmend(), sample, rewritten))
        sass.assemble(sample, ptxas, before)
        sass.assemble(rewritten, ptxas, after)
        races = bool(sass.a_races(sass.disassemble(before)))
        return [before.read_bytes(), after.read_bytes()], races


def try_sample(card: Card, name: str, ptxas: Path) -> tuple[Verdict, list[float]]:
    """Returns the verdict, and the median seconds of a launch before and after."""
    workload = WORKLOADS[name](np.random.default_rng(0))
    cubins, input_races = assemble_both(paths.SAMPLES / f"{name}.ptx", ptxas)
    with ExitStack() as lifetime:
        buffers = Buffers(card, workload, lifetime)
        kernels = [lifetime.enter_context(card.loaded(cubin, workload.entry, workload.shape)) for cubin in cubins]
        before, after = ({buffers.result_of(kernel) for _ in range(CHECKED_LAUNCHES)} for kernel in kernels)
        # The two take turns, so that a drifting clock falls on both.
        rounds = [
            [card.launch(kernel, buffers.arguments, LAUNCHES_A_ROUND) for kernel in kernels]
            for _ in range(TIMED_ROUNDS)
        ]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    return judge(before, after, workload.output, input_races), medians


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.gpu_test", description="Launch samples before and after regmend."
    )
    parser.add_argument("--ptxas", type=Path, help="default: 13.0, or 12.8 for a CUDA 12 driver")
    chosen = parser.parse_args().ptxas
    card = Card()
    # A driver refuses cubins from a later major version of CUDA than its own.
    ptxas = chosen or paths.ptxas("13.0" if card.cuda_major >= 13 else "12.8")
    print(f"{card.name}, ptxas {programs.ptxas_version(ptxas)}\n", flush=True)

    rows, passed = [], True
    for name in WORKLOADS:
        try:
            verdict, (before, after) = try_sample(card, name, ptxas)
        except paths.ToolError as error:
            # A kernel's fault spoils the context, so the samples after it cannot run.
            rows.append([name, "", "", "", f"FAILED, and stopped here: {error}"])
            passed = False
            break
        times = [f"{before * 1e6:.1f}", f"{after * 1e6:.1f}", f"{before / after:.2f}"]
        rows.append([name, *times, verdict.value])
        passed &= verdict.passed
    print_table(["sample", "before us", "after us", "speed-up", "result"], rows)
    return 0 if passed else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except paths.ToolError as error:
        sys.exit(f"gpu-test: {error}")
