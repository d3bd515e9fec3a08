"""Small AMDGPU programs that are dense in hazards, and the means to edit, repair and prove them."""

import functools
import random
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from tests.amdgpu.judge import findings
from tests.amdgpu.programs import built, clang, kernel, run

PADDING = re.compile(r"\s*(s_nop|s_wait_alu|s_waitcnt_depctr|v_nop|s_mov_b32 null)\b")

# V, S and A are a VGPR, an SGPR and an AGPR, a digit makes a tuple, and M is a lane mask. Each is drawn from a few.
COMMON = """
v_mov_b32_e32 V, V; v_add_f32_e32 V, S, V; v_fma_f32 V, V, V, V; v_add_f32_e32 V, V, V; v_rcp_f32_e32 V, V
v_sqrt_f64_e32 V2, V2; v_readlane_b32 S, V, 3; v_readlane_b32 S, V, S; v_writelane_b32 V, S, 5
v_readfirstlane_b32 S, V; v_cmp_eq_u32_e32 VCC, V, V; v_cmp_lt_f32_e64 M, V, V; v_cndmask_b32_e64 V, V, V, M
v_cndmask_b32_e32 V, V, V, VCC; v_div_fmas_f32 V, V, V, V; v_div_scale_f32 V, VCC, v1, v1, V; v_pk_add_f16 V, V, V
v_mov_b32_dpp V, V row_shr:1 row_mask:0xf bank_mask:0xf; s_mov_b32 S, S; s_mov_b32 S, 1; s_mov_b64 S2, 0
s_add_u32 S, S, 1; s_mov_bW EXEC, M; s_mov_bW VCC, M; s_or_saveexec_bW M, -1; s_mov_b32 m0, S
s_load_dword S, S2, 0; s_load_dwordx2 S2, S2, 0; global_load_dword V, V, S2; global_load_dwordx2 V2, V2, off
global_store_dword V, V, S2; global_store_dwordx4 V2, V4, off; buffer_load_dword V, off, S4, S offset:4
buffer_store_dwordx4 V4, off, S4, S; scratch_load_dword V, off, S
scratch_store_dword off, V, S; ds_read_b32 V, V; ds_write_b32 V, V; s_waitcnt lgkmcnt(0); v_fma_f64 V2, V2, V2, V2
"""
GFX9 = """
v_cmpx_eq_u32_e32 vcc, V, V; v_addc_co_u32_e32 V, vcc, V, V, vcc; v_add_co_u32_e64 V, M, V, V; s_sendmsg 1
v_add_f16_sdwa V, V, V dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
v_fma_f16 V, V, V, V op_sel:[0,0,0,1]; v_fma_f16 V, V, V, V op_sel:[1,0,1,0]; v_pk_mul_f16 V, V, V op_sel_hi:[0,1]
s_setreg_b32 hwreg(HW_REG_MODE, 0, 8), S; s_getreg_b32 S, hwreg(HW_REG_MODE); buffer_store_dwordx4 V4, off, S4, 0
"""
CDNA = """
v_accvgpr_read_b32 V, A; v_accvgpr_write_b32 A, V; v_dot2_f32_f16 V, V, V, V; v_dot2c_f32_f16_e32 V, V, V
v_dot4_i32_i8 V, V, V, V; v_mfma_f32_4x4x1f32 A4, V, V, A4; v_mfma_f32_4x4x4f16 A4, V2, V2, A4
v_mfma_f32_16x16x16f16 A4, V2, V2, A4; v_mfma_f32_16x16x4f32 A4, A, V, A4
v_mfma_f32_32x32x8f16 a[0:15], V2, V2, a[0:15]; v_mfma_f32_32x32x2f32 a[16:31], V, V, a[0:15]
"""
CDNA2 = """
v_mfma_f32_16x16x16f16 V4, V2, V2, V4; v_mfma_f64_4x4x4f64 V2, V2, V2, V2; v_pk_add_f32 V2, V2, V2
v_mfma_f64_16x16x4f64 a[0:7], V2, V2, a[0:7]; global_store_dword V, A, S2; ds_read_b32 A, V; v_accvgpr_mov_b32 A, A
"""
CDNA3 = """
v_smfmac_f32_16x16x32_f16 A4, V2, V4, V; v_cvt_pk_fp8_f32 V, V, V op_sel:[0,0,1]; global_load_lds_dword V, S2
global_atomic_add V, V, V, S2 sc0
v_cvt_sr_fp8_f32 V, V, V op_sel:[0,0,1,0]; v_fma_mixhi_f16 V, V, V, V; v_fma_mix_f32 V, V, V, V op_sel_hi:[1,0,0]
"""
GFX950 = "v_permlane32_swap_b32_e32 V, V; v_cvt_scalef32_pk_fp4_f32 V, V, V, V"
RDNA = """
v_cmpx_eq_u32_e32 V, V; v_add_co_ci_u32_e32 V, VCC, V, V, VCC; v_add_co_ci_u32_e64 V, M, V, V, M
v_permlanex16_b32 V, V, S, S; v_nop_e32
"""
GFX103X = "global_atomic_fmax V, V, S2; s_denorm_mode 3"
GFX1250 = """
v_mov_b32_e32 V, V; v_add_f32_e32 V, S, V; v_fma_f32 V, V, V, V; v_rcp_f32_e32 V, V; v_sqrt_f64_e32 V2, V2
v_fma_f64 V2, V2, V2, V2; v_add_nc_u64_e32 V2, V2, V2; v_dot4_i32_iu8 V, V, V, V; v_s_rcp_f32 S, S; v_nop
v_readlane_b32 S, V, 3; v_writelane_b32 V, S, 5; v_cmp_lt_f32_e64 M, V, V; v_cmpx_eq_u32_e32 V, V
v_div_scale_f32 V, null, v1, v1, V; v_permlanex16_b32 V, V, S, S; v_dual_mov_b32 v0, S :: v_dual_add_f32 v1, v2, v3
v_wmma_f32_16x16x32_f16 v[0:7], v[8:15], v[16:23], v[0:7]; v_wmma_f32_16x16x32_f16 v[8:15], v[0:7], v[16:23], v[8:15]
v_wmma_i32_16x16x64_iu8 v[16:23], v[0:7], v[8:15], v[16:23]; v_wmma_f32_16x16x4_f32 v[8:15], V2, V2, v[8:15]
v_swmmac_f32_16x16x64_f16 v[0:7], v[8:15], v[16:31], v32
s_mov_b32 S, S; s_mov_b32 EXEC, M; s_or_saveexec_b32 M, -1; s_mov_b32 s102, S; s_mov_b32 S, src_flat_scratch_base_lo
s_getreg_b32 S, hwreg(HW_REG_WAVE_STATUS); s_load_b32 S, S2, 0; global_load_b32 V, V, S2; global_load_b64 V2, V2, off
global_store_b32 V, V, S2; global_store_b128 V2, V4, off; buffer_load_b32 V, V, S4, null offen; flat_load_b32 V, V2
buffer_store_b128 V4, off, S4, S; scratch_load_b32 V, off, S; scratch_store_b32 off, V, S; ds_load_b32 V, V
ds_store_b32 V, V; global_load_async_to_lds_b32 V, V, S2; ds_atomic_async_barrier_arrive_b64 V
s_wait_dscnt 0; s_wait_loadcnt 1; s_wait_storecnt 0; s_wait_kmcnt 0; s_wait_asynccnt 0; s_barrier_wait -1
"""
WMMA = {
    (11, 32): "v_wmma_f32_16x16x16_f16 v[0:7], v[8:15], v[16:23], v[0:7];"
    "v_wmma_f32_16x16x16_f16 v[8:15], v[0:7], v[16:23], v[8:15]",
    (12, 32): "v_wmma_f32_16x16x16_f16 v[8:15], V4, V4, v[8:15]; v_s_rcp_f32 S, S;"
    "v_swmmac_f32_16x16x32_f16 v[0:7], v[16:19], v[16:23], v8; v_dual_mov_b32 v0, S :: v_dual_cndmask_b32 v1, v2, v3",
}


@dataclass(frozen=True)
class Machine:
    processor: str
    wave_size: int = 64

    def __str__(self):
        return f"{self.processor}-wave{self.wave_size}"

    @property
    def generation(self):
        return int(re.match(r"gfx(9|1\d)", self.processor)[1])

    @functools.cached_property
    def templates(self):
        groups = [COMMON, GFX9 if self.generation == 9 else RDNA, WMMA.get((self.generation, self.wave_size), "")]
        groups += {
            "gfx908": [CDNA] * 2,
            "gfx90a": [CDNA, CDNA2] * 2,
            "gfx942": [CDNA, CDNA2, CDNA3],
            "gfx950": [CDNA, CDNA2, CDNA3, GFX950],
            "gfx9-4-generic": [CDNA, CDNA2, CDNA3],
            "gfx1010": [GFX103X, "v_cmpx_eq_u32_e32 V, V; s_waitcnt_vscnt null, 0"],
            "gfx1030": [GFX103X] * 3,
        }.get(self.processor, [])
        groups = [GFX1250] if self.processor.startswith(("gfx125", "gfx12-5")) else groups
        return [each.strip() for group in groups for each in re.split("[;\n]", group) if each.strip()]

    def instruction(self, rng, templates=None):
        def register(found):
            file, width = found[1].lower(), int(found[2] or 1)
            if file == "m":
                file, width = "s", self.wave_size // 32
            first = rng.randrange(0, 8 if width > 2 else 6, width)
            return f"{file}{first}" if width == 1 else f"{file}[{first}:{first + width - 1}]"

        half = "_lo" * (self.wave_size == 32)
        text = rng.choice(templates or self.templates).replace("_bW", f"_b{self.wave_size}")
        text = text.replace("VCC", "vcc" + half).replace("EXEC", "exec" + half)
        return re.sub(r"\b([VSAM])(\d?)\b", register, text)

    def file(self, *bodies, callable_=False):
        """A function for each body, whose instructions are separated by semicolons or line ends."""
        lines = [f'\t.amdgcn_target "amdgcn-amd-amdhsa--{self.processor}"', "\t.text"]
        for number, body in enumerate(bodies):
            lines += [f"\t.type f{number},@function", f"f{number}:"]
            statements = (each.strip().replace(".L", f".L{number}_") for each in re.split(r"; |\n", body))
            lines += [each if each.endswith(":") else f"\t{each}" for each in statements if each]
            lines += ["\ts_setpc_b64 s[30:31]" if callable_ else "\ts_endpgm", f".Lend{number}:"]
            lines += [f"\t.size f{number}, .Lend{number}-f{number}"]
        lines += ["\t.section .rodata"]
        for number in range(0 if callable_ else len(bodies)):
            lines += [f"\t.amdhsa_kernel f{number}", "\t.amdhsa_next_free_vgpr 64", "\t.amdhsa_next_free_sgpr 64"]
            lines += ["\t.amdhsa_accum_offset 32"] * self.processor.startswith(("gfx90a", "gfx94", "gfx95", "gfx9-4"))
            lines += [f"\t.amdhsa_wavefront_size32 {int(self.wave_size == 32)}"] * (self.generation > 9)
            lines += ["\t.end_amdhsa_kernel"]
        return "\n".join(lines) + "\n"


def random_body(machine, rng, length):
    """A few kinds of instruction, so that they meet often, in blocks with branches both ways."""
    templates = rng.sample(machine.templates, 7)
    body = [machine.instruction(rng, templates) for _ in range(length)]
    for label in range(rng.randrange(3)):
        body.insert(rng.randrange(len(body)), f".L{label}:")
        body.insert(rng.randrange(len(body)), f"s_cbranch_{rng.choice(['scc0', 'execz', 'vccnz'])} .L{label}")
    return "; ".join(body)


def editable_lines(text):
    """Maps line numbers to instructions, apart from padding, control flow and what counts from s_getpc."""
    lines, is_fixed = {}, False
    for number, line in enumerate(text.splitlines(), 1):
        is_fixed |= "s_getpc" in line or "#ASMSTART" in line
        found = re.match(r"\t((?:s|v|ds|global|flat|scratch|buffer)_[^;]*)", line)
        stays = r"s_(nop|wait_alu|wait_xcnt|waitcnt_dep|set_vgpr_msb|setreg.*SCHED|delay|clause|c?branch|setpc|swappc"
        stays += "|endpgm|code_end)"
        if found and not is_fixed and not re.match(stays, found[1]):
            lines[number] = found[1].strip()
        is_fixed &= "rel32@hi" not in line and "#ASMEND" not in line
    return lines


def respelled(text):
    """Edits that change nothing but spaces. After them no fault counts as an old one."""
    return [f"replace {number} {line.replace(' ', '  ', 1)}" for number, line in editable_lines(text).items()]


def random_edits(machine, text, rng):
    """Deletes runs of instructions, adds what spill code is made of, and gives scalar operands other numbers."""
    spill_code = [each for each in machine.templates if re.match(r"v_(read|write)lane|s_mov|s_or_save|scratch", each)]
    edits, doomed = [], 0
    for number, line in editable_lines(text).items():
        doomed = max(doomed - 1, rng.randrange(1, 8) * (rng.random() < 0.06))
        if rng.random() < 0.08:
            edits.append(f"before {number} {machine.instruction(rng, spill_code)}")
        if doomed:
            edits.append(f"delete {number}")
        elif rng.random() < 0.15 and (scalar := re.search(r"\bs\d+\b", line)):
            edits.append(f"replace {number} " + re.sub(rf"\b{scalar[0]}\b", f"s{rng.randrange(6)}", line))
    return edits


def edit(text, edits, *options, other=None):
    """Returns the edited text, and the objections by line."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder) / "before.s"] + [Path(folder) / "after.s"] * (other is not None)
        for path, content in zip(paths, (text, other), strict=False):
            path.write_text(content)
        done = run(built("amdgpu-edited"), *options, *paths, text="\n".join(edits), statuses=(0, 1))
    objections = (line.split(": ", 1) for line in done.stderr.splitlines())
    return done.stdout, {int(line): message for line, message in objections}


def repaired(text, edits):
    result, objections = edit(text, edits, "--repair-hazards", "--prove-hazards")
    assert objections == {}
    return result


def objections_to(before, after):
    return edit(before, [], "--prove-hazards", other=after)[1]


def hazards(text):
    return [each for each in findings(text) if each.check in ("hazard", "sgpr")]


def instructions(text):
    return [" ".join(line.split(";")[0].split()) for line in re.findall(r"^\t([a-z]\w*_.*)", text, re.M)]


@functools.cache
def compiled(name, machine, level="-O2"):
    wave64 = ["-mwavefrontsize64"] * (machine.generation > 9 and machine.wave_size == 64)
    return clang(kernel(name), machine.processor, level, *wave64)[0]


def seeded(*what):
    return random.Random("".join(map(str, what)))
