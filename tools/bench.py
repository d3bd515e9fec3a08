"""Times regmend, checker included, against ptxas on each numbered sample.

    python -m tools.bench [--rounds N] [--ptxas PTXAS]

Both are timed as whole processes that write a file, as a build runs them. They take turns, so a
change in the machine's load falls on both.
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tools import paths, programs
from tools.table import print_table

HIGHEST_RATIO = 0.1
# A short run is noisier than a long one, and more of them cost next to nothing.
REGMEND_RUNS_A_ROUND = 3


def seconds(command: list[str], environment: dict[bytes, bytes]) -> float:
    """Uses posix_spawn, since the overhead of subprocess is a good part of a run of regmend."""
    silence = [(os.POSIX_SPAWN_OPEN, sys.stderr.fileno(), os.devnull, os.O_WRONLY, 0)]
    start = time.perf_counter()
    child = os.posix_spawn(command[0], command, environment, file_actions=silence)
    _, status = os.waitpid(child, 0)
    elapsed = time.perf_counter() - start
    if status != 0:
        raise paths.ToolError(f"`{' '.join(command)}` failed")
    return elapsed


def median_times(regmend: list[str], ptxas: list[str], rounds: int) -> tuple[float, float]:
    environment = dict(os.environb)
    # An untimed first run fills the page cache, and shows the messages of a failure.
    programs.run(*regmend)
    programs.run(*ptxas)
    ours, theirs = [], []
    for _ in range(rounds):
        ours += [seconds(regmend, environment) for _ in range(REGMEND_RUNS_A_ROUND)]
        theirs.append(seconds(ptxas, environment))
    return statistics.median(ours), statistics.median(theirs)


def main() -> int:
    parser = argparse.ArgumentParser(description="Time regmend against ptxas.")
    parser.add_argument("--rounds", type=int, default=15, help="default: %(default)s")
    parser.add_argument("--ptxas", type=Path, help="default: 13.0, as `make setup` installs it")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    regmend, ptxas = paths.regmend(), arguments.ptxas or paths.ptxas()
    version = programs.ptxas_version(ptxas)
    print(f"Median wall time over {arguments.rounds} rounds, against ptxas {version}:\n", flush=True)

    rows, ratios = [], {}
    with tempfile.TemporaryDirectory() as scratch:
        for sample in paths.numbered_samples():
            ours, theirs = median_times(
                [str(regmend), str(sample), "-o", f"{scratch}/out.ptx"],
                [str(ptxas), "-arch=sm_90a", str(sample), "-o", f"{scratch}/out.cubin"],
                arguments.rounds,
            )
            ratio = ratios[sample.stem] = ours / theirs
            rows.append([sample.stem, f"{ours * 1e3:7.2f}", f"{theirs * 1e3:7.2f}", f"{ratio:.3f}"])

    print_table(["sample", "regmend ms", "ptxas ms", "ratio"], rows)
    mean, highest = statistics.geometric_mean(ratios.values()), max(ratios.values())
    print(f"\nRatio: geometric mean {mean:.3f}, highest {highest:.3f}, limit {HIGHEST_RATIO}")
    if slow := [name for name, ratio in ratios.items() if ratio > HIGHEST_RATIO]:
        print(f"Over the limit: {', '.join(slow)}")
    return 1 if slow else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except paths.ToolError as error:
        sys.exit(f"bench: {error}")
