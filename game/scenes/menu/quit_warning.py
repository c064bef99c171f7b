"""The question before quitting while the disk refuses to be written."""

from game.i18n import _
from game.scenes.shared.page import Dialog
from game.ui.drawing import theme
from game.ui.drawing.layout import cut_bottom, cut_top, padded, rows
from game.ui.widgets import Button, Label, Panel, Picture, Widget


class UnsavedWarning(Dialog):
    def build(self) -> list[Widget]:
        px = self.screen.px
        paper = self.screen.centred(460, 380)
        room = padded(paper, px(16))
        picture = Picture(cut_top(room, px(64), px(6)), "icons/not_saved", theme.DANGER)
        stay, leave = rows(cut_bottom(room, px(122), px(8)), 2, px(10))
        message = _("The disk is full or cannot be written. If you quit now, your latest changes are lost.")
        return [
            Panel(paper),
            picture,
            Label(room, message, 19),
            Button(stay, "stay", self.back, "icons/back", _("Stay"), style="primary"),
            Button(leave, "quit_anyway", self.app.quit, "icons/quit", _("Quit anyway"), style="danger"),
        ]
