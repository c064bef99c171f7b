import copy
import random
from dataclasses import replace

import pytest
from msgspec import structs

import game
from game.computer.chances import chance_error, chances_in
from game.computer.evaluation import share
from game.computer.players import run_to_end
from game.engine.actions import FACES, Throw
from game.engine.definition import Strategy
from game.games.catalogue import GAMES
from game.games.vlacek.state import State, Train
from tests.benchmarks import calibration
from tests.benchmarks.longest_choice import line
from tests.benchmarks.playouts import shares_won
from tests.computer.test_players import counted, popeye_query, rules_for
from tests.notation import notation_for


def trains(own, rival):
    return notation_for({"game": "vlacek", "position": {"trains": {"0": own, "2": rival}}, "turn": 0})


@pytest.mark.parametrize("name", game.GAMES)
@pytest.mark.parametrize(("players", "turned_round"), [(2, False), (3, False), (3, True), (4, False)])
def test_the_chances_begin_even_add_up_to_one_and_end_as_the_result(name, players, turned_round):
    house_rules = {rule.name: rule.default != turned_round for rule in GAMES[name].house_rules}
    match = game.Match(name, players=players, seed=players, house_rules=house_rules)
    assert match.win_chances() == pytest.approx(dict.fromkeys(match.seats, 1 / players), abs=0.04)
    while match.legal_actions:
        chances = match.win_chances()
        assert tuple(chances) == match.seats
        assert sum(chances.values()) == pytest.approx(1)
        assert min(chances.values()) >= 0
        match.apply(match.suggest("normal"))
    assert match.win_chances() == {seat: share(match.winners, seat) for seat in match.seats}


@pytest.mark.parametrize(("name", "games"), [("mensch", 150), ("vlacek", 300), ("popeye", 60)])
def test_the_chances_come_true_and_beat_an_even_guess(name, games):
    """Few games allow only a rough check. tests/benchmarks/calibration.py makes the fine one."""
    rules = rules_for(name)
    tallies = [calibration.tally_of_a_game(GAMES[name], rules, seed, 0) for seed in range(games)]
    assert calibration.mean_error(tallies) < 0.08
    assert calibration.brier_skill(tallies) > 0.05


def test_a_long_lead_on_a_bare_line_is_not_safe_until_the_trains_have_met():
    """The loser of a duel there goes all the way back to the station."""
    rules = GAMES["vlacek"].make_rules(line(100, False), (0, 2), {})
    state = State((Train(80, homeward=True), None, Train(30), None), 0)
    played = shares_won(GAMES["vlacek"], rules, state, 300, 0)
    assert played[0] < 0.95
    assert run_to_end(chances_in(GAMES["vlacek"], rules, state)) == pytest.approx(played, abs=0.07)


def test_a_line_full_of_buttons_is_worked_out_in_a_bounded_number_of_small_steps():
    board = structs.replace(line(200, False), buttons=tuple(range(4, 196)))
    rules = GAMES["vlacek"].make_rules(board, (0, 2), {"quick_start": True})
    state = State((Train(3), None, Train(2), None), 0)
    chances, pauses = run_to_end(counted(chances_in(GAMES["vlacek"], rules, state)))
    assert chances == pytest.approx(shares_won(GAMES["vlacek"], rules, state, 200, 0), abs=0.12)
    assert 1000 < pauses < 100_000


@pytest.mark.parametrize("name", game.GAMES)
def test_asking_changes_nothing_and_every_suggestion_is_legal(name):
    asked, left_alone, chance = game.Match(name, seed=3), game.Match(name, seed=3), random.Random(3)
    while asked.legal_actions and asked.turns < 30:
        level = chance.choice(["easy", "normal", "hard"])
        action = asked.suggest(level)
        asked.win_chances()
        assert action in asked.legal_actions
        assert action == copy.copy(asked).suggest(level)
        assert asked.apply(action) == left_alone.apply(action)


def test_a_suggestion_needs_a_level_and_a_game_that_goes_on():
    match = game.Match("vlacek", players=4, seed=1)
    with pytest.raises(ValueError, match="no level 'human'; there are easy, normal, hard"):
        match.suggest("human")
    while match.legal_actions:
        match.apply(match.suggest())
    with pytest.raises(game.IllegalAction, match="the game is over"):
        match.suggest()


def test_a_secret_hand_moves_neither_the_chances_nor_the_suggestion():
    match = game.Match("vlacek", players=4, seed=1)
    while match.legal_actions[0].kind != "show":
        match.apply(match.legal_actions[0])
    twins = [copy.copy(match) for _ in match.legal_actions]
    for twin, hand in zip(twins, match.legal_actions, strict=True):
        twin.apply(hand)
    assert [twin.win_chances() for twin in twins] == [match.win_chances()] * 3
    assert len({twin.suggest() for twin in twins}) == 1


@pytest.mark.parametrize("name", ["mensch", "vlacek"])  # In Popeye the seed also lays the course.
def test_neither_the_chances_nor_the_moves_depend_on_the_dice_to_come(name):
    """Two matches with different seeds are given the same throws."""
    one, other = (game.Match(name, seed=seed, house_rules={"quick_start": True}) for seed in (1, 2))
    chance = random.Random(1)
    while one.legal_actions:
        assert one.win_chances() == other.win_chances()
        action = one.suggest()
        if action.kind == "throw":
            action = Throw((chance.choice(FACES),))
        elif action.kind != "show":  # A hand is drawn by lot.
            assert action == other.suggest()
        assert one.apply(action) == other.apply(action)


def test_two_trains_that_each_need_one_exact_throw_have_the_textbook_chances():
    notation = trains("1 back", "2 back")
    chances = run_to_end(chances_in(GAMES["vlacek"], notation.rules, notation.state))
    assert chances[0] == pytest.approx(6 / 11, abs=0.04)


def test_a_throw_that_wins_is_a_win_before_it_is_played():
    query = popeye_query([2, 5], "normal", {"0": "d2", "2": "h8"}, {"0": 2, "2": 2}) | {"starter": 2}
    notation = notation_for(query)
    thrown = notation.rules.apply(notation.state, Throw((2, 5)))[0]
    assert run_to_end(chances_in(GAMES["popeye"], notation.rules, thrown)) == {0: 1, 2: 0}


@pytest.mark.parametrize(("own", "rival"), [("20 back", "30 out"), ("5 out", "17 back"), ("2 out", "5 out")])
def test_a_game_with_nothing_but_progress_gets_its_chances_by_playing_on(own, rival):
    notation, known = trains(own, rival), GAMES["vlacek"]
    strategy = Strategy(progress=known.logic.strategy.progress)
    plain = replace(known, load_logic=lambda: structs.replace(known.logic, strategy=strategy))
    state = notation.rules.apply(notation.state, Throw((3,)))[0]
    played, pauses = run_to_end(counted(chances_in(plain, notation.rules, state)))
    assert played == pytest.approx(
        run_to_end(chances_in(known, notation.rules, state)), abs=chance_error(plain)
    )
    assert pauses > 1000


@pytest.mark.parametrize("seed", [1, 3, 6])
def test_a_lake_that_is_longer_than_the_whole_line_has_chances(tmp_path, seed):
    (path := tmp_path / "lake.yaml").write_text(
        "format: 1\ngame: vlacek\nname: Lake\nline: [right 10]\n"
        "side_tracks: [{kind: doksy, from: 2, way: [down 5, right 3, up 5]}]\n"
    )
    match, chance = game.Match("vlacek", players=4, seed=seed, board=path), random.Random(seed)
    while not match.winners:
        assert sum(match.win_chances().values()) == pytest.approx(1)
        match.apply(chance.choice(match.legal_actions))
