"""How a piece stands on a board at one moment, and how it is drawn there.

Lengths are in board units. Up is always the top of the window, even when the camera has turned the board.
"""

from dataclasses import dataclass

import pygame
from pygame import Surface, Vector2

from game.ui.board.camera import Camera
from game.ui.board.offer import Spot
from game.ui.drawing import art


@dataclass(frozen=True)
class Pose:
    spot: Spot
    """The point on the board below the piece."""
    scale: float = 1
    lift: float = 0
    """Its height above the board."""
    squash: float = 0
    """The share by which it is flattened. A negative share stretches it."""
    lean: float = 0
    """Degrees clockwise."""
    mirrored: bool = False
    in_front: bool = False
    """Asks the view to draw it over the pieces that stand still."""


@dataclass
class Piece:
    """Anything that stands on a board and can move. A game's subclass adds what the piece looks like."""

    pose: Pose


@dataclass(frozen=True)
class Body:
    """The measurements of a kind of piece, which say how its picture follows a pose."""

    rise: float = 0
    """How far above its spot the middle of the picture is."""
    height: float = 1
    """A squashed piece sinks by a share of this, so that its feet stay on the board."""
    bulge: float = 1
    """How much wider it gets for each share by which it is flattened."""


@dataclass(frozen=True)
class Shadow:
    """Where the shadow of a kind of piece falls."""

    offset: Spot
    """From the spot of a standing piece to the middle of its shadow."""
    shrink: float
    """How quickly it gets smaller as the piece rises."""
    drift: float = 0
    """How far it moves to the right for each unit that the piece rises."""


def picture_centre(camera: Camera, pose: Pose, body: Body) -> Vector2:
    """The pixel at the middle of a piece's picture."""
    above = pose.lift + (body.rise - body.height * pose.squash / 2) * pose.scale
    return camera.point(pose.spot) - (0, above * camera.unit)


def draw_piece(
    surface: Surface, camera: Camera, image: Surface, pose: Pose, body: Body, *, image_scale: float = 1
) -> None:
    """Draw `image` in a pose. A piece that grows stays sharp if it has an image with a larger scale."""
    scale = pose.scale / image_scale
    image = scaled(image, scale * (1 + body.bulge * pose.squash), scale * (1 - pose.squash))
    if pose.mirrored:
        image = pygame.transform.flip(image, True, False)
    if pose.lean:
        image = pygame.transform.rotozoom(image, -pose.lean, 1)
    art.put(surface, image, picture_centre(camera, pose, body))


def draw_shadow(surface: Surface, camera: Camera, image: Surface, pose: Pose, shadow: Shadow) -> None:
    """Draw `image` on the board below a piece. Draw all shadows first, so that none falls on a piece."""
    scale = min(1, pose.scale)
    offset = Vector2(shadow.offset[0] + shadow.drift * pose.lift, shadow.offset[1] * scale)
    image = scaled(image, scale / (1 + shadow.shrink * abs(pose.lift)))
    art.put(surface, image, camera.point(pose.spot) + offset * camera.unit)


def draw_ring(
    surface: Surface, camera: Camera, image: Surface, centre: Spot, first: Vector2, count: int
) -> None:
    """Draw `count` sparks evenly round `centre`. `first` leads from there to the first of them."""
    for index in range(count):
        art.put(surface, image, camera.point(centre + first.rotate(360 * index / count)))


def scaled(image: Surface, across: float, down: float | None = None) -> Surface:
    """`image` resized by a factor, or by one for each direction. It keeps at least one pixel."""
    down = across if down is None else down
    if across == down == 1:
        return image
    size = max(1, round(image.width * across)), max(1, round(image.height * down))
    return image if size == image.size else pygame.transform.smoothscale(image, size)
