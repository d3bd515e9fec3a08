"""Has Triton's code generator compile for another processor than the one that Triton made the LLVM IR for."""

import re
from typing import Any

from triton.backends import backends
from triton.backends.amd import compiler

# The intrinsics that a processor lacks, by the start of its name. LLVM would end the process on one.
LACKS = {
    "gfx90": r"[fsu]dot",
    "gfx9-g": r"[fsu]dot",
    "gfx9-4": r"\S*(fp8|bf8|xf32)",
    "gfx10": r"wmma|\w*dot|permlane64",
    "gfx12-5": r"wmma",
}


def generate_code_for(processor: str) -> None:
    generate = compiler.compile_amdgpu
    lacking = next((pattern for start, pattern in LACKS.items() if processor.startswith(start)), None)

    def generate_instead(code: str, _triple: str, _processor: str, features: str, **options: Any) -> Any:
        if lacking and (found := re.search(rf"llvm\.amdgcn\.({lacking})[\w.]*", code)):
            raise ValueError(f"{processor} has no {found[0]}")
        triple = compiler.get_amd_codegen_target_triple(processor)
        code = re.sub(r"(?m)^target triple = .*", f'target triple = "{triple}"', code)
        code = re.sub(r' "target-cpu"="[^"]*"', "", code)
        if processor.endswith("generic"):
            code = code.replace('_code_object_version", i32 500', '_code_object_version", i32 600')
        return generate(code, triple, processor, features, **options)

    compiler.compile_amdgpu = generate_instead
    backends["amd"].compiler.make_hsaco = lambda *_: b""
