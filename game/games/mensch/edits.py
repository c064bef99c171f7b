"""Drawing a Mensch board: its tools, and what a stroke with each of them means."""

from collections.abc import Sequence

from game.board_files.editing import tracks
from game.board_files.editing.edits import OFF_THE_TRACK, TAKEN, Edits, Remedy, Tool
from game.board_files.editing.grid_paths import Way, carried_over, nearest
from game.board_files.editing.symmetry import changed_all_round
from game.board_files.grid import Cell
from game.board_files.mistakes import BoardMistake
from game.games.mensch import placing
from game.games.mensch.board import MenschBoard
from game.games.mensch.checks import MOST_ZONES
from game.games.mensch.draft import MenschDraft, draft_of
from game.i18n import N_, _

PATH = Tool(
    "path",
    "editor/loop",
    N_("Track"),
    N_("Draw a big loop. To reshape it, draw from one of its squares to another."),
    "hop",
    ink="#E0D7BF",
)
START = Tool("start", "editor/start", N_("House"), N_("Tap a free square where pieces come in."), "enter")
GATE = Tool(
    "gate",
    "mensch/gate",
    N_("Gate"),
    N_("Tap a free square for a gate, or draw its zone from there. Four gates are the most."),
    "score",
    ink="#CDB595",
)
SPRINGBOARD = Tool(
    "springboard",
    "mensch/springboard_tool",
    N_("Springboard"),
    N_("Tap a free square for a springboard. Tap it again to choose another gate."),
    "spring",
)
RUBBER = Tool(
    "rubber",
    "editor/rubber",
    N_("Rubber"),
    N_("Rub out things, or squares of the track."),
    "swing",
    "#FFD9E9",
)
_TOOLS = {"start": START, "gate": GATE, "springboard": SPRINGBOARD}
_NO_ROOM = N_("There is no room for the gate's zone there.")


class MenschEdits(Edits[MenschBoard, MenschDraft]):
    draft_type = MenschDraft
    tools = (PATH, START, GATE, SPRINGBOARD, RUBBER)
    has_mirror = True

    def empty(self) -> MenschDraft:
        return MenschDraft()

    def draft_of(self, board: MenschBoard) -> MenschDraft:
        return draft_of(board)

    def board_of(self, draft: MenschDraft, name: str) -> MenschBoard:
        return draft.as_board(name)

    def is_sound(self, draft: MenschDraft) -> bool:
        return draft.is_sound()

    def apply(self, draft: MenschDraft, tool: Tool, stroke: Way, *, mirrored: bool = False) -> MenschDraft:
        if tool is PATH:
            return _drawn(draft, stroke, mirrored)
        if tool is RUBBER:
            return _rubbed(draft, stroke, mirrored)
        things = draft.things()
        if tool is GATE and (way := _zone_meant(draft, stroke)):
            return placing.with_zone(draft, way, mirrored)
        target = nearest(stroke[-1], draft.track, 1)
        if target is None:
            return draft
        if stroke[0] in things and target != stroke[0]:
            return placing.moved(draft, stroke[0], target, mirrored)
        if tool is SPRINGBOARD and things.get(target, "springboard") == "springboard":
            return placing.with_springboard(draft, target, mirrored)
        if tool is START and target not in things:
            return placing.with_start(draft, target, mirrored)
        return draft

    def why_not(self, draft: MenschDraft, tool: Tool, stroke: Way) -> str | None:
        if tool in (PATH, RUBBER):
            return None
        things, target = draft.things(), nearest(stroke[-1], draft.track, 1)
        if tool is GATE and (way := _zone_meant(draft, stroke)):
            if way[0] in things:
                return None
            return N_("Four gates are the most.") if len(draft.zones) == MOST_ZONES else _NO_ROOM
        if target is None:
            return OFF_THE_TRACK
        if target in things:
            is_own = target == stroke[0] and _TOOLS[things[target]] is tool
            return None if is_own else TAKEN
        if things.get(stroke[0]) == "gate":
            return _NO_ROOM
        return N_("A springboard needs a gate to lead to.") if tool is SPRINGBOARD else None

    def tool_at(self, draft: MenschDraft, cell: Cell) -> Tool | None:
        return _TOOLS.get(draft.things().get(cell, ""))

    def cells(self, draft: MenschDraft) -> Sequence[Cell]:
        return draft.as_board("").cells

    def remedy(self, draft: MenschDraft, mistake: BoardMistake) -> Remedy:
        if not tracks.is_loop(draft.track):
            return Remedy(_("Draw on until the two ends meet."), PATH, draft.track[:1] + draft.track[-1:])
        if mistake.location == ("track",):
            return Remedy(mistake.fix, PATH)
        if mistake.location == ("starts",):
            return Remedy(_(START.hint), START, super().remedy(draft, mistake).cells)
        if not draft.zones:
            return Remedy(_("Tap a free square for a gate."), GATE)
        return super().remedy(draft, mistake)


def _drawn(draft: MenschDraft, stroke: Way, mirrored: bool) -> MenschDraft:
    """A zone that the new track runs over makes way. If it finds no other room, the stroke does nothing."""
    track = tracks.drawn(draft.track, stroke, (), as_loop=True)
    if track == draft.track:
        return draft
    is_reshaped = tracks.is_loop(draft.track) and tracks.is_loop(track)
    choices = (changed_all_round(draft.track, track), track) if mirrored and is_reshaped else (track,)
    for choice in choices:
        places = carried_over(draft.things(), draft.track, choice)
        result = placing.rearranged(draft, choice, places)
        if len(result.zones) == sum(zone.gate in places for zone in draft.zones):
            return result
    return draft


def _zone_meant(draft: MenschDraft, stroke: Way) -> Way | None:
    """The way, from its gate, that a stroke gives a zone. None if the stroke drags something instead."""
    for zone in draft.zones:
        if stroke[0] in zone.way[1:]:
            return zone.way[: zone.way.index(stroke[0])] + stroke
    thing = draft.things().get(stroke[0])
    if thing:
        return stroke if thing == "gate" and stroke[-1] not in draft.track else None
    gate = nearest(stroke[0], draft.track, 1)
    if gate is None or gate in draft.things():
        return None
    return stroke if gate == stroke[0] else (gate, *stroke) if len(stroke) > 1 else (gate,)


def _rubbed(draft: MenschDraft, stroke: Way, mirrored: bool) -> MenschDraft:
    """A stroke that begins on a bare square takes the track. Any other takes what stands on it first."""
    things = draft.things()
    hit = [cell for cell in stroke if cell in things]
    hit += [zone.gate for zone in draft.zones if not set(zone.way).isdisjoint(stroke)]
    if hit and (stroke[0] in things or stroke[0] not in draft.track):
        gone = {it for cell in hit for it in placing.partners(draft, cell, mirrored)}
        return placing.rearranged(draft, draft.track, {it: it for it in things if it not in gone})
    track = tracks.rubbed(draft.track, stroke, as_loop=True)
    return placing.rearranged(draft, track, {it: it for it in things if it in track})
