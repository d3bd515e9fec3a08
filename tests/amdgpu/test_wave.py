"""The interpreter gives the results that the sources mean, fails the wrong rewrites, and enforces its rules."""

import re

import pytest

from tests.amdgpu.host import compile_for_host
from tests.amdgpu.samples import runs_in
from tests.amdgpu.sweep.corpus import compile_seed
from tests.amdgpu.wave import FaultError, UnknownError, crc, run
from tools.amdgpu import numbered_samples
from tools.paths import AMDGPU_SAMPLES

INPUTS = sorted(AMDGPU_SAMPLES.glob("*.s"))
WRONG = sorted(AMDGPU_SAMPLES.glob("wrong/*.s"))
# sample, an edit of the first match, and what the interpreter must say
BROKEN_RULES = {
    "weak vector wait": ("02", r"s_wait_loadcnt 0x0", "s_wait_loadcnt 0x1", r"v\d+ is still being loaded"),
    "weak scalar wait": ("t1", r"lgkmcnt\(0\)", "lgkmcnt(1)", r"s\d+ is still being loaded"),
    "too few VGPRs": ("24", r"next_free_vgpr 8", "next_free_vgpr 7", "v7 is beyond the declared count"),
    "too few SGPRs": ("t5", r"next_free_sgpr 34", "next_free_sgpr 33", "s33 is beyond the declared count"),
    "no VCC": ("t5", r"reserve_vcc 1", "reserve_vcc 0", "vcc_lo is beyond the declared count"),
    "small buffer scratch": ("21", r"(amdhsa_private_segment_fixed_size) 168", r"\1 160", "outside the private"),
    "small flat scratch": ("t5", r"(amdhsa_private_segment_fixed_size) 16", r"\1 0", "outside the private"),
    "lost carry into the descriptor": ("03", r"s_addc_u32 s1, s1, 0", "", "outside the private"),
    "stack pointer not restored": ("t5", r"s_mov_b32 s32, s33", "", "the callee has changed s32"),
    "wrong call address": ("t5", r"leaf@rel32@hi\+12", "0", "no instruction at"),
}


def sample(prefix):
    (path,) = AMDGPU_SAMPLES.glob(f"{prefix}_*.s")
    return path.read_text(), runs_in("", path.stem)


def passes(text, wanted, seed=0):
    return crc(run(text, wanted.arguments, seed)) == wanted.crc


@pytest.mark.parametrize("path", INPUTS, ids=lambda path: path.stem)
def test_a_sample_gives_the_results_of_its_runs(path):
    text, runs = sample(path.name[:2])
    assert runs
    assert all(passes(text, wanted, seed) for seed, wanted in enumerate(runs))


@pytest.mark.parametrize("each", numbered_samples(), ids=lambda each: each.name)
def test_the_results_are_those_of_the_source(each):
    # The one source in LLVM IR means the same as this one.
    source = each.source.with_name("f16_scalar_pairs.cl") if each.source.suffix == ".ll" else each.source
    run_on_host = compile_for_host(source.read_text(), *(word for word in each.options if word.startswith("-D")))
    runs = runs_in("", each.name)
    assert [crc(run_on_host(wanted.arguments)) for wanted in runs] == [wanted.crc for wanted in runs]


@pytest.mark.parametrize("path", WRONG, ids=lambda path: path.stem)
def test_a_wrong_rewrite_fails_some_run(path):
    fault = {"t5": "changed inactive lanes of v7", "t6": "v2 is still being loaded"}.get(path.name[:2])
    results = (passes(path.read_text(), wanted) for wanted in runs_in("", path.stem))
    if fault:
        with pytest.raises(FaultError, match=fault):
            list(results)
    else:
        assert not all(results)


@pytest.mark.parametrize("rule", BROKEN_RULES)
def test_a_broken_rule_is_a_fault(rule):
    prefix, pattern, replacement, message = BROKEN_RULES[rule]
    text, runs = sample(prefix)
    text, edits = re.subn(pattern, replacement, text, count=1)
    assert edits == 1
    with pytest.raises(FaultError, match=message):
        all(passes(text, wanted) for wanted in runs)


@pytest.mark.parametrize("undefine", ["v_mov_b32 v1, v7", "buffer_load_dword v1, off, s[0:3], 0 offset:64"])
def test_what_was_never_written_depends_on_the_seed(undefine):
    text, runs = sample("03")
    stored = re.search(r"global_store_dword v\d+, (v\d+)", text)
    text = text.replace(stored[0], f"{undefine.replace('v1', stored[1])}\ns_waitcnt vmcnt(0)\n{stored[0]}")
    assert run(text, runs[1].arguments, 1) == run(text, runs[1].arguments, 1) != run(text, runs[1].arguments, 2)


def test_an_unknown_instruction_is_not_skipped():
    text, runs = sample("t1")
    with pytest.raises(UnknownError, match="v_sqrt_f32"):
        run(text.replace("s_endpgm", "v_sqrt_f32 v0, v0\ns_endpgm"), runs[0].arguments)


def test_an_invalidation_counts_as_a_load_on_gfx12():
    text, runs = sample("02")
    later = text.replace("s_wait_loadcnt 0x0", "global_inv scope:SCOPE_SE\ns_wait_loadcnt 0x1", 1)
    assert passes(later, runs[-1])


@pytest.mark.parametrize(("seed", "words"), [(1, ["O1"]), (3, ["O3", "expert"])])
def test_code_for_gfx1250_gives_the_results_of_its_source(seed, words):
    text = compile_seed(seed, "gfx1250", words)
    assert all(passes(text, wanted) for wanted in runs_in(text, "")[:2])
