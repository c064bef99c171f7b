"""Measures the processor time of the slowest choice on the most awkward boards that `check` accepts.

python tests/benchmarks/longest_choice.py [BOARD ...]
"""

import gc
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from game.board_files.read_write import classic_board, read_board
from game.computer.players import run_to_end, think
from game.engine.actions import THROW
from game.engine.match import Match
from game.engine.rules import DEFAULT_SEATS
from game.games.catalogue import GAMES
from game.games.mensch.board import MenschBoard, Zone
from game.games.popeye.board import PopeyeBoard
from game.games.vlacek.board import SideTrack, VlacekBoard


def course(size, across, down, caddies_on_a_coaster=0):
    """The marks are on the first two coasters or more, and all the others can have caddies."""

    def coaster(marks):
        fields = marks.ljust(size * size, ".")
        return tuple(fields[start : start + size] for start in range(0, size * size, size))

    marked = ["123.O", "456.T.B"] if size > 2 else ["12", "34", "56", "TO", "B"]
    blank = across * down - len(marked)
    caddies = ("C" + "." * 8) * caddies_on_a_coaster
    spare = (coaster(caddies[: size * size]),) * (blank if size > 2 else blank // 3)
    name = f"{across} × {down} coasters of {size} × {size}" + (", caddies" if caddies else "")
    return PopeyeBoard(
        name, across, down, 3, (*map(coaster, marked), *[coaster("")] * blank), spare if caddies else ()
    )


def ring(side, springboards):
    """A square, where every free space may be a springboard."""
    edge = range(side)
    track = [(x, 0) for x in edge] + [(side, y) for y in edge]
    track += [(side - x, side) for x in edge] + [(0, side - y) for y in edge]
    starts, gates = tuple(range(0, 4 * side, side)), range(side // 2, 4 * side, side)
    free = [it for it in range(4 * side) if springboards and it not in (*starts, *gates)]
    zones = tuple(
        Zone(
            gate,
            tuple((track[gate][0] + x * n, track[gate][1] + y * n) for n in range(1, 5)),
            tuple(free[index::4]),
        )
        for index, (gate, (x, y)) in enumerate(zip(gates, ((0, 1), (-1, 0), (0, -1), (1, 0)), strict=True))
    )
    return MenschBoard(f"a ring of {4 * side}" + ", springboards" * springboards, tuple(track), starts, zones)


def line(length, specials):
    """The specials are buttons on every second square, and a cycle path every twelve."""
    name, squares = f"a line of {length}", tuple((x, 0) for x in range(length))
    if not specials:
        return VlacekBoard(name, squares, (), (), (), ())
    ends = range(5, length - 12, 12)
    paths = tuple(SideTrack("bike", (it, it + 4), tuple((it + n, 1) for n in (1, 2, 3))) for it in ends)
    buttons = tuple(range(4, length - 5, 2))
    return VlacekBoard(f"{name}, buttons", squares, (), buttons, (), paths)


AWKWARD = {
    "popeye": [
        *(course(22, 2, 2), course(18, 2, 2, 30), course(7, 6, 5, 5), course(5, 2, 30, 2)),
        *(course(3, 14, 8, 1), course(2, 22, 18, 1), course(7, 2, 2, 5), course(5, 8, 10), course(4, 3, 2)),
    ],
    "mensch": [ring(490, False), ring(490, True), ring(12, True)],
    "vlacek": [line(480, True)],
}


def slowest(game, board, players, choices):
    """By level. Whatever is worked out once for a board counts towards the first choice."""
    house_rules = {"caddy_driver": bool(board.caddy_coasters)} if game.name == "popeye" else {}
    rules, longest, seed = game.make_rules(board, DEFAULT_SEATS[players], house_rules), {}, players
    match = Match(rules, seed)
    while choices:
        if match.winners:
            match = Match(rules, seed := seed + 10)
        if len(match.legal_actions) == 1:
            match.apply(THROW if match.dice else match.legal_actions[0])
            continue
        level, began = ("hard", "hard", "normal")[len(match.steps) % 3], time.process_time()
        action = run_to_end(think(game, rules, match.state, level, choices))
        longest[level] = max(longest.get(level, 0), time.process_time() - began)
        match.apply(action)
        choices -= 1
    return longest


def main():
    boards = [(game, classic_board(game)) for game in GAMES.values()]
    boards += [(GAMES[name], board) for name in AWKWARD for board in AWKWARD[name]]
    gc.freeze()
    for game, board in [read_board(Path(it), GAMES) for it in sys.argv[1:]] or boards:
        if mistake := next(iter(game.logic.board_format.validate(board)), None):
            sys.exit(f"{board.name} is no valid board: {mistake}")
        tables = [slowest(game, board, players, 30 if game.name == "popeye" else 60) for players in (2, 4)]
        times = (f"{level} {1000 * max(it[level] for it in tables):4.0f} ms" for level in ("normal", "hard"))
        print(f"{game.name:<8}{board.name:<40}", *times, sep="   ", flush=True)


if __name__ == "__main__":
    main()
