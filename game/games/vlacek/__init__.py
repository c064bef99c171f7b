"""Můj vláček: a train race, there and back."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.definition import BoardEditor, BoardFormat, GameDefinition, HouseRule, Strategy
from game.games.vlacek.board import VlacekBoard
from game.games.vlacek.facts import FACTS
from game.games.vlacek.rules import VlacekRules
from game.games.vlacek.state import Drive, Show, State
from game.i18n import N_

if TYPE_CHECKING:
    from game.engine.stickers import Record, Sticker
    from game.games.vlacek.describer import VlacekDescriber
    from game.games.vlacek.edits import VlacekDraft
    from game.games.vlacek.stickers import Played
    from game.games.vlacek.view.printout import VlacekPrintout
    from game.games.vlacek.view.view import VlacekView

EXACT_TERMINUS = HouseRule(
    "exact_terminus",
    False,
    N_("Turning round needs the exact number"),
    N_("The far end, like home, can only be reached with an exact throw."),
    "vlacek/turn",
)
QUICK_START = HouseRule(
    "quick_start",
    False,
    N_("Trains set off without a 6"),
    N_("Every train drives from its first throw, so nobody waits in the station."),
    "vlacek/lesson_six",
    is_newer=True,
)


def _rules(board: VlacekBoard, seats: tuple[int, ...], switched_on: frozenset[HouseRule]) -> VlacekRules:
    return VlacekRules(
        board, seats, exact_terminus=EXACT_TERMINUS in switched_on, quick_start=QUICK_START in switched_on
    )


def _board_format() -> BoardFormat[VlacekBoard]:
    from game.games.vlacek.board_file import BOARD_FORMAT

    return BOARD_FORMAT


def _strategy() -> Strategy[VlacekRules, State]:
    from game.games.vlacek.strategy import STRATEGY

    return STRATEGY


def _view() -> "type[VlacekView]":
    from game.games.vlacek.view.view import VlacekView

    return VlacekView


def _printout() -> "type[VlacekPrintout]":
    from game.games.vlacek.view.printout import VlacekPrintout

    return VlacekPrintout


def _describer() -> "type[VlacekDescriber]":
    from game.games.vlacek.describer import VlacekDescriber

    return VlacekDescriber


def _editor() -> "BoardEditor[VlacekBoard, VlacekDraft]":
    from game.games.vlacek.edits import VlacekEdits
    from game.games.vlacek.view.canvas import VlacekCanvas

    return BoardEditor(VlacekEdits(), VlacekCanvas)


def _surprise() -> Callable[[int], VlacekBoard]:
    from game.games.vlacek.surprise import surprise

    return surprise


def _stickers() -> "tuple[Sticker[Played], ...]":
    from game.games.vlacek.stickers import STICKERS

    return STICKERS


def _records() -> "tuple[Record[Played], ...]":
    from game.games.vlacek.stickers import RECORDS

    return RECORDS


GAME = GameDefinition[VlacekBoard, State, VlacekRules](
    name="vlacek",
    title="Můj vláček",
    tagline=N_("A train race, there and back"),
    board_type=VlacekBoard,
    state_type=State,
    action_types=(Drive, Show),
    house_rules=(EXACT_TERMINUS, QUICK_START),
    rules=_rules,
    board_format=_board_format,
    strategy=_strategy,
    view=_view,
    printout=_printout,
    editor=_editor,
    surprise=_surprise,
    describer=_describer,
    facts=FACTS,
    action_seconds=1.9,
    seats_are_alike=True,
    stickers=_stickers,
    records=_records,
    short_board="vlacek-bedtime.yaml",
)
