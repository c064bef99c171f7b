"""Replays the actions of a saved game, also where some of them are lost or stand there twice."""

from collections.abc import Sequence
from contextlib import suppress

from game.engine.actions import THROW, Action, Throw
from game.engine.match import IllegalAction, Match, Position
from game.engine.rules import GameState
from game.game_session import GameSession

_LAST_ACTIONS_FOUND = 2
_GAPS_FILLED = 8


def replay(session: GameSession, actions: Sequence[Action]) -> None:
    """Take the actions for as long as they are legal."""
    with suppress(IllegalAction):
        for action in actions:
            session.apply(action)


def replay_damaged(session: GameSession, actions: Sequence[Action], goal: Position[GameState] | None) -> None:
    """Get as far as a damaged log allows. `goal` is where the game is known to stand, if it is known."""
    match = session.match
    rest = _follow(session, actions, goal)
    for _ in range(_GAPS_FILLED):
        if not rest or not (lost := _lost_action(session, rest, goal)):
            break
        match.apply(lost)
        rest = _follow(session, rest, goal)
    if goal:
        _reach(match, goal, _LAST_ACTIONS_FOUND)


def _follow(
    session: GameSession, actions: Sequence[Action], goal: Position[GameState] | None
) -> Sequence[Action]:
    """Take actions, skipping repeated ones, until one does not fit. Return that one and those after it."""
    match = session.match
    for index, action in enumerate(actions):
        if match.position == goal:
            break
        if not _take(session, action) and not (index and action == actions[index - 1]):
            return actions[index:]
    return ()


def _take(session: GameSession, action: Action) -> bool:
    """A throw fits only if the seeded dice agree. That is what shows a lost or repeated one."""
    match = session.match
    try:
        match.apply(THROW if type(action) is Throw and not session.setup.real_dice else action)
    except IllegalAction:
        return False
    if match.steps[-1].action == action:
        return True
    match.rewind(len(match.steps) - 1)
    return False


def _lost_action(
    session: GameSession, rest: Sequence[Action], goal: Position[GameState] | None
) -> Action | None:
    """The action after which the rest of the log goes furthest. None if that leaves a doubt."""
    match, length = session.match, len(session.match.steps)
    if match.dice and session.setup.real_dice:
        return None
    left_over: dict[Action, int] = {}
    for action in match.legal_actions:
        match.apply(action)
        left = len(_follow(session, rest, goal))
        left_over[action] = -1 if match.position == goal else left
        match.rewind(length)
    fewest = min(left_over.values(), default=0)
    best = [action for action, left in left_over.items() if left == fewest]
    return best[0] if len(best) == 1 or fewest < 0 else None


def _reach(match: Match[GameState], goal: Position[GameState], actions: int) -> bool:
    """Bring the match to `goal`, if that takes no more than so many actions."""
    if match.position == goal:
        return True
    for action in match.legal_actions if actions else ():
        match.apply(action)
        if _reach(match, goal, actions - 1):
            return True
        match.rewind(len(match.steps) - 1)
    return False
