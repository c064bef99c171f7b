"""The flag that switches to the next language."""

from collections.abc import Sequence
from typing import TypeVar

from pygame import Rect

from game.i18n import LANGUAGES
from game.scenes.shared.app import App
from game.ui.widgets import Button

T = TypeVar("T")


def following(current: T, choices: Sequence[T]) -> T:
    """The next of the choices, and after the last the first again."""
    return choices[(choices.index(current) + 1) % len(choices)]


def language_button(app: App, rect: Rect, *, named: bool = False) -> Button:
    def switch() -> None:
        app.preferences.change(language=following(app.preferences.language, app.permissions.languages))

    return Button(
        rect,
        "language",
        switch,
        f"common/flag_{app.preferences.language}",
        LANGUAGES[app.preferences.language] * named,
        spoken=LANGUAGES[app.preferences.language],
    )
