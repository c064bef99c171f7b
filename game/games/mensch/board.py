"""The ring track and its zones.

A place is a number: the track's spaces come first, then each zone's from the gate upward.
"""

from functools import cached_property

from msgspec import Struct

from game.engine.definition import Board

HOME = -1
SEAT_CORNERS = ((1, 1), (-1, 1), (-1, -1), (1, -1))
"""The way from the middle of the table to each seat, rightward and downward."""


class Zone(Struct, frozen=True):
    gate: int
    cells: tuple[tuple[int, int], ...]
    springboards: tuple[int, ...]
    """The track spaces from which a piece may jump to this zone's gate."""


class MenschBoard(Board, frozen=True):
    track: tuple[tuple[int, int], ...]
    """Column and row of each space. Each leads to the next, and the last to the first."""
    starts: tuple[int, ...]
    """The space on which each seat's pieces come in."""
    zones: tuple[Zone, ...]
    """The gate of zone n has the colour of seat n. Each player has one piece for each zone."""

    @cached_property
    def cells(self) -> tuple[tuple[int, int], ...]:
        """Where each place is drawn."""
        return self.track + tuple(cell for zone in self.zones for cell in zone.cells)

    @cached_property
    def zone_places(self) -> tuple[range, ...]:
        """The places of each zone, lowest first."""
        ranges, first = [], len(self.track)
        for zone in self.zones:
            ranges.append(range(first, first + len(zone.cells)))
            first += len(zone.cells)
        return tuple(ranges)

    @cached_property
    def zone_of(self) -> dict[int, int]:
        """The zone that a place lies in, for places off the track."""
        return {place: zone for zone, places in enumerate(self.zone_places) for place in places}

    @cached_property
    def points(self) -> dict[int, int]:
        """What each zone place scores."""
        return {place: rank for places in self.zone_places for rank, place in enumerate(places, 1)}

    @cached_property
    def springboards(self) -> dict[int, int]:
        """The gate that each springboard leads to."""
        return {space: zone.gate for zone in self.zones for space in zone.springboards}

    @cached_property
    def _above(self) -> dict[int, range]:
        return {place: range(place + 1, places.stop) for places in self.zone_places for place in places}

    def above(self, place: int) -> range:
        """The places of the same zone that score more."""
        return self._above[place]

    def distance(self, origin: int, space: int) -> int:
        """Steps along the track from one space to another."""
        return (space - origin) % len(self.track)

    def path(self, origin: int, target: int, steps: int) -> tuple[int, ...]:
        """The places that a throw of `steps` passes on its way from `origin`, with `target` last."""
        if origin == HOME:
            return (target,)
        if target == origin + steps < len(self.track):  # Most walks pass neither a gate nor space 0.
            return tuple(range(origin + 1, target + 1))
        in_zone = min(steps, self.points.get(target, 0))
        on_track = ((origin + step) % len(self.track) for step in range(1, steps - in_zone + 1))
        return (*on_track, *range(target - in_zone + 1, target + 1))
