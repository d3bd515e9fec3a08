"""Seeded OpenCL kernels that can be run: integers only, with more uniform values than SGPRs.

They have uniform and divergent branches and loops, calls and private arrays. Every value reaches the output, and
nothing is undefined. A uniform variable is assigned under uniform control only, so that it stays uniform.
"""

import contextlib
import random

# out, in, seed, n (a trip count) and cut (the work-items below it take a branch)
RUNS = [f"u32:256 u32:512 {rest}" for rest in ("12345 2 40", "6 1 5", "77777 0 64", "900 1 0")]
ARRAY_WORDS = 8  # that are in use; the array may be far larger, to push spill slots beyond the immediate offset
UNIFORM_STEPS = ["{0} * {0} + {1}", "({0} ^ {1}) + {c}", "{0} * 5 + ({1} >> {by})", "({0} << {by}) - {1} + {0}"]
UNIFORM_STEPS += ["{0} + ({0} < {1} ? {c} : {1})", "{0} * ({1} | 1) + {c}"]
VECTOR_STEPS = ["({0} ^ {1}) + ({0} >> {by})", "{0} * 3 + {1}", "({0} + {1}) ^ ({0} << {by})", "{1} - {0}"]
VECTOR_STEPS += ["{0} + ({0} < {1} ? {1} : {c})", "{0} * ({1} | 1)"]


class Body:
    """Writes the statements of one function."""

    def __init__(self, random, callees, is_kernel):
        self.random, self.callees, self.is_kernel = random, callees, is_kernel
        self.uniforms = [f"s{at}" for at in range(random.choice([30, 60, 100, 120] if is_kernel else [4, 24, 50]))]
        self.vectors = [f"v{at}" for at in range(random.choice([1, 3, 3, 8, 19]))]
        self.pairs = [f"p{at}" for at in range(random.choice([0, 0, 2, 6]))]
        self.tuples = [(f"t{at}", random.choice([4, 8, 16])) for at in range(random.choice([0, 0, 3]) * is_kernel)]
        self.array_size = random.choice([0, 0, ARRAY_WORDS, ARRAY_WORDS, 1100])
        self.lines, self.depth, self.is_divergent, self.counters = [], 1, False, 0

    def emit(self, line):
        self.lines.append("  " * self.depth + line)

    @contextlib.contextmanager
    def block(self, head, is_divergent):
        was_divergent = self.is_divergent
        self.emit(head + " {")
        self.depth, self.is_divergent = self.depth + 1, was_divergent or is_divergent
        yield
        self.depth, self.is_divergent = self.depth - 1, was_divergent
        self.emit("}")

    def vector(self):
        return self.random.choice(self.vectors)

    def uniform(self):
        roll = self.random.random()
        if self.tuples and roll < 0.2:
            name, words = self.random.choice(self.tuples)
            return f"{name}[{self.random.randrange(words)}]"
        if self.pairs and roll > 0.9:
            return f"(u32)({self.random.choice(self.pairs)} >> {self.random.choice([0, 13, 32])})"
        return self.random.choice(self.uniforms)

    def step(self, steps, variable, other):
        constants = {"c": f"{self.random.choice([1, 7, 63, 1000, 0x9E3779B9])}u", "by": self.random.randrange(1, 8)}
        self.emit(f"{variable} = {self.random.choice(steps).format(variable, other, **constants)};")

    def some_uniforms(self):
        return self.random.sample(self.uniforms, self.random.randint(1, min(len(self.uniforms), 24)))

    def use_uniforms(self):
        for _ in self.some_uniforms():
            self.step(VECTOR_STEPS, self.vector(), self.uniform())

    def change_uniforms(self):
        if self.is_divergent:
            self.emit(f"{self.vector()} += {self.uniform()} * {self.uniform()};")
            return
        for name in self.some_uniforms():
            self.step(UNIFORM_STEPS, name, self.uniform())
        for name in self.pairs[: self.random.randrange(3)]:
            self.emit(f"{name} += {name} << 7 ^ {self.uniform()};")

    def use_memory(self):
        index = self.random.choice([self.vector, self.uniform])()
        if self.array_size:
            self.emit(f"array[{index} % {ARRAY_WORDS}] += {self.vector()};")
            self.emit(f"{self.vector()} ^= array[{self.random.randrange(ARRAY_WORDS)}] + 1;")
        elif self.is_kernel:
            self.emit(f"{self.vector()} += in[{index} % 512];")
            self.emit(f"out[{self.random.randrange(1, 4) * 64} + TID] += {self.vector()};")
        else:
            self.emit(f"if (outer) outer[{index} % {ARRAY_WORDS}] ^= {self.vector()};")

    def call(self):
        if not self.callees:
            self.step(VECTOR_STEPS, self.vector(), self.vector())
            return
        array = "array" if self.array_size and self.random.random() < 0.5 else "0"
        self.emit(f"{self.vector()} += {self.random.choice(self.callees)}({self.vector()}, {self.uniform()}, {array});")

    def divergent_condition(self):
        conditions = [f"{self.vector()} & 16", f"{self.vector()} < {self.uniform()}", f"{self.vector()} == 12345"]
        condition = self.random.choice(conditions + ["TID < cut", "TID >= cut"] * 2 * self.is_kernel)
        # A branch that is thought likely gets no s_cbranch_execz, and so also runs with no lane active.
        return f"__builtin_expect(!!({condition}), 1)" if self.random.random() < 0.4 else condition

    def branch(self):
        is_divergent = self.random.random() < 0.7
        with self.block(
            f"if ({self.divergent_condition() if is_divergent else self.uniform() + ' & 4'})", is_divergent
        ):
            self.statements(self.random.randint(1, 2))
        if self.random.random() < 0.4:
            with self.block("else", is_divergent):
                self.statements(1)

    def loop(self):
        self.counters += 1
        counter, kind = f"i{self.counters}", self.random.choice(["uniform", "uniform", "divergent", "break"])
        bound = f"({self.vector()} >> 3 & 3)" if kind == "divergent" else "n"
        head = f"ROLLED for (u32 {counter} = 0, end = {bound}; {counter} < end; {counter}++)"
        with self.block(head, kind != "uniform"):
            self.statements(self.random.randint(1, 2))
            if kind == "break":
                self.emit(f"if ({self.divergent_condition()}) break;")
            self.use_uniforms()

    def statements(self, count):
        kinds = [self.use_uniforms, self.change_uniforms, self.use_memory, self.call]
        kinds += [self.branch, self.loop] * (2, 1, 1, 0)[self.depth - 1 + (not self.is_kernel)]
        for _ in range(count):
            self.random.choice(kinds)()

    def define(self):
        for at, name in enumerate(self.uniforms):
            self.emit(f"u32 {name} = seed = seed * (seed | 1) + {2 * at + 1};")
        for name in self.pairs:
            self.emit(f"u64 {name} = (u64){self.random.choice(self.uniforms)} * {self.random.choice(self.uniforms)};")
        for at, (name, words) in enumerate(self.tuples):
            self.emit(f"u32x{words} {name} = *(__global const u32x{words} *)(in + {at * 32});")
        for at, name in enumerate(self.vectors):
            self.emit(f"u32 {name} = {f'in[{at * 16} + TID]' if self.is_kernel else f'x * x + (x >> {at})'};")
        if self.array_size:
            self.emit(f"{'volatile ' * (self.array_size > ARRAY_WORDS)}u32 array[{self.array_size}];")
            self.emit(f"for (u32 i = 0; i < {ARRAY_WORDS}; i++) array[i] = v0 + i;")

    def write(self):
        """Leaves the result in v0."""
        self.define()
        self.statements(self.random.randint(2, 4) if self.is_kernel else 1)
        self.loop()
        self.statements(self.random.randint(0, 2))
        rest = self.uniforms + self.vectors[1:] + [f"(u32)({name} >> 9)" for name in self.pairs]
        for value in rest + [f"array[v0 % {ARRAY_WORDS}]"] * bool(self.array_size):
            self.emit(f"v0 = (v0 ^ {value}) + (v0 >> 7);")
        return self.lines


def generate(seed):
    chance = random.Random(seed)
    lines = ['#include "common.h"', "typedef unsigned long u64;"]
    lines += [f"typedef u32 u32x{words} __attribute__((ext_vector_type({words}), aligned(4)));" for words in (4, 8, 16)]
    callees = []
    for at in range(chance.choice([0, 0, 1, 2])):
        lines += [f"__attribute__((noinline)) static u32 f{at}(u32 x, u32 seed, __private volatile u32 *outer) {{"]
        lines += ["  seed = __builtin_amdgcn_readfirstlane(seed);", "  u32 n = 1 + (seed >> 5 & 1);"]
        lines += [*Body(chance, list(callees), is_kernel=False).write(), "  return v0;", "}"]
        callees.append(f"f{at}")
    if not callees:  # a callee would not keep to these limits
        lines += ["__attribute__((amdgpu_num_sgpr(48)))"] * (chance.random() < 0.7)
        lines += ["__attribute__((amdgpu_num_vgpr(24)))"] * (chance.random() < 0.3)
    lines += ["KERNEL k(OUT(u32) out, IN(u32) in, u32 seed, u32 n, u32 cut) {"]
    lines += [*Body(chance, callees, is_kernel=True).write(), "  out[TID] = v0;", "}"]
    return "\n".join(lines) + "\n"
