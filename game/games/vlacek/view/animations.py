"""Turns the events of Můj vláček into beats: who moves how, with which sound and words."""

from collections.abc import Iterator, Sequence

from game.engine.events import Event, TurnLost
from game.games.vlacek import state as events
from game.games.vlacek.board import ARROW, STATION
from game.games.vlacek.rules import BRAKE, NO_SIX, RED_SIGNAL
from game.games.vlacek.view import train_motions
from game.games.vlacek.view.duel import DuelPanel
from game.games.vlacek.view.pieces import POSTS, VlacekPieces, pose_at
from game.i18n import N_, _, ngettext
from game.ui.board import motions
from game.ui.board.beat import Beat
from game.ui.board.caption import Caption
from game.ui.drawing import easing
from game.ui.drawing.theme import GOLD, WHITE

_DEPART_SECONDS = 0.45
_SQUARE_SECONDS, _FIRST_SQUARE_SECONDS = 0.15, 0.4
_START_AND_STOP_SECONDS = 0.2
"""Added once to each run."""
_TURNTABLE_SECONDS = 0.9
_REBOUND_SECONDS = 0.6
_STOP_SECONDS = 0.7
_GREEN_LIGHT_SECONDS = 0.6
_MISS_SECONDS = 0.35
_LOST_TURN_SECONDS, _RELEASE_BRAKE_SECONDS = 1, 0.25

# These are the parts of a duel.
_MEET_SECONDS = 0.6
_PANEL_IN_SECONDS, _PANEL_OUT_SECONDS = 0.4, 0.25
_HAND_CHOSEN_SECONDS = 0.4
_SHAKES, _SHAKE_SECONDS = 3, 0.28
_DRAW_SECONDS, _AFTER_DRAW_SECONDS = 1.1, 0.1
_VERDICT_SECONDS = 1.5
_TAKE_SQUARE_SECONDS = 0.4
_LONGEST_RETREAT_SECONDS = 1.2
_CAPTION_FIRST = 0.05
"""In this share of a beat nothing is rendered ahead: its first frame has enough to do."""

# A train rocks this far, in board units.
_STUCK_JOLT, _STOP_JOLT, _REBOUND_JOLT = 0.08, 0.14, 0.16

# Each special square has a caption, a sound and a colour for its spray.
_STOPS = {
    "button": (N_("A button: throw again!"), "button", GOLD),
    "signal": (N_("Red light! Wait for 2, 4 or 6"), "signal_red", WHITE),
    "brake": (N_("Brake! Miss a turn"), "brake", "#FF9A3C"),
    "bike": (N_("Next turn, the cycle path is open"), "bike_bell", WHITE),
    "doksy": (N_("Next turn, a swim in the lake"), "splash", "#7FD3FF"),
}
# Each reason for a lost turn has a picture, a caption and a sound.
_LOST_TURNS = {
    NO_SIX: ("no_six", N_("No 6 this time"), "lost"),
    RED_SIGNAL: ("post_red", N_("Still red. You need a 2, 4 or 6"), "signal_red"),
    BRAKE: ("post_brake", N_("The brake is on. Wait this turn"), "lost"),
}


def outcome(event: Event) -> str | None:
    """The picture by which the player whose turn it was remembers this event."""
    match event:
        case events.Departed():
            return "set_off"
        case events.Turned():
            return "turn"
        case events.Rebounded():
            return "rebound"
        case events.Stopped():
            return event.effect
        case events.SignalCleared():
            return "green"
        case TurnLost():
            return _LOST_TURNS[event.reason][0]
        case events.DuelBegan():
            return "duel"
        case events.HandsShown() if event.winner is not None:
            return "duel_won" if event.winner == event.seat else "duel_lost"
    return None


def caption(picture: str, words: str) -> Caption:
    return Caption(f"vlacek/{picture}", words)


class VlacekAnimator:
    def __init__(self, pieces: VlacekPieces) -> None:
        self._pieces = pieces
        self.rebounding = False
        """Whether the next run is driven backwards."""

    def beats(self, event: Event) -> Iterator[Beat]:
        pieces, train = self._pieces, self._pieces.trains[event.seat]
        match event:
            case events.Missed(throws_left=left):
                words = ngettext("No 6, but {count} more throw", "No 6, but {count} more throws", left)
                yield Beat(
                    _MISS_SECONDS,
                    train_motions.jolt(train, _STUCK_JOLT),
                    "miss",
                    caption("no_six", words.format(count=left)),
                )
            case events.Departed():
                train.sign = None
                steam = motions.together(
                    train_motions.bounce(train), train_motions.spray(pieces, train, WHITE)
                )
                yield Beat(
                    _DEPART_SECONDS,
                    steam,
                    "whistle",
                    caption("set_off", _("A 6! All aboard!")),
                )
                yield from self._run(event.seat, (STATION, ARROW), square_seconds=_FIRST_SQUARE_SECONDS)
            case events.Drove():
                train.sign = None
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
                yield Beat(
                    _REBOUND_SECONDS,
                    train_motions.jolt(train, _REBOUND_JOLT),
                    "bump",
                    caption("rebound", told.format(count=steps)),
                )
            case events.Stopped():
                yield self._stop(event)
            case events.SignalCleared():
                train.sign = "post_green"
                yield Beat(
                    _GREEN_LIGHT_SECONDS,
                    train_motions.bounce(train),
                    "signal_green",
                    caption("green", _("Green light! Throw again")),
                )
                train.sign = None
            case TurnLost():
                yield from self._lose_turn(event)
            case events.DuelBegan():
                yield from self._meet(event)
            case events.HandChosen():
                assert pieces.panel
                pieces.panel.chooser = pieces.panel.seats[1]
                yield Beat(_HAND_CHOSEN_SECONDS, None, "pick", caption("duel", _("The hand is chosen")))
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
        square_seconds: float = _SQUARE_SECONDS,
        words: Caption | None = None,
    ) -> Iterator[Beat]:
        """Drive with one beat and one sound for each square, so that a child can count along."""
        run = train_motions.TrainRun(self._pieces, seat, squares, backing=backing)
        steps = len(squares) - 1
        for step in range(steps):
            tick = motions.section(run.tick, step, steps)
            yield Beat(
                square_seconds + _START_AND_STOP_SECONDS / steps,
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
        return Beat(_TURNTABLE_SECONDS, train_motions.turn_round(self._pieces, train), "turntable", words)

    def _stop(self, event: events.Stopped) -> Beat:
        train = self._pieces.trains[event.seat]
        words, sound, colour = _STOPS[event.effect]
        ticks = [
            train_motions.spray(self._pieces, train, colour),
            train_motions.jolt(train, _STOP_JOLT)
            if event.effect in ("signal", "brake")
            else train_motions.bounce(train),
        ]
        if post := POSTS.get(event.effect):
            ticks.append(train_motions.raise_sign(train, post))
        elif event.effect == "doksy":
            to_the_lake = self._pieces.layout.facing(train.square, train.homeward, turning_off=True)
            ticks.append(train_motions.steer(train, to_the_lake))
        return Beat(_STOP_SECONDS, motions.together(*ticks), sound, caption(post or event.effect, _(words)))

    def _lose_turn(self, event: TurnLost) -> Iterator[Beat]:
        train = self._pieces.trains[event.seat]
        picture, words, sound = _LOST_TURNS[event.reason]
        strain = motions.together(train_motions.jolt(train, _STUCK_JOLT), train_motions.pulse_sign(train))
        yield Beat(_LOST_TURN_SECONDS, strain, sound, caption(picture, _(words)))
        if event.reason == BRAKE:
            train.sign = None
            yield Beat(_RELEASE_BRAKE_SECONDS, train_motions.spray(self._pieces, train, WHITE))

    def _meet(self, event: events.DuelBegan) -> Iterator[Beat]:
        pieces = self._pieces
        places = pieces.side_by_side(event.seat, event.sitter)
        ticks = [train_motions.bounce(pieces.trains[seat], pose) for seat, pose in places.items()]
        ticks.append(train_motions.spray(pieces, pieces.trains[event.sitter], GOLD))
        panel = DuelPanel((event.seat, event.sitter), chooser=event.seat)
        pictures = pieces.prepare(panel)

        def prepare_one(t: float) -> None:
            if t > _CAPTION_FIRST:
                next(pictures, None)  # Rendering them all at once would stall a frame.

        ticks.append(prepare_one)
        words = caption("duel", _("Two trains on one square!"))
        yield Beat(_MEET_SECONDS, motions.together(*ticks), "bump", words)
        pieces.panel, panel.slid_in = panel, 0

        def enter(t: float) -> None:
            panel.slid_in = easing.overshoot(t)
            prepare_one(t)

        yield Beat(_PANEL_IN_SECONDS, enter, "duel")

    def _show_hands(self, event: events.HandsShown) -> Iterator[Beat]:
        pieces = self._pieces
        pieces.panel = panel = DuelPanel((event.seat, event.sitter), chooser=event.sitter)

        def shake(t: float) -> None:
            panel.shake = easing.arc(t)

        def leave(t: float) -> None:
            panel.slid_in = 1 - t**2
            pieces.panel = panel if t < 1 else None

        for _shake in range(_SHAKES):
            yield Beat(_SHAKE_SECONDS, shake, "shake", caption("duel", _("Paper, scissors, stone!")))
        panel.hands, panel.winner = event.hands, event.winner
        if event.winner is None:
            yield Beat(_DRAW_SECONDS, None, "tie", caption("duel", _("Both the same. Once more!")))
            pieces.panel = DuelPanel((event.seat, event.sitter), chooser=event.seat)
            yield Beat(_AFTER_DRAW_SECONDS)
        else:
            picture = "duel_won" if event.winner == event.seat else "duel_lost"
            verdict = _("{name} wins and may stay!").format(name=pieces.roster.names[event.winner])
            yield Beat(_VERDICT_SECONDS, None, "show_hands", caption(picture, verdict))
            yield Beat(_PANEL_OUT_SECONDS, leave)

    def _send_back(self, event: events.SentBack) -> Iterator[Beat]:
        pieces, layout = self._pieces, self._pieces.layout
        loser = pieces.trains[event.seat]
        winner = next(it for it in pieces.trains.values() if it.square == event.origin and it is not loser)
        loser.sign = None
        take_square = train_motions.bounce(winner, pose_at(layout.spots[event.origin]))
        yield Beat(_TAKE_SQUARE_SECONDS, take_square, "sent_back", caption("back", _("Back down the line")))
        squares = (event.origin, *event.path)
        square_seconds = min(_SQUARE_SECONDS, _LONGEST_RETREAT_SECONDS / len(squares))
        if loser.homeward != event.homeward:
            at = squares.index(layout.board.terminus)
            if at:
                yield from self._run(
                    event.seat, squares[: at + 1], backing=True, square_seconds=square_seconds
                )
            yield self._turn(event.seat)
            squares = squares[at:]
        yield from self._run(event.seat, squares, backing=True, square_seconds=square_seconds)
