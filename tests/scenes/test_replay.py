from pathlib import Path

import pygame
import pytest

from game.engine.actions import Throw
from game.games.catalogue import GAMES
from game.play.session import GameSession
from game.scenes.replay.page import Replay
from game.scenes.result.page import Result
from tests.tables import play_randomly, setup_for, sit_down


@pytest.mark.parametrize("name", GAMES)
def test_play_pause_step_and_slider(launch, name):
    session = play_randomly(GameSession(setup_for(name)), 60)
    driver = launch(speed="quick")
    driver.app.pages.open(replay := Replay(driver.app, session))
    driver.until(lambda: replay.index == 3)
    driver.press("play")
    driver.wait(5)
    paused_at = replay.index
    driver.press("step")
    driver.press("step")
    driver.press("step_back")
    assert (replay.index, replay.playing) == (paused_at + 1, False)
    assert replay.tabletop.state == session.setup.rules.conceal(
        session.match.steps[replay.index].before.state
    )
    driver.tap(pygame.Vector2(replay.control("slider").rect.midright) - (2, 0))
    assert replay.tabletop.state == session.match.state


@pytest.mark.parametrize("name", GAMES)
def test_a_paused_replay_shows_no_empty_card(launch, name):
    session = play_randomly(GameSession(setup_for(name, ("human",) * 3)))
    driver, steps = launch(speed="instant"), session.match.steps
    driver.app.pages.open(replay := Replay(driver.app, session))
    one_of_each = {(type(it.action), bool(it.before.opening)): index for index, it in enumerate(steps)}
    for index in (*one_of_each.values(), len(steps)):
        replay.control("slider").change(index)
        driver.frame()
        card = replay.tabletop.card
        assert card.unthrown or card.caption.text
        assert bool(card.unthrown) == (index < len(steps) and isinstance(steps[index].action, Throw))
        assert not card.invites


def watch_to_the_end(driver, session):
    replay = driver.page
    assert isinstance(replay, Replay)
    driver.until(lambda: driver.page is not replay)
    assert replay.tabletop.state == session.match.state
    assert isinstance(driver.page, Result)
    assert driver.page.session.match.steps == session.match.steps
    driver.until(driver.offered)


def test_a_replay_ends_at_the_result_from_there_and_from_the_saved_games(launch):
    driver, session = launch(speed="instant"), GameSession(setup_for("vlacek", ("easy", "easy")))
    sit_down(driver, session)
    driver.until(driver.offered)
    for _ in range(2):
        driver.press("details")
        driver.press("replay")
        watch_to_the_end(driver, session)
        assert len(driver.app.pages.stack) == 2
    driver.press("menu")
    driver.press("album")
    driver.press("saved_games")
    driver.press(next(key for key in driver.offered() if isinstance(key, Path)))
    watch_to_the_end(driver, session)
    driver.press("rematch")
    assert driver.page.tabletop.setup.players == session.setup.players
    assert not driver.page.session.match.winners


def test_the_slider_stops_short_of_the_result_and_a_step_leads_there(launch):
    driver, session = launch(), play_randomly(GameSession(setup_for("vlacek")))
    driver.app.pages.go(replay := Replay(driver.app, session))
    driver.tap(pygame.Vector2(replay.control("slider").rect.midright) - (2, 0))
    driver.wait(5)
    assert (driver.page, replay.tabletop.state) == (replay, session.match.state)
    driver.press("step")
    assert isinstance(driver.page, Result)


def test_the_replay_of_an_unfinished_game_just_stops(launch):
    driver, session = launch(speed="instant"), play_randomly(GameSession(setup_for("vlacek")), 10)
    driver.app.pages.go(replay := Replay(driver.app, session))
    driver.wait(10)
    assert (driver.page, replay.playing, replay.tabletop.state) == (replay, False, session.match.state)
