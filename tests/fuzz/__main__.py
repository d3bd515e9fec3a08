"""Fuzzes each language for a while. The corpus and the findings stay in a folder beside the fuzzer."""

import argparse
import re
import subprocess
import sys
import time
from pathlib import Path

from tests.fuzz.seeds import MOST_BYTES, SUFFIXES, seeds

FINDINGS = ("broken-*", "crash-*", "leak-*", "oom-*", "timeout-*")


def fuzz(fuzzer: Path, language: str, seconds: int) -> list[Path]:
    folder = fuzzer.parent / language
    (folder / "corpus").mkdir(parents=True, exist_ok=True)
    for index, seed in enumerate(seeds(language)):
        (folder / "corpus" / f"seed-{index}").write_bytes(seed)
    limits = [f"-max_len={MOST_BYTES}", "-timeout=60", "-rss_limit_mb=2048", "-print_final_stats=1"]
    end = time.monotonic() + seconds
    with (folder / "log").open("w") as log:
        # A crash ends libFuzzer, and others may hide behind it.
        while (left := round(end - time.monotonic())) > 0:
            command = [fuzzer, *limits, f"-max_total_time={left}", "corpus"]
            subprocess.run(command, cwd=folder, stdout=log, stderr=log, check=False)
    text = (folder / "log").read_text(errors="replace")
    runs = sum(map(int, re.findall(r"number_of_executed_units: *(\d+)", text)))
    edges = max(map(int, re.findall(r" cov: (\d+)", text)), default=0)
    findings = sorted(path for pattern in FINDINGS for path in folder.glob(pattern))
    unproved = len(list(folder.glob("unproved-*")))
    print(f"{language}: {runs} inputs, {edges} edges, {len(findings)} findings, {unproved} kinds of unproved rewrite")
    return findings if runs else [folder / "log"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fuzzer", type=Path)
    parser.add_argument("seconds", type=int, help="for each language")
    parser.add_argument("languages", nargs="+", choices=list(SUFFIXES))
    arguments = parser.parse_args()
    fuzzer = arguments.fuzzer.absolute()
    findings = [path for language in arguments.languages for path in fuzz(fuzzer, language, arguments.seconds)]
    print(*findings, sep="\n", end="\n" if findings else "")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
