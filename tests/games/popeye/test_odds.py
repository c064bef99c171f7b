import random

import pytest
from msgspec.structs import replace

from game.board_files.read_write import classic_board
from game.engine.actions import Throw
from game.engine.chance import Lots
from game.games.catalogue import GAMES
from game.games.popeye.heuristics import holing_throws
from game.games.popeye.odds import THROWS


def can_hole(rules, state):
    if state.holed[0] or rules.dice(state):
        return bool(state.holed[0])
    return any(can_hole(rules, rules.apply(state, action)[0]) for action in rules.choices(state))


def scattered(rules, seed):
    chance, state = random.Random(seed), rules.set_up(Lots(seed))[0]
    olivia, brutus, ball, other = chance.sample(sorted(rules.course(state).common), 4)
    state = replace(state, olivia=olivia, brutus=brutus, balls=(ball, None, other, None))
    return replace(state, phase="throw", flag=chance.randint(1, 6))


@pytest.mark.parametrize("seed", range(0, 200, 50))
def test_the_counted_throws_are_those_that_hole_by_the_rules(seed):
    game = GAMES["popeye"]
    rules = game.make_rules(classic_board(game), (0, 2), {})
    for state in (scattered(rules, it) for it in range(seed, seed + 50)):
        played = sum(can_hole(rules, rules.apply(state, Throw(faces))[0]) for faces in THROWS)
        assert holing_throws(rules, state, 0) == played
