"""What must hold for the rules of every game in the catalogue."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.actions import PASS, THROW, Throw
from game.engine.match import IllegalAction, Match
from game.games.catalogue import GAMES
from tests.random_matches import MOST_STEPS, new_matches


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=15)
@given(data=st.data())
def test_random_play_keeps_the_contract(name, data):
    match = data.draw(new_matches(name))
    rules, seats = match.rules, set(match.rules.seats)
    twin, chance = Match(rules, match.seed), random.Random(match.seed)
    known = [THROW, PASS, Throw((7,)), Throw((1, 2, 3))]
    while not match.winners and len(match.steps) < MOST_STEPS:
        legal, before = match.legal_actions, match.position
        assert match.dice or rules.choices(match.state)
        assert match.actor in seats
        if (wrong := chance.choice(known)) not in legal:
            with pytest.raises(IllegalAction):
                match.apply(wrong)
            assert match.position == before
        action = chance.choice(legal)
        known.append(action)
        assert match.apply(action) == twin.apply(action)
        assert hash(match.position) == hash(twin.position)
    assert len(match.steps) == len(twin.steps)
    assert not match.winners or (not match.legal_actions and set(match.winners) <= seats)
