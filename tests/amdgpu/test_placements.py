"""Every opcode has its registers moved, LLVM 22 judges the result, and the checker refuses what LLVM refuses.

With ALL_MACHINES=1 in the environment this covers every design in each of its modes, in full.
"""

import functools
import os
import re

import pytest

from tests.amdgpu.judge import optable
from tests.amdgpu.judge.verifier import assembler_objections, objections
from tests.amdgpu.placements import (
    Form,
    Machine,
    Place,
    Trial,
    consume,
    counts_of,
    define,
    file_of,
    follow,
    inline,
    kernel,
)
from tests.amdgpu.programs import built, regmend, run

# Each processor that regmend knows, after one whose opcodes are the same.
DESIGNS = {
    **dict.fromkeys(("gfx900", "gfx906", "gfx908", "gfx90a", "gfx942", "gfx950"), ""),
    "gfx1030": "gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036",
    "gfx1100": "gfx1101 gfx1102 gfx1103",
    "gfx1151": "gfx1150 gfx1152 gfx1153",
    "gfx1201": "gfx1200",
    **dict.fromkeys(("gfx1250", "gfx1251"), ""),
}
RUNS_ALL = bool(os.environ.get("ALL_MACHINES"))
ALL_MACHINES = [
    Machine(name, wave_size, true16)
    for name in DESIGNS
    for wave_size in ((64,) if name.startswith("gfx9") else (32,) if name.startswith("gfx125") else (32, 64))
    for true16 in ((False, True) if name.startswith(("gfx11", "gfx12")) else (False,))
]
# A machine with a partner leaves out the lines that the partner has too, unless a rule might tell the two apart.
GFX908, GFX950 = Machine("gfx908"), Machine("gfx950")
GFX1100, GFX1201 = Machine("gfx1100", 32, True), Machine("gfx1201", 32, True)
PARTNERS = {
    GFX950: None,
    GFX908: GFX950,
    Machine("gfx900"): GFX908,
    Machine("gfx90a"): GFX950,
    Machine("gfx942"): GFX950,
    Machine("gfx1030", 32): GFX950,
    GFX1201: None,
    GFX1100: GFX1201,
    Machine("gfx1151", 64): GFX1100,
    Machine("gfx1250", 32, True): GFX1201,
}
DIFFERS_BY_DESIGN = re.compile(r"v_(mad_[iu]64|s?mfma|s?wmma|m?qsad|dual)|ds_gws")

TRIALS_IN_A_KERNEL = 16
RENAMING = "leave-agprs,gain-waves,coalesce-copies,compact-vgprs"
# These end a function, make it pass through, or depend on their own address.
STAYS = re.compile(
    r"[sv]_movrel|v_swaprel|v_perm_pk16|"
    r"s_(set_gpr_idx|cbranch|rfe|subvector|setvskip|[sg]et_?pc|swap_?pc|add_pc|call|alloc_v|set_vgpr)"
)
# A copy that is on trial may go, and move nothing. So a dual instruction may lose a half.
COPY = re.compile(r"[sv]_mov_b(32|64)(_e32|_e64)? |s_movk|v_accvgpr|v_dual")
# The assembler allows its result an odd register, as the hardware does. The code generator has no class for that.
MAY_BE_ODD = re.compile(r"\w+_(read_b96_tr_b6|load_tr6_b96) [va]\[\d*[13579]:")


def samples_of(machine):
    return optable.samples(machine.processor, machine.wave_size, machine.true16)


@functools.lru_cache(maxsize=1)
def forms_of(machine):
    partner = None if RUNS_ALL else PARTNERS[machine]
    shared = {each.text for each in samples_of(partner) if not DIFFERS_BY_DESIGN.match(each.text)} if partner else ()
    forms = [Form(each) for each in samples_of(machine) if each.text not in shared and not STAYS.match(each.text)]
    return [form for form in forms if form.operands]


@functools.lru_cache(maxsize=1)
def standing_objections(machine):
    """By form. The verifier refuses a few wherever their registers are, such as a ds_gws_init with one word."""
    found = objections([form.text(form.homes) for form in forms_of(machine)], machine.target)
    assert len(found) < 70
    return {form: found.get(form.text(form.homes)) for form in forms_of(machine)}


def faults_among(machine, placed):
    """Of some forms with their places, maps the text of each illegal one to LLVM's objection."""
    forms = {form.text(places): form for form, places in placed}
    found = objections(forms, machine.target)
    return {text: why for text, why in found.items() if why != standing_objections(machine)[forms[text]]}


def with_one_moved(form, targets):
    for index, target in enumerate(targets):
        yield form, [target if k == index else home for k, home in enumerate(form.homes)]


@functools.lru_cache(maxsize=1)
def illegal_places(machine):
    """The forms and places that LLVM objects to, by kind. One operand at a time is out of place."""
    kinds = {"number": [], "overlap": [], "file": []}
    for form in forms_of(machine):
        kinds["number"] += with_one_moved(form, form.awkward_places())
        kinds["overlap"] += [(form, places) for places in form.overlaps()]
        kinds["file"] += with_one_moved(form, form.other_files()) if machine.has_agprs else []
    faults = faults_among(machine, [each for placed in kinds.values() for each in placed])
    faults = {text for text in faults if not MAY_BE_ODD.match(text)}
    return {kind: [each for each in placed if each[0].text(each[1]) in faults] for kind, placed in kinds.items()}


def first_trials(machine):
    """In groups, each of which is a kernel."""
    forms = forms_of(machine)
    series = [
        [Trial(form, form.homes, form.awkward_places()) for form in forms],
        [Trial(form, form.homes, form.snug_places()) for form in forms],
        # With nothing pinned, high numbers cost waves.
        [Trial(form, form.places(100 if form.span <= 28 else 128)) for form in forms],
    ]
    if machine.has_unified_agprs:
        series.append([Trial(form, form.homes, form.vgpr_places()) for form in forms if form.has_agprs])
    groups = [each[at : at + TRIALS_IN_A_KERNEL] for each in series for at in range(0, len(each), TRIALS_IN_A_KERNEL)]
    return groups + [[Trial(form, form.homes, places, False)] for form, places in illegal_places(machine)["overlap"]]


def rewrite(machine, groups):
    """Returns each trial with the places that its operands got, and what is wrong apart from those."""
    trials, kernels = [], []
    for group in groups:
        lines = [line for number, trial in enumerate(group, len(trials)) for line in trial.lines(machine, number)]
        if group[0].offers:  # regmend takes no offer that makes a file grow
            files = sorted({"v", "s"} | {offer.file for trial in group for offer in trial.offers})
            lines += inline([define(Place(file, 99 if file == "s" else 255), 0) for file in files])
        elif machine.processor == "gfx908":  # one count serves both files, and regmend takes it for that of the VGPRs
            lines += [define(Place("v", 255), 0), *consume(Place("v", 255))]
        kernels.append(kernel(machine, f"k{len(trials)}", lines))
        trials += group
    done = regmend("--repair=none", f"--passes={RENAMING}", text=file_of(machine, kernels))
    found, problems = follow(done.stdout, trials)
    problems += re.findall(r"warning: \w+: (.*)", done.stderr)
    distinct = list(dict.fromkeys(re.findall(r"^\s*([a-z]\w+ [^;\n]*)", done.stdout, re.M)))
    problems += [f"{distinct[index]}: {why}" for index, why in assembler_objections(distinct, machine.target).items()]
    placed = [(trials[number], trials[number].form.places_in(text)) for number, text in found.items()]
    return [(trial, places) for trial, places in placed if places], problems


def unmoved_operands(forms, placed):
    moved = {(each.form, k) for each, places in placed for k, home in enumerate(each.homes) if places[k] != home}
    operands = ((form, k) for form in forms if not COPY.match(form.sample.text) for k in range(len(form.operands)))
    # The VGPR of a v_writelane_b32 is live from the entry on.
    return [(form, k) for form, k in operands if (form, k) not in moved and (k or "writelane" not in form.pattern)]


def one_for_each_mnemonic(problems):
    return "\n".join({problem.split()[0]: problem for problem in problems}.values())


@pytest.fixture(scope="module", params=ALL_MACHINES if RUNS_ALL else list(PARTNERS), ids=str)
def machine(request):
    return request.param


def test_every_operand_of_every_opcode_moves_and_only_to_legal_places(machine):
    placed, problems = rewrite(machine, first_trials(machine))
    # What its neighbours or its rules held back gets a kernel of its own, and easy places.
    held = dict.fromkeys(form for form, _ in unmoved_operands(forms_of(machine), placed))
    alone = [[Trial(form, form.homes, form.plain_places())] for form in held]
    more_placed, more_problems = rewrite(machine, alone + [[Trial(form, form.places(128))] for form in held])
    placed += more_placed
    faults = faults_among(machine, [(trial.form, places) for trial, places in placed])
    problems += more_problems + [f"{text}: {why}" for text, why in faults.items() if not MAY_BE_ODD.match(text)]
    problems += [
        f"{form.sample.text}: operand {k + 1} stays" for form, k in unmoved_operands(forms_of(machine), placed)
    ]
    assert not problems, one_for_each_mnemonic(problems)
    taken = sum(len(set(places) & set(trial.offers or ())) for trial, places in placed)
    print(f"{machine}: {len(forms_of(machine))} forms moved, in {len(placed)} trials; {taken} offers taken")
    assert taken > len(forms_of(machine))


def test_the_checker_refuses_every_place_that_llvm_refuses(machine, tmp_path):
    placed = [(*each, kind) for kind, placed in illegal_places(machine).items() for each in placed]
    sides = {tmp_path / "before.s": [], tmp_path / "after.s": []}
    for number, (form, places, _) in enumerate(placed):
        bodies = [Trial(form, each, step=0).lines(machine, number) for each in (form.homes, places)]
        counts = counts_of(machine, " ".join(bodies[0] + bodies[1]))
        for side, body in zip(sides.values(), bodies, strict=True):
            side.append(kernel(machine, f"k{number}", body, counts))
    for path, kernels in sides.items():
        path.write_text(file_of(machine, kernels))
    messages = regmend("check", *sides, statuses=(1,)).stderr
    by_rule = set(re.findall(r"'([^'\n]*)' (?:breaks a rule|meets a fault)", messages))
    # The arithmetic that the checker sees through has no meaning with an AGPR, so its value is refused first.
    by_value = set(re.findall(r"not proved: .* the result of '([^'\n]*)'", messages))
    texts = ((form.text(places), kind) for form, places, kind in placed)
    missed = [text for text, kind in texts if text not in by_rule and not (kind == "file" and text in by_value)]
    assert not missed, one_for_each_mnemonic(missed)
    print(f"{machine}: refused", {kind: len(each) for kind, each in illegal_places(machine).items()})


def test_every_mnemonic_that_the_assembler_takes_has_a_sample(machine):
    """But for v_illegal, which regmend does not know, and the names of older processors for the same opcodes."""
    names = run(built("amdmc"), machine.processor, machine.target.features, "--names").stdout.split()
    names = sorted({optable.without_encoding(name) for name in names})
    errors = assembler_objections(names, machine.target)
    known = {name for index, name in enumerate(names) if not re.search("not supported|invalid", errors.get(index, ""))}
    older = [each for each in PARTNERS if each.processor != machine.processor and each.design <= machine.design]
    missing = known - {sample.mnemonic for each in [machine, *older] for sample in samples_of(each)}
    assert len(known) > 1000
    assert missing <= {"v_illegal"}


@pytest.mark.parametrize("first", [name for name, others in DESIGNS.items() if others] if RUNS_ALL else ["gfx1201"])
def test_the_processors_of_a_design_have_the_same_opcodes(first):
    for other in DESIGNS[first].split():
        assert samples_of(Machine(other, 32, True)) == samples_of(Machine(first, 32, True))
