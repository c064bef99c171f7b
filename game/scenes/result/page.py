"""The podium after a game."""

from functools import partial

from pygame import Rect, Surface, Vector2

from game.engine.help import Help
from game.family.collections import keeps_winning
from game.i18n import _, pgettext
from game.play.appearance import name_of
from game.play.players import HELPS
from game.play.session import GameSession
from game.scenes.result.details import Details
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.podium.earned_stickers import new_stickers
from game.scenes.shared.podium.entrants import entrants_of, headline
from game.scenes.shared.podium.page import PodiumPage
from game.scenes.shared.seating.help import change_help, owl_picture
from game.scenes.shared.table.tabletop import Tabletop
from game.ui.board.offer import Spot
from game.ui.drawing.layout import TOUCH, cut_bottom, padded
from game.ui.widgets import Button, Widget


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
        self._outgrown_help = {
            it.seat: it.help
            for it in session.setup.players
            if is_fresh and it.person_id and it.help != "none"
            if keeps_winning(app.home.results.entries.values(), it.person_id, it.help)
        }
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
        return Button(rect, "details", self._show_details, "icons/chart", pgettext("menu", "More"))

    def build(self) -> list[Widget]:
        buttons = super().build()
        return buttons and [*buttons, *(self._less_help(*it) for it in self._outgrown_help.items())]

    def _less_help(self, seat: int, had: Help) -> Button:
        """A switch at the foot of the winner's step. Nothing changes unless somebody taps it."""
        px, player, less = self.screen.px, self.session.setup.player(seat), HELPS[HELPS.index(had) - 1]
        is_on = player.help == less
        return Button(
            cut_bottom(padded(self.podium.steps[seat], px(9)).move(0, px(4)), px(TOUCH)),
            ("less_help", seat),
            partial(change_help, self.app, self.session, seat, had if is_on else less),
            owl_picture(less),
            "" if self.screen.portrait else _("Less help?"),
            switch=is_on,
            size=13,
            spoken=_("{name} keeps winning. Less help from the owl?").format(name=name_of(player)),
        )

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
