"""Prints a JSON line for each puzzle of the path that is one turn long.

`query` is one that tests/outcomes.py answers, and `solved` has those of its end positions that meet the goal.
"""

import json
import re
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.engine.events import TurnEnded
from game.engine.puzzles import SOLVER
from game.puzzles.path import shipped_path
from tests.notation import notation_for
from tests.outcomes import endings

NOT_BEGUN = {
    "mensch": {"pieces": {"0": ["home"] * 4, "2": ["home"] * 4}},
    "popeye": {
        "flag": 1,
        "olivia": "tee",
        "brutus": "tee",
        "balls": {"0": "tee", "2": "tee"},
        "holed": {"0": 0, "2": 0},
    },
}
LATER_DICE = [1]
"""Popeye's flag moves on after a ball is holed."""


def query_of(proved):
    name, puzzle = proved.game.name, proved.puzzle
    query = {"game": name, "turn": SOLVER, "dice": [*puzzle.throws[0], *LATER_DICE]}
    query["house_rules"] = dict.fromkeys(puzzle.house_rules, True)
    if name == "popeye":
        query |= {"course": [re.sub("[OB]", ".", row) for row in puzzle.state.course], "starter": SOLVER}
    # A game needs two players, so a puzzle without a bystander gets one who has not begun.
    start = NOT_BEGUN[name]
    position = notation_for(query | {"position": start}).describe(puzzle.state)
    if len(puzzle.seats) == 1:
        for key, value in start.items():
            if isinstance(value, dict):
                position[key]["2"] = value["2"]
    return query | {"position": position}


def case_of(proved):
    query = query_of(proved)
    notation, ends = notation_for(query), []
    rules = notation.rules
    for solution in proved.solutions:
        state = notation.state
        for action in solution:
            state, events = rules.apply(state, action)
        is_over = TurnEnded(SOLVER) in events
        ends += [state] if is_over else endings(rules, state, LATER_DICE, [], rules.choices)
    return {"id": proved.id, "query": query, "solved": [notation.write(it) for it in dict.fromkeys(ends)]}


def cases():
    return [case_of(it) for it in shipped_path() if len(it.puzzle.throws) == 1]


if __name__ == "__main__":
    for case in cases():
        print(json.dumps(case))
