"""The AMDGPU samples, and the figures in which their targets are stated. It reads text, and needs no LLVM.

python -m tools.amdgpu FILE...
"""

import csv
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from tools.paths import AMDGPU_SAMPLES
from tools.table import print_table

CLANG_OPTIONS = ["--target=amdgcn-amd-amdhsa", "-O3", "-nogpulib", "-cl-std=CL2.0", "-w"]
UNCOUNTED = ("s_nop", "s_wait", "s_delay_alu", "s_clause", "s_set_inst_prefetch", "s_inst_prefetch", "s_code_end")
NO_FALL_THROUGH = ("s_branch", "s_endpgm", "s_setpc")


@dataclass(frozen=True)
class Sample:
    name: str
    limits: dict[str, int]  # the most that each figure may be after the rewrite
    source: Path
    options: list[str]
    least_waves: int  # after the rewrite; 0 if the target names none
    flags: list[str]  # of regmend

    @property
    def path(self) -> Path:
        return AMDGPU_SAMPLES / f"{self.name}.s"

    @property
    def target(self) -> str:
        return self.name.split("_")[-2]


def rows(table: str) -> list[dict[str, str]]:
    with (AMDGPU_SAMPLES / table).open() as file:
        return list(csv.DictReader(file, delimiter="\t"))


def numbered_samples() -> list[Sample]:
    return [
        Sample(
            row["sample"],
            {figure: int(limit) for figure, limit in re.findall(r"(\w+)<=(\d+)", row["limits"])},
            AMDGPU_SAMPLES / "src" / row["source"],
            ["-cl-no-stdinc", "-mllvm", "-amdgpu-internalize-symbols", *row["options"].split()],
            max(map(int, re.findall(r"waves>=(\d+)", row["limits"])), default=0),
            re.findall(r"--\S+", row["limits"]),
        )
        for row in rows("targets.tsv")
    ]


def read_code(text: str) -> tuple[list[list[str]], dict[str, int]]:
    """The instructions as lists of words, and where each block starts."""
    code: list[list[str]] = []
    labels = {}
    for line in text.partition(".amdgpu_metadata")[0].splitlines():
        statement = re.split(r";|//", line)[0].strip()
        if statement.endswith(":") or line.startswith("; %bb."):  # LLVM's mark on a block that needs no label
            labels[statement[:-1] or f"{len(code)}"] = len(code)
        elif re.match(r"[a-z]+_\w+(?!\w|\s*=)", statement):
            code.append(statement.split())
    return code, labels


def reachable(start: int, edges: list[list[int]]) -> set[int]:
    seen: set[int] = set()
    todo = [start]
    while todo:
        new = set(edges[todo.pop()]) - seen
        seen |= new
        todo += new
    return seen


def in_loops(code: list[list[str]], labels: dict[str, int]) -> set[int]:
    forward: list[list[int]] = [[] for _ in code]
    backward: list[list[int]] = [[] for _ in code]
    for at, words in enumerate(code):
        successors = [] if words[0].startswith(NO_FALL_THROUGH) else [at + 1]
        if words[0].startswith(("s_branch", "s_cbranch")) and words[-1] in labels:
            successors.append(labels[words[-1]])
        forward[at] = [successor for successor in successors if successor < len(code)]
        for successor in forward[at]:
            backward[successor].append(at)
    heads = {successor for at, successors in enumerate(forward) for successor in successors if successor <= at}
    inside = {at for head in heads for at in reachable(head, forward) & reachable(head, backward)}
    # An s_branch that leaves a loop still belongs to the loop's block.
    exits = {at for at, words in enumerate(code) if words[0] == "s_branch" and at - 1 in inside}
    return inside | exits - set(labels.values())


def measure(text: str) -> dict[str, int]:
    """Counts are over all functions. Of several kernels' declarations, the largest is taken."""
    code, labels = read_code(text)
    counted = {at: words[0] for at, words in enumerate(code) if not words[0].startswith(UNCOUNTED)}
    return {
        "insts": len(counted),
        "loop_insts": len(counted.keys() & in_loops(code, labels)),
        "lane_ops": sum(name.startswith(("v_readlane", "v_writelane")) for name in counted.values()),
        "scratch_ops": sum(name.startswith(("buffer_", "scratch_")) for name in counted.values()),
        "private_bytes": max(map(int, re.findall(r"\.private_segment_fixed_size: *(\d+)", text)), default=0),
        "vgprs": max(map(int, re.findall(r"\.vgpr_count: *(\d+)", text)), default=0),
    }


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    figures = [[name, *map(str, measure(Path(name).read_text()).values())] for name in sys.argv[1:]]
    print_table(["file", *measure("")], figures)
