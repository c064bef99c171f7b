"""Popeye: Schlagkräftig!: golf on shuffled coasters."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.definition import BoardEditor, BoardFormat, GameDefinition, HouseRule, Strategy
from game.games.popeye.board import PopeyeBoard
from game.games.popeye.facts import FACTS
from game.games.popeye.rules import PopeyeRules
from game.games.popeye.state import Place, Ride, State, Stroke
from game.i18n import N_

if TYPE_CHECKING:
    from game.engine.stickers import Record, Sticker
    from game.games.popeye.describer import PopeyeDescriber
    from game.games.popeye.edits import PopeyeDraft
    from game.games.popeye.stickers import Played
    from game.games.popeye.view.printout import PopeyePrintout
    from game.games.popeye.view.view import PopeyeView

CADDY_DRIVER = HouseRule(
    "caddy_driver",
    False,
    N_("Caddy Driver: ride on the carts"),
    N_("Whoever stops on a cart rides straight on, as far as they like."),
    "popeye/lessons/caddy",
)
BRUTUS_BARS = HouseRule(
    "brutus_bars",
    True,
    N_("No ball may land on Brutus's coaster"),
    N_("Wherever Brutus stands, the whole coaster is closed to balls."),
    "popeye/lessons/brutus",
)


def _rules(board: PopeyeBoard, seats: tuple[int, ...], switched_on: frozenset[HouseRule]) -> PopeyeRules:
    return PopeyeRules(
        board, seats, caddy_driver=CADDY_DRIVER in switched_on, brutus_bars=BRUTUS_BARS in switched_on
    )


def _board_format() -> BoardFormat[PopeyeBoard]:
    from game.games.popeye.board_file import BOARD_FORMAT

    return BOARD_FORMAT


def _strategy() -> Strategy[PopeyeRules, State]:
    from game.games.popeye.strategy import STRATEGY

    return STRATEGY


def _view() -> "type[PopeyeView]":
    from game.games.popeye.view.view import PopeyeView

    return PopeyeView


def _printout() -> "type[PopeyePrintout]":
    from game.games.popeye.view.printout import PopeyePrintout

    return PopeyePrintout


def _describer() -> "type[PopeyeDescriber]":
    from game.games.popeye.describer import PopeyeDescriber

    return PopeyeDescriber


def _editor() -> "BoardEditor[PopeyeBoard, PopeyeDraft]":
    from game.games.popeye.edits import PopeyeEdits
    from game.games.popeye.view.canvas import PopeyeCanvas

    return BoardEditor(PopeyeEdits(), PopeyeCanvas)


def _surprise() -> Callable[[int], PopeyeBoard]:
    from game.games.popeye.surprise import surprise

    return surprise


def _stickers() -> "tuple[Sticker[Played], ...]":
    from game.games.popeye.stickers import STICKERS

    return STICKERS


def _records() -> "tuple[Record[Played], ...]":
    from game.games.popeye.stickers import RECORDS

    return RECORDS


GAME = GameDefinition[PopeyeBoard, State, PopeyeRules](
    name="popeye",
    title="Popeye: Schlagkräftig!",
    tagline=N_("Golf on shuffled coasters"),
    board_type=PopeyeBoard,
    state_type=State,
    action_types=(Stroke, Ride, Place),
    house_rules=(CADDY_DRIVER, BRUTUS_BARS),
    house_rules_needed=lambda board: (CADDY_DRIVER,) if board.caddy_coasters else (),
    rules=_rules,
    board_format=_board_format,
    strategy=_strategy,
    view=_view,
    printout=_printout,
    editor=_editor,
    surprise=_surprise,
    describer=_describer,
    facts=FACTS,
    action_seconds=1.2,
    age=8,
    seats_are_alike=True,
    stickers=_stickers,
    records=_records,
    short_board="popeye-bedtime.yaml",
)
