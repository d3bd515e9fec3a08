"""The AI Engine samples, each with its options and the initiation interval that it is to reach."""

import csv
import json
from dataclasses import dataclass
from pathlib import Path

from tools import paths, programs
from tools.table import change, print_table


@dataclass(frozen=True)
class Sample:
    path: Path
    flags: list[str]
    before: int
    after: int


def samples() -> list[Sample]:
    with (paths.AIE_SAMPLES / "targets.tsv").open() as table:
        return [
            Sample(paths.AIE_SAMPLES / f"{name}.s", flags.split(), int(before), int(after))
            for name, flags, before, after in list(csv.reader(table, delimiter="\t"))[1:]
        ]


def show(regmend: Path) -> None:
    print("\nAI Engine, before -> after regmend:\n", flush=True)
    rows = []
    for sample in samples():
        report = json.loads(programs.run(regmend, "report", "--format=json", *sample.flags, sample.path).stdout)
        loop = report["files"][0]["functions"][0]["loops"][0]
        figures = [change(loop[f"{name}_before"], loop[f"{name}_after"]) for name in ("ii", "stages", "bytes")]
        rows.append([" ".join([sample.path.stem, *sample.flags[1:]]), *figures, loop["advice"] or ""])
    print_table(["sample", "II", "stages", "bytes", "to gain"], rows)
    print("\nII is the cycles of one iteration, by the machine tables; nothing here was assembled or run.")
