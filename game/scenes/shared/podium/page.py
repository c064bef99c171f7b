"""A page with a podium. Its buttons come only when the ceremony is over and all hands are still."""

from dataclasses import replace
from typing import ClassVar

from pygame import Rect, Surface, Vector2

from game.family.stickers import AnySticker
from game.i18n import _
from game.play.pace import PACE
from game.scenes.shared.app import App
from game.scenes.shared.new_visitor import new_visitor_button
from game.scenes.shared.page import Dialog
from game.scenes.shared.podium.ceremony import Ceremony
from game.scenes.shared.podium.entrants import Entrant
from game.scenes.shared.podium.input_guard import InputGuard
from game.scenes.shared.podium.new_stickers import NewStickersPage, StickerPiles
from game.scenes.shared.podium.podium import FLOOR, Podium
from game.speech.sentences import sentences
from game.ui.board.beat import Beat
from game.ui.board.offer import Spot
from game.ui.board.timeline import Timeline
from game.ui.drawing.layout import TOUCH, cut_bottom, cut_left, cut_right
from game.ui.drawing.surfaces import opaque
from game.ui.input.intents import Intent
from game.ui.widgets import Button, Widget

_HURRY = 6


class PodiumPage(Dialog):
    PODIUM: ClassVar[type[Podium]] = Podium

    def __init__(
        self, app: App, quarters: int, entrants: list[Entrant], stickers: dict[int, list[AnySticker]]
    ) -> None:
        """`stickers` has the new ones, by seat."""
        super().__init__(app, quarters)
        self.entrants = entrants
        self.stickers = stickers
        self._podium: tuple[object, Podium] | None = None
        self._timeline = Timeline(self._on_beat)
        self.begin()

    # What a subclass supplies

    @property
    def headline(self) -> str:
        raise NotImplementedError

    def draw_before(self, surface: Surface) -> None:
        """What is seen until the stage has risen."""
        raise NotImplementedError

    def locate(self, spot: Spot) -> Vector2:
        """Where this spot is on the screen, so that its points can fly from there."""
        raise NotImplementedError

    def main_button(self, rect: Rect) -> Button:
        raise NotImplementedError

    def side_button(self, rect: Rect) -> Button | None:
        raise NotImplementedError

    def new_ceremony(self) -> Ceremony:
        return Ceremony()

    # Time

    def begin(self) -> None:
        settings = self.app.settings
        self.ceremony = self.new_ceremony()
        self.focus = None
        self._input_guard = InputGuard(self.clock)
        self._has_buttons = self._is_hurried = False
        self._picture_before: Surface | None = None
        pace = PACE[settings.speed]
        self.piles = StickerPiles(self.entrants, self.stickers, 0 if settings.reduced_motion else pace)
        beats = self.ceremony.beats(max(len(it.standing.winnings) for it in self.entrants))
        self._timeline.motion = not settings.reduced_motion
        self._timeline.start(
            replace(it, seconds=it.seconds * pace, sound=it.sound if pace else None) for it in beats
        )
        self.refresh()

    @property
    def speech(self) -> str:
        """A screen reader is told the points too, which the podium only paints."""
        words = [self.headline]
        if self.app.voice.serves_screen_reader:
            words += [f"{it.name}: {it.standing.text}" for it in self.entrants]
        if names := ", ".join(it.name for it in self.entrants if it.seat in self.stickers):
            words.append(_("Something new for the album: {names}").format(names=names))
        return sentences(*words)

    @property
    def needs_frames(self) -> bool:
        return not self._has_buttons or self.piles.busy

    def update(self, seconds: float) -> None:
        if self._timeline.busy:
            self._timeline.advance(seconds * (_HURRY if self._is_hurried else 1))
            self.dirty = True
            return
        if self.piles.busy:  # The buttons do not wait for this.
            if self.piles.advance(seconds):
                self.play("bonus")
            self.dirty = True
        if not self._has_buttons and self._input_guard.has_stopped:
            self._has_buttons = True
            self.refresh()

    def _on_beat(self, beat: Beat) -> None:
        if beat.sound and not self._is_hurried:
            self.play(beat.sound)

    # The picture

    def draw_behind(self, surface: Surface) -> None:
        if self.ceremony.stage < 1:
            if not self._picture_before or self._picture_before.size != surface.size:
                self._picture_before = opaque(surface.size)
                self.draw_before(self._picture_before)
            surface.blit(self._picture_before)
        else:
            self._picture_before = None
        self.podium.draw(surface, self.ceremony)
        self.piles.draw(surface, self.podium.steps, self.screen, self.facing)

    @property
    def podium(self) -> Podium:
        if not self._podium or self._podium[0] != self.screen:
            podium = self.PODIUM(self.entrants, self.headline, self.screen, self.facing, self.locate)
            self._podium = self.screen, podium
        return self._podium[1]

    @property
    def _has_fourth_button(self) -> bool:
        return bool(self.stickers) or self.app.permissions.has_visitors

    @property
    def _button_row(self) -> Rect:
        px = self.screen.px
        floor = cut_bottom(self.screen.rect, px(FLOOR - 4))
        return floor.inflate(min(-px(16), px(740 if self._has_fourth_button else 560) - floor.width), -px(14))

    def build(self) -> list[Widget]:
        if not self._has_buttons:
            return []
        px, row = self.screen.px, self._button_row
        side = row.width * (21 if self._has_fourth_button else 27) // 100
        menu = Button(cut_left(row, side, px(10)), "menu", self.back, "icons/home", _("Menu"))
        others: list[Widget] = []
        if self.stickers:
            place = cut_right(row, side, px(10))
            others.append(Button(place, "stickers", self._show_stickers, "album/stickers", _("Stickers")))
        elif self.app.permissions.has_visitors:
            others.append(new_visitor_button(self.app, cut_right(row, side, px(10)), quarters=self.quarters))
        if button := self.side_button(cut_right(Rect(row), side)):
            cut_right(row, side, px(10))
            others.insert(0, button)
        return [self.main_button(row), menu, *others]

    # Input

    def take(self, intent: Intent) -> None:
        if not self._has_buttons:
            reach = 2 * self.screen.px(TOUCH)
            self._is_hurried |= self._input_guard.notice(intent, self._button_row.inflate(reach, reach))
        else:
            super().take(intent)

    def back(self) -> None:
        self.app.pages.go_home()

    def _show_stickers(self) -> None:
        self.app.pages.open(NewStickersPage(self.app, self.entrants, self.stickers, self.quarters))
