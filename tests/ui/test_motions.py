from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Vector2

from game.ui.board import motions
from game.ui.board.pose import Piece, Pose

NUMBERS = st.floats(-50, 50)
POSES = st.builds(
    Pose, st.tuples(NUMBERS, NUMBERS), st.floats(0.1, 2), st.floats(0, 2), st.floats(-0.5, 0.5), NUMBERS
)
START, END = Pose((1, 2)), Pose((5, 2), scale=0.5, lift=0.2)

# Each motion that ends where it began, with the fields of the pose that it changes on the way.
RETURNING = [
    (partial(motions.hop, height=1, times=3), {"lift"}),
    (partial(motions.somersault, clockwise=False), {"lean"}),
    (partial(motions.tip, degrees=10), {"lean"}),
    (partial(motions.waddle, degrees=10, steps=3), {"lean"}),
    (partial(motions.wobble, degrees=10, swings=2), {"lean"}),
    (partial(motions.rock, reach=Vector2(1, 1), swings=2), {"spot"}),
    (partial(motions.squash, depth=0.2), {"squash"}),
    (partial(motions.jiggle, depth=0.2, swings=2), {"squash"}),
    (partial(motions.drop_in, height=1), {"scale", "lift"}),
    (partial(motions.pop_up), {"scale"}),
]


@pytest.mark.parametrize(("motion", "fields"), RETURNING, ids=[it.func.__name__ for it, _ in RETURNING])
@given(pose=POSES)
def test_a_motion_changes_only_its_own_fields_and_ends_exactly_at_rest(motion, fields, pose):
    moving = motion(pose, 0.3)
    assert {name for name, value in vars(moving).items() if value != getattr(pose, name)} == fields
    assert motion(pose, 1) == pose


@given(POSES, POSES)
def test_a_slide_goes_exactly_from_one_pose_to_the_other(start, end):
    assert motions.slide(start, 0, end).spot == start.spot
    assert motions.slide(start, 1, end) == end


def test_a_hop_adds_its_arc_to_a_slide():
    top = motions.hop(motions.slide(START, 0.5, END), 0.5, height=1)
    assert top == Pose((3, 2), scale=0.75, lift=1.1, in_front=True)


def test_repeated_hops_touch_the_board_in_between():
    assert [motions.hop(START, t / 4, 2, times=2).lift for t in range(5)] == [0, 2, 0, 2, 0]


def test_a_somersault_is_upside_down_half_way():
    assert [motions.somersault(START, 0.5, clockwise=it).lean for it in (True, False)] == [180, -180]


def test_a_wobble_swings_to_both_sides_and_dies_away():
    leans = [motions.wobble(START, t / 8, 16, swings=2).lean for t in (1, 3, 5, 7)]
    assert leans == pytest.approx([14, -10, 6, -2])


def test_a_crouch_stays_down():
    assert motions.crouch(START, 1, 0.3) == replace(START, squash=0.3)


def test_playing_does_not_depend_on_the_number_of_frames():
    pieces = [Piece(START), Piece(END)]
    tick = motions.play(pieces, partial(motions.hop, height=1))
    for t in (0.1, 0.2, 0.5):
        tick(t)
    assert [it.pose.lift for it in pieces] == [1, 1.2]
    tick(1)
    assert [it.pose for it in pieces] == [START, END]


def test_sections_of_ticks_that_run_together_cover_the_whole_time():
    first, second = [], []
    for index in range(2):
        tick = motions.section(motions.together(first.append, second.append), index, 2)
        tick(0.5)
        tick(1)
    assert first == second == [0.25, 0.5, 0.75, 1]
