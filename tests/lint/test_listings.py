"""Macros, raw words and code objects, which LLVM's tools read for lint, check and report."""

import json

import pytest

from tests.amdgpu.deletions import lint
from tests.amdgpu.listing import module
from tests.amdgpu.programs import regmend, report, run
from tests.lint.test_findings import CASES

LOAD = "global_load_dword v1, v0, s[0:1]"
MACROS = """\
.macro use first, count
    .set at, \\first
    .rept \\count
        v_not_b32 v[at + 8], v[at]
        .set at, at + 1
    .endr
.endm
"""


def findings(*arguments, statuses=(0, 1)):
    return json.loads(regmend("lint", "--format=json", *arguments, statuses=statuses).stdout)["findings"]


def code_object(source, target, path, *options):
    run(
        "llvm-mc-22", "-triple=amdgcn-amd-amdhsa", f"-mcpu={target}", *options, "-filetype=obj", "-o", path, text=source
    )
    run("ld.lld-22", "-shared", path, "-o", path.with_suffix(".hsaco"))
    return path.with_suffix(".hsaco")


def test_a_finding_in_an_included_macro_has_the_users_lines(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts" / "use.inc").write_text(MACROS)
    code = f"{LOAD} | .if WAITS | s_waitcnt vmcnt(0) | .endif | use 0, 3"
    (tmp_path / "k.s").write_text('.include "use.inc"\n' + module("gfx942", code))
    options = ["-I", tmp_path / "parts", tmp_path / "k.s"]
    (found,) = findings("--defsym=WAITS=0", *options)
    assert (found["file"], found["line"]) == (str(tmp_path / "parts" / "use.inc"), 4)
    assert (found["source_file"], found["source_line"]) == (str(tmp_path / "k.s"), 10)
    assert (found["instruction"], found["other"]["line"]) == ("v_not_b32_e32 v9, v1", 6)
    assert findings("--defsym=WAITS=1", *options) == []
    assert "k.s:1:10: error: Could not find include" in regmend("lint", tmp_path / "k.s", statuses=(2,)).stderr


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        (f"{LOAD} | .long 0x7e045701", [6]),  # v_not_b32 v2, v1
        (f"{LOAD} | .long 0x7e045701 ; regmend-ignore(missing-wait)", []),
        (f"{LOAD} | .long 0xbf8c0f70 | v_not_b32 v2, v1", []),  # s_waitcnt vmcnt(0)
        (f".set n, 0 | {LOAD} | v_not_b32 v2, v[n] | .set n, 1 | v_not_b32 v2, v[n]", [9]),
        (f"{LOAD} | .long 0xbf840001 | s_waitcnt vmcnt(0) | v_not_b32 v2, v1", [8]),  # s_cbranch_scc0 1
    ],
)
def test_raw_words_and_changing_symbols(code, lines):
    assert [each["line"] for each in lint(module("gfx942", code))] == lines


def test_the_directives_of_version_2_are_left_out():
    head = ".hsa_code_object_version 2,0\n.amdgpu_hsa_kernel k\nk:\n"
    head += ".amd_kernel_code_t\nis_ptr64 = 1\n.end_amd_kernel_code_t\n"
    (found,) = lint(f"{head}{LOAD}\nv_not_b32 v2, v1\ns_endpgm\n", "--target=gfx906")
    assert (found["name"], found["line"]) == ("missing-wait", 8)


def test_a_long_branch_is_followed():
    jump = (
        "s_getpc_b64 s[4:5] | s_add_i32 s6, far, 4 | s_add_u32 s4, s4, s6 | s_addc_u32 s5, s5, 0 | s_setpc_b64 s[4:5]"
    )
    (found,) = lint(MACROS + module("gfx942", f"{LOAD} | {jump} | s_waitcnt vmcnt(0) | far: | use 1, 1"))
    assert found["name"] == "missing-wait"


def test_a_subroutine_and_the_entry_for_preloaded_arguments_are_checked():
    faulty = f"{LOAD} | use 1, 1"
    (found,) = lint(MACROS + module("gfx942", f"s_call_b64 s[4:5], f | s_endpgm | f: | {faulty} | s_setpc_b64 s[4:5]"))
    assert found["name"] == "missing-wait"
    code = f"s_branch both | .p2align 8 | {faulty} | both:"
    (found,) = lint(MACROS + module("gfx942", code, settings=".amdhsa_user_sgpr_kernarg_preload_length 2"))
    assert found["name"] == "missing-wait"


def test_report_and_check_read_macros(tmp_path):
    def check(before, after):
        for name, (code, table) in (("a.s", before), ("b.s", after)):
            (tmp_path / name).write_text(MACROS + module("gfx942", code) + f"table: .long {table}\n")
        return regmend("check", tmp_path / "a.s", tmp_path / "b.s", statuses=(0, 1)).stderr

    start, end = f"{LOAD} | s_waitcnt vmcnt(0) | ", " | ds_write2_b32 v0, v8, v9"
    rolled = start + "use 0, 2" + end
    assert check((rolled, 1), (start + "v_not_b32 v9, v1 | v_not_b32 v8, v0" + end, 1)) == ""
    assert "b.s:15:1: error: not proved" in check((rolled, 1), (start + "use 0, 1" + end, 1))
    assert "not proved" in check((rolled, 1), (rolled, 2))
    facts = report(MACROS + module("gfx942", rolled))["k"]
    assert (facts["understood"], facts["instructions"], facts["measures"]["waves"]) == (True, 6, 8)


def test_a_missing_tool_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("REGMEND_LLVM", str(tmp_path))
    text = MACROS + module("gfx942", "use 0, 1")
    assert "llvm-mc" in regmend("lint", text=text, statuses=(2,)).stderr
    assert not report(text)["k"]["understood"]


@pytest.mark.parametrize("compression", [[], ["--compress"]])
def test_code_objects_bundles_and_folders(tmp_path, compression):
    source = (CASES / "inline_mfma.s").read_text()
    first = code_object(source, "gfx942", tmp_path / "a.o")
    second = code_object((CASES / "small.s").read_text(), "gfx1100", tmp_path / "b.o")
    ids = "host-x86_64-unknown-linux-gnu,hipv4-amdgcn-amd-amdhsa--gfx942,hipv4-amdgcn-amd-amdhsa--gfx1100"
    inputs = [f"--input={path}" for path in ("/dev/null", first, second)]
    run("clang-offload-bundler-22", "--type=o", *compression, f"--targets={ids}", *inputs, f"--output={tmp_path}/c.co")
    found = [(each["file"][-4:], each["name"], each["address"] % 256, each["line"]) for each in findings(tmp_path)]
    kinds = [("missing-wait-states", 60, None), ("missing-wait", 36, None)]
    assert sorted(found) == sorted((suffix, *kind) for suffix in ("saco", "c.co") for kind in kinds)
    (facts,) = json.loads(regmend("report", "--format=json", first).stdout)["files"][0]["functions"]
    (original,) = report(source).values()
    assert (facts["instructions"], facts["measures"]) == (original["instructions"], original["measures"])


def test_a_code_object_in_wave64(tmp_path):
    code = "v_cndmask_b32 v1, 0, v0, s[2:3] | s_mov_b32 s3, 0 | v_add_f32 v1, s3, v0"
    source = module("gfx1100", code).replace("size32 1", "size32 0").replace(".rodata", ".rodata\n.p2align 6")
    path = code_object(source, "gfx1100", tmp_path / "a.o", "-mattr=+wavefrontsize64")
    assert [each["name"] for each in findings(path)] == ["missing-alu-wait"]


def test_a_broken_code_object_is_bad_input(tmp_path):
    path = code_object((CASES / "small.s").read_text(), "gfx1100", tmp_path / "a.o")
    path.write_bytes(path.read_bytes()[:200])
    assert "LLVM's tools do not read this" in regmend("lint", path, statuses=(2,)).stderr


@pytest.mark.parametrize("target", ["gfx1100", "gfx1201", "gfx1250"])
def test_halves_of_vgprs_are_read(target, tmp_path):
    code = "global_load_b32 v1, v0, s[0:1] | v_mov_b16 v2.h, v0.l | v_add_f16 v2.l, v0.l, v1.h"
    source = module(target, f"{code} | use 0, 1").replace(".rodata", ".rodata\n.p2align 6")
    (found,) = findings(code_object(MACROS + source, target, tmp_path / "k.o", "-mattr=+real-true16"))
    assert (found["name"], found["instruction"]) == ("missing-wait", "v_add_f16_e32 v2.l, v0.l, v1.h")
    assert [each["name"] for each in lint(MACROS + source)] == ["missing-wait"]
