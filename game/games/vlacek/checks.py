"""Validates a Můj vláček board.

Somebody can always win on a valid board: side tracks only lead onward, so a run of 1s takes any train there
and back.
"""

from collections.abc import Iterator

from game.board_files.grid import Grid, check_size
from game.board_files.mistakes import BoardMistake, Location
from game.board_files.squares import SquareNumbers
from game.engine.actions import FACES
from game.games.vlacek.board import ARROW, STATION, VlacekBoard
from game.i18n import _

FEWEST_SQUARES = max(FACES) + 2
"""On a shorter line, one throw could bounce off both ends."""
REBOUND_REACH = max(FACES) // 2
"""From this near an end, one throw can take a train there and back to the same square."""


def validate(board: VlacekBoard) -> Iterator[BoardMistake]:
    return (mistake.within(len(board.cells)) for mistake in _find_mistakes(board))


def _find_mistakes(board: VlacekBoard) -> Iterator[BoardMistake]:
    grid = Grid(*board.line[:1])
    bad_line = _draw_line(board, grid)
    if bad_line:
        yield bad_line
    terminus = None if bad_line else board.terminus
    numbers = SquareNumbers(0 if bad_line else len(board.line))
    for key, squares in (("signals", board.signals), ("buttons", board.buttons), ("brakes", board.brakes)):
        for index, square in enumerate(squares):
            yield from _use(square, (key, index), numbers, terminus)
    for button in board.buttons:
        if button in numbers.users and is_endless_button(button, terminus):
            yield BoardMistake(
                _(
                    "A train could bounce back onto the button on square {square} again and again, "
                    "so a turn could go on for ever."
                ).format(square=button),
                _("Keep buttons more than {count} squares from both ends.").format(count=REBOUND_REACH),
                numbers.users[button],
                (button,),
            )
    for index, track in enumerate(board.side_tracks):
        for end, square in enumerate(track.ends):
            yield from _use(square, ("side_tracks", index, "ends", end), numbers, terminus)
    if not bad_line:
        yield from _check_side_tracks(board, numbers, grid)


def is_reserved(square: int, terminus: int | None) -> bool:
    return square in (STATION, ARROW, terminus)


def check_side_track_route(route: tuple[int, ...], location: Location) -> BoardMistake | None:
    """The mistake of a side track that does not lead from one square, over its own, to another."""
    if route[0] == route[-1]:
        cause, fix = (
            _("This side track has only one end."),
            _("Let its way end on another square of the line."),
        )
    elif len(route) == 2:
        cause, fix = _("This side track has no square of its own."), _("Give it at least two steps.")
    else:
        return None
    return BoardMistake(cause, fix, location, route)


def _draw_line(board: VlacekBoard, grid: Grid) -> BoardMistake | None:
    if bad := grid.draw(board.line):
        return bad.as_mistake(("line",), board.line)
    if len(board.line) < FEWEST_SQUARES:
        return BoardMistake(
            _("The line is too short."),
            _("Give it at least {count} steps.").format(count=FEWEST_SQUARES - 1),
            ("line",),
            tuple(range(len(board.line))),
        )
    return check_size(len(board.line), board.line, ("line",))


def _use(
    square: int, location: Location, numbers: SquareNumbers, terminus: int | None
) -> Iterator[BoardMistake]:
    if is_reserved(square, terminus):
        cause = _("Square {square} is the station, the arrow or the turntable.").format(square=square)
        yield BoardMistake(cause, _("Choose another square."), location, (square,))
    else:
        yield from numbers.use(square, location)


def _check_side_tracks(board: VlacekBoard, numbers: SquareNumbers, grid: Grid) -> Iterator[BoardMistake]:
    good_ends: set[int] = set()
    for index, route in enumerate(board.side_routes):
        start, end, location = route[0], route[-1], ("side_tracks", index)
        if start not in numbers.users or end not in numbers.users:
            continue  # A wrong end has been reported already.
        if mistake := check_side_track_route(route, location):
            yield mistake
        elif start > end:
            cause, fix = _("This side track is drawn backward."), _("Change its direction or length.")
            yield BoardMistake(cause, fix, location, route)
        elif bad := grid.draw([board.cells[square] for square in route], joins_a_square=True):
            yield bad.as_mistake(location, board.cells)
        else:
            good_ends |= {start, end}
    # Where trains can go is only certain if every side track has two good ends of its own.
    if not board.side_tracks or len(good_ends) != 2 * len(board.side_tracks):
        return
    # The limit counts steps, and a side track has one more step than it has squares.
    if too_large := check_size(len(board.cells) + len(board.side_tracks), board.cells, ("side_tracks",)):
        yield too_large
    elif lost := unreachable_squares(board):
        cause = _("Square {square} cannot be reached: every train is sent round it through a lake.")
        fix = _("Leave a plain square among the ends of the side tracks.")
        yield BoardMistake(cause.format(square=lost[0]), fix, ("side_tracks",), tuple(lost))


def is_endless_button(square: int, terminus: int | None) -> bool:
    """Whether a train could bounce off an end of the line back onto this button.

    From farther away than `REBOUND_REACH`, a train that bounces still stops nearer the end than it began.
    The terminus counts although only the house rule `exact_terminus` makes trains bounce off it.
    """
    return square - STATION <= REBOUND_REACH or (terminus is not None and terminus - square <= REBOUND_REACH)


def unreachable_squares(board: VlacekBoard) -> list[int]:
    """The main-line squares on which no throw lets a train stop, going either way."""
    reached = {STATION}
    for first, homeward in ((ARROW, False), (board.terminus, True)):
        seen, waiting = {first}, [first]
        while waiting:
            new = set(_stops(board, waiting.pop(), homeward)) - seen
            seen |= new
            waiting += new
        reached |= seen
    return [square for square in range(board.terminus + 1) if square not in reached]


def _stops(board: VlacekBoard, origin: int, homeward: bool) -> Iterator[int]:
    effect = board.effect(origin, homeward)
    for turn_off in (True,) if effect == "doksy" else (True, False) if effect == "bike" else (False,):
        square = origin
        for face in FACES:
            if square == (STATION if homeward else board.terminus):
                break
            square = board.step(square, homeward, turn_off=turn_off and face == 1)
            yield square
