"""AMDGPU kernels from clang, judged by the wave interpreter, the errata counter, and LLVM's tools.

Starting LLVM costs more than a small kernel does, so one file holds several.
"""

import random
import re
from dataclasses import dataclass, field
from functools import partial
from typing import ClassVar

import numpy as np

from tests.amdgpu import judge, packed_kernels, wave
from tests.amdgpu.mutations import MUTATIONS
from tests.amdgpu.programs import TARGETS, report
from tests.amdgpu.sweep import corpus, trial
from tests.soak import ballast, callees, opencl, pipelines, rare, stores
from tests.soak.case import Case, Objection
from tools import errata

KERNELS_IN_A_FILE = 30  # 3 is prime to 10, so the first seeds of files have every tens digit
MOST_STEPS = 50_000  # of an original; a mutant may never end
SHARE_WITH_FORCED_BUDGET = 0.5  # of the compiled files that ask for no waves
GFX125X = ["gfx1250", "gfx1250", "gfx1250", "gfx1251"]
OTHER_TARGETS = ["gfx902", "gfx90c", "gfx1010", "gfx1011", "gfx1012", "gfx1013"]
OTHER_TARGETS += [f"gfx{family}-generic" for family in ("9", "9-4", "10-1", "10-3", "11", "12")]
# The sweep's options, and further ones.
OPTIONS = {
    "tight": ["-mllvm", "-stress-regalloc=24"],  # so many registers of each class, in callees too
    "scalars": ["-fno-slp-vectorize"],
    "scan": ["-mllvm", "-amdgpu-atomic-optimizer-strategy=DPP"],
    "lines": ["-gline-tables-only"],
}
# The judge cannot give LLVM a file with one of these, so it gets an instruction with the same registers in its place.
SUBSTITUTES = {
    r"\bv_movrel[sd]_b32": "v_mov_b32",
    rf"\.long\s+(?:{callees.RAW_MOVE:#x}|{callees.RAW_MOVE})\b": "v_mov_b32 v0, v0",
    r"(s_mov_b64 \S+) src_flat_scratch_base_lo": r"\1 src_shared_base",
    r"\bds_gws_\w+ (v\d+).*": r"ds_write_b32 \1, \1",
    r"\bimage_load (v\d+, v\d+),.*": r"buffer_load_dword \1, s[16:19], 0 offen",
    r"\bimage_load (v\[\S+ v\d+),.*": r"buffer_load_dwordx2 \1, s[16:19], 0 offen",
    r"\bimage_load (v\d+, v\[\S+),.*": r"buffer_load_dword \1, s[16:19], 0 idxen offen",
}
FUNCTION = re.compile(r"^(k\d+)(?:_\d+)?:.*?^\.L(?:func_)?end", re.M | re.S)


def code_by_kernel(text):
    code = {}
    for found in FUNCTION.finditer(text):
        code[found[1]] = code.get(found[1], "") + found[0].partition(".amdhsa_kernel")[0]
    return code


def judgeable(text):
    for pattern, replacement in SUBSTITUTES.items():
        text = re.sub(pattern, replacement, text)
    return text


def outcome(text, kernel, run, noise, most_steps=MOST_STEPS):
    """The buffers, or why there are none."""
    waves, arguments, *items = run
    try:
        with np.errstate(all="ignore"):
            return wave.run(text, arguments, noise, kernel, waves, most_steps, *items)
    except (wave.FaultError, wave.UnknownError) as error:
        return str(error)


@dataclass
class AmdgpuCase(Case):
    runs: list[str] = field(default_factory=list)
    originals: dict = field(default_factory=dict)
    items: int = 0  # of a work-group whose waves meet at barriers

    suffix = "s"
    mutations: ClassVar = MUTATIONS
    settles = False

    def changed(self, before, after):
        old, new = code_by_kernel(before), code_by_kernel(after)
        return [kernel for kernel in self.kernels if old[kernel] != new.get(kernel)]

    def rewritten(self, output):
        """Tells the functions that are worth judging. A mutant may differ only in its counts."""
        kernels = set(self.changed(self.text, output) or self.kernels)
        return lambda name: name.partition("_")[0] in kernels

    def is_expected(self, warning):
        """LLVM's own code can meet an erratum. The judges count those that are added."""
        return "a fault is left" in warning or (bool(self.flags) and "waves and cannot reach" in warning)

    def runs_of(self, kernel):
        """The longest launch, and one of the others. Where a work-group has two waves, each launch runs one.

        Waves that meet run together, in one launch that takes every branch.
        """
        if self.items:
            return [(slice(None), self.runs[0], self.items)]
        return [(slice(-1, None), self.runs[0]), (slice(1), random.Random(kernel).choice(self.runs[1:]))]

    def original(self, kernel):
        if kernel not in self.originals:
            self.originals[kernel] = [outcome(self.text, kernel, run, 0) for run in self.runs_of(kernel)]
        return self.originals[kernel]

    def unrunnable(self, output):
        found = ((kernel, each) for kernel in self.changed(self.text, output) for each in self.original(kernel))
        return {kernel: each for kernel, each in found if isinstance(each, str)}

    def differences(self, output):
        for kernel in self.changed(self.text, output) or self.kernels:
            for run, before in zip(self.runs_of(kernel), self.original(kernel), strict=True):
                if isinstance(before, str) or (after := outcome(output, kernel, run, 1, 2 * MOST_STEPS)) == before:
                    continue
                # LLVM 22 can lose the wait for LDS before a barrier at the head of a loop.
                if (
                    outcome(self.text.replace("\ts_barrier_signal", "s_wait_dscnt 0\ns_barrier_signal"), kernel, run, 1)
                    != before
                ):
                    reason = "its result depends on what it finds in registers, or on a race"
                    self.originals[kernel] = [reason] * len(self.runs_of(kernel))
                    break
                reason = after if isinstance(after, str) else "another result"
                yield Objection("interpreter", f"{reason}, with {run[1]}", kernel)
                break

    def objections(self, output):
        yield from self.differences(output)
        processor, old = errata.processor_of(self.text), code_by_kernel(self.text)
        for kernel, code in code_by_kernel(output).items():
            for name, count in errata.added(old[kernel], code, processor).items():
                yield Objection("errata", f"{count} more of {name}", kernel)
        if errors := trial.assembler_errors(output):
            yield Objection("assembler", errors)
            return
        try:
            for finding in judge.new_findings(*map(judgeable, (self.text, output)), only=self.rewritten(output)):
                yield Objection("LLVM's passes", str(finding), finding.function.partition("_")[0])
        except judge.NotJudgedError as error:
            yield Objection("LLVM's passes", str(error))

    def losses(self, output):
        if any(flag.startswith("--force-budget") for flag in self.flags):
            return []
        return trial.lost_waves(*(report(text, "--passes=none") for text in (self.text, output)))


def compile_together(sources, target, words):
    """Returns (seeds, text) for each file. What makes clang fail is left out."""
    options = [f"-I{corpus.SOURCES}", "-cl-no-stdinc"]
    options += [each for option in corpus.GENERATED_OPTIONS for each in ("-mllvm", f"-{option}")]
    options += [each for word in words for each in OPTIONS.get(word, [])]
    try:
        source, known = opencl.HEADER + "".join(sources.values()), [word for word in words if word not in OPTIONS]
        return [(list(sources), corpus.compile_opencl(source, target, known, *options))]
    except corpus.NotCompiledError:
        items, middle = list(sources.items()), len(sources) // 2
        halves = (items[:middle], items[middle:]) if middle else ()
        return [file for half in halves for file in compile_together(dict(half), target, words)]


def mixed(seed, target):
    return opencl.generate(seed, target in corpus.WITH_MATRIX_UNIT)


def compiled(seeds, chance, target, kind="", generate=mixed):
    is_wave32, is_gfx125x = corpus.is_wave32(target), target in GFX125X
    odds = {
        "memory": 0.25,
        "fast": 0.15,
        "wave64": 0.3 * (is_wave32 and not is_gfx125x),
        "flat": 0.3 * (target in ("gfx906", "gfx1030")),
    }
    odds |= {"g": 0.04, "lines": 0.05, "tight": 0.3, "scalars": 0.5, "scan": 0.5}
    words = [chance.choices(corpus.LEVELS, [1, 8, 8, 16])[0], *(word for word in odds if chance.random() < odds[word])]
    flags = [f"--waves={chance.choice([12, 16] if is_wave32 else [6, 8, 8, 10])}"] * (chance.random() < 0.35)
    if not flags and chance.random() < SHARE_WITH_FORCED_BUDGET:
        flags = [f"--force-budget={chance.choice([6, 10, 16, 24])}"]
    if kind == "callees":  # these would keep a callee below the callee-saved registers, or triple the caller
        words = [word for word in words if word not in ("tight", "memory", "fast")]
    if kind == "pipelines":  # they are written for one size of wave, and are short only if optimized
        words = ["O3", *(word for word in words if word in ("tight", "scalars", "lines"))]
    if kind == "ballast":  # unoptimized, it would be in the stack
        words = [word for word in words if word not in ("O0", "tight")]
        flags = chance.choice(
            [[], [], [f"--waves={chance.choice([2, 3, 4])}"], [f"--force-budget={chance.choice([272, 320])}"]]
        )
    words += [word for word in ("expert", "true16") if is_gfx125x and chance.random() < 0.6]
    sources = {seed: generate(seed, target) for seed in seeds}
    for kept, text in compile_together(sources, target, words):
        name = "-".join([f"amdgpu{kept[0]}", target, *filter(None, [kind]), *words])
        items = pipelines.group_size(target) if kind == "pipelines" else 0
        yield AmdgpuCase(name, ballast.with_hints(text), flags, [f"k{seed}" for seed in kept], opencl.RUNS, items=items)


def assembled(seeds, name, write):
    texts = []
    for seed in seeds:
        text = re.sub(r"\bk\b", f"k{seed}", write(seed))
        texts.append(re.sub(r"\.L(end|BB0_)", rf".L\g<1>{seed}_", text))
    kernels = [f"k{seed}" for seed in seeds]
    yield AmdgpuCase(f"amdgpu{seeds[0]}-{name}", "".join(texts), [], kernels, packed_kernels.ARGUMENTS)


def written(seeds, _chance, target):
    """Glue in forms that no compiler prints."""
    return assembled(seeds, f"{target}-written", lambda seed: packed_kernels.written(seed, target))


def gaps(seeds, _chance, target):
    return assembled(seeds, f"{target}-gaps", lambda seed: rare.written(seed, target))


PIPELINES = partial(compiled, kind="pipelines", generate=pipelines.generate)
# Files of one kind, by the tens digit of their first seeds. The processors take turns, so that none is left out.
KINDS = {
    3: (partial(compiled, kind="callees", generate=callees.generate), TARGETS),
    4: (partial(compiled, kind="rare", generate=rare.generate), rare.PROCESSORS),
    5: (gaps, rare.PROCESSORS),
    7: (partial(compiled, kind="stores", generate=stores.generate), stores.PROCESSORS),
    **{digit: (PIPELINES, pipelines.PROCESSORS[at:] + pipelines.PROCESSORS[:at]) for at, digit in enumerate((1, 2, 8))},
}


def for_gfx125x(seeds, chance, target):
    """The last digit of a seed picks its kind."""
    for digits, make in [
        ("012", compiled),
        ("34", lambda seeds, chance, _: written(seeds, chance, "gfx1250")),
        ("56", PIPELINES),
        ("78", partial(compiled, kind="ballast", generate=ballast.generate)),
        ("9", partial(compiled, kind="callees", generate=callees.generate)),
    ]:
        if own := [seed for seed in seeds if str(seed)[-1] in digits]:
            yield from make(own, chance, target)


def cases(seeds):
    chance = random.Random(f"file {seeds[0]}")
    turn, digit = divmod(seeds[0] // 10, 10)
    if digit == 3 and len(seeds) > 10:  # such a kernel costs as much as ten of those that fill up its seeds
        return [*cases(seeds[:10]), *PIPELINES(seeds[10:], chance, chance.choice(pipelines.PROCESSORS))]
    if digit == 6:  # the turns of such files are 3 apart
        thirds = filter(None, (seeds[at::3] for at in range(3)))
        return [
            each
            for at, part in enumerate(thirds)
            for each in compiled(part, chance, OTHER_TARGETS[(turn + at) % len(OTHER_TARGETS)])
        ]
    if digit == 9:
        return for_gfx125x(seeds, chance, GFX125X[turn % len(GFX125X)])
    if digit in KINDS:
        make, targets = KINDS[digit]
        return make(seeds, chance, targets[turn % len(targets)])
    make, targets = (written, packed_kernels.TARGETS) if chance.random() < 0.15 else (compiled, TARGETS)
    return make(seeds, chance, chance.choice(targets))
