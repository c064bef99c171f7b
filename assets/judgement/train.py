"""Fits a game's network by self-play, and writes its weights beside this file.

    python assets/judgement/train.py mensch --rounds 260

Each round the network plays some games against itself. It then learns to predict, for each position in
earlier rounds, a blend of its own later opinions and the result: TD(λ).
"""

import argparse
import os
import random
import sys
from collections import deque
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The matrices are too small for threads to pay.
sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

import msgspec
import numpy as np
from model import BATCH, Model
from msgspec.structs import replace
from tqdm import trange

from game.board_files import classic_board
from game.catalogue import GAMES, room
from game.computer import judgement
from game.computer.network import Network, Weights
from game.computer.players import conclude
from game.computer.search import Judge, Search
from game.definition import Game
from game.engine.chance import Lots
from game.engine.rules import DEFAULT_SEATS, Rules
from game.engine.vocabulary import FACES, Throw
from game.mensch.board import MenschBoard, Zone
from game.popeye.board import PopeyeBoard


class Stage(NamedTuple):
    rounds: int
    rate: float
    """Of learning, in the first round."""
    foresight: float
    """λ."""
    guidance: float
    """The weight of the rule of thumb in the first round's choices."""
    margin: float
    """The weight of the margin in the first round's results."""
    sparring: float
    """The share of games against `normal`, who plays more hastily and so reaches other positions."""
    carelessness: float = 0
    """By how many units of gain that partner misjudges a position."""


class Schedule(NamedTuple):
    games: int
    """In each round."""
    memory: int
    """How many rounds are remembered."""
    lessons: int
    """How many of those, drawn at random, are learnt from after each round."""
    views: int
    """From how many seats each game is learnt."""
    units: tuple[int, int]
    shape: tuple[int, int]
    """The most groups in a position, and the most features in a group."""
    clear_lead: float
    """The lead in progress beyond which a win is no better."""
    tables: tuple[int, int, int]
    """How often two, three and four play. A game that is judged rival by rival is learnt with two."""


SCHEDULES = {
    "mensch": Schedule(100, 2, 2, 1, (32, 16), (4, 57), 0.15, (10, 1, 1)),
    "popeye": Schedule(25, 200, 16, 2, (32, 16), (1, 28), 0.8, (1, 0, 0)),
}
PATIENCE = 0.9995  # A win that comes a step later is worth this much.
LAST_RATE = 5e-5
EXPLORATION = 0.03
GAMES_AT_A_TABLE = 5
LONGEST_GAME = 500  # Throws and choices.


class Experience(NamedTuple):
    """Positions in the order of play, as one seat saw them."""

    rows: np.ndarray
    """By position and group, the rows of its features, padded with 0."""
    results: np.ndarray
    """The seat's share of the win at the last position of a game, and NaN elsewhere."""


def other_mensch_board(classic: MenschBoard, chance: random.Random) -> MenschBoard:
    """A ring of another size. Where its squares are drawn does not matter here."""
    ring, cell = chance.randint(28, 80), (0, 0)
    spaces = iter(chance.sample(range(ring), ring))
    zones = tuple(
        Zone(
            next(spaces),
            (cell,) * chance.randint(4, 6),
            tuple(next(spaces) for _ in range(chance.randint(0, 3))),
        )
        for _ in range(chance.randint(1, 4))
    )
    return replace(classic, track=(cell,) * ring, starts=tuple(next(spaces) for _ in range(4)), zones=zones)


def other_popeye_board(classic: PopeyeBoard, chance: random.Random) -> PopeyeBoard:
    across, down = chance.randint(3, 5), chance.randint(3, 4)
    coasters = classic.coasters + classic.coasters[-1:] * (across * down - len(classic.coasters))
    return replace(classic, across=across, down=down, balls=chance.randint(1, 5), coasters=coasters)


@cache
def classic_table(name: str, players: int, **house_rules: bool) -> Rules[Any]:
    """Made once, since what a game remembers about a table speeds it up."""
    return GAMES[name].rules(classic_board(GAMES[name]), DEFAULT_SEATS[players], **house_rules)


def some_table(game: Game, chance: random.Random) -> Rules[Any]:
    """Mostly the classic game for two, and now and then more players, a house rule or another board."""
    other_board: Any = {"mensch": other_mensch_board, "popeye": other_popeye_board}[game.name]
    board = other_board(classic_board(game), chance) if chance.random() < 0.08 else None
    players = chance.choices((2, 3, 4), SCHEDULES[game.name].tables)[0]
    house_rules = {it.name: it.default != (chance.random() < 0.1) for it in game.house_rules}
    if board:
        return game.rules(board, DEFAULT_SEATS[players], **house_rules)
    return classic_table(game.name, players, **house_rules)


def play(
    game: Game, rules: Rules[Any], judges: dict[int, Judge], exploration: float, chance: random.Random
) -> list[Any]:
    """The states of one game in which no choice is half made."""
    state = rules.begin(rules.set_up(Lots(chance.getrandbits(32)))[0], chance.choice(rules.seats))
    search = Search(rules, lambda state, seat: judges[seat](state, seat), judgement.candidates(game, rules))
    states: list[Any] = []
    while not rules.winners(state) and len(states) < LONGEST_GAME:
        if dice := rules.dice(state):
            state = rules.apply(state, Throw(tuple(chance.choices(FACES, k=dice))))[0]
            if not rules.dice(state) and not rules.winners(state):
                continue
        else:
            plans = conclude(search.plans(state))
            state = (chance.choice(plans) if chance.random() < exploration else plans[0]).end
        states.append(state)
    return states


def reward(game: Game, rules: Rules[Any], end: Any, seat: int, weight: float) -> float:
    """The share of the win. Early in training the margin counts too, since it tells more."""
    if not (winners := rules.winners(end)):
        return 0.0  # Nobody wins a game that drags on.
    progress = {it: room(game, "strategy").progress(rules, end, it) for it in rules.seats}
    lead = progress.pop(seat) - max(progress.values())
    margin = min(1, max(0, 0.5 + lead / SCHEDULES[game.name].clear_lead / 2))
    return float(weight * margin + (1 - weight) * judgement.share(winners, seat))


def record(
    game: Game, model: Model, rules: Rules[Any], states: list[Any], seat: int, result: float
) -> Experience:
    contests, known = room(game, "features").contests, model.rows.get
    rows = np.zeros((len(states) - 1, *SCHEDULES[game.name].shape), np.int16)
    for position, state in zip(rows, states, strict=False):
        for index, group in enumerate(contests(rules, state, seat)[0]):
            position[index, : len(group)] = [known(it) or model.row(it) for it in group]
    results = np.full(len(rows), np.nan)
    results[-1] = result
    return Experience(rows, results)


def joined(experiences: Iterable[Experience]) -> Experience:
    return Experience(*map(np.concatenate, zip(*experiences, strict=True)))


def targets(model: Model, played: Experience, foresight: float) -> np.ndarray:
    opinions, returns = model.chances(played.rows).tolist(), played.results.tolist()
    for index in reversed(np.flatnonzero(np.isnan(played.results)).tolist()):
        returns[index] = PATIENCE * ((1 - foresight) * opinions[index + 1] + foresight * returns[index + 1])
    return np.array(returns, np.float32)


def careless(judge: Judge, error: float, chance: random.Random) -> Judge:
    return lambda state, seat: judge(state, seat) + error * chance.random()


def play_round(game: Game, model: Model, stage: Stage, number: int, chance: random.Random) -> Experience:
    schedule, to_go, network = SCHEDULES[game.name], 1 - number / stage.rounds, Network(model.export())
    # At first the rule of thumb leads, until the network knows better.
    thumb = 0.002 + stage.guidance * 0.88**number
    games = []
    for _ in range(schedule.games // GAMES_AT_A_TABLE):
        rules = some_table(game, chance)
        for _ in range(GAMES_AT_A_TABLE):
            judges = dict.fromkeys(rules.seats, judgement.fitted(game, rules, network, thumb))
            if stage.sparring and chance.random() < stage.sparring:
                views = [chance.choice(rules.seats)]
                partner = careless(judgement.rule_of_thumb(game, rules), stage.carelessness, chance)
                judges |= {it: partner for it in rules.seats if it not in views}
                states = play(game, rules, judges, 0, chance)
            else:
                states = play(game, rules, judges, EXPLORATION * to_go, chance)
                views = chance.sample(rules.seats, schedule.views)
            for seat in views:
                result = reward(game, rules, states[-1], seat, stage.margin * to_go)
                games.append(record(game, model, rules, states, seat, result))
    return joined(games)


def train(game: Game, stage: Stage, start: Weights | None, out: Path) -> None:
    schedule, chance, noise = (
        SCHEDULES[game.name],
        random.Random(stage.rounds),
        np.random.default_rng(stage.rounds),
    )
    model, memory = Model(schedule.units, noise), deque[Experience](maxlen=schedule.memory)
    if start:
        model.load(start)
    for number in trange(stage.rounds, unit="round"):
        memory.append(play_round(game, model, stage, number, chance))
        remembered = joined(chance.sample(memory, min(len(memory), schedule.lessons)))
        rows, wanted = remembered.rows, targets(model, remembered, stage.foresight)
        rate = LAST_RATE + stage.rate * (1 - number / stage.rounds) ** 2
        for batch in np.array_split(noise.permutation(len(rows)), 1 + len(rows) // BATCH):
            model.learn(rows[batch], wanted[batch], rate)
        out.write_bytes(msgspec.json.encode(model.export()) + b"\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=SCHEDULES)
    parser.add_argument("--rounds", type=int, required=True)
    parser.add_argument("--refine", action="store_true", help="go on from the weights that are there")
    parser.add_argument("--careless", action="store_true", help="refine against a partner who plans nothing")
    parser.add_argument("--weights", type=Path, help="another file than the shipped one")
    options = parser.parse_args()
    path = options.weights or judgement.weights_file(options.game)
    if options.refine:
        stage = Stage(options.rounds, rate=6e-4, foresight=0.5, guidance=0, margin=0, sparring=0.7)
        if options.careless:
            stage = stage._replace(sparring=0.96, carelessness=2.5)
        start = msgspec.json.decode(path.read_bytes(), type=Weights)
    else:
        stage = Stage(options.rounds, rate=2e-3, foresight=0.7, guidance=0.5, margin=1, sparring=0)
        start = None
    train(GAMES[options.game], stage, start, path)


if __name__ == "__main__":
    main()
