"""What the program's scenes have in common: the app, the wooden table, and the look of a dialog."""

from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.i18n import _
from game.ui import theme
from game.ui.cache import sprite
from game.ui.intents import Command, Intent
from game.ui.layout import TOUCH, Screen, cut_left, cut_right, cut_top, padded
from game.ui.scene import Scene
from game.ui.shapes import wash
from game.ui.widgets import Button, Label, Panel, Picture, Widget
from game.ui.wood import paint_wood

if TYPE_CHECKING:
    from game.scenes.app import App


@sprite
def _wood(size: tuple[int, int]) -> Surface:
    surface = Surface(size)
    paint_wood(surface)
    return surface


class Page(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app.screen, app.clock)
        self.app = app

    @property
    def skips_frame_wait(self) -> bool:
        """Whether its next frame should come without any pause."""
        return False

    @property
    def is_in_play(self) -> bool:
        """Whether a game or a replay is going on here, which keeps the screen saver away."""
        return False

    def draw_ground(self, surface: Surface) -> None:
        surface.blit(_wood(surface.size))

    def play(self, sound: str) -> None:
        self.app.speaker.play(sound)

    def back(self) -> None:
        self.app.pages.close()

    def on_other(self, intent: Intent) -> None:
        if intent == Command("back"):
            self.back()

    def sheet(self, title: str, width: float = 784, height: float = 464) -> tuple[list[Widget], Rect]:
        """A sheet of paper with a title and a way back, and the room that is left on it."""
        px = self.screen.px
        paper = self.screen.centred(*((height, width) if self.screen.portrait else (width, height)))
        room = padded(paper, px(10))
        head = cut_top(room, px(TOUCH), px(8))
        back = Button(cut_left(head, px(TOUCH + 8), px(8)), "back", self.back, "icons/back")
        cut_right(head, px(TOUCH + 16))
        return [Panel(paper), back, Label(head, title, 26, bold=True)], room

    def saving_sign(self, rect: Rect) -> list[Widget]:
        """A small sign for as long as the disk refuses to be written."""
        if not self.app.writer.failing:
            return []
        room = padded(rect, self.screen.px(3))
        return [
            Panel(rect, theme.DANGER),
            Picture(cut_left(room, room.height), "icons/not_saved", theme.WHITE),
            Label(room, _("Not being saved"), 13, theme.WHITE, bold=True),
        ]


class Dialog(Page):
    """A page on top of another, which shows through, dimmed."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._backdrop: tuple[tuple[Screen, str], Surface] | None = None

    def draw_ground(self, surface: Surface) -> None:
        shown_for = (self.screen, self.app.preferences.language)
        if self._backdrop is None or self._backdrop[0] != shown_for:
            backdrop = Surface(surface.size, 0, surface)
            beneath = self.app.pages.stack[: self.app.pages.stack.index(self)]
            if page := next((page for page in reversed(beneath) if not isinstance(page, Dialog)), None):
                page.shows_focus = False
                page.draw(backdrop)
            wash(backdrop, backdrop.get_rect(), theme.VEIL)
            self._backdrop = shown_for, backdrop
        surface.blit(self._backdrop[1])
