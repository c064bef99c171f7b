"""Validates a Mensch board.

A game can end on every valid board: a 1 takes a piece onward, and from a gate into its zone as long as that
has a square for each player. A turn ends as long as the track has a gap for a push to stop in.
"""

from collections.abc import Iterator

from game.board_files.grid import DIRECTIONS, Cell, Grid, check_size, offset
from game.board_files.mistakes import BoardMistake
from game.board_files.squares import SquareNumbers
from game.engine.actions import FACES
from game.engine.rules import SEATS
from game.games.mensch.board import MenschBoard
from game.i18n import _

SHORTEST_ZONE = len(SEATS)
MOST_ZONES = len(SEATS)


def validate(board: MenschBoard) -> Iterator[BoardMistake]:
    return (mistake.within(len(board.cells)) for mistake in _find_mistakes(board))


def _find_mistakes(board: MenschBoard) -> Iterator[BoardMistake]:
    grid = Grid()
    bad_track = _draw_track(board, grid)
    if bad_track:
        yield bad_track
    numbers = SquareNumbers(0 if bad_track else len(board.track))
    yield from _check_starts(board, numbers)
    yield from _check_zones(board, numbers, None if bad_track else grid)
    for index, zone in enumerate(board.zones):
        for item, square in enumerate(zone.springboards):
            yield from numbers.use(square, ("springboards", index, item))
    pawns = len(board.zones) if are_gates_known([zone.gate for zone in board.zones], numbers) else 0
    if not bad_track and len(board.track) < _shortest_track(pawns):
        yield _short_track(board, pawns)


def are_gates_known(gates: list[int], numbers: SquareNumbers) -> bool:
    """Whether the gates are right, so that what depends on them can be checked."""
    return 0 < len(gates) <= MOST_ZONES and all(gate in numbers for gate in gates)


def open_track(first: Cell, last: Cell, squares: tuple[int, ...] = ()) -> BoardMistake:
    """The mistake of a track whose end does not join its beginning."""
    columns, rows = offset(last, first)
    legs = ((name, right * columns + down * rows) for name, (right, down) in DIRECTIONS.items())
    gap = ", ".join(f"{name} {length}" for name, length in legs if length > 0 and "-" not in name)
    return BoardMistake(
        _("The track does not end where it began."),
        _("Its end is “{way}” away from there: change some lengths.").format(way=gap),
        ("track",),
        squares,
    )


def _draw_track(board: MenschBoard, grid: Grid) -> BoardMistake | None:
    track = board.track
    if len(track) < 3:
        return _short_track(board, len(board.zones))
    bad = grid.draw((*track, track[0]))
    if bad and bad.number == len(track) - 1 and max(map(abs, offset(track[-1], track[0]))) > 1:
        return open_track(track[0], track[-1], (0, len(track) - 1))
    return bad.as_mistake(("track",), track) if bad else check_size(len(track), track, ("track",))


def _shortest_track(pawns: int) -> int:
    return max(len(SEATS) * pawns, max(FACES)) + 1


def _short_track(board: MenschBoard, pawns: int) -> BoardMistake:
    return BoardMistake(
        _("The track is too short: pieces could push each other round it for ever."),
        _("Give it at least {count} squares.").format(count=_shortest_track(pawns)),
        ("track",),
        tuple(range(len(board.track))),
    )


def _check_starts(board: MenschBoard, numbers: SquareNumbers) -> Iterator[BoardMistake]:
    for seat, square in enumerate(board.starts):
        yield from numbers.use(square, ("starts", seat))
    if len(board.starts) != len(SEATS) and all(square in numbers for square in board.starts):
        cause, fix = _("There must be four starts."), _("Give one for each seat.")
        yield BoardMistake(cause, fix, ("starts",), _on_track(board, board.starts))


def _check_zones(board: MenschBoard, numbers: SquareNumbers, grid: Grid | None) -> Iterator[BoardMistake]:
    """Without a `grid`, the track has a mistake, and the zones' shapes are not checked."""
    drawn = list(board.track)
    for index, zone in enumerate(board.zones):
        yield from numbers.use(zone.gate, ("zones", index, "gate"))
        if len(zone.cells) < SHORTEST_ZONE:
            yield BoardMistake(
                _("This zone has no room for a piece of every player, so the game could not end."),
                _("Give it at least {count} squares.").format(count=SHORTEST_ZONE),
                ("zones", index, "length"),
                (*_on_track(board, (zone.gate,)), *board.zone_places[index]),
            )
        if grid and zone.gate in numbers:
            if bad := grid.draw((board.track[zone.gate], *zone.cells)):
                yield bad.as_mistake(("zones", index, "shape"), board.cells)
            else:
                drawn += zone.cells
    gates = tuple(zone.gate for zone in board.zones if zone.gate in numbers)
    if not board.zones or len(gates) > MOST_ZONES:
        cause, fix = _("There must be one to four zones."), _("Write each like “39: up 4”.")
        yield BoardMistake(cause, fix, ("zones",), _on_track(board, gates))
    if grid and (too_large := check_size(len(drawn), drawn, ("zones",))):
        yield too_large


def _on_track(board: MenschBoard, squares: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(square for square in squares if 0 <= square < len(board.track))
