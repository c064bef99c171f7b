"""Parses and writes the lines of a Můj vláček board file."""

from game.board_files.fields import BoardFields
from game.board_files.grid import ORIGIN, Cell, span
from game.board_files.legs import (
    DIRECTIONS_COMMENT,
    Leg,
    LegTracer,
    parse_legs,
    write_legs,
    write_numbered_legs,
)
from game.board_files.squares import NO_SQUARE, SquareNumbers
from game.engine.definition import BoardFormat
from game.games.vlacek.board import SideTrack, VlacekBoard
from game.games.vlacek.checks import FEWEST_SQUARES, check_side_track_route, is_reserved, validate
from game.i18n import _
from game.yaml_files.document import Entry, Unreadable, skip_if_unreadable


def parse(name: str, fields: BoardFields) -> VlacekBoard:
    tracer = LegTracer(ORIGIN)
    line: tuple[Cell, ...] = ()
    with fields.part("line"):
        legs = parse_legs(fields["line"])
        cells = tracer.trace(legs, ORIGIN)
        tracer.draw(legs, cells)
        line = tuple(cells)
    usable_line = line if len(line) >= FEWEST_SQUARES else ()
    numbers = SquareNumbers(len(usable_line))
    signals, buttons, brakes = (
        _parse_squares(fields, key, numbers) for key in ("signals", "buttons", "brakes")
    )
    side_tracks = _SideTrackParser(fields, usable_line, tracer).parse_all()
    return VlacekBoard(name, line, signals, buttons, brakes, side_tracks)


def _parse_squares(fields: BoardFields, key: str, numbers: SquareNumbers) -> tuple[int, ...]:
    with skip_if_unreadable():
        return numbers.parse_list(fields, fields[key], (key,))
    return ()


class _SideTrackParser:
    def __init__(self, fields: BoardFields, line: tuple[Cell, ...], tracer: LegTracer) -> None:
        """`line` is empty if the main line has a mistake. No side track can be traced then."""
        self._fields, self._line, self._tracer = fields, line, tracer
        self._numbers = SquareNumbers(len(line))
        self._are_kinds_known = True

    def parse_all(self) -> tuple[SideTrack, ...]:
        tracks = []
        with self._fields.part("side_tracks"):
            for index, entry in enumerate(self._fields.items_of("side_tracks")):
                tracks.append(SideTrack("bike", (NO_SQUARE, NO_SQUARE), ()))
                with self._fields.part("side_tracks", index, entry=entry):
                    tracks[index] = self._parse(entry, index)
            if not self._are_kinds_known:
                raise Unreadable  # Which squares can be reached depends on the kinds.
        return tuple(tracks)

    def _parse(self, entry: Entry, index: int) -> SideTrack:
        keys = entry.fields(("kind", "from", "way"))
        kind, start, end = "", NO_SQUARE, NO_SQUARE
        legs: list[Leg] = []
        cells: tuple[Cell, ...] = ()
        with skip_if_unreadable():
            kind = keys["kind"].keyword(("bike", "doksy"))
        self._are_kinds_known &= bool(kind)
        with self._fields.part("side_tracks", index, "ends", 0, entry=keys.get("from")):
            start = self._numbers.parse(keys["from"])
        with skip_if_unreadable():
            legs = parse_legs(keys["way"])
        with self._fields.part("side_tracks", index, "ends", 1, entry=legs[-1].entry if legs else None):
            end, cells = self._trace(legs, start)
        if NO_SQUARE < end < start:  # A board stores each side track in the outward direction.
            self._fields.swap(("side_tracks", index, "ends", 0), ("side_tracks", index, "ends", 1))
            start, end, cells = end, start, cells[::-1]
        return SideTrack("doksy" if kind == "doksy" else "bike", (start, end), cells)

    def _trace(self, legs: list[Leg], start: int) -> tuple[int, tuple[Cell, ...]]:
        """The square on which a side track ends, and the cells between its ends."""
        line = self._line
        if not (legs and line and start in self._numbers) or is_reserved(start, len(line) - 1):
            raise Unreadable
        cells = self._tracer.trace(legs, line[start])
        end = line.index(cells[-1]) if cells[-1] in line else start
        if mistake := check_side_track_route((start, *[NO_SQUARE] * (len(cells) - 2), end), ()):
            legs[-1].entry.refuse(mistake.cause, mistake.fix)
        self._tracer.draw(legs, cells, joins_a_square=True)
        return end, tuple(cells[1:-1])


def write(board: VlacekBoard) -> str:
    lines = [
        "# The main line, drawn as on squared paper. It begins at the station, which is square 0.",
        "# Square 1 has the arrow, and the last square is the turntable.",
        DIRECTIONS_COMMENT,
        "line:",
        write_numbered_legs(board.line),
        "",
        f"buttons: {list(board.buttons)}   # throw again",
        f"signals: {list(board.signals)}   # wait for an even number",
        f"brakes: {list(board.brakes)}   # miss a turn",
        "",
        "# A side track leaves the line at one square, and its way must end on another.",
        "# A train may take a bike track, and must take one through the lake at Doksy.",
        "side_tracks:",
    ]
    for track, route in zip(board.side_tracks, board.side_routes, strict=True):
        legs = write_legs([board.cells[square] for square in route])
        lines += [
            f"  - kind: {track.kind}",
            f"    from: {route[0]}",
            f"    way: {legs}   # ends on {route[-1]}",
        ]
    return "\n".join(lines)


def summary(board: VlacekBoard) -> dict[str, int]:
    return {
        _("Steps from the station to the turntable"): board.terminus,
        _("Buttons"): len(board.buttons),
        _("Signals"): len(board.signals),
        _("Brakes"): len(board.brakes),
        _("Side tracks"): len(board.side_tracks),
    }


BOARD_FORMAT = BoardFormat(
    required_keys=("line",),
    optional_keys=("signals", "buttons", "brakes", "side_tracks"),
    parse=parse,
    validate=validate,
    write=write,
    summary=summary,
    span=lambda board: span(board.cells),
)
