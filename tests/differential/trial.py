"""Puts one kernel through regmend, and looks for faults in the rewrite and in the checker."""

import random
from collections import Counter

from .comparison import Original
from .mutations import MUTATIONS, Mutator
from .programs import ptxas, regmend


class Trial:
    """Leaves NAME.ptx, NAME.out.ptx and each wrongly judged mutant in the folder, for whoever debugs a fault."""

    def __init__(self, name, text, folder):
        self.name = name
        self.folder = folder
        self.input = self.save("ptx", text)
        self.original = Original(text)
        self.result = regmend(self.input)
        self.output = self.save("out.ptx", self.result.stdout)
        self.was_rewritten = self.result.returncode == 0 and self.result.stdout != text
        self.wrong_mutants = Counter()

    def save(self, suffix, text):
        path = self.folder / f"{self.name}.{suffix}"
        path.write_text(text)
        return path

    def rewrite_faults(self):
        if self.result.returncode != 0:
            return [f"regmend exits with {self.result.returncode}: {self.result.stderr}"]
        faults = []
        if "fault in regmend" in self.result.stderr:
            faults.append(self.result.stderr)
        if not self.was_rewritten:
            return faults
        if reason := self.original.difference(self.result.stdout):
            faults.append(f"the output differs from the input: {reason}")
        proof = regmend("check", self.input, self.output)
        if proof.returncode != 0:
            faults.append(f"regmend check does not prove the output: {proof.stderr}")
        second = regmend(self.output)
        if second.returncode != 0 or second.stdout != self.result.stdout or "fault in regmend" in second.stderr:
            self.save("again.ptx", second.stdout)
            faults.append(f"a second run changes the output, or fails: {second.stderr}")
        return faults

    def assembler_faults(self):
        result = ptxas(self.output)
        return [] if result.returncode == 0 else [f"ptxas rejects the output: {result.stderr}"]

    def checker_faults(self, rounds=1):
        """Tries each mutation `rounds` times. The checker must refuse every mutant that runs differently."""
        mutator = Mutator(self.result.stdout, random.Random(self.name))
        faults = []
        for number, mutation in enumerate(MUTATIONS * rounds):
            text = mutator.mutant(mutation)
            reason = text and self.original.difference(text)
            if not reason:
                continue
            self.wrong_mutants[mutation.__name__] += 1
            path = self.save(f"mutant{number}.ptx", text)
            verdict = regmend("check", self.input, path)
            if verdict.returncode == 1:
                path.unlink()
            else:
                faults.append(f"regmend check exits with {verdict.returncode} on {path.name}, but {reason}")
        return faults
