"""The rules of Mensch freu' Dich drauf!, as docs/rules/mensch.md tells them."""

from collections.abc import Sequence

from game.engine.chance import Lots
from game.engine.rules import SEATS, Rules
from game.engine.vocabulary import PASS, Action, Event, Throw, Thrown, TurnEnded, TurnLost
from game.mensch.board import HOME, MenschBoard
from game.mensch.state import (
    BonusWon,
    Jump,
    Jumped,
    Missed,
    Move,
    PassedOver,
    Pieces,
    Pushed,
    Scored,
    Shove,
    State,
    Walked,
)

ENTERING_FACE = 6
THROWS_FOR_A_SIX = 3
BONUS_POINTS = 1
NO_SIX, NO_MOVE = "no_six", "no_move"


class MenschRules(Rules[State]):
    lowest_throw_starts = True

    def __init__(self, board: MenschBoard, seats: tuple[int, ...], *, last_piece_waits: bool) -> None:
        super().__init__(seats)
        self.board = board
        self.last_piece_waits = last_piece_waits
        self._ring = len(board.track)

    def set_up(self, lots: Lots) -> tuple[State, list[Event]]:
        at_home = (HOME,) * len(self.board.zones)
        return State(tuple(at_home if seat in self.seats else () for seat in SEATS), self.seats[0]), []

    def begin(self, state: State, starter: int) -> State:
        return State(state.pieces, starter)

    def actor(self, state: State) -> int:
        return state.turn

    def dice(self, state: State) -> int:
        return 0 if state.face or state.springboard is not None or self._is_passed_over(state) else 1

    def choices(self, state: State) -> Sequence[Action]:
        if state.face:
            return self._moves(state, state.face)
        return (PASS,) if state.springboard is None else (Jump(), PASS)

    def apply(self, state: State, action: Action) -> tuple[State, list[Event]]:
        if isinstance(action, Throw):
            return self._throw(state, action)
        if isinstance(action, Move):
            return self._move(state, action)
        if isinstance(action, Jump):
            return self._jump(state)
        events: list[Event] = [PassedOver(state.turn)] if state.springboard is None else []
        return self._end_turn(state, state.pieces, events)

    def winners(self, state: State) -> tuple[int, ...]:
        if state.bonus is None or not all(self._is_in(state.pieces[seat]) for seat in self.seats):
            return ()
        best = max(self.score(state, seat) for seat in self.seats)
        return tuple(seat for seat in self.seats if self.score(state, seat) == best)

    def score(self, state: State, seat: int) -> int:
        points = sum(self.board.points.get(place, 0) for place in state.pieces[seat])
        return points + (BONUS_POINTS if state.bonus == seat else 0)

    # What is legal

    def _is_in(self, own: tuple[int, ...]) -> bool:
        """Whether all of a player's pieces are in zones. They are sorted, so the first one tells."""
        return own[0] >= self._ring

    def _is_stuck(self, state: State) -> bool:
        """Whether no throw can move any piece that the player has out of their home."""
        return not any(
            place < self._ring or _has_gap(state.pieces, self.board.above(place))
            for place in state.pieces[state.turn]
            if place != HOME
        )

    def _is_passed_over(self, state: State) -> bool:
        return self._is_in(state.pieces[state.turn]) and self._is_stuck(state)

    def _moves(self, state: State, face: int) -> list[Move]:
        board, own = self.board, state.pieces[state.turn]
        moves = []
        if face == ENTERING_FACE and own[0] == HOME:
            moves.append(Move(HOME, board.starts[state.turn]))
        for place in own:
            if place >= self._ring:
                if self._can_land(state.pieces, board.above(place), face):
                    moves.append(Move(place, place + face))
            elif place != HOME:
                moves += self._moves_from_track(state, place, face)
        return moves

    def _moves_from_track(self, state: State, space: int, face: int) -> list[Move]:
        board = self.board
        held = {board.zone_of.get(place) for place in state.pieces[state.turn]}
        missing = [zone for zone in range(len(board.zones)) if zone not in held]
        moves, may_go_on = [], True
        for zone in missing:
            beyond_gate = face - board.distance(space, board.zones[zone].gate)
            if beyond_gate > 0:
                may_go_on = not (self.last_piece_waits and len(missing) == 1)
                if self._can_land(state.pieces, board.zone_places[zone], beyond_gate):
                    moves.append(Move(space, board.zone_places[zone][beyond_gate - 1]))
        if may_go_on:
            moves.append(Move(space, (space + face) % self._ring))
        return moves

    @staticmethod
    def _can_land(pieces: Pieces, ahead: range, steps: int) -> bool:
        """Whether a piece can go `steps` into the zone places `ahead` without pushing anybody out."""
        return _has_gap(pieces, ahead[steps - 1 :])

    # What follows from an action

    def _throw(self, state: State, throw: Throw) -> tuple[State, list[Event]]:
        seat, face = state.turn, throw.faces[0]
        events: list[Event] = [Thrown(seat, throw.faces)]
        if self._moves(state, face):
            return State(state.pieces, seat, state.bonus, face=face), events
        needs_six = self._is_stuck(state)
        if needs_six and (misses := state.misses + 1) < THROWS_FOR_A_SIX:
            events.append(Missed(seat, THROWS_FOR_A_SIX - misses))
            return State(state.pieces, seat, state.bonus, misses), events
        events.append(TurnLost(seat, NO_SIX if needs_six else NO_MOVE))
        return self._end_turn(state, state.pieces, events)

    def _move(self, state: State, move: Move) -> tuple[State, list[Event]]:
        board, seat = self.board, state.turn
        events: list[Event] = [Walked(seat, move.origin, board.path(move.origin, move.target, state.face))]
        pieces = self._land(state, move.origin, move.target, events)
        if move.target in board.springboards:
            return State(pieces, seat, state.bonus, springboard=move.target), events
        if move.target in board.points:
            events.append(Scored(seat, move.target, board.points[move.target]))
        return self._end_turn(state, pieces, events)

    def _jump(self, state: State) -> tuple[State, list[Event]]:
        assert state.springboard is not None
        gate = self.board.springboards[state.springboard]
        events: list[Event] = [Jumped(state.turn, state.springboard, gate)]
        return self._end_turn(state, self._land(state, state.springboard, gate, events), events)

    def _land(self, state: State, origin: int, target: int, events: list[Event]) -> Pieces:
        """Put the piece from `origin` on `target`, and push the row that stands there."""
        owners = {place: seat for seat in self.seats for place in state.pieces[seat] if place != origin}
        chain = []
        place = target
        while place in owners:
            onward = (place + 1) % self._ring if place < self._ring else place + 1
            chain.append(Shove(owners[place], place, onward))
            place = onward
        if chain:
            events.append(Pushed(state.turn, tuple(chain)))
        pieces = list(state.pieces)
        for shove in (Shove(state.turn, origin, target), *chain):
            own = [*pieces[shove.seat], shove.target]
            own.remove(shove.origin)
            pieces[shove.seat] = tuple(sorted(own))
        return tuple(pieces)

    def _end_turn(self, state: State, pieces: Pieces, events: list[Event]) -> tuple[State, list[Event]]:
        seat, bonus = state.turn, state.bonus
        if bonus is None and self._is_in(pieces[seat]):
            bonus = seat
            events.append(BonusWon(seat))
        events.append(TurnEnded(seat))
        return State(pieces, self.next_seat[seat], bonus), events


def _has_gap(pieces: Pieces, places: range) -> bool:
    return any(all(place not in own for own in pieces) for place in places)
