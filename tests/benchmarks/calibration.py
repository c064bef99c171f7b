"""Measures whether the chances of winning come true, in games between `normal` players.

    python tests/benchmarks/calibration.py --games 300 --plot reliability.svg

Each game is measured on its shipped boards and on twenty surprise boards, for two, three and four players.
A game gives the chances of all seats at ten random moments, in the middle of a turn too.
"""

import argparse
import random
import statistics
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from game.board_files import read_board
from game.catalogue import GAMES
from game.computer.chances import win_chances
from game.computer.evaluation import share
from game.computer.players import run_to_end
from game.engine.rules import DEFAULT_SEATS
from game.resources import shipped
from tests.benchmarks.strength import play

BINS, MOMENTS, RESAMPLES, SURPRISES = 10, 10, 100, 20
COLOURS = ("#c0392b", "#1f77b4", "#2e8b57", "#8e44ad")


def tally_of_a_game(game, rules, seed):
    """By bin the count, the sum of chances and the sum of wins; then the squared errors of two guesses."""
    match = play(game, rules, seed, dict.fromkeys(rules.seats, "normal"), None, [])
    tally = [0.0] * (3 * BINS + 2)
    for step in random.Random(seed).choices(match.steps, k=MOMENTS):
        for seat, chance in run_to_end(win_chances(game, rules, step.before)).items():
            won, first = share(match.winners, seat), 3 * min(BINS - 1, int(chance * BINS))
            for index, amount in enumerate((1, chance, won), first):
                tally[index] += amount
            tally[-2] += (chance - won) ** 2
            tally[-1] += (1 / len(rules.seats) - won) ** 2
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


def report(name, tallies):
    error, skill = with_interval(mean_error, tallies), with_interval(brier_skill, tallies)
    print(f"{name:<36}{len(tallies):>7} games   mean error {error} points   Brier skill {skill}%", flush=True)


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
        line = " ".join(f"{x},{y}" for x, y in points)
        shapes.append(f'<polyline points="{line}" fill="none" stroke="{colour}"/>')
        shapes += (f'<circle cx="{x}" cy="{y}" r="3" fill="{colour}"/>' for x, y in points)
        shapes.append(text(40, 25 + 20 * number, name, f'fill="{colour}"'))
    style = (
        'viewBox="-70 -20 500 475" width="500" font-family="sans-serif" font-size="14" text-anchor="middle"'
    )
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {style}>', *shapes, "</svg>\n"])


def measure(game, boards, players, games):
    """The boards take turns. No two tables share a seed."""
    rules = [game.make_rules(board, DEFAULT_SEATS[players], {}) for board in boards]
    seeds = range(players * games, (players + 1) * games)
    return [
        tally_of_a_game(game, rules[index * len(rules) // games], seed) for index, seed in enumerate(seeds)
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", default=list(GAMES), metavar="game")
    parser.add_argument("--games", type=int, default=300, help="for each board and number of players")
    parser.add_argument("--boards", type=Path, nargs="+", help="these instead")
    parser.add_argument("--plot", type=Path)
    options = parser.parse_args()
    paths = options.boards or sorted(shipped("boards").glob("*.yaml"))
    files, tallies_by_game = list(map(read_board, paths)), {}
    for game in (GAMES[name] for name in options.names):
        groups = {board.name: [board] for owner, board in files if owner is game}
        if game.surprise and not options.boards:
            groups["surprise boards"] = list(map(game.surprise(), range(SURPRISES)))
        tallies = {
            (name, players): measure(game, boards, players, options.games)
            for name, boards in groups.items()
            for players in DEFAULT_SEATS
        }
        for label in (*groups, *DEFAULT_SEATS):
            chosen = [it for table in tallies if label in table for it in tallies[table]]
            report(f"  {label} players" if label in DEFAULT_SEATS else f"  {label}", chosen)
        tallies_by_game[game.name] = [it for table in tallies.values() for it in table]
        report(game.name, tallies_by_game[game.name])
    if options.plot:
        options.plot.write_text(plot(tallies_by_game), encoding="utf-8")


if __name__ == "__main__":
    main()
