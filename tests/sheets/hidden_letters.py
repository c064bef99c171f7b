"""Shows the screen as somebody who cannot read sees it."""

import pygame

from game.ui import text


def hide_letters():
    """From now on, any text with a letter in it is drawn as grey bars. Bare numbers stay."""
    draw_lines = text._lines

    def bars(lines, size, colour, bold, centred):
        image = draw_lines(lines, size, colour, bold, centred)
        if not any(letter.isalpha() for line in lines for letter in line):
            return image
        hidden = pygame.Surface(image.size, pygame.SRCALPHA)
        for index, line in enumerate(lines):
            width = text.width(line, size, bold)
            left, top = (image.width - width) // 2 * centred, (index * text.LINE_HEIGHT + 0.4) * size
            pygame.draw.rect(hidden, "#90888070", (left, top, width, size * 0.45), border_radius=size // 4)
        return hidden

    text._lines = bars
