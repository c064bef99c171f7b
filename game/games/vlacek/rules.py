"""The rules of Můj vláček, as docs/rules/vlacek.md describes them."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.actions import PASS, Action, Throw
from game.engine.chance import Lots
from game.engine.events import Event, Thrown, TurnEnded, TurnLost
from game.engine.rules import SEATS, Rules, with_item
from game.games.vlacek.board import ARROW, STATION, VlacekBoard
from game.games.vlacek.state import (
    Departed,
    Drive,
    Drove,
    Duel,
    DuelBegan,
    Hand,
    HandChosen,
    HandsShown,
    Missed,
    Rebounded,
    SentBack,
    Show,
    SignalCleared,
    State,
    Stopped,
    Train,
    Turned,
)

DEPARTING_FACE = 6
THROWS_FOR_A_SIX = 3
BEATS: dict[Hand, Hand] = {"paper": "stone", "scissors": "paper", "stone": "scissors"}
NO_SIX, RED_SIGNAL, BRAKE = "no_six", "red_signal", "brake"


class VlacekRules(Rules[State]):
    def __init__(
        self, board: VlacekBoard, seats: tuple[int, ...], *, exact_terminus: bool, quick_start: bool = False
    ) -> None:
        super().__init__(seats)
        self.board = board
        self.exact_terminus = exact_terminus
        self.quick_start = quick_start

    def set_up(self, lots: Lots) -> tuple[State, list[Event]]:
        trains = tuple(Train(waiting=not self.quick_start) if seat in self.seats else None for seat in SEATS)
        return State(trains, self.seats[0]), []

    def begin(self, state: State, starter: int) -> State:
        return State(state.trains, starter)

    def actor(self, state: State) -> int:
        return state.duel.sitter if state.duel and state.duel.hand else state.turn

    def dice(self, state: State) -> int:
        return 0 if state.duel or state.face or state.train(state.turn).pending == "brake" else 1

    def choices(self, state: State) -> Sequence[Action]:
        if state.duel:
            return [Show(hand) for hand in BEATS]
        return (Drive(by_bike=True), Drive(by_bike=False)) if state.face else (PASS,)

    def apply(self, state: State, action: Action) -> tuple[State, list[Event]]:
        events: list[Event] = []
        if isinstance(action, Throw):
            events.append(Thrown(state.turn, action.faces))
            after = self._throw(state, action.faces[0], events)
        elif isinstance(action, Drive):
            after = self._drive(state, state.face, action.by_bike, events)
        elif isinstance(action, Show):
            after = self._show(state, action.hand, events)
        else:
            events.append(TurnLost(state.turn, BRAKE))
            after = self._end_turn(_update(state, state.turn, pending=None), events)
        return after, events

    def rank(self, state: State, seat: int) -> int:
        return -steps_to_go(self.board, state.train(seat)) - state.train(seat).waiting

    def winners(self, state: State) -> tuple[int, ...]:
        for seat, train in enumerate(state.trains):
            if train and train.homeward and train.square == STATION:
                return (seat,)
        return ()

    def is_secret(self, state: State) -> bool:
        return state.duel is not None

    def conceal(self, state: State) -> State:
        if state.duel and state.duel.hand:
            return replace(state, duel=Duel(state.duel.sitter, "hidden"))
        return state

    def _throw(self, state: State, face: int, events: list[Event]) -> State:
        seat, train = state.turn, state.train(state.turn)
        if train.waiting:
            return self._throw_for_a_six(state, face, events)
        if train.pending == "signal":
            if face % 2:
                events.append(TurnLost(seat, RED_SIGNAL))
                return self._end_turn(state, events)
            events.append(SignalCleared(seat))
            return _update(state, seat, pending=None)
        if train.pending == "bike":
            return replace(state, face=face)
        return self._drive(state, face, train.pending == "doksy", events)

    def _throw_for_a_six(self, state: State, face: int, events: list[Event]) -> State:
        seat = state.turn
        if face == DEPARTING_FACE:
            events.append(Departed(seat))
            return self._arrive(_update(state, seat, square=ARROW, waiting=False), events)
        if (misses := state.misses + 1) < THROWS_FOR_A_SIX:
            events.append(Missed(seat, THROWS_FOR_A_SIX - misses))
            return replace(state, misses=misses)
        events.append(TurnLost(seat, NO_SIX))
        return self._end_turn(state, events)

    def _drive(self, state: State, steps: int, turn_off: bool, events: list[Event]) -> State:
        board, seat = self.board, state.turn
        square, homeward = state.train(seat).square, state.train(seat).homeward
        towards_station = homeward
        while steps:
            origin, path = square, list[int]()
            end = STATION if towards_station else board.terminus
            while steps and square != end:
                square = board.step(square, towards_station, turn_off=turn_off)
                path.append(square)
                steps, turn_off = steps - 1, False
            events.append(Drove(seat, origin, tuple(path)))
            if square == board.terminus and not (steps and self.exact_terminus):
                homeward = True
                events.append(Turned(seat))
            elif steps:
                events.append(Rebounded(seat, steps))
            towards_station = not towards_station
        return self._arrive(_update(state, seat, square=square, homeward=homeward, pending=None), events)

    def _arrive(self, state: State, events: list[Event]) -> State:
        """The mover's train has stopped: a duel if the square is taken, or else the square's effect."""
        seat, train = state.turn, state.train(state.turn)
        for other in self.seats:
            if other != seat and state.train(other).square == train.square != STATION:
                events.append(DuelBegan(seat, other))
                return replace(state, duel=Duel(other))
        if effect := self.board.effect(train.square, train.homeward):
            events.append(Stopped(seat, train.square, effect))
            if effect == "button":
                return state
            state = _update(state, seat, pending=effect)
        return self._end_turn(state, events)

    def _show(self, state: State, hand: Hand, events: list[Event]) -> State:
        assert state.duel
        mover, sitter, first = state.turn, state.duel.sitter, state.duel.hand
        if first is None:
            events.append(HandChosen(mover))
            return replace(state, duel=Duel(sitter, hand))
        assert first != "hidden", "a concealed duel cannot be decided"
        winner = None if hand == first else mover if BEATS[first] == hand else sitter
        events.append(HandsShown(mover, sitter, (first, hand), winner))
        if winner is None:
            return replace(state, duel=Duel(sitter))
        if winner == mover:
            return self._arrive(self._send_back(state, sitter, events), events)
        return self._end_turn(self._send_back(state, mover, events), events)

    def _send_back(self, state: State, loser: int, events: list[Event]) -> State:
        board, train = self.board, state.train(loser)
        taken = {state.train(seat).square for seat in self.seats}
        square, homeward, path = train.square, train.homeward, []
        while square != STATION and (square in taken or square not in board.specials):
            homeward = homeward and square != board.terminus
            square = board.step(square, not homeward)
            path.append(square)
        events.append(SentBack(loser, train.square, tuple(path), homeward))
        return _update(state, loser, square=square, homeward=homeward, pending=None)

    def _end_turn(self, state: State, events: list[Event]) -> State:
        events.append(TurnEnded(state.turn))
        return State(state.trains, self.next_seat[state.turn])


def _update(state: State, seat: int, **changes: object) -> State:
    """The same turn with one train changed, and with no throw or duel pending."""
    return State(with_item(state.trains, seat, replace(state.train(seat), **changes)), state.turn)


def steps_to_go(board: VlacekBoard, train: Train) -> int:
    square, steps = train.square, 0
    while square > board.terminus:
        square, steps = board.step(square, train.homeward), steps + 1
    return steps + (square if train.homeward else 2 * board.terminus - square)
