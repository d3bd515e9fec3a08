"""Code for gfx1250 is reported, linted, checked and rewritten, with LLVM as the judge."""

import functools
import random
import re

import pytest

from tests.amdgpu import deletions
from tests.amdgpu.deletions import lint
from tests.amdgpu.hazards import Machine
from tests.amdgpu.judge import findings, new_findings
from tests.amdgpu.programs import clang, kernel, regmend
from tests.amdgpu.test_compiled import assert_agrees, assert_is_read

GFX1250 = Machine("gfx1250", 32)
WMMA = "v_wmma_f32_16x16x32_f16 v[0:7], v[8:15], v[16:23], v[0:7]"
LOAD = "global_load_b32 v0, v1, s[0:1]"
# LLVM 22 and the later versions agree on these.
PAIRS = [
    f"{first}; {between}{second}"
    for first in (
        WMMA,
        "v_wmma_i32_16x16x64_iu8 v[0:7], v[8:15], v[16:23], v[0:7]",
        "v_wmma_f32_16x16x4_f32 v[0:7], v[8:9], v[16:17], v[0:7]",
        "v_swmmac_f32_16x16x64_f16 v[0:7], v[8:15], v[16:31], v32",
        "v_swmmac_i32_16x16x128_iu8 v[0:7], v[8:15], v[16:31], v[32:33]",
        "v_rcp_f32 v0, v8",
        "v_tanh_f32 v0, v8",
        "v_s_rcp_f32 s0, s1",
    )
    for between in ("", "s_nop 7; ", "v_nop; v_mov_b32 v40, 0; ")
    for second in (
        "v_add_f32 v41, s0, v0",
        "v_mov_b32 v0, 0",
        "v_mov_b32 v8, 0",
        "v_readlane_b32 s1, v42, 0",
        "v_wmma_f32_16x16x32_f16 v[48:55], v[0:7], v[16:23], v[48:55]",
    )
]
SEQUENCES = [
    f"{first}; {between}{last}"
    for first in (LOAD, "global_store_b32 v1, v2, s[0:1]", "s_load_b32 s4, s[0:1], 0")
    for between in ("", "s_wait_loadcnt 0; ", "s_wait_kmcnt 0; ", "global_load_b32 v3, v4, s[2:3]; ", "s_wait_xcnt 1; ")
    for last in ("v_mov_b32 v1, 0", "s_mov_b32 s0, 0", "s_mov_b32 exec_lo, 0", "global_load_b32 v1, v5, s[2:3]")
]


@functools.cache
def compiled(name):
    return clang(kernel(name), "gfx1250", "-O2")


@pytest.fixture
def check(tmp_path):
    def run(old, new, status, callable_=False):
        for name, body in (("old.s", old), ("new.s", new)):
            (tmp_path / name).write_text(GFX1250.file(body, callable_=callable_))
        return regmend("check", tmp_path / "old.s", tmp_path / "new.s", statuses=(status,)).stderr

    return run


@pytest.mark.parametrize("name", ["vspill", "lds", "call", "math", "memory", "half"])
def test_compiled_code_is_read_found_clean_and_rewritten(name):
    assembly, remarks = compiled(name)
    assert_agrees(assert_is_read(assembly), remarks)
    assert lint(assembly) == []
    done = regmend("--strict", text=assembly)
    assert done.stderr == ""
    assert new_findings(assembly, done.stdout) == []


def test_a_kernel_with_preloaded_arguments_is_rewritten():
    assembly, _ = clang(kernel("vspill"), "gfx1250", "-O2", "-mllvm", "-amdgpu-kernarg-preload-count=3")
    assert re.search(r"kernarg_preload_length [1-9]", assembly)
    assert lint(assembly) == []
    result = regmend("--strict", text=assembly).stdout
    assert result != assembly
    assert new_findings(assembly, result) == []


@pytest.mark.parametrize("processor", ["gfx1201", "gfx1250"])
def test_the_halves_of_a_dual_instruction_trade_their_registers(processor):
    body = "v_dual_mov_b32 v2, 55 :: v_dual_mov_b32 v3, 56; v_mov_b32 v4, v2; v_mov_b32 v2, v3; v_mov_b32 v3, v4"
    text = Machine(processor, 32).file(f"{body}; global_store_b64 v0, v[2:3], s[0:1]")
    moves = re.findall(r"mov_b32\w* (v\d+, \w+)", regmend("--strict", text=text).stdout)
    assert sorted(moves) == ["v2, 56", "v3, 55"]


def test_inactive_lanes_last_through_a_result_whose_registers_are_fixed():
    """LLVM 22 lets this conversion overwrite its source, so nothing may rename it."""
    body = (
        "v_lshrrev_b32 v1, 16, v0; v_add_f16 v2, v1, v0; v_not_b32 v7, v0; s_and_saveexec_b32 s4, s2; "
        "ds_load_b64 v[6:7], v0; s_wait_dscnt 0; v_cvt_scale_pk8_f16_fp4 v[6:9], v6, v6; s_mov_b32 exec_lo, s4; "
        "v_mov_b32 v3, v7; v_mov_b32 v4, v3; global_store_b32 v0, v4, s[0:1]; global_store_b16 v0, v2, s[0:1] offset:4"
    )
    done = regmend("--strict", "--passes=fold-halves", text=GFX1250.file(body))
    assert "v_lshrrev_b32" not in done.stdout
    assert "v_not_b32" in done.stdout


def test_a_fault_is_repaired():
    text = GFX1250.file(f"v_mov_b32 v1, 0; {LOAD}; v_mov_b32 v2, v0")
    assert [each["name"] for each in lint(text)] == ["missing-wait"]
    assert findings(regmend("--passes=none", "--repair=all", text=text).stdout) == []


@pytest.mark.parametrize("name", ["math", "memory"])
def test_lint_finds_the_deletions_that_llvm_finds(name):
    results = deletions.trial(compiled(name)[0], random.Random(name), 15)
    assert sum(by_llvm for _, by_llvm, _ in results) > 5
    assert [line for line, by_llvm, by_regmend in results if by_llvm != by_regmend] == []


def test_lint_asks_for_the_nops_and_translations_that_llvm_adds():
    text = GFX1250.file(*PAIRS, *SEQUENCES)
    theirs = {
        each.line: [need.removesuffix("_e32") for need in each.needs if re.match("v_nop|xcnt", need)]
        for each in findings(text)
    }
    ours = {
        each["line"]: re.findall(r"v_nop|xcnt\(\d+\)", re.sub(r"xcnt 0x(\d)", r"xcnt(\1)", each["cure"]))
        for each in lint(text)
        if each["name"] != "unwritten-lanes"
    }
    assert len(ours) > 60
    assert ours == {line: needs for line, needs in theirs.items() if needs}


STORE = "global_store_b64 v30, v[2:3], s[0:1]"


def test_check_proves_other_registers(check):
    body = "v_dual_lshrrev_b32 v2, 1, v0 :: v_dual_bitop2_b32 v4, 3, v1 bitop3:0x40; v_mad_u32 v3, v4, v2, v0; " + STORE
    assert check(body, body.replace("v4", "v6"), 0) == ""


def test_check_refuses_a_register_that_a_replay_may_need(check):
    body = f"v_mov_b32 v1, 0; global_store_b32 v1, v0, s[0:1]; v_not_b32 v9, v0; v_not_b32 v2, v9; {STORE}"
    assert "s_wait_xcnt" in check(body, body.replace("v9", "v1"), 1)


@pytest.mark.parametrize(
    ("body", "old", "new"),
    [
        ("v_dual_mov_b32 v2, v0 :: v_dual_bitop2_b32 v3, 3, v1 bitop3:0x40", "0x40", "0x54"),
        ("v_dual_add_f32 v2, -v0, v1 :: v_dual_mul_f32 v3, v1, v0", "-v0", "v0"),
        ("v_dual_add_f32 v2, v0, v1 :: v_dual_fma_f32 v3, v1, v0, -v5", "-v5", "v5"),
        ("v_dual_mov_b32 v2, v0 :: v_dual_cndmask_b32 v3, v1, v0, s4", "s4", "s5"),
        ("v_dual_mov_b32 v2, v0 :: v_dual_cndmask_b32 v3, -v1, v0, s4", "-v1", "v1"),
        ("v_dual_add_f64 v[2:3], v[4:5], v[6:7] :: v_dual_mov_b32 v9, v1", "v[6:7]", "v[10:11]"),
        ("v_mov_b64 v[2:3], 0x100000001", "0x1", "0x2"),
        ("v_add_nc_u64 v[2:3], 0x100000001, v[0:1]", "0x1", "0x2"),
        ("v_add_nc_u64 v[2:3], 0xffffffff, v[0:1]", "0xffffffff", "-1"),
        ("global_load_b32 v2, v1, s[0:1] scale_offset; s_wait_loadcnt 0", " scale_offset", ""),
        ("s_load_b32 s4, s[0:1], s2 scale_offset; s_wait_kmcnt 0; v_mov_b32 v2, s4", " scale_offset", ""),
        ("v_rcp_f32 v4, v0; v_nop; v_mov_b32 v2, v4", "v_nop; ", ""),
        (f"{WMMA}; v_nop; v_nop; v_nop; v_nop; v_not_b32 v2, v4", "v_nop; v_nop; ", "v_nop; "),
        ("global_store_b32 v1, v0, s[0:1]; s_wait_xcnt 0; v_mov_b32 v1, 0", "s_wait_xcnt 0; ", ""),
    ],
)
def test_check_refuses_another_value_and_a_new_hazard(body, old, new, check):
    body = f"s_wait_loadcnt_dscnt 0; s_wait_kmcnt 0; {body}; {STORE}"
    assert check(body, f"{body}; s_nop 0", 0, callable_=True) == ""
    assert "does not model" not in check(body, body.replace(old, new, 1), 1, callable_=True)


@pytest.mark.parametrize(
    ("copies", "is_wide"), [("v_mov_b32 v4, v2; v_mov_b32 v5, v3", False), ("v_mov_b64 v[4:5], v[2:3]", True)]
)
def test_a_copy_of_two_words_is_wide_only_if_it_was(copies, is_wide):
    body = f"ds_load_b64 v[2:3], v0; s_wait_dscnt 0; {copies}; v_mov_b32 v8, v0; ds_store_b128 v8, v[2:5]"
    result = regmend(text=GFX1250.file(body)).stdout
    assert "v8" not in result
    assert ("v_mov_b64" in result) == is_wide
