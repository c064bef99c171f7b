"""Getting on with the desktop, as far as that shows without one. `tests/desktop` has the real thing."""

import signal
import subprocess
import sys

import pygame
import pytest
from pygame import Rect

from game import i18n
from game.app.loop import THINKING_SECONDS
from game.play.session import GameSession
from game.scenes.menu.page import Menu
from game.scenes.replay.page import Replay
from game.system.resources import shipped
from game.ui.platform.video import NoDisplay, start_video
from game.ui.platform.window_place import WindowPlace
from game.ui.platform.window_placement import opening_rect
from tests.driver import Keyboard
from tests.tables import play_randomly, setup_for, sit_down
from tests.waiting import HUNG_SECONDS

MAIN, LEFT = Rect(0, 0, 1920, 1080), Rect(-1280, 0, 1280, 1024)


def test_the_screen_stays_awake_for_a_game_until_it_is_left_and_for_a_running_replay(launch):
    driver = launch()
    may_sleep = pygame.display.get_allow_screensaver
    assert may_sleep()
    sit_down(driver, GameSession(setup_for("mensch")))
    driver.until(lambda: not driver.page.needs_frames)
    driver.frame(THINKING_SECONDS / 2)
    assert not may_sleep()
    driver.frame(THINKING_SECONDS)
    assert may_sleep()
    driver.app.pages.go(Replay(driver.app, play_randomly(GameSession(setup_for("mensch")), 60)))
    driver.frame(2 * THINKING_SECONDS)
    assert not may_sleep()
    driver.press("play")
    assert may_sleep()


def test_computers_wait_in_silence_while_the_window_is_minimised(launch):
    driver = launch()
    table = sit_down(driver, GameSession(setup_for("mensch", ("human", "easy"))))
    driver.press("throw")
    driver.post(pygame.WINDOWMINIMIZED, window=driver.app.display.window)
    driver.wait(20)
    assert len(table.session.match.steps) == 1
    assert driver.sounds.orders[-1].kind == "hush"
    driver.post(pygame.WINDOWRESTORED, window=driver.app.display.window)
    driver.wait(20)
    assert len(table.session.match.steps) > 1


def test_f11_in_tablet_mode_does_what_it_shows(launch):
    driver = launch(Keyboard, tablet=True)
    full = driver.app.screen.size
    driver.strike(pygame.K_F11)
    assert driver.app.screen.size == (800, 480) != full
    driver.strike(pygame.K_F11)
    assert driver.app.screen.size == full
    driver.app.writer.wait()
    assert launch().app.screen.size == (800, 480)


@pytest.mark.parametrize(
    ("place", "expected"),
    [
        (WindowPlace(), Rect(320, 140, 1280, 800)),
        (WindowPlace((-1000, 50), (600, 400), monitor=(-1280, 0)), Rect(-1000, 50, 600, 400)),
        (WindowPlace((2000, 50), (600, 400), monitor=(1920, 0)), Rect(660, 340, 600, 400)),  # Unplugged.
        (WindowPlace((50, 50), (600, 400), monitor=(-1280, 0)), Rect(-940, 312, 600, 400)),  # Sent across.
        (WindowPlace((9, 9), (3840, 2160), monitor=(0, 0)), Rect(9, 9, 1632, 918)),
        (WindowPlace((10**30, 0), (-5, 10**30), monitor=(0, 0)), Rect(800, 81, 320, 918)),
    ],
)
def test_the_window_opens_where_it_was_as_far_as_that_place_exists(place, expected):
    assert opening_rect(place, [MAIN, LEFT]) == expected


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can take the bare screen")
@pytest.mark.parametrize(
    ("desktop", "takes_it"), [("DISPLAY", False), ("WAYLAND_DISPLAY", False), ("X", True)]
)
def test_the_bare_screen_is_not_tried_where_a_desktop_is_expected(monkeypatch, desktop, takes_it):
    environment = {desktop: "not up yet"}

    def fail():
        raise pygame.error

    monkeypatch.setattr("os.environ", environment)
    monkeypatch.setattr(pygame.display, "init", fail)
    with pytest.raises(NoDisplay):
        start_video()
    assert ("kmsdrm" in environment["SDL_VIDEODRIVER"]) == takes_it


def test_an_argument_that_comes_back_as_a_dropped_file_is_ignored(launch):
    board = str(shipped("boards") / "mensch.yaml")
    driver = launch(arguments=("play", "mensch", "--board", board))
    for word in ("mensch", board):
        driver.post(pygame.DROPFILE, file=word)
    driver.wait(5)
    assert isinstance(driver.page, Menu)
    driver.post(pygame.DROPFILE, file=board)
    driver.frame()
    assert not isinstance(driver.page, Menu)


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        ("sk_SK.UTF-8", "cs"),
        ("sk:en", "cs"),
        ("en_GB:sk", "en"),
        ("gsw-CH", "de"),
        ("fr:de_AT", "de"),
        ("csb_PL", "en"),
    ],
)
def test_the_systems_language_or_its_neighbour(monkeypatch, wishes, language):
    monkeypatch.setenv("LANGUAGE", wishes)
    assert i18n.system_language() == language


INTERRUPTED_AT_AN_IMPORT = """
import runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
module = sys.argv.pop()
sys.addaudithook(lambda event, facts: event == "import" and facts[0] == module and signal.raise_signal(2))
runpy.run_module("game", run_name="__main__")
"""


@pytest.mark.parametrize("module", ["argparse", "msgspec", "pygame.base", "game.scenes.menu.page"])
def test_ctrl_c_while_it_loads_ends_it_quietly(module):
    command = [sys.executable, "-c", INTERRUPTED_AT_AN_IMPORT, module]
    ended = subprocess.run(command, capture_output=True, timeout=HUNG_SECONDS, check=False)
    assert (ended.returncode, ended.stderr) == (128 + signal.SIGINT, b"")
