"""Reads the lines of a Můj vláček board file."""

from game.definition import BoardFormat
from game.engine.actions import FACES
from game.files.document import Entry, Fields, Unreadable, carry_on
from game.files.squares import Squares
from game.files.ways import Cell, Leg, Paper, read_way
from game.games.vlacek.board import ARROW, SideTrack, VlacekBoard
from game.games.vlacek.checks import REBOUND_REACH, is_endless_button, unreachable_squares
from game.i18n import _

_STATION_CELL = (0, 0)
_FEWEST_SQUARES = max(FACES) + 2
"""With fewer, one throw could bounce off both ends."""


def read(name: str, fields: Fields) -> VlacekBoard:
    paper = Paper(_STATION_CELL)
    line: tuple[Cell, ...] = ()
    with carry_on():
        line = _read_line(fields["line"], paper)
    squares = Squares(len(line) or None)
    signals, buttons, brakes = (
        _read_squares(fields, key, squares) for key in ("signals", "buttons", "brakes")
    )
    for button in buttons:
        if is_endless_button(button, squares.last):
            squares.used[button].complain(
                _(
                    "A train could bounce back onto the button on square {square} again and again, "
                    "so a turn could go on for ever."
                ).format(square=button),
                _("Keep buttons more than {count} squares from both ends.").format(count=REBOUND_REACH),
            )
    entries, side_tracks = fields.items_of("side_tracks"), []
    for entry in entries:
        with carry_on():
            side_tracks.append(_read_side_track(entry, line, squares, paper))
    board = VlacekBoard(name, line, signals, buttons, brakes, tuple(side_tracks))
    # Side tracks that share an end have been told so, and would lead nowhere certain.
    ends = {end for track in side_tracks for end in track.ends}
    if entries and len(ends) == 2 * len(entries) and (lost := unreachable_squares(board)):
        fields["side_tracks"].complain(
            _("Square {square} cannot be reached: every train is sent round it through a lake.").format(
                square=lost[0]
            ),
            _("Leave a plain square among the ends of the side tracks."),
        )
    return board


def summary(board: VlacekBoard) -> dict[str, int]:
    return {
        _("Steps from the station to the turntable"): board.terminus,
        _("Buttons"): len(board.buttons),
        _("Signals"): len(board.signals),
        _("Brakes"): len(board.brakes),
        _("Side tracks"): len(board.side_tracks),
    }


def _read_line(entry: Entry, paper: Paper) -> tuple[Cell, ...]:
    line = (_STATION_CELL, *paper.draw(paper.walk(read_way(entry), _STATION_CELL)))
    if len(line) < _FEWEST_SQUARES:
        entry.refuse(
            _("The line is too short."),
            _("Give it at least {count} steps.").format(count=_FEWEST_SQUARES - 1),
        )
    return line


def _read_squares(fields: Fields, key: str, squares: Squares) -> tuple[int, ...]:
    found = []
    for entry in fields.items_of(key):
        with carry_on():
            found.append(_use(entry, squares.number(entry), squares))
    return tuple(found)


def _use(entry: Entry, square: int, squares: Squares) -> int:
    if square <= ARROW or square == squares.last:
        entry.refuse(
            _("Square {square} is the station, the arrow or the turntable.").format(square=square),
            _("Choose another square."),
        )
    return squares.use(entry, square)


def _read_side_track(entry: Entry, line: tuple[Cell, ...], squares: Squares, paper: Paper) -> SideTrack:
    fields = entry.fields(("kind", "from", "way"))
    kind, start = "", None
    with carry_on():
        kind = fields["kind"].keyword(("bike", "doksy"))
    with carry_on():
        start = _use(fields["from"], squares.number(fields["from"]), squares)
    legs = read_way(fields["way"])
    if start is None or not line:
        raise Unreadable
    end, cells = _lay_side_track(legs, start, line, paper)
    _use(legs[-1].entry, end, squares)
    if not kind:
        raise Unreadable
    ends = (min(start, end), max(start, end))
    return SideTrack("bike" if kind == "bike" else "doksy", ends, cells if start < end else cells[::-1])


def _lay_side_track(
    legs: list[Leg], start: int, line: tuple[Cell, ...], paper: Paper
) -> tuple[int, tuple[Cell, ...]]:
    """The square on which it ends, and the cells between."""
    steps = paper.walk(legs, line[start])
    _origin, last, leg = steps[-1]
    if last == line[start] or last not in line:
        leg.refuse(
            _("This side track has only one end."), _("Let its way end on another square of the line.")
        )
    if len(steps) == 1:
        leg.refuse(_("This side track has no square of its own."), _("Give it at least two steps."))
    return line.index(last), paper.draw(steps, ends_on_a_square=True)


BOARD_FORMAT = BoardFormat(
    required_keys=("line",),
    optional_keys=("signals", "buttons", "brakes", "side_tracks"),
    read=read,
    summary=summary,
)
