"""Judges the rewrite of an AMDGPU build by the loop model, the errata counter, two assemblers and LLVM's passes."""

import os
import subprocess
import sys
from pathlib import Path

from tools import errata, loop_model, loops, paths
from tools.field import triton_tools
from tools.field.cache import Cache
from tools.field.findings import BORROWED_TARGETS, Findings, Loop
from tools.field.processes import attempt
from tools.loop_model.figures import compare, launch_of

# A change of the model outdates its cached figures.
MODEL = [path.read_text() for path in [*sorted(Path(loop_model.__file__).parent.glob("*.py")), Path(loops.__file__)]]
LLVM_JUDGE = [path.read_text() for path in sorted((paths.ROOT / "tests/amdgpu/judge").glob("*.*"))]


def llvm_errors(path: Path, processor: str, cache: Cache) -> str:
    def assemble() -> str:
        options = ["-triple=amdgcn-amd-amdhsa", f"-mcpu={processor}", "-filetype=obj", "-o", os.devnull]
        outcome = attempt(paths.llvm("llvm-mc"), *options, path)
        return f"{outcome.messages[:2000]}\nstatus {outcome.status}" if outcome.status else ""

    return cache.get(["llvm-mc 22", processor, path.read_text()], assemble)


def check_assembly(findings: Findings, output: Path, cache: Cache) -> None:
    """Triton's assembler has the last word. llvm-mc is older, and counts only where it takes the input."""
    text, processor = output.read_text(), findings.build.target
    key = ["Triton's assembler", triton_tools.version(), processor, text]
    if errors := cache.get(key, lambda: triton_tools.amdgcn_errors(text, processor)):
        findings.add_refusal("Triton's assembler", errors)
    elif not llvm_errors(findings.build.path, processor, cache) and (errors := llvm_errors(output, processor, cache)):
        findings.add_refusal("llvm-mc", errors)


def check_padding(findings: Findings, output: Path, cache: Cache) -> None:
    """The waits and wait states that LLVM's passes miss in the output, and not in the input."""

    def ask() -> list[str]:
        command = [
            sys.executable,
            "-m",
            "tests.amdgpu.judge",
            "--against",
            str(findings.build.path),
            str(output.absolute()),
        ]
        done = subprocess.run(command, cwd=paths.ROOT, capture_output=True, text=True, check=False)
        if done.returncode and not done.stdout:
            raise paths.ToolError(done.stderr.strip().rpartition("\n")[2])
        return [line.removeprefix(f"{output.absolute()}:") for line in done.stdout.splitlines()]

    try:
        found = cache.get([LLVM_JUDGE, findings.build.path.read_text(), output.read_text()], ask)
    except paths.ToolError as error:
        findings.faults.append(f"LLVM's passes give no verdict: {error}")
    else:
        findings.faults += [f"LLVM's passes object to line {line}" for line in found]


def judge(findings: Findings, output: Path, cache: Cache) -> None:
    build = findings.build
    texts = [build.path.read_text()]
    if findings.is_rewritten:
        texts.append(output.read_text())
        findings.add_errata(errata.added(texts[0], texts[1], build.target))
        check_assembly(findings, output, cache)
        # It takes a minute a target, so only the newest ones get it.
        if build.target in {"gfx1250", *BORROWED_TARGETS}:
            check_padding(findings, output, cache)
    launch = launch_of(build.path)
    try:
        figures = cache.get([MODEL, launch, texts], lambda: compare(texts, launch))
    except KeyError as error:
        findings.faults.append(f"the loop model does not find the hot loop in the output: it lacks {error}")
        return
    findings.loops = [Loop(rows[0]["matrix"] > 0, rows[0]["clocks"], rows[-1]["clocks"]) for rows in figures.values()]
