"""Small random faults, of the kinds that a broken pass or repair could put into AMDGPU code."""

import itertools
import re

INSTRUCTION = re.compile(r"\t(?:s|v|ds|buffer|global|scratch|flat)_")
MEMORY_WAIT = re.compile(r"\ts_wait\w*cnt(?:_vscnt)?\b")
ACCESS = re.compile(r"\t(?:ds_|buffer_|global_|scratch_|flat_|s_load|s_barrier)")
BOUNDARY = re.compile(r"[.\w]+:|\ts_(?:c?branch|set_?pc|endpgm)")
COUNT = re.compile(r"(?:next_free_[vs]gpr|accum_offset|amdhsa_private_segment_fixed_size|reserve_vcc) \d+$")
COUNT_SYMBOL = re.compile(r"\.set \S+\.(?:num_[va]gpr|numbered_sgpr|private_seg_size), (?:max\()?\d+")
OTHER_HALF = {"WORD_0": "WORD_1", "WORD_1": "WORD_0", ".l": ".h", ".h": ".l", "0": "1", "1": "0"}


def replace_one(chance, line, pattern, change):
    found = list(re.finditer(pattern, line))
    if not found:
        return line
    part = chance.choice(found)
    return f"{line[: part.start()]}{change(part[0])}{line[part.end() :]}"


def replace_number(chance, line, pattern, change):
    return replace_one(chance, line, pattern, lambda old: change(int(old, 0)))


def another_register(chance, line):
    step = chance.choice([-2, -1, 1, 2])

    def shift(old):
        return re.sub(r"\d+", lambda number: str(int(number[0]) + (step if int(old.split(":")[0]) > 1 else 2)), old)

    return replace_one(chance, line, r"(?<=[^*\w][sva])\d+\b|(?<=[^*\w][sva]\[)\d+:\d+", shift)


def another_lane(chance, line):
    return replace_number(chance, line, r"(?<=, )\d+$", lambda old: old ^ 1) if "lane_b32" in line else line


def another_half(chance, line):
    """In op_sel or op_sel_hi, or in what SDWA and true 16-bit operands have in their place."""
    if line.startswith("\tv_pk_") and "op_sel:" not in line and " neg_" not in line and " op_sel_hi" not in line:
        operands, _, clamp = line.partition(" clamp")
        return line if clamp or line.endswith("clamp") else f"{operands} op_sel:[1{',0' * (line.count(', ') - 1)}]"
    line = replace_one(chance, line, r"WORD_[01]|(?<=\d)\.[lh]\b|op_sel(?:_hi)?:\[.*?\]", lambda old: f"<{old}>")
    return re.sub(r"<(.*)>", lambda at: replace_one(chance, at[1], r"WORD_.|\.[lh]|[01]", OTHER_HALF.get), line)


def another_mask(chance, line):
    def change(old):
        return chance.choice([0, -1, old >> 1])

    return replace_number(chance, line, r"(?<=, )(?:0x\w+|-?\d+)$", change) if "exec" in line else line


def another_offset(chance, line):
    return replace_number(chance, line, r"(?<=offset:)\w+", lambda old: abs(old + chance.choice([-4, 4])))


def dropped_instruction(_chance, _line):
    return ""


def dropped_wait(_chance, line):
    return "" if MEMORY_WAIT.match(line) else line


def weakened_wait(chance, line):
    pattern = r"(?<=cnt\()\d+|0x\w+$"
    return replace_number(chance, line, pattern, lambda old: old + 1) if MEMORY_WAIT.match(line) else line


def weakened_alu_wait(chance, line):
    return replace_number(chance, line, r"(?<=va_vdst\(|vm_vsrc\()\d+", lambda old: old + 1)


def other_high_bits(chance, line):
    """Of the VGPRs in one field."""
    pattern = r"(?<=s_set_vgpr_msb )\w+"
    return replace_number(chance, line, pattern, lambda old: old ^ 1 << 2 * chance.randrange(4))


def dropped_nop(chance, line):
    """Or one wait state fewer. Later generations wait for the ALU in place of nops."""
    if re.match(r"\ts_nop [1-9]", line) and chance.random() < 0.5:
        return replace_number(chance, line, r"\d+$", lambda old: old - 1)
    return "" if re.match(r"\t(?:[sv]_nop|s_wait_alu|s_waitcnt_depctr)\b", line) else line


def lowered_count(chance, line):
    step = 4 if re.search("accum_offset|private_seg", line) else chance.choice([1, 1, 2, 8])
    least = 4 * ("accum_offset" in line)
    return replace_number(chance, line, r"(?<=[ (])\d+(?=,|$)", lambda old: max(old - step, least))


def on_a_line(change, *patterns):
    """Makes a mutation of a text from one of a line. It gives None if it fits no line."""

    def mutate(chance, text):
        lines = text.split("\n")
        places = [index for index, line in enumerate(lines) if any(each.search(line) for each in patterns)]
        for index in chance.sample(places, len(places)):
            old = lines[index].split(";")[0].rstrip()
            if (new := change(chance, old)) != old:
                return "\n".join([*lines[:index], new, *lines[index + 1 :]])
        return None

    return mutate


def moved_instruction(chance, text):
    lines = text.split("\n")
    places = [index for index, line in enumerate(lines) if INSTRUCTION.match(line)]
    at = chance.randrange(len(places))
    to = chance.choice(places[max(at - 3, 0) : at] + places[at + 1 : at + 4])
    lines.insert(to, lines.pop(places[at]))
    return "\n".join(lines)


def places_after(lines, start, pattern, count):
    """The next lines in the block that fit."""
    block = itertools.takewhile(lambda at: not BOUNDARY.match(lines[at]), range(start + 1, len(lines)))
    return list(itertools.islice((at for at in block if pattern.match(lines[at])), count))


def with_a_later_line(change, first, second, reach):
    """Makes a mutation from a change to a line of one kind and to one of the next of another."""

    def mutate(chance, text):
        lines = text.split("\n")
        places = [index for index, line in enumerate(lines) if first.match(line)]
        for start in chance.sample(places, len(places)):
            if later := places_after(lines, start, second, reach):
                change(lines, start, chance.choice(later))
                return "\n".join(lines)
        return None

    return mutate


def swap(lines, first, second):
    lines[first], lines[second] = lines[second], lines[first]


def sink(lines, first, second):
    lines.insert(second, lines.pop(first))


def commuted(_chance, line):
    return re.sub(r"(v_(?!mov)\w+ \S+), ([vs]\d+), ([vs]\d+)", r"\1, \3, \2", line, count=1)


MUTATIONS = {
    "register": on_a_line(another_register, INSTRUCTION),
    "lane": on_a_line(another_lane, INSTRUCTION),
    "op_sel": on_a_line(another_half, INSTRUCTION),
    "exec mask": on_a_line(another_mask, INSTRUCTION),
    "offset": on_a_line(another_offset, INSTRUCTION),
    "dropped instruction": on_a_line(dropped_instruction, INSTRUCTION),
    "moved instruction": moved_instruction,
    "swapped instructions": with_a_later_line(swap, INSTRUCTION, INSTRUCTION, 4),
    "swapped accesses": with_a_later_line(swap, ACCESS, ACCESS, 2),
    "commuted sources": on_a_line(commuted, INSTRUCTION),
    "late wait": with_a_later_line(sink, MEMORY_WAIT, INSTRUCTION, 3),
    "wait after an access": with_a_later_line(sink, MEMORY_WAIT, ACCESS, 1),
    "dropped wait": on_a_line(dropped_wait, INSTRUCTION),
    "weakened wait": on_a_line(weakened_wait, INSTRUCTION),
    "weakened ALU wait": on_a_line(weakened_alu_wait, INSTRUCTION),
    "high bits": on_a_line(other_high_bits, INSTRUCTION),
    "dropped nop": on_a_line(dropped_nop, INSTRUCTION),
    "lowered count": on_a_line(lowered_count, COUNT, COUNT_SYMBOL),
}
