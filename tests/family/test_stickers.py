"""Stickers are earned by what really happened, and most of them without winning."""

from collections import Counter
from dataclasses import replace

import pytest
from msgspec import structs

from game.board_files.read_write import short_board
from game.engine.actions import PASS, Throw
from game.engine.match import Position
from game.family.collections import collections_of, first_earned_in
from game.family.game_result import result_of
from game.family.milestones import MILESTONES
from game.family.people import Person
from game.family.results import CUP, EarlierWins, GameResult, Placing
from game.family.stickers import CUP_STICKER, all_records, all_stickers
from game.games.catalogue import GAMES
from game.games.mensch.state import Jump, Move
from game.games.popeye.state import Holed, Stroke
from game.games.vlacek.state import Drive, Show, State, Train
from game.play.session import GameSession
from game.ui.drawing import art
from tests.benchmarks.stickers import albums
from tests.tables import play_randomly, session_at, setup_for


def earned(session, *actions):
    """For each seat, its stickers and scores after these actions. A number stands for a throw."""
    for action in actions:
        session.apply(Throw((action,)) if isinstance(action, int) else action)
    players = result_of(session, 0).players
    return {it.seat: {**dict.fromkeys(it.stickers), "scores": it.scores} for it in players}


def trains(first, second, kinds=("human", "human")):
    return GameSession(setup_for("vlacek", kinds), Position(State((first, None, second, None), 0)))


@pytest.mark.parametrize(("third", "pushed"), [("6", 3), ("7", 2)])
def test_a_push_counts_the_pawns_that_moved(third, pushed):
    pieces = {"0": ["1", "home", "home", "home"], "2": ["4", "5", third, "home"]}
    seats = earned(session_at("mensch", {"pieces": pieces}, 3), Move(1, 4))
    assert ("mensch/push_three" in seats[0]) == (pushed == 3)
    assert seats[0]["scores"]["mensch/longest_push"] == pushed
    assert ["mensch/pushed" in it for it in seats.values()] == [False, True]


@pytest.mark.parametrize("choice", [Jump(), PASS])
def test_only_a_jump_that_is_made_counts(choice):
    springboard = max(setup_for("mensch").board.springboards)
    pieces = {"0": [str(springboard - 1), "home", "home", "home"], "2": ["home"] * 4}
    seats = earned(session_at("mensch", {"pieces": pieces}, 1), Move(springboard - 1, springboard), choice)
    assert ("mensch/jump" in seats[0]) == (choice == Jump())


def test_a_move_that_was_taken_back_earns_nothing():
    pieces = {"0": ["1", "20", "home", "home"], "2": ["4", "5", "6", "home"]}
    session = session_at("mensch", {"pieces": pieces}, 3)
    session.apply(Move(1, 4))
    session.undo()
    assert "mensch/push_three" not in earned(session, Move(20, 23))[0]


@pytest.mark.parametrize("by_bike", [True, False])
def test_the_side_tracks_have_their_own_stickers(by_bike):
    ends = {it.kind: it.ends[0] for it in setup_for("vlacek").board.side_tracks}
    session = trains(Train(ends["bike"], pending="bike"), Train(ends["doksy"] - 1))
    seats = earned(session, 1, Drive(by_bike), 1)
    assert ["vlacek/bike" in it for it in seats.values()] == [by_bike, False]
    assert ["vlacek/swim" in it for it in seats.values()] == [False, True]


def test_a_duel_goes_to_its_winner_whoever_began_it():
    seats = earned(trains(Train(2), Train(3)), 1, Show("stone"), Show("paper"))
    assert [it["scores"].get("vlacek/duels") for it in seats.values()] == [None, 1]
    assert "vlacek/duel" not in seats[2]


@pytest.mark.parametrize(("third_throw", "sticker"), [(1, "common/patience"), (2, "vlacek/green")])
def test_a_signal_brings_patience_or_a_green_light(third_throw, sticker):
    signal = setup_for("vlacek").board.signals[0]
    seats = earned(trains(Train(signal, pending="signal"), Train(waiting=True)), *[1] * 8, third_throw)
    assert seats[0].keys() & {"common/patience", "vlacek/green"} == {sticker}
    assert "common/patience" not in seats[2]


@pytest.mark.parametrize("third", [6, 5])
def test_three_sixes_must_be_a_players_own(third):
    seats = earned(trains(Train(waiting=True), Train(waiting=True)), 6, 1, 1, 1, 6, 6, third)
    assert ["common/sixes" in it for it in seats.values()] == [third == 6, False]


@pytest.mark.parametrize(("other", "is_comeback"), [(Train(1, homeward=True), True), (Train(9), False)])
def test_a_win_from_last_place(other, is_comeback):
    session = trains(Train(3, homeward=True), other, kinds=("human", "easy"))
    seats = earned(session, 1, 2, 2)
    assert session.match.winners == (0,)
    assert ("common/comeback" in seats[0]) == is_comeback
    assert {"common/win", "common/computer"} <= seats[0].keys()
    assert seats[2] == {"scores": {}}


@pytest.mark.parametrize("from_the_tee", [True, False])
def test_a_hole_in_one_begins_on_the_tee(from_the_tee):
    course = ("T..1..2..", ".........", "....3....", "4..5..6..", ".........", ".........") + ("." * 9,) * 3
    position = {"flag": 1, "olivia": "i9", "brutus": "a9", "holed": {}}
    position["balls"] = {"0": "tee" if from_the_tee else "b1", "2": "tee"}
    session = session_at("popeye", position, 2, 3, course=course, starter=0)
    events = session.apply(Stroke("ball", 3, 3 if from_the_tee else 2))
    assert any(isinstance(it, Holed) for it in events)
    assert ("popeye/from_the_tee" in earned(session)[0]) == from_the_tee


def test_nearly_every_sticker_comes_to_somebody_who_never_wins(window):
    losers, everybody, scored = set(), Counter(), set()
    for name, games in (("mensch", 15), ("vlacek", 15), ("popeye", 3)):
        for seed in range(games):
            setup = setup_for(name, ("human", "human", "human", "easy")[seed % 2 :], seed)
            if name == "popeye":
                setup = replace(setup, board=structs.replace(setup.board, balls=2))
            session = play_randomly(GameSession(setup))
            for it in result_of(session, 0).players:
                everybody.update(it.stickers)
                scored.update(it.scores)
                losers.update(it.stickers if it.place > 1 else ())
    # These need another table than this one, or an aim that random play lacks. Each has its own test.
    others = {CUP_STICKER.name, "popeye/from_the_tee", "popeye/cart", "common/normal", "common/hard"}
    names = (
        {it.name for it in all_stickers()} - {it.name for it in MILESTONES} - others - {"common/real_dice"}
    )
    assert names <= set(everybody)
    assert names - losers == {"common/win", "common/comeback"}
    assert scored == {it.name for it in all_records()}


def test_each_has_a_picture_and_a_name_of_its_own(window):
    for things in (all_stickers(), all_records()):
        assert len({it.name for it in things}) == len(things)
        assert all(max(art.picture(it.picture, 40).get_bounding_rect().size) > 20 for it in things)
    assert {it.name.partition("/")[0] for it in all_stickers()} <= {"common", *GAMES}


def finished(setup):
    return earned(play_randomly(GameSession(setup)))


@pytest.mark.parametrize("kind", ["easy", "normal", "hard"])
@pytest.mark.parametrize("took_over", [False, True])
def test_each_level_of_computer_has_its_sticker_unless_it_only_took_over(kind, took_over):
    session = trains(Train(3, homeward=True), Train(9), kinds=("human", "human" if took_over else kind))
    session.hand_over(structs.replace(session.setup.player(2), kind=kind))
    levels = earned(session, 3)[0].keys() & {"common/easy", "common/normal", "common/hard"}
    assert levels == (set() if took_over else {f"common/{kind}"})


def test_a_board_of_ones_own_real_dice_and_a_cart():
    usual, special = setup_for("vlacek"), {"common/own_board", "common/real_dice"}
    assert not finished(replace(usual, board=short_board(usual.game)))[0].keys() & special
    ours = replace(usual, board=structs.replace(usual.board, brakes=()), real_dice=True)
    assert finished(ours)[0].keys() >= special
    golf = play_randomly(GameSession(setup_for("popeye", rules={"caddy_driver": True})), 2000)
    riders = {it.seat for step in golf.match.steps for it in step.events if getattr(it, "by", "") == "caddy"}
    assert {seat for seat, it in earned(golf).items() if "popeye/cart" in it} == riders != set()


@pytest.mark.parametrize("comes_back", [False, True])
@pytest.mark.parametrize("name", ["mensch", "vlacek"])
def test_whoever_leaves_the_game_to_a_computer_keeps_the_result_but_earns_nothing(name, comes_back):
    session = GameSession(setup_for(name))
    person = session.setup.player(0)
    session.hand_over(structs.replace(person.credited, kind="hard", person=person.person_id))
    play_randomly(session)
    if comes_back:
        session.hand_over(person)
    left, stayed = result_of(session, 0).players
    assert (left.person, left.stickers, left.scores) == (person.person_id, (), {})
    assert stayed.stickers and stayed.scores


def test_what_somebody_did_before_leaving_is_theirs():
    session = trains(Train(waiting=True), Train(waiting=True))
    for face in (6, 1, 1, 1, 6, 6, 6):
        session.apply(Throw((face,)))
    person = session.setup.player(0)
    session.hand_over(structs.replace(person, kind="hard", person=person.person_id))
    left = earned(play_randomly(session))[0]
    assert "common/sixes" in left
    assert "common/first_game" not in left
    assert left["scores"]["common/sixes"] == 3


IDA = Person("ida", "Ida", "bob", "Red")


def history(*games, days_apart=0):
    """Each is a game's name and Ida's help. She always comes last, with four sixes."""
    results = {}
    for number, (game, level) in enumerate(games, 1):
        deeds = {"stickers": ("common/first_game",), "scores": {"common/sixes": 4}}
        placing = Placing(0, "human", "Red", person="ida", help=level, place=4, **deeds)
        results[str(number)] = GameResult(str(number), game, (placing,), ended_at=number * days_apart * 86400)
    return results


def milestones_by_result(results, earlier=()):
    news = {int(it): first_earned_in(it, [IDA], results, earlier).get(0, ()) for it in results}
    return {name.removeprefix("common/"): number for number, names in news.items() for name in names}


def test_each_milestone_comes_once_even_to_somebody_who_never_wins():
    results = history(*[(name, "none") for name in GAMES] * 17, *[(CUP, "none")] * 5, days_apart=1)
    assert milestones_by_result(results) == {
        "first_game": 1,
        "all_games": 3,
        "games_10": 10,
        "days_10": 10,
        "less_help": 15,
        "games_25": 25,
        "sixes_100": 25,
        "games_50": 50,
        "cups_5": 56,
    }


def test_less_help_is_less_than_ever_before_and_old_wins_count_as_games():
    results = history(*(("mensch", it) for it in ("some", "much", "much", "some", "much")))
    earlier = [EarlierWins("first release", "ida", 8)]
    assert milestones_by_result(results, earlier) == {"first_game": 1, "games_10": 2, "less_help": 4}
    assert "common/less_help" in collections_of([IDA], results.values(), earlier)[0].stickers


def test_a_family_still_finds_stickers_on_its_tenth_evening():
    first, *_between, ninth, tenth = albums(seed=0, evenings=10)
    assert all(len(it) < len(all_stickers()) / 2 for it in first)
    assert all(then < now for then, now in zip(ninth, tenth, strict=True))
