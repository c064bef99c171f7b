"""The line, its Special Squares and its side tracks.

A square is a number: the main line's come first, from the station to the terminus, then each side track's.
"""

from functools import cached_property
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from game.engine.definition import Board

STATION, ARROW = 0, 1

Effect = Literal["signal", "button", "brake", "bike", "doksy"]


class SideTrack(Struct, frozen=True):
    kind: Literal["bike", "doksy"]
    ends: tuple[int, int]
    """Main-line squares, the one nearer the station first."""
    cells: tuple[tuple[int, int], ...]
    """Column and row of the squares between the ends, in the same order."""


class VlacekBoard(Board, frozen=True):
    line: tuple[tuple[int, int], ...]
    """Column and row of each main-line square."""
    signals: tuple[int, ...]
    buttons: tuple[int, ...]
    brakes: tuple[int, ...]
    side_tracks: tuple[SideTrack, ...]

    @cached_property
    def terminus(self) -> int:
        return len(self.line) - 1

    @cached_property
    def cells(self) -> tuple[tuple[int, int], ...]:
        """Where each square is drawn."""
        return self.line + tuple(cell for track in self.side_tracks for cell in track.cells)

    @cached_property
    def side_routes(self) -> tuple[tuple[int, ...], ...]:
        """The squares of each side track in outward order, with both of its ends."""
        routes, first = [], len(self.line)
        for track in self.side_tracks:
            routes.append((track.ends[0], *range(first, first + len(track.cells)), track.ends[1]))
            first += len(track.cells)
        return tuple(routes)

    @cached_property
    def specials(self) -> dict[int, Effect]:
        """Every Special Square, both ends of each side track included."""
        specials: dict[int, Effect] = {end: track.kind for track in self.side_tracks for end in track.ends}
        specials.update(dict.fromkeys(self.signals, "signal"))
        specials.update(dict.fromkeys(self.buttons, "button"))
        specials.update(dict.fromkeys(self.brakes, "brake"))
        return specials

    @cached_property
    def _side_steps(self) -> dict[tuple[int, bool], int]:
        """Where a side track leads from a square, outward (False) and homeward (True)."""
        steps = {}
        for route in self.side_routes:
            for nearer, farther in pairwise(route):
                steps[nearer, False], steps[farther, True] = farther, nearer
        return steps

    def step(self, square: int, homeward: bool, *, turn_off: bool = False) -> int:
        """The next square. From the main line a train takes a side track only if told to `turn_off`."""
        if turn_off or square > self.terminus:
            return self._side_steps[square, homeward]
        return square - 1 if homeward else square + 1

    def effect(self, square: int, homeward: bool) -> Effect | None:
        """What stopping here does. A side track's end works only where the track leads onward."""
        special = self.specials.get(square)
        if special in ("bike", "doksy") and (square, homeward) not in self._side_steps:
            return None
        return special
