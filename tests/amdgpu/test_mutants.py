"""Small random changes to correct outputs: whatever the checker proves must give the right results."""

import difflib
import itertools
import random

import pytest

from tests.amdgpu import wave
from tests.amdgpu.mutations import MUTATIONS
from tests.amdgpu.samples import runs_in
from tests.amdgpu.sweep.trial import check, outcome
from tools.amdgpu import numbered_samples
from tools.paths import AMDGPU_SAMPLES

MUTANTS = 16  # of each sample


def mutants(chance, text):
    """The kinds take turns, however few lines they fit."""
    for kind in itertools.cycle(MUTATIONS):
        if (mutant := MUTATIONS[kind](chance, text)) not in (None, text):
            yield mutant, "".join(difflib.unified_diff(text.splitlines(True), mutant.splitlines(True), n=0))


def misbehaviour(text, runs):
    for seed, wanted in enumerate(runs):
        buffers, error = outcome(text, wanted.arguments, seed)
        if error or wave.crc(buffers) != wanted.crc:
            return f"{wanted.arguments}: {error or 'another result'}"
    return ""


@pytest.mark.parametrize("sample", numbered_samples(), ids=lambda sample: sample.name)
def test_no_wrong_mutant_is_proved(sample):
    original = sample.path.read_text()
    correct = (AMDGPU_SAMPLES / "expected" / sample.path.name).read_text()
    runs, chance = runs_in("", sample.path.stem), random.Random(sample.name)
    assert check(original, correct).returncode == 0
    rejected = []
    for mutant, change in itertools.islice(mutants(chance, correct), MUTANTS):
        status = check(original, mutant).returncode
        assert status in (0, 1), change
        if status:
            rejected.append(mutant)
        else:
            assert misbehaviour(mutant, runs) == "", change
    # The runs can tell a wrong mutant from a right one.
    assert any(misbehaviour(mutant, runs) for mutant in rejected)
