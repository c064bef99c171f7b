"""Pictures from SVG, drawn at exactly the size that is needed.

SDL's SVG reader knows shapes, paths, transforms and gradients. It ignores text, use, clipPath and filters.
"""

import io
import re
from functools import cache
from pathlib import Path

import pygame
from pygame import Surface
from pygame.typing import Point

from game.system.resources import shipped
from game.ui.drawing.cache import sprite
from game.ui.drawing.theme import PLAYER_COLOURS, Colour, PlayerColour

# A picture takes on a player's colour wherever its file uses these three.
MAIN, DARK, LIGHT = "#FF00FF", "#800080", "#FF99FF"
_USUAL_TINT = next(iter(PLAYER_COLOURS.values()))


@cache
def source(name: str) -> str:
    """`a+b` is the picture `b` laid over `a`. Both must have the same view box."""
    under, _plus, over = name.rpartition("+")
    if under:
        return source(under).rpartition("</svg>")[0] + source(over).partition(">")[2]
    return file_of(name).read_text(encoding="utf-8")


def file_of(name: str) -> Path:
    return shipped("assets") / "art" / f"{name}.svg"


def render(svg: str, size: tuple[int, int]) -> Surface:
    """An SVG document, as large as fits into `size` in its own proportions."""
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (max(1, size[0]), max(1, size[1])))


def picture(name: str, size: float, tint: PlayerColour | Colour | None = None) -> Surface:
    """`assets/art/<name>.svg` with its longer side `size` pixels, in a player's colour or a plain one."""
    return _picture(name, max(1, round(size)), tint if tint and _takes_tint(name) else _USUAL_TINT)


@cache
def _takes_tint(name: str) -> bool:
    """One that does not is rendered once for all players."""
    return any(it in source(name) for it in (MAIN, DARK, LIGHT))


@sprite
def _picture(name: str, size: int, tint: PlayerColour | Colour) -> Surface:
    return render(tinted(source(name), tint), (size, size)).convert_alpha()


def tinted(svg: str, tint: PlayerColour | Colour) -> str:
    main, dark, light = (tint,) * 3 if isinstance(tint, str) else (tint.main, tint.dark, tint.light)
    return svg.replace(MAIN, main).replace(DARK, dark).replace(LIGHT, light)


def put(surface: Surface, image: Surface, centre: Point) -> None:
    surface.blit(image, (round(centre[0] - image.width / 2), round(centre[1] - image.height / 2)))


def turned(image: Surface, quarters: int) -> Surface:
    """Turned clockwise by that many quarters."""
    return pygame.transform.rotate(image, -90 * quarters) if quarters else image


def for_fast_blits(image: Surface) -> Surface:
    """For a large picture, mostly opaque or clear, that is never read again: SDL then copies it in runs."""
    image.set_alpha(255, pygame.RLEACCEL)
    return image


def fitted(name: str, room: tuple[int, int], tint: PlayerColour | Colour | None = None) -> Surface:
    """A picture as large as fits into `room`."""
    width, height = _proportions(name)
    return picture(name, max(width, height) * min(room[0] / width, room[1] / height), tint)


@cache
def _proportions(name: str) -> tuple[float, float]:
    view_box = re.search(r'viewBox="\S+ \S+ (\S+) (\S+)"', source(name))
    return (float(view_box[1]), float(view_box[2])) if view_box else (1, 1)
