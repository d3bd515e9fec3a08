"""Each pass rewrites a small kernel, leaves it after one edit, and has a wrong form of its output refused."""

from dataclasses import dataclass

import pytest

from tests.amdgpu.programs import regmend
from tests.amdgpu.sweep.trial import assembler_errors, check


def kernel(code, vgprs, accum_offset=4):
    return f"""\
.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.type k,@function
k:
{code.strip()}
s_endpgm
.size k, .-k
.section .rodata
.amdhsa_kernel k
.amdhsa_next_free_vgpr {vgprs}
.amdhsa_next_free_sgpr 16
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_accum_offset {accum_offset}
.amdhsa_private_segment_fixed_size 68
.amdhsa_enable_private_segment 1
.end_amdhsa_kernel
"""


def under_one_lane(code):
    """As LLVM wraps an SGPR spill to memory."""
    return f"""\
s_mov_b64 s[8:9], exec
s_mov_b64 exec, 1
scratch_store_dword off, v1, off offset:64
{code}
scratch_load_dword v1, off, off offset:64
s_waitcnt vmcnt(0)
s_mov_b64 exec, s[8:9]
"""


def spill(sgpr, offset):
    return under_one_lane(f"v_writelane_b32 v1, {sgpr}, 0\nscratch_store_dword off, v1, off offset:{offset}")


def reload(sgpr, offset):
    load = f"scratch_load_dword v1, off, off offset:{offset}\ns_waitcnt vmcnt(0)"
    return under_one_lane(f"{load}\nv_readlane_b32 {sgpr}, v1, 0")


SLOT = """
ds_read_b32 v1, v0
s_waitcnt lgkmcnt(0)
scratch_store_dword off, v1, off
ds_read_b32 v1, v0 offset:4
scratch_load_dword v2, off, off
s_waitcnt vmcnt(0) lgkmcnt(0)
ds_write_b32 v1, v2
"""
LANES = """
v_writelane_b32 v3, s0, 0
v_writelane_b32 v9, s1, 0
s_mov_b64 s[0:1], 0
v_readlane_b32 s4, v3, 0
v_readlane_b32 s5, v9, 0
s_nop 4
global_store_dword v0, v0, s[4:5]
"""
UNIFORM = """
v_writelane_b32 v3, s2, 0
s_mov_b32 s2, 1
v_readlane_b32 s4, v3, 0
s_nop 1
v_mov_b32_e32 v2, s4
global_store_dword v0, v2, s[0:1]
"""
ARITHMETIC = """
v_add_u32_e32 v1, 7, v0
scratch_store_dword off, v1, off
scratch_load_dword v2, off, off
s_waitcnt vmcnt(0)
ds_write_b32 v0, v2
"""
ROWS = f"""
v_mov_b32_e32 v1, v0
{spill("s0", 4)}s_nop 0
{spill("s1", 8)}ds_write_b32 v0, v1
{reload("s4", 4)}s_nop 0
{reload("s5", 8)}s_nop 4
global_store_dword v0, v1, s[4:5]
"""
ACCUMULATOR = """
ds_read_b32 a0, v0
ds_read_b32 v1, v0 offset:4
s_waitcnt lgkmcnt(0)
v_accvgpr_read_b32 v2, a0
v_sub_u32_e32 v2, v2, v1
ds_write_b32 v0, v2
"""
GAP = """
ds_read_b32 v9, v0
ds_read_b32 v1, v0 offset:4
s_waitcnt lgkmcnt(0)
v_lshrrev_b32_e32 v9, 16, v9
v_add_u16_e32 v1, v9, v1
ds_write_b16 v0, v1
"""
HALVES = """
ds_read_b96 v[4:6], v0
ds_read_b32 v7, v0 offset:16
s_waitcnt lgkmcnt(0)
.LBB0_1:
ds_read_b32 v4, v0 offset:96
s_waitcnt lgkmcnt(0)
v_lshrrev_b32_e32 v1, 16, v4
v_fma_f16 v6, v5, v4, v6
v_fma_f16 v7, v5, v1, v7
s_add_i32 s2, s2, -1
s_cmp_eq_u32 s2, 0
s_cbranch_scc0 .LBB0_1
global_store_short v0, v6, s[0:1]
global_store_short v0, v7, s[0:1] offset:256
"""


@dataclass(frozen=True)
class Guarded:
    text: str
    obstacle: tuple[str, str]  # an edit of the input
    fault: tuple[str, str]  # an edit of the output
    after: str = ""  # the pass that must come first


def pinned(line):
    return line, f";;#ASMSTART\n{line}\n;;#ASMEND"


CASES = {
    "promote-slots": Guarded(
        kernel(SLOT, 3), ("v2, off, off", "v2, v0, off"), ("v_mov_b32_e32 v2, v1", "v_mov_b32_e32 v2, v0")
    ),
    "pack-lanes": Guarded(kernel(LANES, 10, 12), ("v0, v0, s", "v0, v9, s"), (", 1\n", ", 0\n")),
    "broadcast-uniforms": Guarded(kernel(UNIFORM, 4), ("s_nop 1", "s_add_i32 s4, s4, 1"), ("v4, s2", "v4, s1")),
    "remake-spills": Guarded(
        kernel(ARITHMETIC, 3),
        ("v_add_u32_e32 v1, 7, v0", "ds_add_rtn_u32 v1, v0, v0\ns_waitcnt lgkmcnt(0)"),
        ("v2, 7, v0", "v2, 8, v0"),
    ),
    "merge-spills": Guarded(kernel(ROWS, 2), ("s_nop 0", "ds_write_b32 v0, v0"), ("exec, 3", "exec, 1")),
    "leave-agprs": Guarded(kernel(ACCUMULATOR, 5), pinned("ds_read_b32 a0, v0"), ("ds_read_b32 v2", "ds_read_b32 v1")),
    "compact-vgprs": Guarded(kernel(GAP, 10, 12), pinned("ds_read_b32 v9, v0"), ("v2,", "v0,"), after="fold-halves"),
    "pack-loops": Guarded(
        kernel(HALVES, 8, 8), ("v_fma_f16 v7, v5, v1, v7", "v_max_f16_e32 v7, v1, v7"), ("[0,1,1]", "[0,0,1]")
    ),
}
each_pass = pytest.mark.parametrize(("name", "case"), CASES.items(), ids=CASES)


def edited(text, edit):
    assert edit[0] in text
    assert assembler_errors(text.replace(*edit)) == ""
    return text.replace(*edit)


def without_and_with(name, case, text):
    """No warning may show, so a pass that changes nothing has declined, and was not stopped by the checker."""
    selections = (case.after, f"{case.after},{name}") if case.after else ("none", name)
    runs = [regmend(f"--passes={passes}", text=text) for passes in selections]
    assert [run.stderr for run in runs] == ["", ""]
    return [run.stdout for run in runs]


@each_pass
def test_an_obstacle_stops_the_pass(name, case):
    plain, rewritten = without_and_with(name, case, case.text)
    assert rewritten != plain
    plain, rewritten = without_and_with(name, case, edited(case.text, case.obstacle))
    assert rewritten == plain


@each_pass
def test_a_wrong_form_of_the_output_is_refused(name, case):
    _, rewritten = without_and_with(name, case, case.text)
    assert check(case.text, rewritten).returncode == 0
    assert check(case.text, edited(rewritten, case.fault)).returncode == 1
