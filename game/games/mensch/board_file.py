"""Parses and writes the lines of a Mensch board file."""

from msgspec.structs import replace

from game.board_files.fields import BoardFields
from game.board_files.grid import ORIGIN, Cell, span
from game.board_files.legs import DIRECTIONS_COMMENT, LegTracer, parse_legs, write_legs, write_numbered_legs
from game.board_files.squares import NO_SQUARE, SquareNumbers
from game.engine.definition import BoardFormat
from game.games.mensch.board import MenschBoard, Zone
from game.games.mensch.checks import SHORTEST_ZONE, are_gates_known, open_track, validate
from game.i18n import _
from game.yaml_files.document import Entry, Unreadable, skip_if_unreadable


def parse(name: str, fields: BoardFields) -> MenschBoard:
    tracer = LegTracer()
    track: tuple[Cell, ...] = ()
    starts: tuple[int, ...] = ()
    zones = [Zone(NO_SQUARE, (), ())]
    with fields.part("track"):
        track = _parse_track(fields["track"], tracer)
    numbers = SquareNumbers(len(track))
    with fields.part("starts"):
        starts = numbers.parse_list(fields, fields["starts"], ("starts",))
    with fields.part("zones"):
        zones = _parse_zones(fields, track, numbers, tracer)
    with skip_if_unreadable():
        _add_springboards(fields, zones, numbers)
    return MenschBoard(name, track, starts, tuple(zones))


def _parse_track(entry: Entry, tracer: LegTracer) -> tuple[Cell, ...]:
    legs = parse_legs(entry)
    cells = tracer.trace(legs, ORIGIN)
    # A track that overshoots its beginning also collides with itself, but the overshoot is the real mistake.
    if cells[-1] == ORIGIN or ORIGIN not in cells[1:]:
        tracer.draw(legs, cells)
    if cells[-1] != ORIGIN:
        mistake = open_track(ORIGIN, cells[-1])
        legs[-1].entry.refuse(mistake.cause, mistake.fix)
    return tuple(cells[:-1])


def _parse_zones(
    fields: BoardFields, track: tuple[Cell, ...], numbers: SquareNumbers, tracer: LegTracer
) -> list[Zone]:
    zones: list[Zone] = []
    for index, (key, value) in enumerate(fields["zones"].pairs()):
        gate, legs = NO_SQUARE, []
        with fields.part("zones", index, "gate", entry=key):
            number = numbers.parse(key)
            if number in numbers and any(zone.gate == number for zone in zones):
                key.refuse_duplicate(key.text())
            gate = number
        with fields.part("zones", index, "length", entry=value):
            legs = parse_legs(value)
        # If the zone cannot be drawn, these placeholders still let validation check its length.
        cells = [ORIGIN] * min(sum(leg.length for leg in legs), SHORTEST_ZONE)
        with fields.part("zones", index, "shape", entry=value):
            if not (legs and track and gate in numbers):
                raise Unreadable
            traced = tracer.trace(legs, track[gate])
            tracer.draw(legs, traced)
            cells = traced[1:]
        zones.append(Zone(gate, tuple(cells), ()))
    return zones


def _add_springboards(fields: BoardFields, zones: list[Zone], numbers: SquareNumbers) -> None:
    gates, seen = [zone.gate for zone in zones], set[int]()
    for key, listed in fields["springboards"].pairs():
        with skip_if_unreadable():
            index = _zone_index(key, gates)
            squares = list(zones[index].springboards) if zones else []
            for entry in listed.items():
                squares.append(NO_SQUARE)
                with fields.part("springboards", index, len(squares) - 1, entry=entry):
                    squares[-1] = numbers.parse(entry)
            if zones:
                zones[index] = replace(zones[index], springboards=tuple(squares))
            seen.add(_parse_gate(key, gates if are_gates_known(gates, numbers) else [], seen))


def _zone_index(key: Entry, gates: list[int]) -> int:
    """Springboards with a wrong gate go to the first zone, so that validation still checks them."""
    with skip_if_unreadable():
        gate = SquareNumbers(0).parse(Entry(key.node, mistakes=[]))  # `_parse_gate` reports any mistake.
        if gate in gates:
            return gates.index(gate)
    return 0


def _parse_gate(key: Entry, gates: list[int], seen: set[int]) -> int:
    """The gate that a line of springboards leads to. Without `gates`, any square may be one."""
    any_square = SquareNumbers(0)
    gate = any_square.parse(key)
    if gate not in any_square:
        mistake = any_square.off_board(gate, ("springboards",))
        key.refuse(mistake.cause, mistake.fix)
    if gates and gate not in gates:
        key.refuse(
            _("These springboards lead to square {square}, which is no gate.").format(square=gate),
            _("Use one of these: {words}.").format(words=", ".join(map(str, gates))),
        )
    if gate in seen:
        key.refuse_duplicate(key.text())
    return gate


def write(board: MenschBoard) -> str:
    lines = [
        "# The track, drawn as on squared paper. It begins on square 0 and must come back there.",
        DIRECTIONS_COMMENT,
        "track:",
        write_numbered_legs((*board.track, board.track[0])),
        "",
        "# Where each seat's pieces come in, clockwise from the bottom right. Homes find their own place.",
        f"starts: {list(board.starts)}",
        "",
        "# Each gate, and the way its zone runs from there. Everybody gets one piece for each zone.",
        "# The first gate has the first seat's colour, and so on.",
        "zones:",
        *(f"  {zone.gate}: {write_legs((board.track[zone.gate], *zone.cells))}" for zone in board.zones),
        "",
        "# Each gate, and the squares from which a piece may jump to it.",
        "springboards:",
        *(f"  {zone.gate}: {list(zone.springboards)}" for zone in board.zones),
    ]
    return "\n".join(lines)


def summary(board: MenschBoard) -> dict[str, int]:
    return {
        _("Squares on the track"): len(board.track),
        _("Zones, and pieces for each player"): len(board.zones),
        _("Springboards"): len(board.springboards),
    }


BOARD_FORMAT = BoardFormat(
    required_keys=("track", "starts", "zones"),
    optional_keys=("springboards",),
    parse=parse,
    validate=validate,
    write=write,
    summary=summary,
    span=lambda board: span(board.cells),
)
