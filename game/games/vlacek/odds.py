"""Who will be home first. The turns that a train needs when it has the line to itself are counted exactly."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Generator, Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from statistics import fmean
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from game.engine.actions import FACES, Action, Throw
from game.engine.rules import with_item
from game.games.vlacek.board import STATION, VlacekBoard
from game.games.vlacek.heuristics import gain
from game.games.vlacek.rules import VlacekRules, steps_to_go
from game.games.vlacek.state import Duel, Show, State, Train

_NEGLIGIBLE = 1e-6
_LOSES_AT_A_MEETING, _TURNS_A_STEP_BACK = 0.16, 0.38
"""Fitted to games. A lone pair of trains would give about 1 / 7, and 1 / 3.5."""
_THROWS = [Throw((face,)) for face in FACES]

Timetable = dict[Train, tuple[int, "array[float]"]]
"""For each train, the fewest turns in which it can be home, and the chance of that and each later number."""
_Sources = defaultdict[int, list[tuple[int, float]]]
"""For each moment, those that can come just before it, with the chance of that step."""

_timetables: WeakKeyDictionary[VlacekRules, Timetable] = WeakKeyDictionary()


def chances(rules: VlacekRules, state: State) -> Generator[None, None, dict[int, float]]:
    """This turn is played out in every way, with its duels. From there on the trains race."""
    if rules not in _timetables:
        _timetables[rules] = yield from _timetable(rules)
    total = dict.fromkeys(rules.seats, 0.0)
    for end, weight in (yield from _turn_ends(rules, state)).items():
        winners = rules.winners(end)
        for seat, chance in ({winners[0]: 1.0} if winners else _race(rules, _timetables[rules], end)).items():
            total[seat] += weight * chance
        yield
    return total


def _race(rules: VlacekRules, timetable: Timetable, state: State) -> dict[int, float]:
    first = rules.seats.index(state.turn)
    order = rules.seats[first:] + rules.seats[:first]
    times = [_with_meetings(rules, timetable, state, seat) for seat in order]
    wins, under_way, nobody_home = dict.fromkeys(order, _NEGLIGIBLE), dict.fromkeys(order, 1.0), 1.0
    for turn in range(min(fewest for fewest, _ in times), min(fewest + len(odds) for fewest, odds in times)):
        for seat, (fewest, odds) in zip(order, times, strict=True):
            if turn >= fewest:
                home_now = nobody_home * odds[turn - fewest] / under_way[seat]
                wins[seat] += home_now
                nobody_home -= home_now
                under_way[seat] -= odds[turn - fewest]
        if nobody_home < 100 * _NEGLIGIBLE:
            break
    sureness = _sureness(rules)
    evened = {seat: chance**sureness for seat, chance in wins.items()}
    return {seat: chance / sum(evened.values()) for seat, chance in evened.items()}


def _with_meetings(
    rules: VlacekRules, timetable: Timetable, state: State, seat: int
) -> tuple[int, Sequence[float]]:
    """A train's times, allowing for a duel with each rival that it has yet to meet head-on.

    Duels between trains that run side by side change little, since their chances are about even anyway.
    """
    board, journey = rules.board, 2 * rules.board.terminus
    # On a long side track a train can have further to go than it had at the station.
    gone = {it: max(0, journey - steps_to_go(board, state.train(it))) for it in rules.seats}
    odds: Sequence[float]
    fewest, odds = timetable[state.train(seat)]
    for rival in rules.seats:
        if rival != seat and gone[seat] + gone[rival] < journey:
            meeting = board.terminus + (gone[seat] - gone[rival]) // 2
            if delay := [0.0] * round(_TURNS_A_STEP_BACK * _setbacks(board)[meeting]):
                both = zip([*odds, *delay], [*delay, *odds], strict=True)
                odds = [on_time + _LOSES_AT_A_MEETING * (late - on_time) for on_time, late in both]
    return fewest, odds


@lru_cache(maxsize=2)
def _setbacks(board: VlacekBoard) -> list[float]:
    """For each step of the way there and back, how far a duel near it sends the loser."""
    journey, near = 2 * board.terminus, max(FACES) // 2
    stops, setbacks = {STATION, *board.specials, *(journey - it for it in board.specials)}, [0]
    for step in range(journey):
        setbacks.append(1 if step in stops else setbacks[-1] + 1)
    return [fmean(setbacks[max(0, step - near) : step + near + 1]) for step in range(journey + 1)]


def _sureness(rules: VlacekRules) -> float:
    """The power to which chances are raised, to allow for the duels at the end.

    Trains crowd before the station while they wait for an exact throw. A lead is worth less where there are
    many of them and the loser of such a duel goes far back. The numbers are fitted to games.
    """
    board, crowd = rules.board, max(FACES) // 2
    behind = (square for square in board.specials if square > crowd)
    setback = min(behind, default=2 * board.terminus) - crowd
    return 1 - 0.1 * (len(rules.seats) - 2) * min(1, setback / 13)


def _timetable(rules: VlacekRules) -> Generator[None, None, Timetable]:
    """Works backwards from the station: which trains can be home in one turn, which in two, and so on."""
    trains, in_turn, across_turns = yield from _ways_back(rules)
    timetable: Timetable = {}
    turns, arriving = 0, {0: 1.0}
    while arriving:
        turns, earlier = turns + 1, defaultdict[int, float](float)
        for later, then in arriving.items():
            for source, chance in across_turns[later]:
                earlier[source] += chance * then
            yield
        arriving, waiting = {}, sorted(earlier)
        while waiting:  # In this order a moment's chance is complete before it is handed on.
            moment = heappop(waiting)
            if (then := earlier[moment]) < _NEGLIGIBLE:
                continue
            for source, chance in in_turn[moment]:
                if source not in earlier:
                    heappush(waiting, source)
                earlier[source] += chance * then
            if train := trains[moment]:
                arriving[moment] = then
                fewest, odds = timetable.get(train) or timetable.setdefault(train, (turns, array("d")))
                odds.extend([0.0] * (turns - fewest - len(odds)) + [then])
            yield
    return timetable


def _ways_back(rules: VlacekRules) -> Generator[None, None, tuple[list[Train | None], _Sources, _Sources]]:
    """Numbers the moments of a lone train's journey. Home is 0, and within a turn the numbers only fall.

    Returns the train of each moment that can begin a turn, and the steps that lead to each moment: those
    within a turn, and those that end one.
    """
    seat = rules.seats[0]
    in_the_station = tuple(Train(waiting=True) if it in rules.seats else None for it in range(4))

    def alone(train: Train) -> State:
        return State(with_item(in_the_station, seat, train), seat)

    numbers, steps = {alone(Train(STATION, homeward=True)): 0}, {}
    unnumbered = list(map(alone, _all_trains(rules)))
    while unnumbered:
        state = unnumbered[-1]
        if state not in steps:
            steps[state] = _outcomes(rules, state)
            unnumbered += (it for it in steps[state] if not _turn_is_over(rules, state, it))
        else:
            numbers.setdefault(unnumbered.pop(), len(numbers))
        yield
    in_turn, across_turns = _Sources(list), _Sources(list)
    for state, outcomes in steps.items():
        for after, count in Counter(outcomes).items():
            step = numbers[state], count / len(outcomes)
            if _turn_is_over(rules, state, after):
                across_turns[numbers[alone(after.train(seat))]].append(step)
            else:
                in_turn[numbers[after]].append(step)
        yield
    return [None if it.misses or it.face else it.train(seat) for it in numbers], in_turn, across_turns


def _all_trains(rules: VlacekRules) -> Iterator[Train]:
    yield from (Train(waiting=True), Train())
    for square in range(1, len(rules.board.cells)):
        for homeward in (False, True):
            yield Train(square, homeward)
            if (effect := rules.board.effect(square, homeward)) not in (None, "button"):
                yield Train(square, homeward, effect)


def _turn_ends(rules: VlacekRules, start: State) -> Generator[None, None, dict[State, float]]:
    """The states in which this turn can end, with their chances."""
    ends, going_on = defaultdict[State, float](float), {start: 1.0}
    while going_on:
        # The ways through a row of buttons meet again. Taking the hindmost first follows each only once.
        state = max(going_on, key=lambda it: steps_to_go(rules.board, it.train(start.turn)))
        weight, outcomes = going_on.pop(state), _outcomes(rules, state)
        for after in outcomes:
            if _turn_is_over(rules, start, after):
                ends[after] += weight / len(outcomes)
            elif weight > _NEGLIGIBLE:  # Buttons can follow each other for a long time.
                going_on[after] = going_on.get(after, 0) + weight / len(outcomes)
        yield
    return ends


def _turn_is_over(rules: VlacekRules, before: State, after: State) -> bool:
    return after.turn != before.turn or bool(rules.winners(after))


def _outcomes(rules: VlacekRules, state: State) -> list[State]:
    """The equally likely states that can come next."""

    def after(before: State, action: Action) -> State:
        return rules.apply(before, action)[0]

    if state.duel:  # Whatever has been chosen in secret, each of the two wins half the time.
        with_paper = replace(state, duel=Duel(state.duel.sitter, "paper"))
        return [after(with_paper, Show("stone")), after(with_paper, Show("scissors"))]
    if rules.dice(state):
        return [after(state, throw) for throw in _THROWS]
    ends = [after(state, choice) for choice in rules.choices(state)]
    return [max(ends, key=lambda end: (bool(rules.winners(end)), gain(rules, end, state.turn)))]
