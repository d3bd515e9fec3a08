"""Compiles the Triton kernels without a GPU."""

import os
import tempfile
from unittest import mock

import triton
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource

from tests.amdgpu.sweep.triton_kernels import attention, int4_matmul, matmul, rownorm

MATMUL = "*fp16 " * 3 + "i32 " * 6
ATTENTION = "*fp16 " * 4 + "i32 i32 fp32"
# name: (kernel, types of the run-time arguments, constants, warps)
BUILDS = {
    "matmul128": (matmul, MATMUL, {"TM": 128, "TN": 128, "TK": 32}, 4),
    "matmul128_unaligned": (matmul, MATMUL, {"TM": 128, "TN": 128, "TK": 32}, 4),
    "matmul256": (matmul, MATMUL, {"TM": 256, "TN": 256, "TK": 64}, 8),
    "attention64": (attention, ATTENTION, {"TM": 128, "TN": 64, "D": 64}, 4),
    "attention128": (attention, ATTENTION, {"TM": 128, "TN": 64, "D": 128}, 4),
    "rownorm": (rownorm, "*fp16 " * 4 + "i32", {"W": 4096}, 4),
    "int4_matmul": (int4_matmul, "*fp16 *i32 *fp16 *fp16 i32 i32", {"TM": 64, "TN": 128, "TK": 64}, 4),
}


def compile_triton(name, target):
    kernel, types, constants, warps = BUILDS[name]
    types = types.split()
    signature = dict(zip(kernel.arg_names, types + ["constexpr"] * len(constants), strict=True))
    aligned = ("*",) if name.endswith("unaligned") else ("*", "i32")
    hints = {(at,): [["tt.divisibility", 16]] for at, kind in enumerate(types) if kind.startswith(aligned)}
    machine = GPUTarget("hip", target, 64 if target.startswith("gfx9") else 32)
    with tempfile.TemporaryDirectory() as cache, mock.patch.dict(os.environ, TRITON_CACHE_DIR=cache):
        source = ASTSource(kernel, signature, constants, hints)
        return triton.compile(source, target=machine, options={"num_warps": warps, "num_stages": 2}).asm["amdgcn"]
