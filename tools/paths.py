"""Where the tools find regmend, the samples and the judges that `make setup` installs."""

import os
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT / "samples" / "ptx"
AMDGPU_SAMPLES = ROOT / "samples" / "amdgpu"
AIE_SAMPLES = ROOT / "samples" / "aie"
AMDGPU_KERNELS = ROOT / "tests" / "amdgpu" / "kernels"
INSTALLED = ROOT / ".tools"


class ToolError(Exception):
    """A program is missing or has failed. The message is fit to show as it is."""


def executable(path: Path, remedy: str) -> Path:
    if not (path.is_file() and os.access(path, os.X_OK)):
        raise ToolError(f"cannot run {path}: {remedy}")
    return path.absolute()


def regmend() -> Path:
    path = os.environ.get("REGMEND") or ROOT / "build" / "regmend"
    return executable(Path(path), "run `make`, or name the binary in REGMEND")


def ptxas(version: str = "13.0") -> Path:
    return executable(INSTALLED / f"ptxas-{version}" / "ptxas", "run `make setup`")


def nvdisasm() -> Path:
    path = os.environ.get("NVDISASM") or INSTALLED / "nvdisasm"
    return executable(Path(path), "run `make setup`, or name the binary in NVDISASM")


def llvm(program: str) -> Path:
    name = f"{program}-22"
    return executable(Path(shutil.which(name) or name), "run `make setup`")


def newest_triton() -> Path:
    """A folder for Python's path."""
    folder = INSTALLED / "triton-3.9.0"
    if not folder.is_dir():
        raise ToolError(f"there is no {folder}: run `make setup`")
    return folder


def numbered_samples() -> list[Path]:
    return sorted(SAMPLES.glob("[0-9][0-9]_*.ptx"))
