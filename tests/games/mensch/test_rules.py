"""Each rule and ruling on the classic board. Pieces that a case does not name are at home."""

import pytest

from game.engine.actions import FACES, PASS, Throw
from game.engine.events import TurnLost
from game.engine.match import Match
from game.games.mensch.rules import NO_MOVE, NO_SIX
from game.games.mensch.state import PassedOver
from tests.notation import Mensch
from tests.outcomes import outcomes

THREE_ZONES = "z9.4 z19.4 z29.4"


def query(own, other="", *, bonus=None, turn=0, **house_rules):
    pieces = {seat: [*text.split(), *["home"] * 4][:4] for seat, text in (("0", own), ("2", other))}
    position = {"pieces": pieces, "bonus": bonus}
    return {"game": "mensch", "position": position, "turn": turn, "house_rules": house_rules}


def ends(own, other, *dice, **options):
    """Every way that the turn can end, each written as `own | other`, or `own` if no other is out."""

    def text(position):
        sides = (" ".join(it for it in position["pieces"][seat] if it != "home") for seat in "02")
        return " | ".join(sides).removesuffix(" | ").strip()

    return {text(it) for it in outcomes(query(own, other, **options) | {"dice": list(dice)})}


def throws(own, other, *dice):
    notation = Mensch(query(own, other))
    state = notation.state
    for face in dice:
        state, events = notation.rules.apply(state, Throw((face,)))
    return state, events


def test_the_lowest_opening_throw_starts():
    match = Match(Mensch(query("")).rules, seed=1)
    match.apply(Throw((5,)))
    match.apply(Throw((2,)))
    assert match.actor == 2


@pytest.mark.parametrize("dice", [(6,), (1, 6), (5, 3, 6)])
def test_there_are_three_throws_for_a_six(dice):
    assert ends("", "", *dice) == {"0"}


def test_each_seat_enters_on_its_own_start():
    assert ends("", "", 6, turn=2) == {"| 20"}


def test_the_third_miss_loses_the_turn():
    state, events = throws("", "", 1, 2, 3)
    assert state.turn == 2
    assert TurnLost(0, NO_SIX) in events


@pytest.mark.parametrize(("own", "other"), [("z9.4", ""), ("z9.3", "z9.4")])
def test_zone_pawns_with_no_room_above_leave_the_three_throws(own, other):
    assert throws(own, other, 5, 5)[0].turn == 0


def test_room_above_a_zone_pawn_means_one_throw():
    state, events = throws("z9.3", "", 5)
    assert state.turn == 2
    assert TurnLost(0, NO_MOVE) in events


def test_a_six_gives_no_extra_throw():
    rules, state = Mensch(query("")).rules, throws("", "", 6)[0]
    assert rules.apply(state, *rules.choices(state))[0].turn == 2


def test_a_player_who_can_move_must():
    assert PASS not in Mensch(query("")).rules.choices(throws("10", "", 1)[0])


@pytest.mark.parametrize(
    ("own", "other", "face", "expected"),
    [
        pytest.param("10", "", 6, {"0 10", "16"}, id="a six enters or moves"),
        pytest.param("10", "11 12", 3, {"13 | 11 12"}, id="pieces on the way are counted"),
        pytest.param("10", "11 12 15", 1, {"11 | 12 13 15"}, id="a push runs to the first gap"),
        pytest.param("10 15", "", 5, {"15 16", "10 20", "10 z19.1"}, id="own pieces are pushed too"),
        pytest.param("", "0 1", 6, {"0 | 1 2"}, id="entering pushes"),
        pytest.param("35", "38 39", 3, {"38 | 0 39"}, id="a pushed piece stays on the track"),
        pytest.param("5", "6", 1, {"6 | 7"}, id="a pushed piece does not jump"),
        pytest.param("11", "", 3, {"14", "39"}, id="a springboard is a choice"),
        pytest.param("1", "", 1, {"2", "19"}, id="anybody may use any springboard"),
        pytest.param("1 z19.4", "", 1, {"2 z19.4", "19 z19.4"}, id="also to a zone already held"),
        pytest.param("1", "19 2", 1, {"2 | 19 3", "19 | 20 3"}, id="a jump pushes at both ends"),
        pytest.param("8", "", 2, {"10", "z9.1"}, id="turning in is a choice"),
        pytest.param("8 z9.4", "", 2, {"10 z9.4"}, id="one piece for each zone"),
        pytest.param("z9.1", "z9.2", 2, {"z9.3 | z9.2"}, id="pieces pass in a zone"),
        pytest.param("z9.1", "z9.2 z19.1", 1, {"z9.2 | z19.1 z9.3"}, id="pushes in a zone go upward"),
        pytest.param("z9.1", "z9.4", 3, {"z9.1 | z9.4"}, id="nobody is pushed out of a zone"),
        pytest.param("9", "z9.4", 4, {"13 | z9.4"}, id="nor by a piece that turns in"),
    ],
)
def test_moves(own, other, face, expected):
    assert ends(own, other, face) == expected


@pytest.mark.parametrize("face", FACES)
def test_the_track_is_a_ring(face):
    onward = {1: {"0"}, 2: {"1"}, 3: {"2", "19"}, 4: {"3"}, 5: {"4", "29"}, 6: {"5"}}[face]
    held = "z19.4 z39.4"
    found = ends(f"39 {held}", "", face) - {f"0 39 {held}"}
    assert found == {f"{space} {held}" for space in onward}


@pytest.mark.parametrize("face", FACES)
@pytest.mark.parametrize("space", [1, 2, 3, 4])
def test_a_zone_takes_the_exact_number(space, face):
    reached = space + face if space + face <= 4 else space
    assert ends(f"z39.{space} {THREE_ZONES}", "", face, bonus=0) == {f"z19.4 z29.4 z39.{reached} z9.4"}


def last_pawn(space, other, face, **options):
    found = ends(f"{space} {THREE_ZONES}", other, face, **options)
    return {place for end in found for place in end.split(" | ")[0].split()} - set(THREE_ZONES.split())


@pytest.mark.parametrize(
    ("face", "place"), [(1, "39"), (2, "z39.1"), (3, "z39.2"), (4, "z39.3"), (5, "z39.4"), (6, "38")]
)
def test_the_last_pawn_goes_up_to_its_gate_turns_in_or_waits(face, place):
    assert last_pawn(38, "", face) == {place}


def test_the_last_pawn_passes_other_gates_and_may_jump():
    assert last_pawn(28, "", 2) == {"30"}
    assert last_pawn(36, "", 1) == {"37", "29"}


def test_the_last_pawn_can_be_pushed_past_its_gate():
    assert ends(f"39 {THREE_ZONES}", "38", 1, turn=2) == {"0 z19.4 z29.4 z9.4 | 39"}


def test_a_house_rule_lets_the_last_pawn_go_round():
    assert last_pawn(38, "", 2, last_piece_waits=False) == {"0", "z39.1"}
    assert last_pawn(39, "", 6, last_piece_waits=False) == {"5"}


def test_the_first_in_every_zone_gets_the_bonus_and_the_game_goes_on():
    (end,) = outcomes(query(f"39 {THREE_ZONES}") | {"dice": [1]})
    assert end["bonus"] == 0
    assert "winners" not in end


def test_a_finished_player_who_cannot_climb_is_passed_over():
    notation = Mensch(query(f"z39.3 {THREE_ZONES}", "z39.4", bonus=0))
    assert notation.rules.dice(notation.state) == 0
    state, events = notation.rules.apply(notation.state, PASS)
    assert (state.pieces, state.turn, events[0]) == (notation.state.pieces, 2, PassedOver(0))


@pytest.mark.parametrize(("face", "score", "winners"), [(2, 12, [2]), (3, 13, [0, 2]), (4, 14, [0])])
def test_most_points_wins_and_a_tie_is_shared(face, score, winners):
    last_turn = query("39 z9.4 z19.3 z29.3", "z9.3 z19.4 z29.4 z39.1", bonus=2)
    (end,) = outcomes(last_turn | {"dice": [face]})
    assert (end["scores"], end["winners"], end["bonus"]) == ({"0": score, "2": 13}, winners, 2)
