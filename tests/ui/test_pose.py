import pygame
import pytest
from pygame import FRect, Rect, Surface, Vector2

from game.ui.board.camera import Camera
from game.ui.board.pose import Body, Pose, Shadow, draw_piece, draw_ring, draw_shadow

WINDOW = Rect(0, 0, 400, 400)
BOARD = FRect(-5, -5, 10, 10)
CAMERA = Camera(BOARD, WINDOW)
"""One board unit is 40 pixels, and the spot (0, 0) is the pixel (200, 200)."""
MIDDLE = (0, 0)


def picture(side=40):
    """A square that is red on the left and blue on the right."""
    image = Surface((side, side), pygame.SRCALPHA)
    image.fill("blue")
    image.fill("red", (0, 0, side / 2, side))
    return image


def drawn(draw, *arguments, camera=CAMERA, side=40, **options):
    surface = Surface(WINDOW.size, pygame.SRCALPHA)
    draw(surface, camera, picture(side), *arguments, **options)
    return surface


def covered(*arguments, **options):
    return drawn(*arguments, **options).get_bounding_rect()


def test_a_piece_stands_on_its_spot_raised_by_its_body():
    assert covered(draw_piece, Pose((2, 1)), Body(rise=0.25)) == Rect(260, 210, 40, 40)


@pytest.mark.parametrize("turned", [False, True])
def test_a_lifted_piece_rises_in_the_window_however_the_board_is_turned(turned):
    camera = Camera(BOARD, WINDOW, turned=turned)
    standing, lifted = (covered(draw_piece, Pose((2, 1), lift=it), Body(), camera=camera) for it in (0, 1))
    assert lifted == standing.move(0, -40)


@pytest.mark.parametrize(("squash", "size"), [(0.5, (50, 20)), (-0.5, (30, 60))])
def test_a_squashed_piece_keeps_its_feet_on_the_board(squash, size):
    rect = covered(draw_piece, Pose(MIDDLE, squash=squash), Body(bulge=0.5))
    assert (rect.size, rect.midbottom) == (size, (200, 220))


def test_a_larger_image_gives_a_piece_of_the_same_size():
    pose = Pose(MIDDLE, scale=1.5)
    assert covered(draw_piece, pose, Body(), side=80, image_scale=2) == Rect(170, 170, 60, 60)


def test_a_piece_that_has_not_grown_yet_can_be_drawn():
    assert covered(draw_piece, Pose(MIDDLE, scale=0), Body()).size == (1, 1)


@pytest.mark.parametrize(
    ("changes", "red_at"),
    [({}, (190, 200)), ({"mirrored": True}, (210, 200)), ({"lean": 90}, (200, 190))],
)
def test_a_piece_is_mirrored_and_leans_clockwise(changes, red_at):
    surface = drawn(draw_piece, Pose(MIDDLE, **changes), Body())
    blue_at = (400 - red_at[0], 400 - red_at[1])
    assert (surface.get_at(red_at), surface.get_at(blue_at)) == (pygame.Color("red"), pygame.Color("blue"))


def test_a_shadow_stays_on_the_board_and_shrinks_as_its_piece_rises():
    shadow = Shadow(offset=(0, 0.5), shrink=0.5, drift=0.25)
    standing, lifted = (covered(draw_shadow, Pose(MIDDLE, lift=it), shadow) for it in (0, 2))
    assert (standing.center, standing.width) == ((200, 220), 40)
    assert (lifted.center, lifted.width) == ((220, 220), 20)


def test_sparks_lie_evenly_round_their_centre():
    mask = pygame.mask.from_surface(drawn(draw_ring, (1, 0), Vector2(2, 0), 4, side=4))
    assert {it.center for it in mask.get_bounding_rects()} == {(320, 200), (240, 280), (160, 200), (240, 120)}
