"""Můj vláček boards in memory are validated, written and read again."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.board_files.read_write import classic_board
from game.games.vlacek import GAME
from game.games.vlacek.board import SideTrack, VlacekBoard
from tests.board_files.round_trip import (
    CELLS,
    CHANCES,
    SQUARES,
    assert_refused_or_read_back,
    only_mistake,
    wander,
    written_and_read,
)

CLASSIC = classic_board(GAME)
BIKE = CLASSIC.side_tracks[0]


def random_board(chance):
    taken, links = {(0, 0)}, set()
    line = ((0, 0), *wander(chance, (0, 0), chance.randint(7, 70), taken, links))
    free = chance.sample(range(2, len(line) - 1), len(line) - 3)
    tracks = []
    for start in free[:5]:
        cells = wander(chance, line[start], chance.randint(1, 4), taken, links)
        x, y = cells[-1] if cells else (1000, 1000)
        for end, (column, row) in enumerate(line):
            is_joined = max(abs(column - x), abs(row - y)) == 1 and (column + x, row + y) not in links
            if is_joined and start < end and {start, end} <= set(free):
                links.add((column + x, row + y))
                free = [square for square in free if square not in (start, end)]
                tracks.append(SideTrack(chance.choice(["bike", "doksy"]), (start, end), cells))
    signals, buttons, brakes = (tuple(free[first::3][: chance.randint(0, 4)]) for first in range(3))
    buttons = tuple(square for square in buttons if 3 < square < len(line) - 4)
    return VlacekBoard("Ours", line, signals, buttons, brakes, tuple(tracks))


@given(CHANCES.map(random_board))
def test_writing_and_reading_gives_the_same_board(board):
    assume(len(board.line) >= 8)
    assert written_and_read(GAME, board) == board


def test_a_board_that_begins_elsewhere_is_moved_to_the_origin():
    plain = replace(CLASSIC, side_tracks=())
    assert written_and_read(GAME, replace(plain, line=tuple((x + 3, y - 9) for x, y in plain.line))) == plain


ENDS = st.tuples(st.integers(-2, 45), st.integers(-2, 45))


@given(
    line=st.integers(0, 50).map(lambda count: CLASSIC.line[:count]) | CELLS,
    buttons=SQUARES,
    tracks=st.lists(st.just(BIKE) | st.builds(SideTrack, st.just("doksy"), ENDS, CELLS), max_size=2),
)
def test_an_unfinished_board_is_refused_or_can_be_written(line, buttons, tracks):
    board = VlacekBoard("Ours", line, (), buttons, (), tuple(tracks))
    for mistake in assert_refused_or_read_back(GAME, board):
        assert set(mistake.squares) <= set(range(len(board.cells)))


@pytest.mark.parametrize(
    ("changes", "words", "squares"),
    [
        ({"line": CLASSIC.line[:3]}, "too short", (0, 1, 2)),
        ({"line": (*CLASSIC.line, CLASSIC.line[35])}, "two squares on each other", (35, 37)),
        ({"line": tuple((x, 0) for x in range(501))}, "more than 500 squares wide", ()),
        ({"buttons": (3,)}, "for ever", (3,)),
        ({"signals": (36,)}, "turntable", (36,)),
        ({"brakes": (17,)}, "Square 17 is used twice", (17,)),
        ({"side_tracks": (replace(BIKE, cells=()),)}, "no square of its own", (9, 17)),
        ({"side_tracks": (replace(BIKE, ends=(9, 30)),)}, "not next to each other", (30, 38)),
        ({"side_tracks": (SideTrack("bike", (17, 9), BIKE.cells[::-1]),)}, "backward", (17, 37, 38, 9)),
    ],
)
def test_a_mistake_carries_its_squares(changes, words, squares):
    mistake = only_mistake(GAME, replace(CLASSIC, **changes))
    assert words in str(mistake)
    assert mistake.squares == squares
