"""Shows events: rolls the dice, lets the view move the pieces, and says on the card what is happening."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from pygame import Vector2

from game.engine.events import Event, GameEnded, OpeningTied, StarterFound, Thrown, TurnEnded, TurnLost
from game.engine.match import Position
from game.engine.rules import GameState
from game.i18n import _
from game.play.pace import PACE
from game.scenes.shared.table.dice_throw import DiceThrow
from game.scenes.shared.table.open_card import CardContent
from game.storage.settings import Settings
from game.ui.board.beat import Beat
from game.ui.board.caption import Caption
from game.ui.board.timeline import Timeline
from game.ui.board.view import GameView


class TableAnimator:
    def __init__(
        self, view: GameView, settings: Callable[[], Settings], on_beat: Callable[[Beat], None]
    ) -> None:
        self.throw: DiceThrow | None = None
        """The dice while they are out on the table."""
        self.flick = Vector2()
        """How the finger moved that set off the next throw."""
        self.event: Event | None = None
        """The event that is being shown."""
        self._throws = 0
        self.confetti = 1.0
        """How far the confetti has fallen, from 0 to 1."""
        self.winners: tuple[int, ...] = ()
        self.is_repeating = False
        """Whether it shows something a second time, because somebody wants to see it."""
        self.rolls_dice = True
        """Dice that were known beforehand are only laid down."""
        self._hurried = False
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
        self.throw, self.confetti = None, 1.0
        self._is_opening = position.opening is not None
        self._turn_to(seat)

    @property
    def hurried(self) -> bool:
        return self._hurried

    def hurry(self) -> None:
        """For an impatient tap. It lasts until the turn ends."""
        self._hurried = True

    def stop_hurrying(self) -> None:
        self._hurried = False

    def clear_caption(self) -> None:
        self._card = replace(self._card, caption=None)

    def clear_card(self) -> None:
        self._card, self.throw = CardContent(self._card.seat), None

    def animate(self, events: Iterable[Event], card: CardContent | None = None) -> None:
        """`card` stays on show until an event has something else to say."""
        self._card, self._has_begun = replace(card or self._card, unthrown=0, need=None, invites=False), False
        self._timeline.motion = not self._settings().reduced_motion
        self._timeline.start(beat for event in events for beat in self._paced_beats(event))

    def advance(self, seconds: float) -> None:
        self._timeline.advance(seconds)

    def _turn_to(self, seat: int) -> None:
        if seat != self._card.seat:
            self._card = CardContent(seat)

    def _paced_beats(self, event: Event) -> Iterator[Beat]:
        self.event, pace = event, PACE[self._settings().speed]
        if self._view.roster.people and (isinstance(event, TurnLost) or event.reveals_secret):
            pace = pace or PACE["quick"]  # Without seeing these, people could not tell what happened.
        if self.is_repeating:
            pace = max(pace, PACE["normal"])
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
            case Thrown() if not self.rolls_dice:
                self._card = CardContent(event.seat, dice=event.faces)
                yield Beat(0.3, sound="dice_land", caption=Caption("", ""))
            case Thrown():
                yield from self._throw_beats(event)
            case OpeningTied():
                yield Beat(1.1, sound="tie", caption=Caption("common/tie", _("The same number! Throw again")))
            case StarterFound():
                starts = _("{name} starts!").format(name=self._view.roster.names[event.seat])
                yield Beat(1.3, sound="starter", caption=Caption("common/starter", starts))
            case TurnEnded():
                if self._has_begun:  # A turn in which there was nothing to see takes no time.
                    yield Beat(0.15)
                self.stop_hurrying()
            case GameEnded():
                self.winners, self._card = event.winners, replace(self._card, dice=())
                yield Beat(1.8, self._celebrate, "win", Caption("common/trophy", _("Hooray!")))

    def _throw_beats(self, event: Thrown) -> Iterator[Beat]:
        self._card, self._throws = CardContent(event.seat, dice=event.faces), self._throws + 1
        throw, self.flick = DiceThrow(event.faces, self._throws, self.flick), Vector2()
        self.throw = throw if self._timeline.motion else None
        yield Beat(0.55, throw.tumble, "dice_roll", Caption("", ""))
        yield Beat(0.45 if self._is_opening else 0.2, sound="dice_land")
        yield Beat(0.15, throw.gather)
        self.throw = None

    def _celebrate(self, progress: float) -> None:
        self.confetti = progress
