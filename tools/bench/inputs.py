"""What is timed. Each input is written to the scratch folder under its name."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tools import amdgpu, hoisted, paths, programs

# One of each generation, for the kernels of the tests.
AMDGPU_TARGETS = ["gfx942", "gfx1030", "gfx1100", "gfx1201"]
HOISTED_TARGETS = ["gfx942", "gfx1100"]
HOISTED_SPACINGS = {"dense": 1, "sparse": 3}
LONG_FILE_LINES = 100_000
LONG_FILE_TARGET = "gfx942"


@dataclass(frozen=True)
class Compiled:
    """AMDGPU assembly, and the command with which llc made it from optimized IR."""

    path: Path
    target: str
    llc: list[str]


def ptx_files(scratch: Path) -> Iterator[Path]:
    """The samples, and a long file in which those with no variables or line tables come again and again."""
    yield from paths.numbered_samples()
    texts = [path.read_text() for path in paths.numbered_samples()]
    parts = [text.partition(".visible .entry ") for text in texts if not re.search(r"^\.(extern|file)", text, re.M)]
    lines = parts[0][0].splitlines()
    for number, (_, entry, rest) in enumerate(itertools.cycle(parts)):
        if len(lines) >= LONG_FILE_LINES:
            break
        lines += f"{entry}copy{number}_{rest}".splitlines()
    (scratch / "long_ptx.ptx").write_text("\n".join(lines) + "\n")
    yield scratch / "long_ptx.ptx"


def compile_ir(source: Path, target: str, options: list[str]) -> Compiled:
    llc = [str(paths.llvm("llc")), "-O3", f"-mcpu={target}", str(source)]
    llc += [option for flag, option in itertools.pairwise(options) if flag == "-mllvm"]
    programs.run(*llc, "-o", source.with_suffix(".s"))
    return Compiled(source.with_suffix(".s"), target, llc)


def compile_source(source: Path, target: str, options: list[str], bitcode: Path) -> Compiled:
    clang = [str(paths.llvm("clang")), *amdgpu.CLANG_OPTIONS, f"-mcpu={target}", *options]
    programs.run(*clang, "-emit-llvm", "-c", source, "-o", bitcode)
    return compile_ir(bitcode, target, options)


def compile_long_file(parts: list[Compiled], scratch: Path) -> Compiled:
    """Links copies of the kernels, each with its own names."""
    rounds = -(-LONG_FILE_LINES // sum(part.path.read_text().count("\n") for part in parts))
    copies: list[Path] = []
    for part in parts:
        text = programs.run(paths.llvm("llvm-dis"), part.path.with_suffix(".bc"), "-o", "-").stdout
        names = "|".join(map(re.escape, re.findall(r"^(?:define [^@]*)?@([\w.]+)", text, re.M)))
        for _ in range(rounds + 1):
            copies.append(scratch / f"copy{len(copies)}.ll")
            copies[-1].write_text(re.sub(rf"@({names})(?![\w.])", rf"@\1_{len(copies)}", text))
    programs.run(paths.llvm("llvm-link"), *copies, "-o", scratch / "long_amdgpu.bc")
    return compile_ir(scratch / "long_amdgpu.bc", LONG_FILE_TARGET, [])


def hoisted_kernels(scratch: Path) -> Iterator[Compiled]:
    for (layout, spacing), target in itertools.product(HOISTED_SPACINGS.items(), HOISTED_TARGETS):
        source = scratch / f"hoisted_{layout}_{target}.ll"
        source.write_text(hoisted.kernel(spacing=spacing))
        yield compile_ir(source, target, [])


def amdgpu_files(scratch: Path) -> Iterator[Compiled]:
    for sample in amdgpu.numbered_samples():
        bitcode = scratch / f"{sample.name.partition('_llvm')[0]}.bc"
        yield compile_source(sample.source, sample.target, sample.options, bitcode)
    kernels = [
        compile_source(source, target, [], scratch / f"{source.stem}_{target}.bc")
        for source in sorted(paths.AMDGPU_KERNELS.glob("*.cl"))
        for target in AMDGPU_TARGETS
    ]
    yield from kernels
    yield from hoisted_kernels(scratch)
    yield compile_long_file([kernel for kernel in kernels if kernel.target == LONG_FILE_TARGET], scratch)
