"""Mouse, fingers, keys and pads become the same few intents here, and nowhere else."""

from pathlib import Path
from typing import Literal

import pygame
from pygame import Event, Vector2

from game.ui.input.intents import MOUSE, Dropped, Hover, Intent, Touch
from game.ui.input.keys import Keys
from game.ui.input.pads import Pads
from game.ui.platform.display import Display

_PHASES: dict[int, Literal["down", "move", "up"]] = {
    pygame.FINGERDOWN: "down",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "up",
    pygame.MOUSEBUTTONDOWN: "down",
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONUP: "up",
}
_KEY_EVENTS = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING)


class Input:
    def __init__(self, display: Display) -> None:
        self.pad_was_last = False
        """Whether the latest intent came from a gamepad."""
        self._display = display
        self._keys = Keys()
        self._pads = Pads()
        self._text_mode: tuple[pygame.Window, bool] | None = None

    def listen_for_pads(self) -> None:
        """Looking for pads takes a moment, so it waits until the first picture is up."""
        self._pads.listen()

    def expect_text(self, typing: bool) -> None:
        """Outside a text field, an input method for Chinese or Japanese must not swallow the keys."""
        if self._text_mode != (self._display.window, typing):
            self._text_mode = (self._display.window, typing)
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def intent(self, event: Event, *, typing: bool) -> Intent | None:
        from_pad = self._pads.intent(event)
        if intent := from_pad or self._from_other_device(event, typing):
            self.pad_was_last = from_pad is not None
        return intent

    def _from_other_device(self, event: Event, typing: bool) -> Intent | None:
        if event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            self._display.show_pointer(False)
            width, height = self._display.surface.size
            finger = (event.touch_id, event.finger_id)
            return Touch(_PHASES[event.type], finger, Vector2(event.x * width, event.y * height))
        if event.type in _PHASES:
            return self._mouse(event)
        if event.type in _KEY_EVENTS:
            return self._keys.intent(event, typing=typing)
        return Dropped(Path(event.file)) if event.type == pygame.DROPFILE else None

    def _mouse(self, event: Event) -> Intent | None:
        if getattr(event, "touch", False):
            return None  # SDL made this from a finger, whose own event has been counted.
        self._display.show_pointer(True)
        at = Vector2(event.pos).elementwise() * self._display.density
        if event.type == pygame.MOUSEMOTION:
            return Touch("move", MOUSE, at) if event.buttons[0] else Hover(at)
        return Touch(_PHASES[event.type], MOUSE, at) if event.button == pygame.BUTTON_LEFT else None
