"""Frogs: a race across a pond."""

from typing import TYPE_CHECKING

from game.definition import BoardFormat, GameDefinition, Strategy
from game.games.frogs.rules import FrogRules, Leap, Pond, State
from game.i18n import N_

if TYPE_CHECKING:
    from game.games.frogs.view.view import FrogView


def _progress(rules: FrogRules, state: State, seat: int) -> float:
    return state.pads[seat] / rules.pond.far_bank


def _board_format() -> BoardFormat[Pond]:
    from game.games.frogs.board_file import BOARD_FORMAT

    return BOARD_FORMAT


def _view() -> "type[FrogView]":
    from game.games.frogs.view.view import FrogView

    return FrogView


GAME = GameDefinition[Pond, State, FrogRules](
    name="frogs",
    title="Frogs",
    tagline=N_("A race across the pond"),
    board_type=Pond,
    state_type=State,
    action_types=(Leap,),
    rules=lambda pond, seats, house_rules: FrogRules(pond, seats),
    board_format=_board_format,
    strategy=lambda: Strategy(progress=_progress),
    view=_view,
)
