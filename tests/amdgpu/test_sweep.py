"""A small part of the sweep. `python -m tests.amdgpu.sweep` runs the whole."""

import re

import pytest

from tests.amdgpu.samples import runs_in
from tests.amdgpu.sweep import corpus, trial
from tests.amdgpu.sweep.trial import try_text
from tools.paths import AMDGPU_SAMPLES

# Every source appears. The stride is prime to the numbers of targets, levels and variants.
COMPILED = list(corpus.compiled())[::137]
TRITON = [build for build in corpus.triton() if re.search("rownorm.gfx1100|attention64.gfx942", build.name)]
# With their options, these have both wave sizes, both kinds of scratch instruction, calls and far slots.
GENERATED = list(corpus.generated([3, 9, 18, 36]))


@pytest.mark.parametrize("build", COMPILED + TRITON + GENERATED, ids=lambda build: build.name)
def test_no_judge_objects(build):
    text = build.text()
    done = try_text(text, runs_in(text, build.name)[:3])
    assert (done.faults, done.original_faults) == ([], [])
    passes_through = re.search("trap_(indirect|inline_asm)", build.name) or re.search("_movrel|_gpr_idx_on", text)
    assert done.understood == done.functions or passes_through


@pytest.mark.parametrize(
    ("pattern", "replacement", "kind"),
    [
        (r"\ts_waitcnt vmcnt\(1\)\n", "", "new finding"),
        (r"v_swap_b32 v0, v1", "v_swap_b32 v0, s1", "not assembled"),
        (r"middle@rel32@lo", "missing@rel32@lo", "not assembled"),
        (r"next_free_vgpr 11", "next_free_vgpr 200", "wave lost"),
    ],
)
def test_a_faulty_output_is_reported(pattern, replacement, kind):
    text = (AMDGPU_SAMPLES / "t5_call_gfx942_llvm22.s").read_text()
    faulty = re.sub(pattern, replacement, text, count=1)
    assert kind in {found for found, _ in trial.rewrite_faults(text, faulty, trial.report(text), [])}


def test_another_result_is_reported():
    name = "t1_divergent_gfx1030_llvm22"
    done = trial.Trial(output=(AMDGPU_SAMPLES / "wrong" / f"{name}.s").read_text(), is_rewritten=True)
    trial.compare_runs(done, (AMDGPU_SAMPLES / f"{name}.s").read_text(), runs_in("", name))
    assert [kind for kind, _ in done.faults] == ["other result"] * 3
