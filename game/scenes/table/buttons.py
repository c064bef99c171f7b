"""The buttons on an open card."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Surface

from game.engine.actions import FACES, Action
from game.scenes.game_page.card import OpenCard
from game.ui import art
from game.ui.dice import die_face
from game.ui.layout import Screen
from game.ui.offer import Option
from game.ui.theme import PlayerColour
from game.ui.widgets import Button, Control, ControlState


@dataclass
class DieButton(Button):
    face: int = 1

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        art.put(
            surface,
            die_face(self.face, min(self.rect.size) * (0.85 if state.pressed else 0.96)),
            self.rect.center,
        )


def number_pad(card: OpenCard, type_face: Callable[[int], None]) -> list[Control]:
    """For tapping in what real dice show."""
    return [
        DieButton(card.facing.place(own), ("face", face), partial(type_face, face), face=face)
        for face, own in zip(FACES, card.buttons, strict=True)
    ]


def option_buttons(
    card: OpenCard,
    options: list[Option],
    choose: Callable[[Action], None],
    colour: PlayerColour,
    hinted: Option | None,
    *,
    secret: bool,
) -> list[Control]:
    return [
        Button(
            card.facing.place(own),
            ("button", option.action),
            partial(choose, option.action),
            option.button.picture,
            option.button.text,
            tint=colour,
            style="primary" if option is hinted else "plain",
            quarters=card.facing.quarters,
            secret=secret,
            size=14,
        )
        for option, own in zip(options, card.buttons, strict=True)
        if option.button
    ]
