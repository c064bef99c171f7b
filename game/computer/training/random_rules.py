"""The boards, seats and house rules that the networks are trained on."""

import random
from itertools import islice

from game.board_files.read_write import read_board
from game.engine.chance import Lots
from game.engine.rules import DEFAULT_SEATS, SEATS
from game.games import mensch, popeye
from game.games.catalogue import GAMES
from game.games.mensch.board import MenschBoard, Zone
from game.games.mensch.rules import MenschRules
from game.games.popeye.board import CADDY, COMMON, TARGETS, PopeyeBoard, Rows
from game.games.popeye.checks import validate
from game.games.popeye.rules import PopeyeRules
from game.system.resources import shipped


def classic_mensch_pair(rng: random.Random) -> MenschRules:
    seats = rng.choice(((0, 2), (1, 3))) if rng.random() < 0.9 else (0, 1)
    return _mensch_rules(_shipped_mensch("mensch"), seats, 0.05, rng)


def any_mensch(rng: random.Random) -> MenschRules:
    """Any number of players on a shipped board, or on a ring of another size."""
    name = rng.choices(("mensch", "mensch-bedtime", "mensch-butterfly", None), (12, 12, 4, 72))[0]
    players = rng.choice((2, 3, 4, 4) if name == "mensch" else (2, 2, 2, 2, 2, 2, 3, 4))
    return _mensch_rules(
        _shipped_mensch(name) if name else _random_ring(rng), DEFAULT_SEATS[players], 0.1, rng
    )


def any_mensch_pair(rng: random.Random) -> MenschRules:
    """Two players, mostly on the lopsided kind of board that people write."""
    name = rng.choices(("mensch-bedtime", "mensch-butterfly", None), (3, 3, 94))[0]
    board = _shipped_mensch(name) if name else rng.choice((_lopsided_ring, _random_ring))(rng)
    return _mensch_rules(board, DEFAULT_SEATS[2], 0.08, rng)


def odd_mensch(rng: random.Random) -> MenschRules:
    """House rules and full tables are common, and so are long rings with no springboards."""
    name = rng.choices(("mensch", "mensch-bedtime", "mensch-butterfly", None), (10, 4, 2, 84))[0]
    if name:
        board = _shipped_mensch(name)
    elif rng.random() < 0.6:
        board = _random_ring(rng)
    else:
        side = round(8 * 8 ** rng.random())
        board = _ring(rng.choice((1, 2, 3, 4, 4, 4, 4)), 4 * side, rng.choice((4, 4, 4, 5, 6)), 0, rng)
    return _mensch_rules(board, DEFAULT_SEATS[rng.choice((2, 2, 3, 4))], 0.25, rng)


def _mensch_rules(board: MenschBoard, seats: tuple[int, ...], odd: float, rng: random.Random) -> MenschRules:
    chosen = {rule.name: rule.default != (rng.random() < odd) for rule in mensch.GAME.house_rules}
    return mensch.GAME.make_rules(board, seats, chosen)


def _shipped_mensch(name: str) -> MenschBoard:
    board = read_board(shipped("boards") / f"{name}.yaml", GAMES)[1]
    assert isinstance(board, MenschBoard)
    return board


def _random_ring(rng: random.Random) -> MenschBoard:
    count = rng.choice((1, 2, 2, 3, 4, 4, 4, 4))
    ring = 4 * (rng.randint(6, 16) if rng.random() < 0.8 else rng.randint(17, 36))
    length, springboards = rng.choice((4, 4, 4, 4, 5, 5, 6, 8)), rng.choice((0, 1, 2, 2, 3, 3, 4))
    return _ring(count, ring, length, springboards, rng)


def _lopsided_ring(rng: random.Random) -> MenschBoard:
    """Gates lie anywhere, zones differ in depth, and springboards are few or none."""
    ring, cell = 2 * (rng.randint(12, 30) if rng.random() < 0.9 else rng.randint(31, 48)), (0, 0)
    first, most = rng.randrange(ring), rng.choice((0, 0, 1, 2, 3))
    starts = [(first - seat * ring // len(SEATS) + rng.randint(-1, 1)) % ring for seat in SEATS]
    free = iter(rng.sample([it for it in range(ring) if it not in starts], ring - len(starts)))
    zones = [
        Zone(next(free), (cell,) * rng.choice((4, 4, 4, 5, 5, 6, 6, 7, 8)), tuple(islice(free, count)))
        for count in rng.choices(range(most + 1), k=rng.choice((2, 3, 3, 3, 4, 4, 4, 4)))
    ]
    return MenschBoard("Ring", (cell,) * ring, tuple(starts), tuple(zones))


def _ring(count: int, ring: int, length: int, springboards: int, rng: random.Random) -> MenschBoard:
    """Most rings repeat one pattern for each zone, as fair boards do. Their drawing does not matter."""
    is_regular, cell = rng.random() < 0.75, (0, 0)
    while True:
        first, *pattern = rng.sample(range(ring), 2 + springboards)
        starts = [(first - seat * ring // len(SEATS)) % ring for seat in SEATS]
        spaces = [[(it - zone * ring // count) % ring for it in pattern] for zone in range(count)]
        if not is_regular:
            free = iter(rng.sample([it for it in range(ring) if it not in starts], ring - len(starts)))
            spaces = [[next(free) for _ in pattern] for _ in range(count)]
        used = [*starts, *(space for zone in spaces for space in zone)]
        if len(set(used)) == len(used):
            break
    lengths = [length if is_regular else rng.choice((4, 4, 5, 6, length)) for _ in spaces]
    zones = [Zone(it[0], (cell,) * size, tuple(it[1:])) for it, size in zip(spaces, lengths, strict=True)]
    return MenschBoard("Ring", (cell,) * ring, tuple(starts), tuple(zones))


def any_popeye(players: tuple[int, ...], rng: random.Random) -> PopeyeRules:
    """One of these numbers of players, mostly with the classic coasters."""
    board = (
        read_board(shipped("boards") / "popeye.yaml", GAMES)[1]
        if rng.random() < 0.7
        else _random_coasters(rng)
    )
    assert isinstance(board, PopeyeBoard)
    chosen = {rule.name: rule.default != (rng.random() < 0.1) for rule in popeye.GAME.house_rules}
    return popeye.GAME.make_rules(board, DEFAULT_SEATS[rng.choice(players)], chosen)


def _random_coasters(rng: random.Random) -> PopeyeBoard:
    while True:
        size = rng.choice((2, 3, 3, 3, 3, 4, 5))
        across, down = (rng.randint(-(-6 // size), 16 // size) for _ in range(2))
        marks = [""] * (across * down)
        for index, mark in enumerate(Lots(rng.getrandbits(32)).shuffled(TARGETS + "T")):
            marks[index % max(1, len(marks) - 2)] += mark
        marks[0] += "O"
        marks[1] += "B"
        coasters = tuple(_coaster(it, size, rng) for it in marks)
        caddies = tuple(_coaster(CADDY, size, rng) for _ in range(2))
        board = PopeyeBoard(
            "Course", across, down, rng.choice((1, 2, 2, 3, 3, 4, 5, 8, 14)), coasters, caddies
        )
        if not any(validate(board)):
            return board


def _coaster(marks: str, size: int, rng: random.Random) -> Rows:
    fields = "".join(rng.sample(marks.ljust(size * size, COMMON), size * size))
    return tuple(fields[start : start + size] for start in range(0, size * size, size))
