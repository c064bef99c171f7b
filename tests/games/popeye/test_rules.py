from itertools import product

import pytest

from game.board_files.read_write import classic_board
from game.engine.actions import PASS, Throw
from game.engine.chance import Lots
from game.engine.events import TurnEnded, TurnLost
from game.engine.match import Match
from game.games.popeye import GAME
from game.games.popeye.board import turned
from game.games.popeye.state import FlagMoved, Holed, Place, Ride, State, Stroke
from tests.notation import notation_for
from tests.outcomes import outcomes

COURSE = (
    # abcdefghi
    "......3..",
    ".1..2....",
    ".........",
    ".........",
    ".4..T..5.",
    ".........",
    ".........",
    ".6..C..C.",
    ".........",
)
COLUMNS = "abcdefghi"


def field(name):
    return (int(name[1]) - 1) * len(COLUMNS) + COLUMNS.index(name[0])


def fields(names):
    return set(map(field, names.split()))


def query(ball="tee", rival="tee", olivia="a1", brutus="i9", flag=5, holed=(0, 0), starter=0, **house_rules):
    """Seat 0 is to throw, and seat 2 is its rival."""
    carts = house_rules.pop("carts", False)
    return {
        "game": "popeye",
        "house_rules": {"caddy_driver": carts, **house_rules},
        "course": [row if carts else row.replace("C", ".") for row in COURSE],
        "turn": 0,
        "starter": starter,
        "position": {
            "flag": flag,
            "olivia": olivia,
            "brutus": brutus,
            "balls": {"0": ball, "2": rival},
            "holed": {"0": holed[0], "2": holed[1]},
        },
    }


def position(**changes):
    notation = notation_for(query(**changes))
    return notation.rules, notation.state


class Turn:
    """A turn after its throw, taken on step by step."""

    def __init__(self, dice, **changes):
        self.rules, self.state = position(**changes)
        self.do(Throw(dice))

    def do(self, action):
        assert isinstance(action, Throw) or action in self.choices
        self.state, self.events = self.rules.apply(self.state, action)
        return self

    def stroke(self, figure, name):
        [action] = [it for it in self.strokes(figure) if it.target == field(name)]
        return self.do(action)

    @property
    def choices(self):
        return self.rules.choices(self.state)

    def strokes(self, figure):
        return [it for it in self.choices if isinstance(it, Stroke) and it.figure == figure]

    def reach(self, figure):
        return {it.target for it in self.strokes(figure)}

    def targets(self, kind):
        return {it.target for it in self.choices if isinstance(it, kind)}


# Setting up


@pytest.mark.parametrize("caddy_driver", [False, True])
def test_the_course_is_the_coasters_shuffled_and_turned(caddy_driver):
    def any_way_up(rows):
        return min(turned(rows, quarters) for quarters in range(4))

    board = classic_board(GAME)
    rules = GAME.make_rules(board, (0, 2), {"caddy_driver": caddy_driver})
    tees, ways_up = set(), set()
    for seed in range(60):
        state, _events = rules.set_up(Lots(seed))
        laid = [
            tuple(row[x : x + 3] for row in state.course[y : y + 3]) for x, y in product((0, 3, 6), repeat=2)
        ]
        wanted = board.in_play(caddy_driver=caddy_driver)
        assert sorted(map(any_way_up, laid)) == sorted(map(any_way_up, wanted))
        marks = "".join(state.course)
        assert (marks[state.olivia], marks[state.brutus], marks.count("C")) == ("O", "B", 2 * caddy_driver)
        tees.add(marks.index("T"))
        ways_up |= {it for it in laid if "O" in "".join(it)}
    assert (len(tees), len(ways_up)) == (9, 4)


def test_the_highest_throw_starts_and_one_die_places_the_flag():
    match = Match(position()[0], seed=1)
    for face in (2, 5):
        match.apply(Throw((face,)))
    assert (match.actor, match.dice, match.state.flag) == (2, 1, 0)
    match.apply(Throw((4,)))
    assert (match.actor, match.dice, match.state.flag) == (2, 2, 4)


# The dice


@pytest.mark.parametrize("face", range(1, 7))
def test_a_double_moves_only_the_flag_and_is_thrown_again(face):
    turn = Turn((face, face), ball="a4")
    assert FlagMoved(0, face, by_double=True) in turn.events
    assert turn.state == position(ball="a4", flag=face)[1]


def test_a_movement_is_a_die_or_the_difference_and_must_be_made():
    turn = Turn((5, 2), ball="d4")
    assert turn.reach("ball") == fields("b4 f4 d2 d6  a4 g4 d1 d7  i4 d9")
    assert PASS not in turn.choices


def test_the_difference_uses_both_dice():
    assert TurnEnded(0) in Turn((5, 2), ball="d4").stroke("ball", "g4").events


def test_the_other_die_may_move_any_figure_or_none():
    turn = Turn((5, 2), ball="d4").stroke("ball", "f4")
    assert turn.reach("ball") == fields("a4 f9")
    assert turn.reach("olivia") == fields("f1 a6")
    assert turn.reach("brutus") == fields("d9 i4")
    assert turn.do(PASS).state.turn == 2


def test_a_difference_that_equals_a_die_keeps_the_other_die():
    assert Turn((4, 2), ball="d4").stroke("ball", "f4").state.dice == (4,)


def test_with_no_movement_the_turn_is_lost():
    rules = position()[0]
    # The course is too small for a 5 or a 6, and no field next to a figure is free.
    state = State(("O1B", "23T", "456"), 0, 2, (5, None, 5, None), (0,) * 4, 0, 0, flag=1, phase="throw")
    after, events = rules.apply(state, Throw((5, 6)))
    assert events[1:] == [TurnLost(0, "no_move"), TurnEnded(0)]
    assert (after.turn, after.balls) == (2, state.balls)


# A movement


@pytest.mark.parametrize("length", range(1, 7))
@pytest.mark.parametrize("edge", ["top", "bottom", "left", "right"])
def test_every_number_reaches_each_edge_and_never_crosses_it(edge, length):
    def at(distance):
        index = distance if edge in ("top", "left") else 8 - distance
        return f"d{index + 1}" if edge in ("top", "bottom") else f"{COLUMNS[index]}4"

    for distance in range(7):
        turn = Turn((length, length % 6 + 1), ball=at(distance))
        row, column = divmod(field(at(distance)), 9)
        ends = [divmod(it.target, 9) for it in turn.strokes("ball") if it.length == length]
        assert ((divmod(field(at(0)), 9)) in ends) == (distance == length)
        for y, x in ends:
            assert 0 <= y < 9
            assert sorted((abs(y - row), abs(x - column))) == [0, length]


def test_figures_pass_over_everything_and_land_only_on_free_common_fields():
    turn = Turn((4, 1), ball="a5", rival="d5", olivia="a6")
    assert turn.reach("ball") == fields("a1 a2 a4 a8 a9")
    assert field("f5") in Turn((5, 1), ball="a5", rival="d5").reach("ball")


def test_a_ball_starts_from_the_tee_and_may_wait_there():
    assert Turn((2, 4)).reach("ball") == fields("e3 e7 c5 g5 e1 e9 a5 i5")
    assert any(it["balls"]["0"] == "tee" for it in outcomes(query() | {"dice": [2, 4]}))


def test_only_a_ball_may_end_on_the_flag():
    turn = Turn((1, 3), ball="g5", olivia="h4", brutus="h8")
    assert [field("h5") in turn.reach(it) for it in ("ball", "olivia", "brutus")] == [True, False, False]


@pytest.mark.parametrize("face", [2, 5])
def test_holing_ends_the_turn_after_one_die_for_the_flag(face):
    turn = Turn((1, 3), ball="g5").stroke("ball", "h5")
    assert Holed(0, field("h5"), 1) in turn.events
    assert turn.rules.dice(turn.state) == 1
    state = turn.do(Throw((face,))).state
    assert (state.flag, state.turn, state.balls[0]) == (face, 2, field("e5"))


# Olivia


def test_olivia_offers_the_free_common_fields_of_her_coaster():
    turn = Turn((1, 3), ball="a4", rival="c1").stroke("ball", "a3")
    assert turn.targets(Place) == fields("b1 a2 c2 b3 c3")
    state = turn.do(Place(field("c2"))).state
    assert (state.balls[0], state.dice) == (field("c2"), (3,))


def test_olivias_help_can_be_declined():
    state = Turn((1, 3), ball="a4").stroke("ball", "a3").do(PASS).state
    assert (state.balls[0], state.turn, state.dice) == (field("a3"), 0, (3,))


def test_olivia_can_hole_the_ball():
    turn = Turn((1, 3), ball="a4", flag=1).stroke("ball", "a3").do(Place(field("b2")))
    assert turn.state.holed[0] == 1


def test_bringing_olivia_to_a_ball_does_nothing():
    assert not Turn((3, 1), ball="c6").stroke("olivia", "a4").targets(Place)


def test_olivia_puts_no_ball_on_a_cart():
    turn = Turn((1, 3), ball="d6", olivia="f9", carts=True).stroke("ball", "d7")
    assert turn.targets(Place) == fields("e7 f7 d8 f8 d9 e9")


def test_a_ball_that_olivia_brings_back_has_moved():
    turn = Turn((3, 5), ball="a3", olivia="b1").stroke("ball", "c3").do(Place(field("a3")))
    assert (turn.state.balls[0], turn.state.turn) == (field("a3"), 2)


# Brutus


@pytest.mark.parametrize("brutus_bars", [True, False])
@pytest.mark.parametrize("ball", ["d4", "tee"])
def test_brutus_holds_a_ball_until_he_is_moved_away(ball, brutus_bars):
    turn = Turn((1, 2), ball=ball, brutus="f6", brutus_bars=brutus_bars)
    assert not turn.reach("ball")
    assert turn.stroke("brutus", "g6").reach("ball")


def test_no_ball_lands_or_is_holed_on_his_coaster():
    assert not Turn((2, 3), ball="f5", brutus="i4").reach("ball") & fields("g5 h5 i5")


def test_a_ball_passes_over_his_coaster():
    assert field("g4") in Turn((4, 1), ball="c4", brutus="e4").reach("ball")


def test_by_house_rule_a_ball_may_land_and_is_then_held():
    turn = Turn((2, 3), ball="f5", brutus="i4", brutus_bars=False)
    assert turn.reach("ball") >= fields("g5 h5 i5")
    assert not turn.stroke("ball", "i5").reach("ball")


def test_by_house_rule_olivia_and_carts_still_fail_on_his_coaster():
    turn = Turn((1, 3), ball="d8", olivia="g7", brutus_bars=False, carts=True)
    assert not turn.stroke("ball", "g8").targets(Place)
    assert field("h8") not in Turn((1, 2), ball="f8", brutus_bars=False, carts=True).reach("ball")


# Caddy Driver


@pytest.mark.parametrize("figure", ["ball", "olivia", "brutus"])
def test_any_figure_rides_on_as_far_as_it_likes(figure):
    turn = Turn((1, 3), **{"brutus": "i1", figure: "e9"}, carts=True).stroke(figure, "e8")
    assert turn.targets(Ride) == fields("e1 e3 e4 e6 e7 e9 a8 c8 d8 f8 g8 h8 i8")
    assert PASS not in turn.choices
    state = turn.do(Ride(field("e9"))).state
    assert (state.field_of(figure), state.dice) == (field("e9"), (3,))


def test_a_ride_reaches_the_other_cart_and_the_flag_but_no_cart_twice():
    turn = Turn((1, 3), ball="e9", brutus="i1", carts=True).stroke("ball", "e8").do(Ride(field("h8")))
    assert field("e8") not in turn.targets(Ride)
    assert turn.do(Ride(field("h5"))).state.holed[0] == 1


def test_a_ride_reaches_olivia():
    turn = Turn((1, 3), ball="e9", olivia="d1", carts=True).stroke("ball", "e8").do(Ride(field("e3")))
    assert field("f1") in turn.targets(Place)


# The end


def hole_the_last_ball(**changes):
    turn = Turn((1, 3), ball="g5", **changes).stroke("ball", "h5")
    assert not turn.rules.winners(turn.state)
    return turn.do(Throw((1,)))


def test_the_round_is_played_out_after_the_last_ball():
    turn = hole_the_last_ball(holed=(2, 0))
    assert (turn.rules.winners(turn.state), turn.state.turn, turn.state.balls[0]) == ((), 2, None)
    turn.do(Throw((2, 4))).stroke("ball", "e7").do(PASS)
    assert turn.rules.winners(turn.state) == (0,)


def test_everybody_with_all_balls_holed_wins():
    turn = hole_the_last_ball(holed=(2, 3), rival="done", starter=2)
    assert turn.rules.winners(turn.state) == (0, 2)
