"""Acts out the events of Můj vláček."""

from collections.abc import Iterator, Sequence

from game.engine.events import Event, TurnLost
from game.games.vlacek import state as events
from game.games.vlacek.board import ARROW, STATION
from game.games.vlacek.rules import BRAKE, NO_SIX, RED_SIGNAL
from game.games.vlacek.view import lessons, motion
from game.games.vlacek.view.duel import DuelCard
from game.games.vlacek.view.pieces import Pieces
from game.i18n import N_, _, ngettext
from game.ui import easing
from game.ui.beat import Beat
from game.ui.caption import Caption
from game.ui.theme import GOLD, WHITE

_STEP, _GETTING_GOING = 0.15, 0.2
"""Seconds for each square, and once more for starting and stopping."""
_SHAKES = 3

# Caption, sound and the colour of the spray.
_STOPS = {
    "button": (N_("A button: throw again!"), "button", GOLD),
    "signal": (N_("Red light! Wait for 2, 4 or 6"), "signal_red", WHITE),
    "brake": (N_("Brake! The next turn is missed"), "brake", "#FF9A3C"),
    "bike": (N_("Next turn, the cycle path is open"), "bike_bell", WHITE),
    "doksy": (N_("Next turn, a swim in the lake"), "splash", "#7FD3FF"),
}
# Picture, caption, sound and lesson.
_LOST_TURNS = {
    NO_SIX: ("no_six", N_("No 6 this time"), "lost", lessons.SIX),
    RED_SIGNAL: ("signal", N_("Still red. It takes 2, 4 or 6"), "signal_red", lessons.EFFECTS["signal"]),
    BRAKE: ("brake", N_("The brake is on: no throw"), "lost", lessons.EFFECTS["brake"]),
}


def caption(picture: str, words: str) -> Caption:
    return Caption(f"vlacek/{picture}", words)


class Animator:
    def __init__(self, pieces: Pieces) -> None:
        self._pieces = pieces
        self.rebounding = False
        """The next stretch is driven backwards."""

    def beats(self, event: Event) -> Iterator[Beat]:
        pieces, train = self._pieces, self._pieces.trains[event.seat]
        match event:
            case events.Missed(throws_left=left):
                words = ngettext("No 6, but {count} more throw", "No 6, but {count} more throws", left)
                yield Beat(
                    0.35,
                    motion.jolt(train, 0.08),
                    "miss",
                    caption("no_six", words.format(count=left)),
                    lessons.SIX,
                )
            case events.Departed():
                train.badge = None
                steam = motion.together(motion.hop(train), motion.spray(pieces, train, WHITE))
                yield Beat(0.45, steam, "whistle", caption("arrow", _("A 6! All aboard!")), lessons.SIX)
                yield from self._run(event.seat, (STATION, ARROW), pace=0.4)
            case events.Drove():
                train.badge = None
                backing, self.rebounding = self.rebounding, False
                going = (
                    caption("back", _("Backing up")) if backing else caption("piece", _("Full steam ahead!"))
                )
                yield from self._run(event.seat, (event.origin, *event.path), backing=backing, words=going)
            case events.Turned():
                yield self._turn(event.seat, caption("turn", _("Turn round and head for home!")))
            case events.Rebounded(steps=steps):
                self.rebounding = True
                told = ngettext("Too many! {count} square back", "Too many! {count} squares back", steps)
                lesson = lessons.HOME if train.square == STATION else None
                yield Beat(
                    0.6, motion.jolt(train, 0.16), "bump", caption("back", told.format(count=steps)), lesson
                )
            case events.Stopped():
                yield self._stop(event)
            case events.SignalCleared():
                train.badge = None
                yield Beat(
                    0.6, motion.hop(train), "signal_green", caption("green", _("Green light! Throw again"))
                )
            case TurnLost():
                yield from self._lose_turn(event)
            case events.DuelBegan():
                yield from self._meet(event)
            case events.HandChosen():
                assert pieces.card
                pieces.card.chooser = pieces.card.seats[1]
                yield Beat(0.4, None, "pick", caption("duel", _("The hand is chosen")))
            case events.HandsShown():
                yield from self._show_hands(event)
            case events.SentBack():
                yield from self._send_back(event)

    def _run(
        self,
        seat: int,
        squares: Sequence[int],
        *,
        backing: bool = False,
        pace: float = _STEP,
        words: Caption | None = None,
    ) -> Iterator[Beat]:
        """One chuff for each square, so that a child can count along."""
        run = motion.Run(self._pieces, seat, squares, backing=backing)
        steps = len(squares) - 1
        for step in range(steps):
            tick = motion.stretch(run.tick, step, steps)
            yield Beat(
                pace + _GETTING_GOING / steps,
                tick,
                self._sound(*squares[step : step + 2]),
                None if step else words,
            )

    def _sound(self, origin: int, target: int) -> str:
        board = self._pieces.layout.board
        turning_off = origin <= board.terminus < target
        return _STOPS[board.specials[origin]][1] if turning_off else "chuff"

    def _turn(self, seat: int, words: Caption | None = None) -> Beat:
        train = self._pieces.trains[seat]
        return Beat(0.9, motion.turn_round(self._pieces, train), "turntable", words)

    def _stop(self, event: events.Stopped) -> Beat:
        train = self._pieces.trains[event.seat]
        words, sound, colour = _STOPS[event.effect]
        ticks = [
            motion.spray(self._pieces, train, colour),
            motion.jolt(train, 0.14) if event.effect in ("signal", "brake") else motion.hop(train),
        ]
        if event.effect != "button":
            ticks.append(motion.pin(train, event.effect))
        lesson = lessons.EFFECTS[event.effect]
        return Beat(0.7, motion.together(*ticks), sound, caption(event.effect, _(words)), lesson)

    def _lose_turn(self, event: TurnLost) -> Iterator[Beat]:
        train = self._pieces.trains[event.seat]
        picture, words, sound, lesson = _LOST_TURNS[event.reason]
        strain = motion.together(motion.jolt(train, 0.08), motion.throb(train))
        yield Beat(1, strain, sound, caption(picture, _(words)), lesson)
        if event.reason == BRAKE:
            train.badge = None
            yield Beat(0.25, motion.spray(self._pieces, train, WHITE))

    def _meet(self, event: events.DuelBegan) -> Iterator[Beat]:
        pieces = self._pieces
        places = pieces.side_by_side(event.seat, event.sitter)
        ticks = [motion.slide(pieces.trains[seat], spot) for seat, spot in places.items()]
        ticks += [motion.hop(pieces.trains[seat]) for seat in places]
        ticks.append(motion.spray(pieces, pieces.trains[event.sitter], GOLD))
        card = DuelCard((event.seat, event.sitter), chooser=event.seat, entry=0)
        pictures = card.pictures(pieces.area, pieces.roster)

        def prepare_one(t: float) -> None:
            next(pictures, None)  # All at once they would stall a frame.

        ticks.append(prepare_one)
        yield Beat(0.6, motion.together(*ticks), "bump", caption("duel", _("Two trains on one square!")))
        pieces.card = card

        def enter(t: float) -> None:
            card.entry = easing.overshoot(t)

        yield Beat(0.4, enter, "duel", lesson=lessons.DUEL)

    def _show_hands(self, event: events.HandsShown) -> Iterator[Beat]:
        pieces = self._pieces
        pieces.card = card = DuelCard((event.seat, event.sitter))

        def shake(t: float) -> None:
            card.shake = easing.arc(t)

        def leave(t: float) -> None:
            card.entry = 1 - t**2
            pieces.card = card if t < 1 else None

        for _shake in range(_SHAKES):
            yield Beat(0.28, shake, "shake", caption("duel", _("Paper, scissors, stone!")))
        card.hands, card.winner = event.hands, event.winner
        if event.winner is None:
            yield Beat(1.1, None, "tie", caption(event.hands[0], _("A draw. Once more!")))
            pieces.card = DuelCard(card.seats, chooser=event.seat)
            yield Beat(0.1)
        else:
            words = _("The duel is won!") if event.winner == event.seat else _("The duel is lost")
            yield Beat(1.5, None, "show_hands", caption(event.hands[0], words))
            yield Beat(0.25, leave)

    def _send_back(self, event: events.SentBack) -> Iterator[Beat]:
        pieces, layout = self._pieces, self._pieces.layout
        loser = pieces.trains[event.seat]
        winner = next(it for it in pieces.trains.values() if it.square == event.origin and it is not loser)
        loser.badge = None
        glad = motion.together(motion.slide(winner, layout.spots[event.origin]), motion.hop(winner))
        yield Beat(0.4, glad, "sent_back", caption("back", _("Back down the line")))
        squares = (event.origin, *event.path)
        pace = min(_STEP, 1.2 / len(squares))
        if loser.homeward != event.homeward:
            at = squares.index(layout.board.terminus)
            if at:
                yield from self._run(event.seat, squares[: at + 1], backing=True, pace=pace)
            yield self._turn(event.seat)
            squares = squares[at:]
        yield from self._run(event.seat, squares, backing=True, pace=pace)
