"""Compiles the sweep's kernels for sm_90, without a GPU, and writes their PTX to a folder.

    python -m tools.sweep.generate FOLDER

Put another Triton on PYTHONPATH to sweep that one.
"""

import argparse
import os
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

import triton
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource

from tools.sweep import matmuls, sequences

REGISTER_A_OPERAND = re.compile(r"wgmma\.mma_async\S*\s+\{[^}]*\},\s*\{")


@dataclass(frozen=True)
class Setting:
    bm: int
    bn: int
    bk: int
    warps: int
    stages: int
    line_info: bool = False

    def __str__(self) -> str:
        name = f"{self.bm}x{self.bn}x{self.bk}-w{self.warps}-s{self.stages}"
        return f"{name}-lines" if self.line_info else name


@dataclass(frozen=True)
class Variant:
    name: str
    kernel: triton.JITFunction
    types: str  # of the arguments before BM, BN and BK
    settings: tuple[Setting, ...]


NARROW = (
    Setting(64, 64, 32, warps=4, stages=3, line_info=True),
    Setting(128, 64, 64, warps=4, stages=2),
    Setting(128, 128, 64, warps=8, stages=3),
)
# With 16-bit operands, BK = 16 leaves a single wgmma in the loop.
USUAL = (*NARROW, Setting(64, 128, 16, warps=4, stages=4))
ALL = (
    *USUAL,
    Setting(64, 64, 64, warps=4, stages=1),
    Setting(128, 256, 64, warps=8, stages=3),
)

VARIANTS = (
    Variant("int8", matmuls.widened, "*i8 *fp16 *fp16 i32 i32", ALL),
    Variant("fp8", matmuls.widened, "*fp8e4nv *fp16 *fp16 i32 i32", USUAL),
    Variant("fp32", matmuls.widened, "*fp32 *bf16 *bf16 i32 i32", NARROW),
    Variant("zero_point", matmuls.zero_point, "*u8 *fp16 *fp16 *fp16 *fp16 i32 i32 i32", USUAL),
    Variant("int4", matmuls.nibbles, "*i8 *bf16 *bf16 *bf16 i32 i32", USUAL),
    Variant("int4_interleaved", matmuls.interleaved_nibbles, "*i8 *fp16 *fp16 i32 i32", NARROW),
    Variant("flat_int8", matmuls.flattened, "*i8 *bf16 *fp32 *bf16 i32 i32 i32", ALL),
    Variant("flat_fp8", matmuls.flattened_scaled, "*fp8e5 *fp16 *fp16 *fp16 i32 i32 i32", USUAL),
    Variant("split_k", matmuls.split_k, "*i8 *fp16 *fp32 i32 i32", USUAL),
    Variant("skipping", matmuls.skipping, "*i8 *fp16 *i32 *fp16 i32 i32", USUAL),
    Variant("relu_tf32", matmuls.rectified, "*fp32 *fp32 *fp32 i32 i32", USUAL),
    Variant("relu_int8", matmuls.rectified, "*i8 *i8 *i32 i32 i32", NARROW),
    Variant("relu_to_fp8", matmuls.rectified, "*fp16 *fp8e4nv *fp32 i32 i32", NARROW),
    Variant("gated", matmuls.gated, "*i8 *bf16 *bf16 *bf16 i32 i32", USUAL),
    Variant("normalized", matmuls.normalized, "*bf16 *fp32 *bf16 *fp32 i32 i32", USUAL),
    Variant("chained", matmuls.chained, "*fp16 *fp16 *fp16 *fp16 i32", USUAL),
    Variant("attention", sequences.attention, "*fp16 *fp16 *fp16 *fp16 i32", USUAL),
    Variant("causal", sequences.causal_attention, "*bf16 *bf16 *bf16 *bf16", ALL[:-1]),
    Variant(
        "backward",
        sequences.attention_backward,
        "*fp16 *fp16 *fp16 *fp16 *fp32 *fp16 *fp16 i32",
        USUAL,
    ),
    Variant("scan_state", sequences.scan_state, "*bf16 *bf16 *fp32 *fp32 i32 i32", USUAL),
    Variant("scan_output", sequences.scan_output, "*fp32 *bf16 *bf16 *bf16 *fp32 *bf16 i32 i32", USUAL),
    Variant("recurrent", sequences.recurrent, "*bf16 *bf16 *bf16 *bf16 i32", USUAL),
)


def compile_to_ptx(variant: Variant, setting: Setting) -> str:
    types = variant.types.split()
    constants = {"BM": setting.bm, "BN": setting.bn, "BK": setting.bk}
    kinds = types + ["constexpr"] * len(constants)
    signature = dict(zip(variant.kernel.arg_names, kinds, strict=True))
    # A launch with ordinary tensors finds this alignment, and Triton pipelines nothing without it.
    aligned = {(index,): [["tt.divisibility", 16]] for index in range(len(types))}
    os.environ["TRITON_DISABLE_LINE_INFO"] = "0" if setting.line_info else "1"
    compiled = triton.compile(
        ASTSource(variant.kernel, signature, constants, aligned),
        target=GPUTarget("cuda", 90, 32),
        options={"num_warps": setting.warps, "num_stages": setting.stages},
    )
    return str(compiled.asm["ptx"])


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the PTX of the sweep's Triton builds.")
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    written = 0
    with tempfile.TemporaryDirectory() as cache:
        os.environ["TRITON_CACHE_DIR"] = cache
        for variant in VARIANTS:
            for setting in variant.settings:
                name = f"{variant.name}-{setting}"
                ptx = compile_to_ptx(variant, setting)
                if not REGISTER_A_OPERAND.search(ptx):
                    print(f"{name}: left out, no wgmma has its A operand in registers")
                    continue
                (folder / f"{name}.ptx").write_text(ptx)
                written += 1
    print(f"Triton {triton.__version__}: {written} builds in {folder}")


if __name__ == "__main__":
    main()
