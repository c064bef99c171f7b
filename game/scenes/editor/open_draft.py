"""The board that is being drawn: its name, its history, what is still wrong with it, and its file."""

import secrets
from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct

from game.board_files.editing.edits import Remedy, Tool
from game.board_files.read_write import LONGEST_NAME, size_warning, validate_board
from game.engine.definition import Board, Game
from game.i18n import _
from game.storage.drafts import Draft
from game.storage.drawn_boards import BoardKeeper, DrawnBoards
from game.storage.edit_history import History, Step, history_of
from game.yaml_files.titles import normalise_title, title_problem


@dataclass(frozen=True)
class Flaw:
    cause: str
    """In the words of `check`."""
    remedy: Remedy


class OpenDraft:
    def __init__(self, boards: DrawnBoards, stored: Draft) -> None:
        assert boards.game.graphics.editor
        self.boards, self.game, self.editor = boards, boards.game, boards.game.graphics.editor
        self.edits = self.editor.edits
        self._keeper = BoardKeeper(boards, stored)
        self._history = history_of(self.game, stored)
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
    def path(self) -> Path | None:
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
        self._keeper.delete(self._history)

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


def new_draft(boards: DrawnBoards, draft: Struct) -> OpenDraft:
    """It is stored at its first change."""
    file, number = boards.free_name()
    return OpenDraft(
        boards, Draft(boards.game.name, (Step(_default_name(str(number)), draft).stored,), 0, file)
    )


def _default_name(number: str) -> str:
    return _("My board {number}").format(number=number)


def surprise_draft(game: Game) -> Struct:
    assert game.graphics.editor and game.logic.surprise
    draft: Struct = game.graphics.editor.edits.draft_of(game.logic.surprise(secrets.randbelow(2**32)))
    return draft
