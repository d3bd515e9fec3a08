"""Rewrites the numbered samples and compares them, before and after: PTX under the real ptxas, the rest by its text.

python -m tools.demo [--ptxas PTXAS]
"""

import argparse
import sys
from pathlib import Path

from tools import aie, amdgpu, paths, programs, sass
from tools.table import change, print_table
from tools.verdict import faults

OUTPUT = paths.ROOT / "build" / "demo"

# heading: (figure, meaning)
COLUMNS = {
    "messages": ("codes", "what ptxas says when it adds a wait or a fence, or serializes wgmma"),
    "batches": ("gsb0", "runs of wgmma that are issued together; fewer is better"),
    "drains": ("loop_wait0", "waits in the loop for every wgmma in flight"),
    "moves": ("loop_mov", "register moves in the loop"),
    "races": ("a_race", "writes to an A register that a wgmma may still be reading"),
    "registers": ("regs", "registers a thread"),
}
AMDGPU_COLUMNS = {
    "instructions": ("insts", "without waits, nops and hints"),
    "in loops": ("loop_insts", "those of them that are inside a loop"),
    "lanes": ("lane_ops", "v_readlane and v_writelane"),
    "scratch": ("scratch_ops", "loads and stores of private memory"),
    "bytes": ("private_bytes", "private memory a lane"),
    "VGPRs": ("vgprs", "vector registers a lane"),
    "waves": ("waves", "waves a SIMD, as `regmend report` gives them"),
}


def row(name: str, before: sass.Figures, after: sass.Figures) -> list[str]:
    old, new = ({**f.cells(), "codes": " ".join(f.codes) or "none"} for f in (before, after))
    return [name, *(change(old[figure], new[figure]) for figure, _ in COLUMNS.values())]


def print_with_legend(columns: dict[str, tuple[str, str]], rows: list[list[str]]) -> None:
    print_table(["sample", *columns], rows)
    print()
    for heading, (_, meaning) in columns.items():
        print(f"{heading:<{max(map(len, columns)) + 1}} {meaning}")


def rewrite(regmend: Path, sample: Path, *flags: str) -> Path:
    sys.stderr.write(programs.rewrite(regmend, sample, OUTPUT / sample.name, *flags))
    return OUTPUT / sample.name


def show_ptx(regmend: Path, ptxas: Path) -> None:
    print(f"PTX, before -> after regmend, with ptxas {programs.ptxas_version(ptxas)}:\n", flush=True)
    rows, faulty_before, faulty_after = [], 0, 0
    for sample in paths.numbered_samples():
        before, after = sass.measure(sample, ptxas), sass.measure(rewrite(regmend, sample), ptxas)
        rows.append(row(sample.stem, before, after))
        faulty_before += bool(faults(before))
        faulty_after += bool(faults(after))
    print_with_legend(COLUMNS, rows)
    print(f"\nSamples with a message or a race: {faulty_before} before, {faulty_after} after.")


def show_amdgpu(regmend: Path) -> None:
    print("\nAMDGPU, before -> after regmend:\n", flush=True)
    rows = []
    for sample in amdgpu.numbered_samples():
        old, new = (
            {**amdgpu.measure(path.read_text()), "waves": programs.fewest_waves(regmend, path)}
            for path in (sample.path, rewrite(regmend, sample.path, *sample.flags))
        )
        name = " ".join([sample.name, *sample.flags])
        rows.append([name, *(change(old[figure], new[figure]) for figure, _ in AMDGPU_COLUMNS.values())])
    print_with_legend(AMDGPU_COLUMNS, rows)


def show_all(ptxas: Path) -> None:
    regmend = paths.regmend()
    OUTPUT.mkdir(parents=True, exist_ok=True)
    show_ptx(regmend, ptxas)
    show_amdgpu(regmend)
    aie.show(regmend)
    print("\nThe figures count machine instructions; they are not timings.")
    print(f"The rewritten files are in {OUTPUT.relative_to(paths.ROOT)}/.")


def main() -> None:
    parser = argparse.ArgumentParser(description="Show the samples' figures before and after regmend.")
    parser.add_argument("--ptxas", type=Path, help="default: 13.0, as `make setup` installs it")
    show_all(parser.parse_args().ptxas or paths.ptxas())


if __name__ == "__main__":
    try:
        main()
    except paths.ToolError as error:
        sys.exit(f"demo: {error}")
