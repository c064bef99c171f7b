"""Puzzles: get a pawn onto the star, push a whole row, or win some coins."""

from collections.abc import Iterator, Sequence

from game.engine.actions import FACES
from game.engine.chance import Lots
from game.engine.events import Event
from game.engine.puzzles import SOLVER, STAR, Goal, GoalKind, Puzzle, PuzzleMaker
from game.engine.rules import SEATS
from game.games.mensch.board import HOME, MenschBoard
from game.games.mensch.rules import MenschRules
from game.games.mensch.state import Jumped, Pushed, Scored, State, Walked
from game.i18n import N_

_ROW, _COINS = "row", "coins"
_BYSTANDER = 2
_PAWNS_IN_A_ROW = 3


def _deal(rules: MenschRules, lots: Lots) -> Puzzle[State]:
    """The pawns crowd round one gate, or stand a throw before its springboards."""
    board = rules.board
    throws = tuple(sorted((lots.pick(FACES),) for _ in range(lots.pick((1, 1, 2, 2, 3, 3, 4, 4)))))
    zone = lots.below(len(board.zones))
    gate, inside = board.zones[zone].gate, board.zone_places[zone]
    near = [(gate + step) % len(board.track) for step in range(-1 - 2 * len(throws), 3)]
    far = [(it - lots.pick(throws)[0]) % len(board.track) for it in board.zones[zone].springboards]
    places = lots.shuffled(sorted({*near, *far, *inside[:-1]}))
    own, others = places[: 1 + lots.below(3)], places[3 : 3 + lots.below(4)]
    stars = [it for it in (*near, *inside, *inside) if it not in (*own, *others, *board.springboards)]
    coins = sum(board.points.get(it, 0) for it in own) + 2 + lots.below(3 * len(throws))
    goal = lots.pick((Goal(STAR, lots.pick(stars)), Goal(_ROW, _PAWNS_IN_A_ROW), Goal(_COINS, coins)))
    return _with_pawns(board, throws, goal, own, others)


def _with_pawns(
    board: MenschBoard, throws: tuple[tuple[int, ...], ...], goal: Goal, own: list[int], others: list[int]
) -> Puzzle[State]:
    """All other pawns are at home. A bystander with none on the board is left out."""
    out = {SOLVER: own} | ({_BYSTANDER: others} if others else {})
    pieces = tuple(
        (HOME,) * (len(board.zones) - len(out[seat])) + tuple(sorted(out[seat])) if seat in out else ()
        for seat in SEATS
    )
    return Puzzle(State(pieces, SOLVER), throws, goal, tuple(out))


def _simpler(rules: MenschRules, puzzle: Puzzle[State]) -> Iterator[Puzzle[State]]:
    own, others = ([it for it in puzzle.state.pieces[seat] if it != HOME] for seat in (SOLVER, _BYSTANDER))
    for place in (*others, *own):
        fewer = [it for it in own if it != place], [it for it in others if it != place]
        yield _with_pawns(rules.board, puzzle.throws, puzzle.goal, *fewer)


def _distance(rules: MenschRules, state: State, events: Sequence[Event], goal: Goal) -> int:
    board, own = rules.board, state.pieces[SOLVER]
    if goal.kind == _COINS:
        return max(0, goal.number - rules.score(state, SOLVER))
    if goal.kind == _ROW:
        return max(0, goal.number - sum(len(it.chain) for it in events if isinstance(it, Pushed)))
    if goal.number in own:
        return 0
    zone = board.zone_of.get(goal.number)
    space = goal.number if zone is None else board.zones[zone].gate
    steps = (board.distance(it, space) for it in own if HOME < it < len(board.track))
    return 1 + min(steps, default=len(board.track))


def _ideas(puzzle: Puzzle[State], events: Sequence[Event]) -> Iterator[str]:
    kind = puzzle.goal.kind
    if kind != STAR:
        yield kind
    for event in events:
        match event:
            case Scored() if kind != _COINS:
                yield "zone"
            case Pushed() if kind != _ROW:
                yield "push"
            case Jumped():
                yield "springboard"
            case Walked(origin=origin) if origin == HOME:
                yield "six"


PUZZLES = PuzzleMaker[MenschRules, State](
    goals={
        STAR: GoalKind("album/star", N_("Get a piece onto the star.")),
        _ROW: GoalKind("puzzles/row", N_("Push three pieces at once.")),
        _COINS: GoalKind("mensch/coin", N_("Collect this many coins: {number}."), shows_number=True),
    },
    deal=_deal,
    distance=_distance,
    ideas=_ideas,
    simpler=_simpler,
)
