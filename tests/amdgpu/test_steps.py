"""The steps from text to SSA form and back, and the options that show and strain them."""

import re

import pytest

from tests.amdgpu.hazards import Machine
from tests.amdgpu.programs import regmend
from tests.amdgpu.samples import runs_in
from tests.amdgpu.sweep.trial import Trial, assembler_errors, check, compare_runs
from tools.amdgpu import measure, read_code
from tools.paths import AMDGPU_SAMPLES

# SSA form has no place for a copy that nothing reads, nor for the move that gives a far slot its address.
WITH_NEEDLESS_MOVES = ["03", "07", "08", "16", "20", "21", "22", "23", "25"]


def sample(prefix):
    (path,) = AMDGPU_SAMPLES.glob(f"{prefix}_*.s")
    return path


def without_moves(text):
    """Nor the padding, the hints and the addresses of slots."""
    code = [" ".join(words) for words in read_code(text)[0] if not re.match("[sv]_mov|s_nop|s_delay_alu", words[0])]
    return [re.sub(r"^((buffer|scratch)_.*, )s\d+( offset:\d+)?", r"\1", line) for line in code]


@pytest.mark.parametrize("path", sorted(AMDGPU_SAMPLES.glob("[0-9]*.s")), ids=lambda path: path.stem)
def test_with_nothing_to_decide_lowering_undoes_lifting(path):
    """Alone, this decision finds no work. A result that differed would be kept, or refused with a reason."""
    done = regmend("--passes=broadcast-uniforms", "--remarks", "--dump-after=assign", path)
    assert "after the step 'assign'" in done.stderr
    if path.name[:2] in WITH_NEEDLESS_MOVES:
        assert without_moves(done.stdout) == without_moves(path.read_text())
    else:
        assert done.stdout == path.read_text()
        assert set(re.findall(r"remark: \w+: (.*)", done.stderr)) == {"nothing to rewrite"}


@pytest.mark.parametrize(
    ("step", "prefix", "shown", "gone"),
    [
        ("lift", "05", r"= phi .*\n[^$]*%lane\d+", "v_readlane"),
        ("pack", "14", "= v_pk_fma_f16 ", "= v_fma_f16 "),
        ("coalesce", "05", "= s_load_", "%lane| phi "),
        ("spill", "07", r"%lane\d+ = copy %s\d+", " phi "),
        ("schedule", "15", "block 0: depth 0", " phi "),
        ("assign", "07", r"%v\d+<%v\d+@v\d+ = v_writelane_b32", r"%[sv]\d+[ ,\n]"),
    ],
)
def test_a_dump_shows_a_valid_form_and_changes_nothing(step, prefix, shown, gone):
    done = regmend(f"--dump-after={step}", sample(prefix))
    assert done.stdout == regmend(sample(prefix)).stdout
    assert f"after the step '{step}'" in done.stderr
    assert re.search(shown, done.stderr)
    assert not re.search(f"{gone}|not valid", done.stderr)


@pytest.mark.parametrize(
    ("option", "advice"),
    [("--dump-after=parse", "lift pack coalesce spill schedule assign"), ("--force-budget=0", "from 1 to 1024")],
)
def test_a_bad_value_is_refused(option, advice):
    assert advice in regmend(option, statuses=(2,)).stderr


@pytest.mark.parametrize(("prefix", "figure"), [("09", "lane_ops"), ("12", "scratch_ops"), ("10", "loop_insts")])
def test_a_forced_budget_spills_and_keeps_the_results(prefix, figure):
    path = sample(prefix)
    text, done = path.read_text(), regmend("--force-budget=12", path)
    assert done.stderr == ""
    assert measure(done.stdout)[figure] > measure(regmend(path).stdout)[figure]
    assert (check(text, done.stdout).returncode, assembler_errors(done.stdout)) == (0, "")
    trial = Trial(done.stdout, is_rewritten=True)
    compare_runs(trial, text, runs_in("", path.stem)[:1])
    assert (trial.runs, trial.faults) == (1, [])


def test_a_spill_comes_before_the_write_to_exec_that_falls_into_a_label():
    def loads(first):
        return "".join(f"ds_load_b32 v{n}, v0 offset:{4 * n}; " for n in range(first, first + 8))

    def stores(first):
        return "".join(f"ds_store_b32 v0, v{n} offset:{128 + 4 * n}; " for n in range(first, first + 8))

    wait, narrow = "s_waitcnt lgkmcnt(0); ", "s_mov_b32 s8, exec_lo; v_cmpx_le_u32_e64 s1, v0; "
    crowd = loads(11) + wait + stores(11)
    body = (
        f"{loads(1)}{wait}s_cmp_eq_u32 s0, 0; s_cbranch_scc1 .L1; {narrow}.L0:; {crowd}s_or_b32 exec_lo, exec_lo, s8; "
        f"{stores(1)}s_endpgm; .L1:; {crowd}{narrow}s_branch .L0"
    )
    stack = "\t.amdhsa_private_segment_fixed_size 0\n\t.amdhsa_enable_private_segment 1\n\t.end_amdhsa"
    done = regmend("--force-budget=10", text=Machine("gfx1100", 32).file(body).replace("\t.end_amdhsa", stack))
    assert done.stderr == ""
    assert "scratch_store" in done.stdout
