"""Compiles with whichever Triton is on the path, without a GPU. Each step is a word:

import:MODULE      imports it
NAME=VALUE         sets a variable
upgrade            changes the bytes of the program that REGMEND names
tiny               compiles a trivial kernel for both back ends, and prints the two keys in Triton's cache
sample:FOLDER      writes FOLDER/cubin and FOLDER/hsaco of a sample kernel
loop:NAME          writes NAME.80 and NAME.100, the cubins of a loop with register glue for those architectures;
                   prints REGMEND_PTXAS, which nvcc would obey too
"""

import importlib
import os
import sys
from pathlib import Path

import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource

import aot

HOPPER, MI300 = GPUTarget("cuda", 90, 32), GPUTarget("hip", "gfx942", 64)


@triton.jit
def tiny(data):
    tl.store(data, 1)


@triton.jit
def sum_of_squares(data, out, rows):
    columns = tl.arange(0, 2048)
    total = tl.zeros([2048], tl.float32)
    for row in range(rows):
        values = tl.load(data + 2048 * row + columns).to(tl.float32)
        total = tl.fma(values, values, total)
    tl.store(out + columns, total)


def compile_loop(architecture):
    aligned = {(i,): [["tt.divisibility", 16]] for i in range(2)}
    source = ASTSource(sum_of_squares, {"data": "*bf16", "out": "*fp32", "rows": "i32"}, {}, aligned)
    return triton.compile(source, target=GPUTarget("cuda", architecture, 32))


def compile_sample(name, target):
    build = aot.BUILDS[name]
    types = build.types.split()
    signature = dict(zip(build.kernel.arg_names, types + ["constexpr"] * len(build.constants), strict=True))
    aligned = {(i,): [["tt.divisibility", 16]] for i, kind in enumerate(types) if kind != "fp32"}
    source = ASTSource(build.kernel, signature, build.constants, aligned)
    return triton.compile(source, target=target, options={"num_warps": build.warps})


def take(step):
    if step.startswith("import:"):
        importlib.import_module(step.removeprefix("import:"))
    elif step == "upgrade":
        with Path(os.environ["REGMEND"]).open("ab") as program:
            program.write(b"\0")
    elif step == "tiny":
        print(*(triton.compile(ASTSource(tiny, {"data": "*i32"}), target=each).hash for each in (HOPPER, MI300)))
    elif step.startswith("sample:"):
        folder = Path(step.removeprefix("sample:"))
        folder.mkdir()
        (folder / "cubin").write_bytes(compile_sample("16_triton_dequant", HOPPER).asm["cubin"])
        (folder / "hsaco").write_bytes(compile_sample("19_triton_scan", MI300).asm["hsaco"])
    elif step.startswith("loop:"):
        for each in (80, 100):
            Path(f"{step.removeprefix('loop:')}.{each}").write_bytes(compile_loop(each).asm["cubin"])
        print(os.environ.get("REGMEND_PTXAS"))
    else:
        name, value = step.split("=", 1)
        os.environ[name] = value


if __name__ == "__main__":
    print(triton.__version__)
    for word in sys.argv[1:]:
        take(word)
