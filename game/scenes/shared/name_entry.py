"""Typing a name, on a real keyboard or on the screen."""

import unicodedata
from collections.abc import Callable, Hashable
from functools import partial

from pygame import Rect, Vector2

from game.play.players import NAME_LIMIT
from game.scenes.shared.app import App
from game.scenes.shared.page import Dialog
from game.ui.drawing import theme
from game.ui.drawing.layout import columns, cut_bottom, cut_top, grid, padded
from game.ui.drawing.theme import PlayerColour
from game.ui.input.intents import Confirm, Edit, Hover, Intent, Typed
from game.ui.platform.clipboard import Paste
from game.ui.widgets import Button, Control, Panel, Widget
from game.ui.widgets.scene import Press
from game.ui.widgets.text_field import TextField, place_input_method

LETTERS = "1234567890!?abcdefghijklmnopqrstuvwxyzäöüßáčďéěíňóřšťúůýž-'."
_VARIANTS = {
    "a": "àâãåąæăā",
    "c": "çć",
    "d": "đð",
    "e": "èêëęėē",
    "g": "ğ",
    "i": "ìîïıİįī",
    "l": "ľĺł",
    "n": "ñń",
    "o": "òôõøőœ",
    "r": "ŕ",
    "s": "śşș",
    "t": "țþ",
    "u": "ùûűūų",
    "y": "ÿ",
    "z": "źż",
}
_LONG_PRESS = 0.5


def _variants_of(key: object) -> str:
    """A letter with an accent has those of its plain letter."""
    is_letter = isinstance(key, str) and len(key) == 1
    return _VARIANTS.get(unicodedata.normalize("NFD", str(key))[0], "") if is_letter else ""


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
        self._varied: Hashable = None
        """The key whose variants are on offer, after a long press."""
        self._confirmed: tuple[Hashable, float, str] | None = None
        """While Enter or a pad's button stays down: on which key, since when, and the name before it."""
        self.focus = "done"

    def build(self) -> list[Widget]:
        px, colour = self.screen.px, self._colour
        widgets, room = self.sheet(self._question)
        field = cut_top(room, px(54), px(8))
        shift, space, erase, done = columns(cut_bottom(room, px(56), px(8)), 4, px(6))
        widgets.append(self._field.widget(field, colour.emblem if colour else None, colour))
        place_input_method(field, self.app.display.density)
        across = 6 if self.screen.portrait else 12
        cells = dict(zip(LETTERS, grid(room, across, len(LETTERS) // across, px(5)), strict=True))
        widgets += [self._key(cell, letter, self._type) for letter, cell in cells.items()]
        return [
            *widgets,
            Button(shift, "shift", self._shift, "icons/shift"),
            Button(space, "space", partial(self._type, " "), "icons/space"),
            Button(erase, "erase", self._field.erase, "icons/backspace"),
            Button(done, "done", self._finish, "icons/check", style="primary"),
            *(self._variant_keys(cells[self._varied]) if isinstance(self._varied, str) else ()),
        ]

    def _key(self, cell: Rect, letter: str, action: Callable[[str], None]) -> Button:
        shown = letter.upper() if self._is_capital and letter != "ß" else letter
        return Button(cell, letter, partial(action, shown), None, shown, size=24)

    def _variant_keys(self, key: Rect) -> list[Widget]:
        px, letters = self.screen.px, _variants_of(self._varied)
        strip = Rect(0, 0, len(letters) * px(54) + px(6), px(64)).move_to(midbottom=key.midtop)
        strip.clamp_ip(self.screen.rect)
        cells = columns(padded(strip, px(5)), len(letters), px(4))
        keys = (self._key(cell, it, self._type) for it, cell in zip(letters, cells, strict=True))
        return [Panel(strip, theme.ACCENT), *keys]

    def _offer_variants(self) -> None:
        """Enter and a pad have typed the plain letter already, so that is taken back."""
        if self._confirmed and self.clock() - self._confirmed[1] >= _LONG_PRESS:
            (key, _since, before), self._confirmed = self._confirmed, None
            if self._field.content != before:
                self._field.erase()
            self._varied, self.focus = key, _variants_of(key)[0]
            self.refresh()
        for press in self._long_pressable:
            if self.clock() - press.began >= _LONG_PRESS:
                self._varied = press.key
                self.refresh()

    @property
    def _long_pressable(self) -> list[Press]:
        on_letters = (it for it in self.presses.values() if it.is_alone and str(it.key) in LETTERS)
        return [it for it in on_letters if it.key != self._varied and _variants_of(it.key)]

    def release(self, press: Press, *, rested: bool) -> None:
        """After a long press the finger may slide on to a variant, or let go and tap one."""
        varied, ended_on = self._varied, self.control_at(press.at)
        if varied and press.key == varied and ended_on and not rested:
            if ended_on.key == varied and self.clock() - press.began >= _LONG_PRESS:
                return
            press.key = ended_on.key
        super().release(press, rested=rested)

    def activate(self, control: Control) -> None:
        if self._varied and self.focus in tuple(_variants_of(self._varied)):
            self.focus = self._varied
        self._varied = None
        super().activate(control)

    def on_miss(self, at: Vector2) -> None:
        self._varied = None
        self.refresh()

    def handle(self, intent: Intent) -> None:
        is_on_letter = self.focus in tuple(LETTERS) and _variants_of(self.focus)
        is_held = isinstance(intent, Confirm) and intent.down and is_on_letter
        if not isinstance(intent, Hover):
            self._confirmed = (self.focus, self.clock(), self._field.content) if is_held else None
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
        self._offer_variants()
        if self._field.update():
            self.refresh()

    @property
    def needs_frames(self) -> bool:
        is_waiting = self._paste or self._confirmed or self._long_pressable
        return bool(is_waiting) or self._field.needs_frames or super().needs_frames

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
