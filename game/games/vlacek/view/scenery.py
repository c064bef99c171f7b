"""Paints the countryside: a pale meadow with a few groves, hamlets and sheep, well clear of the line."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.games.vlacek.view.layout import TakenGround
from game.ui.board.camera import Camera
from game.ui.board.editor_canvas import paint_at_once
from game.ui.board.offer import Spot
from game.ui.drawing import art

SHEEP = "sheep"
MEADOW = "#DAE8BA"
_MOST_ACROSS = 22
"""In a window wider than this many squares the scenery grows, so that it stays sparse and quick."""


class Planted(NamedTuple):
    name: str
    size: float
    spot: Spot


# Things stand in pairs, with open meadow between. Their spots here go across and down the window.
_PAIRS = (
    (Planted("fir", 1.3, (-0.35, -0.1)), Planted("fir", 1, (0.4, 0.2))),
    (Planted("house", 1.1, (-0.35, 0.1)), Planted("apple_tree", 1, (0.6, 0))),
    (Planted(SHEEP, 0.7, (-0.35, -0.1)), Planted(SHEEP, 0.55, (0.4, 0.25))),
    (Planted("oak", 1.3, (-0.2, 0)), Planted("bush", 0.6, (0.55, 0.4))),
    (Planted("church", 1.4, (-0.4, 0)), Planted("cottage", 0.9, (0.7, 0.25))),
    (Planted("oak", 1.1, (0.3, 0)), Planted("flowers", 0.55, (-0.5, 0.3))),
    (Planted("fir", 1, (0.3, 0)), Planted("oak", 0.9, (-0.45, 0.2))),
    (Planted("apple_tree", 1, (-0.2, 0)), Planted("bush", 0.5, (0.5, 0.3))),
    (Planted("fir", 1, (-0.3, 0.1)), Planted("fir", 1.2, (0.4, -0.1))),
)
_TRIED_SPACING = 0.45
_AT_THE_TABLE, ON_PAPER = 3.1, 1.7
"""How far apart the pairs stand. Paper has no cards or marks to make room for."""
_VERGE, _TREE_SIZE = 0.15, 1


def paint_scenery(
    surface: Surface,
    camera: Camera,
    ground: TakenGround,
    covered: Sequence[Rect] = (),
    apart: float = _AT_THE_TABLE,
) -> list[Planted]:
    """Returns all that it has found room for. The sheep are left to be drawn with the pieces."""
    things: list[Planted] = []
    paint_at_once(painting_scenery(surface, camera, ground, things, covered, apart))
    return things


def painting_scenery(
    surface: Surface,
    camera: Camera,
    ground: TakenGround,
    things: list[Planted],
    covered: Sequence[Rect] = (),
    apart: float = _AT_THE_TABLE,
) -> Iterator[None]:
    """The same in small steps. It adds what it plants to `things`."""
    scale = max(1, max(surface.size) / camera.unit / _MOST_ACROSS)
    planted, grown = TakenGround(), TakenGround()

    def placed(thing: Planted, centre: Vector2) -> Planted:
        x, y = camera.board_point(camera.point(centre) + Vector2(thing.spot) * scale * camera.unit)
        return Planted(thing.name, thing.size * scale, (x, y))

    def has_room(thing: Planted) -> bool:
        rect = camera.square(thing.spot, thing.size + 2 * _VERGE)
        is_in_sight = surface.get_rect().contains(rect) and rect.collidelist(covered) < 0
        spot, radius = Vector2(thing.spot), thing.size / 2
        return is_in_sight and ground.is_free(spot, radius + _VERGE) and grown.is_free(spot, radius)

    # What grows depends on the spot alone, so that a stroke in the editor changes only the scenery near it.
    for centre, noise in _scatter(surface, camera, _TRIED_SPACING * scale):
        if planted.is_free(centre / scale, apart / 2):
            first, second = (placed(it, centre) for it in _PAIRS[noise % len(_PAIRS)])
            # Sheep ask for as much room as a tree, or they would fill every gap.
            if has_room(first._replace(size=max(first.size, _TREE_SIZE * scale))):
                planted.take(centre / scale, apart / 2)
                for thing in (first, second) if has_room(second) else (first,):
                    grown.take(Vector2(thing.spot), thing.size / 2)
                    things.append(thing)
        yield
    for name, size, spot in things:
        if name != SHEEP:
            art.put(surface, art.picture(f"vlacek/{name}", size * camera.unit), camera.point(spot))
            yield


def _scatter(surface: Surface, camera: Camera, spacing: float) -> Iterator[tuple[Vector2, int]]:
    """Uneven spots all over the window, each with a random number. Resizing does not move them."""
    corners = (camera.board_point((0, 0)) / spacing, camera.board_point(surface.size) / spacing)
    columns, rows = (range(int(min(ends)), int(max(ends))) for ends in zip(*corners, strict=True))
    cells = [(_cell_noise(column, row), column, row) for column in columns for row in rows]
    for noise, column, row in sorted(cells):
        yield Vector2(column + noise % 97 / 97, row + noise % 89 / 89) * spacing, noise


def _cell_noise(column: int, row: int) -> int:
    mixed = (column * 73856093 ^ row * 19349663) % 2**32
    return (mixed ^ mixed >> 13) * 1274126177 % 2**32 >> 8
