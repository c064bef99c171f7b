"""The meter: lengths, verdicts, and the pace that it assumes."""

import random
from statistics import median

import pytest
from msgspec.structs import replace

from game.board_files.read_write import classic_board, validate_board
from game.computer.meter import LARGE_EDGE, RISK, SMALL_EDGE, Meter, Reading, SeatTest
from game.computer.players import run_to_end
from game.computer.simulation import Simulation
from game.games.catalogue import GAMES
from game.games.mensch.board import Zone
from tests.benchmarks.pace import action_seconds
from tests.scenes.editor.hands import through

MENSCH, VLACEK = GAMES["mensch"], GAMES["vlacek"]


def verdict_for(shares, rng):
    test = SeatTest(tuple(range(len(shares))))
    while test.verdict == "unsure":
        test.add(tuple(rng.choices(range(len(shares)), shares)))
    return test.verdict


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(("edge", "is_fair"), [(SMALL_EDGE, True), (LARGE_EDGE, False), (-LARGE_EDGE, False)])
def test_verdicts_are_seldom_wrong_though_it_looks_after_every_game(players, edge, is_fair):
    rng, shares = (
        random.Random(1),
        [1 / players + edge] + [1 / players - edge / (players - 1)] * (players - 1),
    )
    wrong = sum((verdict_for(shares, rng) == "fair") != is_fair for _run in range(100))
    assert wrong <= 100 * RISK + 3  # The three allow for the chance in a hundred runs.


def test_it_gives_a_length_while_unsure_and_then_names_the_favoured_seat():
    classic = classic_board(MENSCH)
    # Seat 0 comes in just before the only gate, and seat 2 far from it.
    board = replace(classic, starts=(38, 30, 1, 10), zones=(replace(classic.zones[0], springboards=()),))
    assert not validate_board(MENSCH, board)
    meter, readings = Meter(MENSCH, board, 2), []
    assert meter.reading == Reading()
    while not meter.is_done:
        if meter.advance():
            readings.append(meter.reading)
    assert readings[0].minutes
    assert readings[0].verdict_in_words({}) == "Not sure yet"
    assert readings[-1].verdict_in_words({0: "Red", 2: "Blue"}) in ("Red has it easier", "Blue has it harder")


def test_the_classic_ring_is_found_fair():
    assert run_to_end(Meter(MENSCH, classic_board(MENSCH), 2).work).verdict == "fair"


def test_a_house_rule_changes_the_length():
    def minutes(**house_rules):
        return run_to_end(Meter(VLACEK, classic_board(VLACEK), 4, house_rules=house_rules).work).minutes

    assert minutes(exact_terminus=True) > minutes(exact_terminus=False)


def test_it_gives_up_on_a_board_whose_games_go_on_and_on():
    ring = through((0, 0), (200, 0), (200, 200), (0, 200), (0, 1))
    zones = tuple(Zone(gate, through((gate, 1), (gate, 4)), ()) for gate in (2, 4, 6, 8))
    board = replace(classic_board(MENSCH), track=ring, starts=(10, 11, 12, 13), zones=zones)
    assert not validate_board(MENSCH, board)
    meter = Meter(MENSCH, board, 4)
    assert run_to_end(meter.work) == Reading(is_too_long=True)
    assert meter.played == 5


def test_the_length_follows_the_number_of_turns():
    def minutes_a_turn(players):
        simulation = Simulation("vlacek", classic_board(VLACEK), {}, ("normal",) * players, 1, 100)
        turns = median(simulation.play(number).turns for number in range(100))
        return run_to_end(Meter(VLACEK, simulation.board, players, games=100).work).minutes / turns

    assert 4 < 60 * minutes_a_turn(2) <= 60 * minutes_a_turn(4) < 9


@pytest.mark.parametrize("name", ["mensch", "vlacek", "popeye"])
def test_the_stated_pace_is_that_of_the_table(launch, name):
    assert action_seconds(launch().app, name, (0, 1)) == pytest.approx(GAMES[name].action_seconds, rel=0.2)
