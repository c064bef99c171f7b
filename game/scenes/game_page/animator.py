"""Shows events: rolls the dice, lets the view move the pieces, and says on the card what is happening."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from game.engine.events import Event, GameEnded, OpeningTied, StarterFound, Thrown, TurnEnded, TurnLost
from game.engine.match import Position
from game.engine.rules import GameState
from game.i18n import _
from game.scenes.game_page.card import CardContent
from game.store.settings import PACE, Settings
from game.ui.beat import Beat
from game.ui.caption import Caption
from game.ui.timeline import Timeline
from game.ui.view import GameView


class TableAnimator:
    def __init__(
        self, view: GameView, settings: Callable[[], Settings], on_beat: Callable[[Beat], None]
    ) -> None:
        self.roll = 1.0
        """How far the dice have tumbled, from 0 to 1."""
        self.rolls = 0
        self.opening_faces: dict[int, int] = {}
        self.confetti = 1.0
        """How far the confetti has fallen, from 0 to 1."""
        self.winners: tuple[int, ...] = ()
        self.hurried = False
        """Set by an impatient tap, until the turn ends."""
        self._card = CardContent(min(view.roster.names))
        self._view = view
        self._settings = settings
        self._on_beat = on_beat
        self._is_opening = self._has_begun = False
        self._timeline = Timeline(self._begin)

    @property
    def busy(self) -> bool:
        return self._timeline.busy

    @property
    def card(self) -> CardContent:
        """What the open card shows during the animation, and what it was left with afterwards."""
        return self._card

    def settle(self, position: Position[GameState], seat: int) -> None:
        """Stand still, with this seat's card open."""
        self._timeline.stop()
        self.roll = self.confetti = 1.0
        self._is_opening = position.opening is not None
        opening = position.opening
        self.opening_faces = dict(zip(opening.contenders, opening.faces, strict=False)) if opening else {}
        self._turn_to(seat)

    def clear_card(self) -> None:
        self._card = CardContent(self._card.seat)

    def play(self, events: Iterable[Event], card: CardContent | None = None) -> None:
        """`card` stays on show until an event has something else to say."""
        self._card, self._has_begun = card or self._card, False
        self._timeline.motion = not self._settings().reduced_motion
        self._timeline.start(beat for event in events for beat in self._paced_beats(event))

    def advance(self, seconds: float) -> None:
        self._timeline.advance(seconds)

    def _turn_to(self, seat: int) -> None:
        if seat != self._card.seat:
            self._card = CardContent(seat)

    def _paced_beats(self, event: Event) -> Iterator[Beat]:
        pace = PACE[self._settings().speed]
        if self._view.roster.people and (isinstance(event, TurnLost) or event.reveals_secret):
            pace = pace or PACE["quick"]  # Without seeing these, people could not tell what happened.
        for beats in (self._own_beats(event), self._view.animate(event)):
            for beat in beats:
                if beat.caption:
                    self._turn_to(event.seat)
                yield replace(beat, seconds=beat.seconds * pace, sound=beat.sound if pace else None)

    def _begin(self, beat: Beat) -> None:
        self._card = replace(self._card, caption=beat.caption or self._card.caption)
        self._has_begun = True
        self._on_beat(beat)

    def _own_beats(self, event: Event) -> Iterator[Beat]:
        match event:
            case Thrown():
                self._card, self.rolls = CardContent(event.seat, dice=event.faces), self.rolls + 1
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
                self.winners, self._card = event.winners, replace(self._card, dice=())
                yield Beat(2.5, self._celebrate, "win", Caption("common/trophy", _("Hooray!")))

    def _roll(self, progress: float) -> None:
        self.roll = progress

    def _celebrate(self, progress: float) -> None:
        self.confetti = progress
