"""Small seeded OpenCL kernels that mix all that the AMDGPU passes work on, and the traps beside it.

To the sweep's branches, loops, calls and arrays they add 16-bit and paired math, values that the compiler hoists,
wide loads, LDS, atomics, matrix instructions and traffic between lanes. Few registers are allowed, so that a short
kernel has high pressure. Lanes meet, so only the compiled text says what a kernel computes.
"""

import random

from tests.amdgpu.packed_kernels import FORMULAS
from tests.amdgpu.sweep.generator import ARRAY_WORDS, UNIFORM_STEPS, VECTOR_STEPS, Body

HEADER = """#include "common.h"
#pragma OPENCL EXTENSION __cl_clang_function_pointers : enable
#define VECTOR(type, name, size) typedef type name __attribute__((ext_vector_type(size), aligned(4)));
typedef unsigned long u64;
VECTOR(u32, u32x4, 4) VECTOR(u32, u32x8, 8) VECTOR(u32, u32x16, 16)
VECTOR(half, half_x4, 4) VECTOR(u16, u16_x4, 4) VECTOR(float, float_x4, 4)
VECTOR(u32, u32x2, 2) VECTOR(half, half_x8, 8) VECTOR(half, half_x16, 16) VECTOR(float, float_x8, 8)
VECTOR(int, int_x16, 16)
#define BITS(type, value) __builtin_astype(value, type)
"""
PARAMETERS = (
    "OUT(u32) out, IN(u32) in, IN(half) halves, IN(float) floats, __constant u32 *key, u32 seed, u32 n, u32 cut"
)
MOST_EXTRA_ARGUMENTS = 24
BUFFERS = "u32:512 u32:1024 f16:512 f32:1024 u32:64"
# seed, n (a trip count) and cut (the work-items below it take a branch)
RUNS = [f"{BUFFERS} {rest} words:{MOST_EXTRA_ARGUMENTS}" for rest in ("12345 2 40", "6 1 5", "77777 0 64", "900 1 0")]
BUFFER_OF = {"half": "halves", "u16": "in", "float": "floats"}
# quad_perm, row_shl, row_shr and row_ror
DPP_CONTROLS = [0x1B, 0xB1, 0x101, 0x112, 0x124]
# How often a function has each kind of statement, beyond those that all have.
ODDS = {"narrow_math": 0.55, "hoistable": 0.4, "wide_loads": 0.25, "table": 0.25, "cross_lanes": 0.25}
ODDS |= {"local_memory": 0.2, "atomic": 0.12, "matrix": 0.5, "parts": 0.2, "shuffle": 0.3}
IN_CALLEES = {"narrow_math", "hoistable", "cross_lanes", "shuffle"}


class MixedBody(Body):
    def __init__(self, random, callees, is_kernel, has_matrix_unit=False):
        super().__init__(random, callees, is_kernel)
        allowed = (ODDS.keys() if is_kernel else IN_CALLEES) - (set() if has_matrix_unit else {"matrix"})
        self.features = [name for name, odds in ODDS.items() if name in allowed and random.random() < odds]
        self.uniforms = self.uniforms[: random.choice([2, 4, 12, 20, 30] if is_kernel else [2, 4, 12])]
        self.vectors = [f"v{at}" for at in range(random.choice([1, 2, 3, 3, 6, 14] if is_kernel else [1, 2, 5]))]
        self.pairs, self.tuples = self.pairs[:2], self.tuples[:1]
        self.extra_arguments = [f"a{at}" for at in range(random.choice([0, 0, 7, MOST_EXTRA_ARGUMENTS]) * is_kernel)]
        self.narrow = random.choice(["half", "half", "u16", "float"] if is_kernel else ["u16"])
        self.is_narrow_vector = random.random() < 0.4
        self.item = "TID" if is_kernel else "x"

    def uniform(self):
        is_argument = self.extra_arguments and self.random.random() < 0.5
        return self.random.choice(self.extra_arguments) if is_argument else super().uniform()

    def some_uniforms(self):
        return self.random.sample(self.uniforms, self.random.randint(1, min(len(self.uniforms), 8)))

    def mix(self, value):
        self.step(VECTOR_STEPS, self.vector(), f"({value})")

    def narrow_source(self):
        if not self.is_kernel:
            return f"BITS(u16_x4, (u64){self.vector()} << 32 | {self.vector()})"
        index = self.random.choice([f"{self.vector()} % 128", "TID", f"{self.uniform()} % 128"])
        return f"((IN({self.narrow}_x4)){BUFFER_OF[self.narrow]})[{index}]"

    def sum(self, at):
        return f"h[{at}]" if self.is_narrow_vector else f"h{at}"

    def narrow_math(self):
        with self.block("", False):
            self.emit(f"{self.narrow}_x4 p = {self.narrow_source()}, q = {self.narrow_source()};")
            for _ in range(self.random.randint(1, 3)):
                formula = self.random.choice(FORMULAS[self.narrow])
                shift, stride = self.random.randrange(4), self.random.randrange(2)
                for at in range(4):
                    value = formula.format(a=f"p[{at ^ shift}]", b=f"q[{at * stride}]", c=self.sum(at))
                    self.emit(f"{self.sum(at)} = {value};")
            if self.random.random() < 0.25:
                self.mix(self.bits_of(self.sum(self.random.randrange(4))))

    def bits_of(self, value):
        return f"(u32)BITS({'u32' if self.narrow == 'float' else 'u16'}, {value})"

    def hoistable(self):
        forms = ["{item} + {c}", "({item} + {c}) ^ {item}", "{item} * {c}", "{item} << {by} | {c}", "{item} + {s}"]
        form, target = self.random.choice(forms), self.vector()
        with self.block(f"ROLLED for (u32 j = 0; j < n + {self.random.randrange(2)}; j++)", False):
            for at in range(self.random.choice([6, 14, 22, 28, 36, 64, 96] if self.is_kernel else [6, 14])):
                value = form.format(item=self.item, c=1000 * at + 77, by=at % 8 + 1, s=self.uniform())
                self.emit(f"{target} = ({target} ^ ({value})) * 5;")

    def wide_loads(self):
        rows = range(self.random.choice([2, 5, 8, 15]))
        with self.block("", False):
            self.emit(f"IN(u32x4) row = (IN(u32x4))in + {self.vector()} % 128;")
            self.emit("u32x4 " + ", ".join(f"w{at} = row[{at}]" for at in rows) + ";")
            for _ in range(2 * len(rows)):
                self.mix(" ^ ".join(f"w{self.random.choice(rows)}[{self.random.randrange(4)}]" for _ in range(2)))

    def table(self):
        first, target = self.random.randrange(32), self.vector()
        with self.block("ROLLED for (u32 j = 0; j < n; j++)", False):
            for at in range(self.random.choice([4, 16, 28])):
                self.emit(f"{target} = ({target} ^ key[{first + at}]) * 5;")

    def cross_lanes(self):
        value, roll = self.vector(), self.random.random()
        if roll < 0.4:
            control, masks = self.random.choice(DPP_CONTROLS), self.random.choice(["15, 15, 0", "15, 15, 1", "5, 7, 0"])
            self.mix(f"__builtin_amdgcn_update_dpp({self.vector()}, {value}, {control}, {masks})")
        elif roll < 0.55:
            self.mix(f"__builtin_amdgcn_ds_bpermute({self.vector()} & 124, {value})")
        elif roll < 0.75:
            self.mix(f"(u32)(__builtin_amdgcn_ballot_w64({value} & 4) >> {self.random.choice([0, 16])})")
        elif self.is_divergent:
            self.mix(f"__builtin_amdgcn_readfirstlane({value})")
        else:
            lane = self.random.choice(["3", "31", f"{self.uniform()} & 31"])
            self.step(UNIFORM_STEPS, self.random.choice(self.uniforms), f"__builtin_amdgcn_readlane({value}, {lane})")

    def local_memory(self):
        self.emit(f"shared[{self.random.choice([self.vector, self.uniform])()} % 2 * 64 + TID] = {self.vector()};")
        self.mix(f"shared[TID ^ {self.random.randrange(4)}] + shared[TID + 64]")

    def atomic(self):
        """On a uniform address the compiler first sums over the wave, in a loop or with all lanes switched on."""
        place = self.random.choice(["320", "320", "320 + TID"])
        call = f"__atomic_fetch_add(out + {place}, {self.vector()}, __ATOMIC_RELAXED)"
        self.mix(call) if self.random.random() < 0.6 else self.emit(call + ";")

    def matrix(self):
        if self.is_divergent:
            return self.emit(f"m0 *= floats[{self.vector()} % 1024];")
        factors = f"floats[{self.vector()} % 1024], floats[TID]"
        for name in ("m0", "m1"):
            scale = self.random.choice(["", " * floats[TID + 64]"])
            self.emit(f"{name} = __builtin_amdgcn_mfma_f32_4x4x1f32({factors}, {name}{scale}, 0, 0, 0);")
        return None

    def parts(self):
        """Loads and stores that leave the rest of a register as it is."""
        target, half = self.vector(), self.random.choice("xy")
        loaded = f"((IN({self.random.choice(['u16', 'unsigned char'])}))in)[{self.vector()} % 2048]"
        self.emit(f"{{ w2 both = BITS(w2, {target}); both.{half} = {loaded}; {target} = BITS(u32, both); }}")
        self.emit(f"((OUT(u16))out)[768 + TID] = {self.vector()} >> {self.random.choice([0, 16])};")

    def shuffle(self):
        """Round a loop, this makes copies that cannot all go."""
        names = self.vectors if self.is_divergent or self.random.random() < 0.6 else self.uniforms
        ring = self.random.sample(names, min(len(names), self.random.randint(2, 4)))
        moves = " ".join(f"{to} = {source};" for to, source in zip(ring, [*ring[1:], "first"], strict=True))
        self.emit(f"{{ u32 first = {ring[0]}; {moves} }}")

    def call(self):
        if len(self.callees) < 2 or self.random.random() < 0.8:
            return super().call()
        choice = self.random.choice([self.uniform, self.vector])()
        pointer = f"({choice} & 2 ? &{self.callees[0]} : &{self.callees[1]})"
        return self.mix(f"{pointer}({self.vector()}, {self.uniform()}, 0)")

    def leave(self):
        result = f"out[448 + TID] = {self.vector()}; return" if self.is_kernel else f"return {self.vector()}"
        self.emit(f"if ({self.vector()} % 8 == 3) {{ {result}; }}")

    def statements(self, count):
        kinds = [self.use_uniforms, self.change_uniforms, self.use_memory] + [self.call] * (2 if self.callees else 1)
        kinds += [getattr(self, name) for name in self.features] * 2
        kinds += [self.branch, self.loop] * (2, 1, 0, 0)[self.depth - 1 + (not self.is_kernel)]
        for _ in range(count):
            is_leaving = self.random.random() < 0.03 and "matrix" not in self.features
            (self.leave if is_leaving else self.random.choice(kinds))()

    def define(self):
        super().define()
        if "narrow_math" in self.features:
            self.emit(f"{self.narrow}_x4 h = {self.random.choice(['0', self.narrow_source()])};")
            self.emit(f"{self.narrow} h0 = h[0], h1 = h[1], h2 = 1, h3 = h[3];")
        if "local_memory" in self.features:
            self.emit("__local u32 shared[128]; shared[TID] = v0; shared[TID + 64] = TID;")
        if "matrix" in self.features:
            self.emit("f4 m0 = 0, m1 = floats[TID];")

    def write(self):
        """Leaves the result in v0."""
        self.define()
        self.statements(self.random.randint(0, 2) * self.is_kernel)
        self.loop()
        self.statements(self.random.randint(0, 1 + self.is_kernel))
        rest = self.uniforms + self.vectors[1:] + self.extra_arguments + [f"(u32)({p} >> 9)" for p in self.pairs]
        rest += [f"array[v0 % {ARRAY_WORDS}]"] * bool(self.array_size)
        rest += [f"BITS(u32, m{at // 4}[{at % 4}])" for at in range(8)] * ("matrix" in self.features)
        if "narrow_math" in self.features:
            sums = ", ".join(map(self.sum, self.random.choice([range(4), self.random.sample(range(4), 4)])))
            self.emit(f"h = ({self.narrow}_x4)({sums});")
            rest += [self.bits_of(f"h[{at}]") for at in range(4)]
        for value in rest:
            self.emit(f"v0 = v0 * 3 + {value};")
        return self.lines


def generate(seed, has_matrix_unit):
    """A kernel called kSEED, and its callees kSEED_N. They need HEADER."""
    chance, lines, callees = random.Random(seed), [], []
    for at in range(chance.choice([0, 0, 0, 0, 1, 2])):
        name, linkage = f"k{seed}_{at}", chance.choice(["static", "static", '__attribute__((visibility("hidden")))'])
        lines += [f"__attribute__((noinline)) {linkage} u32 {name}(u32 x, u32 seed, __private volatile u32 *outer) {{"]
        lines += ["  seed = __builtin_amdgcn_readfirstlane(seed);", "  u32 n = 1 + (seed >> 5 & 1);"]
        lines += MixedBody(chance, list(callees), is_kernel=False).write()
        is_tail_call = callees and chance.random() < 0.3
        lines += [f"  return {callees[0]}(v0, seed, outer);" if is_tail_call else "  return v0;", "}"]
        callees.append(name)
    if not callees:  # a callee would not keep to these limits
        lines += [f"__attribute__((amdgpu_num_sgpr({chance.choice([32, 40])})))"] * (chance.random() < 0.6)
        lines += [f"__attribute__((amdgpu_num_vgpr({chance.choice([16, 24])})))"] * (chance.random() < 0.3)
    body = MixedBody(chance, callees, True, has_matrix_unit)
    lines += [f"KERNEL k{seed}({', u32 '.join([PARAMETERS, *body.extra_arguments])}) {{"]
    lines += [*body.write(), "  out[TID] = v0;", "}"]
    return "\n".join(lines) + "\n"
