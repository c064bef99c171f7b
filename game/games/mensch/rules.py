"""The rules of Mensch freu' Dich drauf!, as docs/rules/mensch.md describes them."""

from collections.abc import Sequence
from functools import lru_cache

from game.engine.actions import PASS, Action, Throw
from game.engine.chance import Lots
from game.engine.events import Event, Thrown, TurnEnded, TurnLost
from game.engine.rules import SEATS, Rules
from game.games.mensch.board import HOME, MenschBoard
from game.games.mensch.state import (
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

Held = frozenset[int | None]
"""The zones in which a player has a piece; None stands for pieces elsewhere."""
Way = tuple[Move, range | None]
"""A move and, if it ends in a zone, the places of which one must be free so that nobody is pushed out."""


class MenschRules(Rules[State]):
    lowest_throw_starts = True

    def __init__(
        self, board: MenschBoard, seats: tuple[int, ...], *, last_piece_waits: bool, quick_start: bool = False
    ) -> None:
        super().__init__(seats)
        self.board = board
        self.last_piece_waits = last_piece_waits
        self.quick_start = quick_start
        self._ring = len(board.track)
        self._zone_of = board.zone_of.get
        self._known_ways = _known_ways(board, last_piece_waits)
        self._latest_throw: tuple[State | None, tuple[Move, ...]] = None, ()

    def set_up(self, lots: Lots) -> tuple[State, list[Event]]:
        others = (HOME,) * (len(self.board.zones) - 1)
        first = self.board.starts if self.quick_start else (HOME,) * len(SEATS)
        pieces = tuple((*others, first[seat]) if seat in self.seats else () for seat in SEATS)
        return State(pieces, self.seats[0]), []

    def begin(self, state: State, starter: int) -> State:
        return State(state.pieces, starter)

    def actor(self, state: State) -> int:
        return state.turn

    def dice(self, state: State) -> int:
        if state.face or state.springboard is not None:
            return 0
        is_passed_over = self._is_in(state.pieces[state.turn]) and self._is_stuck(state)
        return 0 if is_passed_over else 1

    def choices(self, state: State) -> Sequence[Action]:
        if state.face:
            thrown, moves = self._latest_throw
            return moves if state is thrown else self._moves(state, state.face)
        return (PASS,) if state.springboard is None else (Jump(), PASS)

    def apply(self, state: State, action: Action) -> tuple[State, list[Event]]:
        if type(action) is Throw:
            return self._throw(state, action)
        if type(action) is Move:
            return self._move(state, action)
        if type(action) is Jump:
            return self._jump(state)
        events: list[Event] = [PassedOver(state.turn)] if state.springboard is None else []
        return self._end_turn(state, state.pieces, events)

    def rank(self, state: State, seat: int) -> int:
        return self.score(state, seat)

    def winners(self, state: State) -> tuple[int, ...]:
        if state.bonus is None:
            return ()
        for seat in self.seats:
            if not self._is_in(state.pieces[seat]):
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
        for place in state.pieces[state.turn]:
            if HOME < place < self._ring:
                return False
            if place != HOME and _has_gap(state.pieces, self.board.above(place)):
                return False
        return True

    def _moves(self, state: State, face: int) -> tuple[Move, ...]:
        own = state.pieces[state.turn]
        moves = []
        if face == ENTERING_FACE and own[0] == HOME:
            moves.append(Move(HOME, self.board.starts[state.turn]))
        held, known = frozenset(map(self._zone_of, own)), self._known_ways
        for place in own:
            if place == HOME:
                continue
            # A piece's ways depend only on its place, the throw and the zones held, so they are cached.
            if (ways := known.get((place, face, held))) is None:
                ways = known[place, face, held] = self._ways(place, face, held)
            for move, room in ways:
                if room is None or _has_gap(state.pieces, room):
                    moves.append(move)
        return tuple(moves)

    def _ways(self, place: int, face: int, held: Held) -> list[Way]:
        """Where a throw could take a piece whose owner holds these zones, wherever the others stand."""
        board = self.board
        if place >= self._ring:
            room = board.above(place)[face - 1 :]
            return [(Move(place, room[0]), room)] if room else []
        missing = [zone for zone in range(len(board.zones)) if zone not in held]
        ways: list[Way] = []
        may_go_on = True
        for zone in missing:
            beyond_gate = face - board.distance(place, board.zones[zone].gate)
            if beyond_gate > 0:
                may_go_on = not (self.last_piece_waits and len(missing) == 1)
                if room := board.zone_places[zone][beyond_gate - 1 :]:
                    ways.append((Move(place, room[0]), room))
        if may_go_on:
            ways.append((Move(place, (place + face) % self._ring), None))
        return ways

    # What follows from an action

    def _throw(self, state: State, throw: Throw) -> tuple[State, list[Event]]:
        seat, face = state.turn, throw.faces[0]
        events: list[Event] = [Thrown(seat, throw.faces)]
        if moves := self._moves(state, face):
            thrown = State(state.pieces, seat, state.bonus, face=face)
            self._latest_throw = thrown, moves  # Kept, because `choices` nearly always comes next.
            return thrown, events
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
        pieces = list(state.pieces)
        pieces[state.turn] = _moved(pieces[state.turn], origin, target)
        if target != origin and _is_taken(state.pieces, target):
            chain = self._chain(state, origin, target)
            events.append(Pushed(state.turn, chain))
            for shove in chain:
                pieces[shove.seat] = _moved(pieces[shove.seat], shove.origin, shove.target)
        return tuple(pieces)

    def _chain(self, state: State, origin: int, target: int) -> tuple[Shove, ...]:
        owners = {place: seat for seat in self.seats for place in state.pieces[seat] if place != origin}
        chain = []
        place = target
        while place in owners:
            onward = (place + 1) % self._ring if place < self._ring else place + 1
            chain.append(Shove(owners[place], place, onward))
            place = onward
        return tuple(chain)

    def _end_turn(self, state: State, pieces: Pieces, events: list[Event]) -> tuple[State, list[Event]]:
        seat, bonus = state.turn, state.bonus
        if bonus is None and self._is_in(pieces[seat]):
            bonus = seat
            events.append(BonusWon(seat))
        events.append(TurnEnded(seat))
        return State(pieces, self.next_seat[seat], bonus), events


@lru_cache(maxsize=4)
def _known_ways(board: MenschBoard, last_piece_waits: bool) -> dict[tuple[int, int, Held], list[Way]]:
    """The cache of ways by place, throw and zones held. Matches with the same board and rule share it."""
    return {}


def _is_taken(pieces: Pieces, place: int) -> bool:
    first, second, third, fourth = pieces
    return place in first or place in second or place in third or place in fourth


def _has_gap(pieces: Pieces, places: range) -> bool:
    for place in places:  # noqa: SIM110 - a generator is slower, and this runs for most throws
        if not _is_taken(pieces, place):
            return True
    return False


def _moved(own: tuple[int, ...], origin: int, target: int) -> tuple[int, ...]:
    places = list(own)
    places[places.index(origin)] = target
    places.sort()
    return tuple(places)
