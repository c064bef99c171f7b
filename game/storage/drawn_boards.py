"""Keeps what is drawn in the editor: every step in the database, and a finished board as a board file too.

A board file from the editor ends in a checksum. Any other file, or one whose checksum no longer fits, was
written by hand, and is never changed or deleted here.
"""

import os
import time
import zlib
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from game.board_files.read_write import validate_board, write_board
from game.engine.definition import Board, Game
from game.storage.database import Connection, Database
from game.storage.disk import Writer, locked, read_up_to, write_whole
from game.storage.drafts import Draft, add_draft, read_drafts
from game.storage.edit_history import History, Step, step_of
from game.storage.own_boards import file_holding, keep_board, own_paths
from game.system.folders import boards_folder
from game.yaml_files.text import MOST_BYTES

_HEAD_START = 0.008
"""Seconds for the frame that shows a change. Python runs one thread at a time, so writing would delay it."""
_SEAL = "\n# Drawn in the editor. If you change this file by hand, the editor works on a copy. "


def text_of(path: Path) -> str:
    """Of a file from the editor, which writes UTF-8. Empty if it cannot be read as that."""
    with suppress(OSError, ValueError):
        return read_up_to(path, MOST_BYTES).decode()
    return ""


def was_drawn(path: Path) -> bool:
    """Whether this is one of the family's board files, just as the editor left it."""
    text = text_of(path)
    return path.parent == boards_folder() and text == _sealed(text.rpartition(_SEAL)[0])


def _sealed(text: str) -> str:
    return f"{text}{_SEAL}{zlib.crc32(text.encode()):08x}\n"


def finished_text(game: Game, step: Step) -> str | None:
    """What the board's file holds at this step. None if the board is unfinished."""
    assert game.graphics.editor
    board = game.graphics.editor.edits.board_of(step.draft, step.name)
    return None if validate_board(game, board) else _sealed(write_board(game, board))


class DrawnBoards:
    """Those of one game. All changes are made on the writer's thread, one after the other."""

    def __init__(self, game: Game, database: Database, writer: Writer) -> None:
        self.game, self.database, self.writer = game, database, writer

    def unfiled(self) -> list[Draft]:
        """Those that are unfinished, or whose file is yet to be written. The latest is first."""
        return self._where("NOT is_filed AND NOT deleted")

    def latest_file(self) -> Path | None:
        """Of the finished board that was changed last."""
        return next(filter(None, map(file_of, self._where("is_filed AND NOT deleted"))), None)

    def deleted(self) -> list[Draft]:
        """With those whose file was removed or changed outside the editor. The latest is first."""
        in_files = set(map(text_of, own_paths()))
        rows = self.database.read(
            """SELECT identity, is_filed, file_text FROM drafts
            WHERE game = ? AND (is_filed OR deleted) ORDER BY number DESC""",
            self.game.name,
        )
        gone = (identity for identity, is_filed, text in rows if not (is_filed and text in in_files))
        return list(filter(None, map(self.find, gone)))

    def find(self, identity: str) -> Draft | None:
        return next(iter(self._where("identity = ?", identity)), None)

    def free_name(self) -> tuple[str, int]:
        """A file name that neither a file nor a draft has, and the number in it."""
        taken = {name for (name,) in self.database.read("SELECT file FROM drafts")}
        names = ((f"my-{self.game.name}-{number}.yaml", number) for number in count(1))
        return next(it for it in names if not (it[0] in taken or os.path.lexists(boards_folder() / it[0])))

    def draft_of(self, path: Path, board: Board) -> Draft:
        """Of a file that was drawn. It may have gone on to steps that the file does not hold."""
        assert self.game.graphics.editor
        text = text_of(path)
        known = self._where("file_text = ? AND (is_filed OR NOT deleted)", text)
        step = Step(board.name, self.game.graphics.editor.edits.draft_of(board))
        new = Draft(self.game.name, (step.stored,), 0, path.name, text)
        return next((it for it in known if text and file_of(it) == path), new)

    def replace(self, old_identity: str, new: Draft) -> None:
        """If another copy has gone on from the old version too, the database then holds both new ones."""
        identities = old_identity, new.identity

        def change(connection: Connection) -> None:
            connection.execute("DELETE FROM drafts WHERE identity IN (?, ?)", identities)
            add_draft(connection, new)

        self.database.change(change)

    def file(self, identity: str) -> None:
        """Write a draft's board file, if it is finished. A file that has changed meanwhile is left alone."""
        draft = self.find(identity)
        if not draft or draft.deleted or not (text := finished_text(self.game, self.current(draft))):
            return
        with locked(boards_folder()):
            if (path := file_of(draft)) and text != draft.file_text:
                write_whole(path, text.encode())
        path = path or keep_board(draft.file, text.encode())
        self.database.execute(
            "UPDATE drafts SET file = ?, file_text = ?, is_filed = 1 WHERE identity = ?",
            *(path.name, text, identity),
        )

    def remove_file(self, identity: str) -> None:
        with locked(boards_folder()):
            if (draft := self.find(identity)) and draft.deleted and (path := file_of(draft)):
                path.unlink()

    def bring_back(self, draft: Draft) -> None:
        def write_file() -> None:
            if draft.file_text:
                keep_board(draft.file, draft.file_text.encode())

        # Until its file is written it counts as unfiled, so that it is back even on a full disk.
        self.database.execute(
            "UPDATE drafts SET deleted = 0, is_filed = 0 WHERE identity = ?", draft.identity
        )
        self.writer.submit(write_file, write_file)
        self.file_soon(draft.identity)

    def file_soon(self, identity: str) -> None:
        self.writer.submit((self.file, identity), partial(self.file, identity))

    def current(self, draft: Draft) -> Step:
        step = step_of(self.game, draft.steps[draft.now])
        assert step
        return step

    def _where(self, condition: str, *values: object) -> list[Draft]:
        """A draft from another home may hold what no tool can make. It is not shown."""
        drafts = read_drafts(self.database, f"game = ? AND {condition}", self.game.name, *values)
        return [it for it in reversed(drafts) if step_of(self.game, it.steps[it.now])]


def file_of(draft: Draft) -> Path | None:
    path = file_holding(draft.file_text.encode(), draft.file) if draft.file_text else None
    return path if path and was_drawn(path) else None


class BoardKeeper:
    """Stores one board after each change."""

    def __init__(self, boards: DrawnBoards, draft: Draft) -> None:
        self._boards, self._draft = boards, draft

    @property
    def path(self) -> Path | None:
        """Its board file, which may hold an earlier step."""
        return file_of(self._latest())

    def save(self, history: History) -> None:
        self._boards.writer.submit(self, partial(self._store, history, deleted=False))

    def delete(self, history: History) -> None:
        self._boards.writer.submit(self, partial(self._store, history, deleted=True))

    def _latest(self) -> Draft:
        return self._boards.find(self._draft.identity) or self._draft

    def _store(self, history: History, *, deleted: bool) -> None:
        time.sleep(_HEAD_START)
        boards, old, (steps, now) = self._boards, self._latest(), history.stored()
        is_filed = finished_text(boards.game, history.current) == old.file_text
        self._draft = replace(old, steps=steps, now=now, is_filed=is_filed, deleted=deleted)
        boards.replace(old.identity, self._draft)
        if deleted:  # The file goes only once the database can bring it back.
            remove = partial(boards.remove_file, self._draft.identity)
            boards.database.after_writing(lambda: boards.writer.submit(remove, remove))
        else:
            boards.file_soon(self._draft.identity)
