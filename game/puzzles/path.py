"""The path of puzzles that is shipped, and its file. docs/puzzles.md describes the format."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import msgspec

from game.engine.puzzles import Puzzle
from game.games.catalogue import GAMES
from game.puzzles.finder import Proved
from game.system.resources import shipped

FORMAT = 1


class _Entry(msgspec.Struct):
    """The raw fields have types that depend on the game."""

    id: str
    game: str
    puzzle: msgspec.Raw
    ideas: tuple[str, ...]
    difficulty: float
    solutions: msgspec.Raw


class _File(msgspec.Struct):
    format: int
    puzzles: list[_Entry]


def path_file() -> Path:
    return shipped("assets") / "puzzles" / "path.json"


def encode_path(path: Iterable[Proved]) -> bytes:
    """One puzzle a line."""
    lines = (msgspec.json.encode(vars(it) | {"game": it.game.name}) for it in path)
    return b'{"format": %d, "puzzles": [\n%s\n]}\n' % (FORMAT, b",\n".join(lines))


@cache
def shipped_path() -> tuple[Proved, ...]:
    content = msgspec.json.decode(path_file().read_bytes(), type=_File)
    if content.format != FORMAT:
        raise ValueError(f"{path_file()} has format {content.format}, and not {FORMAT}")
    return tuple(map(_decode, content.puzzles))


def _decode(entry: _Entry) -> Proved:
    game = GAMES[entry.game]
    puzzle = msgspec.json.decode(entry.puzzle, type=Puzzle[game.state_type])  # type: ignore[name-defined]
    solutions = msgspec.json.decode(entry.solutions, type=tuple[tuple[game.action_union, ...], ...])  # type: ignore[name-defined]
    return Proved(entry.id, game, puzzle, entry.ideas, entry.difficulty, solutions)
