"""Runs regmend and ptxas."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "samples/ptx"
REGMEND = os.environ.get("REGMEND", ROOT / "build/regmend")
PTXAS = ROOT / ".tools/ptxas-13.0/ptxas"


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)


def regmend(*arguments):
    return run(REGMEND, *arguments)


def ptxas(path):
    return run(PTXAS, "-arch=sm_90a", path, "-o", os.devnull)


def numbered_samples():
    return sorted(path for path in SAMPLES.glob("[0-9]*.ptx") if not path.name.endswith(".twin.ptx"))
