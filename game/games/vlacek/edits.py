"""Drawing a railway: its draft, and what each tool does to it."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.board_files.editing import tracks
from game.board_files.editing.edits import OFF_THE_TRACK, TAKEN, Edits, Remedy, Tool
from game.board_files.editing.grid_paths import Obstacles, Way, carried_over, nearest, straight
from game.board_files.grid import Cell
from game.board_files.mistakes import BoardMistake
from game.games.vlacek.board import ARROW, SideTrack, VlacekBoard
from game.games.vlacek.checks import FEWEST_SQUARES, is_endless_button
from game.i18n import N_, _

StampKind = Literal["signal", "button", "brake"]
BranchKind = Literal["bike", "doksy"]

RAILS = Tool(
    "rails",
    "editor/rails",
    N_("Rails"),
    N_("Draw a railway. To change it, add to its end or redraw a stretch."),
    "chuff",
    ink="#BBA47A",
)
_STAMPS: dict[StampKind, Tool] = {
    "signal": Tool(
        "signal",
        "vlacek/signal",
        N_("Signal"),
        N_("Tap a free square: trains wait there for an even number."),
        "signal_green",
    ),
    "button": Tool(
        "button",
        "vlacek/button",
        N_("Button"),
        N_("Tap a free square away from the ends: trains throw again there."),
        "button",
    ),
    "brake": Tool(
        "brake", "vlacek/brake", N_("Brake"), N_("Tap a free square: trains miss a turn there."), "brake"
    ),
}
_BRANCHES: dict[BranchKind, Tool] = {
    "bike": Tool(
        "bike",
        "vlacek/bike",
        N_("Cycle path"),
        N_("Tap two free squares for a cycle path between them, or draw it."),
        "bike_bell",
        ink="#EE9A58",
    ),
    "doksy": Tool(
        "doksy",
        "vlacek/doksy",
        N_("Lake"),
        N_("Tap two free squares for a lake between them, or draw its way."),
        "splash",
        ink="#55B7E8",
    ),
}
RUBBER = Tool(
    "rubber",
    "editor/rubber",
    N_("Rubber"),
    N_("Rub things out, or rub the railway out from its end."),
    "swing",
    ink="#FFD9E9",
)


class Stamp(Struct, frozen=True):
    kind: StampKind
    cell: Cell


class Branch(Struct, frozen=True):
    """A side track, with both of its ends."""

    kind: BranchKind
    way: Way


class VlacekDraft(Struct, frozen=True):
    line: Way = ()
    stamps: tuple[Stamp, ...] = ()
    branches: tuple[Branch, ...] = ()


class VlacekEdits(Edits[VlacekBoard, VlacekDraft]):
    draft_type = VlacekDraft
    tools = (RAILS, *_STAMPS.values(), *_BRANCHES.values(), RUBBER)

    def empty(self) -> VlacekDraft:
        return VlacekDraft()

    def draft_of(self, board: VlacekBoard) -> VlacekDraft:
        squares = zip(_STAMPS, (board.signals, board.buttons, board.brakes), strict=True)
        routes = zip(board.side_tracks, board.side_routes, strict=True)
        return VlacekDraft(
            board.line,
            tuple(Stamp(kind, board.line[square]) for kind, listed in squares for square in listed),
            tuple(Branch(track.kind, tuple(board.cells[it] for it in route)) for track, route in routes),
        )

    def board_of(self, draft: VlacekDraft, name: str) -> VlacekBoard:
        square = draft.line.index
        signals, buttons, brakes = (
            tuple(sorted(square(it.cell) for it in draft.stamps if it.kind == kind)) for kind in _STAMPS
        )
        side_tracks = []
        for branch in draft.branches:
            way = branch.way if square(branch.way[0]) < square(branch.way[-1]) else branch.way[::-1]
            side_tracks.append(SideTrack(branch.kind, (square(way[0]), square(way[-1])), way[1:-1]))
        return VlacekBoard(name, draft.line, signals, buttons, brakes, tuple(side_tracks))

    def is_sound(self, draft: VlacekDraft) -> bool:
        ways = [draft.line]
        for branch in draft.branches:
            if len(branch.way) < 3 or not Obstacles(*ways).allow_link(branch.way):
                return False
            ways.append(branch.way)
        used = _used(draft)
        return Obstacles().allow(draft.line) and len(used) == len(set(used) & set(_usable(draft.line)))

    def apply(self, draft: VlacekDraft, tool: Tool, stroke: Way, *, mirrored: bool = False) -> VlacekDraft:
        if tool is RAILS:
            return _with_line(draft, tracks.drawn(draft.line, stroke, [it.way for it in draft.branches]))
        if tool is RUBBER:
            return _rubbed(draft, stroke)
        if branch_kind := next((kind for kind, it in _BRANCHES.items() if it is tool), None):
            return _with_branch(draft, branch_kind, stroke)
        return _stamped(draft, tool, stroke)

    def link_ends(self, draft: VlacekDraft, tool: Tool) -> Sequence[Cell]:
        return _free(draft) if tool in _BRANCHES.values() else ()

    def link(self, draft: VlacekDraft, start: Cell, end: Cell) -> Way | None:
        return Obstacles(draft.line, *(it.way for it in draft.branches)).shortest_link(start, end)

    def why_not(self, draft: VlacekDraft, tool: Tool, stroke: Way) -> str | None:
        if tool is RUBBER and not set(stroke).isdisjoint(draft.line):
            return N_("The railway can only be rubbed out from its ends.")
        if tool in _STAMPS.values():
            return _obstacle(draft, *_stamping(draft, tool, stroke))
        return None

    def tool_at(self, draft: VlacekDraft, cell: Cell) -> Tool | None:
        return next((_STAMPS[it.kind] for it in draft.stamps if it.cell == cell), None)

    def cells(self, draft: VlacekDraft) -> Sequence[Cell]:
        return self.board_of(draft, "").cells

    def remedy(self, draft: VlacekDraft, mistake: BoardMistake) -> Remedy:
        if len(draft.line) < FEWEST_SQUARES:
            return Remedy(_("Draw on from its end."), RAILS, draft.line[-1:])
        return super().remedy(draft, mistake)


def _usable(line: Way) -> Way:
    """The station, the arrow and the turntable carry nothing else."""
    return line[ARROW + 1 : -1]


def _used(draft: VlacekDraft) -> list[Cell]:
    return [*(it.cell for it in draft.stamps), *(it.way[end] for it in draft.branches for end in (0, -1))]


def _free(draft: VlacekDraft) -> list[Cell]:
    used = set(_used(draft))
    return [cell for cell in _usable(draft.line) if cell not in used]


def _with_line(draft: VlacekDraft, line: Way) -> VlacekDraft:
    usable = _usable(line)
    places = carried_over([it.cell for it in draft.stamps], draft.line, usable)
    return VlacekDraft(
        line,
        tuple(Stamp(it.kind, places[it.cell]) for it in draft.stamps if it.cell in places),
        tuple(it for it in draft.branches if it.way[0] in usable and it.way[-1] in usable),
    )


def _stamping(draft: VlacekDraft, tool: Tool, stroke: Way) -> tuple[Stamp | None, Stamp]:
    """The stamp that a stroke lifts, and the one that it puts down. A tap on a stamp replaces it."""
    lifted = next((it for it in draft.stamps if it.cell == stroke[0]), None)
    kind = lifted.kind if lifted and len(stroke) > 1 else next(it for it in _STAMPS if _STAMPS[it] is tool)
    return lifted, Stamp(kind, nearest(stroke[-1], draft.line, 1) or stroke[-1])


def _obstacle(draft: VlacekDraft, lifted: Stamp | None, stamp: Stamp) -> str | None:
    if stamp.cell not in draft.line:
        return OFF_THE_TRACK
    if stamp.cell not in _usable(draft.line):
        return N_("The station, the arrow and the turntable carry nothing else.")
    if stamp.cell in _used(draft) and not (lifted and lifted.cell == stamp.cell):
        return TAKEN
    if stamp.kind == "button" and is_endless_button(draft.line.index(stamp.cell), len(draft.line) - 1):
        return N_("So near the station or the turntable, a train could bounce back onto the button for ever.")
    return None


def _stamped(draft: VlacekDraft, tool: Tool, stroke: Way) -> VlacekDraft:
    lifted, stamp = _stamping(draft, tool, stroke)
    if stamp == lifted or _obstacle(draft, lifted, stamp):
        return draft
    return replace(draft, stamps=(*(it for it in draft.stamps if it is not lifted), stamp))


def _with_branch(draft: VlacekDraft, kind: BranchKind, stroke: Way) -> VlacekDraft:
    free = _free(draft)
    while len(stroke) > 1 and stroke[0] in draft.line and stroke[1] in draft.line:
        stroke = stroke[1:]
    start = nearest(stroke[0], free, 1)
    if start is None:
        return draft
    rest = stroke[1:] if stroke[0] in draft.line else straight(start, stroke[0]) + stroke[1:]
    way = Obstacles(draft.line, *(it.way for it in draft.branches)).link((start, *rest), free)
    if way is None or len(way) < 3 or len(stroke) < 2:
        return draft
    return replace(draft, branches=(*draft.branches, Branch(kind, way)))


def _rubbed(draft: VlacekDraft, stroke: Way) -> VlacekDraft:
    """A stroke that begins on an end of the line takes the line. Any other takes what lies on it first."""
    under = set(stroke)
    cleared = VlacekDraft(
        draft.line,
        tuple(it for it in draft.stamps if it.cell not in under),
        tuple(it for it in draft.branches if under.isdisjoint(it.way)),
    )
    if cleared != draft and stroke[0] not in (draft.line[0], draft.line[ARROW], draft.line[-1]):
        return cleared
    return _with_line(cleared, tracks.rubbed(draft.line, stroke))
