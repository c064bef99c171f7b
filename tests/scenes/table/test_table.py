"""What a player does at the table, and what must not happen by accident."""

import pygame
import pytest

from game.engine.actions import Throw
from game.games.mensch.state import Move
from game.games.vlacek.state import Show
from game.play.session import GameSession
from game.scenes.game.host import start_game
from game.scenes.game.pause import Pause
from game.scenes.menu.page import Menu
from game.ui.board.marks import BOB_SECONDS
from tests.driver import Finger, Keyboard, Mouse
from tests.tables import session_at, setup_for, sit_down

HOME = ["home"] * 4
TWO_OUT = {"pieces": {"0": ["0", "10", "home", "home"], "2": ["3", "home", "home", "home"]}}
BEHIND = {"trains": {"0": "2 out", "2": "5 out"}}


def at(table, space):
    return tuple(table.view.camera.point(table.tabletop.setup.board.cells[space]))


def actions(table):
    return [step.action for step in table.session.match.steps]


def pixels(driver):
    return pygame.image.tobytes(driver.app.display.surface, "RGB")


@pytest.mark.parametrize("device", [Mouse, Finger])
def test_a_pick_shows_its_target_and_can_be_changed(launch, device):
    driver = launch(device)
    table = sit_down(driver, session_at("mensch", TWO_OUT, 3))
    assert [it.action for it in table.choices.picker.targets] == [Move(0, 3), Move(10, 13)]
    driver.tap(at(table, 0))
    assert [(it.action, len(it.pushes)) for it in table.choices.picker.targets] == [(Move(0, 3), 1)]
    driver.tap(at(table, 10))
    driver.tap(at(table, 13))
    assert actions(table)[1:] == [Move(10, 13)]


@pytest.mark.parametrize("device", [Mouse, Finger])
def test_a_piece_can_be_dragged_and_a_drop_elsewhere_moves_nothing(launch, device):
    driver = launch(device)
    table = sit_down(driver, session_at("mensch", TWO_OUT, 3))
    for drop, expected in ((25, []), (13, [Move(10, 13)])):
        driver.down(at(table, 10))
        driver.move(at(table, drop))
        driver.wait(2)
        driver.up(at(table, drop))
        driver.frame()
        assert actions(table)[1:] == expected


def test_a_tap_beside_a_target_goes_to_it(launch):
    driver = launch(Finger)
    table = sit_down(driver, session_at("mensch", TWO_OUT, 3))
    driver.tap(at(table, 10))
    driver.tap(pygame.Vector2(at(table, 13)) + pygame.Vector2(0, -32))
    assert actions(table)[1:] == [Move(10, 13)]


def test_the_dice_can_be_flicked(launch):
    driver = launch(Finger)
    table = sit_down(driver, GameSession(setup_for("mensch")))
    driver.down(table.control("throw").rect.center)
    driver.move((400, 200))
    driver.up((400, 200))
    driver.frame()
    assert len(actions(table)) == 1


def test_one_touch_is_one_throw(launch):
    driver = launch(Finger, speed="instant")
    table = sit_down(driver, session_at("vlacek", {"trains": {"0": "14 out", "2": "waiting"}}))
    driver.press("throw")
    driver.wait(2)
    assert len(actions(table)) == 1


def test_a_resting_palm_neither_blocks_nor_makes_a_move(launch):
    driver = launch(Finger)
    table = sit_down(driver, session_at("mensch", TWO_OUT, 3))
    driver.tap(at(table, 0))
    x, y = at(table, 3)
    driver.down((x + 30, y), finger=6)
    driver.down((x, y), finger=7)
    driver.wait(2)
    driver.up((x + 30, y), finger=6)
    driver.up((x, y), finger=7)
    driver.frame()
    assert actions(table)[1:] == []

    driver.down((400, 20), finger=8)
    driver.down(table.control("pause").rect.center, finger=9)
    driver.tap(at(table, 3))
    assert actions(table)[1:] == [Move(0, 3)]


def test_taps_during_an_animation_hurry_it_and_choose_nothing(launch):
    driver = launch()
    table = sit_down(driver, session_at("mensch", TWO_OUT, 2))
    driver.tap(at(table, 0))
    driver.tap(at(table, 2))
    began = driver.now
    while not table.turns.question:
        driver.tap(at(table, 2))
    assert driver.now - began < 0.35
    driver.tap(at(table, 2))  # Now this would mean "stay on the springboard".
    driver.wait(1)
    assert actions(table)[1:] == [Move(0, 2)]


def test_a_lost_turn_says_why_and_passes_by_itself(launch):
    driver = launch()
    table = sit_down(driver, session_at("vlacek", {"trains": {"0": "1 out", "2": "13 out brake"}}, 1))
    assert table.session.match.position.turns == 2
    assert table.session.match.actor == 0

    driver.app.pages.go(
        table := start_game(
            driver.app, session_at("vlacek", {"trains": {"0": "13 out brake", "2": "waiting"}})
        )
    )
    driver.wait(0.4)
    assert "brake" in table.tabletop.card.caption.text.lower()


def test_a_player_who_can_never_move_again_is_passed_over_at_once(launch):
    driver = launch()
    done = {"pieces": {"0": ["z19.4", "z29.4", "z39.4", "z9.4"], "2": HOME}, "bonus": 0}
    driver.app.pages.go(table := start_game(driver.app, session_at("mensch", done)))
    for _ in range(4):
        driver.frame(0)
    assert table.session.match.actor == 2
    assert table.turns.question


def test_nothing_on_screen_depends_on_the_first_hand_of_a_duel(launch, monkeypatch):
    monkeypatch.setattr("random.shuffle", lambda buttons: None)
    seen = set()
    for hand in ("paper", "scissors", "stone"):
        driver = launch()
        table = sit_down(driver, session_at("vlacek", BEHIND, 3))
        driver.down(table.control(("button", Show(hand))).rect.center)
        driver.frame()
        frames = [pixels(driver)]
        driver.up(table.control(("button", Show(hand))).rect.center)
        for _ in range(15):
            driver.frame()
            frames.append(pixels(driver))
        assert table.session.match.actor == 2
        seen.add(tuple(frames))
    assert len(seen) == 1


def test_the_hands_of_a_duel_change_places(launch):
    driver = launch()
    orders = set()
    for _ in range(12):
        sit_down(driver, session_at("vlacek", BEHIND, 3))
        orders.add(tuple(driver.offered()))
    assert len(orders) > 1


def test_a_tap_on_the_duels_card_explains_the_duel_and_not_what_it_hides(launch):
    driver = launch()
    table = sit_down(driver, session_at("vlacek", BEHIND, 3))
    explained = set()
    for square in table.tabletop.setup.board.specials:
        place = table.view.camera.point(table.view.layout.spots[square])
        if table.control_at(place):
            continue
        driver.wait(1)
        driver.tap(tuple(place))
        explained.add(driver.page.rule_card.picture)
        driver.wait(1)
        driver.press("ok")
    assert {"vlacek/lesson_duel", "vlacek/lesson_brake"} <= explained


@pytest.mark.parametrize("device", [Mouse, Keyboard])
def test_giving_up_takes_a_held_button(launch, device):
    driver = launch(device)
    table = sit_down(driver, session_at("mensch", TWO_OUT, 3))
    driver.press("pause")
    driver.press("give_up")
    assert isinstance(driver.page, Pause)
    driver.press("give_up", hold=1.5)
    assert isinstance(driver.page, Menu)
    assert table.session.given_up


def test_the_window_can_be_resized_and_rotated_in_mid_animation(launch):
    driver = launch()
    table = sit_down(driver, session_at("mensch", TWO_OUT, 3))
    driver.tap(at(table, 0))
    driver.tap(at(table, 3))
    for size in ((480, 800), (320, 320), (1500, 330), (1280, 800)):
        driver.resize(size)
    driver.until_asked()
    driver.press("throw")
    assert isinstance(actions(table)[-1], Throw)


def test_an_only_move_plays_itself_if_the_setting_says_so(launch):
    one_out = {"pieces": {"0": ["0", "home", "home", "home"], "2": HOME}}
    for auto_move, expected in ((True, [Move(0, 3)]), (False, [])):
        table = sit_down(launch(auto_move=auto_move), session_at("mensch", one_out, 3))
        assert actions(table)[1:] == expected


def test_a_special_square_explains_itself_when_touched(launch):
    driver = launch()
    table = sit_down(driver, session_at("vlacek", {"trains": {"0": "11 out", "2": "waiting"}}))
    driver.tap(at(table, 13))
    assert "brake" in driver.page.rule_card.picture


def test_real_dice_are_tapped_in_and_a_mistyped_number_is_taken_back(launch):
    driver = launch()
    table = sit_down(driver, GameSession(setup_for("popeye", real_dice=True, take_back=False)))
    for key in (("face", 5), ("face", 2), ("face", 4), ("face", 3), "undo", ("face", 1), ("face", 6)):
        driver.press(key)
        driver.until_asked()
    assert actions(table) == [Throw((5,)), Throw((2,)), Throw((4,)), Throw((1, 6))]
    driver.press("undo")
    assert actions(table)[-1] == Throw((4,))


def test_a_table_that_waits_draws_nothing(launch):
    driver = launch()
    table = sit_down(driver, GameSession(setup_for("mensch")))
    driver.wait(BOB_SECONDS + 0.1)
    driver.app.display.surface.fill("black")
    driver.wait(3)
    assert not any(pixels(driver))
    assert not table.needs_frames


def test_a_drag_without_reported_motion_moves_no_other_piece(launch):
    driver = launch(Finger)
    table = sit_down(driver, session_at("mensch", TWO_OUT, 3))
    driver.tap(at(table, 0))
    for drop, expected in ((3, []), (13, [Move(10, 13)])):
        driver.down(at(table, 10))
        driver.up(at(table, drop))
        driver.frame()
        assert actions(table)[1:] == expected


def test_a_finger_that_rests_on_a_piece_and_slips_drags_nothing(launch):
    driver = launch(Finger)
    table = sit_down(driver, session_at("mensch", TWO_OUT, 3))
    driver.down(at(table, 10), finger=7)
    driver.wait(2)
    driver.tap(at(table, 0))
    driver.move(at(table, 13), finger=7)
    driver.up(at(table, 13), finger=7)
    driver.frame()
    assert actions(table)[1:] == []
    driver.tap(at(table, 3))
    assert actions(table)[1:] == [Move(0, 3)]


def switch_language(driver):
    for key in ("pause", "settings", "language", "back", "resume"):
        driver.press(key)


def test_a_hint_points_at_a_move_and_does_not_outlive_its_language(launch):
    driver = launch(language="en")
    table = sit_down(driver, session_at("mensch", TWO_OUT, 3))
    question = table.tabletop.card.caption
    driver.press("hint")
    driver.until(lambda: table.choices.picker.hinted_spot)
    reason = table.tabletop.card.caption
    assert reason != question
    switch_language(driver)
    assert table.tabletop.card.caption.picture == question.picture
    assert table.tabletop.card.caption.text not in (question.text, reason.text)


def test_the_dice_stay_when_the_language_changes_in_mid_throw(launch):
    driver = launch(language="en")
    table = sit_down(driver, GameSession(setup_for("mensch")))
    driver.press("throw")
    switch_language(driver)
    assert table.tabletop.card.dice == actions(table)[0].faces
