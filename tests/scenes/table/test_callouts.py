"""In an ordinary game, a new rule is explained beside the thing, before it is needed."""

import random
from dataclasses import replace

import pygame
import pytest

from game.games.catalogue import GAMES
from game.play.players import Player
from game.play.session import GameSession
from game.scenes.shared.table.page import Table
from game.speech.pronunciation import seconds_to_say
from game.ui.drawing.theme import PLAYER_COLOURS
from tests.driver import Finger, Keyboard, Mouse, Pad
from tests.listener import Listener
from tests.tables import session_at, setup_for, sit_down

BEFORE_THE_BRAKE = {"trains": {"0": "12 out", "2": "waiting"}}
BRAKE = "Stop on this brake, and you miss a turn."


def shown(table):
    return table.callouts.current and table.callouts.current.caption.picture


@pytest.mark.parametrize(
    ("size", "round_table"), [((800, 480), False), ((800, 480), True), ((480, 800), True)]
)
@pytest.mark.parametrize("name", GAMES)
def test_a_first_game_explains_each_rule_once_one_in_a_turn_and_covers_nothing(
    launch, name, size, round_table
):
    driver = launch(size=size, round_table=round_table, explain=True, speed="instant")
    driver.stop_drawing()
    kinds = ("easy", "human", "human", "easy")
    players = tuple(Player(seat, kinds[seat], list(PLAYER_COLOURS)[seat]) for seat in range(4))
    table = sit_down(driver, GameSession(replace(setup_for(name), players=players)))
    match, chance, seen = table.session.match, random.Random(1), {}
    while driver.page is table and match.position.turns < 120:
        if not table.turns.question:
            assert not shown(table)
            driver.frame()
            continue
        if picture := shown(table):
            driver.draw()
            assert picture not in seen
            seen[picture] = (bool(match.position.opening), match.position.turns)
            kept_clear = [table.tabletop.open_card().facing.rect, *(it.rect for it in table.controls)]
            assert table.callouts.place.collidelist([*kept_clear, *table.view.occupied()]) < 0
            assert driver.app.screen.rect.contains(table.callouts.place)
        driver.answer(chance)
    assert len(set(seen.values())) == len(seen) >= len(table.view.rule_cards) - 3


@pytest.mark.parametrize("device", [Mouse, Finger, Keyboard, Pad])
def test_it_comes_before_the_throw_and_goes_when_the_player_acts(launch, device):
    driver = launch(device, explain=True)
    table = sit_down(driver, session_at("vlacek", BEFORE_THE_BRAKE))
    assert table.callouts.words == BRAKE
    assert table.callouts.current.spot == table.tabletop.setup.board.cells[13]
    place = table.callouts.place
    before = pygame.image.tobytes(driver.app.display.surface.subsurface(place), "RGB")
    driver.press("throw")
    driver.frame()
    assert table.session.match.steps and isinstance(driver.page, Table)
    assert pygame.image.tobytes(driver.app.display.surface.subsurface(place), "RGB") != before
    assert not shown(table)


def test_of_two_new_rules_the_second_waits_for_another_turn_even_after_a_restart(launch):
    pictures = []
    for _start in range(2):
        driver = launch(explain=True)
        pictures.append(shown(sit_down(driver, session_at("vlacek", BEFORE_THE_BRAKE))))
        driver.app.writer.wait()
    assert pictures == ["vlacek/lesson_brake", "vlacek/lesson_button"]


def test_the_tee_is_explained_before_any_ball_is_played(launch):
    table = sit_down(launch(explain=True), GameSession(setup_for("popeye")))
    assert shown(table) == "popeye/lessons/tee"


def test_olivia_and_brutus_are_explained_before_they_can_first_be_moved(launch):
    driver, chance = launch(explain=True, speed="instant"), random.Random(1)
    table = sit_down(driver, GameSession(setup_for("popeye", ("human", "human"))))
    while not table.choices.picker:
        driver.answer(chance)
        driver.until_asked()
    assert "popeye/lessons/stroke" in driver.app.settings.explained


def test_the_lake_is_explained_clear_of_the_way_through_it(launch):
    known = tuple(it.picture for it in GAMES["vlacek"].graphics.view.rule_cards if "doksy" not in it.picture)
    driver = launch(size=(800, 480), explain=True, explained=known)
    table = sit_down(driver, session_at("vlacek", {"trains": {"0": "20 out", "2": "waiting"}}))
    view, way = table.view, table.tabletop.setup.board.side_routes[-1]
    assert shown(table) == "vlacek/lesson_doksy"
    assert table.callouts.place.collidelist([view.camera.square(view.spot_of(it)) for it in way]) < 0


def test_a_train_that_still_waits_is_told_of_the_first_button(launch):
    driver = launch(explain=True, explained=("vlacek/lesson_aim", "vlacek/lesson_six"))
    table = sit_down(driver, session_at("vlacek", {"trains": {"0": "waiting", "2": "waiting"}}))
    assert shown(table) == "vlacek/lesson_button"


def test_nothing_is_explained_if_the_setting_is_off(launch):
    assert not shown(sit_down(launch(explain=False), session_at("vlacek", BEFORE_THE_BRAKE)))


def test_it_is_spoken_to_its_end_and_again_when_it_is_touched(launch):
    driver = launch(explain=True)
    table = sit_down(driver, session_at("vlacek", BEFORE_THE_BRAKE))
    driver.wait(20)
    first, reminder = driver.speech.said[-2:]
    assert BRAKE in first.words
    assert reminder.time - first.time > seconds_to_say(first.words)
    driver.tap(table.callouts.place.center)
    assert driver.speech.words[-1] == BRAKE == table.callouts.words


def test_a_screen_reader_gets_it_with_the_question(launch):
    driver = launch(Keyboard, speech=Listener(screen_reader=True), explain=True)
    sit_down(driver, session_at("vlacek", BEFORE_THE_BRAKE))
    assert any(BRAKE in it for it in driver.speech.announced)


def test_it_faces_the_player_round_the_table(launch):
    pictures = []
    for turn, trains in ((0, {"0": "12 out", "2": "waiting"}), (2, {"2": "12 out", "0": "waiting"})):
        driver = launch(explain=True, explained=(), round_table=True)
        table = sit_down(driver, session_at("vlacek", {"trains": trains}, turn=turn))
        picture = driver.app.display.surface.subsurface(table.callouts.place)
        pictures.append(pygame.transform.rotate(picture, 90 * turn))
    assert pictures[0].size == pictures[1].size
    # Only the train in the picture and the corners differ.
    alike = pygame.transform.threshold(None, pictures[0], None, (8, 8, 8), None, 0, pictures[1])
    assert alike > 0.95 * pictures[0].width * pictures[0].height
