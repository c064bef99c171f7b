"""Save everything and Send: each makes a file among the documents, and offers to copy it to a stick."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.i18n import _
from game.i18n.letters import isolated
from game.scenes.shared.app import App
from game.scenes.shared.background import Waiting, in_background
from game.scenes.shared.notice import Notice
from game.scenes.shared.page import Dialog
from game.speech.sentences import sentences
from game.storage import places
from game.storage.backup_file import SUFFIX
from game.storage.disk import read_up_to
from game.storage.save_everything import Packed, pack_everything
from game.system.folders import sent_folder
from game.ui.drawing.layout import columns, cut_bottom, cut_top, padded
from game.ui.platform.file_manager import Opening
from game.ui.widgets import Button, Label, Panel, Picture, Widget
from game.yaml_files.text import MOST_BYTES

LOOK_SECONDS = 1.5
_MOST_STICKS = 3


def save_everything(app: App) -> Dialog:
    app.home.catch_up()
    return _make_file(
        app, f"Kitchen Table {time.strftime('%Y-%m-%d')}", SUFFIX, partial(pack_everything, app.home)
    )


def send_board(app: App, path: Path, title: str) -> Dialog:
    return _make_file(app, title, ".yaml", lambda: Packed(read_up_to(path, MOST_BYTES)))


def _make_file(app: App, title: str, suffix: str, pack: Callable[[], Packed]) -> Dialog:
    def work() -> tuple[Packed, Path | OSError]:
        packed = pack()
        try:
            return packed, places.write_new(sent_folder(), title, suffix, packed.content)
        except OSError as error:  # A full disk is a good reason to use a stick.
            return packed, error

    def done(result: tuple[Packed, Path | OSError]) -> None:
        app.pages.open(FileMade(app, title, suffix, *result))

    return Waiting(app, work, done, _("The file cannot be read."))


class FileMade(Dialog):
    def __init__(self, app: App, title: str, suffix: str, packed: Packed, outcome: Path | OSError) -> None:
        super().__init__(app)
        self._title, self._suffix, self._packed, self.outcome = title, suffix, packed, outcome
        self._sticks: list[Path] = []
        self._looking, self._looked = in_background(places.writable_sticks), app.clock()
        self._opening: Opening | None = None
        self.focus = "ok"

    @property
    def speech(self) -> str:
        return sentences(self._whereabouts(), self._advice())

    def update(self, seconds: float) -> None:
        if self._opening and self._opening.has_failed:
            self._opening = None
            self.app.pages.open(Notice(self.app, _("This computer has no program that shows folders.")))
        if self._looking.done():
            if (sticks := self._looking.result()[:_MOST_STICKS]) != self._sticks:
                self._sticks = sticks
                self.refresh()
            if self.clock() - self._looked >= LOOK_SECONDS:
                self._looking, self._looked = in_background(places.writable_sticks), self.clock()

    def build(self) -> list[Widget]:
        px, is_saved = self.screen.px, isinstance(self.outcome, Path)
        paper = self.screen.centred(464 if self.screen.portrait else 560, 420)
        room = padded(paper, px(16))
        widgets: list[Widget] = [
            Panel(paper),
            Picture(cut_top(room, px(84), px(6)), "common/saved" if is_saved else "common/sorry"),
        ]
        folder, ok = columns(cut_bottom(room, px(56), px(10)), 2, px(10))
        advice = Label(cut_bottom(room, px(48), px(4)), self._advice(), 17)
        sticks = cut_bottom(room, px(56), px(8))
        widgets += [Label(room, self._whereabouts(), 19), advice]
        for stick, cell in zip(self._sticks, columns(sticks, len(self._sticks) or 1, px(10)), strict=False):
            words = _("Copy to “{name}”").format(name=isolated(stick.name or stick.drive))
            widgets.append(
                Button(cell, ("stick", stick), partial(self._copy_to, stick), "icons/stick", words)
            )
        if not self._sticks:
            widgets.append(Label(sticks, _("Plug in a stick to copy it there."), 17))
        return [
            *widgets,
            Button(
                folder, "folder", self._show_folder, "icons/folder", _("Open the folder"), enabled=is_saved
            ),
            Button(ok, "ok", self.back, "icons/check", _("OK"), style="primary"),
        ]

    def _whereabouts(self) -> str:
        if not isinstance(path := self.outcome, Path):
            return f"{_('The file cannot be written.')} {path.strerror}."
        words = _("It is saved in {folder} as “{name}”.")
        return words.format(folder=places.place_of(path), name=isolated(path.name))

    def _advice(self) -> str:
        return self._packed.warning or _("On the other computer, choose “Bring in” in the settings.")

    def _copy_to(self, stick: Path) -> None:
        def done(path: Path) -> None:
            self.outcome, self.focus = path, "ok"
            self.refresh()

        work = partial(places.write_new, stick, self._title, self._suffix, self._packed.content)
        self.app.pages.open(Waiting(self.app, work, done, _("The file cannot be written.")))

    def _show_folder(self) -> None:
        assert isinstance(self.outcome, Path)
        self._opening = Opening(self.outcome.parent)
