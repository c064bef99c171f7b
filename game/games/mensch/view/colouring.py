"""The board as a picture to colour in. The colours' shapes tell what belongs together."""

from pygame import Vector2

from game.games.mensch.view.layout import HOUSE_SIZE, ROOF, MenschLayout
from game.games.mensch.view.squares import MOST_COINS, points_picture
from game.ui import text
from game.ui.board.outlines import BLACK, Pen
from game.ui.board.roster import Roster
from game.ui.drawing import art


def outline(pen: Pen, layout: MenschLayout, roster: Roster) -> None:
    board = layout.board
    for seat, colour in enumerate(roster.colours):
        _house(pen, layout, seat, colour.emblem)
    lanes = [(board.track[zone.gate], *zone.cells) for zone in board.zones]
    pen.bands([(*board.track, board.track[0]), *lanes], 0.3)
    for ornament in layout.ornaments:
        name = "common/flower" if ornament.picture == "flowers" else f"mensch/{ornament.picture}"
        pen.picture(name, ornament.size, ornament.spot)
    for place in range(len(board.cells)):
        _square(pen, layout, roster, place)


def _house(pen: Pen, layout: MenschLayout, seat: int, emblem: str) -> None:
    home, start = Vector2(layout.homes[seat]), layout.board.cells[layout.board.starts[seat]]
    pen.bands([(layout.house_front(seat), start)], 0.16)
    pen.picture(layout.house, HOUSE_SIZE, home)
    pen.picture(emblem, 0.5, home + ROOF)
    for index in range(len(layout.windows)):
        pen.picture("mensch/window", 1, layout.home_spot(seat, index))


def _square(pen: Pen, layout: MenschLayout, roster: Roster, place: int) -> None:
    board, spot = layout.board, Vector2(layout.board.cells[place])
    for zone, colour in zip(board.zones, roster.colours, strict=False):
        if place == zone.gate:
            pen.picture("mensch/gate", 1, spot)
            pen.picture(colour.emblem, 0.34, spot + Vector2(0, 0.12))
            return
        if place in zone.springboards:
            pen.disc(spot, 0.82)
            pen.picture(colour.emblem, 0.4, spot)
            return
    if place in board.starts:
        pen.picture("mensch/start", 1, spot, board.track[(place + 1) % len(board.track)] - spot)
        return
    pen.disc(spot, 0.82)
    if (points := board.points.get(place, 0)) > MOST_COINS:
        digits = text.line(str(points), 0.5 * pen.camera.unit, BLACK, bold=True)
        art.put(pen.surface, digits, pen.camera.point(spot))
    elif points:
        pen.picture(points_picture(points), 0.56, spot)
