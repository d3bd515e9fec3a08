"""A few seeds of each hunt, and proof that the hunts notice what they look for."""

import pytest

from tests.soak import hunts
from tests.soak.__main__ import main
from tools import paths


def stand_in(folder, monkeypatch, script):
    """Puts a shell script in regmend's place. There $real is regmend itself."""
    path = folder / "regmend"
    path.write_text(f"#!/bin/sh\nreal={paths.regmend()}\n{script}\n")
    path.chmod(0o755)
    (folder / "amdmc").symlink_to(paths.regmend().with_name("amdmc"))
    monkeypatch.setenv("REGMEND", str(path))


def test_mixed_amdgpu_kernels_are_rewritten_without_a_fault():
    tally = hunts.try_kernels("amdgpu", range(10))
    assert tally.notes == []
    assert tally.counts["amdgpu", "run"] == 10
    assert tally.counts["amdgpu", "rewritten"] >= 4


def test_each_kind_of_kernel_for_gfx1250_is_rewritten_without_a_fault():
    tally = hunts.try_kernels("amdgpu", range(190, 200))
    assert tally.notes == []
    assert tally.counts["amdgpu", "rewritten"] >= 7


def test_an_outer_loop_that_computes_on_a_gap_is_rewritten_without_a_fault():
    tally = hunts.try_kernels("ptx", [14678])
    assert (tally.notes, tally.counts["ptx", "rewritten"]) == ([], 1)


def test_a_kept_compare_with_the_truth_of_a_rewritten_one_does_not_spoil_the_proof():
    tally = hunts.try_kernels("glue", [5196])
    assert (tally.notes, tally.counts["glue", "rewritten"]) == ([], 1)


@pytest.mark.parametrize(
    ("hunt", "script", "message"),
    [
        ("kernels", '$real "$@" | sed "s/wait_group.sync.aligned 0/wait_group.sync.aligned 7/"', "interpreter:"),
        ("kernels", '$real "$@" | sed "s/ret;/ret.b32;/"', "ptxas:"),
        ("kernels", '$real "$@"; echo', "a second run changes"),
        ("kernels", '$real "$@"; echo "k: warning: this is a fault in regmend" >&2', "fault in regmend"),
        ("kernels", '[ "$1" != check ] && $real "$@"', "does not prove the output"),
        ("mutants", '[ "$1" = check ] || $real "$@"', "it is proved, but interpreter"),
    ],
)
def test_a_fault_fails_the_hunt_and_is_kept(tmp_path, monkeypatch, capsys, hunt, script, message):
    stand_in(tmp_path, monkeypatch, script)
    assert main([hunt, "--ptx=1", "--jobs=1", "--keep", str(tmp_path / "kept")]) == 1
    assert message in capsys.readouterr().out
    assert {path.name for path in (tmp_path / "kept").iterdir()} >= {"ptx0.ptx", "ptx0.out.ptx", "ptx0.txt"}


def test_a_hunt_without_faults_counts_its_kernels_and_keeps_nothing(tmp_path, capsys):
    assert main(["kernels", "--ptx=2", "--aie=2", "--jobs=2", "--keep", str(tmp_path / "kept")]) == 0
    assert capsys.readouterr().out.splitlines()[-1].split()[:2] == ["all", "4"]
    assert not (tmp_path / "kept").exists()


@pytest.mark.parametrize(("target", "count"), [("fusion", 20), ("launch", 6), ("glue", 20)])
def test_kernels_before_ptxas_are_rewritten_without_a_fault(target, count):
    tally = hunts.try_kernels(target, range(count))
    assert tally.notes == []
    assert tally.counts[target, "rewritten"] >= count // 4


@pytest.mark.parametrize(
    ("target", "seed", "script", "message"),
    [
        (
            "fusion",
            81,
            'sed -E "s/(mul|add|sub).f32/\\1.rz.f32/" | $real "$@" | sed "s/.rz.f32/.f32/"',
            "becomes {'FADD'",
        ),
        (
            "launch",
            84,
            'sed "s/p_flags)/&.maxntid 128/" | $real "$@" | sed "s/.maxntid 128//"',
            "too many for 512 threads",
        ),
    ],
)
def test_ptxas_shows_what_regmend_does_if_it_is_misled(tmp_path, monkeypatch, target, seed, script, message):
    stand_in(tmp_path, monkeypatch, script)
    assert message in "\n".join(hunts.try_kernels(target, [seed]).notes)
