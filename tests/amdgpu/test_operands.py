"""The rules for operands, against llvm-mc."""

import re

import pytest

from tests.amdgpu.hazards import Machine, compiled, edit, objections_to, seeded
from tests.amdgpu.judge.optable import features_for, samples
from tests.amdgpu.judge.parsed import Target
from tests.amdgpu.judge.verifier import assembler_objections

MACHINES = [Machine(name) for name in ("gfx900", "gfx908", "gfx90a", "gfx950", "gfx1151")]
MACHINES += [Machine(name, 32) for name in ("gfx1030", "gfx1250", "gfx1100", "gfx1201")]
# What regmend leaves alone, or does not read, and what only test_placements.py gives other registers.
LEFT_OUT = (
    r".*(movrel|swaprel|gpr_idx|branch|pc_|s_call|rfe|subvector)|s_(alloc_vgpr|set_vgpr_msb|setvskip|endpgm|code_end)"
)
LEFT_OUT += r"|image|exp|v_interp|lds_|ds_(gws|param|direct|bvh)|s_(atc|.*prefetch|waitcnt|dcache)"
# The assembler lets these pass.
STRICTER = r"may not overlap|beyond the size of the wave|overwrites a source of the other|DPP and SDWA take no literal"
REGISTER = r"\b([vsa])(?:(\d+)|\[(\d+):(\d+)\])"
BEFORE_RESULT = r"(^\S+|:: \S+|(div_scale|64_[iu]32|swap|_co_)\S* \S+,) $"

GFX1250 = Machine("gfx1250", 32)
DUAL_HALVES = [
    (name, pattern)
    for pattern, names in {
        "D, S": "mov_b32 mov_b32 mov_b32",
        "D, S, V": "fmac_f32 fmac_f32 mul_f32 add_f32 sub_f32 subrev_f32 mul_dx9_zero_f32 max_num_f32 min_num_f32 "
        "cndmask_b32 add_nc_u32 sub_nc_u32 lshlrev_b32 lshrrev_b32 ashrrev_i32 max_i32 min_i32 "
        "add_f64 mul_f64 min_num_f64 max_num_f64",
        "D, S, V, V": "fma_f32 fma_f32 fma_f64",
        "D, S, V, K": "fmaak_f32",
        "D, S, K, V": "fmamk_f32",
        "D, S, V, vcc_lo": "cndmask_b32",
        "D, S, V, s2": "cndmask_b32",
        "D, S, V bitop3:0x14": "bitop2_b32",
    }.items()
    for name in names.split()
]


def broken(machine, lines):
    """Maps the indices of lines to the rules that they break."""
    text = machine.file("\n".join(lines))
    first = text.splitlines().index("f0:") + 2
    return {line - first: rule for line, rule in edit(text, [], "--list-operands")[1].items()}


def rejected(machine, lines):
    return assembler_objections(lines, Target(machine.processor, features_for(machine.wave_size, False)))


def legal_lines(machine):
    texts = (each.text for each in samples(machine.processor, machine.wave_size, False))
    return [text for text in texts if not re.match(LEFT_OUT, text)]


def changed(line, rng):
    """Gives one or two registers another number or file, or puts a constant in the place of a source."""
    for _ in range(rng.choice([1, 2])):
        registers = list(re.finditer(REGISTER, line))
        if not registers:
            break
        found = rng.choice(registers)
        file, width = found[1], 1 if found[2] else int(found[4]) - int(found[3]) + 1
        kind = rng.choice(["number", "scalar", "literal"])
        is_source = not re.search(BEFORE_RESULT, line[: found.start()]) and line[found.end() :][:1] != "."
        if kind == "literal" and is_source and line.startswith("v_"):
            new = rng.choice(["0x1234", "0x4321"])
        else:
            file = "s" if kind == "scalar" and is_source and width <= 2 else file
            first = rng.choice([0, 1, 2, 3, 4, 8, 64 if file == "s" else 200])
            new = f"{file}{first}" if width == 1 else f"{file}[{first}:{first + width - 1}]"
        line = line[: found.start()] + new + line[found.end() :]
    return line


def shares_source(machine, line, objection):
    """On gfx12 both halves may read one VGPR, which LLVM allows only after version 22 (196198)."""
    slot = re.search(r"src([01]) operands must use different VGPR banks", objection)
    if machine.generation < 12 or not slot:
        return False
    x, y = (half.split(", ")[1 + int(slot[1])] for half in line.split(" :: "))
    return x == y


def disagreements(machine, lines):
    ours, theirs = broken(machine, lines), rejected(machine, lines)
    wrongly = {index: rule for index, rule in ours.items() if index not in theirs and not re.search(STRICTER, rule)}
    missed = {
        index: why
        for index, why in theirs.items()
        if index not in ours and not shares_source(machine, lines[index], why)
    }
    return [[f"{lines[index]}: {why}" for index, why in each.items()] for each in (wrongly, missed)], len(theirs)


@pytest.mark.parametrize("machine", MACHINES, ids=str)
def test_every_opcode_with_other_operands_breaks_a_rule_just_where_the_assembler_objects(machine):
    rng, legal = seeded(machine), legal_lines(machine)
    lines = legal + [changed(line, rng) for line in legal]
    found, count = disagreements(machine, lines)
    assert found == [[], []]
    assert count > 300


def dual_half(rng):
    """With few registers, so that banks and overlaps come up. Negation is for floats."""
    name, pattern = rng.choice(DUAL_HALVES)
    width = 2 if name.endswith("64") else 1

    def operand(found):
        first = rng.randrange(0, 8, width)
        vgpr, sgpr = (f"{file}{first}" if width == 1 else f"{file}[{first}:{first + 1}]" for file in "vs")
        sign = "-" * (found[0] != "D" and ("_f" in name or "cndmask" in name) and rng.random() < 0.1)
        if found[0] == "S":
            return rng.choice([sign + vgpr] * 5 + [sign + sgpr, "1", "0x1234"])
        return rng.choice(["0x1234", "0x4321"]) if found[0] == "K" else sign * ("K" not in pattern) + vgpr

    return f"v_dual_{name} " + re.sub(r"\b[DSVK]\b", operand, pattern)


def test_a_pair_breaks_a_rule_just_where_the_assembler_finds_neither_encoding():
    rng = seeded(GFX1250)
    lines = [f"{dual_half(rng)} :: {dual_half(rng)}" for _ in range(6000)]
    found, count = disagreements(GFX1250, lines)
    assert found == [[], []]
    assert 1500 < count < 4500


@pytest.mark.parametrize("machine", MACHINES, ids=str)
def test_offsets_end_where_the_assembler_ends_them(machine):
    forms = ["scratch_load_dword v0, off, s0", "scratch_store_dword v1, v0, off", "global_load_dword v0, v1, s[0:1]"]
    forms += ["buffer_load_dword v0, off, s[0:3], s4", "flat_load_dword v0, v[0:1]", "ds_read_b32 v0, v1"]
    edges = [sign * 2**bits + nudge for bits in (0, 11, 12, 16, 23) for sign in (1, -1) for nudge in (-1, 0)]
    lines = [f"{form} offset:{offset}" for form in forms for offset in edges]
    (wrongly, missed), count = disagreements(machine, lines)
    # Before gfx12 the assembler cuts a buffer's offset to 12 bits without a word.
    allowed = "negative scratch offset" + "|^buffer" * (machine.generation < 12)
    assert [each for each in wrongly if not re.search(allowed, each)] == []
    assert missed == []
    assert count > 20


@pytest.mark.parametrize(
    ("machine", "line", "rule"),
    [
        (Machine("gfx900"), "v_writelane_b32 v0, s0, 64", "beyond the size of the wave"),
        (Machine("gfx1030", 32), "v_readlane_b32 s0, v0, 32", "beyond the size of the wave"),
        (Machine("gfx1030"), "v_readlane_b32 s0, v0, 63", None),
        (Machine("gfx900"), "v_writelane_b32 v0, s0, s1", "constant bus"),
        (Machine("gfx900"), "v_writelane_b32 v0, s0, m0", None),
        (Machine("gfx900"), "v_writelane_b32 v0, 0x100, 1", "no literal"),
        (Machine("gfx900"), "v_fma_f32 v0, s0, -0.5, 0x3f800000", None),
        (Machine("gfx900"), "v_cndmask_b32 v0, s0, v1, vcc", "constant bus"),
        (Machine("gfx900"), "s_mov_b32 s102, 0", "s101"),
        (Machine("gfx900"), "s_add_u32 s0, 0x100, 0x200", "one literal"),
        (Machine("gfx900"), "s_mov_b32 s0, v0", "no VGPR"),
        (Machine("gfx900"), "s_load_dword exec_lo, s[0:1], 0", "neither exec nor m0"),
        (Machine("gfx900"), "buffer_load_dword v0, off, s[0:3], 0 offset:4096", "out of range"),
        (Machine("gfx900"), "buffer_load_dword v0, off, s[0:3], 0x100", "does not fit"),
        (Machine("gfx900"), "v_mov_b32 v0, a0", "no AGPRs"),
        (Machine("gfx908"), "global_load_dword a0, v0, s[0:1]", "no AGPR"),
        (Machine("gfx90a"), "v_add_f32 v0, a0, v1", "only matrix and memory"),
        (Machine("gfx90a"), "v_mfma_f32_32x32x8f16 v[0:15], v[14:15], v[16:17], v[0:15]", "overlap"),
        (Machine("gfx90a"), "v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]", None),
        (Machine("gfx90a"), "v_mfma_f32_16x16x16f16 a[0:3], v[0:1], v[2:3], v[4:7]", "one register file"),
        (Machine("gfx1100", 32), "v_mad_u64_u32 v[0:1], null, v1, v2, 0", "overlap"),
        (Machine("gfx1151", 32), "v_mad_u64_u32 v[0:1], null, v1, v2, 0", None),
        (Machine("gfx1100", 32), "v_wmma_f32_16x16x16_f16 v[0:7], v[7:14], v[16:23], v[0:7]", "overlap"),
        (Machine("gfx1100", 32), "v_add_f16_e32 v128.l, v0.l, v1.h", "v127"),
        (Machine("gfx1100", 32), "v_add_f16_e64 v128.l, v0.l, v1.h", None),
        (GFX1250, "v_pk_add_f32 v[0:1], s[0:1], v[2:3]", "first SGPR"),
        (GFX1250, "v_pk_fma_f32 v[0:1], v[2:3], v[2:3], s[0:1] op_sel:[0,0,1] op_sel_hi:[1,1,0]", "first SGPR"),
        (GFX1250, "v_pk_add_f32 v[0:1], s[0:1], v[2:3] op_sel_hi:[0,1]", None),
        (GFX1250, "v_cmp_eq_u64_e32 vcc_lo, 0x100000000, v[0:1]", None),
        (GFX1250, "v_cmp_eq_u64_e64 s0, 0x100000000, v[0:1]", "64-bit literal"),
        (GFX1250, "v_fma_f64 v[0:1], 0x3ff0000000000001, v[0:1], v[0:1]", "64-bit literal"),
        (GFX1250, "v_fma_f64 v[0:1], 0x40080000, v[0:1], v[0:1]", None),
        (GFX1250, "s_add_nc_u64 s[0:1], 0x100000001, 0x200000001", "one literal"),
        (Machine("gfx1100"), "v_dual_mov_b32 v0, v2 :: v_dual_mov_b32 v1, v3", "wave32"),
        (Machine("gfx1100", 32), "v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v1, v0", "overwrites a source"),
    ],
)
def test_rules_that_the_sweep_does_not_reach(machine, line, rule):
    found = broken(machine, [line])
    assert rule in found[0] if rule else found == {}


@pytest.mark.parametrize("machine", [Machine("gfx90a"), Machine("gfx942"), *MACHINES[-2:]], ids=str)
@pytest.mark.parametrize("name", ["half", "matrix", "math"])
def test_compiled_code_breaks_no_rule(name, machine):
    assert edit(compiled(name, machine), [], "--list-operands")[1] == {}


def test_the_proof_refuses_a_new_breach_but_not_an_old_one():
    file, illegal = Machine("gfx900").file, "v_fma_f32 v0, s0, s1, v1"
    assert objections_to(file(f"{illegal}; {illegal}; s_mov_b32 s0, 0"), file(f"s_mov_b32 s9, 0; {illegal}")) == {}
    assert objections_to(file("v_fma_f32 v0, s0, s0, v1"), file(illegal)) == {
        5: f"'{illegal}' breaks a rule: the constant bus carries one scalar or literal"
    }
