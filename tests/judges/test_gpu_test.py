"""The parts of the GPU test that can be tried without a card."""

import json
import os
import re
import subprocess
import sys

import numpy as np
import pytest

from tools import paths
from tools.gpu_test.formats import Format
from tools.gpu_test.results import Verdict, judge
from tools.gpu_test.workloads import WORKLOADS, Output

# Small sizes that are whole tiles, so that numpy's reference costs nothing.
SIZES = {"18_triton_causal": (128,), "19_triton_scan": (128, 64)}


def small_workload(name):
    return WORKLOADS[name](np.random.default_rng(0), *SIZES.get(name, (128, 256, 192)))


def ptx_type(argument):
    if isinstance(argument, np.generic):
        return {"int32": "u32", "uint64": "u64", "float32": "f32"}[argument.dtype.name]
    return "u64"


@pytest.mark.parametrize("name", WORKLOADS)
def test_launch_fits_the_kernels_declaration(name):
    ptx, workload = (paths.SAMPLES / f"{name}.ptx").read_text(), small_workload(name)
    assert f".entry {workload.entry}(" in ptx
    assert f".reqntid {workload.shape.threads}\n" in ptx
    assert re.findall(r"^\s*\.param \.(\w+)", ptx, re.M) == list(map(ptx_type, workload.arguments))
    assert (".extern .shared" in ptx) == (workload.shape.dynamic_shared_bytes > 0)


@pytest.mark.parametrize("name", [name for name in WORKLOADS if "_triton_" in name])
def test_launch_is_the_one_that_triton_would_make(name, plain_triton):
    workload = small_workload(name)
    assert json.loads((plain_triton / f"{name}.json").read_text()) == {
        "entry": workload.entry,
        "threads": workload.shape.threads,
        "shared_bytes": workload.shape.dynamic_shared_bytes,
        "scratch_bytes": 0,
    }


def test_bf16_rounds_to_nearest_even():
    values = np.array([1, 1 + 2**-8, 1 + 3 * 2**-8, 1 + 2**-8 + 2**-20, -2])
    assert Format.BF16.encode(values).tolist() == [0x3F80, 0x3F80, 0x3F82, 0x3F81, 0xC000]
    assert Format.BF16.rounded(values).tolist() == [1, 1, 1 + 2**-6, 1 + 2**-7, -2]


@pytest.mark.parametrize("kind", Format)
@pytest.mark.parametrize(
    ("before", "after", "input_races", "verdict"),
    [
        ("right", "right", False, Verdict.SAME_BITS),
        ("right", "right", True, Verdict.SAME_BITS),
        ("right wrong", "right", True, Verdict.RACE_CURED),
        ("wrong", "right", False, Verdict.BITS_DIFFER),
        ("right", "nearly", False, Verdict.BITS_DIFFER),
        ("right", "wrong", True, Verdict.REWRITE_WRONG),
        ("right", "right nearly", False, Verdict.REWRITE_WRONG),
        ("right", "unwritten", False, Verdict.REWRITE_WRONG),
        ("wrong", "wrong", True, Verdict.BOTH_WRONG),
    ],
)
def test_verdict(kind, before, after, input_races, verdict):
    expected = np.array([[1, -2, 3, 4]], np.float32)
    right = kind.encode(expected).tobytes()
    results = {
        "right": right,
        "nearly": kind.encode(expected + np.array([2**-7, 0, 0, 0])).tobytes(),
        "wrong": kind.encode(expected + np.array([0, 0, 0.25, 0])).tobytes(),
        "unwritten": b"\xff" * len(right),
    }
    old, new = ({results[word] for word in side.split()} for side in (before, after))
    assert judge(old, new, Output(kind, expected), input_races) is verdict


def test_without_a_card_it_says_so_and_fails():
    done = subprocess.run(
        [sys.executable, "-m", "tools.gpu_test"],
        cwd=paths.ROOT,
        env={**os.environ, "CUDA_VISIBLE_DEVICES": ""},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("gpu-test: no Hopper card")
