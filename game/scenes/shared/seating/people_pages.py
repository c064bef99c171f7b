"""Making, changing and removing people, and bringing them back."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.family.people import Person
from game.i18n import _, pgettext
from game.play.appearance import colour_of, face_of, name_of
from game.play.players import FACES
from game.scenes.shared.app import App
from game.scenes.shared.name_entry import NamePage
from game.scenes.shared.page import Page
from game.scenes.shared.seating.face_buttons import FACE_NAMES, badge, by_name, face_button
from game.ui.drawing import theme
from game.ui.drawing.layout import TOUCH, columns, cut_bottom, cut_left, cut_top, grid, padded
from game.ui.drawing.theme import PLAYER_COLOURS
from game.ui.widgets import Button, Panel, Picture, Widget
from game.ui.widgets.pager import Pager


class PeoplePage(Page):
    """Everybody, to pick the one who is to be changed. Those who were removed come last."""

    def __init__(self, app: App, on_change: Callable[[Person, Person], None]) -> None:
        """`on_change` gets a person as they were, and as they are now."""
        super().__init__(app)
        self._on_change = on_change
        self._pager = Pager(self.refresh)

    @property
    def speech(self) -> str:
        return _("Change somebody")

    def build(self) -> list[Widget]:
        px = self.screen.px
        widgets, room = self.sheet(self.speech)
        foot = cut_bottom(room, px(TOUCH), px(8))
        cells = grid(room, *((3, 6) if self.screen.portrait else (6, 3)), px(8))
        people = by_name(self.app.people.everybody) + by_name(self.app.people.removed)
        for person, cell in zip(self._pager.shown(people, len(cells)), cells, strict=False):
            if person.removed:
                widgets += self._removed(person, cell)
            else:
                widgets.append(face_button(cell, ("person", person.id), partial(self._open, person), person))
        return [*widgets, *self._pager.widgets(foot.inflate(px(200) - foot.width, 0), self.screen)]

    def _open(self, person: Person) -> None:
        self.app.pages.open(PersonPage(self.app, person, partial(self._on_change, person)))

    def _removed(self, person: Person, cell: Rect) -> list[Widget]:
        bring_back = partial(self.app.people.change, person.id, removed=False)
        button = face_button(cell, ("removed", person.id), bring_back, person)
        button.tint, button.label = theme.NOBODYS_COLOUR, _("Bring back {name}").format(name=button.label)
        button.spoken = _("Bring back {name}").format(name=button.spoken)
        return [button, badge(button, "icons/trash", self.screen)]


class PersonPage(Page):
    """A face, a colour and a name. A new person exists from the tick on; other changes count at once."""

    def __init__(
        self, app: App, person: Person | None, done: Callable[[Person], None], face: str = ""
    ) -> None:
        """Without a `person`, a new one is made, who has this `face` at first."""
        super().__init__(app)
        self._is_new = person is None
        self.person = person or _unlike(app.people.everybody, face)
        self._done = done
        self.focus = ("face", self.person.face)

    @property
    def speech(self) -> str:
        return _("Choose a face and a colour")

    def build(self) -> list[Widget]:
        px, portrait = self.screen.px, self.screen.portrait
        widgets, room = self.sheet(self.speech)
        own = cut_top(room, px(150), px(10)) if portrait else cut_left(room, px(170), px(12))
        foot = cut_bottom(room, px(62), px(10))
        colours = cut_bottom(room, px(58), px(12))
        widgets += self._portrait(own)
        for face, cell in zip(FACES, grid(room, *((6, 4) if portrait else (8, 3)), px(5)), strict=True):
            button = Button(cell, ("face", face), partial(self._change, face=face), f"faces/{face}")
            button.tint, button.spoken = colour_of(self.person), _(FACE_NAMES[face])
            widgets += self._marked(button, is_chosen=face == self.person.face)
        for colour, cell in zip(
            PLAYER_COLOURS.values(), columns(colours, len(PLAYER_COLOURS), px(5)), strict=True
        ):
            button = Button(
                cell, ("colour", colour.name), partial(self._change, colour=colour.name), colour.emblem
            )
            button.tint, button.spoken = colour, _(colour.name)
            widgets += self._marked(button, is_chosen=colour.name == self.person.colour)
        if not self._is_new:
            place = cut_left(foot, foot.width // 2, px(8))
            words = _("Hold to remove")
            widgets.append(
                Button(place, "remove", self._remove, "icons/trash", words, style="danger", needs_hold=True)
            )
        return [
            *widgets,
            Button(foot, "done", self._finish, "icons/check", _("OK"), style="primary", size=22),
        ]

    def _portrait(self, room: Rect) -> list[Widget]:
        px, person = self.screen.px, self.person
        if self.screen.portrait:
            frame = cut_left(room, room.height, px(10))
            name = room.inflate(0, px(70) - room.height)
        else:
            frame, name = cut_top(room, room.width + px(20), px(12)), cut_top(room, px(70))
        widgets = [
            Panel(frame, colour_of(person).light),
            Picture(padded(frame, px(10)), face_of(person), colour_of(person)),
        ]
        if self.app.permissions.offers_typed_names:
            words = name_of(person) if person.name else pgettext("person", "Name")
            widgets.append(Button(name, "name", self._ask_name, "icons/pencil", words))
        return widgets

    def _marked(self, button: Button, *, is_chosen: bool) -> list[Widget]:
        if not is_chosen:
            return [button]
        frame = Panel(button.rect.inflate(self.screen.px(8), self.screen.px(8)), theme.GOLD)
        return [frame, button, badge(button, "common/seated", self.screen)]

    def _change(self, **values: object) -> None:
        self.person = replace(self.person, **values)
        if not self._is_new:
            self.app.people.change(self.person.id, **values)
            self._done(self.person)

    def _ask_name(self) -> None:
        person, question = self.person, _("What is your name?")
        self.focus = "done"
        self.app.pages.open(
            NamePage(
                self.app, question, person.name, lambda it: self._change(name=it), colour=colour_of(person)
            )
        )

    def _remove(self) -> None:
        self._change(removed=True)
        self.back()

    def _finish(self) -> None:
        if self._is_new:
            self._done(self.app.people.add(self.person.name, self.person.face, self.person.colour))
        self.back()


def _unlike(people: list[Person], face: str) -> Person:
    """Somebody new, with the face and the colour that the fewest have."""
    faces, colours = Counter(it.face for it in people), Counter(it.colour for it in people)
    return Person(
        "", "", face or min(FACES, key=faces.__getitem__), min(PLAYER_COLOURS, key=colours.__getitem__)
    )
