import pytest

from game.engine.actions import Throw
from game.engine.events import OpeningTied, StarterFound
from game.engine.match import Match
from tests.tables import setup_for


def after_throws(name, faces):
    match = Match(setup_for(name, ("human",) * 3).rules, seed=0)
    return match, [(match.actor, match.apply(Throw((face,)))[-1]) for face in faces]


@pytest.mark.parametrize(("name", "starter"), [("mensch", 2), ("vlacek", 1), ("popeye", 1)])
def test_the_lowest_throw_starts_mensch_and_the_highest_the_others(name, starter):
    match, throws = after_throws(name, [3, 5, 2])
    assert throws[-1][1] == StarterFound(starter)
    assert (match.actor, match.position.opening, match.position.turns) == (starter, None, 0)


@pytest.mark.parametrize(
    ("name", "faces"), [("mensch", [2, 5, 2, 4, 4, 6, 1]), ("vlacek", [5, 2, 5, 4, 4, 1, 6])]
)
def test_only_those_who_tie_throw_again(name, faces):
    match, throws = after_throws(name, faces)
    assert [seat for seat, _ in throws] == [0, 1, 2, 0, 2, 0, 2]
    assert throws[2][1] == OpeningTied(0, (0, 2))
    assert match.actor == 2
