"""The soak produces each kind of AMDGPU code in which a fault once hid, and an oracle sees that fault."""

import functools
import re

import pytest

from tests.amdgpu.programs import report
from tests.soak import amdgpu, ballast, opencl

WMMA = "s_wait_storecnt 0\nv_wmma_f32_16x16x32_f16 v[0:7], v[8:15],"


@functools.cache
def case_of(first, count=10):
    (case,) = amdgpu.cases(range(first, first + count))
    return case


@pytest.mark.parametrize(
    ("first", "pattern"),
    [
        (40, r"v_cvt_scalef32_sr_pk_fp4_"),
        (40, r"ds_gws_"),
        (50, r"v_cvt_scalef32_sr_pk_fp4_"),
        (150, r"v_cvt_pk_f32_[bf][fp]8_e32 \S+ v\d+\.[lh]"),
        (250, r"ds_gws_"),
        (250, r"image_load \S+ v\d+,"),
        (70, r"buffer_store_dwordx4 \S+ \S+ \S+ s\d+ offen"),
        (10, r"v_mfma_f32_16x16x16"),
        (10, r"global_load_lds_dword"),
        (80, r"v_wmma_"),
        (80, r"ASMSTART\s+v_dot2_"),
    ],
)
def test_an_opcode_is_produced_in_a_kernel_that_can_be_run(first, pattern):
    case = case_of(first)
    kernel = next(kernel for kernel, code in amdgpu.code_by_kernel(case.text).items() if re.search(pattern, code))
    assert [each for each in case.original(kernel) if isinstance(each, str)] == []


@pytest.mark.parametrize(("seed", "mark"), [(31, "v_"), (38, r"\.long"), (36, "s_set_gpr_idx_on"), (632, "v_movrel")])
def test_a_callee_clobbers_a_callee_saved_vgpr_under_a_caller_with_spilled_uniforms(seed, mark):
    text = case_of(seed, 1).text
    callee = re.search(rf"^k{seed}_0:.*?^\.Lfunc_end", text, re.M | re.S)[0]
    assert re.search(mark, callee)
    assert re.search(r"\bv(40\b|\[40:)", callee)
    assert "Spill" not in callee
    assert report(text, "--passes=none")[f"k{seed}"]["measures"]["spills"] > 8


@pytest.mark.parametrize(
    ("first", "pattern", "replacement", "oracle", "reason"),
    [
        (70, r"(buffer_store_dwordx4 v\[(\d+)\S+ \S+ \S+ s\d.*)", r"\1\nv_mov_b32 v\2, v\2", "errata", "store-data"),
        (70, r"(buffer_store_dwordx4 \S+ \S+ \S+) s\d+", r"\1 16", "interpreter", "another result"),
        (250, r"(image_load \S+) v\d+,", r"\1 v1,", "interpreter", "v1 is not even"),
        (250, r"(ds_gws_\w+) v\d+", r"\1 v0", "interpreter", "another result"),
        (10, r"(\ts_waitcnt .*\n)(\ts_barrier\n)", r"\2\1", "interpreter", "another result"),
        (150, r"(v_cvt_pk_f32_\w+ \S+) v\d+\.", r"\1 v128.", "assembler", "error"),
    ],
)
def test_an_oracle_sees_a_planted_fault(first, pattern, replacement, oracle, reason):
    case = case_of(first)
    objections = case.objections(re.sub(pattern, replacement, case.text))
    assert any(each.oracle == oracle and reason in each.reason for each in objections)


@functools.cache
def with_ballast(*words):
    ((_, text),) = amdgpu.compile_together({97: ballast.generate(97, "gfx1250")}, "gfx1250", words)
    return text


def result_of(text):
    return amdgpu.outcome(text, "k97", (slice(1), opencl.RUNS[0]), 0)


def test_high_vgprs_give_the_result_of_a_build_without_them_whatever_the_comments_say():
    high, low = with_ballast("O3", "expert"), with_ballast("O3", "tight")
    assert "s_set_vgpr_msb" in high
    assert "s_set_vgpr_msb" not in low
    assert not isinstance(result_of(low), str)
    assert result_of(re.sub(r"/\*v.*?\*/", "/*v7*/", high)) == result_of(low)


@pytest.mark.parametrize(
    ("pattern", "replacement", "reason"),
    [
        (r"s_set_vgpr_msb 64\b", "s_set_vgpr_msb 0xc0", "beyond the declared count"),
        (r"s_set_vgpr_msb 0x4000\b", "s_set_vgpr_msb 0", "the mode before was 0x40"),
        (r"depctr_va_vdst\(\d+\)", "depctr_sa_sdst(0)", "still being computed"),
        (r"(global_store_b32 (v\d+).*)", r"\1\nv_mov_b32 \2, 0", "still being read"),
        ("s_endpgm", f"{WMMA} v[16:23], 0 matrix_b_reuse\n{WMMA} v[24:31], 0\ns_endpgm", "promised"),
    ],
)
def test_the_interpreter_sees_a_wrong_mode_a_missing_wait_and_a_false_hint(pattern, replacement, reason):
    assert reason in result_of(re.sub(pattern, replacement, with_ballast("O3", "expert")))


def test_every_processor_with_a_name_of_its_own_comes_up():
    files = (case for first in range(60, 1000, 300) for case in amdgpu.cases(range(first, first + 3)))
    assert [re.search(r'--(gfx.*)"', case.text)[1] for case in files] == amdgpu.OTHER_TARGETS
