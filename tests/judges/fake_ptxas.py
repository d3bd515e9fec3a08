"""A ptxas whose answers a test dictates:  python fake_ptxas.py FOLDER ARGS...

FOLDER/script.json says what to do with the text in FOLDER/original, and what with any other.
The "cubin" is a copy of the input, which shows the test what was assembled.
"""

import json
import sys
from pathlib import Path

OUTPUT_OPTIONS = {"-o", "--output-file"}
OPTIONS_WITH_A_VALUE = OUTPUT_OPTIONS | {"-arch", "--gpu-name", "-maxrregcount", "-e", "-O"}


def main(folder, arguments):
    with (folder / "calls").open("a") as calls:
        print(json.dumps(arguments), file=calls)
    if "--version" in arguments:
        print(f"{folder.name}, release 13.0, V13.0.0")
        return 0

    source = output = None
    for previous, argument in zip(["", *arguments], arguments, strict=False):
        if previous in OUTPUT_OPTIONS:
            output = Path(argument)
        elif previous not in OPTIONS_WITH_A_VALUE and not argument.startswith("-"):
            source = Path(argument)
    text = source.read_bytes()
    which = "original" if text == (folder / "original").read_bytes() else "rewritten"
    answer = json.loads((folder / "script.json").read_text())[which]

    print(answer.get("stdout", ""), end="")
    print(answer.get("stderr", "").format(file=source), end="", file=sys.stderr)
    if "-v" in arguments:
        spill = answer.get("spill", 0)
        print(
            f"    0 bytes stack frame, {spill} bytes spill stores, 0 bytes spill loads",
            file=sys.stderr,
        )
    status = answer.get("status", 0)
    if output and status == 0:
        output.write_bytes(text)
    return status


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:]))
