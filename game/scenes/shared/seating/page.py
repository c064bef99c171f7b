"""“Who is playing?”: four chairs, and the faces that can be tapped into them."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.help import Help
from game.family.people import Person
from game.i18n import _
from game.play.appearance import colour_of
from game.play.characters import CHARACTERS, free_character
from game.play.players import FACES, Player
from game.scenes.shared.app import App
from game.scenes.shared.page import Page
from game.scenes.shared.seating.face_buttons import FACE_NAMES, badge, by_name, face_button
from game.scenes.shared.seating.help import help_in_words, owl_button
from game.scenes.shared.seating.people_pages import PeoplePage, PersonPage
from game.scenes.shared.seating.seating import Seating
from game.ui.drawing import theme
from game.ui.drawing.layout import (
    TOUCH,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    padded,
    rows,
)
from game.ui.drawing.theme import PLAYER_COLOURS
from game.ui.widgets import Button, Label, Panel, Widget
from game.ui.widgets.pager import Pager

_SEATS_BY_CORNER = (2, 3, 1, 0)
"""Top left, top right, bottom left, bottom right: as the seats are at the table."""
_ACROSS, _DOWN = 5, 2
_COLOURS = tuple(PLAYER_COLOURS)
_INVITING_FACES = ("pigtails", "cap", "glasses", "granny", "panda")
_MIXED_FACES = tuple(face for start in range(3) for face in FACES[start::3])
"""So that each page of them has children, adults and animals."""


class SeatingPage(Page):
    """A page puts `seating_widgets` into its `build`, and starts its game with `take_table`."""

    def __init__(self, app: App, piece: str | None = None) -> None:
        """`piece` is the picture that shows a chair's colour. Without one, the colour's shape does."""
        super().__init__(app)
        app.home.database.refresh()
        self.seating = Seating(app.people, app.settings.players)
        self._piece = piece
        self._just_helped: Player | None = None
        self._pager = Pager(self.refresh)

    @property
    def speech(self) -> str:
        return _("Who is playing?")

    def take_table(self) -> tuple[Player, ...]:
        """The players, who are remembered for next time."""
        self.app.preferences.change(players=self.seating.table)
        return self.seating.table

    def cut_foot(self, room: Rect) -> tuple[Rect, Rect]:
        """The place for the choice of board, and the row for the buttons. `room` keeps the rest."""
        px = self.screen.px
        foot = cut_bottom(room, px(62), px(10))
        board = cut_bottom(room, px(62), px(10)) if self.screen.portrait else cut_left(foot, px(290), px(14))
        return board, foot

    def small_button(
        self, foot: Rect, key: str, action: Callable[[], None], icon: str, words: str, *, enabled: bool = True
    ) -> Button:
        """It is cut off the left of `foot`."""
        place = cut_left(foot, self.screen.px(86), self.screen.px(6))
        return Button(place, key, action, f"icons/{icon}", words, size=14, enabled=enabled)

    def play_button(self, rect: Rect, start: Callable[[], None]) -> Button:
        can_play = self.seating.can_play
        return Button(
            rect, "start", start, "icons/play", _("Play"), style="primary", size=26, enabled=can_play
        )

    def seating_widgets(self, room: Rect) -> list[Widget]:
        px, room = self.screen.px, Rect(room)
        chairs = cut_top(room, px(232), px(10)) if self.screen.portrait else cut_left(room, px(290), px(14))
        cells = zip(_SEATS_BY_CORNER, grid(chairs, 2, 2, px(8)), strict=True)
        widgets = [widget for seat, cell in cells for widget in self._chair(seat, cell)]
        head = cut_top(room, px(TOUCH), px(6))
        others = cut_bottom(room, (room.height - px(16)) // 3, px(10))
        bench = self._bench(room)
        return [*widgets, *self._head(head), *bench, *self._others(others)]

    def _chair(self, seat: int, cell: Rect) -> list[Widget]:
        px, seating = self.screen.px, self.seating
        if not (player := seating.players.get(seat)):
            ground = [Panel(cell, theme.GOLD)] if seat == seating.next_seat else []
            choose = partial(seating.choose_seat, seat)
            empty = Button(
                padded(cell, px(5)), ("chair", seat), choose, "common/nobody", _("Free chair"), size=14
            )
            return [*ground, empty]
        colour, room = colour_of(player), padded(cell, px(5))
        piece = (cut_right if self.screen.portrait else cut_bottom)(room, px(TOUCH), px(3))
        owl: list[Widget] = []
        if player.kind == "human":
            piece, perch = (rows if self.screen.portrait else columns)(piece, 2, px(3))
            owl.append(owl_button(self.app, perch, player, partial(self._change_help, seat)))
        face = face_button(room, ("chair", seat), partial(seating.take_out, seat), player)
        face.spoken = _("Take out: {who}").format(who=face.spoken)
        return [
            Panel(cell, colour.main),
            face,
            badge(face, "common/leave", self.screen),
            Button(
                piece,
                ("colour", seat),
                partial(seating.next_colour, seat),
                self._piece or colour.emblem,
                tint=colour,
                spoken=_(colour.name),
            ),
            *owl,
        ]

    def _change_help(self, seat: int, level: Help) -> None:
        self.seating.change_help(seat, level)
        self._just_helped = self.seating.players[seat]

    def _head(self, room: Rect) -> list[Widget]:
        px, widgets = self.screen.px, list[Widget]()
        if self.app.people.on_file:
            place = cut_right(room, px(TOUCH), px(6))
            widgets.append(
                Button(place, "people", self._edit_people, "icons/pencil", spoken=_("Change somebody"))
            )
        if self._pager.pages > 1:
            widgets[:0] = self._pager.widgets(cut_right(room, px(150), px(6)), self.screen)
        if (helped := self._just_helped) and helped in self.seating.players.values():
            return [Label(room, help_in_words(helped), 17, bold=True, centred=False), *widgets]
        return [Label(room, _("Who is playing?"), 20, bold=True, centred=False), *widgets]

    def _bench(self, room: Rect) -> list[Widget]:
        """Where nobody is kept, visitors only pick a face."""
        offered: list[Person | str] = [*by_name(self.app.people.everybody)]
        offered += () if self.app.permissions.keeps_data else _MIXED_FACES
        shown = self._pager.shown(offered, _ACROSS * _DOWN)
        if not shown:
            return self._invitation(room)
        widgets: list[Widget] = []
        for who, cell in zip(shown, grid(room, _ACROSS, _DOWN, self.screen.px(6)), strict=False):
            if isinstance(who, Person):
                seat, sit = self.seating.seat_of(who), partial(self.seating.add_person, who)
                button = face_button(cell, ("person", who.id), partial(self._seat, sit), who)
            else:
                seat, sit = self.seating.seat_of_guest(who), partial(self.seating.add_guest, who)
                button = _bare_face(cell, who, partial(self._seat, sit))
            widgets.append(button)
            if seat is not None:
                button.action, button.style = partial(self.seating.take_out, seat), "primary"
                button.tint = colour_of(self.seating.players[seat])
                button.spoken = _("Take out: {who}").format(who=button.spoken)
                widgets.append(badge(button, "common/seated", self.screen))
        return widgets

    def _invitation(self, room: Rect) -> list[Widget]:
        """While nobody is known, a few faces lead to the making of the first person."""
        px = self.screen.px
        uses_keys = self.app.voice.serves_screen_reader
        words = _("Choose a face and a colour") if uses_keys else _("Tap a face to make it yours.")
        widgets: list[Widget] = [Label(cut_bottom(room, px(56)), words, 17, theme.SOFT_INK)]
        for face, cell in zip(_INVITING_FACES, columns(room, _ACROSS, px(6)), strict=True):
            widgets.append(_bare_face(cell, face, partial(self._make_person, face)))
        return widgets

    def _others(self, room: Rect) -> list[Widget]:
        seating = self.seating
        new, guest, *cells = columns(room, _ACROSS, self.screen.px(6))
        add_guest = partial(self._seat, seating.add_guest)
        buttons = [
            Button(new, "new_person", self._make_person, "common/new_person", _("New"), size=14),
            Button(guest, "guest", add_guest, "common/guest", _("Guest"), size=14),
        ]
        buttons[0].spoken = _("New person")
        for kind, cell in zip(CHARACTERS, cells, strict=True):
            computer = Player(0, kind, "", character=free_character(kind, seating.table))
            add = partial(self._seat, partial(seating.add_computer, kind))
            buttons.append(face_button(cell, ("computer", kind), add, computer))
        for button in buttons:
            button.tint = theme.NOBODYS_COLOUR
        return [*buttons]

    def _seat(self, sit_down: Callable[[], bool]) -> None:
        if not sit_down():
            self.play("refuse")
            self.app.voice.say(_("Every chair is taken. Tap somebody who is not playing."))

    def _make_person(self, face: str = "") -> None:
        def welcome(person: Person) -> None:
            self.seating.add_person(person)
            self._pager.page = by_name(self.app.people.everybody).index(person) // (_ACROSS * _DOWN)

        self.app.pages.open(PersonPage(self.app, None, welcome, face))

    def _edit_people(self) -> None:
        def follow(before: Person, now: Person) -> None:
            self.seating.follow_people()
            if now.colour != before.colour and (seat := self.seating.seat_of(now)) is not None:
                self.seating.offer_colour(seat, now.colour)

        self.app.pages.open(PeoplePage(self.app, follow))


def _bare_face(cell: Rect, face: str, action: Callable[[], None]) -> Button:
    colour = PLAYER_COLOURS[_COLOURS[FACES.index(face) % len(_COLOURS)]]
    return Button(cell, ("face", face), action, f"faces/{face}", tint=colour, spoken=_(FACE_NAMES[face]))
