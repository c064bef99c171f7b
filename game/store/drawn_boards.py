"""Keeps what is drawn in the editor: a finished board as a board file, and an unfinished one as a draft.
The history for undo has a file of its own, so that no harm to it can reach the board.

A board file from the editor ends in a checksum. Any other file, or one whose checksum no longer fits, was
written by hand, and is never changed or deleted here.
"""

import os
import time
import zlib
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec import Raw, Struct

from game.board_files import LONGEST_NAME, validate_board, write_board
from game.definition import Board, Game
from game.files.folders import boards_folder, data_folder
from game.files.titles import title_problem
from game.store import edit_history
from game.store.disk import Writer, keep_aside, locked, read_up_to, write_whole
from game.store.edit_history import History, NewerHistory, Step

if TYPE_CHECKING:
    from game.editing.edits import Edits

FORMAT = 1
_LARGEST_FILE = 200_000
_FARTHEST_CELL = 10_000
_HEAD_START = 0.008
"""Seconds for the frame that shows a change. Python runs one thread at a time, so writing would delay it."""
_SEAL = b"\n# Drawn in the editor. If you change this file by hand, the editor works on a copy. "


@dataclass(frozen=True)
class Unfinished:
    path: Path
    """The board file that it becomes. That may hold an earlier, finished state."""
    name: str
    draft: Struct


class DamagedDraft(Exception):
    """A draft's file holds nothing that the editor could have made."""


class _Version(Struct):
    format: int


class _DraftFile(_Version):
    name: str
    draft: Raw


def drafts_folder(game: Game) -> Path:
    return data_folder() / "drafts" / game.name


def _draft_path(game: Game, path: Path) -> Path:
    return drafts_folder(game) / f"{path.name}.json"


def _history_path(game: Game, path: Path) -> Path:
    return data_folder() / "undo" / game.name / f"{path.name}.json"


def free_path(game: Game) -> tuple[Path, int]:
    """A board file that neither exists nor is promised to a draft, and the number in its name."""
    paths = ((boards_folder() / f"my-{game.name}-{number}.yaml", number) for number in count(1))
    return next(it for it in paths if _is_free(game, it[0]))


def _is_free(game: Game, path: Path) -> bool:
    return not any(map(is_there, (path, _draft_path(game, path))))


def is_there(path: Path) -> bool:
    """Unlike `Path.exists`, it does not raise if the folder cannot be entered. Saving then reports that."""
    return os.path.lexists(path)


def was_drawn(path: Path) -> bool:
    """Whether this is one of the family's board files, just as the editor left it."""
    try:
        content = read_up_to(path, _LARGEST_FILE)
    except OSError:
        return False
    return path.parent == boards_folder() and content == _sealed(content.rpartition(_SEAL)[0])


def _sealed(content: bytes) -> bytes:
    return content + _SEAL + b"%08x\n" % zlib.crc32(content)


def read_draft(game: Game, edits: "Edits[Board, Struct]", path: Path) -> Unfinished | None:
    """The draft of a board file. None if it has none that this version can read. Raises DamagedDraft."""
    try:
        content = read_up_to(_draft_path(game, path), _LARGEST_FILE)
        if msgspec.json.decode(content, type=_Version).format > FORMAT:
            return None
        stored = msgspec.json.decode(content, type=_DraftFile)
        step = _decode_step(edits, stored.name, stored.draft)
    except OSError:
        return None
    except (ValueError, RecursionError) as error:
        raise DamagedDraft from error
    return Unfinished(path, step.name, step.draft)


def _decode_step(edits: "Edits[Board, Struct]", name: str, stored: Raw) -> Step:
    """Raises ValueError or RecursionError."""
    draft = msgspec.json.decode(stored, type=edits.draft_type)
    if not edits.is_sound(draft) or any(max(map(abs, it)) > _FARTHEST_CELL for it in edits.cells(draft)):
        raise ValueError("the tools cannot have made this draft")
    if title_problem(name, LONGEST_NAME):
        raise ValueError("no board can have this name")
    return Step(name, draft)


def read_drafts(game: Game, edits: "Edits[Board, Struct]") -> tuple[list[Unfinished], bool]:
    """A game's drafts, and whether a damaged one was found and moved to the folder for such files."""
    drafts, found_damage = [], False
    try:
        files = sorted(drafts_folder(game).glob("[!.]*.json"))
    except OSError:
        files = []
    for file in files:
        try:
            drafts.append(read_draft(game, edits, boards_folder() / file.stem))
        except DamagedDraft:
            found_damage |= _set_aside(file)
    return [it for it in drafts if it], found_damage


def _set_aside(file: Path) -> bool:
    try:
        keep_aside(file, file.read_bytes())
        file.unlink()
    except OSError:
        return False
    return True


class BoardKeeper:
    """Stores one board after each change. It takes a new file rather than touch somebody else's."""

    def __init__(self, game: Game, edits: "Edits[Board, Struct]", writer: Writer, path: Path) -> None:
        self._game, self._edits, self._writer = game, edits, writer
        self.path = path
        self._is_new = _is_free(game, path)
        self._has_newer_history = False

    def history_up_to(self, step: Step) -> History:
        """The stored history of the board that is now at this step, or else one that begins there."""
        history = None if self._is_new else self._read_history()
        if history is None:
            return History((step,))
        # A board file keeps neither where the board lay nor the order in which things were put down.
        # After a kill between the two writes, the board is an undo, a redo or a change further.
        content, near = self._encode(step), filter(None, map(history.moved, (0, -1, 1)))
        return next((it for it in near if self._encode(it.current) == content), history.then(step))

    def save(self, history: History) -> None:
        self._writer.submit(self, partial(self._write, history))

    def delete(self) -> None:
        self._writer.submit(self, self._remove)

    def _read_history(self) -> History | None:
        file = _history_path(self._game, self.path)
        try:
            content = read_up_to(file, edit_history.LARGEST_FILE)
            return edit_history.decode_history(content, partial(_decode_step, self._edits))
        except NewerHistory:
            self._has_newer_history = True
        except (ValueError, RecursionError):
            _set_aside(file)
        except OSError:
            pass
        return None

    def _encode(self, step: Step) -> tuple[bool, bytes]:
        """Whether the board is finished, and the content of its board file or else of its draft's."""
        board = self._edits.board_of(step.draft, step.name)
        if not validate_board(self._game, board):
            return True, _sealed(write_board(self._game, board).encode())
        stored = _DraftFile(FORMAT, step.name, Raw(msgspec.json.encode(step.draft)))
        return False, msgspec.json.encode(stored) + b"\n"

    def _write(self, history: History) -> None:
        time.sleep(_HEAD_START)
        is_finished, content = self._encode(history.current)
        with locked(drafts_folder(self._game)):
            outdated = _draft_path(self._game, self.path) if self._has_own_draft() else None
            if not self._may_write():
                self._remove_history()
                self.path, self._is_new = free_path(self._game)[0], True
            target = self.path if is_finished else _draft_path(self._game, self.path)
            write_whole(target, content)
            self._is_new = False
            if outdated and outdated != target:
                outdated.unlink(missing_ok=True)
            if not self._has_newer_history:
                with suppress(OSError):  # The board is safe, so the sign must not say that it is not.
                    write_whole(_history_path(self._game, self.path), edit_history.encode_history(history))

    def _remove(self) -> None:
        with locked(drafts_folder(self._game)):
            if self._has_own_draft():
                _draft_path(self._game, self.path).unlink()
            if not self._is_new and was_drawn(self.path):
                self.path.unlink()
            self._remove_history()

    def _remove_history(self) -> None:
        if not (self._is_new or self._has_newer_history):
            with suppress(OSError):
                _history_path(self._game, self.path).unlink()

    def _may_write(self) -> bool:
        if self._is_new:  # Another copy of the program may have taken the name meanwhile.
            return _is_free(self._game, self.path)
        has_foreign_draft = _draft_path(self._game, self.path).exists() and not self._has_own_draft()
        return not has_foreign_draft and (was_drawn(self.path) or not self.path.exists())

    def _has_own_draft(self) -> bool:
        try:
            return not self._is_new and read_draft(self._game, self._edits, self.path) is not None
        except DamagedDraft:
            return False
