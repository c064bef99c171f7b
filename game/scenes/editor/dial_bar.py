"""The row of a board's numbers, each under its name and between a minus and a plus."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.board_files.editing.edits import Dial
from game.i18n import _
from game.ui.drawing.layout import TOUCH, Screen, columns, cut_bottom, cut_left, cut_right, padded
from game.ui.widgets import Button, Label, Panel, Picture, Widget


def dial_bar(
    rect: Rect, screen: Screen, dials: Sequence[Dial], turn: Callable[[Dial, int], None]
) -> list[Widget]:
    px = screen.px
    widgets: list[Widget] = []
    for dial, caption in zip(dials, columns(rect, len(dials), px(6)), strict=True):
        widgets.append(Panel(Rect(caption)))
        room = cut_bottom(caption, px(TOUCH))
        widgets.append(Label(caption.inflate(-px(8), 0), _(dial.label), 13, bold=True))
        for step, cut, icon, words in (
            (-1, cut_left, "minus", _("Fewer")),
            (1, cut_right, "plus", _("More")),
        ):
            button = Button(cut(room, px(TOUCH)), (dial.name, step), partial(turn, dial, step))
            button.picture, button.spoken = f"icons/{icon}", f"{_(dial.label)}: {words}"
            button.enabled = dial.value + step in dial.allowed
            widgets.append(button)
        picture, number = columns(padded(room, px(3)), 2, 0)
        widgets += [Picture(picture, dial.picture), Label(number, str(dial.value), 20, bold=True)]
    return widgets
