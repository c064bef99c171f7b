"""What each person has collected, and who holds the family's records."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from game.engine.help import Help
from game.family.people import Person
from game.family.results import CUP, EarlierWins, GameResult, Placing

_WINS_IN_A_ROW = 3


@dataclass
class Collection:
    person: Person
    games: int = 0
    wins: int = 0
    cups: int = 0
    """Those that were won."""
    stickers: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class RecordHolders:
    score: int
    players: dict[str, Placing]
    """By person. All who have reached the score share the record."""
    result: GameResult
    """Where it was first reached."""


def collections_of(
    people: Iterable[Person], results: Iterable[GameResult], earlier_wins: Iterable[EarlierWins]
) -> list[Collection]:
    """One for each of the people, in their order."""
    found = {person.id: Collection(person) for person in people}
    for earlier in earlier_wins:
        if collection := found.get(earlier.person):
            collection.games += earlier.wins
            collection.wins += earlier.wins
    for result in results:
        for it in result.players:
            if collection := found.get(it.person):
                collection.stickers.update(it.stickers)
                if result.game == CUP:
                    collection.cups += it.place == 1
                else:
                    collection.games += 1
                    collection.wins += it.place == 1
    return list(found.values())


def record_holders(results: Iterable[GameResult]) -> dict[str, RecordHolders]:
    """By the record's name."""
    holders: dict[str, RecordHolders] = {}
    for result in results:
        for player in result.players:
            for name, score in player.scores.items():
                if name not in holders or score > holders[name].score:
                    holders[name] = RecordHolders(score, {}, result)
                if score == holders[name].score:
                    holders[name].players.setdefault(player.person, player)
    return holders


def first_earned_in(results: Mapping[str, GameResult], identity: str) -> dict[int, set[str]]:
    """By seat, the stickers of one result that its players had from no earlier one."""
    players = results[identity].players if identity in results else ()
    new = {it.person: set(it.stickers) for it in players}
    for result in results.values():
        if result.identity == identity:
            break
        for it in result.players:
            if new.get(it.person):
                new[it.person].difference_update(it.stickers)
    return {it.seat: new[it.person] for it in players if new[it.person]}


def keeps_winning(results: Iterable[GameResult], person_id: str, level: Help) -> bool:
    """After every third win in a row with this much help, so that nobody is asked after each game."""
    wins = 0
    for result in results:
        for it in result.players:
            if it.person == person_id and result.game != CUP:
                wins = wins + 1 if (it.place, it.help) == (1, level) else 0
    return wins > 0 and wins % _WINS_IN_A_ROW == 0
