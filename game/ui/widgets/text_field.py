"""One line that is being typed. Its page keeps it, passes it intents and time, and shows its widget."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from game.i18n import _
from game.i18n.letters import isolated, letters_of, one_line, runs_right_to_left
from game.ui import text
from game.ui.drawing import theme
from game.ui.drawing.layout import Screen, cut_bottom, cut_left, padded
from game.ui.drawing.shapes import plate
from game.ui.drawing.theme import PlayerColour
from game.ui.input.intents import Command, Composing, Confirm, Cycle, Edit, Intent, Steer, Typed
from game.ui.widgets import ControlState, Label, Panel, Picture, Widget

_FIRST_REPEAT, _NEXT_REPEAT = 0.5, 0.06
"""Seconds, while Backspace is held."""
_CARET = "|"


class TextField:
    def __init__(
        self,
        content: str,
        limit: int,
        clock: Callable[[], float],
        play: Callable[[str], None],
        *,
        is_default: bool = False,
    ) -> None:
        self.content = one_line(content, limit)
        self.is_default = is_default
        """Whether nobody has chosen the content. The first letter then replaces it."""
        self.refusal = ""
        """Why the last thing typed was not taken, or not all of it."""
        self._limit = limit
        self._clock = clock
        self._play = play
        self._composing = ""
        self._next_erase: float | None = None

    @property
    def needs_frames(self) -> bool:
        return self._next_erase is not None

    def handle(self, intent: Intent) -> bool:
        """True if the intent was for the field."""
        match intent:
            case Typed():
                self._composing = ""
                self.type(intent.text)
            case Composing():
                if intent.text:
                    self._drop_default()
                self._composing, self._next_erase = one_line(intent.text, 4 * self._limit), None
            case Edit("erase_word") if not self._composing:
                self._drop_default()
                kept, space, _word = self.content.rstrip().rpartition(" ")
                self.content, self.refusal = kept + space, ""
            case Edit():
                self._next_erase = None
            case Command("erase"):
                if not self._composing:
                    self.erase()
                    self._next_erase = self._clock() + _FIRST_REPEAT
            case Confirm() | Steer() | Cycle() | Command("back"):
                return bool(self._composing)  # These keys choose among an input method's offers.
            case _:
                return False
        return True

    def update(self) -> bool:
        """Go on erasing while Backspace is held. True if that changed the text."""
        before = self.content
        while self._next_erase is not None and self._next_erase <= self._clock():
            self.erase()
            self._next_erase = self._next_erase + _NEXT_REPEAT if self.content else None
        return self.content != before

    def type(self, typed: str) -> None:
        """Takes what fits and can be drawn, and says so if that is not everything."""
        self._next_erase = None
        if typed:
            self._drop_default()
        if self.refusal and not typed.isspace() and text.is_blank(typed):
            return  # A joiner that arrives by itself belongs to the letter that was refused.
        self.refusal = ""
        for letter in letters_of(typed[: 100 * self._limit]):
            longer = letters_of(one_line(self.content + letter, self._limit + 1))
            if len(longer) > self._limit:
                self.refusal = _("There is room for {count} letters.").format(count=self._limit)
                break
            # An accent or a skin tone that is typed later changes the last letter, so that one is tried.
            is_lost = not one_line(letter, 1) and not text.is_blank(letter)
            if not is_lost and all(map(text.can_show, longer[-1:])):
                self.content = "".join(longer)
            else:
                self.refusal = _("This computer has no font for that letter.")
        if self.refusal:
            self._play("refuse")

    def _drop_default(self) -> None:
        if self.is_default:
            self.content, self.is_default = "", False

    def erase(self) -> None:
        self._drop_default()
        self.content, self.refusal = "".join(letters_of(self.content)[:-1]), ""

    def finish(self) -> str:
        """The text to keep. A Korean input method still holds the last syllable at this moment."""
        self.type(self._composing)
        self._composing = ""
        return "" if text.is_blank(self.content) else self.content.strip()

    def widget(self, rect: Rect, picture: str | None = None, tint: PlayerColour | None = None) -> Widget:
        return _Box(rect, self.content, self._composing, self.refusal, picture, tint, self.is_default)


def place_input_method(field: Rect, density: Vector2) -> None:
    """Has it offer its choices beside the field. It counts in the mouse's units, not in pixels."""
    left, top, width, height = field
    pygame.key.set_text_input_rect((left / density.x, top / density.y, width / density.x, height / density.y))


@dataclass
class _Box(Widget):
    content: str
    composing: str
    refusal: str
    picture: str | None
    tint: PlayerColour | None
    is_default: bool

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        px = screen.px
        Panel(self.rect, theme.WHITE).draw(surface, screen, state)
        room = padded(self.rect, px(8))
        if self.picture:
            Picture(cut_left(room, room.height, px(10)), self.picture, self.tint).draw(surface, screen, state)
        if self.refusal:
            plate(surface, self.rect, theme.DANGER, px(14), px(3))
            room.inflate_ip(0, px(8))
            note = Label(cut_bottom(room, px(19)), self.refusal, 14, theme.DANGER, bold=True, centred=False)
            note.draw(surface, screen, state)
        typed = self.content + self.composing
        if runs_right_to_left(typed):
            # The usual caret would pass for an Arabic letter here.
            surface.fill(theme.ACCENT, cut_left(room, px(3), px(4)).inflate(0, -px(8)))
        else:
            typed = _CARET + typed if self.is_default else typed + _CARET
        line = isolated(typed)
        lines, size = text.fit(line, room.size, round(screen.type_size(28)), True)
        ink = theme.SOFT_INK if self.is_default else theme.INK
        Label(room, line, 28, ink, bold=not self.is_default, centred=False).draw(surface, screen, state)
        if self.composing and len(lines) == 1:
            start, end = (text.width(it, size, True) for it in (self.content, self.content + self.composing))
            underline = Rect(room.left + start, room.centery + size // 2, end - start, px(2))
            surface.fill(theme.ACCENT, underline.clip(self.rect))
