"""Random kernels: the interpreter judges each rewrite, and each mutant of it that the checker proves."""

from dataclasses import dataclass

from tests.aie import generator, trial

SEEDS = range(40)
MUTANTS = 3


@dataclass
class Verdict:
    is_rewritten: bool = False
    refused: int = 0


def judge(seed: int, mutants: int = 0) -> Verdict:
    kernel = generator.kernel(seed)
    done = trial.regmend(*kernel.flags, text=kernel.text)
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    verdict = Verdict(done.stdout != kernel.text)
    if not verdict.is_rewritten:
        return verdict
    difference = trial.difference(kernel.text, done.stdout, kernel.flags, kernel.counts)
    assert not difference, difference
    assert trial.rewrite(done.stdout, kernel.flags) == done.stdout, "a second run changes it"
    for mutant in trial.mutants(done.stdout, seed, mutants):
        if trial.objection(kernel.text, mutant, kernel.flags):
            verdict.refused += 1
        else:
            assert not trial.difference(kernel.text, mutant, kernel.flags, kernel.counts), "a wrong mutant is proved"
    return verdict


def test_rewrites_compute_the_same_and_wrong_mutants_are_refused():
    verdicts = [judge(seed, MUTANTS) for seed in SEEDS]
    assert sum(verdict.is_rewritten for verdict in verdicts) >= len(SEEDS) // 2
    assert sum(verdict.refused for verdict in verdicts) >= len(SEEDS) // 2
