"""What was drawn in the editor, with its undo steps, in the database."""

import hashlib

import msgspec
from msgspec import Struct

from game.storage.database import Connection, Database

ROOM_FOR_STEPS = 1_000_000
"""The characters that one board's steps may have together."""


class UndoStep(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    drawing: str
    """The game's own kind of draft, as JSON."""


class Draft(Struct, frozen=True, forbid_unknown_fields=True):
    """It stays when its board is finished or deleted, so that either can be taken back."""

    game: str
    steps: tuple[UndoStep, ...]
    now: int
    file: str
    """The name that its board file had last, or is to get."""
    file_text: str = ""
    """What that file held. Only a file that still holds this is ever replaced or deleted."""
    is_filed: bool = False
    """Whether that is the current step. Otherwise it is an earlier one, or there is no file yet."""
    deleted: bool = False

    def __post_init__(self) -> None:
        if not 0 <= self.now < len(self.steps):
            raise ValueError("there is no current step")
        if sum(len(it.name) + len(it.drawing) for it in self.steps) > ROOM_FOR_STEPS:
            raise ValueError("there are too many steps")

    @property
    def identity(self) -> str:
        """Each version has its own, so two versions never overwrite each other, and one is never doubled."""
        return hashlib.sha256(msgspec.json.encode((self.game, self.steps, self.now))).hexdigest()[:32]


def read_drafts(database: Database, condition: str = "1", *values: object) -> list[Draft]:
    """The one that was changed last comes last."""
    rows = database.read(
        f"""SELECT game, now, file, file_text, is_filed, deleted, (
            SELECT json_group_array(json_array(step, name, drawing)) FROM undo_steps WHERE draft = number
        ) FROM drafts WHERE {condition} ORDER BY number""",
        *values,
    )
    return [
        Draft(game, _steps_in(steps), now, file, file_text, bool(is_filed), bool(deleted))
        for game, now, file, file_text, is_filed, deleted, steps in rows
    ]


def _steps_in(listed: str) -> tuple[UndoStep, ...]:
    return tuple(UndoStep(name, drawing) for _step, name, drawing in sorted(msgspec.json.decode(listed)))


def add_draft(connection: Connection, draft: Draft) -> None:
    """One that is there already stays as it is."""
    added = connection.execute(
        "INSERT INTO drafts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (identity) DO NOTHING",
        (draft.identity, draft.game, draft.now, draft.file, draft.file_text, draft.is_filed, draft.deleted),
    )
    if added.rowcount:
        connection.executemany(
            "INSERT INTO undo_steps VALUES (?, ?, ?, ?)",
            ((added.lastrowid, step, it.name, it.drawing) for step, it in enumerate(draft.steps)),
        )
