"""Reads the lines of a Mensch board file.

A game can end on every board that is accepted: a 1 takes a pawn onward, and from a gate into its zone as
long as that has a square for each player. A turn ends as long as the ring has a gap for a push to stop in.
"""

from game.definition import BoardFormat
from game.engine.actions import FACES
from game.engine.rules import SEATS
from game.files.document import Entry, Fields, carry_on
from game.files.squares import Squares
from game.files.ways import DIRECTIONS, Cell, Paper, read_way
from game.games.mensch.board import MenschBoard, Zone
from game.i18n import _

Zones = dict[int, tuple[Cell, ...]]


def read(name: str, fields: Fields) -> MenschBoard:
    paper = Paper()
    track: tuple[Cell, ...] = ()
    starts: tuple[int, ...] = ()
    zones: Zones = {}
    springboards: dict[int, tuple[int, ...]] = {}
    with carry_on():
        track = _read_track(fields["track"], paper)
    squares = Squares(len(track) or None)
    with carry_on():
        starts = _read_starts(fields["starts"], squares)
    with carry_on():
        zones = _read_zones(fields["zones"], track, squares, paper)
    with carry_on():
        springboards = _read_springboards(fields["springboards"], zones, squares)
    if 0 < len(track) < (needed := max(len(SEATS) * len(zones), max(FACES)) + 1):
        fields["track"].complain(
            _("The track is too short: pawns could push each other round it for ever."),
            _("Give it at least {count} squares.").format(count=needed),
        )
    return MenschBoard(
        name, track, starts, tuple(Zone(gate, zones[gate], springboards.get(gate, ())) for gate in zones)
    )


def summary(board: MenschBoard) -> dict[str, int]:
    return {
        _("Squares on the track"): len(board.track),
        _("Zones, and pawns for each player"): len(board.zones),
        _("Springboards"): len(board.springboards),
    }


def _read_track(entry: Entry, paper: Paper) -> tuple[Cell, ...]:
    steps = paper.walk(read_way(entry), (0, 0))
    cells = [step.cell for step in steps]
    # A track that runs on past its beginning lies on itself too, but that is not the news.
    if cells[-1] != (0, 0) and (0, 0) not in cells:
        paper.draw(steps)
    if cells[-1] != (0, 0):
        steps[-1].leg.refuse(
            _("The track does not end where it began."),
            _("Its end is “{way}” away from there: change some lengths.").format(way=_way_home(cells[-1])),
        )
    *others, first = paper.draw(steps)
    return (first, *others)


def _way_home(cell: Cell) -> str:
    axes = ((name, -right * cell[0] - down * cell[1]) for name, (right, down) in DIRECTIONS.items())
    return ", ".join(f"{name} {length}" for name, length in axes if length > 0 and "-" not in name)


def _use_each(entry: Entry, squares: Squares) -> tuple[int, ...]:
    used = []
    for item in entry.items():
        with carry_on():
            used.append(squares.use(item))
    return tuple(used)


def _read_starts(entry: Entry, squares: Squares) -> tuple[int, ...]:
    starts = _use_each(entry, squares)
    are_all_read = len(starts) == len(entry.items())
    if are_all_read and len(starts) != len(SEATS):
        entry.refuse(_("There must be four starts."), _("Give one for each seat."))
    return starts


def _read_zones(entry: Entry, track: tuple[Cell, ...], squares: Squares, paper: Paper) -> Zones:
    """Each gate with its zone's squares; nothing unless every gate is known."""
    pairs = list(entry.pairs())
    zones: Zones = {}
    for key, way in pairs:
        gate = None
        with carry_on():
            if squares.number(key) in zones:
                key.given_twice(key.text())
            gate = squares.use(key)
            zones[gate] = ()
        with carry_on():
            legs = read_way(way)
            if sum(leg.length for leg in legs) < len(SEATS):
                way.complain(
                    _("This zone has no room for a pawn of every player, so the game could not end."),
                    _("Give it at least {count} squares.").format(count=len(SEATS)),
                )
            if track and gate is not None:
                zones[gate] = paper.draw(paper.walk(legs, track[gate]))
    if not pairs or len(zones) > len(SEATS):
        entry.refuse(_("There must be one to four zones."), _("Write each like “39: up 4”."))
    return zones if len(zones) == len(pairs) else {}


def _read_springboards(entry: Entry, zones: Zones, squares: Squares) -> dict[int, tuple[int, ...]]:
    springboards: dict[int, tuple[int, ...]] = {}
    for key, listed in entry.pairs():
        with carry_on():
            found = _use_each(listed, squares)
            gate = Squares(None).number(key)
            if zones and gate not in zones:
                key.refuse(
                    _("These springboards lead to square {square}, which is no gate.").format(square=gate),
                    _("Use one of these: {words}.").format(words=", ".join(map(str, zones))),
                )
            if gate in springboards:
                key.given_twice(key.text())
            springboards[gate] = found
    return springboards


BOARD_FORMAT = BoardFormat(
    required_keys=("track", "starts", "zones"), optional_keys=("springboards",), read=read, summary=summary
)
