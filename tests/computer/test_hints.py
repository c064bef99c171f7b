import random
from dataclasses import replace

import pytest

from game.computer.hints import find_hint
from game.computer.players import run_to_end, think
from game.engine.actions import Throw
from game.engine.match import Match
from game.games.catalogue import GAMES
from game.games.popeye.state import Holed
from game.play.session import GameSession
from tests.computer.test_players import popeye_query, rules_for
from tests.notation import notation_for
from tests.tables import play_randomly, setup_for


def reason_for(query):
    notation = notation_for(query)
    state = notation.rules.apply(notation.state, Throw(tuple(query["dice"])))[0]
    return run_to_end(find_hint(GAMES[query["game"]], notation.rules, state)).reason


@pytest.mark.parametrize(
    ("own", "face", "reason"),
    [
        (["home", "home", "home", "home"], 6, "Brings a new piece out"),
        (["home", "home", "38", "25"], 5, "Turns in for 4 points"),
        (["home", "home", "home", "z39.1"], 2, "Climbs to 3 points"),
        (["home", "home", "home", "5"], 2, "This springboard leads to a gate you need"),
        (["home", "home", "home", "33"], 3, "Then one throw can reach a zone"),
        (["39", "z29.4", "z19.4", "z9.4"], 4, "Earns the extra point"),
    ],
)
def test_reasons_in_mensch(own, face, reason):
    position = {"pieces": {"0": own, "2": ["home"] * 4}}
    assert reason_for({"game": "mensch", "position": position, "turn": 0, "dice": [face]}) == reason


@pytest.mark.parametrize(
    ("ball", "dice", "reason"),
    [("d2", [2, 5], "Your ball goes into the hole"), ("d8", [2, 6], "Then you can get your ball in")],
)
def test_reasons_in_popeye(ball, dice, reason):
    query = popeye_query(dice, "hard", {"0": ball, "2": "done"}, {"0": 2, "2": 3})
    assert reason_for(query | {"starter": 2}) == reason


def test_the_bike_saves_squares():
    position = {"trains": {"0": "9 out bike", "2": "1 out"}}
    assert reason_for({"game": "vlacek", "position": position, "turn": 0, "dice": [4]}) == "Saves 5 squares"


@pytest.mark.parametrize(
    ("name", "house_rules"), [("mensch", {}), ("vlacek", {}), ("popeye", {"caddy_driver": True})]
)
def test_a_hint_is_the_choice_of_hard_with_a_short_true_reason(name, house_rules):
    game, rules, chance, hints = GAMES[name], rules_for(name, 4, **house_rules), random.Random(1), 0
    match = Match(rules, 1)
    while not match.winners and len(match.steps) < 150:
        if not match.dice and not rules.is_secret(match.state):
            advice, hints = run_to_end(find_hint(game, rules, match.state)), hints + 1
            assert advice.action == run_to_end(think(game, rules, match.state, "hard", 5))
            assert 0 < len(advice.reason) <= 45
            holes = any(isinstance(event, Holed) for event in rules.apply(match.state, advice.action)[1])
            assert holes == (
                advice.reason in ("Your ball goes into the hole", "Olivia puts your ball in the hole")
            )
        match.apply(chance.choice(match.legal_actions))
    assert hints


def test_a_hint_never_puts_off_a_stroke_into_the_hole():
    session, holed = GameSession(setup_for("popeye", ("human",) * 3)), []

    def can_hole(match):
        events = (it for action in match.legal_actions for it in match.rules.apply(match.state, action)[1])
        return not match.dice and len(match.state.dice) == 2 and any(it.kind == "holed" for it in events)

    for seed in range(12):
        match = play_randomly(GameSession(replace(session.setup, seed=seed)), until=can_hole).match
        hint = run_to_end(find_hint(session.setup.game, match.rules, match.state))
        holed.append("holed" in [it.kind for it in match.apply(hint.action)])
    assert all(holed)
