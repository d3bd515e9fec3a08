"""The files of a sweep, and how each is made."""

import itertools
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tests.amdgpu.host import compile_for_host
from tests.amdgpu.programs import KERNELS, TARGETS, run
from tests.amdgpu.sweep.generator import RUNS, generate
from tests.amdgpu.wave import crc
from tools.paths import AMDGPU_SAMPLES

SOURCES = AMDGPU_SAMPLES / "src"
WITH_MATRIX_UNIT = ("gfx908", "gfx90a", "gfx942", "gfx950")
LEVELS = ["O0", "O1", "O2", "O3"]
# The parts of a file's name.
OPTIONS = {
    **{level: [f"-{level}"] for level in LEVELS},
    "g": ["-g"],
    "memory": ["-mllvm", "-amdgpu-spill-sgpr-to-vgpr=0"],
    "wave64": ["-mwavefrontsize64"],
    "fast": ["-mllvm", "-sgpr-regalloc=fast"],  # spills whatever leaves its block
    "expert": ["-mllvm", "-amdgpu-expert-scheduling-mode"],
    "true16": ["-Xclang", "-target-feature", "-Xclang", "+real-true16"],
    "flat": ["-Xclang", "-target-feature", "-Xclang", "+enable-flat-scratch"],  # scratch_* for buffer_*
}
SAMPLE_MACROS = ["-DVGPRS=36", "-DHOT=88", "-DVECTORS=29"]
# Private arrays must stay in scratch, and a kernel needs no callable copy.
GENERATED_OPTIONS = ["disable-promote-alloca-to-vector", "disable-promote-alloca-to-lds", "amdgpu-internalize-symbols"]


class NotCompiledError(Exception):
    """clang has failed. It does on some kernels when spills must go to memory."""


@dataclass(frozen=True)
class Build:
    name: str
    make: Callable[[], str]

    def text(self, cache=None):
        if not cache:
            return self.make()
        path = cache / f"{self.name}.s"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            partial_path = path.with_suffix(".partial")
            partial_path.write_text(self.make())
            partial_path.replace(path)
        return path.read_text()


def is_wave32(target):
    return not target.startswith("gfx9")


def compile_opencl(source, target, words, *options):
    command = ["clang-22", "-w", "-x", "cl", "-cl-std=CL2.0", "--target=amdgcn-amd-amdhsa", f"-mcpu={target}"]
    command += ["-nogpulib", "-fno-crash-diagnostics", *options, *(each for word in words for each in OPTIONS[word])]
    try:
        done = run(*command, "-S", "-", "-o", "-", text=source, statuses=range(-64, 256))
    except UnicodeDecodeError as error:
        raise NotCompiledError("clang prints bytes that are no text") from error
    if done.returncode:
        raise NotCompiledError(next((line for line in done.stderr.splitlines() if "error" in line), done.stderr[:200]))
    return done.stdout


def compile_file(path, target, words):
    options = ["-cl-no-stdinc", *SAMPLE_MACROS] if path.parent == SOURCES else []
    return compile_opencl(path.read_text(), target, words, f"-I{path.parent}", *options)


def compiled():
    """The test kernels and the samples' sources, for every target, level and form of spill."""
    for path, target in itertools.product([*sorted(KERNELS.glob("*.cl")), *sorted(SOURCES.glob("*.cl"))], TARGETS):
        # One source holds an encoding of gfx9, one needs MFMA, and one has the builtins of wave32.
        if path.stem == "trap_inline_asm" and is_wave32(target):
            continue
        if path.stem == "mfma_rescale" and target not in WITH_MATRIX_UNIT:
            continue
        variants = [[], ["g"], ["memory"]]
        variants += [["wave64"], ["g", "memory", "wave64"]] * (is_wave32(target) and path.stem != "matrix")
        for level, variant in itertools.product(LEVELS, variants):
            words = [level, *variant]
            yield Build(".".join([f"clang/{path.stem}", target, *words]), partial(compile_file, path, target, words))


def triton():
    from tests.amdgpu.sweep.triton_builds import BUILDS, compile_triton  # Triton takes a second to load

    for name, target in itertools.product(BUILDS, ["gfx942", "gfx1100"]):
        yield Build(f"triton/tri_{name}.{target}", partial(compile_triton, name, target))


def compile_seed(seed, target, words):
    """The text ends with its runs, whose results come from the source."""
    source = generate(seed)
    options = [each for option in GENERATED_OPTIONS for each in ("-mllvm", f"-{option}")]
    text = compile_opencl(source, target, words, f"-I{SOURCES}", "-cl-no-stdinc", *options)
    run_on_host = compile_for_host(source)
    return text + "".join(f"; run: {arguments} = {crc(run_on_host(arguments))}\n" for arguments in RUNS)


def generated(seeds):
    """Each seed in lane form and in memory form. Its last digit picks the target."""
    for seed in seeds:
        chance, target = random.Random(f"options {seed}"), TARGETS[seed % len(TARGETS)]
        odds = {
            "g": 0.1,
            "fast": 0.2,
            "wave64": 0.3 * is_wave32(target),
            "flat": 0.2 * (target in ("gfx906", "gfx1030")),
        }
        lanes = [chance.choice([*LEVELS, "O2", "O3"]), *(word for word in odds if chance.random() < odds[word])]
        for words in (lanes, [*lanes, "memory"]):
            yield Build(".".join([f"generated/seed{seed}", target, *words]), partial(compile_seed, seed, target, words))
