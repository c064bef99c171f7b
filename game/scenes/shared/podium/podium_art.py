"""The pictures of which the podium is made. Lengths are in design units."""

import pygame
from pygame import Rect, Surface, Vector2

from game.scenes.shared.podium.entrants import Entrant, Praise
from game.ui import text
from game.ui.board.standing import Winning
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.layout import Screen, cut_bottom, cut_left, cut_right, cut_top, padded
from game.ui.drawing.shapes import disc, plate
from game.ui.drawing.surfaces import flattened
from game.ui.drawing.theme import PlayerColour

_WALL, _RAY, _FLOOR, _FLOOR_EDGE = "#FFDF9E", "#FFF3CF", "#C98F55", "#8F5C2E"
_MEDALS = (
    (theme.GOLD, "#A86F00"),
    ("#E4E8EE", "#7C8696"),
    ("#EDB183", "#96562A"),
    (theme.PAPER, theme.SOFT_INK),
)
_LIP, _NAME = 12, 32
_RAYS = 14
_WALL_PIXELS = 400
"""The wall is painted this small and then enlarged, which is quick and makes its light soft."""


def stage(screen: Screen, wall: Surface, floor: int, colours: list[PlayerColour]) -> Surface:
    """The wall at the size of the screen, bunting, and the floor from the height `floor` down."""
    px, (width, height) = screen.px, screen.size
    image = pygame.transform.smoothscale(flattened(wall), screen.size)
    image.fill(_FLOOR, (0, floor, width, height - floor))
    image.fill(_FLOOR_EDGE, (0, floor, width, px(4)))
    image.blit(_bunting(screen, colours))
    return image


def sunny_wall(size: tuple[int, int], glow: Vector2) -> Surface:
    """With rays of light from `glow`."""
    zoom = _WALL_PIXELS / max(size)
    width, height, centre = round(size[0] * zoom), round(size[1] * zoom), glow * zoom
    edges = [
        centre + Vector2(0, -2 * _WALL_PIXELS).rotate(180 * (it - 0.5) / _RAYS) for it in range(2 * _RAYS)
    ]
    rays = "".join(
        f"M{centre.x} {centre.y}L{a.x} {a.y}L{b.x} {b.y}Z"
        for a, b in zip(edges[::2], edges[1::2], strict=True)
    )
    return art.render(
        f'<svg width="{width}" height="{height}"><radialGradient id="glow" gradientUnits="userSpaceOnUse"'
        f' cx="{centre.x}" cy="{centre.y}" r="{_WALL_PIXELS * 0.55}">'
        '<stop offset="0.1" stop-color="#FFFDF4"/>'
        f'<stop offset="1" stop-color="{_WALL}"/></radialGradient>'
        f'<rect x="-1" y="-1" width="{width + 2}" height="{height + 2}" fill="url(#glow)"/>'
        f'<path d="{rays}" fill="{_RAY}" opacity="0.55"/></svg>',
        (width, height),
    )


def _bunting(screen: Screen, colours: list[PlayerColour]) -> Surface:
    width, height, sag = screen.size[0], screen.px(46), screen.px(14)
    swags, flags = max(2, round(width / screen.px(260))), 7
    papers = [*((it.main, it.dark) for it in colours), (theme.PAPER, theme.LINE)]

    def on_string(flag: float) -> Vector2:
        share = flag / flags % 1
        return Vector2(flag / flags / swags * width, screen.px(1) + 4 * share * (1 - share) * sag)

    shapes = []
    for flag in range(swags * flags):
        left, right = on_string(flag + 0.12), on_string(flag + 0.88)
        tip = (left + right) / 2 + (right - left).rotate(90).normalize() * screen.px(26)
        fill, rim = papers[flag % len(papers)]
        corners = " ".join(f"{it.x},{it.y}" for it in (left, right, tip))
        shapes.append(f'<polygon points="{corners}" fill="{fill}" stroke="{rim}"/>')
    string = " ".join(f"{it.x},{it.y}" for it in map(on_string, range(swags * flags + 1)))
    shapes.append(f'<polyline points="{string}" fill="none" stroke="{theme.SOFT_INK}"/>')
    paint = f'stroke-width="{1.6 * screen.scale}" stroke-linejoin="round"'
    svg = f'<svg width="{width}" height="{height}"><g {paint}>{"".join(shapes)}</g></svg>'
    return art.render(svg, (width, height))


def step(entrant: Entrant, size: tuple[int, int], screen: Screen) -> Surface:
    """A block in the player's colour, with their name."""
    px, colour = screen.px, entrant.colour
    image = Surface(size, pygame.SRCALPHA)
    block = Rect(px(3), px(4), size[0] - 2 * px(3), size[1] + px(20))
    plate(image, block, colour.dark, px(8))
    plate(image, padded(block, px(2)), colour.main, px(6))
    room = image.get_rect()
    lip = cut_top(room, px(_LIP))
    plate(image, lip, colour.dark, px(6))
    plate(image, padded(lip, px(2)), colour.light, px(4))
    line = cut_top(room, px(_NAME)).inflate(-px(14), 0)
    name = text.block(entrant.name, line.size, screen.type_size(21), colour.text, bold=True)
    art.put(image, name, line.center)
    return image


def plaque_on(step: Rect, screen: Screen) -> Rect:
    """Where on a step its plaque hangs."""
    px = screen.px
    height = px(84 if screen.portrait else 56)
    return Rect(step.left + px(9), step.top + px(_LIP + _NAME), max(1, step.width - 2 * px(9)), height)


def medal_on(step: Rect, screen: Screen) -> tuple[int, int]:
    """A narrow step has no room for it beside the figure."""
    if screen.portrait:
        return step.centerx, plaque_on(step, screen).bottom + screen.px(24)
    return step.left + screen.px(20), step.top - screen.px(4)


def plaque(entrant: Entrant, size: tuple[int, int], screen: Screen, counted: int) -> Surface:
    """The first `counted` winnings and their sum. For a player without any, how far they have come."""
    px, standing = screen.px, entrant.standing
    image = Surface(size, pygame.SRCALPHA)
    plate(image, image.get_rect(), theme.PAPER, px(9))
    room = padded(image.get_rect(), px(4))
    if not standing.winnings:
        place = cut_top(room, min(px(26 if screen.portrait else 21), max(1, room.width // 5)))
        strip = Surface((min(place.width, 7 * place.height), place.height), pygame.SRCALPHA)
        standing.gauge.draw(strip, entrant.colour)
        art.put(image, strip, place.center)
        art.put(image, text.block(standing.text, room.size, screen.type_size(14)), room.center)
        return image
    won = standing.winnings[:counted]
    total = cut_bottom(room, room.height * 3 // 5) if screen.portrait else cut_right(room, px(46))
    count = len(standing.winnings)
    side = min(room.height, room.width / (0.8 * count + 0.2))
    pitch = min(side, (room.width - side) / max(1, count - 1))
    for index, winning in enumerate(won):
        x = room.centerx + (index - (count - 1) / 2) * pitch
        art.put(image, art.picture(winning.picture, side, entrant.colour), (x, room.centery))
    art.put(image, text.block(str(sum(it.points for it in won)), total.size, px(34), bold=True), total.center)
    return image


@sprite
def medal(place: int, size: int) -> Surface:
    face, rim = _MEDALS[min(place, len(_MEDALS)) - 1]
    image = disc(size, face, rim, size / 12).copy()
    art.put(image, text.line(str(place), size * 0.62, bold=True), image.get_rect().center)
    return image


@sprite
def token(winning: Winning, colour: PlayerColour, screen: Screen) -> Surface:
    """A winning on its way from the board to the podium."""
    px = screen.px
    image = Surface((px(48), px(48)), pygame.SRCALPHA)
    centre = Vector2(image.get_rect().center)
    art.put(image, disc(px(40), colour.light, colour.main, px(4)), centre)
    art.put(image, art.picture(winning.picture, px(26), colour), centre)
    corner = centre + Vector2(px(11), -px(12))
    art.put(image, disc(px(22), colour.main, theme.WHITE, px(1.5)), corner)
    art.put(image, text.block(str(winning.points), (px(18), px(20)), px(15), colour.text, bold=True), corner)
    return image


def bubble(praise: Praise, colour: PlayerColour, size: tuple[int, int], screen: Screen) -> Surface:
    """The kind word, with a heart for a tail."""
    px = screen.px
    image = Surface(size, pygame.SRCALPHA)
    body = image.get_rect()
    cut_bottom(body, px(13))
    plate(image, body, theme.WHITE, px(16))
    plate(image, body, colour.main, px(16), px(3))
    art.put(image, art.picture("common/kind", px(28)), (body.centerx, body.bottom - px(1)))
    room = padded(body, px(7))
    cut_bottom(room, px(6))
    words = cut_bottom(room, room.height * (45 if screen.portrait else 30) // 100)
    art.put(image, text.block(praise.text, words.size, screen.type_size(16), bold=True), words.center)
    if praise.count:
        room.inflate_ip(min(0, room.height + px(50) - room.width), 0)
        times = cut_left(room, room.width * 2 // 5)
        art.put(image, text.block(f"{praise.count}×", times.size, px(24), bold=True), times.center)
    art.put(image, art.fitted(praise.picture, room.size, colour), room.center)
    return image
