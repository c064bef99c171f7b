"""What the table shows without a word: the dice, the last round, who is ahead, and why not."""

import pygame
import pytest
from pygame import Vector2

from game.engine.actions import Throw
from game.games.catalogue import GAMES
from game.play.session import GameSession
from game.scenes.game.host import start_game
from game.scenes.shared.table.board_touches import BUBBLE_SECONDS
from game.ui.board.marks import BOB_SECONDS
from tests.driver import Finger
from tests.tables import play_randomly, session_at, setup_for, sit_down

PIP = "#2E2019"


def pixels(driver):
    return pygame.image.tobytes(driver.app.display.surface, "RGB")


def pips(driver, area, least=30):
    """The middles of the dark spots in a part of the window."""
    dark = pygame.mask.from_threshold(driver.app.display.surface.subsurface(area), PIP, (6, 6, 6, 255))
    return [Vector2(it.centroid()) + area.topleft for it in dark.connected_components(least)]


def test_a_die_shows_no_number_until_it_is_thrown(launch):
    driver = launch()
    table = sit_down(driver, session_at("vlacek", {"trains": {"0": "2 out", "2": "waiting"}}))
    card = table.tabletop.layout.cards[0].rect
    assert pips(driver, card) == []
    table.turns.answer(Throw((4,)))
    driver.wait(1.2)
    assert len(pips(driver, card, least=12)) == 4


@pytest.mark.parametrize("flick", [(-150, 0), (-60, -110)])
def test_the_dice_follow_a_flick_and_then_leave_the_board(launch, flick):
    driver = launch(Finger)
    table = sit_down(driver, GameSession(setup_for("mensch")))
    start = Vector2(table.control("throw").rect.center)
    driver.down(start)
    driver.move(start + flick)
    driver.up(start + flick)
    driver.wait(0.8)
    found = pips(driver, table.tabletop.layout.board)
    assert len(found) == table.session.match.steps[0].action.faces[0]
    way = sum(found, Vector2()) / len(found) - start
    assert way.normalize().dot(Vector2(flick).normalize()) > 0.95
    driver.until_asked()
    assert pips(driver, table.tabletop.layout.board) == []


@pytest.mark.parametrize("name", GAMES)
def test_a_table_that_was_played_to_looks_like_one_that_was_resumed(launch, monkeypatch, name):
    monkeypatch.setattr("random.shuffle", lambda buttons: None)
    driver = launch(speed="quick")
    kinds = ("human", "easy", "easy")
    session = play_randomly(GameSession(setup_for(name, kinds)), until=lambda it: it.position.turns >= 12)
    table = sit_down(driver, session)
    while session.match.position.turns < 19 and not session.match.winners:
        table.turns.answer(session.match.legal_actions[0])
        driver.until_asked()
    played = pixels(driver)
    sit_down(driver, session)
    assert pixels(driver) == played


@pytest.mark.parametrize("name", GAMES)
def test_only_the_latest_move_leaves_a_mark(launch, name):
    driver = launch()
    session = play_randomly(
        GameSession(setup_for(name, ("human",) * 3)), until=lambda it: it.position.turns >= 14
    )
    driver.app.pages.go(table := start_game(driver.app, session))
    moves = [[it for event in step.events for it in table.view.trails(event)] for step in session.match.steps]
    latest, mark = [it for it in moves if it][-1], table.tabletop.last_move
    assert mark.spots[0] == latest[0].spots[0]
    assert mark.spots[-1] in [it.spots[-1] for it in latest]


def test_what_waits_for_a_touch_bobs_and_comes_to_rest(launch):
    driver = launch()
    position = {"pieces": {"0": ["0", "10", "home", "home"], "2": ["14", "home", "home", "home"]}}
    table = sit_down(driver, session_at("mensch", position, 3))
    driver.wait(0.4)
    assert set(table.view.lifts) == set(table.choices.picker.selection.pieces)
    assert min(table.view.lifts.values()) > 0.1
    driver.wait(BOB_SECONDS)
    assert not table.view.lifts
    assert not table.needs_frames


def test_round_the_table_a_computers_card_faces_the_nearest_person(launch):
    driver = launch(round_table=True)
    table = sit_down(driver, GameSession(setup_for("mensch", ("easy", "human", "human", "easy"))))
    assert {seat: card.quarters for seat, card in table.tabletop.layout.cards.items()} == {
        0: 1,
        1: 1,
        2: 2,
        3: 2,
    }


def test_a_piece_that_cannot_move_says_why_for_a_while(launch):
    driver = launch(Finger)
    position = {"pieces": {"0": ["0", "10", "home", "home"], "2": ["14", "home", "home", "home"]}}
    table = sit_down(driver, session_at("mensch", position, 3))
    before = pixels(driver)
    driver.tap(tuple(table.view.camera.point(table.tabletop.setup.board.cells[14])))
    assert pixels(driver) != before
    driver.wait(BUBBLE_SECONDS + 0.2)
    assert pixels(driver) == before
    assert not table.needs_frames
    assert len(table.session.match.steps) == 1
