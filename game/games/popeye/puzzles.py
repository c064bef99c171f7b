"""Puzzles: hole the last ball, in one turn or in two."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.engine.actions import FACES
from game.engine.chance import Lots
from game.engine.events import Event, Thrown
from game.engine.puzzles import SOLVER, Goal, GoalKind, Puzzle, PuzzleMaker
from game.engine.rules import SEATS
from game.games.popeye.board import BRUTUS_MARK, CADDY, COMMON, OLIVIA_MARK
from game.games.popeye.course import course_of
from game.games.popeye.rules import PopeyeRules
from game.games.popeye.state import Holed, Moved, State
from game.i18n import N_

_HOLE = "hole"
_TWO_TURNS_ONE_IN = 12
"""Two turns take a hundred times longer to solve than one."""


def _deal(rules: PopeyeRules, lots: Lots) -> Puzzle[State]:
    board, has_caddies = rules.board, not lots.below(3)
    rows = board.lay(lots, caddy_driver=has_caddies)
    ball, olivia, brutus, *_others = lots.shuffled(sorted(course_of(rows, board.coaster_size).common))
    balls = tuple(ball if seat == SOLVER else None for seat in SEATS)
    holed = tuple(board.balls - 1 if seat == SOLVER else 0 for seat in SEATS)
    state = State(rows, olivia, brutus, balls, holed, SOLVER, SOLVER, lots.pick(FACES), "throw")
    turns = 1 if lots.below(_TWO_TURNS_ONE_IN) else 2
    throws = tuple(tuple(sorted(lots.shuffled(FACES)[:2])) for _ in range(turns))
    return Puzzle(state, throws, Goal(_HOLE), house_rules=("caddy_driver",) if has_caddies else ())


def _simpler(rules: PopeyeRules, puzzle: Puzzle[State]) -> Iterator[Puzzle[State]]:
    """Olivia and Brutus cannot leave the course, so they go back to where they begin."""
    state, marks = puzzle.state, "".join(puzzle.state.course)
    if CADDY in marks:
        rows = tuple(row.replace(CADDY, COMMON) for row in state.course)
        yield replace(puzzle, state=replace(state, course=rows), house_rules=())
    for figure, field in (("olivia", marks.index(OLIVIA_MARK)), ("brutus", marks.index(BRUTUS_MARK))):
        if field not in (state.olivia, state.brutus, *state.balls):
            yield replace(puzzle, state=replace(state, **{figure: field}))


def _distance(rules: PopeyeRules, state: State, events: Sequence[Event], goal: Goal) -> int:
    if events and isinstance(events[-1], Holed):
        return 0
    course = rules.course(state)
    (x, y), (flag_x, flag_y) = course.cell(state.field_of("ball")), course.cell(course.targets[state.flag])
    return abs(x - flag_x) + abs(y - flag_y)


def _ideas(puzzle: Puzzle[State], events: Sequence[Event]) -> Iterator[str]:
    moves = [it for it in events if isinstance(it, Moved)]
    strokes = [it for it in moves if it.figure == "ball" and it.by == "dice"]
    yield from (it.by for it in moves if it.by != "dice")
    yield from (it.figure for it in moves if it.figure == "brutus")
    if sum(isinstance(it, Thrown) for it in events) > 1:
        yield "two_turns"
    elif len(strokes) > 1:
        yield "both_dice"
    else:
        rows, columns = divmod(abs(strokes[0].target - strokes[0].origin), len(puzzle.state.course[0]))
        if not any(rows + columns in faces for faces in puzzle.throws):
            yield "difference"


PUZZLES = PuzzleMaker[PopeyeRules, State](
    goals={_HOLE: GoalKind("popeye/flag", N_("Get the ball into the hole."))},
    deal=_deal,
    distance=_distance,
    ideas=_ideas,
    simpler=_simpler,
)
