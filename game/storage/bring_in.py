"""Adds a backup to what is there. Nothing is lost, nothing counts twice, and it can be done again."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from game.family.cups import Cup
from game.family.people import Person
from game.i18n import N_, _
from game.play.players import Player
from game.storage import save_file
from game.storage.backup_file import Backup, Refused
from game.storage.database import Connection
from game.storage.disk import locked, time_in, unique_name, write_whole
from game.storage.drafts import Draft
from game.storage.home import Home
from game.storage.own_boards import keep_board
from game.storage.records import Records, add_records, all_records
from game.storage.save_file import Save
from game.storage.saved_games import SUFFIX, SavedGame, SavedGames, read_content

P = TypeVar("P", bound=Player)

BROUGHT_IN = N_("Everything in the backup is here now.")
NOT_ALL_STORED = N_("Not all of it could be stored. Bring it in again when the disk has room.")


def bring_in(home: Home, backup: Backup) -> None:
    """Raises Refused, or OSError if the disk gives out on the way. Doing it again then adds the rest."""
    if home.database.obstacle:
        raise Refused(_(home.database.obstacle))
    ours = all_records(home.database)
    ids = _same_people(backup.records, ours)
    records = replace(_with_ids(backup.records, ids), drafts=_new_drafts(backup.records, ours))
    home.database.change(partial(_add, records=records, running=home.cups.running))
    for name, content in backup.boards():
        keep_board(name, content)
    _add_games(home.saved_games, backup.games(), partial(_with_id, ids=ids))


def _add(connection: Connection, records: Records, running: Cup | None) -> None:
    add_records(connection, records)
    if running:  # It stays the one on the menu. The other goes on when it has ended.
        last = "UPDATE cups SET number = (SELECT max(number) + 1 FROM cups) WHERE identity = ?"
        connection.execute(last, (running.identity,))


def _new_drafts(theirs: Records, ours: Records) -> tuple[Draft, ...]:
    """One whose steps are all among the undo steps of one of ours has only been drawn on here since."""
    known = [(it.game, set(it.steps)) for it in ours.drafts]
    return tuple(
        it
        for it in theirs.drafts
        if not any(it.game == game and steps >= set(it.steps) for game, steps in known)
    )


# People


def _same_people(theirs: Records, ours: Records) -> dict[str, str]:
    """Our id for each of theirs that stands for somebody who was made on both computers."""
    their_ids, our_ids = {it.id for it in theirs.people}, {it.id for it in ours.people}
    their_names, our_names = _by_name(theirs.people), _by_name(ours.people)
    # A win that both have tells best, as it still holds after one of the two was renamed.
    their_wins, our_wins = _credits(theirs), _credits(ours)
    pairs = [(person, our_wins[key]) for key, person in their_wins.items() if key in our_wins]
    pairs += [(person, our_names[name]) for name, person in their_names.items() if name in our_names]
    ids: dict[str, str] = {}
    for their, our in pairs:
        if their not in our_ids and our not in their_ids and our not in ids.values():
            ids.setdefault(their, our)
    return ids


def _by_name(people: Iterable[Person]) -> dict[str, str]:
    """The id for each name that exactly one person has."""
    found = defaultdict(list)
    for it in people:
        if it.name and not it.removed:
            found[it.name.casefold()].append(it.id)
    return {name: ids[0] for name, ids in found.items() if len(ids) == 1}


def _credits(records: Records) -> dict[object, str]:
    """Who is credited with each place and each count of earlier wins."""
    places: dict[object, str] = {
        (result.identity, it.seat, it.name): it.person
        for result in records.results
        for it in result.players
        if it.person
    }
    return places | {it.source: it.person for it in records.earlier_wins}


def _with_id(player: P, ids: dict[str, str]) -> P:
    return replace(player, person=ids[player.person]) if player.person in ids else player


def _with_ids(records: Records, ids: dict[str, str]) -> Records:
    def seated(players: tuple[P, ...]) -> tuple[P, ...]:
        return tuple(_with_id(it, ids) for it in players)

    return replace(
        records,
        people=tuple(replace(it, id=ids.get(it.id, it.id)) for it in records.people),
        earlier_wins=tuple(replace(it, person=ids.get(it.person, it.person)) for it in records.earlier_wins),
        puzzles=tuple(replace(it, person=ids.get(it.person, it.person)) for it in records.puzzles),
        results=tuple(replace(it, players=seated(it.players)) for it in records.results),
        cups=tuple(replace(it, players=seated(it.players)) for it in records.cups),
    )


# Saved games


def _add_games(games: SavedGames, brought: Iterable[SavedGame], seat: Callable[[Player], Player]) -> None:
    """Of two states of one game, the further one stays. If they went different ways, both do."""
    here = set(games.identities())
    for game in brought:
        ours = games.with_identity(game.save.identity) if game.save.identity in here else []
        if any(_includes(it.save, game.save) for it in ours):
            continue
        name = unique_name(time_in(game.path.name))  # The time orders the first release's games.
        path = games.folder / f"{game.save.setup.game.name}-{name}{SUFFIX}"
        with locked(games.folder):
            write_whole(path, save_file.with_players(game.content, seat))
            with suppress(OSError):
                os.utime(path, (game.modified, game.modified))
            games.put_on_list({path.name: game.save})
            for it in ours:
                with suppress(FileNotFoundError):  # Another copy of the program may be playing it on.
                    if _includes(game.save, it.save) and read_content(it.path) == it.content:
                        it.path.unlink()
                        games.put_on_list({it.path.name: None})


def _includes(further: Save, other: Save) -> bool:
    """Whether `other` holds nothing that `further` lacks."""
    if further.origin != other.origin or not further.actions.startswith(other.actions):
        return False
    if further.actions == other.actions:
        return further.position == other.position and (further.is_over or not other.is_over)
    return not (further.damaged or other.damaged)
