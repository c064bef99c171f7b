"""Puts everything that a family has stored into one file."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.i18n import _, ngettext
from game.storage.backup_file import Refused, pack, read_backup
from game.storage.disk import read_up_to
from game.storage.home import Home
from game.storage.own_boards import own_paths
from game.storage.records import all_records
from game.storage.saved_games import SavedGame
from game.yaml_files.text import MOST_BYTES


@dataclass(frozen=True)
class Packed:
    content: bytes
    left_out: int = 0
    """How many games and boards could not be read."""

    @property
    def warning(self) -> str:
        words = ngettext(
            "{count} file could not be read, and was left out.",
            "{count} files could not be read, and were left out.",
            self.left_out,
        )
        return words.format(count=self.left_out) if self.left_out else ""


def pack_everything(home: Home) -> Packed:
    """With what a full disk has not taken yet. Raises Refused."""
    if home.database.obstacle:
        raise Refused(_(home.database.obstacle))
    boards, left_out = _own_boards()
    left_out += len(home.saved_games.unreadable)

    def games() -> Iterator[SavedGame]:
        nonlocal left_out
        for game in map(home.saved_games.read, home.saved_games.paths()):
            if game:
                yield game
            else:
                left_out += 1

    content = pack(all_records(home.database), games(), boards)
    return Packed(content, left_out)


def is_earlier_backup(home: Home, path: Path) -> bool:
    """Whether a new backup may take this file's place. Another computer's may be the only copy there is."""
    try:
        backup = read_backup(path)
    except Refused:
        return False
    theirs, ours = backup.records, all_records(home.database)
    if not theirs.people:  # Then only its games and boards tell whose it is.
        games, boards = set(home.saved_games.identities()), set(_own_boards()[0].values())
        known = [it.save.identity in games for it in backup.games()]
        known += [content in boards for _name, content in backup.boards()]
        if known and not any(known):
            return False
    has_people = {it.id for it in theirs.people} <= {it.id for it in ours.people}
    return has_people and {it.identity for it in theirs.results} <= {it.identity for it in ours.results}


def _own_boards() -> tuple[dict[str, bytes], int]:
    """By the name of the file, and how many could not be read."""
    paths, boards = own_paths(), {}
    for path in paths:
        with suppress(OSError):
            if len(content := read_up_to(path, MOST_BYTES + 1)) <= MOST_BYTES:
                boards[path.name] = content
    return boards, len(paths) - len(boards)
