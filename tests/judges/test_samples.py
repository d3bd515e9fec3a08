"""What real ptxas versions make of the rewritten samples and traps."""

import csv

import pytest

from tools import paths, sass
from tools.verdict import LOOP_MOV_SLACK, faults, regressions

TRAPS = sorted(p for p in (paths.SAMPLES / "traps").glob("*.ptx") if ".wrong" not in p.suffixes)

with (paths.SAMPLES / "targets.tsv").open() as table:
    TARGETS = {(row["case"], row["ptxas"]): row for row in csv.DictReader(table, delimiter="\t")}

each_sample = pytest.mark.parametrize("sample", paths.numbered_samples(), ids=lambda p: p.stem)


def loop_mov_slack(sample):
    return LOOP_MOV_SLACK if "_triton_" in sample.name else 0


def test_no_sample_or_trap_has_gone_missing():
    assert {case for case, _ in TARGETS} == {sample.stem for sample in paths.numbered_samples()}
    assert TRAPS
    assert all(trap.with_suffix(".wrong.ptx").exists() for trap in TRAPS)


@each_sample
def test_input_has_a_fault_to_cure(sample, measured):
    assert faults(measured(sample, "13.0"))


@each_sample
@pytest.mark.parametrize("version", ["13.0", "13.2"])
def test_sample_meets_its_target(sample, version, rewritten, measured):
    after, target = measured(rewritten(sample), version), TARGETS[sample.stem, version]
    assert (after.codes, after.spill, after.a_race) == ((), 0, 0)
    assert after.gmma == int(target["gmma"])
    assert after.gsb0 <= int(target["gsb0"])
    assert after.arrive <= int(target["arrive"])
    assert after.loop_wait0 <= int(target["loop_wait0"])
    assert after.loop_mov <= int(target["loop_mov"]) + loop_mov_slack(sample)


@each_sample
def test_sample_has_no_message_or_spill_on_cuda_12(sample, rewritten, tmp_path):
    log = sass.assemble(rewritten(sample), paths.ptxas("12.8"), tmp_path / "kernel.cubin")
    assert "(C75" not in log
    assert ", 0 bytes spill stores" in log


@each_sample
def test_sample_is_no_worse_on_the_newest_ptxas(sample, rewritten, measured):
    before, after = measured(sample, "13.5"), measured(rewritten(sample), "13.5")
    assert regressions(before, after, loop_mov_slack(sample)) == []


@each_sample
@pytest.mark.parametrize("version", ["13.0", "13.5"])
def test_sample_keeps_its_float_instructions(sample, version, rewritten, measured):
    assert measured(rewritten(sample), version).floats == measured(sample, version).floats


@pytest.mark.parametrize("trap", TRAPS, ids=lambda p: p.stem)
@pytest.mark.parametrize("version", ["13.0", "13.2"])
def test_trap_is_no_worse_and_keeps_its_float_instructions(trap, version, rewritten, measured):
    before, after = measured(trap, version), measured(rewritten(trap), version)
    assert regressions(before, after) == []
    assert after.floats == before.floats
