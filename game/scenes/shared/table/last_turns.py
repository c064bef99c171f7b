"""What has just happened: each player's last turn, and the trails of the last round."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from game.engine.events import Event, Thrown, TurnEnded, TurnLost
from game.engine.match import Step
from game.engine.rules import GameState
from game.ui.board.trail import Trail, joined
from game.ui.board.view import GameView

_MOST_DICE = 3


@dataclass(frozen=True)
class LastTurn:
    faces: tuple[int, ...] = ()
    outcome: str | None = None
    """A picture of what came of it."""
    is_finished: bool = True
    was_played: bool = True
    """False for somebody who has finished the game, and is only passed over."""

    def __bool__(self) -> bool:
        return bool(self.faces or self.outcome)


@dataclass(frozen=True)
class Recap:
    turns: dict[int, LastTurn] = field(default_factory=dict)
    """By seat, the most recent first."""
    earlier: tuple[Trail, ...] = ()
    latest: tuple[Trail, ...] = ()
    """The trails of the last turn in which anything moved."""

    def beside(self, open_seat: int | None, dice: tuple[int, ...]) -> dict[int, LastTurn]:
        """What the cards show. The open one shows its turn so far, unless its `dice` say it all."""
        return {
            seat: turn
            for seat, turn in self.turns.items()
            if turn and (seat != open_seat or (not turn.is_finished and (turn.outcome or turn.faces != dice)))
        }


def recap_of(steps: Sequence[Step[GameState]], view: GameView) -> Recap:
    """It reaches back to the end of the last turn of the player whose turn it is."""
    seats, turns = view.rules.seats, dict[int, LastTurn]()
    trails: list[tuple[Trail, ...]] = []
    finished = 0
    for seat, events, is_finished in _turns_backwards(steps):
        finished += is_finished
        turns.setdefault(seat, _last_turn(events, view, is_finished=is_finished))
        if finished >= len(seats):
            break
        if left := joined(trail for event in events for trail in view.trails(event)):
            trails.append(left)
    earlier = tuple(trail for left in trails[:0:-1] for trail in left)
    return Recap(turns, earlier, trails[0] if trails else ())


def _turns_backwards(steps: Sequence[Step[GameState]]) -> Iterator[tuple[int, list[Event], bool]]:
    """Each turn's seat, its events, and whether it is over. An opening throw counts as a turn."""

    def closes_a_turn(step: Step[GameState]) -> bool:
        return bool(step.before.opening) or any(isinstance(it, TurnEnded) for it in step.events)

    end = len(steps)
    while end:
        start = end - 1
        while start and not closes_a_turn(steps[start - 1]):
            start -= 1
        yield (
            steps[start].seat,
            [it for step in steps[start:end] for it in step.events],
            closes_a_turn(steps[end - 1]),
        )
        end = start


def _last_turn(events: list[Event], view: GameView, *, is_finished: bool) -> LastTurn:
    throws = [event.faces for event in events if isinstance(event, Thrown)]
    # Where a turn has throws of one die and of two, the two are those that moved something.
    dice = max(map(len, throws), default=1)
    shown = [throw for throw in throws if len(throw) == dice][-max(1, _MOST_DICE // dice) :]
    faces = tuple(face for throw in shown for face in throw)
    return LastTurn(
        faces,
        next(filter(None, map(view.outcome, reversed(events))), None),
        is_finished,
        bool(faces) or any(isinstance(it, TurnLost) for it in events),
    )
