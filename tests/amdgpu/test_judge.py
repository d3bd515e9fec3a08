"""The LLVM judge is silent on what LLVM compiled, and reports planted faults."""

import functools
import re

import pytest

from tests.amdgpu.judge import NotJudgedError, findings, new_findings
from tests.amdgpu.programs import clang, kernel

LOAD = r"(\t(?:global_load|ds_read|ds_load)\w* v\[?(\d+).*\n)"
# kernel, target, the check that must speak, and an edit of the first match
FAULTS = {
    "dropped vmcnt": ("half", "gfx900", "wait", r"\ts_waitcnt vmcnt\(0\)\n", ""),
    "weakened vmcnt": ("vspill", "gfx1030", "wait", r"vmcnt\(0\)", "vmcnt(1)"),
    "dropped lgkmcnt": ("call", "gfx1100", "wait", r"\ts_waitcnt lgkmcnt\(0\)\n", ""),
    "dropped kmcnt": ("lds", "gfx1201", "wait", r"\ts_wait_kmcnt 0x0\n", ""),
    "write in flight": ("memory", "gfx90a", "wait", LOAD, r"\1\tv_mov_b32 v\2, 0\n"),
    "dropped nop before DPP": ("lanes", "gfx906", "hazard", r"\ts_nop \d\n(?=.*_dpp)", ""),
    "shortened nop after MFMA": ("matrix", "gfx942", "hazard", r"(v_mfma.*\n(?:.*\n)*?\ts_nop) [2-9]", r"\1 0"),
    "dropped SGPR wait": ("lanes", "gfx1201", "sgpr", r"\ts_wait_alu depctr_va_sdst\(0\)\n", ""),
    "undeclared VGPR": ("call", "gfx942", "count", r"\ts_setpc_b64", r"\tv_mov_b32 v200, 0\n\g<0>"),
    "undeclared SGPR": ("lds", "gfx900", "count", r"\ts_endpgm", r"\ts_mov_b32 s90, 0\n\g<0>"),
    "early clobber": ("half", "gfx1100", "overlap", r"\ts_endpgm", r"\tv_mad_u64_u32 v[0:1], null, v0, v2, 0\n\g<0>"),
}

UNWAITED = """
    global_load_dword v1, v0, s[0:1]
    v_add_u32 v2, v1, v1
    v_readlane_b32 s4, v2, 0
    s_nop 2
    global_store_dword v0, v2, s[4:5]
    s_endpgm
"""


@functools.cache
def compiled(name, target):
    return clang(kernel(name), target, "-O2")[0]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_the_only_finding(fault):
    name, target, check, pattern, replacement = FAULTS[fault]
    original = compiled(name, target)
    faulty, edits = re.subn(pattern, replacement, original, count=1)
    assert edits == 1
    assert findings(original) == []
    assert {finding.check for finding in new_findings(original, faulty)} == {check}


def test_findings_say_where_and_what():
    assert list(map(str, findings(UNWAITED, "gfx900"))) == [
        "3: wait: needs vmcnt(0) at: v_add_u32_e32 v2, v1, v1",
        "6: hazard: needs 2 wait states at: global_store_dword v0, v2, s[4:5]",
    ]


def test_old_findings_survive_shifts_and_renaming():
    moved = "\n\ts_mov_b32 s9, 0" + UNWAITED.replace("v1", "v7").replace("s4", "s6").replace("4:5", "6:7")
    assert new_findings(UNWAITED, moved, "gfx900") == []
    assert new_findings(UNWAITED, UNWAITED.replace("s_nop 2", "s_nop 3"), "gfx900") == []


def test_an_old_finding_survives_a_hint_in_front_of_it():
    old = "v_cndmask_b32 v1, v0, v1, vcc\nv_readlane_b32 vcc_lo, v0, 0\nv_add_nc_u32 v1, vcc_lo, v1\ns_endpgm\n"
    hinted = old.replace("v_add", "s_delay_alu instid0(VALU_DEP_2)\nv_add")
    assert len(findings(hinted, "gfx1100", "+wavefrontsize64")) == 1
    assert new_findings(old, hinted, "gfx1100", "+wavefrontsize64") == []


def test_a_finding_that_grows_or_repeats_is_new():
    assert [each.line for each in new_findings(UNWAITED, UNWAITED.replace("s_nop 2", "s_nop 1"), "gfx900")] == [6]
    twice = UNWAITED.replace("s_endpgm", "global_load_dword v3, v0, s[0:1]\nv_add_u32 v4, v3, v3\ns_endpgm")
    assert [each.line for each in new_findings(UNWAITED, twice, "gfx900")] == [8]


@pytest.mark.parametrize("text", ["v_nonsense v0", ".long 0xbf800000\ns_endpgm", "s_branch elsewhere", ""])
def test_what_cannot_be_read_is_not_called_clean(text):
    with pytest.raises(NotJudgedError):
        findings(text, "gfx900")
