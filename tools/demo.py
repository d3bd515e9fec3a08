"""Rewrites the numbered samples and shows what the real ptxas makes of them, before and after.

python -m tools.demo [--ptxas PTXAS]
"""

import argparse
import sys
from pathlib import Path

from tools import paths, programs, sass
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


def row(name: str, before: sass.Figures, after: sass.Figures) -> list[str]:
    old, new = ({**f.cells(), "codes": " ".join(f.codes) or "none"} for f in (before, after))
    return [name, *(change(old[figure], new[figure]) for figure, _ in COLUMNS.values())]


def main() -> None:
    parser = argparse.ArgumentParser(description="Show ptxas's figures before and after regmend.")
    parser.add_argument("--ptxas", type=Path, help="default: 13.0, as `make setup` installs it")
    ptxas = parser.parse_args().ptxas or paths.ptxas()
    regmend = paths.regmend()
    print(f"Before -> after regmend, with ptxas {programs.ptxas_version(ptxas)}:\n", flush=True)

    OUTPUT.mkdir(parents=True, exist_ok=True)
    rows, faulty_before, faulty_after = [], 0, 0
    for sample in paths.numbered_samples():
        rewritten = OUTPUT / sample.name
        sys.stderr.write(programs.rewrite(regmend, sample, rewritten))
        before, after = sass.measure(sample, ptxas), sass.measure(rewritten, ptxas)
        rows.append(row(sample.stem, before, after))
        faulty_before += bool(faults(before))
        faulty_after += bool(faults(after))

    print_table(["sample", *COLUMNS], rows)
    print()
    for heading, (_, meaning) in COLUMNS.items():
        print(f"{heading:<10} {meaning}")
    print(f"\nSamples with a message or a race: {faulty_before} before, {faulty_after} after.")
    print("The figures count machine instructions; they are not timings.")
    print(f"The rewritten files are in {OUTPUT.relative_to(paths.ROOT)}/.")


if __name__ == "__main__":
    try:
        main()
    except paths.ToolError as error:
        sys.exit(f"demo: {error}")
