"""Watching a game again."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Surface

from game.engine.actions import Throw
from game.engine.match import Position
from game.engine.rules import GameState
from game.i18n import _
from game.play.session import GameSession
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.page import Page
from game.scenes.shared.table.flash_guard import FlashGuard
from game.scenes.shared.table.open_card import CardContent
from game.scenes.shared.table.prompts import card_before
from game.scenes.shared.table.tabletop import Tabletop
from game.ui.drawing.layout import TOUCH, cut_bottom, cut_left, cut_right, padded
from game.ui.widgets import Button, Label, Panel, Slider, Widget

_BAR = TOUCH + 10
_SLIDER_STOPS = 20


class Replay(Page):
    def __init__(
        self,
        app: App,
        session: GameSession,
        on_end: Callable[[], None] | None = None,
        moment: routes.Moment | None = None,
    ) -> None:
        """A finished game ends at its result. `on_end` leads back to one that is open already.

        With a `moment`, it plays only its steps and then pauses.
        """
        super().__init__(app)
        self.session = session
        self._on_end = on_end or self._open_result
        self._match = session.match
        self._moment = moment
        self._pause_at = moment.steps.stop if moment else None
        self.index = moment.steps.start if moment else 0
        """How many actions have been shown."""
        self._turn = self._position.turns + 1
        """The turn on show. One that has just been played keeps its number until the next begins."""
        self.playing = True
        self._is_animating = False
        setup, shown = session.setup_at(self.index), self._match.steps[: self.index]
        self.tabletop = Tabletop(self, app.preferences, setup, self._position, shown)
        self.tabletop.bar_height = _BAR
        self._flash_guard = FlashGuard(app.clock)
        self.focus = "play"

    @property
    def _position(self) -> Position[GameState]:
        steps = self._match.steps
        return steps[self.index].before if self.index < len(steps) else self._match.position

    def refresh(self) -> None:
        self.tabletop.refresh()
        super().refresh()

    def draw_ground(self, surface: Surface) -> None:
        self.tabletop.prompt = None if self.playing or self._is_animating else self._card_at_rest()
        self.tabletop.draw(surface)

    def _card_at_rest(self) -> CardContent:
        """What the last step has left on the card, or else what comes next."""
        tabletop, card = self.tabletop, self.tabletop.animator.card
        if self._moment and self.index == self._moment.steps.stop:
            return self._upshot(self._moment)
        if card.dice or (card.caption and card.caption.text):
            return card
        return card_before(self._position, tabletop.setup.rules, tabletop.view, card.seat)

    def _upshot(self, moment: routes.Moment) -> CardContent:
        """The deciding throw stays in sight."""
        actions = (self._match.steps[index].action for index in reversed(moment.steps))
        return replace(moment.upshot, dice=next((it.faces for it in actions if isinstance(it, Throw)), ()))

    @property
    def needs_frames(self) -> bool:
        return self.playing or self._is_animating or super().needs_frames

    @property
    def is_in_play(self) -> bool:
        return self.playing

    def update(self, seconds: float) -> None:
        if self._is_animating:
            self.tabletop.animator.advance(seconds)
            self.dirty = True
            if not self.tabletop.animator.busy:
                if self.index == self._pause_at:
                    self.playing, self._pause_at = False, None
                self._seek(self.index)
        elif self.playing:
            self._step()
        is_rushing = self.app.settings.speed == "instant" and self.playing and not self.tabletop.animator.busy
        self.dirty = self._flash_guard.should_draw(has_changed=self.dirty, is_rushing=is_rushing)
        if not self.dirty:
            self.tabletop.prepare_next()

    def build(self) -> list[Widget]:
        px, last = self.screen.px, len(self._match.steps)
        bar = cut_bottom(self.screen.rect, px(_BAR))
        room = padded(bar, px(5))
        leave, back, play, onward = (cut_left(room, px(TOUCH), px(4)) for _button in range(4))
        turn = _("Turn {number}").format(number=min(self._turn, max(1, self._match.position.turns)))
        return [
            Panel(bar),
            Button(leave, "back", self.back, "icons/close"),
            Button(
                back,
                "step_back",
                partial(self._stop_at, self.index - 1),
                "icons/step_back",
                enabled=self.index > 0,
            ),
            Button(
                play,
                "play",
                self._play_or_pause,
                "icons/pause" if self.playing else "icons/play",
                style="primary",
            ),
            Button(
                onward,
                "step",
                self._step_once,
                "icons/step_forward",
                enabled=self.index < last or bool(self._match.winners),
            ),
            Label(cut_right(room, px(76)), turn, 15, bold=True),
            Slider(
                room,
                "slider",
                self.refresh,
                self.index,
                last,
                self._stop_at,
                max(1, last // _SLIDER_STOPS),
                sound=None,
                spoken=turn,
            ),
        ]

    def _seek(self, index: int) -> None:
        self.index, self._is_animating = index, False
        self.tabletop.reseat(self.session.setup_at(index))
        self.tabletop.show(self._position, self._match.steps[:index])
        self.refresh()

    def _stop_at(self, index: int) -> None:
        self.playing = False
        self.tabletop.animator.clear_card()
        self._seek(index)
        self._turn = self._position.turns + 1

    def _play_or_pause(self) -> None:
        self.playing = not self.playing
        if self.playing and self.index == len(self._match.steps):
            self._seek(0)

    def _step_once(self) -> None:
        self.playing = False
        self._seek(self.index)
        self._step()

    def _step(self) -> None:
        if self.index < len(self._match.steps):
            self._turn = self._position.turns + 1
            self.tabletop.animator.animate(self._match.steps[self.index].events)
            self.index, self._is_animating = self.index + 1, True
        else:
            self.playing = False
            if self._match.winners:
                self._on_end()
        self.refresh()

    def _open_result(self) -> None:
        self.app.pages.open(routes.Result(self.session, self.tabletop))
