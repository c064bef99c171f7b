"""The board that is being drawn: its name, its history, what is still wrong with it, and its file."""

import secrets
from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct

from game.board_files import LONGEST_NAME, size_warning, validate_board
from game.definition import Board, Game
from game.editing.edits import Remedy, Tool
from game.files.titles import normalise_title, title_problem
from game.i18n import _
from game.store.disk import Writer
from game.store.drawn_boards import BoardKeeper, free_path, is_there
from game.store.edit_history import History, Step


@dataclass(frozen=True)
class Flaw:
    cause: str
    """In the words of `check`."""
    remedy: Remedy


class Work:
    def __init__(
        self, game: Game, writer: Writer, draft: Struct, stored: tuple[Path, str] | None = None
    ) -> None:
        """`stored` is its file and its name. Without them it is a new board, stored at its first change."""
        assert game.editor
        self.game, self.editor, self._writer = game, game.editor(), writer
        self.edits = self.editor.edits
        path, name = stored or _new_board(game)
        self._had_file = is_there(path)
        self._keeper = BoardKeeper(game, self.edits, writer, path)
        self._history = self._keeper.history_up_to(Step(name, draft))
        self._judge()

    @property
    def name(self) -> str:
        return self._history.current.name

    @property
    def has_default_name(self) -> bool:
        return self.name == _default_name("".join(filter(str.isdigit, self.name)))

    @property
    def draft(self) -> Struct:
        return self._history.current.draft

    @property
    def board(self) -> Board:
        """It can be played if there are no `flaws`."""
        return self.edits.board_of(self.draft, self.name)

    @property
    def path(self) -> Path:
        return self._keeper.path

    @property
    def is_empty(self) -> bool:
        return bool(self.draft == self.edits.empty())

    @property
    def needed_tool(self) -> Tool | None:
        """The one that mends the first flaw."""
        return self.flaws[0].remedy.tool if self.flaws else None

    @property
    def can_undo(self) -> bool:
        return self._history.moved(-1) is not None

    @property
    def can_redo(self) -> bool:
        return self._history.moved(1) is not None

    def change(self, draft: Struct) -> None:
        self._add(Step(self.name, draft))

    def rename(self, name: str) -> None:
        """A board keeps its name if the new one cannot be a title."""
        if not title_problem(name, LONGEST_NAME):
            self._add(Step(normalise_title(name), self.draft))

    def undo(self) -> None:
        self._go_to(self._history.moved(-1))

    def redo(self) -> None:
        self._go_to(self._history.moved(1))

    def save(self) -> None:
        self._keeper.save(self._history)

    def delete(self) -> None:
        self._keeper.delete()

    def drop_if_empty(self) -> None:
        """An empty table is no work in progress. But a board that was rubbed out may be wanted back."""
        so_far = self._history.steps[: self._history.now + 1]
        if not self._had_file and all(it.draft == self.edits.empty() for it in so_far):
            self.delete()

    def _add(self, step: Step) -> None:
        if step != self._history.current:
            self._go_to(self._history.then(step))

    def _go_to(self, history: History | None) -> None:
        if history:
            self._history = history
            self._judge()
            self.save()

    def _judge(self) -> None:
        mistakes = validate_board(self.game, self.board)
        self.flaws = [Flaw(it.cause, self.edits.remedy(self.draft, it)) for it in mistakes]
        self.warning = None if mistakes else size_warning(self.game, self.board)


def _new_board(game: Game) -> tuple[Path, str]:
    path, number = free_path(game)
    return path, _default_name(str(number))


def _default_name(number: str) -> str:
    return _("My board {number}").format(number=number)


def surprise_draft(game: Game) -> Struct:
    assert game.editor and game.surprise
    draft: Struct = game.editor().edits.draft_of(game.surprise()(secrets.randbelow(2**32)))
    return draft
