"""The shipped path, the finder, and the level that new puzzles are found at."""

import json

import pytest

from game.computer.players import run_to_end
from game.engine.puzzles import STAR, Goal, Puzzle
from game.games.catalogue import GAMES
from game.puzzles.finder import find, prove
from game.puzzles.path import encode_path, path_file, shipped_path
from game.puzzles.progress import Solved, level_reached, open_ids
from tests.notation import notation_for
from tests.outcomes import outcomes
from tests.puzzle_cases import cases


def test_the_file_is_what_proving_each_puzzle_again_gives():
    proved = [run_to_end(prove(it.game, it.puzzle)) for it in shipped_path()]
    assert encode_path(proved) == path_file().read_bytes()


def test_the_path_is_long_and_rises_and_brings_each_idea_alone_first():
    path, known = shipped_path(), set()
    assert len({it.id for it in path}) == len(path) >= 60
    assert [it.difficulty for it in path] == sorted(it.difficulty for it in path)
    assert path[9].difficulty < 1 and path[-10].difficulty > 8
    for it in path:
        ideas = {(it.game.name, idea) for idea in it.ideas}
        assert ideas <= known or len(ideas) == 1, it.id
        known |= ideas
    assert len(known) == 20


def test_the_cases_name_some_but_not_all_ends_of_their_turns():
    printed = json.loads(json.dumps(cases()))
    assert len(printed) >= 20
    for case in printed:
        ends = outcomes(case["query"])
        assert 0 < len(case["solved"]) < len(ends)
        assert all(it in ends for it in case["solved"])
        if case["query"]["game"] == "popeye":
            assert len(case["solved"]) == sum(it["holed"]["0"] == 3 for it in ends)


def train_puzzle(train, star, *faces):
    state = notation_for({"game": "vlacek", "position": {"trains": {"0": train}}, "turn": 0}).state
    return run_to_end(prove(GAMES["vlacek"], Puzzle(state, tuple((it,) for it in faces), Goal(STAR, star))))


def test_a_puzzle_is_measured_as_one_would_by_hand():
    # The 3 first ends on the brake. Greedy play takes it, and random play does half the time.
    proved = train_puzzle("10 out", 14, 3, 1)
    assert [[throw.faces for throw in it] for it in proved.solutions] == [[(1,), (3,)]]
    assert (proved.ideas, proved.difficulty) == (("brake",), 2)


@pytest.mark.parametrize(
    "faces", [(1, 2), (2, 2, 2), (3, 1, 6)], ids=["no solution", "no wrong try", "a needless throw"]
)
def test_a_bad_puzzle_is_refused(faces):
    assert train_puzzle("10 out", 16 if faces == (2, 2, 2) else 14, *faces) is None


def test_a_pawn_that_does_not_matter_is_taken_away():
    pieces = {"0": ["38", "home", "home", "home"], "2": ["25", "home", "home", "home"]}
    state = notation_for({"game": "mensch", "position": {"pieces": pieces}, "turn": 0}).state
    proved = run_to_end(prove(GAMES["mensch"], Puzzle(state, ((3,),), Goal(STAR, 1), seats=(0, 2))))
    assert (proved.puzzle.seats, proved.puzzle.state.pieces) == ((0,), ((-1, -1, -1, 38), (), (), ()))


@pytest.mark.parametrize("name", GAMES)
def test_new_puzzles_are_found_at_the_level_asked_for(name):
    for level in (1, 4):
        assert run_to_end(find(GAMES[name], level, seed=level)).difficulty == pytest.approx(level, abs=1)


def test_three_are_always_open_and_hints_lower_the_level():
    solved = [Solved("", name, "popeye", level, True) for name, level in (("a", 2), ("c", 4), ("new-1", 6))]
    assert open_ids("abc", solved) == ["b", "new-2", "new-3"]
    assert level_reached(solved) == 4.5
    assert level_reached([*solved, *(Solved("", name, "popeye", 14, False) for name in "xyz")]) == 3
