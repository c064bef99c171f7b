"""“Are you still there?”: play on, or start afresh for the next visitor."""

from functools import partial

from pygame import Vector2

from game.i18n import _
from game.play.appearance import colour_of, face_of
from game.scenes.shared.new_visitor import NEW_VISITOR, start_afresh
from game.scenes.shared.page import Dialog
from game.ui.drawing import theme
from game.ui.drawing.layout import columns, cut_bottom, cut_top, padded, rows
from game.ui.widgets import Button, Label, Panel, Picture, Widget


class WhoPlays(Dialog):
    """It comes after a tap on the new visitor's picture. A second tap on the same spot only closes it."""

    @property
    def title(self) -> str:
        return _("Who is playing?")

    @property
    def what_to_tap(self) -> str:
        return _("Tap the arrow to play on. If you are new here, tap the door.")

    def build(self) -> list[Widget]:
        px, portrait = self.screen.px, self.screen.portrait
        paper = self.screen.centred(*((300, 520) if portrait else (500, 300)))
        room = padded(paper, px(16))
        title = Label(cut_top(room, px(44), px(8)), self.title, 26, bold=True)
        stay, come = (rows if portrait else columns)(room, 2, px(16))
        widgets = [
            Panel(paper),
            title,
            Button(stay, "resume", self.back, style="primary", spoken=_("Play on")),
            Button(come, NEW_VISITOR, partial(start_afresh, self.app), spoken=_("I am new here")),
        ]
        stay, come = padded(stay, px(12)), padded(come, px(12))
        widgets += [
            Label(cut_bottom(stay, px(36), px(4)), _("Play on"), 20, theme.WHITE, bold=True),
            Label(cut_bottom(come, px(36), px(4)), _("I am new here"), 20, bold=True),
            Picture(come, "common/new_visitor"),
        ]
        if people := [it for it in self.app.settings.players if it.kind == "human"]:
            places = columns(cut_top(stay, stay.height * 3 // 5, px(6)), len(people), 0)
            widgets += [
                Picture(at, face_of(it), colour_of(it)) for it, at in zip(people, places, strict=True)
            ]
        return [*widgets, Picture(stay, "icons/play", theme.WHITE)]

    def on_miss(self, at: Vector2) -> None:
        self.back()


class IdlePrompt(WhoPlays):
    @property
    def title(self) -> str:
        return _("Are you still there?")

    @property
    def speech(self) -> str:
        """Silent, since the visitor has most likely gone."""
        return ""
