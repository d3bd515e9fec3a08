"""Writes a kernel, as LLVM IR, that spills because its invariants were hoisted.

    python -m tools.hoisted [SEED [SPACING]] | llc-22 -O3 -mcpu=gfx942

It models generated simulation code after loop-invariant code motion. One long loop runs through many conditional
terms, each of which uses a few parameters. The entry block loads them all, from the kernel arguments and from a
constant table, and does the one to three steps of arithmetic that derive others from them and from the thread's number.
Not every value is of that kind: some come from memory that the kernel writes, and the state changes on every turn.

With a spacing of 1 the parameters are neighbours, which llc loads, spills and reloads sixteen at a time. With a wider
one, as in a large structure of which a part is used, each has its own load.
"""

import random
import sys

TERMS = 200
ARGUMENTS = 96  # half of them integers, half floats
TABLE_WORDS = 160  # likewise
DERIVED_SCALARS = 60
DERIVED_VECTORS = 280
WRITABLE_LOADS = 24
STATE = 12
LONGEST_CHAIN = 3


class Kernel:
    def __init__(self, seed: int, spacing: int) -> None:
        self.spacing = spacing
        self.random = random.Random(seed)
        self.lines: list[str] = []
        self.block = "entry"
        self.integers = [f"%n{k}" for k in range(ARGUMENTS // 2)]
        self.floats = [f"%x{k}" for k in range(ARGUMENTS // 2)]
        self.parameters: list[str] = []
        for parameter in [f"i32 {name}" for name in self.integers] + [f"float {name}" for name in self.floats]:
            self.parameters += [parameter, *(f"i32 %unused{len(self.parameters) + k}" for k in range(1, spacing))]
        self.lane_integers: list[str] = []
        self.lane_floats: list[str] = []
        self.unused: dict[int, list[str]] = {}

    def value(self, text: str) -> str:
        name = f"%t{len(self.lines)}"
        self.lines.append(f"  {name} = {text}")
        return name

    def end_block(self, branch: str, following: str) -> None:
        self.lines += [f"  br {branch}", f"{following}:"]
        self.block = following

    def address(self, space: int, base: str, index: str | int) -> str:
        pointer = f"ptr addrspace({space})"
        return f"{pointer} " + self.value(f"getelementptr inbounds i32, {pointer} {base}, i32 {index}")

    def chain(self, kind: str, start: str, operands: list[str]) -> str:
        operations = ["add", "sub", "mul", "xor", "and"] if kind == "i32" else ["fadd", "fsub", "fmul"]
        for _ in range(self.random.randint(1, LONGEST_CHAIN)):
            start = self.value(f"{self.random.choice(operations)} {kind} {start}, {self.random.choice(operands)}")
        return start

    def take(self, values: list[str]) -> str:
        """Deals the values like cards, so that each is used about as often as the others."""
        deck = self.unused.setdefault(id(values), [])
        if not deck:
            deck += self.random.sample(values, len(values))
        return deck.pop()

    def hoist(self) -> None:
        for word in range(TABLE_WORDS):
            kind, values = self.random.choice([("i32", self.integers), ("float", self.floats)])
            values.append(self.value(f"load {kind}, {self.address(4, '%table', word * self.spacing)}"))
        loaded = list(self.integers)
        self.integers += [self.chain("i32", self.random.choice(loaded), loaded) for _ in range(DERIVED_SCALARS)]
        position = self.value("uitofp i32 %id to float")
        for _ in range(DERIVED_VECTORS):
            if self.random.random() < 1 / 3:
                self.lane_integers.append(self.chain("i32", "%id", loaded))
            else:
                start = self.random.choice([position, self.random.choice(self.floats)])
                self.lane_floats.append(self.chain("float", start, self.floats))
        for row in range(WRITABLE_LOADS):
            index = self.value(f"add i32 %id, {row * 1024}")
            self.lane_floats.append(self.value(f"load float, {self.address(1, '%data', index)}"))

    def arm(self, old: str, other: str) -> str:
        if self.random.random() < 1 / 2:
            index = self.value(f"add i32 {self.take(self.lane_integers)}, %turn")
            index = self.value(f"and i32 {index}, 65535")
            other = self.value(f"load float, {self.address(1, '%data', index)}")
        for factors in (self.lane_floats, self.floats):
            other = self.value(f"call float @llvm.fma.f32(float {other}, float {self.take(factors)}, float {old})")
        # A store keeps the compiler from turning the branch into a selection.
        index = self.value(f"xor i32 {self.take(self.integers)}, %turn")
        index = self.value(f"add i32 {index}, %id")
        index = self.value(f"and i32 {index}, 65535")
        self.lines.append(f"  store float {other}, {self.address(1, '%data', index)}")
        return other

    def term(self, number: int, state: list[str]) -> None:
        """An `if`, half of the time with an `else`. One condition in three differs from lane to lane."""
        changed, other = self.random.sample(range(STATE), 2)
        if self.random.random() < 1 / 3:
            condition = self.value(f"fcmp olt float {state[other]}, {self.take(self.lane_floats)}")
        else:
            condition = self.value(f"icmp ult i32 %turn, {self.take(self.integers)}")
        then, otherwise, join = (f"{name}{number}" for name in ("then", "else", "join"))
        has_else = self.random.random() < 1 / 2
        incoming = [] if has_else else [f"[{state[changed]}, %{self.block}]"]
        self.end_block(f"i1 {condition}, label %{then}, label %{otherwise if has_else else join}", then)
        for following in [otherwise, join] if has_else else [join]:
            incoming.append(f"[{self.arm(state[changed], state[other])}, %{self.block}]")
            self.end_block(f"label %{join}", following)
        state[changed] = self.value(f"phi float {', '.join(incoming)}")

    def loop(self) -> list[str]:
        self.end_block("label %loop", "loop")
        head = len(self.lines)
        state = [f"%state{k}" for k in range(STATE)]
        for number in range(TERMS):
            self.term(number, state)
        self.lines += ["  %next = add i32 %turn, 1", "  %again = icmp ult i32 %next, %turns"]
        self.lines[head:head] = [
            f"  %turn = phi i32 [0, %entry], [%next, %{self.block}]",
            *(f"  %state{k} = phi float [1.0, %entry], [{last}, %{self.block}]" for k, last in enumerate(state)),
        ]
        self.end_block("i1 %again, label %loop, label %done", "done")
        return state


def kernel(seed: int = 1, spacing: int = 1) -> str:
    writer = Kernel(seed, spacing)
    writer.hoist()
    for row, result in enumerate(writer.loop()):
        index = writer.value(f"add i32 %id, {row * 1024}")
        writer.lines.append(f"  store float {result}, {writer.address(1, '%data', index)}")
    parameters = ["ptr addrspace(1) %data", "ptr addrspace(4) %table", "i32 %turns", *writer.parameters]
    head = [
        'target triple = "amdgcn-amd-amdhsa"',
        f"define amdgpu_kernel void @hoisted({', '.join(parameters)}) {{",
        "entry:",
        "  %id = call i32 @llvm.amdgcn.workitem.id.x()",
    ]
    return "\n".join([*head, *writer.lines, "  ret void", "}", ""])


if __name__ == "__main__":
    if sys.argv[3:] or not all(map(str.isdigit, sys.argv[1:])):
        sys.exit(__doc__)
    sys.stdout.write(kernel(*map(int, sys.argv[1:])))
