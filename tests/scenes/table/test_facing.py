"""Round the table, a dialog faces the person whom it concerns, and the input turns with it."""

import pygame
import pytest

from game.play.session import GameSession
from game.scenes.game.host import start_game
from game.scenes.result.page import Result
from game.scenes.shared.table.page import Table
from game.ui.drawing import theme
from tests.driver import Finger, Keyboard, Mouse
from tests.tables import play_randomly, setup_for, sit_down

SEATS = range(4)
# For the person at each seat: the way to their own edge, and the arrow that points there.
TOWARDS = [
    ((0, 1), pygame.K_DOWN),
    ((-1, 0), pygame.K_LEFT),
    ((0, -1), pygame.K_UP),
    ((1, 0), pygame.K_RIGHT),
]


def on_turn(driver, seat):
    session = GameSession(setup_for("vlacek", ("human",) * 4))
    play_randomly(session, until=lambda it: it.position.turns > 4 and it.actor == seat and it.dice)
    return sit_down(driver, session)


def pause_of(seat):
    return f"pause_{seat}" if seat else "pause"


def green_button(driver):
    """Where the page's main button really is in the picture."""
    mask = pygame.mask.from_threshold(driver.app.display.surface, theme.ACCENT, (2, 2, 2))
    return pygame.Vector2(mask.connected_component().centroid())


def is_towards(driver, at, seat):
    return (at - driver.app.screen.rect.center).dot(TOWARDS[seat][0]) > 100


@pytest.mark.parametrize("seat", SEATS)
def test_a_rule_card_and_the_rules_face_the_player_on_turn(launch, seat):
    driver = launch(Finger, round_table=True)
    table = on_turn(driver, seat)
    driver.post(pygame.KEYDOWN, key=pygame.K_F1, mod=0, scancode=0)
    driver.frame()
    assert is_towards(driver, green_button(driver), seat)
    driver.wait(1)
    driver.tap(green_button(driver))
    assert driver.page.index == 1
    driver.press("back")
    driver.wait(1)
    driver.tap(table.view.camera.point(table.tabletop.setup.board.cells[32]))  # A brake.
    driver.wait(1)
    assert is_towards(driver, green_button(driver), seat)
    driver.tap(green_button(driver))
    assert driver.page is table


@pytest.mark.parametrize("seat", SEATS)
def test_arrows_move_the_focus_the_way_they_point(launch, seat):
    driver = launch(Keyboard, round_table=True)
    on_turn(driver, seat)
    driver.press(pause_of(seat))
    driver.strike(TOWARDS[seat][1])
    assert driver.page.focused.key == "mute"


@pytest.mark.parametrize("seat", SEATS)
def test_the_button_under_the_mouse_lights_up(launch, seat):
    driver = launch(Mouse, round_table=True)
    on_turn(driver, seat)
    driver.press(pause_of(seat))
    at = green_button(driver)
    driver.post(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0))
    driver.frame()
    assert pygame.mask.from_threshold(driver.app.display.surface, theme.ACCENT, (2, 2, 2)).count() < 100


@pytest.mark.parametrize("seat", SEATS)
def test_the_result_faces_a_person_whoever_has_won(launch, seat):
    driver, kinds = launch(Finger, round_table=True), ["human" if it == seat else "easy" for it in SEATS]
    driver.app.pages.go(start_game(driver.app, play_randomly(GameSession(setup_for("vlacek", kinds)))))
    driver.until(lambda: isinstance(driver.page, Result) and driver.offered())
    assert is_towards(driver, green_button(driver), seat)
    driver.tap(green_button(driver))
    assert isinstance(driver.page, Table)


def test_side_by_side_nothing_is_turned(launch):
    driver = launch(round_table=False)
    on_turn(driver, 2)
    driver.press("pause")
    driver.press("rules")
    assert is_towards(driver, green_button(driver), 0)


@pytest.mark.parametrize("seat", SEATS)
def test_the_pause_faces_whoever_pressed_it(launch, seat):
    driver = launch(Finger, round_table=True)
    on_turn(driver, (seat + 1) % 4)
    driver.press(pause_of(seat))
    assert driver.page.quarters == seat
    driver.press("rules")
    assert is_towards(driver, green_button(driver), seat)
