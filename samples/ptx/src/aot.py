"""Compiles the Triton samples for sm_90 without a GPU.

    python samples/ptx/src/aot.py FOLDER [SAMPLE...]

Writes SAMPLE.ptx, SAMPLE.cubin and SAMPLE.json, which holds what a launch must know. Triton runs
ptxas for the cubin, so this also exercises whatever TRITON_PTXAS_PATH names.
"""

import argparse
import json
import os
from dataclasses import dataclass
from pathlib import Path

import triton
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource, CompiledKernel

import kernels


@dataclass(frozen=True)
class Build:
    kernel: triton.JITFunction
    types: str  # of the run-time arguments
    constants: dict[str, int]
    warps: int
    stages: int


BUILDS = {
    "16_triton_dequant": Build(
        kernels.dequant_matmul,
        "*i8 *fp16 *fp16 *fp16 i32 i32",
        {"BM": 128, "BN": 128, "BK": 64},
        warps=8,
        stages=3,
    ),
    "17_triton_persistent": Build(
        kernels.persistent,
        "*i8 *bf16 *bf16 i32 i32 i32",
        {"BM": 64, "BN": 64, "BK": 32},
        warps=4,
        stages=3,
    ),
    "18_triton_causal": Build(
        kernels.causal,
        "*fp16 *fp16 *fp16 *fp16 fp32",
        {"BM": 64, "BN": 64, "D": 64},
        warps=4,
        stages=2,
    ),
    "19_triton_scan": Build(
        kernels.chunk_scan,
        "*fp32 *bf16 *bf16 *bf16 *fp32 *bf16 i32 i32",
        {"BM": 64, "BN": 64, "BK": 32},
        warps=4,
        stages=3,
    ),
}


def compile_build(build: Build) -> CompiledKernel:
    types = build.types.split()
    kinds = types + ["constexpr"] * len(build.constants)
    signature = dict(zip(build.kernel.arg_names, kinds, strict=True))
    aligned = {(i,): [["tt.divisibility", 16]] for i, kind in enumerate(types) if kind != "fp32"}
    return triton.compile(
        ASTSource(build.kernel, signature, build.constants, aligned),
        target=GPUTarget("cuda", 90, 32),
        options={"num_warps": build.warps, "num_stages": build.stages, "ptx_version": 87},
    )


def launch_facts(compiled: CompiledKernel) -> dict[str, str | int]:
    metadata = compiled.metadata
    return {
        "entry": metadata.name,
        "threads": 32 * metadata.num_warps,
        "shared_bytes": metadata.shared,
        "scratch_bytes": metadata.global_scratch_size + metadata.profile_scratch_size,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Compile the Triton samples without a GPU.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("samples", nargs="*", metavar="SAMPLE", help=", ".join(BUILDS))
    arguments = parser.parse_args()
    if unknown := set(arguments.samples) - BUILDS.keys():
        parser.error(f"no such sample: {', '.join(sorted(unknown))}")

    os.environ.setdefault("TRITON_DISABLE_LINE_INFO", "1")  # keeps source paths out of the PTX
    os.environ.setdefault("TRITON_ALWAYS_COMPILE", "1")  # the cache does not tell ptxas paths apart
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for name in arguments.samples or BUILDS:
        compiled = compile_build(BUILDS[name])
        (arguments.folder / f"{name}.ptx").write_text(compiled.asm["ptx"])
        (arguments.folder / f"{name}.cubin").write_bytes(compiled.asm["cubin"])
        (arguments.folder / f"{name}.json").write_text(json.dumps(launch_facts(compiled)) + "\n")


if __name__ == "__main__":
    main()
