import copy
import pickle
import random

import pytest

import game
from game.computer.owl import good_actions
from game.computer.players import run_to_end
from game.engine.actions import PASS, Throw
from game.engine.match import Match, Position
from game.games.catalogue import GAMES
from game.games.mensch.state import Jump
from tests.computer.test_players import popeye_query
from tests.notation import notation_for

LEVELS = ("some", "much")


def offer(query, help, *earlier):
    """The rules, the state after the throw and the earlier actions, and what is offered there."""
    notation = notation_for(query)
    rules, state = notation.rules, notation.state
    for action in (Throw(tuple(query["dice"])), *earlier):
        state = rules.apply(state, action)[0]
    match = Match(rules, 1, Position(state))
    return rules, state, run_to_end(good_actions(GAMES[query["game"]], match, help))


def mensch_query(own, rival, face, bonus=None):
    position = {"pieces": {"0": own, "2": rival}, "bonus": bonus}
    return {"game": "mensch", "position": position, "turn": 0, "dice": [face]}


@pytest.mark.parametrize("name", game.GAMES)
@pytest.mark.parametrize(("help", "players"), [("some", 2), ("much", 3)])
def test_the_offer_is_legal_short_and_enough_to_finish_a_game(name, help, players):
    match, whim = game.Match(name, players=players, seed=3), random.Random(3)
    while not match.winners:
        before = pickle.dumps(match)
        offered = match.good_actions(help)
        assert pickle.dumps(match) == before
        assert 0 < len(offered) == len(set(offered) & set(match.legal_actions))
        assert len(offered) <= 3 or help == "some"
        assert match.turns < 400
        match.apply(whim.choice(offered))
    assert match.good_actions(help) == ()


@pytest.mark.parametrize("help", ["none", "Much", "", None, 2])
def test_an_unknown_level_of_help_is_refused(help):
    with pytest.raises(ValueError, match="'some' or 'much'"):
        game.Match("mensch").good_actions(help)


def test_the_owl_does_not_peek_at_a_hand_in_a_duel():
    match, whim = game.Match("vlacek", players=4, seed=1), random.Random(1)
    while match.legal_actions[0].kind != "show":
        match.apply(whim.choice(match.legal_actions))
    for hand in match.legal_actions:
        twin = copy.copy(match)
        twin.apply(hand)
        assert twin.good_actions("much") == twin.legal_actions


@pytest.mark.parametrize("help", LEVELS)
def test_a_stroke_into_the_hole_is_all_that_is_offered(help):
    query = popeye_query([2, 5], "hard", {"0": "d2", "2": "h8"}, {"0": 0, "2": 0})
    rules, state, (stroke,) = offer(query, help)
    assert rules.apply(state, stroke)[0].holed[0] == 1


@pytest.mark.parametrize("holed", [{"0": 0, "2": 0}, {"0": 2, "2": 0}, {"0": 0, "2": 2}])
def test_with_much_help_any_offered_strokes_hole_a_ball_that_takes_both_dice(holed):
    query = popeye_query([2, 6], "hard", {"0": "d8", "2": "h8"}, holed)

    def ends(*earlier):
        rules, state, offered = offer(query, "much", *earlier)
        if rules.dice(state):
            return [state.holed[0]]
        return [end for action in offered for end in ends(*earlier, action)]

    assert set(ends()) == {holed["0"] + 1}


@pytest.mark.parametrize("help", LEVELS)
def test_in_a_decided_game_no_piece_walks_past_its_zone(help):
    query = mensch_query(["38", "z29.4", "z19.4", "2"], ["z39.1", "z29.1", "z19.1", "z9.1"], 4, bonus=2)
    rules, state, offered = offer(query, help)
    past_the_gate = {it for it in rules.choices(state) if (it.origin, it.target) == (38, 2)}
    assert past_the_gate and not past_the_gate & set(offered)


@pytest.mark.parametrize("help", LEVELS)
def test_a_jump_away_from_the_zones_that_are_needed_is_not_offered(help):
    query = mensch_query(["5", "z39.4", "home", "home"], ["home"] * 4, 2)
    _, _, (move,) = offer(query, help)
    rules, state, offered = offer(query, help, move)
    assert Jump() in rules.choices(state)
    assert offered == (PASS,)
