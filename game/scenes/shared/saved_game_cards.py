"""A saved game as a card to tap, with a picture of its board and its players."""

from collections.abc import Callable
from pathlib import Path

from pygame import Rect, Surface

from game.i18n import N_, _
from game.play.appearance import board_picture, colour_of, face_of, name_of, who_wins
from game.play.players import Player
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.notice import Notice, show_notices
from game.scenes.shared.page import Page
from game.storage.saved_games import SavedGame
from game.ui.drawing import theme
from game.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, padded
from game.ui.drawing.surfaces import opaque
from game.ui.widgets import Button, Image, Label, Picture, Widget

_LEAST_FOR_NAMES = 60
"""In design units. On a narrower card the faces alone say who plays."""

ENDED_ELSEWHERE = N_("This game has already ended in another window.")
DAMAGED = N_("This saved game was damaged. It goes on from what could be read.")


def resume(app: App, game: SavedGame) -> None:
    latest = app.home.saved_games.latest(game)
    if latest.save.is_over:
        app.pages.open(Notice(app, _(ENDED_ELSEWHERE)))
    else:
        session = latest.save.open()
        for player in session.setup.players:
            session.setup = session.setup.with_player(app.people.up_to_date(player))
        app.pages.go(routes.Play(session, latest))
        if latest.save.damaged:
            app.pages.open(Notice(app, _(DAMAGED)))


def watch(app: App, game: SavedGame) -> None:
    app.pages.open(routes.Replay(game.save.open()))


class PageWithSavedGames(Page):
    """A page with such cards. Their pictures are slow to paint, so they come later, one with each frame."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pictures: dict[Path, Surface] = {}
        self._wanted: dict[Path, tuple[SavedGame, tuple[int, int]]] = {}

    @property
    def needs_frames(self) -> bool:
        return bool(self._wanted) or super().needs_frames

    def update(self, seconds: float) -> None:
        show_notices(self.app)
        if self._wanted and not self.dirty:
            self._paint_one()
            self.refresh()

    def card(
        self, rect: Rect, game: SavedGame, heading: str, icon: str, action: Callable[[], None]
    ) -> list[Widget]:
        px, players = self.screen.px, game.save.setup.players
        room = padded(rect, px(6))
        cut_bottom(room, px(4))
        frame = cut_left(room, min(room.height * 5 // 4, room.width // 3), px(6))
        winners = [it.credited for it in players if it.seat in game.save.winners]
        names = who_wins(list(map(name_of, winners))) if winners else ", ".join(map(name_of, players))
        widgets: list[Widget] = [Button(rect, game.path, action, spoken=f"{heading}, {names}")]
        picture = self._pictures.get(game.path)
        if picture and picture.size == frame.size:
            widgets.append(Image(frame, picture))
        else:
            self._wanted[game.path] = game, frame.size
        widgets.append(Picture(cut_right(room, px(24), px(2)), icon, theme.ACCENT))
        if winners:
            widgets += self._crowned(winners, cut_left(room, min(px(44) * len(winners), px(84)), px(6)))
        top = cut_top(room, room.height * 2 // 5)
        side = min(room.height, px(30), room.width // len(players))
        for player in () if winners else players:
            widgets.append(Picture(cut_left(room, side), face_of(player), colour_of(player)))
        cut_left(room, 0 if winners else px(4))
        widgets.append(Label(top, heading, 15, bold=True, centred=False))
        if room.width >= px(_LEAST_FOR_NAMES):
            widgets.append(Label(room, names, 13, theme.SOFT_INK, centred=False))
        return widgets

    def _crowned(self, winners: list[Player], room: Rect) -> list[Widget]:
        widgets: list[Widget] = []
        for winner, cell in zip(winners, columns(room, len(winners), 0), strict=True):
            face = Rect(0, 0, 100, 150).fit(cell)
            crown = cut_top(face, face.height // 3).inflate(0, face.height // 8)
            colour = colour_of(winner)
            widgets += [
                Picture(face, face_of(winner, "glad"), colour),
                Picture(crown, "common/crown", colour),
            ]
        return widgets

    def _paint_one(self) -> None:
        path, (game, size) = self._wanted.popitem()
        try:
            self._pictures[path] = board_picture(game.save.setup, game.save.position.state, size)
        except Exception:  # One bad game must not take the page down with it.
            self.app.log_failure()
            self._pictures[path] = opaque(size)

    def forget_pictures(self) -> None:
        self._pictures.clear()
        self._wanted.clear()
