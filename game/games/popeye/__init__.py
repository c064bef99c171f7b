"""Popeye: Schlagkräftig!: golf on shuffled coasters."""

from game.engine.definition import GameDefinition, Graphics, HouseRule, Logic
from game.games.popeye.board import PopeyeBoard
from game.games.popeye.facts import FACTS
from game.games.popeye.rules import PopeyeRules
from game.games.popeye.state import Place, Ride, State, Stroke
from game.i18n import N_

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


def _logic() -> Logic[PopeyeBoard, State, PopeyeRules]:
    from game.games.popeye.logic import LOGIC

    return LOGIC


def _graphics() -> Graphics[PopeyeBoard, State, PopeyeRules]:
    from game.games.popeye.view.graphics import GRAPHICS

    return GRAPHICS


GAME = GameDefinition[PopeyeBoard, State, PopeyeRules](
    name="popeye",
    title="Popeye: Schlagkräftig!",
    spoken_title=N_("Popeye: Shlahk-kreftig!"),
    tagline=N_("Golf on shuffled coasters"),
    board_type=PopeyeBoard,
    state_type=State,
    action_types=(Stroke, Ride, Place),
    house_rules=(CADDY_DRIVER, BRUTUS_BARS),
    house_rules_needed=lambda board: (CADDY_DRIVER,) if board.caddy_coasters else (),
    rules=_rules,
    load_logic=_logic,
    load_graphics=_graphics,
    facts=FACTS,
    action_seconds=1.2,
    age=8,
    seats_are_alike=True,
    short_board="popeye-bedtime.yaml",
)
