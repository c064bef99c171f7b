"""A Mensch board while it is being drawn."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from game.board_files.editing.grid_paths import Obstacles, Way
from game.board_files.editing.tracks import closed
from game.board_files.grid import Cell
from game.engine.rules import SEATS
from game.games.mensch.board import MenschBoard, Zone
from game.games.mensch.checks import MOST_ZONES

Thing = Literal["start", "gate", "springboard"]


class DraftZone(Struct, frozen=True):
    way: Way
    """The gate, and then the zone's squares."""
    springboards: tuple[Cell, ...] = ()

    @property
    def gate(self) -> Cell:
        return self.way[0]


class MenschDraft(Struct, frozen=True):
    track: Way = ()
    """It is a loop once its ends are next to each other."""
    starts: tuple[Cell | None, ...] = (None,) * len(SEATS)
    zones: tuple[DraftZone, ...] = ()

    def things(self) -> dict[Cell, Thing]:
        """What stands on the track."""
        return dict(self._each_thing())

    def obstacles(self) -> Obstacles:
        return Obstacles(closed(self.track), *(zone.way for zone in self.zones))

    def is_sound(self) -> bool:
        ways = [closed(self.track)]
        for zone in self.zones:
            if len(zone.way) < 2 or not Obstacles(*ways).allow(zone.way):
                return False
            ways.append(zone.way)
        cells = [cell for cell, _thing in self._each_thing()]
        return (
            Obstacles().allow(self.track)
            and len(self.starts) == len(SEATS)
            and len(self.zones) <= MOST_ZONES
            and len(cells) == len(set(cells) & set(self.track))
        )

    def as_board(self, name: str) -> MenschBoard:
        """Starts that are still missing are left out."""
        square = self.track.index
        zones = (
            Zone(square(zone.gate), zone.way[1:], tuple(sorted(map(square, zone.springboards))))
            for zone in self.zones
        )
        return MenschBoard(name, self.track, tuple(square(it) for it in self.starts if it), tuple(zones))

    def _each_thing(self) -> Iterator[tuple[Cell, Thing]]:
        yield from ((cell, "start") for cell in self.starts if cell)
        for zone in self.zones:
            yield zone.gate, "gate"
            yield from ((cell, "springboard") for cell in zone.springboards)


def draft_of(board: MenschBoard) -> MenschDraft:
    track = board.track
    zones = (
        DraftZone((track[zone.gate], *zone.cells), tuple(track[it] for it in zone.springboards))
        for zone in board.zones
    )
    return MenschDraft(track, tuple(track[it] for it in board.starts), tuple(zones))
