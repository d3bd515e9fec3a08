"""Runs regmend and the judges on many files. Needs `make all build/amdmc`.

    python -m tests.amdgpu.sweep compiled             the test kernels and the samples' sources, built in every way
    python -m tests.amdgpu.sweep triton               the Triton kernels
    python -m tests.amdgpu.sweep generated FIRST LAST random kernels, which are also run before and after
    python -m tests.amdgpu.sweep files FILE...        any assembly

Exit status: 1 if regmend has a fault, or understands under 95% of the functions.
"""

import argparse
import multiprocessing
import re
import subprocess
import sys
from collections import Counter
from functools import partial
from pathlib import Path

from tests.amdgpu.samples import runs_in
from tests.amdgpu.sweep import corpus
from tests.amdgpu.sweep.trial import KINDS, Trial, try_text

LEAST_UNDERSTOOD = 0.95


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("set", choices=["compiled", "triton", "generated", "files"])
    parser.add_argument("operands", nargs="*")
    parser.add_argument("--only", default="", metavar="REGEX", help="of the names, such as 'gfx942.*memory'")
    parser.add_argument("--cache", type=Path, metavar="FOLDER", help="keeps the compiled files for the next sweep")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="gets the input and output of each fault")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    if options.set == "generated" and not (len(options.operands) == 2 and all(map(str.isdigit, options.operands))):
        parser.error("give the first and the last seed")
    return options


def builds_for(options):
    if options.set == "files":
        options.cache = None
        return [corpus.Build(name.removesuffix(".s"), Path(name).read_text) for name in options.operands]
    if options.set == "generated":
        first, last = map(int, options.operands)
        return corpus.generated(range(first, last + 1))
    return corpus.compiled() if options.set == "compiled" else corpus.triton()


def try_build(options, build):
    """The trial, or None, and the lines to print."""
    try:
        text = build.text(options.cache)
    except corpus.NotCompiledError as error:
        return None, [f"{build.name}: not compiled: {error}"]
    try:
        trial = try_text(text, runs_in(text, Path(build.name).name))
    except (AssertionError, subprocess.TimeoutExpired) as error:
        trial = Trial(faults=[("crashed", str(error))])
    if trial.faults and options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
        for suffix, content in ((".s", text), (".out.s", trial.output)):
            (options.keep / (Path(build.name).name + suffix)).write_text(content)
    notes = [
        *dict(reversed(trial.faults)).items(),
        *(("original is wrong", each) for each in trial.original_faults[:1]),
    ]
    return trial, [f"{build.name}: {kind}: {details.strip().splitlines()[0]}" for kind, details in notes]


def main():
    options = parse_arguments()
    builds = [build for build in builds_for(options) if re.search(options.only, build.name)]
    totals = Counter()
    with multiprocessing.Pool(options.jobs) as pool:
        for trial, lines in pool.imap(partial(try_build, options), builds):
            for line in lines:
                print(line, flush=True)
            totals["files" if trial else "not compiled"] += 1
            if trial:
                totals.update(functions=trial.functions, understood=trial.understood, rewritten=int(trial.is_rewritten))
                totals.update({"runs compared": trial.runs, "original is wrong": int(bool(trial.original_faults))})
                totals.update({kind for kind, _ in trial.faults})
    share = totals["understood"] / max(totals["functions"], 1)
    print(f"\n{totals['understood']} of {totals['functions']} functions understood ({share:.1%})")
    for name in ("files", "not compiled", "original is wrong", "rewritten", "runs compared", *KINDS):
        print(f"{totals[name]:6} {name}")
    return 1 if share < LEAST_UNDERSTOOD or any(totals[kind] for kind in KINDS) else 0


if __name__ == "__main__":
    sys.exit(main())
