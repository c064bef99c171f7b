"""Mensch freu' Dich drauf!: a Ludo in which pieces are pushed forward, never home."""

from game.definition import Game, HouseRule
from game.i18n import N_
from game.mensch.board import MenschBoard
from game.mensch.rules import MenschRules
from game.mensch.state import Jump, Move, State

GAME = Game(
    name="mensch",
    title="Mensch freu' Dich drauf!",
    tagline=N_("Every push is a present"),
    house_rules=(HouseRule("last_piece_waits", True, N_("The last pawn waits at its gate")),),
    rules=MenschRules,
    board_type=MenschBoard,
    state_type=State,
    action_types=(Move, Jump),
    guide_seed=19,
)
