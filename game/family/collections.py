"""What each person has collected, and who holds the family's records."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from msgspec import Struct

from game.engine.help import Help
from game.family.milestones import Tally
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
    tally: Tally = field(default_factory=Tally)
    from_games: set[str] = field(default_factory=set)
    """The stickers that single games and cups have brought."""

    @property
    def stickers(self) -> set[str]:
        return self.from_games | self.tally.milestones


class RecordHolders(Struct, frozen=True):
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
            collection.tally.games += earlier.wins
    for result in results:
        for it in result.players:
            if collection := found.get(it.person):
                collection.from_games.update(it.stickers)
                collection.tally.add(result, it)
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


def first_earned_in(
    identity: str,
    people: Sequence[Person],
    results: Mapping[str, GameResult],
    earlier_wins: Sequence[EarlierWins],
) -> dict[int, set[str]]:
    """By seat, the stickers that one result has brought to any of these people."""
    if not (result := results.get(identity)):
        return {}
    before = list(takewhile(lambda it: it is not result, results.values()))
    seats = {it.person: it.seat for it in result.players}
    players = [it for it in people if it.id in seats]
    had, have = (collections_of(players, some, earlier_wins) for some in (before, [*before, result]))
    new = {seats[now.person.id]: now.stickers - then.stickers for then, now in zip(had, have, strict=True)}
    return {seat: names for seat, names in new.items() if names}


def keeps_winning(results: Iterable[GameResult], person_id: str, level: Help) -> bool:
    """After every third win in a row with this much help, so that nobody is asked after each game."""
    wins = 0
    for result in results:
        for it in result.players:
            if it.person == person_id and result.game != CUP:
                wins = wins + 1 if (it.place, it.help) == (1, level) else 0
    return wins > 0 and wins % _WINS_IN_A_ROW == 0
