"""What each person has collected, and who holds the family's records."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from game.people import Person, id_for_name
from game.store.people import PeopleStore
from game.store.results import CUP, GameResult, Placing
from game.ui.theme import PLAYER_COLOURS


@dataclass
class Collection:
    person: Person
    games: int = 0
    wins: int = 0
    cups: int = 0
    """Those that were won."""
    stickers: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class RecordHolder:
    score: int
    player: Placing
    result: GameResult


def collections_of(
    people: PeopleStore, results: Iterable[GameResult], tally: Mapping[str, int]
) -> list[Collection]:
    """One for each person who has not been removed, in the order in which they were made.

    Somebody who is only a name in the tally or in a result has one too, so that no win goes unseen.
    """
    found = {person.id: Collection(person) for person in people.everybody}

    def add(as_stored: Person) -> Collection:
        person = people.find(as_stored.id, as_stored.name) or as_stored
        return found.setdefault(person.id, Collection(person))

    for name, wins in tally.items():
        is_colour = name in PLAYER_COLOURS
        collection = add(Person(id_for_name(name), "" if is_colour else name, "", name if is_colour else ""))
        collection.games += wins
        collection.wins += wins
    for result in results:
        for it in result.players:
            if not it.person:
                continue
            collection = found.get(it.person) or add(Person(it.person, it.name, it.face, it.colour))
            collection.stickers.update(it.stickers)
            if result.game == CUP:
                collection.cups += it.place == 1
            else:
                collection.games += 1
                collection.wins += it.place == 1
    return [it for it in found.values() if not it.person.removed]


def record_holders(results: Iterable[GameResult]) -> dict[str, RecordHolder]:
    """By the record's name. Whoever reached a score first keeps the record until it is beaten."""
    holders: dict[str, RecordHolder] = {}
    for result in results:
        for player in result.players:
            for name, score in player.scores.items():
                if name not in holders or score > holders[name].score:
                    holders[name] = RecordHolder(score, player, result)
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
