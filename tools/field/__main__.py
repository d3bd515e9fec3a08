"""Compiles fla-core and liger-kernel, runs regmend on each build, and prints the figures. `make field` runs this.

Exit status: 1 on a fault, or if a figure falls behind tools/field/record.json.
"""

import argparse
import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tools import paths
from tools.field import record, summary
from tools.field.cache import Cache
from tools.field.findings import BORROWED_TARGETS, NVIDIA_TARGETS, TARGETS, Build, Findings
from tools.field.trial import try_build
from tools.table import print_table

SUITES = ["fla", "liger"]
SAMPLE = r"^fla\.(gdn_decode|gla|rwkv7)\.|^liger\.(?!int2|mlp|moe)"


def parse_arguments(arguments: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "python -m tools.field", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"the default is {' '.join(TARGETS)}")
    parser.add_argument("--record", action="store_true", help="make these figures the record, in the docs too")
    parser.add_argument("--jobs", type=int, default=len(os.sched_getaffinity(0)), help="the default is all cores")
    parser.add_argument("--folder", type=Path, default=paths.INSTALLED / "field", help="has builds/ and cache/")
    parser.add_argument("--keep", type=Path, default=paths.ROOT / "build" / "field", help="gets regmend's outputs")
    options = parser.parse_args(arguments)
    known = [*TARGETS, *BORROWED_TARGETS]
    if unknown := set(options.targets) - set(known):
        parser.error(f"unknown target {min(unknown)}; choose from {' '.join(known)}")
    if options.jobs < 1:
        parser.error("--jobs must be positive")
    options.targets = [target for target in known if target in options.targets] or TARGETS
    return options


def compile_target(target: str, folder: Path) -> None:
    """In a process of its own, since the packages look at the device as they load."""
    release, _, name = target.rpartition("/")
    command = [sys.executable, "-m", "tools.field.compiler", "--target", name, "--out", str(folder / release), *SUITES]
    command += ["--only", SAMPLE] * (target in BORROWED_TARGETS)
    # The user's settings, or regmend's own hook on PYTHONPATH, would change the builds.
    variables = {name: value for name, value in os.environ.items() if not name.startswith(("TRITON_", "PYTHONPATH"))}
    variables["TRITON_DEFAULT_FP_FUSION"] = "1"  # the default, but Triton warns unless it is stated
    if release:
        variables["PYTHONPATH"] = str(paths.INSTALLED / "field" / release)
    if subprocess.run(command, cwd=paths.ROOT, env=variables, stdout=subprocess.DEVNULL, check=False).returncode:
        raise paths.ToolError(f"`{' '.join(command)}` failed")


def builds_of(target: str, folder: Path, recorded: list[str]) -> list[Build]:
    """The recorded builds, whether they exist or not, and any others that are there."""
    if not recorded or not all(Build(folder, target, name).exists() for name in recorded):
        print(f"field: compiling for {target}", file=sys.stderr, flush=True)
        compile_target(target, folder)
    names = {*recorded, *(path.stem for path in (folder / target).glob("*.json"))}
    return [Build(folder, target, name) for name in sorted(names)]


def try_builds(builds: list[Build], options: argparse.Namespace) -> list[Findings]:
    trial = partial(try_build, regmend=paths.regmend(), outputs=options.keep, cache=Cache(options.folder / "cache"))
    if options.jobs == 1:
        return list(map(trial, builds))
    with ProcessPoolExecutor(options.jobs) as pool:
        return list(pool.map(trial, builds))


def write_details(path: Path, results: list[Findings]) -> None:
    lines = ["build\trewritten\twarnings\ttime\tmatrix loop\tbefore\tafter"]
    for each in results:
        cells = [each.build.name, int(each.is_rewritten), each.warnings, f"{summary.time_share(each):.1f}%"]
        cells += [cell for loop in each.loops for cell in (int(loop.is_matrix), loop.before, loop.after)]
        lines.append("\t".join(map(str, cells)))
    path.write_text("\n".join(lines) + "\n")


def main(arguments: list[str] | None = None) -> int:
    options, recorded = parse_arguments(arguments), record.read()
    options.keep.mkdir(parents=True, exist_ok=True)
    rows, ptx_rows, faults, behind = [], [], {}, []
    for target in options.targets:
        builds = builds_of(target, options.folder.absolute() / "builds", recorded.builds.get(target, []))
        print(f"field: measuring {target}", file=sys.stderr, flush=True)
        results = try_builds([build for build in builds if build.exists()], options)
        write_details(options.keep / f"{target.replace('/', '-')}.tsv", results)
        if not builds:
            faults[target] = ["nothing was compiled"]
        faults |= {str(build): ["it was not compiled"] for build in builds if not build.exists()}
        faults |= {str(each.build): each.faults for each in results if each.faults}
        row = summary.summarize(results)
        rows.append(summary.cells(target, row))
        if target in NVIDIA_TARGETS:
            ptx_rows.append(summary.cells(target, row, summary.PTX_COLUMNS))
        if target in BORROWED_TARGETS:
            continue
        if options.record:
            recorded.figures[target], recorded.builds[target] = row, [each.build.name for each in results]
        elif target in recorded.figures:
            behind += [f"{target}: {setback}" for setback in summary.setbacks(row, recorded.figures[target])]
        else:
            behind.append(f"{target}: the record has no figures")

    print_table(summary.HEADER, rows)
    if ptx_rows:
        print()
        print_table(summary.PTX_HEADER, ptx_rows)
    if options.record:
        record.write(recorded)
    if faults:
        print(f"\nBuilds at fault: {len(faults)}. The outputs are in {options.keep}.")
        print(*(f"{build}: {fault}" for build, found in faults.items() for fault in found), sep="\n")
    if behind:
        print("\nBehind the record. If that is meant, run `make field FIELD=--record`.", *behind, sep="\n")
    return 1 if faults or behind else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except paths.ToolError as error:
        sys.exit(f"field: {error}")
