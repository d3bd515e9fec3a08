"""The LLVM judge on gfx1250, and on gfx12 in the expert mode of scheduling."""

import functools
import re

import pytest

from tests.amdgpu.judge import findings, mir, new_findings, parsed, stand_ins
from tests.amdgpu.programs import clang, kernel, newest_llvm

# Over 256 VGPRs of accumulators, with a transcendental beside the WMMAs.
TILES = """
#include "common.h"
__attribute__((amdgpu_flat_work_group_size(32, 32)))
kernel void k(global float8 *out, global const half16 *in, int n) {
  float8 sums[36] = {0};
  ROLLED for (int r = 0; r < n; r++) {
    half16 a = in[GID + r * 128], b = in[GID + r * 128 + 64];
    a.s0 = __builtin_amdgcn_exp2f(sums[35].s0);
    UNROLL for (int i = 0; i < 36; i++)
      sums[i] = __builtin_amdgcn_wmma_f32_16x16x32_f16(0, a + (half)(i / 12), 0, b, 0, sums[i] + i, 0, 0);
  }
  UNROLL for (int i = 0; i < 36; i++) out[GID + i * 128] = sums[i];
}
"""
EXPERT = "s_setreg_imm32_b32 hwreg(HW_REG_WAVE_SCHED_MODE, 0, 2), 2"
WMMA = "v_wmma_f32_16x16x32_f16 v[8:15], v[16:23], v[24:31], v[32:39]"
OTHER_WMMA = "v_wmma_f32_16x16x32_f16 v[40:47], v[16:23], v[24:31], v[40:47]"


@functools.cache
def compiled(name, target):
    return newest_llvm(TILES if name == "tiles" else kernel(name), target, is_expert=True)


def needs(body, target="gfx1250", **options):
    text = f"{EXPERT}; {body}; s_endpgm".replace("; ", "\n")
    return [need for each in findings(text, target, **options) for need in each.needs]


@pytest.mark.parametrize(
    ("name", "target"),
    [("tiles", "gfx1250"), ("call", "gfx1250"), ("lds", "gfx1250"), ("matrix", "gfx1201"), ("memory", "gfx1200")],
)
def test_the_newest_compiler_leaves_nothing_to_find(name, target):
    text = compiled(name, target)
    assert "depctr_va_vdst" in text
    assert findings(text) == []


def test_llvm_22_judges_its_own_code():
    text, _ = clang(TILES, "gfx1250", "-O2", "-mllvm", "-amdgpu-expert-scheduling-mode")
    assert "s_set_vgpr_msb" in text
    assert findings(text, llvm=22) == []


def loosened(found):
    return f"{found[1]}{int(found[2], 0) + 1}"


# target, what the judge must ask for, and an edit of the first match
FAULTS = {
    "dropped va_vdst": ("gfx1250", "va_vdst", r"\ts_wait_alu depctr_va_vdst\(\d+\)\n", ""),
    "loosened va_vdst": ("gfx1250", "va_vdst", r"(va_vdst\()([1-9])\b", loosened),
    "dropped vm_vsrc": ("gfx1250", "vm_vsrc", r"\ts_wait_alu depctr_vm_vsrc\(\d+\)\n", ""),
    "loosened loadcnt": ("gfx1250", "loadcnt", r"(s_wait_loadcnt )(\w+)", loosened),
    "dropped v_nop": ("gfx1250", "v_nop", r"(v_wmma.*\n(?:.*\n)*?)\tv_nop\n", r"\1"),
    "dropped mode": ("gfx1250", "MSBs", r"\ts_set_vgpr_msb .*\n", ""),
    "wrong previous mode": ("gfx1250", "high byte", r"(s_set_vgpr_msb )(\w+)", r"\1\2^0x100"),
    "wrong mode": ("gfx1250", "comments", r"(s_set_vgpr_msb )(\w+)", r"\1\2^0xff"),
    "too few VGPRs": ("gfx1250", "descriptor", r"(amdhsa_next_free_vgpr) .*", r"\1 256"),
    "dropped va_vdst on gfx1201": ("gfx1201", "va_vdst", r"\ts_wait_alu depctr_va_vdst\(\d+\)\n", ""),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_found(fault):
    target, need, pattern, replacement = FAULTS[fault]
    faulty, edits = re.subn(
        pattern, replacement, compiled("tiles" if target == "gfx1250" else "matrix", target), count=1
    )
    assert edits == 1
    assert need in " ".join(map(str, findings(faulty)))


STORE, OVERWRITE = "global_store_b32 v0, v1, s[0:1]", "s_wait_alu depctr_vm_vsrc(0); v_mov_b32 v1, 0"
HIGH_LOAD = "s_set_vgpr_msb 0x40; ds_load_b32 v1, v0"


@pytest.mark.parametrize(
    ("body", "wanted"),
    [
        (f"{STORE}; {OVERWRITE}", ["xcnt(0)"]),
        (f"{STORE}; global_store_b32 v0, v2, s[0:1]; s_wait_xcnt 2; {OVERWRITE}", ["xcnt(1)"]),
        (f"{STORE}; s_set_vgpr_msb 0; {OVERWRITE}", []),
        ("buffer_load_b32 v1, off, s[0:3], null; v_div_scale_f32 v2, null, v0, v0, 1.0", []),
        (f"{HIGH_LOAD}; s_set_vgpr_msb 0x4000; v_not_b32 v2, v1", []),
        (f"{HIGH_LOAD}; s_set_vgpr_msb 0x4001; v_not_b32 v2, v1", ["dscnt(0)"]),
        ("s_set_vgpr_msb 1; s_cbranch_scc0 end; s_set_vgpr_msb 0x100; end: s_nop 0", ["no VGPR MSBs"]),
        ("s_cbranch_scc0 end; s_set_vgpr_msb 1; end: s_nop 0", ["no VGPR MSBs"]),
        (f"ds_load_b32 v32, v0; {WMMA}", ["dscnt(0)"]),
        (f"{WMMA}; ds_load_b32 v32, v0", ["va_vdst(0)"]),
        ("v_exp_f32 v1, v0; v_not_b32 v2, v0; s_wait_alu depctr_va_vdst(1); ds_store_b32 v0, v1", ["va_vdst(0)"]),
        (f"v_exp_f32 v1, v0; {WMMA}; s_wait_alu depctr_va_vdst(1); ds_store_b32 v0, v1", []),
        (f"v_exp_f32 v1, v0; {WMMA}; s_wait_alu depctr_va_vdst(2); ds_store_b32 v0, v1", ["va_vdst(1)"]),
        (f"{WMMA}; {WMMA}; v_exp_f32 v1, v0; s_wait_alu depctr_va_vdst(1); ds_load_b32 v32, v0", ["va_vdst(0)"]),
        (f"{WMMA}; {OTHER_WMMA}; v_exp_f32 v1, v0; s_wait_alu depctr_va_vdst(1); ds_load_b32 v32, v0", []),
        (f"{WMMA}; {OTHER_WMMA}; v_exp_f32 v1, v0; s_wait_alu depctr_va_vdst(2); ds_load_b32 v32, v0", ["va_vdst(0)"]),
        ("flat_load_b32 v2, v[0:1]; s_wait_loadcnt_dscnt 0; v_mov_b32 v1, 0", []),
        ("flat_load_b32 v2, v[0:1]; s_wait_loadcnt 0; v_mov_b32 v1, 0", ["vm_vsrc(0)"]),
        (".cfi_llvm_def_aspace_cfa 64, 0, 6; ds_load_b32 v1, v0; v_not_b32 v2, v1", ["dscnt(0)"]),
        ("ds_store_b32 v0, v1; s_wait_dscnt 0; s_nop 0; v_mov_b32 v1, 0", []),
        ("ds_store_b32 v0, v1; s_wait_loadcnt 0; v_mov_b32 v1, 0", ["vm_vsrc(0)"]),
        (f"ds_store_b32 v0, v2; {STORE}; s_wait_alu depctr_vm_vsrc(1); s_wait_xcnt 0; v_mov_b32 v2, 0", ["vm_vsrc(0)"]),
        ("top: v_mov_b32 v1, 0; s_wait_alu depctr_va_vdst(0); ds_store_b32 v0, v1; s_cbranch_scc0 top", ["vm_vsrc(0)"]),
        ("v_mov_b32 v1, 0; global_load_async_to_lds_b32 v1, v0, s[0:1]", ["va_vdst(0)"]),
        ("tensor_load_to_lds s[0:3], s[4:11]; s_wait_tensorcnt 0; v_rcp_bf16 v0, v1", []),
    ],
)
def test_a_rule_by_itself(body, wanted):
    assert needs(body) == wanted


def test_both_halves_of_a_dual_may_read_one_vgpr_on_gfx1201():
    dual = "v_dual_add_f32 v0, v2, v3 :: v_dual_mul_f32 v1, v2, v3"
    found = findings(f"ds_load_b32 v3, v4\n{dual}\ns_endpgm\n", "gfx1201")
    assert list(map(str, found)) == [f"2: wait: needs dscnt(0) at: {dual}"]


@pytest.mark.parametrize("target", ["gfx1201", "gfx1250"])
def test_vm_vsrc_agrees_with_llvm_where_nothing_has_completed(target):
    readers = ("ds_store_b32 v0, {}", "buffer_store_b32 {}, off, s[0:3], null", "global_store_b32 v0, {}, s[0:1]")
    writers = ("v_mov_b32 v1, 0", "v_mov_b32 v3, v1", "ds_load_b32 v1, v4")
    bodies = [
        "\n".join([reader.format("v1"), *[reader.format("v2")] * later, writer])
        for reader in readers
        for later in (0, 2, 9)
        for writer in writers
    ]
    text = "".join(f".type f{n},@function\nf{n}:\n{EXPERT}\n{body}\ns_endpgm\n" for n, body in enumerate(bodies))
    ours = [need for each in findings(text, target) for need in each.needs if "vm_vsrc" in need]
    machine = parsed.target_of(text, target)
    module = mir.print_module(list(map(stand_ins.for_llvm_24, parsed.parse(text, machine)[0])))
    added = mir.paddings(mir.run_pass("si-insert-waitcnts", module, machine, 24), 12)
    lines = [line for line in text.splitlines() if not line.endswith(("function", ":"))]
    writes = [each.waits for number, each in added.items() if lines[number - 1] in writers]
    theirs = [waits["vm_vsrc"] for waits in writes if "vm_vsrc" in waits]
    assert len(ours) == 18
    assert ours == [f"vm_vsrc({count})" for count in theirs]


ASYNC = "global_load_async_to_lds_b32 v1, v0, s[0:1]\n"
TENSOR = "tensor_load_to_lds s[0:3], s[4:11]\n"
READ = "ds_load_b32 v2, v1\n"


@pytest.mark.parametrize(
    ("old", "new", "is_found"),
    [
        ("asynccnt 1", "asynccnt 0", False),
        ("asynccnt 1", "asynccnt 2", True),
        ("s_wait_tensorcnt 0\n", "", True),
        (f"{ASYNC}s_wait_asynccnt 1\n", f"s_wait_asynccnt 1\n{ASYNC}", True),
        (f"s_wait_tensorcnt 0\n{READ}", f"{READ}s_wait_tensorcnt 0\n", True),
    ],
)
def test_the_waits_for_asynchronous_accesses_must_stay(old, new, is_found):
    text = f"{TENSOR}{ASYNC}{ASYNC}s_wait_asynccnt 1\ns_wait_tensorcnt 0\n{READ}s_endpgm\n"
    assert old in text
    assert bool(new_findings(text, text.replace(old, new), "gfx1250")) == is_found
