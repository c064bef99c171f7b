"""Acts events out: rolls the dice, lets the view move the pieces, and keeps what the open card shows."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from game.engine.events import Event, GameEnded, OpeningTied, StarterFound, Thrown, TurnEnded, TurnLost
from game.engine.match import Position
from game.engine.rules import GameState
from game.i18n import _
from game.scenes.app import App
from game.ui.beat import Beat
from game.ui.caption import Caption
from game.ui.timeline import Timeline
from game.ui.view import GameView

PACE = {"calm": 1.5, "normal": 1.0, "quick": 0.5, "instant": 0.0}
"""How long things take, as a multiple of the normal time."""
_HURRY = 6


class Performance:
    def __init__(self, app: App, view: GameView, on_beat: Callable[[Beat], None]) -> None:
        self.seat = min(view.roster.names)
        """Whose card is open."""
        self.caption: Caption | None = None
        self.dice: tuple[int, ...] = ()
        self.roll = 1.0
        self.rolls = 0
        self.opening_faces: dict[int, int] = {}
        self.confetti = 1.0
        self.winners: tuple[int, ...] = ()
        self.hurried = False
        self._app = app
        self._view = view
        self._on_beat = on_beat
        self._is_opening = self._has_begun = False
        self._timeline = Timeline(self._begin)

    @property
    def busy(self) -> bool:
        return self._timeline.busy

    def settle(self, position: Position[GameState], seat: int) -> None:
        """Stand still, ready for the next action."""
        self._timeline.stop()
        self.roll = self.confetti = 1.0
        self._is_opening = position.opening is not None
        opening = position.opening
        self.opening_faces = dict(zip(opening.contenders, opening.faces, strict=False)) if opening else {}
        self.turn_to(seat)

    def turn_to(self, seat: int) -> None:
        if seat != self.seat:
            self.seat, self.caption, self.dice = seat, None, ()

    def perform(self, events: Iterable[Event]) -> None:
        self._has_begun = False
        self._start(beat for event in events for beat in self._paced_beats(event))

    def wait(self, seconds: float) -> None:
        """A pause, so that people can follow what plays itself."""
        self._start(iter([Beat(seconds * PACE[self._app.settings.speed])]))

    def advance(self, seconds: float) -> None:
        self._timeline.advance(seconds * (_HURRY if self.hurried else 1))

    def _start(self, beats: Iterator[Beat]) -> None:
        self._timeline.motion = not self._app.settings.reduced_motion
        self._timeline.start(beats)

    def _paced_beats(self, event: Event) -> Iterator[Beat]:
        pace = PACE[self._app.settings.speed]
        if self._view.roster.people and (isinstance(event, TurnLost) or event.reveals_secret):
            pace = pace or PACE["quick"]  # Without seeing these, people could not tell what happened.
        for beats in (self._own_beats(event), self._view.animate(event)):
            for beat in beats:
                if beat.caption:
                    self.turn_to(event.seat)
                yield replace(beat, seconds=beat.seconds * pace, sound=beat.sound if pace else None)

    def _begin(self, beat: Beat) -> None:
        self.caption = beat.caption or self.caption
        self._has_begun = True
        self._on_beat(beat)

    def _own_beats(self, event: Event) -> Iterator[Beat]:
        match event:
            case Thrown():
                self.turn_to(event.seat)
                self.dice, self.rolls = event.faces, self.rolls + 1
                yield Beat(0.6, self._roll, "dice_roll", Caption(self._view.piece, "…"))
                if self._is_opening:
                    self.opening_faces[event.seat] = event.faces[0]
                thrown = Caption(self._view.piece, " · ".join(map(str, event.faces)))
                yield Beat(0.5 if self._is_opening else 0.15, sound="dice_land", caption=thrown)
            case OpeningTied():
                yield Beat(1.1, sound="tie", caption=Caption("common/tie", _("A tie: throw again")))
            case StarterFound():
                starts = _("{name} starts!").format(name=self._view.roster.names[event.seat])
                yield Beat(1.3, sound="starter", caption=Caption("common/starter", starts))
            case TurnEnded():
                if self._has_begun:  # A turn in which there was nothing to see takes no time.
                    yield Beat(0.15)
                self.hurried = False
            case GameEnded():
                self.winners, self.dice = event.winners, ()
                yield Beat(2.5, self._celebrate, "win", Caption("common/trophy", _("Hooray!")))

    def _roll(self, progress: float) -> None:
        self.roll = progress

    def _celebrate(self, progress: float) -> None:
        self.confetti = progress
