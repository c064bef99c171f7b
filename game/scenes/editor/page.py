"""The editor's page: it puts the parts together, and passes time and input to them."""

from functools import partial

from msgspec import Struct
from pygame import Rect, Surface, Vector2

from game.board_files.editing.edits import Dial, Tool
from game.board_files.editing.grid_paths import Way
from game.i18n import _, pgettext
from game.i18n.letters import isolated
from game.scenes.editor.board_actions import BoardActions
from game.scenes.editor.dial_bar import dial_bar
from game.scenes.editor.drawing import Drawing, draw_held
from game.scenes.editor.guide import Guide
from game.scenes.editor.layout import lay_out
from game.scenes.editor.menu import EditorMenu
from game.scenes.editor.meter_panel import MeterPanel
from game.scenes.editor.open_draft import OpenDraft, surprise_draft
from game.scenes.editor.strokes import cell_at
from game.scenes.editor.toolbox import Toolbox
from game.scenes.editor.widgets import Paper
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.boards.draft_renderer import DraftRenderer
from game.scenes.shared.page import Page
from game.ui.drawing.layout import Screen, cut_bottom, cut_right
from game.ui.input.intents import Command, Intent, Steer, Touch
from game.ui.widgets import Button, Widget
from game.ui.widgets.scene import Press

_PAPER = "paper"


class EditorPage(Page):
    def __init__(
        self, app: App, open_draft: OpenDraft, opener: routes.EditorOpener, *, is_surprise: bool = False
    ) -> None:
        super().__init__(app)
        self.open_draft = open_draft
        self._layout = lay_out(self.screen)
        self.renderer = DraftRenderer(open_draft.editor.canvas, open_draft.draft)
        self.renderer.place(self._layout.board, portrait=self.screen.portrait)
        self._drawing = Drawing(open_draft, self.renderer, self.play, self._finish_stroke)
        self._guide = Guide(open_draft, self._drawing, self.renderer)
        self._toolbox = Toolbox(open_draft, self._drawing, self._guide, self._make_room_for_dials)
        self._meter = MeterPanel(open_draft, len(app.settings.players), opener.house_rules)
        self._actions = BoardActions(app, open_draft, opener, partial(EditorPage, app, opener=opener))
        self._surprise = open_draft.draft if is_surprise else None
        self.focus = _PAPER

    @property
    def needs_frames(self) -> bool:
        return self._is_drawing or self._meter.is_busy or super().needs_frames

    @property
    def skips_frame_wait(self) -> bool:
        return self.renderer.is_behind

    @property
    def _is_drawing(self) -> bool:
        return self.renderer.is_behind or self._drawing.pointer is not None

    @property
    def speech(self) -> str:
        return self._guide.message.words

    @property
    def pointed_at(self) -> Widget | None:
        widget = super().pointed_at
        return None if isinstance(widget, Paper) else widget

    # The picture

    def resize(self, screen: Screen) -> None:
        self._drawing.cancel()
        self._layout = lay_out(screen, with_dials=self._toolbox.shows_dials)
        self.renderer.place(self._layout.board, portrait=screen.portrait)
        super().resize(screen)

    def update(self, seconds: float) -> None:
        if self._drawing.pointer is not None and self._drawing.pointer not in self.presses:
            self._cancel_stroke()  # The window has lost the focus, and the finger with it.
        self._drawing.preview(seconds)
        if self._is_drawing:  # The picture and the meter never share a frame's time.
            if self.renderer.work(is_frame_taken=self.dirty):
                self.refresh()
        elif not self.dirty and self._meter.advance():
            self.refresh()

    def draw_ground(self, surface: Surface) -> None:
        was_moving = self.renderer.is_moving
        surface.blit(self.renderer.picture_for(surface))
        if was_moving and not self.renderer.is_moving:  # After a resize, the marks can be placed again.
            self.refresh()

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        self._drawing.draw(surface, self.screen, with_cursor=self._has_cursor)
        for press in self.presses.values():
            if tool := self._carried_by(press):
                draw_held(surface, self.screen, tool, press.at)

    def build(self) -> list[Widget]:
        at, open_draft, screen = self._layout, self.open_draft, self.screen
        play = Button(at.play, "play", self._play_it, "icons/play", _("Play"), sound=None)
        play.style = "plain" if open_draft.flaws else "primary"
        return [
            Paper(at.board, _PAPER, self._drawing.confirm, sound=None, spoken=_("Board")),
            *self._guide.marks(screen),
            *self._toolbox.widgets(at.tools),
            *(
                dial_bar(at.dials, screen, open_draft.edits.dials(open_draft.draft), self._turn)
                if at.dials
                else ()
            ),
            *self._guide.line(at.message, screen),
            Button(at.back, "back", self.back, "icons/back"),
            Button(at.more, "more", self._open_menu, "icons/more", spoken=pgettext("menu", "More")),
            Button(at.undo, "undo", self._undo, "icons/undo", enabled=open_draft.can_undo, sound=None),
            Button(at.redo, "redo", self._redo, "icons/redo", enabled=open_draft.can_redo, sound=None),
            Button(at.name, "name", self._actions.ask_name, None, isolated(open_draft.name), size=15),
            *self._beside_play(Rect(at.meter)),
            play,
            *self.saving_sign(Rect(at.board.topleft, (screen.px(190), screen.px(30)))),
        ]

    def _beside_play(self, room: Rect) -> list[Widget]:
        px, widgets = self.screen.px, list[Widget]()
        # Another surprise is offered only while it would replace nothing that somebody has drawn.
        if self.open_draft.game.logic.surprise and (
            self.open_draft.is_empty or self.open_draft.draft == self._surprise
        ):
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
        if (tool := self._carried_by(press)) and not (rested or self._drawing.has_moved):
            self._drop(tool, press)
        elif press.key != _PAPER:
            super().release(press, rested=rested)

    def _drop(self, tool: Tool, press: Press) -> None:
        place = self.renderer.in_cells(press.at)  # Taking a tool closes the size bar, which moves the board.
        self._toolbox.take(tool)
        if not tool.ink:  # A line has yet to be drawn, but a thing is put down where it was dropped.
            self._drawing.press(press, self.renderer.point(cell_at(place)))
            self._drawing.lift()
        self.refresh()

    def _carried_by(self, press: Press) -> Tool | None:
        """The tool that has been dragged from its button on to the board."""
        tools = (it for it in self.open_draft.edits.tools if it.name == press.key)
        return next(tools, None) if self._layout.board.collidepoint(press.at) else None

    def on_other(self, intent: Intent) -> None:
        if self._drawing.stroke and intent in (Command("back"), Command("undo")):
            self._cancel_stroke()
        elif intent == Command("back") and self._toolbox.shows_dials:
            self._toolbox.switch_dials()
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

    def _cancel_stroke(self) -> None:
        self._drawing.cancel()
        self.refresh()

    def _finish_stroke(self, draft: Struct, tool: Tool, cells: Way) -> None:
        needed, is_changed = self.open_draft.needed_tool, draft != self.open_draft.draft
        self.play(tool.sound if is_changed else "refuse")
        self.open_draft.change(draft)
        self._show_work()
        if not is_changed:
            self._guide.explain_refusal(tool, cells)
        if self._drawing.tool is needed and self.open_draft.needed_tool:
            # A child is led from each step to the next.
            self._drawing.tool = self.open_draft.needed_tool

    def _show_work(self) -> None:
        self._drawing.cancel()
        self.renderer.keep_in_view()
        self._meter.follow()
        self._guide.note = None
        self.refresh()

    def _undo(self) -> None:
        self.play("undo" if self.open_draft.can_undo else "refuse")
        self.open_draft.undo()
        self._show_work()
        self.renderer.zoom_in_if_small()

    def _redo(self) -> None:
        self.play("tap" if self.open_draft.can_redo else "refuse")
        self.open_draft.redo()
        self._show_work()

    def _make_room_for_dials(self) -> None:
        if isinstance(self.focus, tuple):  # It is on a dial, which is about to go.
            self.focus = "dials"
        self.resize(self.screen)

    def _turn(self, dial: Dial, step: int) -> None:
        self.open_draft.change(
            self.open_draft.edits.turn(self.open_draft.draft, dial.name, dial.value + step)
        )
        self._show_work()

    def _surprise_me(self) -> None:
        self._surprise = surprise_draft(self.open_draft.game)
        self.open_draft.change(self._surprise)
        self._show_work()
        self.renderer.fit()

    def _open_menu(self) -> None:
        self._drawing.cancel()
        self.app.pages.open(EditorMenu(self.app, self.open_draft, self._actions))

    def _play_it(self) -> None:
        if self.open_draft.flaws:
            self.play("refuse")
            self._toolbox.take(self.open_draft.needed_tool or self._drawing.tool)
            self._guide.note = None
        else:
            self.play("tap")
            self._actions.play()

    def back(self) -> None:
        self._actions.leave()
