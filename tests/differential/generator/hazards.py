"""Code that a careless rewrite would break. Each function disturbs one tile."""

from .writer import braces


def swap_values(writer, tile):
    values = list(tile.take())
    i, j = writer.random.sample(range(tile.size), 2)
    if tile.style == "direct" or writer.chance(0.3):
        saved = writer.define("b32", "mov.b32", values[i])
        tile.copy([values[i], values[j]], [values[j], saved])
    else:
        values[i], values[j] = values[j], values[i]
    tile.put(values)


def duplicate_value(writer, tile):
    values = list(tile.take())
    i, j = writer.random.sample(range(tile.size), 2)
    values[i] = values[j]
    tile.put(values)


def guarded_move(writer, tile):
    tile.put([writer.define("b32", "add.s32", writer.iteration(), i) for i in range(tile.size)], writer.any_guard())


def guarded_load(writer, tile):
    tile.load(writer.any_guard())


def guarded_store(writer, tile):
    tile.store(writer.any_guard())


def integer_arithmetic(writer, tile):
    """On a pair, a carry or a shift crosses from one half to the other."""
    target, other = writer.pick(*tile.home), writer.pick(*tile.home)
    guard = writer.any_guard() if writer.chance(0.3) else ""
    if tile.style != "pairs":
        writer.emit(f"xor.b32 {target}, {target}, 0x80000000", guard=guard)
    elif writer.chance(0.25):
        writer.emit(f"selp.b64 {target}, {target}, {other}, {writer.uniform_predicate()}", guard=guard)
    else:
        opcode, operand = writer.pick(("add.s64", other), ("add.s64", -1), ("shl.b64", 5), ("xor.b64", "%da"))
        writer.emit(f"{opcode} {target}, {target}, {operand}", guard=guard)


def read_a_part(writer, tile):
    source, part = writer.pick(*tile.home), writer.register("b32")
    if tile.style != "pairs":
        low, high = writer.registers("b16", 2)
        writer.emit(f"mov.b32 {{{low}, {high}}}, {source}", f"mov.b32 {part}, {{{high}, {low}}}")
    elif writer.chance(0.25):
        quarters = writer.registers("b16", 4)
        writer.emit(f"mov.b64 {braces(quarters)}, {source}", f"mov.b32 {part}, {braces(quarters[1:3])}")
    else:
        form = writer.pick("cvt.u32.u64 {}, {}", "mov.b64 {{_, {}}}, {}", "mov.b64 {{{}, _}}, {}")
        writer.emit(form.format(part, source))
    writer.emit(f"st.global.b32 {writer.address()}, {part}")


def shadow_names(writer, tile):
    """A scope whose own registers have the names of the tile's."""
    low, high, outer = tile.working[:3]
    pair = tile.home[0] if tile.style == "pairs" else "pair"
    address = writer.address()
    with writer.scope():
        writer.emit(f".reg .b64 {pair}", f".reg .b32 {low}, {high}", f"ld.global.b64 {pair}, {address}")
        writer.emit(f"mov.b64 {{{low}, {high}}}, {pair}", f"xor.b32 {low}, {low}, {outer}")
        writer.emit(f"mov.b64 {pair}, {{{high}, {low}}}", f"st.global.b64 {address}, {pair}")


def store_working_registers(writer, tile):
    writer.emit(f"st.global.v4.b32 {writer.address()}, {braces(tile.working[:4])}")


HAZARDS = (
    swap_values,
    duplicate_value,
    guarded_move,
    guarded_load,
    guarded_store,
    integer_arithmetic,
    integer_arithmetic,
    read_a_part,
    shadow_names,
    store_working_registers,
)


def maybe_disturb(writer, tiles, probability):
    if writer.nasty(probability):
        writer.pick(*HAZARDS)(writer, writer.pick(*tiles))
