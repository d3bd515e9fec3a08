"""Small random faults, of the kinds that a broken pass could put into a kernel."""

import re

from .reader import UnsupportedError, read_kernel

WORD = re.compile(r"(?<![\w$.%])[%A-Za-z_$][\w$]*(?![\w$.])")
NUMBER = re.compile(r"(?<![\w$.%:])(?:0x[0-9a-fA-F]+|\d+)(?![\w.])")


def splice(text, span, replacement):
    return text[: span[0]] + replacement + text[span[1] :]


class Mutator:
    """Each mutation returns the changed text, or None if it does not apply to the instruction."""

    def __init__(self, text, generator):
        self.text = text
        self.random = generator
        self.instructions = read_kernel(text).instructions

    def registers_of(self, instruction):
        found = ((match, instruction.scope.register(match[0])) for match in WORD.finditer(self.text, *instruction.span))
        return [(match, register.width) for match, register in found if register]

    def neighbour(self, index, reach):
        nearby = self.instructions[max(index - reach, 0) : index + reach + 1]
        return self.random.choice([other for other in nearby if other is not self.instructions[index]])

    def change_register(self, index):
        choices = [
            (old, new)
            for old, width in self.registers_of(self.instructions[index])
            for new, new_width in self.registers_of(self.neighbour(index, 8))
            if width == new_width and old[0] != new[0]
        ]
        if not choices:
            return None
        old, new = self.random.choice(choices)
        return splice(self.text, old.span(), new[0])

    def swap_operands(self, index):
        registers = self.registers_of(self.instructions[index])
        if len(registers) < 2:
            return None
        i, j = sorted(self.random.sample(range(len(registers)), 2))
        (first, width), (second, second_width) = registers[i], registers[j]
        if width != second_width:
            return None
        return splice(splice(self.text, second.span(), first[0]), first.span(), second[0])

    def drop_instruction(self, index):
        return splice(self.text, self.instructions[index].span, "")

    def move_instruction(self, index):
        start, end = self.instructions[index].span
        to, text = self.neighbour(index, 12).span[0], self.text
        if to < start:
            return text[:to] + text[start:end] + " " + text[to:start] + text[end:]
        return text[:start] + text[end:to] + text[start:end] + " " + text[to:]

    def weaken_wait(self, index):
        wait = self.instructions[index]
        if not wait.opcode.startswith("wgmma.wait_group"):
            return None
        return splice(self.text, wait.span, f"{wait.opcode} {wait.operands[0] + 1};")

    def drop_guard(self, index):
        instruction = self.instructions[index]
        if not instruction.guard:
            return None
        start = instruction.span[0]
        return splice(self.text, (start, self.text.index(instruction.opcode, start)), "")

    def change_constant(self, index):
        numbers = list(NUMBER.finditer(self.text, *self.instructions[index].span))
        if not numbers:
            return None
        number = self.random.choice(numbers)
        return splice(self.text, number.span(), str(int(number[0], 0) ^ self.random.choice((1, 1, 16))))

    def mutant(self, mutation):
        """One readable mutant, at a random place where the mutation applies; None if there is no such place."""
        for index in self.random.sample(range(len(self.instructions)), len(self.instructions)):
            text = mutation(self, index)
            if text not in (None, self.text) and is_readable(text):
                return text
        return None


def is_readable(text):
    """A mutation may carry a name out of its scope."""
    try:
        read_kernel(text)
    except UnsupportedError:
        return False
    return True


MUTATIONS = (
    Mutator.change_register,
    Mutator.swap_operands,
    Mutator.drop_instruction,
    Mutator.move_instruction,
    Mutator.weaken_wait,
    Mutator.drop_guard,
    Mutator.change_constant,
)
