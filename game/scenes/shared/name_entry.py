"""Typing a name, on a real keyboard or on the screen."""

from collections.abc import Callable
from functools import partial

from game.play.players import NAME_LIMIT
from game.scenes.shared.app import App
from game.scenes.shared.page import Dialog
from game.ui.drawing.layout import columns, cut_bottom, cut_top, grid
from game.ui.drawing.theme import PlayerColour
from game.ui.input.intents import Edit, Intent, Typed
from game.ui.platform.clipboard import Paste
from game.ui.widgets import Button, Widget
from game.ui.widgets.text_field import TextField, place_input_method

LETTERS = "1234567890!?abcdefghijklmnopqrstuvwxyzäöüßáčďéěíňóřšťúůýž-'."


class NamePage(Dialog):
    """Asks `question`, offers `name` as the answer, and passes the new one to `done`."""

    takes_text = True

    def __init__(
        self,
        app: App,
        question: str,
        name: str,
        done: Callable[[str], None],
        *,
        limit: int = NAME_LIMIT,
        colour: PlayerColour | None = None,
        is_default: bool = False,
    ) -> None:
        super().__init__(app)
        self._question = question
        self._field = TextField(name, limit, self.clock, self.play, is_default=is_default)
        self._colour = colour
        self._done = done
        self._shifted = False
        self._paste: Paste | None = None
        self._after_paste: list[Intent] = []
        """What was done while the clipboard's text was on its way."""
        self.focus = "done"

    def build(self) -> list[Widget]:
        px, colour = self.screen.px, self._colour
        widgets, room = self.sheet(self._question)
        field = cut_top(room, px(54), px(8))
        shift, space, erase, done = columns(cut_bottom(room, px(56), px(8)), 4, px(6))
        widgets.append(self._field.widget(field, colour.emblem if colour else None, colour))
        place_input_method(field, self.app.display.density)
        across = 6 if self.screen.portrait else 12
        for letter, cell in zip(LETTERS, grid(room, across, len(LETTERS) // across, px(5)), strict=True):
            shown = letter.upper() if self._is_capital and letter != "ß" else letter
            widgets.append(Button(cell, letter, partial(self._type, shown), None, shown, size=24))
        return [
            *widgets,
            Button(shift, "shift", self._shift, "icons/shift"),
            Button(space, "space", partial(self._type, " "), "icons/space"),
            Button(erase, "erase", self._field.erase, "icons/backspace"),
            Button(done, "done", self._finish, "icons/check", style="primary"),
        ]

    def handle(self, intent: Intent) -> None:
        if self._paste:
            self._after_paste.append(intent)
        elif intent == Edit("paste"):
            if self.app.permissions.may_open_files:  # A kiosk's clipboard is its operator's.
                self._paste = Paste()
        elif self._field.handle(intent):
            if isinstance(intent, Typed):
                self.focus, self._shifted = "done", False
            self.refresh()
        else:
            super().handle(intent)

    def update(self, seconds: float) -> None:
        if self._paste and self._paste.text is not None:
            intents = [Typed(" ".join(self._paste.text.split())), *self._after_paste]
            self._paste, self._after_paste = None, []
            for intent in intents:
                if self.app.pages.top is self:
                    self.handle(intent)
        if self._field.update():
            self.refresh()

    @property
    def needs_frames(self) -> bool:
        return bool(self._paste) or self._field.needs_frames or super().needs_frames

    @property
    def _is_capital(self) -> bool:
        return self._shifted != (self._field.is_default or self._field.content[-1:] in ("", " ", "-"))

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _type(self, letter: str) -> None:
        self._field.type(letter)
        self._shifted = False

    def _finish(self) -> None:
        self._done(self._field.finish())
        self.back()
