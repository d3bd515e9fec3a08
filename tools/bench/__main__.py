"""Times regmend, checker included, against ptxas, llc and llvm-mc, and prints what it gains on the samples.

    python -m tools.bench [--rounds N] [--ptxas PTXAS] [--only ptx|amdgpu|hoisted|gains]

It exits with 1 if a target is missed.
"""

import argparse
import statistics
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from tools import demo, paths, programs
from tools.bench import inputs
from tools.bench.spills import hoisted_spills_are_halved
from tools.bench.timing import Contest, median_times
from tools.table import print_table

# Shares of the compiler's time.
HIGHEST_MEAN = 0.05
HIGHEST_RATIO = 0.2


def contest(path: Path, flags: list[str], theirs: list[str]) -> Contest:
    output = ["-o", str(path.parent / "out")]
    return Contest(path.stem, [str(paths.regmend()), *flags, str(path), *output], [*theirs, *output])


def compare(contests: Iterable[Contest], title: str, rounds: int) -> dict[str, float]:
    """Prints the table, and returns the ratio of each row."""
    print(f"{title}, median wall time of up to {rounds} rounds:\n", flush=True)
    rows, ratios = [], {}
    for each in contests:
        ours, theirs = median_times(each, rounds)
        ratios[each.name] = ours / theirs
        (source,) = (Path(word) for word in each.ours[1:-2] if not word.startswith("-"))
        lines = str(source.read_text().count("\n"))
        rows.append([each.name, lines, f"{ours * 1e3:8.2f}", f"{theirs * 1e3:8.2f}", f"{ratios[each.name]:.3f}"])
    print_table(["input", "lines", "regmend ms", "other ms", "ratio"], rows)
    print(f"\nGeometric mean {statistics.geometric_mean(ratios.values()):.3f}, highest {max(ratios.values()):.3f}\n")
    return ratios


def time_ptx(ptxas: Path, rounds: int, scratch: Path) -> dict[str, float]:
    copies = [scratch / path.name for path in inputs.ptx_files(scratch)]
    for sample in paths.numbered_samples():
        (scratch / sample.name).write_bytes(sample.read_bytes())
    contests = [contest(path, [], [str(ptxas), "-arch=sm_90a", str(path)]) for path in copies]
    return compare(contests, f"Against ptxas {programs.ptxas_version(ptxas)}", rounds)


def time_amdgpu(files: list[inputs.Compiled], rounds: int) -> dict[str, float]:
    return compare((contest(file.path, [], file.llc) for file in files), "Against llc 22", rounds)


def reads_faster_than_llvm_mc(files: list[inputs.Compiled], rounds: int) -> bool:
    llvm_mc = [str(paths.llvm("llvm-mc")), "-triple=amdgcn-amd-amdhsa", "-filetype=obj"]
    contests = (contest(f.path, ["--passes=none"], [*llvm_mc, f"-mcpu={f.target}", str(f.path)]) for f in files)
    return max(compare(contests, "With --passes=none against llvm-mc 22", rounds).values()) < 1


def is_cheap(ratios: dict[str, float]) -> bool:
    mean = statistics.geometric_mean(ratios.values())
    slow = [name for name, ratio in ratios.items() if ratio > HIGHEST_RATIO]
    print(f"Of the compilers' time, over {len(ratios)} inputs: geometric mean {mean:.3f} (target {HIGHEST_MEAN})")
    print(f"Over the target of {HIGHEST_RATIO} for each: {', '.join(slow) or 'none'}")
    return mean <= HIGHEST_MEAN and not slow


def main() -> int:
    parser = argparse.ArgumentParser(description="Time regmend against ptxas, llc and llvm-mc.")
    parser.add_argument("--rounds", type=int, default=15, help="default: %(default)s")
    parser.add_argument("--ptxas", type=Path, help="default: 13.0, as `make setup` installs it")
    parser.add_argument("--only", choices=["ptx", "amdgpu", "hoisted", "gains"])
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    verdicts: list[bool] = []
    ratios: dict[str, float] = {}
    with tempfile.TemporaryDirectory() as folder:
        if arguments.only in (None, "gains"):
            demo.show_all(arguments.ptxas or paths.ptxas())
            print()
        if arguments.only in (None, "hoisted"):
            verdicts.append(hoisted_spills_are_halved(Path(folder)))
        if arguments.only in (None, "ptx"):
            ratios |= time_ptx(arguments.ptxas or paths.ptxas(), arguments.rounds, Path(folder))
        if arguments.only in (None, "amdgpu"):
            files = list(inputs.amdgpu_files(Path(folder)))
            ratios |= time_amdgpu(files, arguments.rounds)
            verdicts.append(reads_faster_than_llvm_mc(files, arguments.rounds))
    if ratios:
        verdicts.append(is_cheap(ratios))
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except paths.ToolError as error:
        sys.exit(f"bench: {error}")
