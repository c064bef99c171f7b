"""What the program's scenes have in common: the app, the wooden table, and the look of a dialog."""

from dataclasses import replace

from msgspec import structs
from pygame import SRCALPHA, Rect, Surface, Vector2

from game.i18n import _
from game.scenes.shared.app import App
from game.ui.drawing import theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.layout import TOUCH, Facing, Screen, cut_left, cut_right, cut_top, padded
from game.ui.drawing.shapes import wash
from game.ui.drawing.surfaces import opaque
from game.ui.drawing.wood import paint_wood
from game.ui.input.intents import Command, Hover, Intent, Steer, Touch
from game.ui.widgets import Button, Label, Panel, Picture, Widget
from game.ui.widgets.scene import Scene

_OVERHANG = 8
"""How far shadows and the focus ring reach beyond a widget, in design units."""


@sprite
def _wood(size: tuple[int, int]) -> Surface:
    surface = opaque(size)
    paint_wood(surface)
    return surface


class Page(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app.screen, app.clock)
        self.app = app

    @property
    def what_to_tap(self) -> str:
        """Said for somebody who cannot read. A screen reader names the texts and the buttons instead."""
        return ""

    @property
    def speech(self) -> str:
        return "" if self.app.voice.serves_screen_reader else self.what_to_tap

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
    """A page on top of another, which shows through, dimmed.

    Round the table it faces somebody. It is then built for a `screen` as they see it, and this class turns
    the picture one way and the input the other.
    """

    def __init__(self, app: App, quarters: int = 0) -> None:
        """`quarters` comes from `Tabletop.quarters_for`."""
        super().__init__(app)
        self._quarters = quarters
        self._backdrop: tuple[tuple[Screen, str], Surface] | None = None
        self.screen = self._own_screen()

    @property
    def quarters(self) -> int:
        return self._quarters if self.app.preferences.round_table else 0

    @property
    def facing(self) -> Facing:
        return Facing(self.app.screen.rect, self.quarters)

    def _own_screen(self) -> Screen:
        return replace(self.app.screen, size=self.facing.own_rect.size)

    def refresh(self) -> None:
        self.screen = self._own_screen()
        super().refresh()

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Touch | Hover):
            intent = structs.replace(intent, at=self.facing.own_point(intent.at))
        elif isinstance(intent, Steer):
            way = Vector2(intent.x, intent.y).rotate(-90 * self.quarters)
            intent = Steer(round(way.x), round(way.y))
        self.take(intent)

    def take(self, intent: Intent) -> None:
        """An intent in the dialog's own coordinates."""
        super().handle(intent)

    def draw(self, surface: Surface) -> None:
        self.draw_behind(surface)
        if not (self.quarters and self.widgets):
            super().draw(surface)
            return
        upright = Surface(self.screen.size, SRCALPHA)
        super().draw(upright)
        margin = 2 * self.screen.px(_OVERHANG)
        used = self.widgets[0].rect.unionall([it.rect for it in self.widgets]).inflate(margin, margin)
        used = used.clip(self.screen.rect)
        surface.blit(self.facing.turn(upright.subsurface(used)), self.facing.place(used))

    def draw_ground(self, surface: Surface) -> None:
        """A dialog has no ground that turns with it."""

    def draw_behind(self, surface: Surface) -> None:
        """What lies behind the widgets, in the window's coordinates."""
        shown_for = (self.app.screen, self.app.preferences.language)
        if self._backdrop is None or self._backdrop[0] != shown_for:
            backdrop = opaque(surface.size)
            beneath = self.app.pages.stack[: self.app.pages.stack.index(self)]
            if page := next((page for page in reversed(beneath) if not isinstance(page, Dialog)), None):
                page.shows_focus = False
                page.draw(backdrop)
            wash(backdrop, backdrop.get_rect(), theme.VEIL)
            self._backdrop = shown_for, backdrop
        surface.blit(self._backdrop[1])
