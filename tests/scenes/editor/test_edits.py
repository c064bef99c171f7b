"""Random edits on every game's drafts, and what particular strokes do."""

import math
import random
from dataclasses import replace

import pytest

from game.board_files.editing.symmetry import symmetries
from game.board_files.grid import DIRECTIONS
from game.board_files.read_write import classic_board, read_board, shipped_paths
from game.computer.chances import win_chances
from game.computer.players import run_to_end
from game.games.catalogue import GAMES
from game.play.session import GameSession
from game.scenes.editor.open_draft import OpenDraft, new_draft
from game.scenes.shared.boards.draft_renderer import draft_picture
from game.storage.drawn_boards import DrawnBoards
from game.storage.home import open_home
from tests.scenes.editor.hands import through
from tests.tables import play_randomly, setup_for

STEPS = list(DIRECTIONS.values())


@pytest.fixture
def family():
    with open_home() as family:
        yield family


def random_stroke(chance, cells):
    """A tap, a scribble, a detour from one square to another, or on an empty table a ring."""
    if not cells:
        radii = [(chance.uniform(3, 6), eighth * math.tau / 8) for eighth in range(8)]
        ring = [(round(radius * math.cos(angle)), round(radius * math.sin(angle))) for radius, angle in radii]
        return through(*ring, ring[0])
    start = chance.choice(cells) if chance.random() < 0.9 else (chance.randint(-5, 9), 2)
    corners = [start]
    for _leg in range(chance.choice((0, 0, 1, 2, 3, 5))):
        (right, down), length = chance.choice(STEPS), chance.randint(1, 5)
        corners.append((corners[-1][0] + right * length, corners[-1][1] + down * length))
    if len(corners) > 1 and chance.random() < 0.5:
        corners.append(chance.choice(cells))
    return through(*corners)


def edit_randomly(work, chance):
    edits = work.edits
    if (dials := edits.dials(work.draft)) and chance.random() < 0.1:
        dial = chance.choice(dials)
        return edits.turn(work.draft, dial.name, chance.choice(dial.allowed[:3]))
    needed = work.flaws[0].remedy.tool if work.flaws else None
    tool = needed if needed and chance.random() < 0.6 else chance.choice(edits.tools)
    stroke = random_stroke(chance, edits.cells(work.draft))
    if tool is needed and (marked := work.flaws[0].remedy.cells) and chance.random() < 0.5:
        stroke = through(marked[-1], stroke[-1], marked[0])
    draft = edits.apply(work.draft, tool, stroke, mirrored=chance.random() < 0.6)
    if draft == work.draft:
        edits.why_not(draft, tool, stroke)  # The editor asks after any such stroke, so it must not raise.
    return draft


def reopened(work):
    """From the disk alone, as on another day."""
    with open_home() as family:
        boards = DrawnBoards(work.game, family.database, family.writer)
        stored = (
            boards.unfiled()[0] if work.flaws else boards.draft_of(work.path, read_board(work.path, GAMES)[1])
        )
    return OpenDraft(work.boards, stored)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("name", GAMES)
def test_random_edits_can_be_undone_and_what_is_ready_can_be_played(name, seed, family, window):
    writer = family.writer
    game, chance = GAMES[name], random.Random(seed)
    edits = game.graphics.editor.edits
    start = (
        edits.draft_of(read_board(chance.choice(shipped_paths(game)), GAMES)[1])
        if seed % 2
        else edits.empty()
    )
    work = new_draft(DrawnBoards(game, family.database, writer), start)
    history, ready = [start], []
    for step in range(120):
        draft = edit_randomly(work, chance)
        assert edits.is_sound(draft)
        if draft == work.draft:
            continue
        work.change(draft)
        history.append(draft)
        if step % 8 == 0:
            draft_picture(work.editor.canvas, draft, (160, 120))
        if step % 8 == 0 or not (work.flaws or ready):
            writer.wait()
            assert reopened(work).draft == draft
            if not work.flaws:
                ready.append(read_board(work.path, GAMES, game)[1])
    assert len(history) > 10
    assert ready
    for board in ready[-2:]:
        session = GameSession(replace(setup_for(name), board=board))
        match = play_randomly(session, actions=40).match
        assert sum(run_to_end(win_chances(game, match.rules, match.position)).values()) == pytest.approx(1)
        assert play_randomly(session).match.winners
    writer.wait()
    work = reopened(work)
    for draft in reversed(history):
        assert work.draft == draft
        work.undo()
    for draft in history:
        assert work.draft == draft
        work.redo()


@pytest.mark.parametrize("name", GAMES)
def test_every_shipped_board_comes_out_of_its_draft_unchanged(name):
    edits = GAMES[name].graphics.editor.edits
    for path in shipped_paths(GAMES[name]):
        board = read_board(path, GAMES)[1]
        assert edits.board_of(edits.draft_of(board), board.name) == board


class Sketch:
    def __init__(self, name, *, empty=False):
        self.edits = GAMES[name].graphics.editor.edits
        self.first = self.edits.draft_of(classic_board(GAMES[name]))
        self.draft = self.edits.empty() if empty else self.first

    def use(self, tool, *corners, mirrored=True):
        tool = next(it for it in self.edits.tools if it.name == tool)
        self.draft = self.edits.apply(self.draft, tool, through(*corners), mirrored=mirrored)
        return self.edits.board_of(self.draft, "Classic")


def test_things_keep_their_place_when_the_railway_before_them_grows():
    sketch, before = Sketch("vlacek"), classic_board(GAMES["vlacek"])
    after = sketch.use("rails", (1, 2), (1, 3), (2, 3), (2, 2))
    assert len(after.line) == len(before.line) + 2
    assert after.signals == (9, 22)
    assert (sketch.draft.stamps, sketch.draft.branches) == (sketch.first.stamps, sketch.first.branches)


def test_a_thing_on_a_redrawn_stretch_moves_to_the_new_one():
    sketch, before = Sketch("vlacek"), classic_board(GAMES["vlacek"])
    assert before.line[13] == (9, 0)
    after = sketch.use("rails", (8, -2), (10, -2), (11, -1), (11, 0), (10, 1), (8, 1))
    assert (9, 0) not in after.line
    assert len(after.brakes) == 2


@pytest.mark.parametrize(
    ("name", "tool", "corners", "reason"),
    [
        ("vlacek", "button", [(1, 2)], "So near the station"),
        ("vlacek", "signal", [(0, 1)], "the arrow"),
        ("vlacek", "signal", [(4, -2), (9, 0)], "there already"),
        ("vlacek", "signal", [(7, -8)], "only goes on a square"),
        ("vlacek", "bike", [(7, -2), (7, -8)], "two free squares"),
        ("vlacek", "rails", [(7, -2), (7, -8)], "add to its end"),
        ("vlacek", "rubber", [(7, -2)], "only be rubbed out from its ends"),
        ("mensch", "gate", [(0, -1)], "Four gates are the most"),
        ("mensch", "start", [(0, 0), (-1, 0)], "there already"),
        ("mensch", "start", [(0, 0), (9, 9)], "only goes on a square"),
        ("popeye", "caddy", [(0, 0)], "coaster of their own"),
        ("popeye", "tee", [(1, 7), (3, 6)], "coaster of their own"),
        ("popeye", "tee", [(1, 7), (1, 1)], "there already"),
        ("popeye", "tee", [(1, 7), (1, 9)], "only goes on a coaster"),
    ],
)
def test_what_is_impossible_does_not_snap_into_place_and_has_a_reason(name, tool, corners, reason):
    sketch = Sketch(name)
    sketch.use(tool, *corners)
    assert sketch.draft == sketch.first
    tool = next(it for it in sketch.edits.tools if it.name == tool)
    assert reason in (sketch.edits.why_not(sketch.draft, tool, through(*corners)) or tool.hint)


def test_the_railway_stops_where_it_would_run_into_itself():
    line = Sketch("vlacek", empty=True).use("rails", (0, 0), (4, 0), (4, 2), (2, 2), (2, -3)).line
    assert line == through((0, 0), (4, 0), (4, 2), (2, 2), (2, 1))


@pytest.mark.parametrize(
    "corners", [[(2, -4), (2, -2), (4, -2), (4, -4)], [(-2, 0), (-2, 1), (0, 1), (0, 0)]]
)
def test_a_mirrored_bend_keeps_the_seats_equally_far_apart(corners):
    sketch = Sketch("mensch")
    board = sketch.use("path", *corners)
    quarter = len(board.track) // 4
    assert quarter > 10
    assert {board.distance(a, b) for a, b in zip(board.starts[1:], board.starts, strict=False)} == {quarter}
    assert any(
        all(mirror((x, y)) == (-2 - x, y) for x, y in board.track) for mirror in symmetries(board.track)
    )
    assert len(Sketch("mensch").use("path", *corners, mirrored=False).track) == 30 + quarter


@pytest.mark.parametrize(("gate", "hooks"), [((0, -6), 4), ((1, -6), 2), ((-6, -6), 4)])
def test_a_bent_zone_is_never_repeated_as_a_hooked_cross(gate, hooks):
    sketch = Sketch("mensch", empty=True)
    sketch.use("path", (-6, -6), (6, -6), (6, 6), (-6, 6), (-6, -6))
    bend = (max(gate[0], -4), -4)
    sketch.use("gate", gate, bend, (bend[0] + 2, -4))
    ways = {zone.way for zone in sketch.draft.zones}
    assert len(ways) == 4
    assert sum(way != through(way[0], way[-1]) for way in ways) == hooks
    assert {tuple((-y, x) for x, y in way) for way in ways} != ways


def test_things_come_move_and_go_in_fours_only_with_the_mirror():
    sketch = Sketch("mensch")
    assert len(sketch.use("springboard", (0, -1)).springboards) == 16
    assert {1, 11, 21, 31} < sketch.edits.board_of(sketch.draft, "").springboards.keys()
    assert {3, 13, 23, 33} < sketch.use("springboard", (0, -1), (0, -3)).springboards.keys()
    assert len(sketch.use("rubber", (0, -3), mirrored=False).springboards) == 15
    assert len(sketch.use("rubber", (0, -2)).springboards) == 11


def test_a_smaller_course_keeps_every_green_and_figure():
    sketch = Sketch("popeye")
    draft = sketch.edits.turn(sketch.edits.turn(sketch.draft, "across", 2), "down", 2)
    assert len(draft.rows) == len(draft.rows[0]) == 6
    assert set("".join(draft.rows)) >= set("123456TOB")
