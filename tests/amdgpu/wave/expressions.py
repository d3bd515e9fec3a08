"""The assembler's expressions, as LLVM prints them: with parentheses wherever precedence would matter."""

import ast
import functools
import operator
import re

from tests.amdgpu.wave.errors import UnknownError

NAME = re.compile(r"(?<![\w.$])[A-Za-z_.$][\w.$]*")
NUMBER = re.compile(r"-?(?:0|[1-9]\d*|0x[\da-f]+)")
OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.floordiv,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.USub: operator.neg,
    ast.Invert: operator.invert,
}


def align(value, step):
    return -(-value // step) * step


class Symbols:
    def __init__(self, processor):
        self.values = {}  # a number, or the text of an expression
        self.functions = {
            "max": lambda *values: max(values),
            "or": lambda *values: functools.reduce(operator.or_, values),
            "alignto": align,
            "totalnumvgprs": lambda a, v: align(v, 4) + a if a and processor.has_one_vector_file else max(a, v),
            "extrasgprs": processor.reserved_sgprs,
        }

    def value_of(self, name):
        if name not in self.values:
            raise UnknownError(f"'{name}' is not defined in this file")
        if isinstance(self.values[name], str):
            self.values[name] = self.evaluate(self.values.pop(name))
        return self.values[name]

    def evaluate(self, text):
        if NUMBER.fullmatch(text):  # most are, and parsing is slow
            return int(text, 0)
        try:
            return self.fold(ast.parse(NAME.sub(r'"\g<0>"', text.strip()), mode="eval").body)
        except (SyntaxError, KeyError) as error:
            raise UnknownError(f"cannot evaluate '{text}'") from error

    def fold(self, node):
        match node:
            case ast.Constant(str() as name):
                return self.value_of(name)
            case ast.Constant(number):
                return number
            case ast.UnaryOp(sign, operand):
                return OPERATORS[type(sign)](self.fold(operand))
            case ast.BinOp(left, sign, right):
                return OPERATORS[type(sign)](self.fold(left), self.fold(right))
            case ast.Call(ast.Constant(name), arguments):
                return self.functions[name](*map(self.fold, arguments))
        raise SyntaxError
