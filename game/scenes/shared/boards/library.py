"""The board files that can be chosen: those that ship, and those in the family's folder."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from game.board_files.read_write import read_board, shipped_paths
from game.engine.definition import Board, Game
from game.games.catalogue import GAMES
from game.i18n import _, ngettext
from game.i18n.letters import isolated
from game.storage.drawn_boards import DrawnBoards, was_drawn
from game.storage.error_log import log_exception
from game.storage.own_boards import keep_board, own_paths
from game.system.resources import shipped
from game.yaml_files.document import Entry, read_document
from game.yaml_files.mistakes import MOST_SHOWN, BadFile, Mistake, mistakes_of

Stamp = tuple[int, ...]


@dataclass(frozen=True)
class BoardFile:
    """A file as it was when it was read."""

    path: Path
    game: Game | None
    """None if the file is too broken to tell."""
    board: Board | None = None
    mistakes: tuple[str, ...] = ()
    is_drawn: bool = False
    """Whether it is just as the editor left it."""

    @property
    def is_shipped(self) -> bool:
        return self.path.parent == shipped("boards")

    @property
    def title(self) -> str:
        if self.board is None:
            return self.path.stem
        return _(self.board.name) if self.is_shipped else isolated(self.board.name)

    @property
    def verdict(self) -> str:
        """How many mistakes it has."""
        count = len(self.mistakes)
        if count > MOST_SHOWN:
            return _("Many mistakes")
        return ngettext("{count} mistake", "{count} mistakes", count).format(count=count)


def stamp_of(path: Path) -> Stamp:
    """Differs after each save, whether the editor wrote into the file or put a new one in its place."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def read(path: Path, expected: Game | None = None) -> BoardFile:
    try:
        return BoardFile(path, *read_board(path, GAMES, expected), is_drawn=was_drawn(path))
    except BadFile as error:
        return BoardFile(path, _game_named_in(path), mistakes=tuple(map(_in_words, mistakes_of(error))))
    except Exception:  # Whatever one file does to the reader, the others must still be shown.
        log_exception()
        return BoardFile(path, None, mistakes=(_("The file cannot be read."),))


def _in_words(mistake: Mistake) -> str:
    if mistake.line:
        return _("Line {number}: {mistake}").format(number=mistake.line, mistake=mistake)
    return str(mistake)


def _game_named_in(path: Path) -> Game | None:
    """So that a broken board turns up only among those of its own game."""

    def named(root: Entry) -> Game | None:
        names = (value.text().lower() for key, value in root.pairs() if key.text().lower() == "game")
        return GAMES.get(next(names, ""))

    try:
        return read_document(path, named)
    except BadFile:
        return None


def copy_to_own(original: BoardFile, boards: DrawnBoards) -> Path:
    """A new file in the family's folder, never in place of another. Raises OSError."""
    content = original.path.read_bytes()
    name, number = boards.free_name()
    return keep_board(name, _renamed(content, number))


def _renamed(content: bytes, number: int) -> bytes:
    line = "name: " + _("My board {number}").format(number=number)
    return re.sub(rb"(?m)^name:[^\r\n]*", lambda _old: line.encode(), content, count=1)


class Library:
    """One game's board files. They are read one at a time, so that hundreds never stall a frame."""

    def __init__(self, game: Game, *, with_broken: bool, only: Sequence[Path] | None = None) -> None:
        self._game, self._only = game, only
        self._with_broken = with_broken
        self._stamps: dict[Path, Stamp] = {}
        self._read: dict[Path, BoardFile] = {}
        self.unread: list[Path] = []
        self.look()
        for path in shipped_paths(game):
            self.read_now(path)

    @property
    def files(self) -> list[BoardFile]:
        known = (self._read[path] for path in self._stamps if path in self._read)
        return [it for it in known if it.game in (self._game, None) and (it.board or self._with_broken)]

    def look(self) -> None:
        """Notice which files have come, gone or changed."""
        stamps = {path: stamp_of(path) for path in self._only or (*shipped_paths(self._game), *own_paths())}
        waiting = set(self.unread)
        self.unread = [it for it in stamps if it in waiting or stamps[it] != self._stamps.get(it)]
        self._read = {path: file for path, file in self._read.items() if path in stamps}
        self._stamps = stamps

    def read_next(self) -> None:
        self.read_now(self.unread[0])

    def read_now(self, path: Path) -> None:
        """Ahead of its turn, if it is waiting."""
        if path in self.unread:
            self.unread.remove(path)
            self._read[path] = read(path)
