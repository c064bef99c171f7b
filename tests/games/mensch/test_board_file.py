"""Mensch boards in memory are validated, written and read again."""

from itertools import pairwise

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.board_files.read_write import classic_board
from game.games.mensch import GAME
from game.games.mensch.board import MenschBoard, Zone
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


def random_board(chance):
    """The track has a jagged top and bottom. Returns None if a zone runs into a dead end."""
    width = chance.randint(9, 25)
    top, bottom = ([(x, y + chance.randint(0, 1)) for x in range(1, width)] for y in (-2, 1))
    top[0], top[-1], bottom[0], bottom[-1] = (1, -1), (width - 1, -1), (1, 1), (width - 1, 1)
    track = ((0, 0), *top, (width, 0), *reversed(bottom))
    if chance.random() < 0.5:
        track = tuple((y, x) for x, y in track)
    taken, links = set(track), {(a + c, b + d) for (a, b), (c, d) in pairwise((*track, track[0]))}
    free = chance.sample(range(len(track)), len(track))
    starts = tuple(free.pop() for _ in range(4))
    zones = []
    for _ in range(chance.randint(1, 4)):
        gate = free.pop()
        cells = wander(chance, track[gate], chance.randint(4, 7), taken, links)
        zones.append(Zone(gate, cells, tuple(free.pop() for _ in range(chance.randint(0, 2)))))
    is_good = all(len(zone.cells) >= 4 for zone in zones)
    return MenschBoard("Ours", track, starts, tuple(zones)) if is_good else None


@given(CHANCES.map(random_board))
def test_writing_and_reading_gives_the_same_board(board):
    assume(board)
    assert written_and_read(GAME, board) == board


@given(
    track=st.just(CLASSIC.track) | CELLS,
    starts=st.just(CLASSIC.starts) | SQUARES,
    kept=st.integers(0, 4),
    more=st.lists(st.builds(Zone, st.integers(-2, 45), CELLS, SQUARES), max_size=2),
)
def test_an_unfinished_board_is_refused_or_can_be_written(track, starts, kept, more):
    board = MenschBoard("Ours", track, starts, (*CLASSIC.zones[:kept], *more))
    for mistake in assert_refused_or_read_back(GAME, board):
        assert set(mistake.squares) <= set(range(len(board.cells)))


def with_first_zone(**changes):
    return {"zones": (replace(CLASSIC.zones[0], **changes), *CLASSIC.zones[1:])}


@pytest.mark.parametrize(
    ("changes", "words", "squares"),
    [
        ({"track": CLASSIC.track[:-1]}, "Its end is “right 2” away", (0, 38)),
        ({"track": CLASSIC.track[:2] + CLASSIC.track[3:]}, "not next to each other", (1, 2)),
        ({"track": (*CLASSIC.track, (0, 0))}, "two squares on each other", (0, 40)),
        ({"starts": (0, 30, 20)}, "four starts", (0, 30, 20)),
        ({"starts": (0, 30, 20, 7)}, "Square 7 is used twice", (7,)),
        ({"starts": (0, 30, 20, 40)}, "not on the board", ()),
        ({"zones": ()}, "one to four zones", ()),
        (with_first_zone(cells=CLASSIC.zones[0].cells[:3]), "no room", (39, 40, 41, 42)),
        (with_first_zone(cells=((-1, -1), (0, -1), (1, -1), (2, -1))), "on each other", (1, 41)),
    ],
)
def test_a_mistake_carries_its_squares(changes, words, squares):
    mistake = only_mistake(GAME, replace(CLASSIC, **changes))
    assert words in str(mistake)
    assert mistake.squares == squares
