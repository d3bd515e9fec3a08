"""The passes for packed math: what they make of small kernels, what they leave, and random kernels."""

import re
from pathlib import Path

import pytest

from tests.amdgpu.packed_kernels import (
    ARGUMENTS,
    CLANG_OPTIONS,
    TARGETS,
    bare_kernel,
    compiled,
    divergent_loop,
    judged,
    kernel,
    loop,
    written,
)
from tests.amdgpu.programs import clang, regmend
from tests.amdgpu.wave import run
from tools.amdgpu import measure, numbered_samples

PASSES = "--passes=fold-halves,pack-loops,pair-halves"
LOAD = "ds_read_b32 v9, v8 offset:96"
WAIT = "s_waitcnt lgkmcnt(0)"
LOOPS = {
    "scalar on gfx900": (
        "gfx900",
        [LOAD, WAIT, "v_lshrrev_b32_e32 v10, 16, v9", "v_fma_f16 v6, v5, v9, v6", "v_fma_f16 v7, v5, v10, v7"],
    ),
    "scalar on gfx1030": (
        "gfx1030",
        [LOAD, WAIT, "v_lshrrev_b32_e32 v10, 16, v9", "v_fmac_f16_e32 v6, v5, v9", "v_fmac_f16_e32 v7, v5, v10"],
    ),
    **{
        f"glued on {target}": (
            target,
            [
                LOAD,
                "v_and_b32_e32 v6, 0xffff, v6",
                "v_lshl_or_b32 v6, v7, 16, v6",
                WAIT,
                "v_pk_fma_f16 v6, v5, v9, v6 op_sel_hi:[0,1,1]",
                "v_lshrrev_b32_e32 v7, 16, v6",
            ],
        )
        for target in ("gfx900", "gfx1030")
    },
}
SHIFT = "v_lshrrev_b32_e32 v3, 16, v3"
# target, code, the registers that are stored, and what the code becomes
REWRITES = {
    "op_sel": ("gfx942", f"{SHIFT}\nv_fma_f16 v2, v3, v4, v2", ["2"], "v_fma_f16 v2, v3, v4, v2 op_sel:[1,0,0,0]"),
    "SDWA": (
        "gfx900",
        f"{SHIFT}\nv_add_u16_e32 v2, v3, v4",
        [2],
        "v_add_u16_sdwa v2, v3, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD",
    ),
    ".h": ("gfx1100", f"{SHIFT}\nv_mul_f16_e32 v2.h, v3.l, v4.l", [2], "v_mul_f16_e32 v2.h, v3.h, v4.l"),
    "a mask in a VGPR": (
        "gfx1030",
        "s_cbranch_scc0 .LBB0_1\n.LBB0_1:\nv_bfi_b32 v3, v15, v4, v4\nv_pk_add_f16 v2, v3, v5",
        [2],
        "v_pk_add_f16 v2, v4, v5",
    ),
    "a sign": (
        "gfx1030",
        "v_xor_b32_e32 v3, 0x8000, v3\nv_pk_add_f16 v2, v3, v4",
        [2],
        "v_pk_add_f16 v2, v3, v4 neg_lo:[1,0]",
    ),
    "a pair of f32": (
        "gfx90a",
        "v_mul_f32_e32 v2, 2.0, v5\nv_mul_f32_e32 v3, 2.0, v4",
        [2, 3],
        "v_pk_mul_f32 v[2:3], 2.0, v[4:5] op_sel_hi:[0,1]",
    ),
    "three sources": (
        "gfx906",
        f"{SHIFT}\nv_med3_i16 v2, v4, v3, v5",
        ["2"],
        "v_med3_i16 v2, v4, v3, v5 op_sel:[0,1,0,0]",
    ),
    "a comparison": (
        "gfx1100",
        f"{SHIFT}\nv_cmp_lt_u16_e32 vcc_lo, v3.l, v4.l\nv_cndmask_b32_e32 v2, v5, v6, vcc_lo",
        [2],
        "v_cmp_lt_u16_e32 vcc_lo, v3.h, v4.l\nv_cndmask_b32_e32 v2, v5, v6, vcc_lo",
    ),
    "a byte": (
        "gfx1100",
        "v_lshrrev_b32_e32 v3, 8, v3\nv_mov_b16_e32 v4.l, v3.l\nv_bfe_i32 v2, v4, 0, 8",
        [2],
        "v_bfe_i32 v2, v3, 8, 8",
    ),
    "a bit": ("gfx1100", f"{SHIFT}\nv_and_b32_e32 v2, 1, v3", [2], "v_bfe_u32 v2, v3, 16, 1"),
    "another block": (
        "gfx1100",
        f"{SHIFT}\ns_and_saveexec_b32 s10, 15\nv_mul_f16_e32 v2.l, v3.l, v4.l\ns_mov_b32 exec_lo, s10",
        [2],
        "v_mul_f16_e32 v2.l, v3.h, v4.l",
    ),
    "rounding to bf16": (
        "gfx942",
        f"v_mov_b32_e32 v9, 0x7fff\n{SHIFT}\nv_lshrrev_b32_e32 v4, 16, v4\nv_cmp_lt_u32_e64 s[10:11], v5, v6\ns_nop 1\n"
        "v_cndmask_b32_e64 v3, v9, v3, s[10:11]\nv_cndmask_b32_e64 v4, v9, v4, s[10:11]\nv_perm_b32 v2, v4, v3, s8",
        [2],
        "v_mov_b32_e32 v9, 0x7fff0000\nv_cmp_lt_u32_e64 s[10:11], v5, v6\n"
        "v_cndmask_b32_e64 v3, v9, v3, s[10:11]\nv_cndmask_b32_e64 v4, v9, v4, s[10:11]\nv_perm_b32 v2, v4, v3, s8",
    ),
}
# code between two loads of v[4:11] and a store of v[2:3], and the remark
LEFT_ALONE = {
    "MFMA": (
        "v_mul_f32_e32 v2, v4, v6\nv_mul_f32_e32 v3, v5, v7\nv_mfma_f32_4x4x1f32 v[8:11], v8, v9, 0",
        "among MFMAs",
    ),
    "scattered operands": ("v_mul_f32_e32 v2, v4, v6\nv_mul_f32_e32 v3, v8, v10", "would cost"),
    "a reader between": ("v_add_f32_e32 v2, v4, v6\nv_not_b32_e32 v8, v2\nv_add_f32_e32 v3, v5, v7", "needed before"),
}
# source, target, a figure, and how far it falls
COMPILED = [("op_sel_three", "gfx906", "insts", 2), ("bytes", "gfx1100", "loop_insts", 24)]
KERNELS = Path(__file__).with_name("kernels")
PACKED_SOURCES = [each for each in numbered_samples() if "14" <= each.name[:2] <= "19" and each.name[:2] != "15"]


def vector_code(text, first="offset:1792", last="s_endpgm"):
    """The VALU instructions between two lines, but for the mask that every kernel sets."""
    lines = map(str.strip, re.search(rf"{first}.*?\n(.*?){last}", text, re.S)[1].split("\n"))
    return [line for line in lines if line.startswith("v_") and line != "v_mov_b32_e32 v15, 0xffff"]


def without_numbers(lines):
    return [re.sub(r"\b([vs])(\d+|\[\d+:\d+\])", r"\1", line) for line in lines]


@pytest.mark.parametrize("name", LOOPS)
def test_an_accumulator_stays_packed(name):
    target, body = LOOPS[name]
    output = regmend("--strict", text=kernel(target, loop("\n".join(body)), ["6", "7"])).stdout
    (fma,) = vector_code(output, r"\.LBB0_1:", "s_cbranch")
    assert re.fullmatch(r"v_pk_fma_f16 (v\d+), v\d+, v\d+, \1 op_sel_hi:\[0,1,1\]", fma)
    # The interpreter has no LDS.
    runnable = [line.replace(LOAD, "v_xor_b32 v9, v9, v8") for line in body]
    trial = judged(kernel(target, loop("\n".join(runnable)), ["6", "7"]))
    assert (trial.is_rewritten, trial.faults) == (True, [])


@pytest.mark.parametrize("target", ["gfx900", "gfx1030"])
def test_an_accumulator_stays_packed_while_lanes_leave_the_loop(target):
    body = (
        "v_xor_b32_e32 v9, v9, v8\nv_lshrrev_b32_e32 v10, 16, v9\nv_fma_f16 v6, v5, v9, v6\nv_fma_f16 v7, v5, v10, v7"
    )
    trial = judged(kernel(target, divergent_loop(target, body), ["6", "7"]))
    code = vector_code(trial.output, r"\.LBB0_1:", "s_cbranch")
    assert (len(code), sum("v_pk_fma_f16" in line for line in code), trial.faults) == (4, 1, [])


@pytest.mark.parametrize("name", REWRITES)
def test_a_selection_is_folded(name):
    target, code, stored, wanted = REWRITES[name]
    text = kernel(target, code, stored)
    output = regmend("--strict", PASSES, text=text).stdout
    assert without_numbers(vector_code(output)) == without_numbers(wanted.split("\n"))
    assert run(output, ARGUMENTS[0]) == run(text, ARGUMENTS[0])


def test_an_integer_result_with_clamp_keeps_its_shift():
    text = kernel("gfx900", f"{SHIFT}\nv_sub_u16_e64 v2, v3, v4 clamp", [2])
    assert vector_code(regmend("--strict", PASSES, text=text).stdout) == vector_code(text)


def test_gfx950_never_selects_a_high_half_of_a_later_source_for_the_low_result():
    code = "v_mov_b32_e32 v8, v7\nv_pk_mul_f32 v[2:3], v[4:5], v[8:9] op_sel_hi:[1,0]"
    code += "\nglobal_store_dwordx2 v0, v[6:7], s[12:13] offset:1024"
    outputs = [regmend("--strict", PASSES, text=kernel(each, code, [2, 3])).stdout for each in ("gfx942", "gfx950")]
    assert ["op_sel:[0,1]" in output for output in outputs] == [True, False]


@pytest.mark.parametrize(
    "write",
    ["v_add_f16_e32 v2.l, v3.l, v4.l", "v_fma_mixlo_f16 v2, v3, v4, v5", "global_load_d16_b16 v2, v0, s[14:15]"],
)
def test_a_half_is_tied_to_the_old_register_only_if_the_other_half_is_read(write):
    for stored, is_tied in (("2", False), (2, True)):
        text = kernel("gfx1100", f"{write}\ns_waitcnt vmcnt(0)", [stored])
        (line,) = re.findall(rf".* = {write.split()[0]} ", regmend("--dump-after=lift", text=text).stderr)
        assert ("<" in line) == is_tied


@pytest.mark.parametrize(("name", "target", "figure", "saved"), COMPILED, ids=[each[0] for each in COMPILED])
def test_compiled_glue_goes(name, target, figure, saved):
    text = clang((KERNELS / "glue" / f"{name}.cl").read_text(), target, "-O3")[0]
    assert measure(text)[figure] - measure(regmend("--strict", PASSES, text=text).stdout)[figure] >= saved


def test_triton_loses_the_shifts_of_its_rounding_to_bf16():
    text = (KERNELS.with_name("loops") / "bf16_shift.s").read_text()
    output = regmend("--strict", PASSES, text=text).stdout
    assert [each.count("v_lshrrev_b32") for each in (text, output)] == [16, 0]
    assert measure(text)["insts"] - measure(output)["insts"] == 16


@pytest.mark.parametrize("name", LEFT_ALONE)
def test_a_remark_says_why_a_pair_is_left_alone(name):
    code, remark = LEFT_ALONE[name]
    loads = "".join(f"global_load_dwordx4 v[{at}:{at + 3}], v0, s[0:1] offset:{4 * at}\n" for at in (4, 8))
    stores = "global_store_dwordx2 v0, v[2:3], s[0:1]\nglobal_store_dwordx4 v0, v[8:11], s[0:1] offset:32"
    text = bare_kernel("gfx90a", f"{loads}s_waitcnt vmcnt(0)\n{code}\ns_nop 7\n{stores}")
    done = regmend("--remarks", PASSES, text=text)
    assert done.stdout == text
    assert remark in done.stderr


@pytest.mark.parametrize("sample", PACKED_SOURCES, ids=lambda each: each.source.stem)
def test_a_source_gets_no_worse_on_other_targets(sample):
    source = sample.source.read_text().replace("common.h", str(sample.source.with_name("common.h")))
    for target in TARGETS:
        text = clang(source, target, *CLANG_OPTIONS, *sample.options[3:])[0]
        before, after = measure(text), measure(regmend("--strict", "--repair=none", text=text).stdout)
        assert (after["loop_insts"], after["insts"]) <= (before["loop_insts"], before["insts"])


@pytest.mark.parametrize(("make", "most_unsettled"), [(compiled, 0), (written, 1)])
def test_no_judge_objects_to_random_kernels(make, most_unsettled):
    """In written code a loop may turn out to leave a value as it is, which only a second run sees."""
    trials = [judged(make(seed)) for seed in range(2 * len(TARGETS))]
    faults = [fault for trial in trials for fault in trial.faults + trial.original_faults]
    assert [fault for fault in faults if fault[0] != "not settled"] == []
    assert len(faults) <= most_unsettled
    assert sum(trial.is_rewritten for trial in trials) > len(trials) / 3


def test_padding_does_not_count_against_a_small_saving():
    """The repair adds and drops padding, so a second run would else come to another share."""
    text = kernel("gfx1030", f"{SHIFT}\nv_pk_add_f16 v2, v3, v4 op_sel_hi:[0,1]" + "\ns_nop 0" * 500, [2])
    assert SHIFT not in regmend(PASSES, text=text).stdout
