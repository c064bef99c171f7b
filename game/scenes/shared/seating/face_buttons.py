"""Buttons that show somebody's face and name."""

import unicodedata
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace

from pygame import Rect, Surface

from game.family.people import Person
from game.i18n import N_, _
from game.play.appearance import colour_of, face_of, name_of
from game.play.players import Kind, Player
from game.ui import text
from game.ui.drawing.layout import Screen, cut_bottom, padded
from game.ui.widgets import STYLES, Button, ControlState, Label, Picture, Widget

_STRENGTHS: dict[Kind, str] = {
    "easy": N_("{name}, an easy computer player"),
    "normal": N_("{name}, a normal computer player"),
    "hard": N_("{name}, a hard computer player"),
}
FACE_NAMES = {
    "boy": N_("Boy"),
    "pigtails": N_("Girl with pigtails"),
    "cap": N_("Child with a cap"),
    "puffs": N_("Girl with two buns"),
    "freckles": N_("Child with freckles"),
    "bob": N_("Girl with a flower"),
    "baby": N_("Baby"),
    "long_hair": N_("Woman with long hair"),
    "beard": N_("Man with a beard"),
    "curls": N_("Woman with curls"),
    "glasses": N_("Man with glasses"),
    "headscarf": N_("Woman with a headscarf"),
    "granny": N_("Grandma with glasses"),
    "grandpa": N_("Grandpa with a moustache"),
    "silver_curls": N_("Grandma with pearls"),
    "flat_cap": N_("Grandpa with a cap"),
    "fox": N_("Fox"),
    "frog": N_("Frog"),
    "cat": N_("Cat"),
    "lion": N_("Lion"),
    "owl": N_("Owl"),
    "pig": N_("Pig"),
    "dog": N_("Dog"),
    "panda": N_("Panda"),
}


class _FaceButton(Button):
    """A long name gets two lines. A plain button would drop it, but two people may have the same face."""

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        room = padded(self.rect, screen.px(4))
        if text.width(self.label, screen.px(11), True) <= room.width or not self.picture:
            super().draw(surface, screen, state)
            return
        replace(self, picture=None, label="").draw(surface, screen, state)
        cut_bottom(room, screen.px(2))
        name = Label(cut_bottom(room, screen.px(28)), self.label, 11, STYLES[self.style][2], bold=True)
        for part in (Picture(room, self.picture, self.tint), name):
            part.draw(surface, screen, state)


def face_button(
    rect: Rect, key: Hashable, action: Callable[[], object], who: Player | Person, *, chosen: bool = False
) -> Button:
    name = spoken = name_of(who)
    if isinstance(who, Player) and who.kind != "human":
        spoken = _(_STRENGTHS[who.kind]).format(name=name)
    elif not who.name and who.face in FACE_NAMES:
        spoken = f"{_(FACE_NAMES[who.face])}, {name}"
    return _FaceButton(
        rect,
        key,
        action,
        face_of(who),
        name,
        style="primary" if chosen else "plain",
        tint=colour_of(who),
        size=14,
        spoken=spoken,
    )


def badge(button: Button, picture: str, screen: Screen) -> Widget:
    """A small sign in the button's corner."""
    side, margin = screen.px(20), screen.px(3)
    return Picture(Rect(button.rect.right - side - margin, button.rect.top + margin, side, side), picture)


def by_name(people: Iterable[Person]) -> list[Person]:
    """Accented letters sort with their plain ones. Those without a name come last."""
    return sorted(people, key=lambda it: (not it.name, unicodedata.normalize("NFD", it.name.casefold())))
