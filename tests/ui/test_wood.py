import pygame
import pytest

from game.ui.drawing.wood import paint_wood


def painted(size, before):
    surface = pygame.Surface(size)
    surface.fill(before)
    paint_wood(surface)
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("size", [(1, 1), (5, 900), (900, 3), (801, 479), (480, 800)])
def test_wood_covers_everything_and_is_always_the_same(size):
    assert painted(size, "blue") == painted(size, "white")
