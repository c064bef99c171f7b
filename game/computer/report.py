"""What a simulation found, as data and as text. docs/simulate.md describes both."""

import math
from collections import Counter
from fractions import Fraction
from itertools import accumulate
from statistics import NormalDist
from typing import TypedDict

from game.computer.simulation import Outcome, Simulation

_Z = NormalDist().inv_cdf(0.975)


class SimulationTotals:
    """Exact sums, so that the order in which games end makes no difference."""

    def __init__(self, simulation: Simulation) -> None:
        self.simulation = simulation
        self.games = self.turns = self.shared_wins = 0
        self.player_wins = [Fraction()] * len(simulation.levels)
        self.seat_wins = dict.fromkeys(simulation.seats, Fraction())
        self.starter_wins = Fraction()
        self.lengths = Counter[int]()
        """How many finished games took each number of turns."""

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.turns += outcome.turns
        if not outcome.winners:
            return
        self.lengths[outcome.turns] += 1
        self.shared_wins += len(outcome.winners) > 1
        part = Fraction(1, len(outcome.winners))
        for seat in outcome.winners:
            self.player_wins[outcome.seating.index(seat)] += part
            self.seat_wins[seat] += part
            if seat == outcome.starter:
                self.starter_wins += part


class GameLength(TypedDict):
    """How many turns the finished games took."""

    mean: float
    min: int
    median: int
    p90: int
    max: int


class Report(TypedDict):
    """What `simulate --json` prints."""

    game: str
    board: str
    house_rules: dict[str, bool]
    players: list[str]
    seed: int
    games: int
    interrupted: bool
    unfinished: int
    turn_cap: int
    turns: int
    length: GameLength | None
    shared_wins: int
    win_share: list[float]
    win_interval: list[list[float]]
    seats: list[int]
    seat_share: list[float]
    seat_interval: list[list[float]]
    starter_share: float
    starter_interval: list[float]


def as_data(totals: SimulationTotals) -> Report:
    simulation, finished = totals.simulation, totals.lengths.total()

    def share(wins: Fraction) -> float:
        return float(wins / finished) if finished else 0.0

    return {
        "game": simulation.game,
        "board": simulation.board.name,
        "house_rules": simulation.house_rules,
        "players": list(simulation.levels),
        "seed": simulation.seed,
        "games": totals.games,
        "interrupted": totals.games < simulation.games,
        "unfinished": totals.games - finished,
        "turn_cap": simulation.turn_cap,
        "turns": totals.turns,
        "length": _length(totals.lengths) if finished else None,
        "shared_wins": totals.shared_wins,
        "win_share": [share(wins) for wins in totals.player_wins],
        "win_interval": [interval(share(wins), finished) for wins in totals.player_wins],
        "seats": list(simulation.seats),
        "seat_share": [share(wins) for wins in totals.seat_wins.values()],
        "seat_interval": [interval(share(wins), finished) for wins in totals.seat_wins.values()],
        "starter_share": share(totals.starter_wins),
        "starter_interval": interval(share(totals.starter_wins), finished),
    }


def interval(share: float, games: int) -> list[float]:
    """Wilson's 95% interval, which stays sound for few games and for shares near 0 or 1."""
    if not games:
        return [0.0, 1.0]
    weight = _Z**2 / games
    middle = share + weight / 2
    reach = math.sqrt(weight * share * (1 - share) + weight**2 / 4)
    return [round(abs(middle + side * reach) / (1 + weight), 6) for side in (-1, 1)]


def _length(lengths: Counter[int]) -> GameLength:
    turns, games = sorted(lengths), lengths.total()
    no_longer = list(accumulate(lengths[length] for length in turns))

    def within(percent: int) -> int:
        return next(it for it, count in zip(turns, no_longer, strict=True) if 100 * count >= percent * games)

    return {
        "mean": sum(length * count for length, count in lengths.items()) / games,
        "min": turns[0],
        "median": within(50),
        "p90": within(90),
        "max": turns[-1],
    }


def as_text(totals: SimulationTotals) -> str:
    data = as_data(totals)
    games = f"{totals.games:,} {'game' if totals.games == 1 else 'games'}"
    rules = ", ".join(f"{name}={str(value).lower()}" for name, value in data["house_rules"].items())
    board = f"{data['board']} ({rules})" if rules else data["board"]
    lines = [f"{games} of {data['game']} with seed {data['seed']}", f"Board: {board}"]
    if data["interrupted"]:
        lines.append(f"Interrupted: {totals.simulation.games:,} were planned.")
    if length := data["length"]:
        lines += [
            *_table(data),
            "Turns in a game: {mean:,.1f} on average, from {min:,} to {max:,}; ".format(**length)
            + "half end within {median:,}, nine in ten within {p90:,}".format(**length),
            f"Shared wins: {data['shared_wins']:,}",
        ]
    lines.append(f"Unfinished after {data['turn_cap']:,} turns: {data['unfinished']:,}")
    return "\n".join(lines)


def _table(data: Report) -> list[str]:
    def row(name: str, share: float, bounds: list[float]) -> str:
        return f"{name:<18}{share:>7.1%}   {bounds[0]:>6.1%} to {bounds[1]:.1%}"

    players = [f"player {number}, {level}" for number, level in enumerate(data["players"], 1)]
    seats = [f"seat {seat}" for seat in data["seats"]]
    lead = 100 * (data["starter_share"] - 1 / len(players))
    return [
        "",
        f"{'':<18}{'wins':>7}    95% interval",
        *map(row, players, data["win_share"], data["win_interval"]),
        "",
        *map(row, seats, data["seat_share"], data["seat_interval"]),
        row("the starter", data["starter_share"], data["starter_interval"])
        + f"   ({lead:+.1f} points on an even share)",
        "",
    ]
