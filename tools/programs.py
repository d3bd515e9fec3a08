"""Runs regmend and the judges, and turns their failures into ToolError."""

import json
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from tools.paths import ToolError


@dataclass(frozen=True)
class Cause:
    """One reason that `regmend report` gives for a ptxas message or a race."""

    code: str  # such as "C7514", or "race"
    line: int
    cured: bool


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    shown = " ".join(map(str, command))
    try:
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    except OSError as error:
        raise ToolError(f"cannot run {command[0]}: {error.strerror}") from error
    if done.returncode != 0:
        raise ToolError(f"`{shown}` ended with status {done.returncode}\n{done.stderr.rstrip()}")
    return done


def ptxas_version(ptxas: Path) -> str:
    found = re.search(r"\bV(\d+\.\d+\.\d+)", run(ptxas, "--version").stdout)
    if not found:
        raise ToolError(f"{ptxas} does not print a ptxas version")
    return found[1]


def rewrite(regmend: Path, source: Path, output: Path, *flags: str) -> str:
    """Writes the rewrite of source to output, and returns regmend's warnings."""
    return run(regmend, *flags, source, "-o", output).stderr


def causes(regmend: Path, source: Path) -> list[Cause]:
    report = json.loads(run(regmend, "report", "--format=json", source).stdout)
    return [
        Cause(cause["code"], cause["line"], cause["cured"])
        for file in report["files"]
        for function in file["functions"]
        for cause in function["causes"]
    ]


def fewest_waves(regmend: Path, source: Path) -> int:
    """Of the kernels of an AMDGPU file."""
    (file,) = json.loads(run(regmend, "report", "--format=json", "--passes=none", source).stdout)["files"]
    resources = [function["resources"] for function in file["functions"]]
    return min(int(each["Occupancy [waves/SIMD]"]) for each in resources if each["Kernel"])
