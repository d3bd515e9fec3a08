"""Random kernels on a larger scale than the tests: python -m tests.differential {fuzz,write} FIRST LAST FOLDER"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from .generator import generate_kernel
from .reader import UnsupportedError
from .trial import Trial


def write(seeds, options):
    for seed in seeds:
        (options.folder / f"seed{seed}.ptx").write_text(generate_kernel(seed))
    return 0


def try_seed(seed, scratch, options):
    """Whether the kernel was rewritten, how many of its mutants ran differently, and the faults found."""
    try:
        trial = Trial(f"seed{seed}", generate_kernel(seed), scratch)
        faults = trial.rewrite_faults()
        if not faults and options.ptxas and trial.was_rewritten:
            faults = trial.assembler_faults()
        faults = faults or trial.checker_faults(options.mutation_rounds)
    except (UnsupportedError, subprocess.TimeoutExpired) as error:
        return False, 0, [repr(error)]
    return trial.was_rewritten, trial.wrong_mutants.total(), faults


def fuzz(seeds, options):
    rewritten = mutants = failed = 0
    for seed in seeds:
        with tempfile.TemporaryDirectory() as scratch:
            was_rewritten, wrong_mutants, faults = try_seed(seed, Path(scratch), options)
            if faults:
                for path in Path(scratch).iterdir():
                    shutil.copy(path, options.folder)
        for fault in faults:
            print(f"seed {seed}: {fault.strip()}", flush=True)
        rewritten += was_rewritten
        mutants += wrong_mutants
        failed += bool(faults)
    print(f"{len(seeds)} kernels, {rewritten} rewritten, {mutants} wrong mutants, {failed} kernels with faults")
    return 1 if failed else 0


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tests.differential")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    fuzzing = commands.add_parser("fuzz", help="judge regmend on random kernels, and keep those that show a fault")
    fuzzing.add_argument("--ptxas", action="store_true", help="also assemble every rewritten kernel")
    fuzzing.add_argument("--mutation-rounds", type=int, default=0, metavar="N", help="try each mutation N times")
    writing = commands.add_parser("write", help="only write the kernels")
    for command, action in ((fuzzing, fuzz), (writing, write)):
        command.add_argument("first", type=int, help="the first seed")
        command.add_argument("last", type=int, help="the last seed")
        command.add_argument("folder", type=Path, help="where the kernels go")
        command.set_defaults(action=action)
    options = parser.parse_args(arguments)
    options.folder.mkdir(parents=True, exist_ok=True)
    return options.action(range(options.first, options.last + 1), options)


if __name__ == "__main__":
    sys.exit(main())
