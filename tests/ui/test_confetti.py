import pygame
import pytest

from game.ui.drawing.confetti import draw_confetti
from game.ui.drawing.theme import PLAYER_COLOURS

WINNERS = [PLAYER_COLOURS["Blue"], PLAYER_COLOURS["Green"]]


pytestmark = pytest.mark.usefixtures("window")


def moment(progress, size):
    surface = pygame.Surface(size)
    draw_confetti(surface, progress, WINNERS)
    return surface


def count(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (2, 2, 2, 255)).count()


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_confetti_shows_every_winner_and_leaves_nothing(size):
    assert all(count(moment(0.4, size), winner.main) for winner in WINNERS)
    for progress in (0, 1):
        assert count(moment(progress, size), "black") == size[0] * size[1]
