"""Where a scene can go outside its own folder. `game/app/router.py` turns each route into its scene.

`quarters` are the quarter turns by which a dialog faces somebody round the table.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:  # The menu comes up sooner without them.
    from game.engine.definition import Board, Game
    from game.family.cups import Cup
    from game.play.players import Player
    from game.play.session import GameSession
    from game.scenes.shared.boards.choice import BoardChoice
    from game.scenes.shared.boards.library import BoardFile
    from game.scenes.shared.table.open_card import CardContent
    from game.scenes.shared.table.tabletop import Tabletop
    from game.storage.drafts import Draft
    from game.storage.drawn_boards import DrawnBoards
    from game.storage.saved_games import SavedGame
    from game.ui.board.caption import RuleCard


class Menu(Struct): ...


class QuitUnsaved(Struct): ...


class Settings(Struct):
    quarters: int = 0


class Workshop(Struct):
    """Puzzles, and a short way to the board editor."""


class Album(Struct):
    tab: str = "people"


# A game


class SetUp(Struct):
    game: Game
    choice: BoardChoice | None = None


class LessonOffer(Struct):
    session: GameSession


class Lesson(Struct):
    """It leads on to the game that was set up."""

    session: GameSession


class Play(Struct):
    session: GameSession
    resumed: SavedGame | None = None
    throws_at_once: bool = False
    """The tap that has led here counts as the first throw."""


class Rules(Struct):
    cards: Sequence[RuleCard]
    quarters: int = 0


class OneRule(Struct):
    card: RuleCard
    quarters: int = 0


class Result(Struct):
    session: GameSession
    tabletop: Tabletop
    is_fresh: bool = False


class Moment(Struct):
    """A part of a replay."""

    steps: range
    upshot: CardContent
    """Shown while the replay rests after them."""


class Replay(Struct):
    session: GameSession
    on_end: Callable[[], None] | None = None
    moment: Moment | None = None


class CupSetUp(Struct): ...


class CupStandings(Struct):
    cup: Cup
    seated: tuple[Player, ...] = ()


# Boards


class ChooseBoard(Struct):
    game: Game
    board: Board
    house_rules: Mapping[str, bool]
    choose: Callable[[BoardChoice], None]


class PreviewBoard(Struct):
    path: Path
    play: Callable[[Game, BoardChoice], None]
    file: BoardFile


class EditorOpener(Struct):
    """What the editor knows of the page that has opened it."""

    house_rules: Mapping[str, bool]
    """Those that the board will be played with, besides any that it needs."""
    on_close: Callable[[Path | None, Board | None], None]
    """Is told the board's file if it has one, and the board too if it is to be played."""


class NewBoard(Struct):
    boards: DrawnBoards
    chosen: tuple[Path, Board] | None
    opener: EditorOpener


class EditBoard(Struct):
    boards: DrawnBoards
    draft: Draft
    opener: EditorOpener


class Print(Struct):
    game: Game
    board: Board


# To and from another computer


class SaveEverything(Struct): ...


class SendBoard(Struct):
    path: Path
    title: str


class BringIn(Struct): ...


# The kiosk


class StartKiosk(Struct): ...


class QuickStart(Struct):
    game: Game


class AskWhoPlays(Struct):
    """Whether to play on, or to start afresh for a new visitor."""

    quarters: int = 0


KioskRoute = StartKiosk | QuickStart | AskWhoPlays
MenuRoute = Menu | QuitUnsaved | Settings | Workshop | Album | SaveEverything | BringIn
GameRoute = SetUp | LessonOffer | Lesson | Play | Rules | OneRule | Result | Replay | CupSetUp | CupStandings
BoardRoute = ChooseBoard | PreviewBoard | NewBoard | EditBoard | Print | SendBoard
Route = KioskRoute | MenuRoute | GameRoute | BoardRoute
