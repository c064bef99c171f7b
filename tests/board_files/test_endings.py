"""Boards on which a game or a turn might not end are refused, and the reasons agree with the rules."""

import random

import pytest
from msgspec.structs import replace

from game.board_files.read_write import classic_board
from game.engine.actions import FACES, Throw
from game.engine.chance import Lots
from game.games.catalogue import GAMES
from game.games.popeye.course import Course
from game.games.vlacek.checks import is_endless_button
from game.games.vlacek.state import State, Train
from game.yaml_files.mistakes import BadFile
from tests.board_files.samples import board_of, course, head, mistakes_of


def turn_can_go_on_for_ever(buttons):
    """By the rules themselves: whether any run of throws meets more buttons than there are, both ways."""
    game = GAMES["vlacek"]
    board = replace(classic_board(game), buttons=buttons, signals=(), brakes=(), side_tracks=())
    rules = game.make_rules(board, (0, 2), {"exact_terminus": True})
    trains = [Train(square, homeward) for square in buttons for homeward in (False, True)]
    states = {State((train, None, Train(waiting=True), None), 0) for train in trains}
    for _ in trains:
        states = {rules.apply(state, Throw((face,)))[0] for state in states for face in FACES}
        states = {state for state in states if state.turn == 0}
    return bool(states)


def test_exactly_the_endless_buttons_are_refused():
    squares = range(2, 36)
    assert [it for it in squares if turn_can_go_on_for_ever((it,))] == [2, 3, 33, 34, 35]
    assert not turn_can_go_on_for_ever(tuple(range(4, 33)))
    assert [it for it in squares if is_endless_button(it, 36)] == [2, 3, 33, 34, 35]


@pytest.mark.parametrize(("kind", "is_refused"), [("doksy", True), ("bike", False)])
def test_squares_behind_six_lakes_in_a_row_cannot_be_reached(tmp_path, kind, is_refused):
    text = head("vlacek") + "line: [right 8, down 2, left 8]\nside_tracks:\n"
    text += "".join(f"  - {{kind: {kind}, from: {square}, way: down 2}}\n" for square in range(2, 8))
    if is_refused:
        (mistake,) = mistakes_of(tmp_path, text)
        assert "Square 8 cannot be reached" in mistake
    else:
        assert len(board_of(tmp_path, text).side_tracks) == 6


def test_a_ring_that_pawns_could_fill(tmp_path):
    zones = "zones: {0: up 4, 4: right 4, 8: down 4, 12: left 4}\nstarts: [1, 5, 9, 13]\n"
    (mistake,) = mistakes_of(tmp_path, head("mensch") + zones + "track: [right 4, down 4, left 4, up 4]")
    assert "for ever" in mistake


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (course(2, 2, 2, "T123", "456O", "B"), "so narrow"),
        (course(12, 5, 1, *"T123456OB"), "so narrow"),
        (course(2, 2, 3, "T12", "345", "6OB"), "shut a piece in"),
        (course(3, 3, 3, *"T12345", "6OB", caddies=["C" * 9, "C"]), "so many carts"),
    ],
    ids=["tiny", "narrow", "crowded", "caddies"],
)
def test_courses_that_are_refused(tmp_path, text, words):
    (mistake,) = mistakes_of(tmp_path, text)
    assert words in mistake


def test_on_an_accepted_course_four_held_balls_cannot_shut_any_field_in(tmp_path):
    chance, accepted = random.Random(1), 0
    for _ in range(60):
        across, down, size = chance.choice([(2, 2, 3), (3, 3, 2), (3, 2, 3), (6, 6, 1), (2, 2, 4)])
        marks = list("T123456OB".ljust(across * down * size * size, "."))
        chance.shuffle(marks)
        coasters = ["".join(marks[at : at + size * size]) for at in range(0, len(marks), size * size)]
        try:
            board = board_of(tmp_path, course(across, down, size, *coasters))
        except BadFile:
            continue
        accepted += 1
        for seed in range(20):
            laid = Course(board.lay(Lots(seed), caddy_driver=False), size)
            grass = (sum(it in laid.common for ray in rays for it in ray[:6]) for rays in laid.rays)
            assert min(grass) > 4
    assert 20 < accepted < 60
