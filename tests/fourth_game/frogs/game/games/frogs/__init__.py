"""Frogs: a race across a pond."""

from game.engine.definition import GameDefinition, Graphics, Logic, Strategy
from game.games.frogs.rules import FrogRules, Leap, Pond, State
from game.i18n import N_


def _progress(rules: FrogRules, state: State, seat: int) -> float:
    return state.pads[seat] / rules.pond.far_bank


def _logic() -> Logic[Pond, State, FrogRules]:
    from game.games.frogs.board_file import BOARD_FORMAT

    return Logic(board_format=BOARD_FORMAT, strategy=Strategy(progress=_progress))


def _graphics() -> Graphics[Pond, State, FrogRules]:
    from game.games.frogs.view.view import FrogView

    return Graphics(view=FrogView)


GAME = GameDefinition[Pond, State, FrogRules](
    name="frogs",
    title="Frogs",
    tagline=N_("A race across the pond"),
    board_type=Pond,
    state_type=State,
    action_types=(Leap,),
    rules=lambda pond, seats, house_rules: FrogRules(pond, seats),
    load_logic=_logic,
    load_graphics=_graphics,
)
