"""The statistics of a match, counted from its steps: a game's own facts, and the dice."""

from collections import Counter

from game.engine.actions import FACES
from game.engine.definition import Game
from game.engine.events import Thrown
from game.engine.facts import Fact
from game.engine.match import Match
from game.engine.rules import GameState


def count_facts(game: Game, match: Match[GameState]) -> dict[Fact, Counter[int]]:
    events = [event for step in match.steps for event in step.events]
    return {fact: Counter(seat for event in events for seat in fact.seats(event)) for fact in game.facts}


def count_faces(match: Match[GameState]) -> dict[int, tuple[int, ...]]:
    throws = (event for step in match.steps for event in step.events if isinstance(event, Thrown))
    faces = Counter((it.seat, face) for it in throws for face in it.faces)
    return {seat: tuple(faces[seat, face] for face in FACES) for seat in match.rules.seats}
