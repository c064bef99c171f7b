"""The buttons that choose a tool, and the last one, which switches the mirror or the size bar."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.board_files.editing.edits import Tool
from game.i18n import _
from game.scenes.editor.drawing import Drawing
from game.scenes.editor.guide import Guide, Message, hint
from game.scenes.editor.open_draft import OpenDraft
from game.scenes.editor.widgets import Badge
from game.ui.widgets import Button, Widget


class Toolbox:
    def __init__(
        self, open_draft: OpenDraft, drawing: Drawing, guide: Guide, make_room: Callable[[], None]
    ) -> None:
        """`make_room` is called when the size bar has come or gone."""
        self._open_draft, self._drawing, self._guide, self._make_room = open_draft, drawing, guide, make_room
        self.shows_dials = False

    def widgets(self, slots: Sequence[Rect]) -> list[Widget]:
        edits = self._open_draft.edits
        widgets: list[Widget] = []
        for tool, slot in zip(edits.tools, slots, strict=False):
            button = Button(slot, tool.name, partial(self.take, tool), tool.picture, spoken=_(tool.label))
            button.style = "primary" if tool is self._drawing.tool else "plain"
            widgets += [button, Badge(slot)] if tool is self._open_draft.needed_tool else [button]
        if edits.has_mirror:
            picture, words = self._mirroring()
            widgets.append(Button(slots[-1], "mirror", self._switch_mirror, picture, spoken=words))
        elif edits.dials(self._open_draft.draft):
            button = Button(slots[-1], "dials", self.switch_dials, "editor/size", spoken=_("Size"))
            button.style = "primary" if self.shows_dials else "plain"
            widgets.append(button)
        return widgets

    def take(self, tool: Tool) -> None:
        self._drawing.cancel()
        if self.shows_dials:
            self.switch_dials()
        self._drawing.tool, self._guide.note = tool, hint(tool)

    def switch_dials(self) -> None:
        self.shows_dials, self._guide.note = not self.shows_dials, None
        self._make_room()

    def _switch_mirror(self) -> None:
        self._drawing.mirrored = not self._drawing.mirrored
        self._guide.note = self._mirroring()

    def _mirroring(self) -> Message:
        if self._drawing.mirrored:
            words = _("Each change is made for all four seats, where the shape allows it.")
            return Message("editor/mirror", words)
        return Message("editor/no_mirror", _("Each change is made only once."))
