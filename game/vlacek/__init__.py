"""Můj vláček: a train race, there and back."""

from game.definition import Game, HouseRule
from game.i18n import N_
from game.vlacek.board import VlacekBoard
from game.vlacek.rules import VlacekRules
from game.vlacek.state import Drive, Show, State

GAME = Game(
    name="vlacek",
    title="Můj vláček",
    tagline=N_("A train race, there and back"),
    house_rules=(HouseRule("exact_terminus", False, N_("Turning round needs the exact number")),),
    rules=VlacekRules,
    board_type=VlacekBoard,
    state_type=State,
    action_types=(Drive, Show),
    guide_seed=57,
)
