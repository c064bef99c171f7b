"""Taking back and doing again."""

import pytest

from game.engine.actions import THROW
from game.games.catalogue import GAMES
from game.games.mensch.state import Move
from game.games.vlacek.state import Drive, Show
from game.play.session import GameSession
from tests.tables import play_randomly, session_at, setup_for


@pytest.mark.parametrize("name", ["mensch", "popeye"])
def test_undo_and_redo_step_between_the_choices_of_people(name):
    session = play_randomly(GameSession(setup_for(name, ("human", "easy"))), 150)
    match, end, stops = session.match, session.match.position, []
    while session.can_undo:
        session.undo()
        assert match.actor == 0
        assert len(match.legal_actions) > 1
        stops.append(match.position)
    assert len(stops) > 3
    for expected in [*reversed(stops[:-1]), end]:
        session.redo()
        assert match.position == expected
    assert not session.can_redo


def test_the_same_dice_come_again_whatever_is_chosen_instead():
    session = session_at(
        "mensch", {"pieces": {"0": ["0", "10", "home", "home"], "2": ["25", *["home"] * 3]}}, 3
    )
    session.apply(Move(0, 3))
    thrown = session.apply(THROW)[0]
    session.undo()
    session.apply(Move(10, 13))
    assert not session.can_redo
    assert session.apply(THROW)[0] == thrown


def test_nothing_is_taken_back_once_hands_were_shown():
    session = session_at("vlacek", {"trains": {"0": "9 out bike", "2": "11 out"}}, 2)
    session.apply(Drive(by_bike=False))
    session.apply(Show("paper"))
    assert session.can_undo
    session.apply(Show("paper"))
    assert not session.can_undo


@pytest.mark.parametrize("name", GAMES)
def test_it_can_be_switched_off(name):
    assert not play_randomly(GameSession(setup_for(name, take_back=False)), 80).can_undo


def test_with_real_dice_and_no_take_back_only_the_last_number_can_be_typed_again():
    session = play_randomly(GameSession(setup_for("mensch", take_back=False, real_dice=True)), 80)
    session.undo()
    assert session.match.dice
    assert len(session.match.steps) > 75
    assert not session.can_undo
