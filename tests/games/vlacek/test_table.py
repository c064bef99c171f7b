"""Můj vláček at the table, played with real input."""

import pygame
import pytest

from game.engine.actions import Throw
from game.games.vlacek.state import Drive, Show
from game.games.vlacek.view.scenery import paint_scenery
from game.ui.drawing import art, cache
from tests.driver import Finger, Keyboard, Mouse, Pad
from tests.tables import session_at, sit_down

HEAD_ON = {"trains": {"0": "8 out", "2": "11 back"}}


def screen(driver):
    return driver.app.display.window.get_surface().get_buffer().raw


def touch(driver, spot):
    driver.wait(0.5)
    driver.tap(tuple(driver.page.view.camera.point(spot)))


@pytest.mark.parametrize("device", [Mouse, Finger, Keyboard, Pad])
@pytest.mark.parametrize(
    ("hands", "squares"), [(("paper", "stone"), [11, 13]), (("paper", "scissors"), [9, 11])]
)
def test_the_loser_of_a_duel_backs_up(launch, device, hands, squares):
    driver = launch(device, round_table=True)
    table = sit_down(driver, session_at("vlacek", HEAD_ON, 3))
    for seat, hand in zip((0, 2), hands, strict=True):
        button = table.control(("button", Show(hand)))
        assert table.tabletop.layout.board.contains(button.rect)
        assert button.quarters == seat
        driver.press(button.key)
        driver.until_asked()
    assert [table.tabletop.state.train(seat).square for seat in (0, 2)] == squares


@pytest.mark.parametrize("kinds", [("human", "human"), ("human", "easy"), ("easy", "human")])
def test_only_a_person_looks_away_and_only_from_a_person(launch, monkeypatch, kinds):
    drawn, picture = set(), art.picture
    monkeypatch.setattr(cache, "_store", cache._Store())
    monkeypatch.setattr(art, "picture", lambda name, *more: drawn.add(name) or picture(name, *more))
    driver = launch()
    table = sit_down(driver, session_at("vlacek", HEAD_ON, 3, kinds=kinds))
    driver.press(("button", Show("paper")))
    driver.until_asked()
    assert len(table.session.match.steps) > 1
    assert ("vlacek/look_away" in drawn) == ("easy" not in kinds)


@pytest.mark.parametrize(
    ("train", "faces", "square", "words", "needs"),
    [
        ("waiting", (), 0, "You need a 6 to set off", (6,)),
        ("7 out signal", (), 7, "The light is red", (2, 4, 6)),
        ("8 out", (), 8, "Throw first", ()),
        ("8 out", (), 11, "Throw first", (3,)),
        ("8 out", (), 30, "That one is not yours", ()),
        ("9 out bike", (4,), 11, "That takes another number", (2,)),
        ("9 out bike", (4,), 33, "Your train cannot get there", ()),
    ],
)
def test_a_touch_that_is_no_move_says_why(launch, train, faces, square, words, needs):
    driver = launch()
    table = sit_down(driver, session_at("vlacek", {"trains": {"0": train, "2": "30 out"}}, *faces))
    touch(driver, table.view.layout.spot(square, 0))
    assert (table.touches.refusal.reason.text, table.touches.refusal.needs) == (words, needs)
    assert len(table.session.match.steps) == len(faces)


@pytest.mark.parametrize(("square", "by_bike"), [(18, True), (13, False)])
def test_a_way_is_chosen_by_touching_where_it_ends(launch, square, by_bike):
    driver = launch()
    table = sit_down(driver, session_at("vlacek", {"trains": {"0": "9 out bike", "2": "waiting"}}, 4))
    touch(driver, table.view.layout.spots[square])
    driver.until_asked()
    assert [it.action for it in table.session.match.steps] == [Throw((4,)), Drive(by_bike)]


def test_every_kind_of_scenery_answers_a_touch_and_comes_to_rest(launch):
    driver = launch(size=(1600, 600))  # A wide window has room for many kinds.
    table = sit_down(driver, session_at("vlacek", HEAD_ON))
    driver.until(lambda: not table.needs_frames)
    view, at_rest = table.view, screen(driver)
    planted = paint_scenery(pygame.Surface((1600, 600)), view.camera, view.layout.ground, view.covered)
    assert all(view.camera.square(it.spot, it.size).collidelist(view.covered) < 0 for it in planted)
    spots = {
        it.name: it.spot
        for it in planted
        if not table.tabletop.layout.cards[0].rect.collidepoint(view.camera.point(it.spot))
    }
    assert {"sheep", "oak", "house"} <= set(spots)
    for name, spot in {**spots, "shark": view.layout.lakes[0].shark}.items():
        touch(driver, spot)
        driver.wait(0.3)
        has_moved = screen(driver) != at_rest
        driver.wait(1.5)
        is_back = screen(driver) == at_rest
        assert (has_moved, is_back, table.needs_frames) == (True, True, False), name
    assert not table.session.match.steps
