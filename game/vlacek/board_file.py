"""Reads the lines of a Můj vláček board file."""

from game.engine.vocabulary import FACES
from game.files.document import Entry, Fields, carry_on
from game.files.ways import Cell, claim, walk
from game.i18n import _
from game.vlacek.board import ARROW, SideTrack, VlacekBoard

REQUIRED_KEYS = ("line",)
OPTIONAL_KEYS = ("signals", "buttons", "brakes", "side_tracks")


def read(name: str, fields: Fields) -> VlacekBoard:
    taken = {(0, 0)}
    line = ((0, 0), *claim(walk(fields["line"], (0, 0)), taken))
    if len(line) < (needed := max(FACES) + 2):
        fields["line"].refuse(
            _("The line is too short."), _("Give it at least {count} squares.").format(count=needed)
        )
    used: dict[int, Entry] = {}

    def use(square: int, entry: Entry) -> int:
        if square in used:
            entry.complain(
                _("Square {square} is already used in line {line}.").format(
                    square=square, line=used[square].line
                ),
                _("Choose another square."),
            )
        used[square] = entry
        return square

    def squares(key: str) -> tuple[int, ...]:
        found = []
        for entry in fields[key].items() if key in fields else ():
            with carry_on():
                found.append(use(entry.number(ARROW + 1, len(line) - 2), entry))
        return tuple(found)

    signals, buttons, brakes = squares("signals"), squares("buttons"), squares("brakes")
    side_tracks = []
    for entry in fields["side_tracks"].items() if "side_tracks" in fields else ():
        with carry_on():
            side_tracks.append(_read_side_track(entry, line, taken))
            for end in side_tracks[-1].ends:
                use(end, entry)
    return VlacekBoard(name, line, signals, buttons, brakes, tuple(side_tracks))


def _read_side_track(entry: Entry, line: tuple[Cell, ...], taken: set[Cell]) -> SideTrack:
    fields = entry.fields(("kind", "from", "way"))
    start = fields["from"].number(ARROW + 1, len(line) - 2)
    *steps, (last_cell, last_leg) = walk(fields["way"], line[start])
    if not steps or last_cell == line[start] or last_cell not in line[ARROW + 1 : -1]:
        last_leg.refuse(
            _("This side track has only one end."), _("Let its way end on another square of the line.")
        )
    cells, end = claim(steps, taken), line.index(last_cell)
    is_bike = fields["kind"].keyword(("bike", "doksy")) == "bike"
    ends = (min(start, end), max(start, end))
    return SideTrack("bike" if is_bike else "doksy", ends, cells if start < end else cells[::-1])
