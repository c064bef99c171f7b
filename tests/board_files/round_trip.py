"""What the games' tests of validation and writing share."""

import tempfile
from pathlib import Path

from hypothesis import strategies as st

from game.board_files.grid import DIRECTIONS
from game.board_files.read_write import read_board, validate_board, write_board
from game.games.catalogue import GAMES
from tests.board_files.samples import saved


def written_and_read(game, board):
    with tempfile.TemporaryDirectory() as folder:
        return read_board(saved(Path(folder), write_board(game, board)), GAMES, game)[1]


def assert_refused_or_read_back(game, board):
    """For unfinished boards. Validation must not fail, nor accept a board that a file cannot hold."""
    mistakes = validate_board(game, board)
    keys = game.logic.board_format.required_keys + game.logic.board_format.optional_keys
    assert all(mistake.location[0] in keys and "{" not in str(mistake) for mistake in mistakes)
    if not mistakes:
        assert written_and_read(game, board) == board
    return mistakes


def only_mistake(game, board):
    (mistake,) = validate_board(game, board)
    return mistake


def wander(chance, start, steps, taken, links):
    """Up to `steps` cells from `start` that avoid `taken` cells and do not cross the `links` between them."""
    cells, (x, y) = [], start
    for _ in range(steps):
        free = [
            (x + right, y + down)
            for right, down in DIRECTIONS.values()
            if (x + right, y + down) not in taken and (2 * x + right, 2 * y + down) not in links
        ]
        if not free:
            break
        cell = chance.choice(free)
        taken.add(cell)
        links.add((x + cell[0], y + cell[1]))
        cells.append(cell)
        x, y = cell
    return tuple(cells)


CHANCES = st.randoms(use_true_random=True)
CELLS = st.lists(st.tuples(st.integers(-2, 6), st.integers(-2, 6)), max_size=5).map(tuple)
SQUARES = st.lists(st.integers(-2, 45), max_size=5).map(tuple)
