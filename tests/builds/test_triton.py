"""regmend_triton under real Triton, on both back ends."""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from tests.builds import support
from tests.builds.support import run
from tools import paths, sass

SCRIPT = Path(__file__).with_name("compile_triton.py")
NEWEST = pytest.param("3.9.0", marks=pytest.mark.extra)


@pytest.fixture
def triton(release, tmp_path):
    """Runs the script's steps with one cache, and returns the lines that they print."""
    folders = [support.PTX_SOURCES, paths.INSTALLED / f"triton-{release}"]

    def take_steps(*steps, first_on_path=(), **variables):
        path = os.pathsep.join(map(str, [*first_on_path, *folders]))
        done = run(sys.executable, SCRIPT, *steps, PYTHONPATH=path, TRITON_CACHE_DIR=tmp_path / "cache", **variables)
        version, *lines = done.stdout.splitlines()
        assert version == release, "run `tools/setup ci`"
        return lines

    return take_steps


@pytest.mark.parametrize("release", ["3.5.1", NEWEST])
def test_one_variable_gains_on_both_back_ends_despite_a_warm_cache(triton, prefix, tmp_path):
    plain, mended, log = tmp_path / "plain", tmp_path / "mended", tmp_path / "log"
    triton(f"sample:{plain}")
    triton(f"sample:{mended}", first_on_path=[prefix / "share/regmend/triton"], REGMEND_LOG=log)

    support.assert_triton_gains(plain, mended)
    assert "remark: dequant_matmul: rewritten" in log.read_text()
    assert "remark: chunk_scan: rewritten" in log.read_text()


def instructions_per_load(cubin):
    """In the best loop, since ptxas may unroll one that has become shorter."""
    listing = sass.disassemble(cubin)
    loads = {at for at, text in enumerate(listing.instructions) if "LDG" in text}
    return min(len(loop) / len(loop & loads) for at in loads if (loop := sass.shortest_cycle(listing, at)))


@pytest.mark.parametrize("release", ["3.5.1", NEWEST])
def test_ampere_and_blackwell_gain_with_the_ptxas_that_triton_chose(triton, prefix, tmp_path):
    triton(f"loop:{tmp_path}/plain")
    assert triton(f"loop:{tmp_path}/mended", first_on_path=[prefix / "share/regmend/triton"]) == ["None"]
    for architecture in (80, 100):
        plain, mended = (tmp_path / f"{name}.{architecture}" for name in ("plain", "mended"))
        assert instructions_per_load(mended) < instructions_per_load(plain)
        assert re.findall(rb"release [\d.]+", plain.read_bytes()) == re.findall(rb"release [\d.]+", mended.read_bytes())


@pytest.mark.parametrize("release", ["3.5.1", NEWEST])
def test_the_launch_is_passed_on(triton, prefix, regmend, tmp_path):
    spy = tmp_path / "regmend"
    spy.write_text(f'#!/bin/sh\necho "$@" >> {tmp_path}/arguments\nexec {regmend} "$@"\n')
    spy.chmod(0o755)
    triton("tiny", first_on_path=[prefix / "share/regmend/triton"], REGMEND=spy)
    assert "--lds=0 --block-size=256" in (tmp_path / "arguments").read_text()


@pytest.mark.parametrize("release", [NEWEST])
def test_the_cache_key_follows_the_import_the_flags_and_the_program(triton, prefix, regmend, tmp_path):
    shutil.copy(prefix / "share/regmend/triton/regmend_triton.py", tmp_path)
    program = shutil.copy(regmend, tmp_path / "regmend")
    changes = ["import:regmend_triton", "REGMEND_FLAGS=--passes=none", "upgrade"]
    lines = triton(
        "tiny", *(step for each in changes for step in (each, "tiny")), first_on_path=[tmp_path], REGMEND=program
    )
    assert len({key for line in lines for key in line.split()}) == 2 * (1 + len(changes))

    # Another process, with the same bytes in another place, is served from the cache and never runs regmend.
    again = triton("tiny", first_on_path=[prefix / "share/regmend/triton"], REGMEND_LOG=tmp_path / "log")
    assert again == [lines[1]]
    assert not (tmp_path / "log").exists()


@pytest.mark.parametrize(
    ("variables", "message"),
    [({"REGMEND_FLAGS": "--wave=8"}, "unknown option 'wave'"), ({"REGMEND": "/no/regmend"}, "cannot run /no/regmend")],
)
def test_a_mistake_stops_the_import(variables, message, prefix):
    done = run(sys.executable, "-c", "import triton", status=1, PYTHONPATH=prefix / "share/regmend/triton", **variables)
    assert message in done.stderr


def test_the_variable_neither_imports_triton_nor_hides_another_sitecustomize(prefix, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("print('the other one')\n")
    path = f"{prefix}/share/regmend/triton:{tmp_path}"
    done = run(sys.executable, "-c", "import sys; print('triton' in sys.modules)", PYTHONPATH=path)
    assert (done.stdout, done.stderr) == ("the other one\nFalse\n", "")


def test_the_module_may_be_imported_before_triton_while_the_variable_is_set(prefix):
    program = "import regmend_triton, triton; print(triton.backends.backends['amd'].compiler.regmend_is_on)"
    assert run(sys.executable, "-c", program, PYTHONPATH=prefix / "share/regmend/triton").stdout == "True\n"
