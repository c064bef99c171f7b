"""The board that is chosen in a set-up, and how the settings remember it."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

from game.board_files.read_write import classic_board, shipped_paths
from game.engine.definition import Board, Game
from game.scenes.shared.boards.library import BoardFile, read
from game.storage.own_boards import own_paths
from game.system.folders import boards_folder
from game.system.resources import shipped


@dataclass(frozen=True)
class BoardChoice:
    board: Board
    path: Path
    is_drawn: bool = False
    """Whether it comes from the editor."""

    @property
    def setting(self) -> str:
        return _setting_for(self.path)


def choice_of(file: BoardFile) -> BoardChoice:
    assert file.board
    return BoardChoice(file.board, file.path, file.is_drawn)


def classic_choice(game: Game) -> BoardChoice:
    return BoardChoice(classic_board(game), shipped_paths(game)[0])


def remembered_choice(game: Game, setting: str) -> BoardChoice:
    """The classic board stands in for one whose file has gone or has mistakes."""
    classic = classic_choice(game)
    if setting and setting != classic.setting:
        for path in (*shipped_paths(game), *own_paths()):
            if _setting_for(path) == setting and (file := read(path, game)).board:
                return choice_of(file)
    return classic


def _setting_for(path: Path) -> str:
    """It names no real folder, since those move. It is empty for a file that the chooser does not list."""
    folder = {shipped("boards"): "shipped", boards_folder(): "own"}.get(path.parent)
    return unicodedata.normalize("NFC", f"{folder}/{path.name}") if folder else ""
