"""Whatever is accepted plays and draws: shipped boards, very large ones and mutated ones."""

import random
from collections import Counter

import pytest

from game.board_files.read_write import classic_board, read_board
from game.games.catalogue import GAMES
from tests.board_files.fuzz import play_and_draw, try_one
from tests.board_files.samples import SHIPPED, course, head, saved

TENFOLD = {
    "mensch": head("mensch")
    + "track: [right 100, up 100, left 100, down 100]\nstarts: [1, 301, 201, 101]\n"
    + "zones: {0: up-right 40, 300: down-right 40, 200: down-left 40, 100: up-left 40}\n"
    + f"springboards: { {gate: list(range(gate // 100 + 2, 400, 10))[:30] for gate in range(0, 400, 100)} }",
    "vlacek": head("vlacek")
    + f"line: [{', '.join(['right 28, down 2, left 28, down 2'] * 8)}]\n"
    + f"buttons: {list(range(4, 350, 12))}\nsignals: {list(range(7, 350, 24))}\n"
    + f"brakes: {list(range(13, 350, 24))}\nside_tracks:\n"
    + "".join(f"  - {{kind: bike, from: {square}, way: down 2}}\n" for square in range(20, 300, 60)),
    "popeye": course(10, 9, 3, *"T123456OB", caddies=["C"] * 20),
}


@pytest.fixture(autouse=True)
def window(launch):
    launch()


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_board_is_played_to_the_end(path):
    game, board = read_board(path, GAMES, GAMES[path.stem.split("-")[0]])
    assert play_and_draw(game, board, random.Random(1), actions=50_000).winners


def squares_of(board):
    return len(board.cells) if hasattr(board, "cells") else len(board.coasters) * board.coaster_size**2


@pytest.mark.parametrize("name", TENFOLD)
def test_a_board_ten_times_the_classic(tmp_path, name):
    game, board = read_board(saved(tmp_path, TENFOLD[name]), GAMES)
    assert squares_of(board) >= 10 * squares_of(classic_board(game))
    assert play_and_draw(game, board, random.Random(1), actions=100_000).winners


def test_a_mutated_board_is_refused_or_plays_and_draws(tmp_path):
    outcomes = Counter(try_one(seed, tmp_path) for seed in range(150))
    assert outcomes["refused"] > 50
    assert outcomes["played"] > 10
