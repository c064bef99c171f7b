import pygame

from game.ui.platform.video import monitors


def test_finding_the_monitors_opens_no_window(window, monkeypatch):
    """On a Mac, each new window would put pygame's icon in the Dock."""
    size = pygame.display.get_desktop_sizes()[0]
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [size, size])
    monkeypatch.delattr(pygame, "Window")
    assert monitors()[0] == pygame.Rect((0, 0), size)
