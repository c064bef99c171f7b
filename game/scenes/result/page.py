"""The podium after a game."""

from pygame import Rect, Surface, Vector2

from game.album.cups import Cup
from game.game_session import GameSession
from game.i18n import _
from game.scenes.game_page.page import GamePage
from game.scenes.keeping_results import new_stickers
from game.scenes.replay import Replay
from game.scenes.result.details import Details
from game.scenes.result.entrants import entrants_of, headline
from game.scenes.result.podium_page import PodiumPage
from game.ui.offer import Spot
from game.ui.widgets import Button


class Result(PodiumPage):
    def __init__(self, board: GamePage, session: GameSession, *, is_fresh: bool = False) -> None:
        """`board` is the page beneath, which shows the end of the game.

        Only a fresh result brings stickers and leads on to its cup. One at the end of a replay does not.
        """
        app = board.app
        winner = min(session.match.winners, key=lambda seat: seat not in session.setup.people)
        self.session = session
        self._board = board
        self._cup = app.home.cups.cup_of(session.identity) if is_fresh else None
        stickers = new_stickers(app, session.identity) if is_fresh else {}
        super().__init__(app, board.quarters_for(winner), entrants_of(session, board.view), stickers)

    @property
    def headline(self) -> str:
        return headline(self.entrants)

    def draw_before(self, surface: Surface) -> None:
        self._board.draw_ground(surface)

    def locate(self, spot: Spot) -> Vector2:
        return self._board.view.camera.point(spot)

    def main_button(self, rect: Rect) -> Button:
        if cup := self._cup:
            return Button(
                rect, "cup", lambda: self._show_cup(cup), "common/trophy", _("Cup"), style="primary", size=21
            )
        return Button(rect, "rematch", self._rematch, "icons/rematch", _("Rematch"), style="primary", size=21)

    def side_button(self, rect: Rect) -> Button:
        return Button(rect, "details", self._show_details, "icons/chart", _("More"))

    def _show_cup(self, cup: Cup) -> None:
        from game.scenes.cup import CupPage  # It imports the table, which imports this page.

        self.app.pages.go(CupPage(self.app, cup, self.session.setup.players))

    def _rematch(self) -> None:
        from game.scenes.table import Table  # The table imports this page.

        self.app.pages.go(Table(self.app, GameSession(self.session.setup.rematch())))

    def _show_details(self) -> None:
        self.app.pages.open(Details(self.app, self.session, self.entrants, self._watch, self.quarters))

    def _watch(self) -> None:
        def come_back() -> None:
            self.app.pages.close()
            self.begin()

        self.app.pages.close()
        self.app.pages.open(Replay(self.app, self.session, come_back))
