"""Measures what ten times the input costs, for each way in which a file can grow."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from tools import paths
from tools.shapes import SHAPES, Shape
from tools.table import print_table

MOST_TIME, MOST_MEMORY = 15, 12  # for ten times the input
MOST_SECONDS, MOST_KIBIBYTES = 10, 1 << 20  # for giving up


@dataclass(frozen=True)
class Cost:
    seconds: float  # of the processor
    kibibytes: int
    messages: str


def measure(command: list[str | Path]) -> Cost:
    # A child starts with the peak memory of its parent, so a small program has to stand between.
    timer = paths.executable(Path("/usr/bin/time"), "run `make setup`")
    with subprocess.Popen([timer, "--format=%M", *command], stderr=subprocess.PIPE) as process:
        assert process.stderr
        messages, _, peak = process.stderr.read().decode(errors="replace").rstrip().rpartition("\n")
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise paths.ToolError(f"{command[0]} failed\n{messages[:1000]}")
    return Cost(usage.ru_utime + usage.ru_stime, int(peak), messages)


def mean(command: list[str | Path], runs: int) -> Cost:
    costs = [measure(command) for _ in range(runs)]
    return Cost(sum(cost.seconds for cost in costs) / runs, costs[0].kibibytes, costs[0].messages)


def judge(small: Cost, large: Cost) -> tuple[str, bool]:
    if re.search("too costly|too much memory", large.messages):
        return "passes through", large.seconds <= MOST_SECONDS and large.kibibytes <= MOST_KIBIBYTES
    # A file that is not rewritten would not measure the checker.
    if "warning:" in large.messages or ": rewritten;" not in large.messages:
        return "is not rewritten", False
    return "rewritten", large.seconds <= MOST_TIME * small.seconds and large.kibibytes <= MOST_MEMORY * small.kibibytes


def measure_shape(shape: Shape, rounds: int, folder: Path) -> tuple[list[str], bool]:
    texts = {folder / "small": shape.write(shape.units // 10), folder / "large": shape.write(shape.units)}
    for path, text in texts.items():
        path.write_text(text)
    command: list[str | Path] = [paths.regmend(), "--remarks", *shape.options, "-o", folder / "out"]
    # A short run may slip between the disturbances of a busy machine, which a long one cannot.
    turns = [(mean([*command, folder / "small"], 5), mean([*command, folder / "large"], 1)) for _ in range(rounds)]
    small, large = (min(costs, key=lambda cost: cost.seconds) for costs in zip(*turns, strict=True))
    outcome, holds = judge(small, large)
    row = [shape.target, shape.name, str(texts[folder / "large"].count("\n")), f"{large.seconds:.2f}"]
    row += [
        str(large.kibibytes >> 10),
        f"{large.seconds / small.seconds:.1f}",
        f"{large.kibibytes / small.kibibytes:.1f}",
    ]
    return [*row, outcome if holds else f"{outcome}: FAILS"], holds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="of which the fastest counts; default: %(default)s")
    parser.add_argument("--only", default="", metavar="PATTERN", help="such as ptx, or aie-loops")
    arguments = parser.parse_args()
    shapes = [shape for shape in SHAPES if re.search(arguments.only, f"{shape.target}-{shape.name}")]
    if arguments.rounds < 1 or not shapes:
        parser.error("nothing to measure")
    with tempfile.TemporaryDirectory() as folder:
        results = [measure_shape(shape, arguments.rounds, Path(folder)) for shape in shapes]
    print(f"Against a tenth of the input, time may grow {MOST_TIME} times and memory {MOST_MEMORY} times.\n")
    print_table(["target", "shape", "lines", "seconds", "MiB", "time x", "memory x", ""], [row for row, _ in results])
    return 0 if all(holds for _, holds in results) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except paths.ToolError as error:
        sys.exit(f"scaling: {error}")
