from pathlib import Path

import pygame
import pytest

from game.catalogue import GAMES
from game.game_session import GameSession
from game.scenes.replay import Replay
from game.scenes.result import Result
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
    assert replay.state == session.setup.rules.conceal(session.match.steps[replay.index].before.state)
    driver.tap(pygame.Vector2(replay.control("slider").rect.midright) - (2, 0))
    assert replay.state == session.match.state


def test_a_finished_game_is_watched_from_the_result_and_from_the_shelf(launch):
    driver = launch(speed="instant")
    sit_down(driver, GameSession(setup_for("vlacek", ("easy", "easy"))))
    driver.wait(0.5)
    driver.press("replay")
    driver.until(lambda: not driver.page.playing)
    driver.press("back")
    assert isinstance(driver.page, Result)
    driver.press("menu")
    driver.press("saved_games")
    driver.press(next(key for key in driver.offered() if isinstance(key, Path)))
    assert isinstance(driver.page, Replay)
