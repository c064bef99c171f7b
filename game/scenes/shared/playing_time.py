"""How long a game usually takes, shown as a kitchen timer and in minutes.

The figures of shipped boards are stored, so that the menu loads no rules. Others are measured between frames.
"""

import math
import zlib
from collections.abc import Generator
from dataclasses import dataclass
from functools import cache, lru_cache

import msgspec
import pygame
from pygame import Rect, Surface

from game.computer.slices import run_slice
from game.engine.definition import Board, Game
from game.i18n import _
from game.scenes.shared.page import Page
from game.system.resources import shipped
from game.ui import text
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.layout import Screen
from game.ui.drawing.shapes import plate
from game.ui.widgets import ControlState, Widget

Minutes = tuple[int, int]
"""For two players and for four."""

STORE = shipped("assets") / "playing_times.json"
"""By game and by fingerprint, the classic board first. `python -m tests.playing_times` renews it."""
_FULL_DIAL = 30
_GAMES = 15
_MOST_STEPS = 400_000
"""For each number of players. On a huge board, fewer games must do."""


@cache
def stored_times() -> dict[str, dict[str, Minutes]]:
    return msgspec.json.decode(STORE.read_bytes(), type=dict[str, dict[str, Minutes]])


def fingerprint(board: Board) -> str:
    """A copy under another name has the same."""
    return f"{zlib.crc32(msgspec.json.encode(msgspec.structs.replace(board, name=''))):08x}"


def classic_minutes(game: Game) -> Minutes | None:
    return next(iter(stored_times().get(game.name, {}).values()), None)


def in_words(minutes: Minutes) -> str:
    return _("{minutes} min").format(minutes="–".join(map(str, sorted(set(minutes)))))


class Estimate:
    def __init__(self, game: Game, board: Board) -> None:
        self.minutes = stored_times().get(game.name, {}).get(fingerprint(board))
        self.is_pending = self.minutes is None
        self.work = self._measure(game, board)

    def _measure(self, game: Game, board: Board) -> Generator[None, None, None]:
        from game.computer.meter import Meter

        try:
            found = []
            for players in (2, 4):
                meter = Meter(game, board, players, games=_GAMES, judges_seats=False)
                for _step in zip(range(_MOST_STEPS), meter.work, strict=False):
                    yield
                found.append(meter.reading.minutes)
            few, many = found
            self.minutes = (few, many) if few and many else None
        finally:
            self.is_pending = False


estimate_for = lru_cache(256)(Estimate)


@dataclass
class TimeTag(Widget):
    """It lies at the left of its rectangle, once the time is known."""

    estimate: Estimate

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        if minutes := self.estimate.minutes:
            surface.blit(tag(in_words(minutes), self.rect.height, minutes), self.rect)


class PageWithTimeTags(Page):
    """Measures what its tags do not know yet."""

    @property
    def _pending(self) -> Estimate | None:
        return next(
            (it.estimate for it in self.widgets if isinstance(it, TimeTag) and it.estimate.is_pending), None
        )

    @property
    def needs_frames(self) -> bool:
        return self._pending is not None or super().needs_frames

    def tick(self, seconds: float) -> None:
        if estimate := self._pending:
            run_slice(estimate.work)
            self.dirty |= not estimate.is_pending
        super().tick(seconds)


@sprite
def tag(words: str, height: int, minutes: Minutes | None = None) -> Surface:
    """A small label: after a timer that shows `minutes`, or else after a person, for an age."""
    lettering = text.line(words, 0.56 * height, theme.INK, bold=True)
    image = Surface((lettering.width + round(1.4 * height), height), pygame.SRCALPHA)
    plate(image, image.get_rect(), theme.CARD, height / 2)
    plate(image, image.get_rect(), theme.LINE, height / 2, outline=max(1, height // 24))
    sign = _timer(minutes, height) if minutes else art.picture("icons/person", 0.66 * height, theme.ACCENT)
    art.put(image, sign, Rect(0, 0, height + (0 if minutes else height // 5), height).center)
    art.put(image, lettering, (1.08 * height + lettering.width / 2, height / 2))
    return image


def _timer(minutes: Minutes, size: int) -> Surface:
    """The more of its face is red, the longer the game. The paler part is what more players add."""
    wedges = ""
    for length, colour in ((max(minutes), "#F4A99B"), (min(minutes), theme.DANGER)):
        angle = math.tau * min(length / _FULL_DIAL, 0.999)
        x, y = 24 + 21 * math.sin(angle), 24 - 21 * math.cos(angle)
        arc = f"A21 21 0 {int(angle > math.pi)} 1 {x:.2f} {y:.2f}"
        wedges += f'<path d="M24 24V3{arc}Z" fill="{colour}"/>'
    face = f'<circle cx="24" cy="24" r="21" fill="{theme.WHITE}"/>{wedges}'
    ink = f'fill="none" stroke="{theme.INK}" stroke-width="3.5" stroke-linecap="round"'
    rim = f'<g {ink}><circle cx="24" cy="24" r="21.5"/><path d="M24 24V10M43 24H40M24 43V40M5 24H8"/></g>'
    return art.render(f'<svg width="48" height="48">{face}{rim}</svg>', (size, size)).convert_alpha()
