"""Turns the events of Mensch into beats: who moves how, with which sound and words."""

from collections.abc import Iterator
from functools import partial

from game.engine.events import Event, TurnLost
from game.games.mensch.board import HOME
from game.games.mensch.rules import NO_SIX, MenschRules
from game.games.mensch.state import BonusWon, Jumped, Missed, Pushed, Scored, Walked
from game.games.mensch.view import pawn_motions
from game.games.mensch.view.pieces import Pawn
from game.games.mensch.view.squares import points_picture
from game.i18n import _, ngettext
from game.ui.board.beat import Beat
from game.ui.board.caption import Caption

_ENTER_SECONDS = 0.6
_STEP_SECONDS = 0.19
_SETTLE_SECONDS = 0.12
_BOUNCE_SECONDS = 0.3
_LEAP_SECONDS, _LEAP_SETTLE_SECONDS = 0.95, 0.2
_PUSH_SECONDS, _PUSH_CHEER_SECONDS = 0.28, 0.55
_SCORE_SECONDS = 0.6
_BONUS_SECONDS = 1.2
_MISS_SECONDS = 0.4
_LOST_TURN_SECONDS = 1.0


class MenschAnimator:
    def __init__(self, rules: MenschRules, pawns: list[Pawn]) -> None:
        self._rules = rules
        self._board = rules.board
        self._pawns = pawns
        self._mover: Pawn | None = None

    def beats(self, event: Event) -> Iterator[Beat]:
        match event:
            case Walked() if event.origin == HOME:
                yield from self._enter(event)
            case Walked():
                yield from self._walk(event)
            case Jumped():
                yield from self._jump(event)
            case Pushed():
                yield from self._push(event)
            case Scored():
                yield from self._score(event)
            case BonusWon():
                yield from self._award_bonus(event)
            case Missed():
                yield self._miss(event)
            case TurnLost():
                yield self._lose_turn(event)

    def _own(self, seat: int) -> list[Pawn]:
        return [pawn for pawn in self._pawns if pawn.seat == seat]

    def _at(self, seat: int, place: int) -> list[Pawn]:
        return [pawn for pawn in self._own(seat) if pawn.place == place]

    def _start_move(self, seat: int, origin: int, target: int) -> Pawn:
        """Give the piece that makes this move its new place. From a house, the last piece leaves first."""
        pawn = self._mover = self._at(seat, origin)[-1]
        pawn.place = target
        return pawn

    def _sitters(self, pawn: Pawn) -> list[Pawn]:
        """The pieces that already stand where this piece is going."""
        return [other for other in self._pawns if other is not pawn and other.place == pawn.place]

    def _enter(self, event: Walked) -> Iterator[Beat]:
        pawn = self._start_move(event.seat, HOME, event.path[-1])
        window, start = pawn.pose.spot, self._board.cells[event.path[-1]]
        sitters = self._sitters(pawn)

        def tick(t: float) -> None:
            pawn_motions.hop(pawn, window, start, pawn_motions.ENTER_HEIGHT, t)
            pawn_motions.perch(pawn, sitters, t)
            pawn.glad = t < 1

        caption = Caption("mensch/enter", _("A six! Out comes a piece."))
        yield Beat(_ENTER_SECONDS, tick, "enter", caption)

    def _walk(self, event: Walked) -> Iterator[Beat]:
        board, steps = self._board, len(event.path)
        pawn = self._start_move(event.seat, event.origin, event.path[-1])
        sitters = self._sitters(pawn)
        words = ngettext("{count} step forward.", "{count} steps forward.", steps).format(count=steps)

        def step(origin: int, target: int, t: float) -> None:
            pawn_motions.hop(pawn, board.cells[origin], board.cells[target], pawn_motions.STEP_HEIGHT, t)
            pawn_motions.perch(pawn, sitters if target == event.path[-1] else [], t)

        for origin, target in zip((event.origin, *event.path), event.path, strict=False):
            first = origin == event.origin
            caption = Caption("mensch/walk", words) if first else None
            yield Beat(_STEP_SECONDS, partial(step, origin, target), "hop", caption)
        if sitters:
            return  # The push follows without a pause.
        if pawn.place in board.springboards:
            yield Beat(_BOUNCE_SECONDS, pawn_motions.bounce(pawn))
        else:
            yield Beat(_SETTLE_SECONDS, pawn_motions.settle(pawn))

    def _jump(self, event: Jumped) -> Iterator[Beat]:
        pawn = self._start_move(event.seat, event.origin, event.gate)
        cells, sitters = self._board.cells, self._sitters(pawn)

        def leap(t: float) -> None:
            pawn_motions.leap(pawn, cells[event.origin], cells[event.gate], t)
            pawn_motions.perch(pawn, sitters, t**4)  # A leap is long, so it perches only near the end.

        caption = Caption("mensch/jump", _("Boing! Off to the gate."))
        yield Beat(_LEAP_SECONDS, leap, "spring", caption)
        if not sitters:
            yield Beat(_LEAP_SETTLE_SECONDS, pawn_motions.settle(pawn), "land")

    def _push(self, event: Pushed) -> Iterator[Beat]:
        cells, count = self._board.cells, len(event.chain)
        assert self._mover is not None
        pushed = [
            next(pawn for pawn in self._at(link.seat, link.origin) if pawn is not self._mover)
            for link in event.chain
        ]
        for pawn, link in zip(pushed, event.chain, strict=True):
            pawn.place = link.target
        pushers = [self._mover, *pushed]
        words = ngettext("Hooray, {count} piece gets a push!", "Hooray, {count} pieces get a push!", count)
        caption = Caption("mensch/push", words.format(count=count))

        def shove(index: int, t: float) -> None:
            link, pawn = event.chain[index], pushed[index]
            pawn_motions.push(pushers[index], pawn, cells[link.origin], cells[link.target], t)
            pawn_motions.perch(pawn, pushed[index + 1 : index + 2], t)

        for index in range(count):
            yield Beat(_PUSH_SECONDS, partial(shove, index), "push", None if index else caption)
        yield from self._cheer(pushed, _PUSH_CHEER_SECONDS, "glad", None)

    def _score(self, event: Scored) -> Iterator[Beat]:
        words = ngettext("That is worth {count} point.", "That is worth {count} points.", event.points)
        caption = Caption(points_picture(event.points), words.format(count=event.points))
        yield from self._cheer(self._at(event.seat, event.place), _SCORE_SECONDS, "score", caption)

    def _award_bonus(self, event: BonusWon) -> Iterator[Beat]:
        own = self._own(event.seat)

        def award(_t: float) -> None:
            for pawn in own:
                pawn.has_bonus = True

        yield Beat(0, award)
        caption = Caption("mensch/bonus", _("All your pieces are in first. An extra point!"))
        yield from self._cheer(own, _BONUS_SECONDS, "bonus", caption)

    @staticmethod
    def _cheer(pawns: list[Pawn], seconds: float, sound: str, caption: Caption | None) -> Iterator[Beat]:
        yield Beat(seconds, pawn_motions.cheer(pawns), sound, caption)
        yield Beat(0, pawn_motions.stop_cheering(pawns))

    def _miss(self, event: Missed) -> Beat:
        left = event.throws_left
        words = ngettext("No six. {count} more try!", "No six. {count} more tries!", left)
        caption = Caption("mensch/again", words.format(count=left))
        shake = pawn_motions.shake_heads(self._at(event.seat, HOME))
        return Beat(_MISS_SECONDS, shake, "miss", caption)

    def _lose_turn(self, event: TurnLost) -> Beat:
        if event.reason == NO_SIX:
            pawns, caption = self._at(event.seat, HOME), Caption("mensch/no_six", _("No six this time."))
        else:
            pawns, caption = (
                self._own(event.seat),
                Caption("mensch/no_move", _("No piece can move with this number.")),
            )
        return Beat(_LOST_TURN_SECONDS, pawn_motions.shake_heads(pawns), "lost", caption)
