"""The rules of Popeye: Schlagkräftig!, as docs/rules/popeye.md describes them."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.engine.actions import PASS, Action, Throw
from game.engine.chance import Lots
from game.engine.events import Event, Thrown, TurnEnded, TurnLost
from game.engine.rules import SEATS, Rules, with_item
from game.games.popeye.board import BRUTUS_MARK, OLIVIA_MARK, PopeyeBoard
from game.games.popeye.course import Course, course_of
from game.games.popeye.state import FIGURES, Figure, FlagMoved, Holed, Laid, Moved, Place, Ride, State, Stroke

NO_MOVE = "no_move"
_DICE_DUE = {"first_flag": 1, "throw": 2, "next_flag": 1}


class PopeyeRules(Rules[State]):
    def __init__(
        self, board: PopeyeBoard, seats: tuple[int, ...], *, caddy_driver: bool, brutus_bars: bool
    ) -> None:
        super().__init__(seats)
        self.board = board
        self.caddy_driver = caddy_driver
        self.brutus_bars = brutus_bars

    def course(self, state: State) -> Course:
        return course_of(state.course, self.board.coaster_size)

    def set_up(self, lots: Lots) -> tuple[State, list[Event]]:
        rows = self.board.lay(lots, caddy_driver=self.caddy_driver)
        course, first = course_of(rows, self.board.coaster_size), self.seats[0]
        state = State(
            rows,
            olivia=course.marks.index(OLIVIA_MARK),
            brutus=course.marks.index(BRUTUS_MARK),
            balls=tuple(course.tee if seat in self.seats else None for seat in SEATS),
            holed=(0,) * len(SEATS),
            turn=first,
            starter=first,
        )
        return state, [Laid(first, rows)]

    def begin(self, state: State, starter: int) -> State:
        return replace(state, turn=starter, starter=starter)

    def actor(self, state: State) -> int:
        return state.turn

    def dice(self, state: State) -> int:
        return _DICE_DUE.get(state.phase, 0)

    def choices(self, state: State) -> Sequence[Action]:
        if state.rider:
            ends = self._ride_ends(state, state.rider, state.field_of(state.rider), state.caddies_used)
            return [Ride(field) for field in ends]
        if state.phase == "place":
            return [*map(Place, self._olivia_offers(state)), PASS]
        strokes: list[Action] = list(self._strokes(state))
        return strokes if len(state.dice) == 2 else [*strokes, PASS]

    def apply(self, state: State, action: Action) -> tuple[State, list[Event]]:
        events: list[Event] = []
        seat = state.turn
        if isinstance(action, Throw):
            events.append(Thrown(seat, action.faces))
            after = self._throw(state, action.faces, events)
        elif isinstance(action, Stroke):
            left = tuple(face for face in state.dice if face != action.length)
            state = replace(state, dice=left if action.length in state.dice else ())
            events.append(Moved(seat, action.figure, state.field_of(action.figure), action.target, "dice"))
            after = self._land(state, action.figure, action.target, events)
        elif isinstance(action, Ride):
            assert state.rider
            events.append(Moved(seat, state.rider, state.field_of(state.rider), action.target, "caddy"))
            after = self._land(state, state.rider, action.target, events)
        elif isinstance(action, Place):
            events.append(Moved(seat, "ball", state.field_of("ball"), action.target, "olivia"))
            after = self._come_to_rest(_put(state, "ball", action.target), events)
        elif state.phase == "place":
            after = self._come_to_rest(state, events)
        else:
            after = self._end_turn(state, events)
        return after, events

    def rank(self, state: State, seat: int) -> int:
        return state.holed[seat]

    def winners(self, state: State) -> tuple[int, ...]:
        if state.phase != "over":
            return ()
        return tuple(seat for seat in self.seats if state.holed[seat] == self.board.balls)

    # What is legal

    def is_with_brutus(self, state: State, field: int) -> bool:
        coaster_of = self.course(state).coaster_of
        return coaster_of[field] == coaster_of[state.brutus]

    def _strokes(self, state: State) -> Iterator[Stroke]:
        # Where the difference equals a die, that die goes the same way and keeps the other in hand.
        lengths = sorted({*state.dice, max(state.dice) - min(state.dice)} - {0})
        rays = self.course(state).rays
        for figure in FIGURES:
            if figure == "ball" and not self._can_play_ball(state):
                continue
            for ray in rays[state.field_of(figure)]:
                for length in lengths:
                    if length <= len(ray) and self._can_end(state, figure, ray[length - 1], ()):
                        yield Stroke(figure, ray[length - 1], length)

    def _can_play_ball(self, state: State) -> bool:
        ball = state.balls[state.turn]
        return ball is not None and not self.is_with_brutus(state, ball)

    def _can_end(self, state: State, figure: Figure, field: int, caddies_used: tuple[int, ...]) -> bool:
        course = self.course(state)
        is_caddy = field in course.caddies
        if figure == "ball" and (self.brutus_bars or is_caddy) and self.is_with_brutus(state, field):
            return False
        if is_caddy:
            onward = self._ride_ends(state, figure, field, (*caddies_used, field))
            return field not in caddies_used and next(onward, None) is not None
        if field in course.common:
            return field == state.field_of(figure) or not _is_taken(state, field)
        return figure == "ball" and field == course.targets[state.flag]

    def _ride_ends(self, state: State, figure: Figure, caddy: int, used: tuple[int, ...]) -> Iterator[int]:
        for ray in self.course(state).rays[caddy]:
            yield from (field for field in ray if self._can_end(state, figure, field, used))

    def _olivia_offers(self, state: State) -> list[int]:
        """The other fields on which Olivia would put the ball."""
        course, ball = self.course(state), state.field_of("ball")
        coaster = course.coaster_of[ball]
        if coaster != course.coaster_of[state.olivia] or self.is_with_brutus(state, ball):
            return []
        return [
            field
            for field in course.coaster_fields[coaster]
            if field == course.targets[state.flag] or (field in course.common and not _is_taken(state, field))
        ]

    # What follows from an action

    def _throw(self, state: State, faces: tuple[int, ...], events: list[Event]) -> State:
        if len(set(faces)) == 1:
            events.append(FlagMoved(state.turn, faces[0], by_double=state.phase == "throw"))
            flagged = replace(state, flag=faces[0], phase="throw")
            return self._end_turn(flagged, events) if state.phase == "next_flag" else flagged
        state = replace(state, phase="stroke", dice=faces)
        if any(self._strokes(state)):
            return state
        events.append(TurnLost(state.turn, NO_MOVE))
        return self._end_turn(state, events)

    def _land(self, state: State, figure: Figure, field: int, events: list[Event]) -> State:
        course, state = self.course(state), _put(state, figure, field)
        if field in course.caddies:
            return replace(state, phase="ride", rider=figure, caddies_used=(*state.caddies_used, field))
        state = replace(state, rider=None, caddies_used=())
        if figure == "ball" and field in course.common and self._olivia_offers(state):
            return replace(state, phase="place")
        return self._come_to_rest(state, events)

    def _come_to_rest(self, state: State, events: list[Event]) -> State:
        """A movement is complete: the ball drops, or the other die is on offer, or the turn is over."""
        course, seat = self.course(state), state.turn
        if state.balls[seat] == (hole := course.targets[state.flag]):
            count = state.holed[seat] + 1
            events.append(Holed(seat, hole, count))
            balls = with_item(state.balls, seat, course.tee if count < self.board.balls else None)
            holed = with_item(state.holed, seat, count)
            return replace(state, balls=balls, holed=holed, phase="next_flag", dice=())
        if state.dice and any(self._strokes(state)):
            return replace(state, phase="stroke")
        return self._end_turn(state, events)

    def _end_turn(self, state: State, events: list[Event]) -> State:
        events.append(TurnEnded(state.turn))
        seat = self.next_seat[state.turn]
        is_over = seat == state.starter and self.board.balls in state.holed
        return replace(state, turn=seat, phase="over" if is_over else "throw", dice=())


def _is_taken(state: State, field: int) -> bool:
    return field in state.balls or field in (state.olivia, state.brutus)


def _put(state: State, figure: Figure, field: int) -> State:
    if figure == "ball":
        return replace(state, balls=with_item(state.balls, state.turn, field))
    return replace(state, **{figure: field})
