"""The states that a board has had in the editor, for undo and redo."""

from dataclasses import dataclass
from functools import cached_property

import msgspec
from msgspec import Struct

from game.board_files.read_write import LONGEST_NAME
from game.engine.definition import Game
from game.storage.drafts import ROOM_FOR_STEPS, Draft, UndoStep
from game.yaml_files.titles import title_problem

_FARTHEST_CELL = 10_000


@dataclass(frozen=True)
class Step:
    name: str
    draft: Struct

    @cached_property
    def stored(self) -> UndoStep:
        """Kept, because the whole history is stored after each change."""
        return UndoStep(self.name, msgspec.json.encode(self.draft).decode())


@dataclass(frozen=True)
class History:
    steps: tuple[Step, ...]
    now: int = 0

    @property
    def current(self) -> Step:
        return self.steps[self.now]

    def then(self, step: Step) -> "History":
        """What could have been redone is dropped."""
        return History((*self.steps[: self.now + 1], step), self.now + 1)

    def moved(self, by: int) -> "History | None":
        return History(self.steps, self.now + by) if 0 <= self.now + by < len(self.steps) else None

    def stored(self) -> tuple[tuple[UndoStep, ...], int]:
        """The steps and `now`. If not all fit, those go that are farthest from the current one."""
        sizes = [len(it.name) + len(it.stored.drawing) for it in self.steps]
        first, last, size = 0, len(sizes) - 1, sum(sizes)
        while size > ROOM_FOR_STEPS and first < last:
            if self.now - first >= last - self.now:
                size, first = size - sizes[first], first + 1
            else:
                size, last = size - sizes[last], last - 1
        return tuple(it.stored for it in self.steps[first : last + 1]), self.now - first


def history_of(game: Game, draft: Draft) -> History:
    steps = [step_of(game, it) for it in draft.steps]
    return History(tuple(filter(None, steps)), sum(map(bool, steps[: draft.now])))


def step_of(game: Game, stored: UndoStep) -> Step | None:
    """None if the editor cannot have made it."""
    assert game.graphics.editor
    edits = game.graphics.editor.edits
    try:
        draft = msgspec.json.decode(stored.drawing, type=edits.draft_type)
    except (ValueError, RecursionError):
        return None
    is_sound = edits.is_sound(draft) and all(max(map(abs, it)) <= _FARTHEST_CELL for it in edits.cells(draft))
    return Step(stored.name, draft) if is_sound and not title_problem(stored.name, LONGEST_NAME) else None
