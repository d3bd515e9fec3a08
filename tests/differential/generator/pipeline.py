"""The work of one loop iteration: operands, fences, wgmmas, commits and waits."""

from collections import defaultdict
from functools import partial

from .fragments import Prefetch, define_fragment, define_from_tile, define_interleaved
from .hazards import maybe_disturb
from .writer import braces


class Pipeline:
    """Its choices hold for a whole kernel, as a compiler's habits do."""

    def __init__(self, writer, tiles):
        self.writer = writer
        self.tiles = tiles
        self.groups_left = writer.pick(0, 0, 1, 1, 1, 2)
        self.a_in_registers = writer.chance(0.55)
        self.prefetch = Prefetch(writer) if self.a_in_registers and writer.chance(0.2) else None
        self.reused_fragment = writer.registers("b32", 4) if writer.chance(0.1) else None
        self.wraps_in_scopes = writer.chance(0.3)
        self.take_at = writer.pick("top", "fence")
        self.put_at = writer.pick("issue", "commit", "wait", "wait")

    def wait(self, groups_left):
        self.writer.emit(f"wgmma.wait_group.sync.aligned {groups_left}")

    def issue(self, tile, fragment, scale_d):
        writer = self.writer
        a, b = braces(fragment) if fragment else writer.descriptor("%da"), writer.descriptor("%db")
        shape = "k32.s32.s8.s8" if tile.is_integer else "k16.f32.f16.f16"
        options = "" if tile.is_integer else ", 1, 1, 0" if fragment else ", 1, 1, 0, 0"
        start = f"wgmma.mma_async.sync.aligned.m64n{2 * tile.size}{shape} {braces(tile.working)}, {a}, {b}"
        if self.wraps_in_scopes and scale_d in ("0", "1"):
            with writer.scope():
                writer.emit(".reg .pred p", f"setp.ne.b32 p, {scale_d}, 0", f"{start}, p{options}")
        else:
            writer.emit(f"{start}, {scale_d}{options}")

    def plan_fragments(self, groups, plan):
        """Chooses the A operand of every wgmma, and enters its definition in the plan."""
        writer, fragments = self.writer, {}
        slots = [(group, i) for group, tiles in enumerate(groups) for i in range(len(tiles))]
        habit, previous = writer.pick("top", "top", "top", "before fence", "after fence"), None
        while slots and self.a_in_registers:
            group, i = slot = slots.pop(0)
            if previous and writer.chance(0.2):
                fragments[slot] = previous
                continue
            previous = fragments[slot] = self.reused_fragment or writer.registers("b32", 4)
            if self.reused_fragment or habit == "after fence":
                place = plan["before wgmma", group, i]
            else:
                place = plan["top"] if habit == "top" else plan["before fence", group]
            others = [tile for tile in self.tiles if all(tile not in tiles for tiles in groups)]
            if self.prefetch and slot == (0, 0):
                place.append(partial(self.prefetch.take, previous))
                plan[writer.pick("commit", "wait"), len(groups) - 1].append(self.prefetch.refill)
            elif others and writer.chance(0.4):
                place.append(partial(define_from_tile, writer, previous, others[0]))
            elif slots and writer.chance(0.15):
                second = fragments[slots.pop(0)] = writer.registers("b32", 4)
                place.append(partial(define_interleaved, writer, previous, second))
            else:
                place.append(partial(define_fragment, writer, previous))
        return fragments

    def plan_moves(self, tile, last_group, plan):
        """Enters the moves from the tile's home to the wgmma's registers, and back."""
        writer = self.writer
        if tile.style != "direct" and writer.chance(0.6):
            tile.working = writer.registers(tile.kind, tile.size)
        plan["top" if self.take_at == "top" else ("before wgmma", 0, 0)].append(partial(tile.take, tile.working))
        guard = writer.any_guard() if writer.nasty(0.1) and tile.scale_d == "1" else ""
        plan[self.put_at, last_group].append(partial(tile.put, tile.working, guard))

    def step(self, tiles, overwrite=False):
        """With `overwrite`, the first wgmma of each tile ignores what the tile held."""
        writer, plan = self.writer, defaultdict(list)
        groups = [tiles * writer.pick(1, 1, 2) for _ in range(writer.pick(1, 1, 2, 3) if len(tiles) == 1 else 1)]
        if len(tiles) > 1 and writer.chance(0.4):
            groups = [[tile] for tile in tiles]
        for tile in tiles:
            self.plan_moves(tile, len(groups) - 1, plan)
        fragments = self.plan_fragments(groups, plan)
        scale_d = {tile: "0" if overwrite else tile.scale_d for tile in tiles}

        def reach(point):
            for action in plan[point]:
                action()
            maybe_disturb(writer, self.tiles, 0.04)

        reach("top")
        for group, members in enumerate(groups):
            reach(("before fence", group))
            if group == 0 or not writer.nasty(0.1):
                writer.emit("wgmma.fence.sync.aligned")
            for i, tile in enumerate(members):
                reach(("before wgmma", group, i))
                self.issue(tile, fragments.get((group, i)), scale_d.pop(tile, "1"))
            reach(("issue", group))
            writer.emit("wgmma.commit_group.sync.aligned")
            reach(("commit", group))
            if group == len(groups) - 1 or writer.chance(0.6):
                self.wait(0 if overwrite else self.groups_left)
            reach(("wait", group))
        writer.emit(*(f"mov.pred {tile.scale_d}, -1" for tile in tiles if tile.scale_d != "1"))
