"""What is counted for the result."""

import pytest

from game.catalogue import GAMES
from game.computer.match_stats import match_stats
from game.engine.actions import PASS, Throw
from game.engine.match import Position
from game.game_session import GameSession
from game.games.mensch.state import Jump, Move
from game.games.vlacek.state import Show
from tests.tables import play_randomly, session_at, setup_for


def stats(session):
    return match_stats(session.setup.game, session.match)


def counted(session):
    return {fact.label: dict(counts) for fact, counts in stats(session).counts.items()}


def trains(first, second, *faces):
    session = session_at("vlacek", {"trains": {"0": first, "2": second}})
    for face in faces:
        session.apply(Throw((face,)))
    return session


@pytest.mark.parametrize("name", GAMES)
def test_every_turn_and_every_die_is_counted(name):
    session = play_randomly(GameSession(setup_for(name, ("human",) * 3)), actions=1500)
    counted, position = stats(session), session.match.position
    assert counted.turns == range(position.turns + 1)
    assert sum(map(sum, counted.dice.values())) == position.dice_thrown
    assert list(counted.progress) == [0, 1, 2]
    for values in counted.progress.values():
        assert len(values) == len(counted.turns)
        assert values[0] == 0 < max(values) <= 1
    assert any(counted.counts.values()) == bool(GAMES[name].facts)


def test_dice_are_counted_for_whoever_threw_them_from_the_opening_on():
    session = GameSession(setup_for("vlacek"))
    for face in (2, 5, 1, 1, 6):
        session.apply(Throw((face,)))
    assert stats(session).dice == {0: (0, 1, 0, 0, 0, 0), 2: (2, 0, 0, 0, 1, 1)}


def test_the_lead_last_changed_when_somebody_was_last_overtaken():
    assert stats(trains("2 out", "1 out", 1, 1)).last_lead_change is None
    assert stats(trains("2 out", "1 out", 1, 4)).last_lead_change == 2
    assert stats(trains("2 out", "1 out", 1, 4, 5, 1)).last_lead_change == 3


def test_a_bonus_that_decides_the_game_decides_the_lead():
    pieces = {"0": ["z9.1", "z19.3", "z29.4", "39"], "2": ["z9.4", "z19.4", "z29.1", "z39.1"]}
    session = session_at("mensch", {"pieces": pieces, "bonus": 2}, 3)
    session.apply(session.match.legal_actions[0])
    counted = stats(session)
    assert (session.match.winners, counted.last_lead_change) == ((0, 2), 1)


def test_the_bonus_counts_for_the_lead_before_the_end():
    pieces = {
        "0": ["z9.1", "z19.1", "z29.1", "39"],
        "1": ["z9.4", "z19.4", "z29.3", "z39.3"],
        "2": ["z9.3", "z19.3", "z29.4", "z39.4"],
    }
    session = session_at("mensch", {"pieces": pieces, "bonus": 1}, 1, kinds=("human",) * 3)
    session.apply(session.match.legal_actions[0])
    assert (session.match.winners, stats(session).last_lead_change) == ((1,), None)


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


def test_a_match_that_lost_its_log_is_counted_from_where_it_resumed():
    begun = trains("2 out", "1 out")
    session = GameSession(begun.setup, Position(begun.match.state, turns=30))
    assert (stats(session).turns, stats(session).last_lead_change) == (range(30, 31), None)
    for face in (1, 4):
        session.apply(Throw((face,)))
    assert (stats(session).turns, stats(session).last_lead_change) == (range(30, 33), 32)
