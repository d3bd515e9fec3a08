"""Checks that includes point one way, and that no checker uses what the passes use.

python -m tools.layers [ROOT]
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from tools import paths

TARGETS = ["ptx", "amdgpu", "aie"]
# From the top. Rooms on one level do not include each other.
LEVELS = [["cli"], ["driver"], ["include"], TARGETS, ["report"], ["alloc"], ["check"], ["flow"], ["grammar"], ["text"]]
LEVELS += [["base"]]
LEVEL_OF = {room: level for level, rooms in enumerate(LEVELS) for room in rooms}
CHECKERS = re.compile(r"src/(check/|\w+/proof/|amdgpu/counts/check)")
OF_THE_PASSES = re.compile(r"src/(alloc/|flow/liveness|\w+/(analysis/|passes/|packed/|pipeline/|pressure/|draft\.h))")


def room_of(name: str) -> str:
    return name.removeprefix("src/").partition("/")[0]


def read_includes(root: Path) -> dict[str, list[str]]:
    """By file: the project's headers that it names, all as paths from the root."""
    files = [path for folder in ("src", "grammar", "include") for path in sorted((root / folder).rglob("*.*"))]
    return {
        path.relative_to(root).as_posix(): [
            f"{folder}/{header}"
            for header in re.findall(r'^\s*#\s*include "([^"]+)"', path.read_text(), re.M)
            for folder in ("src", "grammar", "include", path.parent.relative_to(root).as_posix())
            if (root / folder / header).exists()
        ]
        for path in files
    }


def may_include(name: str, header: str) -> bool:
    room, other = room_of(name), room_of(header)
    if ".." in header or (room == "cli" and other not in ("cli", "include")):
        return False
    return room == other or LEVEL_OF.get(room, len(LEVELS)) < LEVEL_OF.get(other, -1)


def reached_from(name: str, includes: dict[str, list[str]]) -> list[str]:
    reached = [name]
    for file in reached:
        reached += [header for header in dict.fromkeys(includes.get(file, [])) if header not in reached]
    return reached[1:]


def faults(root: Path) -> Iterator[str]:
    includes = read_includes(root)
    for name, headers in includes.items():
        for header in dict.fromkeys(headers):
            if not may_include(name, header):
                yield f"{name}: error: {room_of(name)} may not include {header}"
        for header in reached_from(name, includes) if CHECKERS.match(name) else []:
            if OF_THE_PASSES.match(header):
                yield f"{name}: error: a checker may not depend on {header}, which the passes use"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]) if len(sys.argv) > 1 else paths.ROOT)) or None)
