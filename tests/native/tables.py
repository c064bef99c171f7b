"""A picture of each game's table. `python -m tests.native.tables` renews the expected ones."""

import os
import tempfile
from pathlib import Path

import pygame

from game.games.catalogue import GAMES
from game.play.session import GameSession
from tests.driver import Mouse
from tests.tables import play_randomly, setup_for, sit_down

EXPECTED = Path(__file__).with_name("expected")
_SIZE = (400, 240)
"""Half the window's. That evens out how systems smooth edges, and keeps the files small."""


def picture_of_table(driver, game):
    session = GameSession(setup_for(game, ("human",) * 4))
    sit_down(driver, play_randomly(session, 40))
    driver.wait(1)
    window = driver.app.display.surface
    # A screen shows the colours, whatever alpha the window's pixels have.
    shown = pygame.image.frombytes(pygame.image.tobytes(window, "RGB"), window.size, "RGB")
    return pygame.transform.smoothscale(shown, _SIZE)


def renew():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for game in GAMES:
        with tempfile.TemporaryDirectory() as home:
            os.environ["KITCHEN_TABLE_HOME"] = home
            driver = Mouse(explain=False, language="en")
            pygame.image.save(picture_of_table(driver, game), EXPECTED / f"{game}.png")
            driver.app.shut_down()


if __name__ == "__main__":
    renew()
