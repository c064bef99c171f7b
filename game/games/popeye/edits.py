"""Designing a set of coasters: its draft, and what each tool does to it."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from game.board_files.editing.edits import TAKEN, Dial, Edits, Remedy, Tool
from game.board_files.editing.grid_paths import Way
from game.board_files.grid import MOST_SQUARES, Cell
from game.board_files.mistakes import BoardMistake
from game.games.popeye.board import BRUTUS_MARK, CADDY, COMMON, OLIVIA_MARK, TARGETS, TEE, PopeyeBoard, Rows
from game.games.popeye.checks import FIELDS_FOR_A_CADDY, NUMBER_RANGES
from game.i18n import N_, _

_MOST_COASTERS_IN_A_ROW = 6
_HINT = N_("Tap a square, or drag things about. The coasters are shuffled for each game.")
_CADDY_HINT = N_("Tap a coaster that has only grass or carts. They are used in Caddy Driver.")

_STAMPS = {
    TEE: Tool("tee", "popeye/tee", N_("Tee"), _HINT, "coaster"),
    TARGETS: Tool("green", "popeye/greens/1", N_("Holes"), _HINT, "flag"),
    OLIVIA_MARK: Tool("olivia", "popeye/olivia", N_("Olivia"), _HINT, "olivia"),
    BRUTUS_MARK: Tool("brutus", "popeye/brutus", N_("Brutus"), _HINT, "brutus"),
    CADDY: Tool("caddy", "popeye/cart", N_("Cart"), _CADDY_HINT, "cart"),
}
"""Each tool by the marks that it makes, in the order in which the checks miss them."""
RUBBER = Tool("rubber", "editor/rubber", N_("Rubber"), N_("Rub things out."), "swing", "#FFD9E9")


class PopeyeDraft(Struct, frozen=True):
    """The coasters side by side, with each caddy coaster in the place of a blank one."""

    rows: Rows
    coaster_size: int
    balls: int

    @property
    def across(self) -> int:
        return len(self.rows[0]) // self.coaster_size

    @property
    def down(self) -> int:
        return len(self.rows) // self.coaster_size

    def marks(self) -> dict[Cell, str]:
        """Of every field, row by row."""
        return {(x, y): mark for y, row in enumerate(self.rows) for x, mark in enumerate(row)}

    def corners(self) -> list[Cell]:
        """The top left field of each coaster, row by row."""
        size = self.coaster_size
        return [(x * size, y * size) for y in range(self.down) for x in range(self.across)]

    def coaster_at(self, cell: Cell) -> Rows:
        size = self.coaster_size
        x, y = (it - it % size for it in cell)
        return tuple(row[x : x + size] for row in self.rows[y : y + size])

    def marked(self, cell: Cell, mark: str) -> "PopeyeDraft":
        x, y = cell
        row = self.rows[y][:x] + mark + self.rows[y][x + 1 :]
        return replace(self, rows=(*self.rows[:y], row, *self.rows[y + 1 :]))

    def obstacle(self, cell: Cell, mark: str) -> str | None:
        """Why the mark cannot go there. Caddies have coasters of their own, which a house rule swaps in."""
        x, y = cell
        if not (0 <= y < len(self.rows) and 0 <= x < len(self.rows[0])):
            return N_("That only goes on a coaster.")
        if self.rows[y][x] != COMMON:
            return TAKEN
        others, everything = set("".join(self.coaster_at(cell))) - {COMMON}, "".join(self.rows)
        if any((other == CADDY) != (mark == CADDY) for other in others):
            return N_("Carts need a coaster of their own.")
        if mark == CADDY and everything.count(CADDY) >= len(everything) // FIELDS_FOR_A_CADDY:
            return N_("This course has no room for more carts.")
        return None


class PopeyeEdits(Edits[PopeyeBoard, PopeyeDraft]):
    draft_type = PopeyeDraft
    tools = (*_STAMPS.values(), RUBBER)

    def empty(self) -> PopeyeDraft:
        return PopeyeDraft((COMMON * 9,) * 9, coaster_size=3, balls=3)

    def draft_of(self, board: PopeyeBoard) -> PopeyeDraft:
        laid = board.in_play(caddy_driver=True)
        bands = (laid[first : first + board.across] for first in range(0, len(laid), board.across))
        rows = tuple("".join(parts) for band in bands for parts in zip(*band, strict=True))
        return PopeyeDraft(rows, board.coaster_size, board.balls)

    def board_of(self, draft: PopeyeDraft, name: str) -> PopeyeBoard:
        laid = [draft.coaster_at(corner) for corner in draft.corners()]
        plain = tuple(tuple(row.replace(CADDY, COMMON) for row in rows) for rows in laid)
        with_caddies = tuple(rows for rows in laid if CADDY in "".join(rows))
        return PopeyeBoard(name, draft.across, draft.down, draft.balls, plain, with_caddies)

    def is_sound(self, draft: PopeyeDraft) -> bool:
        size, rows = draft.coaster_size, draft.rows
        if size < 1 or not rows or not draft.across or len(rows) != draft.down * size:
            return False
        # The dials could not bring these back into range, and a huge course would take long to paint.
        numbers = {"across": draft.across, "down": draft.down, "balls": draft.balls}
        if not all(low <= numbers[key] <= high for key, (low, high) in NUMBER_RANGES.items()):
            return False
        if len(rows) * len(rows[0]) > MOST_SQUARES:
            return False
        is_even = all(len(row) == draft.across * size for row in rows)
        return is_even and set("".join(rows)) <= set(COMMON + "".join(_STAMPS))

    def apply(self, draft: PopeyeDraft, tool: Tool, stroke: Way, *, mirrored: bool = False) -> PopeyeDraft:
        if tool is RUBBER:
            for cell in draft.marks().keys() & stroke:
                draft = draft.marked(cell, COMMON)
            return draft
        rest, mark = _picked_up(draft, tool, stroke)
        return draft if rest.obstacle(stroke[-1], mark) else rest.marked(stroke[-1], mark)

    def why_not(self, draft: PopeyeDraft, tool: Tool, stroke: Way) -> str | None:
        if tool is RUBBER:
            return None
        rest, mark = _picked_up(draft, tool, stroke)
        return rest.obstacle(stroke[-1], mark)

    def tool_at(self, draft: PopeyeDraft, cell: Cell) -> Tool | None:
        mark = draft.marks().get(cell, COMMON)
        return next((tool for marks, tool in _STAMPS.items() if mark in marks), None)

    def cells(self, draft: PopeyeDraft) -> Sequence[Cell]:
        corners, side = draft.corners(), range(draft.coaster_size)
        corners += [it for it in corners if CADDY in "".join(draft.coaster_at(it))]
        return [(left + x, top + y) for left, top in corners for y, x in product(side, side)]

    def remedy(self, draft: PopeyeDraft, mistake: BoardMistake) -> Remedy:
        present = set("".join(draft.rows))
        for marks, tool in _STAMPS.items():
            if marks != CADDY and not present.issuperset(marks):
                return Remedy(_("Tap a square."), tool)
        return super().remedy(draft, mistake)

    def dials(self, draft: PopeyeDraft) -> tuple[Dial, ...]:
        def sides(now: int, other: int) -> range:
            most = min(_MOST_COASTERS_IN_A_ROW, MOST_SQUARES // (other * draft.coaster_size**2))
            return range(NUMBER_RANGES["across"][0], max(now, most) + 1)

        fewest, most = NUMBER_RANGES["balls"]
        return (
            Dial(
                "across",
                "editor/across",
                N_("Coasters across"),
                draft.across,
                sides(draft.across, draft.down),
            ),
            Dial("down", "editor/down", N_("Coasters down"), draft.down, sides(draft.down, draft.across)),
            Dial("balls", "popeye/ball", N_("Balls for each player"), draft.balls, range(fewest, most + 1)),
        )

    def turn(self, draft: PopeyeDraft, dial: str, value: int) -> PopeyeDraft:
        if dial == "balls":
            return replace(draft, balls=value)
        return _resized(draft, *((value, draft.down) if dial == "across" else (draft.across, value)))


def _picked_up(draft: PopeyeDraft, tool: Tool, stroke: Way) -> tuple[PopeyeDraft, str]:
    """The draft without the mark that a stroke puts down, and that mark.

    It is the one on which the stroke begins, or else a new one, or else the nearest of the tool's kind.
    """
    marks, origin = draft.marks(), stroke[0]
    if marks.get(origin, COMMON) == COMMON:
        own = next(key for key, it in _STAMPS.items() if it is tool)
        if unused := [mark for mark in own if mark == CADDY or mark not in marks.values()]:
            return draft, unused[0]
        placed = (cell for cell, mark in marks.items() if mark in own)
        origin = min(placed, key=lambda it: math.dist(it, stroke[-1]))
    return draft.marked(origin, COMMON), marks[origin]


def _resized(draft: PopeyeDraft, across: int, down: int) -> PopeyeDraft:
    """What stood on a coaster that has gone moves to the nearest free field, and caddies give way to it."""
    size = draft.coaster_size
    result = replace(draft, rows=(COMMON * across * size,) * down * size)
    fields = list(result.marks())
    things = [(cell, mark) for cell, mark in draft.marks().items() if mark != COMMON]
    for cell, mark in sorted(things, key=lambda it: (it[1] == CADDY, it[0] not in fields)):
        by_distance = sorted(fields, key=partial(math.dist, cell))
        if free := next((it for it in by_distance if not result.obstacle(it, mark)), None):
            result = result.marked(free, mark)
    return result
