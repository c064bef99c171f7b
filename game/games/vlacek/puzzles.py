"""Puzzles: put the throws into the order that stops the train on the star, which is often at home."""

from collections.abc import Iterator, Sequence

from game.engine.actions import FACES
from game.engine.chance import Lots
from game.engine.events import Event, TurnLost
from game.engine.puzzles import SOLVER, STAR, Goal, GoalKind, Puzzle, PuzzleMaker
from game.engine.rules import SEATS
from game.games.vlacek.board import ARROW, STATION
from game.games.vlacek.rules import BRAKE, VlacekRules
from game.games.vlacek.state import Rebounded, SignalCleared, State, Stopped, Train
from game.i18n import N_


def _deal(rules: VlacekRules, lots: Lots) -> Puzzle[State]:
    """The train is alone, as a duel would bring luck in."""
    board = rules.board
    throws = tuple(sorted((lots.pick(FACES),) for _ in range(2 + lots.below(4))))
    # Beside the lake it is hard to see which way is meant.
    lakes = [square for it in board.side_tracks if it.kind == "doksy" for square in range(*it.ends)]
    plain = [it for it in range(ARROW + 1, board.terminus) if it not in (*board.specials, *lakes)]
    if lots.below(4):
        away = [it for it in plain if it >= max(FACES)]  # No rebound from the station reaches these.
        index, steps = lots.below(len(away)), lots.pick((-1, 1)) * (1 + lots.below(3 * len(throws)))
        train, star = Train(away[index], homeward=steps < 0), away[(index + steps) % len(away)]
    else:
        train, star = Train(lots.pick(plain[: 4 * len(throws)]), homeward=True), STATION
    trains = tuple(train if seat == SOLVER else None for seat in SEATS)
    return Puzzle(State(trains, SOLVER), throws, Goal(STAR, star))


def _distance(rules: VlacekRules, state: State, events: Sequence[Event], goal: Goal) -> int:
    train = state.train(SOLVER)
    square, steps = train.square, 0
    while square > rules.board.terminus:
        square, steps = rules.board.step(square, train.homeward), steps + 1
    return steps + abs(goal.number - square)


def _ideas(puzzle: Puzzle[State], events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        match event:
            case Stopped(effect="bike" | "doksy" as effect):
                yield effect
            case SignalCleared():
                yield "signal"
            case TurnLost(reason=reason):
                yield "brake" if reason == BRAKE else "signal"
            case Rebounded():
                yield "rebound"


PUZZLES = PuzzleMaker[VlacekRules, State](
    goals={STAR: GoalKind("album/star", N_("Stop exactly on the star."))},
    deal=_deal,
    distance=_distance,
    ideas=_ideas,
)
