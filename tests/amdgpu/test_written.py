"""Hand-written assembly: corners of the syntax, what passes through, and what `regmend check` can say."""

import subprocess

import pytest

from tests.amdgpu.programs import lifted, regmend, report, run
from tools import paths


def module(body, target="gfx90a", before=""):
    return f'.amdgcn_target "amdgcn-amd-amdhsa--{target}"\n{before}\nk:\n{body}\n\ts_endpgm\n'


def assemble(text, target):
    run("llvm-mc-22", "-triple=amdgcn-amd-amdhsa", f"-mcpu={target}", "-filetype=null", text=text)


@pytest.mark.parametrize(
    ("target", "line", "reads", "writes"),
    [
        ("gfx90a", "v_cmp_eq_u32_e32 v0, v1", "v0 v1 exec_lo exec_hi", "vcc_lo vcc_hi"),
        ("gfx1030", "v_cndmask_b32 v0, v1, v2", "v1 v2 vcc_lo exec_lo", "v0"),
        ("gfx90a", "v_fma_f32 v0, -|v1|, abs(v2), neg(s3) clamp mul:2", "v1 v2 s3 exec_lo exec_hi mode", "v0"),
        ("gfx90a", "s_mov_b64 s[base:base+1], [s8, s9]", "s8 s9", "s6 s7"),
        ("gfx90a", "s_mov_b32 s0 ttmp3", "ttmp3", "s0"),
        ("gfx90a", "s_waitcnt vmcnt(0) & lgkmcnt(0)", "", ""),
        ("gfx90a", "v_mov_b32 v0, v1 row_shr:1", "v0 v1 exec_lo exec_hi", "v0"),
        ("gfx90a", "v_mov_b32_sdwa v0, v1 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE", "v0 v1 exec_lo exec_hi", "v0"),
        ("gfx90a", "v_mov_b32_sdwa v0, sext(v1) dst_sel:WORD_1", "v0 v1 exec_lo exec_hi", "v0"),
        ("gfx90a", "v_mov_b32_sdwa v0, v1 dst_sel:WORD_1 dst_unused:UNUSED_PAD", "v1 exec_lo exec_hi", "v0"),
        ("gfx90a", 'ds_swizzle_b32 v0, v1 offset:swizzle(BITMASK_PERM,"01pip")', "v1 exec_lo exec_hi", "v0"),
        ("gfx90a", "global_load_dword a1, v2, s[0:1] offset:-8 glc", "v2 s0 s1 exec_lo exec_hi", "a1"),
        ("gfx1030", "v_add_co_u32 v0, null, v1, src_shared_base", "v1 exec_lo", "v0"),
        ("gfx1030", "exp mrt0 v0, v1, off, off done", "v0 v1 exec_lo", ""),
        ("gfx1100", "s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)", "", ""),
    ],
)
def test_effects_of_forms_that_llvm_reads(target, line, reads, writes):
    text = module(line, target, before="base = 2\n.set base, base * 3")
    assemble(text, target)
    ours = lifted(text, target)[0]["instructions"][0]
    assert (set(ours["reads"].split()), set(ours["writes"].split())) == (set(reads.split()), set(writes.split()))


@pytest.mark.parametrize(
    "expression",
    [
        "1 + 2 << 3",
        "6 - 1 | 2",
        "-(3 < 4) + (2 == 3) + !0 + (1 && 2)",
        "0x10 + 010 + 0b11 + 17 % 5 - ~0",
        "max(3, later, 5) + or(1, 4)",
        "alignto(later, 8)",
        "totalnumvgprs(3, 5) + extrasgprs(1, 0, 1)",
    ],
)
def test_expressions_have_the_assemblers_value(expression):
    text = module("", before=f".set k.private_seg_size, {expression}") + ".set later, 9\n"
    ours = report(text)["k"]["resources"]["ScratchSize [bytes/lane]"]
    assemble(f'{text}.if k.private_seg_size != {ours}\n.error "differs"\n.endif\n', "gfx90a")


@pytest.mark.parametrize(
    "before", [".set k.num_vgpr, x\n.set x, k.num_vgpr", "k.num_vgpr = 1 / 0", ".if x\nk.num_vgpr = 1\n.endif"]
)
def test_a_count_that_cannot_be_worked_out_is_null(before):
    assert report(module("", before=before))["k"]["resources"]["VGPRs"] is None


def test_blocks_and_edges():
    body = """
    .Lloop: s_cbranch_scc1 .Lfar
        s_swappc_b64 s[30:31], s[4:5]
        s_getpc_b64 s[0:1]
    .Lpost:
        s_add_u32 s0, s0, (.Lloop-.Lpost)&4294967295
        s_addc_u32 s1, s1, (.Lloop-.Lpost)>>32
        s_setpc_b64 s[0:1]
    .Lfar:
        s_getpc_b64 s[0:1]
        s_add_u32 s0, s0, other@rel32@lo+4
        s_addc_u32 s1, s1, other@rel32@hi+12
        s_setpc_b64 s[0:1]"""
    assert lifted(module(body), "gfx90a")[0]["successors"][:4] == [[1], [3, 2], [1], []]


def test_inline_assembly_pins_its_registers():
    body = "v_mov_b32 v0, 0\n;;#ASMSTART\nv_mov_b32 v1, s2\n;;#ASMEND\nv_mov_b32 v3, 0"
    assert lifted(module(body), "gfx90a")[0]["pinned"].split() == ["s2", "v1"]


def test_only_what_is_put_away_and_taken_back_is_a_spill():
    body = """
        v_writelane_b32 v1, s0, 0
        v_readlane_b32 s1, v1, 0
        v_readlane_b32 s1, v2, 0                       ; of a computed value
        s_add_i32 s4, s33, 0x40000                     ; 4096 bytes of each lane
        buffer_store_dword v3, off, s[0:3], s4 offset:4
        buffer_store_dword v3, off, s[0:3], s33        ; only an indexed load takes this back
        buffer_load_dword v3, v4, s[0:3], s33 offen
        s_add_i32 s5, s33, 0x40100
        buffer_load_dword v3, off, s[0:3], s5
        buffer_load_dword v5, off, s[0:3], s5
        v_accvgpr_write_b32 a9, v3
        v_accvgpr_read_b32 v3, a9
        v_accvgpr_write_b32 a0, v3                     ; an accumulator
        v_mfma_f32_4x4x1f32 a[0:3], v0, v1, a[0:3]"""
    ours = report(module(body))["k"]["resources"]
    assert {name: count for name, count in ours.items() if "Spill" in name or "Reload" in name} == {
        "SGPRs Spill": 1,
        "SGPRs Reload": 1,
        "VGPRs Spill": 1,
        "VGPRs Reload": 2,
        "VGPRs Spill to AGPRs": 1,
        "VGPRs Reload from AGPRs": 1,
    }


@pytest.mark.parametrize(
    ("before", "body", "reason"),
    [
        (".macro clear r\nv_mov_b32 \\r, 0\n.endm", "clear v0", "it uses a macro"),
        ('.include "macros.s"', "clear v0", "it uses a macro"),
        ("", ".if 1\ns_nop 0\n.endif", "it uses .if"),
        ("", ".rept 4\ns_nop 0\n.endr", "it uses .if or .rept"),
        ("", ".long 0xbf800000", "it holds raw words"),
        ("", "s_set_gpr_idx_on s0, gpr_idx(SRC0)", "it indexes registers"),
        ("", "s_branch 2", "it branches to something other"),
        ("", ".Lhere: s_mov_b32 s0, .Lhere@abs32@lo", "it takes the address"),
        ("", "s_getpc_b64 s[0:1]\ns_add_u32 s0, s0, 12\ns_setpc_b64 s[0:1]", "it jumps to a computed address"),
    ],
)
def test_what_is_out_of_scope_passes_with_a_remark(before, body, reason):
    text = module(body, before=before) + ".globl next\nnext:\n\ts_endpgm\n"
    done = regmend("--strict", text=text)
    assert (done.stdout, done.stderr) == (text, "")
    assert f"remark: k: left as it is: {reason}" in regmend("--remarks", text=text).stderr
    assert report(text)["next"]["understood"]


@pytest.mark.parametrize(
    "line",
    [
        "v_future_f32 v0, v1",
        "v_add_f32 v0, v1",
        "v_mov_b32 3, v1",
        "v_mov_b32 v256, 0",
        "v_mov_b32 v[undefined], 0",
        "v_mov_b32 v0, {v1}",
        ".future 1",
        pytest.param("s_mov_b32 s0, " + "(" * 5000 + "1" + ")" * 5000, id="deep"),
    ],
)
def test_an_unknown_statement_passes_with_one_warning(line):
    text = module(f"{line}\n{line}")
    done = regmend(text=text)
    assert done.stdout == text
    assert done.stderr.count("warning:") == 1
    assert done.stderr.startswith("<stdin>:4:")
    regmend("--strict", text=text, statuses=(1,))


@pytest.mark.parametrize(
    "end",
    ["f:\n\ts_nop 0\n", "f:\n\ts_endp", "/* a", ".macro m\n", ".if 1\n", ".amdhsa_kernel k\n", ".amdgpu_metadata\n"],
)
def test_a_file_cut_short_is_an_error(end):
    assert "error: the file is cut short" in regmend(text=module("") + ".globl f\n" + end, statuses=(2,)).stderr


def test_the_target_comes_from_the_text_or_the_option():
    bare = "k:\n\ts_endpgm\n"
    assert "names no target" in regmend(text=bare).stderr
    assert report(bare, "--target=gfx1100")["k"]["resources"]["Wavefront Size"] == 32
    wide = "k:\n\tv_cmp_eq_u32 vcc, 0, v0\n\ts_endpgm\n"
    assert report(wide, "--target=gfx1100")["k"]["resources"]["Wavefront Size"] == 64
    unknown = regmend(text=module("", target="gfx803"))
    assert unknown.stdout == module("", target="gfx803")
    assert "warning: unknown target 'gfx803'" in unknown.stderr


def test_odd_bytes_come_back():
    text = b"\xef\xbb\xbf" + module("/* a\nb */ s_nop 0 // \xe9\n# 1").replace("\n", "\r\n").encode("latin-1")[:-2]
    done = subprocess.run([paths.regmend(), "--strict"], input=text, capture_output=True, check=True)
    assert done.stdout == text


def test_the_text_report():
    descriptor = (
        ".amdhsa_kernel k\n.amdhsa_next_free_vgpr 80\n.amdhsa_next_free_sgpr 10\n.amdhsa_accum_offset 72\n"
        ".end_amdhsa_kernel\n"
    )
    lines = regmend("report", text=module("s_nop 0") + descriptor).stdout.splitlines()
    assert lines[:2] == ["<stdin> (gfx90a)", "  k (line 3, 2 instructions, 1 blocks)"]
    wanted = {"TotalSGPRs: 16", "VGPRs: 72", "AGPRs: 8", "Occupancy [waves/SIMD]: 6", "Occupancy Limit: VGPRs"}
    assert wanted <= {line.strip() for line in lines}


@pytest.mark.parametrize(
    ("after", "objection"),
    [
        (module("\n  s_mov_b32  s0,1 ; a comment\n"), None),
        (module("s_mov_b32 s0, 1", before="x = 1"), "the files differ in something other than instructions and counts"),
        (
            module("s_mov_b32 s0, 1") + ".globl f\nf: s_endpgm\n",
            "the files differ in something other than instructions and counts",
        ),
    ],
    ids=["spacing", "symbol", "function"],
)
def test_check_wants_equal_tokens_outside_functions(tmp_path, after, objection):
    (tmp_path / "before.s").write_text(module("s_mov_b32 s0, 1"))
    (tmp_path / "after.s").write_text(after)
    done = regmend("check", tmp_path / "before.s", tmp_path / "after.s", statuses=(1 if objection else 0,))
    wanted = f"not proved: {objection}"
    assert wanted in done.stderr if objection else done.stderr == ""
