"""The editor: the board in the middle, tools on one side, and a line that says what to do next."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import Struct
from pygame import Rect, Surface, Vector2

from game.board_files import LONGEST_NAME
from game.definition import Board
from game.editing.edits import Dial, Tool
from game.i18n import _
from game.letters import isolated
from game.scenes.app import App
from game.scenes.editor.dial_bar import dial_bar
from game.scenes.editor.drawing import Drawing
from game.scenes.editor.easel import Easel
from game.scenes.editor.layout import lay_out
from game.scenes.editor.menu import EditorMenu
from game.scenes.editor.meter_panel import MeterPanel
from game.scenes.editor.widgets import Badge, Paper, Rings
from game.scenes.editor.work import Work, surprise_draft
from game.scenes.name import NamePage
from game.scenes.page import Page
from game.ui import theme
from game.ui.intents import Command, Intent, Steer, Touch
from game.ui.layout import TOUCH, Screen, cut_bottom, cut_left, cut_right, padded
from game.ui.scene import Press
from game.ui.widgets import Button, Label, Panel, Picture, Widget

_PAPER = "paper"
_SECONDS_FOR_THE_DISK = 2.0
_RING_SIZE = 1.2

Leave = Callable[[Path, Board | None], None]
"""Is told the board's file when the editor has closed, and the board too if it is to be played."""


class EditorPage(Page):
    def __init__(self, app: App, work: Work, leave: Leave, *, is_surprise: bool = False) -> None:
        super().__init__(app)
        self.work, self._leave = work, leave
        self._layout = lay_out(self.screen)
        self.easel = Easel(work.editor.canvas, work.draft)
        self.easel.place(self._layout.board)
        self._drawing = Drawing(work, self.easel, self.play, self._finish_stroke)
        self._drawing.tool = self._needed_tool or self._drawing.tool
        self._meter = MeterPanel(work, len(app.settings.players))
        self._surprise = work.draft if is_surprise else None
        self._note: tuple[str, str] | None = None
        """A picture and words about the last thing that was tapped. They last until the next change."""
        self._shows_dials = False
        self.focus = _PAPER

    @property
    def needs_frames(self) -> bool:
        return self._is_drawing or self._meter.is_busy or super().needs_frames

    @property
    def _is_drawing(self) -> bool:
        return self.easel.is_behind or self._drawing.pointer is not None

    @property
    def speech(self) -> str:
        return self._message()[1]

    @property
    def pointed_at(self) -> Widget | None:
        widget = super().pointed_at
        return None if isinstance(widget, Paper) else widget

    # The picture

    def resize(self, screen: Screen) -> None:
        self._lay_out(screen)
        super().resize(screen)

    def _lay_out(self, screen: Screen) -> None:
        self._drawing.cancel()
        self._layout = lay_out(screen, with_dials=self._shows_dials)
        self.easel.place(self._layout.board)

    def update(self, seconds: float) -> None:
        if self._drawing.pointer is not None and self._drawing.pointer not in self.presses:
            self._cancel_stroke()  # The window has lost the focus, and the finger with it.
        self._drawing.preview()
        if self._is_drawing:  # The picture and the meter never share a frame's time.
            self.dirty |= self.easel.work()
        elif self._meter.advance():
            self.refresh()

    def draw_ground(self, surface: Surface) -> None:
        self.easel.draw(surface)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        self._drawing.draw(surface, self.screen, with_cursor=self._has_cursor)

    def build(self) -> list[Widget]:
        at, work = self._layout, self.work
        sign = Rect(at.board.topleft, (self.screen.px(150), self.screen.px(30)))
        play = Button(at.play, "play", self._play_it, "icons/play", _("Play"), sound=None)
        play.style = "plain" if work.flaws else "primary"
        return [
            Paper(at.board, _PAPER, self._drawing.confirm, sound=None, spoken=_("Board")),
            *self._marks(),
            *self._tools(),
            *(dial_bar(at.dials, self.screen, work.edits.dials(work.draft), self._turn) if at.dials else ()),
            *self._message_line(at.message),
            Button(at.back, "back", self.back, "icons/back"),
            Button(at.more, "more", self._open_menu, "icons/more", spoken=_("More")),
            Button(at.undo, "undo", self._undo, "icons/undo", enabled=work.can_undo, sound=None),
            Button(at.redo, "redo", self._redo, "icons/redo", enabled=work.can_redo, sound=None),
            Button(at.name, "name", self._ask_name, None, isolated(work.name), size=15),
            *self._beside_play(Rect(at.meter)),
            play,
            *self.saving_sign(sign),
        ]

    def _marks(self) -> list[Widget]:
        if not self.work.flaws or self._drawing.stroke:
            return []
        if self.work.is_empty and self._drawing.tool.ink and self._drawing.tool is self._needed_tool:
            side = self.screen.px(120)
            return [
                Picture(Rect(0, 0, side, side).move_to(center=self._layout.board.center), "editor/pencil")
            ]
        points = [self.easel.point(cell) for cell in self.work.flaws[0].remedy.cells]
        return [Rings(self._layout.board, points, _RING_SIZE * self.easel.camera.unit)]

    def _tools(self) -> list[Widget]:
        edits, drawing, slots = self.work.edits, self._drawing, self._layout.tools
        widgets: list[Widget] = []
        for tool, slot in zip(edits.tools, slots, strict=False):
            button = Button(slot, tool.name, partial(self._take, tool), tool.picture, spoken=_(tool.label))
            button.style = "primary" if tool is drawing.tool else "plain"
            widgets += [button, Badge(slot)] if tool is self._needed_tool else [button]
        if edits.has_mirror:
            picture, words = self._mirroring()
            widgets.append(Button(slots[-1], "mirror", self._switch_mirror, picture, spoken=words))
        elif edits.dials(self.work.draft):
            button = Button(slots[-1], "dials", self._switch_dials, "editor/size", spoken=_("Size"))
            button.style = "primary" if self._shows_dials else "plain"
            widgets.append(button)
        return widgets

    def _message(self) -> tuple[str, str]:
        """A picture and some words: what the tool does, or else what the board still needs."""
        tool, flaws = self._drawing.tool, self.work.flaws
        if self._drawing.stroke and self._drawing.pointer is None:
            return tool.picture, _("Steer with the arrows, then press the same button again.")
        if not (self._note or flaws) and self.work.warning:
            return "icons/warning", self.work.warning
        if self._note or self.work.is_empty or not flaws:
            return self._note or _hint(tool)
        remedy = flaws[0].remedy
        return remedy.tool.picture if remedy.tool else "icons/warning", f"{flaws[0].cause} {remedy.words}"

    def _message_line(self, rect: Rect) -> list[Widget]:
        (picture, words), room = self._message(), padded(rect, self.screen.px(3))
        icon = padded(cut_left(room, self.screen.px(TOUCH - 4), self.screen.px(4)), self.screen.px(4))
        tint = theme.DANGER if picture.startswith("icons/") else None
        return [Panel(rect), Picture(icon, picture, tint), Label(room, words, 15, centred=False)]

    def _beside_play(self, room: Rect) -> list[Widget]:
        px, widgets = self.screen.px, list[Widget]()
        # Another surprise is offered only while it would replace nothing that somebody has drawn.
        if self.work.game.surprise and (self.work.is_empty or self.work.draft == self._surprise):
            slot = cut_right(room, px(64), px(6)) if self.screen.portrait else cut_bottom(room, px(64), px(6))
            widgets.append(
                Button(slot, "surprise", self._surprise_me, "editor/surprise", spoken=_("Surprise me"))
            )
        return [*self._meter.widgets(room, self.screen), *widgets]

    # Input

    def handle(self, intent: Intent) -> None:
        drawing, was_drawing = self._drawing, self._drawing.stroke is not None
        if isinstance(intent, Steer) and self._has_cursor and drawing.steer(Vector2(intent.x, intent.y)):
            self.dirty = True
            return
        if isinstance(intent, Touch) and intent.phase != "down" and intent.pointer == drawing.pointer:
            drawing.move(intent.at)
            press = self.presses.get(intent.pointer)
            if intent.phase == "up" and press and not self._is_resting(intent.pointer, press):
                drawing.lift()
        super().handle(intent)
        if isinstance(intent, Touch) and intent.phase == "down" and self._is_on_paper(intent.pointer):
            drawing.press(intent.pointer, intent.at)
        if drawing.stroke and drawing.pointer is None and not self._has_cursor:
            drawing.cancel()
        if was_drawing != (drawing.stroke is not None):
            self.refresh()

    def release(self, press: Press, *, rested: bool) -> None:
        if press.key != _PAPER:
            super().release(press, rested=rested)

    def on_other(self, intent: Intent) -> None:
        if self._drawing.stroke and intent in (Command("back"), Command("undo")):
            self._cancel_stroke()
        elif intent == Command("back") and self._shows_dials:
            self._switch_dials()
        elif intent == Command("undo"):
            self._undo()
        elif intent == Command("redo"):
            self._redo()
        elif intent == Command("pause"):
            self._open_menu()
        else:
            super().on_other(intent)

    @property
    def _has_cursor(self) -> bool:
        return self.shows_focus and self.focused is not None and self.focused.key == _PAPER

    def _is_on_paper(self, pointer: object) -> bool:
        return pointer in self.presses and self.presses[pointer].key == _PAPER

    def _is_resting(self, pointer: object, press: Press) -> bool:
        """A slow stroke beside a resting hand still counts, because it moves."""
        return self.has_rested(pointer, press) and not self._drawing.has_moved

    # What the controls do

    @property
    def _needed_tool(self) -> Tool | None:
        return self.work.flaws[0].remedy.tool if self.work.flaws else None

    def _take(self, tool: Tool) -> None:
        self._drawing.cancel()
        if self._shows_dials:
            self._switch_dials()
        self._drawing.tool, self._note = tool, _hint(tool)

    def _cancel_stroke(self) -> None:
        self._drawing.cancel()
        self.refresh()

    def _finish_stroke(self, draft: Struct, tool: Tool) -> None:
        needed, is_changed = self._needed_tool, draft != self.work.draft
        self.play(tool.sound if is_changed else "refuse")
        self.work.change(draft)
        self._show_work()
        self._note = None if is_changed else _hint(tool)
        if self._drawing.tool is needed and self._needed_tool:  # A child is led from each step to the next.
            self._drawing.tool = self._needed_tool

    def _show_work(self) -> None:
        self._drawing.cancel()
        self.easel.keep_in_view()
        self._meter.follow()
        self._note = None
        self.refresh()

    def _undo(self) -> None:
        self.play("undo" if self.work.can_undo else "refuse")
        self.work.undo()
        self._show_work()
        self.easel.zoom_in_if_small()

    def _redo(self) -> None:
        self.play("tap" if self.work.can_redo else "refuse")
        self.work.redo()
        self._show_work()

    def _mirroring(self) -> tuple[str, str]:
        if self._drawing.mirrored:
            return "editor/mirror", _("Each change is made for all four seats, where the shape allows it.")
        return "editor/no_mirror", _("Each change is made only once.")

    def _switch_mirror(self) -> None:
        self._drawing.mirrored = not self._drawing.mirrored
        self._note = self._mirroring()

    def _switch_dials(self) -> None:
        if isinstance(self.focus, tuple):  # It is on a dial, which is about to go.
            self.focus = "dials"
        self._shows_dials, self._note = not self._shows_dials, None
        self._lay_out(self.screen)
        self.refresh()

    def _turn(self, dial: Dial, step: int) -> None:
        self.work.change(self.work.edits.turn(self.work.draft, dial.name, dial.value + step))
        self._show_work()

    def _surprise_me(self) -> None:
        self._surprise = surprise_draft(self.work.game)
        self.work.change(self._surprise)
        self._show_work()
        self.easel.fit()

    def _ask_name(self) -> None:
        question, work = _("What is this board called?"), self.work
        page = NamePage(
            self.app, question, work.name, work.rename, limit=LONGEST_NAME, is_default=work.has_default_name
        )
        self.app.pages.open(page)

    def _open_menu(self) -> None:
        self._drawing.cancel()
        self.app.pages.open(EditorMenu(self.app, self.work, self._ask_name, self._copy, self._delete))

    def _copy(self) -> None:
        self.work.save()
        self.app.writer.wait(_SECONDS_FOR_THE_DISK)  # The copy must see that this file's name is taken.
        copy = Work(self.work.game, self.app.writer, self.work.draft)
        copy.save()
        self.app.pages.close()
        self.app.pages.open(EditorPage(self.app, copy, self._leave))

    def _delete(self) -> None:
        self.work.delete()
        self._close(None)

    def _play_it(self) -> None:
        if self.work.flaws:
            self.play("refuse")
            self._take(self._needed_tool or self._drawing.tool)
            self._note = None
        else:
            self.play("tap")
            self.work.save()
            self._close(self.work.board)

    def back(self) -> None:
        self.work.drop_if_empty()
        self._close(None)

    def _close(self, board: Board | None) -> None:
        self.app.writer.wait(_SECONDS_FOR_THE_DISK)
        self.app.pages.close()
        self._leave(self.work.path, board)


def _hint(tool: Tool) -> tuple[str, str]:
    return tool.picture, _(tool.hint)
