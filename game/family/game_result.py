"""Turns a finished game into its result."""

from msgspec.structs import asdict, replace

from game.engine.stickers import PlayedGame
from game.family.results import LATEST_TIME, GameResult, Placing
from game.family.stickers import COMMON_RECORDS, COMMON_STICKERS, FinishedGame
from game.play.players import Player
from game.play.session import GameSession


def places_of(session: GameSession) -> dict[int, int]:
    """By seat, from 1, which only winners have. Equals share a place, and no place is skipped."""
    match = session.match
    ranks = {it: match.rules.rank(match.state, it) for it in match.rules.seats if it not in match.winners}
    order = sorted(set(ranks.values()), reverse=True)
    return {it: 2 + order.index(ranks[it]) if it in ranks else 1 for it in match.rules.seats}


def result_of(session: GameSession, ended_at: float) -> GameResult:
    game, match, places = session.setup.game, session.match, places_of(session)
    finished = FinishedGame(session, places)
    played = PlayedGame(match.rules, match.state, tuple(it for step in match.steps for it in step.events))
    earners = {it.name: set(it.earners(finished)) for it in COMMON_STICKERS}
    earners |= {it.name: set(it.earners(played)) for it in game.logic.stickers}
    scores = {it.name: it.scores(finished) for it in COMMON_RECORDS}
    scores |= {it.name: it.scores(played) for it in game.logic.records}
    placings: dict[int, Placing] = {}
    for player in sorted(session.setup.players, key=lambda it: places[it.seat]):
        seat, counted = player.seat, {it.person for it in placings.values()}
        placing = placing_of(
            replace(player, help=session.most_help.get(seat, "none")),
            places[seat],
            stickers=tuple(name for name, seats in earners.items() if seat in seats),
            scores={name: score for name, it in scores.items() if (score := it.get(seat))},
        )
        # A game from before there were people can have one name on two seats. The better place counts.
        is_twice = placing.person in counted
        placings[seat] = replace(placing, person="", stickers=(), scores={}) if is_twice else placing
    by_seat = tuple(placings[seat] for seat in sorted(placings))
    return GameResult(session.identity, game.name, by_seat, match.position.turns, stored_time(ended_at))


def placing_of(
    player: Player,
    place: int,
    *,
    stickers: tuple[str, ...],
    scores: dict[str, int] | None = None,
    points: int = 0,
) -> Placing:
    """Guests and computers collect nothing."""
    placing = Placing(**asdict(player.credited), place=place, points=points)
    if placing.person_id:
        return replace(placing, person=placing.person_id, stickers=stickers, scores=scores or {})
    return placing


def stored_time(seconds: float) -> int:
    """Even a clock that is far off must give a time that can be stored."""
    return min(max(int(seconds), 0), LATEST_TIME)
