"""In the expert mode of scheduling, finds writes of a VGPR that a memory instruction may yet read.

LLVM's pass cannot judge this counter in finished code. It knows that an instruction that is complete has read its
sources, but only at the wait itself, and it deletes the waits of fences that it relied on. So this is its rule with a
memory, on its description of the operands.
"""

import re
from dataclasses import dataclass

from tests.amdgpu.judge import mir

# Each reads its sources in order, and at its own pace.
QUEUES = {"DS": "lds", "GLOBAL": "flat", "SCRATCH": "flat", "FLAT": "flat"}
QUEUES |= dict.fromkeys(("BUFFER", "TBUFFER", "IMAGE"), "vmem")
MOST_VSRC, MOST_COUNT = 6, 62


@dataclass(frozen=True)
class Reader:
    queue: str
    counter: str | None  # of its completion
    sources: frozenset[str]


def vgprs(instruction, is_written):
    """By halves."""
    found = set()
    for operand, value in zip(instruction.pseudo["operands"], instruction.operands, strict=True):
        if operand["def"] == is_written:
            for number, half in re.findall(r"vgpr(\d+)(?:_(lo|hi)16)?", str(value)):
                found |= {number + each for each in ([half] if half else ["lo", "hi"])}
    return frozenset(found)


def counter_of(instruction):
    name = instruction.pseudo["name"]
    if "ASYNC" in name:
        return "asynccnt"
    if name.startswith("DS_"):
        return "dscnt"
    if re.match(r"IMAGE|\w+_(PREFETCH|INV|WB)", name):
        return None
    counter = "loadcnt" if vgprs(instruction, True) else "storecnt"
    return f"{counter} and dscnt" if name.startswith("FLAT") else counter


def issue(pending, reader):
    """`pending` maps each reader to the least numbers of later instructions in its queue and on its counter."""
    after = {
        each: (
            min(queued + (each.queue == reader.queue), MOST_VSRC),
            min(counted + (each.counter == reader.counter), MOST_COUNT),
        )
        for each, (queued, counted) in pending.items()
    }
    return after | {reader: (0, 0)} if reader.sources else after


def wait(pending, counts):
    # Stores complete in any order.
    counts = {counter: count for counter, count in counts.items() if counter != "storecnt" or not count}
    if counts.get("dscnt") == 0:
        counts |= {f"{counter} and dscnt": 0 for counter, count in counts.items() if not count}
    return {
        each: (queued, counted)
        for each, (queued, counted) in pending.items()
        if queued < counts.get("vm_vsrc", MOST_VSRC + 1) and counted < counts.get(each.counter, MOST_COUNT + 1)
    }


def run_block(block, pending, generation, needs):
    for instruction in block:
        name = instruction.pseudo["name"]
        if mir.WAIT.match(name):
            pending = wait(pending, mir.waits_of(name, str(instruction.operands[-1]), generation))
        elif "SCHED_MODE" in instruction.text:
            pending = {}  # outside the mode, the hardware sees to it
        elif pending and (written := vgprs(instruction, True)):
            counts = [queued for each, (queued, _) in pending.items() if each.sources & written]
            if counts:
                needs.append((instruction, f"vm_vsrc({min(counts)})"))
        if queue := QUEUES.get(name.split("_")[0]):
            pending = issue(pending, Reader(queue, counter_of(instruction), vgprs(instruction, False)))
    return pending


def missing_waits(function, generation):
    """Pairs of an instruction and what it needs."""
    blocks, block_of = mir.split_blocks(function)
    entered, todo, needs = {0: {}}, {0}, {}
    while todo:
        todo.remove(number := min(todo))
        needs[number] = []
        pending = run_block(blocks[number], entered[number], generation, needs[number])
        for successor in mir.successors_of(number, blocks, block_of):
            old = entered.get(successor, {})
            new = old | {each: tuple(map(min, ages, old.get(each, ages))) for each, ages in pending.items()}
            if new != entered.get(successor):
                entered[successor] = new
                todo.add(successor)
    return [need for each in needs.values() for need in each]
