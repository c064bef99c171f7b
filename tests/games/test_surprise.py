"""The boards that each game makes up."""

from itertools import pairwise

import pytest

from game.board_files.read_write import read_board, write_board
from game.computer.simulation import Simulation
from game.games.catalogue import GAMES

each_game = pytest.mark.parametrize(
    "game", [it for it in GAMES.values() if it.logic.surprise], ids=lambda it: it.name
)


@each_game
def test_a_surprise_can_be_written_read_and_played_to_its_end(game, tmp_path):
    for seed in range(12):
        board = game.logic.surprise(seed)
        (path := tmp_path / "surprise.yaml").write_text(write_board(game, board), encoding="utf-8")
        assert read_board(path, GAMES) == (game, board)
        assert Simulation(game.name, board, {}, ("normal",) * 2, seed, 1, turn_cap=500).play(0).winners


@each_game
def test_the_seed_decides_and_boards_seldom_come_twice(game):
    boards = [game.logic.surprise(seed) for seed in range(20)]
    assert game.logic.surprise(7) == boards[7]
    assert len(set(boards)) >= 18


def test_a_ring_with_four_zones_is_the_same_from_every_start():
    boards = [it for it in map(GAMES["mensch"].logic.surprise, range(20)) if len(it.zones) == 4]
    assert len(boards) >= 10
    for board in boards:
        seen = {
            frozenset(
                (board.distance(start, square), board.distance(start, zone.gate), len(zone.cells))
                for zone in board.zones
                for square in zone.springboards
            )
            for start in board.starts
        }
        assert len(seen) == 1


def test_a_ring_and_its_zones_are_their_own_mirror_image_and_so_never_a_hooked_cross():
    for board in map(GAMES["mensch"].logic.surprise, range(60)):
        ways = [(*board.track, board.track[0]), *((board.track[it.gate], *it.cells) for it in board.zones)]
        steps = {frozenset(step) for way in ways for step in pairwise(way)}
        sides = min(board.track)[0] + max(board.track)[0]
        assert {frozenset((sides - x, y) for x, y in step) for step in steps} == steps
