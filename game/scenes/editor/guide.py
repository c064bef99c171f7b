"""Says what to do next: in a line under the board, and with marks on it."""

from typing import NamedTuple

from pygame import Rect

from game.board_files.editing.edits import Tool
from game.board_files.editing.grid_paths import Way
from game.i18n import _
from game.scenes.editor.drawing import Drawing
from game.scenes.editor.open_draft import OpenDraft
from game.scenes.editor.widgets import Rings
from game.scenes.shared.boards.draft_renderer import DraftRenderer
from game.ui.drawing import theme
from game.ui.drawing.layout import TOUCH, Screen, cut_left, padded
from game.ui.widgets import Label, Panel, Picture, Widget

_RING_SIZE = 1.2


class Message(NamedTuple):
    picture: str
    words: str


def hint(tool: Tool) -> Message:
    return Message(tool.picture, _(tool.hint))


class Guide:
    def __init__(self, open_draft: OpenDraft, drawing: Drawing, renderer: DraftRenderer) -> None:
        self._open_draft, self._drawing, self._renderer = open_draft, drawing, renderer
        self.note: Message | None = None
        """About the last thing that was tapped. It lasts until the next change."""

    @property
    def message(self) -> Message:
        """What the tool does, or else what the board still needs."""
        open_draft, tool = self._open_draft, self._drawing.tool
        if self._drawing.stroke and self._drawing.pointer is None:
            return Message(tool.picture, _("Steer with the arrows, then press the same button again."))
        if self._drawing.first_end:
            return Message(tool.picture, _("Now tap the square where it ends."))
        if self.note:
            return self.note
        if open_draft.warning:
            return Message("icons/warning", open_draft.warning)
        if open_draft.is_empty or not open_draft.flaws:
            return hint(tool)
        flaw, picture = (
            open_draft.flaws[0],
            open_draft.needed_tool.picture if open_draft.needed_tool else "icons/warning",
        )
        return Message(picture, f"{flaw.cause} {flaw.remedy.words}")

    def explain_refusal(self, tool: Tool, stroke: Way) -> None:
        reason = self._open_draft.edits.why_not(self._open_draft.draft, tool, stroke)
        self.note = Message(tool.picture, _(reason or tool.hint))

    def line(self, rect: Rect, screen: Screen) -> list[Widget]:
        (picture, words), room = self.message, padded(rect, screen.px(3))
        icon = padded(cut_left(room, screen.px(TOUCH - 4), screen.px(4)), screen.px(4))
        tint = theme.DANGER if picture.startswith("icons/") else None
        return [Panel(rect), Picture(icon, picture, tint), Label(room, words, 15, centred=False)]

    def marks(self, screen: Screen) -> list[Widget]:
        """A pencil on an empty table, and rings round the squares that are to blame."""
        open_draft, tool, renderer = self._open_draft, self._drawing.tool, self._renderer
        if not open_draft.flaws or self._drawing.stroke or renderer.is_moving:
            return []
        if open_draft.is_empty and tool.ink and tool is open_draft.needed_tool:
            side = screen.px(120)
            return [Picture(Rect(0, 0, side, side).move_to(center=renderer.area.center), "editor/pencil")]
        points = [renderer.point(cell) for cell in open_draft.flaws[0].remedy.cells]
        return [Rings(renderer.area, points, _RING_SIZE * renderer.camera.unit)]
