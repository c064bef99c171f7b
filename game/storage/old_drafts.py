"""The part of the migration that reads `drafts/` and `undo/`. docs/formats.md describes them."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.board_files.read_write import read_board
from game.engine.definition import Game
from game.games.catalogue import GAMES
from game.storage.drafts import Draft, UndoStep
from game.storage.drawn_boards import finished_text, text_of, was_drawn
from game.storage.edit_history import History, Step, step_of
from game.storage.own_boards import file_holding
from game.system.folders import boards_folder
from game.yaml_files.mistakes import BadFile


def steps_in(game: Game, entries: Iterable[object]) -> tuple[Step, ...]:
    """Those that are whole."""
    named = (it for it in entries if isinstance(it, dict) and isinstance(it.get("name"), str))
    steps = (step_of(game, UndoStep(it["name"], json.dumps(it.get("draft")))) for it in named)
    return tuple(filter(None, steps))


def draft_from(
    game: Game, file: str, unfinished: tuple[Step, ...] | None, steps: tuple[Step, ...], now: object
) -> Draft | None:
    """`unfinished` is None if there was no draft's file, and empty if that was damaged.

    The draft, or else the board file, says where the board stands. A history with neither counts as deleted.
    """
    undo = (
        History(steps, now if isinstance(now, int) and 0 <= now < len(steps) else len(steps) - 1)
        if steps
        else None
    )
    path = boards_folder() / file
    text = text_of(path) if was_drawn(path) else ""
    step = unfinished[0] if unfinished else _step_in(game, path) if text and unfinished is None else None
    history = _up_to(game, undo or History((step,)), step) if step else undo
    if not history:
        return None
    is_filed = unfinished is None and bool(text and file_holding(text.encode(), file))
    return Draft(game.name, *history.stored(), file, text, is_filed, unfinished is None and not text)


def _step_in(game: Game, path: Path) -> Step | None:
    assert game.graphics.editor
    with suppress(BadFile):
        board = read_board(path, GAMES, game)[1]
        return Step(board.name, game.graphics.editor.edits.draft_of(board))
    return None


def _up_to(game: Game, history: History, step: Step) -> History:
    """After a kill between two writes, the board was an undo, a redo or a change further than its history.

    A board file keeps neither where the board lay nor the order in which things were put down.
    """
    wanted, near = finished_text(game, step) or step, filter(None, map(history.moved, (0, -1, 1)))
    return next(
        (it for it in near if (finished_text(game, it.current) or it.current) == wanted), history.then(step)
    )
