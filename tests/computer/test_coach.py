"""What the coach finds in a match."""

import pytest
from msgspec.structs import replace

from game.computer.chances import chance_error
from game.computer.coach import follow_race, review
from game.computer.players import run_to_end, suggest
from game.engine.actions import Throw
from game.engine.match import Position
from game.games.catalogue import GAMES
from game.games.mensch.state import Move
from game.play.session import GameSession
from tests.tables import play_randomly, session_at, setup_for

# With a 4, the pawn on the gate takes the best place of its zone. The other pawn only walks on.
AT_THE_GATE = {"pieces": {"0": ["9", "23", "z19.2", "z29.3"], "2": ["5", "z19.3", "z29.2", "z39.3"]}}


def race_of(session):
    return run_to_end(follow_race(session.setup.game, session.match))


def review_of(session, seat=0):
    return run_to_end(review(session.setup.game, session.match, seat, session.steps_chosen_at(seat)))


@pytest.mark.parametrize("name", ["mensch", "vlacek", "popeye"])
def test_the_race_runs_from_even_chances_to_the_winners(name):
    session = play_randomly(GameSession(setup_for(name)), actions=20_000)
    race, match = race_of(session), session.match
    assert len(race.chances) == len(race.turns) == match.position.turns + 1
    assert race.chances[0][0] == pytest.approx(0.5, abs=0.1)
    assert sum(race.chances[-1][seat] for seat in match.winners) == pytest.approx(1)
    for point in race.turning_points:
        assert race.chances[point.index][point.seat] - race.chances[point.index - 1][point.seat] == point.gain
        assert point.gain > chance_error(GAMES[name])
        assert {match.steps[index].before.turns for index in point.steps} == {race.turns[point.index] - 1}


def test_a_match_that_lost_its_log_is_followed_from_where_it_resumed():
    begun = session_at("vlacek", {"trains": {"0": "3 back", "2": "4 back"}})
    session = GameSession(begun.setup, Position(begun.match.state, turns=30))
    for face in (1, 4):
        session.apply(Throw((face,)))
    race = race_of(session)
    assert race.turns == range(30, 33)
    assert [(it.seat, it.steps) for it in race.turning_points][-1] == (2, range(1, 2))


def test_the_best_move_is_praised_and_a_poor_one_gets_the_better_beside_it():
    good, poor = (session_at("mensch", AT_THE_GATE, 4) for _session in range(2))
    into_the_zone = next(it for it in good.match.legal_actions if it.target in good.setup.board.points)
    good.apply(into_the_zone)
    poor.apply(Move(9, 13))
    assert (review_of(good).best.played, review_of(good).costliest) == (into_the_zone, None)
    assert (review_of(poor).best, review_of(poor).costliest.best) == (None, into_the_zone)
    assert 0 <= review_of(poor).luck < 1


def test_the_throws_of_the_others_are_dice_too():
    at_both_gates = {"pieces": AT_THE_GATE["pieces"] | {"2": ["8", "z19.3", "z29.2", "z39.3"]}}
    session = session_at("mensch", at_both_gates, 4)
    session.apply(Move(9, 13))
    after_own_turn = review_of(session).luck
    session.apply(Throw((5,)))
    assert after_own_turn < review_of(session).luck < 1


def test_between_players_who_choose_alike_the_dice_decide():
    session = GameSession(setup_for("popeye"))
    while not session.match.winners:
        session.apply(suggest(session.setup.game, session.match, "normal", 0))
    found = review_of(session)
    assert found.best
    assert found.luck > 0.95


def test_a_game_without_a_choice_was_all_luck():
    session = session_at("vlacek", {"trains": {"0": "3 back", "2": "4 back"}}, 3)
    found = review_of(session)
    assert (found.best, found.costliest, found.luck) == (None, None, 1)


def test_a_choice_that_changes_nothing_is_not_spoken_of():
    decided = {
        "pieces": {"0": ["z9.4", "z19.4", "z29.2", "z39.2"], "2": ["5", "z19.1", "z29.1", "z39.1"]},
        "bonus": 0,
    }
    session = session_at("mensch", decided, 1)
    assert len(session.match.legal_actions) > 1
    session.apply(session.match.legal_actions[-1])
    found = review_of(session)
    assert (found.best, found.costliest, found.luck) == (None, None, 1)


def test_a_move_that_a_computer_made_for_somebody_is_not_held_against_them():
    session = session_at("mensch", AT_THE_GATE, 4)
    person = session.setup.player(0)
    session.hand_over(replace(person, kind="easy"))
    session.apply(Move(9, 13))
    session.hand_over(person)
    assert review_of(session).costliest is None
