"""Kernels for gfx1250 with more than 256 VGPRs: tuples that live throughout, among the usual statements and WMMAs."""

import random
import re

from tests.soak.opencl import PARAMETERS, MixedBody

# Of 16 words. The steps of occupancy are at 256, 336 and 512 VGPRs.
COUNTS = [13, 14, 15, 16, 19, 20, 21, 30, 31, 32, 50]
PRODUCT = "{c} = __builtin_amdgcn_wmma_f32_16x16x32_f16(0, BITS(half_x16, {a}), 0, BITS(half_x16, {b}), 0, {c}, 0, 0);"
SCALED_PRODUCT = (
    "{c} = __builtin_amdgcn_wmma_scale_f32_16x16x128_f8f6f4(0, BITS(int_x16, {a}), 0, BITS(int_x16, {b}), 0, {c}, "
    "0, 0, {x}, 0, 0, {y}, 0, 0);"
)

# A WMMA after which only waits and nops come before one with the same opcode and A.
WITH_SAME_FACTOR = re.compile(
    r"(\t(v_wmma_f32_16x16x32_f16) [^,]*,([^,]*),.*)(?=\n(?:\t(?:s_wait|s_set_vgpr|s_delay|v_nop).*\n)*\t\2 [^,]*,\3,)"
)


def with_hints(text):
    """As hipBLASLt sets them. clang sets only those of the source, and might then reorder the WMMAs."""
    return WITH_SAME_FACTOR.sub(r"\1 matrix_a_reuse", text)


class BallastBody(MixedBody):
    def __init__(self, random):
        super().__init__(random, [], is_kernel=True)
        self.rows = [f"b{at}" for at in range(random.choice(COUNTS))]
        self.features = [*self.features, "stir", "stir", "products"]

    def word(self):
        return f"{self.random.choice(self.rows)}[{self.random.randrange(16)}]"

    def stir(self):
        """Independent operations on VGPRs all over the file, which may pair."""
        for _ in range(self.random.randint(2, 12)):
            target, a, b = self.word(), self.word(), self.random.choice([self.word, self.vector, self.uniform])()
            sum_of_floats = f"BITS(u32, (float)({a} & 255) * -(float)({b} >> 24) + 3.0f)"
            forms = [f"{a} + {b}", f"{a} ^ {b}", f"{a} << ({b} & 7)", f"{b} & 4 ? {a} : {target}", a, sum_of_floats]
            self.emit(f"{target} = {self.random.choice(forms)};")
        self.mix(self.word())

    def products(self):
        if self.is_divergent:
            return self.stir()
        a, count = self.random.choice(self.rows), self.random.randint(1, 6)
        for at in range(count):
            b, c = self.random.choice(self.rows), f"c{at % 2}"
            if count == 1:
                self.emit(SCALED_PRODUCT.format(a=a, b=b, c=c, x=self.word(), y=self.vector()))
            else:
                self.emit(PRODUCT.format(a=f"{a}.lo", b=f"{b}.hi", c=c))
        return None

    def leave(self):
        """A WMMA needs the whole wave."""

    def define(self):
        super().define()
        self.emit("float_x8 c0 = 0, c1 = 0;")
        for at, name in enumerate(self.rows):
            self.emit(f"u32x16 {name} = *(volatile __global const u32x16 *)(in + TID + {15 * at});")

    def write(self):
        super().write()
        self.emit(f"u32x16 all = {' + '.join(f'({name} ^ v0)' for name in self.rows)};")
        self.emit("all.lo ^= BITS(u32x8, c0) + BITS(u32x8, c1) * 3;")
        for at in range(16):
            self.emit(f"v0 = v0 * 3 + all[{at}];")
        return self.lines


def generate(seed, _processor):
    body = BallastBody(random.Random(seed))
    lines = [f"KERNEL k{seed}({', u32 '.join([PARAMETERS, *body.extra_arguments])}) {{"]
    return "\n".join([*lines, *body.write(), "  out[TID] = v0;", "}"]) + "\n"
