"""The railway as a picture to colour in."""

import math

from pygame import Vector2

from game.games.vlacek.board import ARROW, STATION
from game.games.vlacek.view.layout import SHORE, Polyline, VlacekLayout
from game.games.vlacek.view.scenery import ON_PAPER, paint_scenery
from game.ui.board.camera import Camera
from game.ui.board.outlines import Pen
from game.ui.board.roster import Roster
from game.ui.drawing.surfaces import opaque

_PAD_SIZE, _GAUGE, _SLEEPER_SPACING = 0.84, 0.26, 0.2


def outline(pen: Pen, layout: VlacekLayout, roster: Roster) -> None:
    board, axis = layout.board, layout.outward[STATION]
    _scenery(pen, layout)
    for lake in layout.lakes:
        pen.patch(lake.outline, SHORE + 0.14)
        pen.patch(lake.outline, SHORE - 0.04)
        pen.picture("vlacek/shark", 1.4, lake.shark)
    rails = [layout.main_line]
    for track, line in zip(board.side_tracks, layout.side_lines, strict=True):
        if track.kind == "bike":
            pen.bands([line.points], 0.4)
        else:
            rails.append(line)
    for line in rails:
        _rails(pen, line)
    pen.bands(layout.sidings, _GAUGE)
    for bay, colour in zip(layout.bays, roster.colours, strict=True):
        pen.disc(bay, 0.76)
        pen.picture(colour.emblem, 0.42, bay)
    name, size = ("station", 3.3) if axis.y else ("station_tower", 2.5)
    pen.picture(f"vlacek/{name}", size, layout.hall)
    for square in range(ARROW + 1, len(layout.spots)):
        if effect := board.specials.get(square):
            pen.picture(f"vlacek/{effect}", 1, layout.spots[square])
        else:
            pen.disc(layout.spots[square], _PAD_SIZE)
    for track in board.side_tracks:
        for cell in track.cells if track.kind == "doksy" else ():  # A wave tells these from the main line.
            pen.line(Vector2(cell) + Vector2(step / 40, 0.04 * math.sin(step / 2)) for step in range(-11, 12))
    for name, size, square in (("arrow", 1, ARROW), ("deck", layout.turntable_size, board.terminus)):
        pen.picture(f"vlacek/{name}", size, layout.spots[square], layout.outward[square])


def _rails(pen: Pen, line: Polyline) -> None:
    pen.bands([line.points], _GAUGE)
    count = round(line.length / _SLEEPER_SPACING)
    for mark in (line.length * index / count for index in range(count)):
        across = line.direction(mark).rotate(90) * 0.8 * _GAUGE
        pen.line([line.point(mark) - across, line.point(mark) + across])


def _scenery(pen: Pen, layout: VlacekLayout) -> None:
    bounds = pen.camera.bounds
    sketch = opaque(Vector2(bounds.size) * 16)
    for name, size, spot in paint_scenery(
        sketch, Camera(bounds, sketch.get_rect()), layout.ground, apart=ON_PAPER
    ):
        pen.picture("common/flower" if name == "flowers" else f"vlacek/{name}", size, spot)
