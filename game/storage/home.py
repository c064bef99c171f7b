"""Everything that a family has stored, apart from its settings and its boards."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from game.family.cups import Cup, cup_identity_in, plan_of
from game.games.catalogue import GAMES
from game.i18n import N_
from game.play.session import GameSession
from game.storage.backups import backups_folder
from game.storage.cups import CupStore
from game.storage.database import Database
from game.storage.disk import Writer, damaged_folder, remove_temporary_files
from game.storage.migration import Migrated, migrate
from game.storage.notices import Notices
from game.storage.people import PeopleStore
from game.storage.puzzles import PuzzleStore
from game.storage.results import ResultStore
from game.storage.saved_games import NoSavedGames, SavedGames
from game.system.folders import boards_folder, data_folder, settings_folder

if TYPE_CHECKING:
    from game.family.collections import Collection
    from game.family.cup_standings import CupStandings

ENDED_BEFORE = N_("This game was finished once before. The album keeps that first ending.")


class Home:
    """With `keeps_data` off it begins empty and writes nothing, as in a kiosk."""

    def __init__(self, writer: Writer, notices: Notices, *, keeps_data: bool = True) -> None:
        self.writer, self.notices = writer, notices
        self.database = database = Database(writer if keeps_data else None, notices)
        self.people, self.results, self.cups = (
            PeopleStore(database),
            ResultStore(database),
            CupStore(database),
        )
        self.puzzles = PuzzleStore(database)
        self.saved_games = (SavedGames if keeps_data else NoSavedGames)(database, writer, notices)
        self._must_find_cup = database.was_lost
        self._migrated = migrate(database, notices) if keeps_data else Migrated()
        if keeps_data:
            folders = data_folder(), settings_folder(), boards_folder(), backups_folder(), damaged_folder()
            writer.submit(self, lambda: remove_temporary_files(*folders, self.saved_games.folder))

    def close(self) -> None:
        """Write what is left, back it up, and end the writer."""
        self.writer.wait()
        self.writer.submit(self.close, self.database.back_up)
        self.writer.close()

    def collections(self) -> "list[Collection]":
        from game.family.collections import collections_of  # The menu comes up sooner without it.

        found = collections_of(
            self.people.everybody, self.results.entries.values(), self.results.earlier_wins
        )
        for collection in found:
            collection.tally.puzzles = len(self.puzzles.solved_by(collection.person.id))
        return found

    def catch_up(self) -> None:
        """Take in what another running copy has stored, and the results that only saved games still hold."""
        self.database.refresh()
        self.saved_games.list_new_files()
        if self._migrated.is_put_off:
            return
        if self._must_find_cup:
            self._must_find_cup = False
            self._find_lost_cup()
        for saved in self.saved_games.won_without_result():
            with self.saved_games.surviving_errors():
                self.keep_result(saved.save.open(), saved.modified)

    def keep_result(self, session: GameSession, ended_at: float) -> bool:
        """A game counts once, however often it is finished. Return whether the album has this ending."""
        from game.family.game_result import result_of  # The menu comes up sooner without it.

        result = result_of(session, ended_at)
        self.results.add(result)
        if cup := self.cups.cup_of(session.identity):
            self.settle_cup(cup)
        if not (is_counted := self.results.entries[result.identity].ending == result.ending):
            self.notices.tell(ENDED_BEFORE)
        return is_counted

    def settle_cup(self, cup: Cup) -> "CupStandings":
        """How the cup stands. Once its last game is finished, its own result is kept too."""
        from game.family.cup_standings import CupStandings  # The menu comes up sooner without it.

        standings = CupStandings(cup, self.results.entries.values())
        if not standings.next_game and cup.identity not in self.results.entries:
            self.results.add(standings.result())
        return standings

    def _find_lost_cup(self) -> None:
        """A cup that began after the backup is named by its games, which began with its players."""
        identity = next(filter(None, map(cup_identity_in, self.saved_games.identities())), "")
        known = {it.identity for it in self.cups.on_file} | self.results.entries.keys()
        saves = [it.save for it in self.saved_games.of_cup(identity)] if identity not in known else []
        if identity and saves:
            from game.board_files.read_write import short_board  # The menu comes up sooner without PyYAML.

            is_given_up = self._migrated.has_all_cups
            while not is_given_up and (before := self.cups.running):
                self.cups.end(before)
            is_short = all(it.setup.board == short_board(it.setup.game) for it in saves)
            players = saves[0].open().first_setup.players
            plans = {it.setup.game.name: plan_of(it.setup) for it in saves}
            self.cups.add(Cup(identity, players, tuple(GAMES), is_short, is_given_up, plans))


@contextmanager
def open_home() -> Iterator[Home]:
    """For a command without a window. Afterwards `home.writer.failing` tells of anything unwritten."""
    home = Home(Writer(), Notices())
    try:
        home.catch_up()
        yield home
    finally:
        home.close()
