"""Each rule and ruling of docs/rules/vlacek.md, on the classic board."""

import pytest
from msgspec.structs import replace

from game.board_files.read_write import classic_board
from game.engine.actions import FACES, PASS, THROW, Throw
from game.engine.events import TurnLost
from game.engine.match import IllegalAction, Match, Position
from game.games.vlacek import GAME
from game.games.vlacek.state import HandsShown, Show
from tests.notation import notation_for
from tests.outcomes import outcomes


def query(trains, **more):
    return {
        "game": "vlacek",
        "position": {"trains": dict(zip("0123", trains, strict=False))},
        "turn": 0,
        **more,
    }


def endings(trains, dice, duels=(), **house_rules):
    """Every way in which seat 0's turn can end, as the trains in seat order."""
    found = outcomes(query(trains, dice=dice, duels=list(duels), house_rules=house_rules))
    return {tuple(position["trains"].values()) for position in found}


def alone(train, *dice, **house_rules):
    return {mine for mine, _other in endings([train, "waiting"], dice, **house_rules)}


def match_at(*trains):
    notation = notation_for(query(trains))
    return Match(notation.rules, seed=1, origin=Position(notation.state))


@pytest.mark.parametrize("dice", [(6,), (2, 6), (5, 1, 6)])
def test_a_six_in_three_throws_goes_to_the_arrow_and_no_further(dice):
    assert alone("waiting", *dice, 4) == {"1 out"}


def test_there_is_no_fourth_throw_for_a_six():
    assert alone("waiting", 3, 4, 5, 6) == {"waiting"}


def test_a_drivers_six_gives_no_extra_throw():
    assert alone("2 out", 6, 2) == {"8 out"}


def test_trains_and_special_squares_on_the_way_do_nothing():
    assert endings(["11 out", "14 back"], [5]) == {("16 out", "14 back")}


@pytest.mark.parametrize(
    ("face", "end", "exact_end"),
    [
        (1, "35 out", "35 out"),
        (2, "36 back", "36 back"),
        (3, "35 back", "35 out"),
        (4, "34 back", "34 out"),
        (5, "33 back", "33 out"),
        (6, "32 back brake", "32 out brake"),
    ],
)
def test_the_terminus_with_every_number(face, end, exact_end):
    assert alone("34 out", face) == {end}
    assert alone("34 out", face, exact_terminus=True) == {exact_end}


@pytest.mark.parametrize(
    ("face", "end"),
    list(zip(FACES, ["1 back", "0 back", "1 back", "2 back", "3 back", "3 back"], strict=True)),
)
def test_home_with_every_number(face, end):
    # The 6 rebounds onto the button on square 4, whose throw is the 1.
    assert alone("2 back", face, 1) == {end}


@pytest.mark.parametrize("face", FACES)
def test_only_the_exact_number_wins(face):
    match = match_at("3 back", "waiting")
    match.apply(Throw((face,)))
    assert match.winners == ((0,) if face == 3 else ())


def test_the_station_has_room_for_all():
    assert endings(["5 back", "0 out", "waiting"], [5]) == {("0 back", "0 out", "waiting")}


@pytest.mark.parametrize(("start", "end"), [("18 out", "20 out signal"), ("22 back", "20 back signal")])
def test_a_signal_stops_trains_in_both_directions(start, end):
    assert alone(start, 2) == {end}


@pytest.mark.parametrize("face", FACES)
def test_an_even_throw_clears_the_signal_and_the_next_one_drives(face):
    assert alone("20 out signal", face, 1) == {"20 out signal" if face in (1, 3, 5) else "21 out"}


def test_a_button_gives_another_throw():
    assert alone("31 back", 2, 1) == {"28 back"}


def test_buttons_can_follow_each_other():
    # No throw reaches from one button to the next on the classic board.
    board = replace(classic_board(GAME), buttons=(2, 5))
    rules = GAME.make_rules(board, (0, 1), {"exact_terminus": False})
    match = Match(rules, seed=1, origin=match_at("1 out", "waiting").position)
    for face in (1, 3, 1):
        assert match.actor == 0
        match.apply(Throw((face,)))
    assert (match.state.train(0).square, match.actor) == (6, 1)


def test_a_brake_costs_one_turn_without_a_throw():
    assert alone("10 out", 3) == {"13 out brake"}
    match = match_at("13 out brake", "waiting")
    assert list(match.legal_actions) == [PASS]
    assert TurnLost(0, "brake") in match.apply(PASS)
    assert (match.actor, match.state.train(0).pending, match.position.dice_thrown) == (1, None, 0)


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("8 out", "9 out bike"),
        ("18 back", "17 back bike"),
        ("16 out", "17 out"),
        ("10 back", "9 back"),
        ("22 out", "23 out doksy"),
        ("27 back", "26 back doksy"),
        ("25 out", "26 out"),
        ("24 back", "23 back"),
    ],
)
def test_a_side_tracks_end_works_only_where_it_leads_onward(start, end):
    assert alone(start, 1) == {end}


def test_the_bike_is_chosen_after_the_throw():
    assert list(match_at("9 out bike", "waiting").legal_actions) == [THROW]
    assert alone("9 out bike", 2) == {"bike.2 out", "11 out"}
    assert alone("17 back bike", 1) == {"bike.2 back", "16 back"}


def test_a_throw_runs_through_a_side_track_and_on():
    assert alone("9 out bike", 5) == {"19 out", "14 out"}
    assert alone("doksy.2 back", 4) == {"21 back"}


def test_the_swim_must_be_taken():
    assert alone("23 out doksy", 4) == {"doksy.4 out"}
    assert alone("26 back doksy", 2) == {"doksy.5 back"}


def test_a_train_that_passes_an_end_stays_on_the_main_line():
    assert alone("21 out", 4) == {"25 out"}


@pytest.mark.parametrize(
    ("trains", "face", "winner", "after"),
    [
        pytest.param(["10 out", "12 out"], 2, "mover", ("12 out", "9 out"), id="the square has no effect"),
        pytest.param(["10 out", "12 back"], 2, "mover", ("12 out", "13 back"), id="against its own heading"),
        pytest.param(["16 out", "19 back"], 3, "sitter", ("17 out", "19 back"), id="the far end counts"),
        pytest.param(["waiting", "1 back"], 6, "mover", ("1 out", "4 back"), id="on the arrow"),
        pytest.param(["waiting", "1 out"], 6, "sitter", ("0 out", "1 out"), id="into the station"),
        pytest.param(
            ["19 out", "20 out signal"],
            1,
            "sitter",
            ("17 out", "20 out signal"),
            id="the sitter keeps its own",
        ),
        pytest.param(
            ["12 out", "13 out brake"], 1, "mover", ("13 out brake", "9 out"), id="the mover gets the effect"
        ),
        pytest.param(
            ["10 out", "11 out", "9 back"],
            1,
            "mover",
            ("11 out", "7 out", "9 back"),
            id="past a taken square",
        ),
        pytest.param(
            ["doksy.1 out", "doksy.4 back"], 3, "mover", ("doksy.4 out", "26 back"), id="along the side track"
        ),
        pytest.param(["33 out", "36 back"], 3, "sitter", ("32 out", "36 back"), id="from the terminus"),
        pytest.param(["33 out", "34 back"], 1, "mover", ("34 out", "32 out"), id="through the terminus"),
    ],
)
def test_the_loser_of_a_duel_goes_back(trains, face, winner, after):
    assert endings(trains, [face], [winner]) == {after}


def test_a_train_sent_back_to_the_station_needs_no_new_six():
    assert alone("0 out", 3) == {"3 out"}


def test_winning_a_duel_on_a_button_gives_its_throw():
    assert endings(["14 out", "15 out"], [1, 3], ["mover"]) == {("18 out", "13 out")}


@pytest.mark.parametrize(
    ("strong", "weak"), [("paper", "stone"), ("stone", "scissors"), ("scissors", "paper")]
)
def test_which_hand_wins(strong, weak):
    for hands, winner in (((strong, weak), 0), ((weak, strong), 1), ((weak, weak), None)):
        match = match_at("10 out", "11 out")
        match.apply(Throw((1,)))
        match.apply(Show(hands[0]))
        assert match.apply(Show(hands[1]))[0] == HandsShown(0, 1, hands, winner)
        assert (match.state.duel is not None) == (winner is None)


def test_the_first_hand_is_hidden_and_no_throw_gets_round_the_duel():
    match = match_at("10 out", "11 out")
    match.apply(Throw((1,)))
    match.apply(Show("paper"))
    assert (match.actor, match.state.duel.hand) == (1, "hidden")
    with pytest.raises(IllegalAction):
        match.apply(THROW)


def test_the_highest_opening_throw_starts_and_a_tie_is_thrown_again():
    match = Match(match_at("waiting", "waiting", "waiting").rules, seed=1)
    for face in (2, 5, 5, 1, 4):
        match.apply(Throw((face,)))
    assert (match.position.opening, match.actor) == (None, 2)
