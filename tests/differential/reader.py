"""Reads one PTX kernel into instructions whose registers and labels are resolved by scope.

It knows the PTX that compilers write for the samples, and refuses the rest rather than guess.
"""

import re
from dataclasses import dataclass, field


class UnsupportedError(Exception):
    """The text is not valid PTX, or is beyond this interpreter."""


@dataclass(eq=False)
class Register:
    """Compared by identity, since two scopes may use one name."""

    name: str
    width: int


@dataclass
class Address:
    base: Register | str | int
    offset: int


@dataclass
class Negated:
    predicate: Register


# A string is a symbol, a special register or the sink `_`. A list is `{a, b}` or `p|q`.
Operand = Register | Address | Negated | int | str | list


@dataclass
class Scope:
    parent: "Scope | None" = None
    registers: dict[str, Register] = field(default_factory=dict)
    ranges: dict[str, tuple[int, int]] = field(default_factory=dict)
    labels: dict[str, int] = field(default_factory=dict)
    symbols: set[str] = field(default_factory=set)

    def declare(self, declaration):
        kind, names = re.fullmatch(r"\.reg\s*\.(\w+)\s*(.*)", declaration, re.DOTALL).groups()
        width = type_width(kind)
        if width is None:
            raise UnsupportedError(declaration)
        for name, count in re.findall(r"([%\w$]+)\s*(?:<\s*(\d+)\s*>)?", names):
            if count:
                self.ranges[name] = (int(count), width)
            else:
                self.registers[name] = Register(name, width)

    def register(self, name):
        if name not in self.registers:
            stem = name.rstrip("0123456789")
            count, width = self.ranges.get(stem, (0, 0))
            if stem == name or int(name[len(stem) :]) >= count:
                return self.parent.register(name) if self.parent else None
            self.registers[name] = Register(name, width)
        return self.registers[name]

    def has_symbol(self, name):
        return name in self.symbols or (self.parent is not None and self.parent.has_symbol(name))

    def label(self, name):
        if name in self.labels:
            return self.labels[name]
        if self.parent is None:
            raise UnsupportedError(f"no label {name}")
        return self.parent.label(name)


@dataclass
class Instruction:
    opcode: str
    operands: list[Operand]
    guard: Register | Negated | None
    line: int
    span: tuple[int, int]
    scope: Scope
    target: int | None = None

    def __post_init__(self):
        self.mnemonic, *self.modifiers = self.opcode.split(".")
        self.types = [modifier for modifier in self.modifiers if type_width(modifier)]


@dataclass
class Kernel:
    parameters: dict[str, str]
    instructions: list[Instruction]


TYPE = re.compile(r"(?:[bsuf]|bf|tf)(8|16|32|64|128)(x2)?")
IGNORED = re.compile(r"//[^\n]*|/\*.*?\*/|\.(?:loc|file)\s[^\n]*", re.DOTALL)
STATEMENT = re.compile(r"\s*(?:(?P<brace>[{}])|(?P<label>[%\w$]+)\s*:(?!:)|(?P<text>[^;]+);)")
INSTRUCTION = re.compile(r"(?:@(!?[%\w$]+)\s+)?([a-z][\w.:]*)\s*(.*)", re.DOTALL)
OPERAND = re.compile(r"\{[^}]*\}|\[[^\]]*\]|[^,\s][^,]*")
NAME = re.compile(r"[%$A-Za-z_][\w$]*(\.[xyz])?")
VARIABLE = re.compile(r"(?<!\S)\.(?:shared|local|global|const)\s[^;=\[,()]*?([\w$]+)\s*[\[;=]")
SPECIAL_REGISTER = re.compile(r"%(n?tid|n?ctaid)\.[xyz]|%laneid")


def type_width(name):
    """The bits in a type such as b32 or f16x2; None for any other modifier."""
    match = TYPE.fullmatch(name)
    if match:
        return int(match[1]) * (2 if match[2] else 1)
    return 1 if name == "pred" else None


def read_number(text):
    if re.fullmatch(r"0[fF][0-9a-fA-F]{8}|0[dD][0-9a-fA-F]{16}", text):
        return int(text[2:], 16)
    try:
        return int(text.removesuffix("U"), 0)
    except ValueError:
        raise UnsupportedError(f"operand {text}") from None


def read_operand(text, scope):
    text = text.strip()
    if text.startswith("{"):
        return [read_operand(part, scope) for part in text[1:-1].split(",")]
    if text.startswith("["):
        base, _, offset = text[1:-1].partition("+")
        return Address(read_operand(base, scope), read_number(offset.strip() or "0"))
    if "|" in text:
        return [read_operand(part, scope) for part in text.split("|")]
    if text.startswith("!"):
        return Negated(read_operand(text[1:], scope))
    if not NAME.fullmatch(text):
        return read_number(text)
    register = scope.register(text)
    if register is None and not (text == "_" or scope.has_symbol(text) or SPECIAL_REGISTER.fullmatch(text)):
        raise UnsupportedError(f"no register {text}")
    return register or text


def read_instruction(text, line, span, scope):
    match = INSTRUCTION.fullmatch(text)
    if not match:
        raise UnsupportedError(f"line {line}: {text}")
    guard, opcode, rest = match.groups()
    if opcode.startswith("bra"):
        operands = [rest.strip()]
    else:
        operands = [read_operand(operand, scope) for operand in OPERAND.findall(rest)]
    return Instruction(opcode, operands, guard and read_operand(guard, scope), line, span, scope)


def read_body(text, position, symbols):
    instructions = []
    scope = Scope(symbols=symbols)
    line, counted = 1, 0
    while scope:
        match = STATEMENT.match(text, position)
        if not match:
            raise UnsupportedError("the kernel is cut short")
        position = match.end()
        if match["brace"]:
            scope = Scope(scope) if match["brace"] == "{" else scope.parent
        elif match["label"]:
            scope.labels[match["label"]] = len(instructions)
        elif match["text"].startswith(".reg"):
            scope.declare(match["text"])
        elif not match["text"].startswith((".pragma", ".shared", ".local")):
            start = match.start("text")
            line, counted = line + text.count("\n", counted, start), start
            instructions.append(read_instruction(match["text"], line, (start, position), scope))
    for instruction in instructions:
        if instruction.mnemonic == "bra":
            instruction.target = instruction.scope.label(instruction.operands[0])
    return instructions


def read_kernel(source):
    """The first kernel of a PTX file."""
    # Blanks in place of comments keep the lines and spans of the source.
    text = IGNORED.sub(lambda match: re.sub(r"[^\n]", " ", match[0]), source)
    header = re.search(r"\.entry\s+[\w$]+\s*\(([^)]*)\)[^{]*\{", text)
    if not header:
        raise UnsupportedError("no kernel")
    parameters = {name: kind for kind, name in re.findall(r"\.param\s+\.(\w+)[^,]*?([\w$]+)\s*(?:,|$)", header[1])}
    symbols = {*parameters, *VARIABLE.findall(text)}
    return Kernel(parameters, read_body(text, header.end(), symbols))
