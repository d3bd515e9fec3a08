"""Times regmend, checker included, against ptxas on the PTX samples and against llc on AMDGPU kernels.

    python -m tools.bench [--rounds N] [--ptxas PTXAS] [--only ptx|amdgpu|hoisted]

Both are timed as whole processes that write a file, as a build runs them. They take turns, so a
change in the machine's load falls on both. The last part counts the spills of the kernel of tools/hoisted.py.
"""

import argparse
import itertools
import os
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from tools import amdgpu, hoisted, paths, programs
from tools.table import print_table

HIGHEST_RATIO = 0.1
# A short run is noisier than a long one, and more of them cost next to nothing.
REGMEND_RUNS_A_ROUND = 3
# One of each generation, for the kernels of the tests.
AMDGPU_TARGETS = ["gfx942", "gfx1030", "gfx1100", "gfx1201"]
HOISTED_TARGETS = ["gfx942", "gfx1100"]
HOISTED_SPACINGS = {"dense": 1, "sparse": 3}
HOISTED_ROUNDS = 3  # at most, since llc takes seconds

# A name, regmend's arguments, and the other program's command.
Contest = tuple[str, list[str], list[str]]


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


def median_times(regmend: list[str], other: list[str], rounds: int) -> tuple[float, float]:
    environment = dict(os.environb)
    # An untimed first run fills the page cache, and shows the messages of a failure.
    programs.run(*regmend)
    programs.run(*other)
    ours, theirs = [], []
    for _ in range(rounds):
        ours += [seconds(regmend, environment) for _ in range(REGMEND_RUNS_A_ROUND)]
        theirs.append(seconds(other, environment))
    return statistics.median(ours), statistics.median(theirs)


def ptx_contests(ptxas: Path, scratch: str) -> Iterator[Contest]:
    for sample in paths.numbered_samples():
        assemble = [str(ptxas), "-arch=sm_90a", str(sample), "-o", f"{scratch}/out.cubin"]
        yield sample.stem, [str(sample), "-o", f"{scratch}/out.ptx"], assemble


def amdgpu_contests(scratch: str) -> Iterator[Contest]:
    """llc compiles optimized IR, and regmend gets what llc printed."""
    builds = [(each.name, each.source, each.target, each.options) for each in amdgpu.numbered_samples()]
    for source in sorted(paths.AMDGPU_KERNELS.glob("*.cl")):
        builds += [(f"{source.stem}_{target}", source, target, []) for target in AMDGPU_TARGETS]
    for name, source, target, options in builds:
        clang = [str(paths.llvm("clang")), *amdgpu.CLANG_OPTIONS, f"-mcpu={target}", *options]
        programs.run(*clang, "-emit-llvm", "-c", source, "-o", f"{scratch}/in.bc")
        llc = [str(paths.llvm("llc")), "-O3", f"-mcpu={target}", f"{scratch}/in.bc"]
        llc += [option for flag, option in itertools.pairwise(options) if flag == "-mllvm"]
        programs.run(*llc, "-o", f"{scratch}/in.s")
        yield (
            name.partition("_llvm")[0],
            [f"{scratch}/in.s", "-o", f"{scratch}/out.s"],
            [*llc, "-o", f"{scratch}/llc.s"],
        )


def compare(contests: Iterator[Contest], other: str, rounds: int) -> dict[str, float]:
    """Prints the table, and returns the ratio of each row."""
    print(f"Median wall time over {rounds} rounds, against {other}:\n", flush=True)
    rows, ratios = [], {}
    for name, arguments, command in contests:
        ours, theirs = median_times([str(paths.regmend()), *arguments], command, rounds)
        ratios[name] = ours / theirs
        rows.append([name, f"{ours * 1e3:7.2f}", f"{theirs * 1e3:7.2f}", f"{ratios[name]:.3f}"])
    print_table(["sample", "regmend ms", f"{other.split()[0]} ms", "ratio"], rows)
    mean, highest = statistics.geometric_mean(ratios.values()), max(ratios.values())
    print(f"\nRatio: geometric mean {mean:.3f}, highest {highest:.3f}")
    return ratios


def ptx_is_fast(ptxas: Path, rounds: int, scratch: str) -> bool:
    ratios = compare(ptx_contests(ptxas, scratch), f"ptxas {programs.ptxas_version(ptxas)}", rounds)
    slow = [name for name, ratio in ratios.items() if ratio > HIGHEST_RATIO]
    print(f"Over the limit of {HIGHEST_RATIO} for each sample: {', '.join(slow) or 'none'}\n")
    return not slow


def amdgpu_is_fast(rounds: int, scratch: str) -> bool:
    is_fast = statistics.geometric_mean(compare(amdgpu_contests(scratch), "llc 22", rounds).values()) < HIGHEST_RATIO
    print(f"The mean is {'under' if is_fast else 'over'} its limit of {HIGHEST_RATIO}.")
    return is_fast


def spill_figures(path: Path) -> list[int]:
    """The kernel has no lane operation, private array or AGPR of its own, so each of these is a spill or a reload."""
    text = path.read_text()
    figures = amdgpu.measure(text)
    spills = [figures["lane_ops"], figures["scratch_ops"], len(re.findall(r"^\s*v_accvgpr_", text, re.M))]
    return [*spills, sum(spills), figures["insts"], programs.fewest_waves(paths.regmend(), path)]


def hoisted_spills_are_halved(rounds: int, scratch: str) -> bool:
    contests, rows, is_halved = [], [], True
    for (layout, spacing), target in itertools.product(HOISTED_SPACINGS.items(), HOISTED_TARGETS):
        name = f"{layout}_{target}"
        source, compiled, output = (Path(scratch, name + suffix) for suffix in (".ll", ".s", ".out.s"))
        source.write_text(hoisted.kernel(spacing=spacing))
        llc = [str(paths.llvm("llc")), "-O3", f"-mcpu={target}", str(source), "-o"]
        programs.run(*llc, compiled)
        stages = {"llc": spill_figures(compiled)}
        for stage, flags in {"without dead spills": ["--passes=dead-spills"], "regmend": []}.items():
            sys.stderr.write(programs.rewrite(paths.regmend(), compiled, output, *flags))
            stages[stage] = spill_figures(output)
        rows += [[name, stage, *map(str, figures)] for stage, figures in stages.items()]
        # A single word is dearer to load than to reload from a lane, so in a loop the sparse layout keeps those.
        is_halved &= spacing > 1 or 2 * sum(stages["regmend"][:3]) <= sum(stages["llc"][:3])
        contests.append((name, [str(compiled), "-o", str(output)], [*llc, f"{scratch}/llc.s"]))
    print("\nSpill and reload instructions of a kernel with hoisted invariants:\n")
    print_table(["kernel", "after", "lanes", "scratch", "AGPRs", "together", "all instructions", "waves"], rows)
    print(f"\nThey {'fall' if is_halved else 'do not fall'} by half in the dense builds.\n")
    compare(iter(contests), "llc 22", min(rounds, HOISTED_ROUNDS))
    return is_halved


def main() -> int:
    parser = argparse.ArgumentParser(description="Time regmend against ptxas and llc.")
    parser.add_argument("--rounds", type=int, default=15, help="default: %(default)s")
    parser.add_argument("--ptxas", type=Path, help="default: 13.0, as `make setup` installs it")
    parser.add_argument("--only", choices=["ptx", "amdgpu", "hoisted"])
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    verdicts = []
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.only in (None, "ptx"):
            verdicts.append(ptx_is_fast(arguments.ptxas or paths.ptxas(), arguments.rounds, scratch))
        if arguments.only in (None, "amdgpu"):
            verdicts.append(amdgpu_is_fast(arguments.rounds, scratch))
        if arguments.only in (None, "hoisted"):
            verdicts.append(hoisted_spills_are_halved(arguments.rounds, scratch))
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except paths.ToolError as error:
        sys.exit(f"bench: {error}")
