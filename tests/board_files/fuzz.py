"""Mutated boards: each is refused with a message, or plays and draws.

For a long run: `python -m tests.board_files.fuzz FIRST_SEED COUNT`.
"""

import random
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pygame

from game.board_files.grid import DIRECTIONS
from game.board_files.read_write import read_board
from game.games.catalogue import GAMES
from game.play.appearance import board_picture
from game.play.players import default_players
from game.play.session import GameSession, Setup
from game.yaml_files.mistakes import BadFile
from tests.board_files.samples import SHIPPED, saved
from tests.tables import play_randomly

_SCRAPS = [
    *"\t\n\r\0 \xa0\x85\ufeff-:,#[]{}'\"“&*!|>%?\\.0TC",
    "---\n",
    "...\n",
    "<<: ",
    "&a ",
    "*a",
    "\n  - ",
]
_TOKENS = (
    (r"\b[0-9]+\b", lambda chance, old: str(max(0, int(old) + chance.randint(-3, 3)))),
    (r"\b[0-9]+\b", lambda chance, old: str(chance.choice([0, 1, 2, 7, 30, 99, 10**9]))),
    (r"\b(up|down|left|right)(-\w+)?", lambda chance, old: chance.choice(list(DIRECTIONS))),
    (r"bike|doksy", lambda chance, old: "bike" if old == "doksy" else "doksy"),
    (r"(?m)^    [.\w]{3}$", lambda chance, old: "    " + "".join(chance.sample(old.strip(), 3))),
    (r"\S", lambda chance, old: chance.choice(_SCRAPS)),
    (r"\s", lambda chance, old: chance.choice(["", *_SCRAPS])),
    (r".*\n", lambda chance, old: chance.choice(["", old * 2, " " + old, old.lstrip()])),
)


def mutated(chance):
    text = re.sub(r"(?m)^#.*\n| +#.*", "", chance.choice(SHIPPED).read_text(encoding="utf-8"))
    for _ in range(chance.choice([1, 1, 1, 2, 2, 5])):
        pattern, change = chance.choice([it for it in _TOKENS if re.search(it[0], text)])
        found = chance.choice(list(re.finditer(pattern, text)))
        text = text[: found.start()] + change(chance, found[0]) + text[found.end() :]
    content = bytearray(text.encode(chance.choice(["utf-8"] * 9 + ["utf-16"])))
    if chance.random() < 0.1:
        content[chance.randrange(len(content))] = chance.randrange(256)
    return bytes(content[: chance.randrange(len(content))] if chance.random() < 0.05 else content)


def play_and_draw(game, board, chance, actions):
    rules = {rule.name: chance.random() < 0.5 for rule in game.house_rules}
    players = default_players(["human"] * chance.randint(2, 4))
    setup = Setup(game, board, players, rules, chance.randrange(10**9))
    match = play_randomly(GameSession(setup), actions).match
    assert match.winners or match.legal_actions
    picture = board_picture(setup, match.state, (160, 120))
    assert len({tuple(picture.get_at((x, y))) for x in range(160) for y in (40, 60, 80)}) > 5
    return match


def try_one(seed, folder):
    chance = random.Random(seed)
    path = saved(folder, mutated(chance))
    try:
        game, board = read_board(path, GAMES)
    except BadFile as refusal:
        lines = str(refusal).splitlines()
        assert lines, seed
        assert all(re.fullmatch(rf"{re.escape(str(path))}(:[0-9]+)?: \S.+", it) for it in lines), seed
        return "refused"
    play_and_draw(game, board, chance, actions=300)
    return "played"


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    pygame.display.set_mode((64, 64))
    with tempfile.TemporaryDirectory() as scratch:
        print(dict(Counter(try_one(seed, Path(scratch)) for seed in range(first, first + count))))
