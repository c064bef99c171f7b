"""The sums and intervals of a simulation, and its cap."""

import pytest

from game.board_files.read_write import classic_board
from game.computer.report import SimulationTotals, as_data, as_text, interval
from game.computer.simulation import Outcome, Simulation
from game.games.catalogue import GAMES


def simulation(players=2, **more):
    game = GAMES["mensch"]
    return Simulation(
        "mensch", classic_board(game), game.house_rule_values({}), ("easy",) * players, 1, 4, **more
    )


def test_wins_are_followed_through_the_seats_and_unfinished_games_are_left_out():
    totals = SimulationTotals(simulation())
    totals.add(Outcome((0, 2), starter=0, winners=(0,), turns=10))
    totals.add(Outcome((2, 0), starter=0, winners=(2,), turns=30))
    totals.add(Outcome((0, 2), starter=2, winners=(0, 2), turns=80))
    totals.add(Outcome((2, 0), starter=2, winners=(), turns=1000))
    data = as_data(totals)
    assert data["win_share"] == pytest.approx([5 / 6, 1 / 6])
    assert (data["seat_share"], data["starter_share"]) == ([0.5, 0.5], 0.5)
    assert (data["games"], data["unfinished"], data["shared_wins"], data["turns"]) == (4, 1, 1, 1120)
    assert data["length"] == {"mean": 40, "min": 10, "median": 30, "p90": 80, "max": 80}


def test_a_game_stops_at_the_cap():
    totals = SimulationTotals(capped := simulation(turn_cap=5))
    totals.add(capped.play(0))
    assert (as_data(totals)["turns"], as_data(totals)["length"]) == (5, None)
    assert as_text(totals).endswith("Interrupted: 4 were planned.\nUnfinished after 5 turns: 1")


def test_the_interval_is_wilsons():
    assert interval(0.5, 100) == pytest.approx([0.4038, 0.5962], abs=1e-4)
    assert interval(0, 10) == pytest.approx([0, 0.2775], abs=1e-4)


@pytest.mark.parametrize(("players", "orders"), [(2, 2), (3, 6), (4, 24)])
def test_every_order_at_the_table_comes_up_and_each_round_has_everybody_in_every_seat(players, orders):
    seatings = simulation(players).seatings
    assert len(seatings) == len(set(seatings)) == orders
    assert len({it for seating in seatings[:players] for it in enumerate(seating)}) == players**2
