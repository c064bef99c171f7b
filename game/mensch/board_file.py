"""Reads the lines of a Mensch board file."""

from game.engine.rules import SEATS
from game.engine.vocabulary import FACES
from game.files.document import Entry, Fields, carry_on
from game.files.ways import Cell, claim, walk
from game.i18n import _
from game.mensch.board import MenschBoard, Zone

REQUIRED_KEYS = ("track", "starts", "zones")
OPTIONAL_KEYS = ("springboards",)


def read(name: str, fields: Fields) -> MenschBoard:
    taken: set[Cell] = set()
    track = _read_track(fields["track"], taken)
    spaces = _Spaces(len(track))
    starts: tuple[int, ...] = ()
    with carry_on():
        starts = _read_starts(fields["starts"], spaces)
    zones = _read_zones(fields["zones"], track, spaces, taken)
    springboards = (
        _read_springboards(fields["springboards"], zones, spaces) if "springboards" in fields else {}
    )
    if len(track) < (needed := max(len(SEATS) * len(zones), max(FACES)) + 1):
        fields["track"].complain(
            _("The track is too short for all the pawns."),
            _("Give it at least {count} squares.").format(count=needed),
        )
    return MenschBoard(
        name, track, starts, tuple(Zone(gate, zones[gate], springboards.get(gate, ())) for gate in zones)
    )


class _Spaces:
    """Hands out the track's spaces, each for one purpose."""

    def __init__(self, count: int) -> None:
        self.last = count - 1
        self._used: dict[int, Entry] = {}

    def use(self, entry: Entry) -> int:
        space = entry.number(0, self.last)
        if space in self._used:
            entry.complain(
                _("Square {square} is already used in line {line}.").format(
                    square=space, line=self._used[space].line
                ),
                _("Choose another square."),
            )
        self._used[space] = entry
        return space


def _read_track(entry: Entry, taken: set[Cell]) -> tuple[Cell, ...]:
    steps = walk(entry, (0, 0))
    end, last_leg = steps[-1]
    if end != (0, 0):
        last_leg.refuse(_("The track does not end where it began."), _("Make it a closed ring."))
    return claim([steps[-1], *steps[:-1]], taken)


def _read_starts(entry: Entry, spaces: _Spaces) -> tuple[int, ...]:
    if len(entry.items()) != len(SEATS):
        entry.refuse(_("There must be four starts."), _("Give one for each seat."))
    return tuple(spaces.use(start) for start in entry.items())


def _read_zones(
    entry: Entry, track: tuple[Cell, ...], spaces: _Spaces, taken: set[Cell]
) -> dict[int, tuple[Cell, ...]]:
    pairs = list(entry.pairs())
    if not 1 <= len(pairs) <= len(SEATS):
        entry.refuse(_("There must be one to four zones."), _("Write each like “39: up 4”."))
    zones: dict[int, tuple[Cell, ...]] = {}
    for key, way in pairs:
        with carry_on():
            gate = spaces.use(key)
            zones[gate] = ()
            zones[gate] = claim(walk(way, track[gate]), taken)
            if len(zones[gate]) < len(SEATS):
                way.complain(
                    _("This zone has no room for a pawn of every player, so the game could not end."),
                    _("Give it at least {count} squares.").format(count=len(SEATS)),
                )
    return zones


def _read_springboards(
    entry: Entry, zones: dict[int, tuple[Cell, ...]], spaces: _Spaces
) -> dict[int, tuple[int, ...]]:
    springboards: dict[int, tuple[int, ...]] = {}
    for key, listed in entry.pairs():
        with carry_on():
            gate = key.number(0, spaces.last)
            if gate not in zones:
                key.refuse(
                    _("These springboards lead to square {square}, which is no gate.").format(square=gate),
                    _("Use one of these: {words}.").format(words=", ".join(map(str, zones))),
                )
            if gate in springboards:
                key.refuse(_("“{key}” is given twice.").format(key=gate), _("Delete one of the two."))
            springboards[gate] = tuple(spaces.use(space) for space in listed.items())
    return springboards
