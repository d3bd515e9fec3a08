"""Runs one file and prints the CRC of its first buffer, or runs two and compares all their buffers.

    python -m tests.amdgpu.wave FILE [REWRITTEN] [--arguments 'u32:64 u32:192 12345 3']...

Without --arguments, the runs are the file's own `; run: ARGUMENTS = CRC` lines, or else the rows of
samples/amdgpu/runs.tsv with its name, and their CRCs are checked too.
Exit status: 0 all is well, 1 a fault or a difference, 2 the files could not be run.
"""

import argparse
import sys
from pathlib import Path

from tests.amdgpu.samples import Run, runs_in
from tests.amdgpu.wave import FaultError, UnknownError, crc, run


def outcome(path, arguments, seed):
    try:
        return run(path.read_text(), arguments, seed)
    except (FaultError, UnknownError) as error:
        raise type(error)(f"{path}: {error}") from None


def verdict(files, wanted, seeds):
    """Whether the run went well, and what to say of it."""
    try:
        first, *others = [outcome(path, wanted.arguments, seed) for path in files for seed in range(seeds)]
    except FaultError as fault:
        return False, f"fault: {fault}"
    if any(other != first for other in others):
        return False, "the buffers differ: " + " ".join(map(crc, [first, *others]))
    if wanted.crc not in (None, crc(first)):
        return False, f"{crc(first)}, but it should be {wanted.crc}"
    return True, crc(first)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("rewritten", type=Path, nargs="?")
    parser.add_argument("-a", "--arguments", action="append", default=[])
    parser.add_argument("--seeds", type=int, default=2, help="initial states for each run; default: %(default)s")
    options = parser.parse_args()
    runs = [Run(arguments, None) for arguments in options.arguments] or runs_in(
        options.file.read_text(), options.file.stem
    )
    if not runs or options.seeds < 1:
        parser.error("there is nothing to run: give --arguments, and at least one seed")
    status = 0
    for wanted in runs:
        is_good, message = verdict(list(filter(None, [options.file, options.rewritten])), wanted, options.seeds)
        print(f"{wanted.arguments}: {message}")
        status |= not is_good
    return status


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (UnknownError, OSError) as error:
        print(f"cannot run: {error}", file=sys.stderr)
        sys.exit(2)
