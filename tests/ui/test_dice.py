import pygame
import pytest

from game.ui.drawing.dice import die_face, draw_die, resting_axes
from game.ui.drawing.theme import PAPER, PLAYER_COLOURS

FACES = range(1, 7)
SIZE = 100
CENTRE = (200, 200)


pytestmark = pytest.mark.usefixtures("window")


def thrown(face, progress=1.0, salt=0, ground=PAPER, size=SIZE):
    surface = pygame.Surface((400, 400))
    surface.fill(ground)
    draw_die(surface, CENTRE, size, face, progress, salt, origin=(120, 260))
    return surface


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def dark_spots(surface):
    dark = pygame.mask.from_threshold(surface, "#2E2019", (24, 24, 24, 255))
    return len(dark.connected_components(40))


@pytest.mark.parametrize("face", FACES)
def test_a_flat_face_shows_its_number(face):
    paper = pygame.Surface((SIZE, SIZE))
    paper.fill(PAPER)
    paper.blit(die_face(face, SIZE))
    assert dark_spots(paper) == face


@pytest.mark.parametrize("ground", [PAPER, *(colour.main for colour in PLAYER_COLOURS.values())])
def test_a_settled_die_shows_its_number_on_every_colour(ground):
    assert [dark_spots(thrown(face, ground=ground)) for face in FACES] == list(FACES)


@pytest.mark.parametrize("face", FACES)
def test_every_tumble_ends_on_the_thrown_number(face):
    assert {dark_spots(thrown(face, 0.98, salt)) for salt in range(8)} == {face}


def test_the_salt_changes_the_tumble_but_not_the_end():
    assert len({pixels(thrown(4, 0.4, salt)) for salt in range(5)}) == 5
    assert len({pixels(thrown(4, 1, salt)) for salt in range(5)}) == 1
    assert pixels(thrown(4, 0.4, 2)) == pixels(thrown(4, 0.4, 2))


@pytest.mark.parametrize("face", FACES)
def test_it_is_the_same_die_whichever_face_is_up(face):
    one, two, three = resting_axes(face)
    assert one.cross(two) == three
    assert [one, two, three, -three, -two, -one][face - 1] == (0, 0, 1)


def test_a_die_tumbles_from_its_origin_to_its_place():
    def middle(progress):
        surface = thrown(3, progress)
        surface.set_colorkey(PAPER)
        return surface.get_bounding_rect().centerx

    way = [middle(step / 5) for step in range(6)]
    assert way[0] == pytest.approx(120, abs=15)
    assert way[-1] == pytest.approx(CENTRE[0], abs=10)


@pytest.mark.parametrize("progress", [-1, 0, 0.5, 1, 2])
def test_a_tiny_die_is_still_drawn(progress):
    assert len(set(pixels(thrown(6, progress, size=0.3, ground="white")))) > 1
