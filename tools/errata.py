"""Counts breaches of hardware rules that LLVM 22 does not check. It reads text, and shares nothing with regmend.

python -m tools.errata FILE...
"""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from tools.paths import ToolError

INSTRUCTION = re.compile(r"(s|v|ds|buffer|tbuffer|global|flat|scratch|image)_")
VECTOR_REGISTER = re.compile(r"\b([va])(?:(\d+)|\[(\d+):(\d+)\])")

HIGH_VGPRS = re.compile(r"v[\d\[][\d:\]]*(?:\.[lh])? /\*(v.*?)\*/")  # the comment has their whole numbers


def registers(operand: str) -> set[tuple[str, int]]:
    found = VECTOR_REGISTER.search(operand)
    if not found:
        return set()
    first = int(found[2] or found[3])
    return {(found[1], number) for number in range(first, int(found[4] or first) + 1)}


def operands(instruction: str) -> list[str]:
    return re.split(r",\s*(?![^\[]*\])", instruction.strip().partition(" ")[2])


def loses_low_result(instruction: str, _: str) -> bool:
    """ROCm/rocMLIR 2459."""
    packed = re.match(r"v_pk_(add|mul|fma)_f32 .*op_sel:\[([01,]+)\]", instruction)
    if not packed:
        return False
    selects = packed[2].split(",")
    return "1" in selects[1:] if packed[1] == "fma" else selects == ["0", "1"]


def overwrites_store_data(instruction: str, following: str) -> bool:
    """LLVM 197267: also with an SGPR offset, a store of over 64 bits still reads its data a wait state later."""
    if not re.match(r"t?buffer_store_(dwordx[34]|format_xyz)", instruction) or not re.match(r"v_(?!cmp)", following):
        return False
    data, _, _, offset, *_ = operands(instruction)
    return bool(re.match(r"s\d|m0|vcc", offset) and registers(data) & registers(operands(following)[0]))


def x_overwrites_source_of_y(instruction: str, _: str) -> bool:
    """LLVM 178772."""
    x, _, y = instruction.partition("::")
    return any(registers(operands(x)[0]) & registers(source) for source in operands(y)[1:])


def sources_share_parity(instruction: str, _: str) -> bool:
    """LLVM 220348."""
    x, _, y = instruction.partition("::")
    slots = zip(map(registers, operands(x)[1:3]), map(registers, operands(y)[1:3]), strict=False)
    return any(one and other and one != other and (min(one)[1] - min(other)[1]) % 2 == 0 for one, other in slots)


def may_read_last_vgpr(instruction: str, _: str) -> bool:
    """LLVM 224741."""
    x, _, y = instruction.partition("::")
    sources = (number for source in operands(y)[1:] for _, number in registers(source))
    return len(registers(operands(x)[0])) == 2 and any(number % 16 == 15 for number in sources)


@dataclass(frozen=True)
class Erratum:
    name: str
    processors: tuple[str, ...]  # prefixes of their names
    is_breached: Callable[[str, str], bool]  # by an instruction, given the next one


ERRATA = [
    Erratum("pk-op-sel", ("gfx950", "gfx9-4"), loses_low_result),
    Erratum("store-data", ("gfx942", "gfx950", "gfx9-4"), overwrites_store_data),
    Erratum("dual-x-writes-y-source", ("gfx12",), x_overwrites_source_of_y),
    Erratum("dual-last-vgpr", ("gfx125", "gfx12-5"), may_read_last_vgpr),
    Erratum("dual-parity", ("gfx11",), sources_share_parity),
]


def processor_of(text: str) -> str:
    found = re.search(r"\.amdgcn_target.*-(gfx[\w-]+)", text)
    if not found:
        raise ToolError("there is no .amdgcn_target")
    return found[1]


def breaches(text: str, processor: str = "") -> Iterator[tuple[str, str]]:
    """The name of the erratum and the instruction, for each breach. A text with .amdgcn_target needs no processor."""
    processor = processor or processor_of(text)
    errata = [erratum for erratum in ERRATA if processor.startswith(erratum.processors)]
    text = HIGH_VGPRS.sub(r"\1", text)
    statements = (" ".join(re.split(r";|//", line)[0].split()) for line in text.splitlines())
    code = [statement for statement in statements if INSTRUCTION.match(statement) and not statement.endswith(":")]
    for instruction, following in pairwise([*code, ""]):
        yield from ((erratum.name, instruction) for erratum in errata if erratum.is_breached(instruction, following))


def count(text: str, processor: str = "") -> Counter[str]:
    return Counter(name for name, _ in breaches(text, processor))


def added(before: str, after: str, processor: str = "") -> Counter[str]:
    """By erratum, how many more breaches after has. A rewrite renames registers, so they can only be counted."""
    return count(after, processor) - count(before, processor)


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    try:
        for path in sys.argv[1:]:
            for name, instruction in breaches(Path(path).read_text()):
                print(f"{path}: {name}: {instruction}")
    except (ToolError, OSError) as error:
        sys.exit(f"errata: {path}: {error}")
