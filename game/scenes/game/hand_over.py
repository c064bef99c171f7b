"""During a game: who plays on at a seat."""

from collections.abc import Callable, Hashable
from functools import partial

from msgspec.structs import replace

from game.i18n import _
from game.play.appearance import name_of
from game.play.characters import CHARACTERS, free_character
from game.play.players import Player
from game.scenes.shared.app import App
from game.scenes.shared.page import Dialog
from game.scenes.shared.seating.face_buttons import badge, by_name, face_button
from game.scenes.shared.seating.seating import free_animal
from game.ui.drawing import theme
from game.ui.drawing.layout import TOUCH, columns, cut_left, cut_right, cut_top, grid
from game.ui.widgets import Label, Picture, Widget
from game.ui.widgets.pager import Pager


class HandOverPage(Dialog):
    def __init__(
        self, app: App, players: tuple[Player, ...], seat: int, done: Callable[[Player], None], quarters: int
    ) -> None:
        """`seat` is chosen at first. `done` gets the player who is to take a seat over."""
        super().__init__(app, quarters)
        self._players = {it.seat: it for it in players}
        self._seat = seat
        self._done = done
        self._pager = Pager(self.refresh)
        self.focus = ("chair", seat)

    @property
    def speech(self) -> str:
        return _("Who plays on for {name}?").format(name=name_of(self._players[self._seat]))

    def build(self) -> list[Widget]:
        px, portrait = self.screen.px, self.screen.portrait
        widgets, room = self.sheet(_("Hand over a seat"))
        top = cut_top(room, px(116), px(4))
        top.inflate_ip(min(0, px(150) * len(self._players) - top.width), 0)
        arrows = cut_top(room, px(22))
        for player, cell in zip(self._players.values(), columns(top, len(self._players), px(8)), strict=True):
            is_chosen, choose = player.seat == self._seat, partial(self._choose, player.seat)
            widgets.append(
                button := face_button(cell, ("chair", player.seat), choose, player, chosen=is_chosen)
            )
            if is_chosen:
                widgets.append(badge(button, "common/leave", self.screen))
                widgets.append(Picture(arrows.clip(cell.move(0, px(40))), "common/down", theme.ACCENT))
        head = cut_top(room, px(TOUCH), px(6))
        cells = grid(room, *((4, 4) if portrait else (7, 2)), px(6))
        shown = self._pager.shown(list(self._successors().items()), len(cells))
        for (key, player), cell in zip(shown, cells, strict=False):
            widgets.append(button := face_button(cell, key, partial(self._finish, player), player))
            if key == "guest":
                button.label = button.spoken = _("Guest")
        if self._pager.pages > 1:
            widgets += self._pager.widgets(cut_right(head, px(150), px(6)), self.screen)
        icon = Picture(cut_left(head, px(36), px(8)), "icons/swap", theme.INK)
        return [*widgets, icon, Label(head, self.speech, 18, bold=True, centred=False)]

    def _successors(self) -> dict[Hashable, Player]:
        """A computer keeps the name and face of whoever it took over from, who is offered first."""
        people, leaving, table = self.app.people, self._players[self._seat], self._players.values()
        nobody = Player(leaving.seat, "human", leaving.colour)
        away = people.up_to_date(leaving.credited)
        seated = {it.person_id for it in table}
        successors: dict[Hashable, Player] = {}
        if leaving.stands_in:
            successors["return"] = away
            seated.add(away.person)
        for kind in CHARACTERS:
            if kind != leaving.kind:
                character = free_character(kind, table)
                successors["computer", kind] = replace(
                    leaving, kind=kind, character=character, person=away.person_id
                )
        successors["guest"] = replace(nobody, face=free_animal(table))
        for person in by_name(it for it in people.everybody if it.id not in seated):
            successors["person", person.id] = people.up_to_date(replace(nobody, person=person.id))
        return successors

    def _choose(self, seat: int) -> None:
        self._seat, self._pager.page = seat, 0

    def _finish(self, player: Player) -> None:
        self._done(player)
        self.back()
