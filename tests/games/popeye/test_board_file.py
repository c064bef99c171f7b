"""Popeye boards in memory are validated, written and read again."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.board_files.read_write import classic_board
from game.games.popeye import GAME
from game.games.popeye.board import PopeyeBoard, is_blank
from tests.board_files.round_trip import CHANCES, assert_refused_or_read_back, only_mistake, written_and_read

CLASSIC = classic_board(GAME)


def random_board(chance):
    size = chance.randint(1, 5)
    across, down = (-(-7 // size) + chance.randint(0, 2) for _ in range(2))

    def scattered(marks, count):
        fields = iter(chance.sample(marks.ljust(count * size**2, "."), count * size**2))
        return tuple(
            tuple("".join(next(fields) for _ in range(size)) for _ in range(size)) for _ in range(count)
        )

    coasters = scattered("T123456OB", across * down)
    spare = chance.randint(0, min(4, sum(map(is_blank, coasters))))
    return PopeyeBoard("Ours", across, down, chance.randint(1, 30), coasters, scattered("C" * spare, spare))


@given(CHANCES.map(random_board))
def test_writing_and_reading_gives_the_same_board(board):
    assert written_and_read(GAME, board) == board


COASTERS = st.lists(st.lists(st.text(".C1x", max_size=3), max_size=3).map(tuple), max_size=2).map(tuple)


@given(across=st.integers(0, 4), kept=st.integers(0, 12), more=COASTERS, spare=COASTERS)
def test_an_unfinished_board_is_refused_or_can_be_written(across, kept, more, spare):
    board = replace(CLASSIC, across=across, coasters=CLASSIC.coasters[:kept] + more, caddy_coasters=spare)
    fields = sum(len(row) for coaster in board.coasters + spare for row in coaster)
    for mistake in assert_refused_or_read_back(GAME, board):
        assert set(mistake.squares) <= set(range(fields))


def with_first_coaster(*rows):
    return {"coasters": (rows, *CLASSIC.coasters[1:])}


@pytest.mark.parametrize(
    ("changes", "words", "squares"),
    [
        ({"balls": 0}, "from 1 to 30", ()),
        (with_first_coaster("...", "...", "..."), "Hole 1 is missing", ()),
        (with_first_coaster("2..", ".1.", "..."), "“2” is given twice", (0, 9)),
        (with_first_coaster("..x", ".1.", "..."), "“x” is not known", (2,)),
        (with_first_coaster("..", ".1"), "Make it 3 by 3", (0, 1, 2, 3)),
        ({"caddy_coasters": (("CCC",) * 3, ("C..", "...", "..."))}, "many carts", tuple(range(81, 91))),
    ],
)
def test_a_mistake_carries_its_squares(changes, words, squares):
    mistake = only_mistake(GAME, replace(CLASSIC, **changes))
    assert words in str(mistake)
    assert mistake.squares == squares
