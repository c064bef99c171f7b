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
    placings: dict[int, Placing] = {}
    for player in sorted(session.setup.players, key=lambda it: places[it.seat]):
        seat, counted = player.seat, {it.person for it in placings.values()}
        stickers, scores = _deeds_at(session, seat, places) if player.credited.person_id else ((), {})
        helped = replace(player, help=session.most_help.get(seat, "none"))
        placing = placing_of(helped, places[seat], stickers=stickers, scores=scores)
        # A game from before there were people can have one name on two seats. The better place counts.
        is_twice = placing.person in counted
        placings[seat] = replace(placing, person="", stickers=(), scores={}) if is_twice else placing
    by_seat = tuple(placings[seat] for seat in sorted(placings))
    return GameResult(session.identity, game.name, by_seat, match.position.turns, stored_time(ended_at))


def _deeds_at(
    session: GameSession, seat: int, places: dict[int, int]
) -> tuple[tuple[str, ...], dict[str, int]]:
    """The stickers and scores for what a person did themselves.

    How the game ended counts only if they played most of it, and its end.
    """
    match, logic, steps = session.match, session.setup.game.logic, session.steps_while_seated(seat)
    own, whole = (sum(it.seat == seat for it in some) for some in (steps, match.steps))
    is_theirs = seat in session.setup.people and (own == whole or 2 * own > whole)
    events = tuple(event for step in steps for event in step.events)
    finished = FinishedGame(session, places if is_theirs else {}, events)
    played = PlayedGame(match.rules, match.state if is_theirs else match.origin.state, events)
    stickers = [it.name for it in COMMON_STICKERS if seat in it.earners(finished)]
    stickers += [it.name for it in logic.stickers if seat in it.earners(played)]
    scores = {it.name: it.scores(finished).get(seat) for it in COMMON_RECORDS}
    scores |= {it.name: it.scores(played).get(seat) for it in logic.records}
    return tuple(stickers), {name: score for name, score in scores.items() if score}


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
