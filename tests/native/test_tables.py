"""Each table, in a real window of this system, looks as expected."""

import pygame
import pytest

from game.games.catalogue import GAMES
from game.ui.platform.video import is_invisible
from tests.native.tables import EXPECTED, picture_of_table
from tests.texts import ROOT

SCREENSHOTS = ROOT / "build" / "screenshots"
SHADES = 48
"""Colours that are nearer than this in red, green and blue count as the same."""
STRAY_PIXELS = 40
"""One piece covers more."""


def differing_pixels(one, other):
    alike = pygame.mask.from_threshold(one, 0, (SHADES, SHADES, SHADES), other)
    return one.width * one.height - alike.count()


@pytest.mark.parametrize("game", GAMES)
def test_the_table_looks_as_expected(game, launch, monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.setenv("SDL_VIDEO_HIGHDPI_DISABLED", "1")  # A Retina screen would get another drawing.
    seen = picture_of_table(launch(language="en"), game)
    assert not is_invisible()
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    pygame.image.save(seen, shot := SCREENSHOTS / f"{game}.png")
    differing = differing_pixels(seen, pygame.image.load(EXPECTED / f"{game}.png").convert(seen))
    assert differing <= STRAY_PIXELS, f"See {shot}. If it is right, run: python -m tests.native.tables"
