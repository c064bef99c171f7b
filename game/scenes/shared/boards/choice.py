"""The board that is chosen in a set-up, the rules that come with it, and how it is remembered."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from game.board_files.read_write import classic_board, shipped_paths, short_board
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
        return setting_for(self.path)


class BoardAndRules:
    """A board may switch on house rules, which go off again when another board is chosen."""

    def __init__(self, game: Game, choice: BoardChoice, usual_rules: Mapping[str, bool]) -> None:
        self.game = game
        self.house_rules = {it.name: usual_rules.get(it.name, it.default) for it in game.house_rules}
        self._on_for_board: set[str] = set()
        self.choose(choice)

    @property
    def board(self) -> Board:
        return self.choice.board

    @property
    def usual_rules(self) -> dict[str, bool]:
        """Without those that are on only for this board."""
        return self.house_rules | dict.fromkeys(self._on_for_board, False)

    def choose(self, choice: BoardChoice) -> None:
        """Whatever was put on a board in the editor is expected in the game, and a short game to be short."""
        self.choice, game, usual = choice, self.game, self.usual_rules
        wanted = game.house_rules_needed(choice.board) if choice.is_drawn else ()
        if game.short_board and choice.board == short_board(game):
            wanted += game.short_game_rules
        self._on_for_board = {it.name for it in wanted if not usual[it.name]}
        self.house_rules = usual | dict.fromkeys(self._on_for_board, True)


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
            if setting_for(path) == setting and (file := read(path, game)).board:
                return choice_of(file)
    return classic


def setting_for(path: Path) -> str:
    """It names no real folder, since those move. It is empty for a file that the chooser does not list."""
    folder = {shipped("boards"): "shipped", boards_folder(): "own"}.get(path.parent)
    return unicodedata.normalize("NFC", f"{folder}/{path.name}") if folder else ""
