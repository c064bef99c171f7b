"""No test needs the user's display, audio device or speech, and none touches the real user's files."""

import os
import random

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ.update(LANGUAGE="en", KITCHEN_TABLE_SPEECH="0")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each start of the command would compile all of it.

import pygame
import pytest
from hypothesis import settings

from game import i18n
from tests.counted_time import counted_time
from tests.driver import Mouse
from tests.shared_work import collect_garbage, shared_work

collect_ignore = ["desktop", "native"]  # Those open real windows, and run only when they are named.

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def time_before_memory():
    collect_garbage()
    with shared_work():
        yield


@pytest.fixture(autouse=True)
def slices_of_equal_work():
    with counted_time():
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("KITCHEN_TABLE_HOME", str(folder))
    monkeypatch.setattr("game.storage.places.usual_folders", lambda: [tmp_path / "Downloads"])
    monkeypatch.setattr("game.storage.places.sticks", lambda: list(tmp_path.glob("sticks/*")))
    i18n.set_language("en")
    return folder


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """Games that draw a fresh seed are the same in every run of the tests."""
    random.seed(1)
    monkeypatch.setattr("secrets.randbelow", random.Random(1).randrange)


@pytest.fixture
def window():
    """For tests that draw without the program: pictures need a window's pixel format."""
    pygame.display.init()
    window = pygame.Window(size=(8, 8))
    window.get_surface()
    yield
    window.destroy()


@pytest.fixture
def only_fonts(tmp_path, monkeypatch):
    """Call it with some font files, or none, and they are all that the system has."""
    from tests.fonts import forget_fonts, hide_system_fonts

    yield lambda *files: hide_system_fonts(monkeypatch, tmp_path, files)
    forget_fonts()


@pytest.fixture
def launch(home):
    """Starts the program. A test fails if an exception reached its safety net, unless it resets the count."""
    collect_garbage()
    drivers = []

    def start(device=Mouse, **options):
        drivers.append(device(**{"explain": False, **options}))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.app.shut_down()
    assert not any(driver.app.failures for driver in drivers), (home / "errors.log").read_text()
