"""A file from outside, dropped or found, is shown before it is kept."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from game.engine.definition import Game
from game.i18n import _
from game.i18n.letters import isolated
from game.play.appearance import colour_of, face_of, name_of
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.background import Waiting
from game.scenes.shared.boards.choice import BoardChoice
from game.scenes.shared.boards.library import BoardFile, read
from game.scenes.shared.notice import Notice
from game.scenes.shared.page import Dialog
from game.speech.sentences import sentences
from game.storage.backup_file import Backup, looks_like_backup, read_backup
from game.storage.bring_in import BROUGHT_IN, NOT_ALL_STORED, bring_in
from game.ui.drawing import theme
from game.ui.drawing.layout import columns, cut_bottom, cut_top
from game.ui.widgets import Button, Label, Picture, Widget

_MOST_FACES = 6


def offer_file(app: App, path: Path) -> None:
    def play(game: Game, choice: BoardChoice) -> None:
        app.pages.go(routes.SetUp(game, choice))

    def show(found: Backup | BoardFile) -> None:
        if isinstance(found, Backup):
            app.pages.open(BackupOffer(app, path, found))
        else:
            app.pages.open(routes.PreviewBoard(path, play, found))

    if app.pages.top.shows_a_file:
        app.pages.close()
    if not isinstance(app.pages.top, Waiting):  # Of several files that are dropped at once, the first counts.
        app.pages.open(Waiting(app, partial(_read, path), show, _("The file cannot be read.")))


def _read(path: Path) -> Backup | BoardFile:
    is_backup = False
    with suppress(OSError):  # The preview says what is wrong, and waits for the file to come.
        is_backup = looks_like_backup(path)
    return read_backup(path) if is_backup else read(path)


class BackupOffer(Dialog):
    shows_a_file = True

    def __init__(self, app: App, path: Path, backup: Backup) -> None:
        super().__init__(app)
        self._title, self._backup = isolated(path.stem), backup
        self._people = [it for it in backup.records.people if not it.removed]
        self.focus = "bring_in"

    @property
    def speech(self) -> str:
        return sentences(self._title, *map(name_of, self._people[:_MOST_FACES]), *self._words())

    def _words(self) -> tuple[str, str]:
        counts = (
            (_("People"), len(self._people)),
            (_("Games"), self._backup.game_count),
            (_("Boards"), self._backup.board_count),
        )
        promise = _("It is added to what you have. Nothing is lost, and nothing counts twice.")
        return ", ".join(f"{words}: {count}" for words, count in counts), promise

    def build(self) -> list[Widget]:
        px, (counts, promise) = self.screen.px, self._words()
        widgets, room = self.sheet(self._title, *((400, 464) if self.screen.portrait else (560, 400)))
        go = cut_bottom(room, px(56), px(8))
        widgets.append(Label(cut_bottom(room, px(56)), promise, 16, theme.SOFT_INK))
        widgets.append(Label(cut_bottom(room, px(40), px(8)), counts, 19, bold=True))
        cut_top(room, px(12))
        if people := self._people[:_MOST_FACES]:
            room.inflate_ip(min(0, px(120) * len(people) - room.width), 0)
            for person, cell in zip(people, columns(room, len(people), px(6)), strict=True):
                widgets.append(Label(cut_bottom(cell, px(36)), name_of(person), 15, bold=True))
                widgets.append(Picture(cell, face_of(person), colour_of(person)))
        else:
            widgets.append(Picture(room, "album/album"))
        return [
            *widgets,
            Button(go, "bring_in", self._bring_in, "icons/bring_in", _("Bring in"), style="primary"),
        ]

    def _bring_in(self) -> None:
        app = self.app

        def done(_nothing: None) -> None:
            app.pages.go(routes.Album())
            app.pages.open(Notice(app, _(BROUGHT_IN), "common/saved"))

        app.home.catch_up()
        app.pages.open(
            Waiting(app, partial(bring_in, app.home, self._backup), done, _(NOT_ALL_STORED), stores=True)
        )
