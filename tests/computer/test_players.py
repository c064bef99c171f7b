import os
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.board_files.read_write import classic_board, read_board
from game.computer.network import SCALE, Network, Weights
from game.computer.players import WORK, run_to_end, think
from game.engine.actions import PASS, THROW, Throw
from game.engine.chance import Lots
from game.engine.definition import BREADTH
from game.engine.match import Match
from game.engine.rules import DEFAULT_SEATS
from game.games.catalogue import GAMES
from game.games.mensch.board import Zone
from game.games.vlacek.state import Show
from game.system.resources import shipped
from tests.benchmarks import longest_choice, strength
from tests.notation import notation_for
from tests.outcomes import outcomes

LEVELS = ("easy", "normal", "hard")
COURSE = [
    "....3....",
    ".1.....4.",
    ".........",
    "2.....5..",
    "....T....",
    "..O.....B",
    ".6.......",
    ".........",
    ".........",
]


def rules_for(name, players=2, board=None, **house_rules):
    game = GAMES[name]
    return game.make_rules(
        board or classic_board(game), DEFAULT_SEATS[players], game.house_rule_values(house_rules)
    )


def play(name, rules, levels, seed=1, turns=1000):
    """Returns the match, and the most steps that a choice took."""
    match, most = Match(rules, seed), 0
    while not match.winners and match.position.turns < turns:
        if match.dice:
            match.apply(THROW)
            continue
        level = levels[rules.seats.index(match.actor) % len(levels)]
        thought = think(GAMES[name], rules, match.state, level, len(match.steps))
        action, steps = run_to_end(counted(thought))
        match.apply(action)
        most = max(most, steps)
    return match, most


def counted(thought):
    steps = 0
    try:
        while True:
            yield next(thought)
            steps += 1
    except StopIteration as done:
        return done.value, steps


def popeye_query(dice, level, balls, holed, olivia="c6", brutus="i6", flag=1):
    position = {"flag": flag, "olivia": olivia, "brutus": brutus, "balls": balls, "holed": holed}
    query = {"game": "popeye", "course": COURSE, "starter": 0, "turn": 0}
    return query | {"position": position, "dice": dice, "level": level}


@pytest.mark.parametrize("path", sorted(shipped("boards").glob("*.yaml")), ids=lambda path: path.stem)
@pytest.mark.parametrize(("players", "turned_round"), [(3, False), (4, True)])
def test_the_levels_finish_on_every_board_with_every_house_rule(path, players, turned_round):
    game, board = read_board(path, GAMES)
    house_rules = {rule.name: rule.default != turned_round for rule in game.house_rules}
    match, _ = play(game.name, rules_for(game.name, players, board, **house_rules), LEVELS)
    assert match.winners


def test_hard_finishes_against_itself_where_the_last_pawn_may_circle():
    match, _ = play("mensch", rules_for("mensch", last_piece_waits=False), ["hard"], turns=300)
    assert match.winners


@pytest.mark.parametrize("level", LEVELS)
def test_a_loser_does_not_circle_to_put_off_the_end(level):
    pieces = {"0": ["38", "z29.1", "z19.1", "z9.1"], "2": ["z39.4", "z29.4", "z19.4", "z9.4"]}
    query = {"game": "mensch", "position": {"pieces": pieces, "bonus": 2}, "turn": 0, "dice": [4]}
    query["house_rules"] = {"last_piece_waits": False}
    assert len(outcomes(query)) > 1
    assert [end["winners"] for end in outcomes(query | {"level": level})] == [[2]]


@pytest.mark.parametrize("level", LEVELS)
def test_a_beaten_player_takes_even_a_poor_way_in(level):
    pieces = {"0": ["38", "23", "z19.3", "z9.3"], "2": ["z39.4", "z29.4", "z19.4", "z9.4"]}
    query = {"game": "mensch", "position": {"pieces": pieces, "bonus": 2}, "turn": 0, "dice": [2]}
    (end,) = outcomes(query | {"level": level})
    assert "z39.1" in end["pieces"]["0"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_takes_the_only_place_that_three_rivals_have_left(level):
    pieces = {
        "0": ["z39.3", "z29.4", "z19.2", "z9.3"],
        "1": ["z39.2", "z29.3", "z19.1", "z9.2"],
        "2": ["30", "38", "z19.3", "z9.4"],
        "3": ["z39.4", "z29.2", "z19.4", "z9.1"],
    }
    query = {"game": "mensch", "position": {"pieces": pieces, "bonus": 0}, "turn": 2, "dice": [2]}
    (end,) = outcomes(query | {"level": level})
    assert "z39.1" in end["pieces"]["2"]


def test_easy_never_walks_past_a_zone_whose_best_place_it_can_take():
    pieces = {"0": ["38", "home", "home", "home"], "2": ["home"] * 4}
    notation = notation_for({"game": "mensch", "position": {"pieces": pieces, "bonus": None}, "turn": 0})
    rules = notation.rules
    thrown = rules.apply(notation.state, Throw((5,)))[0]
    assert len(rules.choices(thrown)) == 2
    moves = [run_to_end(think(GAMES["mensch"], rules, thrown, "easy", seed)) for seed in range(100)]
    assert {rules.board.points.get(move.target) for move in moves} == {4}


@pytest.mark.parametrize(("rival", "own_end"), [("39", "39"), ("20", "7")])
def test_the_last_pawn_jumps_away_from_its_zone_only_to_push_a_rival_past_theirs(rival, own_end):
    pieces = {"0": ["2", "z39.4", "z29.3", "z9.4"], "2": [rival, "z29.4", "z19.4", "z9.3"]}
    query = {"game": "mensch", "position": {"pieces": pieces, "bonus": None}, "turn": 0, "dice": [5]}
    (end,) = outcomes(query | {"level": "hard"})
    assert own_end in end["pieces"]["0"]


def test_easy_plays_popeye_briskly():
    turns = [play("popeye", rules_for("popeye"), ["easy"], seed)[0].position.turns for seed in range(10)]
    assert max(turns) < 60


def large_board(name):
    classic = classic_board(GAMES[name])
    if name == "mensch":
        zones = tuple(Zone(gate, ((0, 0),) * 9, (gate - 70,)) for gate in (399, 299, 199, 99))
        return replace(classic, track=((0, 0),) * 400, starts=(0, 300, 200, 100), zones=zones)
    coasters = classic.coasters + classic.coasters[-1:] * 81
    return replace(
        classic, across=10, down=9, balls=1, coasters=coasters, caddy_coasters=classic.caddy_coasters * 4
    )


@pytest.mark.parametrize(("name", "house_rules"), [("mensch", {}), ("popeye", {"caddy_driver": True})])
def test_the_work_is_bounded_on_a_board_ten_times_as_large(name, house_rules):
    rules = rules_for(name, 2, large_board(name), **house_rules)
    match, most = play(name, rules, ["hard", "normal"], turns=120)
    assert 0 < most < WORK + 2 * BREADTH
    assert match.winners or name == "mensch"


def test_hard_plays_as_normal_does_on_a_lap_that_is_too_long_for_its_network():
    def steps(side, level):
        rules = rules_for("mensch", 2, longest_choice.ring(side, springboards=False))
        return play("mensch", rules, [level])[0].steps

    assert steps(20, "hard") == steps(20, "normal")
    assert steps(12, "hard") != steps(12, "normal")


def test_few_states_are_weighed_on_very_large_coasters():
    rules = rules_for("popeye", 2, longest_choice.course(22, 2, 2))
    state = rules.set_up(Lots(1))[0]
    beside_olivia = replace(state, balls=(state.olivia + 1, *state.balls[1:]), flag=1, phase="throw")
    thrown = rules.apply(beside_olivia, Throw((1, 2)))[0]
    assert max(len(rules.choices(rules.apply(thrown, it)[0])) for it in rules.choices(thrown)) > 400
    assert run_to_end(counted(think(GAMES["popeye"], rules, thrown, "hard", 1)))[1] < BREADTH / 2


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_does_not_depend_on_the_dice_to_come(level):
    """After a stroke that holes, the next die moves the flag; nothing else may differ."""
    ends = []
    for coming in range(1, 7):
        query = popeye_query([2, 5, coming], level, {"0": "d2", "2": "h8"}, {"0": 0, "2": 0})
        (end,) = outcomes(query)
        assert end.pop("flag") == coming
        ends.append(end)
    assert all(end == ends[0] for end in ends)


@pytest.mark.parametrize("level", LEVELS)
def test_hands_are_even_and_blind_to_the_other_hand(level):
    notation = notation_for(
        {"game": "vlacek", "position": {"trains": {"0": "2 out", "2": "5 out"}}, "turn": 0}
    )
    rules = notation.rules
    duel = rules.apply(notation.state, Throw((3,)))[0]

    def answers(hand):
        state = rules.apply(duel, Show(hand))[0]  # Not even concealed.
        return [run_to_end(think(GAMES["vlacek"], rules, state, level, seed)).hand for seed in range(900)]

    assert answers("paper") == answers("stone") == answers("scissors")
    assert [255 < count < 345 for count in Counter(answers("paper")).values()] == [True] * 3


def test_another_process_with_another_hash_order_plays_the_same_games():
    code = (
        "from tests.computer.test_players import *\n"
        "for name in GAMES:\n"
        "    print(play(name, rules_for(name), ['hard', 'easy'], turns=16)[0].steps)"
    )

    def games(hash_seed):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", code], env=env, cwd=Path(__file__).parents[2])

    assert games("1") == games("2")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_both_dice_are_combined_to_hole(level):
    (end,) = outcomes(popeye_query([2, 6, 3], level, {"0": "d8", "2": "h8"}, {"0": 2, "2": 0}))
    assert end["holed"]["0"] == 3


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("dice", [(2, 3), (3, 5), (1, 3)])
def test_a_ball_goes_straight_into_the_hole_and_not_by_way_of_olivia(level, dice):
    notation = notation_for(popeye_query(dice, level, {"0": "b5", "2": "h9"}, {"0": 1, "2": 0}, olivia="c1"))
    rules = notation.rules
    thrown = rules.apply(notation.state, Throw(dice))[0]
    action = run_to_end(think(GAMES["popeye"], rules, thrown, level, 1))
    assert rules.apply(thrown, action)[0].holed[0] == 2


def test_normal_moves_no_second_figure_for_nothing():
    rules, gain = rules_for("popeye"), GAMES["popeye"].logic.strategy.gain
    steps = [step for seed in range(10) for step in play("popeye", rules, ["normal"], seed)[0].steps]
    seconds = [it for it in steps if len(it.before.state.dice) == 1 and it.before.state.phase == "stroke"]
    assert any(step.action == PASS for step in seconds)
    for step in seconds:
        before, after = step.before.state, rules.apply(step.before.state, step.action)[0]
        if step.action != PASS and after.phase != "place":
            assert gain(rules, after, step.seat) > gain(rules, before, step.seat)


def test_hard_sets_brutus_on_the_leader():
    balls, holed = {"0": "h9", "1": "h1", "2": "e5", "3": "b5"}, {"0": 0, "1": 2, "2": 0, "3": 0}
    (end,) = outcomes(popeye_query([4, 3], "hard", balls | {"2": "tee"}, holed, flag=3))
    assert end["brutus"] in [column + row for column in "defghi" for row in "123"]


def test_hard_keeps_olivia_from_the_leader():
    query = popeye_query([4, 5], "hard", {"0": "h9", "2": "e3"}, {"0": 0, "2": 2}, olivia="c1", brutus="i8")
    (end,) = outcomes(query)
    assert end["olivia"] not in [column + row for column in "abc" for row in "123"]


@pytest.mark.parametrize(("name", "games"), [("mensch", 60), ("popeye", 30)])
def test_normal_beats_easy(name, games):
    rules = rules_for(name)
    matches = [
        strength.play(GAMES[name], rules, seed, {0: "normal", 2: "easy"}, 0, []) for seed in range(games)
    ]
    assert sum(match.winners == (0,) for match in matches) > sum(match.winners == (2,) for match in matches)


def test_the_packed_network_agrees_with_plain_arithmetic():
    chance = random.Random(1)

    def row(length):
        return [chance.randint(-SCALE, SCALE) for _ in range(length)]

    features = {"a": [row(9), row(9)], "b": [row(9)]}
    weights = Weights(3, features, [row(5) for _ in range(9)], row(5), row(5), 300)
    (a0, a1), (b0,) = weights.features.values()
    pooled = [(max(0, x + z) + max(0, y)) / SCALE for x, y, z in zip(a0, a1, b0, strict=True)]
    hidden = [
        max(0, sum(it * to[unit] for it, to in zip(pooled, weights.second, strict=True)) + bias) / SCALE
        for unit, bias in enumerate(weights.second_bias)
    ]
    lead = (sum(it * weight for it, weight in zip(hidden, weights.output, strict=True)) + 300) / SCALE
    network = Network(weights)
    parts = [network.part([[("a", 0)], [("a", 7), ("never fitted", 0)]]), network.part([[("b", 0)]])]
    assert 0 < sum(map(bool, hidden)) < 5
    assert network.chance(parts) == pytest.approx(0.5 + 0.5 * lead / (1 + lead**2) ** 0.5)
