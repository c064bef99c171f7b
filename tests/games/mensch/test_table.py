"""What the table shows of Mensch, and how it answers a touch."""

from dataclasses import replace

import pygame
import pytest

from game.board_files.read_write import read_board
from game.games.catalogue import GAMES
from game.games.mensch.state import Move
from game.games.mensch.view.layout import ROOF, MenschLayout
from game.games.mensch.view.offers import pushed_by_a_tap
from game.play.session import GameSession
from game.system.resources import shipped
from game.ui.board.marks import BOB_SECONDS
from game.ui.board.need import Need
from game.ui.board.offer import Selection
from game.ui.drawing import art
from tests.driver import Finger, Keyboard, Mouse, Pad
from tests.notation import Mensch
from tests.tables import play_randomly, session_at, setup_for, sit_down

HOME = "home home home home"
THREE_IN = "z9.4 z19.4 z29.4"
NAMES = Mensch({"game": "mensch", "turn": 0, "position": {"pieces": {"0": HOME.split(), "2": HOME.split()}}})
PLACES = {NAMES.name(place): place for place in range(len(NAMES.board.cells))}


def table_at(driver, own, other, *faces):
    return sit_down(driver, session_at("mensch", {"pieces": {"0": own.split(), "2": other.split()}}, *faces))


def spot(name):
    return NAMES.board.cells[PLACES[name]]


def touch(driver, at):
    driver.wait(0.5)
    driver.tap(driver.page.view.camera.point(at))


def actions(table):
    return [step.action for step in table.session.match.steps]


def pixels(driver):
    return pygame.image.tobytes(driver.app.display.surface, "RGB")


@pytest.mark.parametrize("device", [Mouse, Finger, Keyboard, Pad])
def test_a_move_needs_no_pick_and_leaves_its_trails(launch, device):
    driver = launch(device)
    table = table_at(driver, "home home 0 10", "home home home 3", 3)
    driver.press(Move(0, 3))
    driver.until_asked()
    walk = table.tabletop.last_move
    assert (walk.seat, walk.spots) == (0, NAMES.board.cells[:4])


def test_a_jump_leaves_a_trail_from_the_springboard_to_the_gate(launch):
    driver = launch()
    table = table_at(driver, "home home 6 10", HOME, 1)
    for name in ("7", "39"):
        touch(driver, spot(name))
        driver.until_asked()
    jump = table.tabletop.last_move
    assert (jump.spots[0], jump.spots[-1]) == (spot("7"), spot("39"))


@pytest.mark.parametrize(
    ("own", "other", "need"),
    [
        (HOME, HOME, Need((6,), "mensch/enter")),
        ("home home home 5", HOME, None),
        ("home home home z9.2", HOME, Need((1, 2, 6), "mensch/walk")),
        (f"38 {THREE_IN}", "home home home z39.4", Need((2, 3, 4), "mensch/points_3")),
        (f"z39.3 {THREE_IN}", HOME, Need((1,), "mensch/points_4")),
    ],
)
def test_the_card_pictures_the_faces_that_help(launch, own, other, need):
    assert table_at(launch(), own, other).tabletop.card.need == need


@pytest.mark.parametrize(
    ("own", "other", "faces", "touched", "picture", "needs"),
    [
        ("home home 0 10", HOME, (), ["10"], "common/throw_first", ()),
        ("home home 0 10", "home home home 25", (3,), ["25"], "common/not_yours", ()),
        ("home home 0 10", HOME, (3,), ["15"], "mensch/too_far", (5,)),
        ("home home 0 10", HOME, (5,), ["12"], "mensch/too_near", (2,)),
        ("home home 0 10", HOME, (3,), ["0", "13"], "mensch/choose", ()),
        ("home 0 20 z9.2", HOME, (3,), ["z9.2"], "mensch/too_high", (1, 2)),
        ("home 0 20 z9.4", HOME, (3,), ["z9.4"], "mensch/at_top", ()),
        ("home 0 20 z9.2", "home home home z9.4", (2,), ["z9.2"], "mensch/zone_full", (1,)),
        ("home 0 20 z9.2", HOME, (1,), ["z9.2", "25"], "mensch/no_move", ()),
        ("home 8 20 z9.4", HOME, (3,), ["z9.2"], "mensch/zone_held", ()),
        ("home home 8 20", "home home home z9.4", (5,), ["z9.4"], "mensch/zone_full", ()),
        ("home home 8 20", HOME, (6,), ["8", "0"], "mensch/choose", ()),
        ("39 z9.1 z19.1 z29.4", "home home z39.3 z39.4", (3,), ["39"], "mensch/zone_full", (1, 2)),
        ("39 z9.1 z19.1 z29.4", HOME, (3,), ["2"], "mensch/waits", ()),
    ],
)
def test_what_cannot_be_played_says_why(launch, own, other, faces, touched, picture, needs):
    driver = launch(Finger)
    table = table_at(driver, own, other, *faces)
    before = actions(table)
    for name in touched:
        touch(driver, spot(name))
    refusal = table.touches.refusal
    assert (refusal.spot, refusal.reason.picture, refusal.needs) == (spot(touched[-1]), picture, needs)
    assert actions(table) == before


def test_a_pawn_at_home_asks_for_a_six(launch):
    driver = launch()
    table = table_at(driver, "home home 0 10", HOME, 3)
    touch(driver, MenschLayout(NAMES.board).home_spot(0, 1))
    assert (table.touches.refusal.reason.picture, table.touches.refusal.needs) == ("mensch/no_six", (6,))


@pytest.mark.parametrize("waits", [True, False])
def test_every_square_is_offered_or_has_a_reason_all_through_a_game(launch, waits):
    setup = setup_for("mensch", ("human",) * 4, rules={"last_piece_waits": waits})
    view = sit_down(launch(), GameSession(setup)).view
    steps = play_randomly(GameSession(setup)).match.steps
    for state in [it.before.state for it in steps if isinstance(it.action, Move)][::4]:
        offer = view.offer(state, view.rules.choices(state))
        pieces = {piece for option in offer.options for piece in option.pieces}
        for picked in (None, *pieces):
            targets = {it.target for it in Selection(offer, picked).targets}
            for cell in set(NAMES.board.cells) - targets - pieces:
                refusal = view.why_not(state, cell, picked)
                assert art.source(refusal.reason.picture)
                assert state.face not in refusal.needs


def around(driver, at):
    box = driver.page.view.camera.square(at, 1.4)
    return driver.app.display.surface.subsurface(box).copy()


def count(picture, colour):
    return pygame.mask.from_threshold(picture, colour, (6, 6, 6)).count()


def test_only_a_piece_that_can_move_bobs_and_it_comes_to_rest(launch):
    driver = launch()
    table = table_at(driver, "home 0 10 z19.4", HOME, 3)
    seen = {"0": set(), "z19.4": set()}
    for _ in range(4):
        driver.wait(0.15)
        for name, pictures in seen.items():
            pictures.add(pygame.image.tobytes(around(driver, spot(name)), "RGB"))
    assert len(seen["0"]) > 1
    assert len(seen["z19.4"]) == 1
    driver.wait(BOB_SECONDS)
    assert not table.needs_frames


def test_a_house_has_one_halo_but_any_of_its_pieces_comes_out(launch):
    driver, layout = launch(Finger), MenschLayout(NAMES.board)
    table = table_at(driver, "home home home 10", HOME, 6)
    driver.wait(BOB_SECONDS)
    white = [count(around(driver, layout.home_spot(0, index)), "white") for index in range(3)]
    assert white[2] > 2 * max(white[:2])
    touch(driver, layout.home_spot(0, 0))
    touch(driver, spot("0"))
    assert actions(table)[1] == Move(-1, 0)


def test_a_landing_place_shows_round_a_piece_that_would_be_pushed(launch):
    driver = launch()
    table = table_at(driver, "home home 0 10", "home home 3 25", 3)
    mover = table.view.roster.colours[0].main
    assert count(around(driver, spot("3")), mover) > count(around(driver, spot("13")), mover) / 2
    assert count(around(driver, spot("25")), mover) == 0


def test_a_piece_that_a_tap_would_pick_up_is_no_landing_place_until_another_is_in_hand(launch):
    driver = launch()
    table = table_at(driver, "home home 0 3", HOME, 3)
    assert pushed_by_a_tap(table.choices.picker.selection) == set()
    touch(driver, spot("0"))
    assert pushed_by_a_tap(table.choices.picker.selection) == {spot("3")}
    touch(driver, spot("3"))
    assert actions(table)[-1] == Move(0, 3)


@pytest.mark.parametrize("thing", ["tree", "flowers", "roof"])
def test_the_scenery_answers_a_touch_and_comes_to_rest(launch, thing):
    board = read_board(shipped("boards") / "mensch-butterfly.yaml", GAMES)[1]
    driver, layout = launch(Finger), MenschLayout(board)
    table = sit_down(driver, GameSession(replace(setup_for("mensch"), board=board)))
    spots = {it.picture: it.spot for it in layout.ornaments}
    spots["roof"] = layout.homes[0] + ROOF
    driver.until(lambda: not table.needs_frames)
    before = pixels(driver)
    touch(driver, spots[thing])
    driver.wait(0.5)
    assert driver.page is table
    assert pixels(driver) != before
    driver.wait(2)
    assert pixels(driver) == before
    assert not table.needs_frames
    assert not actions(table)
