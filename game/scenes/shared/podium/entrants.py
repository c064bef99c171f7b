"""Who stands on the podium, in which place, and what is kindly said to the last person."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from game.computer.match_stats import count_faces, count_facts
from game.family.game_result import places_of
from game.i18n import _
from game.play.appearance import colour_of, face_of, names_of, who_wins
from game.play.players import Player
from game.play.session import GameSession
from game.ui.board.standing import Standing
from game.ui.board.view import GameView
from game.ui.drawing.theme import PlayerColour


@dataclass(frozen=True)
class Praise:
    picture: str
    text: str
    count: int = 0
    """How often it happened."""


@dataclass(frozen=True)
class Entrant:
    seat: int
    name: str
    colour: PlayerColour
    picture: str
    standing: Standing
    place: int
    """From 1, which only winners have. Equals share a place, and no place is skipped."""
    praise: Praise | None = None


def entrants_of(session: GameSession, view: GameView) -> list[Entrant]:
    """The players of a finished game, the winners first."""
    match, players = session.match, [it.credited for it in session.setup.players]
    places, names = places_of(session), names_of(players)
    comforted = seats_to_comfort(players, places)
    entrants = []
    for player in players:
        seat, standing, place = player.seat, view.standing(match.state, player.seat), places[player.seat]
        praise = praise_for(session, seat) if seat in comforted else None
        face = face_of(player, "glad" if place == 1 else "fond")
        entrants.append(Entrant(seat, names[seat], colour_of(player), face, standing, place, praise))
    return sorted(entrants, key=lambda it: it.place)


def seats_to_comfort(players: Iterable[Player], places: Mapping[int, int]) -> set[int]:
    """The last of the people, unless they have won. A computer needs no kind word."""
    people = {it.seat: places[it.seat] for it in players if it.kind == "human"}
    return {seat for seat, place in people.items() if 1 < place == max(people.values())}


def praise_for(session: GameSession, seat: int) -> Praise:
    """Of the good things that this player really did, the one in which they compare best with the others."""
    deeds = [
        (fact.picture, _(fact.praise), counts)
        for fact, counts in count_facts(session.setup.game, session.match).items()
        if fact.praise and counts[seat]
    ]
    if deeds:
        picture, words, counts = max(deeds, key=lambda deed: _share(deed[2], seat))
        return Praise(picture, words, counts[seat])
    if sixes := count_faces(session.match)[seat][-1]:
        return Praise("common/six", _("Well thrown!"), sixes)
    return Praise("common/bouquet", _("Thank you for playing!"))


def _share(counts: Counter[int], seat: int) -> tuple[float, int]:
    return counts[seat] / max(counts.values()), counts[seat]


def headline(entrants: list[Entrant]) -> str:
    return who_wins([it.name for it in entrants if it.place == 1])
