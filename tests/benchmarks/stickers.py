"""How long the stickers last for simulated families.  python -m tests.benchmarks.stickers [FAMILIES]

A child who taps any move, an adult who plays like `normal` and one who plays like `easy` play one cup an
evening with the easy computer, on the short boards. They solve no puzzles, and change no board or option.
"""

import random
import sys
from statistics import mean

from game.board_files.read_write import short_board
from game.computer.players import suggest
from game.family.collections import collections_of
from game.family.cup_standings import CupStandings
from game.family.cups import Cup
from game.family.game_result import result_of
from game.family.people import Person
from game.family.stickers import all_stickers
from game.games.catalogue import GAMES
from game.play.players import COLOURS, Player
from game.play.session import GameSession, Setup

EVENINGS = 20
SKILLS = (None, "normal", "easy", "easy")
PEOPLE = [Person(name, name, "fox", "Red") for name in ("child", "parent", "grandparent")]
PLAYERS = (
    *(Player(seat, "human", COLOURS[seat], person=it.id) for seat, it in enumerate(PEOPLE)),
    Player(3, "easy", COLOURS[3]),
)


def play(game, cup, chance):
    rules = {it.name: True for it in game.short_game_rules}
    setup = Setup(game, short_board(game), PLAYERS, rules, chance.randrange(2**30))
    session = GameSession(setup, identity=cup.new_game_identity())
    while not (match := session.match).winners:
        skill = SKILLS[match.actor]
        session.apply(
            suggest(game, match, skill, len(match.steps)) if skill else chance.choice(match.legal_actions)
        )
    return session


def albums(seed, evenings=EVENINGS):
    """After each evening, the stickers of each person."""
    chance, results = random.Random(seed), []
    for evening in range(evenings):
        cup = Cup(f"cup{evening}", PLAYERS, tuple(GAMES))
        results += [result_of(play(game, cup, chance), (evening + 1) * 7 * 86400) for game in GAMES.values()]
        results.append(CupStandings(cup, results).result())
        yield [it.stickers for it in collections_of(PEOPLE, results, ())]


def main(count):
    families = [[[set()] * len(PEOPLE), *albums(seed)] for seed in range(count)]
    print(f"{len(all_stickers())} stickers\nevening | a person has | the child has | families with a new one")
    for evening in range(1, EVENINGS + 1):
        have = mean(len(it) for family in families for it in family[evening])
        child = mean(len(family[evening][0]) for family in families)
        finding = sum(family[evening] != family[evening - 1] for family in families)
        print(f"{evening:7} | {have:12.1f} | {child:13.1f} | {finding} of {count}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
