"""The inputs from which the fuzzer starts: a line of options, and then a file."""

import re
from collections.abc import Iterator

from tools.paths import ROOT

MOST_BYTES = 24000
OPTION = re.compile(r"--(?:target|passes|waves|assume-no-alias|min-trip-count|returns|max-growth)\S*")
# Lines that no pass reads only slow the fuzzer down.
REMARK = re.compile(r"^[ \t]*(?://|;(?!;#ASM)).*\n", re.MULTILINE)
SUFFIXES = {"ptx": "ptx", "amdgpu": "s", "aie": "s"}


def golden(language: str) -> Iterator[tuple[str, str]]:
    for path in sorted((ROOT / "tests" / "golden" / language).glob("*.test")):
        _, *parts = re.split(r"^--- (.*)\n", path.read_text(errors="replace"), flags=re.MULTILINE)
        sections = dict(zip(parts[::2], parts[1::2], strict=True))
        for name in ("input", "after"):
            if text := sections.get(f"{name}.{SUFFIXES[language]}"):
                yield sections["args"], text


def samples(language: str) -> Iterator[tuple[str, str]]:
    folder = ROOT / "samples" / language
    rows = (folder / "targets.tsv").read_text().splitlines()
    paths = [path for path in folder.rglob(f"*.{SUFFIXES[language]}") if path.parent.name != "expected"]
    for path in sorted([*paths, *(ROOT / "tests" / "syntax").glob(f"*.{language}")]):
        for row in [row for row in rows if row.startswith(path.stem)] or [""]:
            yield row, REMARK.sub("", path.read_text(errors="replace"))


def seeds(language: str) -> list[bytes]:
    found = [f"{' '.join(OPTION.findall(words))}\n{text}" for words, text in (*golden(language), *samples(language))]
    return [seed for seed in dict.fromkeys(text.encode() for text in found) if len(seed) <= MOST_BYTES]
