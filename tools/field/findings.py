"""A build, and what becomes of it."""

import json
from dataclasses import dataclass, field
from pathlib import Path

AMDGPU_TARGETS = ["gfx942", "gfx950", "gfx1100", "gfx1201", "gfx1250"]
# Triton refuses these, but its code generator takes what it made for the processor named beside each. They run only
# when asked for, on a sample of the kernels, and have no record.
BORROWED_TARGETS = {
    "gfx902": "gfx906",
    "gfx90c": "gfx906",
    "gfx9-generic": "gfx906",
    "gfx9-4-generic": "gfx942",
    "gfx1010": "gfx1100",
    "gfx10-1-generic": "gfx1100",
    "gfx10-3-generic": "gfx1100",
    "gfx11-generic": "gfx1100",
    "gfx12-generic": "gfx1201",
    "gfx12-5-generic": "gfx1250",
}
# The last release of Triton whose wgmma loops ptxas often serializes.
OLDER_TRITON = "triton-3.5.1"
NVIDIA_TARGETS = ["sm_90", "sm_100", f"{OLDER_TRITON}/sm_90"]
TARGETS = [*AMDGPU_TARGETS, *NVIDIA_TARGETS]


@dataclass(frozen=True)
class Build:
    folder: Path  # of all targets
    target: str
    name: str

    def __str__(self) -> str:
        return f"{self.target}/{self.name}"

    @property
    def is_amdgpu(self) -> bool:
        return self.target.startswith("gfx")

    @property
    def path(self) -> Path:
        return self.folder / f"{self}.{'amdgcn' if self.is_amdgpu else 'ptx'}"

    @property
    def facts_path(self) -> Path:
        return self.path.with_suffix(".json")

    @property
    def triton_seconds(self) -> float:
        return float(json.loads(self.facts_path.read_text())["cpu_seconds"])

    @property
    def launch_flags(self) -> list[str]:
        """What the Triton hook passes."""
        if not self.is_amdgpu:
            return []
        facts = json.loads(self.facts_path.read_text())
        wave_size = 64 if self.target.startswith("gfx9") else 32
        return [f"--lds={facts['shared_bytes']}", f"--block-size={facts['num_warps'] * wave_size}"]

    def exists(self) -> bool:
        return self.path.exists() and self.facts_path.exists()


@dataclass(frozen=True)
class Loop:
    """A hot loop's cost: model clocks on AMDGPU, and SASS instructions for PTX."""

    is_matrix: bool
    before: int
    after: int


@dataclass
class PtxFindings:
    """Of the stand-in, and of regmend's predictions for the input."""

    ptxas_seconds: float = 0
    added_seconds: float = 0
    is_serialized: bool = False
    is_predicted: bool = False
    is_code_named: bool = False
    is_cured: bool = False


@dataclass
class Findings:
    build: Build
    is_rewritten: bool = False
    loops: list[Loop] = field(default_factory=list)
    warnings: int = 0
    new_errata: int = 0
    assembles: bool = True
    faults: list[str] = field(default_factory=list)
    ptx: PtxFindings | None = None
    # Processor time
    compile_seconds: float = 0
    added_seconds: float = 0

    def add_errata(self, counts: dict[str, int]) -> None:
        self.new_errata += sum(counts.values())
        self.faults += [f"new erratum {name}, {count} times" for name, count in counts.items()]

    def add_refusal(self, assembler: str, messages: str) -> None:
        self.assembles = False
        self.faults.append(f"{assembler} refuses the output: {first_error(messages)}")


def first_error(messages: str) -> str:
    lines = messages.strip().splitlines() or ["no message"]
    return next((line for line in lines if "error" in line), lines[0])
