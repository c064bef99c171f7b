"""The podium at the end of a cup."""

from collections.abc import Callable

from pygame import Rect, Surface, Vector2

from game.family.cup_standings import CupStandings
from game.games.catalogue import GAMES
from game.i18n import N_, _, ngettext
from game.play.appearance import colour_of, face_of, name_of
from game.play.players import Player
from game.scenes.cup.ceremony import CupCeremony, CupPodium
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.page import Page
from game.scenes.shared.podium.earned_stickers import new_stickers
from game.scenes.shared.podium.entrants import Entrant, Praise, seats_to_comfort
from game.scenes.shared.podium.page import PodiumPage
from game.ui.board.offer import Spot
from game.ui.board.standing import PictureRow, Standing, Winning
from game.ui.widgets import Button

_CALLS = {2: N_("Second place: {names}!"), 3: N_("Third place: {names}!"), 4: N_("Fourth place: {names}!")}


def points_in_words(points: int) -> str:
    return ngettext("{count} point", "{count} points", points).format(count=points)


class TrophyPage(PodiumPage):
    """The points fly from the standings beneath. A spot there is the number of a game, and a seat."""

    PODIUM = CupPodium
    ceremony: CupCeremony

    def __init__(
        self,
        app: App,
        standings: CupStandings,
        players: list[Player],
        beneath: Page,
        middle_of: Callable[[str, int], Vector2],
    ) -> None:
        """`middle_of` says where the page `beneath` shows the points of a game and a seat."""
        self._standings, self._beneath, self._middle_of = standings, beneath, middle_of
        entrants = [self._entrant(it) for it in players]
        super().__init__(app, 0, entrants, new_stickers(app, standings.cup.identity))

    def _entrant(self, player: Player) -> Entrant:
        standings, seat = self._standings, player.seat
        total, place = standings.total(seat), standings.place(seat)
        winnings = tuple(
            Winning(GAMES[name].graphics.view.piece, standings.points[name].get(seat, 0), (number, seat))
            for number, name in enumerate(standings.cup.games)
        )
        players = standings.cup.players
        is_last = seat in seats_to_comfort(players, {it.seat: standings.place(it.seat) for it in players})
        return Entrant(
            seat,
            name_of(player),
            colour_of(player),
            face_of(player, "glad" if place == 1 else "fond"),
            Standing(PictureRow(()), points_in_words(total), winnings),
            place,
            Praise("common/bouquet", _("Thank you for playing!")) if is_last else None,
        )

    def new_ceremony(self) -> CupCeremony:
        return CupCeremony(last_place=max(it.place for it in self.entrants))

    @property
    def speech(self) -> str:
        """The voice calls each place as its light comes on, and the winner last."""
        place = self.ceremony.place_in_light
        if place == 1:
            return super().speech
        if place is None:
            return _("And the cup goes to…") if self.ceremony.drummed else ""
        return _(_CALLS[place]).format(names=", ".join(it.name for it in self.entrants if it.place == place))

    @property
    def headline(self) -> str:
        *others, last = (it.name for it in self.entrants if it.place == 1)
        if others:
            return _("{names} and {last} share the cup!").format(names=", ".join(others), last=last)
        return _("{name} wins the cup!").format(name=last)

    def draw_before(self, surface: Surface) -> None:
        self._beneath.draw(surface)

    def locate(self, spot: Spot) -> Vector2:
        number, seat = map(int, spot)
        return self._middle_of(self._standings.cup.games[number], seat)

    def main_button(self, rect: Rect) -> Button:
        app = self.app
        if not app.permissions.keeps_data:
            return Button(rect, "done", self.back, "icons/check", _("OK"), style="primary", size=21)
        return Button(
            rect,
            "album",
            lambda: app.pages.go(routes.Album("cups")),
            "album/album",
            _("Album"),
            style="primary",
            size=21,
        )

    def side_button(self, rect: Rect) -> None:
        return None
