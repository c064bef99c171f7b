"""Turns a finished game into its result."""

import time
from collections.abc import Mapping

from msgspec.structs import asdict, replace

from game.album.stickers import COMMON_RECORDS, COMMON_STICKERS, FinishedGame
from game.engine.stickers import PlayedGame
from game.game_session import GameSession, Player
from game.store.results import GameResult, Placing

_LATEST_TIME = 2**34


def result_of(session: GameSession, places: Mapping[int, int]) -> GameResult:
    game, match = session.setup.game, session.match
    finished = FinishedGame(session, places)
    played = PlayedGame(match.rules, match.state, tuple(it for step in match.steps for it in step.events))
    earners = {it.name: set(it.earners(finished)) for it in COMMON_STICKERS}
    earners |= {it.name: set(it.earners(played)) for it in game.stickers()}
    scores = {it.name: it.scores(finished) for it in COMMON_RECORDS}
    scores |= {it.name: it.scores(played) for it in game.records()}
    present = {it.person_id for it in session.setup.players}
    placings = (
        placing_of(
            # Whoever has moved to another seat is not counted at the old one too.
            replace(player, person="") if player.kind != "human" and player.person in present else player,
            places[player.seat],
            stickers=tuple(name for name, seats in earners.items() if player.seat in seats),
            scores={name: score for name, it in scores.items() if (score := it.get(player.seat))},
        )
        for player in session.setup.players
    )
    return GameResult(session.identity, game.name, tuple(placings), match.position.turns, time_now())


def placing_of(
    player: Player,
    place: int,
    *,
    stickers: tuple[str, ...],
    scores: dict[str, int] | None = None,
    points: int = 0,
) -> Placing:
    """Guests and computers collect nothing. A computer that stands in for somebody collects for them."""
    placing = Placing(**asdict(player), place=place, points=points)
    if person := player.person or player.person_id:
        return replace(
            placing, kind="human", character="", person=person, stickers=stickers, scores=scores or {}
        )
    return placing


def time_now() -> int:
    """Even a clock that is far off must give a time that can be stored."""
    return min(max(int(time.time()), 0), _LATEST_TIME)
