"""The phases of a turn. The table is in exactly one of them at any time.

Animating ─┬─► AwaitingThrow ──┬─► Decided ─► Animating
           ├─► AwaitingChoice ─┤
           ├─► Thinking ───────┤
           ├───────────────────┘  (a computer's throw, a pass, an only move)
           └─► Over

A hint or a typed face replaces a question with a fuller one. Undo and redo lead from any phase to Animating.
"""

from dataclasses import dataclass

from game.computer.hints import Hint
from game.engine.actions import Action, Throw


@dataclass(frozen=True)
class Animating:
    """The events of the last action are being shown. Meanwhile the owl weighs the next choice."""


@dataclass(frozen=True)
class AwaitingThrow:
    """A person must throw."""

    dice: int
    typed: tuple[int, ...] = ()
    """With real dice, the faces that have been entered so far."""
    is_given: bool = False
    """In a puzzle, one of the given throws is picked instead."""
    hinted: Throw | None = None


@dataclass(frozen=True)
class AwaitingChoice:
    """A person must choose."""

    hint: Hint | None = None
    offered: tuple[Action, ...] | None = None
    """The owl's good moves, if the others are held back."""


@dataclass(frozen=True)
class Thinking:
    """A computer is choosing."""


Question = AwaitingThrow | AwaitingChoice


@dataclass(frozen=True)
class Decided:
    """The next action is known, and is taken after a pause."""

    action: Action
    came_from: Question | Thinking | None = None
    """The phase that led to it. None if there was nothing to decide."""


@dataclass(frozen=True)
class Over:
    """The game has ended, and so has its last animation."""


Phase = Animating | AwaitingThrow | AwaitingChoice | Thinking | Decided | Over
