"""Small random changes to correct outputs: whatever the checker proves must give the right results."""

import random
import re

import pytest

from tests.amdgpu import wave
from tests.amdgpu.samples import runs_in
from tests.amdgpu.sweep.trial import check, outcome
from tools.amdgpu import numbered_samples
from tools.paths import AMDGPU_SAMPLES

MUTANTS = 24  # of each sample
INSTRUCTION = re.compile(r"\t(?:s|v|buffer|global|scratch)_")


def replace_one(chance, line, pattern, change):
    found = list(re.finditer(pattern, line))
    if not found:
        return line
    number = chance.choice(found)
    return f"{line[: number.start()]}{change(int(number[0], 0))}{line[number.end() :]}"


def another_register(chance, line):
    return replace_one(chance, line, r"(?<=\b[sva])\d+\b", lambda old: abs(old + chance.choice([-2, -1, 1, 2])))


def another_lane(chance, line):
    return replace_one(chance, line, r"(?<=, )\d+$", lambda old: old ^ 1) if "lane_b32" in line else line


def another_mask(chance, line):
    pattern = r"(?<=, )(?:0x\w+|-?\d+)$"
    return replace_one(chance, line, pattern, lambda old: chance.choice([0, -1, old >> 1])) if "exec" in line else line


def another_offset(chance, line):
    return replace_one(chance, line, r"(?<=offset:)\d+", lambda old: abs(old + chance.choice([-4, 4])))


def dropped(_chance, _line):
    return ""


def mutate(chance, text):
    """Returns the mutant and what changed. Each kind is as likely as another, however few lines it fits."""
    lines = text.split("\n")
    places = [index for index, line in enumerate(lines) if INSTRUCTION.match(line)]
    while True:
        change = chance.choice([another_register, another_lane, another_mask, another_offset, dropped])
        for index in chance.sample(places, len(places)):
            old = lines[index].split(";")[0].rstrip()
            if (new := change(chance, old)) != old:
                return "\n".join([*lines[:index], new, *lines[index + 1 :]]), f"line {index + 1}: {old} -> {new}"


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
    for _ in range(MUTANTS):
        mutant, change = mutate(chance, correct)
        status = check(original, mutant).returncode
        assert status in (0, 1), change
        if status:
            rejected.append(mutant)
        else:
            assert misbehaviour(mutant, runs) == "", change
    # The runs can tell a wrong mutant from a right one.
    assert any(misbehaviour(mutant, runs) for mutant in rejected)
