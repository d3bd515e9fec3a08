"""The stand-in under real Triton and real clang: the gain must show in the cubin they deliver."""

import functools
import os
import subprocess

import pytest

from tools import paths, sass

TRITON_SAMPLES = [sample for sample in paths.numbered_samples() if "_triton_" in sample.name]


@functools.cache
def cubin_figures(cubin):
    return sass.figures(sass.disassemble(cubin), log="")


@pytest.mark.parametrize("sample", TRITON_SAMPLES, ids=lambda p: p.stem)
def test_triton_sample_is_what_its_source_gives(sample, plain_triton):
    assert (plain_triton / sample.name).read_text() == sample.read_text()


@pytest.mark.parametrize("no_line_info", ["1", "0"], ids=["plain", "line info"])
def test_triton_delivers_cured_cubins(no_line_info, stand_in, compile_triton, plain_triton):
    mended = compile_triton(
        TRITON_PTXAS_PATH=stand_in,
        REGMEND_PTXAS=paths.ptxas(),
        TRITON_DISABLE_LINE_INFO=no_line_info,
    )
    for sample in TRITON_SAMPLES:
        name = f"{sample.stem}.cubin"
        before, after = cubin_figures(plain_triton / name), cubin_figures(mended / name)
        assert (after.gmma, after.floats, after.a_race) == (before.gmma, before.floats, 0), name
        assert before.a_race > 0 or after.loop_wait0 < before.loop_wait0, name


def compile_with_clang(ptxas, cubin):
    """Returns clang's messages. It is pointed away from any CUDA toolkit, and needs none."""
    done = subprocess.run(
        [
            paths.executable(paths.INSTALLED / "clang", "run `make setup`"),
            *("-x", "cuda", "--cuda-device-only", "--cuda-gpu-arch=sm_90a", "-O3"),
            *("-nocudainc", "-nocudalib", "--cuda-feature=+ptx80", f"--cuda-path={cubin.parent}"),
            f"--ptxas-path={ptxas}",
            *("-c", paths.SAMPLES / "src" / "15_cuda_pairs.cu", "-o", cubin),
        ],
        env={**os.environ, "REGMEND_PTXAS": paths.ptxas()},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return done.stderr


def test_clang_delivers_a_cured_cubin(stand_in, tmp_path):
    plain, mended = tmp_path / "plain.cubin", tmp_path / "mended.cubin"
    assert "(C7514)" in compile_with_clang(paths.ptxas(), plain)
    assert "(C75" not in compile_with_clang(stand_in, mended)
    before, after = cubin_figures(plain), cubin_figures(mended)
    assert before.gsb0 == before.gmma == after.gmma
    assert (after.gsb0, after.loop_wait0) == (1, 0)
