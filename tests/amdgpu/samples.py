"""The runs of the samples in samples/amdgpu, and of generated kernels."""

import re
from dataclasses import dataclass

from tools.amdgpu import rows


@dataclass(frozen=True)
class Run:
    arguments: str
    crc: str | None


def runs_in(text, name):
    """Those that the text states in comments, or else the rows of runs.tsv with its name."""
    stated = [Run(*found) for found in re.findall(r"^; run: (.*) = (\w+)$", text, re.M)]
    return stated or [Run(row["arguments"], row["crc"]) for row in rows("runs.tsv") if row["sample"] == name]
