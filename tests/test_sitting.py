"""Taking back and doing again."""

import pytest

from game.catalogue import GAMES
from game.engine.vocabulary import THROW
from game.mensch.state import Move
from game.sitting import Sitting
from game.vlacek.state import Drive, Show
from tests.tables import play_randomly, setup_for, sitting_at


@pytest.mark.parametrize("name", ["mensch", "popeye"])
def test_undo_and_redo_step_between_the_choices_of_people(name):
    sitting = play_randomly(Sitting(setup_for(name, ("human", "easy"))), 150)
    match, end, stops = sitting.match, sitting.match.position, []
    while sitting.can_undo:
        sitting.undo()
        assert match.actor == 0
        assert len(match.legal_actions) > 1
        stops.append(match.position)
    assert len(stops) > 3
    for expected in [*reversed(stops[:-1]), end]:
        sitting.redo()
        assert match.position == expected
    assert not sitting.can_redo


def test_the_same_dice_come_again_whatever_is_chosen_instead():
    sitting = sitting_at(
        "mensch", {"pieces": {"0": ["0", "10", "home", "home"], "2": ["25", *["home"] * 3]}}, 3
    )
    sitting.apply(Move(0, 3))
    thrown = sitting.apply(THROW)[0]
    sitting.undo()
    sitting.apply(Move(10, 13))
    assert not sitting.can_redo
    assert sitting.apply(THROW)[0] == thrown


def test_nothing_is_taken_back_once_hands_were_shown():
    sitting = sitting_at("vlacek", {"trains": {"0": "9 out bike", "2": "11 out"}}, 2)
    sitting.apply(Drive(by_bike=False))
    sitting.apply(Show("paper"))
    assert sitting.can_undo
    sitting.apply(Show("paper"))
    assert not sitting.can_undo


@pytest.mark.parametrize("name", GAMES)
def test_it_can_be_switched_off(name):
    assert not play_randomly(Sitting(setup_for(name, take_back=False)), 80).can_undo


def test_with_real_dice_and_no_take_back_only_the_last_number_can_be_typed_again():
    sitting = play_randomly(Sitting(setup_for("mensch", take_back=False, real_dice=True)), 80)
    sitting.undo()
    assert sitting.match.dice
    assert len(sitting.match.steps) > 75
    assert not sitting.can_undo
