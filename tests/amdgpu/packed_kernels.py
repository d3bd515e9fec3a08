"""Random kernels full of glue and of arithmetic on halves, in OpenCL and in assembly."""

import random
import re
import warnings

from tests.amdgpu import wave
from tests.amdgpu.programs import clang
from tests.amdgpu.samples import Run
from tests.amdgpu.sweep.trial import try_text
from tools.paths import AMDGPU_SAMPLES

TARGETS = ["gfx900", "gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1201"]
ARGUMENTS = ["u32:1024 u32:4096 3", "u32:1024 f16:4096 2", "u32:1024 f32:4096 0"]
CLANG_OPTIONS = ["-O3", "-cl-no-stdinc", "-mllvm", "-amdgpu-internalize-symbols"]
FORMULAS = {
    "half": [
        "{a} * {b} + {c}",
        "{c} - {a} * {b}",
        "{a} * 2.0h + {c}",
        "{a} + {c}",
        "__builtin_fmaxf16({a} * {b}, {c})",
    ],
    "u16": ["{a} * {b} + {c}", "{c} - {a}", "{a} > {c} ? {a} : {c}", "({a} >> 3) + {c}", "{a} * {c} + 77"],
    "float": ["{a} * {b} + {c}", "-{a} * {b} + {c}", "{a} * 2.0f + {c}", "{a} + {c}", "{a} * {c}"],
}
LOOPS = ["u32 i = 0; i < n; i++", "u32 i = 0; i < n; i++", "u32 i = 0; i < (TID + n) % 4; i++"]

# Beside packed f32, what may become a half of VOPD3, and what is one.
WIDE_ON_GFX1250 = [
    *["v_add_f32_e32 D, A, B", "v_mul_f32_e64 D, -A, s4", "v_fmac_f32_e32 D, A, B", "v_fma_f32 D, A, -B, C"] * 2,
    *["v_mul_f32_e32 D, s5, A", "v_mul_f32_e32 D, 0x3e99999a, A", "v_fmamk_f32 D, A, 0x3e99999a, B"],
    *["v_mov_b32_e32 D, s5", "v_mov_b32_e32 D, 0x3e99999a", "v_mov_b64_e32 P, Q", "v_mov_b64_e32 P, 0x100000001"],
    *["v_pk_fma_f32 P, Q, R, P op_sel:[N,N,N] op_sel_hi:[N,N,N]", "v_pk_mul_f32 P, Q, s[4:5] op_sel_hi:[N,0]"],
    *["v_add_f64_e32 P, Q, R", "v_add_nc_u64_e32 P, 0xffffffff, Q", "v_bitop3_b32 D, A, B, 0 bitop3:0x10"],
    "v_cmp_lt_u64_e32 vcc_lo, 0x4000000000000001, P\nv_cndmask_b32_e32 D, A, B, vcc_lo",
    "v_cndmask_b32_e64 D, -A, B, s5",
    "v_dual_add_f64 v[2:3], v[4:5], v[6:7] :: v_dual_bitop2_b32 v9, v2, v8 bitop3:0x41",
    "v_dual_mov_b32 v4, v7 :: v_dual_cndmask_b32 v6, v4, v9, s4",
]


def source(seed):
    """Accumulators that take parts of loaded vectors, in a loop that may be divergent or hold a branch."""
    rng = random.Random(seed)
    kind = rng.choice(["half", "half", "u16", "float"])
    lines = []
    for _ in range(rng.randint(1, 3)):
        formula, shift, stride = rng.choice(FORMULAS[kind]), rng.randrange(4), rng.randrange(2)
        row = [f"s{j} = {formula.format(a=f'p[{j ^ shift}]', b=f'q[{j * stride}]', c=f's{j}')};" for j in range(4)]
        lines.append(rng.choice(["", "", "", "if (i & 1) ", "if (TID & 1) "]) + "{" + " ".join(row) + "}")
    results = ", ".join(f"s{j}" for j in rng.choice([range(4), rng.sample(range(4), 4)]))
    return f"""#include "{AMDGPU_SAMPLES / "src" / "common.h"}"
        typedef {kind} four __attribute__((ext_vector_type(4)));
        KERNEL k(OUT(four) out, IN(four) in, u32 n) {{
            {kind} s0 = 0, s1 = 0, s2 = {rng.choice(["0", "1", "in[TID].x"])}, s3 = 0;
            ROLLED for ({rng.choice(LOOPS)}) {{
                four p = in[i * 128 + TID], q = in[i * 128 + 64 + TID];
                {" ".join(lines)}
            }}
            out[TID] = (four)({results});
        }}"""


def compiled(seed):
    options = ["-fno-slp-vectorize"] * (seed % 5 < 3)
    return clang(source(seed), TARGETS[seed % len(TARGETS)], *CLANG_OPTIONS, *options)[0]


def kernel(target, body, stored=range(2, 10), denormals=3, vgprs=16):
    """Loads v2 to v9, runs the body and stores registers; one that is written as a string gives only its low half.

    s4 and s5 hold data, s6 a count, and s8 and s9 the selectors of low and of high halves. v15 is 0xffff.
    """
    generation = int(target[3:-2])
    word, half, pair, quad = (
        ("b32", "b16", "b64", "b128") if generation > 10 else ("dword", "short", "dwordx2", "dwordx4")
    )
    wait = "s_wait_kmcnt 0\ns_wait_loadcnt 0" if generation > 11 else "s_waitcnt vmcnt(0) lgkmcnt(0)"
    lines = [f"s_load_{word} s6, s[0:1], 16", f"s_load_{quad} s[12:15], s[0:1], 0", "v_lshlrev_b32_e32 v0, 2, v0", wait]
    lines += [f"s_load_{pair} s[4:5], s[14:15], 0", "s_nop 0"]
    lines += [f"global_load_{word} v{2 + k}, v0, s[14:15] offset:{256 * k}" for k in range(8)]
    lines += ["s_mov_b32 s8, 0x5040100", "s_mov_b32 s9, 0x7060302", "v_mov_b32_e32 v15, 0xffff", wait, body]
    for k, number in enumerate(stored):
        lines.append(
            f"global_store_{half if isinstance(number, str) else word} v0, v{number}, s[12:13] offset:{256 * k}"
        )
    return bare_kernel(target, "\n".join(lines), denormals, vgprs)


def bare_kernel(target, body, denormals=3, vgprs=16):
    settings = ["user_sgpr_kernarg_segment_ptr 1", f"next_free_vgpr {vgprs}", "next_free_sgpr 24"]
    settings += [f"float_denorm_mode_16_64 {denormals}", "float_denorm_mode_32 3"]
    settings += [f"accum_offset {vgprs}"] * (target in ("gfx90a", "gfx942", "gfx950"))
    settings += ["wavefront_size32 1"] * (target[3] != "9")
    code = "\n".join(line if line.endswith(":") else f"\t{line}" for line in body.split("\n"))
    descriptor = "".join(f"\t.amdhsa_{setting}\n" for setting in settings)
    return (
        f'\t.amdgcn_target "amdgcn-amd-amdhsa--{target}"\n\t.text\n\t.globl k\n\t.p2align 8\n\t.type k,@function\nk:\n'
        f"{code}\n\ts_endpgm\n\t.section .rodata\n\t.p2align 6\n\t.amdhsa_kernel k\n{descriptor}\t.end_amdhsa_kernel\n"
        "\t.text\n.Lend:\n\t.size k, .Lend-k\n"
    )


def loop(body):
    return f"s_add_i32 s6, s6, 1\n.LBB0_1:\n{body}\ns_add_i32 s6, s6, -1\ns_cmp_eq_u32 s6, 0\ns_cbranch_scc0 .LBB0_1"


def divergent_loop(target, body):
    """Each lane takes one to four turns."""
    is_wide = target[3] == "9"
    kind, gone, active, leaving = ("b64", "s[10:11]", "exec", "vcc") if is_wide else ("b32", "s10", "exec_lo", "vcc_lo")
    return (
        f"v_and_b32_e32 v1, 12, v0\ns_mov_{kind} {gone}, 0\n.LBB0_1:\n{body}\nv_cmp_eq_u32_e32 {leaving}, 0, v1\n"
        f"v_add{'' if is_wide else '_nc'}_u32_e32 v1, -4, v1\ns_or_{kind} {gone}, {leaving}, {gone}\n"
        f"s_andn2_{kind} {active}, {active}, {gone}\ns_cbranch_execnz .LBB0_1\ns_or_{kind} {active}, {active}, {gone}"
    )


def templates(target, is_wide):
    """Capitals are registers: D a destination, A to C sources, and P to R pairs. H is .l or .h where that is usual."""
    generation = int(target[3:-2])
    fixed = ["v_xor_b32_e32 D, A, B", "v_not_b32_e32 D, A", "s_add_i32 s4, s4, 0x1234567", "v_mov_b32_e32 D, A"]
    if is_wide and target == "gfx1250":
        return fixed + WIDE_ON_GFX1250
    if is_wide:
        return [
            *fixed,
            *["v_fmamk_f32 D, A, 0x3e99999a, B", "v_fmac_f32_e32 D, 0x3e99999a, B"] * (target == "gfx942"),
            *["v_add_f32_e32 D, A, B", "v_mul_f32_e64 D, -A, s4", "v_fmac_f32_e32 D, A, B", "v_fma_f32 D, A, 2.0, C"]
            * 3,
            *["v_xor_b32_e32 D, 0x80000000, A", "v_mov_b32_e32 D, 1.0", "v_pk_mov_b32 P, Q, R op_sel:[N,N]"],
            *["v_pk_fma_f32 P, Q, R, P op_sel:[N,N,N] op_sel_hi:[N,N,N] neg_lo:[N,0,0]", "v_pk_mul_f32 P, Q, s[4:5]"],
        ]
    glue = ["v_lshrrev_b32_e32 D, 16, A"] * 4 + ["v_lshlrev_b32_e32 D, 16, A", "v_and_b32_e32 D, 0xffff, A"]
    glue += [
        "v_perm_b32 D, A, B, s8",
        "v_perm_b32 D, A, B, s9",
        "v_alignbit_b32 D, A, B, 16",
        "v_mov_b32_e32 D, 0x3c01",
    ]
    glue += [
        "v_lshl_or_b32 D, A, 16, B",
        "v_pack_b32_f16 D, AH, BH",
        "v_xor_b32_e32 D, 0x8000, A",
        "v_or_b32_e32 D, A, B",
    ]
    glue += ["v_and_b32_e32 D, v15, A", "v_bfi_b32 D, v15, A, B"]
    scalar = ["v_add_f16_e32 DH, AH, BH", "v_mul_f16_e64 DH, -AH, s4 clamp", "v_fma_f16 DH, AH, BH, CH"] * 3
    scalar += ["v_sub_f16_e32 DH, 1.0, BH", "v_mul_f16_e32 DH, 0x3e00, BH", "v_add_f16_e64 DH, |AH|, BH"]
    scalar += ["v_max_i16 DH, AH, BH", "v_mad_u16 DH, AH, BH, 7", "v_lshlrev_b16 DH, 3, BH", "v_cvt_f16_f32_e32 DH, A"]
    packed = ["v_pk_fma_f16 D, A, B, C op_sel:[N,N,N] op_sel_hi:[N,N,N] neg_hi:[N,0,N]", "v_pk_add_f16 D, A, s4"]
    packed += ["v_pk_sub_i16 D, A, B op_sel:[N,N]", "v_cvt_f32_f16_e32 D, AH"]
    mask = "vcc" if generation == 9 else "vcc_lo"
    compare = f"v_cmp_lt_u16_e32 {mask}, AH, BH\ns_nop 1\n"
    fixed += [f"{compare}v_cndmask_b32_e32 D, {first}, C, {mask}" for first in ("0", "v15", "A")]
    fixed += ["v_lshrrev_b32_e32 D, 8, A", "v_bfe_i32 D, A, 0, 8", "v_bfe_i32 D, A, 0, 16", "v_and_b32_e32 D, 15, A"]
    scalar += ["v_med3_i16 DH, AH, BH, CH"]
    if generation > 9:
        scalar += ["v_fma_mixlo_f16 D, A, B, C op_sel_hi:[1,1,1]", "v_fma_mixhi_f16 D, A, B, C op_sel_hi:[1,0,1]"]
        scalar += ["v_fmac_f16_e32 DH, AH, BH"] * 3 + ["v_fmaak_f16 DH, AH, BH, 0x3e00"]
    if generation < 11:
        glue += ["v_or_b32_sdwa D, A, B dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_N src1_sel:DWORD"]
        scalar += ["v_add_f16_sdwa D, A, B dst_sel:WORD_N dst_unused:UNUSED_PAD src0_sel:WORD_N src1_sel:DWORD"]
    return fixed + glue + scalar + packed + ["v_mov_b16_e32 DH, AH"] * 3 * (generation == 11)


def written(seed, target=None):
    """Wait states are left out, so only new findings count. Some code runs in a loop, or in a few lanes."""
    rng, target = random.Random(seed), target or TARGETS[seed % len(TARGETS)]
    choices = templates(target, target in ("gfx90a", "gfx942", "gfx1250") and rng.random() < 0.6)
    choices = rng.sample(choices, rng.randint(4, 14))

    def fill(found):
        letter = found[0]
        if letter in "ABCD":
            return f"v{rng.randrange(2, 10)}"
        if letter in "PQR":
            return rng.choice(["v[2:3]", "v[4:5]", "v[6:7]", "v[8:9]"])
        return rng.choice([".l", ".h"]) * (target in ("gfx1100", "gfx1250")) if letter == "H" else rng.choice("01")

    def lines():
        return "\n".join(
            re.sub(r"(?<![A-Z])[A-DP-R](?![A-GI-Z])|(?<=[A-D])H|(?<![A-Z])N", fill, rng.choice(choices))
            for _ in range(rng.randint(3, 16))
        )

    mask = ("b64 s[10:11], 15", "b64 exec, s[10:11]") if target[3] == "9" else ("b32 s10, 15", "b32 exec_lo, s10")
    middle = rng.choice(
        [loop(lines()), divergent_loop(target, lines()), f"s_and_saveexec_{mask[0]}\n{lines()}\ns_mov_{mask[1]}"]
    )
    stored = [rng.choice([number, str(number)]) for number in rng.sample(range(2, 10), rng.randint(2, 8))]
    return kernel(target, f"{lines()}\n{middle}\n{lines()}", stored)


def judged(text):
    """The results must be those of the text itself, on random bits too."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", RuntimeWarning)
        return try_text(text, [Run(each, wave.crc(wave.run(text, each, 9))) for each in ARGUMENTS])
