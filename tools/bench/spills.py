"""Counts the spills of the kernel of tools/hoisted.py."""

import re
import sys
from pathlib import Path

from tools import amdgpu, paths, programs
from tools.bench.inputs import hoisted_kernels
from tools.table import print_table


def spill_figures(path: Path) -> list[int]:
    """The kernel has no lane operation, private array or AGPR of its own, so each of these is a spill or a reload."""
    text = path.read_text()
    figures = amdgpu.measure(text)
    spills = [figures["lane_ops"], figures["scratch_ops"], len(re.findall(r"^\s*v_accvgpr_", text, re.M))]
    return [*spills, sum(spills), figures["insts"], programs.fewest_waves(paths.regmend(), path)]


def hoisted_spills_are_halved(scratch: Path) -> bool:
    rows, is_halved = [], True
    for kernel in hoisted_kernels(scratch):
        stages = {"llc": spill_figures(kernel.path)}
        for stage, flags in {"without dead spills": ["--passes=dead-spills"], "regmend": []}.items():
            sys.stderr.write(programs.rewrite(paths.regmend(), kernel.path, scratch / "out.s", *flags))
            stages[stage] = spill_figures(scratch / "out.s")
        rows += [[kernel.path.stem, stage, *map(str, figures)] for stage, figures in stages.items()]
        # A single word is dearer to load than to reload from a lane, so in a loop the sparse layout keeps those.
        is_halved &= "sparse" in kernel.path.stem or 2 * sum(stages["regmend"][:3]) <= sum(stages["llc"][:3])
    print("Spill and reload instructions of a kernel with hoisted invariants:\n")
    print_table(["kernel", "after", "lanes", "scratch", "AGPRs", "together", "all instructions", "waves"], rows)
    print(f"\nThey {'fall' if is_halved else 'do not fall'} by half in the dense builds.\n")
    return is_halved
