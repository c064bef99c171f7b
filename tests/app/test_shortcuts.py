"""What is kept or left out to save time must not show in the picture."""

import random

import pygame
import pytest
from pygame import Rect, Surface

from game.games.catalogue import GAMES
from game.play.session import GameSession
from game.scenes.game.host import start_game
from game.scenes.menu import game_box
from game.ui.drawing import theme
from game.ui.drawing.collage import Collage
from game.ui.drawing.shapes import plate, shadow
from game.ui.platform.repainter import Repainter
from tests.tables import play_randomly, setup_for


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("round_table", [False, True])
def test_every_frame_of_a_table_is_the_one_that_would_be_drawn_afresh(launch, name, round_table):
    driver, chance = launch(round_table=round_table, speed="quick"), random.Random(2)
    session = play_randomly(GameSession(setup_for(name, ("human", "easy", "easy"), seed=4)), 60 * round_table)
    driver.app.pages.go(table := start_game(driver.app, session))
    afresh, repainted_in_part = driver.app.display.surface.copy(), 0
    for _ in range(400):
        if table.turns.question:
            driver.answer(chance)
        driver.frame(1 / 20)
        repainted_in_part += table.only_blits
        table.refresh()
        table.draw(afresh)
        assert pixels(driver.app.display.surface) == pixels(afresh)
    assert repainted_in_part > 200


def test_pictures_that_only_change_their_order_are_repainted(window):
    screen, repainter = Surface((4, 4)), Repainter()
    red, blue = Surface((4, 4)), Surface((4, 4))
    red.fill("red")
    blue.fill("blue")
    for below, above in ((red, blue), (blue, red)):
        frame = Collage(screen.size)
        frame.blit(below)
        frame.blit(above)
        repainter.show(frame, screen)
        assert pixels(screen) == pixels(above)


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
