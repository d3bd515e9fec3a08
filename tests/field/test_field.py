"""`make field` on samples in place of its builds, with the project's ptxas, and with faults planted in regmend."""

import dataclasses
import json
import math
import shutil
from pathlib import Path

import pytest

from tools import paths, sass
from tools.field import __main__ as command
from tools.field import ptx, record, summary, triton_tools
from tools.field.findings import TARGETS, Build, Findings, Loop

BUILDS = {
    "gfx942/matrix.amdgcn": paths.AMDGPU_SAMPLES / "20_mfma_rescale_gfx942_llvm19.s",
    "gfx942/outer.amdgcn": paths.AMDGPU_SAMPLES / "18_f32_outer_gfx942_llvm22.s",
    "sm_90/pairs.ptx": paths.SAMPLES / "08_fp8_promote.ptx",
}
STORE_FAULT = r"buffer_store_dwordx4 v[0:3], v4, s[0:3], s4 offen\nv_mov_b32 v1, 0\ns_endpgm"


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def field(tmp_path, monkeypatch, capsys, cache):
    """Runs the command, and returns its status and what it printed."""
    for name, source in BUILDS.items():
        path = tmp_path / "builds" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, path)
        path.with_suffix(".json").write_text('{"cpu_seconds": 1000, "shared_bytes": 0, "num_warps": 4}')
    (tmp_path / "cache").symlink_to(cache)
    monkeypatch.setattr(record, "RECORD", tmp_path / "record.json")
    monkeypatch.setattr(record, "PAGE", Path(shutil.copy(record.PAGE, tmp_path)))
    # The times of such small builds are noise.
    for name in ("COLUMNS", "PTX_COLUMNS"):
        untimed = [
            dataclasses.replace(column, most_rise=math.inf) if column.key.endswith("_share") else column
            for column in getattr(summary, name)
        ]
        monkeypatch.setattr(summary, name, untimed)
    monkeypatch.setattr(command, "compile_target", lambda *_: None)
    monkeypatch.setattr(triton_tools, "ptxas_command", lambda _: [str(paths.ptxas()), "-v", "-arch=sm_90a"])
    monkeypatch.setattr(triton_tools, "amdgcn_errors", lambda text, _: "error: too new" * ("too new" in text))

    def run(*arguments):
        status = command.main([*arguments, "--jobs=1", f"--folder={tmp_path}", f"--keep={tmp_path / 'out'}"])
        return status, capsys.readouterr().out

    return run


def plant(folder, monkeypatch, script):
    """The shell script runs after each rewrite, and finds the output in $3. Other commands stay as they are."""
    path = folder / "regmend"
    others = "case $1 in check | report | ptxas | --speculate) exit; esac"
    path.write_text(f'#!/bin/sh\n{paths.regmend()} "$@" || exit\n{others}\nshift $(($# - 3))\n{script}\n')
    path.chmod(0o755)
    monkeypatch.setenv("REGMEND", str(path))


def test_a_recorded_run_passes_again_and_the_docs_get_its_table(field):
    status, table = field("gfx942", "sm_90", "--record")
    amdgpu, nvidia = record.read().figures.values()
    assert status == 0
    assert [amdgpu[key] for key in ("builds", "rewritten", "loops", "matrix_loops", "matrix_winners")] == [
        2,
        2,
        2,
        1,
        1,
    ]
    assert [nvidia[key] for key in ("builds", "rewritten", "matrix_loops", "matrix_winners")] == [1, 1, 1, 1]
    assert [nvidia[key] for key in ("serialized", "same_code", "false_alarms", "cured")] == [1, 1, 0, 1]
    assert [line.split()[0] for line in table.splitlines()[2:4]] == ["gfx942", "sm_90"]
    assert f"| gfx942 | 2 | 2 | 2 | {amdgpu['gain']:.2f}% |" in record.PAGE.read_text()
    assert field("gfx942", "sm_90")[0] == 0


def test_recording_one_target_keeps_the_others(field):
    field("sm_90", "--record")
    field("gfx942", "--record")
    assert record.read().builds == {"sm_90": ["pairs"], "gfx942": ["matrix", "outer"]}


@pytest.mark.parametrize(
    ("build", "script", "message"),
    [
        ("gfx942/outer", 'rm "$3"; kill -SEGV $$', "regmend ends with status -11"),
        ("gfx942/outer", 'echo "k.s:1:1: warning: a fault in regmend" >&2', "a fault in regmend"),
        ("gfx942/outer", f"sed -i 's/s_endpgm/{STORE_FAULT}/' \"$3\"", "new erratum store-data, 1 times"),
        ("gfx942/outer", 'echo "; too new" >>"$3"', "Triton's assembler refuses the output: error: too new"),
        ("gfx942/outer", 'sed -i s/s_endpgm/s_end/ "$3"', "llvm-mc refuses the output"),
        ("gfx942/outer", 'sed -i /global_store/d "$3"', "regmend check refuses the output"),
        ("gfx942/outer", 'sed -i s/LBB0/LBB7/ "$3"', "the loop model does not find the hot loop"),
        ("sm_90/pairs", 'sed -i "s/ret;/ret.b32;/" "$3"', "ptxas refuses the output"),
        ("sm_90/pairs", 'sed -i /wgmma.fence/d "$3"', "ptxas prints a new C75"),
        ("sm_90/pairs", 'sed -i s/add.rn.f32/mul.rn.f32/ "$3"', "the counts of FFMA/"),
    ],
)
def test_a_fault_fails_even_a_recording_run_and_names_the_build(field, tmp_path, monkeypatch, build, script, message):
    if "new C75" in message:
        shutil.copy(paths.SAMPLES / "11_a_pairs.ptx", tmp_path / "builds" / f"{build}.ptx")
    plant(tmp_path, monkeypatch, script)
    status, printed = field(build.partition("/")[0], "--record")
    assert status == 1
    assert f"{build}: {message}" in printed


@pytest.mark.parametrize(("script", "is_fault"), [(":", False), ('sed -i /s_waitcnt/d "$3"', True)])
def test_llvm_judges_a_borrowed_target_which_needs_no_record(field, tmp_path, monkeypatch, script, is_fault):
    folder = tmp_path / "builds/gfx9-4-generic"
    folder.mkdir()
    for path in (tmp_path / "builds/gfx942").glob("outer.*"):
        shutil.copy(path, folder)
    (tmp_path / "amdmc").symlink_to(paths.regmend().with_name("amdmc"))
    plant(tmp_path, monkeypatch, script)
    status, printed = field("gfx9-4-generic")
    assert (status, "LLVM's passes object to line" in printed) == (is_fault, is_fault)


def test_a_serialization_that_regmend_does_not_expect_is_a_fault(field, monkeypatch):
    monkeypatch.setattr("tools.programs.causes", lambda *_: [])
    assert "sm_90/pairs: ptxas serializes it (C7514,C7519), and regmend does not expect that" in field("sm_90")[1]


def test_a_new_race_is_an_erratum(field, tmp_path, monkeypatch):
    racing = paths.SAMPLES / "11_a_pairs.ptx"
    shutil.copy(paths.SAMPLES / "expected" / racing.name, tmp_path / "builds/sm_90/pairs.ptx")
    plant(tmp_path, monkeypatch, f'cp {racing} "$3"')
    assert "sm_90/pairs: new erratum race on A registers" in field("sm_90")[1]


def test_llvm_mc_does_not_judge_what_it_is_too_old_for(field, tmp_path):
    with (tmp_path / "builds/gfx942/outer.amdgcn").open("a") as file:
        file.write("\t.cfi_of_a_later_llvm 1\n")
    assert field("gfx942", "--record")[0] == 0
    assert record.read().figures["gfx942"]["rewritten"] == 2


def test_missing_builds_fail_by_name(field, tmp_path):
    field("gfx942", "--record")
    (tmp_path / "builds/gfx942/outer.amdgcn").unlink()
    status, printed = field("gfx942", "gfx950")
    assert status == 1
    assert "gfx942/outer: it was not compiled" in printed
    assert "gfx950: nothing was compiled" in printed


def test_a_target_without_a_record_fails(field):
    status, printed = field("gfx942")
    assert (status, printed.splitlines()[-1]) == (1, "gfx942: the record has no figures")


@pytest.mark.parametrize(
    ("script", "message"),
    [('cp "$1" "$3"', "gfx942: matrix_winners is 0, and the record has 1"), ("echo 'warning: x' >&2", "warnings is 2")],
)
def test_falling_behind_fails_and_leaves_the_record(field, tmp_path, monkeypatch, script, message):
    field("gfx942", "--record")
    recorded = record.read()
    plant(tmp_path, monkeypatch, script)
    status, printed = field("gfx942")
    assert (status, message in printed, "at fault" in printed, record.read()) == (1, True, False, recorded)


def test_a_second_run_asks_no_judge_again(field, monkeypatch):
    field("gfx942", "sm_90", "--record")
    for name in ("ptx.sass.disassemble", "amdgpu.attempt", "amdgpu.compare", "triton_tools.amdgcn_errors"):
        monkeypatch.setattr(f"tools.field.{name}", None)
    assert field("gfx942", "sm_90")[0] == 0


def row_of(*loops, added_seconds=0.1):
    build = Build(Path(), "gfx942", "k")
    findings = [Findings(build, loops=[loop], compile_seconds=2, added_seconds=added_seconds) for loop in loops]
    return summary.summarize(findings)


def test_the_figures_of_a_row():
    row = row_of(*(Loop(True, 100, after) for after in (25, 100)), *(Loop(False, 100, n) for n in (95, 96, 102, 103)))
    assert summary.cells("gfx942", row) == [
        *("gfx942", "6", "0"),
        *("6", "21.19%", "2", "1"),
        *("2", "50.00%", "1", "0"),
        *("0", "0", "0", "5.0%", "5%"),
    ]


@pytest.mark.parametrize(
    ("after", "added_seconds", "behind"),
    [
        (95, 0.14, []),
        (80, 0.01, []),
        (95, 0.16, ["time_share"]),
        (96, 0.1, ["gain", "winners"]),
        (103, 0.1, ["gain", "winners", "losers"]),
    ],
)
def test_only_time_has_a_tolerance(after, added_seconds, behind):
    row, recorded = row_of(Loop(False, 100, after), added_seconds=added_seconds), row_of(Loop(False, 100, 95))
    assert [setback.split()[0] for setback in summary.setbacks(row, recorded)] == behind


def test_the_hot_sass_loop_is_the_innermost_with_most_matrix_work_and_may_hold_a_spin():
    code = ["MOV R0, RZ", *["FADD R1, R1, R1"] * 20, "@P0 BRA `(.L_x_1)"]
    code += ["HMMA.16816.F32 R4, R8, R12, R4", "SYNCS.PHASECHK P0", "@!P0 BRA `(.L_x_3)", *["IADD3 R2, R2, 1"] * 7]
    code += ["@P0 BRA `(.L_x_2)", "@P1 BRA `(.L_x_0)", "EXIT"]
    labels = {".L_x_0": 0, ".L_x_1": 1, ".L_x_2": 22, ".L_x_3": 23}
    assert ptx.hot_loop(sass.Listing(code, labels)) == (1, 11)


def test_the_docs_show_the_committed_record():
    recorded = json.loads(record.RECORD.read_text())
    assert recorded["figures"].keys() == recorded["builds"].keys() == set(TARGETS)
    assert record.read().shown_in(record.PAGE.read_text()) == record.PAGE.read_text()
