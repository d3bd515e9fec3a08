"""Judges the figures of a rewrite against those of its input."""

from tools.sass import Figures

# Codes for which ptxas runs every wgmma of the function one at a time.
SERIALIZING = frozenset(f"C75{number:02}" for number in (9, 10, 11, 12, 13, 14, 15, 16, 18, 20))
# Moves of addresses and counters come and go with ptxas's register assignment.
LOOP_MOV_SLACK = 4


def is_serialized(figures: Figures) -> bool:
    return not SERIALIZING.isdisjoint(figures.codes)


def faults(figures: Figures) -> set[str]:
    """What is wrong, under the names that `regmend report` uses."""
    return set(figures.codes) | ({"race"} if figures.a_race else set())


def regressions(before: Figures, after: Figures, loop_mov_slack: int = 0) -> list[str]:
    """Each way in which after is worse. Registers and waits outside the loop may rise."""
    found = [f"new {code}" for code in after.codes if code not in before.codes]
    if after.gmma != before.gmma:
        found.append(f"gmma {before.gmma} -> {after.gmma}")
    for name in ("gsb0", "arrive", "loop_wait0", "loop_mov", "spill", "a_race"):
        old, new = getattr(before, name), getattr(after, name)
        if new > old + (loop_mov_slack if name == "loop_mov" else 0):
            found.append(f"{name} {old} -> {new}")
    return found
