"""The statistics of a match, counted from its steps: progress, the lead, a game's own facts, and the dice."""

from collections import Counter
from dataclasses import dataclass

from game.definition import Game
from game.engine.actions import FACES
from game.engine.events import Thrown
from game.engine.facts import Fact
from game.engine.match import Match
from game.engine.rules import GameState


@dataclass(frozen=True)
class MatchStats:
    turns: range
    """The turns after which progress was noted. A match resumed without its history starts later."""
    progress: dict[int, tuple[float, ...]]
    """By seat, from 0 to 1, for each of `turns`."""
    last_lead_change: int | None
    """The turn since which the same players have been in front."""
    counts: dict[Fact, Counter[int]]
    """By seat."""
    dice: dict[int, tuple[int, ...]]
    """By seat, how often each face came up, the opening throw included."""


def match_stats(game: Game, match: Match[GameState]) -> MatchStats:
    rules, measure = match.rules, game.strategy().progress
    states: dict[int, GameState] = {}
    for position in (*(step.before for step in match.steps), match.position):
        states.setdefault(position.turns, position.state)
    turns = range(match.origin.turns, match.position.turns + 1)
    # Progress is rounded, so that floating-point error cannot break a tie.
    progress = {
        seat: tuple(round(measure(rules, state, seat), 9) for state in states.values())
        for seat in rules.seats
    }
    lead_change = _last_lead_change(turns, progress, match.winners)
    return MatchStats(turns, progress, lead_change, count_facts(game, match), count_faces(match))


def count_facts(game: Game, match: Match[GameState]) -> dict[Fact, Counter[int]]:
    events = [event for step in match.steps for event in step.events]
    return {fact: Counter(seat for event in events for seat in fact.seats(event)) for fact in game.facts}


def count_faces(match: Match[GameState]) -> dict[int, tuple[int, ...]]:
    throws = (event for step in match.steps for event in step.events if isinstance(event, Thrown))
    faces = Counter((it.seat, face) for it in throws for face in it.faces)
    return {seat: tuple(faces[seat, face] for face in FACES) for seat in match.rules.seats}


def _last_lead_change(
    turns: range, progress: dict[int, tuple[float, ...]], winners: tuple[int, ...]
) -> int | None:
    leaders = [
        tuple(seat for seat, value in zip(progress, values, strict=True) if value == max(values))
        for values in zip(*progress.values(), strict=True)
    ]
    if winners:  # At the end the winners lead, even if `progress` ranks the players otherwise.
        leaders[-1] = winners
    changes = (turns[index] for index in range(1, len(turns)) if leaders[index] != leaders[index - 1])
    return max(changes, default=None)
