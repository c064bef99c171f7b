"""Where the editor's board, tools and buttons lie."""

from dataclasses import dataclass

from pygame import Rect

from game.ui.drawing.layout import (
    TOUCH,
    Screen,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    padded,
    rows,
)

MOST_TOOLS = 7
_GAP = 6


@dataclass(frozen=True)
class EditorLayout:
    board: Rect
    tools: list[Rect]
    dials: Rect | None
    message: Rect
    back: Rect
    more: Rect
    undo: Rect
    redo: Rect
    name: Rect
    meter: Rect
    play: Rect


def lay_out(screen: Screen, *, with_dials: bool = False) -> EditorLayout:
    px = screen.px
    room, gap = padded(screen.rect, px(_GAP)), px(_GAP)
    if screen.portrait:
        name = cut_top(room, px(TOUCH + 4), gap)
        back, more = cut_left(name, px(TOUCH + 4), gap), cut_right(name, px(TOUCH + 4), gap)
        redo, undo = cut_right(name, px(TOUCH + 4), gap), cut_right(name, px(TOUCH + 4), gap)
        meter = cut_bottom(room, px(64), gap)
        play = cut_right(meter, px(130), gap)
        tools = columns(cut_bottom(room, px(64), gap), MOST_TOOLS, gap)
    else:
        tools = rows(cut_left(room, px(64), gap), MOST_TOOLS, gap)
        meter = cut_right(room, px(112), gap)
        back, more = columns(cut_top(meter, px(TOUCH + 4), gap), 2, gap)
        undo, redo = columns(cut_top(meter, px(TOUCH + 4), gap), 2, gap)
        name, play = cut_top(meter, px(TOUCH + 8), gap), cut_bottom(meter, px(84), gap)
    message = cut_bottom(room, px(TOUCH + (12 if screen.portrait else 2)), gap)
    dials = cut_bottom(room, px(TOUCH + 22), gap) if with_dials else None
    return EditorLayout(room, tools, dials, message, back, more, undo, redo, name, meter, play)
