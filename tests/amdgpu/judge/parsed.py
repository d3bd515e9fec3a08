"""A file as LLVM's assembly parser sees it, through amdmc."""

import json
import re
from dataclasses import dataclass, field

from tests.amdgpu.judge.optable import plainest_pseudo
from tests.amdgpu.programs import built, run


class NotJudgedError(Exception):
    """The judge cannot read the input. This is no verdict on the code."""


@dataclass(frozen=True)
class Target:
    processor: str
    features: str

    @property
    def generation(self):
        return int(re.match(r"gfx(1\d|\d)", self.processor)[1])

    @property
    def is_gfx125x(self):
        return self.processor.startswith("gfx125")


@dataclass
class Instruction:
    line: int  # 0 inside a macro
    text: str
    pseudo: dict  # amdmc's description of the code generator's opcode
    operands: list  # of that opcode: "$register", a number, or {"expr": text}
    labels: list[str]
    target: str | None = None  # the label that it branches to

    @property
    def expressions(self):
        return [operand["expr"] for operand in self.operands if isinstance(operand, dict)]


@dataclass
class Function:
    name: str
    is_kernel: bool
    instructions: list[Instruction] = field(default_factory=list)


def target_of(text, processor=None, features=""):
    """What the file's own directives imply. The arguments add to that, or override it."""
    implied = []
    if stated := re.search(r'^\s*\.amdgcn_target\s+"[^"]*-(gfx[\w-]+)([^"]*)"', text, re.M):
        processor = processor or stated[1]
        implied += [sign + name for name, sign in re.findall(r":(\w+)([+-])", stated[2])]
    if not processor:
        raise NotJudgedError("the text has no .amdgcn_target directive, and no processor was given")
    processor = processor.replace("gfx12-5-generic", "gfx1250")  # LLVM 22 has only its members
    generation = Target(processor, "").generation
    if generation >= 10:
        is_wide = re.search(r"\.amdhsa_wavefront_size32\s+0\b", text) or "+wavefrontsize64" in features
        implied.append("+wavefrontsize64" if is_wide else "+wavefrontsize32")
        if re.search(r"\.amdhsa_workgroup_processor_mode\s+0\b", text):
            implied.append("+cumode")
    if generation >= 11:
        implied.append("+real-true16" if re.search(r"\bv\d+\.[lh]\b", text) else "-real-true16")
    return Target(processor, ",".join(filter(None, [*implied, features])))


def for_llvm_22(text):
    """Without the directives that later versions spell otherwise. Lines keep their numbers."""
    return re.sub(r"^[ \t]*\.(amdgcn_target|amdhsa_inst_pref_size|cfi_llvm\w*)\b.*", "", text, flags=re.M)


def without_shared_sources(text):
    """On gfx12 both halves of a dual instruction may read one VGPR, which LLVM 22 refuses.

    So the second half gets another. Also returns, by line, the number that each of those stands for.
    """
    lines, meant = text.split("\n"), {}
    for index, line in enumerate(lines):
        x, _, y = line.partition(";")[0].partition("::")
        if "v_dual" not in y:
            continue
        parts = y.split(",")
        for position, (one, other) in enumerate(zip(x.split(",")[1:3], parts[1:3], strict=False), 1):
            if one.strip() == other.strip() and (shared := re.fullmatch(r"v(\d+)", one.strip())):
                taken = x + ",".join(parts)
                spare = next(n for n in range(200, 256) if (n - int(shared[1])) % 2 and f"v{n}" not in taken)
                parts[position] = f" v{spare}"
                meant.setdefault(index + 1, {})[spare] = shared[1]
        lines[index] = f"{x}::{','.join(parts)}"
    return "\n".join(lines), meant


def records(text, target):
    text, meant = without_shared_sources(text) if target.generation == 12 and not target.is_gfx125x else (text, {})
    done = run(built("amdmc"), target.processor, target.features, "-", text=for_llvm_22(text), statuses=(0, 1))
    if done.returncode:
        raise NotJudgedError(next((line for line in done.stderr.splitlines() if "error" in line), done.stderr[:300]))
    found = json.loads(f"[{','.join(line for line in done.stdout.splitlines() if line.startswith('{'))}]")
    for record in found if meant else ():
        for spare, number in meant.get(record.get("line"), {}).items():
            record |= json.loads(re.sub(rf"\b(v|vgpr){spare}\b", rf"\g<1>{number}", json.dumps(record)))
    return found


def pseudo_for(opcode, target):
    if re.match(r"V_MAD_[IU]64_[IU]32_gfx11", opcode["name"]):  # an early clobber on gfx110x alone
        clobbers = target.processor.startswith("gfx110")
        opcode = {**opcode, "pseudos": [each for each in opcode["pseudos"] if ("_gfx11" in each["name"]) == clobbers]}
    # The text does not tie a WMMA's addend to its result.
    return next((each for each in opcode["pseudos"] if "_threeaddr" in each["name"]), None) or plainest_pseudo(opcode)


def pseudo_operands(values, encoded, pseudo):
    """Puts the operands of the encoded opcode in the order of the pseudo opcode."""
    named = {
        operand["id"]: value for operand, value in zip(encoded["operands"], values, strict=False) if "id" in operand
    }
    operands = []
    for index, operand in enumerate(pseudo["operands"]):
        if "tied" in operand:
            operands.append(operands[operand["tied"]])
        elif operand.get("id") in named:
            operands.append(named[operand["id"]])
        else:
            is_positional = not (named and "id" in operand) and index < len(values)
            operands.append(values[index] if is_positional else 0)
    return operands


def find_branch_targets(function):
    """Long branches too: s_getpc, additions of a label's distance, s_setpc."""
    labels = {label for instruction in function.instructions for label in instruction.labels}
    far = None
    for instruction in function.instructions:
        expression = next(iter(instruction.expressions), None)
        if instruction.text.startswith(("s_branch", "s_cbranch")):
            if expression not in labels:
                raise NotJudgedError(f"line {instruction.line}: the branch leads to no instruction of its function")
            instruction.target = expression
        elif instruction.text.startswith(("s_getpc", "s_get_pc")):
            far = None
        elif instruction.text.startswith(("s_setpc", "s_set_pc")):
            instruction.target, far = far, None
        elif expression and "@" not in expression:
            far = next((word for word in re.findall(r"[\w.$]+", expression) if word in labels), far)
            if instruction.text.startswith("s_add_pc"):
                instruction.target, far = far, None


def parse(text, target):
    """Returns the functions, and the target's directives as LLVM prints them again."""
    *stream, directives = records(text, target)
    kernels = set(re.findall(r"\.amdhsa_kernel\s+(\S+)", directives["text"]))
    names = kernels | {record["name"] for record in stream if record["kind"] == "function"}
    functions, opcodes, labels = [Function("(top)", True)], {}, []
    for record in stream:
        if record["kind"] == "data":
            raise NotJudgedError(f"line {record['line']}: raw data in a code section")
        if record["kind"] == "opcode":
            opcodes[record["name"]] = record, pseudo_for(record, target)
        elif record["kind"] == "label":
            labels.append(record["name"])
            if record["name"] in names:
                functions.append(Function(record["name"], record["name"] in kernels))
        elif record["kind"] == "inst":
            encoded, pseudo = opcodes[record["opcode"]]
            operands = pseudo_operands(record["values"], encoded, pseudo)
            functions[-1].instructions.append(Instruction(record["line"], record["text"], pseudo, operands, labels))
            labels = []
    functions = [function for function in functions if function.instructions]
    if not functions:
        raise NotJudgedError("the text has no instructions")
    for function in functions:
        find_branch_targets(function)
    return functions, directives["text"]


def evaluate(expressions, text, target):
    """The values at the end of the text. One that depends on another file is None."""
    if all(expression.isdigit() for expression in expressions):
        return list(map(int, expressions))
    questions = "".join(f"s_mov_b32 s0, {expression}\n" for expression in expressions)
    answers = [each["values"][-1] for each in records(f"{text}\n.text\n{questions}", target) if each["kind"] == "inst"]
    return [answer if isinstance(answer, int) else None for answer in answers[-len(expressions) :]]
