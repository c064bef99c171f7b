"""The boards, seats and house rules that each network is trained on."""

import random
from functools import cache

from msgspec.structs import replace

from game.board_files import classic_board
from game.catalogue import GAMES
from game.engine.rules import DEFAULT_SEATS, GameState, Rules
from game.games.mensch.board import MenschBoard, Zone
from game.games.popeye.board import PopeyeBoard

NEIGHBOURS = (0, 1)


def mensch_pair(rng: random.Random) -> Rules[GameState]:
    seats = NEIGHBOURS if rng.random() < 0.06 else DEFAULT_SEATS[2]
    return _classic("mensch", seats, **_house_rules("mensch", 0.05, rng))


def mensch(rng: random.Random) -> Rules[GameState]:
    """Three or four on the classic board, or any number on a ring of another size."""
    house_rules = _house_rules("mensch", 0.15, rng)
    if rng.random() < 0.4:
        return _classic("mensch", DEFAULT_SEATS[rng.choice((3, 4))], **house_rules)
    ring, cell = rng.randint(20, 64), (0, 0)  # Where the squares are drawn does not matter here.
    spaces = iter(rng.sample(range(ring), ring))
    zones = tuple(
        Zone(
            next(spaces),
            (cell,) * rng.choice((4, 4, 5, 6)),
            tuple(next(spaces) for _ in range(rng.randint(0, 3))),
        )
        for _ in range(rng.randint(1, 4))
    )
    classic = classic_board(GAMES["mensch"])
    assert isinstance(classic, MenschBoard)
    board = replace(classic, track=(cell,) * ring, starts=tuple(next(spaces) for _ in range(4)), zones=zones)
    return GAMES["mensch"].make_rules(board, DEFAULT_SEATS[rng.choice((2, 2, 3, 4))], house_rules)


def popeye(rng: random.Random) -> Rules[GameState]:
    """Always for two, since Popeye is judged rival by rival. Now and then the course has another size."""
    house_rules = _house_rules("popeye", 0.06, rng)
    if rng.random() > 0.06:
        return _classic("popeye", DEFAULT_SEATS[2], **house_rules)
    classic = classic_board(GAMES["popeye"])
    assert isinstance(classic, PopeyeBoard)
    across, down = rng.randint(3, 5), rng.randint(3, 4)
    coasters = classic.coasters + classic.coasters[-1:] * (across * down - len(classic.coasters))
    board = replace(classic, across=across, down=down, balls=rng.randint(1, 5), coasters=coasters)
    return GAMES["popeye"].make_rules(board, DEFAULT_SEATS[2], house_rules)


def _house_rules(name: str, turned_round: float, rng: random.Random) -> dict[str, bool]:
    return {it.name: it.default != (rng.random() < turned_round) for it in GAMES[name].house_rules}


@cache
def _classic(name: str, seats: tuple[int, ...], **house_rules: bool) -> Rules[GameState]:
    """The same rules each time, so that what was worked out for them can be used again."""
    return GAMES[name].make_rules(classic_board(GAMES[name]), seats, house_rules)
