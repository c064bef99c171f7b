"""Pictures to colour in, for a game that draws none of its own."""

import pygame

from game.ui.board.outlines import traced


def test_tracing_keeps_the_edges_and_no_colour(window):
    picture = pygame.Surface((60, 60)).convert()
    picture.fill("darkgreen")
    picture.fill("red", (20, 20, 20, 20))
    lines = traced(picture)
    assert [x for x in range(60) if lines.get_at((x, 30)) != pygame.Color("white")] == [20, 40]
    assert lines.get_at((30, 20)) == pygame.Color("black")
