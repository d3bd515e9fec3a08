"""Rewrites every PTX file under a folder and compares ptxas's figures before and after.

    python -m tools.sweep.compare [--ptxas PTXAS] [--regmend REGMEND] FOLDER

Exits with 1 unless every fault is cured or explained, nothing is worse, fusion is unchanged and
a second run changes nothing. A file that ptxas rejects as it stands is counted and left out.
"""

import argparse
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tools import paths, programs, sass
from tools.table import change
from tools.verdict import LOOP_MOV_SLACK, faults, is_serialized, regressions

SHOWN = ("codes", "gsb0", "arrive", "loop_wait0", "loop_mov", "regs", "spill", "a_race")


@dataclass(frozen=True)
class Outcome:
    before: sass.Figures
    after: sass.Figures
    rewritten: bool
    settled: bool  # a second run changes nothing
    announced: set[str]  # the faults that regmend reports and does not claim to cure

    @property
    def cured(self) -> bool:
        return bool(faults(self.before)) and not faults(self.after)

    @property
    def explained(self) -> bool:
        return bool(faults(self.after)) and not self.unexplained

    @property
    def unexplained(self) -> list[str]:
        return sorted(faults(self.after) - self.announced)

    @property
    def worse(self) -> list[str]:
        return regressions(self.before, self.after, LOOP_MOV_SLACK)

    @property
    def fusion_changed(self) -> bool:
        return self.before.floats != self.after.floats

    def complaints(self) -> list[str]:
        found = [f"UNEXPLAINED {fault}" for fault in self.unexplained]
        found += [f"WORSE {regression}" for regression in self.worse]
        if self.fusion_changed:
            found.append(f"FUSION {self.before.cells()['floats']} -> {self.after.cells()['floats']}")
        if not self.settled:
            found.append("UNSETTLED")
        return found

    def cells(self) -> list[str]:
        old, new = self.before.cells(), self.after.cells()
        plain = "rewritten" if self.rewritten else "unchanged"
        verdict = "cured" if self.cured else "explained" if self.explained else plain
        changes = [change(old[name], new[name]) for name in SHOWN]
        return [*changes, "; ".join([verdict, *self.complaints()])]


def try_rewrite(source: Path, before: sass.Figures, regmend: Path, ptxas: Path, options: Sequence[str]) -> Outcome:
    with tempfile.TemporaryDirectory() as scratch:
        once, twice = Path(scratch) / "once.ptx", Path(scratch) / "twice.ptx"
        sys.stderr.write(programs.rewrite(regmend, source, once))
        programs.rewrite(regmend, once, twice)
        rewritten = once.read_bytes() != source.read_bytes()
        return Outcome(
            before=before,
            after=sass.measure(once, ptxas, options) if rewritten else before,
            rewritten=rewritten,
            settled=twice.read_bytes() == once.read_bytes(),
            announced={cause.code for cause in programs.causes(regmend, source) if not cause.cured},
        )


def summary(outcomes: Sequence[Outcome]) -> dict[str, object]:
    before, after = [each.before for each in outcomes], [each.after for each in outcomes]
    return {
        "builds": len(outcomes),
        "rewritten": sum(each.rewritten for each in outcomes),
        "serialized": change(*(sum(map(is_serialized, side)) for side in (before, after))),
        "racing": change(*(sum(f.a_race > 0 for f in side) for side in (before, after))),
        "any message or race": change(*(sum(bool(faults(f)) for f in side) for side in (before, after))),
        "cured": sum(each.cured for each in outcomes),
        "explained": sum(each.explained for each in outcomes),
        "unexplained": sum(bool(each.unexplained) for each in outcomes),
        "worse": sum(bool(each.worse) for each in outcomes),
        "fusion changed": sum(each.fusion_changed for each in outcomes),
        "second run unchanged": sum(each.settled for each in outcomes),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description="Judge regmend's rewrites of a folder of PTX.")
    sass.add_ptxas_arguments(parser)
    parser.add_argument("--regmend", type=Path, help="default: $REGMEND, else build/regmend")
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    regmend = arguments.regmend.absolute() if arguments.regmend else paths.regmend()
    ptxas, options = arguments.ptxas or paths.ptxas(), arguments.ptxas_option
    version = programs.ptxas_version(ptxas)
    paths.nvdisasm()  # fail here, or every file would look rejected

    outcomes, rejected, failed = [], 0, 0
    print("build", *SHOWN, "verdict", sep="\t")
    for source in sorted(arguments.folder.rglob("*.ptx")):
        name = source.relative_to(arguments.folder).with_suffix("")
        try:
            before = sass.measure(source, ptxas, options)
        except paths.ToolError:
            rejected += 1
            continue
        try:
            outcomes.append(try_rewrite(source, before, regmend, ptxas, options))
            print(name, *outcomes[-1].cells(), sep="\t", flush=True)
        except paths.ToolError as error:
            failed += 1
            print(f"{name}: FAILED: {error}", file=sys.stderr)
    if not outcomes and not failed:
        raise paths.ToolError(f"{arguments.folder} has no .ptx file that ptxas {version} accepts")

    print(f"\nptxas {version}")
    totals = {**summary(outcomes), "failed": failed, "inputs that ptxas rejects": rejected}
    for label, total in totals.items():
        print(f"{label:<26} {total}")
    return 1 if failed or any(each.complaints() for each in outcomes) else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except paths.ToolError as error:
        sys.exit(f"sweep: {error}")
