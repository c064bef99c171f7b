"""One plain message."""

from game.i18n import _
from game.scenes.shared.app import App
from game.scenes.shared.page import Dialog
from game.ui.drawing.layout import cut_bottom, cut_top, padded
from game.ui.widgets import Button, Label, Panel, Picture, Widget


class Notice(Dialog):
    def __init__(self, app: App, message: str, picture: str = "common/sorry") -> None:
        super().__init__(app)
        self.message = message
        self.picture = picture

    @property
    def speech(self) -> str:
        return self.message

    def build(self) -> list[Widget]:
        px = self.screen.px
        paper = self.screen.centred(460, 340)
        room = padded(paper, px(16))
        return [
            Panel(paper),
            Picture(cut_top(room, px(110), px(6)), self.picture),
            Button(cut_bottom(room, px(56), px(8)), "ok", self.back, "icons/check", _("OK"), style="primary"),
            Label(room, self.message, 19),
        ]


def show_notices(app: App) -> None:
    """Show the first of the messages that are waiting."""
    if message := app.notices.take():
        app.pages.open(Notice(app, message))
