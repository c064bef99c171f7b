"""Mensch freu' Dich drauf!: a Ludo in which pieces are pushed forward, never home."""

from game.engine.definition import GameDefinition, Graphics, HouseRule, Logic
from game.games.mensch.board import MenschBoard
from game.games.mensch.facts import FACTS
from game.games.mensch.rules import MenschRules
from game.games.mensch.state import Jump, Move, State
from game.i18n import N_

LAST_PIECE_WAITS = HouseRule(
    "last_piece_waits",
    True,
    N_("The last piece waits at its gate"),
    N_("It stays there until it can go in, and need not walk round again."),
    "mensch/lessons/last",
)
QUICK_START = HouseRule(
    "quick_start",
    False,
    N_("The first piece needs no 6"),
    N_("It begins on its start, so nobody waits. The others still need a 6."),
    "mensch/lessons/six",
)


def _rules(board: MenschBoard, seats: tuple[int, ...], switched_on: frozenset[HouseRule]) -> MenschRules:
    return MenschRules(
        board, seats, last_piece_waits=LAST_PIECE_WAITS in switched_on, quick_start=QUICK_START in switched_on
    )


def _logic() -> Logic[MenschBoard, State, MenschRules]:
    from game.games.mensch.logic import LOGIC

    return LOGIC


def _graphics() -> Graphics[MenschBoard, State, MenschRules]:
    from game.games.mensch.view.graphics import GRAPHICS

    return GRAPHICS


GAME = GameDefinition[MenschBoard, State, MenschRules](
    name="mensch",
    title="Mensch freu' Dich drauf!",
    spoken_title=N_("Mensh, froy deesh drowf!"),
    tagline=N_("Every push is a present"),
    board_type=MenschBoard,
    state_type=State,
    action_types=(Move, Jump),
    house_rules=(LAST_PIECE_WAITS, QUICK_START),
    rules=_rules,
    load_logic=_logic,
    load_graphics=_graphics,
    facts=FACTS,
    action_seconds=1.15,
    age=5,
    short_board="mensch-bedtime.yaml",
    short_game_rules=(QUICK_START,),
)
