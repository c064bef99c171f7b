"""What is kept or left out to save time must not show in the picture."""

import random

import pygame
import pytest
from pygame import Rect, Surface

from game.catalogue import GAMES
from game.game_session import GameSession
from game.scenes import game_box
from game.scenes.table import Table
from game.ui import theme
from game.ui.shapes import plate, shadow
from tests.tables import setup_for


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("name", GAMES)
def test_the_cards_of_every_frame_are_those_that_would_be_laid_afresh(launch, name):
    driver, chance = launch(), random.Random(2)
    driver.app.pages.go(table := Table(driver.app, GameSession(setup_for(name, ("human", "easy"), seed=4))))
    for _ in range(250):
        if table.turns.question:
            driver.answer(chance)
        driver.frame()
        shown = pixels(driver.app.display.surface)
        table.refresh()
        table.draw(driver.app.display.surface)
        assert pixels(driver.app.display.surface) == shown
    assert len(table.session.match.steps) > 8


def test_covers_look_the_same_whichever_thread_renders_them(launch, monkeypatch):
    monkeypatch.setattr(game_box, "_first_covers", {})
    monkeypatch.setattr(game_box, "_box", game_box._box.__wrapped__)
    driver = launch()
    first = pixels(driver.app.display.surface)
    driver.page.refresh()
    driver.frame()
    assert pixels(driver.app.display.surface) == first


@pytest.mark.parametrize("size", [(90, 60), (30, 12), (5, 5)])
@pytest.mark.parametrize("offset", [(0, 3), (3, 6), (3, 9)])
def test_a_shadow_lacks_only_what_its_plate_hides(window, size, offset):
    whole, spared, rect = Surface((120, 90)), Surface((120, 90)), Rect((10, 10), size)
    for surface in (whole, spared):
        surface.fill("wheat")
    plate(whole, rect.move(offset), theme.SHADOW, 10)
    shadow(spared, rect.move(offset), 10, beneath=rect)
    for surface in (whole, spared):
        plate(surface, rect, theme.PAPER, 10)
    assert pixels(spared) == pixels(whole)
