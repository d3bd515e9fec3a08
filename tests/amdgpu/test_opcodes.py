"""Every opcode of every target reads and writes what LLVM 22 says, with the corrections that are listed here."""

import functools
import re

import pytest

from tests.amdgpu.judge import optable
from tests.amdgpu.programs import TARGETS, lifted, run

MACHINES = [(target, 64 if target.startswith("gfx9") else 32, False) for target in TARGETS]
MACHINES += [("gfx1010", 32, False), ("gfx1030", 64, False), ("gfx1100", 64, True), ("gfx1201", 32, True)]
MACHINES += [("gfx1250", 32, True), ("gfx1251", 32, False)]

INDEXED = re.compile(r"[sv]_movrel|v_swaprel|s_set_gpr_idx")
ODD_CONTROL = re.compile(r"s_cbranch_(._fork|join|cdbg)|s_rfe|s_subvector_loop|s_setvskip|s_add_pc")
# The old value of the destination matters, and LLVM ties no source to it.
UNTIED = re.compile(
    r"s_cmov|v_pk_fmac_f16|v_cvt_pkaccum_u8_f32|\w+_load_block|\w+_load_\w*d16\w*_(x|xyz) |.* (tfe|d16)\b"
    r"|v_wmma_b?f16_16x16x16_|v_interp_p2_f32"
)
# 16-bit results that no target writes as v0.l, so that LLVM's operands do not show them.
OTHER_HALF_RESULTS = re.compile(
    r"v_(add|sub|subrev)_[iu]16$|v_(mad|fma|div_fixup)(_legacy|ak|mk)?_[fiu]16$|v_bitop3_b16|v_ashr_pk_|v_interp_p2_\w*f16"
    r"|v_(exp|log|rcp|rsq|sqrt|sin|cos|tanh)_bf16|v_tanh_f16|v_cvt_f16_.[fp]8|v_cvt_pk_.[fp]8_f16|v_sat_pk4"
)
# Of the 16-bit results, gfx9 clears the other half of these.
CLEARS_ON_GFX9 = re.compile(r"v_(?!mad|fma|div_fixup|\w+3_|interp|ashr_pk|sat_pk|cvt_norm|(add|sub)_i16)")
# For gfx9, LLVM lists the pseudo opcodes of gfx8, where m0 bounds every access to LDS. Since then only these read it.
LDS_WITH_M0 = re.compile(r"ds_(\w+_addtid|append|consume|ordered|gws|\w+_src2|nop)")
NO_REGISTERS = {"mode", "asynccnt", "tensorcnt"}
FLAT_SCRATCH = {"flat_scr_lo", "flat_scr_hi"}


@functools.cache
def half_results():
    true16 = optable.samples("gfx1100", 64, True) + optable.samples("gfx1201", 32, True)
    return {sample.mnemonic for sample in true16 if sample.has_half_result}


def keeps_other_half(sample, target):
    if sample.mnemonic not in half_results() and not OTHER_HALF_RESULTS.match(sample.mnemonic):
        return False
    return not (target.startswith("gfx9") and CLEARS_ON_GFX9.match(sample.mnemonic))


def corrected(sample, target):
    """The registers read and written, but for the float mode."""
    reads, writes = set(sample.reads), set(sample.writes)
    if UNTIED.match(sample.text) or keeps_other_half(sample, target):
        reads |= sample.results
    if re.match(r"s_[gs]etreg|scratch_", sample.text):
        reads |= FLAT_SCRATCH
    if sample.text.startswith("s_setreg"):
        writes |= FLAT_SCRATCH
    if target.startswith("gfx9") and sample.text.startswith("ds_") and not LDS_WITH_M0.match(sample.text):
        reads.discard("m0")
    if re.match(r"v_cmpx?_class_\w+_sdwa s", sample.text):  # LLVM lists vcc beside the named mask
        writes -= {"vcc_lo", "vcc_hi"}
    if re.match(r"image_bvh(8|_dual)_", sample.text):  # regmend takes the whole address list as updated
        writes |= {piece for piece in reads if piece.startswith("v")}
    if re.search(r" gds\b|^v_interp_p2_f16 ", sample.text):
        reads.add("m0")
    return reads - NO_REGISTERS, writes - NO_REGISTERS


def disagreement(sample, function, target):
    if INDEXED.match(sample.text) or ODD_CONTROL.match(sample.text):
        reason = "indexes registers" if INDEXED.match(sample.text) else "control flow"
        return None if reason in function.get("refused", "") else "should pass through"
    if sample.mnemonic == "s_alloc_vgpr":
        return None if "mode of the hardware" in function.get("refused", "") else "should pass through"
    if "refused" in function:
        return function["refused"]
    ours = function["instructions"][0]
    reads, writes, partial = (set(ours[key].split()) for key in ("reads", "writes", "partial"))
    wanted_reads, wanted_writes = corrected(sample, target)
    leaves = "branch" in sample.flags or "no_fallthrough" in sample.flags
    if (ours["leaves"], ours["guarded"]) != (leaves, leaves and "no_fallthrough" not in sample.flags):
        return "control"
    if "call" in sample.flags or sample.mnemonic in ("s_setpc_b64", "s_set_pc_i64"):
        seen = reads & writes & partial if "call" in sample.flags else reads
        return None if seen >= {"s0", "s101", "v0", "v255", "vcc_lo", "exec_lo", "m0"} else "should see everything"
    # The whole numbers of the VGPRs stand for the mode that s_set_vgpr_msb sets.
    if sample.mnemonic != "s_set_vgpr_msb" and "mode" in (sample.reads - reads) | (sample.writes - writes):
        return "mode"
    if partial != {piece for piece in writes if re.match(r"[va]\d", piece)}:
        return f"partial {sorted(partial)}"
    if writes - {"mode"} != wanted_writes:
        return f"writes differ in {sorted((writes - {'mode'}) ^ wanted_writes)}"
    if reads - {"mode"} != wanted_reads:
        return f"reads differ in {sorted((reads - {'mode'}) ^ wanted_reads)}"
    return None


def as_kernel(number, sample, wave_size):
    text = re.sub(r"^(s_c?branch\w*) \d+$", rf"\1 .L{number}", sample.text)
    descriptor = f".amdhsa_kernel f{number}\n.amdhsa_wavefront_size32 {int(wave_size == 32)}\n.end_amdhsa_kernel"
    return f"f{number}:\n{text}\n.L{number}:\ns_endpgm\n{descriptor}\n"


@pytest.mark.parametrize(("target", "wave_size", "true16"), MACHINES)
def test_every_opcode_has_llvms_effects(target, wave_size, true16):
    samples = optable.samples(target, wave_size, true16)
    functions = lifted("".join(as_kernel(n, sample, wave_size) for n, sample in enumerate(samples)), target)
    assert len(samples) > 2000
    found = {
        sample.mnemonic: f"{sample.text}: {problem}"
        for sample, function in zip(samples, functions, strict=True)
        if (problem := disagreement(sample, function, target))
    }
    assert not found, "\n".join(found.values())


@pytest.mark.parametrize(("target", "wave_size", "true16"), MACHINES)
def test_llvm_takes_what_is_built_or_renamed_within_the_constraints(target, wave_size, true16):
    samples = optable.samples(target, wave_size, true16)
    text = "".join(as_kernel(n, sample, wave_size) for n, sample in enumerate(samples))
    variants = [variant for function in lifted(text, target, "--variants") for variant in function.get("variants", [])]
    assert len(variants) > len(samples)
    assert not [variant for variant in variants if variant["problem"]]
    assert any("/*v" in variant["text"] for variant in variants) == target.startswith("gfx125")
    lines = "".join(variant["text"] + "\n" for variant in variants)
    done = run(
        "llvm-mc-22",
        "-triple=amdgcn-amd-amdhsa",
        f"-mcpu={target}",
        "-filetype=null",
        f"-mattr={optable.features_for(wave_size, true16)}",
        text=lines,
        statuses=(0, 1),
    )
    assert not done.stderr, done.stderr[:4000]
