"""Measures whether the chances of winning come true, in games between `normal` players.

    python tests/benchmarks/calibration.py --plot reliability.svg

Each game is measured on its shipped boards, on twenty surprise boards, with each house rule turned round and
on odd boards, for two, three and four players. A game gives the chances of all seats at ten random moments,
in the middle of a turn too. One result would say little about a chance, so each moment is played on to the
end several times.
"""

import argparse
import random
import statistics
import sys
from operator import add
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from game.board_files.read_write import classic_board, read_board
from game.computer.chances import win_chances
from game.computer.evaluation import share
from game.computer.players import run_to_end
from game.engine.rules import DEFAULT_SEATS
from game.games.catalogue import GAMES
from game.system.resources import shipped
from tests.benchmarks.longest_choice import course, line, ring
from tests.benchmarks.playouts import shares_won
from tests.benchmarks.strength import play

BINS, MOMENTS, RESAMPLES, SURPRISES = 10, 10, 100, 20
COLOURS = ("#c0392b", "#1f77b4", "#2e8b57", "#8e44ad")
PLAYOUTS = {"mensch": 50, "popeye": 25}
"""For each moment. Games without compiled rules get `SLOW_PLAYOUTS`."""
SLOW_PLAYOUTS = 10
ODD_BOARDS = {
    "mensch": [ring(10, False), ring(10, True), ring(20, False), ring(20, True), ring(60, False)],
    "vlacek": [line(8, False), line(20, False), line(30, True), line(100, False)],
    "popeye": [course(2, 5, 4), course(5, 3, 2), course(7, 2, 2), course(3, 8, 6)],
}


def tally_of_a_game(game, rules, seed, playouts):
    """By bin the count, the sum of chances and the sum of wins; then the squared errors of two guesses."""
    match, lot = play(game, rules, seed, dict.fromkeys(rules.seats, "normal"), None, []), random.Random(seed)
    tally, results = [0.0] * (3 * BINS + 2), {seat: share(match.winners, seat) for seat in rules.seats}
    for step in lot.choices([it for it in match.steps if not it.before.opening], k=MOMENTS):
        dice = lot.getrandbits(31)
        wins = shares_won(game, rules, step.before.state, playouts, dice) if playouts else results
        for seat, chance in run_to_end(win_chances(game, rules, step.before)).items():
            result, first = results[seat], 3 * min(BINS - 1, int(chance * BINS))
            for index, amount in enumerate((1, chance, wins[seat]), first):
                tally[index] += amount
            tally[-2] += (chance - result) ** 2
            tally[-1] += (1 / len(rules.seats) - result) ** 2
    return tally


def bins_of(tallies):
    """For each bin that is not empty: its count, its mean chance, and how often that came true."""
    total = list(map(sum, zip(*tallies, strict=True)))
    rows = (total[first : first + 3] for first in range(0, 3 * BINS, 3))
    return [(count, said / count, won / count) for count, said, won in rows if count]


def mean_error(tallies):
    """Every bin counts the same, however few chances fall into it."""
    return statistics.fmean(abs(said - won) for _, said, won in bins_of(tallies))


def brier_skill(tallies):
    return 1 - sum(it[-2] for it in tallies) / sum(it[-1] for it in tallies)


def with_interval(measure, tallies):
    """The interval is 95%, from drawing whole games again, since the moments of one game hang together."""
    chance = random.Random(0)
    again = [measure(chance.choices(tallies, k=len(tallies))) for _ in range(RESAMPLES)]
    return f"{100 * measure(tallies):.1f} ± {196 * statistics.stdev(again):.1f}"


def report(name, tables):
    """The mean error of each table, and then that of all together."""
    tallies = [it for table in tables for it in table]
    errors = (f"{with_interval(mean_error, it):>12}" for it in (*tables, tallies))
    print(f"{name:<44}{len(tallies):>6}", *errors, f"{with_interval(brier_skill, tallies):>14}%", flush=True)


def plot(tallies_by_game):
    """The reliability plot as SVG. True chances lie on the diagonal."""

    def text(x, y, words, more=""):
        return f'<text x="{x}" y="{y}" {more}>{words}</text>'

    shapes = ['<rect x="-70" y="-20" width="500" height="475" fill="white"/>']
    for percent in range(0, 101, 20):
        at = 4 * percent
        shapes.append(f'<path d="M{at} 0V400M0 {at}H400" stroke="#ddd"/>')
        shapes += text(at, 420, f"{percent}%"), text(-22, 405 - at, f"{percent}%")
    shapes.append('<path d="M0 400L400 0" stroke="#888" stroke-dasharray="4"/>')
    shapes += text(200, 445, "chance given"), text(-200, -52, "won", 'transform="rotate(-90)"')
    for number, ((name, tallies), colour) in enumerate(zip(tallies_by_game.items(), COLOURS, strict=False)):
        points = [(round(400 * said, 1), round(400 - 400 * won, 1)) for _, said, won in bins_of(tallies)]
        corners = " ".join(f"{x},{y}" for x, y in points)
        shapes.append(f'<polyline points="{corners}" fill="none" stroke="{colour}"/>')
        shapes += (f'<circle cx="{x}" cy="{y}" r="3" fill="{colour}"/>' for x, y in points)
        shapes.append(text(40, 25 + 20 * number, name, f'fill="{colour}"'))
    style = (
        'viewBox="-70 -20 500 475" width="500" font-family="sans-serif" font-size="14" text-anchor="middle"'
    )
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {style}>', *shapes, "</svg>\n"])


def measure(game, boards, house_rules, players, games, playouts=None):
    """The boards take turns. No two numbers of players share a seed."""
    rules = [game.make_rules(board, DEFAULT_SEATS[players], house_rules) for board in boards]
    seeds = range(players * games, (players + 1) * games)
    playouts = PLAYOUTS.get(game.name, SLOW_PLAYOUTS) if playouts is None else playouts
    return [
        tally_of_a_game(game, rules[index * len(rules) // games], seed, playouts)
        for index, seed in enumerate(seeds)
    ]


def cases(game, paths):
    """The name, the boards and the house rules of each."""
    files = map(read_board, paths or sorted(shipped("boards").glob("*.yaml")))
    yield from ((board.name, [board], {}) for owner, board in files if owner is game)
    if paths:
        return
    if game.logic.surprise:
        yield "surprise boards", list(map(game.logic.surprise, range(SURPRISES))), {}
    for rule in game.house_rules:
        name = f"{rule.name} {'off' if rule.default else 'on'}"
        yield name, [classic_board(game)], {rule.name: not rule.default}
    for board in ODD_BOARDS.get(game.name, ()):
        if mistake := next(iter(game.logic.board_format.validate(board)), None):
            sys.exit(f"{board.name} is no valid board: {mistake}")
        yield board.name, [board], {}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", default=list(GAMES), metavar="game")
    parser.add_argument("--games", type=int, default=100, help="for each case and number of players")
    parser.add_argument("--boards", type=Path, nargs="+", help="only these, with the default rules")
    parser.add_argument("--playouts", type=int, help="for each moment; 0 takes only the game's own result")
    parser.add_argument("--plot", type=Path)
    options = parser.parse_args()
    heads = (f"{it:>12}" for it in ("two", "three", "four", "all"))
    print(f"{'mean error, in points':<44}{'games':>6}", *heads, f"{'Brier skill':>15}")
    tallies_by_game = {}
    for game in (GAMES[name] for name in options.names):
        totals = [[] for _ in DEFAULT_SEATS]
        for name, boards, house_rules in cases(game, options.boards):
            tables = [
                measure(game, boards, house_rules, players, options.games, options.playouts)
                for players in DEFAULT_SEATS
            ]
            report(f"  {name}", tables)
            totals = list(map(add, totals, tables))
        if any(totals):
            report(game.name, totals)
            tallies_by_game[game.name] = [it for table in totals for it in table]
    if options.plot:
        options.plot.write_text(plot(tallies_by_game), encoding="utf-8")


if __name__ == "__main__":
    main()
