"""Colour on a real terminal, and what regmend says of the real compilers' other outputs."""

import os
import pty
import re
import subprocess

import pytest

from tools import paths, programs

OPENCL = "kernel void k(global int *p) { *p = 1; }\n"


def on_terminal(*arguments, **variables):
    reader, writer = pty.openpty()
    environment = {"TERM": "xterm", **variables}
    subprocess.run([paths.regmend(), *arguments], stderr=writer, env=environment, check=False)
    os.close(writer)
    with os.fdopen(reader, "rb", buffering=0) as terminal:
        return terminal.read(4096).decode().replace("\r\n", "\n")


@pytest.mark.parametrize("argument", ["--no-such-option", __file__], ids=["usage", "input"])
def test_colour_is_only_for_a_terminal_that_wants_it(argument):
    piped = subprocess.run([paths.regmend(), argument], capture_output=True, text=True, check=False).stderr
    coloured = on_terminal(argument)
    assert "\033[1;31merror:" in coloured
    assert re.sub("\033\\[[0-9;]*m", "", coloured) == piped
    assert on_terminal(argument, NO_COLOR="1") == on_terminal(argument, TERM="dumb") == piped
    assert on_terminal(argument, NO_COLOR="") == coloured


def refusal(path):
    done = subprocess.run([paths.regmend(), path], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (2, "")
    return done.stderr


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["-c"], "an AMDGPU code object.*`clang -S"),
        (["-c", "-emit-llvm"], "LLVM bitcode.*`llc "),
        (["-S", "-emit-llvm"], "LLVM IR.*`llc -mcpu=gfx"),
        (["-E"], "OpenCL source.*`clang -S"),
    ],
)
def test_clangs_other_outputs_are_named(tmp_path, options, words):
    (tmp_path / "k.cl").write_text(OPENCL)
    target = ["-target", "amdgcn-amd-amdhsa", "-mcpu=gfx942", "-nogpulib"]
    programs.run(paths.llvm("clang"), *target, *options, tmp_path / "k.cl", "-o", tmp_path / "k")
    assert re.search(words, refusal(tmp_path / "k"))


def test_a_cubin_and_a_program_are_named(tmp_path):
    programs.run(paths.ptxas(), "-arch=sm_90a", paths.numbered_samples()[0], "-o", tmp_path / "k")
    assert re.search("a cubin.*`nvcc -ptx", refusal(tmp_path / "k"))
    assert "an ELF file" in refusal(paths.regmend())


def test_sources_for_nvidia_are_named():
    assert re.search("LLVM IR.*`llc -mcpu=sm_90a", refusal(min((paths.SAMPLES / "src").glob("*.ll"))))
    assert re.search("CUDA or HIP source.*`nvcc -ptx", refusal(min((paths.SAMPLES / "src").glob("*.cu"))))
