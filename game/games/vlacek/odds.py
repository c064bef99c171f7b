"""Who will be home first. The turns that a train needs when it has the line to itself are counted exactly."""

from array import array
from collections import defaultdict
from collections.abc import Generator, Iterator
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from game.engine.actions import FACES, Action, Throw
from game.engine.rules import with_item
from game.games.vlacek.board import STATION
from game.games.vlacek.heuristics import gain
from game.games.vlacek.rules import VlacekRules
from game.games.vlacek.state import Duel, Show, State, Train

_NEGLIGIBLE = 1e-6
_THROWS = [Throw((face,)) for face in FACES]

Timetable = dict[Train, tuple[int, "array[float]"]]
"""For each train, the fewest turns in which it can be home, and the chance of that and each later number."""

_timetables: WeakKeyDictionary[VlacekRules, Timetable] = WeakKeyDictionary()


def chances(rules: VlacekRules, state: State) -> Generator[None, None, dict[int, float]]:
    """This turn is played out in every way, with its duels. From there on the trains race, each by itself."""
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
    times = [timetable[state.train(seat)] for seat in order]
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


def _sureness(rules: VlacekRules) -> float:
    """The power to which chances are raised, to allow for the duels to come.

    Trains crowd before the station while they wait for an exact throw. A lead is worth less where there are
    many of them and the loser of such a duel goes far back. The numbers are fitted to games.
    """
    board, crowd = rules.board, max(FACES) // 2
    behind = (square for square in board.specials if square > crowd)
    setback = min(behind, default=2 * board.terminus) - crowd
    return 1 - 0.15 * (len(rules.seats) - 2) * min(1, max(0, setback - 6) / 12)


def _timetable(rules: VlacekRules) -> Generator[None, None, Timetable]:
    """Works backwards from the station: which trains can be home in one turn, which in two, and so on."""
    seat, sources = rules.seats[0], defaultdict[Train, list[tuple[Train, float]]](list)
    in_the_station = tuple(Train(waiting=True) if it in rules.seats else None for it in range(4))
    for train in _all_trains(rules):
        ends = yield from _turn_ends(rules, State(with_item(in_the_station, seat, train), seat))
        for end, chance in ends.items():
            sources[end.train(seat)].append((train, chance))
    timetable: Timetable = {}
    turns, arriving = 0, {Train(STATION, homeward=True): 1.0}
    while arriving:
        turns, earlier = turns + 1, defaultdict[Train, float](float)
        for later, then in arriving.items():
            for train, chance in sources[later]:
                earlier[train] += chance * then
            yield
        arriving = {train: chance for train, chance in earlier.items() if chance > _NEGLIGIBLE}
        for train, chance in arriving.items():
            fewest, odds = timetable.setdefault(train, (turns, array("d")))
            odds.extend([0.0] * (turns - fewest - len(odds)) + [chance])
    return timetable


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
        state = next(iter(going_on))
        weight, outcomes = going_on.pop(state), _outcomes(rules, state)
        for after in outcomes:
            if after.turn != start.turn or rules.winners(after):
                ends[after] += weight / len(outcomes)
            elif weight > _NEGLIGIBLE:  # Buttons can follow each other for a long time.
                going_on[after] = going_on.get(after, 0) + weight / len(outcomes)
        yield
    return ends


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
