"""What LLVM finds missing in AMDGPU assembly: waits, wait states, separate destinations and declared registers.

The code goes back into MIR, and llc's own passes add what they think it lacks. They do not see values, the waits of
barriers, fences and loads into LDS, s_clause or s_delay_alu.
"""

import functools
import math
import re
from collections import Counter
from dataclasses import dataclass

from tests.amdgpu.judge import async_waits, mir, msb, stand_ins, vm_vsrc
from tests.amdgpu.judge.parsed import evaluate, parse, target_of

# check: (llc's pass, the first generation that has it)
PASSES = {
    "wait": ("si-insert-waitcnts", 9),
    "hazard": ("post-RA-hazard-rec", 9),
    "sgpr": ("amdgpu-wait-sgpr-hazards", 12),
}
WAIT_STATE = "a wait state"
REGISTER = re.compile(r"\b([vsa])(\d+|\[\d+:\d+\])")


@dataclass(frozen=True)
class Finding:
    function: str
    line: int
    text: str
    check: str  # wait, hazard, sgpr, overlap, count or msb
    needs: tuple[str, ...]  # WAIT_STATE appears once for each that is missing

    def __str__(self):
        needs = [f"{count} wait states" if count > 1 else need for need, count in Counter(self.needs).items()]
        return f"{self.line}: {self.check}: needs {' and '.join(needs)} at: {self.text}"

    def traits(self):
        """What stays the same when lines shift, registers are renamed, and memory operations come or go."""
        shape = REGISTER.sub(r"\1", self.text)
        return Counter((self.function, self.check, shape, re.sub(r"\d+", "", need)) for need in self.needs)


def finding(function, instruction, check, *needs):
    return Finding(function.name, instruction.line, instruction.text, check, needs)


@functools.cache
def named_in(text):
    return frozenset(re.findall(r"[vas]gpr\d+", text))


def registers(operand):
    return named_in(operand) if isinstance(operand, str) else frozenset()


def clobbers_a_source(instruction):
    """llvm-mc lets most early clobbers pass."""
    name, described = instruction.pseudo["name"], instruction.pseudo["operands"]
    # No processor since gfx9 has 16 banks of LDS.
    if not any("early_clobber" in operand for operand in described) or name.endswith("_16bank"):
        return False
    pairs = zip(described, instruction.operands, strict=True)
    destination, *sources = [value for operand, value in pairs if "class" in operand and "tied" not in operand]
    if name.startswith(("V_MFMA", "V_WMMA")) and sources[2:3] == [destination]:
        del sources[2]  # accumulating in place is allowed
    if "SR_PK_FP4" in name:
        del sources[-1]  # the old value of the destination, which LLVM does not tie
    if re.match(r"V_MAD_[IU]64", name):
        sources[-1] = str(sources[-1]).split("_")[0]  # the compiler reuses an undefined high addend
    return any(registers(destination) & registers(source) for source in sources)


def high_registers(functions, text):
    """From here on, the operands have their full numbers."""
    remarks = msb.remarks_in(text)
    return [finding(each, at, "msb", need) for each in functions for at, need in msb.resolve(each, remarks)]


def overlaps(functions):
    for function in functions:
        for instruction in filter(clobbers_a_source, function.instructions):
            yield finding(function, instruction, "overlap", "a destination apart from the sources")


def reached_from(kernel, by_name):
    reached = [by_name[kernel]] if kernel in by_name else []
    names = {kernel}
    for function in reached:
        for instruction in function.instructions:
            for name in (expression.split("@")[0] for expression in instruction.expressions):
                if name in by_name and name not in names:
                    names.add(name)
                    reached.append(by_name[name])
            yield function, instruction


def undeclared(functions, directives, text, target):
    """Registers that a kernel, or a function that it names, uses beyond its descriptor. One for each file."""
    by_name = {function.name: function for function in functions}
    for kernel, descriptor in re.findall(r"\.amdhsa_kernel (\S+)(.*?)\.end_amdhsa_kernel", directives, re.S):
        fields = dict(re.findall(r"\.amdhsa_(next_free_[vs]gpr|accum_offset) (.*)", descriptor))
        fields = dict(zip(fields, evaluate(list(fields.values()), text, target), strict=True))
        if None in fields.values():
            continue
        total, split = fields["next_free_vgpr"], fields.get("accum_offset", 0)
        limits = {"s": fields["next_free_sgpr"], "v": min(split or total, total), "a": total - split}
        seen = set()
        for function, instruction in reached_from(kernel, by_name):
            fresh = set().union(*map(registers, instruction.operands)) - seen
            seen |= fresh
            for register in sorted(fresh):
                file, number = register[0], int(register[4:])
                if file in limits and number >= limits[file]:
                    del limits[file]
                    yield finding(function, instruction, "count", f"{file}{number} in the descriptor of {kernel}")


def added_by(check, functions, target, llvm):
    """What a pass asks for, by the number of the instruction."""
    module = mir.print_module(functions)
    present, added = mir.paddings(module, target.generation), {}
    for number, wanted in mir.paddings(mir.run_pass(PASSES[check][0], module, target, llvm), target.generation).items():
        had = present[number]
        needs = [f"{key}({count})" for key, count in wanted.waits.items() if count < had.waits.get(key, count + 1)]
        if check == "wait":
            # vm_vsrc has a check of its own. What else the pass adds, such as a release of the VGPRs, is optional.
            needs = [need for need in needs if not need.startswith("vm_vsrc")]
        else:
            needs += [WAIT_STATE] * (wanted.wait_states - had.wait_states) + wanted.others
        if needs:
            added[number] = needs
    return added


def results_under_way(instructions, index):
    """At most, by the waits in the straight code before an instruction. Outside the expert mode none counts."""
    issued = 0
    while index and not instructions[index].labels:
        index -= 1
        text = instructions[index].text
        if count := re.search(r"va_vdst\((\d+)\)", text):
            return int(count[1]) + issued
        if mode := re.search(r"SCHED_MODE.*\), (\d+)$", text):
            return 0 if mode[1] == "0" else math.inf
        if text.startswith("s_swap"):
            break
        issued += text.startswith("v_") + text.startswith("v_wmma_scale")
    return math.inf


def is_met(need, instructions, index):
    """The pass removes a va_vdst that comes earlier than it must, and then asks for it further down."""
    count = re.fullmatch(r"va_vdst\((\d+)\)", need)
    return count and results_under_way(instructions, index) <= int(count[1])


def missing_waits(functions, target, llvm):
    """While several pipelines are busy, LLVM takes only va_vdst(0). A count will do if it does for each alone."""
    added = added_by("wait", [stand_ins.for_waits(each, target) for each in functions], target, llvm)
    doubted = {number for number, needs in added.items() if "va_vdst(0)" in needs} if target.is_gfx125x else set()
    if doubted:
        alone = [stand_ins.only_pipeline(each, pipeline) for pipeline in stand_ins.PIPELINES for each in functions]
        again = added_by("wait", [stand_ins.for_waits(each, target) for each in alone], target, llvm)
        length = sum(len(each.instructions) for each in functions)
        doubted -= {(number - 1) % length + 1 for number, needs in again.items() if "va_vdst" in str(needs)}
    for number in doubted:
        added[number].remove("va_vdst(0)")
    instructions = [each for function in functions for each in function.instructions]
    unmet = {at: [need for need in needs if not is_met(need, instructions, at - 1)] for at, needs in added.items()}
    return {number: needs for number, needs in unmet.items() if needs}


def missing_padding(functions, target, llvm):
    numbered = [None] + [(function, instruction) for function in functions for instruction in function.instructions]
    if llvm == 24:
        functions = list(map(stand_ins.for_llvm_24, functions))
    for check, (_, first_generation) in PASSES.items():
        if target.generation < first_generation or (check == "sgpr" and target.is_gfx125x):
            continue
        added = missing_waits(functions, target, llvm) if check == "wait" else added_by(check, functions, target, llvm)
        for number, needs in added.items():
            # A hint comes and goes with a rewrite, so the finding goes to the instruction behind it.
            while numbered[number][1].text.startswith("s_delay_alu") and number + 1 < len(numbered):
                number += 1
            yield finding(*numbered[number], check, *needs)


def unread_sources(functions, target):
    for function in filter(mir.is_expert, functions):
        for instruction, need in vm_vsrc.missing_waits(function, target.generation):
            yield finding(function, instruction, "wait", need)


def findings(text, processor=None, features="", only=None, llvm=None):
    """In line order. The processor and features (as for -mattr) are for text that does not state them.

    `only` picks by their names the functions for LLVM's passes, which cost the most. `llvm` is their version, 22 or
    24. The default is 24 for gfx1250 and for the expert mode of scheduling, whose rules have grown since 22.
    """
    target = target_of(text, processor, features)
    functions, directives = parse(text, target)
    llvm = llvm or (24 if target.is_gfx125x or any(map(mir.is_expert, functions)) else 22)
    chosen = [each for each in functions if not only or only(each.name)]
    found = [
        *high_registers(functions if target.is_gfx125x else [], text),
        *overlaps(functions),
        *undeclared(functions, directives, text, target),
        *unread_sources(chosen, target),
        *missing_padding(chosen, target, llvm),
    ]
    return sorted(found, key=lambda each: each.line)


def lost_async_waits(original, rewritten, processor, features):
    if not re.search(r"s_wait_(async|tensor)cnt", original):
        return
    before, after = (parse(text, target_of(text, processor, features))[0] for text in (original, rewritten))
    by_name = {function.name: function for function in before}
    for function in after:
        for need in async_waits.lost_waits(by_name.get(function.name, function), function):
            yield finding(function, function.instructions[0], "wait", need)


def new_findings(original, rewritten, processor=None, features="", only=None, llvm=None):
    """The findings of the rewritten text that the original does not account for, each of its own counting once."""
    if rewritten == original:
        return []
    after = findings(rewritten, processor, features, only, llvm)
    known = Counter()
    for each in findings(original, processor, features, only, llvm) if after else []:
        known.update(each.traits())
    new = list(lost_async_waits(original, rewritten, processor, features))
    for each in after:
        if not each.traits() <= known:
            new.append(each)
        known -= each.traits()
    return new
