"""Můj vláček: a train race, there and back."""

from game.engine.definition import GameDefinition, Graphics, HouseRule, Logic
from game.games.vlacek.board import VlacekBoard
from game.games.vlacek.facts import FACTS
from game.games.vlacek.rules import VlacekRules
from game.games.vlacek.state import Drive, Show, State
from game.i18n import N_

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
)


def _rules(board: VlacekBoard, seats: tuple[int, ...], switched_on: frozenset[HouseRule]) -> VlacekRules:
    return VlacekRules(
        board, seats, exact_terminus=EXACT_TERMINUS in switched_on, quick_start=QUICK_START in switched_on
    )


def _logic() -> Logic[VlacekBoard, State, VlacekRules]:
    from game.games.vlacek.logic import LOGIC

    return LOGIC


def _graphics() -> Graphics[VlacekBoard, State, VlacekRules]:
    from game.games.vlacek.view.graphics import GRAPHICS

    return GRAPHICS


GAME = GameDefinition[VlacekBoard, State, VlacekRules](
    name="vlacek",
    title="Můj vláček",
    spoken_title=N_("Mooey vlah-check"),
    tagline=N_("A train race, there and back"),
    board_type=VlacekBoard,
    state_type=State,
    action_types=(Drive, Show),
    house_rules=(EXACT_TERMINUS, QUICK_START),
    rules=_rules,
    load_logic=_logic,
    load_graphics=_graphics,
    facts=FACTS,
    action_seconds=1.9,
    seats_are_alike=True,
    short_board="vlacek-bedtime.yaml",
    short_game_rules=(QUICK_START,),
)
