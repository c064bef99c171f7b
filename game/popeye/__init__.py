"""Popeye: Schlagkräftig!: golf on shuffled coasters."""

from game.definition import Game, HouseRule
from game.i18n import N_
from game.popeye.board import PopeyeBoard
from game.popeye.rules import PopeyeRules
from game.popeye.state import Place, Ride, State, Stroke

GAME = Game(
    name="popeye",
    title="Popeye: Schlagkräftig!",
    tagline=N_("Golf on shuffled coasters"),
    house_rules=(
        HouseRule("caddy_driver", False, N_("Caddy Driver: ride on the carts")),
        HouseRule("brutus_bars", True, N_("No ball may land on Brutus's coaster")),
    ),
    rules=PopeyeRules,
    board_type=PopeyeBoard,
    state_type=State,
    action_types=(Stroke, Ride, Place),
    guide_seed=1,
)
