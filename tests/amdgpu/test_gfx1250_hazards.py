"""The waits, v_nops and MSBs of gfx1250: their repair, their proof and lint, with LLVM as the judge."""

import re

import pytest

from tests.amdgpu.deletions import lint
from tests.amdgpu.hazards import Machine, edit, editable_lines, objections_to, random_body, random_edits, seeded
from tests.amdgpu.judge import findings, msb, optable, parsed
from tests.amdgpu.programs import lifted, regmend
from tests.amdgpu.test_hazards import after_edits, function_at, functions
from tests.amdgpu.test_opcodes import INDEXED

GFX1250 = Machine("gfx1250", 32)
MODE = "s_setreg_imm32_b32 hwreg(HW_REG_WAVE_SCHED_MODE, 0, 2), {}".format
EXPERT = MODE(2)
GUARD = re.compile(r"\t(s_wait_alu|s_wait_xcnt|v_nop)")


def repaired(text, edits):
    result, objections = edit(text, edits, "--repair-waits", "--repair-hazards", "--prove-hazards")
    assert objections == {}
    return result


def raised(text):
    """Edits that move v2 to v5 into another block of 256, and respell all else, so that no fault counts as old."""

    def move(line):
        if re.search(r"wmma|dual|\[[04]:[37]\]", line):
            return line
        return re.sub(r"(?<=\bv)[2-5]\b|(?<=v\[)[24](?=:)|(?<=v\[[24]:)[35]", lambda n: str(int(n[0]) + 512), line)

    return [f"replace {number} {move(line).replace(' ', '  ', 1)}" for number, line in editable_lines(text).items()]


def lacking(text):
    """Where paths join, LLVM pairs the distance on one with the WMMA on another. And it gives each of two arrivals at a
    barrier a wait of its own between them.
    """
    parts = functions(text)[1:]

    def counts(finding):
        part = parts[int(finding.function[1:])]
        if "v_nop" in str(finding.needs) and "s_cbranch" in part and "x64_iu8" in part:
            return False
        if finding.check == "hazard" and "arrive" in finding.text and part.count("arrive") > 1:
            return False
        return finding.check in ("hazard", "msb") or re.search("xcnt|v[am]_", str(finding.needs))

    return list(filter(counts, findings(text)))


def weakened(text, rng):
    parts = []
    for part in functions(text):
        lines = part.split("\n")
        if places := [index for index, line in enumerate(lines) if GUARD.match(line)]:
            lines[rng.choice(places)] = ""
        parts.append("\n".join(lines))
    return "".join(parts)


@pytest.mark.parametrize(
    ("processor", "start"), [("gfx1250", ""), ("gfx1250", f"{EXPERT}; "), ("gfx1251", f"{EXPERT}; ")]
)
def test_random_programs_get_what_llvm_asks_for(processor, start):
    machine, rng = Machine(processor, 32), seeded(processor, start)
    bare = machine.file(*(f"s_mov_b32 s9, 0; {start}" + random_body(machine, rng, 14) for _ in range(150)))
    padded = repaired(bare, raised(bare))
    assert padded.count("s_set_vgpr_msb") > 300
    assert lacking(padded) == []
    assert [
        each for each in lint(padded) if re.search("xcnt|s_wait_alu|v_nop|^unread", each["cure"] + each["name"])
    ] == []

    weak = weakened(padded, rng)
    flagged = {each.function for each in lacking(weak)}
    refused = {function_at(weak, line) for line in objections_to(padded, weak)}
    found = {each["function"] for each in lint(weak) if re.search("xcnt|s_wait_alu|v_nop", each["cure"])}
    assert len(found - {each.function for each in findings(weak)}) <= 2
    assert len(flagged & found) > 0.9 * len(flagged) > 50
    assert len(flagged & refused) > 0.9 * len(flagged)


def test_edits_of_faulty_programs_are_repaired_so_that_the_proof_agrees():
    rng = seeded("faulty")
    faulty = GFX1250.file(*(f"{EXPERT}; {random_body(GFX1250, rng, 30)}" for _ in range(300)))
    assert repaired(faulty, []) == faulty
    assert repaired(faulty, random_edits(GFX1250, faulty, rng)) != faulty


@pytest.mark.parametrize("true16", [False, True])
def test_the_msbs_extend_the_operands_that_llvm_has_them_extend(true16):
    samples = [each for each in optable.samples("gfx1250", 32, true16) if re.search(r"\bv\[?\d", each.text)]
    samples = [each for each in samples if not INDEXED.match(each.text)]
    for mode in (0b11100100, 0b00011011):
        text = "".join(
            f".type f{n},@function\nf{n}:\ns_set_vgpr_msb {mode}\n{each.text}\ns_endpgm\n"
            for n, each in enumerate(samples)
        )
        theirs, _ = parsed.parse(text, parsed.target_of(text, "gfx1250", optable.features_for(32, true16)))
        wrong = []
        for sample, function, ours in zip(samples, theirs, lifted(text, "gfx1250"), strict=True):
            msb.resolve(function, None)
            wanted = {int(n) for each in function.instructions[1].operands for n in re.findall(r"vgpr(\d+)", str(each))}
            named = ours["instructions"][1]
            got = {int(n) for n in re.findall(r"\bv(\d+)", f"{named['reads']} {named['writes']}")}
            # LLVM's parser repeats the destination, v0, in operands that it does not tie to it.
            repeats = {0, 256, 512, 768} if "_e64_dpp" in sample.text else set()
            if not got <= wanted or wanted - got - repeats:
                wrong.append(sample.text)
        assert len(samples) > 2000
        assert wrong == [], "\n".join(wrong)


def test_each_valu_is_in_the_queue_that_llvm_has_it_in():
    """A count above 0 is used only where the VALUs before the store are of one queue."""
    samples = {
        re.sub(r" [^:]*", "", each.text.replace(":: ", "::")): each for each in optable.samples("gfx1250", 32, False)
    }
    samples = [each for each in samples.values() if re.match(r"v_(?!nop|cmpx|perm_pk16|movrel|swaprel)", each.text)]
    # The assembler takes those of gfx12 too.
    samples = [each for each in samples if not re.match(r"v_wmma_\w+x16_|v_swmmac_\w+x32_|v_s?wmma\w+_iu4", each.text)]
    firsts = {"core": "v_mov_b32 v250, 0", "dpmacc": "v_cvt_u32_f64 v250, v[252:253]", "trans": "v_exp_f32 v250, 0"}
    firsts["xdl"] = "v_dot4_i32_iu8 v250, 0, 0, 0"
    pairs = [(queue, each) for queue in firsts for each in samples]
    bare = GFX1250.file(*(f"{EXPERT}; {firsts[queue]}; {each.text}; ds_store_b32 v250, v250" for queue, each in pairs))
    edits = [f"replace {number} {line} offset:4" for number, line in editable_lines(bare).items() if "ds_store" in line]

    def queue_of(sample):
        if "xdl" in sample.flags or sample.text.startswith("v_dot"):
            return "xdl"
        if re.match(r"v_(s_)?(cos|exp|log|rcp|rsq|sin|sqrt|tanh)_", sample.text):
            return "trans"
        return "dpmacc" if "dpmacc" in sample.flags else "core"

    counted = [
        (queue, each)
        for (queue, each), padded in zip(pairs, functions(repaired(bare, edits))[1:], strict=True)
        if "va_vdst(0)" not in padded
    ]
    assert [(queue, each.text) for queue, each in counted if queue != queue_of(each)] == []
    assert len(counted) > 0.85 * len(samples) > 1000


LOAD, STORE, OTHER = "global_load_b32 v1, v0, s[0:1]", "global_store_b32 v0, v1, s[0:1]", "v_mov_b32 v9, 0"
WRITE, SHARE = "v_mov_b32 v1, 0", "ds_store_b32 v0, v1"
WMMA = "v_wmma_f32_16x16x32_f16 v[16:23], v[24:31], v[32:39], v[16:23]"
VA, VM = "s_wait_alu depctr_va_vdst({})".format, "s_wait_alu depctr_vm_vsrc({})".format
XCNT, MSB = "s_wait_xcnt 0x0", "s_set_vgpr_msb {}".format
ROUND = "s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 0, 2), 1"
ATOMIC = "global_atomic_add_u32 v4, v5, s[0:1]"
PREFETCH = "s_prefetch_data s[2:3], 0x0, s4, 0"
SIGNAL, MEET, FIRST = "s_barrier_signal_isfirst -1", "s_barrier_wait -1", "s_cselect_b32 s4, 1, 0"

CASES = {
    "a count grows": (
        f"{EXPERT}; {WRITE}; +{OTHER}; {VA(0)}; {SHARE}",
        f"{EXPERT}; {WRITE}; {OTHER}; {VA(1)}; {SHARE}",
    ),
    "a count shrinks": (f"{EXPERT}; {WRITE}; -{OTHER}; {VA(1)}; {SHARE}", f"{EXPERT}; {WRITE}; {VA(0)}; {SHARE}"),
    "a wait goes with its reason": (f"{EXPERT}; -{WRITE}; {VA(0)}; {SHARE}", f"{EXPERT}; {SHARE}"),
    "an unexplained wait stays": (f"{EXPERT}; -{OTHER}; {VA(3)}; {SHARE}", f"{EXPERT}; {VA(3)}; {SHARE}"),
    "outside the expert mode there is none": (
        f"{EXPERT}; {MODE(0)}; +{WRITE}; {SHARE}",
        f"{EXPERT}; {MODE(0)}; {WRITE}; {SHARE}",
    ),
    "another queue makes it 0": (
        f"{EXPERT}; {WRITE}; {OTHER} => v_exp_f32 v9, 0; {VA(1)}; {SHARE}",
        f"{EXPERT}; {WRITE}; v_exp_f32 v9, 0; {VA(0)}; {SHARE}",
    ),
    "so does a write to exec": (
        f"{EXPERT}; {WRITE}; +s_mov_b32 exec_lo, s4; {OTHER}; {VA(1)}; {SHARE}",
        f"{EXPERT}; {WRITE}; s_mov_b32 exec_lo, s4; {OTHER}; {VA(0)}; {SHARE}",
    ),
    "a source is read before it is written": (f"{EXPERT}; {SHARE}; +{WRITE}", f"{EXPERT}; {SHARE}; {VM(0)}; {WRITE}"),
    "unless a wait for memory stands there": (
        f"{EXPERT}; {SHARE}; s_wait_dscnt 0; +{WRITE}",
        f"{EXPERT}; {SHARE}; s_wait_dscnt 0; {WRITE}",
    ),
    "an old fault in other code stays": (
        f"{EXPERT}; -{OTHER}; {VA(0)}; {WRITE}; {SHARE}",
        f"{EXPERT}; {VA(0)}; {WRITE}; {SHARE}",
    ),
    "a wait goes before a clause": (
        f"{EXPERT}; +v_mov_b32 v0, 0; s_clause 0x1; {LOAD}; global_load_b32 v2, v0, s[2:3]",
        f"{EXPERT}; v_mov_b32 v0, 0; {VA(0)}; s_clause 0x1; {LOAD}; global_load_b32 v2, v0, s[2:3]",
    ),
    "a source stays for a replay": (f"{STORE}; +{WRITE}", f"{STORE}; {XCNT}; {WRITE}"),
    "an atomic stays alone": (f"+{LOAD}; {ATOMIC}", f"{LOAD}; {XCNT}; {ATOMIC}"),
    "but for other atomics": (f"{ATOMIC}; +{OTHER}; {ATOMIC}", f"{ATOMIC}; {OTHER}; {ATOMIC}"),
    "and nothing else joins those": (f"{ATOMIC}; +{LOAD}; {ATOMIC}", f"{ATOMIC}; {LOAD}; {XCNT}; {ATOMIC}"),
    "a scalar prefetch is replayed": (f"{PREFETCH}; +s_mov_b32 s2, 0", f"{PREFETCH}; {XCNT}; s_mov_b32 s2, 0"),
    "the mode is not the base of scratch": (
        f"+scratch_store_b32 off, v1, off; {ROUND}",
        f"scratch_store_b32 off, v1, off; {ROUND}",
    ),
    "the MSBs are 0 where an SGPR sets the mode": (
        f"+v_mov_b32 v256, 0; {ROUND.replace('_imm32', '')[:-1]}s4",
        f"{MSB(64)}; v_mov_b32 v0 /*v256*/, 0; {MSB('0x4000')}; {ROUND.replace('_imm32', '')[:-1]}s4",
    ),
    "a store that may be atomic stays alone": (
        f"+global_load_b32 v7, v0, s[0:1]; {STORE}",
        f"global_load_b32 v7, v0, s[0:1]; {XCNT}; {STORE}",
    ),
    "v_nops make up for a VALU": (
        f"{WMMA}; -{OTHER}; v_nop; v_nop; v_nop; v_not_b32 v1, v16",
        f"{WMMA}; v_nop; v_nop; v_nop; v_nop; v_not_b32 v1, v16",
    ),
    "v_nops go with their reason": (f"-{WMMA}; v_nop; v_nop; v_nop; v_nop; v_not_b32 v1, v16", "v_not_b32 v1, v16"),
    "a switch serves all that agree with it": (
        f"{WRITE} => v_mov_b32 v257, 0; {SHARE} => ds_store_b32 v0, v257; {OTHER}",
        f"{MSB('0x44')}; v_mov_b32 v1 /*v257*/, 0; ds_store_b32 v0, v1 /*v257*/; {MSB('0x4400')}; {OTHER}",
    ),
    "the mode is 0 at a branch": (
        f".L0:; {WRITE} => v_mov_b32 v513, 0; s_cbranch_scc0 .L0",
        f".L0:; {MSB('0x80')}; v_mov_b32 v1 /*v513*/, 0; {MSB('0x8000')}; s_cbranch_scc0 .L0",
    ),
    "a switch goes with its reason": (
        f"{MSB(64)}; v_mov_b32 v1 /*v257*/, 0 => {WRITE}; {MSB('0x4000')}; {OTHER}",
        f"{WRITE}; {OTHER}",
    ),
    "a switch drains xcnt": (f"{STORE}; +v_mov_b32 v1, v256", f"{STORE}; {MSB(1)}; v_mov_b32 v1, v0 /*v256*/"),
    "a switch keeps away from s_setreg": (
        f"{ROUND}; +v_mov_b32 v256, 0",
        f"{ROUND}; s_nop 0; {MSB(64)}; v_mov_b32 v0 /*v256*/, 0",
    ),
    "a mode that outlives its block is left alone": (
        f"{MSB(64)}; .L0:; -{OTHER}; s_cbranch_scc0 .L0",
        "not repaired: the MSBs of its VGPRs stay set beyond a block, or in inline assembly",
    ),
    "so is the block of a lookup": (
        f"v_perm_pk16_b4_u4 v[0:1], v2, v3, v[4:5]; v_nop; -{OTHER}",
        "not repaired: the hazard after v_perm_pk16 is not settled",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_repair(case):
    body, expected = CASES[case]
    assert after_edits(GFX1250, body) == expected


def test_a_callee_waits_for_its_caller_and_before_it_returns():
    body = f"{EXPERT}; +{SHARE}; +{OTHER}; {MODE(0)}"
    assert after_edits(GFX1250, body, callable_=True) == (
        f"{EXPERT}; {VA(0)}; {SHARE}; {VM(0)}; {OTHER}; {MODE(0)}; {VA(0)}"
    )


def test_the_switch_at_a_callees_entry_lets_nothing_pass_its_waits(tmp_path):
    start, wait, end = f"{EXPERT}; s_wait_loadcnt_dscnt 0x0", "s_wait_kmcnt 0x0", f"v_mov_b32 v2, s0; {MODE(0)}"
    for name, middle in (("original", f"{wait}; {WRITE}"), ("late", f"{WRITE}; {wait}")):
        (tmp_path / name).write_text(GFX1250.file(f"{start}; {middle}; {end}", callable_=True))
    done = regmend("check", tmp_path / "original", tmp_path / "late", statuses=(1,))
    assert "the caller's operations may be pending" in done.stderr


KEEP = "global_store_b32 v0, v2, s[0:1]"
TRANSFER = "global_load_async_to_lds_b32 v0, v0, s[0:1]"
CLOCKS = "; ".join(f"s_sendmsg_rtn_b64 {pair}, sendmsg(MSG_RTN_GET_REALTIME)" for pair in ("s[4:5]", "s[6:7]"))
FETCH = "ds_load_b32 v2, v0; s_wait_dscnt 0"
# The original, what is replaced, with what, and a part of the objection.
MUTANTS = {
    "a looser count": (f"{EXPERT}; {WRITE}; {OTHER}; {VA(1)}; {SHARE}", VA(1), VA(2), "va_vdst(1)"),
    "a VALU less before a count": (f"{EXPERT}; {WRITE}; {OTHER}; {VA(1)}; {SHARE}", f"{OTHER}; ", "", "va_vdst(0)"),
    "a count over another queue": (
        f"{EXPERT}; {WRITE}; {OTHER}; {VA(1)}; {SHARE}",
        "v_mov_b32 v9",
        "v_exp_f32 v9",
        "va_vdst(0)",
    ),
    "a count over a WMMA": (f"{EXPERT}; {WRITE}; {WMMA}; {VA(0)}; {SHARE}", VA(0), VA(1), "va_vdst(0)"),
    "a load over a source": (f"{EXPERT}; v_not_b32 v9, v2; {VA(0)}; {FETCH}; {KEEP}", f"{VA(0)}; ", "", "va_vdst(0)"),
    "a write over a source": (f"{EXPERT}; {SHARE}; {VM(0)}; {WRITE}", f"{VM(0)}; ", "", "vm_vsrc(0)"),
    "an old fault that comes closer": (f"{EXPERT}; {WRITE}; s_nop 7; {SHARE}", "s_nop 7; ", "", "va_vdst(0)"),
    "a load that has passed a store": (
        f"{STORE}; {LOAD}; s_wait_loadcnt 0; {XCNT}; s_mov_b32 exec_lo, s4",
        f"{XCNT}; ",
        "",
        "s_wait_xcnt",
    ),
    "a scalar load over an address": (f"{STORE}; {XCNT}; s_load_b32 s0, s[2:3], 0", f"{XCNT}; ", "", "s_wait_xcnt"),
    "an atomic in company": (f"{LOAD}; {XCNT}; {ATOMIC}", f"{XCNT}; ", "", "s_wait_xcnt"),
    "a load between atomics": (f"{ATOMIC}; {LOAD}; {XCNT}; {ATOMIC}; {ATOMIC}", f"{XCNT}; ", "", "s_wait_xcnt"),
    "scc before the barrier that delivers it": (
        f"{SIGNAL}; {MEET}; {FIRST}",
        f"{MEET}; {FIRST}",
        f"{FIRST}; {MEET}",
        "scc",
    ),
    "a count that takes in a prefetch": (
        f"ds_load_b32 v2, v0; flat_prefetch_b8 v[4:5]; s_wait_dscnt 0; {KEEP}",
        "dscnt 0",
        "dscnt 1",
        "v2",
    ),
    "an answer before its count": (f"{CLOCKS}; s_wait_kmcnt 1; v_mov_b32 v2, s4; {KEEP}", "s_wait_kmcnt 1; ", "", "s4"),
    "scc while a barrier is being left": (
        "s_barrier_leave; s_wait_kmcnt 0; s_cmp_eq_u32 s0, 0",
        "s_wait_kmcnt 0; s_cmp_eq_u32 s0, 0",
        "s_cmp_eq_u32 s0, 0; s_wait_kmcnt 0",
        "scc",
    ),
    "a wait after a branch that is not taken": (
        f"{STORE}; s_cbranch_scc0 .L0; {XCNT}; {WRITE}; .L0:",
        f"{XCNT}; ",
        "",
        "s_wait_xcnt",
    ),
    "other MSBs": (f"{MSB(64)}; v_mov_b32 v2, 1; {MSB('0x4004')}; {KEEP}", "0x4004", "0x4008", "v514"),
    "a wrong previous mode": (f"{MSB(64)}; v_mov_b32 v2, 1; {MSB('0x4004')}; {KEEP}", "0x4004", "4", "previous mode"),
    "a switch that is dropped": (f"{ROUND}; s_nop 0; {MSB(64)}; {OTHER}", "s_nop 0; ", "", "may drop"),
    "a looser wait for transfers": (
        f"{TRANSFER}; s_wait_asynccnt 0; {FETCH}; {KEEP}",
        "asynccnt 0",
        "asynccnt 1",
        "s_wait_asynccnt",
    ),
    "a read before that wait": (
        f"{TRANSFER}; s_wait_asynccnt 0; {FETCH}; {KEEP}",
        f"s_wait_asynccnt 0; {FETCH}",
        f"{FETCH}; s_wait_asynccnt 0",
        "s_wait_asynccnt",
    ),
    "a read before the wait for a tensor": (
        f"tensor_load_to_lds s[0:3], s[4:11]; s_wait_tensorcnt 0; {FETCH}; {KEEP}",
        f"s_wait_tensorcnt 0; {FETCH}",
        f"{FETCH}; s_wait_tensorcnt 0",
        "s_wait_tensorcnt",
    ),
    "the status without its wait": (
        f"{OTHER}; s_wait_alu 0; s_getreg_b32 s4, hwreg(HW_REG_WAVE_STATUS)",
        "s_wait_alu 0",
        VA(0),
        "status",
    ),
    "s102 before the base of scratch": (
        "s_mov_b32 s101, 0; s_mov_b32 s4, src_flat_scratch_base_lo",
        "s101",
        "s102",
        "base of scratch",
    ),
}


def check(tmp_path, old, new):
    for name, body in (("old.s", old), ("new.s", new)):
        (tmp_path / name).write_text(GFX1250.file(body).replace("vgpr 64", "vgpr 1024").replace("sgpr 64", "sgpr 106"))
    return regmend("check", tmp_path / "old.s", tmp_path / "new.s", statuses=(0, 1)).stderr


@pytest.mark.parametrize("case", MUTANTS)
def test_check_refuses(case, tmp_path):
    body, old, new, objection = MUTANTS[case]
    assert check(tmp_path, body, f"{body}; s_nop 0") == ""
    assert objection in check(tmp_path, body, body.replace(old, new, 1))


def test_check_lets_an_edit_rely_on_the_order_of_wmmas_if_the_original_does(tmp_path):
    body = f"{EXPERT}; {WRITE}; {WMMA}; {VA(1)}; {SHARE}"
    assert check(tmp_path, body, body.replace("v1,", "v3,").replace("v0, v1", "v0, v3")) == ""
    assert "va_vdst(1)" in check(tmp_path, body, body.replace(VA(1), VA(2)))


def test_check_follows_a_value_into_other_vgprs_and_a_mode_through_a_loop(tmp_path):
    high = f"{MSB('0x84')}; .L0:; v_mov_b32 v2, 1; s_cbranch_scc0 .L0; {MSB('0x8408')}; {KEEP}"
    assert check(tmp_path, f".L0:; v_mov_b32 v2, 1; s_cbranch_scc0 .L0; {KEEP}", high) == ""


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (f"s_cbranch_scc0 .L0; {MSB(64)}; .L0:; {OTHER}", "MSBs"),
        (f"{MSB(64)}; s_swap_pc_i64 s[30:31], s[4:5]", "mode"),
        (f"{EXPERT}; s_swap_pc_i64 s[30:31], s[4:5]", "mode"),
        (f"{ROUND}; {MSB(64)}; {OTHER}", "may drop"),
        (f"{MSB(64)}; {ROUND}; {OTHER}", "may overwrite"),
        (MODE(1), "mode"),
        ("s_setreg_b32 hwreg(HW_REG_WAVE_MODE), s0", "mode"),
        ("s_getreg_b32 s0, hwreg(HW_REG_WAVE_MODE)", "mode"),
        ("v_mov_b32 v256, 0", "out of range"),
        (f"{MSB('0xc0')}; v_mov_b64 v[255:256], 0", "out of range"),
    ],
)
def test_what_the_text_does_not_tell_is_unread(body, cause):
    [finding] = lint(GFX1250.file(body))
    assert finding["name"] == "unread"
    assert cause in finding["what"]


@pytest.mark.parametrize(
    "start",
    ["global_wb; v_nop", "s_mov_b64 s[64:65], 0; v_nop; global_prefetch_b8 v0, s[64:65] scope:SCOPE_SE"],
)
def test_the_first_access_of_a_kernel_stays_as_it_is(start):
    text = GFX1250.file(f"{start}; v_not_b32 v40, v0; v_mov_b32 v2, v40; {KEEP}").replace("sgpr 64", "sgpr 66")
    result = regmend("--strict", text=text).stdout
    assert "v_mov_b32" not in result
    assert "f0:\n\t" + start.replace("; ", "\n\t") + "\n" in result


def test_lint_asks_for_the_waits_that_llvm_asks_for():
    text = GFX1250.file(
        f"{SIGNAL}; {MEET}; {FIRST}",
        f"{SIGNAL}; {FIRST}; {MEET}",
        f"{SIGNAL}; s_barrier_wait -3; {FIRST}",
        f"s_barrier_signal_isfirst m0; {MEET}; {FIRST}",
        f"s_barrier_leave; {FIRST}",
        f"{CLOCKS}; s_wait_kmcnt 1; v_mov_b32 v0, s4",
        f"{CLOCKS}; s_wait_kmcnt 1; v_mov_b32 v0, s6",
        f"{PREFETCH}; s_mov_b32 s2, 0",
        f"{LOAD}; {PREFETCH}; v_mov_b32 v0, 0",
        f"scratch_store_b32 off, v0, off; {ROUND}",
    )
    assert [each["line"] for each in lint(text)] == [each.line for each in findings(text)]
    assert len(lint(text)) == 6


def as_compiled(body):
    return f"; -- Begin function f0\n{GFX1250.file(body)}.amdgpu_metadata\n---\n...\n.end_amdgpu_metadata\n"


@pytest.mark.parametrize("operand", ["v1 /*v257*/", "v[2:3] /*v[258:259]*/"])
def test_msbs_that_belie_the_compilers_comment_are_found(operand):
    body = f"{MSB(1)}; v_cvt_f32_f{64 if '[' in operand else 16} v9, {operand}"
    assert "unread" not in [each["name"] for each in lint(as_compiled(body))]
    [finding] = lint(as_compiled(body.replace(MSB(1), MSB(2))))
    assert "miscompiled" in finding["what"]


@pytest.mark.parametrize(
    ("body", "cures"),
    [
        (f"{ATOMIC}; {ATOMIC}", []),
        (f"{LOAD}; {ATOMIC}; {ATOMIC}", [XCNT]),
        ("scratch_store_b32 off, v0, s30; s_swap_pc_i64 s[30:31], s[4:5]", []),
        ("global_inv scope:SCOPE_DEV; s_set_pc_i64 s[30:31]", []),
        (f"{LOAD}; s_set_pc_i64 s[30:31]", ["s_wait_loadcnt 0x0"]),
        (f"{EXPERT}; {KEEP}; {LOAD}; s_wait_loadcnt 0; {XCNT}; v_mov_b32 v2, 0", []),
        (f"{EXPERT}; {LOAD}; {KEEP}; s_wait_loadcnt 0; {XCNT}; v_mov_b32 v2, 0", [VM(0)]),
    ],
)
def test_lint_spares_what_a_compiler_rightly_leaves_out(body, cures):
    text = as_compiled(body)
    assert [each["cure"].split("'")[1] for each in lint(text) if each["name"].startswith("missing")] == cures


def test_only_gfx1250_takes_its_msbs_from_a_literal():
    body = f"s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 0x1001; v_mov_b32 v2, 1; {MSB('0x4000')}"
    assert lifted(GFX1250.file(body), "gfx1250")[0]["instructions"][1]["writes"].split() == ["v258"]
    assert [each["name"] for each in lint(Machine("gfx1251", 32).file(body))] == ["unread"]


def test_a_cure_leaves_hints_of_reuse_alone():
    text = GFX1250.file(f"{WMMA} matrix_a_reuse; {WMMA}; v_not_b32 v1, v16")
    done = regmend("--strict", "--passes=none", "--repair=default", text=text)
    assert done.stdout.count("v_nop") == 4
    assert "matrix_a_reuse" in done.stdout


def test_a_cure_brings_the_waits_that_its_proof_asks_for():
    loads = "; ".join(f"global_load_b32 v{k}, v0, s[0:1]" for k in (2, 3))
    body = (
        f"{EXPERT}; v_not_b32 v9, v3; {LOAD}; s_clause 0x1; {loads}; s_cbranch_scc0 .L0; {VM(0)}; v_mov_b32 v0, 0; .L0:"
    )
    done = regmend("--strict", "--passes=none", "--repair=default", text=GFX1250.file(body))
    assert VA(0) in done.stdout
    assert findings(done.stdout) == []
