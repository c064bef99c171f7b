"""Random matches on the classic board, for properties that one game's states must have."""

import random

from hypothesis import strategies as st

from game.board_files.read_write import classic_board
from game.engine.match import Match
from game.engine.rules import SEATS
from game.games.catalogue import GAMES

MOST_STEPS = 1500


@st.composite
def new_matches(draw, name):
    """With any seed, seats and house rules."""
    game, seats = GAMES[name], draw(st.sets(st.sampled_from(SEATS), min_size=2))
    house_rules = {rule.name: draw(st.booleans()) for rule in game.house_rules}
    rules = game.make_rules(classic_board(game), tuple(sorted(seats)), house_rules)
    return Match(rules, draw(st.integers(0, 10**6)))


def states_of_random_play(match):
    chance = random.Random(match.seed)
    yield match.state
    while not match.winners and len(match.steps) < MOST_STEPS:
        match.apply(chance.choice(match.legal_actions))
        yield match.state
