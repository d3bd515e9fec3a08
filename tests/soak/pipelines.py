"""Loops as a scheduler meets them: loads, tiles in LDS between barriers, matrix instructions and chains of arithmetic.

A work-group has two waves that read each other's tiles, so a wait that comes after its barrier changes the result.
"""

import random

from tests.amdgpu.programs import TARGETS
from tests.soak.opencl import PARAMETERS

PROCESSORS = ["gfx942", "gfx950", "gfx1100", "gfx1201"] * 3 + TARGETS + ["gfx90a"]
BARRIER = (
    '__builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup"); __builtin_amdgcn_s_barrier(); '
    '__builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");'
)
MFMA = ("float_x4", "__builtin_amdgcn_mfma_f32_16x16x16f16(BITS(half_x4, {a}.xy), BITS(half_x4, {b}.zw), {c}, 0, 0, 0)")
WMMA = "__builtin_amdgcn_wmma_f32_16x16x16_f16_w32"
WMMA_11 = ("float_x8", f"{WMMA}(BITS(half_x16, (u32x8)({{a}}, {{b}})), BITS(half_x16, (u32x8)({{b}}, {{a}})), {{c}})")
WMMA_12 = ("float_x8", f"{WMMA}_gfx12(BITS(half_x8, {{a}}), BITS(half_x8, {{b}}), {{c}})")
WMMA_1250 = (
    "float_x8",
    "__builtin_amdgcn_wmma_f32_16x16x32_f16(0, BITS(half_x16, (u32x8)({a}, {b})), "
    "0, BITS(half_x16, (u32x8)({b}, {a})), 0, {c}, 0, 0)",
)
# The type of the accumulator, and a product of a and b that is added to c.
MATRICES = {
    **dict.fromkeys(["gfx908", "gfx90a", "gfx942", "gfx950"], MFMA),
    **dict.fromkeys(["gfx1100", "gfx1151"], WMMA_11),
    "gfx1201": WMMA_12,
    **dict.fromkeys(["gfx1250", "gfx1251"], WMMA_1250),
}
SUMS = [
    "{f} = __builtin_fmaf((float)({a} & 255) * scale, (float)(int)({b} >> 28), {f});",
    "{f} = {f} * 0.5f + (float)({a} >> 24);",
    "{f} = (float)({b} & 15) - {f};",
]
DOTS = [
    "{f} = __builtin_amdgcn_fdot2(BITS(h2, {a}), BITS(h2, {b}), {f}, false);",
    '__asm__ volatile("v_dot2_f32_f16 %0, %1, %2, %0" : "+v"({f}) : "v"({a}), "v"({b}));',
]
HINTS = ["__builtin_amdgcn_s_setprio(1);", "__builtin_amdgcn_s_setprio(0);", "__builtin_amdgcn_sched_barrier(0);"]


def group_size(processor):
    return 128 if processor.startswith("gfx9") else 64


class Loop:
    def __init__(self, chance, processor):
        self.chance, self.processor, self.size = chance, processor, group_size(processor)
        self.rows = [f"r{at}" for at in range(chance.randint(2, 5))]
        self.sums = [f"f{at}" for at in range(chance.randint(1, 4))]
        self.matrix = MATRICES.get(processor) if chance.random() < 0.7 else None
        self.accumulators = ["m0", "m1"][: chance.randint(1, 2)] if self.matrix else []

    def row(self):
        return self.chance.choice(self.rows)

    def word(self):
        return f"{self.row()}.{self.chance.choice('xyzw')}"

    def fetch(self, space, rows):
        """One register after another takes a load and hands it on, as a compiler short of registers has it."""
        part, kind = self.chance.choice([("", "u32x4"), ("", "u32x4"), (".xy", "u32x2"), (".z", "u32")])
        place = f"(({space} u32x4 *){rows} + (TID ^ {self.chance.randrange(self.size)}) + {self.size} * (i & 1))"
        return f"{self.row()}{part} {self.chance.choice(['=', '^=', '+='])} *({space} {kind} *){place};"

    def load(self):
        if self.chance.random() < 0.15:
            return f"{self.word()} += key[i + {self.chance.randrange(32)}];"
        return self.fetch("__global const", "in")

    def read(self):
        return self.fetch("__local", "tile")

    def stage(self):
        half = self.chance.choice([0, self.size])
        if self.processor in ("gfx942", "gfx950") and self.chance.random() < 0.4:
            start = f"(__local u32 *)(tile + {half}) + __builtin_amdgcn_readfirstlane(TID & 64)"
            write = f"__builtin_amdgcn_global_load_lds((__global void *)(in + TID + i), {start}, 4, 0, 0);"
            write += " __builtin_amdgcn_s_waitcnt(0xf70);"
        else:
            part = self.chance.choice(["", "", ".y"])
            write = f"tile[TID + {half}]{part} = {self.row()}{part};"
        return f"{BARRIER} {write} {self.load() * self.chance.randrange(2)} {BARRIER}"

    def multiply(self):
        if not self.matrix:
            return self.accumulate()
        name = self.chance.choice(self.accumulators)
        return f"{name} = {self.matrix[1].format(a=self.row(), b=self.row(), c=name)};"

    def accumulate(self):
        forms = SUMS + DOTS[: 0 if self.processor in ("gfx900", "gfx1250", "gfx1251") else 1 if self.size == 128 else 2]
        form = self.chance.choice(forms)
        return " ".join(form.format(f=name, a=self.word(), b=self.word()) for name in self.sums)

    def store(self):
        """It may go where the next load comes from."""
        return f"out[TID + 128] = {self.word()}; {self.word()} += out[TID + 128 + 128 * (seed & 1)];"

    def hint(self):
        return self.chance.choice(HINTS)

    def branch(self):
        condition = self.chance.choice(["TID < cut", "i & 1", "seed & 2"])
        return f"if ({condition}) {{ {self.chance.choice([self.load, self.read, self.accumulate])()} }}"

    def write(self):
        kinds = [self.load, self.read, self.stage, self.multiply, self.accumulate, self.store, self.hint, self.branch]
        steps = [
            step() for step in self.chance.choices(kinds, [5, 5, 2, 4, 3, 0.7, 0.7, 1], k=self.chance.randint(4, 12))
        ]
        lines = [f"__local u32x4 tile[{2 * self.size}];", "float scale = floats[n];"]
        lines += [f"u32x4 {name} = ((IN(u32x4))in)[TID + {at}];" for at, name in enumerate(self.rows)]
        lines += [f"float {name} = {at};" for at, name in enumerate(self.sums)]
        lines += [f"{self.matrix[0]} {name} = 0;" for name in self.accumulators]
        lines += [f"tile[TID] = r0; tile[TID + {self.size}] = r1; {BARRIER}"]
        lines += ["ROLLED for (u32 i = 0; i <= n; i++) {", *(f"  {step}" for step in steps), "}"]
        lines += [
            f"u32x4 all = {' ^ '.join(self.rows)};",
            *(f"all.x = all.x * 3 + BITS(u32, {name});" for name in self.sums),
        ]
        lines += [f"all += BITS(u32x4, {name}.s0123) ^ BITS(u32x4, {name}.hi.xyxy);" for name in self.accumulators]
        return [*lines, "out[TID] = all.x + all.y * 3 + all.z * 5 + all.w * 7;"]


def generate(seed, processor):
    loop = Loop(random.Random(seed), processor)
    head = f"__kernel __attribute__((reqd_work_group_size({loop.size}, 1, 1))) void k{seed}({PARAMETERS}) {{"
    return "\n".join([head, *(f"  {line}" for line in loop.write()), "}"]) + "\n"
