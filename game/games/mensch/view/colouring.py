"""The board as a picture to colour in. The colours' shapes tell what belongs together."""

import math
from itertools import pairwise

from pygame import Vector2

from game.games.mensch.view.layout import HOUSE, PAVING, WINDOWS, MenschLayout
from game.games.mensch.view.squares import MOST_COINS, points_picture
from game.ui import text
from game.ui.board.outlines import BLACK, Pen
from game.ui.board.roster import Roster
from game.ui.drawing import art

_STONE_SIZE, _STONE_SPACING = 0.2, 0.34


def outline(pen: Pen, layout: MenschLayout, roster: Roster) -> None:
    board = layout.board
    lanes = [(board.track[zone.gate], *zone.cells) for zone in board.zones]
    links = list(pairwise((*board.track, board.track[0])))
    lane_links = [link for lane in lanes for link in pairwise(lane)]
    pen.bands(links + lane_links, PAVING - 0.2)
    pen.bands(links + lane_links, 0.3)
    for ornament in layout.ornaments:
        name = "common/flower" if ornament.picture == "flowers" else f"mensch/{ornament.picture}"
        pen.picture(name, ornament.size, ornament.spot)
    for seat, colour in enumerate(roster.colours):
        _house(pen, layout, seat, colour.emblem)
    for place in range(len(board.cells)):
        _square(pen, layout, roster, place)


def _house(pen: Pen, layout: MenschLayout, seat: int, emblem: str) -> None:
    home, start = Vector2(layout.homes[seat]), layout.board.cells[layout.board.starts[seat]]
    stones = math.ceil(home.distance_to(start) / _STONE_SPACING)
    for index in range(stones):
        pen.disc(home.lerp(start, index / stones), _STONE_SIZE)
    pen.picture("mensch/house", max(HOUSE), home)
    pen.picture(emblem, 0.58, home - (0, 1.04))
    for index in range(len(WINDOWS)):
        name = "window" if index < len(layout.board.zones) else "shutters"
        pen.picture(f"mensch/{name}", 1.08, layout.home_spot(seat, index))


def _square(pen: Pen, layout: MenschLayout, roster: Roster, place: int) -> None:
    board, spot = layout.board, Vector2(layout.board.cells[place])
    for zone, colour in zip(board.zones, roster.colours, strict=False):
        if place == zone.gate:
            pen.picture("mensch/gate", 1, spot)
            pen.picture(colour.emblem, 0.38, spot + Vector2(0, 0.1))
            return
        if place in zone.springboards:
            pen.picture("mensch/springboard", 1, spot)
            pen.picture(colour.emblem, 0.32, spot - (0, 0.23))
            return
    pen.disc(spot, 0.88)
    if place in board.starts:
        pen.picture("mensch/arrow", 1, spot, board.track[(place + 1) % len(board.track)] - spot)
        pen.picture(roster.colours[board.starts.index(place)].emblem, 0.26, spot)
    elif (points := board.points.get(place, 0)) > MOST_COINS:
        digits = text.line(str(points), 0.5 * pen.camera.unit, BLACK, bold=True)
        art.put(pen.surface, digits, pen.camera.point(spot))
    elif points:
        pen.picture(points_picture(points), 0.66, spot)
