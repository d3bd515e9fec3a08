"""Compiles the Triton kernels of published packages for a GPU that is not there, one assembly file to a build.

    .tools/field/env/bin/python -m tools.field.compiler --target gfx942 --out DIR fla liger

DIR/TARGET/ gets SUITE.WORKLOAD.KERNEL.cCONFIG.amdgcn or .ptx. A .json beside each holds what the text does not say.
A build that is there is kept. To add a package, write a suite_NAME.py with a WORKLOADS table.
"""

import argparse
import importlib
import json
import os
import re
import sys
import tempfile
import time
import zlib
from collections.abc import Iterator
from pathlib import Path

import triton
from triton.backends import backends

from tools.field.compiler import offline, retarget
from tools.field.compiler.launches import describe_launch
from tools.field.findings import BORROWED_TARGETS

# Configs to try beyond those asked for, since some do not compile or fit.
TRIES = 4


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("suites", nargs="+", help="NAME for each suite_NAME.py")
    parser.add_argument("--target", required=True, choices=[*offline.DEVICES, *BORROWED_TARGETS])
    parser.add_argument("--out", required=True, type=Path)
    parser.add_argument(
        "--only", default="", type=re.compile, help="a pattern to find in SUITE.WORKLOAD.KERNEL.cCONFIG"
    )
    parser.add_argument("--configs", default=1, type=int, help="how many autotune configs of each kernel (default 1)")
    parser.add_argument("--list", action="store_true", help="print every kernel and config; compile nothing")
    return parser.parse_args()


def complain(name: str, error: Exception) -> None:
    lines = str(error).strip().splitlines() or [""]
    print(f"{name}: {type(error).__name__}: {lines[-1][:200]}", file=sys.stderr, flush=True)


def launches(suite: str) -> Iterator[tuple[str, offline.Launch]]:
    """Gives the first launch of each kernel. What a workload launched before it failed still counts."""
    seen: set[int] = set()
    for name, workload in importlib.import_module(f"{__package__}.suite_{suite}").WORKLOADS.items():
        with offline.recording() as recorded:
            try:
                workload()
            except Exception as error:
                complain(f"{suite}.{name}", error)
        for launch in recorded:
            if id(launch.kernel) not in seen:
                seen.add(id(launch.kernel))
                yield f"{suite}.{name}.{launch.name.strip('_')}", launch


def likely_first(name: str, launch: offline.Launch) -> list[int]:
    """Nothing can be tuned here. Four or eight warps come first, in an order that looks random but is fixed."""

    def rank(index: int) -> tuple[bool, int]:
        config = launch.configs[index]
        return config is not None and config.num_warps not in {4, 8}, zlib.crc32(f"{index} {name}".encode())

    return sorted(range(len(launch.configs)), key=rank)


def build(launch: offline.Launch, index: int, device: offline.Device, stem: Path) -> bool:
    """Writes nothing for a config that the autotuner would drop because it does not fit the shared memory."""
    start = time.process_time()
    try:
        kernel, named = launch.compile(index)
    except Exception as error:
        complain(stem.name, error)
        return False
    if kernel.metadata.shared > device.shared_bytes:
        return False
    facts = {
        "triton": triton.__version__,
        "config": str(launch.configs[index]),
        "num_warps": kernel.metadata.num_warps,
        "num_stages": kernel.metadata.num_stages,
        "shared_bytes": kernel.metadata.shared,
        "cpu_seconds": round(time.process_time() - start, 2),
    }
    language = "amdgcn" if device.target.backend == "hip" else "ptx"
    if language == "ptx":
        facts["launch"] = describe_launch(kernel, named)
    Path(f"{stem}.{language}").write_text(kernel.asm[language])
    Path(f"{stem}.json").write_text(json.dumps(facts) + "\n")
    print(stem.name, facts["cpu_seconds"], flush=True)
    return True


def build_suite(suite: str, device: offline.Device, arguments: argparse.Namespace) -> None:
    folder = arguments.out / arguments.target
    for name, launch in launches(suite):
        indices = [index for index in likely_first(name, launch) if arguments.only.search(f"{name}.c{index}")]
        if arguments.list:
            for index in sorted(indices):
                print(f"{name}.c{index}", launch.configs[index] or "", sep="\t")
            continue
        folder.mkdir(parents=True, exist_ok=True)
        built = 0
        for index in indices[: arguments.configs + TRIES]:
            stem = folder / f"{name}.c{index}"
            built += Path(f"{stem}.json").exists() or build(launch, index, device, stem)
            if built == arguments.configs:
                break


def main() -> None:
    arguments = parse_arguments()
    device = offline.DEVICES[BORROWED_TARGETS.get(arguments.target, arguments.target)]
    offline.pretend(device)
    if arguments.target in BORROWED_TARGETS:
        retarget.generate_code_for(arguments.target)
    # ptxas runs when a build is measured. The cache is private, so no empty cubin gets out.
    backends["nvidia"].compiler.make_cubin = lambda *_: b""
    with tempfile.TemporaryDirectory() as cache:
        os.environ["TRITON_CACHE_DIR"] = cache
        for suite in arguments.suites:
            build_suite(suite, device, arguments)


if __name__ == "__main__":
    main()
