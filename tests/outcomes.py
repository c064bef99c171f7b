"""Answers one JSON query a line with every position in which that turn can end.

A query has `game`, `position`, `turn` and `dice`, and may have `house_rules`, `duels`, `course` and
`starter`. The adaptor only feeds the engine and tries what the engine calls legal.
"""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.engine.vocabulary import Throw, TurnEnded
from game.vlacek.state import HandsShown
from tests.notation import notation_for


def endings(rules, state, dice, duels):
    if count := rules.dice(state):
        actions, dice = [Throw(tuple(dice[:count]))], dice[count:]
    else:
        actions = rules.choices(state)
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
            yield from endings(rules, after, dice, duels_left)


def outcomes(query):
    notation = notation_for(query)
    states = set(endings(notation.rules, notation.state, query["dice"], query.get("duels", [])))
    return [notation.write(state) for state in states]


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(outcomes(json.loads(line))), flush=True)
