"""Every scene fits, at the smallest screens, in every language, with long names."""

from itertools import combinations

import pygame
import pytest

from game.scenes.shared.table.picker import Hotspot
from game.ui import text
from game.ui.drawing import theme
from game.ui.widgets import STYLES
from tests.shared_work import forget_sprites
from tests.tour import LONG_NAMES, tour

NINE_MILLIMETRES = 9 / 25.4 * (800**2 + 480**2) ** 0.5 / 7


@pytest.mark.parametrize(
    ("size", "language", "settings"),
    [
        ((800, 480), "de", {"large_text": True}),
        ((800, 480), "cs", {"round_table": True}),
        ((480, 800), "de", {"round_table": True}),
        ((480, 800), "cs", {"large_text": True}),
        ((800, 480), "en", {"round_table": True}),
    ],
)
def test_nothing_overlaps_is_cut_off_or_is_too_small_to_tap(launch, monkeypatch, size, language, settings):
    cut, fit = set(), text.fit

    def watched_fit(words, room, *more):
        lines, fitted = fit(words, room, *more)
        if "".join("".join(lines).split()) != "".join(words.split()):
            cut.add((words, room))
        return lines, fitted

    monkeypatch.setattr(text, "fit", watched_fit)
    forget_sprites(monkeypatch)
    driver, faults = launch(size=size, language=language, **settings), []
    for scene in tour(driver, LONG_NAMES):
        page = driver.page
        buttons = [it for it in page.controls if not isinstance(it, Hotspot)]
        faults += [(scene, "outside", it) for it in page.widgets if not page.screen.rect.contains(it.rect)]
        faults += [
            (scene, "small", it.key, it.rect) for it in buttons if min(it.rect.size) < NINE_MILLIMETRES
        ]
        faults += [(scene, a.key, b.key) for a, b in combinations(buttons, 2) if a.rect.colliderect(b.rect)]
    assert faults == []
    # A saved game's card lists its players only as far as there is room.
    # A saved game's small picture may show a duel, whose names are not there to be read.
    assert [
        it for it in cut if not it[0].startswith((LONG_NAMES[0] + ", ", "Bibi, ")) and it[1][0] > 30
    ] == []


def contrast(*colours):
    def luminance(colour):
        channels = [
            it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in colour.normalized
        ]
        return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]

    darker, lighter = sorted(luminance(pygame.Color(colour)) for colour in colours)
    return (lighter + 0.05) / (darker + 0.05)


def test_text_has_enough_contrast_on_every_ground():
    players = theme.PLAYER_COLOURS.values()
    pairs = [(face, ink) for face, _edge, ink in STYLES.values()]
    pairs += [(it.main, it.text) for it in players] + [(it.light, theme.INK) for it in players]
    pairs += [(paper, ink) for paper in (theme.PAPER, theme.CARD) for ink in (theme.SOFT_INK, theme.DANGER)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
    assert len({it.shape for it in players}) == len(players)
