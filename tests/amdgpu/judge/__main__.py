"""Lists what LLVM finds missing in AMDGPU assembly. Needs `make build/amdmc`.

    python -m tests.amdgpu.judge [--against ORIGINAL] FILE...

Exit status: 0 nothing found, 1 findings, 2 some file could not be judged.
"""

import argparse
import sys
from pathlib import Path

from tests.amdgpu.judge import NotJudgedError, findings, new_findings
from tools.paths import ToolError


def judge(path, arguments):
    texts = [file.read_text(errors="replace") for file in (arguments.against, path) if file]
    found = (new_findings if arguments.against else findings)(
        *texts, arguments.mcpu, arguments.mattr, llvm=arguments.llvm
    )
    for finding in found:
        print(f"{path}:{finding}")
    return 1 if found else 0


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--against", type=Path, metavar="ORIGINAL", help="list only what this file does not have too")
    parser.add_argument("--mcpu", help="for files without .amdgcn_target")
    parser.add_argument("--mattr", default="", help="more features, as in --mattr=-xnack")
    parser.add_argument("--llvm", type=int, choices=(22, 24), help="whose passes; 24 for gfx1250 and the expert mode")
    arguments = parser.parse_args()
    status = 0
    for path in arguments.files:
        try:
            status = max(status, judge(path, arguments))
        except (NotJudgedError, OSError, ToolError) as error:
            print(f"{path}: cannot judge: {error}", file=sys.stderr)
            status = 2
    return status


if __name__ == "__main__":
    sys.exit(main())
