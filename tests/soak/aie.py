"""AI Engine loops of both generations. No assembler is at hand, so the interpreter alone judges them."""

from dataclasses import dataclass, field
from functools import partial
from typing import ClassVar

from tests.aie import generator, mutations, trial
from tests.soak.case import Case, Objection

KERNELS_IN_A_FILE = 1


@dataclass
class AieCase(Case):
    counts: list[int] = field(default_factory=list)

    suffix = "s"
    mutations: ClassVar = {kind: partial(mutations.mutant, kind) for kind in mutations.MUTATIONS}

    def objections(self, output):
        if reason := trial.difference(self.text, output, self.flags, self.counts):
            yield Objection("interpreter", reason)


def cases(seeds):
    for seed in seeds:
        kernel = generator.kernel(seed)
        yield AieCase(f"aie{seed}", kernel.text, kernel.flags, counts=kernel.counts)
