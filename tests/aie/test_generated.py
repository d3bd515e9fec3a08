"""Random kernels: the interpreter judges each rewrite, and each mutant of it that the checker proves."""

from collections import Counter

from tests.soak import hunts

SEEDS = range(40)
MUTATED = range(14)


def test_rewrites_compute_the_same():
    tally = hunts.try_kernels("aie", SEEDS)
    assert tally.notes == []
    assert tally.counts["aie", "rewritten"] >= len(SEEDS) // 2


def test_no_wrong_mutant_is_proved():
    tally, totals = hunts.try_mutants("aie", MUTATED, share_to_judge=0.2), Counter()
    for (_, column), count in tally.counts.items():
        totals[column] += count
    assert tally.notes == []
    assert totals["refused"] >= 2 * len(MUTATED)
    assert totals["and shown wrong"] > 0
