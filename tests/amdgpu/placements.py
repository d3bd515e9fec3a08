"""Kernels that invite regmend to put the operands of an instruction in chosen registers.

Inline assembly pins a register. A copy between it and an operand is an offer: regmend saves the copy by moving the
operand there. So any operand can be offered an odd register, one past v127, one of the other file, or that of a dead
source, whatever order the allocator works in.
"""

import functools
import re
from dataclasses import dataclass
from typing import NamedTuple

from tests.amdgpu.judge import optable
from tests.amdgpu.judge.parsed import Target

REGISTER = re.compile(r"\b(?!a16$)([vsa])(?:(\d+)|\[(\d+):(\d+)\])")
# v0 and s0 are the seeds of all values, and v1 to v3 are temporaries.
FIRST_FREE = 8
FIRST_HIGH = 128
COPIES = {
    "vv": "v_mov_b32_e32",
    "ss": "s_mov_b32",
    "aa": "v_accvgpr_mov_b32",
    "av": "v_accvgpr_write_b32",
    "va": "v_accvgpr_read_b32",
}
MOVE = re.compile(rf"({'|'.join(COPIES.values())}|v_mul_hi_u32_u24_e32|s_mul_i32|v_not_b32_e32) (\w+), (\w+)")


@dataclass(frozen=True)
class Machine:
    processor: str
    wave_size: int = 64
    true16: bool = False

    def __str__(self):
        return f"{self.processor}-wave{self.wave_size}" + "-true16" * self.true16

    @property
    def target(self):
        return Target(self.processor, optable.features_for(self.wave_size, self.true16))

    @property
    def design(self):
        """Later ones are greater."""
        return int(self.processor[3:], 16)

    @property
    def is_gfx125x(self):
        return self.processor.startswith("gfx125")

    @property
    def has_unified_agprs(self):
        return self.processor in ("gfx90a", "gfx942", "gfx950")

    @property
    def has_agprs(self):
        return self.has_unified_agprs or self.processor == "gfx908"

    @functools.cached_property
    def exec_on(self):
        return "s_mov_b64 exec, -1" if self.wave_size == 64 else "s_mov_b32 exec_lo, -1"

    @functools.cached_property
    def waits(self):
        if self.target.generation < 12:
            return ["s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)"]
        others = ("x",) if self.is_gfx125x else ("sample", "bvh", "exp")
        return [f"s_wait_{counter}cnt 0" for counter in ("load", "ds", "km", *others)]

    @functools.cached_property
    def pause(self):
        """Ends the hazards of ALU instructions, so that no move costs padding."""
        return "s_nop 7" if self.target.generation == 9 else "s_waitcnt_depctr 0"


class Place(NamedTuple):
    file: str
    first: int

    def __str__(self):
        return f"{self.file}{self.first}"

    def shifted(self, by):
        return Place(self.file, self.first + by)


class Operand(NamedTuple):
    width: int
    is_read: bool
    is_written: bool


class Form:
    """One of LLVM's samples, with blanks for its registers."""

    def __init__(self, sample):
        self.sample, self.operands, self.blanks = sample, [], []
        names, offsets, ends = [], [], {"v": 0, "a": 0, "s": 0}
        for found in REGISTER.finditer(sample.text):
            if found[0] not in names:
                names.append(found[0])
                file, piece = found[1], found[1] + (found[2] or found[3])
                width = 1 if found[2] else int(found[4]) - int(found[3]) + 1
                self.operands.append(Operand(width, piece in sample.reads, piece in sample.writes))
                # The second half of a dual instruction takes other banks.
                is_second = file == "v" and "::" in sample.text[: found.start()]
                offsets.append(Place(file, ends[file] + is_second * (3 if "_f64" in sample.text else 1)))
                ends[file] += (width + 3) // 4 * 4
            self.blanks.append(names.index(found[0]))
        self.offsets, self.span = offsets, max(ends["v"], ends["a"])
        self.pattern = REGISTER.sub("{}", sample.text)
        self.homes = self.places(FIRST_FREE)
        self.has_agprs = bool(ends["a"])

    def places(self, vectors, scalars=FIRST_FREE):
        """Legal ones from these numbers on, apart from each other."""
        return [each.shifted(scalars if each.file == "s" else vectors) for each in self.offsets]

    def text(self, places):
        names = [
            f"{file}{first}" if operand.width == 1 else f"{file}[{first}:{first + operand.width - 1}]"
            for (file, first), operand in zip(places, self.operands, strict=True)
        ]
        return self.pattern.format(*(names[blank] for blank in self.blanks))

    def places_in(self, text):
        """None if the text is another instruction."""
        found = [Place(each[1], int(each[2] or each[3])) for each in REGISTER.finditer(text)]
        # A pair that needs VOPD3 names vcc_lo.
        is_alike = len(found) == len(self.blanks) and text.count("vcc") == self.pattern.count("vcc")
        if text.split()[0] != self.pattern.split()[0] or not is_alike:
            return None
        return [found[self.blanks.index(index)] for index in range(len(self.operands))]

    def awkward_places(self):
        """Past v127, and misaligned."""
        pairs = zip(self.places(FIRST_HIGH, 52), self.operands, strict=True)
        return [place.shifted(2 if place.file == "s" and operand.width > 2 else 1) for place, operand in pairs]

    def plain_places(self):
        return self.places(64 if self.span <= 56 else FIRST_HIGH, 52)

    def snug_places(self):
        """Aligned, and with a result in the place of a source if that can be."""
        is_tied = any(operand.is_read and operand.is_written for operand in self.operands)
        return (not is_tied and next(self.overlaps(), None)) or self.plain_places()

    def other_files(self):
        return [Place({"v": "a", "a": "v", "s": "s"}[file], first) for file, first in self.plain_places()]

    def vgpr_places(self):
        return [Place("v", first + 64) if file == "a" else Place(file, first) for file, first in self.plain_places()]

    def overlaps(self):
        """For each result and each source of its file, places at which the two share their first or last words."""
        places = self.plain_places()
        for result, written in zip(places, self.operands, strict=True):
            for index, operand in enumerate(self.operands):
                if written.is_written and not operand.is_written and places[index].file == result.file:
                    last = (written.width - 1) // 4 * 4
                    # A source that sticks out must not reach the next operand.
                    for shift in {0, last}:
                        if shift + operand.width <= (written.width + 3) // 4 * 4:
                            yield [result.shifted(shift) if k == index else each for k, each in enumerate(places)]
                        elif not shift:
                            yield [places[index] if each == result else each for each in places]


def define(place, tag):
    file, first = place
    if file == "a":
        return f"v_mul_hi_u32_u24_e32 v3, {tag}, v0\ns_nop 1\nv_accvgpr_write_b32 a{first}, v3"
    return f"v_mul_hi_u32_u24_e32 v{first}, {tag}, v0" if file == "v" else f"s_mul_i32 s{first}, {tag}, s0"


def consume(place):
    if place.file == "a":
        return [f"v_accvgpr_read_b32 v1, {place}", "v_not_b32_e32 v1, v1"]
    return [f"v_not_b32_e32 v1, {place}"]


def inline(lines):
    """With a directive, since arithmetic that stands alone there pins nothing."""
    return [";;#ASMSTART", *lines, ".p2align 2", ";;#ASMEND"] if lines else []


@dataclass
class Trial:
    """Defines the sources, runs the instruction and uses its results. An operand starts with its position, from 1."""

    form: Form
    homes: list[Place]
    offers: list[Place] | None = None
    defines_results: bool = True  # where the old value is kept in part, it would keep the sources away
    step: int = 1  # with 0 all words are equal, so that operands can overlap and keep their values

    def lines(self, machine, number):
        pinned, before, words, after, uses = [], [], [], [], []
        for index, (operand, home) in enumerate(zip(self.form.operands, self.homes, strict=True)):
            offer = self.offers and self.offers[index]
            if offer and offer.file == home.file == "a" and not machine.has_unified_agprs:
                offer = None  # gfx908 has no such copy
            if not operand.is_written or self.defines_results:
                words += [define(home.shifted(word), 0) for word in range(1, operand.width)]
                if offer and operand.is_read:
                    pinned.append(define(offer, (index + 1) * self.step))
                    before.append(f"{COPIES[home.file + offer.file]} {home}, {offer}")
                else:
                    words.append(define(home, (index + 1) * self.step))
            if operand.is_written and offer:
                after.append(f"{COPIES[offer.file + home.file]} {offer}, {home}")
                uses += consume(offer)
            elif operand.is_written:
                after += consume(home) + inline(["v_or_b32_e32 v2, v1, v2"])
        text = self.form.text(self.homes)
        rest = [machine.pause] * (3 if re.match("v_s?mfma", text) else 1)
        rest += ["v_nop"] * (9 if "wmma" in text else 1) * (machine.is_gfx125x and text.startswith("v_"))
        rest += machine.waits * (not text.startswith("v_"))
        rest += [machine.exec_on] * ("exec_lo" in self.form.sample.writes)
        rest += inline([f"s_mov_b32 s1, {name}" for name in ("vcc_lo", "scc") if name in self.form.sample.writes])
        middle = [*before, *words, machine.pause, f"{text} ; trial {number}", *rest, *after]
        return [*inline(pinned), *middle, *inline(uses)]


def counts_of(machine, body):
    """The fields of a descriptor that declare just the registers that the body names."""
    v, a, s = (max(map(int, re.findall(rf" {file}(?:\[\d+:)?(\d+)", body)), default=-1) + 1 for file in "vas")
    split = (max(v, 1) + 3) // 4 * 4
    if machine.has_unified_agprs:
        return {"next_free_vgpr": split + a if a else v, "next_free_sgpr": s, "accum_offset": split}
    return {"next_free_vgpr": max(v, a), "next_free_sgpr": s}


def kernel(machine, name, lines, counts=None):
    body = "\n".join(lines)
    fields = dict(counts or counts_of(machine, body))
    if machine.target.generation > 9:
        fields["wavefront_size32"] = int(machine.wave_size == 32)
    descriptor = "".join(f".amdhsa_{field} {value}\n" for field, value in fields.items())
    code = f".text\n.type {name},@function\n{name}:\n{body}\ns_endpgm\n"
    return f"{code}.section .rodata\n.amdhsa_kernel {name}\n{descriptor}.end_amdhsa_kernel\n"


def file_of(machine, kernels):
    return f'.amdgcn_target "amdgcn-amd-amdhsa--{machine.processor}"\n' + "".join(kernels)


def follow(text, trials):
    """Follows the first words through regmend's output. Returns each trial's instruction, and the values that strayed.

    A copy that is itself on trial may have gone, and a dual instruction may have become two.
    """
    values, found, strayed, results = {}, {}, [], []
    for code, number in re.findall(r"^\s*([a-z][^;\n]*)(?:; trial (\d+))?", text, re.M):
        if number:
            trial, code = trials[int(number)], code.strip()
            found[int(number)] = code
            places = trial.form.places_in(code) or []
            pairs = list(enumerate(zip(trial.form.operands, map(str, places), strict=False), 1))
            for position, (operand, place) in pairs:
                is_defined = operand.is_read and (trial.defines_results or not operand.is_written)
                if is_defined and values.get(place) != str(position):
                    strayed.append(f"{code}: operand {position} is not what it was")
            results = [(code, position) for position, (operand, _) in pairs if operand.is_written]
            values |= {place: (code, position) for position, (operand, place) in pairs if operand.is_written}
        elif move := MOVE.match(code):
            if move[1] != "v_not_b32_e32":
                values[move[2]] = values.get(move[3], move[3])
            elif results and values.get(move[3]) != (result := results.pop(0)):
                strayed.append(f"{result[0]}: result {result[1]} is lost")
    return found, strayed
