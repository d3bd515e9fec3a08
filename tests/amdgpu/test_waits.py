"""The repair and the proof of waits for counters. LLVM judges what it can see, and written cases cover the rest."""

import functools
import random
import re

import pytest

from tests.amdgpu.judge import new_findings
from tests.amdgpu.programs import built, clang, kernel, run
from tools.paths import AMDGPU_SAMPLES

COMPILED = [
    ("memory", "gfx900", "-O2"),
    ("call", "gfx906", "-O0"),
    ("lds", "gfx908", "-O2"),
    ("vspill", "gfx90a", "-O2"),
    ("call", "gfx942", "-O2"),
    ("memory", "gfx950", "-O0"),
    ("memory", "gfx1030", "-O2"),
    ("call", "gfx1030", "-O2"),
    ("vspill", "gfx1100", "-O2"),
    ("lds", "gfx1151", "-O2"),
    ("memory", "gfx1201", "-O2"),
    ("call", "gfx1201", "-O0"),
]
WAIT = re.compile(r"\ts_wait(cnt(_vscnt)? |_\w+cnt )")
VECTOR_MEMORY = re.compile(r"\t(global|flat|scratch|buffer|ds)_(load|store|read|write)")


@functools.cache
def compiled(name, target, level):
    return clang(kernel(name), target, level)[0]


@pytest.fixture
def tool(tmp_path):
    return Tool(tmp_path)


class Tool:
    def __init__(self, folder):
        self.before, self.after = folder / "before.s", folder / "after.s"

    def edit(self, text, edits, *options, statuses=(0,)):
        self.before.write_text(text)
        command = [built("amdgpu-edited"), "--prove-waits", *options, self.before]
        return run(*command, text="\n".join(edits), statuses=statuses)

    def repaired(self, text, edits):
        """Proved both with every partner and with the fewest that a pairing may have."""
        self.edit(text, edits, "--repair-waits", "--fewest-partners")
        return self.edit(text, edits, "--repair-waits").stdout

    def objection(self, before, after):
        self.before.write_text(before)
        self.after.write_text(after)
        command = [built("amdgpu-edited"), "--prove-waits", "--fewest-partners", self.before, self.after]
        return run(*command, statuses=(0, 1)).stderr


def missing_waits(original, rewritten):
    return [str(finding) for finding in new_findings(original, rewritten) if finding.check == "wait"]


def new_instruction(target, rng):
    v, s, offset = rng.randrange(8), rng.randrange(4, 12), 4 * rng.randrange(8)
    if target.startswith(("gfx11", "gfx12")):
        stack = [f"scratch_load_b32 v{v}, off, s32", f"scratch_store_b32 off, v{v}, s32"]
    elif target in ("gfx942", "gfx950"):
        stack = [f"scratch_load_dword v{v}, off, s32", f"scratch_store_dword off, v{v}, s32"]
    else:
        stack = [f"buffer_{verb}_dword v{v}, off, s[0:3], s32" for verb in ("load", "store")]
    others = [f"s_load_dword s{s}, s[4:5], {offset}", f"v_mov_b32 v{v}, s{s}"]
    return rng.choice([f"{access} offset:{offset}" for access in stack] * 2 + others)


def random_edits(text, target, rng, rate):
    """What passes do, without regard to values: delete, add and rename, and turn loads into moves."""
    for number, line in enumerate(text.splitlines(), 1):
        if not re.match(r"\t[a-z]+_", line) or re.search(r"@|s_code_end", line):
            continue
        code = line.split(";")[0].strip()
        if rng.random() < (0.5 if re.match(r"s_(setpc|swappc|barrier|sendmsg)", code) else rate / 2):
            yield f"before {number} {new_instruction(target, rng)}"
        if VECTOR_MEMORY.match(line) and rng.random() < 3 * rate:
            loaded = re.match(r"\w+_(?:load|read)\w* (v\d+),", code)
            is_moved = loaded and rng.random() < 0.5
            yield f"replace {number} v_mov_b32 {loaded[1]}, v{rng.randrange(8)}" if is_moved else f"delete {number}"
        elif re.match(r"v_\w+32_e32|s_load_(dword|b32) ", code) and rng.random() < rate:
            renamed = re.sub(r"\b([vs])\d+\b", lambda found: f"{found[1]}{rng.randrange(8)}", code)
            yield f"replace {number} {renamed}"


@pytest.mark.parametrize(("name", "target", "level"), COMPILED)
def test_random_edits_are_repaired_and_proved(tool, name, target, level):
    text = compiled(name, target, level)
    unrepaired = 0
    for seed, rate in enumerate([0.02, 0.1, 0.3]):
        edits = list(random_edits(text, target, random.Random(f"{name} {target} {seed}"), rate))
        assert missing_waits(text, tool.repaired(text, edits)) == []
        unrepaired += tool.edit(text, edits, statuses=(0, 1)).returncode
    assert unrepaired, "no edit needed a repair"


def weakenings(text):
    """The text with one wait dropped, or with one of its counts raised."""
    lines = text.splitlines(keepends=True)
    for index, line in enumerate(lines):
        if not WAIT.match(line):
            continue
        variants = [""]
        for count in re.finditer(r"(?<=\()\d+|0x[0-9a-f]+", line):
            variants.append(f"{line[: count.start()]}{int(count[0], 0) + 1}{line[count.end() :]}")
        for variant in variants:
            yield "".join([*lines[:index], variant, *lines[index + 1 :]])


@pytest.mark.parametrize(("name", "target", "level"), COMPILED)
def test_a_weaker_wait_is_refused_unless_llvm_accepts_it(tool, name, target, level):
    text = compiled(name, target, level)
    weaker = list(weakenings(text))
    weaker = random.Random(name + target).sample(weaker, min(len(weaker), 25))
    accepted = [variant for variant in weaker if not tool.objection(text, variant)]
    assert len(accepted) < len(weaker) / 2
    assert [finding for variant in accepted for finding in missing_waits(text, variant)] == []


@pytest.mark.parametrize(("name", "target", "level"), COMPILED)
def test_edits_that_change_nothing_leave_every_wait(tool, name, target, level):
    text = compiled(name, target, level)
    lines = enumerate(text.splitlines(), 1)
    same = [f"replace {number} {line.split(';')[0].strip()}" for number, line in lines if line.startswith("\tv_")]
    assert tool.repaired(text, []) == text
    assert tool.repaired(text, same) == text


def test_the_trap_with_a_pending_load_is_refused(tool):
    name = "t6_pending_load_gfx1030_llvm22.s"
    objection = tool.objection((AMDGPU_SAMPLES / name).read_text(), (AMDGPU_SAMPLES / "wrong" / name).read_text())
    assert re.match(r"\d+: v_mad_u64_u32 overwrites v2 without a sufficient wait for vmcnt", objection)


def module(target, lines, is_kernel):
    body = "".join(f"{line}\n" if line.endswith(":") else f"\t{line}\n" for line in lines)
    descriptor = ".rodata\n.amdhsa_kernel k\n.end_amdhsa_kernel\n" if is_kernel else ""
    return f'.amdgcn_target "amdgcn-amd-amdhsa--{target}"\nk:\n{body}{descriptor}'


def read_case(case):
    """A case is a target and then lines, which | separates. It is a kernel unless it holds s_setpc_b64.

    A line's mark says who changes it: the edit deletes (-) or adds (+) it, or the repair drops (<) or adds (>) it.
    Returns the original, the edits and the repaired text.
    """
    target, *lines = [line.strip() for line in re.split(r"[|\n]", case) if line.strip()]
    original, edits, repaired = [], [], []
    for line in lines:
        mark, code = (line[0], line[1:].strip()) if line[0] in "-+<>" else ("=", line)
        number = len(original) + 3
        edits += {"-": [f"delete {number}"], "+": [f"before {number} {code}"]}.get(mark, [])
        original += [code] * (mark in "=-<")
        repaired += [code] * (mark in "=+>")
    is_kernel = "s_setpc_b64" not in case
    return module(target, original, is_kernel), edits, module(target, repaired, is_kernel)


LOAD = "global_load_dword v1, v0, s[0:1]"
STORE = "global_store_dword v0, v2, s[0:1]"
SPILL = "buffer_store_dword v3, off, s[0:3], s32"
RELOAD = "buffer_load_dword v3, off, s[0:3], s32"
USE = "v_mov_b32 v4, v1"
ENTRY = "s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)"
RETURN = "s_setpc_b64 s[30:31]"
DEALLOC = "s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)"
ASM, END_ASM = ";;#ASMSTART", ";;#ASMEND"

# Without the repair, the proof must refuse each of these.
NEEDED_REPAIRS = {
    "a deleted store counted on gfx9": f"""gfx900 | {LOAD} | -{SPILL}
        <s_waitcnt vmcnt(1) | >s_waitcnt vmcnt(0) | {USE} | s_endpgm""",
    "a deleted reload counted before a barrier": f"""gfx90a | {STORE} | -{RELOAD}
        <s_waitcnt vmcnt(1) | >s_waitcnt vmcnt(0) | s_barrier | s_endpgm""",
    "a deleted reload counted after a load into LDS": """gfx942 | global_load_lds_dword v0, s[0:1]
        -scratch_load_dword v3, off, s32 | <s_waitcnt vmcnt(1) | >s_waitcnt vmcnt(0) | ds_read_b32 v1, v0 | s_endpgm""",
    "a count is as loose as it can be": f"""gfx1030 | +{RELOAD} | {LOAD} | global_load_dword v2, v0, s[0:1]
        >s_waitcnt vmcnt(2) | v_mov_b32 v4, v3 | s_endpgm""",
    "a count stays within its field": f"""gfx900 | ds_read_b32 v1, v0 | {"ds_write_b32 v0, v2 |" * 20}
        >s_waitcnt lgkmcnt(14) | +{USE} | s_endpgm""",
    "a scalar load makes LDS counts unsafe": f"""gfx1030 | ds_read_b32 v1, v0 | ds_read_b32 v2, v0
        +s_load_dword s9, s[4:5], 0 | <s_waitcnt lgkmcnt(1) | >s_waitcnt lgkmcnt(0) | {USE} | s_endpgm""",
    "a flat store makes counts unsafe on gfx9": f"""gfx906 | flat_store_dword v[6:7], v2 | s_waitcnt vmcnt(0)
        +{RELOAD} | {LOAD} | >s_waitcnt vmcnt(0) | v_mov_b32 v4, v3 | s_endpgm""",
    "a flat load counts twice": f"""gfx1201 | flat_load_b32 v1, v[6:7] | flat_load_b32 v2, v[6:7]
        >s_wait_loadcnt_dscnt 0x101 | +{USE} | s_endpgm""",
    "gfx12 loads do not land in turn": """gfx1201 | global_load_b32 v1, v0, s[0:1]
        >s_wait_loadcnt 0x0 | +scratch_load_b32 v1, off, s32 | s_endpgm""",
    "a sample and a load do not land in turn": f"""gfx1030 | image_sample v3, v[0:1], s[8:15], s[16:19] dmask:1 dim:2D
        >s_waitcnt vmcnt(0) | +{RELOAD} | s_endpgm""",
    "samples and rays have counters of their own": """gfx1201
        image_sample v3, [v0, v1], s[8:15], s[16:19] dmask:1 dim:2D
        image_bvh_intersect_ray v[4:7], [v9, v10, v[11:13], v[14:16], v[17:19]], s[4:7]
        >s_wait_samplecnt 0x0 | >s_wait_bvhcnt 0x0 | +v_add_f32 v0, v3, v4 | s_endpgm""",
    "GDS reads its data late": """gfx1030 | ds_write_b32 v0, v2 gds | +v_mov_b32 v5, v2
        >s_waitcnt expcnt(0) | +v_mov_b32 v2, 0 | s_endpgm""",
    "a load comes round a loop": f"""gfx1030 | .L1: | >s_waitcnt vmcnt(0) | v_mov_b32 v4, v3 | +{RELOAD}
        s_cbranch_scc1 .L1 | s_endpgm""",
    "the shorter of two paths decides": f"""gfx1030 | +{RELOAD} | {LOAD} | s_cbranch_scc1 .L1
        global_load_dword v2, v0, s[0:1] | .L1: | >s_waitcnt vmcnt(1) | v_mov_b32 v4, v3 | s_endpgm""",
    "a return waits for a store on gfx9": f"gfx90a | {ENTRY} | +{SPILL} | >s_waitcnt vmcnt(0) | {RETURN}",
    "a return waits for a reload": f"gfx1030 | {ENTRY} | +{SPILL} | +{RELOAD} | >s_waitcnt vmcnt(0) | {RETURN}",
    "a tail call waits for a reload": f"""gfx1030 | {ENTRY} | {LOAD} | +{RELOAD} | >s_waitcnt vmcnt(0)
        s_setpc_b64 s[4:5]""",
    "the caller's work is waited for first": f"gfx1030 | >{ENTRY} | +{SPILL} | <{ENTRY} | {RETURN}",
    "a call waits for its address alone": f"""gfx1030 | +{RELOAD} | +s_load_dwordx2 s[4:5], s[6:7], 0
        >s_waitcnt lgkmcnt(0) | s_swappc_b64 s[30:31], s[4:5] | v_mov_b32 v4, v3 | s_endpgm""",
    "scratch stores end before the VGPRs go": f"""gfx1100 | +scratch_store_b32 off, v3, s32
        global_store_b32 v0, v2, s[0:1] | >s_waitcnt_vscnt null, 0x0 | s_nop 0 | {DEALLOC} | s_endpgm""",
    "a barrier takes no pending store on gfx908": f"gfx908 | +{SPILL} | >s_waitcnt vmcnt(0) | s_barrier | s_endpgm",
    "a wait goes before a clause": f"""gfx1030 | +buffer_load_dword v0, off, s[0:3], s32 | >s_waitcnt vmcnt(0)
        s_clause 0x1 | {LOAD} | global_load_dword v2, v0, s[0:1] | s_endpgm""",
    "inline assembly gets its wait outside": f"""gfx900 | {LOAD} | -{SPILL} | >s_waitcnt vmcnt(0)
        {ASM} | s_waitcnt vmcnt(1) | {USE} | {END_ASM} | s_endpgm""",
    "a count may be packed": f"""gfx1100 | global_load_b32 v1, v0, s[0:1] | -scratch_load_b32 v3, off, s32
        <s_waitcnt 0x7f7 | >s_waitcnt vmcnt(0) | {USE} | s_endpgm""",
    "a count may be an expression": f"""gfx900 | .set two, 2 | {LOAD} | -{SPILL} | {STORE}
        <s_waitcnt vmcnt(two) & lgkmcnt_sat(99) | >s_waitcnt vmcnt(1) | {USE} | s_endpgm""",
    "an old fault excuses no new one": f"""gfx1030 | {LOAD} | {USE} | +{RELOAD} | >s_waitcnt vmcnt(0)
        v_add_f32 v5, v1, v3 | s_endpgm""",
}

# The proof accepts these as they are edited, too.
OTHER_REPAIRS = {
    "a spill's waits go with it": f"""gfx900 | -{SPILL} | -{RELOAD} | <s_waitcnt vmcnt(0) | s_nop 0 | -{RELOAD}
        <s_waitcnt vmcnt(0) | s_endpgm""",
    "a new store does not keep them": f"""gfx900 | +{SPILL} | s_nop 0 | -{RELOAD} | <s_waitcnt vmcnt(0) | s_endpgm""",
    "the other count stays": """gfx1201 | ds_load_b32 v1, v0 | -scratch_load_b32 v3, off, s32
        <s_wait_loadcnt_dscnt 0x0 | >s_wait_dscnt 0x0 | s_endpgm""",
    "a wait that covers more stays": f"gfx1030 | {LOAD} | -{RELOAD} | s_waitcnt vmcnt(0) | s_nop 0 | {USE} | s_endpgm",
    "a wait for a write-back stays": """gfx942 | buffer_wbl2 sc1 | -scratch_load_dword v3, off, s32
        s_waitcnt vmcnt(0) | global_store_dword v0, v2, s[0:1] sc1 | s_endpgm""",
    "a wait that was idle stays": f"gfx1030 | s_waitcnt 0 | -{RELOAD} | s_waitcnt lgkmcnt(0) | s_endpgm",
    "a wait before a barrier stays": f"gfx1030 | -{RELOAD} | s_waitcnt vmcnt(0) | s_barrier | s_endpgm",
    "a wait in inline assembly stays": f"gfx1030 | -{RELOAD} | {ASM} | s_waitcnt vmcnt(0) | {END_ASM} | s_endpgm",
    "a store does not count on gfx10": f"""gfx1030 | {LOAD} | {RELOAD} | -{SPILL} | s_waitcnt vmcnt(1) | {USE}
        s_endpgm""",
    "loads land in turn before gfx12": f"gfx1030 | {LOAD} | +buffer_load_dword v1, off, s[0:3], s32 | s_endpgm",
    "an old fault stays": f"gfx1030 | {LOAD} | +v_mov_b32 v9, 0 | {USE} | s_endpgm",
    "a function that trusts its caller stays": f"gfx1030 | {USE} | +v_mov_b32 v9, 0 | {RETURN}",
    "a tail call keeps its pending argument": f"gfx1030 | {ENTRY} | +v_mov_b32 v9, 0 | {LOAD} | s_setpc_b64 s[4:5]",
}


@pytest.mark.parametrize("name", [*NEEDED_REPAIRS, *OTHER_REPAIRS])
def test_repair(tool, name):
    original, edits, expected = read_case((NEEDED_REPAIRS | OTHER_REPAIRS)[name])
    assert tool.repaired(original, edits) == expected
    assert tool.edit(original, edits, statuses=(0, 1)).returncode == (name in NEEDED_REPAIRS)


# A person's edits, and how the objection starts. No register is at stake in most, so LLVM sees nothing.
REFUSED = {
    "LDS before a barrier": (
        "gfx1030 | ds_write_b32 v0, v1 | -s_waitcnt lgkmcnt(0) | s_barrier | s_endpgm",
        "4: s_barrier lacks a wait for lgkmcnt: the original has completed 'ds_write_b32 v0, v1' by then",
    ),
    "a store before a split barrier": (
        """gfx1201 | global_store_b32 v0, v2, s[0:1] | -s_wait_storecnt_dscnt 0x0 | +s_wait_dscnt 0x0
        s_barrier_signal -1 | s_barrier_wait -1 | s_endpgm""",
        "5: s_barrier_signal lacks a wait for storecnt",
    ),
    "a release": (
        f"gfx1030 | {STORE} | -s_waitcnt_vscnt null, 0x0 | global_atomic_add v0, v1, s[2:3] | s_endpgm",
        "4: global_atomic_add lacks a wait for vscnt",
    ),
    "a release on one path": (
        f"gfx90a | {STORE} | s_cbranch_scc1 .L1 | -s_waitcnt vmcnt(0) | .L1: | {LOAD} | s_endpgm",
        "6: global_load_dword lacks a wait for vmcnt",
    ),
    "a write-back": (
        f"gfx942 | buffer_wbl2 sc1 | -s_waitcnt vmcnt(0) | {STORE} sc1 | s_endpgm",
        "4: global_store_dword lacks a wait for vmcnt: the original has completed 'buffer_wbl2 sc1'",
    ),
    "an acquire": (
        "gfx1201 | global_load_b32 v1, v0, s[0:1] | -s_wait_loadcnt 0x0 | global_inv scope:SCOPE_DEV | s_endpgm",
        "4: global_inv lacks a wait for loadcnt",
    ),
    "a load into LDS two turns ago": (
        """gfx942 | .L1: | global_load_lds_dword v0, s[0:1] | -s_waitcnt vmcnt(2) | +s_waitcnt vmcnt(3)
        s_barrier | s_cbranch_scc1 .L1 | s_endpgm""",
        "6: s_barrier lacks a wait for vmcnt",
    ),
    "a clock": (
        f"gfx90a | {STORE} | -s_waitcnt vmcnt(0) | s_memtime s[8:9] | s_endpgm",
        "4: s_memtime lacks a wait for vmcnt",
    ),
    "a call": (
        f"gfx1030 | {STORE} | -s_waitcnt_vscnt null, 0x0 | s_swappc_b64 s[30:31], s[4:5] | s_endpgm",
        "4: s_swappc_b64 lacks a wait for vscnt",
    ),
    "the callee's stores": (
        "gfx1030 | s_swappc_b64 s[30:31], s[4:5] | -s_waitcnt_vscnt null, 0x0 | s_barrier | s_endpgm",
        "4: s_barrier lacks a wait for vscnt: the original has completed another function's",
    ),
    "the caller's stores": (
        f"gfx1030 | {ENTRY} | -s_waitcnt_vscnt null, 0x0 | {RETURN}",
        "4: s_setpc_b64 lacks a wait for vscnt",
    ),
    "inline assembly": (
        f"gfx90a | {STORE} | -s_waitcnt vmcnt(0) | {ASM} | s_nop 0 | {END_ASM} | s_endpgm",
        "5: s_nop lacks a wait for vmcnt",
    ),
    "a count that only LLVM doubts": (
        f"""gfx1030 | s_load_dword s9, s[4:5], 0 | ds_read_b32 v1, v0 | ds_read_b32 v2, v0 | -s_waitcnt lgkmcnt(1)
        {USE} | s_endpgm""",
        "6: v_mov_b32 reads v1 without a sufficient wait for lgkmcnt",
    ),
    "a count that is not known": (
        f"gfx90a | {LOAD} | -s_waitcnt vmcnt(0) | +s_waitcnt vmcnt(elsewhere) | {USE} | s_endpgm",
        "5: v_mov_b32 reads v1 without a sufficient wait for vmcnt",
    ),
}


@pytest.mark.parametrize("name", REFUSED)
def test_refusal(tool, name):
    case, objection = REFUSED[name]
    original, _, edited = read_case(case)
    assert tool.objection(original, edited).startswith(objection)
    assert tool.objection(original, original) == tool.objection(edited, edited) == ""


@pytest.mark.parametrize("access", [SPILL, RELOAD])
def test_stack_traffic_need_not_be_complete_at_a_barrier(tool, access):
    original, _, edited = read_case(f"gfx90a | {access} | -s_waitcnt vmcnt(0) | s_barrier | s_endpgm")
    assert tool.objection(original, edited) == ""


def random_program(target, rng):
    """Dense in loops, memory operations and arbitrary waits, and so full of faults."""
    forms = [
        *["global_load_dword v{0}, v{1}, s[0:1]", "global_store_dword v{0}, v{1}, s[0:1]"] * 2,
        *["flat_load_dword v{0}, v[6:7]", "ds_read_b32 v{0}, v{1}", "ds_write_b32 v{0}, v{1}"],
        *["scratch_load_dword v{0}, off, s32", "scratch_store_dword off, v{0}, s32", "s_load_dword s1{0}, s[4:5], 0"],
        *["v_add_f32_e32 v{0}, s1{1}, v{1}"] * 4,
        *["s_cbranch_scc1 .L{2}", "s_cbranch_scc1 .L{2}", "s_swappc_b64 s[30:31], s[4:5]"],
    ]
    if target.startswith("gfx12"):
        forms += [f"s_wait_{name}cnt {{2}}" for name in ("load", "load", "store", "ds", "km")] + ["s_barrier_wait -1"]
    else:
        forms += ["s_waitcnt vmcnt({2})", "s_waitcnt lgkmcnt({2})", "s_waitcnt vmcnt({2}) lgkmcnt(0)", "s_barrier"]
    lines = [rng.choice(forms).format(rng.randrange(6), rng.randrange(6), rng.randrange(3)) for _ in range(40)]
    for label in range(3):
        lines.insert(rng.randrange(len(lines)), f".L{label}:")
    is_kernel = rng.random() < 0.5
    return module(target, [*lines, "s_endpgm" if is_kernel else RETURN], is_kernel)


@pytest.mark.parametrize("target", ["gfx942", "gfx1030", "gfx1201"])
def test_the_repair_of_faulty_programs_is_proved(tool, target):
    for seed in range(60):
        rng = random.Random(seed)
        text = random_program(target, rng)
        tool.repaired(text, list(random_edits(text, target, rng, rng.choice([0.03, 0.1]))))


def test_a_crowd_of_unused_loads_is_refused_until_the_repair_waits_for_it(tool):
    lines = []
    for block in range(3000):
        lines += [f"s_cbranch_scc1 .L{block}", LOAD, f".L{block}:"]
    text = module("gfx1030", [*lines, "s_endpgm"], is_kernel=True)
    edits = ["before 3 v_mov_b32 v9, 0"]
    assert "too many loads" in tool.edit(text, edits, statuses=(1,)).stderr
    assert 0 < tool.repaired(text, edits).count("s_waitcnt vmcnt(0)") < 10
