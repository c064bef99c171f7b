"""Answers one JSON query a line with every position in which that turn can end.

A query has `game`, `position`, `turn` and `dice`, and may have `house_rules`, `duels`, `course` and
`starter`. The adaptor only feeds the engine and tries what the engine calls legal. With a `level` it tries
only what that computer player chooses, who is shown the state and never the dice to come.
"""

import json
import sys
import zlib
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.computer.players import run_to_end, think
from game.engine.actions import Throw
from game.engine.events import TurnEnded
from game.games.catalogue import GAMES
from game.games.vlacek.state import HandsShown
from tests.notation import notation_for


def endings(rules, state, dice, duels, choices):
    if count := rules.dice(state):
        actions, dice = [Throw(tuple(dice[:count]))], dice[count:]
    elif rules.is_secret(state):
        actions = rules.choices(state)  # The query says who wins a duel.
    else:
        actions = choices(state)
    for action in actions:
        after, events = rules.apply(state, action)
        duels_left = duels
        if shown := next((event for event in events if isinstance(event, HandsShown)), None):
            if shown.winner != {"mover": shown.seat, "sitter": shown.sitter}[duels[0]]:
                continue
            duels_left = duels[1:]
        if any(isinstance(event, TurnEnded) for event in events):
            yield after
        else:
            yield from endings(rules, after, dice, duels_left, choices)


def outcomes(query):
    notation = notation_for(query)
    game, rules, level = GAMES[query["game"]], notation.rules, query.get("level")

    def chosen(state):
        return [
            run_to_end(think(game, rules, rules.conceal(state), level, seed=zlib.crc32(repr(state).encode())))
        ]

    choices = chosen if level else rules.choices
    states = set(endings(rules, notation.state, query["dice"], query.get("duels", []), choices))
    return [notation.write(state) for state in states]


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(outcomes(json.loads(line))), flush=True)
