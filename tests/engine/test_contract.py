"""What must hold for every game in the catalogue."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.board_files import classic_board
from game.catalogue import GAMES
from game.engine.actions import PASS, THROW, Throw
from game.engine.match import IllegalAction, Match
from game.engine.rules import SEATS


def mensch_census(rules, state):
    return [len(state.pieces[seat]) for seat in SEATS], [at for own in state.pieces for at in own if at >= 0]


def vlacek_census(rules, state):
    # A duel is how two trains on one square are sorted out.
    on_squares = [seat for seat in rules.seats if not (state.duel and seat == state.turn)]
    squares = [state.train(seat).square for seat in on_squares]
    return [train is not None for train in state.trains], [square for square in squares if square]


def popeye_census(rules, state):
    tee = rules.course(state).tee
    counts = [(state.balls[seat] is None) == (state.holed[seat] == rules.board.balls) for seat in rules.seats]
    return counts, [at for at in (*state.balls, state.olivia, state.brutus) if at not in (None, tee)]


CENSUS = {"mensch": mensch_census, "vlacek": vlacek_census, "popeye": popeye_census}
"""How many pieces there are, and the occupied spaces that hold only one."""


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=15)
@given(seed=st.integers(0, 10**6), seats=st.sets(st.sampled_from(SEATS), min_size=2), data=st.data())
def test_random_play_keeps_the_contract(name, seed, seats, data):
    game, chance = GAMES[name], random.Random(seed)
    house_rules = {rule.name: data.draw(st.booleans()) for rule in game.house_rules}
    rules = game.make_rules(classic_board(game), tuple(sorted(seats)), house_rules)
    match, twin = Match(rules, seed), Match(rules, seed)
    pieces, _ = CENSUS[name](rules, match.state)
    known = [THROW, PASS, Throw((7,)), Throw((1, 2, 3))]
    while not match.winners and len(match.steps) < 1500:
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
        now, spaces = CENSUS[name](rules, match.state)
        assert now == pieces
        assert len(spaces) == len(set(spaces))
    assert len(match.steps) == len(twin.steps)
    assert not match.winners or (not match.legal_actions and set(match.winners) <= seats)
