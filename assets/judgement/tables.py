"""The boards, seats and house rules that each network is trained on."""

import random
from functools import cache
from typing import Any

from msgspec.structs import replace

from game.board_files import classic_board
from game.catalogue import GAMES
from game.engine.rules import DEFAULT_SEATS, Rules
from game.mensch.board import Zone

NEIGHBOURS = (0, 1)


def mensch_pair(chance: random.Random) -> Rules[Any]:
    seats = NEIGHBOURS if chance.random() < 0.06 else DEFAULT_SEATS[2]
    return _classic("mensch", seats, **_house_rules("mensch", 0.05, chance))


def mensch(chance: random.Random) -> Rules[Any]:
    """Three or four on the classic board, or any number on a ring of another size."""
    house_rules = _house_rules("mensch", 0.15, chance)
    if chance.random() < 0.4:
        return _classic("mensch", DEFAULT_SEATS[chance.choice((3, 4))], **house_rules)
    ring, cell = chance.randint(20, 64), (0, 0)  # Where the squares are drawn does not matter here.
    spaces = iter(chance.sample(range(ring), ring))
    zones = tuple(
        Zone(
            next(spaces),
            (cell,) * chance.choice((4, 4, 5, 6)),
            tuple(next(spaces) for _ in range(chance.randint(0, 3))),
        )
        for _ in range(chance.randint(1, 4))
    )
    classic: Any = classic_board(GAMES["mensch"])
    board = replace(classic, track=(cell,) * ring, starts=tuple(next(spaces) for _ in range(4)), zones=zones)
    return GAMES["mensch"].rules(board, DEFAULT_SEATS[chance.choice((2, 2, 3, 4))], **house_rules)


def popeye(chance: random.Random) -> Rules[Any]:
    """Always for two, since Popeye is judged rival by rival. Now and then the course has another size."""
    house_rules = _house_rules("popeye", 0.06, chance)
    if chance.random() > 0.06:
        return _classic("popeye", DEFAULT_SEATS[2], **house_rules)
    classic: Any = classic_board(GAMES["popeye"])
    across, down = chance.randint(3, 5), chance.randint(3, 4)
    coasters = classic.coasters + classic.coasters[-1:] * (across * down - len(classic.coasters))
    board = replace(classic, across=across, down=down, balls=chance.randint(1, 5), coasters=coasters)
    return GAMES["popeye"].rules(board, DEFAULT_SEATS[2], **house_rules)


def _house_rules(name: str, turned_round: float, chance: random.Random) -> dict[str, bool]:
    return {it.name: it.default != (chance.random() < turned_round) for it in GAMES[name].house_rules}


@cache
def _classic(name: str, seats: tuple[int, ...], **house_rules: bool) -> Rules[Any]:
    """The same rules each time, so that what was worked out for them can be used again."""
    return GAMES[name].rules(classic_board(GAMES[name]), seats, **house_rules)
