"""What the keys mean, on any layout."""

import sys

import pygame
from pygame import Event

from game.ui.input.editing_keys import editing_intent
from game.ui.input.intents import Command, Confirm, Cycle, Intent, Steer, Typed

_ENTER_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)
_KEYS: dict[int, Intent] = {
    pygame.K_LEFT: Steer(-1, 0),
    pygame.K_RIGHT: Steer(1, 0),
    pygame.K_UP: Steer(0, -1),
    pygame.K_DOWN: Steer(0, 1),
    pygame.K_ESCAPE: Command("back"),
    pygame.K_BACKSPACE: Command("erase"),
    pygame.K_F1: Command("rules"),
    pygame.K_F11: Command("fullscreen"),
}
_LETTERS: dict[str, Intent] = {
    "z": Command("undo"),
    "y": Command("redo"),
    "d": Command("describe"),
    "h": Command("hint"),
    "m": Command("mute"),
    "p": Command("pause"),
}
_DIGITS = "0123456789"
_LETTER_PLACES = {getattr(pygame, f"KSCAN_{letter.upper()}"): letter for letter in _LETTERS}
_DIGIT_PLACES = {getattr(pygame, f"KSCAN_{row}{digit}"): digit for row in ("", "KP_") for digit in _DIGITS}
_OTHER_SCRIPTS = range(0x370, 0x1E00)
"""The code points from Greek on, which have the letters of the layouts that are not Latin."""
_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
_MODIFIER_KEYS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


class Keys:
    def __init__(self) -> None:
        self._shortcut_is_down = False

    def intent(self, event: Event, *, typing: bool) -> Intent | None:
        """While somebody is `typing`, letters, digits and the space bar are text and nothing else."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._shortcut_is_down = event.type == pygame.KEYDOWN and _types_nothing(event)
        if typing and (edit := editing_intent(event)):
            return edit
        if event.type == pygame.TEXTINPUT:
            # Outside a text field only keys count, since the text repeats for as long as one is held.
            return Typed(event.text) if typing and not self._shortcut_is_down else None
        if event.type == pygame.KEYUP and _confirms(event, typing):
            return Confirm(down=False)
        return _pressed(event, typing) if event.type == pygame.KEYDOWN else None


def _pressed(event: Event, typing: bool) -> Intent | None:
    held = getattr(event, "mod", 0)
    if held & _MODIFIERS:
        return _shortcut(event, held, typing)
    if _confirms(event, typing):
        return Confirm(down=True)
    if event.key == pygame.K_TAB:
        return Cycle(-1 if held & pygame.KMOD_SHIFT else 1)
    if typing or event.key in _KEYS:
        return _KEYS.get(event.key)
    character = _character(event)
    return Typed(character) if character.isdecimal() else _LETTERS.get(character)


def _shortcut(event: Event, held: int, typing: bool) -> Intent | None:
    """A shortcut belongs to the system, apart from the few that mean the same in every program."""
    if event.key in _ENTER_KEYS and not held & _MODIFIERS & ~pygame.KMOD_ALT:
        return Command("fullscreen")
    command_key = pygame.KMOD_GUI if sys.platform == "darwin" else pygame.KMOD_CTRL
    if not typing and not held & _MODIFIERS & ~command_key and (letter := _character(event)) in ("z", "y"):
        return Command("undo" if letter == "z" and not held & pygame.KMOD_SHIFT else "redo")
    return None


def _confirms(event: Event, typing: bool) -> bool:
    return event.key in _ENTER_KEYS or (event.key == pygame.K_SPACE and not typing)


def _character(event: Event) -> str:
    """The Latin letter or the digit that is printed on the key, whatever it types."""
    place = getattr(event, "scancode", None)
    typed = chr(event.key) if 0 < event.key < 128 else ""
    if typed.isalnum():
        return typed
    if place in _DIGIT_PLACES:
        return _DIGIT_PLACES[place]
    return _LETTER_PLACES.get(place, "") if event.key in _OTHER_SCRIPTS else ""


def _types_nothing(event: Event) -> bool:
    """X11 sends the letter of Super+M or Alt+M as text too, and that of Ctrl+V on a Greek layout.

    But AltGr, which Windows reports as Ctrl and Alt, and a Mac's Option key do type.
    """
    held = getattr(event, "mod", 0)
    if event.key in _MODIFIER_KEYS:
        return False  # An input method may keep the next key to itself, and send its text.
    if held & pygame.KMOD_GUI:
        return True
    if held & pygame.KMOD_CTRL:
        return not held & (pygame.KMOD_ALT | pygame.KMOD_MODE)
    return bool(held & pygame.KMOD_LALT) and sys.platform != "darwin"
