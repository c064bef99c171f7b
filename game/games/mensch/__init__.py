"""Mensch freu' Dich drauf!: a Ludo in which pieces are pushed forward, never home."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.definition import BoardEditor, BoardFormat, GameDefinition, HouseRule, Strategy
from game.games.mensch.board import MenschBoard
from game.games.mensch.facts import FACTS
from game.games.mensch.rules import MenschRules
from game.games.mensch.state import Jump, Move, State
from game.i18n import N_

if TYPE_CHECKING:
    from game.engine.stickers import Record, Sticker
    from game.games.mensch.describer import MenschDescriber
    from game.games.mensch.draft import MenschDraft
    from game.games.mensch.stickers import Played
    from game.games.mensch.view.printout import MenschPrintout
    from game.games.mensch.view.view import MenschView

LAST_PIECE_WAITS = HouseRule(
    "last_piece_waits",
    True,
    N_("The last pawn waits at its gate"),
    N_("It stays there until it can go in, and need not walk round again."),
    "mensch/lessons/last",
)
QUICK_START = HouseRule(
    "quick_start",
    False,
    N_("The first pawn needs no 6"),
    N_("It begins on its start, so nobody waits. The others still need a 6."),
    "mensch/lessons/six",
    is_newer=True,
)


def _rules(board: MenschBoard, seats: tuple[int, ...], switched_on: frozenset[HouseRule]) -> MenschRules:
    return MenschRules(
        board, seats, last_piece_waits=LAST_PIECE_WAITS in switched_on, quick_start=QUICK_START in switched_on
    )


def _board_format() -> BoardFormat[MenschBoard]:
    from game.games.mensch.board_file import BOARD_FORMAT

    return BOARD_FORMAT


def _strategy() -> Strategy[MenschRules, State]:
    from game.games.mensch.strategy import STRATEGY

    return STRATEGY


def _view() -> "type[MenschView]":
    from game.games.mensch.view.view import MenschView

    return MenschView


def _printout() -> "type[MenschPrintout]":
    from game.games.mensch.view.printout import MenschPrintout

    return MenschPrintout


def _describer() -> "type[MenschDescriber]":
    from game.games.mensch.describer import MenschDescriber

    return MenschDescriber


def _editor() -> "BoardEditor[MenschBoard, MenschDraft]":
    from game.games.mensch.edits import MenschEdits
    from game.games.mensch.view.canvas import MenschCanvas

    return BoardEditor(MenschEdits(), MenschCanvas)


def _surprise() -> Callable[[int], MenschBoard]:
    from game.games.mensch.surprise import surprise

    return surprise


def _stickers() -> "tuple[Sticker[Played], ...]":
    from game.games.mensch.stickers import STICKERS

    return STICKERS


def _records() -> "tuple[Record[Played], ...]":
    from game.games.mensch.stickers import RECORDS

    return RECORDS


GAME = GameDefinition[MenschBoard, State, MenschRules](
    name="mensch",
    title="Mensch freu' Dich drauf!",
    tagline=N_("Every push is a present"),
    board_type=MenschBoard,
    state_type=State,
    action_types=(Move, Jump),
    house_rules=(LAST_PIECE_WAITS, QUICK_START),
    rules=_rules,
    board_format=_board_format,
    strategy=_strategy,
    view=_view,
    printout=_printout,
    editor=_editor,
    surprise=_surprise,
    describer=_describer,
    facts=FACTS,
    action_seconds=1.15,
    age=5,
    stickers=_stickers,
    records=_records,
    short_board="mensch-bedtime.yaml",
)
