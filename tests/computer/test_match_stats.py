"""What is counted for the result."""

import pytest

from game.computer.match_stats import count_faces, count_facts
from game.engine.actions import PASS, Throw
from game.games.catalogue import GAMES
from game.games.mensch.state import Jump, Move
from game.games.vlacek.state import Show
from game.play.session import GameSession
from tests.tables import play_randomly, session_at, setup_for


def counted(session):
    return {
        fact.label: dict(counts) for fact, counts in count_facts(session.setup.game, session.match).items()
    }


def trains(first, second, *faces):
    session = session_at("vlacek", {"trains": {"0": first, "2": second}})
    for face in faces:
        session.apply(Throw((face,)))
    return session


@pytest.mark.parametrize("name", GAMES)
def test_every_die_is_counted(name):
    session = play_randomly(GameSession(setup_for(name, ("human",) * 3)), actions=1500)
    assert sum(map(sum, count_faces(session.match).values())) == session.match.position.dice_thrown
    assert any(counted(session).values()) == bool(GAMES[name].facts)


def test_dice_are_counted_for_whoever_threw_them_from_the_opening_on():
    session = GameSession(setup_for("vlacek"))
    for face in (2, 5, 1, 1, 6):
        session.apply(Throw((face,)))
    assert count_faces(session.match) == {0: (0, 1, 0, 0, 0, 0), 2: (2, 0, 0, 0, 1, 1)}


def test_a_push_counts_for_each_pawn_of_somebody_else():
    pieces = {"0": ["1", "5", "home", "home"], "2": ["4", "6", "home", "home"]}
    session = session_at("mensch", {"pieces": pieces}, 3)
    session.apply(Move(1, 4))
    session.apply(Jump())
    assert counted(session) == {"Pushes given": {0: 2}, "Pushes received": {2: 2}, "Jumps": {0: 1}}


def test_a_drawn_duel_counts_for_nobody():
    session = trains("1 out", "3 out brake", 2)
    for hand in ("stone", "stone", "stone", "paper"):
        session.apply(Show(hand))
    session.apply(PASS)
    assert counted(session) == {"Duels won": {2: 1}, "Duels lost": {0: 1}, "Turns waited": {2: 1}}


def test_popeye_counts_strokes_and_brutus_by_the_choices_made():
    session = play_randomly(GameSession(setup_for("popeye")), actions=600)
    steps, counts = session.match.steps, counted(session)
    for seat in (0, 2):
        actions = [step.action for step in steps if step.seat == seat]
        figures = [action.figure for action in actions if action.kind == "stroke"]
        assert counts["Strokes"][seat] == figures.count("ball")
        assert counts["Moves of Brutus"][seat] == figures.count("brutus")
        assert counts["Help from Olivia"].get(seat, 0) == sum(action.kind == "place" for action in actions)
