"""Ways to define the four registers of an A operand."""

from .writer import braces, chunks


def loaded(writer, registers):
    opcode, address = writer.pick(("ld.global", writer.address()), ("ld.shared", "[%shared]"))
    guard = ""
    if writer.chance(0.2):
        writer.emit(*(f"mov.b32 {register}, 0" for register in registers))
        guard = writer.any_guard()
    writer.emit(f"{opcode}.v4.b32 {braces(registers)}, {address}", guard=guard)


def loaded_as_pairs(writer, registers):
    pairs = writer.registers("b64", 2)
    writer.emit(f"ld.global.v2.b64 {braces(pairs)}, {writer.address()}")
    writer.emit(*(f"mov.b64 {braces(part)}, {pair}" for part, pair in zip(chunks(registers, 2), pairs, strict=True)))


def loaded_as_matrix(writer, registers):
    row = writer.define("b32", "mad.lo.s32", writer.iteration(), 2048, "%shared")
    offset = 16 * writer.number("matrix")
    writer.emit(f"ldmatrix.sync.aligned.m8n8.x4.shared.b16 {braces(registers)}, [{row}+{offset}]")


def raw_words(writer):
    words = writer.registers("b32", 4)
    writer.emit(f"ld.global.v4.b32 {braces(words)}, {writer.address()}")
    return words


def converted(writer, registers):
    words = raw_words(writer)
    for i, register in enumerate(registers):
        writer.emit(f"cvt.rn.f16x2.f32 {register}, {words[i]}, {words[i - 1]}")


def packed_from_halves(writer, registers):
    halves = [writer.define("b16", "cvt.rn.f16.f32", word) for word in raw_words(writer)]
    for i, register in enumerate(registers):
        writer.emit(f"mov.b32 {register}, {{{halves[i]}, {halves[i - 1]}}}")


def computed_in_steps(writer, registers):
    """One temporary serves all four, so a definition cannot move without the one that feeds it."""
    temporary = writer.register("b32")
    for register, word in zip(registers, raw_words(writer), strict=True):
        writer.emit(
            f"xor.b32 {temporary}, {word}, {writer.iteration()}", f"and.b32 {register}, {temporary}, 0x3f3f3f3f"
        )
        if writer.chance(0.2):
            writer.emit(f"or.b32 {register}, {register}, 0x40004000")


def widened_in_a_scope(writer, registers):
    """Like Triton's int8 conversion. A temporary may hide a register that the code around it uses."""
    words = raw_words(writer)
    for (first, second), word, unused in zip(chunks(registers, 2), words, words[2:], strict=False):
        low, high = writer.pick(("l0", "h0"), ("l0", "h0"), (unused, "%flags"), ("%db", "%n"))
        with writer.scope():
            writer.emit(f".reg .b32 {low}, {high}")
            writer.emit(f"prmt.b32 {low}, {word}, 0x43, 0x4140", f"prmt.b32 {high}, {word}, 0x43, 0x4342")
            writer.emit(f"sub.bf16x2 {first}, {low}, {high}", f"and.b32 {second}, {high}, 0xff7fff7f")


def copied(writer, registers):
    words = raw_words(writer)
    writer.emit(*(f"mov.b32 {register}, {word}" for register, word in zip(registers, words, strict=True)))
    if writer.nasty(0.5):
        writer.emit(f"add.s32 {words[0]}, {words[0]}, 1", f"st.global.v4.b32 {writer.address()}, {braces(words)}")


def splatted(writer, registers):
    source = writer.pick("0x3c003c00", writer.iteration())
    writer.emit(*(f"mov.b32 {register}, {source}" for register in registers))


DEFINITIONS = (
    loaded,
    loaded_as_pairs,
    loaded_as_matrix,
    converted,
    converted,
    packed_from_halves,
    computed_in_steps,
    widened_in_a_scope,
    widened_in_a_scope,
    copied,
    splatted,
)


def define_fragment(writer, registers):
    writer.pick(*DEFINITIONS)(writer, registers)


def define_interleaved(writer, first, second):
    """Each of two loads feeds both wgmmas, so neither can sink to one of them."""
    loaded_as_matrix(writer, first[:2] + second[:2])
    loaded_as_matrix(writer, first[2:] + second[2:])


def define_from_tile(writer, registers, tile):
    """The second product of attention takes the result of the first."""
    values = tile.take()
    for i, register in enumerate(registers):
        opcode = "xor.b32" if tile.is_integer else "cvt.rn.f16x2.f32"
        writer.emit(f"{opcode} {register}, {values[i]}, {values[i - 1]}")


class Prefetch:
    """A fragment that is loaded one step ahead, and carried round the loop in words or pairs."""

    def __init__(self, writer):
        self.writer = writer
        self.kind, count = writer.pick(("b32", 4), ("b64", 2))
        self.carried = writer.registers(self.kind, count)
        self.refill()

    def refill(self):
        self.writer.emit(f"ld.global.v{len(self.carried)}.{self.kind} {braces(self.carried)}, {self.writer.address()}")

    def take(self, registers):
        parts = registers if self.kind == "b32" else map(braces, chunks(registers, 2))
        self.writer.emit(*(f"mov.{self.kind} {part}, {held}" for part, held in zip(parts, self.carried, strict=True)))
