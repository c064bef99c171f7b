"""The podium after a game."""

from functools import partial

from pygame import Rect, Surface, Vector2

from game.i18n import _
from game.play.session import GameSession
from game.scenes.result.details import Details
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.podium.earned_stickers import new_stickers
from game.scenes.shared.podium.entrants import entrants_of, headline
from game.scenes.shared.podium.page import PodiumPage
from game.scenes.shared.table.tabletop import Tabletop
from game.ui.board.offer import Spot
from game.ui.widgets import Button


class Result(PodiumPage):
    def __init__(self, app: App, session: GameSession, tabletop: Tabletop, *, is_fresh: bool = False) -> None:
        """`tabletop` lies beneath, and shows the end of the game.

        Only a fresh result brings stickers and leads on to its cup. One at the end of a replay does not.
        """
        winner = min(session.match.winners, key=lambda seat: seat not in session.setup.people)
        self.session = session
        self._tabletop = tabletop
        self._cup = app.home.cups.cup_of(session.identity) if is_fresh else None
        stickers = new_stickers(app, session.identity) if is_fresh else {}
        super().__init__(app, tabletop.quarters_for(winner), entrants_of(session, tabletop.view), stickers)

    @property
    def headline(self) -> str:
        return headline(self.entrants)

    def draw_before(self, surface: Surface) -> None:
        self._tabletop.draw(surface)

    def locate(self, spot: Spot) -> Vector2:
        return self._tabletop.view.camera.point(spot)

    def main_button(self, rect: Rect) -> Button:
        if cup := self._cup:
            show = partial(self.app.pages.go, routes.CupStandings(cup, self.session.setup.players))
            return Button(rect, "cup", show, "common/trophy", _("Cup"), style="primary", size=21)
        return Button(rect, "rematch", self._rematch, "icons/rematch", _("Rematch"), style="primary", size=21)

    def side_button(self, rect: Rect) -> Button:
        return Button(rect, "details", self._show_details, "icons/chart", _("More"))

    def _rematch(self) -> None:
        self.app.pages.go(routes.Play(GameSession(self.session.setup.rematch())))

    def _show_details(self) -> None:
        self.app.pages.open(Details(self.app, self.session, self.entrants, self._watch, self.quarters))

    def _watch(self) -> None:
        def come_back() -> None:
            self.app.pages.close()
            self.begin()

        self.app.pages.close()
        self.app.pages.open(routes.Replay(self.session, come_back))
