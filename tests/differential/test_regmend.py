"""regmend's rewrites keep their meaning, and its checker proves no wrong one."""

from collections import Counter
from functools import cache

import pytest

from .generator import generate_kernel
from .mutations import MUTATIONS
from .programs import numbered_samples
from .trial import Trial

SAMPLES = {path.stem: path for path in numbered_samples()}
SEEDS = {f"seed{seed}": seed for seed in range(200)}


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    """Gives the trial of a sample or seed by name. Each is rewritten once for all the tests."""
    folder = tmp_path_factory.mktemp("trials")

    @cache
    def by_name(name):
        return Trial(name, SAMPLES[name].read_text() if name in SAMPLES else generate_kernel(SEEDS[name]), folder)

    return by_name


def rewritten(trial, names):
    return [trial(name) for name in names if trial(name).was_rewritten]


@pytest.mark.parametrize("name", [*SAMPLES, *SEEDS])
def test_the_output_is_equivalent_proved_and_settled(trial, name):
    assert trial(name).rewrite_faults() == []


def test_every_sample_is_rewritten(trial):
    assert len(rewritten(trial, SAMPLES)) == len(SAMPLES) > 0


def test_a_fair_share_of_the_random_kernels_is_rewritten(trial):
    assert len(rewritten(trial, SEEDS)) >= 0.4 * len(SEEDS)


def test_ptxas_accepts_the_output(trial):
    trials = rewritten(trial, SEEDS)[:50]
    assert trials
    assert [(each.name, fault) for each in trials for fault in each.assembler_faults()] == []


@pytest.mark.parametrize(("names", "enough"), [(SAMPLES, 60), (SEEDS, 200)], ids=["samples", "seeds"])
def test_no_wrong_mutant_is_proved(trial, names, enough):
    trials = rewritten(trial, names)[:60]
    assert [fault for each in trials for fault in each.checker_faults()] == []
    shown_wrong = sum((each.wrong_mutants for each in trials), Counter())
    assert shown_wrong.total() >= enough
    assert set(shown_wrong) == {mutation.__name__ for mutation in MUTATIONS}
