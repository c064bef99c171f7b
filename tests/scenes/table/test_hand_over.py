"""A seat passes between a person and a computer in the middle of a game."""

import random

import pytest

from game.games.catalogue import GAMES
from game.play.session import GameSession
from game.scenes.replay.page import Replay
from game.scenes.shared.table.page import Table
from tests.driver import Finger, Pad
from tests.seating import make_person
from tests.tables import play_randomly, saved_games_of, setup_for, sit_down


def hand_over(driver, seat, successor):
    for key in ("pause", "hand_over", ("chair", seat), successor):
        driver.press(key)


def play_until(driver, condition):
    chance = random.Random(1)
    for _ in range(2000):
        driver.until_asked()
        if condition():
            return
        driver.answer(chance)
    raise AssertionError("it never came to that")


@pytest.mark.parametrize("name", GAMES)
def test_a_computer_plays_on_for_a_child_who_comes_back_the_next_evening(launch, name):
    driver = launch(Finger, speed="instant")
    driver.press(name)
    child = make_person(driver, "pigtails", name="ida")
    for key in (("chair", 2), "guest"):
        driver.press(key)
    driver.press("start")
    table = driver.page
    match = table.session.match
    play_until(driver, lambda: len(match.steps) > 10 and match.actor == 0)
    left_at = len(match.steps)
    hand_over(driver, 0, ("computer", "easy"))
    assert (table.view.roster.names[0], table.view.roster.face(0)) == ("Bibi", "computers/bibi")
    play_until(driver, lambda: match.actor == 0 or len(match.steps) > left_at + 15)
    assert match.actor == 2
    driver.app.writer.wait()

    again = launch(Pad, speed="instant")
    again.press(saved_games_of(again)[0].path)
    assert again.page.tabletop.setup.people == {2}
    hand_over(again, 0, "return")
    session = again.page.session
    back_at = session.hand_overs[-1].actions
    assert session.setup.player(0).person_id == child.id
    assert max(session.steps_chosen_at(0)) < left_at
    play_until(again, lambda: session.match.actor == 0)
    again.app.writer.wait()

    again.app.pages.go(replay := Replay(again.app, saved_games_of(again)[0].save.open()))
    shown = []
    for index in (left_at - 1, left_at, back_at - 1, back_at, 0):
        replay.control("slider").change(index)
        again.frame()
        shown.append(replay.tabletop.view.roster.names[0])
    assert shown == ["Ida", "Bibi", "Bibi", "Ida", "Ida"]


def test_take_back_stops_at_a_hand_over(launch):
    driver = launch(speed="instant")
    session = play_randomly(
        GameSession(setup_for("popeye", ("human", "easy"))), until=lambda it: it.position.turns > 8
    )
    sit_down(driver, session)
    driver.press("undo")
    assert "undo" in driver.offered() and session.can_redo
    hand_over(driver, 2, "guest")
    handed_at = len(session.match.steps)
    assert "undo" not in driver.offered() and not session.can_redo
    play_until(driver, lambda: len(session.match.steps) > handed_at + 15)
    while "undo" in driver.offered():
        driver.press("undo")
    assert handed_at <= len(session.match.steps) < handed_at + 15


@pytest.mark.parametrize("hands_chosen", [0, 1])
def test_computers_take_over_in_a_duel_and_finish_the_game(launch, hands_chosen):
    driver = launch(speed="instant", round_table=True)
    sessions = (GameSession(setup_for("vlacek", ("human", "human"), seed=seed)) for seed in range(1, 20))
    session = next(
        it for it in sessions if play_randomly(it, until=lambda it: it.state.duel).match.state.duel
    )
    for _ in range(hands_chosen):
        session.apply(session.match.legal_actions[0])
    sit_down(driver, session)
    hand_over(driver, session.match.actor, ("computer", "easy"))
    hand_over(driver, min(session.setup.people), ("computer", "easy"))
    assert len(set(driver.page.view.roster.names.values())) == 2
    driver.until(lambda: not isinstance(driver.page, Table))
    assert session.match.winners
