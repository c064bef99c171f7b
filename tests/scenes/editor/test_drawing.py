"""Boards made on the screen, with real input events."""

import math

import pygame
import pytest
from msgspec.structs import replace

from game.board_files.read_write import classic_board, read_board
from game.games.catalogue import GAMES
from game.scenes.editor.widgets import Rings
from game.scenes.setup.page import SetupPage
from game.ui.widgets import Label
from tests.driver import Finger, Keyboard, Mouse, Pad
from tests.scenes.editor.hands import drag, open_editor, painted, stamp, through
from tests.scenes.test_printing import printed
from tests.tables import run


def words(driver):
    return " ".join(it.text for it in driver.page.widgets if isinstance(it, Label))


def draw_railway(driver):
    drag(driver, (-4, -1), (-4, 1), (-2, 3), (2, 3), (4, 1), (4, -2), wobble=0.2)
    stamp(driver, "signal", (-2, 3))
    driver.press("bike")
    drag(driver, (-1, 3), (-1, 2), (0, 1), (4, 1), wobble=0.2)


def draw_loop(driver):
    """The editor hands over each next tool by itself."""
    drag(driver, (0, 3), (-3, 3), (-3, -3), (3, -3), (3, 3), (0, 3), wobble=0.2)
    drag(driver, (3, 3))
    driver.press("mirror")
    drag(driver, (0, 3))
    stamp(driver, "springboard", (0, -3))


def lay_coasters(driver):
    for field in range(9):
        drag(driver, (field, 2 * field % 9))
    driver.press("dials")
    driver.press(("balls", -1))
    driver.press(("balls", -1))


FROM_NOTHING = {"vlacek": draw_railway, "mensch": draw_loop, "popeye": lay_coasters}


@pytest.mark.parametrize("game", FROM_NOTHING)
def test_a_finger_makes_a_board_that_is_played_and_printed(launch, home, tmp_path, monkeypatch, game):
    driver = launch(Finger, speed="instant")
    editor = open_editor(driver, game)
    driver.press("play")
    assert driver.page is editor
    FROM_NOTHING[game](driver)
    driver.press("more")
    driver.press("print")
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))  # So that no viewer opens.
        patch.setattr("os.startfile", lambda path: None, raising=False)
        assert printed(driver, driver.page).read_bytes().startswith(b"%PDF")
    while driver.page is not editor:
        driver.page.back()
    driver.press("play")
    assert isinstance(driver.page, SetupPage)
    path = home / "boards" / f"my-{game}-1.yaml"
    assert run("check", path).returncode == 0
    driver.press("start")
    assert driver.page.tabletop.setup.board.name == "My board 1"
    driver.play_to_the_result()


def rebuild_railway(driver, board):
    def placed(squares):
        return [(board.cells[it][0] - 4, board.cells[it][1] - 3) for it in squares]

    for first in range(0, board.terminus, 3):  # The view moves out as the line reaches its edge.
        drag(driver, *placed(range(first, first + 4)))
    for tool, squares in (("signal", board.signals), ("button", board.buttons), ("brake", board.brakes)):
        stamp(driver, tool, *placed(squares))
    for track, route in zip(board.side_tracks, board.side_routes, strict=True):
        driver.press(track.kind)
        drag(driver, *placed(route))


def rebuild_cross(driver, board):
    track = [(x + 1, y + 5) for x, y in board.track]
    drag(driver, *track, track[0])
    drag(driver, track[0])
    drag(driver, track[39])
    driver.press("springboard")
    for square in board.zones[0].springboards:
        for _gate in board.zones:
            if driver.page.open_draft.board.springboards.get(square) != 39:
                drag(driver, track[square])


def rebuild_coasters(driver, board):
    stamp(driver, "green", (1, 1), (3, 0), (7, 0), (1, 4), (3, 3), (7, 3))
    for tool, *cells in (("tee", (1, 7)), ("olivia", (5, 2)), ("brutus", (5, 5)), ("caddy", (4, 7), (7, 6))):
        stamp(driver, tool, *cells)


@pytest.mark.parametrize(
    ("game", "rebuild"),
    [("vlacek", rebuild_railway), ("mensch", rebuild_cross), ("popeye", rebuild_coasters)],
)
def test_the_classic_board_can_be_rebuilt(launch, home, game, rebuild):
    driver, classic = launch(Mouse), classic_board(GAMES[game])
    open_editor(driver, game)
    rebuild(driver, classic)
    driver.press("back")
    assert read_board(home / "boards" / f"my-{game}-1.yaml", GAMES)[1] == replace(classic, name="My board 1")


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_a_wobbly_finger_draws_straight_lines_and_can_take_them_back(launch, size):
    driver = launch(Finger, size=size)
    editor = open_editor(driver, "vlacek")
    drag(driver, (-5, 0), (0, 0), (3, 3), (6, 3), (4, 3), wobble=0.25)
    assert editor.open_draft.draft.line == through((-5, 0), (0, 0), (3, 3), (4, 3))


def test_a_freehand_ring_closes_although_it_overshoots(launch):
    driver = launch(Finger)
    editor = open_editor(driver, "mensch")
    turns = [(4 + step / 140, step / 20) for step in range(135)]
    points = [editor.renderer.point((size * math.cos(it), size * math.sin(it))) for size, it in turns]
    driver.wait(0.5)
    driver.down(points[0])
    for point in points:
        driver.move(point)
    driver.up(points[-1])
    driver.frame()
    assert "There must be four starts." in words(driver)


def test_the_picture_follows_before_the_finger_lifts_and_escape_takes_it_back(launch):
    driver = launch(Finger)
    editor = open_editor(driver, "mensch")
    driver.wait(0.5)
    bare = pygame.image.tobytes(driver.app.display.surface, "RGB")
    drag(driver, (-3, 0), (3, 0), lift=False)
    painted(driver)
    assert editor.renderer.shown.track == through((-3, 0), (3, 0))
    driver.post(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)
    driver.up(editor.renderer.point((3, 0)))
    driver.frame()
    painted(driver)
    assert driver.page is editor
    assert pygame.image.tobytes(driver.app.display.surface, "RGB") == bare


def test_a_resting_hand_draws_nothing_and_hinders_nobody(launch):
    driver = launch(Finger)
    editor = open_editor(driver, "vlacek")
    driver.wait(0.5)
    for finger in (1, 2):
        driver.down(editor.renderer.point((4 + finger, 4)), finger)
    driver.wait(2)
    drag(driver, (-5, 0), (3, 0))
    for finger in (1, 2):
        driver.up(editor.renderer.point((4 + finger, 4)), finger)
    driver.frame()
    assert editor.open_draft.draft.line == through((-5, 0), (3, 0))


def test_a_mistake_is_marked_at_its_square_in_the_words_of_check(launch):
    driver = launch()
    editor = open_editor(driver, "vlacek", "change")
    line = editor.open_draft.draft.line
    driver.press("rubber")
    drag(driver, *line[:31:-1])
    assert "bounce back onto the button on square 29" in words(driver)
    assert [it.points for it in editor.widgets if isinstance(it, Rings)] == [
        [editor.renderer.point(line[29])]
    ]
    driver.press("undo")
    assert "bounce" not in words(driver)
    assert editor.open_draft.draft.line == line


ARROWS = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}
KEYS = {"L": pygame.K_LEFT, "R": pygame.K_RIGHT, "U": pygame.K_UP, "D": pygame.K_DOWN}


def steer(driver, moves):
    """Letters are directions, and a dot confirms."""
    for move in moves:
        if move == ".":
            driver.confirm(0)
        elif isinstance(driver, Pad):
            driver.post(pygame.JOYHATMOTION, instance_id=0, hat=0, value=(ARROWS[move][0], -ARROWS[move][1]))
            driver.frame()
        else:
            driver.strike(KEYS[move])


@pytest.mark.parametrize("device", [Keyboard, Pad])
def test_keys_and_a_pad_draw_stamp_and_move(launch, device):
    driver = launch(device)
    editor = open_editor(driver, "vlacek")
    steer(driver, "LLLL.RRRRRDRDRRLUU.")
    assert editor.open_draft.draft.line == through((-4, 0), (0, 0), (2, 2), (3, 2), (3, 0))
    driver.press("brake")
    driver.press("paper")  # The cursor is still on the turntable, where no brake can go.
    steer(driver, "LLL.")
    assert editor.open_draft.board.brakes == (4,)
    steer(driver, ".LL.")
    assert editor.open_draft.board.brakes == (2,)
    steer(driver, "L" * 20)
    assert editor.focused.key != "paper"
    driver.press("play")
    assert driver.page.board.brakes == (2,)


def test_arrows_go_their_own_way_on_a_board_that_is_turned(launch):
    driver = launch(Keyboard, size=(480, 800))
    editor = open_editor(driver, "vlacek")
    steer(driver, ".DDD.")
    first, *_between, last = map(editor.renderer.point, editor.open_draft.draft.line)
    assert (last - first).normalize() == (0, 1)


def test_a_resting_finger_sees_what_lifting_it_will_give(launch):
    driver = launch(Finger)
    editor = open_editor(driver, "vlacek")
    drag(driver, (-3, 0), (1, 0), lift=False)
    driver.move(between := editor.renderer.point((1.6, 0.3)))
    driver.wait(1)
    painted(driver)
    shown = editor.renderer.shown
    driver.up(between)
    driver.frame()
    assert editor.open_draft.draft == shown
    assert shown.line[-1] == (2, 0)


def minutes(driver):
    driver.until(lambda: "About" in words(driver))
    return int(words(driver).partition("About ")[2].split()[0])


def test_the_meter_follows_the_board_and_the_number_of_players(launch):
    driver = launch()
    editor = open_editor(driver, "vlacek")
    assert "meter" not in driver.offered()
    drag(driver, (-4, -3), (4, -3))
    short = minutes(driver)
    drag(driver, (4, -3), (4, 3), (-4, 3), (-4, 0), (2, 0))
    driver.until(lambda: not editor.needs_frames)
    for_two = minutes(driver)
    driver.press("meter")
    driver.until(lambda: not editor.needs_frames)
    assert "for 3 players" in words(driver)
    assert short < for_two < minutes(driver)


def test_a_board_too_large_to_see_says_so_and_can_be_played(launch):
    driver = launch()
    open_editor(driver, "vlacek")
    drag(driver, (-4, 0), (4, 0))
    for column in range(4, 26):  # The view must make room for each step.
        assert "too large" not in words(driver)
        drag(driver, (column, 0), (column + 1, 0))
    assert "too large to see" in words(driver)
    driver.press("play")
    assert len(driver.page.board.line) == 31


@pytest.mark.parametrize("game", FROM_NOTHING)
def test_surprises_are_ready_and_never_replace_what_was_drawn(launch, home, game):
    driver = launch()
    editor = open_editor(driver, game, "surprise")
    first = editor.open_draft.draft
    driver.press("surprise")
    assert editor.open_draft.draft != first
    assert not editor.open_draft.flaws
    cells = editor.open_draft.edits.cells(editor.open_draft.draft)
    stamp(
        driver,
        "rubber",
        next(it for it in cells if editor.open_draft.edits.tool_at(editor.open_draft.draft, it)),
    )
    assert "surprise" not in driver.offered()


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_the_size_bar_names_its_numbers_and_hides_neither_a_mistake_nor_the_board(launch, size):
    driver = launch(Finger, size=size)
    editor = open_editor(driver, "popeye", "change")
    stamp(driver, "rubber", (1, 7))
    driver.press("dials")
    assert "The tee is missing." in words(driver)
    assert "Balls for each player" in words(driver)
    assert editor.renderer.point((4, 8.5)).y <= editor.control(("balls", 1)).rect.top


def test_escape_closes_the_size_bar_before_the_editor(launch):
    driver = launch(Keyboard)
    editor = open_editor(driver, "popeye", "change")
    driver.press("dials")
    driver.press(("balls", -1))
    driver.strike(pygame.K_ESCAPE)
    assert (driver.page, editor.focused.key) == (editor, "dials")
    assert ("balls", -1) not in driver.offered()
    driver.wait(1)
    driver.strike(pygame.K_ESCAPE)
    assert driver.page is not editor


def test_a_refused_drop_says_why(launch):
    driver = launch(Finger)
    open_editor(driver, "popeye", "change")
    drag(driver, (1, 7), (3, 6))
    assert "Carts need a coaster of their own." in words(driver)


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
@pytest.mark.parametrize("ends", [((0, -4), (0, 4)), ((-4, 0), (4, 0))], ids=["narrow", "flat"])
def test_a_railway_is_played_the_way_up_that_it_was_drawn(launch, size, ends):
    driver = launch(Finger, size=size, explain=False)
    editor = open_editor(driver, "vlacek")
    drag(driver, *ends)
    drawn = editor.renderer.camera.direction((1, 0))
    driver.press("play")
    driver.press("start")
    assert driver.page.view.camera.direction((1, 0)) == drawn


def test_the_view_moves_out_over_several_frames_and_ends_as_if_painted_at_once(launch):
    driver = launch(Finger)
    editor = open_editor(driver, "mensch")
    unit = editor.renderer.camera.unit
    drag(driver, (0, -6), (0, 6))
    assert editor.renderer.camera.unit < unit
    assert editor.renderer.is_moving
    painted(driver)
    sliced = pygame.image.tobytes(driver.app.display.surface, "RGB")
    editor.renderer.picture_for(pygame.Surface((8, 8)))  # Another size makes it forget what it has painted.
    editor.refresh()
    driver.frame()
    assert pygame.image.tobytes(driver.app.display.surface, "RGB") == sliced


@pytest.mark.parametrize(
    ("game", "tool", "cell"), [("vlacek", "brake", (1, 0)), ("popeye", "brutus", (4, 4))]
)
def test_a_thing_dragged_from_its_button_lands_as_a_tap_would_put_it(launch, game, tool, cell):
    driver = launch(Finger)
    page = open_editor(driver, game)
    if game == "vlacek":
        drag(driver, (-4, 0), (4, 0))
    before = page.open_draft.draft
    driver.frame(0.5)
    driver.down(driver.place_of(tool))
    driver.move(page.renderer.point(cell))
    driver.frame()
    driver.up(page.renderer.point(cell))
    driver.frame()
    dropped = page.open_draft.draft
    driver.press("undo")
    stamp(driver, tool, cell)
    assert before != dropped == page.open_draft.draft


def test_a_thing_dropped_while_the_size_bar_is_open_lands_where_it_was_aimed(launch):
    driver = launch(Finger)
    page = open_editor(driver, "popeye")
    driver.press("dials")
    painted(driver)
    driver.down(driver.place_of("brutus"))
    driver.up(page.renderer.point((4, 7)))
    driver.frame()
    assert page.open_draft.edits.tool_at(page.open_draft.draft, (4, 7)).name == "brutus"


def test_a_resting_hand_that_slides_off_a_tool_drops_nothing(launch):
    driver = launch(Finger)
    page = open_editor(driver, "popeye")
    driver.frame(0.5)
    for finger in (0, 1):
        driver.down(driver.place_of("brutus"), finger)
    driver.wait(4)
    driver.up(page.renderer.point((4, 4)), 0)
    driver.frame()
    assert page.open_draft.is_empty


@pytest.mark.parametrize("tool", ["bike", "doksy"])
@pytest.mark.parametrize("ends", [((3, 0), (3, 3)), ((5, 3), (2, 3)), ((2, 0), (8, 2))])
def test_two_taps_make_a_side_track(launch, tool, ends):
    driver = launch(Finger)
    open_draft = open_editor(driver, "vlacek").open_draft
    drag(driver, (0, 0), (7, 0), (8, 1), (8, 2), (7, 3), (0, 3))
    painted(driver)
    stamp(driver, tool, (6, 0), (6, 0), ends[0])  # The second tap lets go of the first.
    assert (open_draft.draft.branches, driver.page.speech) == ((), "Now tap the square where it ends.")
    drag(driver, ends[1])
    [branch] = open_draft.draft.branches
    assert (branch.kind, branch.way[0], branch.way[-1]) == (tool, *ends)
    assert not open_draft.flaws


def test_another_tool_forgets_the_first_of_two_taps(launch):
    driver = launch(Finger)
    open_draft = open_editor(driver, "vlacek").open_draft
    drag(driver, (0, 0), (9, 0))
    stamp(driver, "bike", (3, 0))
    stamp(driver, "doksy", (7, 0))
    assert open_draft.draft.branches == ()
